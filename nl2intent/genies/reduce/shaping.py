"""Deciding a frame's shape: whether it is about rows or groups, which figures it means, and what it groups by."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.outcomes import Unclear
from nl2intent.genies.query import fold, grammar, senses_of
from nl2intent.genies.reduce.distributions import shape_distribution
from nl2intent.genies.reduce.figures import every_figure, map_figures, map_tests
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.rates import read_rates
from nl2intent.genies.reduce.stored import is_place, read_stored_places, settle_counts
from nl2intent.genies.reduce.unsaid import AGGREGATE_CHARTS, count_days, fill_measures, unsaid_measure
from nl2intent.genies.task.measures import (
    aggregate_rows,
    as_column,
    by_default,
    counted_table,
    grouping_of,
    is_rate,
    table_of_rows,
    wording,
)
from nl2intent.genies.task.model import Figure, Ranking, Topic
from nl2intent.genies.task.units import field_of, field_size, is_percent
from nl2intent.intent import (
    Agg,
    Aggregate,
    Chart,
    Column,
    Grouping,
    Measure,
    Order,
)
from nl2intent.schema import Subject
from nl2intent.schema.reach import columns


def shape(frame: Frame, setting: Setting) -> bool:
    """Fills in the figures that the frame leaves unsaid, and puts them all on one level. True if it aggregates."""
    subject = setting.subject
    if (
        frame.chart
        or frame.bin_width
        or not frame.cues.isdisjoint(("DISTRIBUTION", "VERSUS", "DRAWING", "CORRELATION"))
    ):
        shape_distribution(frame, subject)
    if subject.dictionary.loose:
        read_rates(frame, setting)
    if frame.ranking and frame.ranking.count:
        read_stored_places(frame, subject)
    if frame.counter:
        count_days(frame, subject)
    fill_measures(frame, setting)
    if subject.dictionary.loose and len(subject.tables) > 1:
        settle_counts(frame, subject)
    if "SUPERLATIVE" in frame.cues and len(frame.figures) == 1 and not frame.ranking and not frame.conditions:
        _rank_by_extreme(frame)
    if frame.aggregate:
        apply_aggregate(frame, frame.aggregate, subject)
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


def _rank_by_extreme(frame: Frame) -> None:
    """哪次台风造成了最大的损失 asks which, so the superlative ranks after all."""
    measure = frame.figures[0].measure
    asked = [topic for topic in frame.topics if topic.mark == "asked"]
    if not asked or "SEPARATELY" in frame.cues or "HOW_MANY" in frame.cues:
        return
    if measure and isinstance(measure.value, Aggregate):
        own = asked[0].table is not None and asked[0].table.id == measure.value.table
        frame.figures = [Figure(measure.value.of)] if own else frame.figures
        order = Order.DESC if measure.value.agg is Agg.MAX else Order.ASC
        frame.ranking = Ranking(order, 1, figure=frame.figures[0], settled=True)


def apply_aggregate(frame: Frame, agg: Agg, subject: Subject) -> None:
    """The 平均 of 平均拥有图书馆最多 stands beside no figure, and must not be lost."""
    if not any(figure.on_rows for figure in every_figure(frame)) and agg is not Agg.SUM:
        raise UnsupportedError("say what to aggregate, and over what", "请说明对什么求值，例如“日均”")
    map_figures(
        frame, lambda f: Figure(aggregate_rows(f.measure, agg, subject)) if f.measure and f.on_rows else f, tests=False
    )


def _ranks_by(frame: Frame, figure: Figure) -> bool:
    return frame.ranking is not None and frame.ranking.figure == figure


def _to_rows(frame: Frame, subject: Subject) -> None:
    """A metric that is a column too means the column where the question is about single rows."""

    def demoted(figure: Figure) -> Figure:
        rows = as_column(figure.measure, subject) if figure.measure and not figure.steps else None
        return Figure(rows) if rows else figure

    shown = [demoted(figure) for figure in frame.figures]
    figures = every_figure(frame)
    twins = [figure for figure in figures if demoted(figure) != figure]
    own = {table_of_rows(f.measure, subject) for f in map(demoted, twins or figures) if f.measure and f.on_rows}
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
    elif any(counted_table(f.measure) in own for f in shown) or not _selects_groups(frame, own):
        frame.conditions = [map_tests(condition, lambda f: f and demoted(f)) for condition in frame.conditions]
        if frame.ranking and plain and not several:
            map_figures(frame, demoted)


def _selects_groups(frame: Frame, own: set[str]) -> bool:
    """Whether a bound is on something that has several of the rows: 客户销售额超过五千."""
    tables = {topic.table.id for topic in frame.topics if topic.table} | {
        counted_table(f.measure) for f in frame.figures
    }
    return any(t.mark != "bare" or t.grouping for t in frame.topics) or (
        bool(tables - {None}) and tables.isdisjoint(own)
    )


def _is_date(topic: Topic, subject: Subject) -> bool:
    grouping = topic.grouping
    return grouping is not None and (grouping.id is None or subject.dimensions[grouping.id].type == "date")


def to_extreme(frame: Frame, subject: Subject) -> None:
    """最大的订单金额 asks for the number, where nothing is named to select."""
    ranking = frame.ranking
    if not ranking or "EXTREME" not in frame.cues or not ranking.superlative or (ranking.count or 1) > 1:
        return
    key = ranking.figure
    dated = key.id if isinstance(key, Grouping) and key.id and subject.dimensions[key.id].type == "date" else None
    rows = Measure(value=Column(id=dated)) if dated else key.measure if isinstance(key, Figure) else None
    rows = rows and as_column(rows, subject) if subject.dictionary.loose else rows
    if not rows or not rows.on_rows or (isinstance(key, Figure) and key.steps):
        return
    agg = Agg.MAX if direction(frame, subject) is Order.DESC else Agg.MIN
    aggs: tuple[Agg, ...] = (Agg.MAX, Agg.MIN) if "BOTH_ENDS" in frame.cues else (agg,)
    extremes = [Figure(aggregate_rows(rows, one, subject)) for one in aggs]
    frame.figures = [figure for figure in frame.figures if figure not in (key, Figure(rows))] + extremes
    owner = table_of_rows(rows, subject)
    named_by = Grouping(id=label) if (label := subject.tables[owner].label) and subject.dictionary.loose else None
    frame.topics = [t for t in frame.topics if not (named_by and t.mark == "head" and t.grouping == named_by)]
    frame.topics = [
        t._replace(mark="bare") if t.mark == "head" and (not t.table or t.table.id == owner) else t
        for t in frame.topics
        if not (dated and t.grouping and (t.grouping == key or (t.grouping.grain and t.mark == "asked")))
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
    takes_time = field is not None and field_size(field).family == "time" and not figure.comparison
    flips = flips or (takes_time and (ranking.superlative in lists["speed_superlatives"] or ranking.scale == "speed"))
    flips = flips or ranking.scale == "nearness"  # the nearest date is the greatest, and the nearest distance the least
    by_number = (
        ranking.scale or senses_of(ranking.superlative).get("SCALE_OF")
    ) == "size"  # 排名从小到大 starts with 1
    flips = flips or (not figure.steps and not by_number and any(word in name for word in lists["places_in_order"]))
    flips = flips != bool(figure.comparison and figure.comparison.sign < 0)
    return Order.DESC if (ranking.order is not Order.ASC) != flips else Order.ASC


def _wants_groups(frame: Frame, figures: list[Figure], subject: Subject) -> bool:
    """Whether columns that name no aggregate are meant aggregated, rather than looked up row by row."""
    if "ROWS" in frame.cues:
        return False
    if frame.cues & {"TOTAL", "TREND"} or frame.chart in AGGREGATE_CHARTS:
        return True
    table = subject.tables[table_of_rows(figures[0].measure, subject)]  # type: ignore[arg-type]
    named = [t for t in frame.topics if t.table is table or (t.grouping and t.grouping.id == table.label)]
    if any(topic.mark != "bare" for topic in named) or any(v.dimension.id == table.label for v in frame.values):
        return False
    if any(topic.mark in ("each", "by") for topic in frame.topics) and not (frame.ranking and named):
        return not (frame.ranking and frame.ranking.cuts and frame.ranking.within)
    if frame.cues & {"VERSUS", "DRAWING", "CORRELATION"} and any(topic.grouping for topic in frame.topics):
        return True
    if frame.values and len(figures) == len(frame.topics) == 1 and not (frame.conditions or frame.ranking):
        each = subject.dictionary.loose or frame.cues & {"WHICH", "SEPARATELY", "INFO"}
        named = [topic for topic in named if each or topic.grouping]  # 已完成订单的金额, but not 订单号和金额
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
        made = (
            aggregate_rows(measure, Agg.SUM, subject)
            if summed and not is_rate(measure, subject)
            else by_default(measure, subject)
        )
        if made is None and is_place(subject.dimensions[columns(measure)[0]]):
            made = aggregate_rows(measure, Agg.MIN, subject)  # the best place of each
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
            and not any(other.steps and other.measure == figure.measure for other in frame.figures)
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
        frame.figures.append(unsaid_measure(frame, setting))


def _described_by(grouping: Grouping, subject: Subject) -> list[str]:
    """The tables of which a group has one row: that which it names, and those that it reaches."""
    table = subject.tables[subject.dimensions[grouping.id].table] if grouping.id else None
    return list(subject.paths[table.id]) if table and grouping.id in (table.label, table.key_dimension) else []
