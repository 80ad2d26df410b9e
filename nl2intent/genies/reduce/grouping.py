"""The dimensions of an Intent: what its topics, its listed values and its periods group by."""

from __future__ import annotations

from collections.abc import Collection

from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.figures import every_figure, fact_tables, map_figures
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import counted_table, grouping_of
from nl2intent.genies.task.model import Figure, Topic
from nl2intent.genies.task.topics import distinct_count
from nl2intent.intent import (
    Agg,
    Aggregate,
    Chart,
    Column,
    Grain,
    Grouping,
    Measure,
    RowCount,
    RunningTotal,
    as_datetime,
)
from nl2intent.schema import DimensionType, Storage, Subject, Table

MAX_DAYS_IN_TREND = 62


def groupings_for_aggregate(frame: Frame, setting: Setting) -> list[Grouping]:
    subject, cues = setting.subject, frame.cues
    groupings: list[Grouping] = []
    if frame.topics and any(_is_extreme_date(figure, subject) for figure in frame.figures):  # 最早的建成年代是哪一年
        frame.topics = [t for t in frame.topics if not (t.mark == "asked" and t.grouping and t.grouping.grain)]
    if subject.dictionary.loose:
        _lift_to_owner(frame, subject)
    if len(frame.topics) > 1:
        _drop_counted_things(frame, subject)
    for topic in frame.topics:
        grouping = grouping_of(topic, subject)
        if topic.table and (
            grouping is None or (topic.mark == "bare" and not _stands_for_each(topic.table, frame, subject))
        ):
            if (
                grouping is None
                and topic.mark != "bare"
                and topic.table.id not in fact_tables(frame, subject)
                and not groupings
            ):
                raise nameless(topic.table)
            frame.involved += (topic.table.id,)
        elif grouping and not (topic.mark == "bare" and _only_describes(topic, frame, subject)):
            groupings.append(grouping)
    if subject.dictionary.loose:
        _refuse_count_of_one(frame, groupings, subject)
        # Each 职业 is one 职业, so 各职业有多少 counts the rows.
        own = [subject.dimensions[g.id] for g in groupings if g.id and g == Grouping(id=g.id)]
        rows = {Figure(distinct_count(d.id, d.table)): Figure(Measure(value=RowCount(table=d.table))) for d in own}
        map_figures(frame, lambda figure: rows.get(figure, figure))
    if groupings or cues or frame.chart:
        groupings = _with_grains(groupings, frame, setting)
    listed = [values for values in frame.values if values.several] if frame.values else []
    apart = not cues.isdisjoint(("SEPARATELY", "VERSUS")) or (
        frame.part and "TOTAL" not in cues and _shares_of_several(frame)
    )
    if "TOTAL" not in cues or apart:
        for dimension, named in frame.dates.items():
            if len(named.periods) > 1 and not any(grouping.is_timeline for grouping in groupings):
                groupings.insert(0, Grouping(id=dimension, grain=Grain.NAMED))
        if listed and (apart or not any(grouping.grain is not Grain.NAMED for grouping in groupings)):
            groupings = listed_groupings(frame, groupings) + groupings
    if listed and (merges := {values.dimension.id: values.groups for values in listed if values.groups}):
        groupings = [Grouping(id=g.id, merge=merges[g.id]) if g.id in merges and not g.merge else g for g in groupings]
    return list(dict.fromkeys(groupings)) if len(groupings) > 1 else groupings


def _refuse_count_of_one(frame: Frame, groupings: list[Grouping], subject: Subject) -> None:
    """Each 演员 is one 演员, so a question that comes to that has been misread."""
    counted = {counted_table(figure.measure) for figure in every_figure(frame)}
    for table in (topic.table for topic in frame.topics if topic.table):
        alone = len(groupings) == 1 and groupings[0].id == table.label and not frame.involved
        if table.id in counted and table.things and alone and not table.joins:
            raise UnsupportedError(
                f"say what to count for each {table.title('en')}", f"请说明要统计每个{table.name}的什么"
            )


def _is_extreme_date(figure: Figure, subject: Subject) -> bool:
    value = figure.measure.value if figure.measure else None
    column = value.of.value if isinstance(value, Aggregate) and value.agg in (Agg.MIN, Agg.MAX) else None
    return isinstance(column, Column) and subject.dimensions[column.id].type is DimensionType.DATE


