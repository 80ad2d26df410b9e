"""The bodies of requests and replies, as the OpenAPI spec states them."""

from __future__ import annotations

import json
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    StringConstraints,
    field_validator,
    model_validator,
)

from nl2intent.agent import Event
from nl2intent.agent.attribution.findings import Attribution
from nl2intent.agent.log import MAX_COMMENT_LENGTH
from nl2intent.dialog.suggest import Suggestion
from nl2intent.files import read_day
from nl2intent.intent import Intent
from nl2intent.result import Option, Routing, Source, Span, Status, Unknown
from nl2intent.service.limits import MAX_QUERY_LENGTH
from nl2intent.sql import DIALECTS

SESSION_ID = r"^[A-Za-z0-9_.:@-]{1,128}$"
_MAX_SUBJECTS = 1000


def _not_too_long(query: object) -> object:
    """Compiling takes longer than in proportion to a query's size, and can't be stopped."""
    if len(json.dumps(query, ensure_ascii=False, separators=(",", ":"), default=str)) > MAX_QUERY_LENGTH:
        raise ValueError(f"over the limit of {MAX_QUERY_LENGTH:,} characters")
    return query


SubjectId = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Dsl = Annotated[dict[str, Any], BeforeValidator(_not_too_long)]


class Body(BaseModel):
    """A field that is misspelt, or that claims a user, is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class Context(Body):
    today: date | None = Field(None, description="The day of the question; by default, the current one.")
    subject: SubjectId | None = Field(None, description="The one subject to read it in; by default, it is routed.")

    @field_validator("today", mode="before")
    @classmethod
    def _written_as_a_date(cls, given: object) -> date | None:
        """Pydantic would take a number for seconds since 1970."""
        return None if given is None else read_day(str(given)[:50])


class BatchRequest(Context):
    questions: list[Any] = Field(
        description="Texts. An item that is not a question gets the status `error`, and spoils no other.",
        examples=[["上个月各大区销售额前三", "monthly gross margin this year"]],
    )
    explain: StrictBool = Field(False, description="Add the restatement, spans, routing and timings.")


class QuestionRequest(Context):
    question: str = Field(examples=["上个月各大区销售额前三"])


class DslRequest(Context):
    dsl: Dsl = Field(examples=[{"metrics": ["销售额"], "dimensions": ["大区"], "period": "上个月"}])


class TurnRequest(Context):
    """Exactly one of `question`, `dsl` and `choice`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"question": "上个月各大区销售额前三"}]})

    question: str | None = None
    dsl: Dsl | None = None
    choice: StrictInt | None = Field(None, ge=1, le=100, description="An option of the open clarifying question.")

    @model_validator(mode="after")
    def _one_request(self) -> Self:
        if sum(given is not None for given in (self.question, self.dsl, self.choice)) != 1:
            raise ValueError("give exactly one of question, dsl and choice")
        return self


class AskRequest(TurnRequest):
    session_id: str | None = Field(None, pattern=SESSION_ID, description="Without it, a new session begins.")
    formatted: StrictBool = Field(False, description="Add `formatted_rows`.")


class SqlRequest(Body):
    intent: Annotated[Intent, BeforeValidator(_not_too_long)]
    dialect: str | None = Field(
        None, max_length=50, description=f"One of {', '.join(DIALECTS)}; by default, the database's."
    )


class FeedbackRequest(Body):
    run_id: str = Field(min_length=1, max_length=64)
    helpful: StrictBool
    comment: str | None = Field(None, max_length=MAX_COMMENT_LENGTH)


class ReloadRequest(Body):
    ids: list[SubjectId] = Field([], max_length=_MAX_SUBJECTS, description="By default, every subject.")


class LoadRequest(Body):
    ids: list[SubjectId] = Field([], max_length=_MAX_SUBJECTS, description="Subjects that the service already has.")
    dictionaries: list[str | dict[str, Any]] = Field(
        [], max_length=_MAX_SUBJECTS, description="New subjects, each as an object or as YAML text; never a path."
    )

    @model_validator(mode="after")
    def _something(self) -> Self:
        if not self.ids and not self.dictionaries:
            raise ValueError("give ids or dictionaries")
        return self


class UnloadRequest(Body):
    ids: list[SubjectId] = Field(min_length=1, max_length=_MAX_SUBJECTS)
    forget: StrictBool = Field(False, description="Remove them for good. Only uploaded subjects can be.")


class Problem(BaseModel):
    status: Literal["error", "denied", "unsupported"]
    message: str


class Reading(BaseModel):
    question: str
    status: Status
    language: Literal["zh", "en"]
    kind: Literal["data", "definition"] | None
    intent: Intent | None
    message: str | None
    options: list[Option]
    unknown: list[Unknown]
    edits: list[str]
    sources: list[Source]


class Result(Reading):
    """The optional fields are absent from a batch that doesn't ask for them."""

    restatement: str | None = None
    spans: list[Span] | None = None
    routing: Routing | None = None
    ignored: list[str] | None = None
    timings: dict[str, float] | None = None


class Batch(BaseModel):
    results: list[Result]


class Answer(Reading):
    session_id: str
    run_id: str
    restatement: str | None
    summary: str | None
    notes: list[str]
    next_questions: list[str]
    sql: str | None
    columns: list[str]
    rows: list[list[str | float | bool | None]]
    formatted_rows: list[list[str]] | None = None
    truncated: bool
    chart: Annotated[dict[str, Any] | None, Field(description="A Vega-Lite spec.")]
    attribution: Attribution | None
    spans: list[Span]
    routing: Routing
    events: list[Event]


class Tokens(BaseModel):
    status: Status
    message: str | None
    tokens: list[Span]


class Ranking(BaseModel):
    status: Status
    message: str | None
    routing: Routing


class Sql(BaseModel):
    sql: str
    dialect: str


class Suggestions(BaseModel):
    suggestions: list[Suggestion]


class Session(BaseModel):
    session_id: str
    intents: list[Intent] = Field(description="The turns kept, oldest first.")


class Feedback(BaseModel):
    recorded: bool = Field(description="False if the service keeps no log.")


class Subject(BaseModel):
    id: str
    name: str
    loaded: bool
    preloaded: bool
    uploaded: bool
    examples: list[str] = Field(description="Questions to try, once it is loaded.")


class Subjects(BaseModel):
    subjects: list[Subject]


class About(BaseModel):
    version: str
    dialect: str | None = Field(description="The database's; null if there is none, so the service only parses.")
    max_question: int
    max_batch: int
    max_body: int
    max_depth: int
    rate: int | None


class Health(BaseModel):
    status: Literal["ok", "degraded"] = Field(
        description="`degraded` while the shared store is down, or a change to a subject could not be made here."
    )
