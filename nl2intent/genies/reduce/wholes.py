"""What a share is of: A占B names both sides, and otherwise the order of the words tells part from whole."""

from __future__ import annotations

from datetime import timedelta

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.date import NamedPeriods, year_period
from nl2intent.genies.reduce.figures import tests_in
from nl2intent.genies.reduce.frame import CONDITIONS, Frame
from nl2intent.genies.reduce.parts import Parts
from nl2intent.genies.task.expressions import ratio
from nl2intent.genies.task.measures import as_column, by_default, counted_table, grouping_of
from nl2intent.genies.task.model import Condition, Figure, Reading, Topic, Values
from nl2intent.genies.task.topics import table_of_topic
from nl2intent.intent import Share
from nl2intent.schema import Subject


def bind_whole(frame: Frame, parts: Parts, reading: Reading) -> None:
    shares = [at for at, steps in parts.steps.items() if any(isinstance(step, Share) for step in steps)]
    bounded = [at for at, condition in parts.conditions.items() if _bounds_a_share(condition)]
    shares = shares or bounded
    takes = parts.cues.get("TAKES")
    if takes is not None:
        if not shares and all(at < takes for at in parts.conditions):
            parts.steps[takes] = (Share(),)
        end = next(
            (at for at in range(takes, len(parts.tokens)) if at in shares or parts.has(at, "COMMA", "STOP")),
            len(parts.tokens),
        )
        _named_whole(frame, parts, reading, takes, end)
    elif not shares:
        return
    # 各大区线上销售额占比 is the share of 线上 in each; 线上各大区销售额占比 and 各大区在线上的 are shares of 线上.
    limit = shares[0] if takes is None else takes
    narrowing = [
        at
        for at in range(len(parts.tokens) if takes is None else takes)
        if (parts.has(at, "VALUES") or at in parts.conditions or parts.has(at, "WEEKDAYS"))
        and at not in bounded
        and not (parts.has(at + 1, "BOUND") and at + 1 in parts.conditions)
        and not parts.has(at - 1, "AMONG", "ONLY")
        and not parts.has(at + 1, "SCOPE")
        and not (parts.has(at + 1, "TABLE") and parts.has(at + 2, "SCOPE"))
    ]
    if takes is not None:  # what both sides name narrows both: 浦东的车险占华东车险
        shared = [token.senses["VALUES"] for token in parts.tokens[takes:] if "VALUES" in token.senses]
        narrowing = [at for at in narrowing if parts.tokens[at].senses.get("VALUES") not in shared]
    # 去掉线上，看占比 leaves 线上 out of both sides.
    narrowing = [at for at in narrowing if not _is_excluded(parts, at)]
    narrowing = [at for at in narrowing if at < limit] or narrowing
    selects = bool(parts.rankings or bounded)
    groups = [
        at
        for at, topic in parts.topics.items()
        if (
            topic.mark != "bare"
            or (selects and (at > limit or not _is_counted(parts, at, limit)))
            or (topic.grouping and at + 1 in shares)
        )
        and not (topic.grouping and topic.grouping.grain)
    ]
    if len(groups) > 1 and takes is None:  # 各渠道在各大区的占比, 各大区里各门店的占比
        wholes = [at for at in groups if parts.has(at - 1, "IN", "WITHIN") or parts.has(at + 1, "SCOPE")][:1]
        named = (grouping_of(parts.topics[at], reading.subject) for at in wholes if parts.topics[at].mark == "each")
        frame.whole_within += tuple(filter(None, named))
    if takes is None and any(topic.mark == "each" for topic in parts.topics.values()):
        _within_own(frame, parts)
    if narrowing and frame.part is None:
        # In 女性在数码的占比 and "online sales in the east", what follows 在 is the whole.
        last = next((at for at in reversed(narrowing) if not parts.has(at - 1, "IN")), narrowing[-1])
        inside = any(at > last and parts.has(at - 1, "IN") and parts.topics[at].mark == "each" for at in groups)
        values: Values | None = parts.tokens[last].senses.get("VALUES")
        after_groups = groups and last > max(groups) and last < limit and not parts.has(last - 1, "IN", "COMMA")
        if groups and min(groups) > limit > last and values and _names_the_share(parts, last, limit):
            inside = _splits_groups(values, parts.topics[min(groups)], reading.subject)
        elif groups and min(groups) > limit > last and not values and parts.has(last + 1, "DE"):
            inside = True  # 超过48小时的工单占比最高的小区
        if values and last - 1 in parts.conditions and parts.has(last - 1, "BOUND") and takes is None and not groups:
            raise UnsupportedError(
                "it isn't clear which conditions make the part; use 'share of'",
                "不确定哪些条件是分子，请用“A占B”的说法",
            )
        if not groups or ((after_groups or inside) and not (values and values.negated)):
            frame.part = values.dimension.id if values else CONDITIONS


def _within_own(frame: Frame, parts: Parts) -> None:
    """各产品在所属品类中的占比, and each city's share of its province."""
    for at, topic in parts.topics.items():
        inside = parts.has(at - 1, "IN") and parts.has(at + 1, "SCOPE")
        if (
            topic.mark == "bare"
            and topic.grouping
            and (inside or (parts.has(at - 1, "THESE") and parts.has(at - 2, "OF")))
        ):
            frame.whole_within += (topic.grouping,)
            parts.topics[at] = topic._replace(mark="each")


