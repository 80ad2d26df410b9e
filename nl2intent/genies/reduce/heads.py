"""Which topic a question selects among, or asks for."""

from __future__ import annotations

from nl2intent.genies.outcomes import NotUnderstood
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.nearness import adjacent, nearest
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.model import Topic
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.intent import Grouping
from nl2intent.schema import Subject

_FEW = 10


_MARK_ORDER = ("asked", "head", "each", "by", "bare")


def ask_for_names(parts: Parts) -> None:
    """叫什么, 是哪几家 and 名字 ask for the things themselves, whatever else is asked of them."""
    for at in (at for at in range(len(parts.tokens)) if at not in parts.topics and parts.has(at, "WHICH", "NAME")):
        things = {place: topic for place, topic in parts.topics.items() if topic.table}
        place = nearest(things, at)
        measured = any(adjacent(parts, parts.measures, at, step) is not None for step in (-1, 1))
        looks_up = measured or adjacent(parts, parts.topics, at, -1) not in (None, place)
        if place is not None and things[place].mark == "bare" and (parts.has(at, "NAME") or not looks_up):
            parts.topics[place] = things[place]._replace(mark="head")


def show_owners(parts: Parts, subject: Subject) -> None:
    """The 业务员 of 各客户的销售额和所属业务员 is a further column, as each 客户 has one."""
    for at, topic in parts.topics.items():
        listed = parts.has(at - 1, "AND", "COMMA") or (parts.has(at + 1, "AND") and parts.has(at - 1, "DE", "THESE"))
        ends = at + 1 == len(parts.tokens) or parts.has(at + 1, "AND", "COMMA", "STOP")
        if (
            topic.table
            and topic.table.label
            and topic.mark == "bare"
            and listed
            and ends
            and describes(parts, at, subject)
        ):
            parts.topics[at] = Topic(Grouping(id=topic.table.label))


def describes(parts: Parts, at: int, subject: Subject) -> bool:
    """Whether each of the things named earlier has just one of these."""
    own = table_of_topic(parts.topics[at], subject)
    earlier = (topic.table for place, topic in parts.topics.items() if place < at and topic.table)
    return any(own in subject.paths[table.id] and (own != table.id or not parts.topics[at].table) for table in earlier)


def merge_repeats(parts: Parts) -> None:
    """A topic named twice (哪些城市…？把这些城市…) is one topic, with the strongest of its marks."""
    strongest: dict[tuple[object, ...], int] = {}
    for at, topic in sorted(
        parts.topics.items(), key=lambda item: (_MARK_ORDER.index(item[1].mark), _order(parts, item[0]))
    ):
        if strongest.setdefault(topic[:2], at) != at and topic[:2] != (None, None) and not _names_whole(parts, at):
            del parts.topics[at]


def _names_whole(parts: Parts, at: int) -> bool:
    """The 品类 of 占该品类 is needed where it stands."""
    return parts.has(at - 1 - parts.has(at - 1, "POINTING"), "TAKES") and parts.topics[at].grouping is not None


def _order(parts: Parts, at: int) -> int:
    """Of two unmarked mentions, that which a rank describes or a list holds is the one that counts."""
    return -1 if at - 1 - parts.has(at - 1, "DE") in parts.rankings or parts.has(at + 1, "AND") else at


def refuse_unused_counts(frame: Frame, parts: Parts) -> None:
    """The 37 of "sales by 37 region" says something, but 这三个城市 and 哪三个 only repeat what is selected."""
    for token in (part for task in parts.tokens if task.parts for part in task.walk()):
        count = token.senses["TOPIC"].count if token.rule.startswith("topic.") and "TOPIC" in token.senses else None
        if count and not (frame.ranking and frame.ranking.count == count):
            number = next(part for part in token.parts if "NUM" in part.senses)
            if count >= _FEW or not (number.senses["NUM"].unit or "THESE" in frame.cues or frame.values):
                raise NotUnderstood([number])


def unmark_sort_owners(parts: Parts) -> None:
    """按皇帝的平均年数排序 says whose figure is sorted by, not what to group by."""
    for at, topic in parts.topics.items():
        if topic.table and topic.mark == "by" and at + 1 + parts.has(at + 1, "DE") in parts.measures:
            parts.topics[at] = topic._replace(mark="bare")


def mark_head(parts: Parts, at: int, *, prefer_after: bool = True) -> int | None:
    """The place of the topic that a rank or bound at this place selects among; an unmarked one becomes the head."""
    topics = parts.topics
    if asked := [place for place in topics if topics[place].mark == "asked"]:
        following = [place for place in topics if place >= at and topics[place].mark in ("bare", "head")]
        if not following or asked[0] < at or not parts.has(following[0] - 1, "DE"):
            return asked[0]
    unmarked = sorted(place for place in topics if topics[place].mark in ("bare", "head"))
    after, before = [place for place in unmarked if place >= at], [place for place in unmarked if place < at]
    head = after[0] if after and (prefer_after or not before) else before[-1] if before else None
    while head is not None and head >= at and (modified := _modified_by(parts, head)) in unmarked:
        head = modified
    if head is not None:
        topics[head] = topics[head]._replace(mark="head")
    return head


def _modified_by(parts: Parts, at: int) -> int | None:
    """The table that a topic only describes: 朝代|电视剧, and 哪些讲述|帝王的|电视剧."""
    asked = parts.has(at - 1 - parts.has(at - 1, "AND", "IN", "FROM"), "WHICH")
    described = at + 2 if asked and parts.has(at + 1, "DE") else at + 1
    return described if parts.has(described, "TABLE") and (described > at + 1 or parts.has(at, "FIELD")) else None
