"""Words that rank by a date without naming it: 最近举办的, 最年轻."""

from __future__ import annotations

from itertools import pairwise

from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.mentions import neighbour
from nl2intent.genies.data.terms import NOUN, Role
from nl2intent.genies.query import grammar
from nl2intent.grammar import Senses, Token, places_of
from nl2intent.schema import Subject

_OPPOSITES = {"asc": "desc", "desc": "asc"}


def with_latest(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """最近 ranks in 年份最近的 and in 最近举办的三场, where elsewhere it is only "lately"."""
    for at, token in enumerate(tokens):
        if "RELATION" not in token.senses or text[token.start : token.end] not in grammar().lists["latest"]:
            continue
        dates = {term.id for term in fields_of_kind(subject, "date")}
        dated = at and any(term.id in dates for term in tokens[at - 1].senses.get(NOUN, ()))
        after = [later.senses.kinds for later in tokens[at + 1 : at + 5]]
        sized = any("DE" in one and "NUM" in two for one, two in pairwise(after))
        if dates and (dated or sized):
            tokens = [
                *tokens[:at],
                token._replace(senses=Senses({"MOST": "desc", "QUALITY": "date"})),
                *tokens[at + 1 :],
            ]
    return tokens


def with_present_level(tokens: list[Token], subject: Subject) -> list[Token]:
    """最新的库存 is 现在的库存, and ranks nothing."""
    for at in places_of(tokens, "NEWEST"):
        following = next((token for token in tokens[at + 1 : at + 3] if "DE" not in token.senses), None)
        terms = following.senses.get(NOUN, ()) if following else ()
        closest = min((term.how for term in terms), default=None)
        metrics = [subject.metrics[term.id] for term in terms if term.role is Role.METRIC and term.how == closest]
        if metrics and all(getattr(metric, "snapshot", False) for metric in metrics):
            tokens = [*tokens[:at], tokens[at]._replace(senses=Senses({"NOW": True})), *tokens[at + 1 :]]
    return tokens


def with_births(tokens: list[Token], subject: Subject) -> list[Token]:
    """Where only a date of birth is kept, ranking by age goes by that date, the other way round."""
    for at, token in enumerate(tokens):
        unmet = "UNMET" in token.senses and token.senses["QUALITY"] == "age"  # 最年轻
        near = at if unmet else neighbour(tokens, at, 1) if "AGE" in token.senses else None
        senses = {} if near is None else tokens[near].senses
        kind = next((kind for kind in ("MOST", "ORDER") if senses.get(kind) in _OPPOSITES), None)
        if near is None or kind is None:
            continue
        births = [
            t
            for t in fields_of_kind(subject, "date")
            if any(w in subject.dimensions[t.id].name for w in grammar().lists["births"])
        ]
        if births:
            born = Token(token.start, token.end, Senses({NOUN: tuple(births)}), "implied")
            order = tokens[near]._replace(senses=Senses({kind: _OPPOSITES[senses[kind]]}))
            return [*tokens[:at], born, *tokens[at + 1 : near], order, *tokens[near + 1 :]]
    return tokens
