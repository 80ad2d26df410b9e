"""The actions that make conditions: on values, figures, text, dates and missing rows, and their logic."""

from __future__ import annotations

from typing import NamedTuple

from nl2intent.errors import UnsupportedError
from nl2intent.genies.clauses import holds
from nl2intent.genies.data.naming import names_of
from nl2intent.genies.data.things import records_of
from nl2intent.genies.date import NamedPeriods, year_period
from nl2intent.genies.query import Quantity, fold, grammar, has_han, senses_of
from nl2intent.genies.task.measures import Figures, table_of_rows
from nl2intent.genies.task.model import (
    Absent,
    Comparison,
    Condition,
    Either,
    Figure,
    Limits,
    NameMatch,
    Negated,
    Reading,
    Step,
    Test,
    Together,
    Topic,
    Values,
)
from nl2intent.genies.task.topics import table_of_topic, topic_of
from nl2intent.genies.task.units import measures_in
from nl2intent.grammar import Senses, Token
from nl2intent.intent import (
    Agg,
    Arithmetic,
    Benchmark,
    Comparator,
    During,
    Grouping,
    IsEmpty,
    Match,
    Measure,
    MetricRef,
    Not,
    OneOf,
    Overall,
    Period,
    TextMatch,
)
from nl2intent.schema import Dimension, Formula, Table
from nl2intent.schema.reach import facts, reaches


class Dated(NamedTuple):
    dimension: str
    periods: NamedPeriods


def joined_values(_: Reading, left: Values, right: Values) -> Values | None:
    if left.dimension is not right.dimension or left.negated != right.negated or left.spreads != right.spreads:
        return None
    members, groups = dict.fromkeys(left.members + right.members), dict.fromkeys(left.groups + right.groups)
    return left._replace(members=tuple(members), groups=tuple(groups))


def both_ways(reading: Reading, left: Values, right: Values) -> Values | None:
    """成功的和没成功的 are both answers of a yes/no column."""
    if left[:3] == right[:3] and left.negated != right.negated and len(left.dimension.values) == 2:
        return Values(left.dimension, tuple(left.dimension.values))
    return joined_values(reading, left, right) if not left.negated else None


def counted_values(_: Reading, values: Values, number: Quantity) -> Values | None:
    return values if values.several and number.value == len(values.members) + len(values.groups) else None


def _owns(owner: Dimension | Table, values: Values) -> bool:
    return values.dimension.id == (owner.label if isinstance(owner, Table) else owner.id)


def named_values(_: Reading, owner: Dimension | Table, values: Values) -> Values | None:
    return values if _owns(owner, values) else None


def excluded(_: Reading, values: Values, owner: Dimension | None = None, spreads: bool = False) -> Values | None:
    if owner and not _owns(owner, values):
        return None
    return values._replace(negated=not values.negated, spreads=spreads)


def compared_values(_: Reading, owner: Dimension, comparator: str, values: Values) -> Values | None:
    if not _owns(owner, values) or comparator not in ("=", "!="):
        return None
    return values._replace(negated=values.negated != (comparator == "!="))


def excluded_too(_: Reading, left: Values, right: Values) -> Together | None:
    """除了华东和直播 leaves out both, though they are of different dimensions."""
    if not (left.negated and left.spreads):
        return None
    if right.negated and not right.spreads:
        raise UnsupportedError("an exclusion of an exclusion is unclear", "排除里又有否定，请直接说要看哪些")
    if left.dimension is right.dimension:
        return None
    return Together((left.as_filter(), right._replace(negated=True).as_filter()))


def _figure(given: Figures | tuple[Step, ...]) -> Figure:
    first = given[0]
    return first if isinstance(first, Figure) else Figure(None, given)  # type: ignore[arg-type]


def test(reading: Reading, figure: Figures | tuple[Step, ...], limits: Limits) -> Test | None:
    if len(figure) > 1 and isinstance(figure[0], Figure):
        return None
    tested, limit = _figure(figure), limits[-1][1]
    if (
        isinstance(limit, Quantity)
        and tested.measure
        and measures_in(limit.unit, tested.measure, reading.subject) is False
    ):
        return None
    return Test(tested, limits)


