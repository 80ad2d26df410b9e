"""The edits that change what is measured."""

from __future__ import annotations

from nl2intent.dialog.followups.wording import says
from nl2intent.errors import UnsupportedError
from nl2intent.genies.query import fold_keeping_offsets
from nl2intent.genies.reduce.figures import bounded_figures, every_figure, fact_tables, map_figures, map_tests
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.expressions import arithmetic
from nl2intent.genies.task.measures import aggregate_rows, as_column, counted_table, grouping_of
from nl2intent.genies.task.model import Comparison, Figure, Reading
from nl2intent.genies.task.topics import count_of
from nl2intent.genies.task.units import field_of, in_unit_of, size_of
from nl2intent.intent import (
    Agg,
    Aggregate,
    Arithmetic,
    Column,
    Grouping,
    Intent,
    Measure,
    Operator,
    Order,
    PerPeriod,
    RowCount,
    RunningTotal,
    Share,
    with_operands,
)
from nl2intent.schema import Subject
from nl2intent.schema.reach import columns, facts

_EXTREMES = (Agg.MAX, Agg.MIN)


def edit_figures(base: Frame, new: Frame, adding: bool, previous: Intent, subject: Subject) -> list[str]:
    own = [figure for figure in new.figures if figure.measure]
    steps = [figure.steps for figure in new.figures if not figure.measure and figure.steps]
    if new.ranking and isinstance(new.ranking.figure, Figure) and not previous.table and not new.ranking.cuts:
        adding = adding or own == [new.ranking.figure]  # 按毛利排序 keeps what is shown
    if own:
        return _put_figures(base, new, own, adding, previous, subject)
    if steps:
        kinds = {type(step) for chain in steps for step in chain}
        running = any(RunningTotal() in figure.steps for figure in base.figures)
        keeps = adding or (
            (base.part is not None or running) and kinds == {Comparison}
        )  # 线上占比 is the figure that is compared
        plain = [
            f._replace(steps=tuple(s for s in f.steps if type(s) not in kinds and (keeps or not _is_view(s))))
            for f in base.figures
        ]
        made = [f._replace(steps=f.steps + chain) for f in dict.fromkeys(plain) for chain in steps]
        base.figures = list(dict.fromkeys([*base.figures, *made] if adding else made))
        return ["compare" if Comparison in kinds else "calculate"]
    alone = not (new.topics or new.values or new.dates or new.conditions or new.ranking or base.topics)
    if "TOTAL" in new.cues and alone and any(isinstance(s, PerPeriod) for f in base.figures for s in f.steps):
        base.figures = [
            f._replace(steps=tuple(s for s in f.steps if not isinstance(s, PerPeriod))) for f in base.figures
        ]
        return ["total"]
    if new.aggregate:
        rows = [
            f.measure.value.of if isinstance(f.measure.value, Aggregate) else as_column(f.measure, subject)
            for f in base.figures
            if f.measure
        ]
        if not rows or not rows[-1]:
            raise UnsupportedError("say what to aggregate, and over what", "请说明对什么求值，例如“日均”")
        made = [Figure(aggregate_rows(rows[-1], agg, subject)) for agg in (*new.earlier_aggregates, new.aggregate)]
        return _put_figures(base, new, made, adding, previous, subject)
    named = [t for t in new.topics if t.mark != "each" or grouping_of(t, subject) not in previous.dimensions]
    each = (
        subject.dictionary.loose and not previous.table and ("SEPARATELY" in new.cues or len(named) < len(new.topics))
    )
    asks_count = "COUNT" in new.cues or ("HOW_MANY" in new.cues and not named and (new.counter or not previous.metrics))
    if asks_count and previous.table and "SEPARATELY" in new.cues and _lists_kinds(base) and not new.topics:
        base.figures = [Figure(Measure(value=RowCount(table=previous.table)))]  # 每种各有几部
        base.topics = [topic._replace(mark="each") for topic in base.topics]
        return ["change_metric"]
    if (
        asks_count
        and not any(counted_table(f.measure) for f in base.figures)
        and base.topics
        and not each
        and (previous.table or base.conditions)
    ) and (figure := count_of(subject, base.topics[0])):
        base.figures, base.topics, base.ranking = [figure], [], None
        base.cues.discard("ROWS")
        return ["change_metric"]
    tables = fact_tables(base, subject)
    counts_rows = "COUNT" in new.cues or (new.counter and not size_of(new.counter))
    if (
        asks_count
        and counts_rows
        and subject.dictionary.loose
        and not previous.table
        and len(tables) == 1
        and not new.conditions
    ):
        count = Figure(Measure(value=RowCount(table=tables.pop())))  # 各有几场也数一下
        return _put_figures(
            base, new, [count], adding or count in base.figures or bool(base.conditions), previous, subject
        )
    return []


