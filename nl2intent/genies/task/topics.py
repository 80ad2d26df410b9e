"""The actions that make topics (各门店, 按月, 哪三个城市) and counts of them."""

from __future__ import annotations

from nl2intent.genies.data.terms import TERM, How
from nl2intent.genies.query import Quantity, grammar, senses_of
from nl2intent.genies.task.limits import MAX_RANK
from nl2intent.genies.task.measures import PER_UNITS, grouping_by
from nl2intent.genies.task.model import Figure, Limits, Mark, Ranking, Reading, Test, Topic, Values
from nl2intent.genies.task.units import dimensions_in, field_size, size_of
from nl2intent.grammar import Senses, Token
from nl2intent.intent import Agg, Aggregate, Bins, Column, Comparator, Grain, Grouping, IsEmpty, Measure, Not, RowCount
from nl2intent.schema import Dimension, Subject, Table

AUTOMATIC_BINS = 10
GRAINS = frozenset(Grain)
_AGE_BAND = 10
MAX_BARE_COUNT = 100


def bands(dimension: Dimension) -> Grouping:
    is_age = any(
        word in dimension.name.lower().split() or word == dimension.name for word in grammar().lists["kind_age"]
    )
    return Grouping(id=dimension.id, bins=Bins(width=_AGE_BAND) if is_age else Bins(count=AUTOMATIC_BINS))


def topic_of(item: Token, mark: Mark = "bare") -> Topic | None:
    senses = item.senses
    if "TABLE" in senses:
        return Topic(None, senses["TABLE"], mark)
    if dimension := senses.get("FIELD") or senses.get("NUMBER_FIELD"):
        return Topic(grouping_by(dimension.id), None, mark)
    fiscal = "fiscal_year" if "FISCAL" in senses else "fiscal_quarter" if "FISCAL_QUARTER" in senses else None
    grain = fiscal or senses.get("PERIODIC") or senses.get("TIME_UNIT")
    return Topic(grouping_by(None, Grain(grain)), None, mark) if grain in GRAINS else None


def table_of_topic(topic: Topic, subject: Subject) -> str | None:
    if topic.table:
        return topic.table.id
    return subject.dimensions[topic.grouping.id].table if topic.grouping and topic.grouping.id else None


def rows_named(topic: Topic, subject: Subject) -> str | None:
    """The table whose rows a topic stands for: itself or, in a loose subject, the one that its field names."""
    table = table_of_topic(topic, subject)
    labels = table and subject.dictionary.loose and topic.grouping == Grouping(id=subject.tables[table].label or "-")
    return table if topic.table or labels else None


def topic(
    reading: Reading, mark: Mark, item: Token | None = None, band: bool = False, number: Quantity | None = None
) -> Topic | None:
    if item and "NUMBER_FIELD" in item.senses and _is_verb(item, reading):
        return None
    found = topic_of(item, mark) if item else Topic(mark=mark)
    if found and item and band:
        if "NUMBER_FIELD" not in item.senses:
            return found if item.senses.get("FIELD") else None
        return found._replace(grouping=bands(item.senses["NUMBER_FIELD"]))
    if found and number:
        if not isinstance(number.value, int) or not 0 < number.value <= MAX_RANK:
            return None
        if not number.unit and number.value > MAX_BARE_COUNT:
            return None  # 哪些985高校
        unit = senses_of(number.unit).get("TIME_UNIT")
        if item is None and unit in GRAINS:
            found = found._replace(grouping=Grouping(grain=Grain(unit)))
        return found._replace(count=number.value)
    return found


def _is_verb(item: Token, reading: Reading) -> bool:
    """各卖了多少 and 各招多少 group by nothing."""
    after = reading.question.text[item.end :]
    word = reading.question.text[item.start : item.end]
    spoken = (
        len(word) == 1
        and "COUNTER" not in senses_of(word)
        and after.startswith(tuple(grammar().lists["amount_questions"]))
    )
    return after[:1] in grammar().lists["aspects"] or (spoken and bool(item.senses["NUMBER_FIELD"].agg))


def asked(reading: Reading, word: Token, item: Token, number: Quantity | None = None) -> Topic | None:
    """In 哪些讲述帝王的电影 a verb stands between, so 帝王 is not what is asked for."""
    gap = reading.question.text[word.end : item.start]
    verb = number is None and any(
        start == 0 and "RELATION" in senses for start, _, senses in grammar().lexicon.scan(gap)
    )
    is_object = verb and "DE" in senses_of(reading.question.text[item.end : item.end + 1])
    return None if is_object else topic(reading, "asked", item, number=number)


def some(reading: Reading, number: Quantity, item: Token) -> Topic | None:
    """三个城市; but 一个城市 is only "a city"."""
    if not number.digits or not number.value or size_of(number.unit):
        return None
    if len(number.digits) == 4:
        return None  # a year
    return topic(reading, "bare", item, number=number if number.value > 1 else None)


