"""Which way a word is meant in a question about a ledger: 报销 as a sum or as rows, 租 as a verb or as 租金."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.ledger.tables import is_money, ledgers, main_sums_of
from nl2intent.genies.data.meanings import twin_column
from nl2intent.genies.data.mentions import is_number
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.data.wordlist import part_of_speech
from nl2intent.genies.query import Quantity, grammar
from nl2intent.genies.task.model import Figure, Test
from nl2intent.genies.task.units import dimensions_in, size_of
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has
from nl2intent.intent import Column, Comparator, Measure
from nl2intent.schema import Field, Subject

UNITS = ("COUNTER", "UNIT", "TIME_UNIT")
SILENT = Senses({"PASS": True})
_SEPARATELY = Senses({"SEPARATELY": True})
_EACH = Senses({"EACH": True})
_MEASURING = ("MOST", "CMP", "HOW_MANY", "TREND", "BASE", "SHARE", "TAKES", "TOTAL", "CHANGE", "TOP", "PLACING")


def as_meant(tokens: Sequence[Token], text: str, subject: Subject) -> list[Token]:
    result = _with_single_rows(_with_words_whole(tokens, text), text, subject)
    for at, token in enumerate(result):
        if text[token.start : token.end] in grammar().lists["goods"] and any_has(result[max(at - 1, 0) : at], "UNIT"):
            result[at] = token._replace(senses=SILENT)  # 多少公斤货
        elif NOUN in token.senses and token.rule != "implied":
            readings = (read(result, at, text, subject) for read in _READINGS)
            result[at] = next(filter(None, readings), token)
        elif UNKNOWN in token.senses and token.end - token.start == 1 and _is_verb(result, at, text):  # 派了多少单
            tables = [table.id for table in ledgers(subject) if table.name.startswith(text[token.start])]
            result[at] = token._replace(senses=_hints(tables, subject)) if tables else token
    for at, token in enumerate(result[:-1]):
        if {"EACH", "SEPARATELY"} <= token.senses.kinds and _is_verb(result, at + 1, text):
            result[at] = token._replace(senses=_SEPARATELY)  # 各卖了多少 groups by nothing
        elif (
            at
            and "AGG" in result[at - 1].senses
            and text[token.start : result[at + 1].end] in grammar().lists["one_row"]
        ):
            result[at] = token._replace(senses=_EACH)  # 平均一场
        elif at and (_only_bears_value(result, at, subject) or _only_bears_field(result, at, subject)):
            result[at] = token._replace(senses=SILENT)
        elif token.senses.get("ASKS") == "kind" and (kinds := _kinds_of(result[at + 1], text, subject)):  # 各类车
            mark = Senses({kind: True for kind in ("EACH", "WHICH") if kind in token.senses})
            named = Token(*result[at + 1][:2], Senses({NOUN: kinds}), "implied")
            result[at : at + 2] = [token._replace(senses=mark), named] if mark else result[at : at + 2]
    return result


def _only_bears_value(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """上海客人的订单 is of all those guests together, though 客人 is a column."""
    own, before = (tokens[place].senses.get(NOUN, ()) for place in (at, at - 1))
    persons = {term.id for term in fields_of_kind(subject, "person") if term.role is Role.DIMENSION}
    if not own or not before or not all(term.id in persons for term in own):
        return False
    owns = "DE" in tokens[at + 1].senses and any_has(tokens[at + 2 : at + 3], NOUN)
    valued = all(term.role is Role.VALUE and term.id not in persons for term in before)
    return (
        owns
        and valued
        and not any_has(tokens, "EACH", "WHICH", "SEPARATELY", "MOST", "TOP", "PLACING", "SORT", "ORDER")
    )


def _only_bears_field(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """男女患者各花了多少 has a row for each sex, and none for each patient."""
    tables = {
        term.id for term in tokens[at].senses.get(NOUN, ()) if term.role is Role.TABLE and term.how <= How.SYNONYM
    }
    before = tokens[at - 1].senses.get(NOUN, ())
    fields = [subject.dimensions[term.id] for term in before if term.role is Role.DIMENSION]
    own = len(fields) == len(before) == 1 and fields[0].table in tables and fields[0].type == "text"
    return own and "SEPARATELY" in tokens[at + 1].senses


def _kinds_of(token: Token, text: str, subject: Subject) -> tuple[Term, ...]:
    word = text[token.start : token.end]
    return tuple(term for term in fields_of_kind(subject, "kind") if subject.dimensions[term.id].name.startswith(word))


def _is_verb(tokens: Sequence[Token], at: int, text: str) -> bool:
    return "ASKS" in tokens[at].senses or text.startswith(tuple(grammar().lists["aspects"]), tokens[at].end)


def _with_words_whole(tokens: Sequence[Token], text: str) -> list[Token]:
    """学费 and 库存 are nouns that the data lacks, whatever names hold a 费 or a 库."""
    result = list(tokens)
    for at in range(len(tokens) - 2, -1, -1):
        one, two = result[at : at + 2]
        pieces = [t for t in (one, two) if NOUN in t.senses and min(term.how for term in t.senses[NOUN]) > How.SHORT]
        counted = any_has([one], "NUM", "EACH", "WHICH", "HOW_MANY", "DE") or (
            "COUNTER" in one.senses and any_has(result[max(at - 1, 0) : at], "NUM", "WHICH", "HOW_MANY", "EACH")
        )
        word = text[one.start : two.end]
        dated = "PERIOD" in one.senses and two.end - two.start == 1  # 年终|奖
        if dated and pieces and part_of_speech(text[max(two.start - 2, 0) : two.end]) == "n":
            result[at + 1] = two._replace(senses=Senses({UNKNOWN: None}))
        parted = (
            len(pieces) == 1
            and len(word) == 2
            and not counted
            and two.rule != "implied"
            and "COUNT_AFTER" not in two.senses
        )
        asked = at and "WHICH" in result[at - 1].senses and "RELATION" in one.senses and len(word) == 2  # 哪个|标|号
        verbal = "ASPECT" in one.senses or word[-1:] in grammar().lists["money_verbs"]  # 叫过|水, 买水|花了
        if (parted or asked) and not verbal and part_of_speech(word) == "n":
            result[at : at + 2] = [Token(one.start, two.end, Senses({UNKNOWN: None}), "word")]
    return result


def _with_single_rows(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """单笔金额 is the column, where 金额 alone is its sum."""
    for at, token in enumerate(tokens):
        marks = [t for t in tokens[max(at - 2, 0) : at] if t.start >= token.start - 2]
        single = marks and text[marks[0].start : token.start] in grammar().lists["single_row"]
        metrics = [term for term in token.senses.get(NOUN, ()) if term.role is Role.METRIC and term.how < How.HINT]
        twins = ((term, twin_column(subject, term.id)) for term in metrics)
        columns = tuple(term._replace(role=Role.DIMENSION, id=twin) for term, twin in twins if twin)
        if single and columns:
            column = Token(marks[0].start, token.end, Senses({NOUN: columns}), token.rule)
            return [*tokens[: at - len(marks)], column, *tokens[at + 1 :]]
    return tokens


def field_named(term: Term, subject: Subject) -> Field:
    return subject.metrics[term.id] if term.role is Role.METRIC else subject.dimensions[term.id]


def _ledgers_of(fields: Sequence[Field], subject: Subject) -> list[str]:
    return [table.id for table in ledgers(subject) if any(getattr(f, "table", None) == table.id for f in fields)]


def _as_verb(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token | None:
    """The 租 of 租过无人机 and of 租了几天 is only a verb, though it is the start of 租金."""
    token = tokens[at]
    fields = [field_named(t, subject) for t in token.senses[NOUN] if is_number(t, subject) and t.how >= How.PART]
    if token.end - token.start > 1 or not fields:
        return None
    after = [later for later in tokens[at + 1 : at + 5] if "PASS" not in later.senses]
    counted = any_has(after[:1], "HOW_MANY") and any_has(after[1:2], *UNITS)
    unit = size_of(text[after[1].start : after[1].end]) if counted else None
    in_money = unit is not None and unit.family == "money"
    if not (any_has(after[:1], "ASPECT") or (counted and not in_money and all(map(is_money, fields)))):
        return None
    tables = _ledgers_of(fields, subject)
    return token._replace(senses=_hints(tables, subject)) if tables else None


def _as_ledger(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token | None:
    """The 寄 of 寄了多少单 and the 课 of 几节课 are from the names 寄件登记 and 上课记录, not 寄件人 and 课程."""
    token, word = tokens[at], text[tokens[at].start : tokens[at].end]
    terms = token.senses[NOUN]
    if len(word) > 1 or not all(term.role is Role.DIMENSION and not is_number(term, subject) for term in terms):
        return None
    tables = [table.id for table in ledgers(subject) if word in table.name[:2]]
    if not tables or terms[0].how < How.PART:
        return None
    if _is_verb(tokens, at, text) or any_has(tokens[at + 1 : at + 2], "TO", "TOWARDS"):
        return token._replace(senses=_hints(tables, subject))
    before = [text[other.start : other.end] for other in tokens[max(at - 2, 0) : at]]
    marks = [other for other in tokens[max(at - 2, 0) : at] if "COUNTER" not in other.senses]  # not the 分 of 3分
    chosen = any_has(marks, "WHICH", "EACH") and not any_has(tokens[:at], "AGG")
    if chosen or any(counter in grammar().lists["counters_of_kinds"] for counter in before):
        return None
    if at > 1 and "DE" in tokens[at - 1].senses and any_has(tokens[max(at - 3, 0) : at], "HOW_MANY"):
        return token._replace(senses=SILENT)  # 多少分钟的课
    return token._replace(senses=Senses({NOUN: tuple(Term(subject.id, Role.TABLE, t, how=How.PART) for t in tables)}))


def _as_other_money(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token | None:
    """工资 is someone's income, but it is not the firm's 收入金额."""
    token, word = tokens[at], text[tokens[at].start : tokens[at].end]
    terms = token.senses[NOUN]
    alike = all(is_number(t, subject) and t.how > How.SHORT and word not in field_named(t, subject).name for t in terms)
    takings = alike and all(
        any(end in field_named(t, subject).name for end in grammar().lists["takings"]) for t in terms
    )
    return token._replace(senses=Senses({UNKNOWN: None})) if takings and word in grammar().lists["wages"] else None


def _as_present(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token | None:
    """有破损的单子 and 用了优惠的订单 are the rows where that figure is above 0."""
    sums = [term for term in tokens[at].senses[NOUN] if term.role is Role.METRIC]
    rows = {t.id for later in tokens[at + 2 : at + 3] for t in later.senses.get(NOUN, ()) if t.role is Role.TABLE}
    has = at and any_has([tokens[at - 1]], "HAS", "SPENDS") and any_has(tokens[at + 1 : at + 2], "DE")
    own = len(sums) == 1 and not rows.isdisjoint(_ledgers_of([field_named(sums[0], subject)], subject))
    return tokens[at]._replace(senses=Senses({"CONDITION": _above_zero(sums[0], subject)})) if has and own else None


def _as_object(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token | None:
    """The 水 of 多少客户叫过水 only completes the verb, and is no 送水工."""
    token = tokens[at]
    piece = token.end - token.start == 1 and all(t.role is Role.TABLE and t.how >= How.PART for t in token.senses[NOUN])
    done = any_has(tokens[max(at - 1, 0) : at], "ASPECT") and any_has(tokens[:at], NOUN)
    tables = [table.id for table in ledgers(subject) if text[token.start] in table.name] if piece and done else []
    return token._replace(senses=_hints(tables, subject)) if tables else None


def _hints(tables: Sequence[str], subject: Subject) -> Senses:
    hints = tuple(Term(subject.id, Role.TABLE, table, how=How.HINT) for table in tables)
    return Senses({NOUN: hints}) if len(subject.tables) > 1 else SILENT


def _is_of_every_row(figure: Term, subject: Subject) -> bool:
    """Every claim has a 报销金额, but only some of a statement's rows have a 支出金额."""
    tables = _ledgers_of([field_named(figure, subject)], subject)
    return all([metric.id for metric in main_sums_of(subject.tables[t], subject)] == [figure.id] for t in tables)


