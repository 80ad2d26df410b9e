"""The people whom a ledger's rows name, where a question says only 人."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.ledger.meanings import SILENT, is_figure
from nl2intent.genies.data.meanings import table_of
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.genies.task.units import counts_people
from nl2intent.grammar import Senses, Token, any_has, places_of
from nl2intent.schema import Subject

_COUNTER = Senses({"COUNTER": True})


def with_people(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """Puts the column after the 人 of 几个人, 三个人 and 每个人."""
    for at in places_of(tokens, "HOW_MANY", "NUM", "EACH", "WHICH", "DE"):
        if terms := _people_asked(tokens, at, text, subject):
            if any_has(tokens[at + 2 : at + 3], NOUN) and _is_done(tokens, at + 2):
                done = tuple(term for term in tokens[at + 2].senses[NOUN] if term.role is Role.EVENT)
                tokens[at + 2] = tokens[at + 2]._replace(senses=Senses({NOUN: done}))
            counter = tokens[at + 1]._replace(senses=SILENT if any_has([tokens[at]], "EACH", "DE") else _COUNTER)
            return [
                *tokens[: at + 1],
                counter,
                Token(*counter[:2], Senses({NOUN: terms}), "implied"),
                *tokens[at + 2 :],
            ]
    return tokens


def _people_asked(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> tuple[Term, ...]:
    """几个人 is a column of head counts, or else counts the people whom the rows name, and never the rows."""
    after = tokens[at + 1 : at + 2]
    word = text[after[0].start : after[0].end] if after and not any_has(after, NOUN) else ""
    unnamed = "NUM" in tokens[at].senses and not any_has(tokens[at + 2 :], NOUN)  # 回款最多的三家
    if word not in grammar().lists["heads"] and not (unnamed and word in grammar().lists["party_counters"]):
        return ()
    named = [term for token in tokens for term in token.senses.get(NOUN, ())]
    if any(term.role is Role.TABLE and subject.tables[term.id].things for term in named):
        return ()
    if "HOW_MANY" not in tokens[at].senses:
        ranked = "NUM" not in tokens[at].senses or any_has(tokens[max(at - 2, 0) : at], "MOST", "TOP")
        ranked = ranked and ("DE" not in tokens[at].senses or any_has(tokens[:at], "MOST", "CMP", "CMP_AFTER"))
        return fields_of_kind(subject, "person") if ranked and not any_has(tokens[:at], "AGG") else ()
    if any(is_figure(token, subject) and not _is_done(tokens, place) for place, token in enumerate(tokens)):
        return ()
    tables = {table_of(term, subject) for term in named}
    heads = [d for d in subject.dimensions.values() if counts_people(d) and tables <= subject.paths[d.table].keys()]
    return tuple(Term(subject.id, Role.DIMENSION, d.id, how=How.PART) for d in heads) or fields_of_kind(
        subject, "person"
    )


def _is_done(tokens: Sequence[Token], at: int) -> bool:
    """The 报销 of 几个人报销 is what they did, and no sum."""
    terms = tokens[at].senses[NOUN]
    return at > 1 and "HOW_MANY" in tokens[at - 2].senses and any(term.role is Role.EVENT for term in terms)


def names_people(tokens: Sequence[Token], subject: Subject) -> bool:
    people = {term.id for term in fields_of_kind(subject, "person")}
    terms = (term for token in tokens for term in token.senses.get(NOUN, ()))
    asked = any(token.senses.get("ASKS") == "person" for token in tokens)
    return asked or any(term.id in people or table_of(term, subject) in people for term in terms)
