"""How dates and numbers are really stored. Where the rows leave no doubt, they overrule the dictionary."""

from __future__ import annotations

import logging
import re
from dataclasses import replace
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from sqlglot import exp

from nl2intent.intent import Agg
from nl2intent.schema import Dimension, DimensionType, Formula, Metric, Storage, Subject
from nl2intent.schema.fragments import parse_fragment
from nl2intent.sources.binding.places import place_of
from nl2intent.sources.binding.probe import Probe
from nl2intent.sources.layout import ColumnInfo, ColumnType
from nl2intent.sources.rows import Cell

_SAMPLE_SIZE = 5000
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?P<time>[ T]\d\d:\d\d(:\d\d(\.\d+)?)?Z?)?", re.ASCII)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_RANGES = {
    Storage.YEAR: (1000, 9999),
    Storage.YYYYMMDD: (1000_01_01, 9999_12_31),
    Storage.EPOCH_SECONDS: (10**8, 10**10),  # 1973 to 2286
    Storage.EPOCH_MILLIS: (10**11, 10**13),
}
_DECLARED = {ColumnType.DATE: Storage.DATE, ColumnType.TIMESTAMP: Storage.TIMESTAMP}
_SEASONS = (datetime(2025, 1, 15, tzinfo=UTC), datetime(2025, 7, 15, tzinfo=UTC))
_log = logging.getLogger(__name__)


def fit_storage(subject: Subject, probe: Probe) -> Subject:
    fitter = _Fitter(subject, probe)
    return replace(
        subject,
        dimensions={key: fitter.dimension(dimension) for key, dimension in subject.dimensions.items()},
        metrics={key: fitter.metric(metric) for key, metric in subject.metrics.items()},
    )


