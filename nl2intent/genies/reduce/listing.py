"""The Intent of a question that aggregates nothing: a list of distinct values, or of rows."""

from __future__ import annotations

from typing import Any

from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.figures import every_figure
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.grouping import listed_groupings, nameless, whole_years
from nl2intent.genies.reduce.linking import filtered_tables, root_of, semi_join, tables_of, unlinked
from nl2intent.genies.reduce.unsaid import no_metric
from nl2intent.genies.task.measures import grouping_of, table_of_rows
from nl2intent.genies.task.model import Figure, Topic
from nl2intent.intent import Chart, Filter, Grouping, Kind, Match
from nl2intent.schema import Subject, Table
from nl2intent.schema.reach import columns


def listed_columns(frame: Frame, setting: Setting) -> list[Grouping]:
    """What is asked for, with the name of the thing that it belongs to."""
    subject = setting.subject
    topics = [topic for topic in frame.topics if topic.table or topic.grouping]
    marked = [topic for topic in topics if topic.mark != "bare"]
    fields = [topic.grouping for topic in topics if topic.grouping]
    tables = [topic for topic in topics if topic.table]
    if marked and all(topic.mark == "each" for topic in marked) and not fields and not frame.figures:
        if _lacks_figure(frame, marked, subject):
            raise no_metric(setting)
        tables = [topic for topic in tables if topic in marked or topic is tables[-1]]  # 每家饭店的特色菜
    elif any(topic.table or topic.mark != "each" for topic in marked):
        tables = [topic for topic in tables if topic in marked or "SEPARATELY" in frame.cues or _joined(frame)]
    elif not _joined(frame) and "SEPARATELY" not in frame.cues:
        tables = tables[-1:]
    frame.involved += tuple(topic.table.id for topic in topics if topic.table and topic not in tables)
    shown = [f.measure for f in frame.figures if f.measure and f.on_rows]
    key = frame.ranking.figure if frame.ranking else None
    named = any(Figure(measure) != key for measure in shown) or any(field != key for field in fields)
    if "DETAIL" in frame.cues or "INFO" in frame.cues:
        owner = tables[-1].table if tables else _owner(frame, subject)
        whole = "DETAIL" in frame.cues or tables or subject.dictionary.loose or (owner and _names_row(frame, owner))
        if owner and whole and (not named or "ALL_COLUMNS" in frame.cues):
            owners = [topic.table for topic in topics if topic.table] if _joined(frame) else [owner]
            if own := [Grouping(id=id_) for table in owners for id_ in _all_columns(table, setting)]:
                frame.cues.add("ROWS")
                frame.figures = []
                return list(dict.fromkeys(own + fields))
    groupings = []
    for topic in topics:
        if topic.grouping or topic in tables:
            if grouping := grouping_of(topic, subject):
                groupings.append(grouping)
            elif topic.table:
                frame.involved += (topic.table.id,)
                own = [] if fields else _own_columns(topic.table, subject)
                texts = [g for g in own if subject.dimensions[g.id or ""].type == "text" and subject.dictionary.loose]
                groupings += texts[:1] if shown else own
    groupings = listed_groupings(frame, groupings) + groupings if (groupings or shown) and not tables else groupings
    owner = _owner(frame, subject)
    several = any(isinstance(c, Match) and owner and c.dimension == owner.label for c in frame.conditions)
    unnamed = not tables and not any(topic.mark == "asked" for topic in marked) and frame.chart is not Chart.SCATTER
    wanted = (
        shown
        or several
        or key is not None
        or (not groupings and ("WHICH" in frame.cues or "NAME" in frame.cues or _narrows(frame, subject)))
    )
    if owner and not owner.label and subject.dictionary.loose and owner.joins:
        owner = subject.tables[owner.joins[0].target]  # a row of yearly figures goes by the name of what they are of
    if unnamed and wanted and owner and owner.label and not (_names_row(frame, owner) and not shown):
        groupings.insert(0, Grouping(id=owner.label))
    if subject.dictionary.loose and not shown and groupings and all(_is_given(g, frame) for g in groupings):
        names = _names_behind(groupings[-1], frame, subject)
        roles = {table.copy_of for table in subject.tables.values()} | {
            t.id for t in subject.tables.values() if t.copy_of
        }
        if not names and tables_of([groupings[-1].id], subject) <= roles:
            raise UnsupportedError(
                "it asks only for what it has said; say how they are related",
                "问的正是已经给出的条件，请说明它们的关系",
            )
        groupings = names + groupings
    dates = [g for g in groupings if g.id and subject.dimensions[g.id].type == "date"]
    listed = tables_of(
        [g.id for g in groupings] + [column for measure in shown for column in columns(measure)], subject
    )
    if any(grouping.id is None for grouping in groupings):  # the year is that of the rows which tie it all together
        spoken = {*listed, *frame.involved, *(values.dimension.table for values in frame.values)}
        listed = {root} if (root := root_of(spoken, subject, liked=frame.hinted)) else listed
        if spoken == {root} and not (dates or frame.figures or frame.conditions or frame.hinted):
            dates = _date_of_thing(spoken.pop(), subject)
            groupings += dates
    groupings = [whole_years(g, listed, subject) or g for g in groupings if g.id or not dates]  # 哪一年成立
    if frame.ranking and frame.ranking.within:
        within = tuple(whole_years(grouping, listed, subject) or grouping for grouping in frame.ranking.within)
        frame.ranking = frame.ranking._replace(within=within)
    if not groupings and not shown:
        raise no_metric(setting)
    return list(dict.fromkeys(groupings))


