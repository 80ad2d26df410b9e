"""How a column of numbers aggregates, and its unit."""

from __future__ import annotations

from statistics import median

from nl2intent.genies.query import fold
from nl2intent.sources.files.headers import listed
from nl2intent.sources.infer.columns import numbers_of
from nl2intent.sources.infer.draft import Column

MAX_CATEGORIES = 12
_NEVER_AGGREGATED = ("ordinal", "serial", "date", "year")


def adds_up(column: Column) -> bool:
    """Whether its name says that it is an amount."""
    marked = column.kind not in ("level", "rate", "ordinal") and (column.marked("stock") or column.marked("amount"))
    return column.type == "number" and not column.marked("level") and (marked or column.kind in ("amount", "extent"))


def describe_measure(column: Column, *, events: bool) -> None:
    numbers = numbers_of(column)
    learned = column.learned
    unit = (learned and learned.unit) or column.header.unit or column.written.unit
    if learned and learned.percent:
        column.entry |= {"agg": "avg", "format": "percent"}
    elif unit in ("%", "‰"):
        column.entry |= {"agg": "avg", "unit": unit}
        if numbers and max(map(abs, numbers)) <= 1:
            column.doubts.append(f"0.5 is read as 0.5{unit}; if it is a half, replace the unit with `format: percent`")
    elif column.kind == "rate" and not unit:
        _describe_rate(column, [abs(number) for number in numbers])
    else:
        column.entry |= {"agg": _aggregate(column, numbers, unit, events), "unit": unit}


def _describe_rate(column: Column, sizes: list[float]) -> None:
    column.entry["agg"] = "avg"
    if not sizes:
        return
    if median(sizes) <= 1 and max(sizes) <= 10:
        column.entry["format"] = "percent"
        if max(sizes) > 1:
            column.doubts.append("0.5 is read as 50%; if it is 0.5%, replace the format with `unit: '%'`")
    elif column.marked("percent") and median(sizes) <= 100:
        column.entry["unit"] = "%"
        column.doubts.append("12 is read as 12%; remove the unit if it is not a percentage")
    else:
        column.doubts.append("it is named like a rate, so it is averaged; write `agg: sum` if it adds up")


def _aggregate(column: Column, numbers: list[float], unit: str | None, events: bool) -> str | None:
    whole = not any(number % 1 for number in numbers)
    if column.kind in _NEVER_AGGREGATED and not unit:
        return None
    if column.marked("level") or column.kind in ("level", "rate", "time") or "/" in (unit or ""):
        return "avg"
    if column.kind == "extent":
        return "sum" if events else "avg"
    if adds_up(column):
        return "sum"
    if unit:
        return "avg" if fold(unit) in listed("level_unit") else "sum"
    few = len(column.distinct) <= MAX_CATEGORIES and len(numbers) >= 5 * len(column.distinct)
    if numbers and whole and few and min(numbers) >= 0 and max(numbers) <= 20:
        column.doubts.append("its few small numbers are read as categories; add `agg: sum` or `agg: avg` to measure it")
        return None
    chosen, other = ("sum", "avg") if events else ("avg", "sum")
    column.doubts.append(f"its name doesn't say how it aggregates; write `agg: {other}` if `{chosen}` is wrong")
    return chosen
