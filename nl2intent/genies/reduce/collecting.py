"""Sorting the tokens that the rules leave into a frame's parts. A token that fits no part blocks the answer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.terms import TERM, How
from nl2intent.genies.date import NamedPeriods
from nl2intent.genies.outcomes import NotUnderstood
from nl2intent.genies.query import Quantity, fold, grammar, senses_of
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.neighbours import (
    date_of_act,
    describes_things,
    is_each,
    is_no_base,
    is_part_of_date,
    names_known_figure,
    only_sequences,
    starts_a_change,
)
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.reduce.pointers import dangles, links_within, only_asks, points_within
from nl2intent.genies.reduce.strays import join_alternatives, place_events
from nl2intent.genies.task.conditions import as_year
from nl2intent.genies.task.model import Ranking, Reading, Test, Topic
from nl2intent.genies.task.topics import GRAINS, topic_of
from nl2intent.genies.task.units import dimensions_in, size_of
from nl2intent.grammar import Token, any_has, kinds_in
from nl2intent.intent import Agg, Chart, Comparator, During, Grain, Grouping, MovingAverage, Order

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
        "SAME_FIGURE",
        "SAME_PERIOD",
        "HEADS",
        "REMAINING",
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
        "THE_WHOLE",
    }
)
_REFUSALS = {
    "forecast": ("it asks for a forecast, and only recorded data can be queried", "只能查询已有的数据，不能做预测"),
    "solely": ("ask for those with none of the other kinds", "请把“只…”改成“没有…”，例如“没有线下订单的客户”"),
    "change": ("it asks to change data, which is only ever read", "只能查询数据，不能修改或删除"),
}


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
    frame, parts = Frame(), Parts(tokens, kinds_in(tokens))
    unknown = []
    for at, token in enumerate(tokens):
        senses = token.senses
        kind, cues = role_of(senses.kinds)
        if "AFTERWARDS" in senses and only_sequences(at, parts):
            continue
        if cues and names_known_figure(at, parts):
            kind, cues = "IGNORABLE", frozenset({"SAME_FIGURE"})
        if "TAKES" in cues and parts.has(at + 1, "HOW_MANY") and parts.has(at + 2, "NUMBER_FIELD"):
            continue  # 占了多大面积 is no share
        for cue in cues:
            parts.cues[cue] = at
        if "EVENT" in senses and kind == "EVENT" and reading.subject.dictionary.loose and senses[TERM].how is How.HINT:
            continue  # 播出的节目 is any programme
        if kind == "IGNORABLE":
            if (
                parts.has(at, "MATCH", "INCLUDING")
                and parts.has(at + 1, "VALUES")
                and not reading.subject.dictionary.loose
            ):
                unknown.append(token)  # 包含直播 may mean only 直播, or 直播 too
        elif (kind == "HINT" and describes_things(at, parts, reading)) or (
            kind == "CALC" and is_no_base(at, parts, reading)
        ):
            unknown.append(token)
        elif kind == "MEASURE":
            parts.measures[at] = senses[kind]
            if token.rule == "agg.most_before":
                frame.cues.add("SUPERLATIVE")
            elif senses.get("AGGREGATED") is Agg.SUM and _follows_a_list(frame):
                frame.cues.add("TOTAL")  # 华东、华南销售额之和
        elif kind == "TOPIC":
            parts.topics[at] = senses[kind]
            if token.rule == "topic.periodic" and "OVER_YEARS" in token.parts[0].senses and _is_one_figure(tokens):
                del parts.topics[at]
            if token.rule == "topic.periodic" and "CLOSING" in token.parts[0].senses:
                frame.cues.add("CLOSING")
            if token.rule == "topic.each" and any_has(token.parts, "STEPWISE") and starts_a_change(at + 1, parts):
                frame.cues.add("STEPWISE")
        elif kind == "PERIOD":
            _add_dates(frame, date_of_act(at, parts, reading), senses[kind])
        elif kind == "VALUES":
            frame.add_values(senses[kind])
        elif kind == "NUM" and _is_in_own_unit(senses[kind], reading):
            parts.conditions[at] = Test(None, ((Comparator.EQ, senses[kind]),))
        elif kind is None and "COUNTER" in senses and parts.has(at - 1, "DE") and reading.recalled:
            continue  # the 组 of 不少于3款的组 stands for the last groups
        elif kind is None or not _collect_other(kind, at, frame, parts, loose=reading.subject.dictionary.loose):
            unknown.append(token)
    if unknown and (unknown := [token for token in unknown if not join_alternatives(token, frame, parts)]):
        raise NotUnderstood(unknown)
    if "MAY_FORECAST" in parts.cues and (frame.dates or not reading.subject.dictionary.loose):
        raise UnsupportedError(*_REFUSALS["forecast"])
    if parts.events:
        place_events(frame, parts, reading.subject)
    if "TOTAL_ROW" in parts.cues and "TOTAL" in parts.cues and reading.subject.dictionary.loose:
        del parts.cues["TOTAL_ROW"]  # 加起来多少？给出姓名和合计
    if "POINTING" in parts.cues and parts.has((at := parts.cues["POINTING"]) - 1, "DE") and not parts.has(at, "LINK"):
        del parts.cues["POINTING"]  # 最早的那个
    if "THESE" in parts.cues and points_within(parts):
        del parts.cues["THESE"]
    if "THESE" in parts.cues and dangles(parts):
        frame.cues.add("DANGLING")
    if "LINK" in parts.cues and only_asks(parts):
        del parts.cues["LINK"]
    frame.cues.update(parts.cues)
    if reading.subject.dictionary.loose:
        frame.cues -= {cue for cue in ("ADD", "ONLY") if cue in parts.cues and links_within(parts, cue)}
    return frame, parts


def _is_in_own_unit(number: Quantity, reading: Reading) -> bool:
    """The 1晚 of 入住1晚 is a field's value, where 一个 is only "a"."""
    return not size_of(number.unit) and any(d.unit == number.unit for d in dimensions_in(number.unit, reading.subject))


