"""Many subjects behind one parser: some stay loaded, and the others come and go as questions need them."""

from __future__ import annotations

import os
import threading
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from nl2intent.dialog.rejection import Rejector
from nl2intent.dialog.session import Session
from nl2intent.dialog.shortlist import Shortlist, Vocabulary
from nl2intent.dialog.stores import MemoryStore, Store
from nl2intent.errors import DictionaryError, FileError, Nl2IntentError
from nl2intent.files import did_you_mean, parse_yaml, read_text
from nl2intent.genies.data import Term
from nl2intent.genies.query import MAX_QUESTION_LENGTH, fold, has_han
from nl2intent.intent import Intent, MetricRef
from nl2intent.parser import Parser
from nl2intent.result import Option, Result, Status
from nl2intent.schema import DictionarySource, Subject, load_subject
from nl2intent.schema.loading import resolve

MAX_OPTIONS = 10
_WHICH = "\tsubject"  # an option's word that no question can hold


class SubjectInfo(NamedTuple):
    id: str
    name: str
    loaded: bool
    preloaded: bool
    size: int | None  # fields and values, once loaded


class CatalogStats(NamedTuple):
    """`hits` count the questions whose subjects were all loaded, and `misses` the others."""

    subjects: int
    loaded: int
    size: int
    hits: int = 0
    misses: int = 0
    loads: int = 0
    reloads: int = 0
    evictions: int = 0
    failures: int = 0


@dataclass(frozen=True)
class _Entry:
    """`build` gives the dictionary as it was when last read, so that only a reload changes what a subject means."""

    id: str
    name: str
    source: DictionarySource
    build: Callable[[], Subject]
    vocabulary: Vocabulary


@dataclass(frozen=True)
class _Shelf:
    """All that a question reads. It never changes; a new one takes its place."""

    entries: Mapping[str, _Entry] = field(default_factory=dict)
    shortlist: Shortlist = field(default_factory=lambda: Shortlist({}))
    loaded: Mapping[str, Subject] = field(default_factory=dict)
    preloaded: frozenset[str] = frozenset()
    parser: Parser | None = None


