"""Shapes of question that every word of is known, but that would be misread. They are declined."""

from __future__ import annotations

from collections import Counter
from itertools import combinations, pairwise

from nl2intent.errors import UnsupportedError
from nl2intent.genies.outcomes import NotUnderstood
from nl2intent.genies.query import Quantity, senses_of
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.model import Absent, Comparison, Test
from nl2intent.grammar import any_has, places_of

_LINKS = ("AND", "OR", "COMMA", "STOP", "VERSUS", "THAN", "TAKES", "ADD", "SCOPE", "IN", "REPLACE", "IS")


def refuse_doubts(frame: Frame, parts: Parts) -> None:
    """For a subject with a written dictionary."""
    if frame.values and len(parts.tokens) > 3:
        if "AND" in parts.kinds:
            _refuse_mixed_lists(parts)
        if len(places_of(parts.tokens, "VALUES")) > 1:
            _refuse_pairs(parts)
    for at, token in enumerate(parts.tokens):
        if "VAGUE_COUNT" in token.senses or (token.parts and _is_vague(parts, at)):
            raise NotUnderstood([token])
    if (at := parts.cues.get("WHY", 0)) and _names_unknown_cause(parts, at):
        raise NotUnderstood([parts.tokens[at]])
    if (at := parts.cues.get("AGG", 0)) and parts.has(at - 1, "AND") and parts.has(at + 1, "VERSUS"):
        raise UnsupportedError(
            "say what the average is over, or compare with the whole", "请说明是什么的平均，或改问“和整体比”"
        )
    if (at := parts.cues.get("COUNT_AFTER", 0)) and parts.has(at - 1, "TIME_UNIT") and parts.has(at - 2, "DE"):
        raise NotUnderstood(parts.tokens[at - 1 : at + 1])  # 有订单的天数


def _names_unknown_cause(parts: Parts, at: int) -> bool:
    """With no change to explain, 退款原因 is a field that the dictionary lacks."""
    named = parts.has(at - 1, "MEASURE", "VALUES", "TABLE", "TOPIC", "EACH", "BY")
    return named and parts.has(at, "CAUSE") and not parts.steps and "HIGHER" not in parts.cues


def _is_vague(parts: Parts, at: int) -> bool:
    """每席位 may group by 席位数 or divide by it, and 几天有销售额 counts days."""
    token = parts.tokens[at]
    if token.rule in ("topic.each", "agg.per_topic"):
        if not any_has(token.walk(), "NUMBER_FIELD"):
            return False
        counts = ((word, word.senses["NUMBER_FIELD"].name) for word in token.walk() if "NUMBER_FIELD" in word.senses)
        return any(
            word.end - word.start == len(name) - 1 and "COUNT_AFTER" in senses_of(name[-1]) for word, name in counts
        )
    if "BOUND" in token.senses and (topic := parts.topics.get(at - 1)) and topic.table and topic.table.date:
        return not any(getattr(limit, "unit", None) for _, limit in token.senses["BOUND"])  # orders over 1000
    if token.rule == "values.not":  # 没有紧急工单的客户数 has none, rather than one that isn't 紧急
        return "NONE" in token.parts[0].senses and parts.has(at + 1, "TABLE") and at + 3 in parts.measures
    if token.rule == "ask.how_many":
        return (
            "TIME_UNIT" in senses_of(token.senses["HOW_MANY"]) and parts.has(at + 1, "HAS") and at + 2 in parts.measures
        )
    return "MEASURE" in token.senses and any_has(token.walk(), "VAGUE_COUNT")


