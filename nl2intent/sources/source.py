"""A database that nl2intent may read. Each engine states only how it runs, stops, explains and describes."""

from __future__ import annotations

import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, Self

from sqlglot import exp

from nl2intent.sources.errors import SourceError
from nl2intent.sources.guard import check_select
from nl2intent.sources.layout import TableInfo
from nl2intent.sources.rows import Rows, plain_cell
from nl2intent.sources.running import Outcome, Run

DEFAULT_TIMEOUT = 30.0
DEFAULT_MAX_ROWS = 10_000
MAX_TIMEOUT = 86_400.0
_MAX_MESSAGE_LENGTH = 400

Fetched = tuple[Sequence[str], Sequence[Sequence[Any]]]  # the columns' names, and the rows as the driver gives them


class Source(ABC):
    """Safe to share between threads: each query has a connection to itself."""

    dialect: ClassVar[str]  # as sqlglot and `compile_sql` name it

    def __init__(self, name: str, *, notes: Iterable[str] = (), secrets: Iterable[str | None] = ()) -> None:
        self.name = name  # safe to show
        self.notes = tuple(notes)  # what was assumed or skipped in reading files
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)
        self._closed = threading.Event()
        self._running: set[Run] = set()
        self._change = threading.Condition()

    def run(
        self,
        sql: str,
        *,
        timeout: float = DEFAULT_TIMEOUT,
        max_rows: int = DEFAULT_MAX_ROWS,
        cancel: threading.Event | None = None,
    ) -> Rows:
        """The first `max_rows` rows of one SELECT. Raises SourceError or one of its kinds."""
        if max_rows < 0:
            raise SourceError(f"max_rows can't be negative; got {max_rows}")
        capped = check_select(sql, self.dialect).capped(max_rows + 1)
        columns, rows = self._guarded(lambda run: self._fetch(capped, run), timeout, max_rows + 1, cancel)
        cells = [tuple(map(plain_cell, row)) for row in rows[:max_rows]]
        return Rows(tuple(columns), cells, truncated=len(rows) > max_rows)

    def estimate(self, sql: str, *, timeout: float = DEFAULT_TIMEOUT) -> int | None:
        """The rows that the engine expects to read, or to join if those are more. None if it has no estimate."""
        text = check_select(sql, self.dialect).text
        return self._guarded(lambda run: self._estimate(text, run), timeout)

    def tables(self, schema: str | None = None) -> list[TableInfo]:
        """The tables and views of the database connected to, or those of one schema."""
        return self._guarded(lambda run: self._tables(schema, run), DEFAULT_TIMEOUT)

    def close(self) -> None:
        """Cancels the queries still running. What the caller passed in (an Engine, a session) stays open."""
        with self._change:
            if self._closed.is_set():
                return
            self._closed.set()
            self._change.wait_for(lambda: not self._running)
        self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Source({self.name!r}, dialect={self.dialect!r})"

    @abstractmethod
    def _fetch(self, sql: str, run: Run) -> Fetched:
        """Read-only, and inside `run.interruptible`. It needn't fetch more than `run.max_rows`."""

    @abstractmethod
    def _estimate(self, sql: str, run: Run) -> int | None: ...

    @abstractmethod
    def _tables(self, schema: str | None, run: Run) -> list[TableInfo]: ...

    @abstractmethod
    def _release(self) -> None: ...

    def _literal(self, text: str | None) -> str:
        return exp.convert(text).sql(self.dialect)

    def _describe(self, error: BaseException) -> str:
        """The driver's own words, without the SQL that it may quote below them."""
        return str(error).strip().partition("\n")[0] or type(error).__name__

    def _guarded(
        self,
        work: Callable[[Run], Outcome],
        timeout: float,
        max_rows: int = sys.maxsize,
        cancel: threading.Event | None = None,
    ) -> Outcome:
        if not 0 < timeout <= MAX_TIMEOUT:
            raise SourceError(f"a time limit is above 0 and at most {MAX_TIMEOUT:g} seconds; got {timeout}")
        run = Run(timeout, max_rows)
        with self._change:
            if self._closed.is_set():
                raise SourceError(f"{self.name} is closed")
            self._running.add(run)
        try:
            return run.wait_for(lambda: work(run), self._closed, *filter(None, [cancel]))
        except Exception as error:  # drivers share no base class, and their messages can hold the password
            kind = type(error) if isinstance(error, SourceError) else SourceError
            message = self._describe(error)
        finally:
            with self._change:
                self._running.remove(run)
                self._change.notify_all()
        for secret in self._secrets:
            message = message.replace(secret, "***")
        raise kind(f"{self.name}: {message[:_MAX_MESSAGE_LENGTH]}")
