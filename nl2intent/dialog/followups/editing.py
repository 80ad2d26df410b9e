"""Applying a fragment to the previous turn's frame. Each step gives the names of the edits that it made."""

from __future__ import annotations

from dataclasses import replace

from nl2intent.dialog.followups.narrowing import drop_conditions, edit_conditions, edit_dates, edit_values
from nl2intent.dialog.followups.opening import opened
from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.assembly import build_intent
from nl2intent.genies.reduce.binding import opposite, tests_in
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.shaping import every_figure, map_figures
from nl2intent.genies.reduce.timing import only_snapshots
from nl2intent.genies.task.measures import aggregate_rows, as_column, counted_table, grouping_of
from nl2intent.genies.task.model import Comparison, Figure, Ranking, Topic
from nl2intent.genies.task.topics import count_of
from nl2intent.intent import Aggregate, Among, During, Grouping, Intent, Kind, Not, Order, conjuncts, is_bound
from nl2intent.schema import Subject
from nl2intent.schema.reach import columns, facts

_KEPT_CUES = frozenset(
    {"TOTAL", "TOTAL_ROW", "SEPARATELY", "VERSUS", "TREND", "WHY", "PLACING", "STACKED", "DETAIL", "INFO"}
    | {"EXTREME", "COMBINED", "TIMES", "RATIO", "FIGURE", "DISTRIBUTION", "COUNTED", "ALL_COLUMNS"}
)


def edited(previous: Intent, new: Frame, setting: Setting) -> tuple[Frame, tuple[str, ...]]:
    subject = setting.subject
    base = opened(previous, subject)
    adding = "ADD" in new.cues and new.cues.isdisjoint(("REPLACE", "ONLY"))
    edits = _drop(base, new.dropped, subject) if new.dropped else []
    if new.picked:
        if not (base.ranking and previous.dimensions):
            raise UnsupportedError("the last result has no order to pick from", "上一个结果没有排名，无法按名次选取")
        base.ranking = _in_known_order(new.picked._replace(figure=base.ranking.figure), base.ranking, new)
        previous = build_intent(base, setting)
        base = opened(previous, subject)
    _inherit_base(base, new)
    if _selects_from(previous, base, new):
        _pin_selection(previous, base, subject)
        edits.append("select")
    if "OTHER" in new.cues and not new.values and base.values:
        base.values[-1] = base.values[-1]._replace(negated=not base.values[-1].negated)
        edits.append("change_filter")
    edits += edit_dates(base, new, adding, subject) + edit_values(base, new, adding, subject)
    # 它们的毛利呢 asks one more thing of the same groups.
    further = "THESE" in new.cues and "REPLACE" not in new.cues and "ONLY" not in new.cues and not base.pinned
    further = further and bool(previous.dimensions or subject.dictionary.loose) and not new.ranking
    further = further or ("AGAIN" in new.cues and subject.dictionary.loose and "REPLACE" not in new.cues)
    edits += _edit_figures(base, new, adding or further or bool(new.dropped and new.dropped.figures), previous, subject)
    edits += _edit_topics(base, new, adding, previous, subject)
    main = next((f for f in base.figures if base.ranking and f == base.ranking.figure), next(iter(base.figures), None))
    if "COUNT" in new.cues:
        main = next((figure for figure in every_figure(base) if counted_table(figure.measure)), main)
    edits += edit_conditions(base, new, adding, main) + _edit_ranking(base, new, main)
    if base.ranking and base.ranking.cuts and "ALL" in new.cues and "THESE" not in new.cues and not new.ranking:
        bounded = [test.figure for condition in base.conditions for test in tests_in(condition)]
        if new.conditions and base.ranking.figure in bounded:  # 超过两个的都列出来
            base.ranking = base.ranking._replace(count=None, fraction=None, offset=0, within=(), superlative=None)
    if "NOW" in new.cues and not new.dates and base.dates and only_snapshots(base, setting):
        base.dates = {}
        edits.append("change_period")
    if new.chart or new.color or new.facet:
        base.chart, base.color, base.facet = new.chart or base.chart, new.color or base.color, new.facet or base.facet
        edits.append("change_chart")
    if "SEPARATELY" in new.cues or "VERSUS" in new.cues:
        base.cues.discard("TOTAL")
    base.cues |= new.cues & _KEPT_CUES
    if new.sign:
        base.cues |= new.cues & {"HOW_MANY"}
    base.sign, base.bin_width, base.hinted = new.sign, new.bin_width, new.hinted
    base.part, base.whole_period, base.whole_within = (
        new.part if new.part is not None else base.part,
        new.whole_period,
        new.whole_within,
    )
    base.selection = new.selection
    repeats = "ONLY" not in new.cues and (
        new.topics or new.figures or new.bin_width
    )  # it asks for what is shown already
    if not edits and new.cues.isdisjoint(_KEPT_CUES | {"HOW_MANY", "WHICH", "NAME"}) and not repeats:
        raise UnsupportedError("say what to change in the last question", "请说明要在上一个问题上改什么")
    return base, tuple(dict.fromkeys(edits)) or ("reshape",)


