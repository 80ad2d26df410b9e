"""The small joins that all wording shares."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal

SCALED_UNITS = ("十", "百", "千", "万", "亿", "thousand", "million", "billion")


def pick(language: str, chinese: str, english: str) -> str:
    return chinese if language == "zh" else english


def listed(items: Iterable[str], language: str, last: str = "and") -> str:
    """A、B、C; in English "A, B and C", with `last` as the last link."""
    *others, final = items
    if language == "zh" or not others:
        return "、".join([*others, final])
    return f"{', '.join(others)} {last} {final}"


def bracketed(text: str, language: str) -> str:
    return pick(language, f"（{text}）", f" ({text})")


def subject_is(name: str) -> str:
    """In English: "sales are", "margin is"."""
    plural = name.endswith("s") and not name.endswith(("ss", "us", "is"))
    return f"{name} {'are' if plural else 'is'}"


def number_text(value: float, *, percent: bool = False) -> str:
    """Every digit and no exponent, since the reader checks it against the question."""
    number = Decimal(f"{value:.15g}") * (100 if percent else 1)
    return f"{number.normalize():f}" + "%" * percent


def quantity_text(value: float, unit: str | None, language: str) -> str:
    """Exact too, but with no long run of zeros to count: 100万元, 1,000,000."""
    text = number_text(value)
    if abs(value) >= 10_000 and language == "en":
        text = f"{Decimal(text):,f}"
    elif abs(value) >= 10_000 and not (unit or "").startswith(SCALED_UNITS):
        size, word = (10**8, "亿") if abs(value) >= 10**8 else (10**4, "万")
        text = number_text(value / size) + word if value % (size // 100) == 0 else text
    return text + (pick(language, unit, f" {unit}") if unit else "")
