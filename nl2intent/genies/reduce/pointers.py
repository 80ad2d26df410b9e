"""Whether 它们 and 呢 point to an earlier turn, or to nothing beyond the question."""

from __future__ import annotations

from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.measures import counted_table
from nl2intent.genies.task.model import Figure
from nl2intent.grammar import Token

_ASIDE = 7  # characters: more than a greeting


def dangles(parts: Parts) -> bool:
    """它们 needs something named before it; 这些门店 names its own."""
    first = _first_pointer(parts)
    if parts.clause(first).start and first and parts.tokens[first].start > _ASIDE:
        return False  # it points into the sentence that led up to the question
    things = ("TABLE", "FIELD", "TOPIC", "VALUES", "CONDITION", "MEASURE")
    return not any(parts.has(at, *things) for at in range(first)) and not (
        parts.has(first, "THOSE") and parts.has(first + 1, *things, "PERIOD", "DATED", "BOUND", "IN", "AND", "HAS")
    )


def links_within(parts: Parts, cue: str) -> bool:
    """The 顺便 of 哪个城市的公园最多？顺便给出个数 adds to its own question, as that is whole without it."""
    first = next(at for at in range(len(parts.tokens)) if parts.has(at, cue))
    before = range(parts.clause(first).start)
    if any(parts.has(at, "LINK", "THESE", "ADD", "REPLACE", "ONLY", "POINTING") for at in before):
        return False
    topics = [parts.topics[at] for at in before if at in parts.topics]
    figures = [figure for at in before for figure in parts.measures.get(at, ())]
    keys = [ranking.figure for at, ranking in parts.rankings.items() if at in before and ranking.figure]
    things = any(topic.table for topic in topics) or any(
        isinstance(figure, Figure) and counted_table(figure.measure) for figure in (*figures, *keys)
    )
    narrows = any(parts.has(at, "VALUES", "PERIOD", "DATED", "CONDITION") for at in before)
    return things and bool(figures or keys) and (narrows or any(topic.mark in ("asked", "each") for topic in topics))


def only_asks(parts: Parts) -> bool:
    """After a question word, 呢 is a tone of voice and no sign that anything is left out."""
    links = [at for at in range(len(parts.tokens)) if parts.has(at, "LINK")]
    return all(
        parts.has(at, "PARTICLE") and any(_is_question(parts.tokens[place]) for place in parts.clause(at))
        for at in links
    )


def _is_question(token: Token) -> bool:
    return any(not part.senses.kinds.isdisjoint(("WHICH", "HOW_MANY")) for part in token.walk())


def _first_pointer(parts: Parts) -> int:
    return next((at for at in range(len(parts.tokens)) if parts.has(at, "THESE")), parts.cues["THESE"])


def points_within(parts: Parts) -> bool:
    """In 哪些门店亏损？它们在哪, 它们 is what the same question asked for, and nothing in an earlier one."""
    first = _first_pointer(parts)
    counted = [at for at, figures in parts.measures.items() if counted_table(figures[0].measure)]
    if any(
        at < first for at in (*counted, *(at for at, topic in parts.topics.items() if topic.table))
    ) and not parts.has(first - 1, "TABLE"):
        return True  # 北京的门店，它们的…
    ended = max((at for at in range(first) if parts.has(at, "COMMA", "STOP")), default=0)
    return any(at < ended and topic.mark in ("asked", "each") for at, topic in parts.topics.items()) or (
        any(parts.has(at, "WHICH") for at in range(ended)) and any(at < ended for at in parts.topics)
    )