def _lists_kinds(base: Frame) -> bool:
    return len(base.topics) == 1 and base.topics[0].grouping is not None and not base.figures


def _is_view(step: object) -> bool:
    """A comparison or a share is one way to look at a figure, which the next replaces; 日均 is part of the figure."""
    return isinstance(step, Comparison) or getattr(step, "type", None) in ("share", "running_total", "moving_average")


def _put_figures(
    base: Frame, new: Frame, own: list[Figure], adding: bool, previous: Intent, subject: Subject
) -> list[str]:
    old = list(base.figures)
    if subject.dictionary.loose and new.ranking:  # 就要头两个，人数也给我 means the total that is shown
        shown = {Figure(rows): figure for figure in old if (rows := _aggregated(figure))}
        own = [shown.get(figure, figure) for figure in own]
        map_figures(new, lambda figure: shown.get(figure, figure), tests=False)
    if all(figure in old for figure in own) and (new.ranking or new.conditions) and not previous.table:
        return []  # it is named to be ranked or bounded, and the other columns stay
    if subject.dictionary.loose and not adding and len(own) == 1 == len(set(map(_aggregated, old))):
        own = list(dict.fromkeys(_aggregated_alike(own[0], figure, subject) for figure in old))
    if previous.table and all(
        f.on_rows or (f.measure and as_column(f.measure, subject) and "ROWS" in base.cues) for f in own
    ):
        base.figures = (
            own if "REPLACE" in new.cues and not (new.dropped or new.ranking) else list(dict.fromkeys(old + own))
        )
        return ["add_metric"]
    if previous.table:
        _stop_listing(base, new, own, subject)
        old = []
    elif contrasted := _contrasted_alike(old, own):
        own = contrasted
    elif (
        len({figure.steps for figure in old}) == 1
        and not any(figure.steps for figure in own)
        and "THESE" not in new.cues
    ):
        own = [figure._replace(steps=old[0].steps) for figure in own]
    # Beside other columns, 平均呢 of a figure replaces only that figure.
    alike = [figure for figure in old if _aggregated(figure) and _aggregated(figure) in map(_aggregated, own)]
    kept = (
        old if adding else [figure for figure in old if figure not in alike] if alike and "ONLY" not in new.cues else []
    )
    base.figures = list(dict.fromkeys(kept + own))
    ranking = base.ranking
    if (
        ranking
        and isinstance(ranking.figure, Figure)
        and not adding
        and "THESE" not in new.cues
        and "SEPARATELY" not in new.cues
    ) and any(figure.measure == ranking.figure.measure for figure in old):
        base.ranking = ranking._replace(
            figure=ranking.figure._replace(measure=own[0].measure)
            if not own[0].steps or ranking.figure.steps
            else own[0]
        )
    return ["add_metric" if adding else "change_metric"]


def _contrasted_alike(old: list[Figure], own: list[Figure]) -> list[Figure]:
    """After 华东 set against 华南 or the whole, 毛利呢 sets the same two against each other."""
    parts = with_operands(figure.measure for figure in old if figure.measure)
    sides = {part for part in parts if part.value.type != "arithmetic"}
    other = own[0].measure if len(own) == 1 else None
    if other is None or other.on_rows or other.filter or any(figure.steps for figure in (*old, *own)):
        return []
    if len(sides) < 2 or len({side.value for side in sides}) > 1 or not any(side.filter for side in sides):
        return []
    for side in sides:
        changed = Measure(value=other.value, filter=side.filter, period=side.period)
        old = [Figure(figure.measure and _swapped(figure.measure, side, changed)) for figure in old]
    return old


def _aggregated_alike(figure: Figure, old: Figure, subject: Subject) -> Figure:
    """After 平均诊疗费, 药费呢 is an average too."""
    agg = getattr(old.measure.value, "agg", None) if old.measure else None
    rows = as_column(figure.measure, subject) if figure.measure and not figure.steps else None
    return (
        Figure(aggregate_rows(rows, agg, subject))
        if rows and agg in (Agg.AVG, Agg.MIN, Agg.MAX, Agg.MEDIAN)
        else figure
    )


