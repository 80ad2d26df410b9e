"""What a token means, where only the tokens beside it can tell."""

from __future__ import annotations

from nl2intent.genies.data.terms import TERM, Role
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.limits import text_of
from nl2intent.genies.task.model import Reading
from nl2intent.genies.task.units import measures_in
from nl2intent.grammar import any_has


def describes_things(at: int, parts: Parts, reading: Reading) -> bool:
    """In 免关税的能源, part of a number's name is all that is said of them, so it can't be passed over."""
    term = parts.tokens[at].senses[TERM]
    field = reading.subject.dimensions.get(term.id) if term.role is Role.DIMENSION else None
    said = any_has(parts.tokens[:at], "VALUES", "CONDITION", "TABLE", "TOPIC", "PERIOD", "MEASURE", "RANK", "BOUND")
    return bool(
        field and field.type == "number" and not said and parts.has(at + 1, "DE") and parts.has(at + 2, "TABLE")
    )


def is_part_of_date(at: int, parts: Parts) -> bool:
    """The 季度 of 去年末季度, or the year of "the whole year", is no grain; that of 今年月销售额 is."""
    after_end = parts.has(at - 1, "PERIOD") and any(
        "DATE_THIRD" in part.senses or "BOTTOM" in part.senses for part in parts.tokens[at - 1].walk()
    )
    return after_end or (
        not parts.has(at + 1, "MEASURE", "GROUPED", "TREND", "TOPIC", "AND", "IS")
        and not parts.rankings
        and not parts.has(at - 1, "AND", "DE", "REPLACE", "COMMA", "VERSUS", "DRILL")
    )


def only_sequences(at: int, parts: Parts) -> bool:
    """The 之后 of 取前三之后按毛利排序 is "and then". That of 第三名之后的门店 says which are meant."""
    if not at or parts.has(at - 1, "EVENT", "FIELD", "TABLE", "NUM", "PERIOD", "HINT"):
        return False
    if parts.has(at - 1, "RANK"):
        return parts.has(at + 1, "COMMA", "BY", "ADD", "SORT")
    values = parts.tokens[at - 1].senses.get("VALUES")
    return values is None or values.negated


def starts_a_change(at: int, parts: Parts) -> bool:
    """逐月下降 holds in every month, where 逐月列出销售额下降的门店 lists those of each."""
    return parts.has(at, "CALC", "CONDITION") and not any_has(parts.tokens[at].walk(), "MEASURE")


def is_no_base(at: int, parts: Parts, reading: Reading) -> bool:
    """Neither 高于6月的销售目标 nor 有效期超过6月 is a change since June."""
    if parts.tokens[at].rule != "calc.beyond_period":
        return False
    measure = parts.measures[at - 1][-1].measure if at - 1 in parts.measures else None
    is_length = measure and any(measures_in(unit, measure, reading.subject) for unit in ("月", "天"))
    if is_length and any_has(parts.tokens[at].walk(), "NUM"):
        return True
    after = at + 1 + parts.has(at + 1, "DE")
    return parts.has(after, "MEASURE", "VALUES", "AGG", "CALC") and parts.tokens[after].rule != "count.after"


def date_of_act(at: int, parts: Parts, reading: Reading) -> str | None:
    """The period of 去年报名的学员 is of 报名日期, though 报名 is a table's name too."""
    if not (parts.has(at + 1, "TABLE") and parts.has(at + 2, "DE") and parts.has(at + 3, "TABLE", "VALUES")):
        return None
    date = reading.subject.dimensions.get(parts.tokens[at + 1].senses["TABLE"].date or "")
    return date.id if date and date.name.startswith(text_of(reading, parts.tokens[at + 1])) else None


def names_known_figure(at: int, parts: Parts) -> bool:
    """In 比值最小的三个 and 总和大于5万, the noun stands for a figure that was worked out before."""
    if (
        parts.tokens[at].parts
        or not parts.has(at, "COMBINED", "AGG", "TOTAL", "TIMES")
        or parts.has(at - 1, "MEASURE", "HOW_MANY", "DE", "VALUES")
    ):
        return False
    made = [token for token in parts.tokens if "MEASURE" in token.senses]
    if made:
        return (
            parts.has(at, "COMBINED", "TIMES")
            and not parts.has(at, "AGG", "TOTAL")
            and any(t.rule.startswith("expression.") for t in made)
        )
    return parts.has(at + 1, "BOUND", "RANK", "ORDER") and not any(
        parts.has(place, "VALUES", "PERIOD") for place in parts.clause(at) if parts.has(at, "TOTAL")
    )


def is_each(parts: Parts, at: int) -> bool:
    """平均一单, and the 一笔 of 最大的是哪一笔 or 一笔订单, only say that single rows are meant."""
    return any_has(parts.tokens, "AGG", "AGGREGATED", "RANK") or not parts.has(at + 1, "DE", "MEASURE", "ASPECT")
