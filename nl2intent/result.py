"""What parsing a question gives: a status, an Intent if it is ok, and the reasons."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, Literal

from nl2intent.intent import Intent


class Status(StrEnum):
    OK = "ok"
    CLARIFY = "clarify"
    UNSUPPORTED = "unsupported"
    REJECTED = "rejected"
    DENIED = "denied"
    ERROR = "error"


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of the question, what it was read as, and by which rule. Offsets count code points."""

    start: int
    end: int
    text: str
    role: str  # metric, dimension, table, value, period, number, task, chart, ignored or unknown
    meaning: str
    rule: str


@dataclass(frozen=True, slots=True)
class Unknown:
    """Words that were not understood, with the names that come near."""

    text: str
    near: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Option:
    """One answer to a clarifying question. Parse the question again with `confirmed={word: meaning}` to take it."""

    label: str
    word: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Hit:
    text: str
    target: str
    weight: float


@dataclass(frozen=True, slots=True)
class Candidate:
    """A subject that the question may be about, with its tables, the likeliest first."""

    subject: str
    score: float
    hits: tuple[Hit, ...] = ()
    tables: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Routing:
    """Where the question went. `margin` is the best candidate's lead; `reason` says what decided."""

    route: Literal["data", "definition", "neither"] = "neither"
    candidates: tuple[Candidate, ...] = ()
    margin: float = 0.0
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Source:
    """The dictionary entry that a definition comes from."""

    subject: str
    id: str
    name: str
    place: str


@dataclass(frozen=True, slots=True)
class Explanation:
    restatement: str | None = None
    spans: tuple[Span, ...] = ()
    routing: Routing = Routing()


@dataclass(frozen=True)
class Result:
    """`message` is why it isn't ok, the clarifying question, or a definition. `edits` name what a follow-up changed."""

    question: str
    status: Status
    language: Literal["zh", "en"] = "zh"
    kind: Literal["data", "definition"] | None = None
    intent: Intent | None = None
    message: str | None = None
    options: tuple[Option, ...] = ()
    unknown: tuple[Unknown, ...] = ()
    edits: tuple[str, ...] = ()
    sources: tuple[Source, ...] = ()
    timings: Mapping[str, float] = field(default_factory=dict, compare=False)  # milliseconds, by stage
    # Wording takes as long as parsing, and batches seldom read it, so it is done on first use.
    _explain: Callable[[], Explanation] = field(default=Explanation, repr=False, compare=False)

    @cached_property
    def _explanation(self) -> Explanation:
        return self._explain()

    @property
    def restatement(self) -> str | None:
        return self._explanation.restatement

    @property
    def spans(self) -> tuple[Span, ...]:
        return self._explanation.spans

    @property
    def routing(self) -> Routing:
        return self._explanation.routing

    @property
    def ignored(self) -> tuple[str, ...]:
        return tuple(span.text for span in self.spans if span.role == "ignored")

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_explanation": self._explanation, "_explain": Explanation}

    def to_dict(self, *, explain: bool = True) -> dict[str, Any]:
        """Plain values for JSON. Without `explain`, the restatement, spans, routing and timings are left out."""
        plain: dict[str, Any] = {
            "question": self.question,
            "status": self.status.value,
            "language": self.language,
            "kind": self.kind,
            "intent": self.intent and self.intent.model_dump(mode="json"),
            "message": self.message,
            "options": [asdict(option) for option in self.options],
            "unknown": [asdict(unknown) for unknown in self.unknown],
            "edits": list(self.edits),
            "sources": [asdict(source) for source in self.sources],
        }
        if explain:
            plain |= asdict(self._explanation) | {"ignored": list(self.ignored), "timings": dict(self.timings)}
        return plain