def _bounds_a_share(condition: Condition) -> bool:
    return any(isinstance(step, Share) for test in tests_in(condition) if test.figure for step in test.figure.steps)


def _is_counted(parts: Parts, at: int, share: int) -> bool:
    return at + 1 == share and parts.topics[at].table is not None and not parts.measures


def _names_the_share(parts: Parts, at: int, share: int) -> bool:
    """线上销售额占比 is one phrase."""
    return all(parts.has(place, "MEASURE", "TABLE") for place in range(at + 1, share))


def _splits_groups(values: Values, groups: Topic, subject: Subject) -> bool:
    """In 线上占比最高的门店, each store has a part that is 线上; the 华东 of 华东占比最高的品类 only says where."""
    dimension, table = values.dimension, table_of_topic(groups, subject) or ""
    where = any(term.id == dimension.id for term in fields_of_kind(subject, "place"))
    fixed = dimension.table in subject.paths.get(table, ()) and not subject.tables[dimension.table].date
    own = groups.grouping is not None and groups.grouping.id == dimension.id
    return not (where or fixed or own or subject.tables[dimension.table].label == dimension.id)


def _is_excluded(parts: Parts, at: int) -> bool:
    return any(not word.senses.kinds.isdisjoint(("EXCEPT", "EXCEPT_END")) for word in parts.tokens[at].walk())


def _named_whole(frame: Frame, parts: Parts, reading: Reading, takes: int, end: int) -> None:
    if "OF_YEAR" in parts.tokens[takes].senses:
        _within_year(frame)
    for at in range(takes + 1, end):
        senses = parts.tokens[at].senses
        if "PERIOD" in senses:
            own = tuple(period for period in frame.dates[None].periods if period not in senses["PERIOD"].periods)
            if own:
                frame.dates[None], frame.whole_period = NamedPeriods(own), senses["PERIOD"].periods[0]
                frame.cues.discard("SCATTERED_PERIODS")
        elif "VALUES" in senses:
            _narrow_whole(frame, parts, takes, senses["VALUES"])
        elif at in parts.topics and (grouping := grouping_of(parts.topics[at], reading.subject)):
            own_group = bool(frame.values) and [t.grouping for t in parts.topics.values()] == [grouping] * 2
            if parts.topics[at].table or parts.has(at - 1, "ALL", "TOTAL") or own_group:
                del parts.topics[at]  # 占所有门店, and 各大区线上销售额占本大区
            else:
                frame.whole_within += (grouping,)
                parts.topics[at] = parts.topics[at]._replace(mark="each")
    before = [at for at in parts.measures if at < takes]
    if before and before[-1] not in parts.clause(takes) and counted_table(parts.measures[before[-1]][-1].measure):
        before = []  # 大单有多少，占总销售额多少 asks for their share of that
    for at in [at for at in parts.measures if takes < at < end and before]:
        whole, part = parts.measures.pop(at), parts.measures[before[-1]]
        if _summed(whole, reading.subject) != _summed(part, reading.subject):
            parts.measures[before[-1]] = _ratio(part, whole, reading)
            frame.part = None
            for place in [place for place, steps in parts.steps.items() if steps == (Share(),)]:
                del parts.steps[place]
    if not any(parts.has(at, "TOTAL") for at in range(takes)):  # the 总 of 占总销售额
        frame.cues.discard("TOTAL")


def _summed(figures: tuple[Figure, ...], subject: Subject) -> tuple[Figure, ...]:
    """租金 and 总租金 are one figure, though only the second is written as a sum of the column."""
    rows = (as_column(f.measure, subject) if f.measure else None for f in figures)
    made = (by_default(row, subject) if row else None for row in rows)
    return tuple(f._replace(measure=measure or f.measure) for f, measure in zip(figures, made, strict=True))


def _within_year(frame: Frame) -> None:
    """占全年 is of the year that the question's period lies in."""
    periods = frame.dates[None].periods if None in frame.dates else ()
    years = {moment.year for p in periods if p.start and p.end for moment in (p.start, p.end - timedelta(days=1))}
    if len(years) != 1:
        raise UnsupportedError("say which year the share is of", "请说明是哪一年")
    year = year_period(years.pop())
    if (periods[0].start, periods[0].end) != (year.start, year.end):
        frame.whole_period = year


def _narrow_whole(frame: Frame, parts: Parts, takes: int, whole: Values) -> None:
    """线上占电商: both sides are of one dimension, so the whole becomes a condition and the part stays a value."""
    for token in parts.tokens[:takes]:
        own: Values | None = token.senses.get("VALUES")
        if own and own.dimension is whole.dimension:
            frame.values = [own if values.dimension is own.dimension else values for values in frame.values]
            inside = set(own.as_filter().values) <= set(whole.as_filter().values)  # type: ignore[union-attr]
            if own.negated or whole.negated or not inside:
                raise UnsupportedError("a share's part must lie within its whole", "占比的分子应当包含在分母之中")
            frame.conditions.append(whole.as_filter())


def _ratio(part: tuple[Figure, ...], whole: tuple[Figure, ...], reading: Reading) -> tuple[Figure, ...]:
    if (made := ratio(reading, part, whole)) is None:
        raise UnsupportedError("a share takes one figure on each side", "占比的两边各只能有一个指标")
    return made
