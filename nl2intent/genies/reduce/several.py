"""Questions that ask several things, each of which must be answered: 有多少订单，多少是赊销的."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.outcomes import NotUnderstood
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.heads import describes
from nl2intent.genies.reduce.nearness import nearest
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.expressions import narrowed
from nl2intent.genies.task.measures import counted_table, metric_in
from nl2intent.genies.task.model import Figure, Topic, Values
from nl2intent.genies.task.units import field_of, size_of
from nl2intent.grammar import places_of
from nl2intent.intent import Measure, MetricRef
from nl2intent.schema import Subject

TWO_RANKINGS = ("it asks for two rankings; ask for one at a time", "一次只能按一种方式排名，请分开提问")
_ASKS_WHICH = ("WHICH", "IS", "HAS", "ALL", "SEPARATELY", "LINK")
_ONE_AT_A_TIME = ("it asks several things; ask for them one at a time", "这里问了几件事，请分开提问")


def asking_clauses(parts: Parts) -> list[range]:
    """The clauses that ask how many or how much. "And how many" starts one too."""
    asked = places_of(parts.tokens, "HOW_MANY", "ASKED_COUNT")
    joints = [at - 1 for at in asked[1:] if parts.has(at - 1, "AND")]

    def own(at: int) -> range:
        clause = parts.clause(at)
        start = max((joint + 1 for joint in joints if clause.start <= joint < at), default=clause.start)
        return range(start, min((joint for joint in joints if at < joint < clause.stop), default=clause.stop))

    return list(dict.fromkeys(map(own, asked)))


def answer_each(frame: Frame, parts: Parts, subject: Subject) -> None:
    """Gives each asking clause its own figure. A value that only a later one names narrows that alone."""
    clauses = asking_clauses(parts)
    for number, clause in enumerate(clauses if len(clauses) > 1 else ()):
        _add_figure_in_unit(parts, clause, subject, first=not number)
        if number and "TAKES" not in parts.cues:
            _narrow(frame, parts, clause)


def narrow_second_count(frame: Frame, parts: Parts) -> None:
    """In "number of exams and number of resits", the value narrows only the second."""
    at = parts.cues["COUNT_OF"]
    if parts.has(at - 1, "AND") and at - 2 in parts.measures and parts.has(at + 1, "VALUES"):
        parts.measures.pop(at, None)
        _narrow(frame, parts, range(at, at + 2))


def _add_figure_in_unit(parts: Parts, clause: range, subject: Subject, *, first: bool) -> None:
    """多少件 by itself is the one metric in 件, and 多少钱 after a count is the money on what was counted."""
    if any(at in parts.measures or at in parts.steps or at in parts.conditions for at in clause):
        return
    at = next(at for at in clause if parts.has(at, "HOW_MANY"))
    senses = parts.tokens[at].senses
    counter = senses["HOW_MANY"] if isinstance(senses["HOW_MANY"], str) else None
    measures = [figure.measure for figures in parts.measures.values() for figure in figures if figure.measure]
    fields = [field for measure in measures if (field := field_of(measure, subject))]
    if counter in {fold(field.unit) for field in fields if field.unit} or not measures:
        return
    if senses.get("HOW_MUCH") == "money":
        counted = {counted_table(measure) for measure in measures}
        sums = [term.id for term in fields_of_kind(subject, "sums")] if None not in counted else []
        found = [id_ for id_ in sums if getattr(subject.metrics[id_], "table", None) in counted]
    else:
        flows = (metric for metric in subject.metrics.values() if not getattr(metric, "snapshot", False))
        found = [metric.id for metric in flows if counter and fold(metric.unit or "") == counter]
    figure = Figure(Measure(value=MetricRef(id=found[0]))) if len(found) == 1 else metric_in(counter, subject)
    plain = counter in grammar().lists["plain_counters"]
    again = not first and (plain or not counter or any(parts.has(place, "VALUES", "PERIOD") for place in clause))
    if figure and not plain:
        parts.measures[at] = (figure,)
    elif found or (counter and not size_of(counter) and not again):
        raise NotUnderstood([parts.tokens[at]])


def list_what_is_counted(parts: Parts, subject: Subject) -> None:
    """客户有几个，分别是谁 is answered by the list, whose length is the count."""
    at = parts.cues["WHICH"]
    clause, counts = parts.clause(at), [p for p, (f, *_) in parts.measures.items() if counted_table(f.measure)]
    if len(counts) == 1 and counts[0] < clause.start and all(parts.has(place, *_ASKS_WHICH) for place in clause):
        table = subject.tables[counted_table(parts.measures[counts[0]][0].measure) or ""]
        if table.label and not any(topic.mark in ("each", "by") for topic in parts.topics.values()):
            del parts.measures[counts[0]]
            parts.topics[counts[0]] = Topic(None, table, "asked")


def _narrow(frame: Frame, parts: Parts, clause: range) -> None:
    named: dict[int, Values] = {at: parts.tokens[at].senses["VALUES"] for at in places_of(parts.tokens, "VALUES")}
    elsewhere = {values.dimension for at, values in named.items() if at < clause.start}
    own = [at for at, values in named.items() if at in clause and values.dimension not in elsewhere]
    if not own or (first := nearest(parts.measures, clause.start)) is None or named[own[0]] not in frame.values:
        return
    places = [at for at in parts.measures if at in clause]
    figures = parts.measures[places[0]] if places else parts.measures[first][-1:]
    made = [found for figure in figures if (found := narrowed(figure, named[own[0]]))]
    if len(own) > 1 or len(places) > 1 or len(made) < len(figures) or named[own[0]].several or parts.steps:
        raise UnsupportedError(*_ONE_AT_A_TIME)
    frame.values.remove(named[own[0]])
    parts.measures[places[0] if places else own[0]] = tuple(made)


def refuse_two_firsts(parts: Parts, subject: Subject) -> None:
    """销售额最高的客户和产品 wants the first of each, where a store's 城市 is only a further column."""
    for at in places_of(parts.tokens, "AND"):
        second = at + 1 + parts.has(at + 1, "RANK")
        one, other = parts.topics.get(at - 1), parts.topics.get(second)
        if not one or not other or {one.mark, other.mark} - {"bare", "head"} or min(parts.rankings) > at:
            continue
        if second > at + 1 or not (describes(parts, second, subject) or parts.has(second + 1, "DE", "COUNT_AFTER")):
            raise UnsupportedError(*TWO_RANKINGS)
