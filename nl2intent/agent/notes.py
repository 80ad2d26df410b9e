"""What a reader must know to trust the rows: a cap, a tie, a running period, an outlier, the dates covered."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from statistics import median

from nl2intent.agent.amounts import amount_text, group_text, is_number
from nl2intent.agent.charts import Figures
from nl2intent.agent.periods import is_cut_row, is_running_row, is_whole_row, named_periods
from nl2intent.agent.queries import Queries
from nl2intent.agent.summary import MAX_NAMED, Cells, group_rows, is_empty, row_name
from nl2intent.errors import Nl2IntentError
from nl2intent.intent import (
    Agg,
    Aggregate,
    Column,
    Grouping,
    Growth,
    Intent,
    Kind,
    Limit,
    Measure,
    Period,
    PerPeriod,
    Rank,
    RunningTotal,
    as_datetime,
)
from nl2intent.intent.calendar import is_running, unit_of_grain
from nl2intent.restate.periods import period_name
from nl2intent.restate.ranges import end_of_data
from nl2intent.restate.wording import bracketed, listed, pick
from nl2intent.schema.reach import facts, own_dates
from nl2intent.sources import Cell, QueryCancelledError
from nl2intent.sql.periods import period_start, step_of

OUTLIER_SCORE = 3.5  # Iglewicz and Hoaglin's bound on the modified z-score
MIN_ROWS_FOR_OUTLIERS = 8
_DAY = timedelta(days=1)
_LATE = 3 * _DAY  # more than a weekend


def notes_on(table: Figures, queries: Queries, *, truncated: bool) -> tuple[str, ...]:
    if is_empty(table):
        return ()
    if truncated:
        count = f"{len(table.rows):,}"
        cap = pick(
            table.language, f"结果较多，只显示前{count}行", f"There are more rows; only the first {count} are shown"
        )
        return (cap, *_running(table))
    return (*_tie(table, queries), *_running(table), *_unreported(table, queries), *_cut(table), *_outliers(table))


def coverage(table: Figures, queries: Queries) -> Period | None:
    """The dates that the rows asked about span, as far as the user may see them."""
    intent, subject = table.intent, table.subject
    homes = [(fact.table, fact.date) for measure in intent.measures() for fact in facts(measure, subject)]
    home, own_date = (intent.table, subject.own_dates[intent.table]) if intent.table else homes[0]
    ranged = (dates.dimension for dates in intent.dates)
    if (date_id := next(filter(None, ranged), own_date)) is None:
        return None
    column = Measure(value=Column(id=date_id))
    ends = tuple(Measure(value=Aggregate(agg=agg, of=column, table=home)) for agg in (Agg.MIN, Agg.MAX))
    rows = _aside(Intent(subject=subject.id, today=intent.today, metrics=ends), table, queries, "coverage", 1)
    first, last = rows[0] if rows else (None, None)
    if not (isinstance(first, date) and isinstance(last, date)):
        return None
    last_day = as_datetime(last).date()
    return Period(start=as_datetime(first).date(), end=last_day + _DAY if last_day < date.max else None)


def _aside(intent: Intent, table: Figures, queries: Queries, purpose: str, max_rows: int) -> Sequence[Cells] | None:
    """The rows of a further query; None if it fails, since the answer stands without it."""
    try:
        return queries.fetch(intent, table.subject, purpose, max_rows=max_rows).rows
    except QueryCancelledError:
        raise
    except Nl2IntentError:
        return None


def _tie(table: Figures, queries: Queries) -> Iterator[str]:
    """Asks again for one row more, so that the answer's own SQL gives exactly its rows."""
    intent, limit = table.intent, table.intent.limit
    keys = [sort.by for sort in intent.sort]
    if not limit or not keys or (intent.kind is not Kind.DETAIL and set(intent.dimensions) <= set(keys)):
        return
    within = [intent.dimensions.index(grouping) for grouping in limit.within]
    shown = {group: len(rows) for group, rows in _split(group_rows(table), within).items()}
    if limit.count and max(shown.values()) < limit.count:
        return
    dimensions = tuple(dict.fromkeys([*intent.dimensions, *(key for key in keys if isinstance(key, Grouping))]))
    metrics = tuple(dict.fromkeys([*intent.metrics, *(key for key in keys if isinstance(key, Measure))]))
    longer = Limit(count=max(shown.values()) + 1, offset=limit.offset, within=limit.within)
    probe = intent.model_copy(update={"dimensions": dimensions, "metrics": metrics, "limit": longer, "totals": False})
    rows = _aside(probe, table, queries, "tie", len(shown) * (max(shown.values()) + 1))
    if rows is None:
        yield pick(table.language, "未能检查末位是否有并列", "A tie at the cut could not be checked for")
        return
    parts: list[Grouping | Measure] = [*dimensions, *metrics]
    columns = [parts.index(key) for key in keys]
    left_out = [
        ranked[count]
        for group, ranked in _split(rows, within).items()
        if 0 < (count := shown.get(group, 0)) < len(ranked)
        and all(_equal(ranked[count - 1][column], ranked[count][column]) for column in columns)
    ]
    if left_out:
        language = table.language
        names = listed((row_name(row, table) for row in left_out[:MAX_NAMED]), language)
        example = pick(language, f"，如{names}", f", such as {names}") * (intent.kind is not Kind.DETAIL)
        tie = pick(language, "末位有并列，还有数值相同的未列出", "There is a tie at the cut: equal rows are left out")
        yield tie + example


