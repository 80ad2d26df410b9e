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
from nl2intent.genies.query import Quantity, fold, grammar, senses_of
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.conditions import as_year
from nl2intent.genies.task.measures import Figures
from nl2intent.genies.task.model import Condition, Either, Ranking, Reading, Step, Test, Topic
from nl2intent.genies.task.topics import topic_of
from nl2intent.genies.task.units import size_of
from nl2intent.grammar import Token
from nl2intent.intent import Chart, Comparator, During, Grain, Grouping, IsEmpty, MovingAverage, Not, Order
from nl2intent.schema import Dimension, Subject

# In the order in which a token with several of these classes is taken.
_PARTS = (
    *("CONDITION", "MEASURE", "VALUES", "TOPIC", "TABLE", "FIELD", "PERIOD", "DATED", "CALC", "RANK", "BOUND", "ORDER"),
    *("ENCODING", "WINDOW", "WEEKDAYS", "EVENT", "OPERAND", "WIDTH", "CHART", "REFUSED", "NUM", "HINT"),
)
CUES = frozenset(
    {"TOTAL", "TOTAL_ROW", "SEPARATELY", "VERSUS", "DETAIL", "INFO", "TREND", "DISTRIBUTION", "CORRELATION", "WHY"}
    | {"WHICH", "HOW_MANY", "NOW", "OTHER", "SORT", "PLACING", "TAKES", "HIGHER", "COMBINED", "TIMES", "AGG", "DRAWING"}
    | {"COUNT_OF", "COUNT_AFTER", "NAME", "ALL", "EACH", "GROUPED", "FIGURE", "CHANNEL", "OF_ALL"}
    | {
        "LINK",
        "THESE",
        "ADD",
        "AGAIN",
        "POINTING",
        "ALL_TIME",
        "NEXT",
        "SUMMARY",
        "AFRESH",
        "BY_THE_WAY",
        "MAY_FORECAST",
        "EVERY_ONE",
        "REPLACE",
        "ONLY",
        "DRILL",
        "REVERSE",
    }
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
    events: dict[int, Dimension] = field(default_factory=dict)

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
    cues, ignorable = kinds & CUES, any(fold(kind) in grammar().lists["ignorable"] for kind in kinds)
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
            if token.rule == "topic.periodic" and "OVER_YEARS" in token.parts[0].senses and _is_one_figure(tokens):
                del parts.topics[at]
            if token.rule == "topic.periodic" and "CLOSING" in token.parts[0].senses:
                frame.cues.add("CLOSING")
        elif kind == "PERIOD":
            _add_dates(frame, None, senses[kind])
        elif kind == "VALUES":
            frame.add_values(senses[kind])
        elif kind is None or not _collect_other(kind, at, frame, parts):
            unknown.append(token)
    if unknown and (unknown := [token for token in unknown if not _join_alternatives(token, frame, parts)]):
        raise NotUnderstood(unknown)
    if "MAY_FORECAST" in parts.cues and (frame.dates or not reading.subject.dictionary.loose):
        raise UnsupportedError(*_REFUSALS["forecast"])
    if parts.events:
        _place_events(frame, parts, reading.subject)
    if "TOTAL_ROW" in parts.cues and "TOTAL" in parts.cues and reading.subject.dictionary.loose:
        del parts.cues["TOTAL_ROW"]  # 加起来多少？给出姓名和合计
    if "THESE" in parts.cues and _points_within(parts):
        del parts.cues["THESE"]
    if "THESE" in parts.cues and _dangles(parts):
        frame.cues.add("DANGLING")
    if "LINK" in parts.cues and _only_asks(parts):
        del parts.cues["LINK"]
    frame.cues.update(parts.cues)
    return frame, parts


def _is_part_of_date(at: int, parts: Parts) -> bool:
    """The 季度 of 去年末季度, or the year of "the whole year", is no grain; that of 今年月销售额 is."""
    after_end = parts.has(at - 1, "PERIOD") and any(
        "DATE_THIRD" in part.senses or "BOTTOM" in part.senses for part in parts.tokens[at - 1].walk()
    )
    return after_end or (
        not parts.has(at + 1, "MEASURE", "GROUPED", "TREND", "TOPIC", "AND", "IS")
        and not parts.rankings
        and not parts.has(at - 1, "AND", "DE", "REPLACE", "COMMA", "VERSUS", "DRILL")
    )


def _is_one_figure(tokens: Sequence[Token]) -> bool:
    """历年一共 is all the years as one."""
    kinds = {kind for token in tokens if not token.parts for kind in token.senses}
    return "TOTAL" in kinds and "SEPARATELY" not in kinds


def _join_alternatives(token: Token, frame: Frame, parts: Parts) -> bool:
    """位于海南的机场，或者有三条跑道的: an "or" that no rule took joins the conditions on either side of it."""
    if "OR" not in token.senses:
        return False
    at = parts.tokens.index(token)
    places = [
        place
        for place in range(len(parts.tokens))
        if place in parts.conditions or parts.has(place, "VALUES", "DATED", "PERIOD")
    ]
    before, after = [place for place in places if place < at], [place for place in places if place > at]
    if len(before) != 1 or len(after) != 1:
        return False  # which of them it joins is not sure
    parts.conditions[before[0]] = Either(tuple(_take_condition(place, frame, parts) for place in places))
    return True


def _take_condition(at: int, frame: Frame, parts: Parts) -> Condition:
    senses = parts.tokens[at].senses
    if at in parts.conditions:
        return parts.conditions.pop(at)
    if "VALUES" in senses:
        frame.values = [values for values in frame.values if values.dimension is not senses["VALUES"].dimension]
        return senses["VALUES"].as_filter()  # type: ignore[no-any-return]
    dimension, named = senses.get("DATED") or (None, senses["PERIOD"])
    frame.dates.pop(dimension, None)
    periods = tuple(During(dimension=dimension, period=period) for period in named.periods)
    return periods[0] if len(periods) == 1 else Either(periods)


def _place_events(frame: Frame, parts: Parts, subject: Subject) -> None:
    """A date's verb that no period took: 哪天成立 asks for the date, and 签收的订单 are those that have one."""
    for at, date in parts.events.items():
        asked = [
            p
            for p in parts.clause(at)
            if p in parts.topics and (g := parts.topics[p].grouping) and g.grain and not g.id
        ]
        if asked and not parts.measures:
            parts.topics[asked[0]] = Topic(Grouping(id=date.id))
        elif parts.has(at + 1, "DETAIL") and subject.tables[date.table].date == date.id:
            parts.topics[at] = Topic(None, subject.tables[date.table])  # 报名明细
        elif date.id not in frame.dates and not (
            subject.dictionary.loose and parts.tokens[at].senses[TERM].how is How.HINT
        ):
            frame.conditions.append(Not(item=IsEmpty(dimension=date.id)))


def _dangles(parts: Parts) -> bool:
    """它们 needs something named before it; 这些门店 names its own."""
    first = _first_pointer(parts)
    things = ("TABLE", "FIELD", "TOPIC", "VALUES", "CONDITION", "MEASURE")
    return not any(parts.has(at, *things) for at in range(first)) and not (
        parts.has(first, "THOSE") and parts.has(first + 1, *things, "PERIOD", "DATED", "BOUND", "IN", "AND", "HAS")
    )


def _only_asks(parts: Parts) -> bool:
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


def _points_within(parts: Parts) -> bool:
    """In 哪些门店亏损？它们在哪, 它们 is what the same question asked for, and nothing in an earlier one."""
    first = _first_pointer(parts)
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
        if topic.grouping and not topic.grouping.id and _is_part_of_date(at, parts):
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
        parts.events[at] = value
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
    alone = all(
        parts.has(place, "LINK", "REPLACE", "STOP", "COMMA") for place in range(len(parts.tokens)) if place != at
    )
    cuts = number.unit and not size_of(number.unit) and "TIME_UNIT" not in senses_of(number.unit) and number.value > 1
    if (
        not as_year(number)
        and (len(parts.tokens) > 1 or cuts)
        and (alone or (cuts and not parts.has(at - 1, "HAS", "MEASURE", "IS")))
    ):
        frame.number = number  # 200万呢, 只要三个
        return True
    if parts.has(at - 1, "THAT") and isinstance(number.value, int) and not size_of(number.unit) and number.value <= 10:
        if number.value > 1:  # 这三本; but 这一顺序 is only "this"
            parts.cues["THESE"] = at
        return True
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
