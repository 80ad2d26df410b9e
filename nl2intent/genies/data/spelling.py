"""Matching what no exact word explains: typos and short forms are read as a name, near misses only offered."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from nl2intent.files import packaged
from nl2intent.genies.data.index import TermIndex
from nl2intent.genies.data.naming import stems
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.data.wordlist import is_word
from nl2intent.genies.query import grammar, has_han, senses_of
from nl2intent.grammar import Senses, Token
from nl2intent.schema import Subject

MAX_TYPO_LENGTH = 14
_SHORT_NAME = 8  # longer ones are tried only where they start near the unknown text
_MAX_UNKNOWN_LENGTH = 40
_MAX_COMPLETIONS = 12
_NUMERAL = re.compile("[0-9零一二两三四五六七八九十]")
_TONE = re.compile("[\u0300\u0301\u0304\u030c]")
_BLURRED = re.compile("(?<=[zcs])h|(?<=n)g$")  # many speakers don't tell zh from z, or ng from n


def loose_matches(text: str, unknown: Token, index: TermIndex, subject: Subject) -> Iterator[Token]:
    """Readings of the stretches around unknown text, for segmentation to choose among."""
    if unknown.end - unknown.start > _MAX_UNKNOWN_LENGTH:
        return
    found = [*_typos(text, unknown, index, subject), *_parts_of_values(text, unknown, index, subject)]
    if subject.dictionary.loose:
        found += _heads(text, unknown, index, subject) or _abbreviated(text, unknown, index, subject)
    by_span: dict[tuple[int, int], list[Term]] = {}
    for start, end, term in found:
        if term.role is Role.VALUE and subject.dimensions[term.id].partial:
            continue  # the text may be one of the values that weren't read
        by_span.setdefault((start, end), []).append(term)
    for (start, end), terms in by_span.items():
        yield Token(start, end, Senses({NOUN: tuple(dict.fromkeys(terms))}), "dictionary")


def _windows(text: str, unknown: Token, longest: int) -> Iterator[tuple[int, int]]:
    """The stretches that overlap unknown text: a name with a typo may hold words that are known (收|人)."""
    for start in range(max(0, unknown.start - longest + 1), unknown.end):
        for end in range(max(start + 2, unknown.start + 1), min(len(text), start + longest) + 1):
            yield start, end


def _typos(text: str, unknown: Token, index: TermIndex, subject: Subject) -> Iterator[tuple[int, int, Term]]:
    written = text[unknown.start : unknown.end]
    if written.isascii():
        yield from _latin_typos(text, unknown, index, subject)
        return
    for start in range(max(0, unknown.start - _SHORT_NAME + 1), unknown.end):
        rest = text[start : start + (_SHORT_NAME if start < unknown.start - _SHORT_NAME // 2 else MAX_TYPO_LENGTH)]
        for at, word in index.lexicon.one_apart(rest):
            end, character = start + len(word), rest[at]
            if len(word) < 2 or end <= unknown.start or character.isascii() or _NUMERAL.match(character):
                continue
            if (at == 0 and "DE" in senses_of(character)) or not _confusable(character, word[at]):
                continue
            terms = [term for term in index.terms(subject.id, word) if term.how <= How.SHORT]
            if terms and not _splits_word(text, start, end, start + at):
                slips = (term for term in terms if _is_slip(text[start:end], term, subject))
                yield from ((start, end, term._replace(how=How.TYPO)) for term in slips)


def _latin_typos(text: str, unknown: Token, index: TermIndex, subject: Subject) -> Iterator[tuple[int, int, Term]]:
    """One slip in a word of five letters or more (in four, two swapped), alone or in a name of two words."""
    before = re.search(r"[a-z]+ $", text[: unknown.start])
    after = re.match(r" [a-z]+", text[unknown.end :])
    for start in {unknown.start, before.start() if before else unknown.start}:
        for end in {unknown.end, unknown.end + (after.end() if after else 0)}:
            window = text[start:end]
            if len(window) < 4 or _NUMERAL.search(window):
                continue
            slips = 2 if len(window) > 9 else 1
            for word, _, _ in process.extract(
                window, index.spelt_words[subject.id], scorer=OSA.distance, score_cutoff=slips
            ):
                for term in index.terms(subject.id, word):
                    # Two values may really be a letter apart (Austria, Australia); a field's name is safe.
                    safe = sorted(word) == sorted(window) or (term.role is not Role.VALUE and len(window) > 4)
                    if word[0] == window[0] and safe:
                        yield start, end, term._replace(how=max(term.how, How.TYPO))


def _splits_word(text: str, start: int, end: int, at: int) -> bool:
    """The 盟 of 加盟店 belongs to 加盟, so 盟店 is no slip for 门店."""
    if at == start and at > 0 and "TIME_UNIT" not in senses_of(text[at - 1]) and is_word(text[at - 1 : at + 1]):
        return True
    return at == end - 1 and end < len(text) and is_word(text[at : end + 1])


def _is_slip(window: str, term: Term, subject: Subject) -> bool:
    """陕西 is a word and 张威 a name in its own right, so neither is a slip for 山西 or 张伟."""
    if term.role is not Role.VALUE or len(window) > 3:
        return len(window) > 2 or not is_word(window)  # nor is 降价 one for 现价
    name = subject.dimensions[term.id].name
    return not any(word in name for word in grammar().lists["person_names"]) and not is_word(window)


def _confusable(one: str, other: str) -> bool:
    if other.isascii() or _NUMERAL.match(other):
        return False
    return (one, other) in _look_alikes() or not _sounds(one).isdisjoint(_sounds(other))


@cache
def _look_alikes() -> frozenset[tuple[str, str]]:
    return frozenset((one, other) for row in grammar().lists["look_alikes"] for one in row for other in row)


@lru_cache(maxsize=8192)
def _sounds(character: str) -> frozenset[str]:
    """The two commonest, without their tones."""
    if not (marked := _readings().get(str(ord(character)))):
        return frozenset([character])
    plain = _TONE.sub("", unicodedata.normalize("NFD", marked)).split(",")
    return frozenset(_BLURRED.sub("", sound) for sound in list(dict.fromkeys(plain))[:2])


@cache
def _readings() -> dict[str, str]:
    """pypinyin's table by code point. Importing it would load its phrases too: 0.4 s and 50 MB."""
    readings: dict[str, str] = json.loads(packaged("pypinyin", "pinyin_dict.json").read_bytes())
    return readings


