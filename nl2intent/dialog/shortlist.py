"""Which subjects a question may be about, judged by their dictionaries' words alone, with none of them loaded."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from nl2intent.genies.data.index import MAX_COMPARED_VALUES
from nl2intent.genies.data.loose import loose_words
from nl2intent.genies.data.naming import field_words, value_words
from nl2intent.genies.data.terms import How
from nl2intent.genies.query import fold, has_han
from nl2intent.grammar import Lexicon
from nl2intent.schema import Subject


class Vocabulary(NamedTuple):
    """`others` are values and loose matches. They keep a subject in the running, but never put another out of it,
    since the other's database may hold the same values."""

    names: frozenset[str]
    others: frozenset[str]

    @classmethod
    def of(cls, subject: Subject) -> Vocabulary:
        fields = list(field_words(subject))
        names = {fold(subject.id), *(word for word, term in fields if term.how <= How.SHORT)}
        others = [*fields, *(loose_words(subject) if subject.dictionary.loose else ())]
        for dimension in subject.dimensions.values():
            if len(dimension.values) <= MAX_COMPARED_VALUES:
                others += value_words(subject, dimension)
        return cls(frozenset(names - {""}), frozenset(word for word, _ in others if word and word not in names))


class Shortlist:
    def __init__(self, vocabularies: Mapping[str, Vocabulary]) -> None:
        holders: dict[str, list[tuple[str, bool]]] = defaultdict(list)
        for subject_id, vocabulary in vocabularies.items():
            for word in vocabulary.names | vocabulary.others:
                holders[word].append((subject_id, word in vocabulary.names))
        self._lexicon = Lexicon(dict(holders))
        self._names = sorted({name for vocabulary in vocabularies.values() for name in vocabulary.names})

    def subjects(self, text: str) -> set[str]:
        """Those whose words cover as much of the text as any subject's names do."""
        named: dict[str, int] = defaultdict(int)  # a bit for each character
        covered: dict[str, int] = defaultdict(int)
        for start, end, holders in self._lexicon.scan(fold(text)):
            span = (1 << end) - (1 << start)
            for subject_id, is_name in holders:
                covered[subject_id] |= span
                if is_name:
                    named[subject_id] |= span
        best = max((span.bit_count() for span in named.values()), default=0)
        return {subject_id for subject_id, span in covered.items() if span.bit_count() >= best}

    def nearest_names(self, word: str, question: str) -> list[str]:
        """The names that an unknown word may be a typo of, alone or with what is beside it: 吞土 in 今年吞土量."""
        from rapidfuzz import fuzz, process

        text, letters = fold(question), set(fold(word))
        names = [name for name in self._names if name not in text and not letters.isdisjoint(name)]
        near = process.extract(text, names, scorer=fuzz.partial_ratio, score_cutoff=50 if has_han(word) else 75)
        return [name for name, score, _ in near if score == near[0][1]]
