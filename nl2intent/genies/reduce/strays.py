"""Words that no rule took, but that the whole question explains: an "or" between clauses, the verb of a date."""

from __future__ import annotations

from nl2intent.genies.data.terms import TERM, How
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.lasting import table_counted
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.model import Condition, Either, Topic
from nl2intent.grammar import Token
from nl2intent.intent import During, Grouping, IsEmpty, Not
from nl2intent.schema import Storage, Subject


def join_alternatives(token: Token, frame: Frame, parts: Parts) -> bool:
    """位于海南的机场，或者有三条跑道的: an "or" that no rule took joins the conditions on either side of it."""
    if "OR" not in token.senses:
        return False
    at = parts.tokens.index(token)
    if "STILL" in token.senses and not parts.has(at - 1, "VALUES", "CONDITION", "PERIOD", "DE", "TABLE"):
        if at - 1 in parts.topics and parts.has(at + 1, "VALUES", "PERIOD"):
            del parts.topics[at - 1]
        return True
    places = [
        place
        for place in range(len(parts.tokens))
        if place in parts.conditions or parts.has(place, "VALUES", "DATED", "PERIOD")
    ]
    before, after = [place for place in places if place < at], [place for place in places if place > at]
    if at == 0 and len(after) == 1:  # 或者工期短于30个月的 widens the last question
        frame.cues.update(("ADD", "ALSO_THOSE"))
        return True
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


def _counted(parts: Parts, subject: Subject) -> set[str | None]:
    return {table_counted(figure.measure, subject) for figures in parts.measures.values() for figure in figures}


def _counts_others(parts: Parts, table: str, subject: Subject) -> bool:
    return bool(counted := _counted(parts, subject)) and counted.isdisjoint((None, table))


def place_events(frame: Frame, parts: Parts, subject: Subject) -> None:
    """A date's verb that no period took: 哪天成立 asks for the date, and 签收的订单 are those that have one."""
    for at, date in parts.events.items():
        asked = [
            p
            for p in parts.clause(at)
            if p in parts.topics and (g := parts.topics[p].grouping) and g.grain and not g.id
        ]
        if asked and any(ranking.figure for ranking in parts.rankings.values()):  # 哪年开业的公园最多
            topic = parts.topics[asked[0]]
            grain = topic.grouping.grain if topic.grouping and date.stored_as is not Storage.YEAR else None
            parts.topics[asked[0]] = topic._replace(grouping=Grouping(id=date.id, grain=grain))
        elif asked and not parts.measures:
            parts.topics[asked[0]] = Topic(Grouping(id=date.id))
        elif parts.has(at + 1, "DETAIL") and subject.tables[date.table].date == date.id:
            parts.topics[at] = Topic(None, subject.tables[date.table])  # 报名明细
        elif (
            None in frame.dates
            and subject.tables[date.table].date == date.id
            and _counts_others(parts, date.table, subject)
        ):
            frame.dates = {key or date.id: named for key, named in frame.dates.items()}  # 昨天有多少用户充了电
        elif (
            frame.dates.keys() == {None}
            and not subject.own_dates[date.table]
            and _counted(parts, subject) <= {date.table}
        ):
            frame.dates = {date.id: frame.dates[None]}  # 2020年有哪些公园开业
        elif date.id not in frame.dates and not (
            subject.dictionary.loose and parts.tokens[at].senses[TERM].how is How.HINT
        ):
            frame.conditions.append(Not(item=IsEmpty(dimension=date.id)))
