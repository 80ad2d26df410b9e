"""Binding each calculation, bound and rank to the nearest figure that fits."""

from __future__ import annotations

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.terms import Role, Term
from nl2intent.genies.outcomes import Ambiguous
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.reduce.extremes import asks_key_again, asks_number
from nl2intent.genies.reduce.figures import map_tests, tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.heads import mark_head
from nl2intent.genies.reduce.nearness import adjacent, nearest
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.reduce.stored import holds_places
from nl2intent.genies.task.measures import Figures, aggregate, counted_table, grouping_of, metric_in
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
from nl2intent.genies.task.topics import GRAINS, count_of, table_of_topic, topic_of
from nl2intent.genies.task.units import dimensions_in, field_of, field_size, measures_in, size_of
from nl2intent.intent import Agg, Column, Comparator, Grain, Grouping, Measure, Order, PerPeriod, RunningTotal, Share
from nl2intent.schema import DimensionType, Subject
from nl2intent.schema.reach import facts

_OLDEST = 120
_TWO_RANKINGS = ("it asks for two rankings; ask for one at a time", "一次只能按一种方式排名，请分开提问")


class Binder:
    def __init__(self, frame: Frame, parts: Parts, reading: Reading) -> None:
        self.frame, self.parts, self.subject = frame, parts, reading.subject
        self.reading, self.recalled = reading, reading.recalled
        # The figures that a task may be about: those shown, and those that are only bounded.
        self.anchors: dict[int, Figures] = dict(parts.measures)
        for at, condition in parts.conditions.items():
            if isinstance(condition, Test) and condition.figure and condition.figure.measure:
                self.anchors[at] = (condition.figure,)

    def run(self) -> None:
        parts = self.parts
        if parts.steps and len(parts.steps) + len(parts.conditions) > 1:
            self._join_comparisons()
        # 日均销售额同比 compares the daily mean, so what changes the figure itself comes first.
        for at in sorted(parts.steps, key=lambda at: isinstance(parts.steps[at][0], Comparison | Share)):
            self._bind_steps(at, parts.steps[at])
        for at, condition in parts.conditions.items():
            bound = self._bind_condition(at, condition)
            self.frame.conditions.append(bound)
            if isinstance(bound, Absent) and parts.has(at + 1, "ASPECT") and at + 4 in parts.topics:
                parts.topics.pop(at + 2, None)  # the 公园 of 没有赞助过公园的企业 is the verb's object
            if isinstance(bound, Absent) or any(not (t.figure and t.figure.on_rows) for t in tests_in(bound)):
                mark_head(parts, at)
        if len(parts.conditions) > 1:
            self._list_numbers()
        for at, ranking in parts.rankings.items():
            self._add_ranking(self._bind_ranking(at, ranking))

    def _list_numbers(self) -> None:
        """120千瓦和180千瓦 are two values of one column, which give a row each."""
        equal = [c for c in self.frame.conditions if isinstance(c, Test) and c.figure and c.figure.on_rows]
        equal = [test for test in equal if [how for how, _ in test.limits] == [Comparator.EQ]]
        figures = {test.figure for test in equal}
        value = next((f.measure.value for f in figures if f and f.measure), None)
        if len(set(equal)) > 1 and len(figures) == 1 and isinstance(value, Column):
            self.frame.conditions = [*(c for c in self.frame.conditions if c not in equal), Either(tuple(equal))]
            if "TOTAL" not in self.parts.cues and (self.parts.measures or "HOW_MANY" in self.parts.cues):
                self.frame.topics.append(Topic(Grouping(id=value.id), None, "by"))

    def _join_comparisons(self) -> None:
        """In "grew fastest, year over year" and 跟一季度比…减少, one word gives the base and another the direction."""
        parts = self.parts
        lone = {
            at: found[0] for at, found in parts.steps.items() if len(found) == 1 and isinstance(found[0], Comparison)
        }
        if len(lone) == 3 and parts.has(last := max(lone) - 1, "ALL") and not lone[last + 1].base:
            raise UnsupportedError(
                "ask about one comparison at a time", "同比和环比请分开筛选，例如“同比下降且环比下降”"
            )
        if len(lone) == 2:  # 同比增加最多的…，按增加额
            (first, one), (last, other) = lone.items()
            if one.base and not one.figure and other.figure and not other.base and parts.has(last - 1, "BY"):
                parts.steps[first] = (one._replace(figure=other.figure),)
                del parts.steps[last]
                return
        based = [at for at, step in lone.items() if step.base and not step.sign and not step.figure]
        if len(based) != 1:
            return
        at, known = based[0], lone[based[0]]

        def completed(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            return tuple(
                step._replace(base=known.base, period=known.period, unit=known.unit)
                if isinstance(step, Comparison) and not step.base
                else step
                for step in steps
            )

        steps = {place: completed(found) for place, found in parts.steps.items()}
        conditions = {
            place: map_tests(condition, lambda figure: figure and figure._replace(steps=completed(figure.steps)))
            for place, condition in parts.conditions.items()
        }
        if (steps, conditions) != (parts.steps, parts.conditions):
            del steps[at]
            parts.steps, parts.conditions = steps, conditions

    def _target(self, at: int) -> int | None:
        before, after = adjacent(self.parts, self.anchors, at, -1), adjacent(self.parts, self.anchors, at, 1)
        if self.subject.dictionary.loose and before not in (clause := self.parts.clause(at)):
            own = [place for place in self.anchors if place > at and place in clause]
            if own and not self.parts.has(own[0] - 1, "DE", "AND"):
                return min(own)
        if before is not None and after is not None:
            if self.parts.has(before, "ASKED_COUNT"):
                return after  # how many stores were down on sales
            if self.parts.has(at + 1, "MEASURE"):
                return after if self.parts.has(at - 1, "COMMA", "DE") or before in self.parts.conditions else before
        return next((place for place in (before, after) if place is not None), nearest(self.anchors, at))

    def _bind_steps(self, at: int, steps: tuple[Step, ...]) -> None:
        parts = self.parts
        originals = {place: figures for place, figures in self.anchors.items() if place not in parts.steps}
        target = self._target(at)
        test = parts.conditions.get(target) if target is not None else None
        if isinstance(test, Test) and test.figure and target is not None and isinstance(steps[0], PerPeriod):
            mean = test.figure._replace(steps=steps + test.figure.steps)  # 日均销售额超过一千 bounds the mean
            parts.conditions[target], self.anchors[target] = test._replace(figure=mean), (mean,)
            return
        if isinstance(test, Test) and test.figure and target is not None and steps == (RunningTotal(),):
            total = aggregate(test.figure, Agg.SUM, self.reading)  # 累计销量超过一千 bounds the total
            if total != test.figure:
                parts.conditions[target], self.anchors[target] = test._replace(figure=total), (total,)
                return
        if target in parts.conditions and self.anchors[target][0].on_rows and parts.measures:
            target = nearest(parts.measures, at)  # a row's value has no share or growth
        elif isinstance(steps[0], Share) and (rows := self._counted_share(at)):
            self.anchors[target := at - 1] = (rows,)  # 重量超过500公斤的运单占比 is a share of 运单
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
            tested = derived if parts.has(at - 1, "ALL") else derived[-1:]
            self.frame.conditions += [Test(figure, ((Comparator.GT, Quantity(0)),)) for figure in tested]
            mark_head(parts, at)

    def _counted_share(self, at: int) -> Figure | None:
        """The count of the things that a share stands beside, where it has no other figure."""
        parts = self.parts
        things = {place for place, topic in parts.topics.items() if topic.table and topic.mark != "each"}
        place = at - 1 if at - 1 in things else at + 2 if at + 2 in things and parts.has(at + 1, "OF") else None
        if place is None:
            return None
        bounded = [test.figure for c in (*parts.conditions.values(), *self.frame.conditions) for test in tests_in(c)]
        if (
            parts.has(place - 1, "DE")
            and any(figure and not figure.on_rows for figure in bounded)
            and not parts.has(at + 1, "MEASURE")
        ):
            raise UnsupportedError(
                "ask how many pass the bound, and how many there are, in two questions",
                "请分别问满足条件的有多少、一共有多少",
            )
        if parts.measures or parts.topics[place].mark != "bare":
            return None
        return count_of(self.subject, parts.topics.pop(place))

    def _selects(self, at: int) -> bool:
        """同比下降的门店 and 哪些门店同比下降 select; 同比下降了多少 only asks."""
        parts = self.parts
        if "WHY" in parts.cues or parts.has(at + 1, "HOW_MANY", "RANK", "ORDER") or parts.has(at - 1, "RANK"):
            return False
        ranked = next((place for place in parts.rankings if place > at and place in parts.clause(at)), None)
        if ranked and all(parts.has(place, "MEASURE", "VALUES") for place in range(at + 1, ranked)):
            return False  # grew sales fastest
        if parts.has(at + 1, "BOTH"):
            return True
        if parts.has(at + 1, "DE"):
            counts = at + 2 < len(parts.tokens) and parts.tokens[at + 2].rule == "count.after"
            return counts or not parts.has(at + 2, "INFO", "MEASURE", "TREND")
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
        if not steps and isinstance(limit, Quantity) and (count := self._count_described(limit, at)):
            return Test(count, condition.limits)
        if not steps and isinstance(limit, Quantity) and (column := self._column_in(limit.unit, at)):
            self.frame.cues.add("BY_UNIT")
            self._drop_echo(at, column)
            return Test(Figure(Measure(value=Column(id=column))), condition.limits)
        if not steps and isinstance(limit, Quantity) and (column := self._column_before(limit, at)):
            return Test(Figure(Measure(value=Column(id=column))), condition.limits)
        target = self._target(at)
        if not steps and isinstance(limit, Quantity) and (metric := self._metric_in(limit.unit, at, target)):
            return Test(metric, condition.limits)
        if (
            target is not None
            and self.recalled
            and not steps
            and self._is_no_percentage(limit, self.anchors[target][0])
        ):
            return condition
        if target is None or (not steps and self._counts_rows(limit, self.anchors[target][0])):
            self.frame.cues.update(["COUNT"] if target is not None else [])
            return condition
        figure = self.anchors[target][-1 if target < at else 0]
        if steps:
            kept = tuple(step for step in figure.steps if not isinstance(step, Comparison | Share))
            figure = figure._replace(steps=kept + steps)
        self.anchors[at] = (figure,)
        return Test(figure, condition.limits)

    def _count_described(self, limit: Quantity, at: int) -> Figure | None:
        """两名以上|年龄不到24岁的|球员: what is counted comes after the words that describe it."""
        parts = self.parts
        if not limit.unit or size_of(limit.unit) or parts.has(at - 1, "MEASURE", "TOTAL", "CONDITION"):
            return None
        place = at + 1 + parts.has(at + 1, "DE")
        asked = any(topic.mark == "asked" for before, topic in parts.topics.items() if before < at)
        if (
            place > at + 1
            and place in parts.topics
            and (asked or (parts.has(place + 1, "DE") and place + 2 in parts.topics))
        ):
            return count_of(self.subject, parts.topics.pop(place))  # 出了两款以上的|酒的|酒庄
        if not parts.has(place, "CONDITION", "VALUES", "DATED", "PERIOD", "IN", "HAS"):
            return None
        things = (p for p in parts.clause(at) if p > place and p in parts.topics and parts.has(p - 1, "DE"))
        counted = next(things, None)
        return None if counted is None else count_of(self.subject, parts.topics.pop(counted))

    def _drop_echo(self, at: int, column: str) -> None:
        """The 延误 of 延误超过30分钟 is the start of 延误时长, though it is a state too."""
        values = self.parts.tokens[at - 1].senses.get("VALUES") if at else None
        if values in self.frame.values and self.subject.dimensions[column].name.startswith(values.members):
            self.frame.values.remove(values)

    def _metric_in(self, counter: str | None, at: int, target: int | None) -> Figure | None:
        """只下过一单的客户数 bounds 订单数, and not the count that is asked for."""
        described = self.parts.has(at + 1, "DE") and (target is None or target > at) and not self.recalled
        return (
            metric_in(counter, self.subject) if described and counter not in grammar().lists["plain_counters"] else None
        )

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

    def _is_no_percentage(self, limit: object, figure: Figure) -> bool:
        """低于40%的月份 bounds the last turn's figure, and not the 月份."""
        field = figure.measure and field_of(figure.measure, self.subject)
        return bool(
            getattr(limit, "percent", False) and field and getattr(field, "agg", "") is None and not field.percent
        )

    def _counts_rows(self, limit: object, figure: Figure) -> bool:
        """不止一个 can't be a depth."""
        field = figure.measure and field_of(figure.measure, self.subject)
        unit = getattr(limit, "unit", None)
        counter = unit and not size_of(unit) and "COUNTER" in senses_of(unit) and not (field and field.unit == unit)
        if (
            not counter
            or not field
            or (not self.subject.dictionary.loose and unit not in grammar().lists["plain_counters"])
        ):
            return False
        family = field_size(field).family
        return family not in (None, "count") or (family is None and bool(field.unit) and unit not in (field.unit or ""))

    def _column_in(self, unit: str | None, at: int) -> str | None:
        """The number dimension that a unit points to: 60岁以上的顾客, 1000元以上的订单."""
        candidates, parts, subject = dimensions_in(unit, self.subject), self.parts, self.subject
        if not candidates or "SAME_FIGURE" in parts.cues:
            return None
        beside = adjacent(parts, self.anchors, at, -1)
        said = self.anchors[beside][-1].measure if beside is not None and subject.dictionary.loose else None
        if (
            said
            and not counted_table(said)
            and measures_in(unit, said, subject) is not False
            and not parts.has(at - 1, "COMMA")
        ):
            return None  # it is of the figure just named
        for known in (self.reading.bounded, self.recalled):
            candidates = [dimension for dimension in candidates if dimension.id in known] or candidates
        after = at + 1 + parts.has(at + 1, "DE")
        named = parts.topics.get(after) or (topic_of(parts.tokens[after]) if parts.has(after, "TABLE") else None)
        tables = [table_of_topic(named, subject)] if named else []
        tables += [fact.table for f in parts.measures.get(after, ()) if f.measure for fact in facts(f.measure, subject)]
        own = [dimension for dimension in candidates if dimension.table in tables]
        spoken = {subject.dimensions[field].table for field in self.recalled}
        candidates = [dimension for dimension in candidates if dimension.table in spoken] or candidates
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
        self._rank_change(at, ranking)
        grain = senses_of(ranking.unit).get("TIME_UNIT")
        if grain in GRAINS:
            parts.topics[at] = Topic(Grouping(grain=Grain(grain)))
        loose = self.subject.dictionary.loose
        if asks_number(parts, at, key_at, self.subject) or (loose and asks_key_again(parts, at, ranking, self.subject)):
            self.frame.cues.add("EXTREME")
        key_topic = parts.topics.pop(key_at) if isinstance(ranking.figure, Grouping) and key_at is not None else None
        head = mark_head(parts, at)
        count = next((topic.count for topic in parts.topics.values() if topic.count), None)
        if count and not ranking.count and not ranking.fraction:
            ranking = ranking._replace(count=count)
        if ranking.cuts or "PLACING" in parts.cues:
            ranking = ranking._replace(within=self._within(key_at if key_topic and head is None else head))
        if key_topic and key_at is not None:
            parts.topics[key_at] = key_topic if key_topic.mark == "each" else key_topic._replace(mark="bare")
        return ranking

    def _rank_change(self, at: int, ranking: Ranking) -> None:
        """降幅最小 is among those that fell, and 变化最大 doesn't say which way."""
        figure = ranking.figure
        if not (isinstance(figure, Figure) and figure.comparison and ranking.superlative) or ranking.judged:
            return
        if figure.comparison.sign < 0 and ranking.order is Order.ASC:
            self.frame.conditions.append(Test(figure, ((Comparator.GT, Quantity(0)),)))
        elif at and "EITHER_WAY" in list(self.parts.tokens[at - 1].walk())[-1].senses:
            raise UnsupportedError("say whether you mean the rise or the fall", "请说明是增长最多，还是下降最多")

    def _key(self, at: int, ranking: Ranking) -> tuple[int | None, Figure | Grouping | None]:
        """What is ranked by: what 按 marks, else what stands beside the rank, else the nearest figure."""
        parts = self.parts
        keys: dict[int, Figure | Grouping] = {}
        for place, topic in parts.topics.items():
            grouping = grouping_of(topic, self.subject)
            dated = grouping and _is_date(grouping, self.subject)
            # 销售额按门店排序 ranks the stores, but 各门店销售额按大区排序 goes by 大区.
            regroups = (
                not self.subject.dictionary.loose
                and abs(place - at) == 1
                and any(other.mark in ("each", "by") for before, other in parts.topics.items() if before < place)
            )
            by_itself = regroups or not self.anchors or (grouping and grouping.grain)
            sorts = topic.mark == "by" and not ranking.cuts and by_itself
            if (
                grouping
                and ((dated and topic.mark != "each") or sorts)
                and adjacent(parts, {place: None}, at, -1 if place < at else 1) is not None
            ):
                keys[place] = grouping
        if not keys and self.subject.dictionary.loose and senses_of(ranking.superlative).get("QUALITY") == "date":
            dates = {
                p: t.grouping for p, t in parts.topics.items() if t.grouping and _is_date(t.grouping, self.subject)
            }
            if dates:  # 最早的是哪年首演的
                return next(iter(dates.items()))
        beside = next(iter(keys), None)
        marked = [place for place in self.anchors if parts.has(place - 1, "BY")]
        before = adjacent(parts, self.anchors, at, -1)
        if beside is not None and before is None:
            return beside, keys[beside]
        target = before if before is not None else nearest(dict.fromkeys(marked), at) if marked else self._target(at)
        apart = target is not None and target not in parts.clause(at) and target not in marked
        later = apart and target is not None and (target > at or len(parts.rankings) > 1)
        placed = self.subject.dictionary.loose and not ranking.superlative and parts.has(at + 1, "DE") and ranking.count
        if placed and target is not None and target > at and not marked and holds_places(self.subject):
            self.frame.cues.add("PLACED")
            return None, None  # 第一名的选手的年龄
        added = self.recalled and later and target is not None and parts.cues.get("ADD") in parts.clause(target)
        if (
            target is None
            and parts.has(at - 1, "VALUES")
            and ranking.superlative in grammar().lists["amount_superlatives"]
        ):
            table = self.subject.tables[parts.tokens[at - 1].senses["VALUES"].dimension.table]
            if table.date:
                return None, count_of(self.subject, Topic(None, table))  # 电梯故障最多的小区
        if target is None and ranking.superlative in grammar().lists["commonest"]:
            self.frame.cues.add("COUNT")
        if target is None or added or (later and not ranking.superlative):  # 取前四家，注明它们的星级
            return None, None
        if apart and target in parts.conditions and (count := self._count_ranked(ranking, self.anchors[target][0])):
            return None, count
        if parts.has(target + 1, "CALC") and target + 1 in self.anchors:
            target += 1
        elif (
            target < at
            and (verb := target - 1 - parts.has(target - 1, "VALUES")) in parts.steps
            and verb in self.anchors
        ):
            target = verb  # grew sales fastest
        if ranking.cuts and len(self.anchors[target]) > 1 and parts.has(at - 1, "ALL"):
            raise UnsupportedError(*_TWO_RANKINGS)
        return target, self.anchors[target][-1 if target < at else 0]

    def _count_ranked(self, ranking: Ranking, bounded: Figure) -> Figure | None:
        """金额超过一千的订单，哪个城市最多 ranks by the number of 订单."""
        topics = self.parts.topics
        things = [place for place, topic in topics.items() if topic.table and topic.mark == "bare"]
        if not bounded.on_rows or ranking.superlative not in grammar().lists["amount_superlatives"]:
            return None
        return count_of(self.subject, topics.pop(things[0])) if len(things) == 1 and len(topics) > 1 else None

    def _within(self, head: int | None) -> tuple[Grouping, ...]:
        """各A…前N的B ranks B within each A."""
        marked = [place for place in sorted(self.parts.topics) if self.parts.topics[place].mark in ("each", "by")]
        if head is None:
            marked = marked[:-1]
        groupings = (grouping_of(self.parts.topics[place], self.subject) for place in marked)
        within = [grouping for grouping in groupings if grouping]
        if head is not None and "TOTAL" not in self.parts.cues and not self.subject.dictionary.loose:
            # 华东和华南各自最高的门店
            listed = [v for v in self.frame.values if v.several and not v.groups and "SEPARATELY" in self.parts.cues]
            within += [Grouping(id=values.dimension.id) for values in listed]
        return tuple(dict.fromkeys(within))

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
        if (
            order.cuts
            and same
            and known.order is ranking.order
            and {known.count, ranking.count} <= {None, 1}
            and not (known.nth or ranking.nth)
        ):
            self.frame.ranking = ranking._replace(figure=ranking.figure or known.figure)  # 最后一名，也就是最低的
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
            raise UnsupportedError(*_TWO_RANKINGS)
        direction = cut.order
        if order.order and not cut.superlative:
            direction = order.order if cut.order is Order.DESC or not cut.cuts else opposite(order.order)
        self.frame.ranking = cut._replace(order=direction or order.order, figure=cut.figure or order.figure)


def _is_date(grouping: Grouping, subject: Subject) -> bool:
    return grouping.id is not None and subject.dimensions[grouping.id].type is DimensionType.DATE


def _are_both_ends(one: Ranking, two: Ranking) -> bool:
    """最高和最低, 前三和后三."""
    plain = not (one.fraction or two.fraction or one.nth or two.nth)
    return plain and one.order is not two.order and len({one.count, two.count} - {None}) < 2


def opposite(order: Order) -> Order:
    return Order.ASC if order is Order.DESC else Order.DESC
