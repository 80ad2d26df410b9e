"""Which dates a scan reads: the period asked for, cut like for like, widened for a window or moved to a base."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import zip_longest

from nl2intent.errors import UnsupportedError
from nl2intent.intent import Base, DateRange, Filter, Grain, Grouping, Growth, Period, RelativeForm, Unit, as_datetime
from nl2intent.intent.calendar import base_step, compared_periods, data_end, elapsed, shift
from nl2intent.schema import Dimension, DimensionType, Storage, Subject
from nl2intent.sql.periods import DAY, Span, Step, merged, period_start, step_of
from nl2intent.sql.plan import Range, Shift, Slice

_DAY_STORAGES = (Storage.DATE, Storage.YYYYMMDD, Storage.YYYYMMDD_TEXT)
_WITHIN_MONTH = (Grain.HOUR, Grain.HOUR_OF_DAY, Grain.DAY, Grain.DAY_OF_WEEK, Grain.WEEK)
_FINER_THAN = {Grain.MONTH: _WITHIN_MONTH, Grain.QUARTER: (*_WITHIN_MONTH, Grain.MONTH, Grain.MONTH_OF_YEAR)}
_HOLDS = {Grain.YEAR: "年份", Grain.QUARTER: "季度", Grain.MONTH: "月份", Grain.DAY: "日期"}


@dataclass(frozen=True)
class Context:
    """The groups and rows for which a measure is computed. A calculation computes its input in another context."""

    keys: tuple[Grouping, ...]
    frame: tuple[Grouping, ...]  # the groupings that decide how far back a comparison steps
    dates: tuple[DateRange, ...]
    filters: tuple[Filter, ...]
    own_filters: tuple[Filter, ...] = ()
    shown_groups: tuple[Filter, ...] = ()  # narrows a total row, but not a share's whole
    period: Period | None = None
    like_for_like: bool = False
    comparing: bool = False
    base: Growth | None = None
    lookback: tuple[Grouping, int] | None = None
    running: Grouping | None = None
    per: Unit | None = None
    dated: bool = False  # only rows with a date, up to the last day with data
    listed: bool = True


def named_periods(dates: tuple[DateRange, ...], grouping: Grouping) -> list[Period]:
    """The periods of the grain `named`, oldest first; a period's key is its place here."""
    periods = next(found.periods for found in dates if found.dimension == grouping.id)
    spans = {Span.of(period): period for period in periods}
    return [spans[s] for s in sorted(spans, key=lambda s: (s.start or datetime.min, s.end or datetime.max))]


def time_grain(grouping: Grouping, dimension: Dimension) -> Grain | None:
    """The length of a grouping's periods. A date without a grain is grouped by whatever it stores."""
    if grouping.grain:
        return grouping.grain if grouping.is_timeline and grouping.grain is not Grain.NAMED else None
    if dimension.stored_as is Storage.YEAR:
        return Grain.YEAR
    if dimension.grain:
        return dimension.grain
    if dimension.stored_as in _DAY_STORAGES:
        return Grain.DAY
    raise UnsupportedError(
        f"this calculation needs {dimension.title('en')} grouped by a grain, such as day or month",
        f"这项计算需要把{dimension.name}按天、按月等粒度分组",
    )


def stored_span(period: Period, dimension: Dimension, end_of_data: datetime) -> Span:
    """The period, if the date is stored finely enough to select it."""
    span = Span.of(period)
    if dimension.stored_as is Storage.YEAR:
        start, end = span
        whole_years = period.unit is Unit.YEAR and not period.fiscal
        fits = [moment is None or moment == datetime(moment.year, 1, 1) for moment in span]
        if not (whole_years or (fits[0] and (fits[1] or (end and end >= end_of_data)))):
            raise too_coarse(dimension)
        return Span(start and _next_new_year(start, period), end and _next_new_year(end, period))
    if span.has_time and dimension.stored_as in _DAY_STORAGES:
        raise too_coarse(dimension)
    if dimension.grain and not _takes_whole(period, dimension.grain, end_of_data):
        raise too_coarse(dimension)
    return span


def _closed_by(period: Period, grain: Grain) -> Period:
    """A level on a month's last day is that of the month."""
    start, end = Span.of(period)
    if not start or not end or end - start != timedelta(days=1) or end.day != 1:
        return period
    return Period(start=shift(end.date(), Unit.MONTH, -step_of(grain).months), end=end.date())


def _takes_whole(period: Period, grain: Grain, end_of_data: datetime) -> bool:
    """Whether it cuts no month, or no quarter, in two. A rolling window of N of them holds N first days."""
    months = step_of(grain).months
    length = step_of(period.unit).months * period.count if period.unit else 0
    if length and not length % months:
        return True
    start, end = Span.of(period)
    edges = (start, None if end and end >= end_of_data else end)
    return all(e is None or (e == datetime(e.year, e.month, 1) and not (e.month - 1) % months) for e in edges)


