"""The edits that change what the rows are: groupings, and the columns of a list."""

from __future__ import annotations

from nl2intent.dialog.followups.opening import opened
from nl2intent.dialog.followups.pointing import determines
from nl2intent.dialog.followups.wording import names_metric
from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.assembly import build_intent
from nl2intent.genies.reduce.figures import fact_tables
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import counted_table, grouping_of
from nl2intent.genies.task.model import Figure, Topic
from nl2intent.genies.task.topics import count_of, rows_named
from nl2intent.intent import Aggregate, Intent
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts


def edit_topics(base: Frame, new: Frame, adding: bool, previous: Intent, subject: Subject) -> list[str]:
    known = [grouping_of(topic, subject) for topic in base.topics]
    topics = [topic for topic in new.topics if topic.table or topic.grouping]
    if {"OTHER", "TOTAL"} <= new.cues:
        topics = [topic for topic in topics if topic.mark != "bare"]  # 其他渠道加起来
    alone = len(topics) == 1 and not (
        new.figures or new.values or new.conditions or new.dates or new.ranking or new.cues & {"DETAIL", "INFO", "ONLY"}
    )
    if alone and topics[0].table and topics[0].mark == "bare" and grouping_of(topics[0], subject) not in known:
        if "THESE" in new.cues and not subject.dictionary.loose:
            raise UnsupportedError("the last result holds none of those", "上一个结果里没有这类对象，请完整地提问")
        topics = [topics[0]._replace(mark="asked" if previous.table else "each")]  # 换成门店
    listed = "PAIRED" in new.cues and previous.table is not None
    fresh = [t for t in topics if grouping_of(t, subject) not in known and (t.grouping or t.mark != "bare" or listed)]
    if base.topics and not previous.table and not (new.ranking and new.ranking.cuts):
        # In 只看有图书馆的城市, 城市 is what was counted, not a new grouping.
        counted = fact_tables(base, subject)
        narrowing = (
            ("head", "bare")
            if subject.dictionary.loose and (new.conditions or new.values or new.figures)
            else ("head",)
        )
        fresh = [t for t in fresh if not (t.mark in narrowing and rows_named(t, subject) in counted)]
        described = {values.dimension.table for values in new.values}  # 只统计上市公司的
        fresh = [t for t in fresh if not (t.mark == "bare" and rows_named(t, subject) in described)]
    if base.topics and "THESE" in new.cues and subject.dictionary.loose:  # 它在这些城市的平均密度
        summed = {getattr(_rows(f), "id", None) for f in base.figures}
        fresh = [t for t in fresh if not (t.mark == "bare" and t.grouping and t.grouping.id in summed)]
    # One row has no average, so in 茶叶的平均价格最高的 the groups stay.
    owners = {f.measure.value.table for f in new.figures if f.measure and isinstance(f.measure.value, Aggregate)}
    fresh = [t for t in fresh if not (base.topics and t.table and t.mark == "head" and t.table.id in owners)]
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
        only_columns = "ONLY" in new.cues and ("NAME" in new.cues or new.figures or any(t.grouping for t in topics))
        narrows = new.conditions or new.values or new.dates or new.ranking
        if only_columns and not narrows and not new.cues & {"DETAIL", "INFO"}:
            base.topics, base.figures = [t for t in base.topics if t.table][:1], list(new.figures)
            base.topics += [t._replace(mark="bare") for t in topics if t.grouping]
            return ["change_columns"]
        if "REPLACE" in new.cues and not (new.dropped or new.ranking) and fresh:
            base.topics, base.figures = (
                [t for t in base.topics if t.table],
                [f for f in base.figures if f in new.figures],
            )
        elif (
            new.cues & ({"DETAIL", "ALL_COLUMNS"} if new.ranking else {"DETAIL", "INFO"})
            and not fresh
            and all(new.ranking and figure == new.ranking.figure for figure in new.figures)
        ):
            base.topics, base.figures = [t for t in base.topics if t.table][:1], []
        base.topics += [t._replace(mark="asked" if t.table else "bare") for t in fresh]
        return ["add_column"] if fresh else []
    if (
        base.ranking
        and base.ranking.within
        and new.figures
        and not new.ranking
        and not fresh
        and {t.mark for t in topics} == {"each"}
    ):
        base.topics, base.ranking = topics, None  # 每个省又有多少城市, after the first in each
    if not fresh:
        return _regroup(base, new, topics, subject)
    attribute = (
        "THESE" in new.cues
        and all(topic.mark in ("bare", "asked") or (topic.mark == "head" and not new.conditions) for topic in fresh)
        and not new.ranking
    )
    fresh = [topic._replace(mark="each") if topic.mark == "bare" else topic for topic in fresh]
    base.cues.discard("TOTAL")
    split = {g.id for topic in fresh if (g := grouping_of(topic, subject))} - {v.dimension.id for v in new.values}
    # After 华东, 各大区呢 can't mean 华东 alone.
    base.values = [
        v for v in base.values if v.dimension.id not in split or v.negated or v.several or v.groups or attribute
    ]
    if "WITHIN_EACH" in new.cues and base.ranking:
        base.ranking = base.ranking._replace(within=tuple(filter(None, (grouping_of(t, subject) for t in fresh))))
        base.topics = fresh + base.topics
        return ["add_grouping"]
    if not (adding or attribute or "THESE" in new.cues):  # nor can it, after one store, mean that store
        base.values = [
            v
            for v in base.values
            if v in new.values
            or v.negated
            or v.several
            or not all(determines(v.dimension.id, topic, subject) for topic in fresh)
        ]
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


