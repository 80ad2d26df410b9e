"""The actions that make conditions: on values, text and dates, and their logic."""

from __future__ import annotations

from typing import NamedTuple

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date import NamedPeriods, year_period
from nl2intent.genies.query import Quantity, fold, has_han
from nl2intent.genies.task.model import (
    Absent,
    Condition,
    Either,
    Limits,
    NameMatch,
    Negated,
    Reading,
    Test,
    Together,
    Topic,
    Values,
)
from nl2intent.grammar import Senses, Token
from nl2intent.intent import (
    Comparator,
    During,
    Grouping,
    IsEmpty,
    Match,
    Not,
    Period,
    TextMatch,
)
from nl2intent.schema import Dimension, Table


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
