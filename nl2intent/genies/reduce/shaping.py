"""Deciding a frame's shape: whether it is about rows or groups, which figures it means, and what it groups by."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.naming import stems
from nl2intent.genies.data.terms import Role, Term
from nl2intent.genies.outcomes import Ambiguous, Unclear
from nl2intent.genies.query import fold, grammar, senses_of
from nl2intent.genies.reduce.binding import tests_in
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import (
    aggregate_rows,
    as_column,
    by_default,
    counted_table,
    grouping_of,
    table_of_rows,
    wording,
)
from nl2intent.genies.task.model import Condition, Either, Figure, Negated, Ranking, Test, Together, Topic
from nl2intent.genies.task.topics import bands, count_of, distinct_count, table_of_topic
from nl2intent.genies.task.units import field_of, is_percent, size_of
from nl2intent.intent import (
    Agg,
    Aggregate,
    Bins,
    Chart,
    Column,
    Comparator,
    Grouping,
    Measure,
    MetricRef,
    Order,
    RowCount,
)
from nl2intent.schema import Dimension, Field, Storage, Subject
from nl2intent.schema.reach import columns, facts

_AGGREGATE_CHARTS = frozenset(Chart) - {Chart.TABLE, Chart.SCATTER}


def every_figure(frame: Frame) -> list[Figure]:
    """Those shown, bounded or ranked by."""
    figures = list(frame.figures)
    figures += [test.figure for condition in frame.conditions for test in tests_in(condition) if test.figure]
    if frame.ranking and isinstance(frame.ranking.figure, Figure):
        figures.append(frame.ranking.figure)
    return figures


def map_tests(condition: Condition, change: Callable[[Figure | None], Figure | None]) -> Condition:
    if isinstance(condition, Test):
        limits = tuple((how, (change(to) or to) if isinstance(to, Figure) else to) for how, to in condition.limits)
        return Test(change(condition.figure), limits)
    if isinstance(condition, Either | Together):
        return type(condition)(tuple(map_tests(item, change) for item in condition.items))
    return Negated(map_tests(condition.item, change)) if isinstance(condition, Negated) else condition


def map_figures(frame: Frame, change: Callable[[Figure], Figure], *, tests: bool = True) -> None:
    frame.figures = [change(figure) for figure in frame.figures]
    if tests and frame.conditions:
        frame.conditions = [map_tests(condition, lambda f: f and change(f)) for condition in frame.conditions]
    if frame.ranking and isinstance(frame.ranking.figure, Figure):
        frame.ranking = frame.ranking._replace(figure=change(frame.ranking.figure))


def shape(frame: Frame, setting: Setting) -> bool:
    """Fills in the figures that the frame leaves unsaid, and puts them all on one level. True if it aggregates."""
    subject = setting.subject
    if frame.cues or frame.chart or frame.bin_width:
        _shape_distribution(frame, subject)
    if frame.ranking and frame.ranking.count:
        _read_stored_places(frame, subject)
    if frame.counter:
        _count_days(frame, subject)
    _fill_measures(frame, setting)
    if subject.dictionary.loose and len(subject.tables) > 1:
        settle_counts(frame, subject)
    if frame.aggregate:
        _apply_aggregate(frame, frame.aggregate, subject)
    figures = every_figure(frame)
    if not any(figure.measure and (figure.on_rows or as_column(figure.measure, subject)) for figure in figures):
        return bool(figures)
    _to_rows(frame, subject)
    to_extreme(frame, subject)
    figures = every_figure(frame)
    unaggregated = [
        figure for figure in figures if figure.on_rows and (figure in frame.figures or _ranks_by(frame, figure))
    ]
    if all(figure.on_rows for figure in figures) and not (unaggregated and _wants_groups(frame, unaggregated, subject)):
        return False
    _to_groups(frame, setting)
    return True


def _read_stored_places(frame: Frame, subject: Subject) -> None:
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


def _apply_aggregate(frame: Frame, agg: Agg, subject: Subject) -> None:
    """The 平均 of 平均拥有图书馆最多 stands beside no figure, and must not be lost."""
    if not any(figure.on_rows for figure in every_figure(frame)) and agg is not Agg.SUM:
        raise UnsupportedError("say what to aggregate, and over what", "请说明对什么求值，例如“日均”")
    map_figures(
        frame, lambda f: Figure(aggregate_rows(f.measure, agg, subject)) if f.measure and f.on_rows else f, tests=False
    )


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


def _count_days(frame: Frame, subject: Subject) -> None:
    """有多少天销售额超过1万 counts the dates of the bounded figure."""
    if frame.figures or senses_of(frame.counter).get("TIME_UNIT") != "day":
        return
    tested = [f.measure for f in every_figure(frame) if f.measure and not f.on_rows]
    dates = {fact.date for measure in tested for fact in facts(measure, subject)}
    dimension = subject.dimensions.get(dates.pop() or "") if len(dates) == 1 else None
    if (
        dimension
        and dimension.stored_as in (Storage.DATE, Storage.YYYYMMDD, Storage.YYYYMMDD_TEXT)
        and not frame.topics
    ):
        frame.figures.append(Figure(distinct_count(dimension.id, dimension.table)))


def _ranks_by(frame: Frame, figure: Figure) -> bool:
    return frame.ranking is not None and frame.ranking.figure == figure


def _shape_distribution(frame: Frame, subject: Subject) -> None:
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
    if any(topic.grouping for topic in frame.topics) or frame.values or frame.ranking or "TOTAL" in frame.cues:
        return False
    others = [figure for figure in frame.figures if not figure.on_rows]
    if any(figure.measure and not counted_table(figure.measure) for figure in others):
        return False
    drawn = frame.chart is Chart.BAR and all(topic.mark == "bare" for topic in frame.topics)
    return drawn or (bool(others) and not frame.cues.isdisjoint(("VERSUS", "DRAWING", "CORRELATION")))


def _fill_measures(frame: Frame, setting: Setting) -> None:
    """A calculation, bound or rank with no measure of its own is of the question's first, else of a count."""
    subject, cues, ranking = setting.subject, frame.cues, frame.ranking
    if not frame.figures and not ranking and _asks_count(frame, subject):
        frame.figures.append(Figure(None))
    tests = [test for condition in frame.conditions for test in tests_in(condition)]
    open_rank = ranking is not None and ranking.figure is None
    if not open_rank and all(f.measure for f in frame.figures) and all(t.figure and t.figure.measure for t in tests):
        return
    known = [figure for figure in every_figure(frame) if figure.measure]
    counts = [figure for figure in known if counted_table(figure.measure)]
    if "COUNT" in cues and counts:
        known = counts  # 各有几本？给出本数
    elif "COUNT" in cues or not known or ("HOW_MANY" in cues and Figure(None) in frame.figures):
        if (
            open_rank
            and ranking
            and not frame.figures
            and not ranking.superlative
            and not tests
            and _lists_rows(frame, ranking.cuts)
        ):
            return
        known = [_unsaid_measure(frame, setting)]
    main = known[0]

    def filled(figure: Figure | None) -> Figure:
        if figure is None or not (figure.measure or figure.steps):
            return main
        return figure if figure.measure else figure._replace(measure=main.measure)

    frame.conditions = [map_tests(condition, filled) for condition in frame.conditions]
    map_figures(frame, filled, tests=False)
    if open_rank and ranking:
        frame.ranking = ranking._replace(
            figure=next((f for f in reversed(frame.figures) if f.measure == main.measure), main)
        )


