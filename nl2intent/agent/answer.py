"""What asking gives: the parse, the SQL that ran, its rows, and what they say."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from nl2intent.agent.attribution.findings import Attribution
from nl2intent.agent.events import Event
from nl2intent.agent.queries import Row
from nl2intent.errors import Nl2IntentError
from nl2intent.files import StrPath
from nl2intent.intent import Intent
from nl2intent.result import Option, Routing, Source, Span, Status, Unknown

if TYPE_CHECKING:
    from nl2intent.agent.charts import Figures

_TABLE_SUFFIXES = (".csv", ".xlsx")


@dataclass(frozen=True, kw_only=True)
class Answer:
    """`message` is why it isn't ok, the clarifying question, or a definition. `notes` say how to read the rows."""

    question: str
    status: Status
    language: Literal["zh", "en"] = "zh"
    kind: Literal["data", "definition"] | None = None
    restatement: str | None = None
    summary: str | None = None
    notes: tuple[str, ...] = ()
    message: str | None = None
    options: tuple[Option, ...] = ()
    unknown: tuple[Unknown, ...] = ()
    columns: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list, repr=False)
    truncated: bool = False
    sql: str | None = None
    intent: Intent | None = field(default=None, repr=False)
    attribution: Attribution | None = field(default=None, repr=False)
    edits: tuple[str, ...] = field(default=(), repr=False)
    sources: tuple[Source, ...] = field(default=(), repr=False)
    spans: tuple[Span, ...] = field(default=(), repr=False)
    routing: Routing = field(default=Routing(), repr=False)
    session_id: str = field(default="", repr=False, compare=False)
    run_id: str = field(default="", compare=False)
    events: tuple[Event, ...] = field(default=(), repr=False, compare=False)
    _table: Figures | None = field(default=None, repr=False, compare=False)
    _drawn: Figures | None = field(default=None, repr=False, compare=False)
    # Checking them takes several parses, and batches seldom read them, so it is done on first use.
    _suggest: Callable[[], tuple[str, ...]] = field(default=tuple, repr=False, compare=False)

    @cached_property
    def next_questions(self) -> tuple[str, ...]:
        """Questions that this session will understand next."""
        return self._suggest()

    @cached_property
    def chart(self) -> dict[str, Any] | None:
        """A Vega-Lite spec; None if the rows are best shown as a table."""
        from nl2intent.agent.charts import chart_spec

        return chart_spec(self._drawn) if self._drawn else None

    def save(self, path: StrPath) -> None:
        """By the suffix: the chart as .html, .png, .svg or .json, or the rows as .csv or .xlsx."""
        from nl2intent.agent.export import save

        table = self._figures()
        save(table if Path(path).suffix.lower() in _TABLE_SUFFIXES else self._drawn or table, path)

    def to_dataframe(self) -> Any:
        from nl2intent.agent.export import to_dataframe

        return to_dataframe(self._figures())

    def to_dict(self) -> dict[str, Any]:
        """Plain values for JSON; a date is ISO text."""
        texts = ("question", "language", "kind", "restatement", "summary", "message", "sql", "session_id", "run_id")
        lists = ("notes", "next_questions", "columns", "edits")
        records = ("options", "unknown", "sources", "spans")
        return {
            "status": self.status.value,
            **{name: getattr(self, name) for name in texts},
            **{name: list(getattr(self, name)) for name in lists},
            "rows": [[cell.isoformat() if isinstance(cell, date) else cell for cell in row] for row in self.rows],
            "truncated": self.truncated,
            "chart": self.chart,
            "intent": self.intent and self.intent.model_dump(mode="json"),
            "attribution": self.attribution and self.attribution.model_dump(mode="json"),
            **{name: [asdict(record) for record in getattr(self, name)] for name in records},
            "routing": asdict(self.routing),
            "events": [event.to_dict() for event in self.events],
        }

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"next_questions": self.next_questions, "_suggest": tuple}

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from nl2intent.agent.export import mimebundle

        options = [f"{number}. {option.label}" for number, option in enumerate(self.options, 1)]
        lines = [line for line in (self.restatement, self.summary, self.message, *self.notes, *options) if line]
        return mimebundle(self._drawn, heading=lines) if self._drawn else {"text/plain": "\n".join(lines)}

    def _figures(self) -> Figures:
        if self._table is None:
            raise Nl2IntentError(f"this answer has no rows; its status is {self.status.value!r}")
        return self._table
