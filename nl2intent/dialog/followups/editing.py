"""Applying a fragment to the previous turn's frame. Each step gives the names of the edits that it made."""

from __future__ import annotations

from nl2intent.dialog.followups.conditions import edit_conditions, edit_number
from nl2intent.dialog.followups.counting import count_selected
from nl2intent.dialog.followups.dropping import aggregated_as, drop, exclude_instead
from nl2intent.dialog.followups.figures import (
    bound_groups,
    edit_expression,
    edit_figures,
    inherit_base,
    other_extreme,
    same_expression,
)
from nl2intent.dialog.followups.narrowing import edit_values, extend_exclusion, take_others
from nl2intent.dialog.followups.opening import opened
from nl2intent.dialog.followups.periods import edit_dates, resize_window
from nl2intent.dialog.followups.pointing import asks_beneath, check_period_recalled, read_against_selection
from nl2intent.dialog.followups.ranks import (
    drop_places,
    edit_ranking,
    lift_cut,
    picked,
    pin_selection,
    selects_from,
    show_all,
)
from nl2intent.dialog.followups.regrouping import as_list, edit_topics
from nl2intent.dialog.followups.totals import average_rows, has_share, lift_for_rate, lift_to_whole, settle_part
from nl2intent.dialog.followups.wording import narrows, says
from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.figures import every_figure, fact_tables
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.quarters import join_quarter
from nl2intent.genies.reduce.rates import read_rates
from nl2intent.genies.reduce.shaping import to_extreme
from nl2intent.genies.reduce.stored import place_table, places_as_condition, read_stored_places, settle_counts
from nl2intent.genies.reduce.timing import only_snapshots
from nl2intent.genies.task.measures import aggregate_rows, as_column, counted_table
from nl2intent.genies.task.model import Figure
from nl2intent.intent import Aggregate, Among, Intent, Measure, PerPeriod
from nl2intent.schema import Subject

_KEPT_CUES = frozenset(
    {"TOTAL", "TOTAL_ROW", "SEPARATELY", "VERSUS", "TREND", "WHY", "PLACING", "STACKED", "DETAIL", "INFO"}
    | {
        "EXTREME",
        "COMBINED",
        "TIMES",
        "RATIO",
        "IN_PERCENT",
        "FIGURE",
        "DISTRIBUTION",
        "COUNTED",
        "ALL_COLUMNS",
        "BOTH_ENDS",
        "OF_ALL",
        "CLOSING",
        "ALL_TIME",
        "THE_WHOLE",
    }
)


def edited(previous: Intent, new: Frame, setting: Setting) -> tuple[Frame, tuple[str, ...]]:
    subject = setting.subject
    if has_share(new) and not new.topics and says(setting, "summed"):
        new.cues.add("TOTAL")  # 一共占多少
    check_period_recalled(new, previous, setting)
    read_against_selection(new, previous, setting)
    previous = picked(previous, new.picked, setting) if new.picked else previous
    listed = as_list(previous, new, setting)
    previous = listed or previous
    base = opened(previous, subject)
    if subject.dictionary.loose and base.dates and (new.dates or any(figure.steps for figure in new.figures)):
        join_quarter(base, subject)
    _complete(new, base, setting)
    extend_exclusion(base, new, setting)
    resize_window(base, new)
    adding = "ADD" in new.cues and new.cues.isdisjoint(("REPLACE", "ONLY"))
    edits = ["list"] * bool(listed) + edit_expression(base, new, setting)
    edits += drop_places(previous, base, new, setting) + lift_to_whole(base, new, previous, setting)
    edits += drop(base, new, subject) + show_all(base, new, subject)
    if "remove_rank" not in edits and selects_from(previous, base, new, subject):
        pin_selection(previous, base, subject)
        if asks_beneath(previous, new, subject):  # what chose them isn't asked of each of their rows
            base.topics, base.figures = base.topics[:1], []
        edits.append("select")
    elif subject.dictionary.loose and _asks_for_other_things(previous, new, subject):
        base.topics, base.figures = [topic for topic in base.topics if topic.table][:1], []
    if "OTHER" in new.cues and not new.values and not new.dropped:
        edits += take_others(base, new, subject)
    edits += average_rows(base, new, subject)
    swaps = bool(new.dropped and new.dropped.values and "REPLACE" in new.dropped.cues)  # 把华南换成华北
    widens = adding and "NEXT" not in new.cues
    compares = "VERSUS" in new.cues and not any(values.several for values in new.values)  # 和华南比呢
    edits += edit_dates(base, new, widens, subject) + edit_values(base, new, widens or swaps or compares, subject)
    edits += edit_figures(base, new, adding or _asks_further(previous, base, new, subject), previous, subject)
    edits += lift_for_rate(base, new, subject) + edit_topics(base, new, adding, previous, subject)
    main = _main_figure(base, new)
    edits += edit_conditions(base, new, adding, main, subject) + edit_ranking(base, new, main) + lift_cut(base, new)
    edits += edit_number(base, new) + count_selected(base, new, setting)
    if "ALL_TIME" in new.cues:
        base.dates = {}
        edits.append("remove_period")
    if "NOW" in new.cues and not new.dates and base.dates and only_snapshots(base, setting):
        base.dates = {}
        edits.append("change_period")
    if new.chart or new.color or new.facet:
        base.chart, base.color, base.facet = new.chart or base.chart, new.color or base.color, new.facet or base.facet
        edits.append("change_chart")
    settle_part(base, new, setting)
    _carry_over(base, new)
    if (
        new.cues.isdisjoint(("TOTAL", "AGG"))
        and new.cues & {"COMBINED", "TIMES"}
        and "THE_WHOLE" not in new.cues
        and not any(v.several for v in base.values)
        and not any(len(d.periods) > 1 for d in base.dates.values())
    ):
        raise UnsupportedError("say which two things to compare", "请说明比较哪两个")
    repeats = "ONLY" not in new.cues and (new.topics or new.figures or new.bin_width)  # it asks for what is shown
    if not edits and new.cues.isdisjoint(_KEPT_CUES | {"HOW_MANY", "WHICH", "NAME", "SAME_FIGURE"}) and not repeats:
        raise UnsupportedError("say what to change in the last question", "请说明要在上一个问题上改什么")
    return base, tuple(dict.fromkeys(edits)) or ("reshape",)


