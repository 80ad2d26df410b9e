"""The figures that a task may be about, and which of them is nearest to it."""

from __future__ import annotations

from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.nearness import adjacent, nearest
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.measures import Figures
from nl2intent.genies.task.model import (
    Reading,
    Test,
)


class Binder:
    def __init__(self, frame: Frame, parts: Parts, reading: Reading) -> None:
        self.frame, self.parts, self.subject = frame, parts, reading.subject
        self.reading, self.recalled = reading, reading.recalled
        # The figures that a task may be about: those shown, and those that are only bounded.
        self.anchors: dict[int, Figures] = dict(parts.measures)
        for at, condition in parts.conditions.items():
            if isinstance(condition, Test) and condition.figure and condition.figure.measure:
                self.anchors[at] = (condition.figure,)

    def target(self, at: int) -> int | None:
        """The place of the figure that the task at this place is about."""
        before, after = adjacent(self.parts, self.anchors, at, -1), adjacent(self.parts, self.anchors, at, 1)
        if self.subject.dictionary.loose and before not in (clause := self.parts.clause(at)):
            own = [place for place in self.anchors if place > at and place in clause]
            if own and not self.parts.has(own[0] - 1, "DE", "AND"):
                return min(own)
        if before is not None and after is not None:
            if self.parts.has(before, "ASKED_COUNT"):
                return after  # how many stores were down on sales
            if self.parts.has(at + 1, "MEASURE"):
                return after if self.parts.has(at - 1, "COMMA", "DE") or before in self.parts.conditions else before
        return next((place for place in (before, after) if place is not None), nearest(self.anchors, at))
