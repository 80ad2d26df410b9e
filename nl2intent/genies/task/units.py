"""Units: whether a number can be of a field, and what it is in the field's own unit."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.naming import stems
from nl2intent.genies.query import Quantity, fold, grammar, senses_of
from nl2intent.intent import Agg, Aggregate, Arithmetic, Column, Measure, MetricRef, Number, Operator, RowCount
from nl2intent.schema import Dimension, Field, Formula, Subject

# 毛利率大于30 can only mean 30%, but 达成率大于1.2 is a ratio.
_PLAINLY_PERCENT = 5


class Size(NamedTuple):
    family: str | None
    factor: Decimal
    scale: int = 1  # the 万 of 万元, which `factor` includes


def size_of(word: str | None) -> Size | None:
    """A unit that measures something; a word that only counts (个, 家) has none."""
    if unit := senses_of(word).get("UNIT"):
        family, factor = unit.split()
        return Size(family, Decimal(factor))
    family = grammar().lists["measuring_counters"].get(word or "")
    return Size(family, Decimal(1)) if family else None


@lru_cache(maxsize=4096)
def field_size(field: Field) -> Size:
    """From its unit (万平方千米); failing that, from what its description or its name says."""
    if field.unit:
        unit = fold(field.unit)
        if size := size_of(unit):
            return size
        for word, scale in sorted(grammar().lists["scales"].items(), key=lambda item: -len(item[0])):
            if unit.startswith(word):
                rest = size_of(unit.removeprefix(word)) or Size(None, Decimal(1))
                return Size(rest.family, rest.factor * int(scale), int(scale))
        return Size("count" if "COUNTER" in senses_of(unit) else None, Decimal(1))
    stored = getattr(field, "expr", None) or getattr(field, "column", "")
    text = fold(f"{field.description or ''} {field.name} {stored}")
    said = [
        text[start:end]
        for start, end, senses in grammar().lexicon.scan(text)
        if "UNIT" in senses and end - start > 1 and "EACH" not in senses_of(text[start - 1 : start])  # 每小时价格
    ]
    if said and (size := size_of(max(said, key=len))):
        return size
    if (unit := grammar().lists["unit_endings"].get(field.name[-2:], "")) and (size := size_of(unit)):
        return size
    names = fold(" ".join((field.name, *field.aliases)))
    for family in ("age", "price"):
        if any(re.search(rf"(?<![a-z]){word}", names) for word in grammar().lists[f"kind_{family}"]):
            return Size("years_old" if family == "age" else "money", Decimal(1))
    return Size(None, Decimal(1))


def field_of(measure: Measure, subject: Subject) -> Field | None:
    """The field in whose unit a measure is."""
    value = measure.value
    if isinstance(value, Aggregate):
        return None if value.agg in (Agg.COUNT, Agg.COUNT_DISTINCT) else field_of(value.of, subject)
    if isinstance(value, Arithmetic):
        return field_of(value.left, subject) if value.operator in "+-" else None
    if isinstance(value, MetricRef):
        return subject.metrics[value.id]
    return subject.dimensions[value.id] if isinstance(value, Column) else None


def is_percent(measure: Measure, subject: Subject) -> bool:
    field = field_of(measure, subject)
    return field.percent if field else isinstance(measure.value, Arithmetic) and measure.value.percent


def measures_in(unit: str | None, measure: Measure, subject: Subject) -> bool | None:
    """Whether a number in this unit can be a value of the measure; None where either side doesn't say."""
    size, field = size_of(unit), field_of(measure, subject)
    if size is None:
        family = field_size(field).family if field else None
        counter = "COUNTER" in senses_of(unit) and field and (field.unit or "")[-1:] != unit
        lists = grammar().lists
        counted = family == "money" and (unit in lists["people_counters"] or unit in lists["row_counters"])
        return False if counted or (counter and subject.dictionary.loose and family not in (None, "count")) else None
    counts = isinstance(measure.value, RowCount) or getattr(field, "agg", None) in (Agg.COUNT, Agg.COUNT_DISTINCT)
    family = field_size(field).family if field else None
    if family == "count" or (field and field.percent) or (counts and family is None):
        return False
    if family is None or (field and not field.unit and {family, size.family} == {"money", "dollars"}):
        return None
    return family == size.family


def counts_people(dimension: Dimension) -> bool:
    lists = grammar().lists
    by_unit = (dimension.unit or "").endswith(tuple(lists["people_counters"]))
    return dimension.type == "number" and (by_unit or dimension.name.endswith(tuple(lists["head_counts"])))