def _inherit_base(base: Frame, new: Frame) -> None:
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


def _drop(base: Frame, dropped: Frame, subject: Subject) -> list[str]:
    """去掉X, 不限X, 把X换成…: X is whatever it names in the last question."""
    edits = []
    groupings = [grouping for topic in dropped.topics if (grouping := grouping_of(topic, subject))]
    fields = {grouping.id for grouping in groupings if grouping.id} | {values.dimension.id for values in dropped.values}
    measured = [figure for figure in every_figure(dropped) if figure.measure]
    fields |= {column for figure in measured if figure.measure for column in columns(figure.measure)}
    named = [] if dropped.ranking else [figure for figure in dropped.figures if not figure.steps]
    shown = [figure for figure in base.figures if figure in named] or [
        figure for figure in base.figures if any(_same_field(figure, other, subject) for other in named)
    ]
    if "KNOWN" in dropped.cues:
        base.figures = [figure for figure in base.figures if figure not in shown]
        base.topics = [t for t in base.topics if t.mark != "bare" or t.grouping not in groupings]
        return ["remove_metric"] if shown else []
    if dropped.ranking and dropped.ranking.cuts:
        groupings = []
    lifts = "UNLIMIT" in dropped.cues or dropped.conditions or dropped.values or not (shown or groupings)
    if "REPLACE" in dropped.cues and dropped.values:
        for values in dropped.values:
            edits += edit_values(base, Frame(values=[values._replace(negated=True)]), False, subject)
        return edits
    if dropped.dates and dropped.cues & {"EXCEPT", "EXCEPT_END"} and _other_periods(base, dropped):
        periods = [(dimension, period) for dimension, named in dropped.dates.items() for period in named.periods]
        base.conditions += [Not(item=During(dimension=dimension, period=period)) for dimension, period in periods]
        return ["add_filter"]
    grouped = [topic for topic in base.topics if grouping_of(topic, subject) in groupings]
    if dropped.conditions and not drop_conditions(replace(base), fields, measured) and "REPLACE" not in dropped.cues:
        raise UnsupportedError("the last question has no such condition", "上一个问题里没有这个条件")
    if (lifts or not (shown or grouped)) and drop_conditions(base, fields, measured):
        edits.append("remove_filter")
    elif grouped or shown:
        base.topics = [topic for topic in base.topics if topic not in grouped]
        base.figures = [figure for figure in base.figures if figure not in shown]
        if (
            base.ranking
            and (base.ranking.figure in shown or (grouped and not base.topics))
            and "REPLACE" not in dropped.cues
        ):
            base.ranking = None
        edits.append("remove_grouping" if grouped else "remove_metric")
    kinds = {type(step) for figure in dropped.figures for step in figure.steps}
    if any(type(step) in kinds for figure in base.figures for step in figure.steps):
        base.figures = list(
            dict.fromkeys(f._replace(steps=tuple(s for s in f.steps if type(s) not in kinds)) for f in base.figures)
        )
        edits.append("remove_calculation")
    if dropped.ranking and base.ranking:
        base.ranking = (
            base.ranking._replace(count=None, fraction=None, offset=0, within=()) if dropped.ranking.cuts else None
        )
        base.cues.discard("PLACING")
        edits.append("remove_rank")
    if (dropped.dates or "ASKS" in dropped.cues) and base.dates and "REPLACE" not in dropped.cues:
        base.dates = {}
        edits.append("remove_period")
    if not edits and dropped.cues.isdisjoint(("REPLACE", "UNLIMIT") if subject.dictionary.loose else ("REPLACE",)):
        raise UnsupportedError(
            "the last question has nothing of that kind to take away", "上一个问题里没有可以这样去掉的内容"
        )
    return edits


def _other_periods(base: Frame, dropped: Frame) -> bool:
    """去掉2月 leaves February out, unless February is all that the last question was about."""
    known = {named.periods for named in base.dates.values()}
    return all(named.periods not in known for named in dropped.dates.values())


