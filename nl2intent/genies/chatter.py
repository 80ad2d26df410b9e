"""Leaving out what may be ignored: the words on the pass list, and clauses of small talk."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.terms import NOUN, How, Role
from nl2intent.genies.query import grammar
from nl2intent.grammar import UNKNOWN, Senses, Token
from nl2intent.schema import Subject

SMALL_TALK = Senses({"PASS": True})
_CLAUSE_ENDS = frozenset({"COMMA", "STOP"})


def without_fillers(tokens: Sequence[Token], loose: bool) -> list[Token]:
    if not loose:
        return [token for token in tokens if "PASS" not in token[2]]
    # A relation verb that has another class too is left for the rules, and may be left over.
    return [
        token for token in tokens if "PASS" not in token[2] and not ("RELATION" in token[2] and _only_relates(token))
    ]


def _only_relates(token: Token) -> bool:
    return token.senses.kinds.isdisjoint(("CMP_AFTER", "COUNTER", "IN", "HOW_MANY", "VERSUS"))


def with_small_talk_passed(tokens: Sequence[Token], text: str, subject: Subject) -> Sequence[Token] | None:
    """The tokens with each clause about the speaker made a filler; None if there is no such clause."""
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        clauses[-1].append(token)
        if not _CLAUSE_ENDS.isdisjoint(token.senses.kinds):
            clauses.append([])
    clauses = [clause for clause in clauses if clause]
    talk = [_is_small_talk(clause, text[clause[0].start : clause[-1].end], subject) for clause in clauses]
    if subject.dictionary.loose and not any(talk[-1:]):
        # Once the speaker has begun to chat, what comes before the question is chat too.
        talk = [
            said or (any(talk) and _may_be_chat(c, text[c[0].start : c[-1].end]))
            for said, c in zip(talk[:-1], clauses, strict=False)
        ] + [False]
    if not any(talk) or all(talk):
        return None
    asked = [token for clause, said in zip(clauses, talk, strict=True) if not said for token in clause]
    passed: list[Token] = []
    for clause, said in zip(clauses, talk, strict=True):
        for token in clause:
            kept = not said or not _CLAUSE_ENDS.isdisjoint(token.senses.kinds) or _is_background(token, asked)
            passed.append(token if kept else Token(token.start, token.end, SMALL_TALK, "small_talk"))
    return passed


def _may_be_chat(clause: list[Token], text: str) -> bool:
    conditional = any(word in text for word in grammar().lists["conditions"])
    return not conditional and any(UNKNOWN in token.senses for token in clause)


def _is_small_talk(clause: list[Token], text: str, subject: Subject) -> bool:
    lists = grammar().lists
    if not _may_be_chat(clause, text):
        return False
    if any(word in text for word in lists["occasions"]) and not any(NOUN in token.senses for token in clause):
        return True
    return subject.dictionary.loose and any(word in text for word in lists["chatter"])


def _is_background(token: Token, asked: Sequence[Token]) -> bool:
    """A thing named in passing (我想去上海，有哪些车站) is what the question is about, unless that names its own."""
    roles = {term.role for term in token.senses.get(NOUN, ()) if term.how <= How.PART and token.end - token.start > 1}
    named = {term.role for other in asked for term in other.senses.get(NOUN, ()) if term.how <= How.PART}
    return Role.VALUE in roles - named or (Role.TABLE in roles and not named)
