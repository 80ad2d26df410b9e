"""Binding each rank and order to what it goes by, and to the things that it selects among."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.reduce.anchors import Binder
from nl2intent.genies.reduce.extremes import asks_key_again, asks_number
from nl2intent.genies.reduce.heads import mark_head
from nl2intent.genies.reduce.nearness import adjacent, nearest
from nl2intent.genies.reduce.several import TWO_RANKINGS
from nl2intent.genies.reduce.stored import holds_places
from nl2intent.genies.task.measures import as_column, grouping_of, is_dated_number
from nl2intent.genies.task.model import (
    Figure,
    Ranking,
    Test,
    Topic,
)
from nl2intent.genies.task.topics import GRAINS, count_of
from nl2intent.genies.task.units import field_of
from nl2intent.intent import Comparator, Grain, Grouping, Order
from nl2intent.schema import Dimension, DimensionType, Subject


def bind_ranking(binder: Binder, at: int, ranking: Ranking) -> Ranking:
    parts = binder.parts
    key_at = None
    if ranking.figure is None:
        key_at, key = _key(binder, at, ranking)
        ranking = ranking._replace(figure=key)
    _rank_change(binder, at, ranking)
    grain = senses_of(ranking.unit).get("TIME_UNIT")
    if grain in GRAINS:
        parts.topics[at] = Topic(Grouping(grain=Grain(grain)))
    loose = binder.subject.dictionary.loose
    if asks_number(parts, at, key_at, binder.subject) or (loose and asks_key_again(parts, at, ranking, binder.subject)):
        binder.frame.cues.add("EXTREME")
    key_topic = parts.topics.pop(key_at) if isinstance(ranking.figure, Grouping) and key_at is not None else None
    head = mark_head(parts, at)
    if head is None and ranking.cuts and "WHICH" in parts.cues and _asks_for_others(binder, parts.cues["WHICH"]):
        raise UnsupportedError("say what to rank within each, such as stores", "请说明在其中对什么排名，例如“哪家门店”")
    count = next((topic.count for topic in parts.topics.values() if topic.count), None)
    if count and not ranking.count and not ranking.fraction:
        ranking = ranking._replace(count=count)
    if ranking.cuts or "PLACING" in parts.cues:
        ranking = ranking._replace(within=_within(binder, key_at if key_topic and head is None else head))
    if key_topic and key_at is not None:
        parts.topics[key_at] = key_topic if key_topic.mark == "each" else key_topic._replace(mark="bare")
    return ranking


def _asks_for_others(binder: Binder, which: int) -> bool:
    """The 哪家 of 各大区销售额最高的是哪家 is no 大区."""
    token, topics = binder.parts.tokens[which], list(binder.parts.topics.values())
    if token.rule != "ask.which" or not topics or not (grouping := topics[-1].grouping):
        return False
    counter = binder.reading.question.text[token.parts[-1].start : token.end]
    places = {term.id for term in fields_of_kind(binder.subject, "place")}
    return counter in grammar().lists["placeless_counters"] and (grouping.grain is not None or grouping.id in places)


def _rank_change(binder: Binder, at: int, ranking: Ranking) -> None:
    """降幅最小 is among those that fell, and 变化最大 doesn't say which way."""
    figure = ranking.figure
    if not (isinstance(figure, Figure) and figure.comparison and ranking.superlative) or ranking.judged:
        return
    if figure.comparison.sign < 0 and ranking.order is Order.ASC:
        binder.frame.conditions.append(Test(figure, ((Comparator.GT, Quantity(0)),)))
    elif at and "EITHER_WAY" in binder.parts.tokens[at - 1].walk()[-1].senses:
        raise UnsupportedError("say whether you mean the rise or the fall", "请说明是增长最多，还是下降最多")


def _key(binder: Binder, at: int, ranking: Ranking) -> tuple[int | None, Figure | Grouping | None]:
    """What is ranked by: what 按 marks, else what stands beside the rank, else the nearest figure."""
    parts = binder.parts
    keys: dict[int, Figure | Grouping] = {}
    for place, topic in parts.topics.items():
        grouping = grouping_of(topic, binder.subject)
        dated = grouping and _is_date(grouping, binder.subject)
        # 销售额按门店排序 ranks the stores, but 各门店销售额按大区排序 goes by 大区.
        regroups = (
            not binder.subject.dictionary.loose
            and abs(place - at) == 1
            and any(other.mark in ("each", "by") for before, other in parts.topics.items() if before < place)
        )
        by_itself = regroups or not binder.anchors or (grouping and grouping.grain)
        sorts = topic.mark == "by" and not ranking.cuts and by_itself
        if (
            grouping
            and ((dated and topic.mark != "each") or sorts)
            and adjacent(parts, {place: None}, at, -1 if place < at else 1) is not None
        ):
            keys[place] = grouping
    if not keys and binder.subject.dictionary.loose and senses_of(ranking.superlative).get("QUALITY") == "date":
        dates = {p: t.grouping for p, t in parts.topics.items() if t.grouping and _is_date(t.grouping, binder.subject)}
        if dates:  # 最早的是哪年首演的
            return next(iter(dates.items()))
    beside = next(iter(keys), None)
    marked = [place for place in binder.anchors if parts.has(place - 1, "BY")]
    before = adjacent(parts, binder.anchors, at, -1)
    if beside is not None and before is None:
        return beside, keys[beside]
    target = before if before is not None else nearest(dict.fromkeys(marked), at) if marked else binder.target(at)
    if target is not None and 0 < target - at <= 1 + parts.has(at + 1, "DE"):
        _refuse_latest_as_highest(binder, ranking, binder.anchors[target][0])
    apart = target is not None and target not in parts.clause(at) and target not in marked
    later = apart and target is not None and (target > at or len(parts.rankings) > 1)
    placed = binder.subject.dictionary.loose and not ranking.superlative and parts.has(at + 1, "DE") and ranking.count
    if placed and target is not None and target > at and not marked and holds_places(binder.subject):
        binder.frame.cues.add("PLACED")
        return None, None  # 第一名的选手的年龄
    added = binder.recalled and later and target is not None and parts.cues.get("ADD") in parts.clause(target)
    if target is None and parts.has(at - 1, "VALUES") and ranking.superlative in grammar().lists["amount_superlatives"]:
        table = binder.subject.tables[parts.tokens[at - 1].senses["VALUES"].dimension.table]
        if table.date:
            return None, count_of(binder.subject, Topic(None, table))  # 电梯故障最多的小区
    if target is None and ranking.superlative in grammar().lists["commonest"]:
        binder.frame.cues.add("COUNT")
    if target is None or added or (later and not ranking.superlative):  # 取前四家，注明它们的星级
        return None, None
    if apart and target in parts.conditions and (count := _count_ranked(binder, ranking, binder.anchors[target][0])):
        return None, count
    if parts.has(target + 1, "CALC") and target + 1 in binder.anchors:
        target += 1
    elif (
        target < at and (verb := target - 1 - parts.has(target - 1, "VALUES")) in parts.steps and verb in binder.anchors
    ):
        target = verb  # grew sales fastest
    if ranking.cuts and len(binder.anchors[target]) > 1 and parts.has(at - 1, "ALL"):
        raise UnsupportedError(*TWO_RANKINGS)
    return target, binder.anchors[target][-1 if target < at else 0]


