"""Words of a follow-up that are about the last answer: comments on it, and loose names for its rows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from nl2intent.genies.clauses import SMALL_TALK, clauses_of, holds, leads_on, says_something
from nl2intent.genies.data.gaps import SKIPPED
from nl2intent.genies.data.meanings import Context
from nl2intent.genies.data.terms import NOUN, How, Role
from nl2intent.genies.data.wordlist import part_of_speech
from nl2intent.grammar import UNKNOWN, Token, any_has

_DROPS = frozenset({"EXCEPT", "EXCEPT_END"})
_EDITS = _DROPS | {"REPLACE", "UNLIMIT", "ORDER", "SORT", "DETAIL", "REVERSE", "ONLY"}
_DATES = frozenset({"NUM", "TIME_UNIT", "PERIODIC"})


def with_comments_passed(tokens: Sequence[Token], text: str, *, loose: bool) -> Sequence[Token]:
    """现金果然是大头 asks nothing. What it names counts only if the request goes on to speak of "it"."""
    clauses = clauses_of(tokens)
    passed: list[Token] = []
    for clause, following in pairwise(clauses):
        if not _is_comment(clause, text[clause[0].start : clause[-1].end]):
            passed += clause
            continue
        named = [token for token in clause if _is_value(token) or not _DATES.isdisjoint(token.senses.kinds)]
        if not any_has(following, *_DROPS):
            named = list(filter(_is_value, named))
        meant = _points_back(following) or (not loose and any(map(_is_value, named)))
        if named and meant and not loose:
            return tokens
        kept = [*(named if meant else ()), clause[-1]]
        passed += [t if t in kept else Token(t.start, t.end, SMALL_TALK, "small_talk") for t in clause]
    return [*passed, *clauses[-1]]


def _is_comment(clause: Sequence[Token], said: str) -> bool:
    if says_something(clause, said) or any_has(clause, *_EDITS):
        return False
    return holds(said, "verdicts") and not holds(said, "asking") and not (said[-1] == "," and leads_on(clause))


def _is_value(token: Token) -> bool:
    return any(term.role is Role.VALUE and term.how <= How.SHORT for term in token.senses.get(NOUN, ()))


def _points_back(clause: Sequence[Token]) -> bool:
    kinds = {kind for token in clause for kind in token.senses}
    single = any("THESE" in token.senses and token.end - token.start == 1 for token in clause)
    return single or (not _DROPS.isdisjoint(kinds) and NOUN not in kinds)


def with_rows_recalled(tokens: Sequence[Token], text: str, context: Context) -> list[Token]:
    """这些地方 and 这两种货 are the last rows, whatever the noun."""
    result = list(tokens)
    for at, token in enumerate(tokens):
        lead = at - 1
        while lead > 0 and not tokens[lead].senses.kinds.isdisjoint(("NUM", "COUNTER")):
            lead -= 1
        if lead < 0 or tokens[lead].senses.kinds.isdisjoint(("THOSE", "POINTING")) or lead == at:
            continue
        terms = token.senses.get(NOUN, ())
        stray = terms and all(t.how is How.KINDRED and t.id not in {*context.fields, *context.tables} for t in terms)
        unknown = UNKNOWN in token.senses and part_of_speech(text[token.start : token.end]) == "n"
        if (stray or unknown) and not any_has(tokens[at + 1 : at + 2], NOUN):
            result[at] = Token(token.start, token.end, SMALL_TALK, SKIPPED)
    return result
