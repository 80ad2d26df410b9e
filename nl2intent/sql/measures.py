"""From a measure to the term that computes it, with one method for each calculation."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, assert_never

from nl2intent.errors import UnsupportedError
from nl2intent.intent import (
    Across,
    Agg,
    Aggregate,
    Arithmetic,
    Base,
    Change,
    During,
    Filter,
    Grain,
    Grouping,
    Growth,
    Intent,
    Measure,
    MetricRef,
    MovingAverage,
    Not,
    Number,
    Operator,
    PerPeriod,
    Rank,
    RowCount,
    RunningTotal,
    Share,
    Unit,
    as_datetime,
    conjuncts,
)
from nl2intent.schema import Formula, Metric, Subject
from nl2intent.schema.reach import facts, filtered_dimensions
from nl2intent.sql import traits
from nl2intent.sql.plan import (
    Aggregated,
    Apply,
    Beside,
    Constant,
    Key,
    Length,
    Nested,
    Ordering,
    Phase,
    Reduced,
    Scan,
    Term,
    Window,
    apply,
    leaves,
    walk,
)
from nl2intent.sql.timing import Context, Timing

_ZERO = Constant(0)


def zero_if_missing(term: Term) -> Term:
    return Apply("first", (term, _ZERO))


def _null_if_missing(term: Term) -> Term:
    """A formula counts missing rows as 0, but has no value where all of its rows are missing."""

    def never_null(part: Term) -> bool:
        if isinstance(part, Apply):
            return part.function == "first" or all(map(never_null, part.arguments))
        return isinstance(part, Constant)

    if not never_null(term):
        return term
    filled = [part.arguments[0] for part in walk([term]) if isinstance(part, Apply) and part.function == "first"]
    return Apply("if", (Apply("or", tuple(Apply("known", (part,)) for part in filled)), term))


def _beside(term: Term, listed: Term) -> Term:
    return Beside(term, tuple(leaf for leaf in leaves([listed], witnesses=True) if leaf.source.listed))


def _timeline(context: Context) -> Grouping:
    timelines = [grouping for grouping in context.keys if grouping.is_timeline]
    if len(timelines) != 1:
        raise UnsupportedError(
            "a running total or moving average needs one time grain", "累计或移动平均需要且只能有一个时间粒度"
        )
    return timelines[0]


def _without(keys: tuple[Grouping, ...], *dropped: Grouping) -> tuple[Grouping, ...]:
    return tuple(key for key in keys if key not in dropped)


class Measures:
    """Plans the measures of one Intent. Those that read the same rows share a scan."""

    def __init__(self, intent: Intent, subject: Subject) -> None:
        self._subject, self._today = subject, as_datetime(intent.today)
        self._scans: dict[tuple[Any, ...], Scan] = {}
        self._nested: dict[tuple[Any, ...], Reduced] = {}

    def scan(self, table: str, date: str | None, context: Context, *, snapshot: bool = False) -> Scan:
        subject = self._subject
        used = [grouping.id for grouping in context.keys] + [found.dimension for found in context.dates]
        for tree in (*context.filters, *context.own_filters, *context.shown_groups):
            used += filtered_dimensions(tree)
        beyond = [t for name in used if name and (t := subject.dimensions[name].table) not in subject.paths[table]]
        children = tuple(dict.fromkeys(subject.child_links(table, other)[0] for other in beyond))
        slices = Timing(subject, context, date, self._today, level=bool(snapshot)).slices()
        fields = (table, date, context.keys, context.filters, slices, snapshot, children, context.listed)
        return self._scans.get(fields) or self._scans.setdefault(fields, Scan(*fields))

    def term(self, measure: Measure, context: Context) -> Term:
        traits.check_calculations(measure, self._subject)
        if measure.filter:
            context = replace(context, own_filters=(*context.own_filters, *conjuncts(measure.filter)))
        if measure.period:
            context = replace(context, period=measure.period)
        return self._calculated(traits.in_planning_order(measure, self._subject), context)

    def operand(self, measure: Measure, context: Context) -> Term:
        """As a side of arithmetic, where a sum or count with no rows is 0."""
        term = self.term(measure, context)
        return zero_if_missing(term) if traits.is_zero_without_rows(measure, self._subject) else term

    def benchmark(self, measure: Measure, context: Context) -> Term:
        """One figure with no grouping, beside every group. It adds no group, and is NULL without rows, like a base."""
        term = _null_if_missing(self.term(measure, replace(context, keys=(), frame=(), listed=False)))
        return Window(Agg.MAX, self._reduced(term, (), (), None, False))

    def _calculated(self, measure: Measure, context: Context) -> Term:
        if not measure.calculations:
            return self._value(measure, context)
        inner = measure.model_copy(update={"calculations": measure.calculations[:-1]})
        match calculation := measure.calculations[-1]:
            case Growth():
                return self._growth(calculation, inner, context)
            case Share():
                return self._share(calculation, inner, context)
            case RunningTotal():
                return self._running_total(inner, context)
            case MovingAverage():
                return self._moving_average(calculation, inner, context)
            case PerPeriod():
                return self._per_period(calculation.unit, inner, context)
            case Across():
                return self._across(calculation.agg, calculation.dimension, inner, context)
            case Rank():
                order = (Ordering(self._calculated(inner, context), calculation.order == "desc"),)
                return Window("rank", partition=calculation.within, order=order, phase=Phase.LISTED)
            case _:
                assert_never(calculation)

    def _value(self, measure: Measure, context: Context) -> Term:
        value, dates = measure.value, self._subject.own_dates
        if isinstance(value, MetricRef):
            metric = self._subject.metrics[value.id]
            if isinstance(metric, Formula):
                return self.term(metric.measure, context)
            scan = self.scan(metric.table, self._subject.date_of(metric), context, snapshot=metric.snapshot)
            return self._aggregated(scan, value.agg or metric.agg, metric, metric.id, context)
        if isinstance(value, RowCount | Aggregate):
            scan = self.scan(value.table, dates[value.table], context)
            agg, of = (value.agg, value.of) if isinstance(value, Aggregate) else (Agg.COUNT, None)
            return self._aggregated(scan, agg, of, traits.name_of(Measure(value=value)), context)
        if isinstance(value, Arithmetic):
            side = self.term if value.operator is Operator.DIVIDE else self.operand
            return apply(value.operator, self.operand(value.left, context), side(value.right, context))
        assert isinstance(value, Number), "a column is planned as a row's value"
        return Constant(value.value)

    def _aggregated(self, scan: Scan, agg: Agg, of: Metric | Measure | None, name: str, context: Context) -> Term:
        leaf = Aggregated(scan, agg, of, (*context.own_filters, *context.shown_groups), name=name)
        if context.per:
            date = Timing(self._subject, context, scan.date, self._today).axis or scan.date or ""
            length = Length(scan, date, context.per, self._weekdays(date, scan, context))
            return apply(Operator.DIVIDE, leaf, length)
        if not (timeline := context.running):
            return leaf

        def running(function: Agg, part: Aggregated) -> Term:
            return Window(function, part, _without(context.keys, timeline), (Ordering(Key(timeline)),))

        if agg is Agg.AVG:
            total, count = (running(Agg.SUM, replace(leaf, agg=part)) for part in (Agg.SUM, Agg.COUNT))
            return apply(Operator.DIVIDE, total, count)
        if agg is Agg.COUNT_DISTINCT or scan.children:
            leaf = replace(leaf, first_in=timeline)
        return running(agg if agg in (Agg.MIN, Agg.MAX) else Agg.SUM, leaf)

    def _weekdays(self, date: str, scan: Scan, context: Context) -> frozenset[int] | None:
        """The weekdays that the filters keep, which are all that a daily mean divides by."""
        week = frozenset(range(1, 8))
        kept = week
        trees: tuple[Filter, ...] = (*context.filters, *context.own_filters)
        for tree in trees:
            if date in (name or scan.date for name in filtered_dimensions(tree)):
                test = tree.item if isinstance(tree, Not) else tree
                if not (isinstance(test, During) and test.weekdays):
                    raise UnsupportedError(
                        "a mean for each period needs its dates as a plain range, not as a further condition",
                        "计算日均、月均时，时间需要是一个范围，不能再带其他日期条件",
                    )
                kept &= week - set(test.weekdays) if isinstance(tree, Not) else set(test.weekdays)
        return kept if kept != week and context.per is Unit.DAY else None

    def _growth(self, growth: Growth, inner: Measure, context: Context) -> Term:
        timelines = [grouping for grouping in context.frame if grouping.is_timeline]
        if growth.base is Base.PREVIOUS and timelines:
            traits.check_steps_by_grain(inner)
        context = replace(context, comparing=True)
        now = self._calculated(inner, context)
        base = _null_if_missing(self._calculated(inner, replace(context, base=growth, listed=False)))
        if growth.figure is Change.BASE:
            return _beside(base, now)
        difference = apply(Operator.SUBTRACT, now, base)
        if growth.figure is Change.DIFFERENCE:
            return difference
        return apply(Operator.DIVIDE, difference, Apply("abs", (base,)))

    def _share(self, share: Share, inner: Measure, context: Context) -> Term:
        own = (*context.own_filters, *conjuncts(inner.part))
        part = self._calculated(inner, replace(context, own_filters=own))
        kept = _without(context.keys, *share.across)
        whole_context = replace(context, keys=kept, shown_groups=())
        if len(kept) == len(context.keys):
            whole = self._calculated(inner, whole_context)
        elif inner.part is None and self._adds_up(part, share):
            whole = Window(Agg.SUM, part, kept)
        else:
            term = self._calculated(inner, replace(whole_context, listed=True))
            whole = Window(Agg.MAX, self._reduced(term, kept, kept, None, False), kept)
        fills = not share.across and traits.is_zero_without_rows(inner, self._subject)
        return apply(Operator.DIVIDE, zero_if_missing(part) if fills else part, whole)

    @staticmethod
    def _adds_up(part: Term, share: Share) -> bool:
        """True if each row is in one group, so that the whole is the sum of the groups."""
        if not isinstance(part, Aggregated) or part.source.snapshot or part.source.children:
            return False
        return part.agg in (Agg.SUM, Agg.COUNT) and all(key.grain is not Grain.NAMED for key in share.across)

    def _running_total(self, inner: Measure, context: Context) -> Term:
        timeline = _timeline(context)
        if inner.calculations:  # shares of one whole add up
            shares = self._calculated(inner, context)
            return Window(Agg.SUM, shares, _without(context.keys, timeline), (Ordering(Key(timeline)),))
        return self._calculated(inner, replace(context, running=timeline))

    def _moving_average(self, average: MovingAverage, inner: Measure, context: Context) -> Term:
        timeline = _timeline(context)
        wider = context
        if context.dates or context.period or traits.has_period(inner):
            wider = replace(context, lookback=(timeline, average.window - 1), listed=False)
        counts_gaps = traits.is_amount(inner, self._subject, of_period=True)
        values = _null_if_missing(self._calculated(inner, wider))
        order = (Ordering(Key(timeline)),)
        mean: Term = Window(
            Agg.SUM if counts_gaps else Agg.AVG, values, _without(context.keys, timeline), order, average.window
        )
        if counts_gaps:
            mean = apply(Operator.DIVIDE, mean, average.window)
        if not any(found.dimension == timeline.id for found in context.dates):
            mean = Apply("if", (Apply("known", (Key(timeline),)), mean))
        return _beside(mean, self._calculated(inner, context))

    def _per_period(self, unit: Unit, inner: Measure, context: Context) -> Term:
        if traits.is_flow(inner, self._subject):
            return self._calculated(inner, replace(context, per=unit))
        own = facts(inner, self._subject)[0].date
        axis = Timing(self._subject, context, own, self._today).axis
        each = Grouping(id=None if axis == own else axis, grain=Grain(unit))
        for key in context.keys:
            if (key.id or own) == (axis or own):
                traits.check_holds_unit(key, unit)
        return self._across(Agg.AVG, each, inner, replace(context, dated=True))

    def _across(self, agg: Agg, dimension: Grouping, inner: Measure, context: Context) -> Term:
        if dimension.grain is Grain.NAMED and all(found.dimension != dimension.id for found in context.dates):
            raise UnsupportedError("there are no named periods to aggregate across", "没有可供汇总的多个时间段")
        keys = (*_without(context.keys, dimension), dimension)
        frame = context.frame if context.comparing else (*context.frame, dimension)
        term = self._calculated(inner, replace(context, keys=keys, frame=frame, listed=True))
        return self._reduced(term, keys, context.keys, agg, context.listed)

    def _reduced(
        self, term: Term, inner_keys: tuple[Grouping, ...], keys: tuple[Grouping, ...], agg: Agg | None, listed: bool
    ) -> Reduced:
        fields = (term, inner_keys, keys, agg, listed)
        return self._nested.setdefault(fields, Reduced(Nested(*fields)))
