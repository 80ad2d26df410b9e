"""What is computed on single rows: filters, arithmetic on columns, and the key of a row's group."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from typing import assert_never

from sqlglot import exp

from nl2intent.errors import UnsupportedError
from nl2intent.intent import (
    Agg,
    AllOf,
    Among,
    AnyOf,
    Arithmetic,
    Benchmark,
    Bins,
    Column,
    Comparator,
    Compare,
    During,
    Filter,
    Grain,
    Grouping,
    IsEmpty,
    Kind,
    Match,
    Measure,
    Not,
    Number,
    OneOf,
    Overall,
    as_datetime,
    conditions,
    conjuncts,
    is_bound,
)
from nl2intent.schema import Dimension, DimensionType, Storage, Subject
from nl2intent.schema.reach import benchmark_table, columns, filtered_dimensions, home_table, lifted_conditions
from nl2intent.sql import dates, values
from nl2intent.sql.grouper import Grouper
from nl2intent.sql.nodes import (
    Node,
    binary,
    both,
    call,
    case,
    clone,
    either,
    is_null,
    not_null,
    number,
    one_of,
    plus,
    restrict,
    unless,
)
from nl2intent.sql.periods import DAY, Span, merged
from nl2intent.sql.plan import Range, Shift
from nl2intent.sql.scope import Scope
from nl2intent.sql.timing import Context, Timing, stored_span, time_grain
from nl2intent.sql.traits import groups_by_name

COMPARISONS: dict[str, type[exp.Binary]] = {
    Comparator.EQ: exp.EQ,
    Comparator.NE: exp.NEQ,
    Comparator.GT: exp.GT,
    Comparator.GE: exp.GTE,
    Comparator.LT: exp.LT,
    Comparator.LE: exp.LTE,
}
_SLACK = 1e-9  # 0.3 / 0.1 is just under 3


def is_text(subject: Subject, of: Grouping | Measure) -> bool:
    """True if the cells may be text. A dimension of the type text may also be a column of numbers."""
    if isinstance(of, Measure):
        return isinstance(of.value, Column) and subject.dimensions[of.value.id].type is DimensionType.TEXT
    if of.id is None or of.grain or of.bins:
        return False
    dimension = subject.dimensions[of.id]
    return dimension.type is DimensionType.TEXT or groups_by_name(dimension, of)


def open_scope(
    outer: Scope, table: str, filters: Iterable[Filter] = (), ranges: Iterable[Range] = (), date: str | None = None
) -> Scope:
    """Another read of a table, with those of the conditions that the table reaches."""
    reached, dimensions = outer.subject.paths[table], outer.subject.dimensions

    def applies(names: Iterable[str | None]) -> bool:
        return all((found := name or date) and dimensions[found].table in reached for name in names)

    kept = tuple(tree for tree in filters if applies(filtered_dimensions(tree)))
    scope = Scope(outer.target, table, date=date, filters=kept, ranges=tuple(r for r in ranges if applies([r.date])))
    select_rows(scope)
    return scope


def select_rows(scope: Scope) -> None:
    tests = [dates.within(scope, scope.dimension(found.date), found.spans) for found in scope.ranges]
    restrict(scope.select, tests + [test(scope, tree) for tree in scope.filters])


def _plain_filters(scope: Scope) -> list[Filter]:
    def is_relative(tree: Filter) -> bool:
        return any(isinstance(leaf, Compare) and isinstance(leaf.right, Overall) for leaf in conditions(tree))

    return [tree for tree in scope.filters if not is_relative(tree)]


def test(scope: Scope, tree: Filter) -> Node:
    dialect = scope.dialect
    match tree:
        case AllOf():
            return both([test(scope, item) for item in tree.items])
        case AnyOf():
            return either([test(scope, item) for item in tree.items])
        case Not():
            return _negated(scope, tree.item)
        case OneOf():
            return _one_of(scope, scope.dimension(tree.dimension), tree.values)
        case Match():
            return values.matches(dialect, scope.stored(scope.dimension(tree.dimension)), tree.how, tree.text)
        case IsEmpty():
            dimension = scope.dimension(tree.dimension)
            return values.is_empty(dialect, dimension, scope.stored(dimension))
        case During():
            dimension = scope.dimension(tree.dimension)
            if tree.period:
                return dates.within(scope, dimension, (stored_span(tree.period, dimension, scope.target.data_end),))
            return one_of(dates.period(scope, dimension, Grain.DAY_OF_WEEK), list(map(number, tree.weekdays)))
        case Compare():
            return _compare(scope, tree)
        case Among():
            return not_null(_found(scope, tree))
        case _:
            assert_never(tree)


def _negated(scope: Scope, tree: Filter) -> Node:
    if isinstance(tree, Among):
        return is_null(_found(scope, tree))
    positive = test(scope, tree)
    if isinstance(positive, exp.EQ) and isinstance(tree, OneOf):
        return either([binary(exp.NEQ, positive.this, positive.expression), is_null(clone(positive.this))])
    return exp.Not(this=exp.Paren(this=positive)) if isinstance(tree, IsEmpty) else unless(positive)


def _one_of(scope: Scope, dimension: Dimension, wanted: tuple[str, ...]) -> Node:
    if dimension.type is not DimensionType.DATE or dimension.stored_as is Storage.YEAR:
        return values.holds(scope.dialect, dimension, scope.stored(dimension), wanted)
    days = []
    for value in wanted:
        try:
            days.append(as_datetime(date.fromisoformat(value)))
        except ValueError:
            raise values.not_a_value(dimension, value) from None
    return dates.within(scope, dimension, merged(Span(day, day + DAY) for day in days))


def _compare(scope: Scope, tree: Compare) -> Node:
    sides = [side for side in (tree.left, tree.right) if isinstance(side, Measure)]
    found = [scope.dimension(side.value.id) if isinstance(side.value, Column) else None for side in sides]
    kinds = {(d.type, d.stored_as is Storage.YEAR) if d else (DimensionType.NUMBER, False) for d in found}
    if isinstance(tree.right, Overall) and tree.right.agg in (Agg.AVG, Agg.MEDIAN):
        kinds.add((DimensionType.NUMBER, False))
    if len(kinds) > 1:
        raise UnsupportedError("the two sides of a comparison are of different types", "比较的两边类型不同")
    left = row_value(scope, tree.left)
    if isinstance(tree.right, Overall):
        right = _overall(scope, tree.left, tree.right.agg)
    elif isinstance(tree.right, Benchmark):
        right = _benchmark(scope, tree)
    else:
        right = row_value(scope, tree.right) if isinstance(tree.right, Measure) else number(tree.right)
    dialect = scope.dialect
    if dialect.dates_are_text and kinds == {(DimensionType.DATE, False)}:
        left, right = (dialect.fill(dialect.timestamp, side) for side in (left, right))
    left, right = (dialect.identity(side, is_text(scope.subject, tree.left))[-1] for side in (left, right))
    return binary(COMPARISONS[tree.comparator], left, right)


def _overall(scope: Scope, measure: Measure, agg: Agg) -> Node:
    """Over the rows of the column's own table, so that a customer with many orders counts once."""
    home = home_table(columns(measure), scope.subject) or scope.table
    return _aggregate_of(open_scope(scope, home, _plain_filters(scope), scope.ranges, scope.date), measure, agg)