def _lacks_figure(frame: Frame, things: list[Topic], subject: Subject) -> bool:
    """上个月各小区物业费 is no list of 小区."""
    own = {table for topic in things if topic.table for table in subject.paths[topic.table.id]}
    beyond = any(values.dimension.table not in own for values in frame.values)
    asks = len(frame.topics) > len(things) or frame.ranking or frame.cues & {"WHICH", "DETAIL", "INFO", "NAME"}
    return beyond and not asks and not subject.dictionary.loose


def _date_of_thing(table: str, subject: Subject) -> list[Grouping]:
    """星湾乐园是哪年开的 asks for the one date that a park has."""
    dates = [Grouping(id=dimension.id) for dimension in subject.dimensions_of(table) if dimension.type == "date"]
    return dates if len(dates) == 1 and not subject.own_dates[table] else []


def _is_given(grouping: Grouping, frame: Frame) -> bool:
    return any(v.dimension.id == grouping.id and not v.negated and not v.several for v in frame.values)


def _names_behind(given: Grouping, frame: Frame, subject: Subject) -> list[Grouping]:
    """Nobody asks for what they have just said, so 哪个宗教主张无神论 wants the rows that hold it, by name."""
    table = subject.dimensions[given.id or ""].table
    labels = (Grouping(id=label) for other in subject.paths[table] if (label := subject.tables[other].label))
    return [label for label in labels if not _is_given(label, frame)][:1]


def with_all_columns(groupings: list[Grouping], frame: Frame, setting: Setting) -> list[Grouping]:
    """公园最多的城市的全部信息 shows all of that city, beside its count."""
    things = [
        topic.table for topic in frame.topics if topic.table and Grouping(id=topic.table.label or "-") in groupings
    ]
    further = [Grouping(id=id_) for id_ in _all_columns(things[0], setting)] if len(things) == 1 else []
    return list(dict.fromkeys(groupings + further))


def _all_columns(table: Table, setting: Setting) -> list[str]:
    """In a loose subject nobody chose which columns matter, so the keys are shown too, with the names behind them."""
    subject, access = setting.subject, setting.access
    ids = [dimension.id for dimension in subject.dimensions_of(table.id)]
    if subject.dictionary.loose:
        targets = [subject.tables[join.target] for join in table.joins]
        linked = [id_ for target in targets for id_ in (target.key_dimension, target.label)]
        ids = list(dict.fromkeys(filter(None, (table.key_dimension, *ids, *linked))))
    return [id_ for id_ in ids if not (access and access.hides_field(subject, id_))]


