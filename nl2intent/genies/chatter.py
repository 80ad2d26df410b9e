"""Passing over clauses of small talk."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain, pairwise

from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar, has_han
from nl2intent.grammar import UNKNOWN, Senses, Token
from nl2intent.schema import Subject

SMALL_TALK = Senses({"PASS": True})
_NOT_READ = Senses({UNKNOWN: True})
_LINK, _KNOWN = Senses({"LINK": True}), Senses({"KNOWN": True})
_SAYS_MORE = frozenset(
    {
        "ADD",
        UNKNOWN,
        "NUM",
        "ORDER",
        "SORT",
        "MOST",
        "CHART",
        "BASE",
        "AGG",
        "TOTAL",
        "TIME_UNIT",
        "WHEN",
        "SHARE",
        "REVERSE",
        "EXCEPT",
    }
)
_QUESTIONS = frozenset(
    {
        NOUN,
        "WHICH",
        "HOW_MANY",
        "ASKS",
        "LINK",
        "NUM",
        "ORDER",
        "MOST",
        "BASE",
        "CHART",
        "WHEN",
        "TIME_UNIT",
        "REVERSE",
        "THESE",
        "DETAIL",
        "TOTAL",
        "AGG",
        "SHARE",
        "TREND",
    }
)
_TASKS = frozenset({"EACH", "BY", "ORDER", "DETAIL", "UNLIMIT", "REPLACE", "SEPARATELY"})
_SELECTS = frozenset({"EXCEPT", "ONLY", "MOST", "BASE", "SHARE", "REPLACE", "TAKES"})
_DATES = frozenset({"TIME_UNIT", "NAMED_PERIOD", "NAMED_RUN", "HALF_YEAR_NAME", "MONTH_BY_NAME", "NUM"})
_BREAKS = re.compile("[,;。.?!]")
_CLAUSE_ENDS = frozenset({"COMMA", "STOP"})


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
    if subject.dictionary.loose and any("HOW_MANY" in token.senses for token in chain(*clauses[:-1])):
        clauses[-1] = _without_echo(clauses[-1], text)
        tokens = list(chain(*clauses))
    if any(holds(text, listed) for listed in ("outcomes", "known", "unchanged", "besides")):
        clauses = [_framing(clause, said, text[clause[-1].end :]) for clause, said in zip(clauses, texts, strict=True)]
        tokens = [token for clause in clauses for token in clause]
    talk = [_is_small_talk(clause, said, subject) for clause, said in zip(clauses, texts, strict=True)]
    if subject.dictionary.loose:
        talk = [said or (at + 1 < len(talk) and _is_preamble(clauses[at], texts[at])) for at, said in enumerate(talk)]
    else:
        for at, clause in enumerate(clauses[:-1]):
            rest = [token for later in clauses[at + 1 :] for token in later]
            talk[at] = talk[at] or _is_aside(clause, texts[at], rest, chatting=any(talk[: at + 1]))
    if subject.dictionary.loose and any(talk):
        # Once the speaker has begun to chat, whatever else asks nothing is chat too; the last clause may be the point.
        talk = [said or _is_remark(clause, words) for said, clause, words in zip(talk, clauses, texts, strict=True)]
        talk[-1] = talk[-1] and not all(talk)
    # After the question has begun, a clause that names a field goes on with it.
    begun = next(
        (at for at, said in enumerate(talk) if not said and any(NOUN in t.senses for t in clauses[at])), len(talk)
    )
    talk = [said and not (at > begun and _goes_on(clauses[at], texts[at])) for at, said in enumerate(talk)]
    if not any(talk) or all(talk):
        return tokens
    asked = [token for clause, said in zip(clauses, talk, strict=True) if not said for token in clause]
    if all(_QUESTIONS.isdisjoint(token.senses.kinds) for token in asked) and not text.endswith(("吗", "吗?")):
        return tokens  # the question is in what looked like talk
    passed: list[Token] = []
    for clause, said in zip(clauses, talk, strict=True):
        background = _background(clause, asked) if said else clause
        for token in clause:
            kept = token in background or not _CLAUSE_ENDS.isdisjoint(token.senses.kinds)
            passed.append(token if kept else Token(token.start, token.end, SMALL_TALK, "small_talk"))
    return passed


def clauses_of(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """Each with the punctuation that ends it."""
    ends = [at + 1 for at, token in enumerate(tokens[:-1]) if not _CLAUSE_ENDS.isdisjoint(token[2].kinds)]
    return [tokens[start:end] for start, end in zip([0, *ends], [*ends, len(tokens)], strict=True)]


def holds(text: str, listed: str) -> bool:
    return _any_of(listed).search(text) is not None


@cache
def _any_of(listed: str) -> re.Pattern[str]:
    words = grammar().lists[listed]
    return re.compile(
        "|".join(rf"\b{word}\b" if word[0].isalpha() and word.isascii() else re.escape(word) for word in words)
    )


def _framing(clause: Sequence[Token], text: str, rest: str) -> Sequence[Token]:
    """结果又有什么变化 only links to the last turn, and 面积我已经知道了 lets go of what it showed."""
    named = any(NOUN in token.senses for token in clause)
    # 除了销售额，我还想知道毛利 keeps 销售额; 除了华东，还有哪些大区 leaves 华东 out.
    besides = holds(text, "besides") and holds(rest, "furthermore") and not holds(rest, "which")
    if (
        besides
        or (holds(text, "unchanged") and not any("NUM" in token.senses for token in clause))
        or (
            holds(text, "outcomes") and not named and all(_SAYS_MORE.isdisjoint(token.senses.kinds) for token in clause)
        )
    ):
        mark, kept = _LINK, _CLAUSE_ENDS
    elif holds(text, "known") and named and not holds(text, "conditions"):
        mark, kept = _KNOWN, _CLAUSE_ENDS | {NOUN, "AGG", "TOTAL", "COUNT_AFTER"}
    else:
        return clause
    passed = [at for at, token in enumerate(clause) if kept.isdisjoint(token.senses.kinds)]
    return [
        Token(token.start, token.end, mark if at == passed[0] else SMALL_TALK, "small_talk") if at in passed else token
        for at, token in enumerate(clause)
    ]


def _without_echo(clause: Sequence[Token], text: str) -> Sequence[Token]:
    """After 高出多少米, the end of 给出名称和高出的米数 only names that figure again."""
    start = max((at for at, token in enumerate(clause) if "AND" in token.senses), default=0)
    echo = [token for token in clause[start:] if _CLAUSE_ENDS.isdisjoint(token.senses.kinds)]
    if not start or not holds(text[clause[0].start : clause[start].start], "asking"):
        return clause
    said = text[echo[0].end : echo[-1].end]
    earlier = text[: clause[0].start]
    named = [t for t in echo if any(term.how <= How.SYNONYM for term in t.senses.get(NOUN, ()))]
    aggregates = [
        t for t in echo if not t.senses.kinds.isdisjoint(("AGG", "MOST")) and text[t.start : t.start + 2] not in earlier
    ]
    if named or aggregates or not said.endswith(tuple(grammar().lists["echoes"])):
        return clause
    return [Token(t.start, t.end, SMALL_TALK, "small_talk") if t in echo else t for t in clause]


def _is_preamble(clause: Sequence[Token], text: str) -> bool:
    """A whole sentence that asks nothing."""
    loosely = all(
        term.how > How.SHORT for token in clause for term in token.senses.get(NOUN, ()) if token.end - token.start > 1
    )
    chats = loosely and holds(text, "speaker") and not holds(text, "asking") and not says_something(clause, text)
    return (
        has_han(text)
        and not any("KNOWN" in token.senses for token in clause)
        and (chats or (_is_remark(clause, text) and not leads_on(clause)))
        and not any("NUM" in token.senses for token in clause)
    )


def leads_on(clause: Sequence[Token]) -> bool:
    """A clause that ends in a noun, 的 or 里 is the start of the question."""
    words = [token.senses.kinds for token in clause if _CLAUSE_ENDS.isdisjoint(token.senses.kinds)]
    return not words or not words[-1].isdisjoint((NOUN, "DE", "SCOPE")) or any("DE" in kinds for kinds in words[-2:])


def _is_aside(clause: Sequence[Token], text: str, rest: Sequence[Token], *, chatting: bool) -> bool:
    """A sentence of the speaker's, before a question that stands without it: the rest has its own figure and date."""
    if not _is_remark(clause, text) or leads_on(clause) or holds(text, "narrowing"):
        return False
    if not chatting and not (holds(text, "chatter") or holds(text, "remarks")):
        return False
    if any(not _SELECTS.isdisjoint(token.senses.kinds) for token in clause):
        return False
    own, asked = ({term.role for token in part for term in _firm_terms(token)} for part in (clause, rest))
    dated, dated_too = (any(map(_may_be_date, part)) for part in (clause, rest))
    stands = bool(asked) and (Role.METRIC in asked or not own - {Role.TABLE})
    return stands and own <= {Role.TABLE, Role.METRIC} and (dated_too or not dated)


