"""Words whose meaning depends on what else the question holds: 多少, 平均, 排序, 哪个高."""

from __future__ import annotations

from nl2intent.genies.outcomes import NotUnderstood
from nl2intent.genies.query import grammar, senses_of
from nl2intent.genies.reduce.counting import events_counted
from nl2intent.genies.reduce.extremes import aggregate_by_clause
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.nearness import adjacent, nearest
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.calculations import refined
from nl2intent.genies.task.measures import aggregate, counted_table, metric_in
from nl2intent.genies.task.model import Comparison, Figure, Ranking, Reading, Test
from nl2intent.genies.task.topics import count_of
from nl2intent.genies.task.units import field_of, measures_in, size_of
from nl2intent.grammar import any_has, places_of
from nl2intent.intent import Agg, Measure, Order, RowCount
from nl2intent.schema import Table


def bind_leftovers(frame: Frame, parts: Parts, reading: Reading) -> None:
    cues = parts.cues
    if reading.subject.dictionary.loose and parts.measures:
        aggregate_by_clause(parts, reading)
    if "AGG" in cues and reading.recalled and not parts.measures:  # 最低和平均又是多少
        for at in [at for at, ranking in parts.rankings.items() if ranking.superlative and parts.has(at + 1, "AND")]:
            frame.earlier_aggregates += (Agg.MAX if parts.rankings.pop(at).order is Order.DESC else Agg.MIN,)
    if "AGG" in cues:
        _aggregate(frame, parts, reading)
    asks_groups = "TOTAL" in cues and ("WHICH" in cues or any(topic.mark == "asked" for topic in parts.topics.values()))
    if asks_groups and _aggregate_test(parts, cues["TOTAL"], Agg.SUM, reading):
        frame.cues.discard("TOTAL")
    if "THE_WHOLE" in cues and not any_has(parts.tokens[: cues["THE_WHOLE"]], "VALUES", "THAN", "AND", "VERSUS"):
        frame.cues.add("WHOLE_FIRST")
    if "HIGHER" in cues:
        _higher(frame, parts, reading)
    for cue in ("COUNT_OF", "COUNT_AFTER"):
        if cue in cues:
            # 数量 beside a number's name is part of that name.
            beside = adjacent(parts, parts.measures, cues[cue], 1 if cue == "COUNT_OF" else -1)
            frame.cues.discard(cue)
            if parts.has(cues[cue] - 1, "TAKES"):
                continue  # 占总量
            if beside is not None and cue == "COUNT_AFTER" and not reading.subject.dictionary.loose:
                word = parts.tokens[cues[cue]]
                if _is_money(parts, beside, reading.question.text[word.start : word.end][-2:-1], reading):
                    raise NotUnderstood([word])  # 退费人数
            if beside is None or parts.has(cues[cue] + 1, "BY"):
                frame.cues.add("COUNT")
                parts.measures[cues[cue]] = (Figure(None),)
    if "HOW_MANY" in cues:
        for at in places_of(parts.tokens, "HOW_MANY"):
            _how_many(frame, parts, reading, at)
    sorted_at = cues.get("PLACING", cues.get("SORT"))
    if sorted_at is not None and not parts.rankings:
        if parts.has(sorted_at, "IN") and "PLACING" not in cues and parts.has(sorted_at + 1, "VALUES", "PERIOD"):
            return
        parts.rankings[sorted_at] = Ranking(None)
    if "FIGURE" in cues and _refine_comparison(parts, cues["FIGURE"]):
        frame.cues.discard("FIGURE")
        del cues["FIGURE"]
    for cue in ("FIGURE", "TIMES", "COMBINED"):
        if (
            cue in cues
            and not _compares(frame)
            and (parts.measures or parts.topics or parts.conditions or cue == "FIGURE")  # 差多少 leans on the last turn
            and "TOTAL" not in parts.tokens[cues[cue]].senses
            and cues[cue] != cues.get("AGG")
            and not (reading.recalled and reading.subject.dictionary.loose and _stands_apart(parts, cues[cue]))
        ):
            raise NotUnderstood([parts.tokens[cues[cue]]])
    if "TIMES" in cues or ("COMBINED" in cues and parts.tokens[cues["COMBINED"]].senses["COMBINED"] == "/"):
        frame.cues.add("RATIO")


def _stands_apart(parts: Parts, at: int) -> bool:
    """比例最高的 may be of the last turn's ratio, but 退款率 is a figure of its own."""
    return not parts.measures and not (parts.has(at, "FIGURE") and parts.has(at - 1, "VALUES"))


def _refine_comparison(parts: Parts, at: int) -> bool:
    """7月比6月销售额多, and 环比如何，幅度多大: the word says more of a comparison that came earlier."""
    place = nearest({place: None for place, steps in parts.steps.items() if isinstance(steps[-1], Comparison)}, at)
    if place is None or place > at or not (steps := refined(None, parts.steps[place], parts.tokens[at])):
        return False
    parts.steps[place] = steps
    return True


