"""A subject dictionary as it is written. `subject.py` holds what it resolves to."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from nl2intent.files import CHINESE_COMMA
from nl2intent.intent import Agg, Grain


def _listed(value: Any) -> Any:
    return () if value is None else (value,) if isinstance(value, str | int | float) else value


def _lowered(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _split(aliases: tuple[str, ...]) -> tuple[str, ...]:
    """No alias holds a comma, so [营收，业绩] is two."""
    return tuple(word for alias in aliases for part in CHINESE_COMMA.split(alias) if (word := part.strip()))


Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
Aliases = Annotated[Texts, AfterValidator(_split)]
AnyCase = BeforeValidator(_lowered)


class DimensionType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    DATE = "date"


class Storage(StrEnum):
    """How a date is stored. `date` also serves timestamps, unless hours are asked for."""

    DATE = "date"
    TIMESTAMP = "timestamp"
    UTC_TIMESTAMP = "utc_timestamp"
    TEXT = "text"  # 2025-08-20, with or without a time
    YYYYMMDD = "yyyymmdd"  # 20250820, as a number
    YYYYMMDD_TEXT = "yyyymmdd_text"
    EPOCH_SECONDS = "epoch_seconds"
    EPOCH_MILLIS = "epoch_millis"
    YEAR = "year"  # 2025, as a number


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_means_absent(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None}
        return {} if data is None else data


class Named(Entry):
    name: Text | None = None
    aliases: Aliases = ()
    description: str | None = None


class FieldEntry(Named):
    unit: str | None = None
    format: Annotated[Literal["number", "percent"], AnyCase] = "number"
    sensitivity: str | None = None


class DimensionEntry(FieldEntry):
    column: Text | None = None
    expr: Text | None = None
    type: Annotated[DimensionType, AnyCase] = DimensionType.TEXT
    stored_as: Annotated[Storage, AnyCase] = Storage.DATE
    grain: Annotated[Literal[Grain.MONTH, Grain.QUARTER], AnyCase] | None = None
    agg: Annotated[Literal[Agg.SUM, Agg.AVG], AnyCase] | None = None
    values: dict[str, Aliases] = {}
    labels: dict[str, Text] = {}
    groups: dict[Text, Texts] = {}
    preferred: bool = False
    within: Text | None = None
    per: Text | None = None
    overlapping: Texts = ()

    @field_validator("values", mode="before")
    @classmethod
    def _list_has_no_aliases(cls, values: Any) -> Any:
        if isinstance(values, list | tuple) and all(isinstance(value, str | int) for value in values):
            return dict.fromkeys(values, ())
        return values


class MetricEntry(FieldEntry):
    agg: Annotated[Agg, AnyCase]
    expr: Text | None = None
    where: Text | None = None
    date: Text | None = None
    snapshot: bool = False
    within: Text | None = None


class FormulaEntry(FieldEntry):
    formula: Text


class JoinEntry(Entry):
    to: Text
    column: Annotated[Texts, Field(min_length=1)]
    role: Text | None = None
    name: Text | None = None
    aliases: Aliases = ()


class TableEntry(Named):
    source: Text | None = None
    schema_name: Text | None = Field(default=None, alias="schema")
    key: Texts = ()
    label: Text | None = None
    date: Text | None = None
    rows: Annotated[Literal["events", "things"], AnyCase] | None = None
    joins: tuple[JoinEntry, ...] = ()
    dimensions: dict[Text, DimensionEntry] = {}
    metrics: dict[Text, MetricEntry] = {}


class Dictionary(Entry):
    version: int = Field(default=1, ge=1, le=1)
    id: Text
    name: Text
    aliases: Aliases = ()
    description: str | None = None
    dialect: Annotated[str, AnyCase] = "duckdb"
    fiscal_year_start: int = Field(default=1, ge=1, le=12)
    month_start_day: int = Field(default=1, ge=1, le=28)
    timezone: Text | None = None
    lag_days: int = Field(default=0, ge=0, le=366)
    default_period: Text | None = None
    loose: bool = False
    examples: Texts = ()
    tables: dict[Text, TableEntry] = Field(min_length=1)
    metrics: dict[Text, FormulaEntry] = {}
    slang: dict[Text, Text] = {}
