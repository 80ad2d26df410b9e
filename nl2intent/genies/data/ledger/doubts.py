"""Questions about a ledger that would get a plausible figure other than the one asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.ledger.meanings import field_named
from nl2intent.genies.data.ledger.tables import (
    has_sum_each_way,
    is_money,
    ledgers,
    main_sums,
    sides,
    states,
)
from nl2intent.genies.data.meanings import Context, table_of
from nl2intent.genies.data.mentions import is_number
from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.genies.task.units import field_size, size_of
from nl2intent.grammar import Token, any_has
from nl2intent.schema import Field, Subject


def refuse_misreadings(
    tokens: Sequence[Token], chosen: Mapping[int, Term], text: str, subject: Subject, context: Context
) -> None:
    words = [text[token.start : token.end] for token in tokens]
    figures = {at: term for at, term in chosen.items() if is_number(term, subject)}
    guessed = [at for at in figures if tokens[at].rule == "implied"]
    if guessed:
        _refuse_states([word for at, word in enumerate(words) if at not in chosen], chosen, subject)
    if guessed and not context.tables and any(figures[at] in main_sums(subject, "either") for at in guessed):
        _refuse_both_sides(chosen, subject)
    _refuse_other_units(tokens, words, figures, subject)
    _refuse_other_counts(tokens, words, chosen, subject)
    _refuse_sided_counts(tokens, words, chosen, subject)


def _refuse_states(unread: Sequence[str], chosen: Mapping[int, Term], subject: Subject) -> None:
    """退了多少钱 and 还欠多少钱 are of only some rows, and no value says which."""
    lists = grammar().lists
    named = {term.id for term in chosen.values()}
    unnamed = [value for dimension, values in states(subject) if dimension not in named for value in values]
    stock = any(state in lists["stock_moves"] for state in unnamed)
    for word, following in pairwise((*unread, "")):
        done = word in lists["already"] and following and any(s.startswith(word[0] + following) for s in unnamed)
        if word in lists["selecting_words"] or done or (stock and word in lists["moving_verbs"]):
            raise UnsupportedError(
                f'say which rows "{word}" means, by a value that they hold', f"请用表里的取值说明“{word}”指哪些记录"
            )


def _refuse_both_sides(chosen: Mapping[int, Term], subject: Subject) -> None:
    marks = {side.id for side in sides(subject).values()}
    if marks and not any(term.role is Role.VALUE or term.id in marks for term in chosen.values()):
        raise UnsupportedError("say whether it is income or spending", "请说明是收入还是支出")


def _refuse_other_units(
    tokens: Sequence[Token], words: Sequence[str], figures: Mapping[int, Term], subject: Subject
) -> None:
    """一次点击多少钱 is no number of clicks, and 加班多少小时 no 加班费."""
    if not figures:
        return
    prices = {term.id for term in fields_of_kind(subject, "price")}
    money = [term.id in prices or is_money(field_named(term, subject)) for term in figures.values()]
    name = field_named(next(iter(figures.values())), subject).name
    known = all(_is_other_unit(field_named(term, subject)) for term in figures.values())
    if known and not any(money) and any(token.senses.get("HOW_MUCH") == "money" for token in tokens):
        raise UnsupportedError(f"{name} is no sum of money", f"{name}不是金额，请说明要看哪一项")
    for at, (one, two) in enumerate(pairwise(tokens)):
        unit = size_of(words[at + 1])
        asks = "HOW_MANY" in one.senses and any_has([two], "COUNTER", "UNIT") and one.end <= two.start
        following = range(at + 2, at + 2 if any_has(tokens[at + 2 : at + 3], "COMMA", "AND") else at + 4)
        before = at - 1 - any_has(tokens[max(at - 1, 0) : at], "PASS", "HAS")
        beside = before in figures or any(place in figures for place in following)
        counted = any_has(tokens[at + 2 : at + 4], "TABLE", "FIELD")
        if asks and beside and all(money) and not counted and not (unit and unit.family in ("money", "dollars")):
            raise UnsupportedError(f"{name} is not counted in {words[at + 1]}", f"{name}的单位不是{words[at + 1]}")


def _is_other_unit(field: Field) -> bool:
    return field_size(field).family is not None or field.name.endswith(tuple(grammar().lists["amount_endings"]))


def _refuse_other_counts(
    tokens: Sequence[Token], words: Sequence[str], chosen: Mapping[int, Term], subject: Subject
) -> None:
    lists, kinds = grammar().lists, {term.id for term in fields_of_kind(subject, "kind")}
    for at, term in chosen.items():
        asked = any_has(tokens[max(at - 2, 0) : at], "HOW_MANY") and words[at - 1] not in lists["counters_of_kinds"]
        if asked and term.how is How.HINT and term.id in kinds:  # 多少顾客 counts no 顾客类型
            name = subject.dimensions[term.id].name
            raise UnsupportedError(f"only {name} is recorded, so they can't be counted", f"表里只有{name}，无法计数")
        if at and "HOW_MANY" in tokens[at - 1].senses and words[at] in lists["goods"]:  # 多少货 counts no 出货单
            raise UnsupportedError("say whether it is a quantity or an amount", "请说明要看数量还是金额")
        if (
            asked
            and term.how >= How.PART
            and _is_dated_by_joining(term, tokens, chosen, subject)
            and not any(word in "".join(words) for word in lists["newcomers"])
        ):
            raise UnsupportedError(
                "say whether it is those who joined then, or those with records then",
                "请说明是这段时间新加入的人，还是有记录的人",
            )
        own_date = term.role is Role.EVENT and any(table.date == term.id for table in ledgers(subject))
        if own_date and len(subject.tables) == 1 and any_has(tokens[max(at - 1, 0) : at], "NONE"):
            raise UnsupportedError("the sheet holds only those that did", "表里只有已发生的记录，查不到没有发生的")


def _refuse_sided_counts(
    tokens: Sequence[Token], words: Sequence[str], chosen: Mapping[int, Term], subject: Subject
) -> None:
    """With a column for each way, 收入笔数和支出笔数 is two questions, and 收了几笔 doesn't count every row."""
    lists = grammar().lists
    if sum("CONDITION" in token.senses and at not in chosen for at, token in enumerate(tokens)) > 1:
        raise UnsupportedError("ask for these counts one at a time", "这几个数请分开提问")
    counts = all(any(word in lists[kind] for word in words) for kind in ("money_verbs", "row_counters"))
    narrowed = any(term.role is Role.VALUE or is_number(term, subject) for term in chosen.values())
    if counts and not narrowed and has_sum_each_way(subject):
        raise UnsupportedError("name the column, as in 几笔支出", "请说明是哪一列，例如“几笔支出”")


def _is_dated_by_joining(term: Term, tokens: Sequence[Token], chosen: Mapping[int, Term], subject: Subject) -> bool:
    """上个月有多少人 would count those who joined then, as nothing else dates them."""
    table = subject.tables.get(table_of(term, subject) or "")
    logs = {ledger.id for ledger in ledgers(subject)}
    dated = any(
        other.role is Role.EVENT or (other.role is not Role.METRIC and table_of(other, subject) in logs)
        for other in chosen.values()
    )
    return (
        bool(table and table.things and table.date)
        and not is_number(term, subject)
        and any_has(tokens, "PERIOD")
        and not dated
    )