def fell(_: Reading, limits: Limits) -> Test:
    return Test(Figure(None, (Comparison(sign=-1),)), limits)


def reached(reading: Reading, figures: Figures | None = None, negated: bool = False) -> Test | None:
    """完成目标, where one rate of the dictionary divides by that target and is named for reaching it."""
    rates = [
        metric.id
        for metric in reading.subject.metrics.values()
        if isinstance(metric, Formula) and metric.percent and isinstance(value := metric.measure.value, Arithmetic)
        if figures in (None, (Figure(value.right),))
        and any("ACHIEVES" in senses_of(name[:2]) for name in names_of(metric))
    ]
    comparator = Comparator.LT if negated else Comparator.GE
    return Test(Figure(Measure(value=MetricRef(id=rates[0]))), ((comparator, 1.0),)) if len(rates) == 1 else None


def test_both(reading: Reading, left: Figures, right: Figures, limits: Limits) -> Together | None:
    one, two = test(reading, left, limits), test(reading, right, limits)
    return Together((one, two)) if one and two else None


def test_equal(reading: Reading, figure: Figures, number: Quantity, comparator: str = "=") -> Test | None:
    return test(reading, figure, ((Comparator(comparator), number),))


def test_stated(reading: Reading, figure: Figures, number: Quantity) -> Test | None:
    """标价99元, where the unit shows that the number is a value of the column."""
    measure = figure[0].measure
    fits = figure[0].on_rows and measure and measures_in(number.unit, measure, reading.subject)
    return test_equal(reading, figure, number) if fits else None


def test_against(
    reading: Reading, other: Token, figure: Figures | None = None, comparator: str | None = None, sign: int = 0
) -> Test | None:
    """Against another figure, or against the figure's own average: 高于平均, 标价高于平均标价."""
    how = Comparator(comparator or (">" if sign > 0 else "<"))
    agg = other.senses.get("AGGREGATED") or other.senses.get("AGG")
    plain = other.senses.get("OF_ROWS")
    if agg and agg != Agg.SUM and (plain is None or figure is None or plain == figure):
        overall = Overall.model_validate({"agg": Agg(agg)})
        return Test((figure or plain or (None,))[0], ((how, overall),))
    if "MEASURE" not in other.senses or figure is None or figure == other.senses["MEASURE"]:
        return None
    return test(reading, figure, ((how, other.senses["MEASURE"][0]),))


def test_benchmark(
    reading: Reading, figure: Figures, other: Token, comparator: str | None = None, sign: int = 0
) -> Test | None:
    """Against the same figure of one named thing, or of the whole."""
    values: Values | None = other.senses.get("VALUES")
    how = Comparator(comparator or (">" if sign > 0 else "<"))
    if len(figure) > 1 or (values and (values.several or values.negated)) or how in (Comparator.EQ, Comparator.NE):
        return None
    text = reading.question.text
    if not holds(text, "selecting") and not any("DE" in senses_of(character) for character in text[other.end :]):
        return None  # 杭州的销售额比苏州高吗 sets two things side by side
    named = values.as_filter() if values else None
    if not isinstance(named, OneOf):
        return Test(figure[0], ((how, Overall() if figure[0].on_rows else Benchmark()),))
    return Test(figure[0], ((how, Benchmark(filter=named)),))


def _text_dimension(field: Dimension | Table | bool) -> str | None:
    if isinstance(field, bool):
        return None
    return field.label if isinstance(field, Table) else field.id


def _as_stored(text: str, dimension: str | None, reading: Reading) -> str:
    """Traditional characters are simplified, unless the data has them as typed."""
    simple = "".join(fold(character) if has_han(character) else character for character in text)
    stored = reading.subject.dimensions[dimension] if dimension and simple != text else None
    return text if stored and any(text in value for value in (*stored.values, *stored.found_values)) else simple


def matched(
    reading: Reading, field: Dimension | Table | bool, how: Token, text: str, negated: bool = False
) -> Condition | None:
    kind = TextMatch(how.senses.get("MATCH") or how.senses["MATCH_AFTER"])
    dimension = _text_dimension(field)
    text = _as_stored(text, dimension, reading)
    found: Condition = Match(dimension=dimension, how=kind, text=text) if dimension else NameMatch(kind, text)
    return Negated(found) if negated != ("EXCEPT" in how.senses) else found