def _parts_of_values(text: str, unknown: Token, index: TermIndex, subject: Subject) -> Iterator[tuple[int, int, Term]]:
    """A value without its ending (天猫 for 天猫旗舰店) and, in a loose subject, any telling part of one."""
    barren = None  # a place from which no word goes on, so that no longer stretch from it need be tried
    for start, end in _windows(text, unknown, 16):
        if start == barren:
            continue
        window = text[start:end]
        if window.isascii() and (start, end) != (unknown.start, unknown.end):
            continue
        completions = list(islice(index.lexicon.starting_with(window), _MAX_COMPLETIONS))
        barren = None if completions or subject.dictionary.loose else start
        for word in completions:
            if window in stems(word, "value_endings"):
                values = (term for term in index.terms(subject.id, word) if term.role is Role.VALUE)
                yield from ((start, end, term._replace(how=max(term.how, How.SHORT))) for term in values)
        unsure = end - start < 3 and not (_NUMERAL.match(window) and is_word(window))  # but 四川 is a word
        if subject.dictionary.loose and min(end, unknown.end) - max(start, unknown.start) > unsure:
            yield from ((start, end, term) for term in _values_holding(window, index, subject))


def _heads(text: str, unknown: Token, index: TermIndex, subject: Subject) -> list[tuple[int, int, Term]]:
    """One character for a name (各省, 这些湖), unless it belongs to a word with a filler (出国)."""
    start, end = unknown[:2]
    if end - start > 1:
        return []
    known = grammar().lexicon.entries
    for beside, word in (
        (text[start - 1 : start], text[start - 1 : end]),
        (text[end : end + 1], text[start : end + 1]),
    ):
        if "PASS" in known.get(beside, ()) and is_word(word):
            return []
    return [(start, end, term) for term in index.heads.get((subject.id, text[start]), ())]


def _abbreviated(text: str, unknown: Token, index: TermIndex, subject: Subject) -> list[tuple[int, int, Term]]:
    """北大 for 北京大学: the one long name that starts as it does, and holds its characters in order."""
    written = text[unknown.start : unknown.end]
    if not 2 <= len(written) <= 4 or written.isascii():
        return []
    spread = re.compile(".{0,3}".join(map(re.escape, written)))
    words = [
        word for word in index.common_words[subject.id] if 2 * len(written) <= len(word) < 16 and spread.match(word)
    ]
    terms = index.terms(subject.id, words[0]) if len(words) == 1 and written not in words[0] else ()
    return [(unknown.start, unknown.end, term._replace(how=How.PART)) for term in terms if term.role is Role.VALUE]


def _values_holding(part: str, index: TermIndex, subject: Subject) -> Iterator[Term]:
    if (part.isascii() and len(part) < 4) or all(_NUMERAL.match(c) or "ORDINAL" in senses_of(c) for c in part):
        return
    by_dimension: dict[str, list[Term]] = {}
    for word in index.common_words[subject.id]:
        # A part must say much of its value: 严重 is in many a description, and names none of them.
        if part in word and (
            len(part) * 3 >= len(word) or (word.startswith(part) and len(word) < 16) or _is_firm(part, word)
        ):
            for term in index.terms(subject.id, word):
                if term.role is Role.VALUE:
                    by_dimension.setdefault(term.id, []).append(term)
    for terms in by_dimension.values():
        one = terms[0]._replace(how=How.PART)
        yield one if len(terms) == 1 else one._replace(role=Role.TEXT, value=part)


def _is_firm(part: str, name: str) -> bool:
    """A registered name starts with a place, and then has the one that people use: 小米 in 北京小米科技有限公司."""
    return name.endswith(tuple(grammar().lists["firm_endings"])) and name.find(part) in (2, 3)


def near_matches(word: str, index: TermIndex, subject: Subject, limit: int = 3) -> list[Term]:
    """The meanings whose names come near a word that was not understood, the nearest first."""
    cutoff = 60 if has_han(word) else 70
    near = process.extract(
        word, index.common_words[subject.id], scorer=fuzz.ratio, score_cutoff=cutoff, limit=3 * limit
    )
    terms = (term for name, _, _ in near for term in index.terms(subject.id, name) if term.how is How.EXACT)
    return list(dict.fromkeys(terms))[:limit]
