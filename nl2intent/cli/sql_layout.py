"""SQL laid out for reading. Only white space changes, so what is shown is what ran."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from sqlglot import TokenType, tokenize

from nl2intent.sql.dialects import dialect_named

_CLAUSES = {"SELECT", "FROM", "WHERE", "GROUP BY", "HAVING", "QUALIFY", "ORDER BY", "LIMIT", "UNION", "SETTINGS"}
_JOINS = {"LEFT", "INNER", "CROSS", "JOIN"}


@dataclass
class _Bracket:
    is_query: bool
    clause: str = ""


def laid_out(sql: str, dialect: str) -> str:
    """A line for each clause, column and condition, with subqueries indented."""
    tokens = tokenize(sql, dialect_named(dialect).sqlglot)
    words = [sql[token.start : token.end + 1] for token in tokens]
    brackets, parts = [_Bracket(True, words[0])], [words[0]]
    for at, (before, token) in enumerate(pairwise(tokens), 1):
        word, following, inside = words[at], "".join(words[at + 1 : at + 2]), brackets[-1]
        margin = "\n" + "  " * (sum(bracket.is_query for bracket in brackets) - 1)
        gap = sql[before.end + 1 : token.start]
        starts_join = word in _JOINS and "JOIN" in (word, following) and words[at - 1] not in _JOINS
        if token.token_type is TokenType.R_PAREN:
            gap = margin[:-2] if brackets.pop().is_query else gap
        elif inside.is_query and (starts_join or (word in _CLAUSES and words[at - 1] not in ("DISTINCT", "."))):
            gap, inside.clause = margin, word
        elif inside.is_query and inside.clause == "SELECT" and before.token_type is TokenType.COMMA:
            gap = margin + " " * len("SELECT ")
        elif inside.is_query and inside.clause in ("WHERE", "HAVING") and token.token_type is TokenType.AND:
            gap = margin + "  "
        if token.token_type is TokenType.L_PAREN:
            brackets.append(_Bracket(following in ("SELECT", "WITH")))
        parts += [gap, word]
    return "".join(parts)
