"""The reference evaluator's single rows: joins, dates, filters and keys. It shares no code with the compiler."""

import math
import operator
import statistics
from datetime import date, datetime, time, timedelta
from fractions import Fraction

from dateutil.relativedelta import relativedelta

from nl2intent.intent import Benchmark, Measure, Overall, conditions, conjuncts, is_bound

LENGTHS = {
    "minute": relativedelta(minutes=1),
    "hour": relativedelta(hours=1),
    "day": relativedelta(days=1),
    "week": relativedelta(days=7),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "fiscal_quarter": relativedelta(months=3),
    "half": relativedelta(months=6),
    "year": relativedelta(months=12),
    "fiscal_year": relativedelta(months=12),
}
COMPARE = {
    "=": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}
# The dictionary's SQL, in Python.
FRAGMENTS = {
    "status = 'paid'": lambda row: row["status"] == "paid",
    "status = 'open' OR status IS NULL": lambda row: row["status"] in ("open", None),
    "weight / amount": lambda row: arithmetic("/", row["weight"], row["amount"]),
    "CASE WHEN amount >= 4 THEN 'big' WHEN amount < 4 THEN 'little' END": (
        lambda row: None if row["amount"] is None else "big" if row["amount"] >= 4 else "little"
    ),
}


def fragment(sql, record):
    return FRAGMENTS[sql](record) if sql in FRAGMENTS else record[sql]


def arithmetic(sign, left, right):
    if left is None or right is None or (sign == "/" and right == 0):
        return None
    return {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}[sign](left, right)


def aggregate(agg, values):
    known = [value for value in values if value is not None]
    if agg in ("count", "count_distinct"):
        return len(known if agg == "count" else set(known))
    functions = {"sum": sum, "avg": statistics.fmean, "min": min, "max": max, "median": statistics.median}
    return functions[agg](known) if known else None


def moment(value):
    return datetime.combine(value, time()) if type(value) is date else value


def ends(period):
    return moment(period.start) or datetime.min, moment(period.end) or datetime.max


def dimensions_in(tree):
    def of(measure):
        value = measure.value
        return of(value.left) + of(value.right) if value.type == "arithmetic" else [value.id] if measure.on_rows else []

    found = []
    for leaf in conditions(tree):
        if leaf.type == "compare":
            found += of(leaf.left) + (of(leaf.right) if isinstance(leaf.right, Measure) else [])
        else:
            found += [key.id for key in leaf.selection.dimensions] if leaf.type == "among" else [leaf.dimension]
    return found