def _next_new_year(moment: datetime, period: Period) -> datetime:
    """A rolling window of N years holds N year numbers, the current one last."""
    starts_year = moment.month == 1 and (moment.day == 1 or (period.unit is Unit.YEAR and not _rolls(period)))
    return datetime(moment.year + (not starts_year), 1, 1)


def _rolls(period: Period) -> bool:
    return period.relative is not None and period.relative.form is RelativeForm.ROLLING


def check_grain(grain: Grain, dimension: Dimension) -> None:
    if dimension.stored_as is Storage.YEAR and grain not in (Grain.YEAR, Grain.NAMED):
        raise too_coarse(dimension)
    if dimension.grain and grain in _FINER_THAN[dimension.grain]:
        raise too_coarse(dimension)
    if dimension.stored_as in _DAY_STORAGES and grain in (Grain.HOUR, Grain.HOUR_OF_DAY):
        raise too_coarse(dimension)


def too_coarse(dimension: Dimension) -> UnsupportedError:
    english, chinese = f"whole {dimension.finest}s", _HOLDS[dimension.finest]
    may_have_times = dimension.stored_as is Storage.DATE and not dimension.grain
    return UnsupportedError(
        f"{dimension.title('en')} holds {english}, so it can't be split or filtered more finely"
        + "; if it has times, give it `stored_as: timestamp` in the dictionary" * may_have_times,
        f"{dimension.name}只记录到{chinese}，不能按更细的时间拆分或筛选"
        + "；如果它带有时刻，请在字典中写明 stored_as: timestamp" * may_have_times,
    )


def _no_comparison(english: str, chinese: str) -> UnsupportedError:
    return UnsupportedError(f"can't compare with an earlier period: {english}", f"无法与上期或同期比较：{chinese}")


