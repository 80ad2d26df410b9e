"""The date ranges of an Intent, and the base of each comparison."""

from __future__ import annotations

from datetime import datetime
from itertools import pairwise

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date import NamedPeriods, read_dates
from nl2intent.genies.query import fold, grammar, tokenize
from nl2intent.genies.reduce.figures import comparisons_in, every_figure, map_figures
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.model import Comparison, Figure, Topic
from nl2intent.genies.task.topics import GRAINS
from nl2intent.intent import (
    Base,
    DateRange,
    Grain,
    Grouping,
    IsEmpty,
    Not,
    Period,
    RelativeForm,
    RunningTotal,
    Unit,
    as_datetime,
)
from nl2intent.intent.calendar import shift
from nl2intent.schema import Metric
from nl2intent.schema.reach import facts

_UNIT_OF_BASE = {Base.YEAR: Unit.YEAR, Base.WEEK: Unit.WEEK, Base.MONTH: Unit.MONTH, Base.PREVIOUS: Unit.MONTH}
_BASE_OF_UNIT = {Unit.YEAR: Base.YEAR, Unit.MONTH: Base.MONTH, Unit.WEEK: Base.WEEK}


def named_period(text: str, setting: Setting) -> NamedPeriods | None:
    tokens = read_dates(tokenize(fold(text)), setting.calendar._replace(previous=None))
    return tokens[0].senses.get("PERIOD") if len(tokens) == 1 else None


def _current(unit: Unit, setting: Setting) -> NamedPeriods:
    text = next((word for word, heading in grammar().lists["current_periods"].items() if heading == unit), "")
    if (named := named_period(text, setting)) is None:
        raise UnsupportedError("say which period is compared", "请说明要比较的时间")
    return named


def settle_comparisons(frame: Frame, setting: Setting) -> None:
    """Gives each comparison its base, and the question the period that a comparison implies."""
    compared = comparisons_in(frame)
    named = frame.dates.get(None)
    two = named is not None and len(named.periods) == 2
    if not compared and (
        "WHY" in frame.cues
        or (two and (frame.sign or frame.cues & {"COMBINED", "FIGURE"}) and "TOTAL" not in frame.cues)
    ):
        compared = [Comparison()]
        frame.figures = [figure._replace(steps=(*figure.steps, Comparison())) for figure in frame.figures]
    if not compared:
        return
    if len(frame.dates) == 1 and None not in frame.dates:
        _make_own_date(frame, setting)
    grains = [topic.grouping.grain for topic in frame.topics if topic.grouping and topic.grouping.is_timeline]
    timed = (
        bool(grains)
        or "TREND" in frame.cues
        or any(
            topic.grouping and topic.grouping.id and setting.subject.dimensions[topic.grouping.id].type == "date"
            for topic in frame.topics
        )
    )
    explicit = None
    if (
        named
        and not timed
        and not two
        and named.periods[0].count > 1
        and not named.periods[0].relative
        and compared[0].unit
        and compared[0].unit == named.periods[0].unit
    ):
        frame.topics.append(Topic(Grouping(grain=Grain(str(compared[0].unit))), None, "each"))  # 4月到7月的月环比
        grains, timed = [Grain(str(compared[0].unit))], True
    if named and not timed and all(comparison.base is None for comparison in compared) and "WHY" not in frame.cues:
        span = named.periods[0]
        if (
            not two
            and span.count > 1
            and str(span.unit) in GRAINS
            and (compared[0] == Comparison() or not span.relative)
        ):
            _compare_within(frame, span, compared[0])
            settle_comparisons(frame, setting)
            return
    if named and two and not timed and all(comparison.base is None for comparison in compared):
        if named.has_now:
            named = NamedPeriods(date_ranges(frame, [], setting)[-1].periods)
        ordered = named.periods if frame.sign else sorted(named.periods, key=_start, reverse=True)
        frame.dates[None], explicit = NamedPeriods((ordered[0],)), ordered[1]
        frame.cues.discard("SCATTERED_PERIODS")
    elif named and not timed and all(c.base is None for c in compared) and only_snapshots(frame, setting):
        explicit = _opening_level(named.periods[0], setting)
    if None not in frame.dates and not timed:
        first = compared[0]
        against = first.period.relative if first.period else None
        if first.period and not (against and against.offset == -1):
            if not only_snapshots(frame, setting):
                raise UnsupportedError("say which period is compared", "请说明要比较的时间")
            frame.dates[None] = up_to_now(setting)
            settle_comparisons(frame, setting)
            return
        units = [
            comparison.unit or _UNIT_OF_BASE.get(comparison.base or Base.PREVIOUS, Unit.MONTH)
            for comparison in compared
        ]
        frame.dates[None] = _current(against.unit if against else min(units, key=list(Unit).index), setting)
    own = frame.dates[None].periods[0] if None in frame.dates else None

    if named and named.level_base and only_snapshots(frame, setting):
        rebase(frame, named.level_base)

    def settled(figure: Figure) -> Figure:
        steps = (
            _with_base(s, own, explicit, grains[0] if grains else None) if isinstance(s, Comparison) else s
            for s in figure.steps
        )
        return figure._replace(steps=tuple(steps))

    map_figures(frame, settled)


