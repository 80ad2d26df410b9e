"""The actions for a note on whether an end is included: 6月（含）以后, 近7天（不含今天）."""

from __future__ import annotations

from nl2intent.genies.date.actions.ranges import open_end
from nl2intent.genies.date.actions.values import when
from nl2intent.genies.date.compounds import Beside, Open, Range, innermost
from nl2intent.genies.date.spans import RANK, Calendar
from nl2intent.genies.date.terms import Rolling, Shift, Term
from nl2intent.grammar import Senses
from nl2intent.intent import Unit


def _is_about(named: object, end: Term) -> bool:
    """A note names no date, or that end: （含）, （含当天）, （含1日）."""
    return not isinstance(named, Term) or named in (end, innermost(end), getattr(end, "part", None))


def marked_open(calendar: Calendar, term: Term, inclusive: int, direction: int, named: object = None) -> Senses | None:
    return open_end(calendar, direction, term, inclusive) if _is_about(named, term) else None


def marked_start(_: Calendar, term: Term, inclusive: int) -> Senses | None:
    if isinstance(term, Open | Range):
        return None
    return when(term if inclusive else Open(term, 1, inclusive=False))


def marked(calendar: Calendar, term: Term, inclusive: int, named: object = None) -> Senses | None:
    match term, named:
        case Open(base, direction), _:
            return marked_open(calendar, base, inclusive, direction, named)
        case Range(first, last), _ if _is_about(named, last):
            return when(term if inclusive else Range(first, Open(last, -1, inclusive=False)))
        case Rolling(ahead=False) as window, Shift(unit, 0, count=1) as running:
            # The window keeps its length, and ends before the running day, week or month.
            if unit is window.unit or (unit is Unit.DAY and RANK[window.unit] > RANK[unit]):
                return when(window if inclusive else Beside(running, window.unit, window.count, -1))
    return None
