"""The parts of an Intent that hold no other query: periods, groupings, calculations, limits and the chart hint."""

from __future__ import annotations

from datetime import date, datetime, time
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime

from nl2intent.intent.enums import Agg, Base, Change, Chart, Grain, Order, RelativeForm, Unit

Id = Annotated[str, Field(min_length=1)]


class Frozen(BaseModel):
    # A part checks itself in `model_post_init`: a validator would run again whenever the part is put into another.
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def as_datetime(moment: date) -> datetime:
    return moment if isinstance(moment, datetime) else datetime.combine(moment, time())


class Relative(Frozen):
    """How a period stood to the day of the question: 上个月 is the whole month at offset -1."""

    form: RelativeForm
    unit: Unit
    offset: int = 0


class Period(Frozen):
    """From `start` up to, but not including, `end`; None is an open end.

    `count` times `unit` is its length as it was named, which is how far back 环比 steps: one month for 本月至今,
    seven days for 近7天. Without a unit, the length is the days between the ends.
    """

    start: date | NaiveDatetime | None = None
    end: date | NaiveDatetime | None = None
    unit: Unit | None = None
    count: int = Field(default=1, ge=1)
    fiscal: bool = False
    relative: Relative | None = None

    def model_post_init(self, _: object) -> None:
        start, end = self.start, self.end
        if start is None and end is None:
            raise ValueError("a period needs a start or an end")
        if start and end and (start >= end if type(start) is type(end) else as_datetime(start) >= as_datetime(end)):
            raise ValueError("a period must end after it starts")


class DateRange(Frozen):
    """The rows whose date lies in any of the periods. With no dimension, each metric's own date is meant."""

    dimension: Id | None = None
    periods: tuple[Period, ...] = Field(min_length=1)


class Bins(Frozen):
    """Ranges of a number: of one width, between given edges, or a count of equal ranges. A cell is the lower edge."""

    width: float | None = Field(default=None, gt=0)
    edges: tuple[float, ...] = ()
    count: int | None = Field(default=None, ge=1, le=1000)

    def model_post_init(self, _: object) -> None:
        if (self.width is not None) + bool(self.edges) + (self.count is not None) != 1:
            raise ValueError("give one of width, edges and count")
        if any(low >= high for low, high in pairwise(self.edges)):
            raise ValueError("edges must ascend")


class Grouping(Frozen):
    """A dimension to group by or, in a detail, to show. With a grain and no id, each metric's own date is meant.

    `merge` names groups of the dimension's values, each of which becomes one cell under the group's name.
    """

    id: Id | None = None
    grain: Grain | None = None
    bins: Bins | None = None
    merge: tuple[Id, ...] = ()

    def model_post_init(self, _: object) -> None:
        if self.id is None and self.grain is None:
            raise ValueError("a dimension needs an id or a grain")
        if (self.grain is not None) + (self.bins is not None) + bool(self.merge) > 1:
            raise ValueError("give at most one of grain, bins and merge")

    @property
    def is_timeline(self) -> bool:
        return self.grain is not None and not self.grain.is_cycle


class Growth(Frozen):
    """One figure of a comparison with an earlier period."""

    type: Literal["growth"] = "growth"
    base: Base
    figure: Change = Change.RATE
    period: Period | None = None

    def model_post_init(self, _: object) -> None:
        if (self.base is Base.PERIOD) != (self.period is not None):
            raise ValueError("a period goes with the base 'period', and only with it")


class Share(Frozen):
    """The measure over its whole: its total across these groupings, without the measure's own `part` filter."""

    type: Literal["share"] = "share"
    across: tuple[Grouping, ...] = ()


class RunningTotal(Frozen):
    """The measure from the start of the period up to the end of each group of the time grain."""

    type: Literal["running_total"] = "running_total"


class MovingAverage(Frozen):
    """The mean over the last `window` periods of the time grain, those without rows included."""

    type: Literal["moving_average"] = "moving_average"
    window: int = Field(ge=2, le=366)


class PerPeriod(Frozen):
    """日均, 月均: the measure for each calendar unit of the period."""

    type: Literal["per_period"] = "per_period"
    unit: Literal[Unit.DAY, Unit.WEEK, Unit.MONTH, Unit.QUARTER, Unit.YEAR]


class Across(Frozen):
    """The measure taken for each group of a further dimension, then aggregated: 平均每家门店的销售额."""

    type: Literal["across"] = "across"
    agg: Literal[Agg.SUM, Agg.AVG, Agg.MIN, Agg.MAX, Agg.MEDIAN]
    dimension: Grouping


class Rank(Frozen):
    """The group's place, from 1; equal values share a place, and NULL comes last."""

    type: Literal["rank"] = "rank"
    order: Order = Order.DESC
    within: tuple[Grouping, ...] = ()


Calculation = Annotated[
    Growth | Share | RunningTotal | MovingAverage | PerPeriod | Across | Rank, Field(discriminator="type")
]


class Limit(Frozen):
    """The first rows in the sort order, overall or within groups: a count, or a fraction rounded up."""

    count: int | None = Field(default=None, ge=1, le=1_000_000_000)
    fraction: float | None = Field(default=None, gt=0, le=1)
    offset: int = Field(default=0, ge=0, le=1_000_000_000)
    within: tuple[Grouping, ...] = ()

    def model_post_init(self, _: object) -> None:
        if (self.count is None) == (self.fraction is None):
            raise ValueError("give one of count and fraction")
        if self.offset and self.fraction:
            raise ValueError("an offset goes with a count")


class Vis(Frozen):
    """The chart to draw: one that the question `asked` for, or one that suits its shape."""

    chart: Chart = Chart.TABLE
    asked: bool = False
    color: Grouping | None = None
    facet: Grouping | None = None