class Rows:
    """A row maps each table that it reaches to its record there, or to None."""

    def __init__(self, subject, tables, granted):
        self.subject, self.settings, self.granted = subject, subject.dictionary, granted
        self.records = {
            table.id: [dict(zip(tables[table.source][0], row, strict=True)) for row in tables[table.source][1]]
            for table in subject.tables.values()
        }
        self.is_fragile = False  # a comparison hung on rounding
        self.memo = {}
        self.asked = []  # the Intent, then the selections that are being worked out within it

    def remember(self, key, compute):
        if key not in self.memo:
            self.memo[key] = compute()
        return self.memo[key]

    def note_tie(self, left, right):
        if isinstance(left, int | float) and isinstance(right, int | float) and abs(left - right) < 1e-9:
            self.is_fragile |= left != right or not float(left * 64).is_integer() or (left == 0 and type(left) is float)

    def compare(self, sign, left, right):
        self.note_tie(left, right)
        return left is not None and right is not None and COMPARE[sign](left, right)

    def _points_to(self, join, record, parent):
        own = [record[column] for column in join.columns]
        return own == [parent[column] for column in self.subject.tables[join.target].key]

    def of(self, table):
        def joined(record):
            row = {table: record}
            for target, path in list(self.subject.paths[table].items())[1:]:
                source = row[path[-1].source]
                row[target] = source and next(
                    (r for r in self.records[target] if self._points_to(path[-1], source, r)), None
                )
            return row

        def visible():
            grant = self.granted(table)
            return [row for row in map(joined, self.records[table]) if not grant or self.holds(grant, row, None)]

        return self.remember(table, visible)

    def with_children(self, table, used, grouped):
        """Once for each row of the child table that holds a used dimension. Only a grouped one needs such a row."""
        rows, reached = self.of(table), self.subject.paths[table]
        beyond = {name: self.subject.dimensions[name].table for name in used if name}
        links = {name: self.subject.child_links(table, t)[0] for name, t in beyond.items() if t not in reached}
        for link in set(links.values()):
            empty = [] if any(links.get(name) == link for name in grouped) else [{}]
            children = self.of(link.source)
            rows = [
                child | row
                for row in rows
                for child in [c for c in children if self._points_to(link, c[link.source], row[table])] or empty
            ]
        return rows

    def read(self, name, row):
        dimension = self.subject.dimensions[name]
        record = row.get(dimension.table)
        if record is None:
            return None
        if name == "placed":
            return moment(record["day" if dimension.stored_as in ("date", "yyyymmdd", "yyyymmdd_text") else "at"])
        return moment(fragment(dimension.expr or dimension.column, record))

    def when(self, name, row):
        value = self.read(name, row)
        return datetime(value, 1, 1) if isinstance(value, int) else value

    def value(self, measure, row):
        value = measure.value
        if value.type == "arithmetic":
            return arithmetic(value.operator, self.value(value.left, row), self.value(value.right, row))
        return value.value if value.type == "number" else self.read(value.id, row)

    def holds(self, tree, row, own_date, others=((), ())):
        """`others` are the question's filters and ranges, which select the rows behind an overall figure."""
        if tree.type in ("and", "or"):
            return (all if tree.type == "and" else any)(self.holds(item, row, own_date, others) for item in tree.items)
        if tree.type == "not":
            return not self.holds(tree.item, row, own_date, others)
        if tree.type == "compare":
            right = self.value(tree.right, row) if isinstance(tree.right, Measure) else tree.right
            if isinstance(right, Overall):
                right = self.remember((tree, own_date, others), lambda: self._overall(tree, own_date, *others))
            elif isinstance(right, Benchmark):
                right = self.remember((tree, own_date, self.asked[-1]), lambda: self._benchmark(tree, own_date))
            return self.compare(tree.comparator, self.value(tree.left, row), right)
        if tree.type == "among":
            keys = tuple(self.key(key, row, own_date) for key in tree.selection.dimensions)
            return keys in self.remember(tree, lambda: self.selected(tree.selection))
        value = self.read(tree.dimension or own_date, row)
        if tree.type == "empty" or value is None:
            return tree.type == "empty" and value in (None, "")
        if tree.type == "in":
            return (str(value).lower() if isinstance(value, bool) else str(value)) in tree.values
        if tree.type == "match":
            test = {"contains": str.__contains__, "starts_with": str.startswith, "ends_with": str.endswith}[tree.how]
            return test(value.lower(), tree.text.lower())
        return (
            ends(tree.period)[0] <= value < ends(tree.period)[1] if tree.period else value.isoweekday() in tree.weekdays
        )

    def in_ranges(self, ranges, row):
        moments = [(self.when(name, row), spans) for name, spans in ranges]
        return all(at is not None and any(start <= at < end for start, end in spans) for at, spans in moments)

    def _reached_rows(self, table, own_date, filters, ranges, without=Overall):
        def reached(name):
            return name is not None and self.subject.dimensions[name].table in self.subject.paths[table]

        trees = [
            tree
            for tree in filters
            if all(reached(name or own_date) for name in dimensions_in(tree))
            and not any(isinstance(getattr(leaf, "right", None), without) for leaf in conditions(tree))
        ]
        ranges = [(name, spans) for name, spans in ranges if reached(name)]
        rows, others = [row for row in self.of(table) if self.in_ranges(ranges, row)], (tuple(trees), tuple(ranges))
        return [row for row in rows if all(self.holds(tree, row, own_date, others) for tree in trees)]

    def _overall(self, tree, own_date, filters, ranges):
        home = "stores" if set(dimensions_in(tree)) == {"area"} else "orders"
        rows = self._reached_rows(home, own_date, filters, ranges)
        return aggregate(tree.right.agg, [self.value(tree.left, row) for row in rows])

    def benchmark_conditions(self, selected, own_dates):
        """The conditions on rows that read something beyond what the selected dimension's table reaches."""
        trees = [tree for tree in conjuncts(self.asked[-1].filter) if not is_bound(tree)]
        reached = self.subject.paths[self.subject.dimensions[selected.dimension].table] if selected else ()

        def beyond(name):
            return self.subject.dimensions[name].table not in reached if name else any(map(beyond, own_dates))

        return tuple(tree for tree in trees if any(map(beyond, dimensions_in(tree))))

    def _benchmark(self, tree, own_date):
        intent, selected = self.asked[-1], tree.right.filter
        tables = {self.subject.dimensions[name].table for name in (*dimensions_in(tree), selected.dimension)}
        home = next(table for table in tables if tables <= set(self.subject.paths[table]))
        ranges = [(dates.dimension or own_date, tuple(map(ends, dates.periods))) for dates in intent.dates]
        filters = self.benchmark_conditions(selected, self.dates_of(intent.measures(), intent.table))
        rows = self._reached_rows(home, own_date, filters, ranges, without=Benchmark)
        values = [self.value(tree.left, row) for row in rows if self.holds(selected, row, own_date)]
        return aggregate("min" if tree.comparator in ("<", "<=") else "max", values)

    def start_of(self, at, grain):
        day = datetime(at.year, at.month, at.day)
        if grain in ("hour", "day", "week"):
            return {"hour": day.replace(hour=at.hour), "day": day, "week": day - timedelta(at.weekday())}[grain]
        first = self.settings.fiscal_year_start if grain.startswith("fiscal") else 1
        start = datetime(at.year - 2, first, self.settings.month_start_day)
        while start + LENGTHS[grain] <= at:
            start += LENGTHS[grain]
        return start

    def key(self, grouping, row, own_date, filters=(), later=None):
        name = grouping.id or own_date
        value = self.read(name, row)
        if value is None:
            return None
        if later and isinstance(value, int):
            return value + later.years
        value = value + later if later else value
        if grouping.grain == "month_of_year":
            return self.start_of(value, "month").month
        if grouping.grain in ("hour_of_day", "day_of_week"):
            return value.hour if grouping.grain == "hour_of_day" else value.isoweekday()
        if grouping.grain:
            return self.remember((value, grouping.grain), lambda: self.start_of(value, grouping.grain))
        if grouping.bins:
            return self._bin(name, value, grouping.bins, filters)
        groups = self.subject.dimensions[name].groups
        return next((group for group in grouping.merge if value in groups[group]), value)

    def _bin(self, name, value, bins, filters):
        table = self.subject.dimensions[name].table
        rows = self.remember((table, filters), lambda: self._reached_rows(table, None, filters, ()))
        known = [found for row in rows if (found := self.read(name, row)) is not None] or [0]
        if bins.edges:
            return max((edge for edge in bins.edges if edge <= value), default=min(known))
        if bins.width:
            width = Fraction(str(bins.width))
        else:
            even = Fraction(max(known) - min(known)) / bins.count or 1
            width = min(w for power in range(-3, 3) for d in (1, 2, 5) if (w := d * Fraction(10) ** power) >= even)
        return float(math.floor(Fraction(value) / width) * width)
