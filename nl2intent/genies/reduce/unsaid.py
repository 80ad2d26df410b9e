"""The measure of a question that names none: most often a count."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.clauses import holds
from nl2intent.genies.data.implying import fields_of_kind, is_of_people
from nl2intent.genies.data.ledger.tables import ledgers, ledgers_going, order_number
from nl2intent.genies.data.terms import Role, Term
from nl2intent.genies.data.things import lasts
from nl2intent.genies.outcomes import Ambiguous
from nl2intent.genies.query import fold, grammar, senses_of
from nl2intent.genies.reduce.counting import events_counted
from nl2intent.genies.reduce.figures import every_figure, map_figures, map_tests, tests_in
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import (
    counted_table,
    metric_in,
    table_of_rows,
)
from nl2intent.genies.task.model import Figure
from nl2intent.genies.task.topics import count_of, distinct_count, table_of_topic
from nl2intent.genies.task.units import size_of
from nl2intent.intent import (
    Chart,
    Measure,
    MetricRef,
    RowCount,
)
from nl2intent.schema import Field, Storage, Subject, Table
from nl2intent.schema.reach import facts

AGGREGATE_CHARTS = frozenset(Chart) - {Chart.TABLE, Chart.SCATTER}


def count_days(frame: Frame, subject: Subject) -> None:
    """有多少天销售额超过1万 counts the dates of the bounded figure."""
    if frame.figures or senses_of(frame.counter).get("TIME_UNIT") != "day":
        return
    tested = [f.measure for f in every_figure(frame) if f.measure and not f.on_rows]
    dates = {fact.date for measure in tested for fact in facts(measure, subject)}
    dimension = subject.dimensions.get(dates.pop() or "") if len(dates) == 1 else None
    if (
        dimension
        and dimension.stored_as in (Storage.DATE, Storage.YYYYMMDD, Storage.YYYYMMDD_TEXT)
        and not frame.topics
    ):
        frame.figures.append(Figure(distinct_count(dimension.id, dimension.table)))


def fill_measures(frame: Frame, setting: Setting) -> None:
    """A calculation, bound or rank with no measure of its own is of the question's first, else of a count."""
    subject, cues, ranking = setting.subject, frame.cues, frame.ranking
    if not frame.figures and not ranking and _asks_count(frame, subject):
        frame.figures.append(Figure(None))
    tests = [test for condition in frame.conditions for test in tests_in(condition)] if frame.conditions else []
    open_rank = ranking is not None and ranking.figure is None
    if (
        not open_rank
        and all(f.measure for f in frame.figures)
        and (not tests or all(t.figure and t.figure.measure for t in tests))
    ):
        return
    known = [figure for figure in every_figure(frame) if figure.measure]
    counts = [figure for figure in known if counted_table(figure.measure)]
    if "COUNT" in cues and counts:
        known = counts  # 各有几本？给出本数
    elif "COUNT" in cues or not known or ("HOW_MANY" in cues and Figure(None) in frame.figures):
        if (
            open_rank
            and ranking
            and not frame.figures
            and not ranking.superlative
            and not tests
            and _lists_rows(frame, ranking.cuts)
        ):
            return
        known = [unsaid_measure(frame, setting)]
        if "HEADS" in cues and not subject.dictionary.loose:
            known = [_head_count(known[0], setting)]
    main = known[0]

    def filled(figure: Figure | None) -> Figure:
        if figure is None or not (figure.measure or figure.steps):
            return main
        return figure if figure.measure else figure._replace(measure=main.measure)

    frame.conditions = [map_tests(condition, filled) for condition in frame.conditions]
    map_figures(frame, filled, tests=False)
    if open_rank and ranking:
        frame.ranking = ranking._replace(
            figure=next((f for f in reversed(frame.figures) if f.measure == main.measure), main)
        )


def _lists_rows(frame: Frame, cuts: bool) -> bool:
    """门店排序 sorts the names; 前5笔订单 says nothing of what is first."""
    return not cuts and "PLACING" not in frame.cues and bool(frame.topics)


def _asks_count(frame: Frame, subject: Subject) -> bool:
    if frame.chart in AGGREGATE_CHARTS or frame.cues & {"DISTRIBUTION", "TREND"}:
        return bool(frame.topics) and not every_figure(frame)
    if frame.sign:
        return True  # 猫比狗多
    if "HOW_MANY" in frame.cues:
        looked_up = any(topic.grouping and topic.mark == "bare" for topic in frame.topics)
        return not looked_up and not any(topic.mark == "asked" for topic in frame.topics)
    by = [topic for topic in frame.topics if topic.mark == "by" and topic.grouping]
    only_rows = subject.dictionary.loose and not ledgers(subject)  # with sums to show, 按客户看 needn't be a count
    return bool(by) and not every_figure(frame) and (only_rows or any(t.table for t in frame.topics))


