"""Figures that the data already holds as columns, such as a rank or a count, and needn't be worked out."""

from __future__ import annotations

from functools import lru_cache

from nl2intent.genies.data.naming import stems
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.reduce.figures import every_figure, fact_tables, map_figures
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.model import Figure, Ranking, Test
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.intent import (
    Aggregate,
    Column,
    Comparator,
    Measure,
    Order,
    RowCount,
)
from nl2intent.schema import Dimension, Subject
from nl2intent.schema.reach import columns


def read_stored_places(frame: Frame, subject: Subject) -> None:
    """Where the data holds a 排名, the top ten are those whose 排名 is ten or less."""
    ranking = frame.ranking
    if not ranking or not ranking.count or ranking.superlative or ranking.settled or ranking.order is not Order.DESC:
        return
    key = ranking.figure
    if isinstance(key, Figure) and key.measure and isinstance(key.measure.value, Column):
        candidates = [subject.dimensions[key.measure.value.id]]
    elif key is None and not frame.figures:
        tables = [topic.table.id for topic in frame.topics if topic.table][-1:] or list(subject.tables)
        candidates = [d for table in tables for d in subject.dimensions_of(table) if d.type == "number"]
    else:
        return
    places = [d for d in candidates if any(word in fold(d.name) for word in grammar().lists["places_in_order"])]
    if len(places) == 1 and not ranking.within:
        place = Figure(Measure(value=Column(id=places[0].id)))
        limit = (Comparator.EQ, ranking.offset + 1.0) if ranking.nth else (Comparator.LE, float(ranking.count))
        frame.conditions.append(Test(place, (limit,)))
        frame.ranking = Ranking(Order.ASC, figure=place, settled=True)


def settle_counts(frame: Frame, subject: Subject, context: Frame | None = None) -> None:
    """A city's 图书馆数量 is its column of that name, unless something is said of the libraries themselves."""
    spoken = {table_of_topic(topic, subject) for topic in frame.topics if topic.grouping}
    spoken |= {values.dimension.table for values in frame.values}
    spoken |= {subject.dimensions[dimension].table for dimension in frame.dates if dimension}
    for measure in (figure.measure for figure in every_figure(frame) if figure.measure):
        inner = measure.value.of if isinstance(measure.value, Aggregate) else measure
        spoken |= {subject.dimensions[column].table for column in columns(inner)}
    about = spoken | {topic.table.id for topic in frame.topics if topic.table}
    if context:
        about |= fact_tables(context, subject)
        spoken |= fact_tables(context, subject)
    swaps = {}
    for table, column in _stored_counts(subject):
        count, stored = Measure(value=RowCount(table=table)), Measure(value=Column(id=column.id))
        if table in spoken:
            swaps[stored] = count
        elif column.table in about:
            swaps[count] = stored
    if swaps:
        map_figures(frame, lambda f: f._replace(measure=swaps.get(f.measure, f.measure)) if f.measure else f)


@lru_cache(maxsize=256)
def _stored_counts(subject: Subject) -> list[tuple[str, Dimension]]:
    """Each table with the column that counts its rows, in a table that it joins to."""
    return [
        (table.id, dimension)
        for table in subject.tables.values()
        for join in table.joins
        for dimension in subject.dimensions_of(join.target)
        if dimension.type == "number" and fold(table.name) in stems(fold(dimension.name), "count_endings")
    ]
