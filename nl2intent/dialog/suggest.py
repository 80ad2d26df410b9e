"""Autocomplete and search over the dictionaries' names and values."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from weakref import WeakKeyDictionary

from nl2intent.dialog.glossary import item_of
from nl2intent.dialog.visibility import shows_term
from nl2intent.genies.data import How, Role, Term, TermIndex
from nl2intent.genies.query import MAX_QUESTION_LENGTH, fold, fold_keeping_offsets, grammar
from nl2intent.policy import Access
from nl2intent.schema import Subject

# How many words of a large dimension one call looks at, so that it stays quick whatever a policy hides.
MAX_EXAMINED = 2000
_MAX_TYPED_WORD = 40
_ROLES = (Role.METRIC, Role.DIMENSION, Role.TABLE, Role.SLANG, Role.GROUP, Role.VALUE, Role.SUBJECT)
_SORTED_WORDS: WeakKeyDictionary[TermIndex, list[str]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class Suggestion:
    """`word` is a name or a value of the item `id`, which is called `name`. `text` is the question with it put in."""

    text: str
    word: str
    role: str  # metric, dimension, table, slang, group, value or subject
    subject: str
    id: str
    name: str


def suggest(
    index: TermIndex, prefix: str, *, limit: int = 10, subject: str | None = None, access: Access | None = None
) -> list[Suggestion]:
    """Completions of the word that is being typed at the end of the text. With no text, the metrics."""
    if len(prefix) > MAX_QUESTION_LENGTH:
        return []
    typed = fold_keeping_offsets(prefix)

    def completions() -> Iterator[tuple[Term, Suggestion]]:
        if not typed.text:
            for owner in index.subjects.values():
                for metric in owner.metrics.values():
                    yield from _offers(index, [fold(metric.name)], "", subject, access)
        name_ends, offered = {end for _, end, _ in index.lexicon.scan(typed.text)}, False
        for start in _word_starts(index, typed.text):
            if offered and start not in name_ends:
                continue  # once 客单 has begun a name, 单 alone begins none
            stem, before = typed.text[start:], prefix[: typed.place(start, start + 1)[0]]
            # A space after a word ends it, unless a name goes on from there.
            stem += " " * (prefix[-1].isspace() and not stem.endswith(" "))
            common = _common_words(index)
            begun = common[bisect_left(common, stem) : bisect_left(common, stem + chr(sys.maxunicode))]
            words = chain(begun, islice(index.lexicon.starting_with(stem), MAX_EXAMINED))
            for offer in _offers(index, _ranked(index, set(words) - {stem}), before, subject, access):
                offered = True
                yield offer

    return _first_distinct(completions(), limit, by_text=True)


def search(
    index: TermIndex, text: str, *, limit: int = 20, subject: str | None = None, access: Access | None = None
) -> list[Suggestion]:
    """The names and values that hold the text, the closest first; then the fields whose description does."""
    if not (needle := fold(text[:MAX_QUESTION_LENGTH]).strip()):
        return []

    def matches() -> Iterator[tuple[Term, Suggestion]]:
        common = {needle, *(word for word in _common_words(index) if needle in word)}
        words = sorted(_ranked(index, common), key=lambda word: (word != needle, not word.startswith(needle)))
        yield from _offers(index, words, "", subject, access)
        for owner in index.subjects.values():
            for item in chain(owner.metrics.values(), owner.dimensions.values(), owner.tables.values()):
                if item.description and needle in fold(item.description):
                    offers = _offers(index, [fold(item.name)], "", subject, access)
                    yield from (
                        (term, offer) for term, offer in offers if (term.subject, term.id) == (owner.id, item.id)
                    )
        rest = islice((word for word in index.lexicon.entries if needle in word), MAX_EXAMINED)
        yield from _offers(index, _ranked(index, rest), "", subject, access)

    return _first_distinct(matches(), limit, by_text=False)


def _common_words(index: TermIndex) -> list[str]:
    if (words := _SORTED_WORDS.get(index)) is None:
        words = _SORTED_WORDS[index] = sorted({word for words in index.common_words.values() for word in words})
    return words


def _word_starts(index: TermIndex, text: str) -> Iterator[int]:
    """Where the last word may begin, earliest first: not within a Latin word, nor within a word already finished."""
    hits = chain(index.lexicon.scan(text), grammar().lexicon.scan(text))
    finished = min((start for start, end, _ in hits if end == len(text) and end - start > 1), default=len(text))
    for start in range(max(0, len(text) - _MAX_TYPED_WORD), min(finished + 1, len(text))):
        pair = text[start - 1 : start + 1] if start else ""
        if text[start] != " " and not (pair.isascii() and pair.isalnum()):
            yield start


def _exact_terms(index: TermIndex, word: str) -> list[Term]:
    entry = index.lexicon.entries.get(word)
    terms = [term for subject in entry.by_subject for term in entry.terms(subject, word)] if entry else []
    return sorted((t for t in terms if t.how <= How.EXACT and t.role in _ROLES), key=lambda t: _ROLES.index(t.role))


def _ranked(index: TermIndex, words: Iterable[str]) -> list[str]:
    """Metrics before dimensions before values, then the shortest."""
    keyed = [(_ROLES.index(terms[0].role), len(word), word) for word in words if (terms := _exact_terms(index, word))]
    return [word for _, _, word in sorted(keyed)]


def _offers(
    index: TermIndex, words: Iterable[str], before: str, subject: str | None, access: Access | None
) -> Iterator[tuple[Term, Suggestion]]:
    for word in words:
        for term in _exact_terms(index, word):
            if subject in (None, term.subject) and shows_term(index, term, access):
                name, spellings = _spellings(index.subjects[term.subject], term)
                spelt = next((spelling for spelling in spellings if fold(spelling) == word), word)
                yield term, Suggestion(before + spelt, spelt, term.role.value, term.subject, term.id, name)


def _spellings(subject: Subject, term: Term) -> tuple[str, tuple[str, ...]]:
    """The name of the term's item, and the ways in which the dictionary writes the term."""
    if term.role is Role.SLANG:
        return term.id, (term.id,)
    if term.value is not None:
        dimension = subject.dimensions[term.id]
        label = dimension.labels.get(term.value, term.value)
        return dimension.name, (label, *dimension.values.get(term.value, ()))
    item = item_of(subject, term)
    return item.name, (item.name, *item.aliases)


def _first_distinct(offers: Iterable[tuple[Term, Suggestion]], limit: int, *, by_text: bool) -> list[Suggestion]:
    """One word for each meaning, since a metric's five aliases would crowd out the rest."""
    chosen: dict[Term, Suggestion] = {}
    texts: set[str] = set()
    for term, offer in offers if limit > 0 else ():
        if term not in chosen and not (by_text and offer.text in texts):
            chosen[term] = offer
            texts.add(offer.text)
            if len(chosen) == limit:
                break
    return list(chosen.values())