def _storage_of(cell: Cell) -> Storage | None:
    """DATE and TIMESTAMP here say only whether there is a time of day; the cell may be text."""
    if isinstance(cell, date):
        return Storage.TIMESTAMP if isinstance(cell, datetime) else Storage.DATE
    if isinstance(cell, str):
        if match := _ISO_DATE.fullmatch(cell):
            return Storage.TIMESTAMP if match["time"] else Storage.DATE
        cell = int(cell) if re.fullmatch(r"[0-9]{4,13}", cell) else None
    if cell is None:
        return None
    found = next((storage for storage, (low, high) in _RANGES.items() if low <= cell <= high), None)
    if found is Storage.YYYYMMDD and not (1 <= cell // 100 % 100 <= 12 and 1 <= cell % 100 <= 31):
        return None
    return found


class _Fitter:
    def __init__(self, subject: Subject, probe: Probe) -> None:
        self.subject = subject
        self.probe = probe
        self.dialect = subject.dictionary.dialect
        self.untyped = probe.source.dialect == "sqlite"  # any column there may hold anything

    def dimension(self, dimension: Dimension) -> Dimension:
        if dimension.type is DimensionType.DATE:
            return self._date(dimension)
        if dimension.type is DimensionType.NUMBER:
            value = self.probe.stored(dimension)
            cast = self._as_number(dimension, value, required=True) or self._money_as_number(
                dimension.table, dimension.expr or self._written(dimension.column)
            )
            return replace(dimension, expr=cast) if cast else dimension
        return dimension

    def metric(self, metric: Metric | Formula) -> Metric | Formula:
        if isinstance(metric, Formula) or not metric.expr or metric.agg in (Agg.COUNT, Agg.COUNT_DISTINCT):
            return metric
        value = self.probe.fragment(metric.table, metric.expr)
        cast = self._as_number(metric, value, required=metric.agg not in (Agg.MIN, Agg.MAX))
        cast = cast or self._money_as_number(metric.table, metric.expr)
        return replace(metric, expr=cast) if cast else metric

    def _sample(self, table_id: str, value: exp.Expr) -> list[Cell]:
        """With the extremes, where blanks and placeholders sort."""
        rows = self.probe.distinct(table_id, [value], _SAMPLE_SIZE).rows + self.probe.extremes(table_id, value).rows
        return [cell for row in rows for cell in row if cell is not None]

    def _written(self, name: str) -> str:
        return exp.to_identifier(name, quoted=True).sql(self.dialect)

    def _cast(self, sql: str, kind: str) -> str:
        return exp.cast(sql, exp.DataType.build(kind, dialect="duckdb"), dialect=self.dialect).sql(self.dialect)

    def _as_number(self, item: Dimension | Metric, value: exp.Expr, *, required: bool) -> str | None:
        """SQL that reads a text column as numbers, which would otherwise sort 10 before 9. None for other columns."""
        column = self.probe.declared(item.table, value)
        if column is None or column.type is not ColumnType.TEXT:
            return None
        texts = [str(cell).strip(" ") for cell in self._sample(item.table, value)]
        odd = next((text for text in texts if text and not _NUMBER.fullmatch(text)), None)
        if odd is None:
            return self._cast(f"NULLIF(TRIM({self._written(column.name)}), '')", "DOUBLE")
        if not required:
            return None
        problem = f"the column {column.name!r} holds text{_example(item, odd)}; give an `expr` that makes it a number"
        raise self.subject.document.fault(place_of(item, self.subject), problem)

    def _money_as_number(self, table_id: str, sql: str) -> str | None:
        """The SQL with its `money` columns cast. None if it has none, or casts them itself."""
        money = {column.name.lower() for column in self.probe.layouts[table_id].columns if column.is_money}
        tree = exp.paren(parse_fragment(sql, self.dialect))
        bare = [c for c in tree.find_all(exp.Column) if c.name.lower() in money and not c.find_ancestor(exp.Cast)]
        for column in bare:
            column.replace(exp.cast(column, "DECIMAL(38, 4)"))
        return tree.this.sql(self.dialect) if bare else None

    def _date(self, dimension: Dimension) -> Dimension:
        value = self.probe.stored(dimension)
        column = self.probe.declared(dimension.table, value)
        if column and column.type in _DECLARED and not self.untyped:
            return replace(dimension, stored_as=self._clock(dimension, _DECLARED[column.type], column))
        cells = self._sample(dimension.table, value)
        sql = dimension.expr or self._written(dimension.column)
        for blank in ("", 0):  # either would pass for a date before all others
            if blank in cells:
                cells = [cell for cell in cells if cell != blank]
                sql = f"NULLIF({sql}, {blank!r})"
                dimension = replace(dimension, expr=sql)
        if not cells:
            is_text = column and column.type is ColumnType.TEXT and dimension.stored_as is Storage.DATE
            return replace(dimension, stored_as=Storage.TEXT) if is_text else dimension
        found = self._common_storage(dimension, cells)
        if found is None:
            return dimension
        if found in _DECLARED.values():
            found = self._clock(dimension, found, column)
        if not isinstance(cells[0], str) or (self.untyped and found not in _RANGES):
            return replace(dimension, stored_as=found)
        if found in _DECLARED.values():
            return replace(dimension, stored_as=Storage.TEXT)
        if found is Storage.YYYYMMDD:
            return replace(dimension, stored_as=Storage.YYYYMMDD_TEXT)
        kind = "TIMESTAMP" if found is Storage.UTC_TIMESTAMP else "BIGINT"
        return replace(dimension, stored_as=found, expr=self._cast(sql, kind))

    def _common_storage(self, dimension: Dimension, cells: list[Cell]) -> Storage | None:
        """None where the rows don't tell, but the dictionary does."""
        examples = {_storage_of(cell): cell for cell in cells}
        if Storage.TIMESTAMP in examples:
            examples.pop(Storage.DATE, None)
        if len(examples) == 1 and None not in examples:
            return next(iter(examples))
        if dimension.stored_as is not Storage.DATE:
            return None
        if None in examples:
            problem = f"holds values that are not dates as they stand{_example(dimension, examples[None])}"
        else:
            problem = f"holds dates in several forms{_example(dimension, *examples.values())}"
        raise self.subject.document.fault(
            place_of(dimension, self.subject),
            f"{dimension.expr or dimension.column!r} {problem}; give an `expr` that makes each a date, or say how "
            f"they are stored with `stored_as` ({', '.join(list(Storage)[3:])})",
        )

    def _clock(self, dimension: Dimension, found: Storage, column: ColumnInfo | None) -> Storage:
        """Whether a timestamp, as the database's sessions show it, is in the subject's time zone or in UTC."""
        zone, dialect = self.subject.dictionary.timezone, self.probe.source.dialect
        native = column.native_type.lower() if column else ""
        is_instant = "with time zone" in native
        if found is Storage.DATE or not (is_instant or dimension.stored_as is Storage.UTC_TIMESTAMP):
            return found
        if zone is None:
            if is_instant and not any(map(self.probe.session_offset, _SEASONS)):
                _log.warning(
                    "%s: the days of %s are UTC's; set `timezone` if they aren't", self.subject.id, dimension.id
                )
            return found
        follows_session = dialect == "clickhouse" or (dialect in ("mysql", "spark") and native == "timestamp")
        offsets = [self.probe.session_offset(instant) for instant in _SEASONS if is_instant or follows_session]
        if not any(offsets):
            return Storage.UTC_TIMESTAMP
        has_own_zone = "'" in native  # as in ClickHouse's DateTime('UTC')
        if offsets == [instant.astimezone(ZoneInfo(zone)).utcoffset() for instant in _SEASONS] and not has_own_zone:
            return Storage.TIMESTAMP
        raise self.subject.document.fault(
            place_of(dimension, self.subject),
            f"the database's sessions are at UTC{offsets[0].total_seconds() / 3600:+g}, which would cut this column's "
            f"days elsewhere than {zone} does; set the time zone of the account or the connection to UTC",
        )


def _example(item: Dimension | Metric, *cells: Cell) -> str:
    return "" if item.sensitivity else f", such as {' and '.join(repr(cell)[:40] for cell in cells)}"