class Catalog:
    """`dictionaries` (files, folders of them, or mappings) load on demand; `preload` (those too, or ids) stay loaded.

    Of the subjects loaded on demand, the least recently used leave once there are more than `max_subjects`, or more
    than `max_size` fields and values. `prepare` sees each subject as it loads. Threads may share a Catalog.
    """

    def __init__(
        self,
        dictionaries: Iterable[DictionarySource] | DictionarySource = (),
        *,
        preload: Iterable[DictionarySource] | DictionarySource = (),
        max_subjects: int = 20,
        max_size: int = 1_000_000,
        prepare: Callable[[Subject], Subject] | None = None,
        rejector: Rejector | None = None,
    ) -> None:
        if max_subjects < 1 or max_size < 1:
            raise DictionaryError("max_subjects and max_size must be at least 1")
        self._max_subjects, self._max_size = max_subjects, max_size
        self._prepare, self._rejector = prepare or (lambda subject: subject), rejector
        self._changing = threading.RLock()  # questions about loaded subjects never wait for it
        self._counting = threading.Lock()
        self._counts: Counter[str] = Counter()
        self._clock = count()
        self._last_used: dict[str, int] = {}
        self._store = MemoryStore()
        self._shelf = _Shelf()
        self._swap(_read_all(dictionaries))
        self.preload(*_listed(preload))

    def parse(self, question: str, **options: Any) -> Result:
        """As `Parser.parse`, after loading each subject that the question may be about."""
        text = question[:MAX_QUESTION_LENGTH] if isinstance(question, str) else ""
        return self._answer(text, options, lambda parser, options: parser.parse(question, **options))

    def parse_many(self, questions: Iterable[str], *, today: date | None = None) -> list[Result]:
        if isinstance(questions, str | bytes):
            raise TypeError("parse_many takes several questions; use parse for one")
        return [self.parse(question, today=today) for question in questions]

    def parse_dsl(self, query: Mapping[str, Any] | str, **options: Any) -> Result:
        return self._answer(str(query), options, lambda parser, options: parser.parse_dsl(query, **options))

    def session(self, session_id: str | None = None, *, store: Store | None = None, **options: Any) -> Session:
        return Session(self, session_id=session_id, store=store or self._store, **options)

    def subject(self, subject_id: str) -> Subject:
        return self._holding({subject_id}).loaded[subject_id]

    def parser(self, *subject_ids: str) -> Parser:
        """A parser of the subjects now loaded, these among them. Later changes to the catalog don't touch it."""
        return self._parser_of(self._holding(subject_ids))

    def subjects(self) -> list[SubjectInfo]:
        shelf = self._shelf
        sizes = {subject.id: _size(subject) for subject in shelf.loaded.values()}
        return [
            SubjectInfo(entry.id, entry.name, entry.id in sizes, entry.id in shelf.preloaded, sizes.get(entry.id))
            for entry in shelf.entries.values()
        ]

    def stats(self) -> CatalogStats:
        shelf = self._shelf
        with self._counting:
            counts = dict(self._counts)
        return CatalogStats(len(shelf.entries), len(shelf.loaded), sum(map(_size, shelf.loaded.values())), **counts)

    def load(self, *subjects: DictionarySource) -> list[str]:
        """Load subjects now, by id or from new dictionaries, which replace any of the same id. Gives their ids."""
        return self._load(subjects, stay=False)

    def preload(self, *subjects: DictionarySource) -> list[str]:
        """As `load`, and they stay until they are unloaded."""
        return self._load(subjects, stay=True)

    def reload(self, *subject_ids: str) -> list[str]:
        """Read these dictionaries again, or all. If any is bad it raises, and all go on serving as they were."""
        with self._changing:
            shelf = self._shelf
            old = [self._entry(shelf, subject_id) for subject_id in subject_ids or shelf.entries]
            try:
                new = [_read(entry.source, entry.id) for entry in old]
                for entry in (entry for entry in new if entry.id not in shelf.loaded):
                    Parser(self._prepare(entry.build()))  # some faults show only on loading
            except Nl2IntentError:
                self._count("failures")
                raise
            self._swap(new, needed=[entry.id for entry in new if entry.id in shelf.loaded])
            self._count("reloads", len(new))
            return [entry.id for entry in new]

    def unload(self, subject_id: str, *, forget: bool = False) -> None:
        """Free a subject's memory until a question needs it again. With `forget`, it leaves the catalog."""
        with self._changing:
            shelf = self._shelf
            self._entry(shelf, subject_id)
            entries = {key: entry for key, entry in shelf.entries.items() if not forget or key != subject_id}
            loaded = {key: subject for key, subject in shelf.loaded.items() if key != subject_id}
            self._shelf = self._shelved(entries, loaded, shelf.preloaded - {subject_id})
            self._last_used.pop(subject_id, None)

    def _load(self, subjects: Iterable[DictionarySource], *, stay: bool) -> list[str]:
        with self._changing:
            known = [each for each in subjects if isinstance(each, str) and each in self._shelf.entries]
            new = _read_all([each for each in subjects if each not in known])
            ids = known + [entry.id for entry in new]
            self._swap(new, needed=ids, staying=ids if stay else ())
            return ids

    def _answer(self, text: str, options: dict[str, Any], parse: Callable[[Parser, dict[str, Any]], Result]) -> Result:
        try:
            result, shelf = self._parse_among(text, text, options, parse)
            if len(shelf.loaded) < len(shelf.entries) and not options.get("subject"):
                # A typo hides a name from the shortlist, so it looks again with the names that the typo may stand for.
                spelt = " ; ".join([text, *_meant(result, shelf)])
                if not shelf.shortlist.subjects(spelt) <= shelf.loaded.keys():
                    result, _ = self._parse_among(text, spelt, options, parse)
        except Nl2IntentError as error:
            return Result(text, Status.ERROR, "zh" if has_han(text) else "en", message=str(error))
        return result

    def _parse_among(
        self, question: str, text: str, options: dict[str, Any], parse: Callable[[Parser, dict[str, Any]], Result]
    ) -> tuple[Result, _Shelf]:
        shelf, previous, confirmed = self._shelf, options.get("previous"), options.get("confirmed") or {}
        context = {previous.subject} & shelf.entries.keys() if isinstance(previous, Intent) else set()
        wanted = {options["subject"]} if options.get("subject") else shelf.shortlist.subjects(text)
        if len(wanted - shelf.preloaded) > self._max_subjects:
            # Too many fit to load them all, and they tie on names: only the context or the user can choose.
            chosen = wanted & context or wanted & {confirmed.get(_WHICH)}
            if not chosen:
                return _ask_which(question, [entry for entry in shelf.entries.values() if entry.id in wanted]), shelf
            wanted, options = chosen, options | {"subject": min(chosen)}
        meant = (Term.from_key(meaning) for word, meaning in confirmed.items() if fold(word) in fold(question))
        wanted |= context | {term.subject for term in meant if term and term.subject in shelf.entries}
        if not wanted and not shelf.loaded:
            wanted = set(list(shelf.entries)[:1])
        self._count("hits" if wanted <= shelf.loaded.keys() else "misses")
        shelf = self._holding(wanted)
        return parse(self._parser_of(shelf), options), shelf

    def _holding(self, needed: Collection[str]) -> _Shelf:
        """A shelf with these subjects, which stays whole for its caller even if they are evicted a moment later."""
        shelf = self._shelf
        if not all(subject_id in shelf.loaded for subject_id in needed):
            with self._changing:
                return self._swap([], needed=needed)
        self._last_used.update(dict.fromkeys(needed, next(self._clock)))
        return shelf

    def _swap(self, new: list[_Entry], *, needed: Collection[str] = (), staying: Iterable[str] = ()) -> _Shelf:
        """Builds the next shelf aside, so that a failure at any point leaves the old one in place."""
        shelf = self._shelf
        fresh = {entry.id: entry for entry in new}
        ahead = replace(shelf, entries={**shelf.entries, **fresh})
        loaded = {key: subject for key, subject in shelf.loaded.items() if key not in fresh}
        missing = [self._entry(ahead, subject_id) for subject_id in sorted(needed) if subject_id not in loaded]
        try:
            for entry in missing:
                loaded[entry.id] = self._prepare(entry.build())
            preloaded = shelf.preloaded | set(staying)
            evicted = self._evict(loaded, preloaded, needed)
            self._shelf = shelf = self._shelved(dict(ahead.entries), loaded, preloaded)
        except Nl2IntentError:
            self._count("failures")
            raise
        self._last_used.update(dict.fromkeys(needed, next(self._clock)))
        self._count("loads", len(missing))
        self._count("evictions", evicted)
        return shelf

    def _shelved(self, entries: dict[str, _Entry], loaded: dict[str, Subject], preloaded: frozenset[str]) -> _Shelf:
        """The indexes are built again only if what they hold has changed."""
        shortlist, parser = self._shelf.shortlist, self._shelf.parser
        if entries != self._shelf.entries:
            shortlist = Shortlist({entry.id: entry.vocabulary for entry in entries.values()})
        if loaded != self._shelf.loaded:
            subjects = [loaded[key] for key in entries if key in loaded]
            parser = Parser(subjects, rejector=self._rejector) if subjects else None
        return _Shelf(entries, shortlist, loaded, preloaded, parser)

    def _evict(self, loaded: dict[str, Subject], preloaded: frozenset[str], needed: Collection[str]) -> int:
        sizes = {key: _size(subject) for key, subject in loaded.items() if key not in preloaded}
        before = len(loaded)
        for key in sorted(sizes.keys() - needed, key=lambda key: (self._last_used.get(key, -1), key)):
            if len(sizes) <= self._max_subjects and sum(sizes.values()) <= self._max_size:
                break
            del loaded[key], sizes[key]
        return before - len(loaded)

    def _count(self, name: str, number: int = 1) -> None:
        with self._counting:
            self._counts[name] += number

    @staticmethod
    def _entry(shelf: _Shelf, subject_id: str) -> _Entry:
        if subject_id not in shelf.entries:
            raise DictionaryError(f"unknown subject {subject_id!r}; {did_you_mean(str(subject_id), shelf.entries)}")
        return shelf.entries[subject_id]

    @staticmethod
    def _parser_of(shelf: _Shelf) -> Parser:
        if shelf.parser is None:
            raise DictionaryError("no subject is loaded; load one")
        return shelf.parser


