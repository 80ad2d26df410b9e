"""DateGenie: reads date phrases into terms by the grammar's rules, then resolves them against a calendar."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.date.actions import ACTIONS
from nl2intent.genies.date.context import LEANING_WORDS, in_context
from nl2intent.genies.date.durations import as_amount
from nl2intent.genies.date.pairs import with_pairs_aligned
from nl2intent.genies.date.parts import Day
from nl2intent.genies.date.points import BEYOND, with_latest_ranked, with_level_base
from nl2intent.genies.date.resolution import NamedPeriods, Terms, period_of, resolve, units_of, year_period
from nl2intent.genies.date.scopes import with_scopes_marked
from nl2intent.genies.date.spans import Calendar
from nl2intent.genies.date.weekly import with_weekdays_selected
from nl2intent.genies.query import fold, grammar, tokenize
from nl2intent.grammar import RuleSet, Senses, Token, any_has, new_token
from nl2intent.intent import Period, Unit

__all__ = ["Calendar", "NamedPeriods", "parse_period", "read_dates", "units_of", "year_period"]

MAX_PHRASE_LENGTH = 200
_LEANING = frozenset({"SERIES", "WEEKDAYS", "SAME_SPAN", "DATE_SAME_DAY", "PRECEDING", "MAYBE"})
_DATE_LIKE = _LEANING | {"WHEN"}
_RANKING = frozenset({"MOST", "SORT", "PLACING"})
_SIGNS = {">": 1, "<": -1}
_FIGURES = frozenset({"NUMBER_FIELD", "CMP", "CHANGE", "BASE", "SHARE", "COUNT_AFTER", "AGG"})


@cache
def _rules() -> RuleSet:
    return grammar().rule_set("date", ACTIONS)


@cache
def _rule_ids() -> frozenset[str]:
    return frozenset(rule.id for stage, rules in grammar().rules.items() if stage.startswith("date_") for rule in rules)


def read_dates(tokens: Sequence[Token], calendar: Calendar) -> Sequence[Token]:
    """The tokens, with each date phrase as one PERIOD (NamedPeriods) or WEEKDAYS (a tuple, Monday 1) token.

    Raises UnsupportedError for a date that doesn't exist.
    """
    rewritten = _rules().rewrite(tokens, calendar)
    if rewritten is not tokens and any_has(tokens, "NAMED_RUN") and not any_has(tokens, "CLOCK_WORD", "CLOCK_DIGITS"):
        tokens = list(map(_as_value, tokens))
        rewritten = _rules().rewrite(tokens, calendar)
    if rewritten is tokens and not any_has(tokens, "EACH", "DATE_SAME_SPAN", "DATE_LATEST", *LEANING_WORDS):
        return tokens
    if any_has(rewritten, "CMP"):
        rewritten = [_as_link(rewritten, at) for at in range(len(rewritten))]
    alone = calendar.previous is None and _stands_alone(rewritten)
    placed = rewritten
    if not alone:
        placed = with_pairs_aligned(in_context(with_weekdays_selected(rewritten, calendar), calendar), calendar)
    settled: list[Token] = []
    for token in placed:
        if token.parts:
            _settle(token, settled, calendar)
        else:
            settled.append(token)
    if alone and not any_has(settled, "THAN", "VERSUS", BEYOND, "DATE_LATEST", "DATE_IN_EACH", "DATE_EACH_OF"):
        return settled
    return with_scopes_marked(with_latest_ranked(with_level_base(settled, placed)))


def _as_value(token: Token) -> Token:
    """Where 下午 is a value of a field, 昨天下午 means that value and no hours of the clock."""
    terms = token.senses.get(NOUN, ()) if token.senses.get("NAMED_RUN", "").startswith("day") else ()
    return token._replace(senses=Senses({NOUN: terms})) if any(map(_is_exact_value, terms)) else token


def _as_link(tokens: Sequence[Token], at: int) -> Token:
    """Between a figure and a date, 低于 makes that date a base, as 比 does."""
    token, following = tokens[at], tokens[at + 1 : at + 2]
    sign = _SIGNS.get(token.senses.get("CMP", ""))
    if not sign or not any_has(following, "WHEN", "SAME_SPAN", "BASE") or any_has(following[0].walk(), "AMOUNTS"):
        return token
    before = [word for word in tokens[:at] if word.senses.kinds.isdisjoint(("WHETHER", "PASS"))]
    return token._replace(senses=Senses({**token.senses, BEYOND: sign})) if _ends_with_a_figure(before) else token


def _stands_alone(tokens: Sequence[Token]) -> bool:
    """Most questions have at most one date, which leans on no other and is no day of the week."""
    dates = [token[2] for token in tokens if not token[2].kinds.isdisjoint(_DATE_LIKE)]
    if len(dates) != 1:
        return not dates
    return dates[0].kinds.isdisjoint(_LEANING) and dates[0]["WHEN"].cycle is not Unit.WEEK


def _terms(token: Token) -> Terms | None:
    senses = token.senses
    return (senses["WHEN"],) if "WHEN" in senses else senses.get("SERIES")


def _settle(token: Token, settled: list[Token], calendar: Calendar) -> None:
    """Appends a date as its final class, and anything that fell short of one as the tokens that it was made of."""
    start, end, senses, rule, parts = token
    if rule not in _rule_ids() or "WEEKDAYS" in senses:
        settled.append(token)
    elif "LENGTH" in senses and "WHEN" not in senses and (amount := as_amount(token, settled)):
        settled += amount
    elif (terms := _terms(token)) is None:
        _refuse_hostless(token, settled)
        for part in parts:
            _settle(part, settled, calendar)
    elif _is_no_date(token, terms, settled):
        if isinstance(terms[0], Day) and any("EACH" in word.senses for word in settled[-2:]):
            raise UnsupportedError(
                "the same day of each month can't be selected; name the dates", "暂不支持“每月某一天”，请说出具体日期"
            )
        settled += _words(token)
    else:
        settled.append(new_token((start, end, Senses({"PERIOD": resolve(terms, calendar)}), rule, parts)))


def _refuse_hostless(token: Token, before: list[Token]) -> None:
    """头一个月 is the first of some period. Only after a figure is it the top one."""
    if "PIECE" in token.senses and "TOP" in token.parts[0].senses:
        words = [word for word in before if "DE" not in word.senses]
        if not words or not (_ends_with_a_figure(words) or not _RANKING.isdisjoint(words[-1].senses)):
            raise UnsupportedError("say which period it is the start of", "请说明是哪段时间的开头，例如“今年头一个月”")


def _words(token: Token) -> list[Token]:
    return [word for part in token.parts for word in _words(part)] if token.rule in _rule_ids() else [token]


def _is_no_date(token: Token, terms: Terms, before: Sequence[Token]) -> bool:
    """Whether it recurs (每年3月), has no day (9点到12点), ranks (最高的前3个月), bounds a figure (评分4.5-4.8) or is a
    dictionary's word (April)."""
    if before and _ends_with_a_figure(before) and any_has(token.walk(), "AMOUNTS"):
        return True
    if token.rule == "date.years" and _ends_with_a_figure(before) and any_has(before[-2:-1], "DATE_WITH"):
        # stores with profit between 1974 and 1980, where 2023 and 2024 would be years
        return any(part.senses["NUM"].value < 2000 for part in token.walk() if "NUM" in part.senses)
    cycle = terms[0].cycle
    if cycle == "day":
        return True
    if before and (cycle or "BESIDE" in token.senses):
        neighbour = _last_but(before, "DE")
        if cycle and cycle in (neighbour.get("TIME_UNIT"), neighbour.get("PERIODIC")):
            return True
        if "BESIDE" in token.senses and not _RANKING.isdisjoint(neighbour):
            return True
    return len(token.parts) == 1 and any(map(_is_exact_value, token.parts[0].senses.get(NOUN, ())))


