"""Figures that the data already holds as columns, such as a rank or a count, and needn't be worked out."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise

from nl2intent.genies.data.naming import stems
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.reduce.figures import every_figure, fact_tables, map_figures
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.measures import aggregate_rows, counted_table
from nl2intent.genies.task.model import Figure, Ranking, Test
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.grammar import Senses, Token
from nl2intent.intent import (
    Agg,
    Aggregate,
    Column,
    Comparator,
    Measure,
    Order,
    RowCount,
)
from nl2intent.schema import Dimension, Subject
from nl2intent.schema.reach import columns


def is_place(dimension: Dimension) -> bool:
    return dimension.type == "number" and any(
        word in fold(dimension.name) for word in grammar().lists["places_in_order"]
    )


def holds_places(subject: Subject) -> bool:
    return any(map(is_place, subject.dimensions.values()))


def place_table(ranking: Ranking, subject: Subject) -> str | None:
    """The table whose stored places a ranking goes by, if it does."""
    value = ranking.figure.measure.value if isinstance(ranking.figure, Figure) and ranking.figure.measure else None
    column = subject.dimensions[value.id] if isinstance(value, Column) else None
    return column.table if column and is_place(column) and not ranking.cuts and ranking.order is Order.ASC else None


def _unrank(frame: Frame) -> None:
    """The places only select rows, so the things that were ranked are no longer listed."""
    frame.ranking = None
    frame.topics = [topic._replace(mark="bare") if topic.mark == "head" else topic for topic in frame.topics]


def places_as_condition(frame: Frame, subject: Subject, tables: Collection[str]) -> None:
    """After a total, 只看前三名 has no groups to rank, so it narrows the rows."""
    before = frame.ranking
    read_stored_places(frame, subject, tables)
    if frame.ranking and frame.ranking is not before:
        frame.figures = [figure for figure in frame.figures if figure != frame.ranking.figure]
        _unrank(frame)


def read_stored_places(frame: Frame, subject: Subject, recalled: Collection[str] = ()) -> None:
    """Where the data holds a 排名, the top ten are those whose 排名 is ten or less."""
    ranking = frame.ranking
    if not ranking or not ranking.count or ranking.superlative or ranking.settled or ranking.order is not Order.DESC:
        return
    key = ranking.figure
    if isinstance(key, Figure) and key.measure and isinstance(key.measure.value, Column):
        candidates = [subject.dimensions[key.measure.value.id]]
    elif key is None and (
        "PLACED" in frame.cues or all(figure.on_rows and subject.dictionary.loose for figure in frame.figures)
    ):
        named = [topic.table.id for topic in frame.topics if topic.table]
        spoken = {*named, *frame.hinted, *(values.dimension.table for values in frame.values)}
        below = [table for table, paths in subject.paths.items() if spoken <= paths.keys()]
        nearest = (recalled, named[-1:], spoken, below if subject.dictionary.loose or not named else ())
        held = ([d for table in tables for d in subject.dimensions_of(table) if is_place(d)] for tables in nearest)
        candidates = next(filter(None, held), [])
    else:
        return
    places = list(filter(is_place, candidates))
    if len(places) == 1 and not ranking.within:
        place = Figure(Measure(value=Column(id=places[0].id)))
        limit = (Comparator.EQ, ranking.offset + 1.0) if ranking.nth else (Comparator.LE, float(ranking.count))
        frame.conditions.append(Test(place, (limit,)))
        frame.ranking = Ranking(Order.ASC, figure=place, settled=True)
        if "TOTAL" in frame.cues or not all(figure.on_rows for figure in frame.figures):  # 前十名平均有几个
            _unrank(frame)


def settle_counts(frame: Frame, subject: Subject, context: Frame | None = None) -> None:
    """A city's 图书馆数量 is its column of that name, unless something is said of the libraries themselves."""
    spoken = {table_of_topic(topic, subject) for topic in frame.topics if topic.grouping}
    spoken |= {values.dimension.table for values in frame.values}
    spoken |= {subject.dimensions[dimension].table for dimension in frame.dates if dimension}
    for measure in (figure.measure for figure in every_figure(frame) if figure.measure):
        inner = measure.value.of if isinstance(measure.value, Aggregate) else measure
        spoken |= {subject.dimensions[column].table for column in columns(inner)}
    counted = {counted_table(figure.measure) for figure in frame.figures}
    spoken |= {
        topic.table.id for topic in frame.topics if topic.table and topic.mark == "bare"
    } & counted  # 有公园的城市
    about = spoken | {topic.table.id for topic in frame.topics if topic.table}
    if context:
        about |= fact_tables(context, subject) | set(context.involved)
        spoken |= fact_tables(context, subject)
    things = [table for topic in frame.topics if (table := table_of_topic(topic, subject))]
    swaps = {}
    for table, column in _stored_counts(subject):
        count, stored = Measure(value=RowCount(table=table)), Measure(value=Column(id=column.id))
        unrelated = bool(things) and all(column.table not in subject.paths[other] for other in things)  # 各企业的公园数
        if (
            table in spoken
            or unrelated
            or (None in frame.dates and subject.tables[table].date and not subject.own_dates[column.table])
        ):
            swaps[stored] = count
        elif column.table in about:
            swaps[count] = stored
    for figure in every_figure(frame):
        if (
            figure.measure
            and figure.measure not in swaps
            and (kept := _count_kept(figure.measure, about, spoken, subject))
        ):
            swaps[figure.measure] = kept
    for table in filter(None, (counted_table(figure.measure) for figure in every_figure(frame))):
        for column in subject.dimensions_of(table):  # a row of 奖项 stands for its 奖项数量
            if _keeps_count(column, table, subject) and frame.counter not in grammar().lists["row_counters"]:
                total = aggregate_rows(Measure(value=Column(id=column.id)), Agg.SUM, subject)
                swaps[Measure(value=RowCount(table=table))] = total
    if swaps:
        map_figures(frame, lambda f: f._replace(measure=swaps.get(f.measure, f.measure)) if f.measure else f)


