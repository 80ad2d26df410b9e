"""The actions that hold a figure against a number, another figure, its average or a benchmark."""

from __future__ import annotations

from nl2intent.genies.clauses import holds
from nl2intent.genies.data.naming import names_of
from nl2intent.genies.query import Quantity, senses_of
from nl2intent.genies.task.measures import Figures
from nl2intent.genies.task.model import (
    Comparison,
    Figure,
    Limits,
    Reading,
    Step,
    Test,
    Together,
    Values,
)
from nl2intent.genies.task.units import measures_in
from nl2intent.grammar import Token
from nl2intent.intent import (
    Agg,
    Arithmetic,
    Benchmark,
    Change,
    Comparator,
    Measure,
    MetricRef,
    OneOf,
    Overall,
)
from nl2intent.schema import Formula


def _figure(given: Figures | tuple[Step, ...]) -> Figure:
    first = given[0]
    return first if isinstance(first, Figure) else Figure(None, given)  # type: ignore[arg-type]


def test(reading: Reading, figure: Figures | tuple[Step, ...], limits: Limits) -> Test | None:
    if len(figure) > 1 and isinstance(figure[0], Figure):
        return None
    tested, limit = _figure(figure), limits[-1][1]
    if (
        isinstance(limit, Quantity)
        and tested.measure
        and measures_in(limit.unit, tested.measure, reading.subject) is False
    ):
        return None
    return Test(tested, limits)


def fell(_: Reading, limits: Limits) -> Test:
    return Test(Figure(None, (Comparison(sign=-1),)), limits)


def multiplied(_: Reading, percent: int, base: tuple[Step, ...] = (Comparison(),)) -> Test | None:
    """翻倍 is a rise of at least 100%, and 腰斩 a fall of at least 50%."""
    if len(base) > 1 or not isinstance(change := base[0], Comparison) or change.sign or change.figure:
        return None
    change = change._replace(figure=Change.RATE, sign=1 if percent > 0 else -1)
    return Test(Figure(None, (change,)), ((Comparator.GE, Quantity(abs(percent) / 100, percent=True)),))


def reached(reading: Reading, figures: Figures | None = None, negated: bool = False) -> Test | None:
    """完成目标, where one rate of the dictionary divides by that target and is named for reaching it."""
    rates = [
        metric.id
        for metric in reading.subject.metrics.values()
        if isinstance(metric, Formula) and metric.percent and isinstance(value := metric.measure.value, Arithmetic)
        if figures in (None, (Figure(value.right),))
        and any("ACHIEVES" in senses_of(name[:2]) for name in names_of(metric))
    ]
    comparator = Comparator.LT if negated else Comparator.GE
    return Test(Figure(Measure(value=MetricRef(id=rates[0]))), ((comparator, 1.0),)) if len(rates) == 1 else None


def test_both(reading: Reading, left: Figures, right: Figures, limits: Limits) -> Together | None:
    one, two = test(reading, left, limits), test(reading, right, limits)
    return Together((one, two)) if one and two else None


def test_equal(reading: Reading, figure: Figures, number: Quantity, comparator: str = "=") -> Test | None:
    return test(reading, figure, ((Comparator(comparator), number),))


def test_stated(reading: Reading, figure: Figures, number: Quantity) -> Test | None:
    """标价99元, where the unit shows that the number is a value of the column."""
    measure = figure[0].measure
    fits = figure[0].on_rows and measure and measures_in(number.unit, measure, reading.subject)
    return test_equal(reading, figure, number) if fits else None


def test_against(
    reading: Reading, other: Token, figure: Figures | None = None, comparator: str | None = None, sign: int = 0
) -> Test | None:
    """Against another figure, or against the figure's own average: 高于平均, 标价高于平均标价."""
    how = Comparator(comparator or (">" if sign > 0 else "<"))
    agg = other.senses.get("AGGREGATED") or other.senses.get("AGG")
    plain = other.senses.get("OF_ROWS")
    if agg and agg != Agg.SUM and (plain is None or figure is None or plain == figure):
        overall = Overall.model_validate({"agg": Agg(agg)})
        return Test((figure or plain or (None,))[0], ((how, overall),))
    if "MEASURE" not in other.senses or figure is None or figure == other.senses["MEASURE"]:
        return None
    return test(reading, figure, ((how, other.senses["MEASURE"][0]),))


def test_benchmark(
    reading: Reading, figure: Figures, other: Token, comparator: str | None = None, sign: int = 0
) -> Test | None:
    """Against the same figure of one named thing, or of the whole."""
    values: Values | None = other.senses.get("VALUES")
    how = Comparator(comparator or (">" if sign > 0 else "<"))
    if len(figure) > 1 or (values and (values.several or values.negated)) or how in (Comparator.EQ, Comparator.NE):
        return None
    text = reading.question.text
    if not holds(text, "selecting") and not any("DE" in senses_of(character) for character in text[other.end :]):
        return None  # 杭州的销售额比苏州高吗 sets two things side by side
    named = values.as_filter() if values else None
    if not isinstance(named, OneOf):
        return Test(figure[0], ((how, Overall() if figure[0].on_rows else Benchmark()),))
    return Test(figure[0], ((how, Benchmark(filter=named)),))
