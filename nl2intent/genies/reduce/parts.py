"""The tokens that the rules leave, by place, while they are being bound."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from nl2intent.genies.task.measures import Figures
from nl2intent.genies.task.model import Condition, Ranking, Step, Topic
from nl2intent.grammar import Token, places_of
from nl2intent.schema import Dimension


@dataclass(slots=True)
class Parts:
    """What still has to be bound, by its place among the tokens."""

    tokens: Sequence[Token]
    kinds: frozenset[str]  # the classes of them all
    measures: dict[int, Figures] = field(default_factory=dict)
    topics: dict[int, Topic] = field(default_factory=dict)
    steps: dict[int, tuple[Step, ...]] = field(default_factory=dict)
    conditions: dict[int, Condition] = field(default_factory=dict)
    rankings: dict[int, Ranking] = field(default_factory=dict)
    cues: dict[str, int] = field(default_factory=dict)
    events: dict[int, Dimension] = field(default_factory=dict)
    done: set[int] = field(default_factory=set)  # words of aggregation that have found their figure

    def has(self, at: int, *kinds: str) -> bool:
        return 0 <= at < len(self.tokens) and not self.tokens[at].senses.kinds.isdisjoint(kinds)

    def clause(self, at: int) -> range:
        """The places between the punctuation on either side."""
        start = 0
        if self.kinds.isdisjoint(("COMMA", "STOP")):
            return range(len(self.tokens))
        for end in places_of(self.tokens, "COMMA", "STOP"):
            if end > at:
                return range(start, end)
            if end < at:
                start = end + 1
        return range(start, len(self.tokens))
