"""Fragments that are about the groups of the last result, though they don't say 它们."""

from __future__ import annotations

from nl2intent.dialog.followups.opening import opened
from nl2intent.dialog.followups.wording import names_metric, narrows, says
from nl2intent.errors import UnsupportedError
from nl2intent.genies.query import senses_of
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import counted_table, grouping_of
from nl2intent.genies.task.model import Figure, Topic
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.genies.task.units import size_of
from nl2intent.intent import Among, Grain, Intent, OneOf, Order, Unit, conjuncts, is_bound
from nl2intent.schema import Subject


def selects(previous: Intent) -> bool:
    """Whether a rank or a bound chose its rows."""
    return bool(previous.dimensions and (previous.limit or any(map(is_bound, conjuncts(previous.filter)))))


def determines(dimension: str | None, topic: Topic, subject: Subject) -> bool:
    """A store has one city."""
    table = subject.tables[subject.dimensions[dimension].table] if dimension else None
    if table is None or dimension not in (table.label, table.key_dimension):
        return False
    grouping = grouping_of(topic, subject)
    return bool(grouping and grouping.id != dimension and table_of_topic(topic, subject) in subject.paths[table.id])


def _describes(topic: Topic, previous: Intent, subject: Subject) -> bool:
    """Whether each of the things that were shown or counted has one such value."""
    things = [grouping.id for grouping in previous.dimensions] or [
        subject.tables[table].label for measure in previous.metrics if (table := counted_table(measure))
    ]
    return any(determines(thing, topic, subject) for thing in things)


def _lies_within(topic: Topic, previous: Intent, subject: Subject) -> bool:
    """A store lies within one region."""
    own = grouping_of(topic, subject)
    return any(determines(own.id if own else None, Topic(grouping), subject) for grouping in previous.dimensions)


def asks_beneath(previous: Intent, new: Frame, subject: Subject) -> bool:
    """After a list of firms, 这家公司生产什么型号 asks for rows of which each firm has several."""
    if previous.table is None or new.cues.isdisjoint(("THESE", "POINTING")) or new.ranking:
        return False
    tables = {table_of_topic(topic, subject) for topic in new.topics if topic.mark == "asked" or topic.grouping}
    return bool(tables - {None, *subject.paths[previous.table]})


def link_pointers(frame: Frame, previous: Intent, subject: Subject) -> None:
    """这三家, 该大区 and 都在哪些城市 lean on the last turn, however complete they look."""
    if subject.dictionary.loose:
        if frame.number and "POINTING" in frame.cues and "REPLACE" not in frame.cues:
            frame.number = None
            frame.cues.add("THESE")
        elif "POINTING" in frame.cues:
            _recall_value(frame, previous, subject)
        return
    _take_number_as_rows(frame, previous)
    points = "POINTING" in frame.cues and not _recall_value(frame, previous, subject) and "LINK" in frame.cues
    if points and selects(previous) and all(grouping.is_timeline for grouping in previous.dimensions):
        frame.cues.add("THESE")  # 那个月
    if not frame.topics or frame.figures or narrows(frame) or any(topic.mark != "asked" for topic in frame.topics):
        return
    signs = (
        selects(previous),
        not frame.cues.isdisjoint(("ALL", "SEPARATELY")),
        all(_describes(t, previous, subject) or _lies_within(t, previous, subject) for t in frame.topics),
    )
    if sum(signs) > 1:  # with one sign alone, 都有哪些渠道 is a new question
        frame.cues.add("THESE")


def _recall_value(frame: Frame, previous: Intent, subject: Subject) -> bool:
    """该大区 is the one that the last turn was narrowed to."""
    held = {tree.dimension for tree in conjuncts(previous.filter) if isinstance(tree, OneOf)}
    held -= {grouping.id for grouping in previous.dimensions} | {values.dimension.id for values in frame.values}
    recalled = [t for t in frame.topics if t.mark == "bare" and (g := grouping_of(t, subject)) and g.id in held]
    if recalled:
        frame.topics = [topic for topic in frame.topics if topic not in recalled]
        frame.cues.add("LINK")
    return bool(recalled)


def _take_number_as_rows(frame: Frame, previous: Intent) -> None:
    """The number of 这三家 and 两个加起来 counts the last rows, and cuts nothing."""
    number = frame.number
    if not number or frame.cues.isdisjoint(("POINTING", "TOTAL")) or size_of(number.unit):
        return
    if not number.unit or "TIME_UNIT" in senses_of(number.unit):
        return
    sizes = {len(tree.values) for tree in conjuncts(previous.filter) if isinstance(tree, OneOf)}
    sizes |= {len(dates.periods) for dates in previous.dates}
    if previous.limit and previous.limit.count and not previous.limit.within:
        sizes = {previous.limit.count}
    elif previous.dimensions and (selects(previous) or sizes <= {1}):
        sizes = {int(number.value)}  # only the data knows how many there were
    if number.value not in sizes:
        raise UnsupportedError(
            "the last result doesn't have that many rows; name the ones you mean",
            "上一个结果不是这么多项，请说出具体是哪几个",
        )
    frame.number = None
    frame.cues.add("THESE")