def _aggregated(figure: Figure) -> Measure | None:
    return figure.measure.value.of if figure.measure and isinstance(figure.measure.value, Aggregate) else None


def _stop_listing(base: Frame, new: Frame, own: list[Figure], subject: Subject) -> None:
    """After a list, an aggregate of the listed rows is one figure; one of their records is for each of them."""
    tables = {fact.table for figure in own if figure.measure for fact in facts(figure.measure, subject)}
    keeps = "TOTAL" not in new.cues or "SEPARATELY" in new.cues
    named = [t for t in base.topics if t.mark == "asked" and keeps and not (t.table and t.table.id in tables)]
    listed = base.topics[0].table if base.topics else None
    if listed and listed.id in tables and "SEPARATELY" not in new.cues:  # the other columns only described them
        named = []
        new.cues.update(["TOTAL"] if any(values.several for values in base.values) and not new.topics[1:] else [])
    base.topics = [topic._replace(mark="each") for topic in named]
    base.cues -= {"ROWS", "DETAIL"}
    base.involved = tuple(table for table in base.involved if table not in tables and not named)
    if base.ranking and not base.ranking.cuts:
        base.ranking = None


def inherit_base(base: Frame, new: Frame) -> None:
    """After 同比, 下降的 means a fall on the year."""
    known = next((figure.comparison for figure in base.figures if figure.comparison), None)
    if known is None:
        return

    def inherited(figure: Figure) -> Figure:
        steps = (
            step._replace(base=known.base, period=known.period)
            if isinstance(step, Comparison) and not step.base
            else step
            for step in figure.steps
        )
        return figure._replace(steps=tuple(steps))

    map_figures(new, inherited)


def edit_expression(base: Frame, new: Frame, setting: Setting) -> list[str]:
    """再除以订单数 goes on with the last figure, and 把退款额换成运费 replaces a part of it."""
    old = base.figures[-1] if base.figures else Figure(None)
    made = None
    if new.operand:
        reading = Reading(fold_keeping_offsets(setting.question), setting.subject)
        if not (result := arithmetic(reading, (old,), *new.operand, whole=True)):
            raise UnsupportedError("the last figure can't be calculated with", "上一个指标不能再做这种运算")
        made = result[0]
    elif len(base.figures) == 2 and new.cues & {"TOTAL", "COMBINED"} and says(setting, "both_figures"):
        return _combine(base, new, setting)
    elif new.dropped and "REPLACE" in new.dropped.cues and len(new.dropped.figures) == len(new.figures) == 1:
        part, other = new.dropped.figures[0].measure, new.figures[0].measure
        if old.measure and part and other and part != old.measure != (changed := _swapped(old.measure, part, other)):
            if in_unit_of(part, other, setting.subject) != part or in_unit_of(other, part, setting.subject) != other:
                raise UnsupportedError("their units differ; ask in full", "两者单位不同，请完整地问一遍")
            made, new.dropped, new.figures = old._replace(measure=changed), None, []
    if made is None:
        return []
    map_figures(base, lambda figure: made if figure == old else figure)
    return ["change_expression"]


def _combine(base: Frame, new: Frame, setting: Setting) -> list[str]:
    """After two figures, 两项加起来 is their sum, and 这两项差多少 their difference."""
    operator = "+" if "TOTAL" in new.cues else "/" if "RATIO" in new.cues else "-"
    fields = [field_of(figure.measure, setting.subject) for figure in base.figures if figure.measure]
    if not new.cues.isdisjoint(("ALL", "SEPARATELY")) or (operator == "+" and any(f and f.percent for f in fields)):
        return []
    if operator != "/" and len({field and field.unit for field in fields}) > 1:
        return []  # money and orders don't add up, so each has its own total
    reading = Reading(fold_keeping_offsets(setting.question), setting.subject)
    if not (made := arithmetic(reading, (base.figures[0],), operator, (base.figures[1],), whole=True)):
        raise UnsupportedError("these two figures can't be calculated with", "这两个指标不能做这种运算")
    base.figures = list(made) if "ONLY" in new.cues else [*base.figures, *made]
    new.cues -= {"TOTAL", "COMBINED", "RATIO", "HOW_MANY"}
    return ["change_expression"]


def _swapped(measure: Measure, part: Measure, other: Measure) -> Measure:
    value = measure.value
    if not isinstance(value, Arithmetic):
        return other if measure == part else measure
    sides = {"left": _swapped(value.left, part, other), "right": _swapped(value.right, part, other)}
    return Measure(value=Arithmetic.model_validate(dict(value) | sides))


