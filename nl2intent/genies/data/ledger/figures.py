"""Finding a ledger's figure from a verb and a unit: 收了多少, 洗了多少件, 平均一单多少钱."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.ledger.direction import (
    nearest_figures,
    side_of_verb,
    sums_of_verb,
    verb_before,
    with_sides_apart,
)
from nl2intent.genies.data.ledger.meanings import SILENT, UNITS, as_meant, field_named, is_figure
from nl2intent.genies.data.ledger.people import with_people
from nl2intent.genies.data.ledger.tables import is_money, ledgers, main_sums, quantities, table_of_figure
from nl2intent.genies.data.meanings import Context, table_of, twin_column
from nl2intent.genies.data.mentions import is_number
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.genies.task.units import dimensions_in
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has, places_of
from nl2intent.intent import Agg
from nl2intent.schema import Subject

_HOW_MANY = Senses({"HOW_MANY": True})
_SCOPE = Senses({"SCOPE": True})


def with_dealings(tokens: list[Token], text: str, subject: Subject, context: Context) -> list[Token]:
    if not ledgers(subject):
        return tokens
    tokens = as_meant(with_people(tokens, text, subject), text, subject)
    tokens = with_sides_apart(_with_money_asked(tokens, subject))
    if any(is_figure(token, subject) for token in tokens):
        return [_without_echo(tokens, at, text, subject) for at in range(len(tokens))]
    for at, token in enumerate(tokens):
        if _asks_last_sum(tokens, at, text, subject, context):
            return [*tokens[:at], token._replace(senses=_HOW_MANY), *tokens[at + 1 :]]
        if "QUALITY" in token.senses and "MOST" in token.senses and _ranks_last_figure(tokens, at, subject, context):
            return [*tokens[:at], token._replace(senses=Senses({"MOST": token.senses["MOST"]})), *tokens[at + 1 :]]
        if read := (_with_figure_asked if "HOW_MANY" in token.senses else _with_figure_named)(
            tokens, at, text, subject
        ):
            return read
    return _with_sum_of_kind(tokens, subject, bool(context.tables))


def _with_money_asked(tokens: list[Token], subject: Subject) -> list[Token]:
    """In 进货花了多少钱, 进货 says which ledger, though it also starts the name 进货数量."""
    for at in places_of(tokens, NOUN) if any(token.senses.get("HOW_MUCH") == "money" for token in tokens) else ():
        terms = tokens[at].senses[NOUN]
        tables = tuple(term._replace(how=How.HINT) for term in terms if term.role is Role.TABLE)
        numbers = [term for term in terms if is_number(term, subject) and How.EXACT < term.how < How.HINT]
        if tables and numbers and not any(is_money(field_named(term, subject)) for term in numbers):
            tokens[at] = tokens[at]._replace(senses=Senses({NOUN: tables}))
    return tokens


def _with_figure_asked(tokens: list[Token], at: int, text: str, subject: Subject) -> list[Token] | None:
    token = tokens[at]
    in_money, asks = token.senses.get("HOW_MUCH") == "money", token._replace(senses=_HOW_MANY)
    if in_money and any(_starts_sum(other, subject) for other in tokens[:at]):  # 材料花了多少钱
        return [*tokens[:at], asks, *tokens[at + 1 :]]
    if found := _asked_for(tokens, at, text, subject):
        terms, end = found
        figure = Token(token.start, tokens[end - 1].end, Senses({NOUN: terms}), "implied")
        side = side_of_verb(tokens, at, text, terms, subject)
        return [*_per_period(_quiet(tokens[:at])), *side, figure, asks, *_without_goods(tokens[end:], text)]
    if in_money and _is_past(token, text):  # it is no price, and no list
        return [*tokens[:at], token._replace(senses=Senses({UNKNOWN: None})), *tokens[at + 1 :]]
    return None


def _with_figure_named(tokens: list[Token], at: int, text: str, subject: Subject) -> list[Token] | None:
    """The 量 of 入库量, and the 钱 of 交钱最多."""
    token, terms = tokens[at], tuple[Term, ...]()
    if text[token.start : token.end] in grammar().lists["amount_of_value"] and _names_goods(tokens[at - 1 : at]):
        terms = nearest_figures(quantities(subject), tokens, subject)
    elif _is_money_itself(token, text):
        terms = sums_of_verb(verb_before(tokens, at, text), tokens, subject)
    if not terms:
        return None
    figure = Token(*token[:2], Senses({NOUN: terms}), "implied")
    return [*_quiet(tokens[:at]), *side_of_verb(tokens, at, text, terms, subject), figure, *tokens[at + 1 :]]


def _starts_sum(token: Token, subject: Subject) -> bool:
    terms = token.senses.get(NOUN, ())
    sums = [subject.metrics[term.id] for term in terms if term.role is Role.METRIC]
    return all(is_number(term, subject) for term in terms) and any(map(is_money, sums))


def _asks_last_sum(tokens: Sequence[Token], at: int, text: str, subject: Subject, context: Context) -> bool:
    """After a sum of money, 其中现金的有多少钱 is of that sum."""
    if tokens[at].senses.get("HOW_MUCH") != "money" or verb_before(tokens, at, text):
        return False
    shown = (subject.dimensions[field] for field in context.fields - context.bounded if field in subject.dimensions)
    leans = any_has(tokens, "THESE", "LINK", "ONLY") or not any_has(tokens, NOUN)
    return leans and any(dimension.agg is Agg.SUM and is_money(dimension) for dimension in shown)


def _ranks_last_figure(tokens: Sequence[Token], at: int, subject: Subject, context: Context) -> bool:
    """After the mean 停车时长, 哪个最长 is by that mean."""
    kind = tokens[at].senses["QUALITY"]
    shown = context.fields - context.bounded if kind != "date" and not any_has(tokens, NOUN) else frozenset()
    return any(term.id in shown for term in fields_of_kind(subject, kind))


def _is_money_itself(token: Token, text: str) -> bool:
    return text[token.start : token.end] in grammar().lists["money_itself"] and NOUN not in token.senses


def _quiet(tokens: Sequence[Token]) -> list[Token]:
    return [t._replace(senses=SILENT) if t.senses.get("ASKS") == "selling" else t for t in tokens]


def _per_period(tokens: list[Token]) -> list[Token]:
    """每天平均洗多少件 is 平均每天, and no mean of each day's rows."""
    for at, (each, unit, mean) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if "EACH" in each.senses and "TIME_UNIT" in unit.senses and mean.senses.get("AGG") == Agg.AVG:
            turned = (one._replace(senses=other.senses) for one, other in ((each, mean), (unit, each), (mean, unit)))
            return [*tokens[:at], *turned, *tokens[at + 3 :]]
    return tokens


