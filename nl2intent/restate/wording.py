"""The small joins that all wording shares."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal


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


def number_text(value: float, *, percent: bool = False) -> str:
    """Every digit and no exponent, since the reader checks it against the question."""
    number = Decimal(f"{value:.15g}") * (100 if percent else 1)
    return f"{number.normalize():f}" + "%" * percent


def quantity_text(value: float, unit: str | None, language: str) -> str:
    return number_text(value) + (pick(language, unit, f" {unit}") if unit else "")
