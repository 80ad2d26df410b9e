"""The further words of a loose subject, whose users don't know its column names: parts of names, and near synonyms."""

from __future__ import annotations

import re
from collections.abc import Iterator

from nl2intent.genies.data.naming import equals_of, inflections, names_of, shared_ending, stems
from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.data.wordlist import cut, is_word
from nl2intent.genies.query import fold, grammar
from nl2intent.schema import Item, Subject

_PIECE = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")
_MAX_PARTS = 8
_MAX_VALUES_READ = 200
# Words of the grammar that often end a column's name, and may then stand for it: 市场份额, 教育排名, 死亡人数.
_NAME_ENDS = frozenset({"SHARE", "PLACING", "COUNT_AFTER", "ASKS", "FIGURE", "RELATION", "GROUPED"})


def _named(subject: Subject) -> Iterator[tuple[Role, Item, str]]:
    named: list[tuple[Role, Item]] = [(Role.TABLE, table) for table in subject.tables.values()]
    named += [(Role.METRIC, metric) for metric in subject.metrics.values()]
    named += [(Role.DIMENSION, dimension) for dimension in subject.dimensions.values() if not dimension.implicit]
    # A name with brackets is the header with its unit.
    return ((role, item, name) for role, item in named for name in names_of(item) if "(" not in name)


def loose_words(subject: Subject) -> Iterator[tuple[str, Term]]:
    for role, item, name in _named(subject):
        for word, how in _forms(name):
            senses = grammar().lexicon.entries.get(word)
            if len(word) > 1 and (senses is None or how is How.SYNONYM or not _NAME_ENDS.isdisjoint(senses)):
                term = Term(subject.id, role, item.id, how=how)
                yield word, term
                yield from ((form, term) for form in inflections(word))
    for table in subject.tables.values():
        for stem in stems(fold(table.name), "thing_endings"):
            yield from (
                (word, Term(subject.id, Role.TABLE, table.id, how=How.SYNONYM)) for word in (stem, *_near(stem))
            )
    for word, _ in _forms(fold(subject.name)):
        if len(word) > 1 and word not in grammar().lexicon.entries:
            yield word, Term(subject.id, Role.SUBJECT, subject.id, how=How.HINT)
    for dimension in subject.dimensions.values():
        for value in (*dimension.values, *dimension.found_values[:_MAX_VALUES_READ]):
            for word in _near(fold(value)):
                yield word, Term(subject.id, Role.VALUE, dimension.id, value, How.PART)
    yield from ((word, term) for word, term in _kinds_of_values(subject) if len(word) > 1)


def head_characters(subject: Subject) -> Iterator[tuple[str, Term]]:
    """Single characters that stand for a name: 湖 for 湖泊, 省 for 所属省份. Too short to scan for, they fill gaps."""
    for role, item, name in _named(subject):
        parts = [part for part in _parts(name) if part not in grammar().lists["equal_endings"]]
        if parts and not parts[-1].isascii():
            for character in {parts[-1][0], parts[-1][-1]}:
                yield character, Term(subject.id, role, item.id, how=How.PART)
    yield from ((word, term) for word, term in _kinds_of_values(subject) if len(word) == 1)


def _kinds_of_values(subject: Subject) -> Iterator[tuple[str, Term]]:
    """What most values end with says what they are: 大学 in a column of 北京大学 and 复旦大学."""
    for dimension in subject.dimensions.values():
        values = [fold(value) for value in (*dimension.values, *dimension.found_values[:_MAX_VALUES_READ])]
        ending = shared_ending(values)
        if ending and ending not in values and ending not in grammar().lexicon.entries:
            names_rows = subject.tables[dimension.table].label == dimension.id
            role, id_ = (Role.TABLE, dimension.table) if names_rows else (Role.DIMENSION, dimension.id)
            yield from ((word, Term(subject.id, role, id_, how=How.PART)) for word in (ending, *_near(ending)))


def _near(word: str) -> list[str]:
    return equals_of("synonyms").get(word, []) + equals_of("kindred").get(word, [])


def _forms(name: str) -> Iterator[tuple[str, How]]:
    parts = _parts(name)[-_MAX_PARTS:]
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            run = parts[start:end]
            how = How.HINT if end < len(parts) else How.PART if start else How.SYNONYM
            word = _joined(run)
            if word != name:
                yield word, how
            # A synonym of a part is a looser match than the part itself.
            yield from ((other, How.KINDRED if how is How.PART else how) for other in _near(word))
            if len(run) > 1:
                for at, part in enumerate(run):
                    yield from ((_joined([*run[:at], other, *run[at + 1 :]]), how) for other in _near(part))
    if len(parts) == 2 and name.isascii():
        yield _joined(parts[::-1]), How.SYNONYM


def _joined(parts: list[str]) -> str:
    return fold(" ".join(parts))


def _parts(name: str) -> list[str]:
    parts: list[str] = []
    for piece in _PIECE.findall(name):
        parts += [piece] if piece.isascii() else [part for word in cut(piece) for part in _split(word)]
    return parts


def _split(word: str) -> list[str]:
    """jieba keeps compounds whole (占地面积, 出生地, 各国), but people use their halves."""
    if len(word) > 1 and word[0] in grammar().lists["name_beginnings"]:
        return _split(word[1:])
    if len(word) > 2:
        for at in (2, len(word) - 2, len(word) - 1):
            if all(len(half) == 1 or is_word(half) for half in (word[:at], word[at:])):
                return [*_split(word[:at]), *_split(word[at:])]
    return [word]
