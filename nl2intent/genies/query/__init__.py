"""QueryGenie: folds a question, and marks the grammar's words and the numbers in it. It never rewrites."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from nl2intent.files import bundled
from nl2intent.genies.query.folding import Folded, fold, fold_keeping_offsets, has_han
from nl2intent.genies.query.numerals import Quantity, numeral_tokens
from nl2intent.genies.query.quantities import ACTIONS
from nl2intent.grammar import Candidate, Grammar, RuleSet, Senses, Token, segment

__all__ = [
    "MAX_QUESTION_LENGTH",
    "Folded",
    "Quantity",
    "fold",
    "fold_keeping_offsets",
    "grammar",
    "has_han",
    "senses_of",
    "tokenize",
]

MAX_QUESTION_LENGTH = 500
_DIGIT = re.compile("[0-9]")


@cache
def grammar() -> Grammar:
    return Grammar(bundled("grammars"), fold)


@cache
def _number_rules() -> RuleSet:
    return grammar().rule_set("number", ACTIONS)


def senses_of(word: str | None) -> Mapping[str, Any]:
    """The classes of one of the grammar's words; none for any other text."""
    return grammar().lexicon.entries.get(word or "") or {}


def tokenize(text: str, terms: Sequence[Token] = ()) -> Sequence[Token]:
    """Folded text as tokens: the dictionary's `terms`, the grammar's words and shapes, numbers, and the unknown."""
    language = grammar()
    words: list[Candidate] = [*language.lexicon.scan(text)]
    words += numeral_tokens(text, [*terms, *words])
    if _DIGIT.search(text):
        for kind, shape in language.shapes.items():
            if shape.search(text):
                words += [Token(*found.span(), Senses({kind: found[0]}), "shape") for found in shape.finditer(text)]
    return _number_rules().rewrite(segment(text, terms, words), None)