def _same_field(one: Figure, named: Figure, subject: Subject) -> bool:
    if not one.measure or not named.measure:
        return False
    inner = one.measure.value.of if isinstance(one.measure.value, Aggregate) else as_column(one.measure, subject)
    return one.measure == named.measure or (inner is not None and inner == as_column(named.measure, subject))


def _selects_from(previous: Intent, base: Frame, new: Frame) -> bool:
    """Whether 它们 must be fixed first, because the new question would select other groups by the old rule."""
    bounded = any(map(is_bound, conjuncts(previous.filter)))
    if not (previous.limit or bounded) or not previous.dimensions:
        return False
    totals = "TOTAL" in new.cues and not new.topics and not new.ranking and "SEPARATELY" not in new.cues
    reverses = (
        previous.limit and new.ranking and not new.ranking.cuts and "REPLACE" not in new.cues and "THESE" in new.cues
    )
    if totals or reverses:
        return True
    if "THESE" not in new.cues and "DRILL" not in new.cues:
        return False
    regrouped = any(topic.mark in ("each", "by") for topic in new.topics)
    recut = previous.limit and (
        new.conditions
        or (new.ranking and new.ranking.figure)
        or (previous.table and any(not f.on_rows for f in new.figures))
    )
    return bool(new.dates or (new.values and (previous.limit or new.figures)) or regrouped or recut)


def _pin_selection(previous: Intent, base: Frame, subject: Subject) -> None:
    changes: dict[str, object] = {"totals": False}
    key = subject.tables[previous.table].key_dimension if previous.kind is Kind.DETAIL and previous.table else None
    if key and previous.limit and not previous.limit.within:
        changes |= {"dimensions": (Grouping(id=key),), "metrics": ()}
    among = Among(selection=previous.model_copy(update=changes))
    base.conditions = [c for c in base.conditions if all(t.figure and t.figure.on_rows for t in tests_in(c))] + [among]
    base.pinned, base.ranking = (among,), None
    base.cues.discard("PLACING")


def _edit_figures(base: Frame, new: Frame, adding: bool, previous: Intent, subject: Subject) -> list[str]:
    own = [figure for figure in new.figures if figure.measure]
    steps = [figure.steps for figure in new.figures if not figure.measure and figure.steps]
    if new.ranking and isinstance(new.ranking.figure, Figure) and not previous.table and not new.ranking.cuts:
        adding = adding or own == [new.ranking.figure]  # 按毛利排序 keeps what is shown
    if own:
        return _put_figures(base, new, own, adding, previous, subject)
    if steps:
        kinds = {type(step) for chain in steps for step in chain}
        plain = [
            f._replace(steps=tuple(s for s in f.steps if type(s) not in kinds and (adding or not _is_view(s))))
            for f in base.figures
        ]
        made = [f._replace(steps=f.steps + chain) for f in dict.fromkeys(plain) for chain in steps]
        base.figures = list(dict.fromkeys([*base.figures, *made] if adding else made))
        return ["compare" if Comparison in kinds else "calculate"]
    if new.aggregate:
        rows = [
            f.measure.value.of if isinstance(f.measure.value, Aggregate) else as_column(f.measure, subject)
            for f in base.figures
            if f.measure
        ]
        if not rows or not rows[-1]:
            raise UnsupportedError("say what to aggregate, and over what", "请说明对什么求值，例如“日均”")
        return _put_figures(
            base, new, [Figure(aggregate_rows(rows[-1], new.aggregate, subject))], adding, previous, subject
        )
    asks_count = "COUNT" in new.cues or (
        "HOW_MANY" in new.cues and not new.topics and (new.counter or not previous.metrics)
    )
    if (
        asks_count
        and not any(counted_table(f.measure) for f in base.figures)
        and base.topics
        and (previous.table or base.conditions)
    ):
        if figure := count_of(subject, base.topics[0]):
            base.figures, base.topics, base.ranking = [figure], [], None
            base.cues.discard("ROWS")
            return ["change_metric"]
    return []


def _is_view(step: object) -> bool:
    """A comparison or a share is one way to look at a figure, which the next replaces; 日均 is part of the figure."""
    return isinstance(step, Comparison) or getattr(step, "type", None) in ("share", "running_total", "moving_average")


