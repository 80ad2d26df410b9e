"""The check that a text is one SELECT that only reads tables, and its row cap."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from sqlglot import Dialect, exp
from sqlglot.errors import SqlglotError
from sqlglot.tokenizer_core import Token, TokenType

from nl2intent.sources.errors import UnsafeQueryError

MAX_SQL_LENGTH = 1_000_000

_ACTIONS = (exp.DML, exp.DDL, exp.Command, exp.Into, exp.Lock, exp.NextValueFor, exp.QueryTransform)
_TABLE_PLACES = {(exp.Table, "this"), (exp.Lateral, "this"), (exp.In, "field")}
# Any other function in a table's place could read a file or another server.
_ROW_GENERATORS = {"explode", "exploding_generate_series", "generate_series", "numbers", "range", "unnest"}
# Functions that act, or read outside the tables, even in a read-only transaction.
_SIDE_EFFECTS = re.compile(
    r"pg_(?!sleep$|typeof$)\w+|lo_\w+|dblink\w*|set_config|nextval|setval|\w+_to_xml\w*"
    r"|load_file|get_lock|release_\w*locks?|load_extension|file|(try_)?reflect|java_method"
)
# MySQL runs the text of such a comment, which the tree doesn't show.
_EXECUTABLE_COMMENT = re.compile(r"M?!")


@dataclass(frozen=True)
class Select:
    """A checked query. The cap is spliced into its text, so that nothing else about it can change."""

    text: str
    limit_span: tuple[int, int] | None  # its LIMIT's number, or the empty place for one; None if neither will do

    def capped(self, rows: int) -> str:
        if self.limit_span is None:
            return self.text
        start, end = self.limit_span
        limit = f" LIMIT {rows} " if start == end else min(rows, int(self.text[start:end]))
        return f"{self.text[:start]}{limit}{self.text[end:]}"


@lru_cache(maxsize=256)
def check_select(sql: str, dialect: str) -> Select:
    """Raises UnsafeQueryError."""
    if len(sql) > MAX_SQL_LENGTH:
        raise UnsafeQueryError(f"a query may have {MAX_SQL_LENGTH:,} characters")
    reader = Dialect.get_or_raise(dialect)
    try:
        tokens = reader.tokenize(sql)
        while tokens and tokens[-1].token_type is TokenType.SEMICOLON:
            tokens.pop()
        # Looking first spares a warning in the log, with the statement's text, for each one that sqlglot doesn't know.
        starts_as_query = tokens and tokens[0].token_type in (TokenType.SELECT, TokenType.WITH, TokenType.L_PAREN)
        trees = reader.parser().parse(tokens, sql) if starts_as_query else []
    except (SqlglotError, RecursionError):
        raise UnsafeQueryError(f"only a single SELECT may run, and this is not valid {dialect} SQL") from None
    if len(trees) != 1 or not isinstance(tree := trees[0], exp.Query):
        raise UnsafeQueryError("only a single SELECT may run")
    if dialect == "mysql" and any(_EXECUTABLE_COMMENT.match(text) for token in tokens for text in token.comments):
        raise UnsafeQueryError("a query may not hold an executable comment")
    for node in tree.walk():
        _check_node(node)
    return Select(sql[: tokens[-1].end + 1], _limit_span(tree, tokens))


def _check_node(node: exp.Expr) -> None:
    sets_variable = isinstance(node, exp.PropertyEQ) and isinstance(node.this, exp.Parameter)
    if sets_variable or isinstance(node, _ACTIONS):
        raise UnsafeQueryError("only a SELECT that changes and locks nothing may run")
    if isinstance(node, exp.Func):
        name = (node.name if isinstance(node, exp.Anonymous) else node.sql_name()).lower()
        gives_rows = (type(node.parent), node.arg_key) in _TABLE_PLACES
        if _SIDE_EFFECTS.fullmatch(name) or (gives_rows and name not in _ROW_GENERATORS):
            raise UnsafeQueryError(f"a query may only read the database's tables, so it may not call {name}()")


def _limit_span(tree: exp.Query, tokens: list[Token]) -> tuple[int, int] | None:
    limit = tree.args.get("limit")
    if isinstance(limit, exp.Limit) and not limit.expressions and not limit.args.get("limit_options"):
        number = limit.expression
        return (number.meta["start"], number.meta["end"] + 1) if number.is_int and "start" in number.meta else None
    if limit or tree.args.get("offset") or isinstance(tree, exp.Subquery):
        return None
    depth = 0  # ClickHouse's SETTINGS follow the LIMIT
    for token, following in zip(tokens, tokens[2:], strict=False):
        depth += (token.token_type is TokenType.L_PAREN) - (token.token_type is TokenType.R_PAREN)
        if (depth, token.token_type, following.text) == (0, TokenType.SETTINGS, "="):
            return token.start, token.start
    return tokens[-1].end + 1, tokens[-1].end + 1
