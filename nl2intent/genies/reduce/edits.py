"""Parting what a follow-up takes away from what it says."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.grammar import Senses, Token, any_has

DROPS = frozenset({"EXCEPT", "EXCEPT_END", "UNLIMIT", "REPLACE", "KNOWN", "RATHER_THAN"})


_CONTENT = frozenset({"MEASURE", "VALUES", "TOPIC", "TABLE", "FIELD", "CONDITION", "RANK", "NUM", "OTHER", "PERIOD"})


_REPLACED = Senses({"REPLACE": True})


_CLAUSE_ENDS = frozenset({"COMMA", "STOP"})


def without_dropped(tokens: Sequence[Token]) -> tuple[list[Token], list[Token]]:
    """A clause with 去掉 or 不限 is taken away whole; one with 换成, up to that word."""
    kept: list[Token] = []
    dropped: list[Token] = []
    clause: list[Token] = []
    for at, token in enumerate(tokens):
        clause.append(token)
        if at + 1 < len(tokens) and _CLAUSE_ENDS.isdisjoint(token.senses.kinds):
            continue
        word = next((place for place, found in enumerate(clause) if not DROPS.isdisjoint(found.senses.kinds)), None)
        instead = any_has(tokens[at:], "INSTEAD") or any_has(tokens[at + 1 : at + 2], "IS")
        instead = instead or (any_has(clause[:1], "NOT") and any(t.rule == "topic.by" for t in tokens[at + 1 : at + 2]))
        corrected = instead and any_has(clause, "NOT")
        if word is None and corrected:  # 不是A，而是B
            dropped += [token for token in clause if "NOT" not in token.senses] + [Token(0, 0, _REPLACED, "word")]
        elif word is None:
            kept += clause
        elif "RATHER_THAN" in clause[word].senses:  # A，而不是B
            kept += clause[:word]
            dropped += [*clause[word + 1 :], Token(0, 0, _REPLACED, "word")]
        elif "REPLACE" in clause[word].senses:
            late = word == len(clause) - 1  # "… instead"
            given = [token for token in clause[word + 1 :] if token.senses.kinds.isdisjoint(_CLAUSE_ENDS | {"LINK"})]
            if len(given) == 1 and "NUM" in given[0].senses:
                clause, word = clause[word:], 0  # 把700元提高到800元 only gives the new number
            dropped += clause[: word + 1] if word and not late else []
            kept += clause if late else clause[word:]
        else:
            if all(_CONTENT.isdisjoint(token.senses.kinds) for token in clause) and any_has(clause, "EXCEPT"):
                start = max((p + 1 for p, t in enumerate(kept[:-1]) if _CLAUSE_ENDS & t.senses.kinds), default=0)
                if any(token.senses.kinds & {"VALUES", "PERIOD"} for token in kept[start:]):
                    kept, clause = kept[:start], kept[start:] + clause  # 别墅这一类，把它排除掉
            dropped += clause
        clause = []
    return kept, dropped
