"""A place in a DSL query, which can say what is wrong there."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from nl2intent.errors import Nl2IntentError
from nl2intent.files import did_you_mean

Model = TypeVar("Model", bound=BaseModel)

MAX_LENGTH = 100_000
MAX_DEPTH = 32
MAX_VALUES = 5_000


class DslError(Nl2IntentError, ValueError):
    """A DSL query is malformed, or names something that its subject lacks."""


@dataclass(frozen=True)
class Node:
    value: Any
    path: str = ""

    def fault(self, problem: str) -> DslError:
        return DslError(f"{self.path}: {problem}" if self.path else problem)

    def __getitem__(self, key: str) -> Node:
        return Node(self.value.get(key), f"{self.path}.{key}".lstrip("."))

    def __bool__(self) -> bool:
        return self.value is not None

    def keys(self, *allowed: str) -> list[str]:
        """The keys that have a value, once it is known to be an object with no others than these."""
        if not isinstance(self.value, Mapping):
            raise self.fault(f"expected an object with keys among: {', '.join(allowed)}")
        for key in self.value:
            if key not in allowed:
                raise self.fault(f"unknown key {key!r}; {did_you_mean(str(key), allowed)}")
        return [key for key, value in self.value.items() if value is not None]

    def one_key(self, among: Collection[str]) -> str:
        given = [key for key in among if self[key]]
        if len(given) != 1:
            raise self.fault(f"give exactly one of: {', '.join(given or among)}")
        return given[0]

    def items(self) -> list[Node]:
        """A list's items. A lone item needs no list."""
        if isinstance(self.value, list | tuple):
            return [Node(item, f"{self.path}[{at}]") for at, item in enumerate(self.value)]
        return [self] if self else []

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    @property
    def is_number(self) -> bool:
        return isinstance(self.value, int | float) and not isinstance(self.value, bool)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault("expected text" if self else "this key is required; add it")
        return self.value

    def build(self, model: type[Model], **fields: Any) -> Model:
        """The model from those fields that were given, with its own checks reported at this place."""
        try:
            return model.model_validate({name: value for name, value in fields.items() if value is not None})
        except ValidationError as error:
            first = error.errors()[0]
        where = f"{first['loc'][0]}: " if first["loc"] and first["loc"][0] != self.path else ""
        raise self.fault(where + first["msg"].removeprefix("Value error, ").replace("Input should be", "expected"))


def root(query: Mapping[str, Any] | str) -> Node:
    """The query as a Node, if it is within the limits."""
    if isinstance(query, str):
        if len(query) > MAX_LENGTH:
            raise DslError(f"a query may have {MAX_LENGTH} characters")
        try:
            query = json.loads(query)
        except (ValueError, RecursionError) as error:
            raise DslError(f"not valid JSON: {error}") from None
    pending: list[tuple[Any, int]] = [(query, 1)]
    length = 0
    for value, depth in pending:
        if isinstance(value, Mapping | list | tuple):
            if depth > MAX_DEPTH or len(pending) + len(value) > MAX_VALUES:
                raise DslError(f"a query may be nested {MAX_DEPTH} levels deep, and hold {MAX_VALUES} values")
            pending += [(item, depth + 1) for item in (value.values() if isinstance(value, Mapping) else value)]
        elif isinstance(value, str) and (length := length + len(value)) > MAX_LENGTH:
            raise DslError(f"a query may have {MAX_LENGTH} characters")
    return Node(query)