def _benchmark(scope: Scope, compare: Compare) -> Node:
    """Under the Intent's dates and conditions, not the scan's, so that a base period has the same benchmark."""
    intent, subject = scope.target.intent, scope.subject
    lifted = lifted_conditions(compare, intent, subject)
    filters = [tree for tree in conjuncts(intent.filter) if not is_bound(tree) and tree not in lifted]
    dated = tuple(found for found in intent.dates if found.dimension or scope.date)
    timing = Timing(subject, Context(keys=(), frame=(), dates=dated, filters=()), scope.date, as_datetime(intent.today))
    rows = open_scope(scope, benchmark_table(compare, subject), filters, timing.slices()[0].ranges, scope.date)
    restrict(rows.select, [test(rows, tree) for tree in conjuncts(compare.benchmark_filter)])
    return _aggregate_of(rows, compare.left, compare.extreme)


def _aggregate_of(rows: Scope, measure: Measure, agg: Agg) -> Node:
    grouper = Grouper(rows.dialect, rows.select, {}, set(), numbered=agg is Agg.MEDIAN and not rows.dialect.median)
    grouper.select.append("expressions", grouper.aggregate(agg, row_value(rows, measure)))
    return exp.Subquery(this=grouper.select)


def _found(scope: Scope, among: Among) -> Node:
    """Not NULL on the rows that a selection holds. A join serves where IN can't: with NULLs, and inside CASE."""
    dialect, groupings = scope.dialect, among.selection.dimensions
    if any(key.grain is Grain.NAMED or (key.bins and not key.bins.width) for key in groupings):
        raise UnsupportedError(
            "named periods and uneven or automatic bins can't select rows", "不能用多个时间段或自动分段的结果再筛选"
        )
    names: list[str] = []

    def query() -> exp.Select:
        selection = scope.target.selection(scope.target, among.selection)
        names.extend(column.alias_or_name for column in selection.expressions[: len(groupings)])
        select = dialect.select_from(selection, "selection")
        keys = {key: dialect.column("selection", name) for key, name in zip(groupings, names, strict=True)}
        select.set("expressions", [*map(clone, keys.values()), dialect.named(number(1), "is_selected_")])
        if among.selection.kind is Kind.DETAIL:
            Grouper(dialect, select, keys, {key for key in keys if is_text(scope.subject, key)}, numbered=False)
        return select

    def on(alias: str) -> list[Node]:
        return [
            same
            for grouping, name in zip(groupings, names, strict=True)
            for same in dialect.matches(
                key(scope, grouping), dialect.column(alias, name), is_text(scope.subject, grouping)
            )
        ]

    return dialect.column(scope.attach(among, "selected", query, on), "is_selected_")