def _compares(frame: Frame) -> bool:
    return (
        "THE_WHOLE" in frame.cues
        or any(values.several for values in frame.values)
        or any(len(named.periods) > 1 for named in frame.dates.values())
    )


def _aggregate(frame: Frame, parts: Parts, reading: Reading) -> None:
    """年龄平均是多少; and 最大值和最小值, which are both of one figure."""
    for at, token in enumerate(parts.tokens):
        if "AGG" not in token.senses or "MEASURE" in token.senses or at in parts.done:
            continue
        agg = Agg(token.senses["AGG"])
        if _aggregate_test(parts, at, agg, reading):
            continue
        target = adjacent(parts, parts.measures, at, 1)
        target = nearest(parts.measures, at) if target is None else target
        if agg is Agg.SUM:
            frame.cues.add("TOTAL")
        if target is None:
            frame.earlier_aggregates += (frame.aggregate,) if frame.aggregate not in (None, agg) else ()
            frame.aggregate = agg
        elif plain := parts.tokens[target].senses.get("OF_ROWS"):
            parts.measures[at] = tuple(aggregate(figure, agg, reading, token[:2]) for figure in plain)
        else:
            parts.measures[target] = tuple(
                aggregate(figure, agg, reading, token[:2]) for figure in parts.measures[target]
            )


def _aggregate_test(parts: Parts, at: int, agg: Agg, reading: Reading) -> bool:
    """平均有超过十个阅览室, 总共超过2000人: the bound is on the aggregate."""
    place = adjacent(parts, parts.conditions, at, 1)
    if place is None and at + 1 in parts.topics and at + 2 in parts.conditions:
        place = at + 2  # 加起来|接待了|超过100万人次
    test = None if place is None else parts.conditions[place]
    if place is None or not isinstance(test, Test) or not (test.figure and test.figure.on_rows):
        return False
    parts.conditions[place] = test._replace(figure=aggregate(test.figure, agg, reading))
    return True


def _higher(frame: Frame, parts: Parts, reading: Reading) -> None:
    """哪个高 asks for the top one, and 比华南高 compares; 销售额高的门店 says too little."""
    at = parts.cues["HIGHER"]
    token = parts.tokens[at]
    asks_which = any(topic.mark == "asked" for topic in parts.topics.values()) or "WHICH" in parts.cues
    than = any(parts.has(place, "THAN") or any_has(t.parts, "THAN") for place, t in enumerate(parts.tokens[:at]))
    if _refine_comparison(parts, at):
        return
    if than and reading.recalled and len(frame.values) == 1 and not _compares(frame) and not parts.topics:
        frame.sign = token.senses["HIGHER"]  # 比华南高多少, after 华东
        frame.cues.add("VERSUS")
    elif _compares(frame) and (than or "HOW_MANY" in parts.cues):
        frame.sign = token.senses["HIGHER"]
    elif asks_which and (_compares(frame) or "SUBJECTLESS" in frame.cues or not (parts.measures or parts.topics)):
        parts.rankings[at] = Ranking(Order.DESC if token.senses["HIGHER"] > 0 else Order.ASC, 1)
    else:
        raise NotUnderstood([token])


def _measures_again(counter: str, parts: Parts, reading: Reading) -> bool:
    """In 哪些医院手术超过三万台，各多少台, 台 is the unit of what was bounded or ranked, and counts no hospitals."""
    tested = [c.figure for c in parts.conditions.values() if isinstance(c, Test)]
    figures = [*tested, *(figure for found in parts.measures.values() for figure in found)]
    if any(figure is None or counted_table(figure.measure) for figure in tested):
        return True
    fields = [field_of(figure.measure, reading.subject) for figure in figures if figure and figure.measure]
    return any(field and (not field.unit or counter in field.unit or size_of(counter)) for field in fields)


def _forget_things(frame: Frame, parts: Parts) -> None:
    """小区报修了多少次 counts what happened, not 小区."""
    if frame.counter in grammar().lists["row_counters"] and (parts.events or any(frame.dates)):
        for place in [p for p, t in parts.topics.items() if t.mark == "bare" and t.table and not t.table.date]:
            del parts.topics[place]


def _asks_another_figure(counter: str | None, parts: Parts, reading: Reading) -> bool:
    """库存最多的客户发了多少票 asks for 票, which is some other metric's unit; 比上月多的有几款 names no things."""
    fields = [field_of(f.measure, reading.subject) for found in parts.measures.values() for f in found if f.measure]
    if not counter or not fields or not all(field and field.unit and field.unit != counter for field in fields):
        return False
    if counter in grammar().lists["thing_counters"]:
        return not parts.topics and not parts.conditions
    money = counter in grammar().lists["measuring_counters"]
    return not money and any(metric.unit == counter for metric in reading.subject.metrics.values())


def _asks_by_itself(parts: Parts, at: int) -> bool:
    """Whether its clause names no figure, and another clause has an aggregate of its own."""
    clause = parts.clause(at)
    own = any(place in clause for place in (*parts.measures, *parts.rankings, *parts.steps))
    figures = [figure for found in parts.measures.values() for figure in found]
    return not own and any(
        figure.measure and not figure.on_rows and not counted_table(figure.measure) for figure in figures
    )


