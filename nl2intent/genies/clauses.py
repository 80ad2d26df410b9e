"""The clauses of a question, and the tests that tell one that asks from one that only talks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from nl2intent.genies.data.terms import NOUN
from nl2intent.genies.query import grammar
from nl2intent.grammar import Senses, Token

SMALL_TALK = Senses({"PASS": True})


_TASKS = frozenset({"EACH", "BY", "ORDER", "DETAIL", "UNLIMIT", "REPLACE", "SEPARATELY"})


CLAUSE_ENDS = frozenset({"COMMA", "STOP"})


def clauses_of(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """Each with the punctuation that ends it."""
    ends = [at + 1 for at, token in enumerate(tokens[:-1]) if not CLAUSE_ENDS.isdisjoint(token[2].kinds)]
    return [tokens[start:end] for start, end in zip([0, *ends], [*ends, len(tokens)], strict=True)]


def holds(text: str, listed: str) -> bool:
    return _any_of(listed).search(text) is not None


@cache
def _any_of(listed: str) -> re.Pattern[str]:
    words = grammar().lists[listed]
    return re.compile(
        "|".join(rf"\b{word}\b" if word[0].isalpha() and word.isascii() else re.escape(word) for word in words)
    )


def leads_on(clause: Sequence[Token]) -> bool:
    """A clause that ends in a noun, 的 or 里 is the start of the question."""
    words = [token.senses.kinds for token in clause if CLAUSE_ENDS.isdisjoint(token.senses.kinds)]
    return not words or not words[-1].isdisjoint((NOUN, "DE", "SCOPE")) or any("DE" in kinds for kinds in words[-2:])


def says_something(clause: Sequence[Token], text: str) -> bool:
    """Whether it asks, narrows or measures, whatever else it does."""
    kinds = [token.senses.kinds for token in clause]
    bounded = any("CMP" in one and "NUM" in two for one, two in pairwise(kinds))
    named = any(NOUN in found for found in kinds)
    bounded = bounded or (
        any("HOW_MANY" in one and "COUNTER" in two for one, two in pairwise(kinds)) and text[-1] == "?"
    )
    return holds(text, "conditions") or bounded or (named and any(not _TASKS.isdisjoint(found) for found in kinds))