def check_period_recalled(new: Frame, previous: Intent, setting: Setting) -> None:
    """那天 needs a last turn that named one day, or selected it."""
    if setting.subject.dictionary.loose or new.dates or not {"LINK", "POINTING"} <= new.cues:
        return
    periods = [period for dates in previous.dates for period in dates.periods]
    inner = [tree.selection for tree in conjuncts(previous.filter) if isinstance(tree, Among)]
    chosen = {grouping.grain for intent in (previous, *inner) if selects(intent) for grouping in intent.dimensions}
    for grain in (Grain.DAY, Grain.MONTH):
        named = len(periods) == 1 and (periods[0].unit, periods[0].count) == (Unit(grain), 1)
        if says(setting, f"that_{grain}") and not named and grain not in chosen and not new.picked:
            raise UnsupportedError("say which day or month you mean", "请说明是哪一天或哪个月")


def read_against_selection(new: Frame, previous: Intent, setting: Setting) -> None:
    """After a top three, a fragment may split those three, ask more of them, or rank within other groups."""
    subject, ranking = setting.subject, new.ranking
    asks_figure = (
        "HOW_MANY" in new.cues and new.cues.isdisjoint(("LINK", "REPLACE", "ONLY")) and not (narrows(new) or new.topics)
    )
    if subject.dictionary.loose and previous.limit and not previous.table and asks_figure and not new.dropped:
        new.cues.add("THESE")  # 平均定价是多少 is of the brand that was found
    if subject.dictionary.loose or previous.table or not previous.dimensions or "REPLACE" in new.cues or new.dropped:
        return
    if ranking and ranking.nth and {"VERSUS", "HOW_MANY"} <= new.cues:
        raise UnsupportedError(
            "the gap between two places can't be worked out; ask for the top few, or name the two",
            "不能按名次计算差距，请看前几名，或说出要比较的两个名称",
        )
    sums = "TOTAL" in new.cues and not new.topics and not names_metric(new) and not new.picked
    if sums and ranking and ranking.cuts:  # 前三名合计
        new.picked, new.ranking = ranking, None
        new.cues.add("THESE")
    elif selects(previous) and not ranking and new.topics and says(setting, "beneath"):
        new.cues.add("DRILL")
    elif previous.limit and not previous.limit.within and "THESE" not in new.cues:
        _read_against_cut(new, previous, setting)
    elif previous.limit and not ranking and says(setting, "splitting"):
        new.cues.add("ADD")
    if "THESE" in new.cues and selects(previous):
        _stay_among_selected(new, previous, subject)


def _stay_among_selected(new: Frame, previous: Intent, subject: Subject) -> None:
    """Spells out a fragment under which the last rank or bound would choose other groups."""
    ranking, known = new.ranking, opened(previous, subject).ranking
    if ranking is None:  # a customer's stores are several rows
        marks = ("asked", "head") if "WHICH" in new.cues else ("asked",)
        asked = [t for t in new.topics if t.mark in marks and grouping_of(t, subject) not in previous.dimensions]
        if several := [topic for topic in asked if not _describes(topic, previous, subject)]:
            new.topics = [topic._replace(mark="each") if topic in several else topic for topic in new.topics]
            new.cues.add("ADD")
    elif known and known.cuts and ranking.cuts and not ranking.figure:  # 其中最低的
        other_end = ranking.order != known.order and (ranking.superlative or ranking.order is Order.ASC)
        if other_end or ranking.judged:
            new.ranking = ranking._replace(figure=known.figure)


def _read_against_cut(new: Frame, previous: Intent, setting: Setting) -> None:
    subject, ranking = setting.subject, new.ranking
    if ranking:
        resorts = not ranking.cuts and isinstance(ranking.figure, Figure) and new.cues.isdisjoint(("LINK", "PLACING"))
        known = opened(previous, subject).ranking
        if resorts and not new.topics and known and known.figure != ranking.figure:
            new.cues.add("THESE")
        return
    groups = [topic for topic in new.topics if grouping_of(topic, subject) not in previous.dimensions]
    asks_figure = (
        ("HOW_MANY" in new.cues or says(setting, "how")) and not new.counter and new.cues.isdisjoint(("TOTAL", "LINK"))
    )
    timed = any(grouping.is_timeline for grouping in previous.dimensions)
    if ("TREND" in new.cues and not timed) or (groups and (asks_figure or says(setting, "splitting"))):
        new.cues |= {"THESE", "ADD"}
    elif asks_figure and not new.topics and not new.conditions:
        new.cues.add("THESE")
    elif (
        groups
        and new.cues.isdisjoint(("ADD", "DRILL"))
        and all(t.mark in ("each", "head") for t in groups)
        and ("WHICH" in new.cues or all(t.mark == "each" and _describes(t, previous, subject) for t in groups))
    ):
        new.topics = [topic._replace(mark="each") for topic in groups]
        new.cues.add("WITHIN_EACH")
