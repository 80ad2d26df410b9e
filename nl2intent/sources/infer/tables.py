"""What a table's rows are: things or events, what names each, and which date a period applies to."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.query import fold, has_han
from nl2intent.sources.files.headers import Header
from nl2intent.sources.infer.draft import Column, Table
from nl2intent.sources.infer.measures import adds_up

# With fewer rows, values may all differ by chance, and a table of pairs is more likely a reference than a record.
MANY_ROWS = 50


def describe_tables(tables: Sequence[Table]) -> None:
    for table in tables:
        table.label = _label(table)
        table.events = _holds_events(table)
    # The lines of an event are events.
    for table in tables:
        if not table.label and any(link.target.events for link in table.links):
            table.events = True
    for table in tables:
        table.date = _main_date(table)
        if table.events:
            table.label = None
            # A table with no date of its own takes the first that its joins reach.
            table.links.sort(key=lambda link: not link.target.events)
        if not table.label and (table.events or not table.links or not _is_link_table(table)):
            table.label = _business_id(table)


def _texts(table: Table) -> list[Column]:
    return [
        column
        for column in table.columns
        if column.type == "text" and not column.entry and not table.is_linked(column) and column.kind != "note"
    ]


def _is_link_table(table: Table) -> bool:
    return bool(table.links) and (not table.key or len(table.key) > 1 or table.key[0].type != "text")


def _names_the_row(table: Table, name: Column) -> bool:
    """客户名称 does in a table called 客户, or keyed by 客户编号."""
    key_stems = {stem for column in table.key for stem in column.stems}
    return not name.stems or any(stem in key_stems or table.is_called(stem) for stem in name.stems)


def _label(table: Table) -> Column | None:
    texts = [column for column in _texts(table) if column.kind != "surrogate"]
    keyed = len(table.key) == 1 and table.key[0].type == "text"
    own = [c for c in texts if table.is_called(fold(c.header.name)) and not _is_link_table(table) and c.variety > 0.9]
    names = [column for column in texts if column.kind == "name"]
    own += [column for column in names if _names_the_row(table, column)]
    own.sort(key=lambda column: (column.kind != "name", column.marked("parent")))
    if found := next((column for column in own if column.variety >= (0.2 if keyed else 0.7)), None):
        return found
    if _is_link_table(table):
        # A row of 湖泊沿岸城市 is a 城市, however often one comes again.
        called = [column for column in texts if fold(table.name).endswith(fold(column.header.name))]
        return next(iter(called or own or [column for column in names if column.variety == 1]), None)
    plain = [column for column in texts if not _is_code(column) and column.kind not in ("date", "time", "ordinal")]
    few_amounts = len(table.sample.rows) >= MANY_ROWS and not any(map(adds_up, table.columns))
    needed = 0.7 if few_amounts or keyed else 1.0
    # In a keyed table of things, the name may come after its kinds.
    later = [column for column in plain[1:] if keyed and column.variety == 1 and "values" not in column.entry]
    return next((column for column in (*names, *plain[:1], *later) if column.values and column.variety >= needed), None)


def _is_code(column: Column) -> bool:
    """国号 and 称号 end as codes do, but hold words."""
    return column.telling.is_id and not all(has_han(str(value)) for value in column.distinct[:20] or [""])


def _business_id(table: Table) -> Column | None:
    ids = [column for column in _texts(table) if column.kind == "id" and column.variety == 1]
    return next((c for c in ids if c in table.key or not c.stems or any(map(table.is_called, c.stems))), None)


def _dates(table: Table) -> list[Column]:
    return [column for column in table.columns if column.type == "date"]


def _holds_events(table: Table) -> bool:
    days = [c for c in _dates(table) if c.entry["stored_as"] != "year" and not c.marked("secondary_date")]
    named_so = any(Header(name).ending("table_ending")[0] for name in (table.name, table.written))
    if table.label:
        # A row that starts with its date, or whose date needs no name, is something that happened.
        leading = any(table.columns.index(day) < table.columns.index(table.label) for day in days)
        bare = any(day.telling.ending() in (("date", ""), ("time", "")) for day in days)
        main = any(day.marked("main_date") for day in days)
        identified = bool(table.key) and table.label.kind == "name" and _names_the_row(table, table.label)
        happened = bare or (bool(days) and named_so) or ((leading or main) and not identified)
        return happened and (table.label.kind != "name" or any(map(adds_up, table.columns)))
    amounts = any(map(adds_up, table.columns))
    if days:
        # Rows with an id of their own and no amount, such as accounts, merely have a date.
        return amounts or named_so or bool(table.links) or not table.key
    if not any(column.type == "number" for column in table.columns):
        return False
    described = [c.cells for c in table.columns if c.type == "date" or (c.type == "text" and [c] != table.key)]
    repeats = len(set(zip(*described, strict=True))) < len(table.sample.rows)
    if table.links and amounts and not repeats and len(table.sample.rows) < MANY_ROWS:
        table.doubts.append("its numbers are looked up, not added; write `rows: events` if they should add up")
        return False
    return amounts or (not table.links and not table.key and bool(_dates(table)))


def _main_date(table: Table) -> Column | None:
    dates = _dates(table)
    if len(dates) < 2:
        return dates[0] if dates else None
    likely = [column for column in dates if not column.marked("secondary_date")] or dates
    likely = [column for column in likely if column.entry["stored_as"] != "year"] or likely
    evident = [
        column
        for column in likely
        if not (stem := column.telling.ending()[1]) or table.is_called(stem) or column.marked("main_date")
    ]
    if len(likely) > 1 and len(evident) != 1:
        if not table.events:
            table.doubts.append("it has several dates; add `date:` to say which a period applies to")
            return None
        table.doubts.append(f"it has several dates; a period applies to {(evident or likely)[0].name}")
    return (evident or likely)[0]
