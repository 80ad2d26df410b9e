"""The further words of a loose subject, whose users don't know its column names: parts of names, and synonyms."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from nl2intent.genies.data.naming import inflections, names_of
from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.data.wordlist import cut, is_word
from nl2intent.genies.query import fold, grammar
from nl2intent.schema import Item, Subject

_PIECE = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")
_MAX_PARTS = 8


def loose_words(subject: Subject) -> Iterator[tuple[str, Term]]:
    named: list[tuple[Role, Item]] = [(Role.TABLE, table) for table in subject.tables.values()]
    named += [(Role.METRIC, metric) for metric in subject.metrics.values()]
    named += [(Role.DIMENSION, dimension) for dimension in subject.dimensions.values() if not dimension.implicit]
    for role, item in named:
        for name in names_of(item):
            if "(" in name:
                continue  # the header with its unit
            for word, how in _forms(name):
                if how is How.SYNONYM or word not in grammar().lexicon.entries or word in _synonyms():
                    term = Term(subject.id, role, item.id, how=how)
                    yield word, term
                    yield from ((form, term) for form in inflections(word))
    for part in _parts(fold(subject.name)):
        if len(part) > 1 and part not in grammar().lexicon.entries:
            yield part, Term(subject.id, Role.SUBJECT, subject.id, how=How.HINT)
    for dimension in subject.dimensions.values():
        for value in (*dimension.values, *dimension.found_values[:200]):
            for word in _synonyms().get(fold(value), ()):
                yield word, Term(subject.id, Role.VALUE, dimension.id, value, How.SYNONYM)


def _forms(name: str) -> Iterator[tuple[str, How]]:
    parts = _parts(name)[-_MAX_PARTS:]
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            run = parts[start:end]
            how = How.HINT if end < len(parts) else How.PART if start else How.SYNONYM
            word = _joined(run)
            if len(word) > 1 and word != name:
                yield word, how
            yield from ((other, how) for other in _synonyms().get(word, ()))
            if len(run) > 1:
                for at, part in enumerate(run):
                    for other in _synonyms().get(part, ()):
                        yield _joined([*run[:at], other, *run[at + 1 :]]), how


def _joined(parts: list[str]) -> str:
    return fold(" ".join(parts))


def _parts(name: str) -> list[str]:
    parts: list[str] = []
    for piece in _PIECE.findall(name):
        parts += [piece] if piece.isascii() else [part for word in cut(piece) for part in _split(word)]
    return parts


def _split(word: str) -> list[str]:
    """jieba keeps compounds whole (占地面积, 出生地), but people use their halves."""
    if len(word) > 2:
        for at in (2, len(word) - 2, len(word) - 1):
            if all(len(half) == 1 or is_word(half) for half in (word[:at], word[at:])):
                return [*_split(word[:at]), *_split(word[at:])]
    return [word]


@cache
def _synonyms() -> dict[str, list[str]]:
    """Each word's equals. A line of the list is a set of them, and a word may stand in several."""
    equals: dict[str, list[str]] = defaultdict(list)
    for line in grammar().lists["synonyms"]:
        words = line.split("/")
        for word in words:
            equals[word] += [other for other in words if other != word]
    return dict(equals)