def _lists_rows(frame: Frame, cuts: bool) -> bool:
    """门店排序 sorts the names; 前5笔订单 says nothing of what is first."""
    return not cuts and "PLACING" not in frame.cues and bool(frame.topics)


def _asks_count(frame: Frame, subject: Subject) -> bool:
    if frame.chart in _AGGREGATE_CHARTS or frame.cues & {"DISTRIBUTION", "TREND"}:
        return bool(frame.topics) and not every_figure(frame)
    if "HOW_MANY" in frame.cues:
        looked_up = any(topic.grouping and topic.mark == "bare" for topic in frame.topics)
        return not looked_up and not any(topic.mark == "asked" for topic in frame.topics)
    by = [topic for topic in frame.topics if topic.mark == "by" and topic.grouping]
    return bool(by) and not every_figure(frame) and (subject.dictionary.loose or any(t.table for t in frame.topics))


def _unsaid_measure(frame: Frame, setting: Setting) -> Figure:
    subject = setting.subject
    things = [topic for topic in frame.topics if topic.table and topic.mark == "bare"]
    if frame.counter and frame.counter not in grammar().lists["plain_counters"] and not things:
        in_unit = [metric for metric in subject.metrics.values() if metric.unit and fold(metric.unit) == frame.counter]
        if len(in_unit) == 1:
            return Figure(Measure(value=MetricRef(id=in_unit[0].id)))
        if in_unit and size_of(frame.counter):
            end = len(setting.question)
            raise Ambiguous(end, end, [Term(subject.id, Role.METRIC, metric.id) for metric in in_unit])
    if frame.counter and size_of(frame.counter):
        raise no_metric(setting)
    counts = bool(frame.cues & {"COUNT", "HOW_MANY", "DISTRIBUTION"}) or frame.chart is not None
    heads = [topic for topic in frame.topics if topic.mark == "head" and not frame.ranking]
    for topic in (things or (heads if counts else []))[-1:]:
        if figure := count_of(subject, topic):
            frame.topics.remove(topic)
            return figure
    tables = [table_of_topic(topic, subject) for topic in frame.topics] + [
        values.dimension.table for values in frame.values
    ]
    tables += [table_of_rows(f.measure, subject) for f in every_figure(frame) if f.measure and f.on_rows]
    named = {*filter(None, tables), *frame.involved} or (set(subject.tables) if len(subject.tables) == 1 else set())
    roots = [table for table in named if subject.paths[table].keys() >= named]
    plain = (
        frame.counter
        or "HOW_MANY" not in frame.cues
        or subject.dictionary.loose
        or any(subject.tables[t].date for t in roots)
    )
    if roots and plain and (counts or (subject.dictionary.loose and any(t.mark == "by" for t in frame.topics))):
        return Figure(Measure(value=RowCount(table=roots[0])))
    raise no_metric(setting)


