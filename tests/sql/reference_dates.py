"""The dates that the reference evaluator reads for a measure. It shares no code with the compiler."""

from datetime import datetime, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from tests.sql.reference_rows import LENGTHS, ends

ALWAYS = (datetime.min, datetime.max)


class Reading(NamedTuple):
    number: int | None  # of the named period
    ranges: tuple  # (date, spans)
    later: dict  # for a base, how far each time grain is moved forward
    keeps: object


def named_periods(dates, key):
    periods = next(found.periods for found in dates if found.dimension == key.id)
    return sorted({ends(period): period for period in periods}.values(), key=ends)


def _end_before(end, step):
    """An end on a day that the earlier month lacks takes in all of that month."""
    lacks_day = (step.months or step.years) and (end - step).day != end.day
    return end - step + timedelta(bool(lacks_day))


def _united(spans):
    united = []
    for start, end in sorted(spans):
        if united and start <= united[-1][1]:
            start, end = united[-1][0], max(end, united.pop()[1])
        united.append((start, end))
    return tuple(united)


class Dates:
    def __init__(self, rows, view, own):
        self.rows, self.view, self.own = rows, view, own
        self.data_end = view.intent.today + timedelta(1 - rows.settings.lag_days)
        given = {found.dimension: found.periods for found in view.intent.dates}
        # The metric's own date may have two ranges: one by its name, and the bare one.
        second = given.pop(own, ()) if None in given else ()
        self.periods = {name or own: periods for name, periods in given.items()}
        self.second = [ends(period) for period in second if not view.period]
        if view.period:
            self.periods[own] = (view.period,)

    def _times(self):
        dimensions = self.rows.subject.dimensions
        return [
            key for key in self.view.frame if key.is_timeline or (not key.grain and dimensions[key.id].type == "date")
        ]

    def axis(self):
        grouped = [key.id or self.own for key in self._times()]
        if self.own in [*grouped, *self.periods]:
            return self.own
        return grouped[0] if grouped else next(iter(self.periods)) if len(self.periods) == 1 else None

    def readings(self):
        for key in self.view.keys:
            if key.grain == "named":
                periods = named_periods(self.view.intent.dates, key)
                return [self._reading(n, self.periods | {key.id or self.own: (p,)}) for n, p in enumerate(periods)]
        return [self._reading(None, self.periods)]

    def _reading(self, number, periods):
        view, axis = self.view, self.axis()
        cuts = view.cut or view.per or view.dated
        axis = axis or (self.own if view.per or view.dated else None)
        ranges = {
            name: [self._span(name, ends(p), cuts and name == axis) for p in found] for name, found in periods.items()
        }
        if axis not in ranges and axis and (view.dated or (view.cut and self.axis())):
            ranges[axis] = [self._span(axis, ALWAYS, view.cut and self.axis())]
        later, keeps = {}, lambda row: True
        if view.base:
            keys = [key for key in self._times() if (key.id or self.own) == axis and key.grain != "named"]
            grains = [key.grain or ("year" if axis == "opened" else "day") for key in keys]
            grain = min(grains, key=list(LENGTHS).index, default=None)
            pairs = list(zip(periods.get(axis, [None]), ranges[axis], strict=True))
            steps = [self._step(period, span, grain) for period, span in pairs]
            ranges[axis] = [self._base(*pair, step, grain, axis) for pair, step in zip(pairs, steps, strict=True)]
            later = dict.fromkeys(keys, steps[0])
            if grain in ("hour", "day") and (steps[0].months or steps[0].years):

                def keeps(row):
                    return (self.rows.when(axis, row) + steps[0]).day == self.rows.when(axis, row).day

        second = [(self.own, [self._span(self.own, span, False) for span in self.second])] * bool(self.second)
        united = tuple((name, _united(spans)) for name, spans in [*ranges.items(), *second])
        return Reading(number, united, later, keeps)

    def _span(self, name, span, cuts):
        start, end = span
        if cuts and start < self.data_end and (name != "opened" or self.view.per):
            end = min(end, self.data_end)
        if self.view.reach_back and start != datetime.min:
            key, count = self.view.reach_back
            if (key.id or self.own) == name:
                start = self.rows.start_of(start, key.grain) - LENGTHS[key.grain] * count
        return start, end

    def _step(self, period, span, grain):
        growth = self.view.base
        if growth.base == "year":
            weeks = grain == "week" or (period and period.unit == "week" and grain in (None, "day", "hour"))
            return relativedelta(days=364) if weeks else relativedelta(years=1)
        if growth.base in ("month", "week") or (growth.base == "previous" and grain):
            return LENGTHS[grain if growth.base == "previous" else growth.base]
        start, end = ends(period)
        if growth.base == "period":
            other = ends(growth.period)[0]
            if start == datetime.min:
                return relativedelta()
            if (other.day, other.time()) == (start.day, start.time()):
                return relativedelta(start, other)
            return relativedelta(seconds=int((start - other).total_seconds()))
        end = end if period.end else span[1]
        whole_months = all(edge == datetime(edge.year, edge.month, 1) for edge in (start, end))
        if whole_months and (not period.unit or (period.unit == "day" and not period.relative)):
            return relativedelta(end, start)
        if period.unit:
            return LENGTHS[period.unit] * period.count
        return relativedelta(seconds=int((end - start).total_seconds()))

    def _base(self, period, span, step, grain, axis):
        growth = self.view.base
        start = (
            span[0]
            if span[0] == datetime.min
            else _end_before(span[0], step)
            if self.view.reach_back
            else span[0] - step
        )
        end = span[1] if span[1] == datetime.max else _end_before(span[1], step)
        if growth.period:
            alike = period.unit and (period.unit, period.count) == (growth.period.unit, growth.period.count)
            given = ends(growth.period)
            is_cut = alike and span[1] != ends(period)[1]
            return start if self.view.reach_back else given[0], min(end, given[1]) if is_cut else given[1]
        return start, end
