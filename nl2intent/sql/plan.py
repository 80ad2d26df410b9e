"""The plan between an Intent and its SQL: sources of groups, and terms computed from them. It knows no dialect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Literal, NamedTuple

from nl2intent.intent import Agg, Comparator, Filter, Grouping, Measure, Operator, Unit
from nl2intent.schema import Join, Metric
from nl2intent.sql.periods import Span, Step


class Range(NamedTuple):
    """The rows whose date lies in one of the spans."""

    date: str
    spans: tuple[Span, ...]


class Shift(NamedTuple):
    """An earlier period's rows take the `keys` of the period that is compared with them, one `step` later."""

    date: str
    step: Step
    keys: tuple[Grouping, ...]
    by_day: bool


class Slice(NamedTuple):
    """The dates of one pass over a table. A scan has one for each named period, whose `number` is its key."""

    ranges: tuple[Range, ...] = ()
    shift: Shift | None = None
    number: int | None = None


@dataclass(frozen=True, eq=False)
class Scan:
    """The rows of one table, grouped. The groups of a `listed` source appear in the result."""

    table: str
    date: str | None
    keys: tuple[Grouping, ...]
    filters: tuple[Filter, ...]
    slices: tuple[Slice, ...]
    snapshot: bool = False
    children: tuple[Join, ...] = ()
    listed: bool = True


@dataclass(frozen=True, eq=False)
class Nested:
    """A term computed for other groups: fewer (a share's whole), or more, which `agg` then reduces to `keys`."""

    term: Term
    inner_keys: tuple[Grouping, ...]
    keys: tuple[Grouping, ...]
    agg: Agg | None = None
    listed: bool = False


Source = Scan | Nested


@dataclass(frozen=True)
class Key:
    grouping: Grouping


@dataclass(frozen=True)
class RowValue:
    measure: Measure


@dataclass(frozen=True)
class Aggregated:
    """An aggregate over the rows of a scan that pass `filters` and the metric's own condition.

    With `first_in`, a distinct value is counted only in the first period of that time grain to hold it.
    """

    source: Scan
    agg: Agg
    of: Metric | Measure | None
    filters: tuple[Filter, ...] = ()
    first_in: Grouping | None = None
    name: str = field(default="value", compare=False)


@dataclass(frozen=True)
class Length:
    """How many units of the calendar a group of a scan covers on `date`, counting only these weekdays."""

    source: Scan
    date: str
    unit: Unit
    weekdays: frozenset[int] | None


@dataclass(frozen=True)
class Reduced:
    source: Nested


@dataclass(frozen=True)
class Listed:
    """Not NULL for a group of a listed source."""


@dataclass(frozen=True)
class Constant:
    value: float | None


@dataclass(frozen=True)
class Apply:
    """A function of other terms. `first` is the first that isn't NULL; `if` is the second where the first holds."""

    function: Operator | Comparator | Literal["abs", "first", "known", "if", "and", "or", "not"]
    arguments: tuple[Term, ...]


@dataclass(frozen=True)
class Shown:
    """A stored value as its cell shows it: labelled or, if `masked`, hidden."""

    of: Key | RowValue
    dimension: str | None
    masked: bool = False


@dataclass(frozen=True)
class Beside:
    """A term whose groups are those of other rows: a base is listed for the groups of the period asked for."""

    term: Term
    witnesses: tuple[Leaf, ...]


class Ordering(NamedTuple):
    term: Term
    descending: bool = False


class Phase(IntEnum):
    """Which groups a window sees."""

    ALL = 0  # also those read only as a base or for a window
    LISTED = 1
    BOUNDED = 2


@dataclass(frozen=True)
class Window:
    """It runs over a whole partition, or up to each row: from its start, or over the last few `periods`."""

    function: Agg | Literal["rank", "row_number"]
    of: Term | None = None
    partition: tuple[Grouping, ...] = ()
    order: tuple[Ordering, ...] = ()
    periods: int | None = None
    phase: Phase = Phase.ALL


Leaf = Aggregated | Length | Reduced
Term = Key | RowValue | Leaf | Listed | Constant | Apply | Shown | Beside | Window


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A query. `rows` is the scan of a listing or a detail, which have no aggregate to name one."""

    keys: tuple[Grouping, ...]
    columns: Mapping[str, Term]
    rows: Scan | None = None
    is_detail: bool = False
    bounds: tuple[Term, ...] = ()
    order: tuple[Ordering, ...] = ()
    cut: Term | None = None  # a limit that LIMIT can't state
    limit: int | None = None
    offset: int = 0
    total: tuple[Term, ...] = ()  # one for each column, if there is a total row


def parts(term: Term) -> tuple[Term, ...]:
    if isinstance(term, Apply):
        return term.arguments
    if isinstance(term, Beside):
        return (term.term,)
    if isinstance(term, Window):
        return (*filter(None, [term.of]), *(ordering.term for ordering in term.order))
    return ()


def walk(terms: Iterable[Term]) -> Iterator[Term]:
    """Every term that these are computed from, themselves included."""
    for term in terms:
        yield term
        if inner := parts(term):
            yield from walk(inner)


def leaves(terms: Iterable[Term], *, witnesses: bool) -> list[Leaf]:
    found: dict[Leaf, None] = {}
    for term in walk(terms):
        if isinstance(term, Aggregated | Length | Reduced):
            found[term] = None
        elif witnesses and isinstance(term, Beside):
            found.update(dict.fromkeys(term.witnesses))
    return list(found)


def apply(function: Operator | Comparator, left: Term | float, right: Term | float) -> Term:
    return Apply(function, tuple(Constant(side) if isinstance(side, int | float) else side for side in (left, right)))
