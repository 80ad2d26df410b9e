"""Clauses that say how to take the others: 结果又如何, 面积我已经知道了, 给出名称和这个数."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.clauses import CLAUSE_ENDS, SMALL_TALK, holds
from nl2intent.genies.data.terms import NOUN, How
from nl2intent.genies.query import grammar
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has

_LINK, _KNOWN = Senses({"LINK": True}), Senses({"KNOWN": True})


_SAYS_MORE = frozenset(
    {
        "ADD",
        UNKNOWN,
        "NUM",
        "ORDER",
        "SORT",
        "MOST",
        "CHART",
        "BASE",
        "AGG",
        "TOTAL",
        "TIME_UNIT",
        "WHEN",
        "SHARE",
        "REVERSE",
        "EXCEPT",
    }
)


def framed(clause: Sequence[Token], text: str, rest: str) -> Sequence[Token]:
    """结果又有什么变化 only links to the last turn, and 面积我已经知道了 lets go of what it showed."""
    named = any_has(clause, NOUN)
    # 除了销售额，我还想知道毛利 keeps 销售额; 除了华东，还有哪些大区 leaves 华东 out.
    besides = holds(text, "besides") and holds(rest, "furthermore") and not holds(rest, "which")
    if (
        besides
        or (holds(text, "unchanged") and not any_has(clause, "NUM"))
        or (
            holds(text, "outcomes") and not named and all(_SAYS_MORE.isdisjoint(token.senses.kinds) for token in clause)
        )
    ):
        mark, kept = _LINK, CLAUSE_ENDS
    elif holds(text, "known") and named and not holds(text, "conditions"):
        mark, kept = _KNOWN, CLAUSE_ENDS | {NOUN, "AGG", "TOTAL", "COUNT_AFTER"}
    else:
        return clause
    passed = [at for at, token in enumerate(clause) if kept.isdisjoint(token.senses.kinds)]
    return [
        Token(token.start, token.end, mark if at == passed[0] else SMALL_TALK, "small_talk") if at in passed else token
        for at, token in enumerate(clause)
    ]


def without_echo(clause: Sequence[Token], text: str) -> Sequence[Token]:
    """After 高出多少米, the end of 给出名称和高出的米数 only names that figure again."""
    start = max((at for at, token in enumerate(clause) if "AND" in token.senses), default=0)
    echo = [token for token in clause[start:] if CLAUSE_ENDS.isdisjoint(token.senses.kinds)]
    if not start or not holds(text[clause[0].start : clause[start].start], "asking"):
        return clause
    said = text[echo[0].end : echo[-1].end]
    earlier = text[: clause[0].start]
    named = [t for t in echo if any(term.how <= How.SYNONYM for term in t.senses.get(NOUN, ()))]
    aggregates = [
        t for t in echo if not t.senses.kinds.isdisjoint(("AGG", "MOST")) and text[t.start : t.start + 2] not in earlier
    ]
    if named or aggregates or not said.endswith(tuple(grammar().lists["echoes"])):
        return clause
    return [Token(t.start, t.end, SMALL_TALK, "small_talk") if t in echo else t for t in clause]
