"""Which of a subject's fields are blocked or masked: those that rules name, and those computed from them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlglot import exp

from nl2intent.intent import Agg
from nl2intent.policy.masks import FULL, STYLES, Mask
from nl2intent.policy.rules import MaskEntry, Rule, folded, id_in
from nl2intent.schema import Dimension, Field, Formula, Metric, Subject
from nl2intent.schema.formula import referenced_metrics
from nl2intent.schema.fragments import parse_fragment

COUNTS = (Agg.COUNT, Agg.COUNT_DISTINCT)
_SAME_VALUE = (exp.Paren, exp.Cast, exp.Nullif, exp.Trim)  # these only tidy a column up
Reading = tuple[str, str]  # a table of the database, which roles share, and an expression on its rows


@dataclass(frozen=True)
class FieldLimits:
    blocked: frozenset[str]
    masks: Mapping[str, Mask]


def field_limits(subject: Subject, rules: Sequence[Rule]) -> FieldLimits:
    fields: dict[str, Field] = {**subject.dimensions, **subject.metrics}
    blocked: set[str] = set()
    masks: dict[str, Mask] = {}

    def sensitive(level: str) -> list[str]:
        return [f.id for f in fields.values() if f.sensitivity and folded([f.sensitivity]) == folded([level])]

    def mask(field_id: str, entry: MaskEntry) -> None:
        if field_id in subject.metrics:
            blocked.add(field_id)
        else:
            own = Mask(entry.expr, subject.dictionary.dialect) if entry.expr else Mask(STYLES[entry.style])
            # Of two different masks, neither is known to hide what the other does.
            masks[field_id] = own if masks.get(field_id, own) == own else FULL

    for rule in rules:
        blocked.update(filter(None, (id_in(subject, name, fields) for name in rule.block)))
        blocked.update(field_id for level in rule.block_sensitivity for field_id in sensitive(level))
        named = {field_id: e for name, e in rule.mask.items() if (field_id := id_in(subject, name, fields))}
        by_level = {field_id: e for level, e in rule.mask_sensitivity.items() for field_id in sensitive(level)}
        for field_id, entry in (by_level | named).items():
            mask(field_id, entry)
    if blocked or masks:
        _Lineage(subject).spread(blocked, masks)
    return FieldLimits(frozenset(blocked), {key: value for key, value in masks.items() if key not in blocked})


def _spelling(node: exp.Expr) -> str:
    """One text for an expression, however it is quoted, qualified or bracketed."""

    def plain(part: exp.Expr) -> exp.Expr:
        return exp.column(part.name.lower(), quoted=True) if isinstance(part, exp.Column) else part

    return node.unnest().transform(plain).sql()


class _Lineage:
    """Follows a secret through the SQL of the dictionary."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.links = [
            {self._reading(join.source, exp.column(column)), self._reading(join.target, exp.column(key))}
            for table in subject.tables.values()
            for join in table.joins
            for column, key in zip(join.columns, subject.tables[join.target].key, strict=True)
        ]

    def spread(self, blocked: set[str], masks: dict[str, Mask]) -> None:
        dimensions = self.subject.dimensions
        metrics = [metric for metric in self.subject.metrics.values() if isinstance(metric, Metric)]
        # A metric with a `where`, or a count, is one figure among the many that its column gives.
        whole = [metric for metric in metrics if metric.id in blocked and not metric.where and metric.agg not in COUNTS]
        named: list[Dimension | Metric] = [*(dimensions[i] for i in blocked if i in dimensions), *whole]
        secret = {same for field in named for same in self._equals(field)}
        masked = {same: mask for field_id, mask in masks.items() for same in self._equals(dimensions[field_id])}
        figures = {self._figure(metric) for metric in metrics if metric.id in blocked}
        for dimension in dimensions.values():
            value = self._value(dimension)
            if (reads := set(self._parts(dimension.table, value))) & secret:
                blocked.add(dimension.id)
            elif mask := masked.get(self._reading(dimension.table, value)):
                masks.setdefault(dimension.id, mask)
            elif reads & masked.keys():
                blocked.add(dimension.id)
        for metric in metrics:
            value = self._value(metric)
            tested = set(self._parts(metric.table, self._parse(metric.where))) if metric.where else set()
            reads = tested | set(self._parts(metric.table, value))
            only_counts = metric.agg in COUNTS and self._reading(metric.table, value) in masked
            if reads & secret or (tested if only_counts else reads) & masked.keys() or self._figure(metric) in figures:
                blocked.add(metric.id)
        blocked.update([metric_id for metric_id in self.subject.metrics if self._uses(metric_id, blocked)])

    def _uses(self, metric_id: str, blocked: set[str]) -> bool:
        metric = self.subject.metrics[metric_id]
        parts = referenced_metrics(metric.measure) if isinstance(metric, Formula) else []
        return metric_id in blocked or any(self._uses(part, blocked) for part in parts)

    def _parse(self, fragment: str) -> exp.Expr:
        return parse_fragment(fragment, self.subject.dictionary.dialect)

    def _value(self, field: Dimension | Metric) -> exp.Expr:
        if not field.expr:
            return exp.column(field.column) if isinstance(field, Dimension) else exp.Star()
        value = self._parse(field.expr)
        while isinstance(value, _SAME_VALUE):
            value = value.this
        return value

    def _reading(self, table_id: str, node: exp.Expr) -> Reading:
        return self.subject.tables[table_id].source.lower(), _spelling(node)

    def _parts(self, table_id: str, tree: exp.Expr) -> Iterator[Reading]:
        return (self._reading(table_id, node) for node in tree.walk() if node.find(exp.Column))

    def _figure(self, metric: Metric) -> tuple[Reading, str | None, Agg | None]:
        """What two metrics share if one gives the other away."""
        where = metric.where and _spelling(self._parse(metric.where))
        return self._reading(metric.table, self._value(metric)), where, metric.agg if metric.agg in COUNTS else None

    def _equals(self, field: Dimension | Metric) -> set[Reading]:
        """Its value, and the columns that joins make equal to it."""
        found = {self._reading(field.table, self._value(field))}
        while further := [link for link in self.links if link & found and not link <= found]:
            found.update(*further)
        return found
