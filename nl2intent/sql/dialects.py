"""The engines, each by its differences from DuckDB."""

from __future__ import annotations

from dataclasses import replace

from sqlglot import exp

from nl2intent.errors import UnsupportedError
from nl2intent.sql.dialect import Dialect, truncations

_SQLITE = Dialect(
    name="sqlite",
    real="CAST(x AS REAL)",
    median=None,
    least="MIN(x, y)",
    greatest="MAX(x, y)",
    is_number="TYPEOF(x) <> 'text'",
    same="x IS y",
    lowers_ascii_only=True,
    date="DATE(x)",
    timestamp="DATETIME(x)",
    dates_are_text=True,
    from_digits="DATE(SUBSTR(x, 1, 4) || '-' || SUBSTR(x, 5, 2) || '-' || SUBSTR(x, 7, 2))",
    from_epoch="DATETIME(x, 'unixepoch')",
    from_utc=None,
    add_seconds="DATETIME(x, y || ' seconds')",
    add_days="DATE(x, y || ' days')",
    add_months="DATE(x, y || ' months')",
    year="CAST(STRFTIME('%Y', x) AS INTEGER)",
    month="CAST(STRFTIME('%m', x) AS INTEGER)",
    day="CAST(STRFTIME('%d', x) AS INTEGER)",
    hour="CAST(STRFTIME('%H', x) AS INTEGER)",
    weekday="(STRFTIME('%w', x) + 6) % 7 + 1",
    day_number="CAST(JULIANDAY(x) - 2440587.5 AS INTEGER)",
    starts={
        "week": "DATE(x, '-6 days', 'weekday 1')",
        "month": "DATE(x, 'start of month')",
        "year": "DATE(x, 'start of year')",
    },
)

_POSTGRES = Dialect(
    name="postgres",
    real="CAST(x AS DOUBLE PRECISION)",
    median="PERCENTILE_CONT(0.5) WITHIN GROUP (ORDER BY x)",
    sort_text='COALESCE(x, NULL COLLATE "C")',  # unlike a bare COLLATE, this also takes numbers
    same="ARRAY[x] = ARRAY[y]",  # unlike IS NOT DISTINCT FROM, this can be a hash join
    like_needs_escape=False,
    from_digits="TO_DATE(x, 'YYYYMMDD')",
    from_epoch="TIMEZONE('UTC', TO_TIMESTAMP(x))",
    add_seconds="x + y * INTERVAL '1 second'",
    add_months="CAST(x + y * INTERVAL '1 month' AS DATE)",
    year="CAST(EXTRACT(YEAR FROM x) AS INT)",
    month="CAST(EXTRACT(MONTH FROM x) AS INT)",
    day="CAST(EXTRACT(DAY FROM x) AS INT)",
    hour="CAST(EXTRACT(HOUR FROM x) AS INT)",
    weekday="CAST(EXTRACT(ISODOW FROM x) AS INT)",
    types_union_pairwise=True,
)

_MYSQL_FAMILY = Dialect(
    name="mysql",
    real="CAST(x AS DOUBLE)",
    median=None,
    same="x <=> y",
    like_needs_escape=False,
    timestamp="CAST(x AS DATETIME)",
    from_digits="CAST(STR_TO_DATE(x, '%Y%m%d') AS DATE)",
    from_epoch="TIMESTAMPADD(SECOND, x, CAST('1970-01-01' AS DATETIME))",
    from_utc="CONVERT_TZ(x, 'UTC', y)",
    add_seconds="TIMESTAMPADD(SECOND, y, x)",
    add_days="CAST(TIMESTAMPADD(DAY, y, x) AS DATE)",
    add_months="CAST(TIMESTAMPADD(MONTH, y, x) AS DATE)",
    weekday="(DAYOFWEEK(x) + 5) % 7 + 1",
    day_number="DATEDIFF(x, '1970-01-01')",
    starts={},
    orders_nulls=False,
    reuses_group_keys=False,
)

_MYSQL = replace(
    _MYSQL_FAMILY,
    text="CONVERT(x USING utf8mb4)",
    lower="LOWER(x) COLLATE utf8mb4_bin",
    exact="CAST(CONVERT(x USING utf8mb4) AS BINARY)",
    sort_text="CASE WHEN CHARSET(x) <> 'binary' THEN CAST(CONVERT(x USING utf8mb4) AS BINARY) END",
    is_number="CHARSET(x) = 'binary'",
    from_utc=None,  # CONVERT_TZ gives NULL unless the server's zone tables are loaded
)

