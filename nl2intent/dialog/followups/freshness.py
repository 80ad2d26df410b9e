"""Telling a follow-up from a new question."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.dialog.followups.pointing import link_pointers
from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.meanings import Context, twin_column
from nl2intent.genies.query import grammar
from nl2intent.genies.reduce.figures import every_figure
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.linking import tables_of
from nl2intent.genies.task.measures import counted_table, grouping_of
from nl2intent.genies.task.model import Test
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.intent import Aggregate, Among, Grouping, Intent, conditions
from nl2intent.schema import Metric, Subject
from nl2intent.schema.reach import columns, facts, filtered_dimensions

_LINKS = frozenset({"LINK", "THESE", "ADD", "REPLACE", "DRILL", "REVERSE", "SAME_FIGURE"})
_RECALLED = Senses({"LINK": True, "POINTING": True})


def context_of(previous: Intent, subject: Subject) -> Context:
    sources = tuple(fact for measure in previous.measures() for fact in facts(measure, subject))
    bounded = frozenset(filter(None, filtered_dimensions(previous.filter)))
    fields = {grouping.id for grouping in previous.dimensions} | bounded
    for leaf in conditions(previous.filter):
        fields |= set(filtered_dimensions(leaf.selection.filter)) if isinstance(leaf, Among) else set()
    fields |= {column for measure in previous.measures() for column in columns(measure)}
    if subject.dictionary.loose:
        aggregates = (m.value for m in previous.measures() if isinstance(m.value, Aggregate))
        fields |= {column for aggregate in aggregates for column in columns(aggregate.of)}
        fields |= {twin_column(subject, fact.item.id) for fact in sources if isinstance(fact.item, Metric)}
    tables = {fact.table for fact in sources} | tables_of(fields, subject) | {previous.table}
    return Context(sources, tuple(filter(None, tables)), frozenset(filter(None, fields)), bounded, previous.table)


def with_periods_recalled(tokens: Sequence[Token], text: str) -> list[Token]:
    """这一年 is the year that the last turn was about or selected, so it names no period of its own."""
    pointing = grammar().lists["pointing_periods"]
    if not any_has(tokens, "PERIOD"):
        for size, last in enumerate(tokens[:3], 1):  # further on, as in 销售额最高的那个月, it points within
            if text[tokens[0].start : last.end] in pointing:
                return [Token(tokens[0].start, last.end, _RECALLED, "recalled"), *tokens[size:]]
    return [
        Token(token.start, token.end, _RECALLED, "recalled")
        if "PERIOD" in token.senses and text[token.start : token.end] in pointing
        else token
        for token in tokens
    ]


def is_linked(frame: Frame) -> bool:
    return bool(frame.dropped or frame.operand) or not _LINKS.isdisjoint(frame.cues)


def is_follow_up(frame: Frame, previous: Intent, subject: Subject) -> bool:
    """A question with its own metric, its own period or grouping, and no linking word starts afresh."""
    shown = [
        topic for topic in frame.topics if topic.mark == "bare" and grouping_of(topic, subject) in previous.dimensions
    ]
    if "AFRESH" in frame.cues or _turns_elsewhere(frame):
        frame.cues -= _LINKS
        return False
    link_pointers(frame, previous, subject)
    if "POINTING" in frame.cues and (shown or (frame.ranking and not any(topic.table for topic in frame.topics))):
        frame.cues.add("THESE")  # 这个类型, 这三家门店
    if is_linked(frame) or "ONLY" in frame.cues or _splits_last_figure(frame, previous):
        return True
    measured = any(figure.measure for figure in every_figure(frame))
    topics = [topic for topic in frame.topics if grouping_of(topic, subject) or topic.table]
    if (subject.dictionary.loose and _adds_columns(frame, previous)) or _lists_what_was_counted(frame, previous):
        return True
    if not measured and previous.metrics and not previous.table and _bounds_last_figure(frame, previous, subject):
        return True
    names_things = any(topic.table for topic in topics) or any(counted_table(f.measure) for f in frame.figures)
    if subject.dictionary.loose and _asks_anew(frame, previous, subject):
        return False
    if subject.dictionary.loose and (frame.values or frame.conditions or frame.dates):
        # It says both which things, and what of them.
        asks = bool(frame.figures or frame.ranking or frame.cues & {"DETAIL", "INFO", "WHICH"})
        asks = asks or any(topic.mark == "asked" for topic in topics)
        names_things = names_things or (bool(frame.values) and {"NAME", "WHICH"} <= frame.cues)
        names_things = names_things or (bool(frame.hinted) and not frame.cues.isdisjoint(("DETAIL", "INFO")))
        others = frame.figures and not any(f.on_rows or f.measure in previous.metrics for f in frame.figures)
        if (names_things and asks) or (frame.values and (others or (frame.conditions and frame.ranking))):
            return False
        about = context_of(previous, subject).tables
        if (
            not asks
            and "HOW_MANY" not in frame.cues
            and topics
            and all(grouping_of(t, subject) in previous.dimensions and t.mark != "asked" for t in topics)
        ):
            return True  # 总计超过500亿的年份
        if (
            not asks
            and "HOW_MANY" not in frame.cues
            and all(t.table and t.mark != "asked" and t.table.id in about for t in topics)
        ):
            return True  # 完成率不到60%的项目
    only_key = (
        subject.dictionary.loose and frame.ranking and frame.figures == [frame.ranking.figure] and previous.dimensions
    )
    if (not frame.figures or only_key) and frame.ranking and not frame.ranking.cuts and not frame.dates:
        return all(
            grouping_of(t, subject) in previous.dimensions
            for t in topics
            if (t.mark != "bare" and t.grouping != frame.ranking.figure) or (t.table and t.mark != "bare")
        )
    if measured and (frame.dates or any(topic.mark != "bare" or topic.table for topic in topics)):
        return False
    if any(topic.mark in ("asked", "head") for topic in topics):
        return not measured and bool(frame.ranking or frame.conditions) and previous.table is None  # 哪个城市最高
    # 西湖店的城市 names both the thing and what is asked of it.
    named = any(values.dimension.id == subject.tables[values.dimension.table].label for values in frame.values)
    return not (named and topics and all(topic.mark == "bare" for topic in topics))


def _bounds_last_figure(frame: Frame, previous: Intent, subject: Subject) -> bool:
    """至少有两款的是哪些品牌 says no figure, and asks for the groups that are shown."""
    shown = all(grouping_of(topic, subject) in previous.dimensions for topic in frame.topics)
    return shown and any(isinstance(condition, Test) and condition.figure is None for condition in frame.conditions)


def _asks_anew(frame: Frame, previous: Intent, subject: Subject) -> bool:
    """It names its own things, and what is asked of them."""
    if frame.ranking and isinstance(frame.ranking.figure, Grouping) and frame.ranking.cuts:
        return any(topic.table for topic in frame.topics)  # 创立最早的企业
    named = any(values.dimension.id == subject.tables[values.dimension.table].label for values in frame.values)
    ranked = frame.ranking and frame.ranking.figure and any(topic.table for topic in frame.topics)
    if "ALL_COLUMNS" in frame.cues or ("DETAIL" in frame.cues and named):
        return named or bool(ranked and not previous.table)
    counted = {counted_table(figure.measure) for figure in frame.figures} - {None}
    split = any(topic.grouping and topic.grouping not in previous.dimensions for topic in frame.topics)
    if "SEPARATELY" in frame.cues:
        return bool(counted) and split
    return bool(counted) and len(frame.figures) > 1 and counted.isdisjoint(context_of(previous, subject).tables)


def _splits_last_figure(frame: Frame, previous: Intent) -> bool:
    """都是哪些项目，各多少 names nothing of its own but what to split by."""
    own = frame.figures or frame.values or frame.conditions or frame.dates or frame.ranking
    return "OF_THE_LAST" in frame.cues and bool(frame.topics) and not (own or previous.table or previous.dimensions)


def _adds_columns(frame: Frame, previous: Intent) -> bool:
    """After a list, 各自归哪个省 names nothing but further columns."""
    if not previous.table or frame.values or frame.conditions or frame.dates or frame.ranking:
        return False
    leans = not frame.cues.isdisjoint(("SEPARATELY", "SUBJECTLESS", "OF_THE_LAST"))
    plain = leans or all(topic.mark == "bare" for topic in frame.topics)
    others = all(t.table.id != previous.table and t.mark == "asked" and leans for t in frame.topics if t.table)
    return plain and others and all(f.on_rows for f in frame.figures)


def _lists_what_was_counted(frame: Frame, previous: Intent) -> bool:
    counted = not previous.dimensions and any(counted_table(measure) for measure in previous.metrics)
    nameless = any(topic.table is None and topic.grouping is None for topic in frame.topics) or "WHICH" in frame.cues
    tables = {topic.table.id for topic in frame.topics if topic.table} - set(map(counted_table, previous.metrics))
    narrows = frame.values or frame.conditions or frame.dates or frame.ranking
    return (
        counted
        and (nameless or "SEPARATELY" in frame.cues or ("OF_THE_LAST" in frame.cues and bool(frame.topics)))
        and (not tables or "OF_THE_LAST" in frame.cues)
        and not narrows
        and "TOTAL" not in frame.cues
        and all(f.on_rows for f in frame.figures)
    )


def _turns_elsewhere(frame: Frame) -> bool:
    """另外，… before a whole question is no addition to the last one."""
    if "BY_THE_WAY" not in frame.cues or "THESE" in frame.cues or not (frame.values or frame.conditions or frame.dates):
        return False
    return any(topic.table for topic in frame.topics) or any(counted_table(f.measure) for f in frame.figures)


def check_stands_alone(frame: Frame) -> None:
    """With no earlier turn, a word that points back has nothing to point to."""
    if not frame.cues and not frame.dropped and not frame.operand and not frame.number:
        return
    dropped = frame.dropped
    takes_away = (
        dropped and "KNOWN" not in dropped.cues and ("UNLIMIT" not in dropped.cues or dropped.figures or dropped.values)
    )
    asks = (
        frame.figures
        or any(topic.mark != "bare" for topic in frame.topics)
        or frame.cues & {"WHICH", "HOW_MANY", "DETAIL"}
    )
    if (
        takes_away
        or frame.operand
        or frame.number
        or (not asks and frame.cues & {"ADD", "REPLACE", "ONLY", "LINK"} and "EVERY_ONE" not in frame.cues)
    ):
        raise UnsupportedError("there is no earlier question to change", "前面没有可以修改的问题，请完整地提问")
    timed = frame.dates or frame.selection or any(topic.grouping and topic.grouping.grain for topic in frame.topics)
    goes_on = {"THESE", "ADD"} <= frame.cues and not (
        frame.values or frame.conditions or frame.dates or frame.selection
    )
    if goes_on:
        frame.cues.add("DANGLING")  # 再告诉我这些门店的毛利 doesn't say which they are
    if frame.picked or "DANGLING" in frame.cues or ("SAME_PERIOD" in frame.cues and not timed):
        raise UnsupportedError("there is no earlier result to refer to", "前面没有可以指代的结果，请完整地提问")
