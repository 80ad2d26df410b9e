"""What an Intent means, cell by cell in plain Python. It shares no code with the compiler."""

import math
from calendar import monthrange
from collections import defaultdict
from datetime import datetime, timedelta
from fractions import Fraction
from functools import cmp_to_key
from typing import NamedTuple

from nl2intent.intent import Among, Benchmark, Grouping, Measure, Overall, conjuncts, is_bound
from tests.sql.reference_dates import Dates, named_periods
from tests.sql.reference_rows import LENGTHS, Rows, aggregate, arithmetic, dimensions_in, fragment, moment

AMOUNTS = ("sum", "count", "count_distinct")
SCALING = ("running_total", "moving_average", "per_period")


class View(NamedTuple):
    """The rows that a measure sees, and how they are grouped."""

    intent: object
    keys: tuple
    frame: tuple
    filters: tuple
    cut: bool
    own: tuple = ()
    shown: tuple = ()
    period: object = None
    comparing: bool = False
    base: object = None
    reach_back: tuple = ()
    up_to: object = None
    per: str = ""
    dated: bool = False
    benchmark: bool = False


class Missing(float):
    """What a formula gives where none of its metrics has a value."""


def known(value):
    return None if isinstance(value, Missing) else value


def calculations_in(measure):
    sides = (measure.value.left, measure.value.right) if measure.value.type == "arithmetic" else ()
    return [*measure.calculations, *(found for side in sides for found in calculations_in(side))]


def evaluate(intent, subject, tables, granted=lambda table: None):
    """The rows, and whether any of them hung on rounding. `granted` gives the filter on a table's rows."""
    reference = Reference(subject, tables, granted)
    return reference.result(intent), reference.is_fragile


