"""Years that are part of a name, as in a column 2020年预算 or a table 2018年分数线. Such a year is no period."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache

from nl2intent.genies.data.meanings import table_of
from nl2intent.genies.data.mentions import neighbour
from nl2intent.genies.data.naming import YEAR_IN_NAME
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.grammar import Senses, Token
from nl2intent.intent import Unit
from nl2intent.schema import Subject
from nl2intent.schema.reach import metric_facts

_SAYS_NOTHING = Senses({"PASS": True})


def with_named_years(tokens: list[Token], subject: Subject, recalled: Collection[str]) -> list[Token]:
    """Each such year chooses among the meanings of the other words. `recalled` are the last turn's tables."""
    holders = _holders(subject)
    for at, token in enumerate(tokens if holders else ()):
        ids = holders.get(_year_of(token))
        if not ids or _is_beside_date(tokens, at, subject):
            continue
        mentions = [place for place in (*range(at + 1, len(tokens)), *range(at)) if NOUN in tokens[place].senses]
        fields = {place: _among(tokens[place], ids - subject.tables.keys()) for place in mentions if place > at}
        chosen = {place: terms for place, terms in list(fields.items())[:2] if terms}
        chosen = dict(list(chosen.items())[:1]) or {
            place: terms for place in mentions if (terms := _in_tables(tokens[place], ids, subject))
        }
        if chosen or not ids.isdisjoint(recalled):
            tokens[at] = token._replace(senses=_SAYS_NOTHING, rule="merged")
            if at + 2 in chosen and "DE" in tokens[at + 1].senses:
                tokens[at + 1] = tokens[at + 1]._replace(senses=_SAYS_NOTHING)
            for place, terms in chosen.items():
                tokens[place] = tokens[place]._replace(senses=Senses({NOUN: terms}))
    return tokens


@lru_cache(maxsize=256)
def _holders(subject: Subject) -> Mapping[int | None, set[str]]:
    """The ids of the tables and fields whose names hold each year, by its last two digits."""
    holders: dict[int | None, set[str]] = defaultdict(set)
    for item in (*subject.tables.values(), *subject.dimensions.values(), *subject.metrics.values()):
        if found := YEAR_IN_NAME.search(item.name):
            holders[int(re.sub(r"\D", "", found[0])) % 100].add(item.id)
    return dict(holders)


def _year_of(token: Token) -> int | None:
    if named := token.senses.get("PERIOD"):
        period, *others = named.periods
        whole = not others and period.unit is Unit.YEAR and period.start and period.end
        return period.start.year % 100 if whole and period.end.year - period.start.year == 1 else None
    digits = getattr(token.senses.get("NUM"), "digits", None) or ""
    return int(token.senses["NUM"].value) % 100 if YEAR_IN_NAME.fullmatch(digits) else None


def _is_beside_date(tokens: list[Token], at: int, subject: Subject) -> bool:
    """In 年份为2020年 and 2020年成立, it is a period all the same."""
    beside = (tokens[near] for step in (-1, 1) if (near := neighbour(tokens, at, step)) is not None)
    closest = (min(token.senses[NOUN], key=lambda term: term.how) for token in beside if NOUN in token.senses)
    return any(t.role in (Role.DIMENSION, Role.EVENT) and subject.dimensions[t.id].type == "date" for t in closest)


def _among(token: Token, ids: Collection[str]) -> tuple[Term, ...]:
    terms = token.senses[NOUN]
    if any(term.role is Role.TABLE and term.how <= How.PART for term in terms):
        return ()
    return tuple(term._replace(how=min(term.how, How.SYNONYM)) for term in terms if term.id in ids)


def _in_tables(token: Token, tables: Collection[str], subject: Subject) -> tuple[Term, ...]:
    """The meanings in these tables, if the word's closest is one of them."""

    def inside(term: Term) -> bool:
        own = metric_facts(subject, term.id)[0].table if term.role is Role.METRIC else table_of(term, subject)
        return own in tables

    terms = token.senses[NOUN]
    closest = min(term.how for term in terms)
    return tuple(filter(inside, terms)) if any(inside(term) and term.how is closest for term in terms) else ()