def _joined(frame: Frame) -> bool:
    return "PAIRED" in frame.cues


def _narrows(frame: Frame, subject: Subject) -> bool:
    return subject.dictionary.loose and bool(
        any(not v.negated for v in frame.values) or frame.conditions or frame.dates or frame.chart
    )


def _own_columns(table: Table, subject: Subject) -> list[Grouping]:
    own = [Grouping(id=dimension.id) for dimension in subject.dimensions_of(table.id)]
    own += [Grouping(id=label) for join in table.joins if (label := subject.tables[join.target].label)]
    if not own:
        raise nameless(table)
    return own


def _names_row(frame: Frame, table: Table) -> bool:
    return any(values.dimension.id == table.label and not values.negated for values in frame.values)


def _owner(frame: Frame, subject: Subject) -> Table | None:
    """The table whose rows the question is about, where it names none."""
    tables = [table_of_rows(f.measure, subject) for f in every_figure(frame) if f.measure and f.on_rows]
    if frame.ranking and isinstance(frame.ranking.figure, Grouping):
        tables += tables_of([frame.ranking.figure.id], subject)
    # What is asked for comes last: in 朝阳区有哪些电影院, the cinemas.
    tables += [*frame.involved, *(values.dimension.table for values in reversed(frame.values))]
    tables += [
        table
        for condition in frame.conditions
        if isinstance(condition, Match)
        for table in filtered_tables(condition, subject)
    ]
    if len(subject.tables) == 1:
        tables += subject.tables
    return subject.tables[tables[0]] if tables else None


def _is_record_of(table: str, listed: set[str], subject: Subject) -> bool:
    """获奖 in 获奖的电影 is part of the name of a table that says which films did."""
    return not subject.tables[table].label and table not in listed and listed <= subject.paths[table].keys()


def listing(frame: Frame, groupings: list[Grouping], filters: list[Filter], setting: Setting) -> dict[str, Any]:
    """The Intent's kind, table and filters. A filter that the listed rows don't reach selects among them."""
    subject = setting.subject
    read = [grouping.id for grouping in groupings]
    read += [column for figure in frame.figures if figure.measure for column in columns(figure.measure)]
    key = frame.ranking.figure if frame.ranking else None
    read += [key.id] if isinstance(key, Grouping) else columns(key.measure) if key and key.measure else []
    by_rows = bool(
        frame.figures
        or "ROWS" in frame.cues
        or isinstance(key, Figure)
        or (key and frame.ranking and frame.ranking.cuts)
    )
    shown = tables_of([*read, *(dimension for dimension in frame.dates if dimension)], subject)
    frame.involved += tuple(table for table in frame.hinted if _is_record_of(table, shown, subject))
    others = {*frame.involved, *(table for tree in filters for table in filtered_tables(tree, subject))}
    dated = None in frame.dates or None in read
    root = root_of(shown | others, subject, dated=dated, liked=frame.hinted)
    if root is None and dated and root_of(shown | others, subject, liked=frame.hinted):
        raise UnsupportedError(
            "what is listed has no date for the period to apply to", "要列出的内容没有日期可用于限定时间"
        )
    narrow = (
        root_of(shown, subject, dated=dated, liked=frame.hinted) if root is None or (by_rows and not dated) else root
    )
    if narrow is None:
        raise unlinked(shown, subject)
    if narrow != root:
        reached = subject.paths[narrow].keys()
        beyond = [tree for tree in filters if not filtered_tables(tree, subject) <= reached]
        among = semi_join(narrow, others - reached, beyond, subject, setting.calendar.today, frame.hinted)
        if among is None or (root is None and not subject.dictionary.loose):
            raise unlinked(shown | others, subject)
        filters = [*(tree for tree in filters if tree not in beyond), among]
    return {"kind": Kind.DETAIL if by_rows else Kind.AGGREGATE, "table": narrow, "filters": filters}