def _lift_to_owner(frame: Frame, subject: Subject) -> None:
    """One row has no average or highest, so 哪所小学对口小区的平均房价最高 asks for the 小学."""
    values = [figure.measure.value for figure in every_figure(frame) if figure.measure and not figure.on_rows]
    tables = {value.table if isinstance(value, Aggregate) and value.agg is not Agg.SUM else None for value in values}
    for at, topic in enumerate(frame.topics):
        if topic.table and topic.mark in ("head", "asked") and tables == {topic.table.id}:
            parents = [subject.tables[join.target] for join in topic.table.joins]
            named = {other.table.id for other in frame.topics if other.table}
            owners = [parent for parent in parents if parent.id in named or topic.table.name.startswith(parent.name)]
            if len(owners) == 1:
                frame.topics[at] = topic._replace(table=owners[0])


def _drop_counted_things(frame: Frame, subject: Subject) -> None:
    """各类图书馆有多少 doesn't group by library: that would count each row by itself."""
    values = [figure.measure.value for figure in every_figure(frame) if figure.measure and not figure.on_rows]
    tables = {value.table if isinstance(value, Aggregate | RowCount) else None for value in values}
    for topic in frame.topics:
        others = [
            other
            for other in frame.topics
            if other.table is not topic.table and (other.grouping or other.mark != "bare")
        ]
        if topic.table and tables == {topic.table.id} and topic.mark not in ("bare", "asked") and others:
            frame.topics = [other._replace(mark="bare") if other is topic else other for other in frame.topics]
            if frame.ranking:
                left = [grouping_of(other, subject) for other in others]
                within = tuple(grouping for grouping in frame.ranking.within if grouping in left)
                frame.ranking = frame.ranking._replace(within=within[:-1] if len(within) == len(left) else within)


def _shares_of_several(frame: Frame) -> bool:
    """每月线上和线下的占比 wants the share of each."""
    return any(values.several and values.dimension.id == frame.part for values in frame.values)


def listed_groupings(frame: Frame, known: list[Grouping]) -> list[Grouping]:
    """Several values named give a row each."""
    ids = {grouping.id for grouping in known}
    return [
        Grouping(id=values.dimension.id) for values in frame.values if values.several and values.dimension.id not in ids
    ]


def nameless(table: Table) -> UnsupportedError:
    return UnsupportedError(
        f"{table.title('en')} has no label or key to list it by", f"「{table.name}」没有可以用来列出的名称或主键"
    )


def _only_describes(topic: Topic, frame: Frame, subject: Subject) -> bool:
    """In 除了华东，其他大区合计, 大区 says what the others are; in 妖怪角色的总得票, 角色 names the rows added up."""
    id_ = topic.grouping.id if topic.grouping else None
    if "TOTAL" in frame.cues and ("OTHER" in frame.cues or any(values.dimension.id == id_ for values in frame.values)):
        return True
    if not subject.dictionary.loose or not id_:
        return False
    values = [figure.measure.value for figure in frame.figures if figure.measure]
    aggregates = [value for value in values if isinstance(value, Aggregate)]
    if any(value.of.value == Column(id=id_) for value in aggregates):
        return True
    narrowed = frame.values or any(other.mark != "bare" for other in frame.topics)
    return bool(aggregates and narrowed) and all(subject.tables[value.table].label == id_ for value in aggregates)


def _stands_for_each(table: Table, frame: Frame, subject: Subject) -> bool:
    """门店销售额 is for each store; 华东门店的销售额 and 订单的运费 are one figure."""
    if (
        not table.label
        or table.id in fact_tables(frame, subject)
        or any(counted_table(f.measure) for f in frame.figures)
    ):
        return False
    if any(topic.mark != "bare" for topic in frame.topics) or "TOTAL" in frame.cues:
        return False
    if "SEPARATELY" in frame.cues:
        return not any(values.several for values in frame.values)
    reached = subject.paths[table.id]
    narrowed = frame.conditions or any(v.dimension.table in reached or subject.dictionary.loose for v in frame.values)
    return not (narrowed or table.date or "HOW_MANY" in frame.cues or "ALL" in frame.cues or "TREND" in frame.cues)