def _refuse_latest_as_highest(binder: Binder, ranking: Ranking, figure: Figure) -> None:
    """最新的余额 goes by a date, and a day may have several rows."""
    rows = figure.measure and as_column(figure.measure, binder.subject)
    field = rows and field_of(rows, binder.subject)
    by_date = senses_of(ranking.superlative).get("QUALITY") == "date"
    if by_date and isinstance(field, Dimension) and is_dated_number(field, binder.subject):
        raise UnsupportedError("name the day or the period", f"请说明是哪天或哪段时间的{field.name}")


def _count_ranked(binder: Binder, ranking: Ranking, bounded: Figure) -> Figure | None:
    """金额超过一千的订单，哪个城市最多 ranks by the number of 订单."""
    topics = binder.parts.topics
    things = [place for place, topic in topics.items() if topic.table and topic.mark == "bare"]
    if not bounded.on_rows or ranking.superlative not in grammar().lists["amount_superlatives"]:
        return None
    return count_of(binder.subject, topics.pop(things[0])) if len(things) == 1 and len(topics) > 1 else None


def _within(binder: Binder, head: int | None) -> tuple[Grouping, ...]:
    """各A…前N的B ranks B within each A."""
    marked = [place for place in sorted(binder.parts.topics) if binder.parts.topics[place].mark in ("each", "by")]
    if head is None:
        marked = marked[:-1]
    groupings = (grouping_of(binder.parts.topics[place], binder.subject) for place in marked)
    within = [grouping for grouping in groupings if grouping]
    if head is not None and "TOTAL" not in binder.parts.cues and not binder.subject.dictionary.loose:
        # 华东和华南各自最高的门店
        listed = [v for v in binder.frame.values if v.several and not v.groups and "SEPARATELY" in binder.parts.cues]
        within += [Grouping(id=values.dimension.id) for values in listed]
    return tuple(dict.fromkeys(within))


def add_ranking(binder: Binder, ranking: Ranking) -> None:
    """An order and a cut make one ranking: 从低到高取前三."""
    known = binder.frame.ranking
    if known is None:
        binder.frame.ranking = ranking
        return
    cut, order = (known, ranking) if known.cuts else (ranking, known)
    same = cut.figure == order.figure or cut.figure is None or order.figure is None
    if order.cuts and cut.superlative and not (cut.count or order.superlative) and same:
        binder.frame.ranking = order._replace(order=cut.order, figure=cut.figure, judged=cut.judged)
        return
    if (
        order.cuts
        and same
        and known.order is ranking.order
        and {known.count, ranking.count} <= {None, 1}
        and not (known.nth or ranking.nth)
    ):
        binder.frame.ranking = ranking._replace(figure=ranking.figure or known.figure)  # 最后一名，也就是最低的
        return
    if order.cuts and same and _are_both_ends(cut, order):
        top, bottom = sorted((cut, order), key=lambda one: one.order is Order.ASC)
        count = top.count or bottom.count
        binder.frame.ranking = top._replace(
            figure=cut.figure or order.figure, count=count, within=order.within or cut.within
        )
        binder.frame.cues.add("BOTH_ENDS")
        return
    if order.cuts or not same:
        raise UnsupportedError(*TWO_RANKINGS)
    direction = cut.order
    if order.order and not cut.superlative:
        direction = order.order if cut.order is Order.DESC or not cut.cuts else opposite(order.order)
    binder.frame.ranking = cut._replace(order=direction or order.order, figure=cut.figure or order.figure)


def _is_date(grouping: Grouping, subject: Subject) -> bool:
    return grouping.id is not None and subject.dimensions[grouping.id].type is DimensionType.DATE


def _are_both_ends(one: Ranking, two: Ranking) -> bool:
    """最高和最低, 前三和后三."""
    plain = not (one.fraction or two.fraction or one.nth or two.nth)
    return plain and one.order is not two.order and len({one.count, two.count} - {None}) < 2


def opposite(order: Order) -> Order:
    return Order.ASC if order is Order.DESC else Order.DESC