def up_to_now(setting: Setting) -> NamedPeriods:
    return NamedPeriods((Period(end=setting.calendar.horizon.date()),))


def rebase(frame: Frame, base: Period) -> None:
    """Gives another period to the comparisons that name one."""

    def rebased(figure: Figure) -> Figure:
        steps = (s._replace(period=base) if isinstance(s, Comparison) and s.period else s for s in figure.steps)
        return figure._replace(steps=tuple(steps))

    map_figures(frame, rebased)


def _compare_within(frame: Frame, span: Period, comparison: Comparison) -> None:
    """从1月到6月增长了多少 sets the last month against the first; 近6个月的变化 shows each month."""
    assert span.unit is not None
    if span.start and span.end and (span.count == 2 or comparison != Comparison()) and not span.relative:
        first = Period(start=span.start, end=shift(span.start, span.unit, 1), unit=span.unit)
        last = Period(start=shift(span.end, span.unit, -1), end=span.end, unit=span.unit)
        frame.dates[None] = NamedPeriods((last, first))
    else:
        frame.topics.append(Topic(Grouping(grain=Grain(span.unit)), None, "each"))


def _opening_level(period: Period, setting: Setting) -> Period | None:
    """今年库存变化了多少 is against the level that the year opened with, not that of the same day a year ago."""
    if period.start is None or (period.end and as_datetime(period.end) < setting.calendar.horizon):
        return None  # the period before one that is over ends where it starts
    if period.relative is None and period.unit is None:
        raise UnsupportedError(
            "say which level it is compared with, such as that at the end of June", "请说明和哪个时点比，例如“比6月末”"
        )
    return Period(end=period.start)


def _start(period: Period) -> datetime:
    return as_datetime(period.start or period.end)  # type: ignore[arg-type]


def _make_own_date(frame: Frame, setting: Setting) -> None:
    """A comparison shifts each metric's own date, so a period on any other can't be compared."""
    (dimension,) = frame.dates
    dates = {
        fact.date for figure in every_figure(frame) if figure.measure for fact in facts(figure.measure, setting.subject)
    }
    if dates != {dimension}:
        raise UnsupportedError("a comparison goes by each metric's own date", "同比和环比只能按指标自己的日期计算")
    frame.dates = {None: frame.dates[dimension]}


def _with_base(comparison: Comparison, own: Period | None, explicit: Period | None, grain: str | None) -> Comparison:
    """比上月 is 环比 for a month, and the same days a month earlier for anything shorter."""
    if comparison.base is None:
        return comparison._replace(base=Base.PERIOD if explicit else Base.PREVIOUS, period=explicit)
    unit = grain or (own and own.count == 1 and own.unit)
    if comparison.unit and unit and comparison.unit != unit and comparison.unit in _BASE_OF_UNIT:
        if list(Unit).index(comparison.unit) > (list(Unit).index(Unit(unit)) if unit in tuple(Unit) else 99):
            return comparison._replace(base=_BASE_OF_UNIT[comparison.unit])
        raise UnsupportedError(
            f"a {unit} has no {comparison.unit}-on-{comparison.unit} change; group by {comparison.unit}",
            "这段时间不能这样做环比，请按相应的时间粒度分组",
        )
    against = comparison.period.relative if comparison.period else None
    if not against or against.form is not RelativeForm.WHOLE or against.offset != -1:
        return comparison
    if against.unit == unit:
        return comparison._replace(base=Base.PREVIOUS, period=None)
    if against.unit in _BASE_OF_UNIT:
        return comparison._replace(base=_BASE_OF_UNIT[against.unit], period=None)
    return comparison


