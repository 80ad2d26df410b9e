"""Marking the text that a question asks to match (名称包含X, 以X开头), which is taken as written and not read."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.terms import NOUN, How, Role
from nl2intent.genies.query import Folded
from nl2intent.grammar import Senses, Token

OPENERS = ("MATCH", "MATCH_AFTER", "QUOTE")
_ENDS = frozenset({"DE", "COMMA", "STOP", "LITERAL_END"})
_ASKING = frozenset({"WHICH", "HOW_MANY", "CMP"})
_BETWEEN = frozenset({"DE", "SCOPE", "NOT", "NONE", "PASS", "IS", "BY", "THAT"})


def mark_literals(tokens: Sequence[Token], question: Folded) -> Sequence[Token]:
    """The tokens with each such text as one token of the class TEXT."""
    marked = list(tokens)
    at = 0
    while at < len(marked):
        senses = marked[at].senses
        span = None
        if "HAS" in senses and "MATCH" not in senses and at and "SCOPE" in marked[at - 1].senses:  # 名字里有
            if _follows_field(marked, at) and (span := _after(marked, at + 1, question)):
                marked[at] = marked[at]._replace(senses=Senses({"MATCH": "contains"}))
        elif "MATCH" in senses and ("MATCH_ALONE" in senses or _follows_field(marked, at)):
            span = _after(marked, at + 1, question)
        elif "MATCH_AFTER" in senses:
            span = _before(marked, at)
        if span and span[0] < span[1]:
            first, last = span
            inner = [token for token in marked[first:last] if "QUOTE" not in token.senses] or marked[first:last]
            text = Senses({"TEXT": question.written(inner[0].start, inner[-1].end)})
            marked[first:last] = [Token(marked[first].start, marked[last - 1].end, text, "literal")]
            at = first + 1
        at += 1
    return marked


def _names_field(token: Token) -> bool:
    """In 仓库里有冷链货品, 仓库 is the place and not its name."""
    terms = token.senses.get(NOUN, ())
    closest = min((term.how for term in terms), default=None)
    roles = {term.role for term in terms if term.how is closest}
    return "NAME" in token.senses or (Role.DIMENSION in roles and Role.TABLE not in roles)


def _follows_field(tokens: Sequence[Token], at: int) -> bool:
    before = next((token for token in reversed(tokens[:at]) if _BETWEEN.isdisjoint(token.senses)), None)
    return before is not None and _names_field(before)


def _after(tokens: Sequence[Token], first: int, question: Folded) -> tuple[int, int] | None:
    if first >= len(tokens):
        return None
    things = any(term.role is Role.TABLE and term.how <= How.EXACT for term in tokens[first].senses.get(NOUN, ()))
    if not _ASKING.isdisjoint(tokens[first].senses) or "DE" in tokens[first].senses or things:
        return None
    if "QUOTE" in tokens[first].senses:
        closing = next((at for at in range(first + 1, len(tokens)) if "QUOTE" in tokens[at].senses), None)
        return None if closing is None else (first, closing + 1)
    for last in range(first + 1, len(tokens)):
        if not _ENDS.isdisjoint(tokens[last].senses) or " " in question.written(tokens[first].start, tokens[last].end):
            return first, last
    return first, len(tokens)


def _before(tokens: Sequence[Token], last: int) -> tuple[int, int] | None:
    while last and "LITERAL_END" in tokens[last - 1].senses:
        last -= 1
    for first in range(last - 1, 0, -1):
        if "BY" in tokens[first - 1].senses or _names_field(tokens[first - 1]):
            while first < last - 1 and not {"BY", "IS", "NOT"}.isdisjoint(tokens[first].senses):
                first += 1
            return first, last
    return None
