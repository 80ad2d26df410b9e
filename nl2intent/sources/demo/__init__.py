"""The bundled demo: the dictionaries of two invented businesses, and rows for them up to any day."""

from __future__ import annotations

import csv
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from nl2intent.files import bundled
from nl2intent.sources.demo import logistics, sales
from nl2intent.sources.demo.plain import PlainTable
from nl2intent.sources.source import Source

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

__all__ = ["PlainTable", "dictionaries", "open_demo", "tables"]


def dictionaries() -> list[Path]:
    return [bundled("dictionaries") / name for name in ("sales.yaml", "logistics.yaml")]


def tables(today: date | None = None) -> dict[str, PlainTable]:
    """Rows for this year up to today, and for the two whole years before.

    Each day is seeded by its date, so its rows are the same whatever today is, except that a delivery due after
    today is still under way.
    """
    today = today or date.today()
    first = date(today.year - 2, 1, 1)
    days = [first + timedelta(offset) for offset in range(today.toordinal() - first.toordinal() + 1)]
    return sales.tables(days) | logistics.tables(days)


def open_demo(today: date | None = None) -> Source:
    from nl2intent.sources.engines.duckdb import open_memory

    return open_memory("demo", partial(_fill, tables(today)))


def _fill(plain: dict[str, PlainTable], connection: DuckDBPyConnection) -> list[str]:
    # Through files, since DuckDB inserts Python rows a hundred times slower.
    with TemporaryDirectory(prefix="nl2intent-") as folder:
        for name, table in plain.items():
            path = Path(folder, f"{name}.csv")
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(table.rows)
            columns = ", ".join(f"{column} {sql_type}" for column, sql_type in table.columns.items())
            quoted = str(path).replace("'", "''")
            connection.execute(
                f"CREATE TABLE {name} ({columns}); COPY {name} FROM '{quoted}' (AUTO_DETECT false, HEADER false)"
            )
    return []