def _follows_a_list(frame: Frame) -> bool:
    return any(values.several for values in frame.values) or any(len(d.periods) > 1 for d in frame.dates.values())


def _is_one_figure(tokens: Sequence[Token]) -> bool:
    """历年一共 is all the years as one."""
    kinds = {kind for token in tokens if not token.parts for kind in token.senses}
    aggs = {token.senses.get("AGGREGATED") for token in tokens} - {None}
    whole = (
        "TOTAL" in kinds
        or Agg.SUM in aggs
        or any(token.rule == "agg.total" for token in tokens)
        or (aggs and any("TABLE" in t.senses or "VALUES" in t.senses for t in tokens))
    )
    words = [word for token in tokens for word in token.walk()]
    beside = sum("TOPIC" in token.senses or "TABLE" in token.senses for token in tokens) > 1  # 各货币历年的均值
    return (bool(whole) and "SEPARATELY" not in kinds) or (beside and any_has(words, "AGG", "TOTAL"))


def _collect_other(kind: str, at: int, frame: Frame, parts: Parts, *, loose: bool) -> bool:
    token = parts.tokens[at]
    value: Any = token.senses.get(kind)
    if kind in ("TABLE", "FIELD"):
        if (topic := topic_of(token)) is None:
            return False
        if topic.grouping and not topic.grouping.id and is_part_of_date(at, parts):
            return False
        if parts.has(at - 1, "ALL") and topic.grouping and parts.has(at + 1, "DE", "MEASURE"):
            return True  # 所有渠道的销售额 is one figure
        grouped = parts.has(at + 1, "GROUPED") and not parts.has(at + 2, "TOPIC", "BY")
        parts.topics[at] = topic._replace(mark="by") if grouped else topic
    elif kind == "CONDITION":
        if token.rule == "test.bound" and "ASKED_COUNT" in token.parts[0].senses:
            return False  # "how many orders over 500" doesn't say 500 of what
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
        parts.rankings[at] = Ranking(
            Order(value), scale=next((w.senses["SCALE_OF"] for w in token.walk() if "SCALE_OF" in w.senses), None)
        )
    elif kind == "DATED":
        _add_dates(frame, value.dimension, value.periods)
    elif kind == "WEEKDAYS":
        frame.conditions.append(During(dimension=_date_before(at, parts), weekdays=value))
    elif kind == "EVENT":
        parts.events[at] = value
    elif kind == "WINDOW":
        if value[1] not in GRAINS:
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
        if value == "solely" and not any(parts.has(p, "VALUES") for p in (at + 1, at + 2)):
            frame.cues.add("ONLY")  # 只在储量不到六百的里面找
            return True
        if value == "solely" and not any(parts.has(p, "TABLE", "ASKED_COUNT") for p in range(at, len(parts.tokens))):
            return True  # with no things to select among, it only narrows
        raise UnsupportedError(*_REFUSALS[value])
    else:
        return _collect_number(value, at, frame, parts, loose=loose)
    return True


def _date_before(at: int, parts: Parts) -> str | None:
    """The date that weekdays are of, in 签收日期在周末 and 签收日期在7月周六. It is then no grouping."""
    place = at - 1 - parts.has(at - 1, "IN", "IS", "DE")
    if parts.has(place, "DATE_FIELD") and place in parts.topics:
        del parts.topics[place]
        return str(parts.tokens[place].senses["DATE_FIELD"].id)
    return parts.tokens[place].senses["DATED"].dimension if parts.has(place, "DATED") else None


def _collect_number(number: Quantity, at: int, frame: Frame, parts: Parts, *, loose: bool) -> bool:
    """A number that no rule took: a bare year, the 30岁 of 30岁的客户, or the 一个 of 一个总数."""
    alone = all(
        parts.has(place, "LINK", "REPLACE", "STOP", "COMMA") for place in range(len(parts.tokens)) if place != at
    )
    cuts = number.unit and not size_of(number.unit) and "TIME_UNIT" not in senses_of(number.unit) and number.value > 1
    if (
        not as_year(number)
        and (len(parts.tokens) > 1 or cuts)
        and (alone or parts.has(at - 1, "REPLACE") or (cuts and not parts.has(at - 1, "HAS", "MEASURE", "IS")))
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
    elif number.unit in grammar().lists["event_counters"] and not loose and not is_each(parts, at):
        parts.conditions[at] = Test(None, ((Comparator.EQ, number),))  # 补考一次的学员
        return parts.has(at + 1, "DE") and parts.has(at + 2, "TABLE")
    else:
        frame.cues.add("ONE")
        return number.value == 1 and number.unit is not None and not parts.has(at - 1, "HAS", "MEASURE")
    return True


def _add_dates(frame: Frame, dimension: str | None, named: NamedPeriods) -> None:
    known = frame.dates.get(dimension)
    if known and known.periods != named.periods:
        frame.cues.add("SCATTERED_PERIODS")
        named = NamedPeriods(known.periods + named.periods)
    frame.dates[dimension] = named