def other_extreme(base: Frame, new: Frame, subject: Subject) -> None:
    """After each area's lowest price, 最高的呢 asks for the highest price and not for the first area."""
    ranking, old = new.ranking, base.figures[-1].measure if base.figures else None
    if not ranking or (ranking.count or 1) > 1 or not ranking.superlative or "WHICH" in new.cues:
        return
    extremes = [f.measure for f in base.figures if f.measure and getattr(f.measure.value, "agg", None) in _EXTREMES]
    key = ranking.figure.measure if isinstance(ranking.figure, Figure) else None
    if isinstance(ranking.figure, Grouping) and ranking.figure.id:
        key = Measure(value=Column(id=ranking.figure.id))
    if key:  # 人最少的绿洲呢
        old = next((m for m in extremes if _aggregated(Figure(m)) == (as_column(key, subject) or key)), None)
    owners = {getattr(measure.value, "table", None) for measure in extremes}
    things = all(
        t.mark != "asked" and (t.table.id in owners if t.table else t.grouping == ranking.figure) for t in new.topics
    )
    if not things or (base.ranking and base.ranking.cuts):
        return
    wanted = Agg.MAX if ranking.order is Order.DESC else Agg.MIN
    asks_number = not new.cues.isdisjoint(("HOW_MANY", "SEPARATELY", "ADD", "BOTH_ENDS"))
    aggs = (Agg.MAX, Agg.MIN) if "BOTH_ENDS" in new.cues else (wanted,)
    if (
        old
        and isinstance(old.value, Aggregate)
        and old.value.agg is not Agg.COUNT_DISTINCT
        and (asks_number or {old.value.agg, wanted} == {Agg.MAX, Agg.MIN})
    ):
        new.figures = [Figure(Measure(value=old.value.model_copy(update={"agg": agg}))) for agg in aggs]
        new.ranking, new.topics = None, []
        new.cues.discard("BOTH_ENDS")


def same_expression(base: Frame, new: Frame) -> None:
    """After a ratio, 比例最高的 is of that ratio, and after a difference 差多少 only asks for it."""
    values = [(figure, figure.measure.value) for figure in every_figure(base) if figure.measure]
    made = {value.operator: figure for figure, value in values if isinstance(value, Arithmetic)}
    if made and not new.values and not new.dates and new.cues & {"COMBINED", "TIMES"}:
        new.cues -= {"COMBINED", "TIMES", "RATIO", "FIGURE"}
        new.cues.add("SAME_FIGURE")
    known, ranking = base.ranking and base.ranking.figure, new.ranking
    if ranking and ranking.superlative and isinstance(known, Figure) and known.measure and known in made.values():
        key = ranking.figure.measure if isinstance(ranking.figure, Figure) else None
        if key and not new.topics and "LINK" in new.cues and getattr(key.value, "id", None) in columns(known.measure):
            new.ranking, new.figures = ranking._replace(figure=known), []  # 最短的呢 is of the length for each boat
    if (ratio := made.get(Operator.DIVIDE)) and "TAKES" not in new.cues:
        map_figures(new, lambda figure: ratio if figure == Figure(None, (Share(),)) else figure)
        new.figures = list(dict.fromkeys(new.figures))


def bound_groups(base: Frame, new: Frame, subject: Subject) -> None:
    """After each province's total area, 不足20万亩的省 bounds that total, and not the area of a row."""
    grouped = [grouping_of(topic, subject) for topic in base.topics]
    bounded = bounded_figures(base)
    if not new.topics and "BY_UNIT" in new.cues:  # after a bound on the mean score, so is 达到7分
        known = {
            Figure(rows): figure
            for figure in (*(base.figures if base.topics else ()), *bounded)
            if (rows := _aggregated(figure))
        }
        new.conditions = [map_tests(c, lambda f: f if f in bounded else f and known.get(f, f)) for c in new.conditions]
    if "TOTAL" not in new.cues and not any(grouping_of(topic, subject) in grouped for topic in new.topics):
        return
    measures = [figure.measure for figure in base.figures if figure.measure]
    totals = {Figure(measure.value.of): Figure(measure) for measure in measures if isinstance(measure.value, Aggregate)}
    if grouped and totals and new.conditions:
        new.conditions = [map_tests(condition, lambda f: f and totals.get(f, f)) for condition in new.conditions]
        new.cues.discard("TOTAL")
