"""A result in the compact form that a case pins."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from nl2intent.intent import Grouping, Intent, Measure
from nl2intent.result import Result

# In the order that they are written.
RECORDED_KEYS = ("restatement", "message", "status", "kind", "options", "tokens", "subjects", "intent")


def observe(result: Result) -> dict[str, Any]:
    """A value for each of RECORDED_KEYS; an empty one where the result has none."""
    return {
        "restatement": result.restatement,
        "message": result.message,
        "status": result.status.value,
        "kind": result.kind,
        "options": [option.label for option in result.options],
        "tokens": " ".join(f"{span.text.strip()}/{span.role}" for span in result.spans if span.text.strip()),
        "subjects": [candidate.subject for candidate in result.routing.candidates],
        "intent": result.intent and compact(result.intent),
    }


def compact(value: Any) -> Any:
    """The JSON form without defaults or `today`. A measure takes in its value's keys; a bare field is just its id."""
    if isinstance(value, tuple):
        return [compact(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, BaseModel):
        return to_jsonable_python(value)
    plain = {
        name: compact(getattr(value, name))
        for name, field in type(value).model_fields.items()
        if name == "type" or getattr(value, name) != field.get_default(call_default_factory=True)
    }
    if isinstance(value, Intent):
        del plain["today"]
    elif isinstance(value, Measure):
        plain = plain.pop("value") | plain
        if plain.keys() == {"type", "id"} and plain["type"] == "metric":
            return plain["id"]
    elif isinstance(value, Grouping) and plain.keys() == {"id"}:
        return plain["id"]
    return plain


def as_read(value: Any) -> Any:
    """The value as it comes back from a YAML file, where every scalar is text."""
    if isinstance(value, dict):
        return {key: as_read(item) for key, item in value.items()}
    if isinstance(value, list):
        return [as_read(item) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value)
