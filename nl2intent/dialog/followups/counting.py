"""Counting the groups that a fragment selects: 下降的有几家."""

from __future__ import annotations

from nl2intent.dialog.followups.wording import names_metric, says
from nl2intent.errors import UnsupportedError
from nl2intent.genies.query import senses_of
from nl2intent.genies.reduce.figures import fact_tables
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import counted_table
from nl2intent.genies.task.model import Topic
from nl2intent.genies.task.topics import count_of
from nl2intent.genies.task.units import size_of
from nl2intent.intent import Grain, Grouping
from nl2intent.schema import Storage, Subject

_WITHOUT_TIME = (Storage.DATE, Storage.YYYYMMDD, Storage.YYYYMMDD_TEXT)


def count_selected(base: Frame, new: Frame, setting: Setting) -> list[str]:
    subject = setting.subject
    if "HOW_MANY" not in new.cues or "SEPARATELY" in new.cues or not new.conditions or names_metric(new):
        return []
    if new.topics or len(base.topics) != 1 or any(counted_table(figure.measure) for figure in base.figures):
        return []
    (topic,) = base.topics
    grain = topic.grouping.grain if topic.grouping else None
    if new.counter:
        counts = not size_of(new.counter) or (grain and "TIME_UNIT" in senses_of(new.counter))
    else:
        counts = not subject.dictionary.loose and says(setting, "counting")
    if not counts or not (figure := count_of(subject, _days(base, topic, subject) if grain else topic)):
        return []
    base.figures, base.topics, base.ranking = [figure], [], None
    return ["change_metric"]


def _days(base: Frame, topic: Topic, subject: Subject) -> Topic:
    """The date whose distinct values are the days."""
    grouping = topic.grouping
    assert grouping is not None
    dates = {grouping.id or subject.own_dates[table] for table in fact_tables(base, subject)}
    date = subject.dimensions.get(dates.pop() or "") if len(dates) == 1 else None
    if grouping.grain is not Grain.DAY or date is None or date.stored_as not in _WITHOUT_TIME:
        raise UnsupportedError(
            "such periods can be listed but not counted; ask which they are",
            "这些时间段只能列出，不能计数，请改问“有哪些”",
        )
    return Topic(Grouping(id=date.id))
