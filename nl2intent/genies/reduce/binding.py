"""Binding each calculation, bound and rank to the nearest figure that fits, and finding what they select among."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.terms import Role, Term
from nl2intent.genies.outcomes import Ambiguous, NotUnderstood
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.reduce.collecting import Parts, collect
from nl2intent.genies.reduce.contrasts import values_as_rows
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.leftovers import bind_leftovers
from nl2intent.genies.reduce.nearness import adjacent, nearest
from nl2intent.genies.reduce.wholes import bind_whole
from nl2intent.genies.task.measures import Figures, as_column, counted_table, grouping_of
from nl2intent.genies.task.model import (
    Absent,
    Comparison,
    Condition,
    Either,
    Figure,
    Negated,
    Ranking,
    Reading,
    Step,
    Test,
    Together,
    Topic,
)
from nl2intent.genies.task.topics import table_of_topic, topic_of
from nl2intent.genies.task.units import dimensions_in, field_of, field_size, measures_in
from nl2intent.grammar import Token
from nl2intent.intent import Column, Comparator, Grain, Grouping, Measure, Order, Share
from nl2intent.schema import DimensionType
from nl2intent.schema.reach import facts

_FEW = 10
_OLDEST = 120
_MARK_ORDER = ("asked", "head", "each", "by", "bare")


def bind(tokens: Sequence[Token], reading: Reading) -> Frame:
    frame, parts = collect(tokens, reading)
    if parts.cues:
        bind_leftovers(frame, parts, reading)
    if len(parts.topics) > 1:
        _merge_repeats(parts)
    if len(parts.measures) > 1:
        _refuse_chains(parts)
    if parts.rankings:
        _unmark_sort_owners(parts)
    if parts.measures:
        _group_by_numbers(frame, parts, reading)
    if "TAKES" in parts.cues or parts.steps:
        bind_whole(frame, parts, reading)
    if parts.steps or parts.conditions or parts.rankings:
        _Binder(frame, parts, reading).run()
    # "What is the budget of films" asks for the figure.
    if (which := parts.cues.get("WHICH")) is not None and adjacent(parts, parts.measures, which, 1) is None:
        _mark_head(parts, which, prefer_after=not parts.has(which + 1, "LINK", "STOP", "COMMA"))
    if any(parts.has(at + 1, "AND") and adjacent(parts, parts.topics, at + 1, 1) is not None for at in parts.topics):
        frame.cues.add("PAIRED")
    if reading.subject.dictionary.loose and _wants_all_columns(parts):
        frame.cues.add("ALL_COLUMNS")
    frame.figures += [figure for at in sorted(parts.measures) for figure in parts.measures[at]]
    if "SHOW_TESTED" in frame.cues:
        tested = [test.figure for c in frame.conditions for test in tests_in(c) if test.figure and test.figure.on_rows]
        frame.figures += [figure for figure in tested if figure not in frame.figures]
    if reading.subject.dictionary.loose:
        _ask_for_names(parts)
    frame.topics += [parts.topics[at] for at in sorted(parts.topics)]
    if len(frame.conditions) > 1:
        frame.conditions = list(dict.fromkeys(frame.conditions))
    if any(token.rule.startswith(("topic.some", "topic.which", "vis.")) for token in tokens):
        _refuse_unused_counts(frame, parts)
    if len(frame.figures) > 1 and not frame.topics:
        values_as_rows(frame, reading.subject)
    return frame


def tests_in(condition: Condition) -> Iterable[Test]:
    if isinstance(condition, Test):
        yield condition
    elif isinstance(condition, Either | Together):
        for item in condition.items:
            yield from tests_in(item)
    elif isinstance(condition, Negated):
        yield from tests_in(condition.item)


def _ask_for_names(parts: Parts) -> None:
    """叫什么, 是哪几家 and 名字 ask for the things themselves, whatever else is asked of them."""
    for at in (at for at in range(len(parts.tokens)) if at not in parts.topics and parts.has(at, "WHICH", "NAME")):
        things = {place: topic for place, topic in parts.topics.items() if topic.table}
        place = nearest(things, at)
        looks_up = adjacent(parts, parts.topics, at, -1) not in (None, place) or adjacent(parts, parts.measures, at, -1)
        if place is not None and things[place].mark == "bare" and (parts.has(at, "NAME") or not looks_up):
            parts.topics[place] = things[place]._replace(mark="head")


def _wants_all_columns(parts: Parts) -> bool:
    """全部信息, and 湖泊的信息 unless the question goes on to ask for one thing."""
    if "DETAIL" in parts.cues and parts.tokens[parts.cues["DETAIL"]].end - parts.tokens[parts.cues["DETAIL"]].start > 2:
        return True
    at = parts.cues.get("DETAIL", parts.cues.get("INFO"))
    described = None if at is None else adjacent(parts, parts.topics, at, -1)
    if described is None or not parts.topics[described].table:
        return False
    return not any(parts.has(place, "WHICH", "IS") for place in range(described, len(parts.tokens)))


def _merge_repeats(parts: Parts) -> None:
    """A topic named twice (哪些城市…？把这些城市…) is one topic, with the strongest of its marks."""
    strongest: dict[tuple[object, ...], int] = {}
    for at, topic in sorted(parts.topics.items(), key=lambda item: _MARK_ORDER.index(item[1].mark)):
        if strongest.setdefault(topic[:2], at) != at and topic[:2] != (None, None):
            del parts.topics[at]


def _refuse_unused_counts(frame: Frame, parts: Parts) -> None:
    """The 37 of "sales by 37 region" says something, but 这三个城市 and 哪三个 only repeat what is selected."""
    for token in (part for task in parts.tokens if task.parts for part in task.walk()):
        count = token.senses["TOPIC"].count if token.rule.startswith("topic.") and "TOPIC" in token.senses else None
        if count and not (frame.ranking and frame.ranking.count == count):
            number = next(part for part in token.parts if "NUM" in part.senses)
            if count >= _FEW or not (number.senses["NUM"].unit or "THESE" in frame.cues or frame.values):
                raise NotUnderstood([number])


def _unmark_sort_owners(parts: Parts) -> None:
    """按皇帝的平均年数排序 says whose figure is sorted by, not what to group by."""
    for at, topic in parts.topics.items():
        if topic.table and topic.mark == "by" and at + 1 + parts.has(at + 1, "DE") in parts.measures:
            parts.topics[at] = topic._replace(mark="bare")


def _refuse_chains(parts: Parts) -> None:
    """新增用户的播放量 asks about the people behind a metric, which no dictionary says how to select."""
    for at in parts.measures:
        after = at + 1 + parts.has(at + 1, "TABLE")
        if parts.has(after, "DE") and after + 1 in parts.measures and not parts.has(at - 1, "TAKES", "BY", "RANK"):
            raise NotUnderstood([parts.tokens[at]])


def _group_by_numbers(frame: Frame, parts: Parts, reading: Reading) -> None:
    """按年龄 groups, unless it says what to sort by; weight by horsepower, of two measured things, relates them."""
    if parts.rankings:
        return
    for at in [at for at in parts.measures if parts.has(at - 1, "BY") and not parts.has(at, "AGGREGATED", "TOTAL")]:
        kept = []
        others = [figure for place, figures in parts.measures.items() if place != at for figure in figures]
        for figure in parts.measures[at]:
            rows = figure.measure and as_column(figure.measure, reading.subject)
            if not rows or not isinstance(rows.value, Column):
                kept.append(figure)
            elif reading.subject.dimensions[rows.value.id].agg and reading.subject.dictionary.loose:
                alone = (
                    all(f.measure is None or counted_table(f.measure) for f in others) and len(parts.measures[at]) == 1
                )
                frame.cues.add("DISTRIBUTION" if alone else "CORRELATION")
                kept.append(figure)
            else:
                parts.topics[at] = Topic(Grouping(id=rows.value.id), None, "by")
        parts.measures[at] = tuple(kept)
        if not kept:
            del parts.measures[at]


def _mark_head(parts: Parts, at: int, *, prefer_after: bool = True) -> int | None:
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


class _Binder:
    def __init__(self, frame: Frame, parts: Parts, reading: Reading) -> None:
        self.frame, self.parts, self.subject = frame, parts, reading.subject
        # The figures that a task may be about: those shown, and those that are only bounded.
        self.anchors: dict[int, Figures] = dict(parts.measures)
        for at, condition in parts.conditions.items():
            if isinstance(condition, Test) and condition.figure and condition.figure.measure:
                self.anchors[at] = (condition.figure,)

    def run(self) -> None:
        parts = self.parts
        # 日均销售额同比 compares the daily mean, so what changes the figure itself comes first.
        for at in sorted(parts.steps, key=lambda at: isinstance(parts.steps[at][0], Comparison | Share)):
            self._bind_steps(at, parts.steps[at])
        for at, condition in parts.conditions.items():
            bound = self._bind_condition(at, condition)
            self.frame.conditions.append(bound)
            if isinstance(bound, Absent) or any(not (t.figure and t.figure.on_rows) for t in tests_in(bound)):
                _mark_head(parts, at)
        for at, ranking in parts.rankings.items():
            self._add_ranking(self._bind_ranking(at, ranking))

    def _target(self, at: int) -> int | None:
        before, after = adjacent(self.parts, self.anchors, at, -1), adjacent(self.parts, self.anchors, at, 1)
        if before is not None and after is not None and self.parts.has(at + 1, "MEASURE"):
            return after if self.parts.has(at - 1, "COMMA", "DE") or before in self.parts.conditions else before
        return next((place for place in (before, after) if place is not None), nearest(self.anchors, at))

    def _bind_steps(self, at: int, steps: tuple[Step, ...]) -> None:
        parts = self.parts
        originals = {place: figures for place, figures in self.anchors.items() if place not in parts.steps}
        target = self._target(at)
        if target is not None and target in parts.steps:
            target = nearest(originals, at)
        figures = self.anchors[target] if target is not None else (Figure(None),)
        derived = tuple(figure._replace(steps=figure.steps + steps) for figure in figures)
        if target in parts.measures and not isinstance(steps[0], Comparison | Share) and not figures[0].steps:
            parts.measures[target] = self.anchors[target] = derived
            return
        parts.measures[at] = self.anchors[at] = derived
        last = steps[-1]
        if isinstance(last, Comparison) and last.sign and not last.figure and self._selects(at):
            self.frame.conditions.append(Test(derived[-1], ((Comparator.GT, Quantity(0)),)))
            _mark_head(parts, at)

    def _selects(self, at: int) -> bool:
        """同比下降的门店 and 哪些门店同比下降 select; 同比下降了多少 only asks."""
        parts = self.parts
        if "WHY" in parts.cues or parts.has(at + 1, "HOW_MANY", "RANK", "ORDER") or parts.has(at - 1, "RANK"):
            return False
        if parts.has(at + 1, "BOTH"):
            return True
        if parts.has(at + 1, "DE"):
            return not parts.has(at + 2, "INFO", "MEASURE", "TREND")
        counted = any(token.rule == "count.how_many" for token in parts.tokens)
        return counted or "WHICH" in parts.cues or any(topic.mark == "asked" for topic in parts.topics.values())

    def _bind_condition(self, at: int, condition: Condition) -> Condition:
        if isinstance(condition, Either | Together):
            return type(condition)(tuple(self._bind_condition(at, item) for item in condition.items))
        if isinstance(condition, Negated):
            return Negated(self._bind_condition(at, condition.item))
        if not isinstance(condition, Test) or (condition.figure and condition.figure.measure):
            return condition
        steps = condition.figure.steps if condition.figure else ()
        limit = condition.limits[-1][1]
        if not steps and isinstance(limit, Quantity) and (column := self._column_in(limit.unit, at)):
            return Test(Figure(Measure(value=Column(id=column))), condition.limits)
        if not steps and isinstance(limit, Quantity) and (column := self._column_before(limit, at)):
            return Test(Figure(Measure(value=Column(id=column))), condition.limits)
        target = self._target(at)
        if target is None or (not steps and self._counts_rows(limit, self.anchors[target][0])):
            self.frame.cues.update(["COUNT"] if target is not None else [])
            return condition
        figure = self.anchors[target][-1 if target < at else 0]
        if steps:
            kept = tuple(step for step in figure.steps if not isinstance(step, Comparison | Share))
            figure = figure._replace(steps=kept + steps)
        self.anchors[at] = (figure,)
        return Test(figure, condition.limits)

    def _column_before(self, limit: Quantity, at: int) -> str | None:
        """Customers under 30 are young, whatever else the question measures."""
        topic = self.parts.topics.get(at - 1)
        if not topic or not topic.table or limit.unit or limit.scaled or limit.percent or limit.value > _OLDEST:
            return None
        if adjacent(self.parts, self.anchors, at, 1) is not None:
            return None
        ages = [
            d
            for d in self.subject.dimensions_of(topic.table.id)
            if d.type == "number" and field_size(d).family == "years_old"
        ]
        return ages[0].id if len(ages) == 1 else None

    def _counts_rows(self, limit: object, figure: Figure) -> bool:
        """不止一个 can't be a depth."""
        field = figure.measure and field_of(figure.measure, self.subject)
        plain = getattr(limit, "unit", None) in grammar().lists["plain_counters"]
        return bool(plain and field and field_size(field).family not in (None, "count"))

    def _column_in(self, unit: str | None, at: int) -> str | None:
        """The number dimension that a unit points to: 60岁以上的顾客, 1000元以上的订单."""
        candidates, parts, subject = dimensions_in(unit, self.subject), self.parts, self.subject
        if not candidates:
            return None
        after = at + 1 + parts.has(at + 1, "DE")
        named = parts.topics.get(after) or (topic_of(parts.tokens[after]) if parts.has(after, "TABLE") else None)
        tables = [table_of_topic(named, subject)] if named else []
        tables += [fact.table for f in parts.measures.get(after, ()) if f.measure for fact in facts(f.measure, subject)]
        own = [dimension for dimension in candidates if dimension.table in tables]
        target = nearest(self.anchors, at)
        measure = self.anchors[target][0].measure if target is not None else None
        if (
            not own
            and measure
            and measures_in(unit, measure, subject) is not False
            and not (unit and len(candidates) == 1 and measures_in(unit, measure, subject) is None)
        ):
            return None
        if len(found := own or candidates) > 1:
            token = parts.tokens[at]
            raise Ambiguous(token.start, token.start, [Term(subject.id, Role.DIMENSION, d.id) for d in found])
        return found[0].id

    def _bind_ranking(self, at: int, ranking: Ranking) -> Ranking:
        parts = self.parts
        key_at = None
        if ranking.figure is None:
            key_at, key = self._key(at, ranking)
            ranking = ranking._replace(figure=key)
        grain = senses_of(ranking.unit).get("TIME_UNIT")
        if grain in tuple(Grain):
            parts.topics[at] = Topic(Grouping(grain=Grain(grain)))
        if self._asks_number(at, key_at, ranking):
            self.frame.cues.add("EXTREME")
        key_topic = parts.topics.pop(key_at) if isinstance(ranking.figure, Grouping) and key_at is not None else None
        head = _mark_head(parts, at)
        count = next((topic.count for topic in parts.topics.values() if topic.count), None)
        if count and not ranking.count and not ranking.fraction:
            ranking = ranking._replace(count=count)
        if ranking.cuts or "PLACING" in parts.cues:
            ranking = ranking._replace(within=self._within(key_at if key_topic and head is None else head))
        if key_topic and key_at is not None:
            parts.topics[key_at] = key_topic if key_topic.mark == "each" else key_topic._replace(mark="bare")
        return ranking

    def _asks_number(self, at: int, key_at: int | None, ranking: Ranking) -> bool:
        """最大的金额 and 金额最大是多少 ask for the number; 金额最大的 asks whose it is."""
        parts = self.parts
        clause = parts.clause(at)
        if key_at is None or parts.has(at - 1, "HAS") or any(parts.has(place, "WHICH") for place in clause):
            return False
        topics = {place: topic for place, topic in parts.topics.items() if place in clause or place > at}
        if any(topic.mark == "asked" for topic in topics.values()):
            return False
        asked_after = any(parts.has(place, "HOW_MANY") for place in clause if place > at)
        if any(place > at for place in topics):
            # 在位最长的皇帝在位多少年 names the thing only to ask for the same figure again.
            again = [figures for place, figures in parts.measures.items() if place > at]
            return self.subject.dictionary.loose and asked_after and again == [(ranking.figure,)]
        return key_at > at or (
            asked_after
            and parts.has(at + 1 + parts.has(at + 1, "DE"), "IS", "HAS", "HOW_MANY")
            and (self.subject.dictionary.loose or not parts.has(at + 1, "DE"))
        )

    def _key(self, at: int, ranking: Ranking) -> tuple[int | None, Figure | Grouping | None]:
        """What is ranked by: what 按 marks, else what stands beside the rank, else the nearest figure."""
        parts = self.parts
        keys: dict[int, Figure | Grouping] = {}
        for place, topic in parts.topics.items():
            grouping = grouping_of(topic, self.subject)
            dated = grouping and grouping.id and self.subject.dimensions[grouping.id].type is DimensionType.DATE
            sorts = topic.mark == "by" and not ranking.cuts and (not self.anchors or (grouping and grouping.grain))
            if (
                grouping
                and ((dated and topic.mark != "each") or sorts)
                and adjacent(parts, {place: None}, at, -1 if place < at else 1) is not None
            ):
                keys[place] = grouping
        beside = next(iter(keys), None)
        marked = [place for place in self.anchors if parts.has(place - 1, "BY")]
        before = adjacent(parts, self.anchors, at, -1)
        if beside is not None and before is None:
            return beside, keys[beside]
        target = before if before is not None else nearest(dict.fromkeys(marked), at) if marked else self._target(at)
        if target is None:
            return None, None
        if parts.has(target + 1, "CALC") and target + 1 in self.anchors:
            target += 1
        return target, self.anchors[target][-1 if target < at else 0]

    def _within(self, head: int | None) -> tuple[Grouping, ...]:
        """各A…前N的B ranks B within each A."""
        marked = [place for place in sorted(self.parts.topics) if self.parts.topics[place].mark in ("each", "by")]
        if head is None:
            marked = marked[:-1]
        groupings = (grouping_of(self.parts.topics[place], self.subject) for place in marked)
        return tuple(grouping for grouping in groupings if grouping)

    def _add_ranking(self, ranking: Ranking) -> None:
        """An order and a cut make one ranking: 从低到高取前三."""
        known = self.frame.ranking
        if known is None:
            self.frame.ranking = ranking
            return
        cut, order = (known, ranking) if known.cuts else (ranking, known)
        same = cut.figure == order.figure or cut.figure is None or order.figure is None
        if order.cuts and cut.superlative and not (cut.count or order.superlative) and same:
            self.frame.ranking = order._replace(order=cut.order, figure=cut.figure, judged=cut.judged)
            return
        if order.cuts and same and _are_both_ends(cut, order):
            top, bottom = sorted((cut, order), key=lambda one: one.order is Order.ASC)
            count = top.count or bottom.count
            self.frame.ranking = top._replace(
                figure=cut.figure or order.figure, count=count, within=order.within or cut.within
            )
            self.frame.cues.add("BOTH_ENDS")
            return
        if order.cuts or not same:
            raise UnsupportedError(
                "it asks for two rankings; ask for one at a time", "一次只能按一种方式排名，请分开提问"
            )
        direction = cut.order
        if order.order and not cut.superlative:
            direction = order.order if cut.order is Order.DESC or not cut.cuts else opposite(order.order)
        self.frame.ranking = cut._replace(order=direction or order.order, figure=cut.figure or order.figure)


def _are_both_ends(one: Ranking, two: Ranking) -> bool:
    """最高和最低, 前三和后三."""
    plain = not (one.fraction or two.fraction or one.nth or two.nth)
    return plain and one.order is not two.order and len({one.count, two.count} - {None}) < 2


def opposite(order: Order) -> Order:
    return Order.ASC if order is Order.DESC else Order.DESC
