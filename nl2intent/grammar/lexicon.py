"""Finding known words in text, and choosing among those that overlap."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Generic, TypeVar

import ahocorasick

from nl2intent.grammar.tokens import UNKNOWN, Senses, Token, new_token

Entry = TypeVar("Entry")
Candidate = Token | tuple[int, int, Senses]  # a word that `scan` found becomes a token only if it is chosen

_JOINT = re.compile("(?<=[a-z])[a-z]|(?<=[0-9])[0-9]")
_END = itemgetter(1)
_UNKNOWN = Senses({UNKNOWN: None})
# Explain every character first, with few tokens second, and with favoured words third.
_GAP_COST, _TOKEN_COST = 10_000, 100


class Lexicon(Generic[Entry]):
    """An Aho-Corasick automaton over words, which must not start or end inside a Latin word or a number."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self._automaton = ahocorasick.Automaton()
        shared: dict[tuple[int, bool, int], tuple[int, bool, Entry]] = {}  # a million values may have one entry
        for word, entry in entries.items():
            size, in_ascii = len(word), min(word[:1], word[-1:]) <= "z"
            self._automaton.add_word(word, shared.setdefault((size, in_ascii, id(entry)), (size, in_ascii, entry)))
        self._automaton.make_automaton()

    def scan(self, text: str) -> list[tuple[int, int, Entry]]:
        """Every occurrence, overlapping ones too, as (start, end, entry)."""
        # Only an edge in ASCII can be inside a word or a number.
        return [
            (last + 1 - size, last + 1, entry)
            for last, (size, in_ascii, entry) in (self._automaton.iter(text) if self.entries else ())
            if not in_ascii or not (_JOINT.match(text, last + 1 - size) or _JOINT.match(text, last + 1))
        ]

    def starting_with(self, prefix: str) -> Iterable[str]:
        return self._automaton.keys(prefix) if self.entries else ()

    def one_apart(self, text: str) -> Iterator[tuple[int, str]]:
        """The words that the text starts with but for one character, each after that character's place."""
        for at in range(min(self._automaton.longest_prefix(text) + 1, len(text)) if self.entries else 0):
            for word in self._automaton.keys(
                f"{text[:at]}\x01{text[at + 1 :]}", "\x01", ahocorasick.MATCH_AT_MOST_PREFIX
            ):
                if len(word) > at and word[at] != text[at]:
                    yield at, word


def segment(text: str, favoured: Sequence[Token], others: Sequence[Candidate]) -> list[Token]:
    """The best cover of the text by the candidates. What none covers is UNKNOWN; equal spans pool their senses."""
    liked, spaced = set(map(id, favoured)), " " in text
    # Each place holds what the best cover up to it saves, against leaving all of that unknown.
    savings = [0] * (len(text) + 1)
    chosen: dict[int, Candidate] = {}
    reached = best = 0
    for word in sorted([*favoured, *others], key=_END):
        start, end = word[0], word[1]
        while reached < end:
            reached += 1
            savings[reached] = best
        covered = end - start - text.count(" ", start, end) if spaced else end - start
        saving = savings[start] + covered * _GAP_COST - _TOKEN_COST + (end - start if id(word) in liked else 0)
        if end in chosen and (rival := chosen[end])[0] == start:
            rule = rival.rule if type(rival) is Token else "word"
            chosen[end] = new_token((start, end, Senses(word[2] | rival[2]), rule, ()))
        elif saving > best or (saving == best and end in chosen and start < chosen[end][0]):
            savings[end] = best = saving
            chosen[end] = word
    return _read_back(text, chosen)


def _read_back(text: str, chosen: Mapping[int, Candidate]) -> list[Token]:
    path: list[Token] = []
    end = len(text)
    while end:
        if end in chosen:
            word = chosen[end]
            path.append(word if type(word) is Token else new_token((word[0], end, word[2], "word", ())))
            end = word[0]
            continue
        if text[end - 1] != " ":
            joined = path and path[-1].senses is _UNKNOWN and path[-1].start == end
            path.append(Token(end - 1, path.pop().end if joined else end, _UNKNOWN, "unknown"))
        end -= 1
    path.reverse()
    return path
