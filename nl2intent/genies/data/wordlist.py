"""jieba's list of Chinese words. Loading it whole takes a second, so each word is looked up in its text."""

from __future__ import annotations

import re
import warnings
from collections import defaultdict
from functools import cache, lru_cache
from typing import Any

from nl2intent.files import packaged

# The sum of the list's counts, against which a cut weighs each word.
TOTAL_COUNT = 60_101_967
_LINES_STARTING_ALIKE = re.compile(rb"(.[\x80-\xbf]*+).*+\n(?:\1.*+\n)*+")  # in UTF-8


@cache
def _lines() -> dict[str, bytes]:
    """The list's lines, each `word count tag`, by their first character."""
    lines: dict[str, bytes] = defaultdict(lambda: b"\n")
    for run in _LINES_STARTING_ALIKE.finditer(packaged("jieba", "dict.txt").read_bytes()):
        lines[run[1].decode()] += run[0]
    return dict(lines)


@lru_cache(maxsize=16384)
def _entry(text: str) -> tuple[int, str] | None:
    """A word's count and tag. What only begins a word counts 0."""
    lines, start = _lines().get(text[:1], b""), b"\n" + text.encode(errors="replace")
    if (first := lines.find(start)) < 0:
        return None
    if " " in text or (at := lines.find(start + b" ", first)) < 0:
        return 0, ""
    count, tag = lines[at + len(start) : lines.index(b"\n", at + 1)].split()
    return int(count), tag.decode()


class _Counts:
    """The part of a dict that jieba's cut uses."""

    def __contains__(self, text: str) -> bool:
        return _entry(text) is not None

    def __getitem__(self, text: str) -> int:
        return (_entry(text) or (0, ""))[0]

    get = __getitem__


@cache
def _tokenizer() -> Any:
    with warnings.catch_warnings(action="ignore"):  # its source has escapes that newer Pythons warn about
        import jieba

    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total, tokenizer.initialized = _Counts(), TOTAL_COUNT, True
    return tokenizer


def cut(text: str) -> list[str]:
    """The text's words; joined, they give it back."""
    return list(_tokenizer().cut(text, HMM=False))


def is_word(text: str) -> bool:
    return part_of_speech(text) is not None


def part_of_speech(word: str) -> str | None:
    """v for a verb, n for a noun, a for an adjective and so on; None for what is no word."""
    count, tag = _entry(word) or (0, "")
    return None if not count else "n" if "n" in tag[:2] else tag[0]  # a verb that is used as a noun is one