def one_period(_: Reading, number: Quantity) -> Topic | None:
    """平均一天 is 平均每天."""
    unit = senses_of(number.unit).get("TIME_UNIT")
    return Topic(grouping_by(None, Grain(unit)), None, "each") if number.value == 1 and unit in PER_UNITS else None


def one_thing(_: Reading, number: Quantity, item: Token) -> Topic | None:
    return topic_of(item, "each") if number.value == 1 and number.unit and not size_of(number.unit) else None


def label(_: Reading, table: Table) -> Topic | Senses | None:
    return Senses({"TOPIC": Topic(None, table, "asked")}) if table.label else None


def event_date(_: Reading, field: Dimension) -> Senses:
    """开馆最晚 goes by 开馆日期."""
    return Senses({"FIELD": field, "DATE_FIELD": field})


def each_of(reading: Reading, counter: Token) -> bool | None:
    """每度电 measures, so it names no things to go through."""
    word = reading.question.text[counter.start : counter.end]
    return size_of(word) is None or word in grammar().lists["piece_counters"] or None


def each_one(reading: Reading, counter: Token) -> bool | None:
    """每家 is each of what is listed; but 每件 and 每人 may be a rate, which a written dictionary would name."""
    word = reading.question.text[counter.start : counter.end]
    return word in grammar().lists["thing_counters"] or (reading.subject.dictionary.loose and not size_of(word)) or None


def own_field(_: Reading, table: Table, field: Token) -> Senses | None:
    return field.senses if field.senses["FIELD"].table == table.id else None


def distinct_count(dimension: str, table: str) -> Measure:
    return Measure(value=Aggregate(agg=Agg.COUNT_DISTINCT, of=Measure(value=Column(id=dimension)), table=table))


def count_of(subject: Subject, found: Topic) -> Figure | None:
    if found.table:
        return Figure(Measure(value=RowCount(table=found.table.id)))
    if found.grouping and found.grouping.id:
        dimension = subject.dimensions[found.grouping.id]
        return Figure(distinct_count(dimension.id, dimension.table))
    return None


def count(reading: Reading, item: Token) -> tuple[Figure] | None:
    if event := item.senses.get("EVENT"):  # 下单次数, 下单最多
        own = reading.subject.tables[event.table].date == event.id
        happened = None if own else Not(item=IsEmpty(dimension=event.id))
        return (Figure(Measure(value=RowCount(table=event.table), filter=happened)),)
    figure = (found := topic_of(item)) and count_of(reading.subject, found)
    return (figure,) if figure else None


def asked_count(reading: Reading, item: Token) -> Senses | None:
    figures = count(reading, item)
    return Senses({"MEASURE": figures, "ASKED_COUNT": True}) if figures else None


def count_kinds(reading: Reading, asked: Token, item: Token) -> tuple[Figure] | None:
    """几种标价 counts the different prices."""
    dimension = item.senses["NUMBER_FIELD"]
    is_kinds = asked.senses["HOW_MANY"] in grammar().lists["kind_counters"] and item.senses[TERM].how <= How.SHORT
    return (Figure(distinct_count(dimension.id, dimension.table)),) if is_kinds else None


def _counts_things(number: object) -> bool:
    """两家 counts stores; 100元 and 30岁 measure something of them."""
    return isinstance(number, Quantity) and not number.percent and size_of(number.unit) is None


def _has_age(table: Table, subject: Subject) -> bool:
    return any(d.type == "number" and field_size(d).family == "years_old" for d in subject.dimensions_of(table.id))


def count_bound(reading: Reading, limits: Limits, item: Token, after: int = 0) -> Test | None:
    table = item.senses.get("TABLE")
    for _, number in limits:
        if not _counts_things(number):
            return None
        if table and not getattr(number, "unit", None) and _has_age(table, reading.subject) and after:
            return None  # customers over 60
        if table and any(d.table == table.id for d in dimensions_in(getattr(number, "unit", None), reading.subject)):
            return None  # 50集以上电视剧
    figures = count(reading, item)
    return Test(figures[0], limits) if figures else None


def count_bound_of(reading: Reading, limits: Limits, values: Values, item: Token) -> Test | None:
    """More than 5 online orders."""
    test = count_bound(reading, limits, item)
    if test is None or not test.figure or not test.figure.measure:
        return None
    return Test(Figure(Measure(value=test.figure.measure.value, filter=values.as_filter())), limits)


def count_equal(reading: Reading, number: Quantity, item: Token) -> Test | None:
    return count_bound(reading, ((Comparator.EQ, number),), item)


def count_rank(reading: Reading, item: Token, rank: Token, before: int = 0) -> Ranking | None:
    ranking: Ranking = rank.senses["RANK"]
    if (
        ranking.figure
        or ranking.superlative not in grammar().lists["amount_superlatives"]
        or (before and ranking.count)
    ):
        return None
    if reading.question.text[item.end : rank.start] in grammar().lists["passives"]:
        return None  # 哪种类型被最多地区采用
    figures = count(reading, item)
    return ranking._replace(figure=figures[0]) if figures else None