class Reference(Rows):
    def result(self, intent):
        self.asked.append(intent)
        view = self._view(intent)
        rows = [
            (*(self._shown(key, cell[key], intent) for key in intent.dimensions), *(value(m) for m in intent.metrics))
            for cell, value in self._kept(intent, view)
        ]
        if intent.totals:
            narrowed = bool(intent.limit) or any(map(is_bound, conjuncts(intent.filter)))
            shown = (Among(selection=intent.model_copy(update={"totals": False})),) * narrowed
            total = view._replace(keys=(), shown=shown)
            figures = [
                self.figure(m, {}, total) if self._has_total(m, view, narrowed) else None for m in intent.metrics
            ]
            rows.append((*[None] * len(intent.dimensions), *figures))
        return rows

    def selected(self, intent):
        self.asked.append(intent)
        kept = self._kept(intent, self._view(intent))
        self.asked.pop()
        return {tuple(cell[key] for key in intent.dimensions) for cell, _ in kept}

    def dates_of(self, measures, table=None):
        """The own dates of the aggregates in these measures, and of the table."""
        found = [table and self.subject.own_dates[table]]
        for measure in measures:
            if sides := self._sides(measure):
                found += self.dates_of([sides.left, sides.right])
            elif measure.value.type not in ("number", "column"):
                found.append(self._source(measure)[1])
        return list(filter(None, found))

    def _view(self, intent):
        filters = tuple(tree for tree in conjuncts(intent.filter) if not is_bound(tree))
        cut = any(found.type == "growth" for measure in intent.measures() for found in calculations_in(measure))
        return View(Question(intent), intent.dimensions, intent.dimensions, filters, cut)

    def _has_total(self, measure, view, narrowed):
        timed = any(key.is_timeline for key in view.keys)
        for found in calculations_in(measure):
            steps = found.type == "growth" and (found.base == "previous" or narrowed or not view.intent.dates)
            if found.type in ("rank", "moving_average") or (
                timed and (steps or (found.type == "per_period" and narrowed))
            ):
                return False
        return True

    def _shown(self, key, value, intent):
        if key.grain == "named":
            return moment(named_periods(intent.dates, key)[value].start)
        labels = key.id and value is not None and self.subject.dimensions[key.id].labels
        return labels.get(str(value), str(value)) if labels else value

    def _kept(self, intent, view):
        """The result's rows in order, each as its cell and a function from a measure to its value."""
        if intent.table:
            own = self.subject.own_dates[intent.table]
            found = self._grouped(intent.table, own, view)
            if intent.kind == "detail":
                rows = [(key, lambda m, row=row: self.value(m, row)) for key, group in found.items() for row in group]
            else:
                rows = [(key, None) for key, group in found.items() if group or len(view.keys) == 1]
        else:
            keys = set().union(*(self.groups(m, view) for m in intent.measures() if not m.on_rows))
            view.intent.cells = [dict(zip(view.keys, key, strict=True)) for key in keys]
            rows = [
                (key, lambda m, cell=cell: self.figure(m, cell, view))
                for key, cell in zip(keys, view.intent.cells, strict=True)
            ]
        rows = [(dict(zip(view.keys, key, strict=True)), value) for key, value in rows]
        for bound in filter(is_bound, conjuncts(intent.filter)):
            rows = [row for row in rows if self._passes(bound, row[0], view)]
        rows.sort(key=cmp_to_key(lambda a, b: self._order(intent, a, b)))
        if not (limit := intent.limit):
            return rows
        parts = defaultdict(list)
        for row in rows:
            parts[tuple(row[0][key] for key in limit.within)].append(row)
        sizes = {
            key: limit.count or math.ceil(Fraction(str(limit.fraction)) * len(part)) for key, part in parts.items()
        }
        return [row for key, part in parts.items() for row in part[limit.offset :][: sizes[key]]]

    def _order(self, intent, a, b):
        def name(key):
            return lambda row: row[0][key] if key.grain == "named" else self._shown(key, row[0][key], intent)

        def of(by):
            return lambda row: row[1](by) if isinstance(by, Measure) else row[0][by]

        tests = [(name(key), "asc") for key in (intent.limit.within if intent.limit else ())]
        tests += [(of(sort.by), sort.order) for sort in intent.sort]
        tests += [(name(key), "asc") for key in sorted(intent.dimensions, key=lambda key: not key.is_timeline)]
        tests += [(of(measure), "asc") for measure in intent.metrics if intent.kind == "detail"]
        return next((sign for read, order in tests if (sign := self._before(read(a), read(b), order))), 0)

    def _before(self, left, right, order):
        if left is None or right is None:
            return (left is None) - (right is None)
        self.note_tie(left, right)
        return ((left > right) - (left < right)) * (-1 if order == "desc" else 1)

    def _passes(self, tree, cell, view):
        if tree.type in ("and", "or"):
            return (all if tree.type == "and" else any)(self._passes(item, cell, view) for item in tree.items)
        if tree.type == "not":
            return not self._passes(tree.item, cell, view)
        left, right = self.figure(tree.left, cell, view), tree.right
        if isinstance(right, Overall):
            right = aggregate(right.agg, [self.figure(tree.left, other, view) for other in view.intent.cells])
        elif isinstance(right, Measure):
            left, right = (self._operand(side, cell, view) for side in (tree.left, right))
        elif self._agg(tree.left) in ("count", "count_distinct"):
            left = self._operand(tree.left, cell, view)
        if isinstance(right, Benchmark):
            filters = self.benchmark_conditions(right.filter, self.dates_of([tree.left]))
            alone = view._replace(keys=(), frame=(), filters=filters, own=(*conjuncts(right.filter),), benchmark=True)
            right = known(self.figure(tree.left, {}, alone))
        return self.compare(tree.comparator, left, right)

    def _metric(self, measure):
        return self.subject.metrics[measure.value.id] if measure.value.type == "metric" else None

    def _sides(self, measure):
        value = getattr(self._metric(measure), "measure", measure).value
        return value if value.type == "arithmetic" else None

    def _agg(self, measure):
        if self._sides(measure) or measure.value.type == "number":
            return None
        return getattr(measure.value, "agg", "count") or self._metric(measure).agg

    def _is_amount(self, measure, kinds, calculations=()):
        """A sum or count of the period's rows, or what adds or scales them."""
        if any(found.type not in calculations for found in measure.calculations):
            return False
        if not (sides := self._sides(measure)):
            return self._agg(measure) in kinds and not getattr(self._metric(measure), "snapshot", False)
        scales = sides.operator in "*/"
        right = sides.right.value.type == "number" if scales else self._is_amount(sides.right, kinds, calculations)
        return right and self._is_amount(sides.left, kinds, calculations)

    def _operand(self, measure, cell, view):
        value = self.figure(measure, cell, view)
        return Missing(0) if value is None and self._fills(measure) else value

    def _fills(self, measure):
        return self._agg(measure) in AMOUNTS and all(found.type in SCALING for found in measure.calculations)

    def _opened(self, measure, view):
        """The last calculation, the measure before it, and the view with the measure's own conditions."""
        view = view._replace(own=(*view.own, *conjuncts(measure.filter)), period=measure.period or view.period)
        steps = list(measure.calculations)
        plain = measure.model_copy(update={"calculations": (), "filter": None, "period": None})
        per_group = [found.type for found in steps[:2]] == ["across", "per_period"] and not steps[0].dimension.grain
        if per_group and self._is_amount(plain, ("sum", "count")):
            steps[:2] = steps[1], steps[0]
        return steps[-1] if steps else None, plain.model_copy(update={"calculations": tuple(steps[:-1])}), view

    def _finer(self, step, inner, view):
        """For a calculation that aggregates finer groups: how, and the view of those groups."""
        if step.type == "across":
            agg, key = step.agg, step.dimension
        else:
            own = self._first_date(inner)
            axis = Dates(self, view, own).axis()
            agg, key, view = (
                "avg",
                Grouping(id=None if axis == own else axis, grain=step.unit),
                view._replace(dated=True),
            )
        keys = (*(other for other in view.keys if other != key), key)
        return agg, view._replace(keys=keys, frame=view.frame if view.comparing else (*view.frame, key))

    def _first_date(self, measure):
        return self._first_date(sides.left) if (sides := self._sides(measure)) else self._source(measure)[1]

    def groups(self, measure, view):
        step, inner, view = self.remember(("open", measure, view), lambda: self._opened(measure, view))
        if step is None:
            if sides := self._sides(inner):
                return self.groups(sides.left, view) | self.groups(sides.right, view)
            return set() if inner.value.type == "number" else set(self._rows(inner, view))
        if step.type == "share":
            part = self.groups(inner, view._replace(own=(*view.own, *conjuncts(inner.part))))
            return part if set(step.across) & set(view.keys) else part | self.groups(inner, view)
        if step.type == "per_period" and self._is_amount(inner, ("sum", "count")):
            return self.groups(inner, view._replace(per=step.unit))
        if step.type in ("across", "per_period"):
            finer = self._finer(step, inner, view)[1]
            found = {tuple(key[finer.keys.index(k)] for k in view.keys) for key in self.groups(inner, finer)}
            return found if view.keys else {()}
        return self.groups(inner, view._replace(comparing=view.comparing or step.type == "growth"))

    def figure(self, measure, cell, view):
        key = ("figure", measure, tuple(cell[key] for key in view.keys), view)
        return self.remember(key, lambda: self._figure(measure, cell, view))

    def _figure(self, measure, cell, view):
        step, inner, view = self._opened(measure, view)
        if step is not None:
            return getattr(self, f"_{step.type}")(step, inner, cell, view)
        if inner.value.type == "number":
            return Missing(inner.value.value)
        if not (sides := self._sides(inner)):
            return self._aggregate(inner, cell, view)
        left, right = (self._operand(side, cell, view) for side in (sides.left, sides.right))
        value = arithmetic(sides.operator, left, right)
        return Missing(value) if value is not None and {type(left), type(right)} == {Missing} else value

    def _growth(self, step, inner, cell, view):
        view = view._replace(comparing=True)
        base = known(self.figure(inner, cell, view._replace(base=step)))
        difference = arithmetic("-", self.figure(inner, cell, view), base)
        self.note_tie(base or None, 0)
        return {"base": base, "difference": difference, "rate": arithmetic("/", difference, base and abs(base))}[
            step.figure
        ]

    def _share(self, step, inner, cell, view):
        read = self.figure if step.across else self._operand
        part = read(inner, cell, view._replace(own=(*view.own, *conjuncts(inner.part))))
        whole = view._replace(keys=tuple(key for key in view.keys if key not in step.across), shown=())
        if whole.keys != view.keys and tuple(cell[key] for key in whole.keys) not in self.groups(inner, whole):
            return None
        total = self.figure(inner, cell, whole)
        self.note_tie(total or None, 0)
        return arithmetic("/", part, total)

    def _running_total(self, step, inner, cell, view):
        timeline = next((key for key in view.keys if key.is_timeline), None)
        if timeline is None or not inner.calculations:
            return self.figure(inner, cell, view._replace(up_to=timeline))
        cells = [dict(zip(view.keys, key, strict=True)) for key in self.groups(inner, view)]
        return aggregate(
            "sum", [self.figure(inner, other, view) for other in cells if _is_up_to(other, cell, timeline)]
        )

    def _moving_average(self, step, inner, cell, view):
        timeline = next(key for key in view.keys if key.is_timeline)
        if cell[timeline] is None:
            return None
        wider = view._replace(reach_back=(timeline, step.window - 1))
        starts = [cell[timeline] - LENGTHS[timeline.grain] * back for back in range(step.window)]
        values = [known(self.figure(inner, cell | {timeline: start}, wider)) for start in starts]
        if self._is_amount(inner, AMOUNTS, SCALING):
            return arithmetic("/", aggregate("sum", values), step.window)
        return aggregate("avg", values)

    def _per_period(self, step, inner, cell, view):
        if self._is_amount(inner, ("sum", "count")):
            return self.figure(inner, cell, view._replace(per=step.unit))
        return self._across(step, inner, cell, view)

    def _across(self, step, inner, cell, view):
        agg, finer = self._finer(step, inner, view)
        cells = [dict(zip(finer.keys, key, strict=True)) for key in self.groups(inner, finer)]
        values = [self.figure(inner, c, finer) for c in cells if all(c[key] == cell[key] for key in view.keys)]
        value = aggregate(agg, values)
        return None if value is None else float(value)

    def _rank(self, step, inner, cell, view):
        rivals = [
            other for other in view.intent.cells if other != cell and all(other[k] == cell[k] for k in step.within)
        ]
        own = self.figure(inner, cell, view)
        return 1 + sum(self._before(self.figure(inner, other, view), own, step.order) < 0 for other in rivals)

    def _source(self, measure):
        metric = self._metric(measure)
        table = metric.table if metric else measure.value.table
        return table, (metric and metric.date) or self.subject.own_dates[table]

    def _rows(self, measure, view):
        def compute():
            metric = self._metric(measure)
            table, own = self._source(measure)
            found = self._grouped(table, own, view, snapshot=bool(metric and metric.snapshot))
            if metric and metric.where:
                found = {key: [r for r in rows if fragment(metric.where, r[table])] for key, rows in found.items()}
            return {key: rows for key, rows in found.items() if rows or all(k.grain == "named" for k in view.keys)}

        return self.remember(("rows", measure, view), compute)

    def _grouped(self, table, own, view, snapshot=False):
        trees = (*view.filters, *view.own, *view.shown)
        grouped = [key.id for key in view.keys]
        rows = self.with_children(table, grouped + [name for tree in trees for name in dimensions_in(tree)], grouped)
        found = defaultdict(list)
        for reading in Dates(self, view, own).readings():

            def key_of(row, keys, reading=reading):
                return tuple(
                    reading.number if k.grain == "named" else self.key(k, row, own, view.filters, reading.later.get(k))
                    for k in keys
                )

            def passing(rows, trees, ranges, reading=reading):
                others = (view.filters, reading.ranges)
                dated = [row for row in rows if self.in_ranges(ranges, row) and reading.keeps(row)]
                return [row for row in dated if all(self.holds(tree, row, own, others) for tree in trees)]

            kept = passing(rows, trees, reading.ranges)
            if snapshot:
                on_date = [tree for tree in view.filters if set(dimensions_in(tree)) <= {None, own}]
                keys, last = [key for key in view.keys if (key.id or own) == own], defaultdict(list)
                for row in passing(self.of(table), on_date, [r for r in reading.ranges if r[0] == own]):
                    last[key_of(row, keys)].append(self.read(own, row))
                days = {aggregate("max", days) for days in last.values()} - {None}
                kept = [row for row in kept if self.read(own, row) in days]
            if all(key.grain == "named" for key in view.keys):
                found[key_of(None, view.keys)] = []
            for row in kept:
                found[key_of(row, view.keys)].append(row)
        return found

    def _aggregate(self, measure, cell, view):
        metric, agg, (table, own) = self._metric(measure), self._agg(measure), self._source(measure)
        found = self._rows(measure, view)
        rows = found.get(tuple(cell[key] for key in view.keys), [])
        if view.up_to:
            cells = {key: dict(zip(view.keys, key, strict=True)) for key in found}
            rows = [row for key in found if _is_up_to(cells[key], cell, view.up_to) for row in found[key]]
        rows = {id(row[table]): row for row in rows}.values()
        if not rows and (view.base or view.benchmark or any(key.grain != "named" for key in view.keys)):
            return None
        if measure.value.type == "aggregate":
            value = aggregate(agg, [self.value(measure.value.of, row) for row in rows])
        else:
            value = aggregate(agg, [fragment(metric.expr, row[table]) if metric and metric.expr else 1 for row in rows])
        return arithmetic("/", value, self._length(table, own, cell, view)) if view.per and value is not None else value

    def _length(self, table, own, cell, view):
        """The group's days, counted one by one."""
        dates = Dates(self, view, own)
        axis = dates.axis() or own
        number = next((cell[key] for key in view.keys if key.grain == "named"), None)
        reading = next(reading for reading in dates.readings() if reading.number == number)
        moments = [at for row in self.of(table) if (at := self.when(axis, row))] or [datetime.max - timedelta(2)]
        first, last = (self.start_of(pick(moments), "day") for pick in (min, max))
        keys = [key for key in view.keys if (key.id or own) == axis and key.grain not in ("named", "hour_of_day")]
        tests = [tree for tree in (*view.filters, *view.own) if axis in [name or own for name in dimensions_in(tree)]]
        if any(cell[key] is None and key.is_timeline for key in keys):
            return None
        total = 0
        for start, end in dict(reading.ranges).get(axis, [(datetime.min, datetime.max)]):
            start, end = first if start == datetime.min else start, last + timedelta(1) if end == datetime.max else end
            for day in (start + timedelta(count) for count in range((end - start).days)):
                row = {self.subject.dimensions[axis].table: defaultdict(lambda day=day: day)}
                if all(self.key(key, row, own, later=reading.later.get(key)) == cell[key] for key in keys):
                    total += self._share_of_unit(day, view.per, all(self.holds(t, row, own) for t in tests))
        return total

    def _share_of_unit(self, day, unit, is_selected):
        if unit in ("day", "week"):
            return is_selected if unit == "day" else 1 / 7
        month = self.start_of(day, "month")
        return 1 / monthrange(month.year, month.month)[1] / {"month": 1, "quarter": 3, "year": 12}[unit]


class Question:
    """An Intent's dates, and the groups of its result once they are known."""

    def __init__(self, intent):
        self.dates, self.today, self.cells = intent.dates, moment(intent.today), []


def _is_up_to(other, cell, timeline):
    same = all(other[key] == cell[key] for key in other if key != timeline)
    return same and (other[timeline] or datetime.max) <= (cell[timeline] or datetime.max)