def _rows(figure: Figure) -> object:
    value = figure.measure.value if figure.measure else None
    return value.of.value if isinstance(value, Aggregate) else None


def _is_time(topic: Topic) -> bool:
    return topic.grouping is not None and topic.grouping.grain is not None


def _regroup(base: Frame, new: Frame, topics: list[Topic], subject: Subject) -> list[str]:
    """A fragment with no new topic: 加起来呢, 分别呢, 趋势呢, 明细呢, or a topic that is there already."""
    named = [grouping_of(topic, subject) for topic in topics if topic.mark in ("each", "by")]
    if (
        "TOTAL" in new.cues
        and not topics
        and "SEPARATELY" not in new.cues
        and not new.ranking
        and not (subject.dictionary.loose and base.ranking and base.ranking.count == 1)
        and not (names_metric(new) and not base.pinned and ("THESE" not in new.cues or subject.dictionary.loose))
    ):
        base.topics = [topic for topic in base.topics if _is_time(topic) and len(base.topics) > 1]
        base.ranking = None
        return ["total"]
    if named and len(named) < len(base.topics) and "ONLY" in new.cues:
        base.topics = [topic for topic in base.topics if grouping_of(topic, subject) in named]
        return ["change_grouping"]
    if "DETAIL" in new.cues and not new.figures and not topics:
        return _show_rows(base, subject)
    if "DRILL" in new.cues and not topics:
        raise UnsupportedError("say what to drill down by", "请说明按什么下钻，例如“按城市下钻”")
    if "TREND" in new.cues and not any(map(_is_time, base.topics)):
        return ["add_grouping"]
    return ["change_grouping"] if named else []


def _show_rows(base: Frame, subject: Subject) -> list[str]:
    """明细呢 lists the rows that were counted; a metric with a condition of its own reads only some of them."""
    sources = [fact for figure in base.figures if figure.measure for fact in facts(figure.measure, subject)]
    tables = {fact.table for fact in sources}
    if (
        len(tables) != 1
        or any(getattr(fact.item, "where", None) for fact in sources)
        or (base.ranking and base.ranking.cuts)
    ):
        raise UnsupportedError("say which records to list", "请说明要列出哪种记录的明细")
    base.figures, base.topics, base.ranking = [], [Topic(None, subject.tables[tables.pop()], "asked")], None
    return ["list"]


def as_list(previous: Intent, new: Frame, setting: Setting) -> Intent | None:
    """After a count, 是哪些 lists what was counted, and the rest of the fragment edits that list."""
    counted = [table for measure in previous.metrics if (table := counted_table(measure))]
    asks = new.cues & {"WHICH", "DETAIL", "NAME"} or any(t.mark == "asked" and not t.grouping for t in new.topics)
    columns = new.figures or any(topic.grouping for topic in new.topics)  # 它们的名称和注册资本
    plain = new.cues.isdisjoint(("SEPARATELY", "TOTAL", "HOW_MANY", "DISTRIBUTION", "TREND")) and not new.aggregate
    looks_up = setting.subject.dictionary.loose and "THESE" in new.cues and columns and plain and not new.chart
    asks = asks or (looks_up and all(topic.mark == "bare" for topic in new.topics))
    if not counted or previous.dimensions or not asks or not all(figure.on_rows for figure in new.figures):
        return None
    if any(topic.table and topic.table.id != counted[0] and topic.mark != "bare" for topic in new.topics):
        return None
    base = opened(previous, setting.subject)
    base.figures, base.topics = [], [Topic(None, setting.subject.tables[counted[0]], "asked")]
    base.cues.discard("TOTAL")
    return build_intent(base, setting)
