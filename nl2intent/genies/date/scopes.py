"""Marking how a question's conditions go with its periods, while the order of the words still shows it."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.grammar import Senses, Token, any_has, places_of
from nl2intent.intent import During

_IN_EACH = Senses({"EVERY_ONE": True})
_REACH = 3  # words between a 没有 and its period
_PREDICATES = ("CMP", "CMP_AFTER", "HAS", "CHANGE", "EVENT", "NOUN", "NONE", "TOP", "BOTTOM")


def with_scopes_marked(tokens: list[Token]) -> list[Token]:
    periods = places_of(tokens, "PERIOD")
    several = len(periods) > 1 or (periods and len(tokens[periods[0]].senses["PERIOD"].periods) > 1)
    if len(periods) > 1:
        _mark_absence(tokens, periods)
    if any_has(tokens, "DATE_IN_EACH", "DATE_EACH_OF"):
        grains = [at + 1 for at in places_of(tokens, "EACH") if _has(tokens, at + 1, "TIME_UNIT")]
        _mark_each(tokens, grains + (periods if several else []))
    if several and len(periods) == 1 and any_has(tokens, "TOTAL") and not any_has(tokens, "EVERY_ONE", "SEPARATELY"):
        token = tokens[periods[0]]
        tokens[periods[0]] = token._replace(senses=Senses({"PERIOD": token.senses["PERIOD"]._replace(as_one=True)}))
    return tokens


def _has(tokens: Sequence[Token], at: int, *kinds: str) -> bool:
    return 0 <= at < len(tokens) and not tokens[at].senses.kinds.isdisjoint(kinds)


def _mark_absence(tokens: list[Token], periods: list[int]) -> None:
    """Of two periods, that of 7月没有订单 or "no orders in July" becomes a condition, to tell it from the other."""
    nones = places_of(tokens, "NONE")
    if len(nones) != 1:
        return
    side = 1 if _has(tokens, nones[0], "DATE_NONE_BEFORE") else -1
    near = [nones[0] + side * step for step in range(1, _REACH + 1)]
    for at in [at for at in near if at in periods][:1]:
        named = tokens[at].senses["PERIOD"]
        if len(named.periods) == 1:
            senses = Senses({"PERIOD": named, "CONDITION": During(period=named.periods[0])})
            tokens[at] = tokens[at]._replace(senses=senses)


def _mark_each(tokens: list[Token], spans: list[int]) -> None:
    """The 都 of 6月和7月都超过5万, and the "both" or "every" of "over 50k in both June and July", become a cue."""
    for at, token in enumerate(tokens):
        if "DATE_IN_EACH" in token.senses and (before := [place for place in spans if place < at]):
            between, rest = tokens[max(before) + 1 : at], tokens[at + 1 :]
            averages = "AGG" in token.senses and _has(tokens, at - 1, "TIME_UNIT")  # 月均
            asks = any_has(rest[:2], "WHICH", "HOW_MANY")  # 每月都有哪些
            if any_has(rest, *_PREDICATES) and not (averages or asks or any_has(between, "AND", "COMMA", "EACH")):
                tokens[at] = token._replace(senses=_IN_EACH)
        elif "DATE_EACH_OF" in token.senses and at + 1 in spans and any_has(tokens[:at], "NOUN"):
            if _has(tokens, at + 1, "PERIOD"):
                tokens[at] = token._replace(senses=_IN_EACH)
            elif any_has(tokens[:at], "CMP"):
                tokens[at] = token._replace(senses=_IN_EACH)
                unit = tokens[at + 1]
                tokens[at + 1] = unit._replace(senses=Senses({"PERIODIC": unit.senses["TIME_UNIT"]}))
