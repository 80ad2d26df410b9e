"""Passing over clauses of small talk."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import chain

from nl2intent.genies.clauses import CLAUSE_ENDS, SMALL_TALK, clauses_of, holds, leads_on, says_something
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.framing import framed, without_echo
from nl2intent.genies.query import grammar, has_han
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has
from nl2intent.schema import Subject

_NOT_READ = Senses({UNKNOWN: True})
_QUESTIONS = frozenset(
    {NOUN, "WHICH", "HOW_MANY", "ASKS", "LINK", "NUM", "ORDER", "MOST", "BASE", "CHART", "WHEN", "TIME_UNIT"}
    | {"REVERSE", "THESE", "DETAIL", "TOTAL", "AGG", "SHARE", "TREND"}
)
_SELECTS = frozenset({"EXCEPT", "ONLY", "MOST", "BASE", "SHARE", "REPLACE", "TAKES"})
_DATES = frozenset({"TIME_UNIT", "NAMED_PERIOD", "NAMED_RUN", "HALF_YEAR_NAME", "MONTH_BY_NAME", "NUM"})
_BREAKS = re.compile("[,;。.?!]")


def with_small_talk_passed(tokens: Sequence[Token], text: str, subject: Subject) -> Sequence[Token]:
    """The tokens with each clause about the speaker made a filler."""
    if not _BREAKS.search(text, 0, len(text) - 1):
        return tokens
    clauses = clauses_of(tokens)
    if len(clauses) == 1:
        return tokens
    texts = [text[clause[0].start : clause[-1].end] for clause in clauses]
    for at in range(1, len(clauses) - 1):
        retracts = len(clauses[at]) > 1 and texts[at][:-1].strip().endswith(tuple(grammar().lists["retractions"]))
        if retracts and not _is_small_talk(clauses[at - 1], texts[at - 1], subject):
            # 二季度，不对，一季度: how much is taken back isn't sure.
            blocked = Token(clauses[at][0].start, clauses[at][-1].start, _NOT_READ, "retraction")
            return [*chain(*clauses[:at]), blocked, clauses[at][-1], *chain(*clauses[at + 1 :])]
    if subject.dictionary.loose and any_has(chain(*clauses[:-1]), "HOW_MANY"):
        clauses[-1] = without_echo(clauses[-1], text)
        tokens = list(chain(*clauses))
    if any(holds(text, listed) for listed in ("outcomes", "known", "unchanged", "besides")):
        clauses = [framed(clause, said, text[clause[-1].end :]) for clause, said in zip(clauses, texts, strict=True)]
        tokens = [token for clause in clauses for token in clause]
    talk = _talk_among(clauses, texts, subject)
    if not any(talk) or all(talk):
        return tokens
    asked = [token for clause, said in zip(clauses, talk, strict=True) if not said for token in clause]
    if all(_QUESTIONS.isdisjoint(token.senses.kinds) for token in asked) and not text.endswith(("吗", "吗?")):
        return tokens  # the question is in what looked like talk
    passed: list[Token] = []
    for clause, said in zip(clauses, talk, strict=True):
        background = _background(clause, asked) if said else clause
        for token in clause:
            kept = token in background or not CLAUSE_ENDS.isdisjoint(token.senses.kinds)
            passed.append(token if kept else Token(token.start, token.end, SMALL_TALK, "small_talk"))
    return passed


def _talk_among(clauses: Sequence[Sequence[Token]], texts: Sequence[str], subject: Subject) -> list[bool]:
    """Which clauses are talk. One may be so by itself, or only as the lead-up to a question that stands without it."""
    loose = subject.dictionary.loose
    talk = [_is_small_talk(clause, said, subject) for clause, said in zip(clauses, texts, strict=True)]
    for at, clause in enumerate(clauses[:-1]):
        if not talk[at]:
            rest = list(chain(*clauses[at + 1 :]))
            talk[at] = (
                _is_preamble(clause, texts[at])
                if loose
                else _is_aside(clause, texts[at], rest, chatting=any(talk[:at]))
            )
    if loose and any(talk):
        # Once the speaker has begun to chat, whatever else asks nothing is chat too; the last clause may be the point.
        talk = [said or _is_remark(clause, words) for said, clause, words in zip(talk, clauses, texts, strict=True)]
        talk[-1] = talk[-1] and not all(talk)
    # After the question has begun, a clause that names a field goes on with it.
    begun = next((at for at, said in enumerate(talk) if not said and any_has(clauses[at], NOUN)), len(talk))
    return [said and not (at > begun and _goes_on(clauses[at], texts[at])) for at, said in enumerate(talk)]


def _is_preamble(clause: Sequence[Token], text: str) -> bool:
    """A whole sentence that asks nothing."""
    loosely = all(
        term.how > How.SHORT for token in clause for term in token.senses.get(NOUN, ()) if token.end - token.start > 1
    )
    chats = loosely and holds(text, "speaker") and not holds(text, "asking") and not says_something(clause, text)
    return (
        has_han(text)
        and not any_has(clause, "KNOWN")
        and (chats or (_is_remark(clause, text) and not leads_on(clause)))
        and not any_has(clause, "NUM")
    )


def _is_aside(clause: Sequence[Token], text: str, rest: Sequence[Token], *, chatting: bool) -> bool:
    """A sentence of the speaker's, before a question that stands without it: the rest has its own figure and date."""
    if not _is_remark(clause, text) or leads_on(clause) or holds(text, "narrowing"):
        return False
    if not chatting and not (holds(text, "chatter") or holds(text, "remarks")):
        return False
    if any_has(clause, *_SELECTS):
        return False
    own, asked = ({term.role for token in part for term in _firm_terms(token)} for part in (clause, rest))
    dated, dated_too = (any(map(_may_be_date, part)) for part in (clause, rest))
    stands = bool(asked) and (Role.METRIC in asked or not own - {Role.TABLE})
    return stands and own <= {Role.TABLE, Role.METRIC} and (dated_too or not dated)


