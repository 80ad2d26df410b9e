"""What one column is, from its name and its sampled values: a code, a date, a yes or no, a number or text."""

from __future__ import annotations

import re
from calendar import monthrange
from collections.abc import Sequence
from datetime import date, datetime
from statistics import median

from nl2intent.genies.query import fold, has_han
from nl2intent.sources.files.headers import listed
from nl2intent.sources.infer import conversions
from nl2intent.sources.infer.draft import Column, Entry, distinct_names
from nl2intent.sources.infer.sampling import SAMPLE_ROWS
from nl2intent.sources.layout import ColumnType

_PERSONAL = r"(\+?86[- ]?)?1[3-9]\d[- ]?\d{4}[- ]?\d{4}|[1-9]\d{5}(19|20)\d\d[01]\d[0-3]\d{4}[\dXx]|[^@ ]+@[^@ ]+\.\w+"
_CONTACT = r".*@.*|(\D*\d){7}.*|.*\*{3}.*"
_YEAR_MONTH = r"(19|20)\d\d(0[1-9]|1[0-2])"
_DAY = rf"{_YEAR_MONTH}(0[1-9]|[12]\d|3[01])"
_CODE_AND_LABEL = re.compile(r"(?<![\w.])(-?\d+|[A-Z])\s*[-=:：.、 ]?\s*((?<=\W)[A-Za-z][A-Za-z ]*|[一-鿿]+)(?<! )")
_MONTHLY: Entry = {"grain": "month"}
_MANY_MONTHS = 4
_NUMERIC = (ColumnType.INTEGER, ColumnType.NUMBER)
_DATED = ("date", "time")
_MEASURES = ("amount", "extent", "level", "rate")


def classify(column: Column, dialect: str) -> None:
    """Sets the dimension's type and storage. How a number aggregates waits until its table is understood."""
    if _is_personal(column):
        column.entry = {"sensitivity": "sensitive"}
    else:
        column.entry = _flag(column, dialect) or _coded(column) or _date(column, dialect) or _number(column, dialect)


def combine_year_and_month(columns: Sequence[Column], dialect: str) -> None:
    """Beside a year, a month of 1 to 12 becomes the date of its first day, so that a period can name both."""
    years = [c for c in columns if c.entry.get("stored_as") == "year" and c.header.ending() == ("year", "")]
    for month in (column for column in columns if fold(column.header.name) in listed("month_header")):
        number = conversions.reference(month.name, dialect)
        if dialect == "duckdb" and _all(month, "(0?[1-9]|1[0-2])月?") and month.type == "text":
            number = f"TRY_CAST(REPLACE({number}, '月', '') AS BIGINT)"
        elif not (_all(month, "[1-9]|1[0-2]") and month.info.type is ColumnType.INTEGER):
            continue
        if len(years) == 1:
            year = years[0].entry["expr"] or conversions.reference(years[0].name, dialect)
            month.entry = _stored("yyyymmdd", f"{year} * 10000 + {number} * 100 + 1") | _MONTHLY


def _all(column: Column, pattern: str) -> bool:
    compiled = re.compile(pattern)
    return bool(column.distinct) and all(compiled.fullmatch(str(value)) for value in column.distinct)


def _most(column: Column, pattern: str) -> bool:
    few = column.distinct[:100]
    return sum(re.fullmatch(pattern, str(value)) is not None for value in few) * 2 > len(few)


def _is_personal(column: Column) -> bool:
    if column.kind == "identity":
        return True
    if column.kind == "phone":
        return not column.values or _most(column, _CONTACT)
    return column.kind not in _MEASURES and _most(column, _PERSONAL)


def _flag(column: Column, dialect: str) -> Entry | None:
    boolean = column.info.type is ColumnType.BOOLEAN and all(isinstance(value, int) for value in column.distinct)
    spellings = ["true", "false"] if boolean else [str(value) for value in column.distinct[:10]]
    senses = {value: listed("cell_flag").get(fold(value)) for value in spellings}
    if not senses or None in senses.values():
        return None
    if not (column.marked("flag") or boolean):
        numeric = any(value.isdigit() for value in senses)
        if len(set(senses.values())) < 2 or (numeric and (column.kind or len(column.cells) < 20)):
            return None
    if len(senses) == 1:
        senses |= _opposite(*next(iter(senses.items())))
    aliases = _flag_aliases(column)
    entry: Entry = {"values": {value: aliases[sense or ""] for value, sense in senses.items()}}
    return entry | {"expr": conversions.truth_as_text(column.name, dialect)} if boolean else entry


