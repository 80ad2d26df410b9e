"""Reading the parts of a DSL query: groupings, measures and filters."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from nl2intent.dialog.dsl.names import Names
from nl2intent.dialog.dsl.nodes import Node
from nl2intent.dialog.dsl.periods import read_period
from nl2intent.files import did_you_mean
from nl2intent.genies.data import Role
from nl2intent.genies.date import Calendar
from nl2intent.genies.query import fold, grammar
from nl2intent.intent import (
    Across,
    Aggregate,
    AllOf,
    Among,
    AnyOf,
    Arithmetic,
    Benchmark,
    Bins,
    Column,
    Comparator,
    Compare,
    During,
    Filter,
    Grain,
    Grouping,
    Growth,
    Intent,
    IsEmpty,
    Match,
    Measure,
    MetricRef,
    MovingAverage,
    Not,
    Number,
    OneOf,
    Overall,
    PerPeriod,
    Rank,
    RowCount,
    RunningTotal,
    Share,
    TextMatch,
    all_of,
)
from nl2intent.schema import Dimension, DimensionType
from nl2intent.schema.reach import columns, home_table

CALCULATIONS: dict[str, Any] = {
    model.model_fields["type"].default: model
    for model in (Growth, Share, RunningTotal, MovingAverage, PerPeriod, Across, Rank)
}
_TESTS = ("in", "not_in", "stored", "empty", "during", "weekdays", *TextMatch, *Comparator)
_FORMS = {"metric": ("agg",), "count": (), "column": (), "of": ("agg", "table"), "op": ("left", "right", "percent")}
_OWN = ("filter", "part", "period", "calculations")


def enum_value(node: Node, words: str) -> Any:
    """同比 for `year`; anything else is left for the model to check."""
    return grammar().lists[words].get(fold(node.value), node.value) if node.is_text else node.value


@dataclass
class PartReader:
    names: Names
    calendar: Calendar
    read_selection: Callable[[Node], Intent]
    groupings: tuple[Grouping, ...] = ()

    def grouping(self, node: Node) -> Grouping:
        if node.is_text:
            grain = enum_value(node, "dsl_grains")
            if grain in tuple(Grain) and not self.names.find(node, Role.DIMENSION):
                return Grouping(grain=grain)
            return Grouping(id=self._label(node) or self.names.dimension(node).id)
        node.keys("field", "grain", "bins", "merge")
        if bins := node["bins"]:
            bins.keys(*Bins.model_fields)
        return node.build(
            Grouping,
            id=self.field_id(node),
            grain=enum_value(node["grain"], "dsl_grains"),
            bins=bins.build(Bins, **bins.value) if bins else None,
            merge=[group.text() for group in node["merge"].items()],
        )

    def _label(self, node: Node) -> str | None:
        """门店 stands for the dimension that names a store."""
        table = None if self.names.find(node, Role.DIMENSION) else self.names.find(node, Role.TABLE)
        return self.names.subject.tables[table.id].label if table else None

    def shown_grouping(self, node: Node) -> Grouping:
        """A name alone also stands for the query's grouping of that field, whatever its grain or bins."""
        named = self.grouping(node)
        if named in self.groupings or not node.is_text:
            return named
        return next((grouping for grouping in self.groupings if named.id and grouping.id == named.id), named)

    def field_id(self, node: Node) -> str | None:
        return self._dimension(node["field"]).id if node["field"] else None

    def _dimension(self, node: Node) -> Dimension:
        label = self._label(node)
        return self.names.subject.dimensions[label] if label else self.names.dimension(node)

    def measure(self, node: Node) -> Measure:
        if node.is_number:
            return Measure(value=node.build(Number, value=node.value))
        if node.is_text:
            item = self.names.item(node, Role.METRIC, Role.DIMENSION)
            return Measure(value=Column(id=item.id) if isinstance(item, Dimension) else MetricRef(id=item.id))
        node.keys(*_FORMS, *dict.fromkeys(key for keys in _FORMS.values() for key in keys), *_OWN)
        form = node.one_key(_FORMS)
        node.keys(form, *_FORMS[form], *_OWN)
        part = self.filters(node["part"])
        return node.build(
            Measure,
            value=self._value(node, form),
            filter=self.filters(node["filter"]),
            part=part,
            period=read_period(node["period"], self.calendar),
            calculations=[self._calculation(step, part) for step in node["calculations"].items()],
        )

    def _value(self, node: Node, form: str) -> Any:
        if form == "metric":
            return node.build(MetricRef, id=self.names.item(node[form], Role.METRIC).id, agg=node["agg"].value)
        if form == "count":
            return RowCount(table=self.names.item(node[form], Role.TABLE).id)
        if form == "column":
            return Column(id=self.names.dimension(node[form]).id)
        if form == "op":
            sides = {side: self.measure(node[side]) for side in ("left", "right")}
            return node.build(Arithmetic, operator=node[form].value, percent=node["percent"].value, **sides)
        of = self.measure(node[form])
        if not of.on_rows:
            raise node.fault('\'of\' takes a dimension; for a metric, write {"metric": …, "agg": …}')
        table = self.names.item(node["table"], Role.TABLE).id if node["table"] else self.table_of(columns(of), node)
        return node.build(Aggregate, agg=node["agg"].value, of=of, table=table)

    def table_of(self, dimension_ids: list[str], node: Node) -> str:
        if table := home_table(dimension_ids, self.names.subject):
            return table
        raise node.fault("add 'table', to say whose rows are meant")

    def _calculation(self, node: Node, part: Filter | None) -> Any:
        node = Node({"type": node.value}, node.path) if not isinstance(node.value, Mapping) else node
        if (kind := node["type"].text()) not in CALCULATIONS:
            raise node.fault(f"unknown calculation {kind!r}; {did_you_mean(kind, CALCULATIONS)}")
        fields = {key: self._setting(key, node[key]) for key in node.keys(*CALCULATIONS[kind].model_fields)}
        if kind == "share" and part is None:
            fields.setdefault("across", [g for g in self.groupings if not g.is_timeline] or self.groupings)
        return node.build(CALCULATIONS[kind], **fields)

    def _setting(self, key: str, node: Node) -> Any:
        if key in ("across", "within"):
            return [self.shown_grouping(item) for item in node.items()]
        if key == "dimension":
            return self.grouping(node)
        if key == "period":
            return read_period(node, self.calendar)
        return enum_value(node, "dsl_bases") if key == "base" else node.value

    def filters(self, node: Node) -> Filter | None:
        return all_of([self._filter(item) for item in node.items()])

    def _filter(self, node: Node) -> Filter:
        node.keys("field", *_TESTS, "and", "or", "not", "among")
        key = node.one_key([*_TESTS, "and", "or", "not", "among"])
        given = node[key]
        if key in _TESTS:
            return self._test(node, key)
        node.keys(key)
        if key == "not":
            return node.build(Not, item=self._filter(given))
        if key == "among":
            return node.build(Among, selection=self.read_selection(given))
        items = [self._filter(item) for item in given.items()]
        if len(items) == 1:
            return items[0]
        return node.build(AllOf, items=items) if key == "and" else node.build(AnyOf, items=items)

    def _test(self, node: Node, key: str) -> Filter:
        given = node[key]
        if key == "during":
            return node.build(During, dimension=self.field_id(node), period=read_period(given, self.calendar))
        if key == "weekdays":
            return node.build(During, dimension=self.field_id(node), weekdays=[day.value for day in given.items()])
        if not node["field"]:
            raise node.fault("add 'field', to say what is tested")
        if key in tuple(Comparator):
            return self._comparison(node, key)
        dimension = self._dimension(node["field"])
        if key in tuple(TextMatch):
            return node.build(Match, dimension=dimension.id, how=key, text=given.text())
        if key == "empty":
            if not isinstance(given.value, bool):
                raise given.fault("expected true or false")
            return IsEmpty(dimension=dimension.id) if given.value else Not(item=IsEmpty(dimension=dimension.id))
        if key == "stored":
            return node.build(OneOf, dimension=dimension.id, values=[item.text() for item in given.items()])
        return self._one_of(given, dimension, negated=key == "not_in")

    def _one_of(self, given: Node, dimension: Dimension, *, negated: bool) -> Filter:
        if dimension.type is DimensionType.DATE:
            raise given.fault(f"{dimension.name} is a date; use 'during' with a period")
        values = [value for item in given.items() for value in self.names.stored_values(item, dimension)]
        selected = given.build(OneOf, dimension=dimension.id, values=values)
        return Not(item=selected) if negated else selected

    def _comparison(self, node: Node, key: str) -> Filter:
        given, field = node[key], node["field"]
        if (
            field.is_text
            and not self.names.find(field, Role.METRIC)
            and (self._label(field) or self.names.find(field, Role.DIMENSION))
        ):
            dimension = self._dimension(field)
            if dimension.type is not DimensionType.NUMBER and not isinstance(given.value, Mapping):
                if key not in ("=", "!=") and dimension.type is DimensionType.TEXT:
                    raise node.fault(f"{dimension.name} is text, which has no order; use 'in'")
                return self._one_of(given, dimension, negated=key == "!=")
        right: float | Measure | Overall | Benchmark
        if isinstance(given.value, Mapping) and "overall" in given.value:
            given.keys("overall")
            right = given.build(Overall, agg=given["overall"].value)
        elif isinstance(given.value, Mapping) and "benchmark" in given.value:
            given.keys("benchmark")
            right = self._benchmark(given["benchmark"])
        else:
            right = given.value if given.is_number else self.measure(given)
        return node.build(Compare, left=self.measure(field), comparator=key, right=right)

    def _benchmark(self, node: Node) -> Benchmark:
        if node.value == "all":
            return Benchmark()
        selected = self._filter(node) if isinstance(node.value, Mapping) else None
        if not isinstance(selected, OneOf):
            raise node.fault('expected "all", or values of one field, as in {"field": …, "in": […]}')
        return Benchmark(filter=selected)
