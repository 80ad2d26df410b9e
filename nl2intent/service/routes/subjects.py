"""Routes that list the subjects and, for an admin key, change them. Each change answers with the new list."""

from __future__ import annotations

from typing import Any

from fastapi import Depends, HTTPException, Request, Response

from nl2intent.service import models
from nl2intent.service.replies import reply
from nl2intent.service.routes.common import CallersView, TheService, gated_router

router = gated_router("subjects")


async def _admin(request: Request) -> None:
    if not request.state.nl2intent_caller.admin:
        raise HTTPException(403, "changing subjects needs an API key with admin: true")


@router.get("/v1/subjects", response_model=models.Subjects)
def list_subjects(view: CallersView, service: TheService) -> Response:
    """Every subject, loaded or not."""
    examples = view.examples()
    subjects = [
        {
            "id": info.id,
            "name": info.name,
            "loaded": info.loaded,
            "preloaded": info.preloaded,
            "uploaded": service.subjects.is_uploaded(info.id),
            "examples": examples.get(info.id, []),
        }
        for info in view.backend.catalog.subjects()
    ]
    return reply({"subjects": subjects})


@router.get("/v1/subjects/{subject_id}/dsl-schema", response_model=dict[str, Any])
def dsl_schema(subject_id: models.SubjectId, view: CallersView) -> Response:
    """The JSON Schema of this subject's DSL, with the names that the caller may see."""
    return reply(view.backend.catalog.parser(subject_id).dsl_schema(subject_id, access=view.access))


@router.post("/v1/subjects/load", response_model=models.Subjects, dependencies=[Depends(_admin)])
def load_subjects(asked: models.LoadRequest, view: CallersView, service: TheService) -> Response:
    """Loads subjects now. They may leave memory again to make room."""
    service.subjects.load(asked.ids, asked.dictionaries, stay=False)
    return list_subjects(view, service)


@router.post("/v1/subjects/preload", response_model=models.Subjects, dependencies=[Depends(_admin)])
def preload_subjects(asked: models.LoadRequest, view: CallersView, service: TheService) -> Response:
    """Loads subjects now, to stay until they are unloaded."""
    service.subjects.load(asked.ids, asked.dictionaries, stay=True)
    return list_subjects(view, service)


@router.post("/v1/subjects/reload", response_model=models.Subjects, dependencies=[Depends(_admin)])
def reload_subjects(asked: models.ReloadRequest, view: CallersView, service: TheService) -> Response:
    """Reads dictionaries, and the values in the data, again. If any is bad, all go on serving as they were."""
    service.subjects.reload(asked.ids)
    return list_subjects(view, service)


@router.post("/v1/subjects/unload", response_model=models.Subjects, dependencies=[Depends(_admin)])
def unload_subjects(asked: models.UnloadRequest, view: CallersView, service: TheService) -> Response:
    """Frees subjects' memory until a question needs them again."""
    service.subjects.unload(asked.ids, forget=asked.forget)
    return list_subjects(view, service)
