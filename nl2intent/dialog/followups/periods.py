"""The edits that change the period."""

from __future__ import annotations

from nl2intent.dialog.followups.selections import reselected, selection_of
from nl2intent.errors import UnsupportedError
from nl2intent.genies.date import NamedPeriods
from nl2intent.genies.query import senses_of
from nl2intent.genies.reduce.figures import fact_tables
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.limits import MAX_RANK
from nl2intent.genies.task.measures import counted_table
from nl2intent.genies.task.model import Test
from nl2intent.intent import (
    Arithmetic,
    DateRange,
    Measure,
    Not,
    RelativeForm,
)
from nl2intent.intent.calendar import shift
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts


def edit_dates(base: Frame, new: Frame, adding: bool, subject: Subject) -> list[str]:
    if not new.dates:
        return []
    if not base.dates and base.figures and all(f.measure and _has_own_period(f.measure) for f in base.figures):
        raise UnsupportedError("the last question has two periods; ask in full", "上一问有两段时间，请完整地问一遍")
    chose = _date_that_chose(base, new, subject)
    if chose:
        base.dates = {chose: next(iter(base.dates.values()))}
    for dimension, named in new.dates.items():
        if dimension is None and len(base.dates) == 1 and not chose:
            (dimension,) = base.dates  # 上周签收的 → 本周呢
        known = base.dates.get(dimension)
        inner_only = _move_selections(base, known, named) if dimension is None else False
        if adding and known and "ONLY" not in new.cues:
            base.dates[dimension] = NamedPeriods(tuple(dict.fromkeys(known.periods + named.periods)))
        elif not inner_only:
            base.dates[dimension] = named
    return ["change_period"]


def _date_that_chose(base: Frame, new: Frame, subject: Subject) -> str | None:
    """After 去年投运的场站, the period of 它们上个月的营收 is of the 营收, and 去年 still says which."""
    if "THESE" not in new.cues or len(base.dates) != 1 or None not in new.dates or base.pinned:
        return None
    tables = [figure.measure and counted_table(figure.measure) for figure in base.figures] or list(base.involved)
    own = next(iter(base.dates)) or (subject.tables[tables[0]].date if tables and tables[0] else None)
    dates = {fact.date for figure in new.figures if figure.measure for fact in facts(figure.measure, subject)}
    return (
        own
        if own and dates and own not in dates and subject.dimensions[own].table not in fact_tables(new, subject)
        else None
    )


def _move_selections(base: Frame, known: NamedPeriods | None, named: NamedPeriods) -> bool:
    """An inner query that shared the question's period follows it. True if only inner queries had one."""
    moved = False
    inner = {s.dates for c in base.conditions if c not in base.pinned and (s := selection_of(c))}
    if known is None and len(inner) > 1:
        raise UnsupportedError("say which of the periods changes", "上一个问题有几段时间，请完整地提问")
    for at, condition in enumerate(base.conditions):
        if (selection := selection_of(condition)) and condition not in base.pinned:
            own = next((dates.periods for dates in selection.dates if dates.dimension is None), None)
            if (
                own == (known and known.periods)
                or (known is None and own)
                or (known is None and isinstance(condition, Not))
            ):
                dates = (*(d for d in selection.dates if d.dimension), DateRange(periods=named.periods))
                base.conditions[at] = reselected(condition, selection, dates=dates)
                moved = True
    return (
        moved
        and known is None
        and all(f.on_rows or (f.measure and f.measure.value.type != "metric") for f in base.figures)
    )


def resize_window(base: Frame, new: Frame) -> None:
    """After 近30天, 60天呢 is the last 60 days."""
    number = new.number
    if not number or not isinstance(number.value, int) or not 0 < number.value <= MAX_RANK:
        return
    if any(isinstance(condition, Test) for condition in base.conditions) or (base.ranking and base.ranking.cuts):
        return  # the number may be the bound's or the rank's
    periods = {period for named in base.dates.values() for period in named.periods}
    periods |= {
        p for c in base.conditions if (inner := selection_of(c)) for dates in inner.dates for p in dates.periods
    }
    if len(periods) != 1:
        return
    (window,) = periods
    rolling = window.relative and window.relative.form is RelativeForm.ROLLING
    if rolling and window.end and window.unit and window.unit == senses_of(number.unit).get("TIME_UNIT"):
        resized = {"start": shift(window.end, window.unit, -number.value), "count": number.value}
        new.dates, new.number = {None: NamedPeriods((window.model_copy(update=resized),))}, None


def _has_own_period(measure: Measure) -> bool:
    value = measure.value
    return bool(measure.period) or (
        isinstance(value, Arithmetic) and all(map(_has_own_period, (value.left, value.right)))
    )
