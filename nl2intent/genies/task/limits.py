"""The actions that make sizes of things: quantities with units, bounds and ranks."""

from __future__ import annotations

from itertools import takewhile

from nl2intent.genies.data.terms import WORDING
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.task.model import Limits, Ranking, Reading
from nl2intent.genies.task.units import dimensions_in
from nl2intent.grammar import Senses, Token
from nl2intent.intent import Comparator, Grouping, Order
from nl2intent.schema import Dimension

LEADERS = 10  # how many "the top stores" are
MAX_RANK = 1_000_000
OPPOSITE = {"=": "!=", "!=": "=", ">": "<=", ">=": "<", "<": ">=", "<=": ">"}


def text_of(reading: Reading, token: Token) -> str:
    return token.senses.get(WORDING) or reading.question.text[token.start : token.end]


def with_unit(reading: Reading, number: Quantity, unit: Token) -> Quantity | None:
    """A second word counts only where it is the real unit, as in 3个小时."""
    if number.percent or (number.unit and "UNIT" not in unit.senses and "TIME_UNIT" not in unit.senses):
        return None
    return number._replace(unit=text_of(reading, unit).removeprefix("个") or "个")  # 十个人 are 十人


def scaled(reading: Reading, number: Quantity, scale: Token) -> Quantity | None:
    """两个亿."""
    factor = int(grammar().lists["scales"][text_of(reading, scale)])
    return Quantity(number.value * factor, scaled=True) if number.unit in grammar().lists["plain_counters"] else None


def below_zero(reading: Reading, sign: Token, number: Quantity) -> Quantity | None:
    """The dash of "below -10%" is a minus sign, and that of "under-30 customers" a hyphen."""
    start = reading.question.place(sign.start, sign.end)[0]
    before = reading.question.original[start - 1]
    is_minus = text_of(reading, sign) == "-" and not (before == "-" or (before.isascii() and before.isalpha()))
    return number._replace(value=-number.value, digits=None) if is_minus else None


def points(_: Reading, number: Quantity) -> Quantity:
    return Quantity(number.value / 100, percent=True, unit="points")


def as_rate(_: Reading, number: Quantity) -> Quantity | None:
    """增长一倍 is a rise of 100%."""
    return None if number.unit or number.percent else Quantity(number.value, percent=True)


def asked_unit(reading: Reading, unit: Token, size: Quantity | None = None) -> str | None:
    """多少万元 names a scale, which the answer's own unit shows."""
    return text_of(reading, unit) if size is None or size.value in (1000, 10**4, 10**8) else None


def same(_: Reading, word: Token) -> Senses:
    return word.senses


def opposite(_: Reading, comparator: str) -> str:
    return OPPOSITE[comparator]


def from_pole(_: Reading, first: int, second: int = 0) -> str | None:
    return None if first == second else Order.DESC if first > 0 else Order.ASC


def beyond_zero(_: Reading, comparator: str) -> Limits:
    return ((Comparator(comparator), Quantity(0)),)


def bound(_: Reading, number: Quantity, comparator: str | None = None, after: str | None = None) -> Limits:
    return ((Comparator(comparator or after or ""), number),)


def rate_bound(reading: Reading, number: Quantity, comparator: str) -> Limits | None:
    rate = as_rate(reading, number)
    return rate and bound(reading, rate, comparator)


def bound_around(reading: Reading, word: Token, number: Quantity, after: str) -> Limits | None:
    """In 超过100以上, the word before the number decides whether 100 is in; the 过 of 买过两次以上 doesn't."""
    if "ASPECT" in word.senses:
        return bound(reading, number, after)
    return bound(reading, number, word.senses["CMP"]) if word.senses["CMP"][0] == after[0] else None


def at_least(reading: Reading, size: str, unit: Token | None = None) -> Limits:
    """上万."""
    return ((Comparator.GE, Quantity(int(size), scaled=True, unit=unit and text_of(reading, unit))),)


