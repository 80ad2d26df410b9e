"""Which of a dimension's values occur in the rows that a policy grants, such as the cities of a region."""

from __future__ import annotations

import time
from dataclasses import replace
from datetime import date
from functools import lru_cache

from nl2intent.intent import Filter, Grouping, Intent
from nl2intent.policy import ValueReader
from nl2intent.policy.rules import texts
from nl2intent.schema import Subject
from nl2intent.sources import Source
from nl2intent.sql import compile_sql

KEPT_SECONDS = 300
MAX_VALUES = 200_000  # any further ones stay hidden


def value_reader(source: Source, timeout: float) -> ValueReader:
    @lru_cache(maxsize=512)
    def read(_interval: float, subject: Subject, table: str, dimension_id: str, rows: Filter) -> frozenset[str]:
        unlabelled = {**subject.dimensions, dimension_id: replace(subject.dimensions[dimension_id], labels={})}
        listing = Intent(
            subject=subject.id, today=date.today(), table=table, dimensions=(Grouping(id=dimension_id),), filter=rows
        )
        sql = compile_sql(listing, replace(subject, dimensions=unlabelled), source.dialect)
        found = source.run(sql, timeout=timeout, max_rows=MAX_VALUES)
        return frozenset(text for (cell,) in found.rows for text in texts(cell))

    return lambda *asked: read(time.monotonic() // KEPT_SECONDS, *asked)
