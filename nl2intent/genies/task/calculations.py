"""The actions that make calculations. Reduce finds the measure that each is of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nl2intent.genies.query import grammar
from nl2intent.genies.task.limits import text_of
from nl2intent.genies.task.measures import PER_UNITS
from nl2intent.genies.task.model import Comparison, Reading, Step
from nl2intent.grammar import Token, any_has
from nl2intent.intent import Base, Change, PerPeriod, RunningTotal, Share, Unit

if TYPE_CHECKING:
    from nl2intent.genies.date import NamedPeriods

Steps = tuple[Step, ...]


def step(_: Reading, name: str) -> Steps:
    return (Share() if name == "share" else RunningTotal(),)


def per_period(_: Reading, unit: str, agg: str) -> Steps | None:
    """日均, 月平均."""
    return (PerPeriod.model_validate({"unit": Unit(unit)}),) if agg == "avg" and unit in PER_UNITS else None


def compared(reading: Reading, base: Token, unit: str | None = None) -> Steps | None:
    """周同比 is a week earlier; 月环比 and MoM say that the period is a month."""
    if unit and base.senses["BASE"] == Base.YEAR:
        return (Comparison(Base(unit)),) if unit in tuple(Base) else None
    unit = unit or grammar().lists["base_units"].get(text_of(reading, base))
    return (Comparison(Base(base.senses["BASE"]), unit=Unit(unit) if unit else None),)


def compared_with(_: Reading, period: NamedPeriods) -> Steps | None:
    return (Comparison(Base.PERIOD, period=period.periods[0]),) if len(period.periods) == 1 else None


def beyond_base(reading: Reading, sign: int, other: Token) -> Steps | None:
    """低于6月 is 比6月低."""
    steps = compared_with(reading, other.senses["PERIOD"]) if "PERIOD" in other.senses else compared(reading, other)
    return (base._replace(sign=sign),) if steps and isinstance(base := steps[0], Comparison) else None


def changed(reading: Reading, change: Token) -> Steps | None:
    return refined(reading, (Comparison(),), change)


def changed_from(reading: Reading, change: Token, period: NamedPeriods) -> Steps | None:
    base = compared_with(reading, period)
    return base and refined(reading, base, change)


def refined(_: Reading | None, steps: Steps, word: Token) -> Steps | None:
    """同比 + 下降 + 幅度: each further word says more of one comparison."""
    last, senses = steps[-1], word.senses
    if not isinstance(last, Comparison):
        return None
    figure = (
        Change(senses["FIGURE"]) if "FIGURE" in senses else Change.DIFFERENCE if "RESULT" in senses else last.figure
    )
    return (*steps[:-1], last._replace(figure=figure, sign=senses.get("CHANGE") or senses.get("HIGHER") or last.sign))


def chained(_: Reading, first: Steps, second: Token) -> Steps | None:
    """占比的同比 is a comparison of a share, and 增长 + 比上月 one comparison. 占比和同比 are two figures."""
    listed = any_has(second.walk(), "AND") and not any_has(second.walk(), "VERSUS")
    return None if listed and isinstance(first[-1], Share) else _in_turn(first, second.senses["CALC"])


def _in_turn(first: Steps, second: Steps) -> Steps | None:
    one, two = first[-1], second[0]
    if isinstance(one, Comparison) and isinstance(two, Comparison):
        if one.base and two.base:
            return None
        merged = Comparison(*(mine or theirs for mine, theirs in zip(two, one, strict=True)))  # type: ignore[arg-type]
        return (*first[:-1], merged, *second[1:])
    if isinstance(one, Comparison) or type(one) is type(two):
        return None
    return (*first, *second)
