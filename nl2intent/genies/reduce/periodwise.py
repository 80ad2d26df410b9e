"""Conditions over several periods: one in each (6月和7月都超过5万), or one for each (6月有订单7月没有)."""

from __future__ import annotations

from dataclasses import replace

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date import NamedPeriods, units_of
from nl2intent.genies.reduce.figures import every_figure, fact_tables, tests_in
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.selections import counted_dimension, entity_of, hand_over, having
from nl2intent.genies.reduce.timing import overlap
from nl2intent.genies.task.model import Absent, Comparison, Condition, Together, Topic
from nl2intent.intent import During, Grouping, IsEmpty, Not, Period, Unit
from nl2intent.schema import Subject

MAX_PERIODS = 12  # each is an inner query


def period_selections(frame: Frame, setting: Setting) -> tuple[list[Frame], list[Frame]]:
    """Takes such conditions out of the frame, and gives the selections to keep and those to leave out."""
    if frame.conditions:
        _restore_period(frame, setting.subject)
        if gone := _absent_in(frame, setting.subject):
            return _without_rows(frame, gone, setting)
    absent = any(isinstance(condition, Absent) for condition in frame.conditions)
    if absent and "SCATTERED_PERIODS" in frame.cues:
        raise _in_two_steps()
    named = next(iter(frame.dates.values())) if len(frame.dates) == 1 else None
    bounds = [condition for condition in frame.conditions if _is_bound(condition)]
    if "STEPWISE" in frame.cues and any(map(_changes, bounds)):
        return _in_each(frame, named, bounds, setting), []
    if "EVERY_ONE" in frame.cues and (bounds or not any(values.several for values in frame.values)):
        return _in_each(frame, named, bounds, setting), []
    if named and bounds and named.as_one:
        frame.cues.add("TOTAL")
    elif named and bounds and "SCATTERED_PERIODS" in frame.cues and not _compares(frame):
        return _one_for_each(frame, named, bounds, setting), []
    return [], []


def _flat(conditions: list[Condition]) -> list[Condition]:
    return [item for c in conditions for item in (_flat(list(c.items)) if isinstance(c, Together) else [c])]


def _is_bound(condition: Condition) -> bool:
    return any(test.figure and not test.figure.on_rows for test in tests_in(condition))


def _changes(condition: Condition) -> list[Comparison]:
    return [test.figure.comparison for test in tests_in(condition) if test.figure and test.figure.comparison]


def _compares(frame: Frame) -> bool:
    """Whether the periods are set against one another."""
    unbased = any(figure.comparison and not figure.comparison.base for figure in every_figure(frame))
    return unbased or bool(frame.sign) or "VERSUS" in frame.cues


def _in_two_steps() -> UnsupportedError:
    return UnsupportedError(
        "it isn't clear which period each condition is of; ask in two steps",
        "不确定各个条件分别属于哪段时间，请分两步提问",
    )


def _things(frame: Frame, subject: Subject) -> tuple[str | None, tuple[str, ...]]:
    """What is selected among, and the tables of the rows that it has: the 客户 and the 订单 of 有订单的客户."""
    counted = [dimension for figure in frame.figures if (dimension := counted_dimension(figure, subject))]
    tables = [topic.table.id for topic in frame.topics if topic.table]
    tables += [subject.dimensions[dimension].table for dimension in counted]
    rows = [
        topic
        for topic in frame.topics
        if topic.table
        and topic.table.date
        and topic.mark in ("bare", "head")
        and any(other != topic.table.id and other in subject.paths[topic.table.id] for other in tables)
    ]
    topics = [topic for topic in frame.topics if topic not in rows]
    if not counted and not any(topic.mark in ("head", "asked") for topic in topics):
        last = next((topic for topic in reversed(topics) if topic.mark == "bare"), None)
        topics = [topic._replace(mark="head") if topic is last else topic for topic in topics]
    entity = entity_of(replace(frame, topics=topics), subject)
    if entity:
        frame.topics = topics
    return entity, tuple(topic.table.id for topic in rows if topic.table)


