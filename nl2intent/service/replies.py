"""JSON replies, and the one shape that every refusal has."""

from __future__ import annotations

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from nl2intent.dialog.session import SessionError
from nl2intent.dialog.stores import StoreError
from nl2intent.errors import Nl2IntentError, UnsupportedError
from nl2intent.policy import DeniedError
from nl2intent.result import Status
from nl2intent.sources import SourceError

logger = logging.getLogger("nl2intent")
_FAULTS_SHOWN, _LONGEST_MESSAGE = 3, 1000


def encode(value: Any) -> bytes:
    """A lone surrogate, which a caller's JSON can hold, goes back as the escape that it came as."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), check_circular=False)
    return text.encode(errors="backslashreplace")


def reply(value: Any, code: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """FastAPI sends it as it is: checking it against the route's model would take as long as parsing."""
    return Response(encode(value), code, {"Cache-Control": "no-store", **(headers or {})}, "application/json")


def refusal(
    code: int, message: str, status: Status = Status.ERROR, headers: Mapping[str, str] | None = None
) -> Response:
    return reply({"status": status.value, "message": message[:_LONGEST_MESSAGE]}, code, headers)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def refused(_: Request, error: HTTPException) -> Response:
        status = Status.DENIED if error.status_code in (401, 403) else Status.ERROR
        advice = "; openapi.json lists the routes" * (error.status_code in (404, 405))
        return refusal(error.status_code, error.detail + advice, status, error.headers)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        return refusal(422, "; ".join(map(_fault, error.errors()[:_FAULTS_SHOWN])))

    @app.exception_handler(ClientDisconnect)
    async def cut_short(_: Request, __: ClientDisconnect) -> Response:
        return refusal(400, "the connection closed before the body ended")

    @app.exception_handler(Nl2IntentError)
    async def declined(request: Request, error: Nl2IntentError) -> Response:
        if isinstance(error, DeniedError | SessionError):
            return refusal(403, str(error), Status.DENIED)
        if isinstance(error, SourceError) and not request.state.nl2intent_caller.admin:
            # An engine's own words can quote a value that a policy hides.
            logger.warning("a request failed: %s", error)
            return refusal(503, "the database is unavailable; see the server's log")
        if isinstance(error, StoreError | SourceError):
            return refusal(503, str(error))
        return refusal(422, str(error), Status.UNSUPPORTED if isinstance(error, UnsupportedError) else Status.ERROR)

    @app.exception_handler(Exception)
    async def broken(_: Request, __: Exception) -> Response:
        return refusal(500, "internal error; see the server's log")


def _fault(error: Mapping[str, Any]) -> str:
    """The place and the cause, but never the value."""
    if error["type"] == "json_invalid":
        return f"the body is not valid JSON: {error['ctx']['error']} at character {error['loc'][-1]}"
    place = ".".join(map(str, error["loc"][1:] or error["loc"]))
    return f"{place}: {error['msg'].removeprefix('Value error, ')}"
