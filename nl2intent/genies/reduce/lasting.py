"""Periods on things that last, such as customers and contracts, whose own date says only when they began."""

from __future__ import annotations

from functools import lru_cache

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.data.naming import stems
from nl2intent.genies.data.things import lasts, records_of
from nl2intent.genies.date import NamedPeriods
from nl2intent.genies.query import grammar
from nl2intent.genies.reduce.figures import comparisons_in, every_figure, fact_tables, map_figures
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.linking import filtered_tables, root_of, tables_of
from nl2intent.genies.reduce.timing import rebase, up_to_now
from nl2intent.genies.task.measures import counted_table
from nl2intent.genies.task.model import Figure
from nl2intent.genies.task.topics import distinct_count
from nl2intent.intent import Agg, Filter, Grouping, IsEmpty, Measure, MetricRef, Not, Period, Share
from nl2intent.schema import Dimension, Metric, Subject, Table
from nl2intent.schema.reach import facts


def date_by_event(frame: Frame, setting: Setting) -> None:
    """上个月退订的合同 goes by 退订日期, though 退订 is also a state, or stands apart from the period."""
    subject = setting.subject
    for date, verb, states in _events(subject):
        if _is_event(date, verb, states, frame, setting.question) and fact_tables(frame, subject) <= {date.table}:
            if frame.dates.keys() - {None} or any(isinstance(s, Share) for f in every_figure(frame) for s in f.steps):
                return
            frame.dates = {date.id: frame.dates[None]} if frame.dates else {}
            frame.topics = [
                topic._replace(grouping=Grouping(id=date.id, grain=topic.grouping.grain))
                if topic.grouping and not topic.grouping.id
                else topic
                for topic in frame.topics
            ]
            return


@lru_cache(maxsize=256)
def _events(subject: Subject) -> list[tuple[Dimension, str, list[tuple[str]]]]:
    """Each date beside its table's own that is named for a verb, with the verb and the states that it leaves."""
    lists, events = grammar().lists, []
    for date in subject.dimensions.values():
        if date.type != "date" or date.id == subject.tables[date.table].date or subject.dictionary.loose:
            continue
        if verb := next((date.name.removesuffix(end) for end in lists["date_endings"] if date.name.endswith(end)), ""):
            events.append((date, verb, [(mark + verb,) for mark in lists["done_marks"]]))
    return events


def _is_event(date: Dimension, verb: str, states: list[tuple[str]], frame: Frame, question: str) -> bool:
    """Whether the question names what happened on a date. 已退订 and 退订日期, spelt in full, don't."""
    if date.name in question or (verb in question and any(state in question for (state,) in states)):
        return False
    before, said, _ = question.partition(verb)
    if said and any(word in before for word in grammar().lists["period_closers"]):
        return False
    stated = any(values.members in states and not values.negated for values in frame.values)
    return stated or (bool(said) and Not(item=IsEmpty(dimension=date.id)) in frame.conditions)


def table_counted(measure: Measure | None, subject: Subject) -> str | None:
    metric = subject.metrics[measure.value.id] if measure and isinstance(measure.value, MetricRef) else None
    if isinstance(metric, Metric):
        own = metric.date in (None, subject.tables[metric.table].date)
        return metric.table if metric.agg is Agg.COUNT and own else None
    return counted_table(measure)


def _counted(figures: list[Figure], subject: Subject) -> Table | None:
    """What the question counts, if it lasts: snapshots are taken of it, or it stands alone under several logs."""
    id_ = (
        table_counted(figures[0].measure, subject)
        if figures and (ledgers(subject) or not subject.dictionary.loose)
        else None
    )
    if id_ is None or not subject.tables[id_].date or any(table_counted(f.measure, subject) != id_ for f in figures):
        return None
    return subject.tables[id_] if lasts(subject.tables[id_], subject) else None


def _says_new(setting: Setting) -> bool:
    return any(word in setting.question for word in grammar().lists["newcomers"])


def spare_standing(frame: Frame, setting: Setting) -> None:
    """In 上个月各城市场站数和营收, the period is of the 营收: the 场站 aren't those that opened then."""
    figures = every_figure(frame)
    if len(figures) < 2 and not frame.pinned:
        return
    figures = [figure for figure in figures if figure.measure and not figure.on_rows]
    standing = {figure for figure in figures if _stands(figure, setting) and not _is_active(figure, frame, setting)}
    if not standing or setting.subject.dictionary.loose:
        return
    periods = frame.dates[None].periods
    timed = "TREND" in frame.cues or any(topic.grouping and topic.grouping.grain for topic in frame.topics)
    if standing == set(figures):
        if frame.pinned:
            del frame.dates[None]  # it chose them, and has nothing else to narrow
        return
    if timed or len(periods) > 1 or len(frame.dates) > 1 or any(figure.steps for figure in figures):
        return

    def dated(figure: Figure) -> Figure:
        if figure in standing or figure.measure is None or figure.on_rows:
            return figure
        return Figure(figure.measure.model_copy(update={"period": figure.measure.period or periods[0]}))

    map_figures(frame, dated)
    frame.dates = {}