def with_counts_as_ranked(tokens: Sequence[Token], subject: Subject) -> Sequence[Token]:
    """In 球员人数最多的俱乐部有多少名球员, the count is the column that was ranked by."""
    for key, rank in pairwise(tokens):
        column = key.senses.get("NUMBER_FIELD") if "RANK" in rank.senses else None
        for at, token in enumerate(tokens if column else ()):
            table = "ASKED_COUNT" in token.senses and counted_table(token.senses["MEASURE"][0].measure)
            if column and table and token.start > rank.start and _keeps_count(column, table, subject):
                senses = Senses({"MEASURE": key.senses["MEASURE"], "ASKED_COUNT": True})
                return [*tokens[:at], token._replace(senses=senses), *tokens[at + 1 :]]
    return tokens


def _keeps_count(column: Dimension, table: str, subject: Subject) -> bool:
    name = fold(subject.tables[table].name)
    counted = list(stems(fold(column.name), "count_endings")) if column.type == "number" else []
    # A table of 品牌门店 that names no 门店 has a row for each brand and city, with their number.
    unnamed = column.table == table and not subject.tables[table].label
    return any(stem.endswith(name) or (unnamed and name.endswith(stem)) for stem in counted)


def _count_kept(count: Measure, about: set[str | None], spoken: set[str | None], subject: Subject) -> Measure | None:
    """How many 国家 took part is the 参赛国家数 of the games, where no row of 国家 leads to them."""
    table = counted_table(count)
    if table is None or table in spoken:
        return None
    kept = [
        dimension
        for owner in about
        if owner and owner not in subject.paths[table] and table in subject.paths[owner]
        for dimension in subject.dimensions_of(owner)
        if _keeps_count(dimension, table, subject)
    ]
    return Measure(value=Column(id=kept[0].id)) if len(kept) == 1 else None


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