def no_metric(setting: Setting) -> UnsupportedError:
    subject, access = setting.subject, setting.access
    fields: list[Field] = [*subject.metrics.values()] or [d for d in subject.dimensions.values() if d.type == "number"]
    shown = [field for field in fields if not (access and access.hides_field(subject, field.id))][:3]
    english, chinese = ", ".join(field.title("en") for field in shown), "、".join(field.name for field in shown)
    return UnsupportedError(
        "say which figure you want" + (f", such as {english}" if shown else ""),
        "请说明要看哪个指标" + (f"，例如{chinese}" if shown else ""),
    )


def _to_rows(frame: Frame, subject: Subject) -> None:
    """A metric that is a column too means the column where the question is about single rows."""

    def demoted(figure: Figure) -> Figure:
        rows = as_column(figure.measure, subject) if figure.measure and not figure.steps else None
        return Figure(rows) if rows else figure

    shown = [demoted(figure) for figure in frame.figures]
    own = {table_of_rows(f.measure, subject) for f in map(demoted, every_figure(frame)) if f.measure and f.on_rows}
    plain = all(figure.on_rows for figure in shown)
    timeline = "TREND" in frame.cues or any(_is_date(topic, subject) for topic in frame.topics)
    related = bool(frame.cues & {"CORRELATION", "VERSUS"}) or ("DRAWING" in frame.cues and not frame.topics)
    measured = [
        f for f in shown if f.measure and f.on_rows and all(subject.dimensions[c].agg for c in columns(f.measure))
    ]
    several = any(values.several for values in frame.values)
    if frame.chart is None and plain and related and not timeline and not several and len(measured) > 1:
        frame.chart = Chart.SCATTER
    rows_named = any(t.table and t.table.id in own and t.mark in ("head", "asked", "each") for t in frame.topics)
    scatter = frame.chart is Chart.SCATTER and len(shown) > 1
    if plain and ("DETAIL" in frame.cues or scatter or rows_named):
        map_figures(frame, demoted)
        frame.cues.add("ROWS")
    elif not any(t.mark != "bare" or t.grouping for t in frame.topics) or any(
        counted_table(f.measure) in own for f in shown
    ):
        frame.conditions = [map_tests(condition, lambda f: f and demoted(f)) for condition in frame.conditions]
        if frame.ranking and plain and not several:
            map_figures(frame, demoted)


def _is_date(topic: Topic, subject: Subject) -> bool:
    grouping = topic.grouping
    return grouping is not None and (grouping.id is None or subject.dimensions[grouping.id].type == "date")


def to_extreme(frame: Frame, subject: Subject) -> None:
    """最大的订单金额 asks for the number, where nothing is named to select."""
    ranking = frame.ranking
    if (
        not ranking
        or not isinstance(ranking.figure, Figure)
        or not ranking.figure.measure
        or not ranking.figure.on_rows
    ):
        return
    if "EXTREME" not in frame.cues or not ranking.superlative or ranking.count:
        return
    agg = Agg.MAX if direction(frame, subject) is Order.DESC else Agg.MIN
    aggs = (Agg.MAX, Agg.MIN) if "BOTH_ENDS" in frame.cues else (agg,)
    extremes = [Figure(aggregate_rows(ranking.figure.measure, one, subject)) for one in aggs]
    frame.figures = [figure for figure in frame.figures if figure != ranking.figure] + extremes
    owner = table_of_rows(ranking.figure.measure, subject)
    frame.topics = [
        t._replace(mark="bare") if t.mark == "head" and (not t.table or t.table.id == owner) else t
        for t in frame.topics
    ]
    frame.ranking = None


