"""Finding and reading the spans of digits and Chinese numerals."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from nl2intent.grammar import Candidate, Senses, Token, new_token

MAX_NUMERAL_LENGTH = 24
_DIGITS = str.maketrans("零一二两三四五六七八九", "01223456789")
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_ARABIC = r"(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?"
_RUN = re.compile(
    rf"{_ARABIC}(?:[百千万亿]+(?:[0-9]+(?![0-9.])|[一二两三四五六七八九])?)*"
    r"|[零一二两三四五六七八九十百千万亿]+(?:点[零一二三四五六七八九]+(?![十分刻])[万亿]*)?"
)
# 两三 and 三四十 are guesses at a number, not numbers.
_ROUGH = re.compile("[一二两三四五六七八九]{2}")


class Quantity(NamedTuple):
    """`digits` is a plain whole number as it was spelt (03, 2024), for dates; `unit` is a folded unit word."""

    value: float
    digits: str | None = None
    percent: bool = False
    unit: str | None = None
    scaled: bool = False  # it was written with 万 or 亿


def numeral_tokens(text: str, words: Sequence[Candidate]) -> list[Token]:
    """Each run of numerals, and what is left of it where a word takes one of its ends (前三|三亚)."""
    tokens = []
    end = 0
    while run := _RUN.search(text, end):
        start, end = run.span()
        starts, ends = [start], [end]
        for word in words if end - start > 1 else ():
            if word[0] < start < word[1] < end:
                starts.append(word[1])
            elif start < word[0] < end < word[1]:
                ends.append(word[0])
        for first in starts:
            for last in ends:
                if first < last and (senses := _senses(text[first:last])):
                    tokens.append(new_token((first, last, senses, "numeral", ())))
    return tokens


@lru_cache(maxsize=4096)
def _senses(span: str) -> Senses | None:
    if len(span) > MAX_NUMERAL_LENGTH:
        return None
    spelt = span.translate(_DIGITS)
    if spelt.isdigit():
        quantity = Quantity(int(spelt), spelt)
        # 二四 and 二零二四 spell a year digit by digit; they count nothing.
        return Senses({"NUM" if span.isascii() or len(span) == 1 else "DIGITS": quantity})
    if _ROUGH.search(span.partition("点")[0]) or (value := _value(span.replace(",", ""))) is None:
        return None
    whole = value == int(value)
    plain = whole and not span.isascii() and not span[0].isdigit() and value < 100
    return Senses(
        {
            "NUM": Quantity(
                int(value) if whole else float(value),
                str(int(value)) if plain else None,
                scaled="万" in span or "亿" in span,
            )
        }
    )


def _value(span: str) -> Decimal | None:
    """Splits at the largest scale, since cn2an reads neither 百万 nor 1100万 nor 25万6千."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", span):
        return Decimal(span)
    scale = next((scale for scale in "亿万千百" if scale in span), None)
    if scale is None:
        return _small(span)
    head, _, tail = span.rpartition(scale)
    shorthand = len(tail) == 1 and tail not in _SCALES  # 1万5, 两千三
    high = _value(head) if head else Decimal(1)
    low = _value(tail.lstrip("零")) if tail.lstrip("零") else Decimal(0)
    if high is None or low is None or low >= _SCALES[scale]:
        return None
    return high * _SCALES[scale] + (low * _SCALES[scale] / 10 if shorthand else low)


def _small(span: str) -> Decimal | None:
    if len(span) == 1:
        return Decimal(_SCALES.get(span) or span.translate(_DIGITS)) if span not in ".点" else None
    import cn2an  # takes 170 ms, and most questions need no more than one numeral

    try:
        return Decimal(str(cn2an.cn2an(span, "smart")))
    except (ValueError, KeyError, IndexError):
        return None
