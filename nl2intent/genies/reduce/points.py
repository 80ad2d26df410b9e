"""Figures whose own words say which stretch of time they cover: 累计 at a month's end, a column called 本月收入."""

from __future__ import annotations

from datetime import date

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date import NamedPeriods
from nl2intent.genies.query import grammar
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.timing import only_snapshots
from nl2intent.genies.task.units import field_of
from nl2intent.intent import Agg, MetricRef, Period, RunningTotal, Unit, as_datetime
from nl2intent.schema import Metric, Subject


def _is_timed(frame: Frame) -> bool:
    return "TREND" in frame.cues or any(topic.grouping and topic.grouping.grain for topic in frame.topics)


def accumulate_to_point(frame: Frame, setting: Setting) -> None:
    """6月底累计销售额 is all up to then, and not that of the month's last days."""
    if not any(RunningTotal() in figure.steps for figure in frame.figures if figure.steps):
        return
    named = frame.dates[None]
    if _is_timed(frame):
        if len(named.periods) > 1 and all(period.unit is Unit.YEAR for period in named.periods):
            raise UnsupportedError("ask for this year's running total, year on year", "请问“今年每月累计…同比”")
    elif len(named.for_snapshot) == 1 and not only_snapshots(frame, setting):
        end, new_year = named.for_snapshot[0].end, date(setting.calendar.today.year, 1, 1)
        this_year = any(word in setting.question for word in grammar().lists["this_year"])
        fields = [field_of(figure.measure, setting.subject) for figure in frame.figures if figure.measure]
        stock = any(getattr(field, "agg", None) is Agg.COUNT_DISTINCT for field in fields)  # 累计客户数 is of all time
        start = new_year if this_year and not stock and end and as_datetime(end) > as_datetime(new_year) else None
        frame.dates[None] = NamedPeriods((Period(start=start, end=end),))


def refuse_all_months(frame: Frame, subject: Subject) -> None:
    """With no period, 本月收入 would be that of every month."""
    values = [figure.measure.value for figure in frame.figures if figure.measure]
    metrics = [subject.metrics[value.id] for value in values if isinstance(value, MetricRef)]
    present = tuple(grammar().lists["current_periods"])
    grouped = [topic.grouping.id for topic in frame.topics if topic.grouping]
    for metric in (metric for metric in metrics if isinstance(metric, Metric) and not metric.snapshot):
        dated = subject.own_dates[metric.table]
        if metric.name.startswith(present) and dated and dated not in grouped and not _is_timed(frame):
            raise UnsupportedError(
                f"{metric.title('en')} is a column of every period; say which one",
                f"每期都有{metric.name}，请说明是哪一期",
            )