_CLICKHOUSE = Dialect(
    name="clickhouse",
    real="toFloat64(x)",
    integer="toInt64(x)",
    median="quantileExactInclusiveOrNull(0.5)(toFloat64(x))",
    empty_suffix="OrNull",
    text="toString(x)",
    lower="lowerUTF8(x)",
    same="isNotDistinctFrom(x, y)",
    like_needs_escape=False,
    character_functions={exp.Substring: "substringUTF8", exp.StrPosition: "positionUTF8"},
    date="toDate32(x)",
    has_date_literals=False,
    timestamp="toDateTime64(x, 0)",
    from_digits="toDate32OrNull(x)",
    from_epoch="toDateTime64(x, 0, 'UTC')",
    from_utc="toDateTime64(toString(toDateTime64(toString(x), 0, 'UTC'), y), 0, 'UTC')",
    add_seconds="addSeconds(x, y)",
    add_days="addDays(x, y)",
    add_months="addMonths(x, y)",
    year="toYear(x)",
    month="toMonth(x)",
    day="toDayOfMonth(x)",
    hour="toHour(x)",
    weekday="toDayOfWeek(x)",
    day_number="dateDiff('day', toDate32('1970-01-01'), x)",
    starts={},  # its own stop at 1970
    join_settings={"join_use_nulls": 1},
)

_SPARK = Dialect(
    name="spark",
    real="CAST(x AS DOUBLE)",
    text="CAST(x AS STRING)",
    same="x <=> y",
    like_needs_escape=False,
    expands_variables=True,
    timestamp="CAST(x AS TIMESTAMP_NTZ)",
    from_digits="TO_DATE(x, 'yyyyMMdd')",
    from_epoch="CAST('1970-01-01' AS TIMESTAMP_NTZ) + x * INTERVAL '1' SECOND",
    from_utc="CONVERT_TIMEZONE('UTC', y, CAST(x AS TIMESTAMP_NTZ))",
    add_seconds="x + y * INTERVAL '1' SECOND",
    add_days="DATE_ADD(x, y)",
    add_months="ADD_MONTHS(x, y)",
    weekday="WEEKDAY(x) + 1",
    day_number="UNIX_DATE(x)",
    starts=truncations("TRUNC(x, '{}')"),
)

_TRINO = Dialect(
    name="trino",
    real="CAST(x AS DOUBLE)",
    median=None,
    compares_as_text=True,
    from_digits="CAST(DATE_PARSE(x, '%Y%m%d') AS DATE)",
    from_epoch="CAST(FROM_UNIXTIME(x, 'UTC') AS TIMESTAMP)",
    from_utc="CAST(AT_TIMEZONE(WITH_TIMEZONE(CAST(x AS TIMESTAMP), 'UTC'), y) AS TIMESTAMP)",
    add_seconds="DATE_ADD('second', y, x)",
    add_days="DATE_ADD('day', y, x)",
    add_months="DATE_ADD('month', y, x)",
    weekday="DAY_OF_WEEK(x)",
    day_number="DATE_DIFF('day', CAST('1970-01-01' AS DATE), x)",
)

_DIALECTS = {
    dialect.name: dialect
    for dialect in (
        Dialect(name="duckdb"),
        _SQLITE,
        _POSTGRES,
        _MYSQL,
        _CLICKHOUSE,
        _SPARK,
        replace(_MYSQL_FAMILY, name="starrocks", offsets_ranges=False),
        replace(_MYSQL_FAMILY, name="doris", offsets_ranges=False),
        _TRINO,
    )
}
_OTHER_NAMES = {"postgresql": "postgres", "mariadb": "mysql"}
DIALECTS = tuple(_DIALECTS)


def dialect_named(name: str) -> Dialect:
    lowered = str(name).lower()
    if dialect := _DIALECTS.get(_OTHER_NAMES.get(lowered, lowered)):
        return dialect
    known = ", ".join(DIALECTS)
    raise UnsupportedError(f"unknown dialect {name!r}; use one of {known}", f"不支持方言 {name!r}；可用的有 {known}")
