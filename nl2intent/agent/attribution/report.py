"""An attribution as a table, a chart and a few sentences."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.agent.amounts import amount_text, group_text
from nl2intent.agent.attribution.findings import Attribution, Driver
from nl2intent.agent.charts import Figures
from nl2intent.agent.summary import MAX_NAMED, movement, sentences
from nl2intent.genies.query import fold, senses_of
from nl2intent.intent import Change, Chart, Grouping, Intent, Kind, Measure, Vis
from nl2intent.restate import is_percent, measure_name
from nl2intent.restate.periods import period_name
from nl2intent.restate.ranges import end_of_data
from nl2intent.restate.wording import bracketed, listed, pick, subject_is
from nl2intent.result import Span
from nl2intent.schema import Subject
from nl2intent.sources import Cell

MAX_BARS = 15
_MINOR = 0.1  # of the first driver's contribution


def attribution_figures(found: Attribution, intent: Intent, subject: Subject, language: str) -> tuple[Figures, Figures]:
    """The best dimension's drivers in full, and their contributions alone, to draw."""
    measure = intent.metrics[0]
    base, difference = (
        measure.model_copy(update={"calculations": (measure.calculations[0].model_copy(update={"figure": figure}),)})
        for figure in (Change.BASE, Change.DIFFERENCE)
    )
    current = measure.model_copy(update={"calculations": ()})
    name = measure_name(current, subject, language)
    columns = [name + bracketed(period_name(p, language), language) for p in (found.base_period, found.period)]

    def figures(
        groupings: list[Grouping], metrics: list[Measure], names: list[str], rows: list[tuple[Cell, ...]]
    ) -> Figures:
        vis = Vis(chart=Chart.BAR if len(metrics) == 1 else Chart.TABLE)
        shape = {"kind": Kind.AGGREGATE, "dimensions": tuple(groupings), "metrics": tuple(metrics), "vis": vis}
        return Figures(intent.model_copy(update=shape), subject, names, rows, language)

    if not found.breakdowns:
        columns.append(pick(language, "变化", "change"))
        table = figures([], [base, current, difference], columns, [(found.base, found.current, found.change)])
        return table, table
    best = found.breakdowns[0]
    grouping = next((each for each in intent.dimensions if each.id == best.dimension), None) or Grouping(
        id=best.dimension
    )
    effects = [pick(language, "贡献", "contribution")]
    if best.drivers[0].mix is not None:
        effects += [pick(language, "结构效应", "mix effect"), pick(language, "比率效应", "rate effect")]
    overlap = pick(language, "（重复计数）", "(counted twice)")
    rows: list[tuple[Cell, ...]] = [
        (overlap if d.overlap else d.value, d.base, d.current, *(d.contribution, d.mix, d.rate)[: len(effects)])
        for d in best.drivers
    ]
    largest = sorted(sorted(range(len(rows)), key=lambda at: -abs(best.drivers[at].contribution))[:MAX_BARS])
    return (
        figures([grouping], [base, current, *[difference] * len(effects)], [best.name, *columns, *effects], rows),
        figures([grouping], [difference], [best.name, effects[0]], [(rows[at][0], rows[at][3]) for at in largest]),
    )


def _signed(change: float, table: Figures) -> str:
    return "+" * (change > 0) + amount_text(change, table.intent.metrics[2], table.subject, table.language)


def _presumed_direction(spans: Sequence[Span]) -> int:
    """1 if the question speaks of a rise, -1 of a fall, 0 of neither or both. The Intent is the same for all."""
    words = [senses_of(fold(span.text)) for span in spans if span.role == "task"]
    return sum({senses.get("CHANGE") or senses.get("HIGHER") or -("DOWN" in senses) for senses in words})


def _correction(name: str, change: float, presumed: int, language: str) -> str:
    if presumed > 0 >= change:
        return pick(language, f"{name}其实没有上升", f"in fact, {name} did not rise")
    if presumed < 0 <= change:
        return pick(language, f"{name}其实没有下降", f"in fact, {name} did not fall")
    return ""


def attribution_summary(found: Attribution, table: Figures, spans: Sequence[Span]) -> str:
    subject, language = table.subject, table.language
    _, measure, difference, *_ = table.intent.metrics
    name = measure_name(measure, subject, language)
    now, before = (period_name(period, language) for period in (found.period, found.base_period))
    current, base = (amount_text(value, measure, subject, language) for value in (found.current, found.base))
    amount = amount_text(abs(found.change), difference, subject, language)
    moved = movement(found.change, amount, language, of_percent=is_percent(measure, subject))
    headline = pick(
        language,
        f"{now}，{name}为{current}，较{before}（{base}）{moved}",
        f"for {now}, {subject_is(name)} {current}, {moved} against {before} ({base})",
    )
    correction = _correction(name, found.change, _presumed_direction(spans), language)
    return sentences([correction, headline, _main_drivers(found, table)], language)


def _main_drivers(found: Attribution, table: Figures) -> str:
    if not found.breakdowns or not (first := found.breakdowns[0].drivers[0].contribution):
        return ""
    best, language = found.breakdowns[0], table.language

    def named(driver: Driver) -> str:
        value = group_text(driver.value, table.intent.dimensions[0], table.intent, table.subject, language)
        return value + bracketed(_signed(driver.contribution, table), language)

    main = [d for d in best.drivers[:MAX_NAMED] if d.contribution / first >= _MINOR and not d.overlap]
    names = listed(map(named, main), language)
    if found.even:
        return pick(
            language,
            f"各部分大致按规模同步变化，没有集中的来源；按{best.name}看是{names}",
            f"the parts moved about in proportion to their sizes, with no one source; by {best.name}, {names}",
        )
    return pick(language, f"按{best.name}看，主要来自{names}", f"by {best.name}, it comes mainly from {names}")


def attribution_notes(found: Attribution, table: Figures) -> tuple[str, ...]:
    language, notes = table.language, []
    if found.parts:
        parts = listed((p.name + bracketed(_signed(p.contribution, table), language) for p in found.parts), language)
        notes.append(pick(language, f"公式中各项的影响：{parts}", f"The effect of each part of the formula: {parts}"))
    if len(found.breakdowns) > 1:
        names = listed((breakdown.name for breakdown in found.breakdowns[:MAX_NAMED]), language)
        notes.append(
            pick(language, f"最能说明变化的维度依次是{names}", f"The dimensions that explain most are {names}")
        )
    if found.period.end == end_of_data(table.intent, table.subject):
        ranges = [period_name(period, language) for period in (found.period, found.base_period)]
        notes.append(
            pick(language, "本期只算到最近一天：{}对比{}", "Up to the latest day: {} against {}").format(*ranges)
        )
    return tuple(notes)