def dimensions_in(unit: str | None, subject: Subject) -> list[Dimension]:
    """The number dimensions that a unit can be of: by their own unit, else by their name (级 for 震级)."""
    if not unit or unit in grammar().lists["plain_counters"]:
        return []
    size = size_of(unit)
    numbers = [dimension for dimension in subject.dimensions.values() if dimension.type == "number"]
    words = grammar().lists["money_words"] if size and size.family == "money" else ()
    if size and (
        found := [d for d in numbers if field_size(d).family == size.family or any(w in d.name for w in words)]
    ):
        return found
    kinds = (
        {"length": ("length", "height", "depth"), "area": ("size",), "mass": ("weight",), "time": ("duration",)}.get(
            size.family or "", ()
        )
        if size
        else ()
    )
    names = [word for kind in kinds for word in grammar().lists[f"kind_{kind}"] if subject.dictionary.loose]
    if found := [d for d in numbers if field_size(d).family is None and not d.unit and any(w in d.name for w in names)]:
        return found
    if unit in grammar().lists["people"] and (found := list(filter(counts_people, numbers))):
        return found
    return [d for d in numbers if (d.unit or "").endswith(unit) or (not d.unit and is_named_for(d, unit))]


def is_named_for(dimension: Dimension, counter: str) -> bool:
    """级 for 震级, 章 for 章节数, 篇 for 论文数."""
    name, lists = dimension.name, grammar().lists
    if any(word in name for word in lists["places_in_order"]) and counter in lists["row_counters"]:
        return False
    return counter in name[-2:] or holds_counter(dimension, counter)


def holds_counter(dimension: Dimension, counter: str) -> bool:
    """Whether it is the number of things that take this counter, and few other things do."""
    lists = grammar().lists
    things = tuple(noun for noun, own in lists["counted_in"].items() if own == counter)
    own = counter in lists["own_counters"]
    return any(s.endswith(things) or (own and counter in s) for s in stems(dimension.name, "amount_endings"))


def converted(number: Quantity, measure: Measure, subject: Subject) -> float:
    field = field_of(measure, subject)
    if field is None:
        if isinstance(measure.value, RowCount) and size_of(number.unit):
            raise UnsupportedError(f"a count is not measured in {number.unit}", f"数量的单位不是{number.unit}")
        if number.percent and not isinstance(measure.value, Arithmetic):
            raise UnsupportedError("a count is not a percentage", "数量不是百分比")
        return as_fraction(number) if is_percent(measure, subject) else number.value
    if field.percent and not size_of(number.unit):
        return as_fraction(number)
    if number.percent:
        if field.unit == "%":
            return float(Decimal(str(number.value)) * 100)
        agg = getattr(field, "agg", None)
        if field.unit or not (agg is Agg.AVG or (isinstance(field, Formula | Dimension) and agg is None)):
            raise UnsupportedError(f"{field.title('en')} is not a percentage", f"{field.name}不是百分比")
        return number.value
    if measures_in(number.unit, measure, subject) is False:
        raise UnsupportedError(
            f"{field.title('en')} is not measured in {number.unit}", f"{field.name}的单位不是{number.unit}"
        )
    given, own = size_of(number.unit), field_size(field)
    if given and own.family:
        return float(Decimal(str(number.value)) * given.factor / own.factor)
    # With no unit said, 3万 of a field kept in 万 is 3, and so is a plain 3.
    scaled = number.unit or number.scaled or number.value >= own.scale
    return float(Decimal(str(number.value)) / own.scale) if scaled else number.value


def in_unit_of(measure: Measure, other: Measure, subject: Subject) -> Measure:
    """A figure in 万元, scaled to stand beside one in 元. The coarser unit is always the one that is converted."""
    sizes = [size for side in (measure, other) if (size := _finest(side, subject))]
    if (
        len(sizes) < 2
        or not sizes[0].family
        or sizes[0].family != sizes[1].family
        or sizes[0].factor <= sizes[1].factor
    ):
        return measure
    factor = Measure(value=Number(value=float(sizes[0].factor / sizes[1].factor)))
    return Measure(value=Arithmetic(operator=Operator.MULTIPLY, left=measure, right=factor))


def as_fraction(number: Quantity) -> float:
    return number.value / 100 if not number.percent and abs(number.value) >= _PLAINLY_PERCENT else number.value


def _finest(measure: Measure, subject: Subject) -> Size | None:
    """The unit that a sum or difference was worked out in."""
    value = measure.value
    if isinstance(value, Arithmetic) and (value.operator in "+-" or isinstance(value.right.value, Number)):
        sizes = [size for side in (value.left, value.right) if (size := _finest(side, subject))]
        return min(sizes, key=lambda size: size.factor, default=None)
    field = field_of(measure, subject)
    return field_size(field) if field and field.unit else None