def direction(frame: Frame, subject: Subject) -> Order:
    """最好 is the lowest of a cost, and a high 排名 is a small number."""
    ranking = frame.ranking
    assert ranking is not None
    figure = ranking.figure
    if ranking.settled or not isinstance(figure, Figure):
        return ranking.order or Order.ASC
    field = figure.measure and field_of(figure.measure, subject)
    name, lists = fold(field.name) if field else "", grammar().lists
    flips = ranking.judged and any(word in name for word in lists["less_is_better"])
    flips = flips or (not figure.steps and any(word in name for word in lists["places_in_order"]))
    flips = flips != bool(figure.comparison and figure.comparison.sign < 0)
    return Order.DESC if (ranking.order is not Order.ASC) != flips else Order.ASC


def _wants_groups(frame: Frame, figures: list[Figure], subject: Subject) -> bool:
    """Whether columns that name no aggregate are meant aggregated, rather than looked up row by row."""
    if "ROWS" in frame.cues:
        return False
    if frame.cues & {"TOTAL", "TREND"} or frame.chart in _AGGREGATE_CHARTS:
        return True
    table = subject.tables[table_of_rows(figures[0].measure, subject)]  # type: ignore[arg-type]
    named = [t for t in frame.topics if t.table is table or (t.grouping and t.grouping.id == table.label)]
    if any(topic.mark != "bare" for topic in named) or any(v.dimension.id == table.label for v in frame.values):
        return False
    if any(topic.mark in ("each", "by") for topic in frame.topics) and not (frame.ranking and named):
        return not (frame.ranking and frame.ranking.cuts and frame.ranking.within)
    if frame.cues & {"VERSUS", "DRAWING", "CORRELATION"} and any(topic.grouping for topic in frame.topics):
        return True
    return bool(table.date) and not table.things and not named and not (frame.ranking and not frame.topics)


def _to_groups(frame: Frame, setting: Setting) -> None:
    """Each column is aggregated as its dictionary says, or shown beside the thing that it describes."""
    subject = setting.subject
    labelled = {
        table
        for t in frame.topics
        if (g := grouping_of(t, subject)) and t.mark != "bare"
        for table in _described_by(g, subject)
    }

    def aggregated(figure: Figure) -> Figure:
        measure = figure.measure
        if measure is None or not measure.on_rows:
            return figure
        summed = "TOTAL" in frame.cues or (
            "SUMMARY" in frame.cues and subject.dictionary.loose and not is_percent(measure, subject)
        )
        made = aggregate_rows(measure, Agg.SUM, subject) if summed else by_default(measure, subject)
        if made is None:
            names = [wording(setting.question, agg) for agg in ("sum", "avg")]
            name = subject.dimensions[columns(measure)[0]]
            raise Unclear(f"The sum of {name.title('en')}, or its average?", f"{name.name}要合计还是平均？", names)
        return figure._replace(measure=made)

    for figure in list(frame.figures):
        if (
            figure.on_rows
            and figure.measure
            and isinstance(figure.measure.value, Column)
            and not _ranks_by(frame, figure)
        ):
            dimension = subject.dimensions[figure.measure.value.id]
            discrete = subject.dictionary.loose and dimension.agg is None and "TOTAL" not in frame.cues
            if discrete or dimension.table in labelled:
                frame.figures.remove(figure)
                frame.topics.append(Topic(Grouping(id=dimension.id), None, "by"))
    map_figures(frame, aggregated, tests=False)
    frame.conditions = [map_tests(c, lambda f: aggregated(f) if f and f.steps else f) for c in frame.conditions]
    if not any(not figure.on_rows for figure in every_figure(frame)):
        frame.cues.add("COUNT")
        frame.figures.append(_unsaid_measure(frame, setting))


def _described_by(grouping: Grouping, subject: Subject) -> list[str]:
    """The tables of which a group has one row: that which it names, and those that it reaches."""
    table = subject.tables[subject.dimensions[grouping.id].table] if grouping.id else None
    return list(subject.paths[table.id]) if table and grouping.id in (table.label, table.key_dimension) else []


def fact_tables(frame: Frame, subject: Subject) -> set[str]:
    return {fact.table for figure in every_figure(frame) if figure.measure for fact in facts(figure.measure, subject)}
