"""Reaching what a figure's own table doesn't: counting things through their records, and selecting through links."""

from __future__ import annotations

from nl2intent.genies.reduce.figures import every_figure, map_figures
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.lasting import date_by_activity
from nl2intent.genies.reduce.linking import filtered_tables, root_of, semi_join, tables_of, unlinked
from nl2intent.genies.reduce.selections import counted_dimension
from nl2intent.genies.task.model import Figure
from nl2intent.genies.task.topics import distinct_count
from nl2intent.intent import Aggregate, AnyOf, During, Filter, Grouping, Measure, is_bound
from nl2intent.schema.reach import facts, filtered_dimensions, reaches


def reach_further(
    frame: Frame, groupings: list[Grouping], filters: list[Filter], setting: Setting
) -> list[Filter] | None:
    """Changes the frame's figures where they need it. If anything changed, gives the conditions on rows anew."""
    subject = setting.subject
    if None in frame.dates or any(grouping.id is None for grouping in groupings):
        date_by_activity(frame, groupings, filters, setting)
    own = [f for f in every_figure(frame) if f.measure and f.measure.value.type in ("count", "aggregate")]
    if not own and not frame.involved and not subject.dictionary.loose:
        return None
    figures = [figure for figure in every_figure(frame) if figure.measure and not figure.on_rows]
    rows = [tree for tree in filters if not is_bound(tree)]
    grouped = tables_of((grouping.id for grouping in groupings), subject)
    needed = grouped | tables_of(frame.dates, subject) | set(frame.involved)
    needed |= {table for tree in rows for table in filtered_tables(tree, subject)}
    dated = (
        None in frame.dates or any(g.id is None for g in groupings) or any(None in filtered_dimensions(t) for t in rows)
    )

    def relocated(figure: Figure) -> Figure:
        if figure not in own or figure.measure is None:
            return figure
        fact = facts(figure.measure, subject)[0]
        counted = counted_dimension(figure, subject)
        if counted:
            through_child = (
                all(reaches(subject, fact, table) for table in needed)
                and set(frame.involved) <= subject.paths[fact.table].keys()
            )
            if through_child and (fact.date or not dated):
                return figure
            root = root_of({fact.table, *needed}, subject, dated=dated, liked=frame.hinted)
            return figure._replace(measure=distinct_count(counted, root)) if root else figure
        value = figure.measure.value
        if (
            subject.dictionary.loose
            and isinstance(value, Aggregate)
            and not grouped <= subject.paths[fact.table].keys()
        ) and (root := root_of({fact.table, *grouped}, subject, liked=frame.hinted)):
            return figure._replace(measure=Measure(value=Aggregate(agg=value.agg, of=value.of, table=root)))
        return figure

    map_figures(frame, relocated)
    sources = [fact for figure in every_figure(frame) if figure.measure for fact in facts(figure.measure, subject)]
    beyond = {table for table in needed - grouped if not all(reaches(subject, fact, table) for fact in sources)}
    happened = {date for date in frame.dates if date and subject.dimensions[date].table in beyond}  # 上个月下单的
    unplaced = beyond.intersection(frame.involved) or (happened and own)
    if not beyond or not (unplaced or subject.dictionary.loose):
        return rows if every_figure(frame) != figures else None
    outer = [tree for tree in rows if filtered_tables(tree, subject).isdisjoint(beyond)]
    below = all(sources[0].table in subject.paths[table] for table in beyond)
    among = None
    if subject.dictionary.loose or (below and (outer == rows or happened)):
        inner = [tree for tree in rows if tree not in outer]
        for date in sorted(happened):
            periods = [During(dimension=date, period=period) for period in frame.dates.pop(date).periods]
            inner.append(AnyOf(items=tuple(periods)) if len(periods) > 1 else periods[0])
        among = semi_join(sources[0].table, beyond, inner, subject, setting.calendar.today, frame.hinted)
    if among is None:
        raise unlinked({sources[0].table, *beyond}, subject)
    return [*outer, among]
