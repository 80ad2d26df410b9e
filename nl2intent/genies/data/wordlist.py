"""jieba's list of Chinese words. Loading it whole takes a second, so it is read by first character, as needed."""

from __future__ import annotations

import re
import warnings
from collections import defaultdict
from functools import cache
from typing import Any

from nl2intent.files import packaged

# The sum of the list's counts, against which a cut weighs each word.
TOTAL_COUNT = 60_101_967
_LINES_STARTING_ALIKE = re.compile(rb"(.[\x80-\xbf]*+).*+\n(?:\1.*+\n)*+")  # in UTF-8
# As jieba's cut expects them: the words read so far, and their beginnings at 0.
_counts: dict[str, int] = {}


@cache
def _lines() -> dict[str, bytes]:
    """The list's lines, each `word count tag`, by their first character."""
    lines: dict[str, bytes] = defaultdict(bytes)
    for run in _LINES_STARTING_ALIKE.finditer(packaged("jieba", "dict.txt").read_bytes()):
        lines[run[1].decode()] += run[0]
    return dict(lines)


@cache
def _read_words(first: str) -> dict[str, str]:
    """Adds the words that start with a character to `_counts`, and gives the first letter of their tags.

    Nouns, which are most of the list, and verbs used as nouns get no letter.
    """
    entries = [line.split() for line in _lines()[first].decode().splitlines()]
    beginnings = {word[:end]: 0 for word, _, _ in entries for end in range(1, len(word))}
    _counts.update(beginnings | {word: int(count) for word, count, _ in entries})
    return {word: tag[0] for word, _, tag in entries if "n" not in tag[:2]}


@cache
def _tokenizer() -> Any:
    with warnings.catch_warnings(action="ignore"):  # its source has escapes that newer Pythons warn about
        import jieba

    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total, tokenizer.initialized = _counts, TOTAL_COUNT, True
    return tokenizer


def cut(text: str) -> list[str]:
    """The text's words; joined, they give it back."""
    for first in _lines().keys() & text:
        _read_words(first)
    return list(_tokenizer().cut(text, HMM=False))


def is_word(text: str) -> bool:
    return part_of_speech(text) is not None


def part_of_speech(word: str) -> str | None:
    """v for a verb, n for a noun, a for an adjective and so on; None for what is no word."""
    if word[:1] not in _lines():
        return None
    return _read_words(word[0]).get(word) or ("n" if _counts.get(word) else None)
