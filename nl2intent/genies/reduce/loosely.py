"""What a question to a loose subject leaves to be understood, before its tasks are bound."""

from __future__ import annotations

from nl2intent.genies.query import grammar, has_han
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.measures import table_of_rows
from nl2intent.genies.task.model import Reading, Topic
from nl2intent.grammar import Token, any_has
from nl2intent.intent import Grouping
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts

_AGGREGATES = ("AGG", "TOTAL", "AGGREGATED")


def settle_loose(frame: Frame, parts: Parts, reading: Reading) -> None:
    words = [word for token in parts.tokens for word in token.walk()]
    if parts.topics and "SEPARATELY" not in parts.cues and has_han(reading.question.text):
        _add_up_each(frame, parts, words)
    elif parts.topics and "SEPARATELY" in parts.cues:
        if parts.has(parts.cues["SEPARATELY"] - 1, "TOTAL"):  # 它们在各校的人数加起来分别是多少
            _add_up_each(frame, parts, words)
        _mark_each(frame, parts, reading.subject)
    if len(parts.topics) > 1 and has_han(reading.question.text):
        _drop_kinds_of_rows(parts)
    if frame.values:
        _ask_which_of(frame, parts)
    if frame.values:
        _ask_for_things(parts, reading.subject)
        _ask_whether(frame, parts, reading)
    asked = [word for word in words if "HOW_MANY" in word.senses and not word.parts]
    if len(asked) > 1 and any(values.several for values in frame.values):
        frame.cues.add("SEPARATELY")  # 多少所甲，多少所乙
    one = not any(word in reading.question.text.rstrip("?")[:-1] for word in grammar().lists["plurals"])
    if parts.has(0, "IS") or (one and any(topic.mark == "asked" for topic in parts.topics.values())):
        frame.cues.add("SUBJECTLESS")


def _add_up_each(frame: Frame, parts: Parts, words: list[Token]) -> None:
    """哪种鱼在各港的产量加起来最高 adds the ports up, and so does 哪些高校各专业总共…"""
    if all(word.senses.kinds.isdisjoint(_AGGREGATES) for word in words):
        return
    for at, topic in list(parts.topics.items()):
        owned = frame.values or any(place < at for place in parts.topics) or parts.has(at - 2, "THESE")
        asked = at - 1 in parts.topics and parts.topics[at - 1].mark == "asked"
        timed = topic.grouping and topic.grouping.grain
        if topic.mark == "each" and not timed and (asked or (owned and parts.has(at - 1, "IN"))):
            if topic.table:
                parts.topics[at] = topic._replace(mark="bare")
            else:
                del parts.topics[at]


def _mark_each(frame: Frame, parts: Parts, subject: Subject) -> None:
    """In 有产品的公司各推出了几款, 各 is of the 公司 before it."""
    at = parts.cues["SEPARATELY"] - 1
    at -= parts.has(at, "COMMA")
    topic = parts.topics.get(at)
    if not topic or not topic.table or any(values.several for values in frame.values):
        return
    if any(other.mark != "bare" for other in parts.topics.values()):
        return
    tables = {other.table.id for other in parts.topics.values() if other.table}
    figures = [figure.measure for found in parts.measures.values() for figure in found if figure.measure]
    tables |= {fact.table for measure in figures if not measure.on_rows for fact in facts(measure, subject)}
    if not parts.cues.keys().isdisjoint(_AGGREGATES):
        tables |= {table_of_rows(measure, subject) for measure in figures if measure.on_rows}
    if any(table != topic.table.id and topic.table.id in subject.paths[table] for table in tables):
        parts.topics[at] = topic._replace(mark="each")


def _drop_kinds_of_rows(parts: Parts) -> None:
    """In 不同位置的球员平均转会费, the field 球员 only says whose 位置 and whose figure."""
    for at, topic in list(parts.topics.items()):
        each = parts.topics.get(at - 2) if parts.has(at - 1, "DE") else None
        measured = parts.has(at + 1 + parts.has(at + 1, "DE"), "AGGREGATED", "TOTAL") and at not in parts.measures
        if each and each.mark == "each" and topic.mark == "bare" and topic.grouping and measured:
            del parts.topics[at]


def _ask_which_of(frame: Frame, parts: Parts) -> None:
    """是公办还是民办的 asks for the column."""
    for at, token in enumerate(parts.tokens):
        if token.rule == "values.list" and any_has(token.parts, "STILL") and not (parts.measures or parts.rankings):
            dimension = token.senses["VALUES"].dimension
            frame.values = [values for values in frame.values if values.dimension is not dimension]
            parts.topics[at] = Topic(Grouping(id=dimension.id))


def _ask_for_things(parts: Parts, subject: Subject) -> None:
    """哪些咸水湖 asks for lakes."""
    at = parts.cues.get("WHICH", -2) + 1
    selects = parts.conditions or parts.rankings
    if selects and parts.has(at, "VALUES") and at + 1 not in parts.topics and "TOPIC" not in parts.tokens[at].senses:
        table = subject.tables[parts.tokens[at].senses["VALUES"].dimension.table]
        if table.label and not any(topic.mark == "asked" for topic in parts.topics.values()):
            parts.topics[at] = Topic(None, table, "asked")


def _ask_whether(frame: Frame, parts: Parts, reading: Reading) -> None:
    """它们有夜场吗 asks for the yes/no column, and selects nothing by it."""
    last, text = frame.values[-1], reading.question.text
    flags = {grammar().lists["cell_flag"].get(value) for value in last.dimension.values}
    asks_more = parts.measures or parts.rankings or not parts.cues.keys().isdisjoint(("WHICH", "HOW_MANY", "ONLY"))
    known = "THESE" in parts.cues or len(frame.values) > 1
    if flags != {"yes", "no"} or asks_more or not known or not text.endswith(tuple(grammar().lists["yes_or_no"])):
        return
    if not any(word in text.rstrip("?")[:-1] for word in grammar().lists["asking"]):
        parts.topics[len(parts.tokens)] = Topic(Grouping(id=frame.values.pop().dimension.id))