def _may_be_date(token: Token) -> bool:
    return not _DATES.isdisjoint(token.senses.kinds)


def _goes_on(clause: Sequence[Token], text: str) -> bool:
    named = any(term.role is not Role.TABLE for token in clause for term in _firm_terms(token))
    asks = holds(text, "asking") and any_has(clause, NOUN, "NAME")
    return asks or named or any_has(clause, "NAME")


def _is_remark(clause: Sequence[Token], text: str) -> bool:
    return any_has(clause, UNKNOWN) and not says_something(clause, text)


def _is_small_talk(clause: Sequence[Token], text: str, subject: Subject) -> bool:
    if says_something(clause, text) or any(token.rule == "small_talk" for token in clause):
        return False
    if not subject.dictionary.loose and holds(text, "narrowing") and any(map(_may_be_date, clause)):
        return False  # 领导问的是去年的
    if (
        len(clause) > 3
        and "DE" in clause[-3].senses
        and _firm_terms(clause[-2])
        and text.startswith(tuple(grammar().lists["settings"]))
    ):
        return False  # 作为主队出现过的球队, is what the question is about
    unknown = any_has(clause, UNKNOWN)
    dated = any_has(clause, "NUM", "TIME_UNIT", "WHEN")
    if dated and not unknown and not holds(text, "occasions"):
        return False
    if not unknown and holds(text, "requests") and not holds(text, "occasions"):
        return False
    if holds(text, "occasions") and not any_has(clause, NOUN):
        return True
    return (
        subject.dictionary.loose
        and holds(text, "chatter")
        and (unknown or holds(text, "occasions") or not holds(text, "requests"))
    )


def _firm_terms(token: Token) -> list[Term]:
    terms = token.senses.get(NOUN, ()) if token.end - token.start > 1 else ()
    spelt = (
        token.rule != "dictionary"
        or not any(term.role is Role.VALUE and term.how is How.PART for term in terms)
        or token.end - token.start > 2
    )
    return [term for term in terms if term.how < How.KINDRED and (term.role is not Role.VALUE or spelt)]


def _background(clause: Sequence[Token], asked: Sequence[Token]) -> list[Token]:
    """A thing named in passing (我想去上海，有哪些车站) is what the question is about, unless that names its own."""
    named = {term.role for other in asked for term in _firm_terms(other)}
    kept = []
    for at, token in enumerate(clause):
        roles = {term.role for term in _firm_terms(token)}
        partly = token.end - token.start > 1 and {term.role for term in token.senses.get(NOUN, ())} == {Role.VALUE}
        if Role.VALUE in (roles | {Role.VALUE} if partly else roles) - named or (Role.TABLE in roles and not named):
            kept.append(token)
        elif len(getattr(token.senses.get("NUM"), "digits", None) or "") == 4:  # a year
            kept += [token, *(unit for unit in clause[at + 1 : at + 2] if unit.senses.get("TIME_UNIT") == "year")]
    return kept