def _may_be_date(token: Token) -> bool:
    return not _DATES.isdisjoint(token.senses.kinds)


def _goes_on(clause: Sequence[Token], text: str) -> bool:
    named = any(term.role is not Role.TABLE for token in clause for term in _firm_terms(token))
    asks = holds(text, "asking") and any(not token.senses.kinds.isdisjoint((NOUN, "NAME")) for token in clause)
    return asks or named or any("NAME" in token.senses for token in clause)


def _is_remark(clause: Sequence[Token], text: str) -> bool:
    return any(UNKNOWN in token.senses for token in clause) and not says_something(clause, text)


def says_something(clause: Sequence[Token], text: str) -> bool:
    """Whether it asks, narrows or measures, whatever else it does."""
    kinds = [token.senses.kinds for token in clause]
    bounded = any("CMP" in one and "NUM" in two for one, two in pairwise(kinds))
    named = any(NOUN in found for found in kinds)
    bounded = bounded or (
        any("HOW_MANY" in one and "COUNTER" in two for one, two in pairwise(kinds)) and text[-1] == "?"
    )
    return holds(text, "conditions") or bounded or (named and any(not _TASKS.isdisjoint(found) for found in kinds))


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
    unknown = any(UNKNOWN in token.senses for token in clause)
    dated = any(not token.senses.kinds.isdisjoint(("NUM", "TIME_UNIT", "WHEN")) for token in clause)
    if dated and not unknown and not holds(text, "occasions"):
        return False
    if not unknown and holds(text, "requests") and not holds(text, "occasions"):
        return False
    if holds(text, "occasions") and not any(NOUN in token.senses for token in clause):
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
        if Role.VALUE in roles - named or (Role.TABLE in roles and not named):
            kept.append(token)
        elif len(getattr(token.senses.get("NUM"), "digits", None) or "") == 4:  # a year
            kept += [token, *(unit for unit in clause[at + 1 : at + 2] if unit.senses.get("TIME_UNIT") == "year")]
    return kept
