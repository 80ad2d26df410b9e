"""Phrases for the parts of an Intent. Measures hold filters and filters hold measures, so one class words both."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from nl2intent.intent import (
    Across,
    Agg,
    Aggregate,
    AllOf,
    Among,
    AnyOf,
    Arithmetic,
    Benchmark,
    Calculation,
    Change,
    Column,
    Comparator,
    Compare,
    DateRange,
    During,
    Filter,
    Grain,
    Grouping,
    Growth,
    Intent,
    IsEmpty,
    Limit,
    Match,
    Measure,
    MetricRef,
    MovingAverage,
    Not,
    Number,
    OneOf,
    Operator,
    Order,
    Overall,
    PerPeriod,
    Rank,
    RowCount,
    RunningTotal,
    Share,
    Sort,
    conjuncts,
)
from nl2intent.intent.calendar import unit_of_grain
from nl2intent.restate import vocabulary as words
from nl2intent.restate.periods import period_name, period_text, weekday_name
from nl2intent.restate.units import is_percent, is_points, unit_of
from nl2intent.restate.wording import bracketed, listed, number_text, pick, quantity_text
from nl2intent.schema import DimensionType, Subject

MAX_VALUES_SHOWN = 12


@dataclass(frozen=True)
class Phrases:
    subject: Subject
    language: str
    grain: Grain | None = None  # of the timeline that the figures are grouped by

    def say(self, chinese: str, english: str) -> str:
        return pick(self.language, chinese, english)

    def dimension(self, dimension_id: str | None) -> str:
        return self.subject.dimensions[dimension_id].title(self.language) if dimension_id else self.say("日期", "date")

    def table(self, table_id: str) -> str:
        return self.subject.tables[table_id].title(self.language)

    def value(self, dimension_id: str, value: str) -> str:
        return self.subject.dimensions[dimension_id].labels.get(value, value)

    def grouping(self, grouping: Grouping) -> str:
        name = self.dimension(grouping.id)
        if grouping.grain:
            grain = self.say(*words.GRAINS[grouping.grain])
            if grouping.id is None:
                return grain
            return name if grouping.grain is Grain.DAY else name + bracketed(grain, self.language)
        return self.say(f"{name}区间", f"{name} range") if grouping.bins else name

    def noun(self, grouping: Grouping) -> str:
        """What one group is, in a sentence: 门店, for the dimension that names a store and for its key."""
        name = self.grouping(grouping)
        if grouping.id is None or grouping.grain or grouping.bins:
            return name
        table = self.subject.tables[self.subject.dimensions[grouping.id].table]
        names_a_row = grouping.id == table.label and (
            name.startswith(self.table(table.id)) or name.lower() in words.PLAIN_NAMES
        )
        return self.table(table.id) if names_a_row or grouping.id == table.key_dimension else name

    def groupings(self, groupings: Iterable[Grouping]) -> str:
        return listed(dict.fromkeys(map(self.noun, groupings)), self.language)

    def measure(self, measure: Measure) -> str:
        name, scope = self._quantity(measure), self._scope(measure)
        if isinstance(measure.value, Arithmetic) and (scope or measure.calculations):
            name = f"({name})"
        calculations = measure.calculations
        if once := self._once_each(measure):
            name, calculations = once, calculations[1:]
        name += scope
        for calculation in calculations:
            name = self._calculated(name, calculation)
        return name

    def _once_each(self, measure: Measure) -> str | None:
        """The greatest of an order's repeated freight is only its freight."""
        value, first = measure.value, next(iter(measure.calculations), None)
        column = value.of.value if isinstance(value, Aggregate) else None
        if not isinstance(column, Column) or not isinstance(first, Across):
            return None
        if not first.dimension.id or self.subject.dimensions[column.id].per != first.dimension.id:
            return None
        name, each = (
            self.say(*words.AGGREGATES[first.agg]).format(self.dimension(column.id)),
            self.noun(first.dimension),
        )
        return name + bracketed(self.say(f"每个{each}计一次", f"once for each {each}"), self.language)

    def _scope(self, measure: Measure) -> str:
        own = [self._brief(tree) for tree in (measure.filter, measure.part) if tree]
        own += [period_name(measure.period, self.language)] if measure.period else []
        return bracketed(self.say("，", ", ").join(own), self.language) if own else ""

    def _quantity(self, measure: Measure) -> str:
        match value := measure.value:
            case MetricRef():
                name = self.subject.metrics[value.id].title(self.language)
                if value.agg is None:
                    return name
                table = getattr(self.subject.metrics[value.id], "table", None)
                per_row = self.say(f"按{self.table(table)}", f"per {self.table(table)}") if table else ""
                return self.say(*words.AGGREGATES[value.agg]).format(name) + bracketed(per_row, self.language)
            case RowCount():
                return self.say("{}数", "{} count").format(self.table(value.table))
            case Column():
                return self.dimension(value.id)
            case Number():
                return number_text(value.value)
            case Aggregate():
                return self._aggregate(value)
            case Arithmetic() if excess := self._excess(value):
                return excess
            case Arithmetic():
                return f"{self._operand(value.left, value)} {words.OPERATORS[value.operator]} " + self._operand(
                    value.right, value, on_right=True
                )

    def _excess(self, value: Arithmetic) -> str | None:
        """(A − B) ÷ B in words."""
        gap = value.left.value
        if value.operator is not Operator.DIVIDE or not isinstance(gap, Arithmetic) or value.left != Measure(value=gap):
            return None
        if gap.operator is not Operator.SUBTRACT or gap.right != value.right or not value.percent:
            return None
        one, other = self._operand(gap.left, value), self._operand(gap.right, value)
        return self.say(f"{one}比{other}高出的比例", f"the rate by which {one} exceeds {other}")

    def _aggregate(self, value: Aggregate) -> str:
        name, inner = self.measure(value.of), value.of.value
        if isinstance(inner, Column) and value.agg == "count_distinct":
            table = self.subject.tables[self.subject.dimensions[inner.id].table]
            if inner.id == table.key_dimension:
                return self.say("{}数", "{} count").format(self.table(table.id))
            return self.say(f"{name}数（去重）", f"distinct {name} count")
        patterns = words.AGGREGATES | words.DATE_AGGREGATES if self._is_date(value.of) else words.AGGREGATES
        return self.say(*patterns[value.agg]).format(f"({name})" if isinstance(inner, Arithmetic) else name)

    def _operand(self, side: Measure, whole: Arithmetic, *, on_right: bool = False) -> str:
        name, inner = self.measure(side), side.value
        if not isinstance(inner, Arithmetic) or side != Measure(value=inner):
            return name
        products = (Operator.MULTIPLY, Operator.DIVIDE)
        tightness = (inner.operator in products) - (whole.operator in products)
        return f"({name})" if tightness < 0 or (on_right and tightness == 0) else name

    def _is_date(self, measure: Measure) -> bool:
        value = measure.value
        return isinstance(value, Column) and self.subject.dimensions[value.id].type is DimensionType.DATE

    def _calculated(self, name: str, calculation: Calculation) -> str:
        match calculation:
            case Growth():
                return self._growth(name, calculation)
            case Share():
                return self.say(f"{name}占比", f"{name} share")
            case RunningTotal():
                return self.say(f"累计{name}", f"cumulative {name}")
            case MovingAverage(window=window):
                length = unit_of_grain(self.grain)
                chinese, english = words.SPANS[length] if length else ("期", "period")
                return self.say(f"{name}{window}{chinese}移动平均", f"{window}-{english} moving average of {name}")
            case PerPeriod():
                unit = self.say(*words.UNITS[calculation.unit])
                return self.say(f"{unit}均{name}", f"{name} per {unit}")
            case Across():
                statistic, each = self.say(*words.STATISTICS[calculation.agg]), self.noun(calculation.dimension)
                chinese = f"平均每个{each}的{name}" if calculation.agg is Agg.AVG else f"各{each}{name}的{statistic}"
                return self.say(chinese, f"{statistic} {name} per {each}")
            case Rank():
                notes = [self.say("从低到高", "lowest first")] if calculation.order is Order.ASC else []
                if calculation.within:
                    notes.append(self.say("各{}内", "within each {}").format(self.groupings(calculation.within)))
                note = bracketed(self.say("，", ", ").join(notes), self.language) if notes else ""
                return self.say(f"{name}排名", f"{name} rank") + note

    def _growth(self, name: str, growth: Growth) -> str:
        base = period_name(growth.period, self.language) if growth.period else self.say(*words.BASES[growth.base])
        if growth.figure is Change.BASE:
            return name + bracketed(base, self.language)
        change = self.say(*words.CHANGES[growth.figure])
        if growth.period:
            return self.say(f"{name}较{base}{change}", f"{name} {change} against {base}")
        comparison = self.say(*words.COMPARISONS[growth.base])
        return self.say(f"{name}{comparison}{change}", f"{name} {change} {comparison}")

    def _brief(self, tree: Filter) -> str:
        """In a heading, 销售额（线上） says as much as 销售额（渠道为线上）."""
        parts = conjuncts(tree)
        if len(parts) > 1:
            return self.say("，", ", ").join(self._brief(p) if isinstance(p, OneOf) else self._nested(p) for p in parts)
        if isinstance(tree, OneOf) and all(len(self.value(tree.dimension, value)) > 1 for value in tree.values):
            return self._group_of(tree) or self._values(tree, "or")
        return self.condition(tree)

    def condition(self, tree: Filter, *, negated: bool = False) -> str:
        match tree:
            case Not():
                return self.condition(tree.item, negated=not negated)
            case OneOf():
                return self._one_of(tree, negated)
            case Match():
                test = self.say(*words.MATCHES[tree.how][negated]).format(tree.text)
                return self.dimension(tree.dimension) + self.say(test, f" {test}")
            case IsEmpty():
                test = self.say("不为空", " is not empty") if negated else self.say("为空", " is empty")
                return self.dimension(tree.dimension) + test
            case During():
                return self._during(tree, negated)
            case Among():
                names, selection = self.groupings(tree.selection.dimensions), self._selection(tree.selection)
                verb = self.say("排除", "is not one") if negated else self.say("只看", "is one")
                return self.say(f"{verb}{selection}的{names}", f"the {names} {verb} {selection}")
            case Compare():
                text = self._compare(tree)
            case AllOf():
                text = self.say("且", " and ").join(map(self._nested, tree.items))
            case AnyOf():
                text = self.say("，或", ", or ").join(map(self._nested, tree.items))
        return self.say(f"不满足（{text}）", f"not ({text})") if negated else text

    def _nested(self, tree: Filter) -> str:
        text = self.condition(tree)
        while isinstance(tree, Not) and isinstance(tree.item, Not):
            tree = tree.item.item
        return bracketed(text, self.language).strip() if isinstance(tree, AllOf | AnyOf) else text

    def conditions(self, trees: list[Filter]) -> str:
        """Conditions that must all hold."""
        return self.condition(trees[0]) if len(trees) == 1 else self.say("，", " and ").join(map(self._nested, trees))

    def _one_of(self, leaf: OneOf, negated: bool) -> str:
        name, values = self.dimension(leaf.dimension), self._values(leaf, "or")
        if group := self._group_of(leaf):
            values = group + bracketed(values, self.language)
        if negated:
            return self.say(f"{name}不是{values}", f"{name} is not {values}")
        return self.say(f"{name}为{values}", f"{name} is {values}")

    def _group_of(self, leaf: OneOf) -> str | None:
        groups = self.subject.dimensions[leaf.dimension].groups.items()
        return next((name for name, members in groups if len(members) > 1 and set(members) == set(leaf.values)), None)

    def _values(self, leaf: OneOf, link: str) -> str:
        shown = [self.value(leaf.dimension, value) or '""' for value in leaf.values[:MAX_VALUES_SHOWN]]
        if (more := len(leaf.values) - len(shown)) == 0:
            return listed(shown, self.language, link)
        return self.say("、".join(shown) + f"等{len(leaf.values)}个", ", ".join(shown) + f" or {more} more")

    def _during(self, leaf: During, negated: bool) -> str:
        if leaf.period:
            when = period_text(leaf.period, self.language)
        else:
            when = listed((weekday_name(day, self.language) for day in leaf.weekdays), self.language, "or")
        verb = self.say("不在", " is not ") if negated else self.say("在", " is ")
        return self.dimension(leaf.dimension) + verb + when

    def _compare(self, leaf: Compare) -> str:
        if isinstance(leaf.right, float) and (
            plainer := self._presence(leaf, leaf.right) or self._movement(leaf, leaf.right)
        ):
            return plainer
        comparators = words.DATE_COMPARATORS if self._is_date(leaf.left) else words.COMPARATORS
        if isinstance(leaf.right, Measure):
            right = self.measure(leaf.right)
        elif isinstance(leaf.right, Overall):
            among = ("各行{}", "the {} of all rows") if leaf.left.on_rows else ("各组{}", "the {} of all groups")
            right = self.say(*among).format(self.say(*words.STATISTICS[leaf.right.agg]))
        elif isinstance(leaf.right, Benchmark):
            right = self._benchmark(leaf)
        else:
            right = self._amount(leaf.right, leaf.left)
        return self.say("", " ").join((self.measure(leaf.left), self.say(*comparators[leaf.comparator]), right))

    def _benchmark(self, leaf: Compare) -> str:
        name, selected = self.measure(leaf.left), leaf.benchmark_filter
        if selected is None:
            return self.say(f"整体的{name}", "that of the whole")
        if leaf.left.on_rows:
            extreme = self.say(*words.STATISTICS[leaf.extreme])
            note = self.say(f"有多行时取{extreme}", f"the {extreme}, if there are several rows")
        else:
            note = self.say("合在一起计算", "taken together") if len(selected.values) > 1 else ""
        which = self.condition(selected)
        text = self.say(f"{self._brief(selected)}的{name}", f"that where {which}")
        return text + bracketed(note, self.language) if note else text

    def _amount(self, number: float, measure: Measure) -> str:
        if is_points(measure, self.subject):
            return number_text(number * 100) + self.say("个百分点", " points")
        if is_percent(measure, self.subject):
            return number_text(number, percent=True)
        return quantity_text(number, unit_of(measure, self.subject) if number else None, self.language)

    def _presence(self, leaf: Compare, number: float) -> str | None:
        """有订单, for a count of rows above zero."""
        measure, count = leaf.left, leaf.left.value
        if not isinstance(count, RowCount) or number or measure.calculations or leaf.comparator not in words.PRESENCE:
            return None
        return self.say(*words.PRESENCE[leaf.comparator]).format(self.table(count.table) + self._scope(measure))

    def _movement(self, leaf: Compare, number: float) -> str | None:
        """销售额同比下降超过30%, for a growth rate under -30%."""
        measure, rising = leaf.left, leaf.comparator is Comparator.GT
        growth = measure.calculations[-1] if measure.calculations else None
        if not isinstance(growth, Growth) or growth.figure is Change.BASE or growth.period:
            return None
        if not (number >= 0 if rising else leaf.comparator is Comparator.LT and number <= 0):
            return None
        name = self.measure(measure.model_copy(update={"calculations": measure.calculations[:-1]}))
        comparison = self.say(*words.COMPARISONS[growth.base])
        size = self.say("超过", " by over ") + self._amount(abs(number), measure) if number else ""
        verb = self.say("上升", "rose") if rising else self.say("下降", "fell")
        return self.say(f"{name}{comparison}{verb}{size}", f"{name} {verb}{size} {comparison}")

    def date_range(self, dates: DateRange, name: str) -> str:
        periods = listed((period_text(period, self.language) for period in dates.periods), self.language)
        return f"{name} {periods}"

    def _selection(self, selection: Intent) -> str:
        """What stands before 的门店, or after "the store is one"."""
        say, filters = self.say, conjuncts(selection.filter)
        parts = [self.date_range(dates, self.dimension(dates.dimension)) for dates in selection.dates]
        parts += [say("", "where ") + self.conditions(filters)] if filters else []
        if selection.table:
            parts.append(say("有{}", "with any {}").format(self.table(selection.table)))
        if selection.limit:
            parts.append(self._places(selection, selection.limit))
        elif not selection.table and not filters:
            parts.append(say("有{}", "with {}").format(listed(map(self.measure, selection.measures()), self.language)))
        text = say("，", ", ").join(parts)
        simple = len(parts) == 1 and not any(mark in text for mark in ("，", ", ", " and ", "只看", "排除"))
        return text if simple else say(f"［{text}］", f"[{text}]")

    def _places(self, selection: Intent, limit: Limit) -> str:
        """销售额排前3, where the order is as simple as that."""
        if len(selection.sort) != 1 or limit.offset or limit.within or not limit.count:
            return self.order(selection)
        sort = selection.sort[0]
        if not isinstance(sort.by, Measure) or self._is_date(sort.by):
            return self.order(selection)
        chinese, english = ("前", "top") if sort.order is Order.DESC else ("后", "bottom")
        name = self.measure(sort.by)
        return self.say(f"{name}排{chinese}{limit.count}名", f"of the {english} {limit.count} by {name}")

    def order(self, intent: Intent) -> str:
        """The sort and the limit: 按销售额从高到低，取前3."""
        parts = []
        if intent.sort:
            keys = self.say("，再按", ", then ").join(map(self._sort, intent.sort))
            parts.append(self.say(f"按{keys}", f"sorted by {keys}"))
        if intent.limit:
            parts.append(self._limit(intent.limit))
        return self.say("，", ", ").join(parts)

    def _sort(self, sort: Sort) -> str:
        descending = sort.order is Order.DESC
        if isinstance(sort.by, Measure):
            name, dated, numeric = self.measure(sort.by), self._is_date(sort.by), True
        else:
            kind = self.subject.dimensions[sort.by.id].type if sort.by.id else DimensionType.DATE
            name, dated, numeric = self.grouping(sort.by), kind is DimensionType.DATE, kind is DimensionType.NUMBER
        if dated:
            return name + (
                self.say("从晚到早", ", latest first") if descending else self.say("从早到晚", ", earliest first")
            )
        if numeric and name.endswith(("排名", "名次")):  # a 高 place has a small number
            return name + (
                self.say("从大到小", ", largest first") if descending else self.say("从小到大", ", smallest first")
            )
        if numeric:
            return name + (
                self.say("从高到低", ", highest first") if descending else self.say("从低到高", ", lowest first")
            )
        return name + (self.say("降序", ", descending") if descending else self.say("升序", ", ascending"))

    def _limit(self, limit: Limit) -> str:
        first, last = limit.offset + 1, limit.offset + (limit.count or 0)
        if limit.fraction:
            size = self.say("取前{}", "the first {}").format(number_text(limit.fraction, percent=True))
        elif not limit.offset:
            size = self.say(f"取前{last}个", f"the first {last}") if last > 1 else self.say("取第1个", "the first")
        elif first == last:
            size = self.say(f"取第{first}个", f"number {first}")
        else:
            size = self.say(f"取第{first}至{last}个", f"numbers {first} to {last}")
        if not limit.within:
            return size
        groups = self.groupings(limit.within)
        return self.say(f"每个{groups}内{size}", f"{size} within each {groups}")
