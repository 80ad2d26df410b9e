"""Finding a ledger's figure from a verb and a unit: 收了多少, 洗了多少件, 平均一单多少钱."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.ledgers import is_money, ledgers, main_sums, quantities
from nl2intent.genies.data.meanings import table_of
from nl2intent.genies.data.mentions import is_number
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.genies.task.units import dimensions_in, size_of
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.schema import Subject

_PASS = Senses({"PASS": True})
_HOW_MANY = Senses({"HOW_MANY": True})
_UNITS = ("COUNTER", "UNIT", "TIME_UNIT")


def with_dealings(tokens: list[Token], text: str, subject: Subject, has_context: bool) -> list[Token]:
    if not ledgers(subject):
        return tokens
    tokens = [_as_verb(tokens, at, text, subject) or token for at, token in enumerate(tokens)]
    if any(_is_figure(token, subject) for token in tokens):
        return tokens
    for at, token in enumerate(tokens):
        if "HOW_MANY" in token.senses and (found := _asked_for(tokens, at, text, subject, has_context)):
            terms, end = found
            before = [t._replace(senses=_PASS) if t.senses.get("ASKS") == "selling" else t for t in tokens[:at]]
            figure = Token(token.start, tokens[end - 1].end, Senses({NOUN: terms}), "implied")
            return [*before, figure, token._replace(senses=_HOW_MANY), *tokens[end:]]
    return tokens


def _is_figure(token: Token, subject: Subject) -> bool:
    terms = token.senses.get(NOUN, ())
    return bool(terms) and is_number(closest := min(terms, key=lambda t: t.how), subject) and closest.how < How.HINT


def _as_verb(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Token | None:
    """The 租 of 租过无人机 and of 租了几天 is only a verb, though it is the start of 租金."""
    token = tokens[at]
    terms = [term for term in token.senses.get(NOUN, ()) if is_number(term, subject) and term.how >= How.PART]
    if token.end - token.start > 1 or not terms or token.rule == "implied":
        return None
    after = [later for later in tokens[at + 1 : at + 5] if "PASS" not in later.senses]
    counted = any_has(after[:1], "HOW_MANY") and any_has(after[1:2], *_UNITS)
    fields = [(subject.metrics if t.role is Role.METRIC else subject.dimensions)[t.id] for t in terms]
    unit = size_of(text[after[1].start : after[1].end]) if counted else None
    in_money = unit is not None and unit.family == "money"
    if not (any_has(after[:1], "ASPECT") or (counted and not in_money and all(map(is_money, fields)))):
        return None
    tables = {getattr(field, "table", "") for field in fields} & {table.id for table in ledgers(subject)}
    hints = tuple(Term(subject.id, Role.TABLE, table, how=How.HINT) for table in sorted(tables))
    return token._replace(senses=Senses({NOUN: hints}) if len(subject.tables) > 1 else _PASS) if hints else None


def _asked_for(
    tokens: Sequence[Token], at: int, text: str, subject: Subject, has_context: bool
) -> tuple[tuple[Term, ...], int] | None:
    """The figures that a 多少 may ask for, and the end of its words."""
    lists, after = grammar().lists, tokens[at + 1 : at + 3]
    verb = next((text[t.start : t.end] for t in tokens[max(at - 2, 0) : at] if _is_dealing(t, text)), "")
    if after and any_has(after[:1], *_UNITS) and NOUN not in after[0].senses:
        counter = text[after[0].start : after[0].end]
        goods = counter in lists["goods_counters"] and not dimensions_in(counter, subject)
        done = text[: tokens[at].start].endswith(tuple(lists["aspects"])) or bool(verb)
        things = any(t.role is not Role.VALUE for later in after[1:] for t in later.senses.get(NOUN, ()))
        terms = _nearest(quantities(subject), tokens, subject) if goods and done and not things else ()
        return (terms, at + 2) if terms else None
    in_money = tokens[at].senses.get("HOW_MUCH") == "money"
    if in_money and _asks_price(tokens, at, text, subject):
        return None
    if not in_money and (not verb or verb not in lists["money_verbs"] or any_has(after[:1], NOUN)):
        return None
    if not verb and has_context and not any_has(tokens, NOUN):
        return None  # 一共多少钱 adds up the last figures
    direction = lists["money_verbs"].get(verb, "either")
    terms = _nearest(main_sums(subject, direction) or main_sums(subject, "either"), tokens, subject)
    return (terms, at + 1) if terms else None


def _is_dealing(token: Token, text: str) -> bool:
    return text[token.start : token.end] in grammar().lists["money_verbs"] and NOUN not in token.senses


def _asks_price(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> bool:
    """画册多少钱 is a price; with a period, a total, a past verb or "an order", it is a sum."""
    done = text[: tokens[at].start].endswith(tuple(grammar().lists["aspects"]))
    orders = any(text[t.start : t.end] in grammar().lists["row_counters"] for t in tokens[:at])
    summed = done or orders or any_has(tokens, "PERIOD", "TOTAL")
    priced = any(is_money(d) and d.agg != "sum" for d in subject.dimensions.values() if d.type == "number")
    return priced and not summed


def _nearest(figures: tuple[Term, ...], tokens: Sequence[Token], subject: Subject) -> tuple[Term, ...]:
    """Those of the ledger that the question names or hints at, if it does."""
    named = {table_of(term, subject) for token in tokens for term in token.senses.get(NOUN, ())}
    own = tuple(term for term in figures if getattr(subject.metrics[term.id], "table", None) in named)
    return own or figures
