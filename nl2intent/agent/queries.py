"""From an Intent to plain rows, within one question's limits."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from nl2intent.agent.events import EventType, Timeline
from nl2intent.errors import Nl2IntentError
from nl2intent.intent import Agg, Aggregate, Column, Grain, Grouping, Intent, Measure, as_datetime
from nl2intent.policy import Access, DeniedError
from nl2intent.schema import DimensionType, Storage, Subject
from nl2intent.sources import Cell, QueryCancelledError, QueryTimeoutError, Source
from nl2intent.sources.source import MAX_TIMEOUT
from nl2intent.sql import compile_sql

Row = tuple[Cell, ...]


@dataclass(frozen=True)
class Limits:
    max_rows: int
    timeout: float  # seconds, for all the queries of one question
    max_cost: int | None  # rows that the engine expects to read

    def __post_init__(self) -> None:
        if not isinstance(self.max_rows, int) or self.max_rows < 1:
            raise Nl2IntentError(f"max_rows is a whole number of at least 1; got {self.max_rows!r}")
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout <= MAX_TIMEOUT:
            raise Nl2IntentError(f"timeout is above 0 and at most {MAX_TIMEOUT:g} seconds; got {self.timeout!r}")
        if self.max_cost is not None and not (isinstance(self.max_cost, int | float) and self.max_cost >= 1):
            raise Nl2IntentError(f"max_cost is at least 1, or None for no check; got {self.max_cost!r}")


class TooCostlyError(DeniedError):
    """The engine expects to read more rows than the limit."""


class Fetched(NamedTuple):
    sql: str
    rows: list[Row]
    truncated: bool


@dataclass(frozen=True)
class Queries:
    """The only way from a question to the database, so every query meets the policy and the limits."""

    source: Source
    limits: Limits
    access: Access | None
    timeline: Timeline
    cancel: threading.Event | None = None
    began: float = field(default_factory=time.monotonic)

    def fetch(self, intent: Intent, subject: Subject, purpose: str, *, max_rows: int | None = None) -> Fetched:
        sql = self.approved_sql(intent, subject, purpose)
        with self.timeline.step("run", purpose=purpose):
            cap = max_rows or self.limits.max_rows
            found = self.source.run(sql, timeout=self._time_left(), max_rows=cap, cancel=self.cancel)
        self.timeline.emit(
            EventType.SQL_RESULT, purpose=purpose, sql=sql, row_count=len(found.rows), truncated=found.truncated
        )
        return Fetched(sql, self._typed(found.rows, intent, subject), found.truncated)

    def approved_sql(self, intent: Intent, subject: Subject, purpose: str) -> str:
        """Raises DeniedError if the policy or the cost check forbids the query."""
        with self.timeline.step("compile", purpose=purpose) as outcome:
            sql = outcome["sql"] = compile_sql(intent, subject, self.source.dialect, access=self.access)
        if (limit := self.limits.max_cost) is not None:
            with self.timeline.step("cost_check", purpose=purpose) as outcome:
                cost = self.source.estimate(sql, timeout=self._time_left())
                # An estimate counts hidden rows too.
                outcome.update(limit=limit, estimate=None if self.access else cost)
                if cost is not None and cost > limit:
                    raise TooCostlyError(
                        f"The query was not run: it would read more than the limit of {limit:,} rows",
                        f"查询未执行：预计读取的数据超过 {limit:,} 行的上限",
                    )
        return sql

    def _time_left(self) -> float:
        if self.cancel and self.cancel.is_set():
            raise QueryCancelledError("cancelled")
        if (left := self.limits.timeout - (time.monotonic() - self.began)) <= 0:
            raise QueryTimeoutError("out of time")
        return left

    def _typed(self, rows: list[Row], intent: Intent, subject: Subject) -> list[Row]:
        """Engines give a date as text, a date or a timestamp; the Intent says which it is."""
        parts: list[Grouping | Measure] = [*intent.dimensions, *intent.metrics]
        readers = [self._reader(part, subject) for part in parts]
        if not any(readers):
            return rows
        return [tuple(read(c) if read else c for read, c in zip(readers, row, strict=True)) for row in rows]

    def _reader(self, part: Grouping | Measure, subject: Subject) -> Callable[[Cell], Cell] | None:
        if isinstance(part, Grouping) and part.grain:
            return _whole_number if part.grain.is_cycle else partial(_moment, timed=part.grain is Grain.HOUR)
        dimension_id = part.id if isinstance(part, Grouping) else column_read(part)
        if dimension_id is None or (dimension := subject.dimensions[dimension_id]).type is not DimensionType.DATE:
            return None
        if self.access and self.access.mask(subject, dimension_id):
            return None
        return partial(_moment, timed=dimension.stored_as in (Storage.TIMESTAMP, Storage.UTC_TIMESTAMP))


def column_read(measure: Measure) -> str | None:
    """The dimension whose own values a measure gives: the column itself, its least or its greatest."""
    value = measure.value
    if isinstance(value, Aggregate) and value.agg in (Agg.MIN, Agg.MAX) and not measure.calculations:
        value = value.of.value
    return value.id if isinstance(value, Column) else None


def _whole_number(cell: Cell) -> Cell:
    return int(cell) if isinstance(cell, float) else cell


def _moment(cell: Cell, *, timed: bool) -> Cell:
    if isinstance(cell, str):
        with suppress(ValueError):
            cell = datetime.fromisoformat(cell)
    if not isinstance(cell, date):
        return cell
    moment = as_datetime(cell).replace(tzinfo=None)
    return moment if timed or moment != as_datetime(moment.date()) else moment.date()
