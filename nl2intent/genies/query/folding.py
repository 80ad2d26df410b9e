"""Folding text to one spelling, character for character, so that every span keeps its place in the original."""

from __future__ import annotations

import re
import unicodedata
from functools import cache
from typing import Any, NamedTuple

_SAME = {"_": " ", "’": "'", "‘": "'", "〇": "零", "–": "-", "—": "-", "−": "-", "〜": "~", "妳": "你"}
_HAN = re.compile("[㐀-鿿]")
# A space matters between Latin words, and between numerals; anywhere else it is only spacing.
_NUMERAL = "0-9零一二两三四五六七八九十"
_IDLE_SPACE = re.compile(f"(?<![a-z{_NUMERAL}]) +|(?<=[a-z]) ++(?![a-z0-9])|(?<=[{_NUMERAL}]) ++(?![a-z{_NUMERAL}])")


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


class _Folds(dict[int, str]):
    """A table for `str.translate` that learns each character when it first appears."""

    def __missing__(self, code: int) -> str:
        original = chr(code)
        folded = unicodedata.normalize("NFKC", original).lower()
        if original.isspace() or unicodedata.category(original) in ("Cc", "Cf", "Cs"):
            folded = " "
        elif len(folded) != 1:
            folded = original
        elif _HAN.match(folded) and len(simple := _simplifier().convert(folded)) == 1:
            folded = simple
        self[code] = folded = _SAME.get(folded, folded)
        return folded


_FOLDS = _Folds()


class Folded(NamedTuple):
    original: str
    text: str
    offsets: tuple[int, ...] | None  # each character's place in the original; None where nothing moved

    def place(self, start: int, end: int) -> tuple[int, int]:
        """A span of the folded text, as a span of the original."""
        return (start, end) if self.offsets is None else (self.offsets[start], self.offsets[end - 1] + 1)

    def written(self, start: int, end: int) -> str:
        start, end = self.place(start, end)
        return self.original[start:end]


def fold(text: str) -> str:
    """Narrow, lower-case, simplified characters, with only the spaces that matter."""
    text = text.translate(_FOLDS)
    return _IDLE_SPACE.sub("", text) if " " in text else text


def fold_keeping_offsets(original: str) -> Folded:
    text = original.translate(_FOLDS)
    if " " in text and (idle := {at for gap in _IDLE_SPACE.finditer(text) for at in range(*gap.span())}):
        offsets = tuple(at for at in range(len(text)) if at not in idle)
        return Folded(original, "".join([text[at] for at in offsets]), offsets)
    return Folded(original, text, None)


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None