def _opposite(value: str, sense: str | None) -> dict[str, str]:
    """The other answer, in the same spelling. The list gives each yes and its no in the same order."""
    yes, no = ([word for word, own in listed("cell_flag").items() if own == wanted] for wanted in ("yes", "no"))
    other = {**dict(zip(yes, no, strict=False)), **dict(zip(no, yes, strict=False))}.get(fold(value))
    if other is None or (other.isascii() and not other.isdigit()):
        return {}
    return {other: "no" if sense == "yes" else "yes"}


def _flag_aliases(column: Column) -> dict[str, list[str]]:
    aliases: dict[str, list[str]] = {"yes": [], "no": []}
    for header in dict.fromkeys((column.header, column.written)):
        name, mark = fold(header.name), header.marks.get("flag", "")
        parts = re.split(rf"\b{mark}\b" if mark.isascii() else mark, name, maxsplit=1) if mark else [name]
        if not (core := parts[-1].strip() or parts[0].strip()):
            continue
        chinese = has_han(name)
        prefixes = {word: sense for word, sense in listed("flag_prefix").items() if has_han(word) == chinese}
        bare = next((core[1:] for word in prefixes if prefixes[word] == "yes" and core[0] == word and core[2:]), core)
        aliases["yes"] += [core] * (len(core) > 1)
        for prefix, sense in prefixes.items():
            aliases[sense].append(prefix + bare if chinese else f"{prefix} {bare}")
    return {sense: distinct_names("", words) for sense, words in aliases.items()}


def _coded(column: Column) -> Entry | None:
    """Codes that a comment explains, as in `状态：0-关 1-开`."""
    labels = dict(_CODE_AND_LABEL.findall(column.comment or ""))
    explained = sum(str(value) in labels for value in column.distinct)
    return {"labels": labels} if len(labels) > 1 and explained * 2 >= len(column.distinct) else None


