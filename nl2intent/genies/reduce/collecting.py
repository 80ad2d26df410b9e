"""Sorting the tokens that the rules leave into a frame's parts. A token that fits no part blocks the answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.terms import TERM, How
from nl2intent.genies.date import NamedPeriods
from nl2intent.genies.outcomes import NotUnderstood
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.conditions import as_year
from nl2intent.genies.task.measures import Figures
from nl2intent.genies.task.model import Condition, Ranking, Reading, Step, Test, Topic
from nl2intent.genies.task.topics import topic_of
from nl2intent.genies.task.units import size_of
from nl2intent.grammar import Token
from nl2intent.intent import Chart, Comparator, During, Grain, Grouping, IsEmpty, MovingAverage, Not, Order

# In the order in which a token with several of these classes is taken.
_PARTS = (
    *("CONDITION", "MEASURE", "VALUES", "TOPIC", "TABLE", "FIELD", "PERIOD", "DATED", "CALC", "RANK", "BOUND", "ORDER"),
    *("ENCODING", "WINDOW", "WEEKDAYS", "EVENT", "OPERAND", "WIDTH", "CHART", "REFUSED", "NUM", "HINT"),
)
CUES = frozenset(
    {"TOTAL", "TOTAL_ROW", "SEPARATELY", "VERSUS", "DETAIL", "INFO", "TREND", "DISTRIBUTION", "CORRELATION", "WHY"}
    | {"WHICH", "HOW_MANY", "NOW", "OTHER", "SORT", "PLACING", "TAKES", "HIGHER", "COMBINED", "TIMES", "AGG", "DRAWING"}
    | {"COUNT_OF", "COUNT_AFTER", "NAME", "ALL", "EACH", "GROUPED", "FIGURE", "CHANNEL", "OF_ALL"}
    | {"LINK", "THESE", "ADD", "AGAIN", "POINTING", "ALL_TIME", "EVERY_ONE", "REPLACE", "ONLY", "DRILL", "REVERSE"}
)
_REFUSALS = {
    "forecast": ("it asks for a forecast, and only recorded data can be queried", "只能查询已有的数据，不能做预测"),
    "change": ("it asks to change data, which is only ever read", "只能查询数据，不能修改或删除"),
}


@dataclass(slots=True)
class Parts:
    """What still has to be bound, by its place among the tokens."""

    tokens: Sequence[Token]
    measures: dict[int, Figures] = field(default_factory=dict)
    topics: dict[int, Topic] = field(default_factory=dict)
    steps: dict[int, tuple[Step, ...]] = field(default_factory=dict)
    conditions: dict[int, Condition] = field(default_factory=dict)
    rankings: dict[int, Ranking] = field(default_factory=dict)
    cues: dict[str, int] = field(default_factory=dict)

    def has(self, at: int, *kinds: str) -> bool:
        return 0 <= at < len(self.tokens) and not self.tokens[at].senses.kinds.isdisjoint(kinds)

    def clause(self, at: int) -> range:
        """The places between the punctuation on either side."""
        ends = [place for place in range(len(self.tokens)) if self.has(place, "COMMA", "STOP")]
        return range(
            max((end + 1 for end in ends if end < at), default=0),
            min((end for end in ends if end > at), default=len(self.tokens)),
        )


@cache
def role_of(kinds: frozenset[str]) -> tuple[str | None, frozenset[str]]:
    """The part that a token is, if any, and its cues. "IGNORABLE" is a part that holds nothing."""
    part = next((kind for kind in _PARTS if kind in kinds), None)
    if part:
        return part, kinds & {"TOTAL"}
    cues, ignorable = kinds & CUES, not kinds.isdisjoint(map(str.upper, grammar().lists["ignorable"]))
    if "NOT" in kinds or "EXCEPT" in kinds or {"AGG", "ALL"} <= kinds or ("OR" in kinds and not cues):
        return None, frozenset()
    if not cues and not ignorable and not kinds.isdisjoint(("TIME_UNIT", "FISCAL")):
        return "TABLE", cues
    return ("IGNORABLE" if cues or ignorable else None), cues


def collect(tokens: Sequence[Token], reading: Reading) -> tuple[Frame, Parts]:
    frame, parts = Frame(), Parts(tokens)
    unknown = []
    for at, token in enumerate(tokens):
        senses = token.senses
        kind, cues = role_of(senses.kinds)
        for cue in cues:
            parts.cues[cue] = at
        if "EVENT" in senses and kind == "EVENT" and reading.subject.dictionary.loose and senses[TERM].how is How.HINT:
            continue  # 播出的节目 is any programme
        if kind == "IGNORABLE":
            if "MATCH" in senses and parts.has(at + 1, "VALUES") and not reading.subject.dictionary.loose:
                unknown.append(token)  # 包含直播 may mean only 直播, or 直播 too
        elif kind == "MEASURE":
            parts.measures[at] = senses[kind]
        elif kind == "TOPIC":
            parts.topics[at] = senses[kind]
            if token.rule == "topic.periodic" and "CLOSING" in token.parts[0].senses:
                frame.cues.add("CLOSING")
        elif kind == "PERIOD":
            _add_dates(frame, None, senses[kind])
        elif kind == "VALUES":
            frame.add_values(senses[kind])
        elif kind is None or not _collect_other(kind, at, frame, parts):
            unknown.append(token)
    if unknown:
        raise NotUnderstood(unknown)
    if "THESE" in parts.cues and _points_within(parts):
        del parts.cues["THESE"]
    if "LINK" in parts.cues and _only_asks(parts):
        del parts.cues["LINK"]
    frame.cues.update(parts.cues)
    if frame.conditions:  # a date within a period is not empty anyway
        implied = [Not(item=IsEmpty(dimension=dimension)) for dimension in frame.dates if dimension]
        frame.conditions = [condition for condition in frame.conditions if condition not in implied]
    return frame, parts


def _only_asks(parts: Parts) -> bool:
    """After a question word, 呢 is a tone of voice and no sign that anything is left out."""
    links = [at for at in range(len(parts.tokens)) if parts.has(at, "LINK")]
    return all(
        parts.has(at, "PARTICLE") and any(_is_question(parts.tokens[place]) for place in parts.clause(at))
        for at in links
    )


def _is_question(token: Token) -> bool:
    return any(not part.senses.kinds.isdisjoint(("WHICH", "HOW_MANY")) for part in token.walk())


def _points_within(parts: Parts) -> bool:
    """In 哪些门店亏损？它们在哪, 它们 is what the same question asked for, and nothing in an earlier one."""
    first = next(at for at in range(len(parts.tokens)) if parts.has(at, "THESE"))
    ended = max((at for at in range(first) if parts.has(at, "COMMA", "STOP")), default=0)
    return any(at < ended and topic.mark in ("asked", "each") for at, topic in parts.topics.items()) or (
        any(parts.has(at, "WHICH") for at in range(ended)) and any(at < ended for at in parts.topics)
    )


def _collect_other(kind: str, at: int, frame: Frame, parts: Parts) -> bool:
    token = parts.tokens[at]
    value: Any = token.senses.get(kind)
    if kind in ("TABLE", "FIELD"):
        if (topic := topic_of(token)) is None:
            return False
        if parts.has(at - 1, "ALL") and topic.grouping and parts.has(at + 1, "DE", "MEASURE"):
            return True  # 所有渠道的销售额 is one figure
        grouped = parts.has(at + 1, "GROUPED") and not parts.has(at + 2, "TOPIC", "BY")
        parts.topics[at] = topic._replace(mark="by") if grouped else topic
    elif kind == "CONDITION":
        parts.conditions[at] = value
        if "TOPIC" in token.senses:
            parts.topics[at] = token.senses["TOPIC"]
    elif kind == "BOUND":
        parts.conditions[at] = Test(None, value)
    elif kind == "CALC":
        parts.steps[at] = value
    elif kind == "RANK":
        parts.rankings[at] = value
    elif kind == "ORDER":
        parts.rankings[at] = Ranking(Order(value))
    elif kind == "DATED":
        _add_dates(frame, value.dimension, value.periods)
    elif kind == "WEEKDAYS":
        frame.conditions.append(During(weekdays=value))
    elif kind == "EVENT":
        frame.conditions.append(Not(item=IsEmpty(dimension=value.id)))
    elif kind == "WINDOW":
        if value[1] not in tuple(Grain):
            return False
        parts.steps[at] = (MovingAverage(window=value[0]),)
        parts.topics[at] = Topic(Grouping(grain=Grain(value[1])), None, "each")
    elif kind == "ENCODING":
        channel, grouping = value
        parts.topics[at] = Topic(grouping, None, "by")
        frame.cues.add("STACKED" if channel == "stack" else "DRAWING")
        frame.facet, frame.color = (grouping, frame.color) if channel == "facet" else (frame.facet, grouping)
    elif kind == "CHART":
        frame.chart = frame.chart if frame.chart and value == Chart.BAR else Chart(value)
    elif kind == "OPERAND":
        frame.operand = value
    elif kind == "WIDTH":
        frame.bin_width = value
    elif kind == "HINT":
        frame.hinted += (value,) if value else ()
    elif kind == "REFUSED":
        raise UnsupportedError(*_REFUSALS[value])
    else:
        return _collect_number(value, at, frame, parts)
    return True


def _collect_number(number: Quantity, at: int, frame: Frame, parts: Parts) -> bool:
    """A number that no rule took: a bare year, the 30岁 of 30岁的客户, or the 一个 of 一个总数."""
    if (
        not as_year(number)
        and all(parts.has(p, "LINK", "REPLACE", "STOP", "COMMA") for p in range(len(parts.tokens)) if p != at)
        and len(parts.tokens) > 1
    ):
        frame.number = number  # 200万呢
        return True
    if number.value == 1 and parts.has(at - 1, "THAT"):
        return True  # 这一顺序
    if (year := as_year(number)) and not parts.has(at - 1, "CMP", "TOP"):
        _add_dates(frame, None, year)
    elif "TIME_UNIT" in senses_of(number.unit):
        return False
    elif size_of(number.unit):
        parts.conditions[at] = Test(None, ((Comparator.EQ, number),))
    else:
        return number.value == 1 and number.unit is not None and not parts.has(at - 1, "HAS", "MEASURE")
    return True


def _add_dates(frame: Frame, dimension: str | None, named: NamedPeriods) -> None:
    known = frame.dates.get(dimension)
    if known and known.periods != named.periods:
        frame.cues.add("SCATTERED_PERIODS")
        named = NamedPeriods(known.periods + named.periods)
    frame.dates[dimension] = named
