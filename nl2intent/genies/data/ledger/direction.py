"""Which way the money goes, and so which ledger and which side of a book a verb means."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.ledger.people import names_people
from nl2intent.genies.data.ledger.tables import has_sum_each_way, ledgers_going, main_sums, sides, table_of_figure
from nl2intent.genies.data.meanings import table_of
from nl2intent.genies.data.terms import NOUN, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.schema import Subject

_SEPARATELY = Senses({"SEPARATELY": True})


def with_sides_apart(tokens: list[Token]) -> list[Token]:
    """每月收入和支出 shows the two apart, as their sum means nothing."""
    marks = grammar().lists["marks_of_sides"] | grammar().lists["stock_moves"]
    values = {term.value for t in tokens for term in t.senses.get(NOUN, ()) if term.role is Role.VALUE}
    named = {marks[value] for value in values if value in marks}
    if (len(named) == 2 or (named and any_has(tokens[:2], "ADD"))) and not any_has(tokens, "TOTAL"):
        return [*tokens, Token(*tokens[-1][:2], _SEPARATELY, "implied")]
    return tokens


def sums_of_verb(verb: str, tokens: Sequence[Token], subject: Subject) -> tuple[Term, ...]:
    """One side's 花 is the other's 收, so the direction only chooses among ledgers."""
    if sides(subject) and grammar().lists["money_verbs"].get(verb) == "either":
        return ()  # 交了多少钱 doesn't say which side of the book
    named = nearest_figures(every := main_sums(subject, "either"), tokens, subject)
    direction = grammar().lists["money_verbs"].get(verb, "either")
    directed = main_sums(subject, "in" if direction == "either" and not has_sum_each_way(subject) else direction)
    if verb in grammar().lists["receiving"]:  # what was billed, or what was paid in
        directed += tuple(term for term in every if term not in (*directed, *main_sums(subject, "out")))
    if direction != "either" and not (directed or sides(subject)) and not names_people(tokens, subject):
        return ()  # a customer's 花了多少钱 is our takings, but our own is not
    return tuple(term for term in named if term in directed) or (named if named != every else directed or every)


def side_of_verb(tokens: Sequence[Token], at: int, text: str, figures: Sequence[Term], subject: Subject) -> list[Token]:
    """In a book of both income and spending, 花了多少钱 is of the spending alone."""
    side = sides(subject).get(grammar().lists["money_verbs"].get(verb_before(tokens, at, text), ""))
    if side is None or not set(figures) <= set(main_sums(subject, "either")):
        return []
    said = any(term.id == side.id for token in tokens for term in token.senses.get(NOUN, ()))
    return [] if said else [Token(*tokens[at][:2], Senses({NOUN: (side,)}), "implied")]


def verb_before(tokens: Sequence[Token], at: int, text: str) -> str:
    words = (text[t.start : t.end] for t in tokens[max(at - 2, 0) : at] if NOUN not in t.senses)
    return next((word for word in words if word in grammar().lists["money_verbs"]), "")


def nearest_figures(figures: tuple[Term, ...], tokens: Sequence[Token], subject: Subject) -> tuple[Term, ...]:
    """Those of the ledger that the question names or hints at, if it does."""
    named = {table_of(term, subject) for token in tokens for term in token.senses.get(NOUN, ())}
    if any(token.senses.get("ASKS") == "selling" for token in tokens):
        bought = ledgers_going("out", subject) - ledgers_going("in", subject)
        figures = tuple(term for term in figures if table_of_figure(term, subject) not in bought)
    return tuple(term for term in figures if table_of_figure(term, subject) in named) or figures
