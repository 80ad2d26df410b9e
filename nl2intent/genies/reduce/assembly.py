"""Building the Intent from a frame."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from pydantic import ValidationError

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.query import grammar, senses_of
from nl2intent.genies.reduce.adding import add_with_care, needs_care
from nl2intent.genies.reduce.contrasts import (
    check_benchmarks,
    contrast_values,
    contrast_weekdays,
    contrast_with_whole,
    divide_periods,
    keep_groups,
)
from nl2intent.genies.reduce.figures import comparisons_in, every_figure, tests_in
from nl2intent.genies.reduce.frame import CONDITIONS, Frame, Setting
from nl2intent.genies.reduce.grouping import groupings_for_aggregate
from nl2intent.genies.reduce.lasting import count_standing, date_by_event, spare_standing
from nl2intent.genies.reduce.linking import filtered_tables, tables_of
from nl2intent.genies.reduce.listing import listed_columns, listing, with_all_columns
from nl2intent.genies.reduce.measuring import Measurer
from nl2intent.genies.reduce.periodwise import period_selections
from nl2intent.genies.reduce.points import accumulate_to_point, refuse_all_months
from nl2intent.genies.reduce.quarters import split_quarter
from nl2intent.genies.reduce.reaching import reach_further
from nl2intent.genies.reduce.selections import absences, both_ends, counted_groups, drop_double_negatives, each_value
from nl2intent.genies.reduce.shaping import direction, shape
from nl2intent.genies.reduce.timing import (
    apply_default_period,
    date_ranges,
    give_own_periods,
    only_snapshots,
    rank_by_own_date,
    settle_comparisons,
)
from nl2intent.genies.reduce.unsaid import no_metric
from nl2intent.genies.task.model import Comparison, Figure, Negated, Ranking, Values
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.genies.vis import choose_vis
from nl2intent.intent import (
    Among,
    Change,
    Filter,
    Grain,
    Grouping,
    Intent,
    IsEmpty,
    Kind,
    Limit,
    Not,
    Rank,
    Share,
    Sort,
    all_of,
    conjuncts,
    is_bound,
)
from nl2intent.schema import Subject, check_intent


def build_intent(frame: Frame, setting: Setting) -> Intent:
    """Uses the frame up. Raises UnsupportedError for what no Intent can express."""
    try:
        intent = _assemble(frame, setting)
    except ValidationError as error:
        reason = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise UnsupportedError(
            f"this combination can't be expressed: {reason}", f"不支持这种组合（{reason}）"
        ) from None
    check_intent(intent, setting.subject)
    return intent


def _assemble(frame: Frame, setting: Setting) -> Intent:
    subject = setting.subject
    if "OTHER" in frame.cues and not _excludes(frame):
        raise UnsupportedError("say what the others are other than", "请说明“其他”是除了什么以外")
    if frame.selection:
        frame.conditions.append(Among(selection=_assemble(frame.selection, setting)))
    if frame.ranking and "DATE_LATEST" in senses_of(frame.ranking.superlative):
        rank_by_own_date(frame, setting)
    aggregates = shape(frame, setting)
    if needs_care(subject):
        add_with_care(frame, setting)
    if subject.dictionary.loose and None in frame.dates:
        split_quarter(frame, subject)
    if frame.values or frame.conditions:
        date_by_event(frame, setting)
    if frame.conditions or "EVERY_ONE" in frame.cues:
        kept, left_out = period_selections(frame, setting)
        frame.conditions += [Among(selection=_assemble(inner, setting)) for inner in kept]
        frame.conditions += [Not(item=Among(selection=_assemble(inner, setting))) for inner in left_out]
    if "EVERY_ONE" in frame.cues:
        frame.conditions += [Among(selection=_assemble(inner, setting)) for inner in each_value(frame, setting)]
    if frame.conditions:
        drop_double_negatives(frame)
        excluded = absences(frame, setting)
        frame.conditions += [Not(item=Among(selection=_assemble(inner, setting))) for inner in excluded]
        aggregates = any(not figure.on_rows for figure in every_figure(frame))
        if aggregates and (inner := counted_groups(frame, setting)):
            frame.conditions.append(Among(selection=_assemble(inner, setting)))
    if aggregates:
        count_standing(frame, setting)
        if "RATIO" in frame.cues and not comparisons_in(frame):
            apply_default_period(frame, setting)
            divide_periods(frame)
            frame.cues.add("ALL_TIME")
        settle_comparisons(frame, setting)
        apply_default_period(frame, setting)
        if subject.dictionary.loose and not frame.dates:
            refuse_all_months(frame, subject)
        if None in frame.dates:
            accumulate_to_point(frame, setting)
            spare_standing(frame, setting)
        give_own_periods(frame, setting)
        fields = _aggregate(frame, setting)
    elif "THE_WHOLE" in frame.cues or (ledgers(subject) and _wants_figure(frame)):
        raise no_metric(setting)
    elif "WHY" in frame.cues and not subject.dictionary.loose:
        raise UnsupportedError("say which figure changed", "请说明要分析哪个指标的变化")
    else:
        fields = _list(frame, setting)
    today = setting.calendar.today
    filters = fields.pop("filters")
    fields["filter"] = all_of([part for tree in filters for part in conjuncts(tree)]) if filters else None
    fields["vis"] = choose_vis(frame, fields, subject)
    intent = Intent(subject=subject.id, today=today.date() if isinstance(today, datetime) else today, **fields)
    return both_ends(intent) if "BOTH_ENDS" in frame.cues and intent.limit else intent


def _wants_figure(frame: Frame) -> bool:
    """A trend, a total, "each month" or "by customer" is no list of rows."""
    timed = any(topic.mark == "each" and topic.grouping and topic.grouping.grain for topic in frame.topics)
    split = any(topic.mark == "by" for topic in frame.topics) and not frame.ranking and not frame.chart
    asks = frame.cues & {"WHICH", "DETAIL"} or any(topic.mark == "asked" for topic in frame.topics)
    return bool(timed or split or frame.cues & {"TREND", "TOTAL"}) and not asks and not every_figure(frame)


def _excludes(frame: Frame) -> bool:
    return any(values.negated for values in frame.values) or any(isinstance(c, Negated) for c in frame.conditions)


def _label(frame: Frame, setting: Setting) -> str | None:
    subject = setting.subject
    tables = [table_of_topic(topic, subject) for topic in frame.topics] or (
        list(subject.tables) if len(subject.tables) == 1 else []
    )
    tables += [getattr(figure.measure.value, "table", None) for figure in frame.figures if figure.measure]
    return next((subject.tables[table].label for table in tables if table), None)


def _list(frame: Frame, setting: Setting) -> dict[str, Any]:
    measurer = Measurer(setting.subject, [], _label(frame, setting))
    groupings = listed_columns(frame, setting)
    if frame.ranking and frame.ranking.figure is None:
        frame.ranking = frame.ranking._replace(figure=groupings[0])
    filters = [values.as_filter() for values in frame.values] + [measurer.filter(c) for c in frame.conditions]
    listed = {grouping.id for grouping in groupings}
    fields = listing(frame, groupings, filters, setting)
    fields |= {
        "dimensions": groupings,
        "metrics": [m for m in measurer.shown(frame.figures) if getattr(m.value, "id", None) not in listed],
        "dates": date_ranges(frame, [], setting),
    }
    return fields | _ranked(frame, measurer, setting)


def _aggregate(frame: Frame, setting: Setting) -> dict[str, Any]:
    subject = setting.subject
    if "THE_WHOLE" in frame.cues:
        contrast_with_whole(frame, subject)
    elif frame.sign or not frame.cues.isdisjoint(("COMBINED", "TIMES", "FIGURE")):
        contrast_values(frame)
    if frame.conditions:
        contrast_weekdays(frame)
    if "CLOSING" in frame.cues and not only_snapshots(frame, setting):
        raise UnsupportedError("only a snapshot has a value at a period's end", "只有库存、余额这类时点指标才有期末值")
    if any(figure.measure is None for figure in every_figure(frame)):
        raise no_metric(setting)
    groupings = groupings_for_aggregate(frame, setting)
    if "ALL_COLUMNS" in frame.cues and (frame.ranking or frame.conditions):
        groupings = with_all_columns(groupings, frame, setting)
    if (
        "DETAIL" in frame.cues
        and not groupings
        and not subject.dictionary.loose
        and "COUNTED" not in frame.cues
        and "HOW_MANY" not in frame.cues
    ):
        raise UnsupportedError(
            "a metric has no rows of its own: name the records to list, or something to group by",
            "指标本身没有明细，请说明列出哪种记录，或按什么分组",
        )
    if frame.conditions:
        check_benchmarks(frame, groupings, subject)
    measurer = Measurer(subject, groupings, (frame.conditions and _label(frame, setting)) or None)
    measurer.whole_period, measurer.whole_within = frame.whole_period, frame.whole_within
    if (
        "PLACING" in frame.cues
        and frame.ranking
        and isinstance(frame.ranking.figure, Figure)
        and not frame.ranking.cuts
    ):
        _add_places(frame, groupings, setting)
    filters = _filters(frame, measurer)
    if not groupings and any(map(is_bound, filters)):
        raise UnsupportedError(
            "say what the bound selects among, such as which stores", "请说明这个条件用来筛选什么，例如“哪些门店”"
        )
    if (rows := reach_further(frame, groupings, filters, setting)) is not None:
        filters = [*rows, *filter(is_bound, map(measurer.filter, frame.conditions))]
    key = frame.ranking.figure if frame.ranking else None
    if frame.ranking and isinstance(key, Grouping) and key.id and key not in groupings:
        filters += _rank_things(frame, key, groupings, filters, setting)
    shown = frame.figures
    if frame.conditions or key:
        tested = [t.figure for c in frame.conditions for t in tests_in(c) if t.figure and not t.figure.on_rows]
        shown = shown + [f for f in (*tested, key) if isinstance(f, Figure) and f not in shown]
    fields = {"dimensions": groupings, "dates": date_ranges(frame, groupings, setting), "filters": filters}
    if "WHY" in frame.cues:
        return fields | _attribution(frame, measurer)
    if measurer.part and any(grouping.id == getattr(measurer.part, "dimension", "") for grouping in groupings):
        filters.append(keep_groups(frame.figures[0], measurer.part, subject))
    fields |= {"metrics": measurer.shown(shown), "totals": "TOTAL_ROW" in frame.cues and bool(groupings)}
    return fields | _ranked(frame, measurer, setting) if frame.ranking else fields


def _filters(frame: Frame, measurer: Measurer) -> list[Filter]:
    """The values and conditions as filters, less the one that a share is of, which the measurer takes."""
    if not frame.values and not frame.conditions:
        return []
    by_dimension = [(values.dimension.id, values.as_filter()) for values in frame.values]
    if any(isinstance(step, Share) for figure in every_figure(frame) for step in figure.steps):
        measurer.part = _take_part(frame, by_dimension, measurer)
    return [tree for _, tree in by_dimension] + list(map(measurer.filter, frame.conditions))


def _rank_things(
    frame: Frame, key: Grouping, groupings: list[Grouping], filters: list[Filter], setting: Setting
) -> list[Filter]:
    """最新开业的三家酒店的入住率 picks among all hotels, with figures or without, and shows the date."""
    subject, ranking = setting.subject, frame.ranking
    table = subject.tables[subject.dimensions[key.id or ""].table]
    named = next((g for g in groupings if g.id and g.id in (table.label, table.key_dimension)), None)
    if ranking is None or named is None or ranking.within or "BOTH_ENDS" in frame.cues or any(map(is_bound, filters)):
        raise UnsupportedError("ask which they are first, and then for their figures", "请先问是哪几个，再问它们的指标")
    groupings.append(key)
    if not ranking.cuts:
        return []
    reached = subject.paths[table.id].keys()
    own = [tree for tree in filters if (tables := filtered_tables(tree, subject)) and tables <= reached]
    today = setting.calendar.today
    picked = Intent(
        subject=subject.id,
        today=today.date() if isinstance(today, datetime) else today,
        table=table.id,
        dimensions=(named, key),
        filter=all_of(own),
        **_ranked(frame, Measurer(subject, [], None), setting),
    )
    frame.ranking = Ranking(ranking.order, figure=key)
    return [Among(selection=picked)]


def _take_part(frame: Frame, by_dimension: list[tuple[str, Filter]], measurer: Measurer) -> Filter | None:
    """Takes out of the filters the one that a share is of."""
    grouped = {grouping.id for grouping in measurer.groupings if not grouping.is_timeline}
    listed = {values.dimension.id for values in frame.values if values.several}
    part = frame.part
    if "OF_ALL" in frame.cues and grouped and (places := _places_among(frame, measurer.subject)):
        part = places[-1].dimension.id
        if part not in grouped and places[-1].dimension.table in tables_of(grouped, measurer.subject):
            # 华东各城市占全国: the shares are taken among all cities, and then some are shown.
            by_dimension.remove((part, places[-1].as_filter()))
            frame.conditions.append(keep_groups(frame.figures[0], places[-1].as_filter(), measurer.subject))
            return None
    if part is None and not grouped - listed and not frame.whole_period:
        part = by_dimension[-1][0] if by_dimension else CONDITIONS
    if part == CONDITIONS:
        rows = [c for c in frame.conditions if all(test.figure and test.figure.on_rows for test in tests_in(c))]
        if not rows:
            return None
        happened = isinstance(rows[-1], Not) and isinstance(rows[-1].item, IsEmpty)  # 24小时内|完工的
        own = rows[-2:] if happened else rows[-1:]
        frame.conditions = [condition for condition in frame.conditions if condition not in own]
        return all_of([measurer.filter(condition) for condition in own])
    found = next((pair for pair in reversed(by_dimension) if pair[0] == part), None)
    if found is None or (part in grouped and isinstance(found[1], Not)):
        return None
    by_dimension.remove(found)
    return found[1]


def _places_among(frame: Frame, subject: Subject) -> list[Values]:
    places = {term.id for term in fields_of_kind(subject, "place")}
    return [values for values in frame.values if values.dimension.id in places]


def _add_places(frame: Frame, groupings: list[Grouping], setting: Setting) -> None:
    """A rank as a column. 杭州排第几 ranks all cities, and then shows one."""
    ranking = frame.ranking
    assert ranking is not None and isinstance(ranking.figure, Figure)
    grouped = {grouping.id for grouping in groupings}
    named = [v for v in frame.values if not v.negated and (v.dimension.id in grouped or not groupings)]
    if named and (not groupings or not named[-1].several):
        values = named[0] if not groupings else named[-1]
        frame.values.remove(values)
        frame.conditions.append(keep_groups(ranking.figure, values.as_filter(), setting.subject))
        groupings += [] if values.dimension.id in grouped else [Grouping(id=values.dimension.id)]
    place = Rank(order=direction(frame, setting.subject), within=ranking.within)
    if not any(isinstance(step, Rank) for figure in frame.figures for step in figure.steps):
        frame.figures.append(ranking.figure._replace(steps=(*ranking.figure.steps, place)))


def _attribution(frame: Frame, measurer: Measurer) -> dict[str, Any]:
    compared = [figure for figure in frame.figures if figure.comparison]
    if len({figure.measure for figure in compared}) != 1 or len(compared[0].steps) > 1:
        raise UnsupportedError("ask why of one metric at a time", "一次只能分析一个指标的变化原因")
    step = compared[0].steps[0]
    assert isinstance(step, Comparison)
    figure = compared[0]._replace(steps=(step._replace(figure=Change.DIFFERENCE),))
    return {"kind": Kind.ATTRIBUTION, "metrics": [measurer.headline(figure)]}


def _ranked(frame: Frame, measurer: Measurer, setting: Setting) -> dict[str, Any]:
    ranking = frame.ranking
    if ranking is None or ranking.figure is None:
        return {}
    key = ranking.figure
    if isinstance(key, Figure):
        if not key.on_rows and not measurer.groupings:
            raise UnsupportedError("say what to rank, such as stores or months", "请说明对什么排名，例如门店或月份")
        comparison = key.comparison
        if (
            comparison
            and not comparison.figure
            and comparison.sign
            and ranking.superlative in grammar().lists["amount_superlatives"]
        ):
            key = key._replace(steps=(*key.steps[:-1], comparison._replace(figure=Change.DIFFERENCE)))  # 增长最多
    sort = Sort(by=measurer.headline(key) if isinstance(key, Figure) else key, order=direction(frame, setting.subject))
    if not ranking.cuts:
        return {"sort": (sort,)}
    if ranking.within and set(ranking.within) == set(measurer.groupings):
        ranking = ranking._replace(within=ranking.within[:-1])  # each group alone would be first among itself
    named = tuple(grouping for grouping in measurer.groupings if grouping.grain is Grain.NAMED)
    if named and len(measurer.groupings) > len(named) + len(ranking.within) and named[0] not in ranking.within:
        ranking = ranking._replace(within=named + ranking.within)  # 6月和7月最高的门店 is one for each month
    count = None if ranking.fraction else ranking.count or 1
    return {
        "sort": (sort,),
        "limit": Limit(count=count, fraction=ranking.fraction, offset=ranking.offset, within=ranking.within),
    }