def _is_active(figure: Figure, frame: Frame, setting: Setting) -> bool:
    """The 客户 of 几个客户买了尿素 are chosen by what they did, and so within the period."""
    table = counted_table(figure.measure)
    own = setting.subject.paths[table] if table else None
    return own is not None and any(values.dimension.table not in own for values in frame.values)


def _stands(figure: Figure, setting: Setting) -> bool:
    """Whether it measures things that have no date, or only one of beginning that the question doesn't speak of."""
    subject, beginnings = setting.subject, tuple(grammar().lists["beginnings"])
    for fact in facts(figure.measure, subject) if figure.measure else ():
        name = subject.dimensions[fact.date].name if fact.date else ""
        said = any(verb in setting.question for verb in (name[:2], *(name[:1] + a for a in grammar().lists["aspects"])))
        if name and (not name.startswith(beginnings) or said or _says_new(setting)):
            return False
        if name and fact.item.name.startswith((name[:2], *grammar().lists["newcomers"])):
            return False
    return True


def count_standing(frame: Frame, setting: Setting) -> None:
    """6月底的客户总数 counts all up to then, and 客户总数比上月 compares two such totals."""
    subject, named = setting.subject, frame.dates.get(None)
    closing = named.for_snapshot if named and not named.has_now else ()
    if frame.dates and not closing:
        return
    compared = comparisons_in(frame)
    base = compared[0].period if compared else None
    if not (closing or base) or _says_new(setting) or not (table := _counted(every_figure(frame), subject)):
        return
    total = any(word in setting.question for word in grammar().lists["standing_totals"])
    if not (closing or total):
        return
    ends = sum(dimension.type == "date" for dimension in subject.dimensions_of(table.id)) > 1
    timed = "TREND" in frame.cues or any(topic.grouping and topic.grouping.grain for topic in frame.topics)
    if ends or timed or len(closing) > 1 or (closing and compared):
        raise UnsupportedError(
            f"the number of {table.title('en')} at a point in time isn't recorded; "
            "ask for those added up to a date, or within a period",
            f"没有记录某个时点的{table.name}数，请说明是“截至某天”累计的，还是某段时间新增的",
        )
    if closing:
        frame.dates[None] = NamedPeriods((Period(end=closing[0].end),))
    elif base:
        frame.dates[None] = up_to_now(setting)
        rebase(frame, Period(end=base.end))


def date_by_activity(frame: Frame, groupings: list[Grouping], filters: list[Filter], setting: Setting) -> None:
    """上个月多少客户买了水泥 is of the orders' date, and not of the day that the customers signed up."""
    subject, figures = setting.subject, every_figure(frame)
    active = [figure for figure in figures if _is_active(figure, frame, setting)]
    figures = active if active and not subject.dictionary.loose else figures
    table = _counted(figures, subject) or _described(figures, subject)
    if table is None or table.date is None or _says_new(setting) or _names_beginning(table, setting):
        return
    named = tables_of((grouping.id for grouping in groupings), subject) | set(frame.involved)
    named |= {other for tree in filters for other in filtered_tables(tree, subject)}
    named -= subject.paths[table.id].keys()
    if not named and any(word in setting.question for word in grammar().lists["visiting"]):
        named = {record.id for record in records_of(table, subject)}
    records = root_of({table.id, *named}, subject, liked=frame.hinted) if named else None
    date = subject.own_dates[records] if records else None
    if records is None or date in (None, table.date):
        return
    key = table.key_dimension
    if key and all(counted_table(figure.measure) for figure in figures):
        map_figures(frame, lambda f: f._replace(measure=distinct_count(key, records)) if f in figures else f)
    elif _described(figures, subject) and None in frame.dates and not any(g.is_timeline for g in groupings):
        frame.dates[date] = frame.dates.pop(None)
        frame.involved += (records,)
    else:  # a metric has a date of its own, which is still unlikely to be meant
        own, theirs = subject.dimensions[table.date], subject.dimensions[date or ""]
        raise UnsupportedError(
            f"say which date the period is of: {own.title('en')} or {theirs.title('en')}",
            f"请说明时间指的是{own.name}还是{theirs.name}，例如“{theirs.name}在上个月”",
        )


def _described(figures: list[Figure], subject: Subject) -> Table | None:
    """The lasting things whose own columns are aggregated: the 宠物 of 平均体重."""
    values = [figure.measure.value for figure in figures if figure.measure and not figure.steps]
    tables = {value.table if value.type == "aggregate" else None for value in values}
    table = subject.tables.get(tables.pop() or "") if len(tables) == 1 and len(values) == len(figures) else None
    return table if table and not subject.dictionary.loose and lasts(table, subject) else None


def _names_beginning(table: Table, setting: Setting) -> bool:
    return any(
        stem in setting.question for stem in stems(setting.subject.dimensions[table.date or ""].name, "date_endings")
    )
