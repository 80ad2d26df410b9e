"""Routes about the service itself."""

from __future__ import annotations

from importlib.metadata import version

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from nl2intent.genies.query import MAX_QUESTION_LENGTH
from nl2intent.service import models
from nl2intent.service.limits import MAX_DEPTH
from nl2intent.service.routes.common import TheService, gated_router

router = gated_router("operations")
open_router = APIRouter(tags=["operations"])


@open_router.head("/healthz", include_in_schema=False)
@open_router.get("/healthz")
async def health(service: TheService) -> models.Health:
    """Needs no key. A degraded service still parses, so it too answers 200."""
    return models.Health(status="ok" if service.subjects.in_step else "degraded")


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics(service: TheService) -> Response:
    """Prometheus figures."""
    return Response(service.metrics.text(), media_type=CONTENT_TYPE_LATEST)


@router.get("/v1/about")
def about(service: TheService) -> models.About:
    """What this service can do, and its limits."""
    agent, limits = service.backend.agent, service.limits
    return models.About(
        version=version("nl2intent"),
        dialect=agent.dialect if agent else None,
        max_question=MAX_QUESTION_LENGTH,
        max_batch=limits.max_batch,
        max_body=limits.max_body,
        max_depth=MAX_DEPTH,
        rate=limits.rate,
    )