def _split(rows: Sequence[Cells], columns: list[int]) -> dict[tuple[Cell, ...], list[Cells]]:
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[column] for column in columns)].append(row)
    return groups


def _equal(one: Cell, other: Cell) -> bool:
    """Sums of floats that are equal on paper can differ in their last digits."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-12)
    return one == other


def _running(table: Figures) -> Iterator[str]:
    intent, language = table.intent, table.language
    end = end_of_data(intent, table.subject)
    names = [period_name(p, language) for p in named_periods(intent) if p.start and p.end and is_running(p, end)]
    timeline = next((at for at, grouping in enumerate(intent.dimensions) if unit_of_grain(grouping.grain)), None)
    if timeline is not None and (row := next((r for r in group_rows(table)[::-1] if is_running_row(r, table)), None)):
        names = [group_text(row[timeline], intent.dimensions[timeline], intent, table.subject, language)]
    if names:
        last_day = (end - _DAY).isoformat()
        yield pick(
            language,
            f"{names[0]}尚未结束，只算到{last_day}",
            f"{names[0]} is still running, so it counts up to {last_day}",
        )


def _unreported(table: Figures, queries: Queries) -> Iterator[str]:
    """An inferred dictionary has no `lag_days`, so a mean or a comparison may run on past the last report."""
    intent, end = table.intent, end_of_data(table.intent, table.subject)
    spread = any(isinstance(step, Growth | PerPeriod) for m in intent.measures() for step in m.calculations)
    ends = [as_datetime(period.end or end) for period in named_periods(intent)]
    if not (spread and ends and table.subject.dictionary.loose) or not (covered := coverage(table, queries)):
        return
    dates = [table.subject.dimensions[date] for date in set(own_dates(intent, table.subject))]
    if not covered.end or len(dates) != 1:
        return
    last = as_datetime(covered.end) - _DAY
    reported = period_start(last, dates[0].finest, table.subject.dictionary)
    if step_of(dates[0].finest).times(-1).before(reported) + _LATE < min(max(ends), as_datetime(end)):
        day = last.date().isoformat()
        yield pick(
            table.language,
            f"数据的最后日期是{day}，此后没有记录的时间也算在均值或对比之内",
            f"The last date in the data is {day}; the time since then still counts in the mean or the comparison",
        )


def _cut(table: Figures) -> Iterator[str]:
    intent, language = table.intent, table.language
    for at, grouping in enumerate(intent.dimensions):
        cut = (row[at] for row in group_rows(table) if is_cut_row(row, table) and not is_running_row(row, table))
        if unit_of_grain(grouping.grain) and (cells := dict.fromkeys(cut)):
            names = listed((group_text(cell, grouping, intent, table.subject, language) for cell in cells), language)
            yield pick(language, f"{names}只含所问范围内的部分", f"Only part of {names} is in the period asked for")
            return


def _outliers(table: Figures) -> Iterator[str]:
    """By the modified z-score, which the outliers themselves can't drag along as they would a mean."""
    intent = table.intent
    if intent.kind is Kind.DETAIL or intent.limit or len(intent.dimensions) != 1 or not intent.metrics:
        return
    measure = intent.metrics[0]
    if intent.dimensions[0].bins or any(isinstance(c, Rank | RunningTotal) for c in measure.calculations):
        return
    figures = [(cell, row) for row in group_rows(table) if is_number(cell := row[1]) and is_whole_row(row, table)]
    if len(figures) < MIN_ROWS_FOR_OUTLIERS:
        return
    middle = median(figure for figure, _ in figures)
    distances = [abs(figure - middle) for figure, _ in figures]
    # Where most figures are equal their median distance is 0, and the mean distance stands in.
    spread = median(distances) / 0.6745 or 1.2533 * sum(distances) / len(distances)
    far = [(figure, row) for figure, row in figures if abs(figure - middle) > OUTLIER_SCORE * spread]
    far = [(figure, row) for figure, row in far if not _equal(figure, middle)]
    if far:
        language = table.language
        names = (
            row_name(row, table) + bracketed(amount_text(figure, measure, table.subject, language), language)
            for figure, row in sorted(far, key=lambda pair: -abs(pair[0] - middle))[:MAX_NAMED]
        )
        yield pick(language, "{}明显偏离其余各行：{}", "{} is far from the other rows for {}").format(
            table.columns[1], listed(names, language)
        )