class Timing:
    """A context's dates, for a metric whose own date is `own`."""

    def __init__(
        self, subject: Subject, context: Context, own: str | None, today: datetime, *, level: bool = False
    ) -> None:
        self._subject, self._context, self._own, self._today = subject, context, own, today
        self._level = level
        self._data_end = as_datetime(data_end(today, subject.dictionary.lag_days))
        self._periods = [(self._date(found.dimension), found.periods) for found in context.dates]
        if context.period:
            self._periods = [entry for entry in self._periods if entry[0] != own]
            self._periods.append((self._date(None), (context.period,)))

    def _date(self, dimension_id: str | None) -> str:
        date = dimension_id or self._own
        assert date, "check_intent refuses a period for a metric with no date"
        return date

    def _on(self, date: str, groupings: tuple[Grouping, ...]) -> list[Grouping]:
        return [grouping for grouping in groupings if (grouping.id or self._own) == date]

    @cached_property
    def axis(self) -> str | None:
        """The date along which periods are compared and counted."""
        dimensions = self._subject.dimensions
        grouped = [
            self._date(grouping.id)
            for grouping in self._context.frame
            if grouping.is_timeline or (not grouping.grain and dimensions[grouping.id or ""].type is DimensionType.DATE)
        ]
        ranged = [date for date, _ in self._periods]
        if self._own in grouped or self._own in ranged:
            return self._own
        return grouped[0] if grouped else ranged[0] if len(ranged) == 1 else None

    def slices(self) -> tuple[Slice, ...]:
        context = self._context
        named = [grouping for grouping in context.keys if grouping.grain is Grain.NAMED]
        if not named:
            return (self._slice(self._periods, None),)
        date = self._date(named[0].id)
        if len(named) > 1 or (context.period and date == self._own):
            raise UnsupportedError(
                "a row for each named period can't be combined with further periods",
                "按多个时间段分行时，不能再叠加其他时间段",
            )
        whole = (date, next(found.periods for found in context.dates if found.dimension == named[0].id))
        others = list(self._periods)
        others.remove(whole)
        periods = named_periods(context.dates, named[0])
        return tuple(self._slice([*others, (date, (period,))], number) for number, period in enumerate(periods))

    def _slice(self, periods: list[tuple[str, tuple[Period, ...]]], number: int | None) -> Slice:
        context = self._context
        axis = None
        if context.like_for_like or context.per or context.dated:
            axis = self.axis or (self._own if context.per or context.dated else None)
        ranges = [Range(date, self._spans(date, found)) for date, found in periods if date != axis]
        shift = None
        if axis:
            own = [found for date, found in periods if date == axis]
            if len(own) > 1:
                raise UnsupportedError("this calculation takes one range on its date", "这项计算只能有一个时间范围")
            spans, shift = self._along(axis, own[0] if own else ())
            ranges += [Range(axis, spans)] if spans else []
        if context.base and not shift:
            raise _no_comparison("name a period or a time grain", "请指明时间范围或时间粒度")
        return Slice(tuple(ranges), shift, number)

    def _spans(self, date: str, periods: tuple[Period, ...]) -> tuple[Span, ...]:
        dimension = self._subject.dimensions[date]
        if self._level and dimension.grain:
            periods = tuple(_closed_by(period, dimension.grain) for period in periods)
        return merged(self._widened(date, stored_span(period, dimension, self._data_end)) for period in periods)

    def _widened(self, date: str, span: Span) -> Span:
        if self._context.lookback is None or span.start is None:
            return span
        grouping, periods = self._context.lookback
        if self._date(grouping.id) != date or not grouping.grain:
            return span
        start = period_start(span.start, grouping.grain, self._subject.dictionary)
        return Span(step_of(grouping.grain).times(periods).before(start), span.end)

    def _cut(self, span: Span, dimension: Dimension) -> Span:
        """A running period, up to the last day with data."""
        if dimension.stored_as is Storage.YEAR and not self._context.per:
            return span
        if span.start and span.start >= self._data_end:
            if span.start >= self._today + DAY:
                return span
            last = (self._data_end - DAY).date()
            raise UnsupportedError(
                f"the data ends on {last}, before this period", f"数据只到{last}，这段时间还没有数据"
            )
        return Span(span.start, min(span.end or self._data_end, self._data_end))

    def _along(self, axis: str, periods: tuple[Period, ...]) -> tuple[tuple[Span, ...], Shift | None]:
        context, dimension = self._context, self._subject.dimensions[axis]
        spans = [stored_span(period, dimension, self._data_end) for period in periods]
        if not spans and context.like_for_like and self.axis:
            spans = [Span(None, None)]
        spans = [self._widened(axis, self._cut(span, dimension)) for span in spans]
        if context.base and spans:
            return self._bases(context.base, dimension, list(zip_longest(periods, spans)))
        return merged(spans) or ((Span(None, None),) if context.dated else ()), None

    def _bases(
        self, growth: Growth, dimension: Dimension, current: list[tuple[Period | None, Span]]
    ) -> tuple[tuple[Span, ...], Shift]:
        groupings = self._on(dimension.id, self._context.frame)
        grains = {grouping: grain for grouping in groupings if (grain := time_grain(grouping, dimension))}
        finest = min(grains.values(), key=lambda grain: step_of(grain).rough_days, default=None)
        steps = [self._step(growth, period, finest) for period, _ in current]
        has_own_rows = any(grouping.grain is Grain.NAMED for grouping in groupings)
        follows = growth.base is Base.PREVIOUS and not finest
        if len(current) > 1 and (growth.period or (follows and not has_own_rows) or (finest and len(set(steps)) > 1)):
            raise _no_comparison("several periods have no one base", "多个时间段没有共同的基期")
        in_years = dimension.stored_as is Storage.YEAR
        yearly = in_years or any(grouping.grain is Grain.MONTH_OF_YEAR for grouping in groupings)
        for length in filter(None, [finest, dimension.grain, Grain.YEAR if yearly else None]):
            if not all(step_of(length).divides(step) for step in steps):
                raise _no_comparison("the base doesn't line up with the time grain", "基期与分组的时间粒度对不齐")
        bases = []
        for (period, span), step in zip(current, steps, strict=True):
            base = step.earlier(span)
            if in_years and growth.period:
                base = stored_span(growth.period, dimension, self._data_end)
            elif period and not in_years:
                named = compared_periods(period, growth, self._data_end, finest)[1]
                cut_alike = dimension.grain and not growth.period  # the base of a running month ends within one too
                start, end = Span.of(named) if cut_alike else stored_span(named, dimension, self._data_end)
                base = Span(base.start if self._context.lookback else start, end)
            bases.append(base)
        by_day = bool(finest and not step_of(finest).months and steps[0].months)
        return merged(bases), Shift(dimension.id, steps[0], tuple(grains), by_day)

    def _step(self, growth: Growth, period: Period | None, grain: Grain | None) -> Step:
        if growth.period and period and period.start and growth.period.start:
            start, earlier = as_datetime(period.start), as_datetime(growth.period.start)
            if growth.period.unit is not Unit.WEEK and (earlier.day, earlier.time()) == (start.day, start.time()):
                return Step((start.year - earlier.year) * 12 + start.month - earlier.month)
            return Step(time=start - earlier)
        if growth.period and period and not grain:
            return Step()
        if period and not period.end:
            period = elapsed(period, self._data_end)
        if step := base_step(growth.base, period, grain):
            return step_of(step.unit).times(step.times)
        raise _no_comparison("it needs a period with a start and an end", "本期需要是一个有起止的时间段")
