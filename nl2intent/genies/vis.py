"""VisGenie: the chart that a question asks for, else one that suits its shape."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from nl2intent.genies.query import grammar
from nl2intent.genies.task.measures import grouping_of
from nl2intent.genies.task.model import Reading, Topic
from nl2intent.grammar import RuleSet, Token
from nl2intent.intent import Chart, Grain, Grouping, Kind, Vis
from nl2intent.schema import Dimension, DimensionType, Subject

if TYPE_CHECKING:
    from nl2intent.genies.reduce.frame import Frame


def encoding(reading: Reading, channel: str, field: Topic | Dimension) -> tuple[str, Grouping] | None:
    grouping = Grouping(id=field.id) if isinstance(field, Dimension) else grouping_of(field, reading.subject)
    return (channel, grouping) if grouping else None


@cache
def _rules() -> RuleSet:
    return grammar().rule_set("vis", {"encoding": encoding})


def read_charts(tokens: Sequence[Token], reading: Reading) -> Sequence[Token]:
    return _rules().rewrite(tokens, reading)


def choose_vis(frame: Frame, fields: Mapping[str, Any], subject: Subject) -> Vis:
    """`fields` are the rest of the Intent."""
    groupings: list[Grouping] = fields["dimensions"]
    chart = frame.chart
    stacked = "STACKED" in frame.cues
    if chart is Chart.HISTOGRAM and not any(grouping.bins for grouping in groupings):
        chart = Chart.BAR  # people call a bar chart of counts a histogram
    if chart is Chart.BAR and len(groupings) > 1:
        chart = Chart.STACKED_BAR if stacked else Chart.GROUPED_BAR
    if chart is None and not frame.color and not frame.facet:
        return _plain(_suited(groupings, fields, subject, stacked))
    color, facet = (grouping if grouping in groupings else None for grouping in (frame.color, frame.facet))
    return Vis(
        chart=chart or _suited(groupings, fields, subject, stacked), asked=chart is not None, color=color, facet=facet
    )


@cache
def _plain(chart: Chart) -> Vis:
    return Vis(chart=chart)


def _suited(groupings: list[Grouping], fields: Mapping[str, Any], subject: Subject, stacked: bool) -> Chart:
    metrics = fields["metrics"]
    if fields.get("kind") is Kind.ATTRIBUTION:
        return Chart.BAR
    if fields.get("table") or len(groupings) > 3:
        return Chart.TABLE
    if not groupings:
        return Chart.KPI
    for grouping in groupings:
        if grouping.bins:
            return Chart.HISTOGRAM if metrics[0].value.type == "count" else Chart.BAR
    shares = any(metric.calculations[-1].type == "share" for metric in metrics if metric.calculations)
    for grouping in groupings:
        dated = grouping.id is None or subject.dimensions[grouping.id].type is DimensionType.DATE
        if dated and grouping.grain is not Grain.NAMED and "limit" not in fields and not stacked:
            return Chart.STACKED_BAR if shares and len(groupings) > 1 else Chart.LINE
    if len(groupings) > 1:
        return Chart.STACKED_BAR if stacked or shares else Chart.GROUPED_BAR
    return Chart.PIE if shares and "limit" not in fields and not fields["filter"] else Chart.BAR
