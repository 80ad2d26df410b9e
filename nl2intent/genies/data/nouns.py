"""Turning each mention into the token that task rules read."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from nl2intent.genies.data.amounts import (
    with_fields_by_unit,
    with_one_as_each,
    with_verbs_measured,
    without_own_rates,
    without_things_measured,
)
from nl2intent.genies.data.choosing import choose, in_their_role
from nl2intent.genies.data.fragments import with_lone_characters
from nl2intent.genies.data.implying import with_implied
from nl2intent.genies.data.ledger.doubts import refuse_misreadings
from nl2intent.genies.data.ledger.figures import with_dealings
from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.data.meanings import Context, table_of, twin_column
from nl2intent.genies.data.mentions import is_counted, is_grouped_by, is_number, is_topic, neighbour, settle_classes
from nl2intent.genies.data.merging import merge_parts, with_heads_merged
from nl2intent.genies.data.naming import stems
from nl2intent.genies.data.recency import with_births, with_latest, with_present_level
from nl2intent.genies.data.terms import NOUN, TERM, How, Role, Term
from nl2intent.genies.data.things import with_dealings_dated, with_things_named
from nl2intent.genies.data.years import with_named_years
from nl2intent.genies.query import grammar
from nl2intent.genies.task.measures import aggregate_rows
from nl2intent.genies.task.model import Figure, Values
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has, new_token
from nl2intent.intent import Agg, Column, Match, Measure, MetricRef, RowCount, TextMatch
from nl2intent.schema import DimensionType, Subject
from nl2intent.schema.reach import metric_facts

_MEASURING = frozenset({"NUM", "CMP", "MOST", "HOW_MANY", "ORDER", "AGG", "TAKES", "SHARE", "COUNT_AFTER"})
_LISTING = frozenset({"AND", "VERSUS", "OPERATOR"})


def read_nouns(
    tokens: Sequence[Token], text: str, subject: Subject, context: Context, contrary: bool = False
) -> list[Token]:
    settled = settle_classes(tokens, subject, context.fields, contrary)
    loose = subject.dictionary.loose
    if loose:
        settled = with_lone_characters(settled, text, subject, context)
        settled = with_dealings(with_latest(settled, text, subject), text, subject, context)
    if any_has(settled, "ASKS", "QUALITY", "LOSING", "COMPARES") or (loose and any_has(settled, "OF_THINGS")):
        settled, loose = with_implied(with_present_level(settled, subject), subject, context), True
    if subject.dictionary.loose:
        settled = with_named_years(with_heads_merged(settled, text, subject), subject, context.tables)
        settled = with_verbs_measured(settled, text, subject)
        settled = with_births(with_fields_by_unit(with_one_as_each(settled, text, subject), text, subject), subject)
    if loose:
        settled = merge_parts(settled, subject)
    chosen = choose(settled, subject, context)
    if subject.dictionary.loose:
        chosen = in_their_role(chosen, subject)
    for at, term in chosen.items():
        token = settled[at]
        if term.how <= How.SHORT:
            senses = _senses(subject, term)
        elif _is_compound(at, settled, chosen) or _is_no_number(term, settled, at, subject):
            senses = Senses({UNKNOWN: None})
        elif _has_measured_object(at, settled, chosen, subject) or _leads_own_field(at, settled, chosen, subject):
            senses = Senses({"PASS": True})
        elif term.how is How.HINT:
            senses = _hint(term, settled, at, subject)
        elif (
            term.how is How.PART
            and token.rule not in ("implied", "kind")
            and not subject.dictionary.loose
            and _modifies(at, settled, chosen)
        ):
            senses = Senses({UNKNOWN: None})
        elif term.how is How.KINDRED and token.rule == "dictionary" and not subject.dictionary.loose:
            senses = _senses(subject, term) if _head_fits(at, settled, chosen, subject) else Senses({UNKNOWN: None})
        elif term.how is How.PART and term.role in (Role.VALUE, Role.TEXT) and at and _groups(settled[at - 1]):
            senses = Senses({UNKNOWN: None})  # "by region" names no "Region Tower Ltd"
        elif (
            term.role is Role.TABLE
            and term.how > How.SHORT
            and chosen.get(at + 1, term)[1:3] != term[1:3]
            and chosen[at + 1].role is Role.TABLE
            and not (chosen[at + 1].how is How.HINT and is_topic(settled, at))
        ):
            senses = Senses({"PASS": True})  # 手机 in 手机公司 only says the field of business
        else:
            senses = _senses(subject, term)
        if "NUMBER_FIELD" in senses and term.how is not How.EXACT and _says_total(text[token[0] : token[1]], senses):
            total = Figure(aggregate_rows(Measure(value=Column(id=senses["NUMBER_FIELD"].id)), Agg.SUM, subject))
            senses = Senses({TERM: term, "MEASURE": (total,), "AGGREGATED": Agg.SUM})
        settled[at] = new_token((token[0], token[1], senses, token[3], ()))
    if not subject.dictionary.loose:
        settled = with_dealings_dated(settled, text, subject) if any_has(settled, "DOES", "REFUSED") else settled
        return (
            with_things_named(settled, text, subject)
            if any_has(settled, "HOW_MANY", "WHICH", "NONE", "LISTS")
            else settled
        )
    if ledgers(subject):
        refuse_misreadings(settled, chosen, text, subject, context)
    return without_own_rates(without_things_measured(settled, text, chosen, subject), text, chosen.values(), subject)


def _says_total(word: str, senses: Senses) -> bool:
    """客房总数 is a form of 客房数 that also says to add it up."""
    return any(
        total in word and total not in senses["NUMBER_FIELD"].name for total in grammar().lists["total_prefixes"]
    )


def _is_compound(at: int, tokens: Sequence[Token], chosen: dict[int, Term]) -> bool:
    """A lone character that ends a longer word is not the name that it is a piece of: 客单|价, 加盟|店."""
    token, before = tokens[at], tokens[at - 1]
    if token.end - token.start > 1 or not at or before.end != token.start or token.rule in ("implied", "split"):
        return False
    if at - 1 in chosen:
        return before.end - before.start == 1 and chosen[at - 1].how > How.SHORT
    return (
        before.end - before.start > 1
        and "RELATION" in before.senses
        and "DOES" not in before.senses
        and chosen[at].role is Role.TABLE
    )


def _has_measured_object(at: int, tokens: Sequence[Token], chosen: dict[int, Term], subject: Subject) -> bool:
    """In 配了几辆消防车, the figure is the 消防车数量 and not one that starts with 配."""
    if tokens[at].end - tokens[at].start > 1 or tokens[at].rule == "implied":
        return False
    after = next((place for place in range(at + 1, min(at + 5, len(tokens))) if place in chosen), None)
    other = chosen[after] if after is not None and any_has([tokens[after - 1]], "COUNTER", "HOW_MANY") else None
    return bool(other and other.id != chosen[at].id and is_number(other, subject) and is_number(chosen[at], subject))


def _leads_own_field(at: int, tokens: Sequence[Token], chosen: dict[int, Term], subject: Subject) -> bool:
    """The 校企 of 各种校企合作方式 must not part 各种 from the field."""
    field = chosen.get(at + 1)
    own = field and field.role is Role.DIMENSION and field.how < How.HINT and table_of(field, subject) == chosen[at].id
    return bool(own) and chosen[at].how is How.HINT and is_topic(tokens, at)


def _is_no_number(term: Term, tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """哪些作品 asks for things, which a column 作品总数 doesn't name."""
    counts = term.role is Role.DIMENSION and any(stems(subject.dimensions[term.id].name, "count_endings"))
    before = tokens[at - 1].senses.kinds if at else frozenset()
    asked = "WHICH" in before and not any_has(tokens[at + 1 : at + 3], "HIGHER", *_MEASURING)
    partly = term.how >= How.PART and term.how is not How.HINT
    return counts and asked and partly and tokens[at].rule == "dictionary"


