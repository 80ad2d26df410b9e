"""Lengths of time that turned out to be no date, as a number and a unit for the task rules: 两天半, 1小时30分钟."""

from __future__ import annotations

from nl2intent.genies.date.spans import RANK
from nl2intent.genies.query import Quantity, senses_of
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.intent import Unit

_EACH = {(Unit.HOUR, Unit.MINUTE): 60, (Unit.DAY, Unit.HOUR): 24, (Unit.WEEK, Unit.DAY): 7, (Unit.YEAR, Unit.MONTH): 12}
_COUNTED = Senses({"PASS": True})


def as_amount(token: Token, before: list[Token]) -> list[Token] | None:
    """None where its own words are a number and a unit already."""
    first, last = token.parts[0], token.parts[-1]
    if "AND_A_HALF" in last.senses:
        count = first.senses["NUM"].value if "NUM" in first.senses else first.senses["DATE_A"]
        return [_number(first.start, first.end, count + 0.5), token.parts[1], last._replace(senses=_COUNTED)]
    if "HALF_A_YEAR" in first.senses and before:
        return [
            _number(first.start, first.start + 1, 0.5),
            Token(first.start + 1, first.end, Senses(senses_of("年")), "word"),
        ]
    if "DATE_A" in first.senses and _bounds(before, Unit(last.senses["TIME_UNIT"])):
        return [_number(first.start, first.end, first.senses["DATE_A"]), last]
    length = token.senses["LENGTH"]
    if len(length) == 2 and (each := _EACH.get((length[0][1], length[1][1]))):
        unit = last.parts[-1]
        if unit.senses.get("TIME_UNIT") == length[1][1]:
            return [_number(token.start, unit.start, length[0][0] * each + length[1][0]), unit]
    return None


def _bounds(before: list[Token], unit: Unit) -> bool:
    """Elsewhere "a day" is "per day", and sales change "over a year"."""
    if any_has(before[-1:], "DATE_OVER") and RANK[unit] > RANK[Unit.HOUR]:
        return any_has(before[-3:], "NUMBER_FIELD")
    return any_has(before[-1:], "CMP", "DATE_OVER")


def _number(start: int, end: int, value: float) -> Token:
    return Token(start, end, Senses({"NUM": Quantity(value)}), "numeral")