def unsaid_measure(frame: Frame, setting: Setting) -> Figure:
    subject = setting.subject
    things = [topic for topic in frame.topics if topic.table and topic.mark == "bare"]
    if frame.counter and frame.counter not in grammar().lists["plain_counters"] and not things:
        in_unit = [metric for metric in subject.metrics.values() if metric.unit and fold(metric.unit) == frame.counter]
        if len(in_unit) == 1:
            return Figure(Measure(value=MetricRef(id=in_unit[0].id)))
        if (
            not in_unit
            and not subject.dictionary.loose
            and not frame.values
            and (figure := metric_in(frame.counter, subject))
        ):
            return figure
        if in_unit and size_of(frame.counter):
            end = len(setting.question)
            raise Ambiguous(end, end, [Term(subject.id, Role.METRIC, metric.id) for metric in in_unit])
    if frame.counter and size_of(frame.counter):
        raise no_metric(setting)
    if "COUNT" not in frame.cues and holds(setting.question, "uncounted"):
        raise no_metric(setting)
    if ledgers(subject) and frame.cues & {"COUNT", "HOW_MANY"} == {"HOW_MANY"} and not (frame.counter or things):
        raise no_metric(setting)  # with sums to show, a bare 多少 is no count
    counts = bool(frame.cues & {"COUNT", "HOW_MANY", "DISTRIBUTION"}) or frame.chart is not None
    heads = [topic for topic in frame.topics if topic.mark == "head" and not frame.ranking]
    for topic in (things or (heads if counts else []))[-1:]:
        if figure := count_of(subject, topic):
            frame.topics.remove(topic)
            return figure
    tables = [table_of_topic(topic, subject) for topic in frame.topics] + [
        values.dimension.table for values in frame.values
    ]
    tables += [table_of_rows(f.measure, subject) for f in every_figure(frame) if f.measure and f.on_rows]
    tables += [table for table in frame.hinted if not subject.tables[table].label and "COUNT" in frame.cues]
    one_thing = any(v.dimension.id == subject.tables[v.dimension.table].label and not v.negated for v in frame.values)
    times = "COUNT" in frame.cues and holds(setting.question, "counts_of_events")
    if frame.counter in grammar().lists["event_counters"] or times or (frame.counter and one_thing):
        tables += _ledger_meant({*filter(None, tables), *frame.involved}, frame, subject)
    named = {*filter(None, tables), *frame.involved} or (set(subject.tables) if len(subject.tables) == 1 else set())
    roots = [table for table in named if subject.paths[table].keys() >= named]
    plain = (
        frame.counter
        or "HOW_MANY" not in frame.cues
        or subject.dictionary.loose
        or any(subject.tables[t].date for t in roots)
    )
    fees = tuple(grammar().lists["money_words"])
    if (
        not frame.counter
        and "COUNT" not in frame.cues
        and any(v.endswith(fees) for values in frame.values for v in values.members)
    ):
        raise no_metric(setting)  # 收了多少物业费 counts no bills
    if roots and plain and (counts or (subject.dictionary.loose and any(t.mark == "by" for t in frame.topics))):
        counted = _table_counted(subject.tables[roots[0]], frame, setting)
        order = order_number(counted, subject) if "SINGLE" in senses_of(frame.counter) else None
        return Figure(distinct_count(order.id, counted) if order else Measure(value=RowCount(table=counted)))
    raise no_metric(setting)


def _ledger_meant(named: set[str], frame: Frame, subject: Subject) -> list[str]:
    """几单 and 几笔 count a ledger's rows: the one hinted at, the only one that fits, or that of the sales."""
    fitting = [table.id for table in ledgers(subject) if table.date and subject.paths[table.id].keys() >= named]
    sales = ledgers_going("in", subject)
    for liked in (frame.hinted, fitting, sales if frame.counter else ()):
        if len(found := [table for table in fitting if table in liked]) == 1:
            return found
    return []


def _table_counted(table: Table, frame: Frame, setting: Setting) -> str:
    """Nobody asks how many there are of one named thing."""
    if events := events_counted(table, frame.counter, setting.subject):
        return events.id
    if frame.counter in grammar().lists["owner_counters"] and table in ledgers(setting.subject):
        raise UnsupportedError("say what to count, such as customers", "请说明要数的是什么，例如“多少个客户”")
    if frame.counter in grammar().lists["people"] and not setting.subject.dictionary.loose:
        return _people_behind(table, setting.subject)
    named = any(v.dimension.id == table.label and not (v.negated or v.several or v.groups) for v in frame.values)
    if named and table.things and table.key and "COUNT" not in frame.cues and not frame.counter:
        raise no_metric(setting)
    return table.id


def _people_behind(table: Table, subject: Subject) -> str:
    """多少人挂科 counts 学员, and not their 考试记录. Of several kinds of people, those who sign up are meant."""
    if lasts(table, subject):
        labelled = any(term.id == table.label for term in fields_of_kind(subject, "person"))
        if not (labelled or is_of_people(table, subject)):
            raise UnsupportedError("say whom to count", "请说明数的是哪些人")  # a shop's 多少人 is no count of shops
        return table.id
    joined = [subject.tables[join.target] for join in table.joins]
    people = [other for other in joined if is_of_people(other, subject)]
    people = [other for other in people if other.date] or people
    if len(people) > 1:
        raise UnsupportedError("say whom to count", f"请说明数的是{'还是'.join(other.name for other in people)}")
    return (people or [table])[0].id


def _head_count(rows: Figure, setting: Setting) -> Figure:
    """人数 counts the rows only if they are people; else it is the one metric of their table that counts people."""
    subject, table = setting.subject, counted_table(rows.measure)
    if table is None or is_of_people(subject.tables[table], subject):
        return rows
    units = grammar().lists["people_counters"]
    found = [m for m in subject.metrics.values() if getattr(m, "table", None) == table and m.unit in units]
    if len(found) != 1:
        raise no_metric(setting)
    return Figure(Measure(value=MetricRef(id=found[0].id)))


def no_metric(setting: Setting) -> UnsupportedError:
    subject, access = setting.subject, setting.access
    fields: list[Field] = [*subject.metrics.values()] or [d for d in subject.dimensions.values() if d.type == "number"]
    shown = [field for field in fields if not (access and access.hides_field(subject, field.id))][:3]
    english, chinese = ", ".join(field.title("en") for field in shown), "、".join(field.name for field in shown)
    return UnsupportedError(
        "say which figure you want" + (f", such as {english}" if shown else ""),
        "请说明要看哪个指标" + (f"，例如{chinese}" if shown else ""),
    )