def _selections(
    frame: Frame, entity: str, rows: tuple[str, ...], tests: list[tuple[Period, list[Condition]]], setting: Setting
) -> list[Frame]:
    """For each period, the things that pass its bounds or, with none, that have rows in it."""
    if frame.ranking and frame.ranking.cuts:
        raise _in_two_steps()
    tested = {t.figure.measure for _, bounds in tests for bound in bounds for t in tests_in(bound) if t.figure}
    frame.figures = [figure for figure in frame.figures if figure.measure not in tested]
    frame.conditions = [condition for condition in _flat(frame.conditions) if not _is_bound(condition)]
    frame.cues -= {"EVERY_ONE", "SCATTERED_PERIODS"}
    (dimension,) = frame.dates
    shared = Frame(hinted=frame.hinted, involved=rows)
    values = list(frame.values)
    hand_over(frame, shared, entity, setting)
    if dimension in frame.dates and dimension not in shared.dates:
        raise _in_two_steps()  # the date is the thing's own, and it has only one
    if frame.dates:
        frame.values = values  # the figures shown are of the same rows
        frame.conditions += shared.conditions
    each = Topic(Grouping(id=entity), None, "asked")
    return [
        replace(
            shared,
            topics=[each],
            values=list(values),
            conditions=[*shared.conditions, *bounds],
            dates={dimension: NamedPeriods((period,))},
            cues=set(),
            figures=[],
        )
        for period, bounds in tests
    ]


def _in_each(frame: Frame, named: NamedPeriods | None, bounds: list[Condition], setting: Setting) -> list[Frame]:
    grain = next((t for t in frame.topics if t.mark == "each" and t.grouping and t.grouping.is_timeline), None)
    if not (grain or (named and len(named.periods) > 1)):
        return []
    if frame.ranking and frame.ranking.cuts:
        raise UnsupportedError("ask for one period's ranking at a time", "请分别查询每段时间的排名")
    if not bounds and any(isinstance(condition, Absent) for condition in frame.conditions):
        frame.topics = [topic for topic in frame.topics if topic is not grain]  # none in each is none in them all
        return []
    if not bounds and any(not counted_dimension(figure, setting.subject) for figure in every_figure(frame)):
        return []
    entity, rows = _things(frame, setting.subject)
    if entity is None:
        return []
    if not (bounds or rows) and setting.subject.own_dates[setting.subject.dimensions[entity].table]:
        return []  # a thing with a date of its own lies in only one period
    periods = named.periods if named else ()
    if grain and grain.grouping:
        unit = str(grain.grouping.grain)
        if not named or unit not in tuple(Unit) or not all(period.start for period in periods):
            raise UnsupportedError(
                "say over which period it holds, such as this year", "请说明时间范围，例如“今年每月”"
            )
        periods = (named.by_own_unit,) if named.by_own_unit and named.by_own_unit.unit == unit else periods
        periods = tuple(one for period in periods for one in units_of(period, Unit(unit), setting.calendar))
        frame.topics.remove(grain)
        if "STEPWISE" in frame.cues:
            periods = _steps_within(periods, bounds)
    if not 0 < len(periods) <= MAX_PERIODS:
        raise UnsupportedError(
            f"a condition can be checked in each of at most {MAX_PERIODS} periods that have begun",
            f"“每期都满足”最多支持{MAX_PERIODS}个已经开始的期间",
        )
    return _selections(frame, entity, rows, [(period, bounds) for period in periods], setting)


def _steps_within(periods: tuple[Period, ...], bounds: list[Condition]) -> tuple[Period, ...]:
    """5月到7月逐月下降 starts from May's figure, and says nothing of April's."""
    changes = [change for bound in bounds for change in _changes(bound)]
    if changes and not all(map(_changes, _flat(bounds))):
        raise _in_two_steps()
    starts_from_first = changes and len(periods) > 1 and all(change.base is None for change in changes)
    return periods[1:] if starts_from_first else periods


