"""Telling a superlative that asks for a number (最大的金额是多少) from one that asks whose it is (金额最大的)."""

from __future__ import annotations

from nl2intent.genies.reduce.nearness import nearest
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.measures import Figures, aggregate, as_column
from nl2intent.genies.task.model import Figure, Ranking, Reading
from nl2intent.genies.task.units import field_of
from nl2intent.intent import Agg, Aggregate, Arithmetic, Grouping, Order
from nl2intent.schema import Subject


def asks_number(parts: Parts, at: int, key_at: int | None, subject: Subject) -> bool:
    """Of the superlative at this place, which ranks by the figure at `key_at`."""
    clause = parts.clause(at)
    if key_at is None or parts.has(at - 1, "HAS") or any(parts.has(place, "WHICH") for place in clause):
        return False
    if any(place > at or (topic.mark == "asked" and place in clause) for place, topic in parts.topics.items()):
        return False
    return key_at > at or (
        _asks_how_much(parts, at)
        and parts.has(at + 1 + parts.has(at + 1, "DE"), "IS", "HAS", "HOW_MANY")
        and (subject.dictionary.loose or not parts.has(at + 1, "DE"))
    )


def _asks_how_much(parts: Parts, at: int) -> bool:
    return any(parts.has(place, "HOW_MANY", "ASKED_COUNT") for place in parts.clause(at) if place > at)


def asks_key_again(parts: Parts, at: int, ranking: Ranking, subject: Subject) -> bool:
    """在位最长的皇帝在位多少年 names the thing only to ask for the figure that it is ranked by."""
    key = ranking.figure
    if not ranking.superlative or "NAME" in parts.cues or "WHICH" in parts.cues:
        return False
    if any(parts.has(place, "AND") for place in parts.clause(at) if place > at):
        return False  # 最贵的菜和它的价格
    later = [topic for place, topic in parts.topics.items() if place > at]
    dates = [t for t in later if t.grouping and (t.grouping == key or (t.grouping.grain and t.mark == "asked"))]
    things = [topic for topic in later if topic not in dates]
    if len(things) > 1 or any(topic.mark == "asked" and topic not in dates for topic in parts.topics.values()):
        return False
    if things and not parts.has(next(p for p, t in parts.topics.items() if t is things[0]) - 1, "DE", "THAT", "NUM"):
        return False
    figures = [figure for place, found in parts.measures.items() if place > at + 1 for figure in found]
    if isinstance(key, Grouping):
        return any(t.mark == "asked" or t.grouping == key for t in dates) and not figures and _ends_with_date(parts, at)
    field = key and key.measure and field_of(key.measure, subject)
    units = [parts.tokens[place].senses.get("HOW_MANY") for place in parts.clause(at) if place > at]
    in_its_unit = field and any(isinstance(unit, str) and unit in (field.unit or field.name) for unit in units)
    asked = _asks_how_much(parts, at) and (in_its_unit or not things) and parts.has(at + 1, "DE")
    return all(figure == key for figure in figures) and bool(figures or asked)


def _ends_with_date(parts: Parts, at: int) -> bool:
    """Nothing is asked after it, as it is in 最早的是哪年建的，叫什么."""
    return all(place < parts.clause(at).stop for place in (*parts.topics, *parts.measures))


def aggregate_by_clause(parts: Parts, reading: Reading) -> None:
    """In 一共有多少，最多的有多少 and in 最高、最低、平均各是多少, each word makes a figure of its own."""
    marks = {at: agg for at in range(len(parts.tokens)) if (agg := _aggregate_at(parts, at))}
    made = [at for at, figures in parts.measures.items() if not _rows_of(figures, reading.subject, plain=True)]
    listed = any(parts.has(at + 1, "AND") and at + 2 in marks for at in marks)
    totals = reading.recalled and "SEPARATELY" not in parts.cues and list(marks.values()) == [Agg.SUM]
    if not marks or (not listed and not totals and len({parts.clause(at) for at in (*marks, *made)}) < 2):
        return
    if any(topic.mark == "asked" for topic in parts.topics.values()) or "WHICH" in parts.cues:
        return
    figures, used = {}, set()
    for at, agg in marks.items():
        own = {place: found for place, found in parts.measures.items() if place in parts.clause(at)}
        target = min(own, key=lambda place: abs(place - at)) if own else nearest(parts.measures, at)
        if target is None:
            continue
        rows = _rows_of(parts.measures[target], reading.subject, plain=bool(own))
        if rows and (
            agg is not Agg.SUM or (own and not any(isinstance(f.measure and f.measure.value, Arithmetic) for f in rows))
        ):
            figures[at] = tuple(aggregate(figure, agg, reading) for figure in rows)
            used |= {target} if _rows_of(parts.measures[target], reading.subject, plain=True) else set()
    parts.measures = {at: found for at, found in parts.measures.items() if at not in used} | figures
    parts.done |= figures.keys()
    for at in figures:
        parts.rankings.pop(at, None)


def _aggregate_at(parts: Parts, at: int) -> Agg | None:
    ranking, senses = parts.rankings.get(at), parts.tokens[at].senses
    if ranking:
        plain = ranking.superlative and (ranking.count or 1) == 1 and not (ranking.figure or ranking.judged)
        alone = all(place < at for place in parts.topics if place in parts.clause(at))
        return (
            None
            if not (plain and alone and _asks_how_much(parts, at))
            else Agg.MAX
            if ranking.order is Order.DESC
            else Agg.MIN
        )
    if "MEASURE" in senses or any(place in parts.conditions for place in parts.clause(at) if place > at):
        return None
    return Agg(senses["AGG"]) if "AGG" in senses else Agg.SUM if "TOTAL" in senses else None


def _rows_of(figures: Figures, subject: Subject, *, plain: bool) -> Figures:
    """The figures as values of single rows. Unless `plain`, an aggregate gives the column that it is of."""
    measures = [figure.measure for figure in figures if figure.measure and not figure.steps]
    inner = [m.value.of if isinstance(m.value, Aggregate) and not plain else as_column(m, subject) for m in measures]
    return tuple(map(Figure, inner)) if len(inner) == len(figures) and all(inner) else ()
