"""Routes that read questions and run no query."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated

from fastapi import HTTPException, Query, Response

from nl2intent.genies.query import MAX_QUESTION_LENGTH
from nl2intent.service import models
from nl2intent.service.replies import reply
from nl2intent.service.routes.common import CallersView, TheService, gated_router
from nl2intent.sql import compile_sql
from nl2intent.sql.dialects import dialect_named

router = gated_router("parsing")
Text = Annotated[str, Query(max_length=MAX_QUESTION_LENGTH)]
Count = Annotated[int, Query(ge=1, le=100)]


@router.post("/v1/parse", response_model=models.Batch)
def parse(batch: models.BatchRequest, view: CallersView, service: TheService) -> Response:
    """A result for each question, in order. `GET /v1/about` gives the most that one batch may hold."""
    if (count := len(batch.questions)) > (limit := service.limits.max_batch):
        raise HTTPException(413, f"the batch has {count} questions, and the limit is {limit}")
    results = view.parse_many(batch.questions, batch.today, batch.subject)
    service.metrics.parsed(results)
    return reply({"results": [result.to_dict(explain=batch.explain) for result in results]})


@router.post("/v1/cut", response_model=models.Tokens)
def cut(asked: models.QuestionRequest, view: CallersView) -> Response:
    """The question's words, each with what it was read as. Offsets count code points."""
    result = view.parse(asked.question, asked.today, asked.subject)
    return reply({"status": result.status, "message": result.message, "tokens": list(map(asdict, result.spans))})


@router.post("/v1/rank", response_model=models.Ranking)
def rank(asked: models.QuestionRequest, view: CallersView) -> Response:
    """The subjects that the question may be about, the likeliest first, with the evidence."""
    result = view.parse(asked.question, asked.today, asked.subject)
    return reply({"status": result.status, "message": result.message, "routing": asdict(result.routing)})


@router.post("/v1/dsl", response_model=models.Result)
def parse_dsl(asked: models.DslRequest, view: CallersView, service: TheService) -> Response:
    """The Intent of a DSL query."""
    result = view.parse_dsl(asked.dsl, asked.today, asked.subject)
    service.metrics.parsed([result])
    return reply(result.to_dict())


@router.post("/v1/sql", response_model=models.Sql)
def compile_intent(asked: models.SqlRequest, view: CallersView) -> Response:
    """The SQL of an Intent, under the caller's policy. It is not run."""
    agent, subject = view.backend.agent, view.backend.catalog.subject(asked.intent.subject)
    dialect = dialect_named(asked.dialect or (agent.dialect if agent else "duckdb")).name
    return reply({"sql": compile_sql(asked.intent, subject, dialect, access=view.access), "dialect": dialect})


@router.get("/v1/suggest", response_model=models.Suggestions)
def suggest(view: CallersView, q: Text = "", limit: Count = 10, subject: models.SubjectId | None = None) -> Response:
    """Completions of the word that is being typed at the end of `q`."""
    parser = view.parser(subject)
    found = parser.suggest(q, limit=limit, subject=subject, access=view.access) if parser else []
    return reply({"suggestions": list(map(asdict, found))})


@router.get("/v1/search", response_model=models.Suggestions)
def search(view: CallersView, q: Text, limit: Count = 20, subject: models.SubjectId | None = None) -> Response:
    """The fields and values whose names hold `q`."""
    parser = view.parser(subject)
    found = parser.search(q, limit=limit, subject=subject, access=view.access) if parser else []
    return reply({"suggestions": list(map(asdict, found))})