def _groups(token: Token) -> bool:
    return "EACH" in token.senses or "BY" in token.senses


def _modifies(at: int, tokens: Sequence[Token], chosen: dict[int, Term]) -> bool:
    """退款 alone may be 退款额, but before another noun (退款的订单) it is a condition that the dictionary lacks."""
    after = neighbour(tokens, at, 1)
    if chosen[at].role is Role.METRIC and is_counted(tokens, at):
        return True
    if after is None or after not in chosen or any_has(tokens[at:after], "CMP"):
        return False
    if chosen[at].role is Role.METRIC and chosen[after].role is Role.TABLE and _has_some(tokens, at, after):
        return False
    return chosen[after].role in (Role.TABLE, Role.METRIC, Role.DIMENSION)


def _has_some(tokens: Sequence[Token], at: int, things: int) -> bool:
    """有退货的订单."""
    return at > 0 and "HAS" in tokens[at - 1].senses and things == at + 2 and "DE" in tokens[at + 1].senses


def _head_fits(at: int, tokens: Sequence[Token], chosen: dict[int, Term], subject: Subject) -> bool:
    """门店等级 is not 会员等级, and 收入 alone needn't be 广告收入; but 换模的时长 is the 停机时长 of that cause."""
    term, near = chosen[at], neighbour(tokens, at, -1)
    before = chosen.get(-1 if near is None else near)
    if before and before.role in (Role.METRIC, Role.DIMENSION) and near == at - 1:
        return False
    if term.role is Role.METRIC:
        own = {fact.table for fact in metric_facts(subject, term.id)}
        others = (other for other in chosen.values() if other.role in (Role.VALUE, Role.GROUP))
        return any(table_of(other, subject) in own for other in others)
    return not (before and before.role is Role.TABLE and subject.dimensions[term.id].table != before.id)