def _listed(sources: Iterable[DictionarySource] | DictionarySource) -> list[DictionarySource]:
    return [sources] if isinstance(sources, str | os.PathLike | Mapping | Subject) else list(sources)


def _read_all(sources: Iterable[DictionarySource] | DictionarySource) -> list[_Entry]:
    entries: dict[str, _Entry] = {}
    for source in _listed(sources):
        for entry in map(_read, _files_in(source)):
            if entries.setdefault(entry.id, entry) is not entry:
                raise DictionaryError(f"two dictionaries have the id {entry.id!r}; rename one")
    return list(entries.values())


def _files_in(source: DictionarySource) -> list[DictionarySource]:
    if isinstance(source, str | os.PathLike) and Path(source).is_dir():
        return [path for path in sorted(Path(source).iterdir()) if path.suffix.lower() in (".yaml", ".yml")]
    return [source]


def _read(source: DictionarySource, expected_id: str | None = None) -> _Entry:
    build: Callable[[], Subject]
    if isinstance(source, str | os.PathLike):
        try:
            build = partial(_from_text, read_text(source), os.fspath(source))
        except FileError as error:
            raise DictionaryError(str(error)) from None
        source = Path(source).absolute()
    else:
        build = partial(load_subject, source if isinstance(source, Subject) else deepcopy(source))
    subject = build()
    if expected_id not in (None, subject.id):
        raise subject.document.fault(["id"], f"the id was {expected_id!r}; to rename a subject, load it as a new one")
    return _Entry(subject.id, subject.name, source, build, Vocabulary.of(subject))


def _from_text(text: str, origin: str) -> Subject:
    return resolve(parse_yaml(text, origin, DictionaryError))


def _size(subject: Subject) -> int:
    return len(subject.metrics) + sum(1 + len(d.values) + len(d.found_values) for d in subject.dimensions.values())


def _meant(result: Result, shelf: _Shelf) -> Iterator[str]:
    for unknown in result.unknown:
        yield from shelf.shortlist.nearest_names(unknown.text, result.question)
    if result.intent:
        metrics = shelf.loaded[result.intent.subject].metrics
        yield from (metrics[m.value.id].name for m in result.intent.metrics if isinstance(m.value, MetricRef))


def _ask_which(question: str, entries: list[_Entry]) -> Result:
    options = tuple(Option(entry.name, _WHICH, entry.id) for entry in entries[:MAX_OPTIONS])
    if has_han(question):
        message = f"有 {len(entries)} 个主题都符合这个问题。请选一个，或在问题里写上主题的名字。"
        return Result(question, Status.CLARIFY, "zh", message=message, options=options)
    message = f"{len(entries)} subjects fit this question. Choose one, or name the subject in the question."
    return Result(question, Status.CLARIFY, "en", message=message, options=options)
