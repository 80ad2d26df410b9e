"""Walking the figures of a frame: those shown, bounded and ranked by."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.task.model import Comparison, Condition, Either, Figure, Negated, Test, Together
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts


def every_figure(frame: Frame) -> list[Figure]:
    """Those shown, bounded or ranked by."""
    figures = list(frame.figures)
    if frame.conditions:
        figures += bounded_figures(frame)
    if frame.ranking and isinstance(frame.ranking.figure, Figure):
        figures.append(frame.ranking.figure)
    return figures


def comparisons_in(frame: Frame) -> list[Comparison]:
    return [found for figure in every_figure(frame) if figure.steps and (found := figure.comparison)]


def map_tests(condition: Condition, change: Callable[[Figure | None], Figure | None]) -> Condition:
    if isinstance(condition, Test):
        limits = tuple((how, (change(to) or to) if isinstance(to, Figure) else to) for how, to in condition.limits)
        return Test(change(condition.figure), limits)
    if isinstance(condition, Either | Together):
        return type(condition)(tuple(map_tests(item, change) for item in condition.items))
    return Negated(map_tests(condition.item, change)) if isinstance(condition, Negated) else condition


def map_figures(frame: Frame, change: Callable[[Figure], Figure], *, tests: bool = True) -> None:
    frame.figures = [change(figure) for figure in frame.figures]
    if tests and frame.conditions:
        frame.conditions = [map_tests(condition, lambda f: f and change(f)) for condition in frame.conditions]
    if frame.ranking and isinstance(frame.ranking.figure, Figure):
        frame.ranking = frame.ranking._replace(figure=change(frame.ranking.figure))


def fact_tables(frame: Frame, subject: Subject) -> set[str]:
    return {fact.table for figure in every_figure(frame) if figure.measure for fact in facts(figure.measure, subject)}


def tests_in(condition: Condition) -> Iterable[Test]:
    if isinstance(condition, Test):
        yield condition
    elif isinstance(condition, Either | Together):
        for item in condition.items:
            yield from tests_in(item)
    elif isinstance(condition, Negated):
        yield from tests_in(condition.item)


def bounded_figures(frame: Frame) -> list[Figure]:
    """The figures that its conditions test, in order."""
    return [test.figure for condition in frame.conditions for test in tests_in(condition) if test.figure]