def _date(column: Column, dialect: str) -> Entry | None:
    values = column.distinct
    declared = column.info.type in (ColumnType.DATE, ColumnType.TIMESTAMP)
    if all(isinstance(value, date) for value in values) and (values or declared):
        timed = any(isinstance(value, datetime) for value in values) or column.info.type is ColumnType.TIMESTAMP
        return _stored("text" if dialect == "sqlite" else "timestamp" if timed else "date") | _grain(column)
    if not values or (column.learned and column.learned.text) or column.telling.is_id:
        return None
    if _all(column, r"\d{4}-[01]\d-[0-3]\d([ T]\d\d:\d\d.*)?"):
        return _stored("text") | _grain(column)
    if _all(column, r"\d{4}/[01]\d/[0-3]\d( \d\d:\d\d.*)?"):
        return _stored("text", conversions.with_dashes(column.name, dialect))
    if _all(column, r"\d{4}-(0[1-9]|1[0-2])"):
        return _stored("text", conversions.first_day(column.name, dialect)) | _MONTHLY
    if _most(column, r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.*") and (declared or column.kind in _DATED):
        column.doubts.append("its dates are not all written as 2024-03-01, so it is text; an `expr` can convert them")
    numbers = numbers_of(column)
    return _numbered_date(column, numbers, dialect, declared) if numbers and column.kind not in _MEASURES else None


def _grain(column: Column) -> Entry:
    """Dates that all open or all close a month stand for it, if the header says so or they are too many for chance."""
    if not _all(column, r"\d{4}-(0[1-9]|1[0-2])-(01|2[89]|3[01])([ T]00:00(:00)?)?"):
        return {}
    days = [tuple(map(int, str(value)[:10].split("-"))) for value in column.distinct]
    opens = all(day == 1 for _, _, day in days)
    if not opens and any(day != monthrange(year or 1, month)[1] for year, month, day in days):
        return {}
    monthly = fold(column.header.name).endswith(tuple(listed("month_header")))
    if len(column.cells) >= SAMPLE_ROWS:  # later rows may be dated more finely
        return _MONTHLY if monthly else {}
    months = {month for _, month, _ in days}
    if len(months) > 2 and months <= ({1, 4, 7, 10} if opens else {3, 6, 9, 12}):
        return {"grain": "quarter"}
    return _MONTHLY if monthly or len(days) >= _MANY_MONTHS else {}


def _numbered_date(column: Column, numbers: Sequence[float], dialect: str, declared: bool) -> Entry | None:
    converted = _number_expr(column, dialect, whole=True)
    number = converted or conversions.reference(column.name, dialect)
    low, high = min(numbers), max(numbers)
    dated = declared or column.kind in _DATED
    if any(value % 1 for value in numbers):
        return None
    if (dated or not column.kind) and _all(column, _DAY) and (dated or len(numbers) > 5):
        return _stored("yyyymmdd_text" if converted else "yyyymmdd")
    if (dated or column.kind == "ordinal") and _all(column, _YEAR_MONTH):
        return _stored("yyyymmdd", f"{number} * 100 + 1") | _MONTHLY
    for storage, scale in (("epoch_seconds", 1), ("epoch_millis", 1000)):
        if dated and 3e8 < median(numbers) / scale < 4e9 and high / scale < 1e10:
            column.doubts.append("it is read as Unix time in UTC; set the subject's `timezone` for local days")
            return _stored(storage, converted)
    unit = column.header.unit
    yearly = column.kind == "year" or unit == "年" or "year" in column.header.words
    dated = dated or column.header.name in listed("happening") or (column.kind == "ordinal" and low >= 1900)
    if (yearly or (dated and not unit)) and high <= 2100 and median(numbers) >= (1000 if yearly else 1600):
        return _stored("year", converted)
    plain_year = column.telling.ending() == ("year", "") or column.telling.words[-1:] == ["year"]
    if plain_year and low >= 0 and 12 < high < 100 and not column.marked("level"):
        column.doubts.append("its years have two digits: 50 to 99 are read as 19xx, and the rest as 20xx")
        return _stored("year", conversions.full_year(number))
    return None


def _stored(storage: str, expr: str | None = None) -> Entry:
    return {"type": "date", "stored_as": None if storage == "date" else storage, "expr": expr}


def numbers_of(column: Column) -> list[float]:
    """The sampled values, if every one is a number or plainly spells one."""
    if all(isinstance(value, int | float) for value in column.values):
        return [value for value in column.values if isinstance(value, int | float)]
    spelt = [value for value in column.values if fold(str(value)) not in listed("cell_missing")]
    plain = all(re.fullmatch(r"-?(0|[1-9]\d{0,14})(\.\d+)?", str(value), re.ASCII) for value in spelt)
    return [float(str(value)) for value in spelt] if plain and not (column.learned and column.learned.text) else []


def _number_expr(column: Column, dialect: str, *, whole: bool = False) -> str | None:
    """Only text needs converting. SQLite keeps text even in a column of numbers, and would average '' as 0."""
    if not any(isinstance(cell, str) for cell in column.cells):
        return None
    return conversions.as_number(column.name, dialect, whole=whole)


def _number(column: Column, dialect: str) -> Entry:
    numbers = numbers_of(column)
    numeric = bool(numbers) or (not column.values and column.info.type in _NUMERIC)
    whole = not any(number % 1 for number in numbers)
    if not numeric or (whole and column.telling.is_id and not _is_count(column)):
        return {}
    if (expr := _number_expr(column, dialect)) and column.kind in ("name", "note"):
        return {}
    if expr:
        column.doubts.append("it is stored as text and read as numbers; a value that is not a number counts as empty")
    return {"type": "number", "expr": expr}


def _is_count(column: Column) -> bool:
    """`number` ends the names of both ids and counts; `total number` is a count."""
    return column.telling.words[-1] == "number" and column.marked("amount")