def _refuse_pairs(parts: Parts) -> None:
    """华东线上和华南线下 names two of four combinations, and 买饮料的客户的零食 two different sets of rows."""
    named = [(at, t.senses["VALUES"]) for at, t in enumerate(parts.tokens) if "VALUES" in t.senses]
    named = [(at, values) for at, values in named if not values.negated]
    repeated = [id_ for id_, count in Counter(values.dimension.id for _, values in named).items() if count > 1]
    if not repeated or "TAKES" in parts.cues:
        return
    places = [at for at, values in named if values.dimension.id == repeated[0]]
    nested = any(
        any(parts.has(at, "TABLE") for at in range(one, two))
        and not any(parts.has(at, *_LINKS) for at in range(one, two))
        for one, two in pairwise(places)
    )
    unlike = parts.has(places[0] + 1, "MEASURE") and parts.has(places[1] + 1, "TABLE") and places[1] == places[0] + 3
    if (
        len(repeated) > 1
        or nested
        or unlike
        or any(isinstance(condition, Absent) for condition in parts.conditions.values())
    ):
        raise UnsupportedError(
            "it isn't clear which values go together; ask about each by itself", "不确定哪些条件是一组，请分开提问"
        )


def _refuse_mixed_lists(parts: Parts) -> None:
    """杭州和华南 are two things to show, not two conditions."""
    for at in range(1, len(parts.tokens) - 1):
        if not parts.has(at, "AND") or not parts.has(at - 1, "VALUES"):
            continue
        one, other = parts.tokens[at - 1].senses["VALUES"], parts.tokens[at + 1].senses.get("VALUES")
        named = any(parts.tokens[place].rule.endswith("_name") for place in (at - 1, at + 1))
        levels = other and not named and other.dimension.table == one.dimension.table and not other.negated
        alone = "VERSUS" in parts.cues and parts.has(at + 1, "DE", "VERSUS", "VALUES") and not parts.topics
        if not one.negated and not one.several and (levels or alone):
            raise UnsupportedError(
                "these are not values of one field; ask about each by itself", "并列的不是同一个字段的取值，请分开提问"
            )


def refuse_change_of_place(parts: Parts) -> None:
    """名次变化 is no change of the figure."""
    at = parts.cues["PLACING"] + 1
    if at in parts.steps and isinstance(step := parts.steps[at][0], Comparison) and not step.base:
        raise UnsupportedError(
            "a change of rank can't be worked out; ask for each period's", "不能计算名次的变化，请分别看两段时间的排名"
        )


def refuse_chains(parts: Parts) -> None:
    """新增用户的播放量 asks about the people behind a metric, which no dictionary says how to select."""
    for at in parts.measures:
        before = at - 1
        while parts.has(before, "DE", "TABLE") and before not in parts.measures:
            before -= 1
        if before in parts.conditions and parts.has(before - 1, "AND") and before - 2 in parts.measures:
            raise UnsupportedError(
                "it isn't clear which metric the condition belongs to; ask for them one at a time",
                "不确定条件属于哪个指标，请分开提问",
            )  # 销售额和大单销售额
        after = at + 1 + parts.has(at + 1, "TABLE")
        if parts.has(after, "DE") and after + 1 in parts.measures and not parts.has(at - 1, "TAKES", "BY", "RANK"):
            raise NotUnderstood([parts.tokens[at]])


def refuse_two_bands(frame: Frame) -> None:
    """25岁以下和40岁以上 are two groups of rows, and none is in both."""
    tests = [c for c in frame.conditions if isinstance(c, Test) and c.figure]
    limits = [(t.figure, how, number) for t in tests for how, number in t.limits if isinstance(number, Quantity)]
    for (one, first, a), (other, second, b) in combinations(limits, 2):
        apart = a.value < b.value if first[0] == "<" else a.value > b.value
        apart = apart or (a.value == b.value and first[0] == "<" and (first, second) != ("<=", ">="))
        alike = (a.unit, a.percent) == (b.unit, b.percent)
        if one == other and {first[0], second[0]} == {"<", ">"} and alike and apart:
            raise UnsupportedError(
                "no row meets both bounds; ask about each range by itself", "这两个范围没有交集，请分开提问"
            )