def bound_than(_: Reading, number: Quantity, sign: int) -> Limits:
    return ((Comparator.GT if sign > 0 else Comparator.LT, number),)


def between(reading: Reading, low: Token, high: Token) -> Limits | None:
    """3到5万 and 20到30% share the end of the second number."""
    first, last = low.senses["NUM"], high.senses["NUM"]
    if last.percent and not first.percent:
        first = Quantity(first.value / 100, percent=True)
    written = text_of(reading, high)
    scales = [int(size) for word, size in grammar().lists["scales"].items() if word in written]
    scales += [part.senses["SCALE"] for part in high.walk() if "SCALE" in part.senses]
    if scales and first.value < 1000 and not first.unit and first.value * max(scales) <= last.value:
        first = first._replace(value=first.value * max(scales))
    first = first._replace(unit=first.unit or last.unit)
    if first.value > last.value and first.unit == last.unit:
        first, last = last, first
    return (Comparator.GE, first), (Comparator.LE, last)


def _sized(ranking: Ranking, number: Quantity) -> Ranking | None:
    if number.percent:
        return ranking._replace(fraction=number.value) if 0 < number.value <= 1 else None
    if not isinstance(number.value, int) or not 0 < number.value <= MAX_RANK:
        return None
    return ranking._replace(count=number.value, unit=number.unit)


def top(_: Reading, number: Quantity, order: str) -> Ranking | None:
    return _sized(Ranking(Order(order)), number)


def leaders(reading: Reading, top: Token) -> Ranking:
    """The top stores are several, and the top store is one."""
    noun = takewhile(lambda word: word not in grammar().lexicon.entries, reading.question.text[top.end :].split())
    words = [word.rstrip(",.?") for word in noun]
    is_one = bool(words) and all(word.isascii() and not word.endswith("s") for word in words)
    return Ranking(Order.DESC, 1 if is_one else LEADERS)


def nth(reading: Reading, number: Quantity, bottom: bool = False, sign: int = 1) -> Ranking | Senses | None:
    if (
        not bottom
        and number.unit not in grammar().lists["placing_counters"]
        and dimensions_in(number.unit, reading.subject)
    ):
        return Senses({"BOUND": ((Comparator.EQ, number),)})  # 第5届
    sized = _sized(Ranking(Order.ASC if bottom or sign < 0 else Order.DESC, nth=True), number)
    return sized._replace(count=1, offset=sized.count - 1) if sized and sized.count else None


def most(reading: Reading, most: Token, number: Quantity | None = None) -> Ranking | None:
    ranking = _most(reading, most)
    return _sized(ranking, number) if ranking and number else ranking


def _most(reading: Reading, most: Token) -> Ranking | None:
    if "UNMET" in most.senses:
        return None  # 最贵, where nothing has a price
    direction = most.senses["MOST"]
    order = Order.DESC if direction in ("desc", "best") else Order.ASC
    return Ranking(order, superlative=text_of(reading, most), judged=direction in ("best", "worst"))


def higher_one(_: Reading, sign: int, number: Quantity) -> Ranking | None:
    return _sized(Ranking(Order.DESC if sign > 0 else Order.ASC), number)


def nth_most(reading: Reading, place: int, most: Token) -> Ranking | None:
    ranking = _most(reading, most)
    return ranking and ranking._replace(count=1, offset=place - 1, nth=True)


def places(_: Reading, low: Quantity, high: Quantity) -> Ranking | None:
    if not (isinstance(low.value, int) and isinstance(high.value, int) and 0 < low.value < high.value <= MAX_RANK):
        return None
    return Ranking(Order.DESC, high.value - low.value + 1, offset=low.value - 1)


def width(_: Reading, number: Quantity) -> float | None:
    return number.value if number.value > 0 else None


def ranked_by_date(_: Reading, rank: Ranking, field: Dimension) -> Ranking | None:
    """最早签收."""
    by_date = senses_of(rank.superlative).get("QUALITY") == "date"
    return rank._replace(figure=Grouping(id=field.id)) if by_date else None