def matched_rows(
    reading: Reading,
    text: str,
    field: Dimension | Table,
    how: Token | None = None,
    after: str | None = None,
    negated: bool = False,
) -> Senses | None:
    """姓张的客户: the match is on what follows, which stays the topic."""
    kind, dimension = after or (how and how.senses["MATCH"]), _text_dimension(field)
    if not kind or not dimension:
        return None
    found = Match(dimension=dimension, how=TextMatch(kind), text=_as_stored(text, dimension, reading))
    topic = Topic(None, field) if isinstance(field, Table) else Topic(Grouping(id=dimension))
    return Senses({"CONDITION": Not(item=found) if negated else found, "TOPIC": topic})


def empty(reading: Reading, field: Dimension, negated: bool = False) -> Condition:
    """未下单 is not an order without a date, but no order."""
    if reading.subject.tables[field.table].date == field.id and not negated:
        return Absent(table=field.table)
    return Not(item=IsEmpty(dimension=field.id)) if negated else IsEmpty(dimension=field.id)


def absent(_: Reading, item: Token) -> Condition | None:
    if "MEASURE" not in item.senses:
        table = item.senses["TOPIC"].table if "TOPIC" in item.senses else item.senses["TABLE"]
        return Absent(table=table.id) if table else None
    figure, *further = item.senses["MEASURE"]
    if figure.on_rows and "NUMBER_FIELD" in item.senses:
        return Either((IsEmpty(dimension=item.senses["NUMBER_FIELD"].id), Test(figure, ((Comparator.EQ, 0.0),))))
    return None if further or figure.steps or figure.on_rows else Absent(measure=figure.measure)


def absent_rows(reading: Reading, figure: Figures, limits: Limits) -> Absent | None:
    """没有金额超过5万的: no row passes the bound."""
    bound = test(reading, figure, limits)
    rows = bound.figure.measure if bound and bound.figure and bound.figure.on_rows else None
    return Absent(table_of_rows(rows, reading.subject), where=bound) if rows else None


def absent_named_rows(reading: Reading, figure: Figures, limits: Limits, table: Table) -> Absent | None:
    """没有金额超过5万的订单 names the rows that the bound is on."""
    lacking = absent_rows(reading, figure, limits)
    return lacking if lacking and lacking.table == table.id else None


def absent_dealings(reading: Reading, word: Token, entity: Token) -> Senses | None:
    """没买过的客户 and 没来过的宠物 have none of the one kind of record that is kept of them."""
    said, records = reading.question.text[word.end : entity.start], records_of(entity.senses["TABLE"], reading.subject)
    if len(records) != 1 or said[:-1] not in grammar().lists["dealings"]:
        return None
    return Senses({"CONDITION": Absent(records[0].id), "TOPIC": topic_of(entity)})


def absent_at_zero(reading: Reading, number: Quantity, item: Token) -> Condition | None:
    return absent(reading, item) if number == Quantity(0, "0") else None


def absent_events(reading: Reading, item: Token) -> Condition | None:
    return absent(reading, item) if item.senses["TABLE"].date else None


def absent_records(reading: Reading, table: str | None) -> Absent | None:
    """没有获过奖 names part of a table of awards."""
    return Absent(table=table) if table and reading.subject.tables[table].joins else None


def absent_values(
    reading: Reading,
    values: Values,
    item: Token | None = None,
    entity: Token | None = None,
    one: Quantity | None = None,
) -> Senses | None:
    """没有直播订单的门店 has no such order; 没有退款的订单 only excludes a value of its own."""
    if one and one.value != 1:
        return None
    subject, topic = reading.subject, entity and topic_of(entity)
    if topic and values.dimension.table in subject.paths[table_of_topic(topic, subject) or ""]:
        return None
    missing = absent(reading, item) if item and "EVENT" not in item.senses else Absent(values.dimension.table)
    if not isinstance(missing, Absent):
        return None
    if missing.measure and not all(
        reaches(subject, f, values.dimension.table) for f in facts(missing.measure, subject)
    ):
        return None
    return Senses({"CONDITION": missing._replace(where=values.as_filter())} | ({"TOPIC": topic} if topic else {}))