def row_value(scope: Scope, measure: Measure) -> Node:
    value = measure.value
    if isinstance(value, Arithmetic):
        return scope.dialect.arithmetic(value.operator, row_value(scope, value.left), row_value(scope, value.right))
    if isinstance(value, Number):
        return number(value.value)
    assert isinstance(value, Column), "a row's value is made of columns and numbers"
    return _cell(scope, scope.dimension(value.id))


def _cell(scope: Scope, dimension: Dimension) -> Node:
    if dimension.type is DimensionType.DATE and dimension.stored_as is not Storage.YEAR:
        return dates.moment(scope, dimension)
    return scope.stored(dimension)


def _merged(dimension: Dimension, grouping: Grouping) -> dict[str, str]:
    """The name of each value's group."""
    groups = {value: name for name in grouping.merge for value in dimension.groups[name]}
    if len(groups) < sum(len(set(dimension.groups[name])) for name in set(grouping.merge)):
        raise UnsupportedError(
            f"the groups {', '.join(grouping.merge)} overlap, so they can't be rows of one result",
            f"{'、'.join(grouping.merge)}有重叠，不能放在同一个结果里分行",
        )
    return groups


def key(scope: Scope, grouping: Grouping, shift: Shift | None = None) -> Node:
    dimension = scope.dimension(grouping.id)
    if shift and grouping in shift.keys:
        if grouping.grain is None and dimension.stored_as is Storage.YEAR:
            return plus(scope.stored(dimension), shift.step.months // 12)
        return dates.period(scope, dimension, time_grain(grouping, dimension) or Grain.DAY, shift.step)
    if grouping.grain:
        return dates.period(scope, dimension, grouping.grain)
    if grouping.bins:
        return _bin(scope, dimension, grouping.bins)
    if groups_by_name(dimension, grouping):
        names = scope.target.labels(dimension) | _merged(dimension, grouping)
        return values.renamed(scope.dialect, dimension, scope.stored(dimension), names)
    return _cell(scope, dimension)


def _bin(scope: Scope, dimension: Dimension, bins: Bins) -> Node:
    dialect, value = scope.dialect, scope.stored(dimension)
    if bins.width and bins.width.is_integer():
        return binary(exp.Mul, dialect.floor_divide(value, int(bins.width)), bins.width)
    if bins.width:
        width = Fraction(str(bins.width))
        place = call("FLOOR", plus(dialect.divide(value, bins.width), _SLACK))
        return dialect.divide(binary(exp.Mul, place, width.numerator), width.denominator)
    extent = scope.attach((dimension, bins.count), "extent", lambda: _extent(scope, dimension, bins.count))
    if bins.edges:
        above = [(binary(exp.GTE, clone(value), edge), number(edge)) for edge in reversed(bins.edges)]
        return case([*above, (not_null(value), dialect.column(extent, "lowest"))])
    place = call("FLOOR", plus(dialect.divide(value, dialect.column(extent, "width")), _SLACK))
    scaled = binary(exp.Mul, binary(exp.Mul, place, dialect.column(extent, "digit")), dialect.column(extent, "up"))
    return dialect.divide(scaled, dialect.column(extent, "down"))


def _extent(scope: Scope, dimension: Dimension, count: int | None) -> exp.Select:
    """The lowest value, or a round width for about `count` bins: 1, 2 or 5 times a power of ten.

    No period applies, so that all the scans of a query get the same bins.
    """
    dialect = scope.dialect
    rows = open_scope(scope, dimension.table, _plain_filters(scope))
    lowest = exp.Min(this=rows.stored(dimension))
    if count is None:
        return rows.selecting(dialect.named(lowest, "lowest"))
    spread = call("NULLIF", binary(exp.Sub, exp.Max(this=rows.stored(dimension)), lowest), number(0))
    even = call("COALESCE", dialect.divide(spread, count), number(1))
    select = dialect.select_from(rows.selecting(dialect.named(even, "even")), "spread")
    even = dialect.column("spread", "even")
    exponent = call("FLOOR", call("LOG10", clone(even)))
    # Two whole powers of ten, as 3 * 0.1 is not 0.3, but 3 / 10 is.
    up, down = (
        call("ROUND", call("POWER", number(10), dialect.fill(dialect.greatest, power, 0)))
        for power in (exponent, binary(exp.Sub, 0, clone(exponent)))
    )
    select.set("expressions", [even, dialect.named(up, "up"), dialect.named(down, "down")])
    even, up, down = (dialect.column("scale", name) for name in ("even", "up", "down"))
    leading = dialect.divide(binary(exp.Mul, even, clone(down)), clone(up))
    digit = case([(binary(exp.LTE, clone(leading), n + _SLACK), number(n)) for n in (1, 2, 5)], number(10))
    width = dialect.divide(binary(exp.Mul, clone(digit), clone(up)), clone(down))
    select = dialect.select_from(select, "scale")
    select.set("expressions", [dialect.named(digit, "digit"), up, down, dialect.named(width, "width")])
    return select
