"""A frame: what a question says, with each task bound, but not yet shaped into an Intent. Follow-ups edit frames."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from nl2intent.genies.date import Calendar, NamedPeriods
from nl2intent.genies.query import Quantity
from nl2intent.genies.task.model import Condition, Figure, Ranking, Topic, Values
from nl2intent.intent import Agg, Chart, Grouping, Period
from nl2intent.policy import Access
from nl2intent.schema import Dimension, Subject

CONDITIONS = ""  # as a frame's `part`: its conditions on rows, rather than the values of one dimension


class Setting(NamedTuple):
    """What a frame is shaped against."""

    subject: Subject
    calendar: Calendar
    question: str
    access: Access | None = None

    def shows(self, dimension: Dimension, value: str) -> bool:
        return not (self.access and self.access.hides_value(self.subject, dimension.id, value))


@dataclass(slots=True)
class Frame:
    figures: list[Figure] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)
    values: list[Values] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    dates: dict[str | None, NamedPeriods] = field(default_factory=dict)
    ranking: Ranking | None = None
    cues: set[str] = field(default_factory=set)  # the classes of words that colour the whole question: TOTAL, TREND
    involved: tuple[str, ...] = ()  # tables that are spoken of, but not grouped by
    hinted: tuple[str, ...] = ()  # tables that a word of the question is part of the name of
    selection: Frame | None = None  # 销售额前三的城市里…
    part: str | None = None  # the dimension whose values a share is of
    whole_period: Period | None = None  # 7月占全年
    whole_within: tuple[Grouping, ...] = ()  # 占所在大区
    aggregate: Agg | None = None  # 平均呢, with no figure beside it
    earlier_aggregates: tuple[Agg, ...] = ()  # the first of 最小值和最大值呢
    sign: int = 0  # 多 or 少, between two values
    counter: str | None = None  # the 件 of 多少件
    bin_width: float | None = None
    chart: Chart | None = None
    color: Grouping | None = None
    facet: Grouping | None = None
    number: Quantity | None = None  # in a follow-up: the 200万 of 200万呢
    operand: tuple[str, tuple[Figure, ...] | Quantity] | None = None  # in a follow-up: 再除以订单数
    picked: Ranking | None = None  # in a follow-up: the 第二个 of 第二个的各品类销量
    pinned: tuple[Condition, ...] = ()  # 它们: selections that later edits leave as they are
    dropped: Frame | None = None  # in a follow-up: 去掉X, and the X of 把X换成Y

    def add_values(self, added: Values) -> None:
        for at, known in enumerate(self.values):
            if known.dimension.id == added.dimension.id and known.negated == added.negated:
                members, groups = (
                    dict.fromkeys(known.members + added.members),
                    dict.fromkeys(known.groups + added.groups),
                )
                self.values[at] = known._replace(members=tuple(members), groups=tuple(groups))
                return
        self.values.append(added)
