"""Finding known words in text, and choosing among those that overlap."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Generic, TypeVar

import ahocorasick

from nl2intent.grammar.tokens import UNKNOWN, Senses, Token, new_token

Entry = TypeVar("Entry")

_JOINT = re.compile("(?<=[a-z])[a-z]|(?<=[0-9])[0-9]")
_END_AND_START = itemgetter(1, 0)
_UNKNOWN = Senses({UNKNOWN: None})
# Explain every character first, with few tokens second, and with favoured words third.
_GAP_COST, _TOKEN_COST = 10_000, 100


class Lexicon(Generic[Entry]):
    """An Aho-Corasick automaton over words, which must not start or end inside a Latin word or a number."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self._automaton = ahocorasick.Automaton(ahocorasick.STORE_LENGTH)
        for word in entries:
            self._automaton.add_word(word)
        self._automaton.make_automaton()

    def scan(self, text: str) -> list[tuple[int, int, Entry]]:
        """Every occurrence, overlapping ones too, as (start, end, entry)."""
        found = []
        for last, size in self._automaton.iter(text) if self.entries else ():
            start, end = last + 1 - size, last + 1
            # Only an edge in ASCII can be inside a word or a number.
            if (text[start] > "z" or not _JOINT.match(text, start)) and (
                text[last] > "z" or not _JOINT.match(text, end)
            ):
                found.append((start, end, self.entries[text[start:end]]))
        return found

    def starting_with(self, prefix: str) -> Iterable[str]:
        return self._automaton.keys(prefix) if self.entries else ()

    def differing_at(self, text: str, at: int) -> Iterable[str]:
        """The words that equal the text, except perhaps in one place."""
        pattern = f"{text[:at]}\x01{text[at + 1 :]}"
        return self._automaton.keys(pattern, "\x01", ahocorasick.MATCH_EXACT_LENGTH) if self.entries else ()


def segment(text: str, favoured: Sequence[Token], others: Sequence[Token]) -> list[Token]:
    """The best cover of the text by the candidates. What none covers is UNKNOWN; equal spans pool their senses."""
    liked, spaced = set(map(_END_AND_START, favoured)), " " in text
    # Each place holds what the best cover up to it saves, against leaving all of that unknown.
    savings = [0]
    chosen: dict[int, Token] = {}
    for token in sorted([*favoured, *others], key=_END_AND_START):
        end, start = span = token[1], token[0]
        if end >= len(savings):
            savings += [savings[-1]] * (end + 1 - len(savings))
        elif end in chosen and (first := chosen[end])[0] == start:
            chosen[end] = new_token((start, end, Senses(token[2] | first[2]), first[3], ()))
            continue
        covered = end - start - text.count(" ", start, end) if spaced else end - start
        saving = savings[start] + covered * _GAP_COST - _TOKEN_COST + (end - start if span in liked else 0)
        if saving > savings[end]:
            savings[end], chosen[end] = saving, token
    return _read_back(text, chosen)


def _read_back(text: str, chosen: Mapping[int, Token]) -> list[Token]:
    path: list[Token] = []
    end = len(text)
    while end:
        if end in chosen:
            path.append(token := chosen[end])
            end = token[0]
            continue
        if text[end - 1] != " ":
            joined = path and path[-1].senses is _UNKNOWN and path[-1].start == end
            path.append(Token(end - 1, path.pop().end if joined else end, _UNKNOWN, "unknown"))
        end -= 1
    path.reverse()
    return path