def _with_grains(groupings: list[Grouping], frame: Frame, setting: Setting) -> list[Grouping]:
    """A grain goes to the date that is named for it; a date or a trend with no grain gets one that suits the period."""
    subject = setting.subject
    dates, grains = [], []
    for grouping in groupings:
        if grouping.id is None:
            grains.append(grouping)
        elif not grouping.grain and subject.dimensions[grouping.id].type is DimensionType.DATE:
            dates.append(grouping)
    drawn = "TREND" in frame.cues or frame.chart in (Chart.LINE, Chart.AREA)
    if not dates and not grains:
        if (
            not drawn
            or any(g.grain for g in groupings)
            or (frame.chart and "TREND" not in frame.cues and groupings and not _dated(frame, subject))
        ):
            return groupings
        grains = [Grouping(grain=_trend_grain(frame, setting))]
        groupings = grains + groupings
    lone = next(iter(frame.dates)) if len(frame.dates) == 1 else None
    changes: dict[Grouping, Grouping | None] = {}
    for grouping in dates:
        if subject.dimensions[grouping.id or ""].stored_as is Storage.YEAR:
            changes |= dict.fromkeys(g for g in grains if g.grain is Grain.YEAR)
            timed = any(figure.comparison or RunningTotal() in figure.steps for figure in frame.figures)
            changes[grouping] = Grouping(id=grouping.id, grain=Grain.YEAR) if timed else grouping
        else:
            grain = (
                grains[0].grain
                if grains
                else _trend_grain(frame, setting)
                if drawn
                else subject.dimensions[grouping.id or ""].finest
            )
            changes |= dict.fromkeys(grains[:1])
            changes[grouping] = Grouping(id=grouping.id, grain=grain)
    timed = any(figure.steps for figure in frame.figures)
    for grouping in grains:
        if (
            not timed
            and grouping.grain is Grain.YEAR
            and grouping not in changes
            and (years := whole_years(grouping, fact_tables(frame, subject), subject))
        ):
            changes[grouping] = years
        fiscal = grouping.grain is Grain.QUARTER and any(named.periods[0].fiscal for named in frame.dates.values())
        # 上月签收的订单，每天多少 goes by the date that was named, if the same table has it.
        named = lone if lone and {subject.dimensions[lone].table} == _dated_tables(frame, subject) else None
        if (fiscal or named) and grouping not in changes:
            changes[grouping] = Grouping(id=named, grain=Grain.FISCAL_QUARTER if fiscal else grouping.grain)
    if not changes:
        return groupings
    if frame.ranking:
        within = tuple(filter(None, (changes.get(grouping, grouping) for grouping in frame.ranking.within)))
        key = frame.ranking.figure
        frame.ranking = frame.ranking._replace(
            within=within, figure=changes.get(key) or key if isinstance(key, Grouping) else key
        )
    frame.color, frame.facet = (g and changes.get(g, g) for g in (frame.color, frame.facet))
    return [changed for grouping in groupings if (changed := changes.get(grouping, grouping))]


def whole_years(grouping: Grouping, tables: Collection[str], subject: Subject) -> Grouping | None:
    """Where a column holds only the year, each year is a value of that column."""
    if grouping.id or grouping.grain is not Grain.YEAR:
        return None
    dates = {subject.own_dates[table] for table in tables}
    date = subject.dimensions.get(dates.pop() or "") if len(dates) == 1 else None
    return Grouping(id=date.id) if date and date.stored_as is Storage.YEAR else None


def _dated_tables(frame: Frame, subject: Subject) -> set[str]:
    """The tables that hold the figures' own dates."""
    dates = {subject.own_dates[table] for table in fact_tables(frame, subject)}
    return {subject.dimensions[date].table for date in dates if date}


def _dated(frame: Frame, subject: Subject) -> bool:
    return all(subject.own_dates[table] for table in fact_tables(frame, subject)) and not subject.dictionary.loose


def _trend_grain(frame: Frame, setting: Setting) -> Grain:
    subject = setting.subject
    dates = {subject.own_dates[table] for table in fact_tables(frame, subject)}
    if any(date and subject.dimensions[date].stored_as is Storage.YEAR for date in dates):
        return Grain.YEAR
    if coarse := {grain for date in dates if date and (grain := subject.dimensions[date].grain)}:
        return Grain.QUARTER if Grain.QUARTER in coarse else Grain.MONTH
    for named in frame.dates.values():
        first, last = named.periods[0], named.periods[-1]
        if first.start is not None:
            end = as_datetime(last.end) if last.end else setting.calendar.now
            if (end - as_datetime(first.start)).days <= MAX_DAYS_IN_TREND:
                return Grain.HOUR if first.unit in ("hour", "minute") else Grain.DAY
    return Grain.MONTH
