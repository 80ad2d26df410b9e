"""What happens while a question is answered, in order."""

from __future__ import annotations

import logging
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

logger = logging.getLogger("nl2intent")


class EventType(StrEnum):
    ROUTER_DECISION = "router.decision"
    TOOL_CALL_START = "tool.call.start"
    TOOL_CALL_END = "tool.call.end"
    SQL_RESULT = "sql.result"
    RAG_SOURCES = "rag.sources"
    ASSISTANT_MESSAGE = "assistant.message"
    ERROR = "error"
    LATENCY = "latency"


@dataclass(frozen=True, slots=True)
class Event:
    """`seq` counts from 0 and `at_ms` from the start of the run. `data` holds plain values for JSON."""

    type: EventType
    run_id: str
    seq: int
    at_ms: float
    data: Mapping[str, Any]

    def to_dict(self) -> dict[str, Any]:
        return {
            "type": self.type.value,
            "run_id": self.run_id,
            "seq": self.seq,
            "at_ms": self.at_ms,
            "data": dict(self.data),
        }


Listener = Callable[[Event], object]


class Timeline:
    """The events of one run. The listener hears each as it happens."""

    def __init__(self, listener: Listener | None = None) -> None:
        self.run_id = uuid.uuid4().hex
        self.events: list[Event] = []
        self.step_ms: dict[str, float] = defaultdict(float)
        self._listener = listener
        self._began = time.perf_counter()

    def elapsed_ms(self) -> float:
        return round((time.perf_counter() - self._began) * 1000, 3)

    def emit(self, event_type: EventType, **data: Any) -> None:
        event = Event(event_type, self.run_id, len(self.events), self.elapsed_ms(), data)
        self.events.append(event)
        if self._listener:
            try:
                self._listener(event)
            except Exception:
                logger.exception("on_event failed on %s", event_type.value)

    @contextmanager
    def step(self, tool: str, **given: Any) -> Iterator[dict[str, Any]]:
        """A start and an end event. What the caller puts in the dict goes into the end event."""
        self.emit(EventType.TOOL_CALL_START, tool=tool, **given)
        began, ok = self.elapsed_ms(), False
        outcome: dict[str, Any] = {}
        try:
            yield outcome
            ok = True
        finally:
            ms = round(self.elapsed_ms() - began, 3)
            self.step_ms[tool] = round(self.step_ms[tool] + ms, 3)
            self.emit(EventType.TOOL_CALL_END, tool=tool, ok=ok, ms=ms, **given, **outcome)