def _complete(new: Frame, base: Frame, setting: Setting) -> None:
    """Fills in what a fragment leaves to the context, before it edits anything."""
    subject = setting.subject
    inherit_base(base, new)
    if says(setting, "counting_alone") and not (new.topics or new.figures or narrows(new)):
        new.cues.add("COUNT")
    if says(setting, "totals") and any(isinstance(s, PerPeriod) for figure in base.figures for s in figure.steps):
        new.figures, new.cues = [f for f in new.figures if f.measure], new.cues - {"COUNT"} | {"TOTAL"}  # 总数呢
    if (new.ranking or new.dates or new.values or new.conditions) and "ALL_COLUMNS" not in new.cues:
        new.cues.discard("INFO")  # 把上述信息按…排序, 看去年的数据
    if subject.dictionary.loose:
        for frame in filter(None, (new, new.dropped)):
            settle_counts(frame, subject, base)
        read_rates(new, setting)
        if base.ranking and (table := place_table(base.ranking, subject)):
            read_stored_places(new, subject, [table])  # 放宽到前五名
        elif not base.topics or (
            not base.involved and any(t.table and t.table.id in fact_tables(base, subject) for t in new.topics)
        ):
            places_as_condition(new, subject, fact_tables(base, subject))
    if {"COUNT", "TOTAL", "ADD"} <= new.cues and base.topics and new.figures == [Figure(None)] and not new.counter:
        new.figures = []  # 把总量也标出来 is the figure that was ranked by
        new.cues = (new.cues - {"COUNT", "TOTAL"}) | {"SAME_FIGURE"}
    to_extreme(new, subject)
    exclude_instead(base, new)
    other_extreme(base, new, subject)
    same_expression(base, new)
    bound_groups(base, new, subject)
    if new.aggregate and not new.figures and new.dropped:  # 不要平均年数，改成最小值
        values = [f.measure.value for f in new.dropped.figures or aggregated_as(base, new.dropped) if f.measure]
        rows = [v.of if isinstance(v, Aggregate) else as_column(Measure(value=v), subject) for v in values]
        new.figures = [Figure(aggregate_rows(row, new.aggregate, subject)) for row in rows if row]


def _asks_for_other_things(previous: Intent, new: Frame, subject: Subject) -> bool:
    """After a bird's length, 它会出现在哪些湿地 doesn't want that length beside each 湿地."""
    asked = any(topic.table and topic.mark == "asked" for topic in new.topics)
    return asked and "ADD" not in new.cues and not new.dropped and asks_beneath(previous, new, subject)


def _asks_further(previous: Intent, base: Frame, new: Frame, subject: Subject) -> bool:
    """Whether a figure joins the others: 它们的毛利呢 asks one more thing of the same groups."""
    if new.dropped and (new.dropped.figures or new.dropped.aggregate or new.dropped.ranking):
        return True
    if not new.cues.isdisjoint(("REPLACE", "ONLY")):
        return False
    loose = subject.dictionary.loose
    same_groups = "THESE" in new.cues and not base.pinned and not new.ranking and bool(previous.dimensions or loose)
    return same_groups or (loose and "AGAIN" in new.cues)


def _main_figure(base: Frame, new: Frame) -> Figure | None:
    """The figure that a bound or a rank is of, where it names none."""
    counts = [figure for figure in every_figure(base) if "COUNT" in new.cues and counted_table(figure.measure)]
    ranked = [figure for figure in base.figures if base.ranking and figure == base.ranking.figure]
    latest = base.figures[-1:] if "SAME_FIGURE" in new.cues else []
    return next(iter(counts or ranked or latest or base.figures), None)


def _carry_over(base: Frame, new: Frame) -> None:
    if "SEPARATELY" in new.cues or "VERSUS" in new.cues:
        base.cues.discard("TOTAL")
    base.cues |= new.cues & (_KEPT_CUES | {"HOW_MANY"} if new.sign else _KEPT_CUES)
    base.sign, base.bin_width, base.hinted = new.sign, new.bin_width, new.hinted
    base.part = base.part if new.part is None else new.part
    base.whole_period, base.whole_within = new.whole_period, new.whole_within
    if new.selection:
        base.conditions = [
            c for c in base.conditions if c in base.pinned or not (isinstance(c, Among) and c.selection.limit)
        ]
    base.selection = new.selection
