"""Which columns go on which channel. Columns are known by their place, so no name ever reaches Vega as a field."""

from __future__ import annotations

from collections import Counter
from datetime import UTC, date
from typing import Any

from nl2intent.agent.amounts import amount_text, clipped, is_number, label_text
from nl2intent.agent.charts.figures import Figures
from nl2intent.intent import Change, Column, Grain, Growth, Kind, Measure, Rank, as_datetime
from nl2intent.restate import is_percent, is_points, unit_of
from nl2intent.restate.wording import bracketed, pick
from nl2intent.schema import DimensionType
from nl2intent.sources import Cell

MAX_BARS = 50
MAX_SERIES = 10
MAX_FACETS = 12


class Layout:
    def __init__(self, figures: Figures) -> None:
        self.figures = figures
        intent, dimensions = figures.intent, figures.subject.dimensions
        self.rows = list(figures.rows[:-1] if intent.totals else figures.rows)
        self.groupings = dict(enumerate(intent.dimensions))
        measures = dict(enumerate(intent.metrics, len(intent.dimensions)))
        for at, grouping in enumerate(intent.dimensions if intent.kind is Kind.DETAIL else ()):
            if grouping.id and not grouping.bins and dimensions[grouping.id].type is DimensionType.NUMBER:
                measures[at] = Measure(value=Column(id=grouping.id))
                del self.groupings[at]
        self.measures = dict(sorted(measures.items()))
        self.numeric = [at for at in self.measures if any(is_number(row[at]) for row in self.rows)]
        self.cut = False  # whether groups were left out to keep the chart readable

    def channels(self, *, axis: bool = True) -> tuple[list[int], int | None, int | None]:
        """The columns on the axis, and those that give the colour and the facets."""
        vis = self.figures.intent.vis
        asked = {grouping: at for at, grouping in self.groupings.items()}
        color, facet = (asked.get(grouping) if grouping else None for grouping in (vis.color, vis.facet))
        free = sorted((at for at in self.groupings if at not in (color, facet)), key=lambda at: not self.is_ordered(at))
        if not axis:
            return free, color, facet
        if not free:
            return [at for at in (color, facet) if at is not None][:1], color, None if color is None else facet
        if self.figures.intent.kind is Kind.DETAIL:
            return free[:1], color, facet
        if color is None and len(free) > 1:
            color = free.pop(1)
        if facet is None and len(free) > 1:
            facet = free.pop(1)
        return free, color, facet

    def is_ordered(self, at: int) -> bool:
        return self.groupings[at].grain is not None or self.groupings[at].bins is not None or self.is_time(at)

    def is_time(self, at: int) -> bool:
        cells = [row[at] for row in self.rows]
        return self.groupings[at].grain is not Grain.NAMED and all(isinstance(cell, date) for cell in cells)

    def keep_first(self, places: list[int], most: int) -> None:
        """Keeps the rows of the first groups in the order asked for; with none, of the largest."""
        sizes: dict[tuple[Cell, ...], float] = {}
        for row in self.rows:
            key, size = tuple(row[at] for at in places), row[self.numeric[0]]
            sizes[key] = sizes.get(key, 0) + (abs(size) if is_number(size) else 0)
        if len(sizes) > most:
            kept = set((list(sizes) if self.figures.intent.sort else sorted(sizes, key=lambda k: -sizes[k]))[:most])
            self.rows = [row for row in self.rows if tuple(row[at] for at in places) in kept]
            self.cut = True

    def order_rows(self, at: int) -> None:
        """Unless a sort was asked for: times and ranges ascend, and other groups go from the largest down."""
        if self.figures.intent.sort:
            return
        if self.is_ordered(at):
            self.rows.sort(key=lambda row: (row[at] is None, row[at] or 0))
            return
        totals: dict[Cell, float] = {}
        for row in self.rows:
            size = row[self.numeric[0]]
            totals[row[at]] = totals.get(row[at], 0) + (size if is_number(size) else 0)
        self.rows.sort(key=lambda row: -totals[row[at]])

    def panels(self, *, one_each: bool) -> list[list[int]]:
        """The measures to draw, those in one unit together. A rank or a difference only repeats the others."""
        drawn = [at for at in self.numeric if not _repeats(self.measures[at])] or self.numeric
        panels: dict[object, list[int]] = {}
        for at in drawn:
            measure = self.measures[at]
            rate = any(isinstance(step, Growth) and step.figure is Change.RATE for step in measure.calculations)
            panels.setdefault(at if one_each else (self.unit(at) or measure.value, rate), []).append(at)
        return list(panels.values())

    def unit(self, at: int) -> str | None:
        measure, subject = self.measures[at], self.figures.subject
        if is_points(measure, subject):
            return pick(self.figures.language, "百分点", "points")
        return "%" if is_percent(measure, subject) else unit_of(measure, subject)

    def title(self, places: list[int]) -> str:
        """An axis's title: the name, if it shows one column, and the unit."""
        unit = self.unit(places[0])
        if len(places) > 1:
            return "" if unit in (None, "%") else str(unit)
        return self.figures.columns[places[0]] + (
            bracketed(unit, self.figures.language) if unit and unit != "%" else ""
        )

    def amount(self, cell: Cell, at: int) -> str:
        return amount_text(cell, self.measures[at], self.figures.subject, self.figures.language)

    def label(self, cell: Cell, at: int) -> str:
        figures = self.figures
        return clipped(label_text(cell, self.groupings[at], figures.intent, figures.subject, figures.language))

    def records(self, axis: list[int], others: list[int], measures: list[int]) -> list[dict[str, Any]]:
        """A record for each row and measure. Rows that read alike (two masked names) stay apart."""
        records = []
        seen: Counter[tuple[str, ...]] = Counter()
        timed = len(axis) == 1 and self.is_time(axis[0])
        for row in self.rows:
            group = " · ".join(self.label(row[at], at) for at in axis)
            labels = {f"c{at}": self.label(row[at], at) for at in others}
            seen[key := (group, *labels.values())] += 1
            shared: dict[str, Any] = {"group": group + f" ({seen[key]})" * (seen[key] > 1), **labels}
            if timed and isinstance(moment := row[axis[0]], date):
                shared["time"] = as_datetime(moment).replace(tzinfo=UTC).timestamp() * 1000
            records += [
                shared
                | {"measure": self.figures.columns[at], "value": number(row[at]), "text": self.amount(row[at], at)}
                for at in measures
            ]
        return records


def number(cell: Cell) -> float | None:
    return cell if is_number(cell) else None


def _repeats(measure: Measure) -> bool:
    last = measure.calculations[-1] if measure.calculations else None
    return isinstance(last, Rank) or (isinstance(last, Growth) and last.figure is Change.DIFFERENCE)
