"""Telling having none of a kind (没有主任医师的门店) from having one of another kind (不是主任医师的医生)."""

from __future__ import annotations

from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.measures import counted_table
from nl2intent.genies.task.model import Absent, Topic, Values
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.schema import Subject


def read_lacking(frame: Frame, parts: Parts, subject: Subject) -> None:
    """Makes an absence of each negated value that the things selected may have several of."""
    for at, token in enumerate(parts.tokens):
        values = token.senses["VALUES"] if token.rule in ("values.not", "values.except_open") else None
        if values is None or values not in frame.values or not values.negated:
            continue
        both = any(other.dimension is values.dimension and not other.negated for other in frame.values)
        if not (both or "NONE" in token.parts[0].senses) or (place := _selected(parts, at)) is None:
            continue
        things = parts.topics.get(place) or Topic(None, subject.tables[_counted_at(parts, place) or ""])
        if _may_have_several(things, values, subject):
            frame.values.remove(values)
            where = values._replace(negated=False).as_filter()
            parts.conditions[at] = Absent(values.dimension.table, where=where)
            if parts.has(at + 1, "TABLE") and at + 1 != place:
                parts.topics.pop(at + 1, None)


def mark_did_but(frame: Frame, parts: Parts) -> None:
    """In 买过水泥但没买过钢材, what comes first is a condition of its own, and doesn't narrow what is lacking."""
    for at, condition in parts.conditions.items():
        if isinstance(condition, Absent):
            lacked = getattr(condition.where, "dimension", None)
            said = at > 1 and parts.has(at - 1, "BOTH") and parts.has(at - 2, "VALUES", "DATED", "TABLE", "EVENT")
            if said or any(values.dimension.id == lacked and not values.negated for values in frame.values):
                frame.cues.add("DID_BUT")


def _counted_at(parts: Parts, place: int) -> str | None:
    figures = parts.measures.get(place, ())
    return counted_table(figures[0].measure) if len(figures) == 1 else None


def _selected(parts: Parts, at: int) -> int | None:
    """The place of what the question selects among or counts, if it measures nothing else."""
    counts = [place for place in parts.measures if _counted_at(parts, place)]
    if len(counts) < len(parts.measures):
        return None
    asked = [place for place, topic in parts.topics.items() if topic.mark == "asked"]
    bare = [place for place, topic in parts.topics.items() if topic.mark == "bare"]
    described = [place for place in bare if place > at and any(parts.has(p, "DE") for p in range(at, place))]
    return next(iter(counts or asked or described[-1:] or [place for place in bare if place < at]), None)


def _may_have_several(things: Topic, values: Values, subject: Subject) -> bool:
    own = table_of_topic(things, subject)
    if own is None:
        return False
    if values.dimension.table not in subject.paths[own]:
        return True
    field = things.grouping.id if things.grouping else None  # a city has several stores, each of a type
    return field not in (None, values.dimension.id, subject.tables[own].label)
