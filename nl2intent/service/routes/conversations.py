"""Routes that answer from the database, and those that keep a conversation."""

from __future__ import annotations

from typing import Annotated

from fastapi import HTTPException, Path, Request, Response
from fastapi.responses import StreamingResponse

from nl2intent.dialog.turns import Choice, Dsl
from nl2intent.result import Status
from nl2intent.service import models
from nl2intent.service.asking import Asker
from nl2intent.service.replies import reply
from nl2intent.service.routes.common import CallersView, Service, TheService, gated_router

router = gated_router("conversations")
SessionId = Annotated[str, Path(pattern=models.SESSION_ID)]
_UNBUFFERED = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
_SENT_EVENT = {
    "type": "object",
    "required": ["event", "data"],
    "properties": {
        "event": {"type": "string", "enum": ["chain", "done"]},
        "data": {
            "type": "string",
            "contentMediaType": "application/json",
            "contentSchema": {"anyOf": [{"$ref": f"#/components/schemas/{name}"} for name in ("Event", "Answer")]},
        },
    },
}


@router.post("/v1/ask", response_model=models.Answer)
async def ask(asked: models.AskRequest, request: Request, view: CallersView, service: TheService) -> Response:
    """Answers a question, a follow-up or a DSL query. Closing the connection stops the query."""
    answer = await _asker(service).answer(request, asked, view.user)
    return Response(answer, headers=_UNBUFFERED, media_type="application/json")


@router.post(
    "/v1/ask/stream",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {"schema": _SENT_EVENT}}}},
)
async def ask_stream(asked: models.AskRequest, request: Request, view: CallersView, service: TheService) -> Response:
    """The same, as server-sent events: `chain` with each Event as it happens, then `done` with the Answer."""
    events = _asker(service).stream(request, asked, view.user)
    return StreamingResponse(events, headers=_UNBUFFERED, media_type="text/event-stream")


@router.post("/v1/feedback", response_model=models.Feedback)
def feedback(given: models.FeedbackRequest, service: TheService) -> Response:
    """Notes in the question log what the user thought of an answer."""
    agent = service.backend.agent
    return reply(
        {"recorded": bool(agent and agent.feedback(given.run_id, helpful=given.helpful, comment=given.comment))}
    )


@router.post("/v1/sessions", response_model=models.Session, status_code=201)
def begin_session(view: CallersView, service: TheService) -> Response:
    """A new session's id. Nothing is stored until its first turn."""
    service.metrics.sessions_begun.inc()
    return reply({"session_id": view.session(None).session_id, "intents": []}, 201)


@router.get("/v1/sessions/{session_id}", response_model=models.Session)
def read_session(session_id: SessionId, view: CallersView) -> Response:
    """The turns kept. A session that has expired, or never began, has none."""
    intents = [intent.model_dump(mode="json") for intent in view.session(session_id).history()]
    return reply({"session_id": session_id, "intents": intents})


@router.delete("/v1/sessions/{session_id}", status_code=204)
def clear_session(session_id: SessionId, view: CallersView) -> None:
    """Drops the turns, and the choices made when clarifying."""
    result = view.session(session_id).reset(forget=True)
    if result.status is not Status.OK:
        raise HTTPException(403 if result.status is Status.DENIED else 503, result.message)


@router.post("/v1/sessions/{session_id}/parse", response_model=models.Result)
def parse_turn(session_id: SessionId, asked: models.TurnRequest, view: CallersView, service: TheService) -> Response:
    """Reads the next turn of a conversation, and runs no query."""
    request = Choice(asked.choice) if asked.choice else (asked.question or "") if asked.dsl is None else Dsl(asked.dsl)
    result = view.parse_turn(session_id, request, asked.today, asked.subject)
    service.metrics.parsed([result])
    return reply(result.to_dict())


def _asker(service: Service) -> Asker:
    if service.asker is None:
        raise HTTPException(409, "this service has no database, so it only parses; start it with --data to ask")
    return service.asker
