"""Reading a column of text as dates or timestamps, in any mix of the usual spellings."""

from __future__ import annotations

import re

from nl2intent.sources.files.cells import Cells, Reading
from nl2intent.sources.files.staging import literal

_CLOCK = r"[0-9]{1,2}:[0-9]{2}(:[0-9]{2}(\.[0-9]+)?)?"
_ZONE = r" ?(Z|UTC|[-+][0-9]{2}(:?[0-9]{2})?)"
_TIME = rf"(,? +|T){_CLOCK}( ?[AaPp][Mm])?({_ZONE})?"
_YEAR_FIRST = r"[0-9]{4} ?[-/.年] ?[0-9]{1,2} ?[-/.月] ?[0-9]{1,2} ?[日号]?"
_MONTH = r"(19|20)[0-9]{2}([-/](0?[1-9]|1[0-2])|年(0?[1-9]|1[0-2])月份?)"
_YEAR_LAST = r"[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{4}|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2}"
_SHORT = r"[0-9]{1,2}[-.][0-9]{1,2}[-.][0-9]{2}"
_NAME = r"[A-Za-z]{3,9}\.?"
_NAMED = rf"([0-9]{{1,2}}[- ]{_NAME},?[- ]|{_NAME} [0-9]{{1,2}},? )([0-9]{{2}}|[0-9]{{4}})|{_NAME}[- ][0-9]{{4}}"
# Excel's day numbers for 1954 to 2064.
_SERIAL = r"[2-5][0-9]{4}(\.[0-9]+)?"


def read_dates(cells: Cells) -> Reading | None:
    value = cells.value
    if cells.all_match(r"[0-9]{4}-[0-9]{2}-[0-9]{2}"):
        return _checked(cells, f"try_cast({value} AS DATE)")
    if cells.all_match(rf"[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}([ T]{_CLOCK})?"):
        return _narrowed(cells, f"try_cast({value} AS TIMESTAMP)")
    dated = cells.header.kind == "date"
    if dated and cells.all_match(_SERIAL):
        cells.note(f"was read as Excel's day numbers ({cells.sample[0]!r})")
        return _narrowed(cells, f"TIMESTAMP '1899-12-30' + to_seconds(round(CAST({value} AS DOUBLE) * 86400))")
    # 1.2.24 may be a version, so it is a date only under a date's header.
    year_last = f"{_YEAR_LAST}|{_SHORT}" if dated else _YEAR_LAST
    if not cells.all_match(f"({_YEAR_FIRST}|{year_last}|{_NAMED})({_TIME})?|{_MONTH}"):
        return None
    day = _day(cells, year_last)
    if day is None:
        return None
    if not cells.first(f"contains({value}, ':')"):
        return _checked(cells, f"CAST({day} AS DATE)")
    if zoned := cells.first(f"regexp_matches({value}, {literal(f'{_CLOCK}{_ZONE}$')})"):
        cells.note(f"keeps its times as written, without their zone ({zoned!r})")
    clock = f"try_cast(coalesce(nullif(regexp_extract({value}, {literal(_CLOCK)}), ''), '0:00') AS TIME)"
    shift = (
        f"CASE WHEN regexp_matches({value}, '(?i)[0-9] ?pm') AND hour({clock}) < 12 THEN 12 "
        f"WHEN regexp_matches({value}, '(?i)[0-9] ?am') AND hour({clock}) = 12 THEN -12 ELSE 0 END"
    )
    return _narrowed(cells, f"CAST({day} AS DATE) + {clock} + to_hours({shift})")


def _day(cells: Cells, year_last: str) -> str | None:
    """SQL for the day that a cell names, or None if the column has days both before and after months."""
    text = f"regexp_replace({cells.value}, {literal(f'{_TIME}$')}, '')"
    parts = f"trim(regexp_replace({text}, '[-/.,年月日号份 ]+', ' ', 'g'))"
    full_year = f"regexp_replace(regexp_replace({parts}, ' ([5-9][0-9])$', ' 19\\1'), ' ([0-4][0-9])$', ' 20\\1')"
    formats = ["%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%b %Y", "%B %Y"]
    if example := cells.first(numeric := f"regexp_full_match({text}, {literal(year_last)})"):
        day_first, month_first = (
            cells.first(f"{numeric} AND try_cast(split_part({parts}, ' ', {place}) AS INT) > 12") for place in (1, 2)
        )
        if day_first and month_first:
            cells.refuse(f"has the day first in {day_first!r} but second in {month_first!r}; write dates as 2024-03-01")
            return None
        # Dates with dots are written day first wherever they are used.
        leads = bool(day_first) or (not month_first and re.match(r"\d+\.", example) is not None)
        if not day_first and not month_first:
            cells.note(f"could be read two ways; {example!r} was taken as {'day' if leads else 'month'} first")
        formats.insert(0, "%d %m %Y" if leads else "%m %d %Y")
    return (
        f"CASE WHEN regexp_matches({cells.value}, '^[0-9]{{4}}') THEN try_strptime({parts}, ['%Y %m %d', '%Y %m']) "
        f"ELSE try_strptime({full_year}, {formats}) END"
    )


def _checked(cells: Cells, sql: str) -> Reading | None:
    if impossible := cells.first(f"({sql}) IS NULL"):
        if cells.first(f"({sql}) IS NOT NULL"):
            cells.refuse(f"holds {impossible!r}, which is not a date; correct or clear that cell")
        return None
    return Reading(sql)


def _narrowed(cells: Cells, timestamp: str) -> Reading | None:
    """Timestamps that all fall at midnight are dates."""
    timed = cells.first(f"CAST({timestamp} AS TIME) <> TIME '00:00'")
    return _checked(cells, timestamp if timed else f"CAST({timestamp} AS DATE)")
