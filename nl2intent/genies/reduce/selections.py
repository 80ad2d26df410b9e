"""Questions that need an inner query: groups with no rows, and a count of the groups that pass a bound."""

from __future__ import annotations

from dataclasses import replace

from nl2intent.errors import UnsupportedError
from nl2intent.genies.query import Quantity
from nl2intent.genies.reduce.figures import tests_in
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.linking import filtered_tables, root_of, unlinked
from nl2intent.genies.reduce.measuring import Measurer
from nl2intent.genies.reduce.ranking import opposite
from nl2intent.genies.task.measures import counted_table, grouping_of
from nl2intent.genies.task.model import Absent, Condition, Figure, Negated, Test, Topic
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.intent import (
    Agg,
    Aggregate,
    Among,
    AnyOf,
    Column,
    Comparator,
    Grain,
    Grouping,
    Intent,
    IsEmpty,
    Rank,
    Share,
    Sort,
    all_of,
    conjuncts,
)
from nl2intent.schema import Subject
from nl2intent.schema.reach import facts


def counted_dimension(figure: Figure, subject: Subject) -> str | None:
    """What identifies each of the things that a figure counts."""
    value = figure.measure.value if figure.measure else None
    if table := counted_table(figure.measure):
        return subject.tables[table].key_dimension or subject.tables[table].label
    if isinstance(value, Aggregate) and value.agg is Agg.COUNT_DISTINCT and isinstance(value.of.value, Column):
        return value.of.value.id
    return None


def entity_of(frame: Frame, subject: Subject) -> str | None:
    for topic in frame.topics:
        if topic.mark in ("head", "asked"):
            grouping = grouping_of(topic, subject)
            key = topic.table.key_dimension if topic.table else None
            return key or (grouping.id if grouping else None)
    return next(filter(None, (counted_dimension(figure, subject) for figure in frame.figures)), None)


def _is_zero(condition: Condition) -> bool:
    """销量为0 is true of a product with no sales at all, which has no group to bound."""
    if not isinstance(condition, Test) or not condition.figure or condition.figure.on_rows or condition.figure.steps:
        return False
    (comparator, limit), *further = condition.limits
    return not further and comparator is Comparator.EQ and isinstance(limit, Quantity) and limit.value == 0


def hand_over(frame: Frame, inner: Frame, entity: str, setting: Setting) -> None:
    """Moves to the inner query the periods and conditions that the entity's own table doesn't reach."""
    subject = setting.subject
    reached = subject.paths[subject.dimensions[entity].table]
    measured = any(not counted_dimension(figure, subject) and not figure.on_rows for figure in frame.figures)
    inner.values += [values for values in frame.values if values.dimension.table not in reached]
    frame.values = [values for values in frame.values if values.dimension.table in reached]
    for condition in list(frame.conditions):
        if not isinstance(condition, Absent) and all(
            test.figure and test.figure.on_rows for test in tests_in(condition)
        ):
            tree = Measurer(subject, [], subject.tables[next(iter(reached))].label).filter(condition)
            if not (tables := filtered_tables(tree, subject)) or not tables <= reached.keys():
                frame.conditions.remove(condition)
                inner.conditions.append(condition)
    for dimension in [d for d in frame.dates if d is None or subject.dimensions[d].table not in reached]:
        inner.dates[dimension] = frame.dates[dimension] if measured else frame.dates.pop(dimension)


def having(absent: Absent) -> list[Condition]:
    """The conditions on those that do have it."""
    conditions: list[Condition] = [absent.where] if absent.where else []
    return conditions if absent.table else [*conditions, Test(Figure(absent.measure), ((Comparator.NE, Quantity(0)),))]


def _refuse_crossed(frame: Frame, entity: str, subject: Subject) -> None:
    """各门店库存低于10的商品数 bounds a product in each store, where a selection has one list for all stores."""
    reached = subject.paths[subject.dimensions[entity].table]
    tables = [table_of_topic(topic, subject) for topic in frame.topics if topic.mark in ("each", "by")]
    if any(table and table not in reached for table in tables):
        raise UnsupportedError(
            "this can't be selected within each group; ask about one group",
            "不能在每个分组内分别筛选，请指定一个分组再问",
        )


def drop_double_negatives(frame: Frame) -> None:
    """没有订单的不用列 wants those that have some."""
    for condition in [c for c in frame.conditions if isinstance(c, Negated)]:
        if isinstance(absent := condition.item, Absent) and absent.table and not absent.where:
            frame.conditions.remove(condition)
            frame.involved += (absent.table,)