def _above_zero(figure: Term, subject: Subject) -> Test:
    column = Measure(value=Column(id=twin_column(subject, figure.id) or figure.id))
    return Test(Figure(column), ((Comparator.GT, Quantity(0)),))


def _as_rows_or_sum(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token | None:
    """几笔报销 and 报销明细 are rows; 报销最多 and 回款同比 are money."""
    token, word = tokens[at], text[tokens[at].start : tokens[at].end]
    closest = min(term.how for term in token.senses[NOUN])
    metrics = (term for term in token.senses[NOUN] if term.role is Role.METRIC and term.how > How.EXACT)
    sums = tuple(term for term in metrics if term.how < How.HINT or closest is How.HINT)
    tables = _ledgers_of([field_named(term, subject) for term in sums], subject)
    if not tables or any(t.how <= How.EXACT and is_number(t, subject) for t in token.senses[NOUN]):
        return None
    clause = [t for t in tokens if t.senses.kinds.isdisjoint(("PASS", "HAS", "DE", "TOTAL", "ASPECT"))]
    place = clause.index(token)
    asked = (pair for pair in (clause[place + 1 : place + 3], clause[max(place - 2, 0) : place]) if len(pair) == 2)
    counter = next((text[two.start : two.end] for one, two in asked if "HOW_MANY" in one.senses), None)
    counted = counter in grammar().lists["row_counters"]
    if counted and (stored := [d for d in dimensions_in(counter, subject) if d.name.startswith(word)]):  # 成交单数
        columns = tuple(Term(subject.id, Role.DIMENSION, dimension.id, how=How.PART) for dimension in stored)
        return token._replace(senses=Senses({NOUN: columns}))
    money = any(is_money(field_named(term, subject)) for term in sums)
    counted = counted and (money or counter in grammar().lists["event_counters"])
    counted = counted or text.startswith(tuple(grammar().lists["counts_of_events"]), token.end)
    if counted or (any_has(tokens[at + 1 : at + 2], "COUNT_AFTER", "DETAIL") and money):
        rows = tuple(Term(subject.id, Role.TABLE, table, how=How.PART) for table in tables)
        named = all(field_named(term, subject).name.startswith(word) for term in sums)  # not the 流水 of 银行流水
        if money and named and not all(_is_of_every_row(term, subject) for term in sums):
            return (
                token._replace(senses=Senses({"CONDITION": _above_zero(sums[0], subject)})) if len(sums) == 1 else None
            )
        return token._replace(senses=Senses({NOUN: rows}))
    itself = tuple(term for term in sums if term.how is How.SHORT or word in grammar().lists["names_of_sums"])
    measured = any_has(clause[place + 1 : place + 2], *_MEASURING) or place + 1 == len(clause)
    return token._replace(senses=Senses({NOUN: itself})) if itself and money and measured else None


def is_figure(token: Token, subject: Subject) -> bool:
    terms = token.senses.get(NOUN, ())
    closest = min((term.how for term in terms), default=How.HINT)
    return closest < How.HINT and any(is_number(term, subject) for term in terms if term.how is closest)


_READINGS = (_as_verb, _as_ledger, _as_object, _as_present, _as_other_money, _as_rows_or_sum)