def date_ranges(frame: Frame, groupings: list[Grouping], setting: Setting) -> list[DateRange]:
    ranges = []
    if (
        "SCATTERED_PERIODS" in frame.cues
        and frame.ranking
        and frame.ranking.cuts
        and len({f.measure for f in frame.figures}) > 1
    ):
        raise UnsupportedError(
            "it isn't clear which period the ranking is of; ask in two steps", "不确定排名按哪段时间，请分两步提问"
        )
    for dimension, named in frame.dates.items():
        periods = named.periods
        if named.has_now and not only_snapshots(frame, setting):
            raise UnsupportedError(
                "only a level has a value now; name the period, such as this month",
                "只有库存、余额这类时点指标才有“现在”的值，请说出具体时间，例如“本月”",
            )
        if named.by_own_unit and any(str(grouping.grain) == str(named.by_own_unit.unit) for grouping in groupings):
            periods = (named.by_own_unit,)
        elif named.for_snapshot and any(_is_snapshot(figure, setting) for figure in every_figure(frame)):
            periods = named.for_snapshot
        elif "SCATTERED_PERIODS" in frame.cues and len(periods) > 1 and overlap(periods) and "VERSUS" not in frame.cues:
            raise UnsupportedError(
                "it names two periods that overlap; name one", "问题里有两个互相重叠的时间，请只保留一个"
            )
        ranges.append(DateRange(dimension=dimension, periods=periods))
    return ranges


def give_own_periods(frame: Frame, setting: Setting) -> None:
    """Each figure takes its own period, in 昨天销售额和本月销售额 and in 上个月销售额和当前库存."""
    named, figures = frame.dates.get(None), frame.figures
    if named is None or len(figures) < 2 or frame.cues.isdisjoint(("NOW", "SCATTERED_PERIODS")):
        return
    periods: list[Period | None]
    levels = [_is_snapshot(figure, setting) for figure in figures]
    plain = len(frame.dates) == 1 and all(f.steps in ((), (RunningTotal(),)) for f in figures)
    plain = plain and len(every_figure(frame)) == len(figures) and "TREND" not in frame.cues
    plain = plain and not any(topic.grouping and topic.grouping.grain for topic in frame.topics)
    if "NOW" in frame.cues and any(levels) and not all(levels):
        if not plain or len(named.periods) > 1:
            raise UnsupportedError(
                "ask for the present level and for the period's figures separately", "当前值和这段时间的指标请分开提问"
            )
        periods = [None if level else named.periods[0] for level in levels]
    elif (
        plain
        and "SCATTERED_PERIODS" in frame.cues
        and len(named.periods) == len(figures)
        and len({figure.measure for figure in figures}) == 1
        and overlap(named.periods)
        and not frame.cues & {"VERSUS", "TOTAL"}
    ):
        periods = list(named.periods)
    else:
        return
    frame.figures = [
        Figure(figure.measure.model_copy(update={"period": figure.measure.period or period}))
        for figure, period in zip(figures, periods, strict=True)
        if figure.measure
    ]
    frame.dates = {}


def _is_snapshot(figure: Figure, setting: Setting) -> bool:
    items = [fact.item for fact in facts(figure.measure, setting.subject)] if figure.measure else []
    return bool(items) and all(isinstance(item, Metric) and item.snapshot for item in items)


def overlap(periods: tuple[Period, ...]) -> bool:
    ordered = sorted(periods, key=_start)
    return any(not a.end or not b.start or as_datetime(a.end) > as_datetime(b.start) for a, b in pairwise(ordered))


def only_snapshots(frame: Frame, setting: Setting) -> bool:
    items = [
        fact.item for figure in every_figure(frame) if figure.measure for fact in facts(figure.measure, setting.subject)
    ]
    return bool(items) and all(isinstance(item, Metric) and item.snapshot for item in items)


def rank_by_own_date(frame: Frame, setting: Setting) -> None:
    """最近10笔订单 goes by the date of 订单, and 最近签收的10笔订单 by the one that it names."""
    assert frame.ranking is not None
    things = [topic.table for topic in frame.topics if topic.table and topic.mark in ("head", "bare")]
    table = things[0] if len(things) == 1 else None
    dates = [d.id for d in setting.subject.dimensions_of(table.id) if d.type == "date"] if table else []
    named = [date for date in dates if Not(item=IsEmpty(dimension=date)) in frame.conditions]
    date = named[0] if named else table.date if table else None
    if date is None or len(named) > 1 or "TOTAL" in frame.cues or not all(f.on_rows for f in frame.figures):
        raise UnsupportedError(
            "only dated records can be listed latest first; otherwise name a period",
            "“最近几个”只能用来列出带日期的记录，其他情况请说出具体时间，例如“最近7天”",
        )
    frame.ranking = frame.ranking._replace(figure=Grouping(id=date))
    frame.topics.append(Topic(Grouping(id=date)))


def apply_default_period(frame: Frame, setting: Setting) -> None:
    text = setting.subject.dictionary.default_period
    if not text or frame.dates or "ALL_TIME" in frame.cues or only_snapshots(frame, setting):
        return
    dates = [
        fact.date for figure in every_figure(frame) if figure.measure for fact in facts(figure.measure, setting.subject)
    ]
    if dates and all(dates) and (named := named_period(text, setting)):
        frame.dates[None] = named