def absences(frame: Frame, setting: Setting) -> list[Frame]:
    """Takes each 没有X out of the frame, and gives the selection of those that do have X."""
    subject, selections = setting.subject, []
    for condition in [c for c in frame.conditions if isinstance(c, Absent) or _is_zero(c)]:
        absent = condition if isinstance(condition, Absent) else Absent(measure=condition.figure.measure)  # type: ignore[union-attr]
        entity = entity_of(frame, subject)
        if entity is None:
            raise UnsupportedError(
                "say what should have none, such as which stores", "请说明要找哪类对象，例如“哪些门店”"
            )
        frame.conditions.remove(condition)
        own = subject.dimensions[entity].table
        names_rows = entity in (subject.tables[own].key_dimension, subject.tables[own].label)
        if absent.table and absent.table in subject.paths[own] and (names_rows or not absent.where):
            table = subject.tables[absent.table]
            missing = table.date if absent.table == own else table.key_dimension
            if missing is None or absent.where:
                raise unlinked({own, absent.table}, subject)
            frame.conditions.append(IsEmpty(dimension=missing))
            continue
        _refuse_crossed(frame, entity, subject)
        inner = Frame(topics=[Topic(Grouping(id=entity), None, "asked")], hinted=frame.hinted)
        inner.conditions += having(absent)
        if absent.table:
            if root_of({own, absent.table}, subject, liked=frame.hinted) is None:
                raise unlinked({own, absent.table}, subject)
            inner.involved = (absent.table,)
        dates = dict(frame.dates)
        if "DID_BUT" in frame.cues:
            inner.dates = {None: next(iter(dates.values()))} if len(dates) == 1 else {}
        else:
            hand_over(frame, inner, entity, setting)
        if absent.measure and subject.tables[own].date and {f.table for f in facts(absent.measure, subject)} == {own}:
            frame.dates = dates  # 上个月实收为0的账单 are that month's
        selections.append(inner)
    return selections


def each_value(frame: Frame, setting: Setting) -> list[Frame]:
    """同时买过茶和咖啡的客户: takes the list out of the frame, and gives a selection for each of its values."""
    subject = setting.subject
    listed = next((values for values in frame.values if values.several), None)
    things = [topic.table.key_dimension for topic in frame.topics if topic.table and topic.mark in ("bare", "head")]
    entity = entity_of(frame, subject) or next(reversed(things), None)
    if not listed or not entity or listed.dimension.table in subject.paths[subject.dimensions[entity].table]:
        return []
    frame.values.remove(listed)
    shared = Frame(topics=[Topic(Grouping(id=entity), None, "asked")], hinted=frame.hinted)
    hand_over(frame, shared, entity, setting)
    ones = [listed._replace(members=(member,), groups=()) for member in listed.members]
    ones += [listed._replace(members=(), groups=(group,)) for group in listed.groups]
    return [
        replace(shared, values=[*shared.values, one], topics=list(shared.topics), conditions=list(shared.conditions))
        for one in ones
    ]


def counted_groups(frame: Frame, setting: Setting) -> Frame | None:
    """有多少客户销售额超过五千: takes the bounds out of the frame, and gives the selection that they make."""
    subject = setting.subject
    counts = [figure for figure in frame.figures if counted_dimension(figure, subject) and not figure.steps]
    bounds = [
        c
        for c in frame.conditions
        if any(t.figure and not t.figure.on_rows and t.figure not in counts for t in tests_in(c))
    ]
    if len(counts) == 1 and frame.topics and counted_table(counts[0].measure):
        # 各类的个数, where 平均面积 is bounded: one row has no average, so the bound is on each kind.
        own = counted_table(counts[0].measure)
        bounds = [c for c in bounds if not all(_aggregates(t.figure, own) for t in tests_in(c))]
    if frame.topics and subject.dictionary.loose:  # a figure shown beside the count is bounded in the same groups
        bounds = [c for c in bounds if not all(test.figure in frame.figures for test in tests_in(c))]
    if len(counts) != 1 or not bounds or any(topic.mark in ("head", "asked") for topic in frame.topics):
        return None
    if any(topic.grouping and topic.grouping.grain for topic in frame.topics):
        raise UnsupportedError(
            "groups that pass a bound can't be counted for each period", "不能按时间分别统计满足指标条件的个数"
        )
    tested = {test.figure.measure for bound in bounds for test in tests_in(bound) if test.figure}
    if not subject.dictionary.loose and any(f not in counts and f.measure not in tested for f in frame.figures):
        raise UnsupportedError(
            "ask how many pass the bound, and then for the other figure", "请先问满足条件的有多少，再问其他指标"
        )
    entity = counted_dimension(counts[0], subject) or ""
    by_day = subject.dimensions[entity].type == "date"
    each = Topic(Grouping(id=entity, grain=Grain.DAY if by_day else None), None, "asked")
    inner = Frame(topics=[each], conditions=list(bounds), hinted=frame.hinted, part=frame.part)
    _refuse_crossed(frame, entity, subject)
    if by_day:
        inner.values, inner.dates, frame.values = frame.values, dict(frame.dates), []
        inner.conditions, frame.conditions, frame.figures = frame.conditions, [], counts
        return inner
    frame.figures, frame.conditions = counts, [condition for condition in frame.conditions if condition not in bounds]
    hand_over(frame, inner, entity, setting)
    inner.values += frame.values  # 华东有几个城市…: a city's figure is that of its stores in 华东
    return inner


def _aggregates(figure: Figure | None, table: str | None) -> bool:
    value = figure.measure.value if figure and figure.measure else None
    return isinstance(value, Aggregate) and value.table == table


def both_ends(top: Intent) -> Intent:
    """最高和最低的门店: the groups that either end of the ranking selects."""
    if any(isinstance(step, Share | Rank) for measure in top.measures() for step in measure.calculations):
        raise UnsupportedError("ask for one end of this ranking at a time", "这种排名请把最高和最低分开提问")
    (sort,) = top.sort
    bottom = top.model_copy(update={"sort": (Sort(by=sort.by, order=opposite(sort.order)),)})
    either = AnyOf(items=(Among(selection=top), Among(selection=bottom)))
    return Intent.model_validate(dict(top) | {"limit": None, "filter": all_of([*conjuncts(top.filter), either])})
