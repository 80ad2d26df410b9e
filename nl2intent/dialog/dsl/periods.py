"""A DSL query's periods: a phrase, or an object with its ends."""

from __future__ import annotations

from datetime import date, datetime
from typing import Any

from nl2intent.dialog.dsl.nodes import Node
from nl2intent.errors import UnsupportedError
from nl2intent.genies.date import MAX_PHRASE_LENGTH, Calendar, NamedPeriods, read_dates
from nl2intent.genies.query import fold, tokenize
from nl2intent.intent import Period, Unit
from nl2intent.intent.calendar import shift

_DETAILS = ("unit", "count", "fiscal", "relative")
_DATE_LENGTH = len("2025-08-20")


def read_periods(node: Node, calendar: Calendar) -> NamedPeriods:
    if node.is_text:
        return _phrase(node, calendar)
    # There is no key "end": half of all writers would take it to include its day.
    node.keys("from", "through", "before", *_DETAILS)
    end = read_moment(node["before"])
    if last := read_moment(node["through"]):
        if end or isinstance(last, datetime):
            raise node.fault("'through' takes the last day; for a time, use 'before' alone")
        end = shift(last, Unit.DAY, 1)
    details = {key: node[key].value for key in _DETAILS}
    return NamedPeriods((node.build(Period, start=read_moment(node["from"]), end=end, **details),))


def read_period(node: Node, calendar: Calendar) -> Period | None:
    if not node:
        return None
    named = read_periods(node, calendar)
    if len(named.periods) > 1:
        raise node.fault("this names several periods; give one")
    return named.periods[0]


def read_moment(node: Node) -> date | None:
    if not node:
        return None
    if isinstance(node.value, date):
        return node.value
    text = node.text()
    try:
        return date.fromisoformat(text) if len(text) <= _DATE_LENGTH else datetime.fromisoformat(text)
    except ValueError:
        raise node.fault(f"{text!r} is not a date; write it as 2025-08-20 or 2025-08-20T09:30") from None


def write_period(period: Period) -> dict[str, Any]:
    ends = {key: end.isoformat() for key, end in (("from", period.start), ("before", period.end)) if end}
    return ends | period.model_dump(mode="json", include=set(_DETAILS), exclude_defaults=True)


def _phrase(node: Node, calendar: Calendar) -> NamedPeriods:
    text = node.text()
    try:
        tokens = read_dates(tokenize(fold(text).strip()), calendar) if len(text) <= MAX_PHRASE_LENGTH else ()
    except UnsupportedError as error:
        raise node.fault(str(error)) from None
    if len(tokens) != 1 or "PERIOD" not in tokens[0].senses:
        mend = 'write a phrase such as 上个月 or "last 7 days", or {"from": "2025-07-01", "through": "2025-07-31"}'
        raise node.fault(f"{text[:MAX_PHRASE_LENGTH]!r} is not a period; {mend}")
    named: NamedPeriods = tokens[0].senses["PERIOD"]
    return named
