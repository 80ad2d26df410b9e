"""What task tokens hold. These are loose on purpose: any part may be missing until reduce binds it."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple

from nl2intent.genies.query import Folded, Quantity
from nl2intent.intent import (
    Across,
    Base,
    Benchmark,
    Change,
    Comparator,
    Filter,
    Grouping,
    Measure,
    MovingAverage,
    Not,
    OneOf,
    Order,
    Overall,
    Period,
    PerPeriod,
    Rank,
    RunningTotal,
    Share,
    TextMatch,
    Unit,
)
from nl2intent.schema import Dimension, Subject, Table


class Reading(NamedTuple):
    """What every action may consult."""

    question: Folded
    subject: Subject
    recalled: frozenset[str] = frozenset()  # the fields of the previous turn
    bounded: frozenset[str] = frozenset()  # those of them that it had conditions on


class Comparison(NamedTuple):
    """同比, 增长率, 下降. `sign` is 1 for a rise and -1 for a fall, where the words say which."""

    base: Base | None = None
    figure: Change | None = None
    sign: int = 0
    period: Period | None = None
    unit: Unit | None = None  # 月环比 says that its period is a month


Step = Comparison | Share | RunningTotal | MovingAverage | PerPeriod | Across | Rank


class Figure(NamedTuple):
    """A measure and the calculations on it. With no measure, it is a calculation that still needs one."""

    measure: Measure | None
    steps: tuple[Step, ...] = ()

    @property
    def comparison(self) -> Comparison | None:
        for step in self.steps:
            if isinstance(step, Comparison):
                return step
        return None

    @property
    def on_rows(self) -> bool:
        return self.measure is not None and not self.steps and self.measure.on_rows


class Values(NamedTuple):
    """Values of one dimension, and names of its groups. `spreads` marks a 除了, which covers what follows too."""

    dimension: Dimension
    members: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()
    negated: bool = False
    spreads: bool = False

    @property
    def several(self) -> bool:
        return not self.negated and len(self.members) + len(self.groups) > 1

    def as_filter(self) -> Filter:
        return _filter_of(self)


@lru_cache(maxsize=4096)
def _filter_of(values: Values) -> Filter:
    grouped = (member for group in values.groups for member in values.dimension.groups[group])
    chosen = OneOf(dimension=values.dimension.id, values=tuple(dict.fromkeys((*values.members, *grouped))))
    return Not(item=chosen) if values.negated else chosen


# A float is already in the figure's own unit.
Limits = tuple[tuple[Comparator, Quantity | Figure | Overall | Benchmark | float], ...]


class Test(NamedTuple):
    """A figure held against limits, all of which must hold. With no figure, reduce finds the nearest."""

    figure: Figure | None
    limits: Limits


class Either(NamedTuple):
    items: tuple[Condition, ...]


class Together(NamedTuple):
    items: tuple[Condition, ...]


class Negated(NamedTuple):
    item: Condition


class Absent(NamedTuple):
    """没有订单, 没有销量: no row of a table, or a measure that comes to nothing."""

    table: str | None = None
    measure: Measure | None = None
    where: Filter | Test | None = None


class NameMatch(NamedTuple):
    """名字包含X, before it is known whose name."""

    how: TextMatch
    text: str


Condition = Filter | NameMatch | Test | Either | Together | Negated | Absent
# "head" is set by reduce, on the unmarked topic that a rank or a bound selects among.
Mark = Literal["bare", "each", "by", "asked", "head"]


class Topic(NamedTuple):
    """A dimension, a time grain or a table that the question speaks of, with the word that marked it."""

    grouping: Grouping | None = None
    table: Table | None = None
    mark: Mark = "bare"
    count: int | None = None  # type: ignore[assignment]  # 哪三个


class Ranking(NamedTuple):
    """An order and, if it has a size, a cut."""

    order: Order | None
    count: int | None = None  # type: ignore[assignment]
    fraction: float | None = None
    offset: int = 0
    unit: str | None = None  # 最高的三天
    superlative: str | None = None
    judged: bool = False  # 最好 and 最差, whose direction depends on what is measured
    nth: bool = False
    scale: str | None = None  # 从近到远 and 从快到慢, whose direction depends on what is measured
    settled: bool = False  # the order is final, as it is when it comes from an Intent
    figure: Figure | Grouping | None = None
    within: tuple[Grouping, ...] = ()

    @property
    def cuts(self) -> bool:
        return bool(self.count or self.fraction or self.superlative)
