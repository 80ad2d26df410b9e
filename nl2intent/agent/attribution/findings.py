"""What an attribution finds. Each list of contributions adds up to the whole change."""

from __future__ import annotations

from datetime import date

from nl2intent.intent import Frozen, Period


class Driver(Frozen):
    """One value of a dimension. For a ratio, its contribution is `mix` (its weight moved) plus `rate`.

    The `overlap` driver stands for no value: it takes back what a distinct count counts under several.
    """

    value: str | bool | int | float | date | None
    base: float | None
    current: float | None
    contribution: float
    mix: float | None = None
    rate: float | None = None
    overlap: bool = False


class Breakdown(Frozen):
    """`score` is how unevenly the change falls on the dimension's values; the best dimension has 1."""

    dimension: str | None
    name: str
    score: float
    drivers: tuple[Driver, ...]


class Part(Frozen):
    """One metric of a formula, with its Shapley value."""

    name: str
    base: float
    current: float
    contribution: float


class Attribution(Frozen):
    """`even` says that in every dimension the values changed about in proportion to their sizes."""

    period: Period
    base_period: Period
    current: float
    base: float
    change: float
    even: bool
    breakdowns: tuple[Breakdown, ...]
    parts: tuple[Part, ...]