def _one_for_each(frame: Frame, named: NamedPeriods, bounds: list[Condition], setting: Setting) -> list[Frame]:
    bounds = [condition for condition in _flat(bounds) if _is_bound(condition)]
    entity, rows = _things(frame, setting.subject)
    if entity is None or rows or len(bounds) != len(named.periods):
        raise _in_two_steps()
    if any(v.dimension.table not in _reached(entity, setting.subject) for v in frame.values):
        raise _in_two_steps()
    tests = [(period, [bound]) for period, bound in zip(named.periods, bounds, strict=True)]
    return _selections(frame, entity, rows, tests, setting)


def _reached(entity: str, subject: Subject) -> set[str]:
    return set(subject.paths[subject.dimensions[entity].table])


def _restore_period(frame: Frame, subject: Subject) -> None:
    """The period of a 没有 is the question's own where the other is on another date: 今年注册、上月没有订单的客户."""
    conditions = _flat(frame.conditions)
    during = next((c for c in conditions if isinstance(c, During) and c.period and not c.dimension), None)
    if during is None or during.period is None or None in frame.dates:
        return
    if any(isinstance(condition, IsEmpty) for condition in conditions) and frame.dates:
        raise _in_two_steps()  # 6月下单7月没有签收 is not about a date that is empty
    tables = [c.table for c in conditions if isinstance(c, Absent) and c.table]
    if not any(subject.own_dates[table] in frame.dates for table in tables):
        frame.conditions = [condition for condition in conditions if condition is not during]
        frame.dates[None] = NamedPeriods((during.period,))


def _absent_in(frame: Frame, subject: Subject) -> Condition | None:
    """The period of a 没有; or one that is left out though it lies outside the question's: in June but not in July."""
    conditions = _flat(frame.conditions)
    own = [period for named in frame.dates.values() for period in named.periods]
    for condition in conditions:
        if isinstance(condition, During) and condition.period and not condition.dimension and own:
            return condition
        left_out = condition.item if isinstance(condition, Not) else None
        if isinstance(left_out, During) and left_out.period and own:
            things = frame.figures or any(topic.table and topic.mark != "each" for topic in frame.topics)
            selects = things and all(counted_dimension(figure, subject) for figure in frame.figures)
            if selects and not any(overlap((period, left_out.period)) for period in own):
                return condition
    return None


def _without_rows(frame: Frame, gone: Condition, setting: Setting) -> tuple[list[Frame], list[Frame]]:
    subject = setting.subject
    during = gone.item if isinstance(gone, Not) else gone
    assert isinstance(during, During) and during.period is not None
    conditions = [condition for condition in _flat(frame.conditions) if condition != gone]
    absent = next((condition for condition in conditions if isinstance(condition, Absent)), None)
    frame.conditions = [condition for condition in conditions if condition is not absent]
    bounds = [condition for condition in frame.conditions if _is_bound(condition)]
    measured = tuple(fact_tables(frame, subject)) if bounds else ()
    entity, rows = _things(frame, subject)
    if entity is None or len(frame.dates) != 1 or (absent is None) != isinstance(gone, Not) or (bounds and not absent):
        raise _in_two_steps()
    ((dimension, named),) = frame.dates.items()
    if len(named.periods) > 1:
        raise _in_two_steps()
    narrowed = any(v.dimension.table not in _reached(entity, subject) for v in frame.values)
    if absent and (narrowed or len(frame.conditions) > len(bounds)):
        raise _in_two_steps()  # which of the two they narrow is not known
    lacked = (absent.table,) if absent and absent.table else rows or measured
    (kept,) = _selections(frame, entity, rows or (() if bounds else lacked), [(named.periods[0], bounds)], setting)
    left_out = replace(
        kept,
        topics=list(kept.topics),
        values=list(kept.values),
        conditions=having(absent) if absent else list(kept.conditions),
        dates={None if absent else dimension: NamedPeriods((during.period,))},
        involved=lacked,
        cues=set(),
        figures=[],
    )
    return [kept], [left_out]
