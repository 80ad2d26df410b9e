"""What the routes share: the gate before them, and the parts of the service that they are handed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer

from nl2intent.service.asking import Asker
from nl2intent.service.backend import Backend, View
from nl2intent.service.gate import GatedRoute
from nl2intent.service.limits import Limits
from nl2intent.service.metrics import Metrics
from nl2intent.service.models import Problem
from nl2intent.service.subjects import Subjects

_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused; the message gives the cause."},
    503: {"model": Problem, "description": "The session store or the database is unavailable."},
}
# It only describes the scheme in the spec; the gate enforces it.
_BEARER = HTTPBearer(auto_error=False, description="An API key, if the service was started with keys.")


@dataclass(frozen=True)
class Service:
    backend: Backend
    subjects: Subjects
    asker: Asker | None
    metrics: Metrics
    limits: Limits


def gated_router(tag: str) -> APIRouter:
    return APIRouter(route_class=GatedRoute, tags=[tag], responses=_REFUSALS, dependencies=[Depends(_BEARER)])


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    if service.subjects.is_check_due():
        await run_in_threadpool(service.subjects.check)
    return service


TheService = Annotated[Service, Depends(_service)]


async def _view(request: Request, service: TheService) -> View:
    return View(service.backend, request.state.nl2intent_caller.user)


CallersView = Annotated[View, Depends(_view)]
