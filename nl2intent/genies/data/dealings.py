"""Finding a ledger's figure from a verb and a unit: 收了多少, 洗了多少件, 平均一单多少钱."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.ledger_talk import SILENT, UNITS, as_meant
from nl2intent.genies.data.ledgers import ledgers, main_sums, quantities
from nl2intent.genies.data.meanings import table_of
from nl2intent.genies.data.mentions import is_number
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.genies.task.units import counts_people, dimensions_in
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.intent import Agg
from nl2intent.schema import Subject

_HOW_MANY = Senses({"HOW_MANY": True})
_COUNTER = Senses({"COUNTER": True})


def with_dealings(tokens: list[Token], text: str, subject: Subject, has_context: bool) -> list[Token]:
    if not ledgers(subject):
        return tokens
    tokens = as_meant(tokens, text, subject)
    if any(_is_figure(token, subject) for token in tokens):
        return [_without_echo(tokens, at, text, subject) for at in range(len(tokens))]
    for at, token in enumerate(tokens):
        if "HOW_MANY" in token.senses and (terms := _people_asked(tokens[at + 1 : at + 3], text, tokens, subject)):
            counter = tokens[at + 1]._replace(senses=_COUNTER)
            return [
                *tokens[: at + 1],
                counter,
                Token(*counter[:2], Senses({NOUN: terms}), "implied"),
                *tokens[at + 2 :],
            ]
        if "HOW_MANY" in token.senses and (found := _asked_for(tokens, at, text, subject, has_context)):
            terms, end = found
            figure = Token(token.start, tokens[end - 1].end, Senses({NOUN: terms}), "implied")
            asks = token._replace(senses=_HOW_MANY)
            return [*_quiet(tokens[:at]), figure, asks, *_without_goods(tokens[end:], text)]
        if text[token.start : token.end] in grammar().lists["money_itself"] and NOUN not in token.senses:  # 交钱最多
            if terms := _sums_of_verb(_verb_before(tokens, at, text), tokens, subject):
                return [*_quiet(tokens[:at]), Token(*token[:2], Senses({NOUN: terms}), "implied"), *tokens[at + 1 :]]
    return _with_sum_of_kind(tokens, subject, has_context)


def _quiet(tokens: Sequence[Token]) -> list[Token]:
    return [t._replace(senses=SILENT) if t.senses.get("ASKS") == "selling" else t for t in tokens]


def _without_goods(tokens: Sequence[Token], text: str) -> list[Token]:
    """多少钱的货 adds nothing to 多少钱."""
    rest = text[tokens[0].start :] if tokens else ""
    end = next((tokens[0].start + len(word) for word in grammar().lists["of_goods"] if rest.startswith(word)), 0)
    return [token._replace(senses=SILENT) if token.end <= end else token for token in tokens]


def _without_echo(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token:
    """The 钱 of 报销的钱 has been named already."""
    token = tokens[at]
    echoes = text[token.start : token.end] in grammar().lists["money_itself"] and NOUN not in token.senses
    named = any(_is_figure(other, subject) for other in tokens[max(at - 2, 0) : at])
    return token._replace(senses=SILENT) if echoes and named else token


def _with_sum_of_kind(tokens: list[Token], subject: Subject, has_context: bool) -> list[Token]:
    """差旅费 is a value, but also the money on its rows, unless those are counted or listed."""
    kinds = [
        (at, term)
        for at, token in enumerate(tokens)
        for term in token.senses.get(NOUN, ())
        if term.role is Role.VALUE and (term.value or "").endswith(tuple(grammar().lists["kinds_of_money"]))
    ]
    counted = any("HOW_MANY" in one.senses and "COUNTER" in two.senses for one, two in pairwise(tokens))
    listed = any_has(tokens, "WHICH") and not any_has(tokens, "MOST", "CMP", "TOP", "HIGHER")
    leans = has_context and any_has(tokens, "LINK", "ONLY", "ADD", "REPLACE", "THESE", "NOT", "EXCEPT", "UNLIMIT")
    if not kinds or counted or listed or leans or any_has(tokens, "DETAIL", "COUNT_AFTER", "ASPECT", "NONE"):
        return tokens
    at, kind = kinds[-1]
    own = tuple(term for term in main_sums(subject, "either") if _table(term, subject) == table_of(kind, subject))
    if not own or any_has(tokens[at + 1 : at + 3], NOUN) and any_has(tokens[at + 1 : at + 2], "DE", NOUN):
        return tokens
    return [*tokens[: at + 1], Token(*tokens[at][:2], Senses({NOUN: own}), "implied"), *tokens[at + 1 :]]


def _is_figure(token: Token, subject: Subject) -> bool:
    terms = token.senses.get(NOUN, ())
    closest = min((term.how for term in terms), default=How.HINT)
    return closest < How.HINT and any(is_number(term, subject) for term in terms if term.how is closest)


def _people_asked(after: Sequence[Token], text: str, tokens: Sequence[Token], subject: Subject) -> tuple[Term, ...]:
    """几个人 is a column of head counts, or else counts the people whom the rows name, and never the rows."""
    if not after or text[after[0].start : after[0].end] not in grammar().lists["heads"] or any_has(after, NOUN):
        return ()
    terms = (term for token in tokens for term in token.senses.get(NOUN, ()))
    if any(term.role is Role.TABLE and subject.tables[term.id].things for term in terms):
        return ()
    heads = [dimension.id for dimension in subject.dimensions.values() if counts_people(dimension)]
    return tuple(Term(subject.id, Role.DIMENSION, id_, how=How.PART) for id_ in heads) or fields_of_kind(
        subject, "person"
    )


def _asked_for(
    tokens: Sequence[Token], at: int, text: str, subject: Subject, has_context: bool
) -> tuple[tuple[Term, ...], int] | None:
    """The figures that a 多少 may ask for, and the end of its words."""
    lists, after, verb = grammar().lists, tokens[at + 1 : at + 3], _verb_before(tokens, at, text)
    if any_has(after[:1], *UNITS) and NOUN not in after[0].senses:
        counter = text[after[0].start : after[0].end]
        goods = counter in lists["goods_counters"] and not dimensions_in(counter, subject)
        things = any(t.role is not Role.VALUE for later in after[1:] for t in later.senses.get(NOUN, ()))
        done = verb or _is_past(tokens[at], text)
        terms = _nearest(quantities(subject), tokens, subject) if goods and done and not things else ()
        return (terms, at + 2) if terms else None
    in_money = tokens[at].senses.get("HOW_MUCH") == "money"
    if _asks_price(tokens, at, text, subject) if in_money else not verb or any_has(after[:1], NOUN):
        return None
    if not verb and has_context and not any_has(tokens, NOUN) and any_has(tokens, "TOTAL", "AGG"):
        return None  # 一共多少钱 adds up the last figures
    terms = _sums_of_verb(verb, tokens, subject)
    return (terms, at + 1) if terms else None


def _sums_of_verb(verb: str, tokens: Sequence[Token], subject: Subject) -> tuple[Term, ...]:
    """One side's 花 is the other's 收, so the direction only chooses among ledgers."""
    named = _nearest(every := main_sums(subject, "either"), tokens, subject)
    directed = main_sums(subject, grammar().lists["money_verbs"].get(verb, "in"))
    return tuple(term for term in named if term in directed) or (named if named != every else directed or every)


def _verb_before(tokens: Sequence[Token], at: int, text: str) -> str:
    words = (text[t.start : t.end] for t in tokens[max(at - 2, 0) : at] if NOUN not in t.senses)
    return next((word for word in words if word in grammar().lists["money_verbs"]), "")


def _is_past(token: Token, text: str) -> bool:
    return text[: token.start].endswith(tuple(grammar().lists["aspects"]))


def _asks_price(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> bool:
    """画册多少钱 and 多少钱一斤 are prices; with a period, a total, a past verb or "an order", it is a sum."""
    words = [text[token.start : token.end] for token in tokens]
    orders = any(word in grammar().lists["row_counters"] for word in words)
    each = not orders and any(
        ("NUM" in one.senses or "EACH" in one.senses) and any_has([two], "UNIT", "COUNTER") and one.end - one.start == 1
        for one, two in pairwise(tokens[max(at - 2, 0) : at + 3])
    )
    summed = _is_past(tokens[at], text) or orders or any_has(tokens, "PERIOD", "TOTAL", "HAS")
    prices = (subject.dimensions[t.id] for t in fields_of_kind(subject, "price") if t.role is Role.DIMENSION)
    priced = any(price.agg is not Agg.SUM for price in prices)
    return priced and (each or not summed)


def _table(figure: Term, subject: Subject) -> str | None:
    return getattr(subject.metrics[figure.id], "table", None)


def _nearest(figures: tuple[Term, ...], tokens: Sequence[Token], subject: Subject) -> tuple[Term, ...]:
    """Those of the ledger that the question names or hints at, if it does."""
    named = {table_of(term, subject) for token in tokens for term in token.senses.get(NOUN, ())}
    return tuple(term for term in figures if _table(term, subject) in named) or figures
