"""The ways in which reading a question stops short of an Intent, beside UnsupportedError."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.terms import Term
from nl2intent.grammar import Token


class NotUnderstood(Exception):
    """These tokens could change the answer, and no rule explains them."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens


class Ambiguous(Exception):
    """A stretch of the folded text has several meanings that are equally good."""

    def __init__(self, start: int, end: int, meanings: Sequence[Term]) -> None:
        self.start, self.end, self.meanings = start, end, meanings


class Unclear(Exception):
    """The question leaves something open. Each wording, in place of the span or after the question, settles it."""

    def __init__(
        self, english: str, chinese: str, wordings: Sequence[str], span: tuple[int, int] | None = None
    ) -> None:
        self.english, self.chinese, self.wordings, self.span = english, chinese, wordings, span
