"""The edits that go from parts to a whole: 总的呢, 全国呢, 平均呢, 一共占多少."""

from __future__ import annotations

import re

from nl2intent.dialog.followups.wording import names_metric, narrows, says
from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.reduce.figures import bounded_figures
from nl2intent.genies.reduce.frame import CONDITIONS, Frame, Setting
from nl2intent.genies.reduce.linking import tables_of
from nl2intent.genies.task.measures import grouping_of
from nl2intent.genies.task.model import Figure, Values
from nl2intent.intent import Across, Agg, Grain, Intent, MetricRef, PerPeriod, Share
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts

_CALENDAR_GRAINS = (Grain.DAY, Grain.WEEK, Grain.MONTH, Grain.QUARTER, Grain.YEAR)


def has_share(frame: Frame) -> bool:
    return any(isinstance(step, Share) for figure in frame.figures for step in figure.steps)


def lift_to_whole(base: Frame, new: Frame, previous: Intent, setting: Setting) -> list[str]:
    """After one part's figure, 总的呢 has nothing to add up, so it asks for the whole."""
    subject = setting.subject
    if subject.dictionary.loose or new.values or new.conditions or new.dropped or new.cues & {"THESE", "THE_WHOLE"}:
        return []
    if says(setting, "everywhere") and "TAKES" not in new.cues:
        placed = tables_of((term.id for term in fields_of_kind(subject, "place")), subject)
        places = {term.id for term in fields_of_kind(subject, "place")} | {subject.tables[t].label for t in placed}
        return _lift(base, [values for values in base.values if values.dimension.id in places])
    measures = [figure.measure for figure in base.figures]
    averaged = any(isinstance(step, PerPeriod | Across) for figure in base.figures for step in figure.steps)
    if previous.dimensions or "TOTAL" in base.cues or averaged or new.topics or narrows(new) or new.aggregate:
        return []
    if any(figure.steps or figure.measure not in measures for figure in new.figures):
        return []
    if new.chart or not new.cues.isdisjoint(("DETAIL", "INFO", "WHICH", "TREND", "WHY", "ALL_TIME", "OTHER", "ADD")):
        return []  # in 全部明细 and 总体趋势, the word is of something else
    if not (says(setting, "overall") or ("LINK" in new.cues and new.cues & {"TOTAL", "ALL"})):
        return []
    if len(base.values) + len(base.conditions) > 1 or "VERSUS" in new.cues:
        raise UnsupportedError(
            "say which condition to lift, or ask for the whole in full", "请说明不限哪个条件，例如“不限渠道”"
        )
    if base.conditions:
        base.conditions = []
        return ["remove_filter"]
    return _lift(base, base.values)


def _lift(base: Frame, lifted: list[Values]) -> list[str]:
    base.values = [values for values in base.values if values not in lifted]
    return ["remove_filter"] if lifted else []


def lift_for_rate(base: Frame, new: Frame, subject: Subject) -> list[str]:
    """After refunded orders, 退款率呢 is of all orders: the rate itself says which of them count."""

    def decides(figure: Figure, values: Values) -> bool:
        value = figure.measure.value if figure.measure else None
        if not figure.measure or not isinstance(value, MetricRef) or not subject.metrics[value.id].percent:
            return False
        column = re.compile(rf"\b{re.escape(values.dimension.column)}\b")
        wheres = [getattr(fact.item, "where", None) or "" for fact in facts(figure.measure, subject)]
        return {bool(column.search(where)) for where in wheres} == {True, False}

    inherited = [values for values in base.values if values not in new.values and names_metric(new)]
    return _lift(base, [values for values in inherited if all(decides(figure, values) for figure in base.figures)])


def average_rows(base: Frame, new: Frame, subject: Subject) -> list[str]:
    """After a figure for each month, 月均 and 平均 are one mean of those rows."""
    if new.topics or new.ranking or new.conditions or "SEPARATELY" in new.cues:
        return []
    units = {step.unit.value for figure in new.figures for step in figure.steps if isinstance(step, PerPeriod)}
    if spread := [topic for topic in base.topics if topic.grouping and topic.grouping.grain in units]:
        if base.pinned or (base.ranking and base.ranking.cuts) or any(not f.on_rows for f in bounded_figures(base)):
            raise UnsupportedError(
                "only some periods were selected; for their mean, ask 'the average'",
                "上一个结果只选了部分时间，要看它们的均值请问“平均呢”",
            )
        base.topics = [topic for topic in base.topics if topic not in spread]
        base.ranking = base.ranking if base.topics else None
        return ["remove_grouping"]
    if not asks_mean_of_rows(base, new, subject):
        return []
    grouping = grouping_of(base.topics[0], subject)
    assert grouping is not None
    by_calendar = grouping.grain in _CALENDAR_GRAINS and not base.pinned
    step = (
        PerPeriod.model_validate({"unit": str(grouping.grain)})
        if by_calendar
        else Across(agg=Agg.AVG, dimension=grouping)
    )
    base.figures = [figure._replace(steps=(step,)) for figure in base.figures]
    base.topics, base.ranking, new.aggregate = [], None, None
    return ["calculate"]


def asks_mean_of_rows(base: Frame, new: Frame, subject: Subject) -> bool:
    return (
        new.aggregate is Agg.AVG
        and not (subject.dictionary.loose or new.figures or new.topics or narrows(new))
        and len(base.topics) == 1
        and bool(base.figures)
        and all(f.measure and isinstance(f.measure.value, MetricRef) and not f.steps for f in base.figures)
    )


def settle_part(base: Frame, new: Frame, setting: Setting) -> None:
    """Says what a share is of, where the edits have left that open."""
    if not has_share(base) or new.part is not None:
        return
    grouped = {grouping.id for topic in base.topics if (grouping := grouping_of(topic, setting.subject))}
    shown = [values for values in new.values if values.dimension.id in grouped and not values.negated]
    named = {grouping.id for grouping in new.whole_within}
    if base.pinned and not base.topics and "TOTAL" in new.cues:
        base.part = CONDITIONS  # 它们一共占多少
    elif shown and base.part is None:
        base.part = shown[-1].dimension.id  # 华东呢 shows one share, which is still of all regions
    elif {"TAKES", "SEPARATELY"} <= new.cues and says(setting, "own") and (not named or named == grouped):
        parts = [values for values in base.values if values.dimension.id not in grouped]
        if len(parts) != 1:
            raise UnsupportedError("say which part the share is of", "请说明是哪一部分的占比")
        base.part, new.whole_within = parts[0].dimension.id, ()  # 占各自门店
