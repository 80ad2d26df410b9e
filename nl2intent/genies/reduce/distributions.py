"""The distribution of a number: a count of rows in each of its ranges."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.measures import (
    as_column,
    counted_table,
)
from nl2intent.genies.task.model import Figure, Topic
from nl2intent.genies.task.topics import bands
from nl2intent.intent import (
    Bins,
    Chart,
    Column,
    Grouping,
    Measure,
    RowCount,
)
from nl2intent.schema import Subject


def shape_distribution(frame: Frame, subject: Subject) -> None:
    """The distribution of one number is a count of rows in each of its ranges."""
    asked = "DISTRIBUTION" in frame.cues or frame.chart is Chart.HISTOGRAM or frame.bin_width
    if not asked and not _counts_by_number(frame):
        return
    rows = [as_column(f.measure, subject) if f.measure and not f.steps else None for f in frame.figures]
    numbers = [found.value.id for found in rows if found and isinstance(found.value, Column)]
    numbers = list(dict.fromkeys(numbers))
    others = [figure for figure, found in zip(frame.figures, rows, strict=True) if not found]
    grouped = any(topic.grouping and topic.grouping not in (frame.color, frame.facet) for topic in frame.topics)
    if len(numbers) == 1 and not (grouped and frame.chart is not Chart.HISTOGRAM):
        dimension = subject.dimensions[numbers[0]]
        discrete = subject.dictionary.loose and dimension.agg is None
        frame.topics.insert(0, Topic(Grouping(id=dimension.id) if discrete else bands(dimension), None, "by"))
        frame.figures = others or [Figure(Measure(value=RowCount(table=dimension.table)))]
    elif len(numbers) > 1 and frame.chart is None:
        frame.cues.add("CORRELATION")
    if frame.bin_width:
        widths = Bins(width=frame.bin_width)
        binned = [at for at, topic in enumerate(frame.topics) if topic.grouping and topic.grouping.bins]
        if not binned:
            raise UnsupportedError("say which number the ranges are of", "请说明按哪个数值分段")
        for at in binned:
            frame.topics[at] = Topic(Grouping(id=frame.topics[at][0].id, bins=widths), None, "by")  # type: ignore[union-attr]


def _counts_by_number(frame: Frame) -> bool:
    """A count drawn against one column, or bars of that column alone, can only be its distribution."""
    related = not frame.cues.isdisjoint(("VERSUS", "DRAWING", "CORRELATION"))
    if not related and frame.chart is not Chart.BAR:
        return False
    if any(topic.grouping for topic in frame.topics) or frame.values or frame.ranking or "TOTAL" in frame.cues:
        return False
    others = [figure for figure in frame.figures if not figure.on_rows]
    if any(figure.measure and not counted_table(figure.measure) for figure in others):
        return False
    drawn = frame.chart is Chart.BAR and all(topic.mark == "bare" for topic in frame.topics)
    return drawn or (bool(others) and related)