def _put_figures(
    base: Frame, new: Frame, own: list[Figure], adding: bool, previous: Intent, subject: Subject
) -> list[str]:
    old = list(base.figures)
    if previous.table and all(
        f.on_rows or (f.measure and as_column(f.measure, subject) and "ROWS" in base.cues) for f in own
    ):
        base.figures = own if "REPLACE" in new.cues and not new.dropped else list(dict.fromkeys(old + own))
        return ["add_metric"]
    if previous.table:
        _stop_listing(base, new, own, subject)
        old = []
    elif (
        len({figure.steps for figure in old}) == 1
        and not any(figure.steps for figure in own)
        and "THESE" not in new.cues
    ):
        own = [figure._replace(steps=old[0].steps) for figure in own]
    base.figures = list(dict.fromkeys(old + own if adding else own))
    ranking = base.ranking
    if (
        ranking
        and isinstance(ranking.figure, Figure)
        and not adding
        and "THESE" not in new.cues
        and "SEPARATELY" not in new.cues
    ):
        if any(figure.measure == ranking.figure.measure for figure in old):
            base.ranking = ranking._replace(
                figure=ranking.figure._replace(measure=own[0].measure)
                if not own[0].steps or ranking.figure.steps
                else own[0]
            )
    return ["add_metric" if adding else "change_metric"]


def _stop_listing(base: Frame, new: Frame, own: list[Figure], subject: Subject) -> None:
    """After a list, an aggregate of the listed rows is one figure; one of their records is for each of them."""
    tables = {fact.table for figure in own if figure.measure for fact in facts(figure.measure, subject)}
    keeps = "TOTAL" not in new.cues or "SEPARATELY" in new.cues
    named = [t for t in base.topics if t.mark == "asked" and keeps and not (t.table and t.table.id in tables)]
    base.topics = [topic._replace(mark="each") for topic in named]
    base.cues -= {"ROWS", "DETAIL"}
    base.involved = tuple(table for table in base.involved if table not in tables and not named)
    if base.ranking and not base.ranking.cuts:
        base.ranking = None


def _edit_topics(base: Frame, new: Frame, adding: bool, previous: Intent, subject: Subject) -> list[str]:
    known = [grouping_of(topic, subject) for topic in base.topics]
    topics = [topic for topic in new.topics if topic.table or topic.grouping]
    alone = len(topics) == 1 and not (
        new.figures or new.values or new.conditions or new.dates or new.ranking or new.cues & {"DETAIL", "INFO", "ONLY"}
    )
    if alone and topics[0].table and topics[0].mark == "bare" and grouping_of(topics[0], subject) not in known:
        if "THESE" in new.cues and not subject.dictionary.loose:
            raise UnsupportedError("the last result holds none of those", "上一个结果里没有这类对象，请完整地提问")
        topics = [topics[0]._replace(mark="asked" if previous.table else "each")]  # 换成门店
    fresh = [t for t in topics if grouping_of(t, subject) not in known and (t.grouping or t.mark != "bare")]
    listing = previous.table is not None and all(figure.on_rows for figure in base.figures)
    if (
        listing
        and "DETAIL" not in new.cues
        and "INFO" not in new.cues
        and any(t.mark == "by" for t in fresh)
        and not new.ranking
    ):
        listing = False
        base.figures = [figure for topic in base.topics[:1] if (figure := count_of(subject, topic))]
        base.topics, base.ranking = [], None
        base.cues.discard("ROWS")
    if listing:
        if "REPLACE" in new.cues and not new.dropped and fresh:
            base.topics, base.figures = (
                [t for t in base.topics if t.table],
                [f for f in base.figures if f in new.figures],
            )
        elif new.cues & {"DETAIL", "INFO"} and not fresh and not new.figures:
            base.topics, base.figures = [t for t in base.topics if t.table][:1], []
        base.topics += [t._replace(mark="asked" if t.table else "bare") for t in fresh]
        return ["add_column"] if fresh else []
    if not fresh:
        return _regroup(base, new, topics, subject)
    attribute = "THESE" in new.cues and all(topic.mark in ("bare", "asked") for topic in fresh) and not new.ranking
    fresh = [topic._replace(mark="each") if topic.mark == "bare" else topic for topic in fresh]
    base.cues.discard("TOTAL")
    if (
        adding
        or attribute
        or "DRILL" in new.cues
        or (new.dropped and new.dropped.topics)
        or (base.pinned and "SEPARATELY" in new.cues)
    ):
        base.topics += fresh
        return ["drill_down" if "DRILL" in new.cues else "add_grouping"]
    timed = {_is_time(topic) for topic in topics}
    both = len({_is_time(topic) for topic in base.topics}) == 2 or (base.pinned and timed == {True})
    within = new.ranking.within if new.ranking else base.ranking.within if base.ranking else ()
    kept = [
        t
        for t in base.topics
        if (both and _is_time(t) not in timed) or grouping_of(t, subject) in [grouping_of(n, subject) for n in topics]
    ]
    if base.ranking and base.ranking.cuts and not new.ranking:
        kept, fresh = _regrouped_ranking(base, kept, fresh, within, subject)
    base.topics = kept + fresh
    if base.ranking and not isinstance(base.ranking.figure, Figure):
        base.ranking = None
    return ["change_grouping"]


