"""What a session stores between turns, as versioned JSON."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any, Literal, Self

from pydantic import Field, ValidationError

from nl2intent.dialog.stores import StoreError
from nl2intent.intent import Frozen, Intent
from nl2intent.result import Option

MAX_REMEMBERED = 200


class Stored(Frozen):
    version: Literal[1] = 1

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            return cls.model_validate_json(text)
        except ValidationError:
            raise StoreError("the stored session is damaged, or from a newer version; start a new session") from None

    def write(self) -> str:
        return self.model_dump_json(exclude_none=True)


class Memory(Stored):
    """What outlasts the turns: the meanings that the user chose, and how often each subject was used. Newest last."""

    confirmed: dict[str, str] = Field(default_factory=dict)
    usage: dict[str, int] = Field(default_factory=dict)

    def updated(self, lesson: Lesson) -> Memory:
        confirmed = _latest(self.confirmed, lesson.confirmed, lesson.forgotten)
        used = {lesson.subject: self.usage.get(lesson.subject, 0) + 1} if lesson.subject else {}
        return Memory(confirmed=confirmed, usage=_latest(self.usage, used))


class Lesson(Frozen):
    """What one turn adds to a Memory, or takes from it."""

    confirmed: dict[str, str] = Field(default_factory=dict)
    forgotten: tuple[str, ...] = ()
    subject: str | None = None


def _latest(old: Mapping[str, Any], new: Mapping[str, Any], without: Iterable[str] = ()) -> dict[str, Any]:
    dropped = {*new, *without}
    kept = [item for item in old.items() if item[0] not in dropped]
    return dict([*kept, *new.items()][-MAX_REMEMBERED:])


class Answered(Frozen):
    """A turn that gave an Intent. `chosen` are the words clarified on the way, which undoing it forgets."""

    intent: Intent
    language: Literal["zh", "en"]
    chosen: tuple[str, ...] = ()


class Query(Frozen):
    """A question or a DSL query, with the choices made for it so far."""

    question: str | None = None
    dsl: Any = None
    today: date | datetime | None = None
    confirmed: dict[str, str] = Field(default_factory=dict)


class Pending(Frozen):
    """A clarifying question that waits for its answer."""

    query: Query
    options: tuple[Option, ...]
    language: Literal["zh", "en"]


class State(Stored):
    owner: str
    turns: tuple[Answered, ...] = ()
    pending: Pending | None = None
    memory: Memory = Memory()