def _is_money(parts: Parts, at: int, counter: str | None, reading: Reading) -> bool:
    """Whether the figure is a sum of money, where the counter asks for people or records."""
    measure = parts.measures[at][-1].measure
    return bool(
        measure and counter and not size_of(counter) and measures_in(counter, measure, reading.subject) is False
    )


def _is_own_question(parts: Parts, at: int, things: int) -> bool:
    """订单有多少，销售额多少 asks two things."""
    clause = parts.clause(at)
    others = [place for place in places_of(parts.tokens, "HOW_MANY") if place not in clause]
    return things in clause and bool(others) and all(place not in clause for place in parts.measures)


def _holds_figures(table: Table, reading: Reading) -> bool:
    return not table.label and any(field.agg is Agg.SUM for field in reading.subject.dimensions_of(table.id))


def _how_many(frame: Frame, parts: Parts, reading: Reading, at: int) -> None:
    """顾客有多少位 counts; 电话是多少 looks up; 销售额有多少 only asks."""
    counter = parts.tokens[at].senses["HOW_MANY"]
    frame.counter = counter if isinstance(counter, str) else None
    for step in (-1, 1):
        if (beside := adjacent(parts, parts.measures, at, step)) is not None and beside in parts.clause(at):
            if step < 0 and not reading.subject.dictionary.loose and _is_money(parts, beside, frame.counter, reading):
                raise NotUnderstood([parts.tokens[at]])
            return
    clause = max((place for place in range(at) if parts.has(place, "COMMA", "STOP")), default=0)
    if (
        (not frame.counter or _measures_again(frame.counter, parts, reading))
        and any("WHICH" in part.senses for token in parts.tokens[:clause] for part in token.walk())
        and not parts.has(at - 1, "TOTAL")
    ):
        frame.cues.discard("HOW_MANY")  # 有哪些，各是多少
        frame.cues.add("SHOW_TESTED")
        return
    if size_of(frame.counter) or "SCALE_WORD" in senses_of(frame.counter):
        if (
            not (parts.measures or parts.conditions or parts.rankings)
            and parts.topics
            and reading.subject.dictionary.loose
        ):
            raise NotUnderstood([parts.tokens[at]])
        return  # 多少公里 counts nothing
    if not reading.subject.dictionary.loose:
        _forget_things(frame, parts)
        happened = [date for place, date in parts.events.items() if at - 2 <= place < at]
        if happened and frame.counter in grammar().lists["row_counters"] and not parts.measures:
            parts.measures[at] = (Figure(Measure(value=RowCount(table=happened[0].table))),)  # 充值过多少次
            return
    if not frame.counter and parts.has(at - 1, "IS") and reading.subject.dictionary.loose and reading.recalled:
        if not parts.rankings and any(topic.table for topic in parts.topics.values()):
            frame.cues.discard("HOW_MANY")  # 女性考生又是多少 asks for the last figures
        return
    countable = {
        place: topic
        for place, topic in parts.topics.items()
        if topic.mark == "bare" and (topic.table or frame.counter or parts.has(at - 1, "HAS"))
        if frame.counter or not (place > at and parts.has(place + 1, "ASPECT"))  # the 就诊 of 多少就诊过 is a verb
    }
    end = next((p for p in range(at, len(parts.tokens)) if parts.has(p, "COMMA", "STOP")), len(parts.tokens))
    place = max((place for place in countable if at < place < end), default=nearest(countable, at))
    if place is None or (parts.rankings and place < at) or any(place < other < end for other in parts.measures):
        if not reading.subject.dictionary.loose and _asks_another_figure(frame.counter, parts, reading):
            if (figure := metric_in(frame.counter, reading.subject)) is None:
                raise NotUnderstood([parts.tokens[at]])
            parts.measures[at] = (figure,)
        if reading.subject.dictionary.loose and frame.counter and _asks_by_itself(parts, at):
            if "TIME_UNIT" in senses_of(frame.counter):
                raise NotUnderstood([parts.tokens[at]])
            parts.measures[at] = (Figure(None),)  # 一共有几部，最高的评分是多少
            frame.cues.add("COUNT")
        return
    bounds_change = any(isinstance(c, Test) and c.figure and c.figure.comparison for c in parts.conditions.values())
    if (
        parts.measures
        and not (parts.steps or bounds_change or frame.counter)
        and not _is_own_question(parts, at, place)
    ):
        return
    counted = countable[place]
    if (
        reading.subject.dictionary.loose
        and not frame.counter
        and counted.table
        and _holds_figures(counted.table, reading)
    ):
        raise NotUnderstood([parts.tokens[place]])  # 客流有多少 is no number of rows
    if counted.table and place < at and (events := events_counted(counted.table, frame.counter, reading.subject)):
        counted = counted._replace(table=events)
    if figure := count_of(reading.subject, counted):
        del parts.topics[place]
        parts.measures[at] = (figure,)
        frame.cues.add("COUNTED")
