"""The dates that a measure is calculated over. The restatement and the summary both take them from here."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from nl2intent.intent import DateRange, Intent, Measure
from nl2intent.intent.calendar import data_end
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts


def end_of_data(intent: Intent, subject: Subject) -> date:
    return data_end(intent.today, subject.dictionary.lag_days)


def ranges_of(intent: Intent, measure: Measure, subject: Subject) -> Sequence[DateRange]:
    """The measure's own period, else the ranges on its own date, else those on the grouped date, else all."""
    if measure.period:
        return [DateRange(periods=(measure.period,))]
    own = {None, *(fact.date for fact in facts(measure, subject))}
    grouped = {grouping.id for grouping in intent.dimensions if grouping.is_timeline}
    for moved in (own, grouped):
        ranges = [dates for dates in intent.dates if dates.dimension in moved]
        if ranges or moved & grouped:
            return ranges
    return intent.dates
