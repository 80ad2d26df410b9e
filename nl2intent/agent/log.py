"""The question log: JSON Lines of what was asked and how it went. It holds no result rows and no summaries."""

from __future__ import annotations

import hashlib
import os
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from nl2intent.agent.answer import Answer
from nl2intent.agent.events import logger
from nl2intent.dialog.turns import Choice, Request
from nl2intent.errors import FileError, Nl2IntentError
from nl2intent.files import StrPath
from nl2intent.genies.query import MAX_QUESTION_LENGTH
from nl2intent.intent import Intent
from nl2intent.result import Status, Unknown

MAX_COMMENT_LENGTH = 2000


class Record(BaseModel, defer_build=True):
    version: Literal[1] = 1
    time: datetime = Field(default_factory=lambda: datetime.now(UTC))
    run_id: str = Field(min_length=1, max_length=64)


class Asked(Record):
    """`question` is None for a request that isn't words. `continues` marks a turn that needs the ones before it."""

    type: Literal["question"] = "question"
    session: str  # a digest, as the id itself would let a reader of the log continue the session
    question: str | None
    today: date
    continues: bool
    status: Status
    unknown: tuple[Unknown, ...] = ()
    intent: dict[str, Any] | None = None
    sql: str | None = None
    ms: float


class Feedback(Record):
    type: Literal["feedback"] = "feedback"
    helpful: bool
    comment: str | None = Field(default=None, max_length=MAX_COMMENT_LENGTH)


Line = Annotated[Asked | Feedback, Field(discriminator="type")]


def as_logged(intent: Intent) -> dict[str, Any]:
    return intent.model_dump(mode="json", exclude_none=True)


class QuestionLog:
    """Each record is one appending write, so threads and processes can share a file, and it can be rotated."""

    def __init__(self, path: StrPath) -> None:
        self._path = Path(path).absolute()
        try:
            self._append(b"")
        except OSError as error:
            raise FileError(f"{path}: can't write the log: {error.strerror}") from None

    def answered(self, request: Request, today: date | None, answer: Answer) -> None:
        words = str(request.number) if isinstance(request, Choice) else request
        question = words[:MAX_QUESTION_LENGTH].encode(errors="replace").decode() if isinstance(words, str) else None
        given = today if type(today) is date else date.today()
        self._write(
            Asked(
                run_id=answer.run_id,
                session=hashlib.sha256(answer.session_id.encode()).hexdigest()[:16],
                question=question,
                today=answer.intent.today if answer.intent else given,
                continues=bool(answer.edits) or question != answer.question,
                status=answer.status,
                unknown=answer.unknown,
                intent=answer.intent and as_logged(answer.intent),
                sql=answer.sql,
                ms=answer.events[-1].at_ms,
            )
        )

    def feedback(self, run_id: str, helpful: bool, comment: str | None) -> bool:
        try:
            return self._write(Feedback(run_id=run_id, helpful=helpful, comment=comment))
        except ValidationError as error:
            first = error.errors()[0]
            raise Nl2IntentError(f"feedback: {first['loc'][0]}: {first['msg']}") from None

    def _write(self, record: Record) -> bool:
        try:
            self._append(record.model_dump_json().encode() + b"\n")
        except (OSError, ValueError) as error:
            logger.warning("run %s was not logged: %s", record.run_id, error)
            return False
        return True

    def _append(self, line: bytes) -> None:
        with open(self._path, "ab", buffering=0, opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(line)
