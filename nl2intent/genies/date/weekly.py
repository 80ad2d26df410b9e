"""Days of the week beside a period, which select those days within it: 上个月周六."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.terms import NOUN, Role, Term
from nl2intent.genies.date.pairs import COMPARING
from nl2intent.genies.date.parts import Weekdays
from nl2intent.genies.date.resolution import weekdays_of
from nl2intent.genies.date.spans import Calendar
from nl2intent.genies.date.terms import remembered
from nl2intent.grammar import Senses, Token, any_has, places_of
from nl2intent.intent import During, Not, Unit

_WITHIN_A_PHRASE = ("WEEKDAYS", "CONDITION", "WHEN", "SERIES", "AND", "VERSUS", "IN")
_WORKING_DAYS = (1, 2, 3, 4, 5)
_REPEATED = Senses({"PASS": True})


def with_weekdays_selected(tokens: Sequence[Token], calendar: Calendar) -> Sequence[Token]:
    """Takes what the date rules made, and makes WEEKDAYS of the days that name no one week."""
    dated = places_of(tokens, "WHEN", "SERIES", "WEEKDAYS")
    days = {at: found for at in dated if (found := _days(tokens[at]))}
    if not days:
        return tokens
    days |= {at: _WORKING_DAYS for at in places_of(tokens, "WEEKDAY_OR_GRAIN") if _is_paired(tokens, at, days)}
    hosts = [at for at in dated if at not in days and not _is_a_day(tokens[at])]
    recurs = any(len(found) > 1 or "WEEKDAYS" in tokens[at].senses for at, found in days.items())
    if hosts:
        recurs = recurs or any(_are_one_phrase(tokens, at, host) for at in days for host in hosts)
    elif all(at in days for at in dated):
        recurs = recurs or _narrows_last_turn(tokens, calendar)
    if not recurs:
        return tokens
    repeated = _repeated(tokens, days, hosts)
    apart = any_has(tokens, *COMPARING, "SEPARATELY")
    read: list[Token] = []
    for at, token in enumerate(tokens):
        if at in repeated:
            read.append(Token(token.start, token.end, _REPEATED, "recalled"))
        elif at in days and "SERIES" in token.senses and (apart or any_has(token.walk(), *COMPARING)):
            read += _each_alone(token)
        else:
            read.append(_selecting(token, days[at]) if at in days else token)
    for at in reversed(places_of(read, "WEEKDAYS")):
        if dimension := _date_named(read, at):
            during = During(dimension=dimension, weekdays=read[at].senses["WEEKDAYS"])
            first = at - 1 if any_has(read[at - 1 : at], "NOT", "EXCEPT") else at
            senses = Senses({"CONDITION": Not(item=during) if first < at else during})
            read[first : at + 1] = [
                Token(read[first].start, read[at].end, senses, "weekdays", tuple(read[first : at + 1]))
            ]
    return read


def _date_named(tokens: list[Token], at: int) -> str | None:
    """周末签收 is of the date that the verb names, not of the metric's own."""
    for side in (tokens[at + 1 :], reversed(tokens[:at])):
        word = next((word for word in side if word.senses.kinds.isdisjoint(_WITHIN_A_PHRASE)), None)
        terms: tuple[Term, ...] = word.senses.get(NOUN, ()) if word else ()
        if terms and all(term.role is Role.EVENT and term.id == terms[0].id for term in terms):
            return terms[0].id
    return None


def _days(token: Token) -> tuple[int, ...] | None:
    senses = token.senses
    if isinstance(term := senses.get("WHEN"), Weekdays):
        return tuple(range(term.first, term.last + 1))
    terms = (term,) if term else senses.get("SERIES")
    return weekdays_of(terms) if terms else senses.get("WEEKDAYS")


def _is_paired(tokens: Sequence[Token], at: int, days: dict[int, tuple[int, ...]]) -> bool:
    """Beside "weekend", "weekday" is Monday to Friday and no grouping."""
    return any(
        days.get(at + 2 * side) == (6, 7) and any_has([tokens[at + side]], "AND", "OR", "VERSUS") for side in (1, -1)
    )


def _selecting(token: Token, days: tuple[int, ...]) -> Token:
    return token._replace(senses=Senses({"WEEKDAYS": days}))


def _each_alone(token: Token) -> list[Token]:
    """周六和周日对比 sets the two side by side."""
    if "SERIES" in token.senses and token.rule.startswith("date.list"):
        return [word for part in token.parts for word in _each_alone(part)]
    return [_selecting(token, days) if (days := _days(token)) else token]


def _is_a_day(token: Token) -> bool:
    return all(term.size is Unit.DAY for term in token.senses.get("SERIES") or (token.senses["WHEN"],))


def _are_one_phrase(tokens: Sequence[Token], one: int, other: int) -> bool:
    between = tokens[min(one, other) : max(one, other)]
    if any_has(between, *COMPARING, "AND", "OR"):
        return False
    if any_has(between, "MOST", "TOP", "CMP") and _has_a_metric(between) and _has_a_metric(tokens[max(one, other) :]):
        raise UnsupportedError(
            "it selects by one period and asks about another; ask in two steps", "筛选和提问用的时间不同，请分两步提问"
        )
    return True


def _has_a_metric(tokens: Sequence[Token]) -> bool:
    return any(term.role is Role.METRIC for token in tokens for term in token.senses.get(NOUN, ()))


def _narrows_last_turn(tokens: Sequence[Token], calendar: Calendar) -> bool:
    """After 7月, 周六呢 is July's Saturdays. After 上周 it is one day, as it is in a new question."""
    if calendar.previous is None or remembered(Unit.WEEK, calendar):
        return False
    return not _has_a_metric(tokens) or any_has(tokens, "LINK", "ONLY", "EXCEPT")


def _repeated(tokens: Sequence[Token], days: dict[int, tuple[int, ...]], hosts: list[int]) -> list[int]:
    """The days apply to every period, so the second 周六 of 7月周六和8月周六 says no more. Other days can't."""
    if len(hosts) < 2:
        return []
    if len(days) == len(hosts) and len(set(days.values())) == 1:
        return list(days)[1:]
    between = [at for at in days if hosts[0] < at < hosts[-1]]
    if between and (len(days) > len(between) or not any_has(tokens, *COMPARING, "EXCEPT")):
        raise UnsupportedError(
            "the days of the week must be the same for every period; ask about each separately",
            "星期几的条件对每段时间都要相同，请分开提问",
        )
    return []