def _without_goods(tokens: Sequence[Token], text: str) -> list[Token]:
    """多少钱的货 adds nothing to 多少钱."""
    rest = text[tokens[0].start :] if tokens else ""
    end = next((tokens[0].start + len(word) for word in grammar().lists["of_goods"] if rest.startswith(word)), 0)
    if tokens and tokens[0].end - tokens[0].start == 1 and _is_piece(tokens[0]):
        end = tokens[0].end  # 多少桶|水
    return [token._replace(senses=SILENT) if token.end <= end else token for token in tokens]


def _is_piece(token: Token) -> bool:
    terms = token.senses.get(NOUN, ())
    return bool(terms) and all(term.how >= How.PART and term.role is not Role.VALUE for term in terms)


def _without_echo(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token:
    """The 钱 of 报销的钱 has been named already."""
    token = tokens[at]
    named = any(is_figure(other, subject) for other in tokens[max(at - 2, 0) : at])
    return token._replace(senses=SILENT) if _is_money_itself(token, text) and named else token


def _with_sum_of_kind(tokens: list[Token], subject: Subject, has_context: bool) -> list[Token]:
    """差旅费 is a value, but also the money on its rows, unless those are counted or listed."""
    kinds = [
        (at, term) for at, token in enumerate(tokens) for term in token.senses.get(NOUN, ()) if _is_kind_of_money(term)
    ]
    counted = any("HOW_MANY" in one.senses and "COUNTER" in two.senses for one, two in pairwise(tokens))
    listed = any_has(tokens, "WHICH") and not any_has(tokens, "MOST", "CMP", "TOP", "HIGHER")
    leans = has_context and any_has(tokens, "LINK", "ONLY", "ADD", "REPLACE", "THESE", "NOT", "EXCEPT", "UNLIMIT")
    if not kinds or counted or listed or leans or any_has(tokens, "DETAIL", "COUNT_AFTER", "ASPECT", "NONE"):
        return tokens
    at, kind = kinds[-1]
    own = tuple(
        term for term in main_sums(subject, "either") if table_of_figure(term, subject) == table_of(kind, subject)
    )
    describes = any_has(tokens[at + 1 : at + 3], NOUN) and any_has(tokens[at + 1 : at + 2], "DE", NOUN)  # 差旅费的单子
    if not own or describes:
        return tokens
    added = [Token(*tokens[at][:2], Senses({NOUN: own}), "implied")]
    if any_has(tokens[at:], "SHARE") and any_has(tokens[:at], "EACH", "BY"):  # 各部门差旅费占比 divides up the 差旅费
        added.insert(0, Token(*tokens[at][:2], _SCOPE, "implied"))
    return [*tokens[: at + 1], *added, *tokens[at + 1 :]]


def _asked_for(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> tuple[tuple[Term, ...], int] | None:
    """The figures that a 多少 may ask for, and the end of its words."""
    lists, after, verb = grammar().lists, tokens[at + 1 : at + 3], verb_before(tokens, at, text)
    if any_has(after[:1], *UNITS) and NOUN not in after[0].senses:
        counter = text[after[0].start : after[0].end]
        kept = {dimension.id for dimension in dimensions_in(counter, subject)}
        fitting = tuple(t for t in quantities(subject) if not kept or twin_column(subject, t.id) in kept)
        goods = counter in lists["goods_counters"]
        named = [later for later in after[1:] if not (kept and _is_piece(later))]
        things = any(t.role is not Role.VALUE for later in named for t in later.senses.get(NOUN, ()))
        done = (
            verb
            or (kept and fitting)
            or _is_past(tokens[at], text)
            or (any_has(tokens[:at], "AGG") and _names_goods(tokens[at - 1 : at]))
        )
        terms = nearest_figures(fitting, tokens, subject) if goods and done and not things else ()
        return (terms, at + 2) if terms else None
    in_money = tokens[at].senses.get("HOW_MUCH") == "money"
    if not in_money and _is_past(tokens[at], text) and _names_goods(after[:1]):  # 进了多少铰链
        terms = nearest_figures(quantities(subject), tokens, subject)
        return (terms, at + 1) if terms else None
    if in_money and _asks_price(tokens, at, text) and (prices := _prices(subject)):
        return prices, at + 1
    if not in_money and (not verb or any_has(after[:1], NOUN)):
        return None
    terms = sums_of_verb(verb, tokens, subject)
    return (terms, at + 1) if terms else None


def _names_goods(tokens: Sequence[Token]) -> bool:
    terms = [term for token in tokens for term in token.senses.get(NOUN, ())]
    return bool(terms) and all(term.role is Role.VALUE and not _is_kind_of_money(term) for term in terms)


def _is_kind_of_money(term: Term) -> bool:
    return term.role is Role.VALUE and (term.value or "").endswith(tuple(grammar().lists["kinds_of_money"]))


def _is_past(token: Token, text: str) -> bool:
    return text[: token.start].endswith(tuple(grammar().lists["aspects"]))


def _asks_price(tokens: Sequence[Token], at: int, text: str) -> bool:
    """画册多少钱 and 多少钱一斤 are prices; with a period, a total, a past verb or "an order", it is a sum."""
    words = [text[token.start : token.end] for token in tokens]
    orders = any(word in grammar().lists["row_counters"] for word in words)
    each = not orders and any(
        ("NUM" in one.senses or "EACH" in one.senses) and any_has([two], "UNIT", "COUNTER") and one.end - one.start == 1
        for one, two in pairwise(tokens[max(at - 2, 0) : at + 3])
    )
    summed = _is_past(tokens[at], text) or orders or any_has(tokens, "PERIOD", "TOTAL", "HAS", "SPENDS", "EACH")
    return each or not summed


def _prices(subject: Subject) -> tuple[Term, ...]:
    """运费 is named like a price, but it adds up."""
    columns = (term for term in fields_of_kind(subject, "price") if term.role is Role.DIMENSION)
    return tuple(term for term in columns if subject.dimensions[term.id].agg is not Agg.SUM)