def _last_but(tokens: Sequence[Token], *skipped: str) -> Mapping[str, Any]:
    """The senses of the last token that is of none of these classes."""
    for token in reversed(tokens):
        if token.senses.kinds.isdisjoint(skipped):
            return token.senses
    return {}


def _ends_with_a_figure(tokens: Sequence[Token]) -> bool:
    last = _last_but(tokens, "IS", "IN", "BETWEEN", "FROM")
    return not _FIGURES.isdisjoint(last) or any(term.role is Role.METRIC for term in last.get(NOUN, ()))


def _is_exact_value(term: Term) -> bool:
    return term.role in (Role.VALUE, Role.GROUP) and term.how <= How.EXACT


def parse_period(text: str, *, today: date | None = None, fiscal_year_start: int = 1) -> Period | None:
    """The period that a Chinese or English phrase names; None if it isn't exactly one period, or is impossible.

    `today` defaults to the present; give a datetime for phrases that count hours.
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    if today is not None and not isinstance(today, date):
        raise TypeError(f"today must be a date or a datetime, not {type(today).__name__}")
    if type(fiscal_year_start) is not int or not 1 <= fiscal_year_start <= 12:
        raise ValueError(f"fiscal_year_start must be a month from 1 to 12, not {fiscal_year_start!r}")
    if len(text) > MAX_PHRASE_LENGTH:
        return None
    today = today or datetime.now()
    if isinstance(today, datetime) and today.tzinfo:
        today = today.replace(tzinfo=None)
    calendar = Calendar(today, fiscal_year_start)
    tokens = _rules().rewrite(tokenize(fold(text).strip(" .。?!")), calendar)
    if len(tokens) != 1 or (terms := _terms(tokens[0])) is None or len(terms) > 1 or terms[0].cycle == "day":
        return None
    try:
        return period_of(terms[0].span(calendar))
    except (UnsupportedError, OverflowError, ValueError):  # no such date, or one beyond the calendar
        return None
