"""Answers from the dictionary: what a name means, and what there is to ask about."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from nl2intent.dialog.visibility import shows_term, shows_text
from nl2intent.genies.data import Role, Term, TermIndex
from nl2intent.genies.query import fold, has_han
from nl2intent.intent import Agg, Measure, MetricRef
from nl2intent.policy import Access
from nl2intent.restate import measure_name, value_label
from nl2intent.restate.vocabulary import AGGREGATES
from nl2intent.restate.wording import bracketed, listed, pick
from nl2intent.result import Source
from nl2intent.schema import Dimension, Field, Formula, Item, Metric, Subject, Table
from nl2intent.schema.formula import referenced_metrics
from nl2intent.schema.reach import facts, reaches

MAX_LISTED = 40
MAX_VALUES = 12
MAX_EXAMPLES = 5
_MAX_VALUES_CHECKED = 2000
_HEADINGS = {"metrics": "指标", "dimensions": "维度", "tables": "数据表"}


class Definition(NamedTuple):
    message: str
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class Glossary:
    index: TermIndex
    language: str
    access: Access | None

    def meanings(self, terms: Sequence[Term]) -> Definition:
        """A line for each term, then one for each metric that their formulas use."""
        queue = list(terms)
        lines, sources = [], []
        for term in queue:
            subject = self.index.subjects[term.subject]
            name, sentences, source = self._entry(subject, term)
            stop = self._say("。", ". ")
            text = "".join(sentence.rstrip("。. \n") + stop for sentence in sentences if sentence)
            lines.append(f"{name}{self._say('：', ': ')}{text}".strip())
            sources.append(source)
            if term.role is Role.METRIC and isinstance(formula := subject.metrics[term.id], Formula):
                for used in referenced_metrics(formula.measure):
                    if all(other[:3] != (subject.id, Role.METRIC, used) for other in queue):
                        queue.append(Term(subject.id, Role.METRIC, used))
        return Definition("\n".join(lines), tuple(dict.fromkeys(sources)))

    def contents(self, subjects: Sequence[Subject], kinds: Sequence[str], scope: Term | None) -> Definition:
        """The subjects, or their metrics, dimensions, fields or tables; those that go with `scope`, if there is one."""
        if "subjects" in kinds:
            return self.meanings([Term(subject.id, Role.SUBJECT, subject.id) for subject in subjects[:MAX_LISTED]])
        wanted = dict.fromkeys(k for kind in kinds for k in (("metrics", "dimensions") if kind == "fields" else [kind]))
        lines, sources = [], []
        for subject in subjects[:MAX_LISTED]:
            for kind in wanted:
                items = self._items(subject, kind, scope, own_only="fields" in kinds)
                owner = self._title(item_of(subject, scope) if scope else subject)
                heading = self._say(f"「{owner}」的{_HEADINGS[kind]}：", f"{kind.capitalize()} of {owner}: ")
                lines.append(heading + self._some([self._title(item) for item in items], MAX_LISTED))
                sources += [_source(subject, item) for item in items[:MAX_LISTED]]
        return Definition("\n".join(lines), tuple(sources))

    def overview(self, subjects: Sequence[Subject]) -> Definition:
        lines = []
        for subject in subjects[:MAX_LISTED]:
            lines.append(self.meanings([Term(subject.id, Role.SUBJECT, subject.id)]).message)
            examples = [
                example
                for example in subject.dictionary.examples
                if has_han(example) == (self.language == "zh") and shows_text(self.index, subject, example, self.access)
            ]
            if examples:
                lines.append(self._say("可以这样问：", "Try: ") + self._say("；", "; ").join(examples[:MAX_EXAMPLES]))
        return Definition("\n".join(lines), tuple(_source(subject, subject) for subject in subjects[:MAX_LISTED]))

    def _entry(self, subject: Subject, term: Term) -> tuple[str, Iterable[str | None], Source]:
        if term.role is Role.SLANG:
            source = Source(subject.id, term.id, term.id, f"{_file(subject)}: slang.{term.id}")
            return term.id, [self._say("指“{}”", 'stands for "{}"').format(term.value)], source
        item = item_of(subject, term)
        title, source = self._title(item), _source(subject, item)
        if isinstance(item, Dimension) and term.value is not None:
            if term.role is Role.GROUP:
                members = listed(self._labels(subject, item, item.groups[term.value]), self.language)
                return term.value, [self._say(f"{title}中{members}的合称", f"{members} together, in {title}")], source
            [label] = self._labels(subject, item, [term.value])
            return label, [self._say(f"{title}的一个取值", f"a value of {title}"), item.description], source
        return title, [item.description, *self._facts(subject, item)], source

    def _facts(self, subject: Subject, item: Item) -> Iterator[str]:
        say = self._say
        if isinstance(item, Formula):
            yield f"{self._title(item)} = {measure_name(item.measure, subject, self.language)}"
        elif isinstance(item, Metric):
            yield from self._metric_facts(subject, item)
        elif isinstance(item, Dimension):
            yield say("「{}」的字段", "A field of {}").format(self._title(subject.tables[item.table]))
            if values := self._values(subject, item):
                yield say("取值：", "Values: ") + values
        else:
            scope = Term(subject.id, Role.TABLE, item.id) if isinstance(item, Table) else None
            for kind in ("metrics", "dimensions"):
                if names := [self._title(found) for found in self._items(subject, kind, scope, own_only=True)]:
                    yield say(f"{_HEADINGS[kind]}：", f"{kind.capitalize()}: ") + self._some(names, MAX_VALUES)
        if isinstance(item, Field) and item.unit:
            yield say("单位：", "Unit: ") + item.unit
        if aliases := [name for name in item.aliases if name != self._title(item) and self._speaks(name)]:
            yield say("也叫", "Also called ") + listed(aliases[:MAX_VALUES], self.language, "or")

    def _metric_facts(self, subject: Subject, metric: Metric) -> Iterator[str]:
        say, table = self._say, self._title(subject.tables[metric.table])
        # SQL may name columns and values that a policy hides.
        expr, where = (metric.expr, metric.where) if self.access is None else (None, None)
        if metric.agg is Agg.COUNT and not metric.expr:
            how = say(f"「{table}」的记录数", f"The number of {table} rows")
        else:
            figure = say(*AGGREGATES[metric.agg]).format(say(f" {expr} ", expr) if expr else say("数值", "value"))
            how = say(f"取「{table}」的{figure}", f"The {figure} over {table} rows")
        if metric.where:
            how += say(f"，只计 {where} 的记录", f" where {where}") if where else say("，只计部分记录", " that qualify")
        yield how
        if date_id := subject.date_of(metric):
            date = self._title(subject.dimensions[date_id])
            if metric.snapshot:
                yield say(f"是时点数，取每期最后一个{date}的值", f"A level, as of the last {date} in each period")
            else:
                yield say(f"时间按{date}计", f"Periods apply to {date}")

    def _values(self, subject: Subject, dimension: Dimension) -> str | None:
        known = islice((*dimension.values, *dimension.found_values[:_MAX_VALUES_CHECKED]), _MAX_VALUES_CHECKED)
        visible = (
            v for v in known if shows_term(self.index, Term(subject.id, Role.VALUE, dimension.id, v), self.access)
        )
        labels = self._labels(subject, dimension, islice(visible, MAX_VALUES + 1))
        if len(labels) > MAX_VALUES:
            return self._say("、", ", ").join(labels[:MAX_VALUES]) + self._say("等", " and more")
        return listed(labels, self.language) if labels else None

    def _items(self, subject: Subject, kind: str, scope: Term | None, *, own_only: bool) -> list[Item]:
        if kind == "tables":
            return list(subject.tables.values())
        fields = subject.metrics if kind == "metrics" else subject.dimensions
        return [
            field
            for field in fields.values()
            if not (isinstance(field, Dimension) and field.implicit)
            and not (self.access and self.access.hides_field(subject, field.id))
            and (scope is None or _goes_with(subject, field, scope, own_only))
        ]

    def _some(self, names: list[str], most: int) -> str:
        if len(names) <= most:
            return listed(names, self.language) if names else self._say("无", "none")
        shown = self._say("、", ", ").join(names[:most])
        return (
            shown
            + self._say("等", " and more")
            + bracketed(self._say("共{}个", "{} in all").format(len(names)), self.language)
        )

    def _labels(self, subject: Subject, dimension: Dimension, values: Iterable[str]) -> list[str]:
        return [value_label(dimension.id, value, subject, self.language) for value in values]

    def _speaks(self, name: str) -> bool:
        """Chinese speakers use Latin abbreviations (GMV) too."""
        return has_han(fold(name)) == (self.language == "zh") or name.isupper()

    def _title(self, item: Item) -> str:
        return item.title(self.language)

    def _say(self, chinese: str, english: str) -> str:
        return pick(self.language, chinese, english)


def _goes_with(subject: Subject, field: Field, scope: Term, own_only: bool) -> bool:
    """Whether the field belongs to the table, or can be asked for together with the table or metric."""
    if scope.role is Role.SUBJECT:
        return True
    if scope.role is Role.METRIC:
        read = facts(Measure(value=MetricRef(id=scope.id)), subject)
        return isinstance(field, Dimension) and all(reaches(subject, fact, field.table) for fact in read)
    if isinstance(field, Dimension):
        return field.table == scope.id or (not own_only and field.table in subject.paths[scope.id])
    read = facts(Measure(value=MetricRef(id=field.id)), subject)
    return all(fact.table == scope.id if own_only else reaches(subject, fact, scope.id) for fact in read)


def item_of(subject: Subject, term: Term) -> Item:
    if term.role is Role.SUBJECT:
        return subject
    if term.role is Role.TABLE:
        return subject.tables[term.id]
    return subject.metrics[term.id] if term.role is Role.METRIC else subject.dimensions[term.id]


def _source(subject: Subject, item: Item) -> Source:
    place = ""
    if isinstance(item, Formula):
        place = f": metrics.{item.id}"
    elif isinstance(item, Metric):
        place = f": tables.{item.table}.metrics.{item.id}"
    elif isinstance(item, Dimension):
        written = subject.dimensions[item.copy_of or item.id]
        place = f": tables.{written.table}." + ("key" if written.implicit else f"dimensions.{written.id}")
    elif isinstance(item, Table):
        place = f": tables.{item.copy_of or item.id}"
    return Source(subject.id, item.id, item.name, _file(subject) + place)


def _file(subject: Subject) -> str:
    """Its name alone: a server's folders are not the asker's business."""
    return PurePath(subject.document.origin).name
