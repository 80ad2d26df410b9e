"""What a fragment says, where its frame alone doesn't tell."""

from __future__ import annotations

from functools import lru_cache

from nl2intent.genies.query import fold, grammar, tokenize
from nl2intent.genies.reduce.frame import Frame, Setting


def says(setting: Setting, listed: str) -> bool:
    """Whether the question holds a phrase of one of the grammar's lists, as whole words."""
    return not _phrases(setting.question).isdisjoint(grammar().lists[listed])


@lru_cache(maxsize=1)
def _phrases(question: str) -> frozenset[str]:
    text = fold(question)
    words = tokenize(text)
    return frozenset(text[first.start : last.end] for at, first in enumerate(words) for last in words[at : at + 3])


def narrows(frame: Frame) -> bool:
    """Whether it says which rows or groups."""
    return bool(frame.values or frame.conditions or frame.dates or frame.ranking)


def names_metric(frame: Frame) -> bool:
    return any(figure.measure for figure in frame.figures)
