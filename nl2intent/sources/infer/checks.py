"""Faults that loading a dictionary doesn't show: words that clash, join keys that repeat, metrics that don't run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import combinations
from typing import Literal, NamedTuple

from nl2intent.errors import DictionaryError, Nl2IntentError
from nl2intent.files import Place
from nl2intent.genies.query import fold
from nl2intent.intent import Grouping, Intent, Kind, Limit, Measure, MetricRef
from nl2intent.schema import DictionarySource, Dimension, Item, Metric, Subject, Table, load_subject
from nl2intent.sources.binding import bind
from nl2intent.sources.binding.names import fit_names
from nl2intent.sources.binding.places import place_of
from nl2intent.sources.errors import ConnectionLostError, QueryTimeoutError
from nl2intent.sources.infer.sampling import SECONDS, repeated_key
from nl2intent.sources.source import Source
from nl2intent.sql import compile_sql

Level = Literal["error", "warning"]


@dataclass(frozen=True)
class Finding:
    """An error gives wrong answers or none. A warning makes questions ask which meaning is wanted, or is unproven."""

    level: Level
    message: str

    def __str__(self) -> str:
        return self.message


class _Meaning(NamedTuple):
    item: Item
    place: Place
    value: str | None = None

    def __str__(self) -> str:
        kind = (
            "table" if isinstance(self.item, Table) else "dimension" if isinstance(self.item, Dimension) else "metric"
        )
        return f"the {kind} {self.item.id}" if self.value is None else f"the value {self.value!r} of {self.item.id}"


def check_dictionary(dictionary: DictionarySource, source: Source | None = None) -> list[Finding]:
    """Without a source, only the words are checked. Raises DictionaryError if the dictionary doesn't load."""
    subject = load_subject(dictionary)
    findings = list(_clashes(subject))
    return findings + _against(subject, source) if source else findings


def _against(subject: Subject, source: Source) -> list[Finding]:
    """Binding stops at its first fault, so the trials go on without it as long as the names fit."""
    try:
        return list(_data_faults(bind(subject, source), source))
    except DictionaryError as error:
        first = Finding("error", str(error))
    try:
        found = list(_data_faults(fit_names(subject, source)[0], source))
    except DictionaryError:
        return [first]
    # A message is "file:line: place: problem".
    place = (
        first.message.removeprefix(subject.document.origin).split(": ")[1].removesuffix(".expr").removesuffix(".where")
    )
    return found if any(f": {place}: " in finding.message for finding in found) else [first, *found]


def _finding(subject: Subject, level: Level, place: Place, problem: str) -> Finding:
    return Finding(level, str(subject.document.fault(place, problem)))


def _place(item: Item, subject: Subject) -> Place:
    return place_of(item, subject) if isinstance(item, Table | Dimension | Metric) else ("metrics", item.id)


def _written_dimensions(subject: Subject) -> list[Dimension]:
    return [dimension for dimension in subject.dimensions.values() if not (dimension.implicit or dimension.copy_of)]


def _clashes(subject: Subject) -> Iterator[Finding]:
    meanings: dict[str, list[_Meaning]] = defaultdict(list)
    dimensions = _written_dimensions(subject)
    tables = [table for table in subject.tables.values() if not table.copy_of]
    for item in (*tables, *dimensions, *subject.metrics.values()):
        for word in dict.fromkeys(map(fold, (item.name, *item.aliases))):
            meanings[word].append(_Meaning(item, _place(item, subject)))
    for dimension in dimensions:
        for value, aliases in (*dimension.values.items(), *((group, ()) for group in dimension.groups)):
            shown = fold(dimension.labels.get(value, value))
            for word in dict.fromkeys((shown, *map(fold, aliases))):
                meanings[word].append(_Meaning(dimension, _place(dimension, subject), value))
    for word, found in meanings.items():
        levels = ((_clash(subject, *pair), pair) for pair in combinations(found, 2))
        if worst := min(((level, pair) for level, pair in levels if level), key=lambda clash: clash[0], default=None):
            level, (first, second) = worst
            yield _finding(subject, level, second.place, f"{word!r} also names {first}; give the word to one of them")
    for phrase in subject.dictionary.slang:
        for meaning in meanings.get(fold(phrase), [])[:1]:
            yield _finding(subject, "error", ("slang", phrase), f"{phrase!r} also names {meaning}; keep one")


def _clash(subject: Subject, first: _Meaning, second: _Meaning) -> Level | None:
    one, other = first.item, second.item
    if first.value is not None or second.value is not None:
        if one is other:
            return "error" if first.value is not None and second.value is not None else None
        # A value that several dimensions hold is settled by the question, or by `preferred`.
        return "warning" if first.value is None or second.value is None else None
    if isinstance(one, Table) and isinstance(other, Dimension) and other.id in (one.label, one.key_dimension):
        return None
    tables = {item.table if isinstance(item, Dimension | Metric) else item.id for item in (one, other)}
    if isinstance(one, Dimension) and isinstance(other, Metric) and len(tables) == 1 and one.type == "number":
        return None  # a row's number, and its aggregate
    if fold(one.name) == fold(other.name) and len(tables) > 1 and subject.dictionary.loose:
        return None  # columns of one name in several tables, which their table's name tells apart
    alike = isinstance(one, Dimension) == isinstance(other, Dimension) and isinstance(one, Table) == isinstance(
        other, Table
    )
    return "error" if alike and not (isinstance(one, Dimension) and len(tables) > 1) else "warning"


def _data_faults(subject: Subject, source: Source) -> Iterator[Finding]:
    joined = {subject.tables[table].copy_of or table for table, joins in subject.children.items() if joins}
    for table in (table for table in subject.tables.values() if table.id in joined):
        yield from _tried(subject, (*_place(table, subject), "key"), partial(_key_fault, table, source))
    ask = partial(Intent, subject=subject.id, today=date.today())
    for dimension in (dimension for dimension in _written_dimensions(subject) if dimension.expr):
        shown = (Grouping(id=dimension.id),)
        intent = ask(kind=Kind.DETAIL, table=dimension.table, dimensions=shown, limit=Limit(count=100))
        yield from _tried(subject, _place(dimension, subject), partial(_run, intent, subject, source))
    for metric in subject.metrics.values():
        intent = ask(metrics=(Measure(value=MetricRef(id=metric.id)),))
        yield from _tried(subject, _place(metric, subject), partial(_run, intent, subject, source))


def _key_fault(table: Table, source: Source) -> str | None:
    repeated = repeated_key(source, table.source, table.schema, table.key)
    shown = ", ".join(map(str, repeated or ()))
    return f"the key {shown} is in several rows, so a join would multiply; use a unique key" if repeated else None


def _run(intent: Intent, subject: Subject, source: Source) -> None:
    source.run(compile_sql(intent, subject, source.dialect), timeout=SECONDS, max_rows=100)


def _tried(subject: Subject, place: Place, trial: Callable[[], str | None]) -> Iterator[Finding]:
    try:
        if problem := trial():
            yield _finding(subject, "error", place, problem)
    except ConnectionLostError:
        raise
    except QueryTimeoutError:
        yield _finding(subject, "warning", place, f"not checked, as it takes more than {SECONDS} s")
    except Nl2IntentError as error:
        yield _finding(subject, "error", place, f"it doesn't run: {error}")
