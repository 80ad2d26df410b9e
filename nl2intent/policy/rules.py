"""A policy as it is written, and which users a rule applies to."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from nl2intent.files import did_you_mean
from nl2intent.policy.errors import PolicyError
from nl2intent.policy.masks import STYLES
from nl2intent.schema import Subject

User = Mapping[str, Any]


def texts(value: Any) -> tuple[str, ...]:
    """An attribute's values as YAML spells them."""
    items = value if isinstance(value, list | tuple | set | frozenset) else [value]
    return tuple(str(item).lower() if isinstance(item, bool) else str(item) for item in items if item is not None)


def attributes_of(user: User | None) -> dict[str, tuple[str, ...]]:
    if user is not None and not isinstance(user, Mapping):
        raise PolicyError(f"a user is a mapping of attributes, not {type(user).__name__}")
    return {str(name): values for name, value in (user or {}).items() if (values := texts(value))}


def _some(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple | set | frozenset) else [value]
    if not texts(value) or any(isinstance(item, Mapping | list) for item in items):
        raise ValueError("expected a value or a list of values")
    return texts(value)


Values = Annotated[tuple[str, ...], BeforeValidator(_some)]
Attributes = Annotated[dict[str, Values], Field(min_length=1)]


class Written(BaseModel):
    """Unlike in a dictionary, a key left empty is a fault: read as absent, it could widen a rule."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class RowValues(Written):
    """Listed values, or those of an attribute of the user."""

    values: Values = ()
    user: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _plain_list(cls, data: Any) -> Any:
        return data if isinstance(data, Mapping) else {"values": data}

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if bool(self.values) == bool(self.user):
            raise ValueError("list the values, or write {user: ATTRIBUTE}")
        return self


class MaskEntry(Written):
    style: str = "full"
    expr: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _plain_style(cls, data: Any) -> Any:
        if isinstance(data, str):
            data = {"style": data.lower()}
        if isinstance(data, Mapping) and (style := str(data.get("style", "full"))) not in STYLES:
            raise ValueError(f"unknown mask {style!r}; {did_you_mean(style, STYLES)} Or write {{expr: SQL}}")
        return data


class Rule(Written):
    """`rows` is None in a rule that grants none, and empty for `all`."""

    when: Attributes = {}
    unless: Attributes = {}
    block: Values = ()
    block_sensitivity: Values = ()
    mask: dict[str, MaskEntry] = {}
    mask_sensitivity: dict[str, MaskEntry] = {}
    rows: dict[str, RowValues] | None = None
    means: dict[str, str] = {}

    @field_validator("mask", "mask_sensitivity", mode="before")
    @classmethod
    def _list_masks_fully(cls, masks: Any) -> Any:
        return masks if isinstance(masks, Mapping) else dict.fromkeys(_some(masks), "full")

    @field_validator("rows", mode="before")
    @classmethod
    def _all_has_no_condition(cls, rows: Any) -> Any:
        if isinstance(rows, str) and rows.lower() == "all":
            return {}
        if not rows or not isinstance(rows, Mapping):
            raise ValueError("write `all`, or dimensions with their values, such as {region: [A, B]}")
        return rows

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        limits = self.block or self.block_sensitivity or self.mask or self.mask_sensitivity
        if not limits and not self.means and self.rows is None:
            raise ValueError("this rule does nothing; add block, mask, rows or means")
        return self

    def applies_to(self, user: User) -> bool:
        return _has(user, self.when) and not (self.unless and _has(user, self.unless))


class Rules(Written):
    version: int = Field(default=1, ge=1, le=1)
    rules: tuple[Rule, ...]
    exempt: Values = ()


def _has(user: User, attributes: Mapping[str, tuple[str, ...]]) -> bool:
    """Letter case is ignored, so that the role `Intern` doesn't escape a block on `intern`."""
    return all(folded(texts(user.get(name))) & folded(values) for name, values in attributes.items())


def folded(values: Collection[str]) -> set[str]:
    return {value.strip().casefold() for value in values}


def id_in(subject: Subject, name: str, *known: Collection[str]) -> str | None:
    """The id that a rule's name, `id` or `subject.id`, stands for in this subject."""
    return next((i for i in (name.removeprefix(f"{subject.id}."), name) if any(i in ids for ids in known)), None)