def _regrouped_ranking(
    base: Frame, kept: list[Topic], fresh: list[Topic], within: tuple[object, ...], subject: Subject
) -> tuple[list[Topic], list[Topic]]:
    """After a rank within groups, a new grouping replaces the groups; a time grain ranks within each period."""
    assert base.ranking is not None
    if within or (all(map(_is_time, fresh)) and not any(map(_is_time, base.topics))):
        base.ranking = base.ranking._replace(
            within=tuple(filter(None, (grouping_of(topic, subject) for topic in fresh)))
        )
        return fresh, [topic for topic in base.topics if topic.mark == "head"]
    return kept, fresh


def _is_time(topic: Topic) -> bool:
    return topic.grouping is not None and topic.grouping.grain is not None


def _regroup(base: Frame, new: Frame, topics: list[Topic], subject: Subject) -> list[str]:
    """A fragment with no new topic: 加起来呢, 分别呢, 趋势呢, 明细呢, or a topic that is there already."""
    named = [grouping_of(topic, subject) for topic in topics if topic.mark in ("each", "by")]
    counted = [table for figure in base.figures if (table := counted_table(figure.measure))]
    if (
        "TOTAL" in new.cues
        and not topics
        and "SEPARATELY" not in new.cues
        and not new.ranking
        and not (new.figures and not base.pinned and "THESE" not in new.cues)
    ):
        base.topics = [topic for topic in base.topics if _is_time(topic) and len(base.topics) > 1]
        base.ranking = None
        return ["total"]
    if named and len(named) < len(base.topics) and "ONLY" in new.cues:
        base.topics = [topic for topic in base.topics if grouping_of(topic, subject) in named]
        return ["change_grouping"]
    if (
        counted
        and not base.topics
        and not new.figures
        and new.cues & {"WHICH", "DETAIL", "NAME"} | {t.mark for t in new.topics} & {"asked"}
    ):
        base.figures, base.topics = [], [Topic(None, subject.tables[counted[0]], "asked")]
        return ["list"]
    if "DRILL" in new.cues and not topics:
        raise UnsupportedError("say what to drill down by", "请说明按什么下钻，例如“按城市下钻”")
    if "TREND" in new.cues and not any(map(_is_time, base.topics)):
        return ["add_grouping"]
    return ["change_grouping"] if named else []


def _edit_ranking(base: Frame, new: Frame, main: Figure | None) -> list[str]:
    known, ranking = base.ranking, new.ranking
    if "REVERSE" in new.cues and known and ranking is None:
        base.ranking = known._replace(order=opposite(known.order or Order.DESC))
        return ["sort"]
    if ranking is None:
        return []
    figure = ranking.figure
    if isinstance(figure, Figure) and figure.measure is None:
        figure = next((f for f in reversed(base.figures) if f.steps), main)
    elif figure is None:
        figure = (known and known.figure) or main
    ranking = ranking._replace(figure=figure, within=ranking.within or (known.within if known else ()))
    if known and known.figure == figure and not ranking.superlative and ranking.cuts:
        ranking = _in_known_order(ranking, known, new)
    elif (
        known
        and known.cuts
        and not ranking.count
        and not ranking.fraction
        and not new.topics
        and "THESE" not in new.cues
        and "ONLY" not in new.cues
    ):
        ranking = ranking._replace(count=known.count, fraction=known.fraction)  # 最低的呢 keeps the three
    base.ranking = ranking
    base.topics = [t._replace(mark="head") if t.mark == "each" and len(base.topics) == 1 else t for t in base.topics]
    return ["rank" if ranking.cuts else "sort"]


def _in_known_order(ranking: Ranking, known: Ranking, new: Frame) -> Ranking:
    """只要前三 and 第二个 count from the top of the list as it was shown."""
    if known.cuts and not ranking.nth and new.cues.isdisjoint(("THESE", "ONLY")):
        return ranking
    order = known.order or Order.DESC
    return ranking._replace(order=order if ranking.order is Order.DESC else opposite(order), settled=True)
