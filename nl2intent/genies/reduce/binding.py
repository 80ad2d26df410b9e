"""From the tokens that the rules leave to a frame, in the order in which its parts depend on one another."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.query import has_han
from nl2intent.genies.reduce.binder import bind_tasks
from nl2intent.genies.reduce.collecting import collect
from nl2intent.genies.reduce.contrasts import values_as_rows
from nl2intent.genies.reduce.counting import count_listed_things, count_selected_rows, count_those_with
from nl2intent.genies.reduce.doubts import refuse_chains, refuse_change_of_place, refuse_doubts, refuse_two_bands
from nl2intent.genies.reduce.figures import tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.heads import (
    ask_for_names,
    mark_head,
    merge_repeats,
    refuse_unused_counts,
    show_owners,
    unmark_sort_owners,
)
from nl2intent.genies.reduce.lacking import mark_did_but, read_lacking
from nl2intent.genies.reduce.leftovers import bind_leftovers
from nl2intent.genies.reduce.loosely import settle_loose
from nl2intent.genies.reduce.nearness import adjacent
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.reduce.several import answer_each, list_what_is_counted, narrow_second_count, refuse_two_firsts
from nl2intent.genies.reduce.wholes import bind_whole
from nl2intent.genies.task.measures import aggregate, as_column, counted_table
from nl2intent.genies.task.model import (
    Comparison,
    Reading,
    Topic,
)
from nl2intent.grammar import Token, any_has, places_of
from nl2intent.intent import Agg, Column, Grouping, Order, Share


def bind(tokens: Sequence[Token], reading: Reading) -> Frame:
    frame, parts = collect(tokens, reading)
    if not reading.subject.dictionary.loose:
        _settle_written(frame, parts, reading)
    else:
        settle_loose(frame, parts, reading)
    if parts.conditions:
        mark_did_but(frame, parts)
    if parts.steps and "IS" in parts.kinds:
        _divide_in_percent(frame, parts)
    if parts.steps and ("VERSUS" in parts.cues or len(parts.steps) > 1):
        _compare_in_percent(frame, parts)
    if parts.cues:
        bind_leftovers(frame, parts, reading)
    if not parts.kinds.isdisjoint(("COMMA", "STOP", "AND")):
        _settle_several(frame, parts, reading)
    if "PLACING" in parts.cues and parts.steps and not reading.subject.dictionary.loose:
        refuse_change_of_place(parts)
    if "AND" in parts.kinds and any(_is_paired(parts, at) for at in parts.topics):
        frame.cues.add("PAIRED")
    if len(parts.topics) > 1:
        merge_repeats(parts)
    if len(parts.measures) > 1:
        refuse_chains(parts)
    if parts.rankings:
        unmark_sort_owners(parts)
    if parts.measures and "BY" in parts.kinds:
        _group_by_numbers(frame, parts, reading)
    if parts.steps or parts.conditions or "TAKES" in parts.cues:
        bind_whole(frame, parts, reading)
    if parts.steps or parts.conditions or parts.rankings:
        bind_tasks(frame, parts, reading)
        refuse_two_bands(frame)
    # "What is the budget of films" asks for the figure.
    if (which := parts.cues.get("WHICH")) is not None and adjacent(parts, parts.measures, which, 1) is None:
        mark_head(parts, which, prefer_after=not parts.has(which + 1, "LINK", "STOP", "COMMA"))
    if parts.has(parts.has(0, "ALL"), "IS"):
        frame.cues.add("OF_THE_LAST")  # 是哪些客户 has left out what it is said of
    if "ADD" in parts.cues and _adds_rows(parts):
        frame.cues.add("ALSO_THOSE")
    if reading.subject.dictionary.loose and _wants_all_columns(parts):
        frame.cues.add("ALL_COLUMNS")
    for at in sorted(parts.measures):
        frame.figures += parts.measures[at]
    if "SHOW_TESTED" in frame.cues:
        tested = [test.figure for c in frame.conditions for test in tests_in(c) if test.figure and test.figure.on_rows]
        frame.figures += [figure for figure in tested if figure not in frame.figures]
    if reading.subject.dictionary.loose:
        ask_for_names(parts)
    for at in sorted(parts.topics):
        frame.topics.append(parts.topics[at])
    if len(frame.conditions) > 1:
        frame.conditions = list(dict.fromkeys(frame.conditions))
    for token in tokens if "TOPIC" in parts.kinds or "ENCODING" in parts.kinds else ():
        if token.rule.startswith(("topic.some", "topic.which", "vis.")):
            refuse_unused_counts(frame, parts)
            break
    if len(frame.figures) > 1 and not frame.topics:
        values_as_rows(frame, reading.subject)
    return frame


def _settle_written(frame: Frame, parts: Parts, reading: Reading) -> None:
    """What holds where a dictionary has named the metrics."""
    if frame.values and any(values.negated for values in frame.values):
        read_lacking(frame, parts, reading.subject)
    refuse_doubts(frame, parts)
    if frame.values and any(values.several for values in frame.values):
        _read_lists(frame, parts)
    if len(parts.topics) > 1 and parts.measures:
        show_owners(parts, reading.subject)
    if parts.topics and "AND" in parts.kinds:
        count_listed_things(parts, reading.subject)
    if parts.conditions or "EVERY_ONE" in parts.cues:
        count_selected_rows(parts, reading.subject)
    if len(parts.topics) > 1 and "AND" in parts.kinds and any(ranking.cuts for ranking in parts.rankings.values()):
        refuse_two_firsts(parts, reading.subject)
    if parts.measures and ("HOW_MANY" in parts.cues or len(parts.measures) > 1):
        count_those_with(parts, reading.subject)
    if len(parts.rankings) == len(parts.topics) == len(parts.measures) == 1:
        _extreme_in_each(parts, reading)


def _settle_several(frame: Frame, parts: Parts, reading: Reading) -> None:
    if reading.subject.dictionary.loose:
        return
    answer_each(frame, parts, reading.subject)
    if "COUNT_OF" in parts.cues:
        narrow_second_count(frame, parts)
    if "WHICH" in parts.cues:
        list_what_is_counted(parts, reading.subject)


def _divide_in_percent(frame: Frame, parts: Parts) -> None:
    """山东是河南的百分之多少 divides one by the other, and is no share of their sum."""
    at = max(parts.steps)
    against = parts.has(at - 1, "DE") and parts.has(at - 2, "VALUES", "PERIOD") and parts.has(at - 3, "IS")
    two = any(values.several for values in frame.values) or any(len(d.periods) == 2 for d in frame.dates.values())
    if against and two and parts.steps[at] == (Share(),):
        del parts.steps[at]
        frame.cues |= {"TIMES", "RATIO", "IN_PERCENT"}


def _compare_in_percent(frame: Frame, parts: Parts) -> None:
    """The percentage of "July compared with June, in percent" is a rate of change, and no share."""
    at = max(parts.steps)
    if parts.steps[at] != (Share(),) or not any_has(parts.tokens[at].parts, "FIGURE") or "TAKES" in parts.cues:
        return
    two = "VERSUS" in parts.cues and None in frame.dates and len(frame.dates[None].periods) == 2
    if parts.has(at - 1, "IN") and any(isinstance(steps[-1], Comparison) for steps in parts.steps.values()):
        del parts.steps[at]
    elif two and not frame.values and not parts.topics:
        parts.steps[at] = (Comparison(),)


def _read_lists(frame: Frame, parts: Parts) -> None:
    """Online vs offline by region keeps the two apart, and 线上线下都有订单的客户 wants both."""
    if sum(parts.has(at + 1, "COUNT_AFTER") for at in places_of(parts.tokens, "VALUES")) > 1:
        frame.cues.add("SEPARATELY")  # 手术量和绝育量
    for at, token in enumerate(parts.tokens):
        if token.rule != "values.list":
            continue
        if parts.topics and "HIGHER" not in parts.cues and any_has(token.parts, "VERSUS"):
            frame.cues.add("VERSUS")
        clause = [place for place in parts.clause(at) if place > at]
        if parts.has(at + 1, "ALL") and any(parts.has(place, "DE") for place in clause[:5]) and not parts.conditions:
            frame.cues.add("EVERY_ONE")
            parts.cues["EVERY_ONE"] = at + 1


def _extreme_in_each(parts: Parts, reading: Reading) -> None:
    """各产品最高签约金额 is a figure for each product, where 各产品签约金额最高 picks one."""
    ((at, ranking),) = parts.rankings.items()
    topic = parts.topics.get(at - 1 - parts.has(at - 1, "DE"))
    figures = parts.measures.get(at + 1 + parts.has(at + 1, "DE"))
    if topic and topic.mark == "each" and figures and ranking.superlative and not (ranking.count or ranking.judged):
        agg = Agg.MAX if ranking.order is Order.DESC else Agg.MIN
        parts.measures = dict.fromkeys(parts.measures, tuple(aggregate(figure, agg, reading) for figure in figures))
        parts.rankings.clear()


def _is_paired(parts: Parts, at: int) -> bool:
    """各品牌以及它所属的公司."""
    pointer = parts.has(at + 2, "THESE", "THAT", "POINTING")
    if parts.topics[at].table and parts.has(at - 1, "AND") and at - 2 in parts.measures:  # 价格和品牌
        return not parts.has(at + 1, "DE", "MEASURE", "FIELD")
    return parts.has(at + 1, "AND") and adjacent(parts, parts.topics, at + 1 + pointer, 1) is not None


def _adds_rows(parts: Parts) -> bool:
    """低于50元的也算上 asks for more rows, where 还要低于50元 asks for fewer."""
    ends = [at + 2 + (at + 2 in parts.topics) for at in parts.conditions if parts.has(at + 1, "DE")]
    return any(
        parts.has(end, "ADD") and not any(place > end for place in (*parts.measures, *parts.topics)) for end in ends
    )


def _wants_all_columns(parts: Parts) -> bool:
    """全部信息, and 湖泊的信息 unless the question goes on to ask for one thing."""
    if "DETAIL" in parts.cues and parts.tokens[parts.cues["DETAIL"]].end - parts.tokens[parts.cues["DETAIL"]].start > 2:
        return True
    at = parts.cues.get("DETAIL", parts.cues.get("INFO"))
    described = None if at is None else adjacent(parts, parts.topics, at, -1)
    if described is None or not parts.topics[described].table:
        return False
    later = range(described, len(parts.tokens))
    columns = [place for place in (*parts.topics, *parts.measures) if place > (at or 0)]
    chosen = len(columns) > 1 and parts.has(min(columns) - 1, "COMMA")  # 明细，要姓名和金额
    return not chosen and not any(parts.has(place, "WHICH", "IS") for place in later)


def _group_by_numbers(frame: Frame, parts: Parts, reading: Reading) -> None:
    """按年龄 groups, unless it says what to sort by; weight by horsepower, of two measured things, relates them."""
    told = {
        at for at in parts.measures if parts.has(at + 1, "GROUPED") and not parts.has(at + 1, "EACH", "DISTRIBUTION")
    }
    marked = told if parts.rankings else told | {at for at in parts.measures if parts.has(at - 1, "BY")}
    for at in sorted(at for at in marked if not parts.has(at, "AGGREGATED", "TOTAL")):
        kept = []
        others = [figure for place, figures in parts.measures.items() if place != at for figure in figures]
        for figure in parts.measures[at]:
            rows = figure.measure and as_column(figure.measure, reading.subject)
            if not rows or not isinstance(rows.value, Column):
                kept.append(figure)
            elif (
                reading.subject.dimensions[rows.value.id].agg
                and reading.subject.dictionary.loose
                and not (at in told and has_han(reading.question.text))
            ):
                alone = (
                    all(f.measure is None or counted_table(f.measure) for f in others) and len(parts.measures[at]) == 1
                )
                frame.cues.add("DISTRIBUTION" if alone else "CORRELATION")
                kept.append(figure)
            else:
                parts.topics[at] = Topic(Grouping(id=rows.value.id), None, "by")
        parts.measures[at] = tuple(kept)
        if not kept:
            del parts.measures[at]
