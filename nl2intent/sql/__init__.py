"""The compiler: an Intent becomes a plan, then a sqlglot tree, then the SQL of one engine."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from sqlglot import ErrorLevel, errors, exp

from nl2intent.errors import UnsupportedError
from nl2intent.intent import Intent
from nl2intent.policy import Access
from nl2intent.schema import Subject, check_intent
from nl2intent.sql.dialects import DIALECTS, dialect_named
from nl2intent.sql.query import build

__all__ = ["DIALECTS", "compile_sql", "compile_tree"]


def compile_sql(intent: Intent, subject: Subject, dialect: str = "duckdb", *, access: Access | None = None) -> str:
    """One SELECT, with a column for each of the Intent's dimensions, then one for each of its metrics.

    Raises UnsupportedError for what can't be expressed, and DeniedError for what `access` forbids.
    """
    tree = compile_tree(intent, subject, dialect, access=access)
    with _refusing():
        return dialect_named(dialect).sqlglot.generate(
            tree, copy=False, comments=False, unsupported_level=ErrorLevel.RAISE
        )


def compile_tree(
    intent: Intent, subject: Subject, dialect: str = "duckdb", *, access: Access | None = None
) -> exp.Select:
    """The tree of `compile_sql`. It holds the dialect's own functions, so write it in that dialect only."""
    engine = dialect_named(dialect)
    if not isinstance(intent, Intent) or not isinstance(subject, Subject):
        raise UnsupportedError(
            "give the Intent of a result that is ok, and its subject: parser.subject(intent.subject)"
        )
    with _refusing():
        check_intent(intent, subject)
        if access:
            access.check(intent, subject)
        return build(intent, subject, engine, access)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise UnsupportedError("the query has too many nested conditions", "查询的条件太多或嵌套太深") from None
    except OverflowError:
        raise UnsupportedError("a date or number is out of range", "日期或数值超出范围") from None
    except errors.UnsupportedError as error:
        raise UnsupportedError(
            f"the dictionary's SQL can't be written for this engine: {error}", f"字典中的 SQL 无法转换到该引擎：{error}"
        ) from None