def as_year(number: Quantity) -> NamedPeriods | None:
    is_year = number.digits and len(number.digits) == 4 and 1800 <= number.value <= 2200 and not number.unit
    return NamedPeriods((year_period(int(number.value)),)) if is_year else None


def dated(_: Reading, field: Dimension, period: NamedPeriods | Quantity, comparator: str = "=") -> Dated | None:
    named = as_year(period) if isinstance(period, Quantity) else period
    if named is None or comparator == "=":
        return named and Dated(field.id, named)
    start, end = named.periods[0].start, named.periods[0].end
    ends = {">": (end, None), ">=": (start, None), "<": (None, start), "<=": (None, end)}.get(comparator)
    if len(named.periods) > 1 or not ends or not any(ends):
        return None
    return Dated(field.id, NamedPeriods((Period(start=ends[0], end=ends[1]),)))


def outside(_: Reading, period: NamedPeriods | tuple[int, ...]) -> Condition:
    if not isinstance(period, NamedPeriods):
        return Not(item=During(weekdays=period))
    return Together(tuple(Not(item=During(period=one)) for one in period.periods))


def same_figure(_: Reading, first: Condition, limits: Limits, link: Token | None = None) -> Condition | None:
    """大于50且小于100; but 销售额超过1万、30岁以下 goes on to something else."""
    if not isinstance(first, Test) or first.figure is None:
        return None
    units = {getattr(number, "unit", None) for _, number in (*first.limits, *limits)} - {None}
    if len(units) > 1 or (
        units and not getattr(first.limits[0][1], "unit", None) and not (link and {"OR", "BOTH"} & link.senses.kinds)
    ):
        return None
    if link and "OR" in link.senses:
        return Either((first, Test(first.figure, limits)))
    if first.limits[0][0][0] == limits[0][0][0]:
        raise UnsupportedError(
            "two bounds point the same way; name what each is of", "两个条件方向相同，请说明各自针对哪个指标"
        )
    return Test(first.figure, first.limits + limits)


def as_condition(item: Condition | Values | Limits) -> Condition:
    if isinstance(item, Values):
        return item.as_filter()
    return Test(None, item) if type(item) is tuple else item  # type: ignore[arg-type, return-value]


def either(_: Reading, left: Condition | Values | Limits, right: Condition | Values | Limits) -> Either:
    first = as_condition(left)
    return Either((*(first.items if isinstance(first, Either) else (first,)), as_condition(right)))


def either_pair(_: Reading, first: Values, second: Values, third: Values, fourth: Values) -> Either | None:
    """华东的线上或华南的线下."""
    if first.dimension is second.dimension or {first.dimension, second.dimension} != {
        third.dimension,
        fourth.dimension,
    }:
        return None
    pairs = ((first, second), (third, fourth))
    return Either(tuple(Together((one.as_filter(), two.as_filter())) for one, two in pairs))


def except_pair(_: Reading, first: Values, second: Values) -> Negated | None:
    """除了华东线上以外 leaves out only what is both."""
    return None if first.dimension is second.dimension else Negated(Together((first.as_filter(), second.as_filter())))


def except_both(_: Reading, first: Values, second: Values | Condition) -> Negated | None:
    """So does 除了华东的线上订单, where the clause ends with them."""
    if not (first.negated and first.spreads) or (isinstance(second, Values) and second.negated):
        return None
    return Negated(Together((first._replace(negated=False).as_filter(), as_condition(second))))


def is_present(_: Reading, figure: Token) -> Test | None:
    """有库存的商品; but 有多少门店的… asks."""
    first, *further = figure.senses["MEASURE"]
    plain = not (further or first.on_rows or "ASKED_COUNT" in figure.senses)
    return Test(first, ((Comparator.GT, Quantity(0)),)) if plain else None


def not_matching(_: Reading, item: Condition) -> Negated | None:
    return Negated(item) if isinstance(item, Match) else None


def whether(_: Reading, values: Values) -> Senses:
    """是不是华东的 asks for the region."""
    return Senses({"FIELD": values.dimension})


def negated(_: Reading, item: Condition) -> Negated:
    return Negated(item)
