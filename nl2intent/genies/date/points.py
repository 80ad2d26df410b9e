"""Words that name a point in time only in some company: the 年初 of 比年初, and the 最近 of 最近10笔."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.terms import NOUN, Role
from nl2intent.genies.date.resolution import edge_named
from nl2intent.grammar import Senses, Token, any_has, places_of
from nl2intent.intent import Period

_LATEST = Senses({"MOST": "desc"})


BEYOND = "DATE_BEYOND"  # the 低于 of 销售额低于6月, with the sign of the change


def with_level_base(tokens: list[Token], read: Sequence[Token]) -> list[Token]:
    """A level is compared with the one that a period opened with. `read` still has the dates' terms."""
    if not any_has(tokens, "THAN", "VERSUS", BEYOND):
        return tokens
    openings = {t.start for t in read if "WHEN" in t.senses and (e := edge_named(t.senses["WHEN"])) and e.third == 0}
    periods = places_of(tokens, "PERIOD")
    bases = [at for at in periods if at and tokens[at].start in openings and is_base(tokens, at)]
    if len(bases) != 1 or len(periods) > 2:
        return tokens
    opening = Period(end=tokens[bases[0]].senses["PERIOD"].periods[0].start)
    at = next((at for at in periods if at not in bases), bases[0])
    named = tokens[at].senses["PERIOD"]
    named = named._replace(periods=(opening,)) if at in bases else named._replace(level_base=opening)
    tokens[at] = tokens[at]._replace(senses=Senses({"PERIOD": named}))
    return tokens


def is_base(tokens: Sequence[Token], at: int) -> bool:
    before = tokens[at - 1].senses
    return "THAN" in before or BEYOND in before or ("AND" in before and any_has(tokens[at + 1 : at + 2], "VERSUS"))


def with_latest_ranked(tokens: list[Token]) -> list[Token]:
    """Before a number of things, 最近 ranks them by date. With no number it is a period of no known length."""
    for at in places_of(tokens, "DATE_LATEST"):
        rest = [word.senses for word in tokens[at + 1 :] if "DE" not in word.senses]
        if rest and any(term.role is Role.EVENT for term in rest[0].get(NOUN, ())):
            rest = rest[1:]
        if len(rest) > 2 and "NUM" in rest[0] and "COUNTER" in rest[1] and "TIME_UNIT" not in rest[1]:
            tokens[at] = tokens[at]._replace(senses=_LATEST)
    return tokens