def _hint(term: Term, tokens: Sequence[Token], at: int, subject: Subject) -> Senses:
    """Part of a number's name stands for it where something is measured (失踪超过300人); else it is a pointer."""
    dimension = subject.dimensions.get(term.id) if term.role is Role.DIMENSION else None
    if term.role is Role.METRIC or (dimension and dimension.type is DimensionType.NUMBER):
        before, after = ([t for t in side if "PASS" not in t.senses] for side in (tokens[:at], tokens[at + 1 :]))
        around = [token for token in (*before[-3:], *after[:3]) if NOUN not in token.senses]
        listed = any_has(tokens[max(at - 1, 0) : at + 2], *_LISTING)
        per = any("AGG" in one.senses and "EACH" in two.senses for one, two in pairwise(tokens[max(at - 3, 0) : at]))
        alone = sum(NOUN in token.senses or TERM in token.senses for token in tokens) == 1
        if listed or per or (alone and any_has(around, "LINK", "REPLACE", "ADD")) or any_has(around, *_MEASURING):
            return _senses(subject, term)
    if dimension and dimension.type is DimensionType.DATE:
        return _senses(subject, term._replace(role=Role.EVENT))
    following = tokens[at + 1].senses.kinds if at + 1 < len(tokens) else frozenset()
    if _is_verb(tokens, at):
        return _records_of_verb(term, tokens, at, subject)
    described = (
        dimension and at > 1 and "DE" in tokens[at - 1].senses and following <= {"STOP", "COMMA", "LINK", "PARTICLE"}
    )
    if described or (term.role is Role.TABLE and _is_counted(tokens, at)):
        return _senses(subject, term)
    if (
        term.role is not Role.SUBJECT
        and NOUN not in following
        and (is_topic(tokens, at) or "COUNT_AFTER" in following or (dimension and is_grouped_by(tokens, at)))
    ):
        return _senses(subject, term)  # what is asked for or counted can't be left out
    owner = metric_facts(subject, term.id)[0].table if term.role is Role.METRIC else table_of(term, subject)
    has = term.role is not Role.TABLE and at > 0 and "HAS" in tokens[at - 1].senses  # 有连锁店 has a row of 分店数量
    return Senses({"HINT": owner if term.role is Role.TABLE or has else None, TERM: term})


def _is_verb(tokens: Sequence[Token], at: int) -> bool:
    """The 赞助 of 各赞助了几场 is nothing to group by."""
    done = any_has(tokens[at + 1 : at + 2], "PASS", "ASPECT") and any_has(tokens[at + 2 : at + 3], "HOW_MANY")
    return done and any_has(tokens[max(at - 1, 0) : at], "SEPARATELY")


def _records_of_verb(term: Term, tokens: Sequence[Token], at: int, subject: Subject) -> Senses:
    """It names the records that are counted, unless the things to count come after."""
    table = subject.tables.get(table_of(term, subject) or "")
    if table and not table.label and not any_has(tokens[at + 3 : at + 5], NOUN, "TABLE", "UNIT"):
        return Senses({"MEASURE": (Figure(Measure(value=RowCount(table=table.id))),), TERM: term})
    return Senses({"HINT": table.id if table else None, TERM: term})


def _is_counted(tokens: Sequence[Token], at: int) -> bool:
    """线路多于2条, 线路有几条, 两条线路."""
    if at > 1 and "NUM" in tokens[at - 2].senses and "COUNTER" in tokens[at - 1].senses:
        return not any_has(tokens[at + 1 : at + 2], NOUN)
    after = [token.senses for token in tokens[at + 1 :] if token.senses.kinds.isdisjoint(("PASS", "NOT", "DETAIL"))][:2]
    if len(after) == 2 and "HAS" in after[0]:
        return "HOW_MANY" in after[1]
    if len(after) == 2 and "DE" in after[0]:
        return "COUNT_AFTER" in after[1]
    merged = any(token.rule == "merged" for token in tokens[at + 1 : at + 2])
    return bool(after) and NOUN not in after[0] and "CMP" in after[0] and "MOST" not in after[0] and not merged


@lru_cache(maxsize=8192)
def _senses(subject: Subject, term: Term) -> Senses:
    senses: dict[str, object] = {TERM: term}
    if term.role is Role.METRIC:
        senses["MEASURE"] = (Figure(Measure(value=MetricRef(id=term.id))),)
        if column := twin_column(subject, term.id):
            senses["NUMBER_FIELD"] = subject.dimensions[column]
    elif term.role is Role.TABLE:
        senses["TABLE"] = subject.tables[term.id]
    elif term.role is Role.SUBJECT:
        senses["PASS"] = True
    elif term.role is Role.SLANG:
        senses[UNKNOWN] = None  # slang that goes round in a circle
    else:
        dimension, value = subject.dimensions[term.id], term.value or ""
        if term.role is Role.VALUE:
            senses["VALUES"] = Values(dimension, members=(value,))
        elif term.role is Role.GROUP:
            senses["VALUES"] = Values(dimension, groups=(value,))
        elif term.role is Role.TEXT:
            senses["CONDITION"] = Match(dimension=term.id, how=TextMatch.CONTAINS, text=value)
        elif term.role is Role.EVENT:
            senses["EVENT"] = dimension
        elif dimension.type is DimensionType.NUMBER:
            senses |= {"MEASURE": (Figure(Measure(value=Column(id=term.id))),), "NUMBER_FIELD": dimension}
        else:
            senses |= {"FIELD": dimension} | ({"DATE_FIELD": dimension} if dimension.type is DimensionType.DATE else {})
    return Senses(senses)
