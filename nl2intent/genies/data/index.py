"""One automaton over the words of every subject."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from nl2intent.genies.data.loose import head_characters, loose_words
from nl2intent.genies.data.naming import field_words, kind_characters, value_words
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import fold
from nl2intent.grammar import Lexicon, Senses
from nl2intent.schema import Subject

# Longer values are free text, which nobody types whole.
MAX_VALUE_LENGTH = 80
# Near matches are looked for among the names, and among the values of dimensions up to this size.
MAX_COMPARED_VALUES = 2000


class Entry(NamedTuple):
    """What one word means in each subject. `exact` has a bit for each subject where it is no loose match."""

    exact: int
    by_subject: Mapping[str, tuple[Term, ...]]

    def terms(self, subject: str, word: str) -> tuple[Term, ...]:
        """A value that is spelt as its word is stored without it, so that a million of them share one Entry."""
        terms = self.by_subject.get(subject, ())
        for term in terms:
            if term.value is None and term.role is Role.VALUE:
                return tuple(t._replace(value=word) if t.value is None and t.role is Role.VALUE else t for t in terms)
        return terms


class TermIndex:
    def __init__(self, subjects: Iterable[Subject]) -> None:
        self.subjects = {subject.id: subject for subject in subjects}
        self.bits = {subject_id: 1 << at for at, subject_id in enumerate(self.subjects)}
        self._ids = list(self.subjects)
        self.common_words: dict[str, list[str]] = {}
        self.spelt_words: dict[str, list[str]] = {}  # those, and the parts of Latin names, which a typo may be of
        self.heads: dict[tuple[str, str], list[Term]] = {}  # by subject and character
        self._entries: dict[str, Entry] = {}
        for subject in self.subjects.values():
            self._add_subject(subject)
        self._entries.pop("", None)
        self.lexicon = Lexicon(self._entries)
        # By subject and word. It holds no reference to the index, so a replaced one is freed at once.
        self.senses = lru_cache(maxsize=8192)(partial(_word_senses, self.subjects, self._entries))

    def terms(self, subject: str, word: str) -> tuple[Term, ...]:
        return entry.terms(subject, word) if (entry := self._entries.get(word)) else ()

    def subjects_in(self, bits: int) -> list[str]:
        found = []
        while bits:
            found.append(self._ids[(bits & -bits).bit_length() - 1])
            bits &= bits - 1
        return found

    def holds(self, term: Term) -> bool:
        """Whether a remembered meaning is still in its dictionary."""
        subject = self.subjects.get(term.subject)
        if subject is None or term.role in (Role.SUBJECT, Role.SLANG):
            return subject is not None
        if term.role in (Role.TABLE, Role.METRIC):
            return term.id in (subject.tables if term.role is Role.TABLE else subject.metrics)
        return term.id in subject.dimensions and (
            term.role is not Role.GROUP or term.value in subject.dimensions[term.id].groups
        )

    def _add_subject(self, subject: Subject) -> None:
        words = list(field_words(subject))
        for dimension in subject.dimensions.values():
            words += value_words(subject, dimension)
        common = [word for word, term in words if term.how is How.EXACT and term.role is not Role.SUBJECT]
        if subject.dictionary.loose:
            words += loose_words(subject)
        for character, term in (head_characters if subject.dictionary.loose else kind_characters)(subject):
            self.heads.setdefault((subject.id, character), []).append(term)
        for word, term in words:
            self._add(word, term)
        for dimension in subject.dimensions.values():
            itself = Term(subject.id, Role.VALUE, dimension.id)
            shared = Entry(self.bits[subject.id], {subject.id: (itself,)})
            for value in dimension.found_values:
                if len(value) > MAX_VALUE_LENGTH:
                    continue
                if (word := fold(value)) == value and word not in self._entries:
                    self._entries[value] = shared
                else:
                    self._add(word, itself._replace(value=value))
                if len(dimension.found_values) <= MAX_COMPARED_VALUES:
                    common.append(word)
        self.common_words[subject.id] = list(dict.fromkeys(filter(None, common)))
        parts = [word for word, term in words if term.role is not Role.VALUE] if subject.dictionary.loose else []
        self.spelt_words[subject.id] = [word for word in dict.fromkeys((*common, *parts)) if word and word.isascii()]

    def _add(self, word: str, term: Term) -> None:
        exact, by_subject = self._entries.get(word) or (0, {})
        known = by_subject.get(term.subject, ())
        if any(other[:4] == term[:4] and other.how <= term.how for other in known):
            return
        terms = (*(other for other in known if other[:4] != term[:4]), term)
        if len(terms) > 1 and not self.subjects[term.subject].dictionary.loose:
            terms = _closest(terms)
        bit = self.bits[term.subject] if term.how <= How.SHORT else 0
        self._entries[word] = Entry(exact | bit, {**by_subject, term.subject: terms})


def _word_senses(subjects: Mapping[str, Subject], entries: Mapping[str, Entry], subject: str, word: str) -> Senses:
    return noun_senses(subjects[subject], entries[word].terms(subject, word))


def noun_senses(subject: Subject, terms: tuple[Term, ...]) -> Senses:
    """A number dimension is marked at once, so that the 20年 of 工龄20年 isn't read as a date."""
    for term in terms:
        if term.role is Role.DIMENSION and term.how <= How.SHORT and subject.dimensions[term.id].type == "number":
            return Senses({NOUN: terms, "NUMBER_FIELD": None})
    return Senses({NOUN: terms})


def _closest(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """In a written dictionary, the name of a table or a metric is no loose word for another field."""
    named = any(term.how is How.EXACT and term.role in (Role.TABLE, Role.METRIC) for term in terms)
    return tuple(term for term in terms if not named or term.how <= How.SHORT or term.role is Role.VALUE)
