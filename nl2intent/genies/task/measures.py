"""The actions that make aggregates, and means over a further topic."""

from __future__ import annotations

from functools import lru_cache

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.ledger.tables import order_number
from nl2intent.genies.data.meanings import twin_column
from nl2intent.genies.outcomes import Unclear
from nl2intent.genies.query import Quantity, fold, grammar, has_han
from nl2intent.genies.task.model import Figure, Reading, Step, Topic
from nl2intent.genies.task.units import field_of, field_size
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.intent import (
    Across,
    Agg,
    Aggregate,
    Arithmetic,
    Column,
    Grain,
    Grouping,
    Measure,
    MetricRef,
    Operator,
    Order,
    PerPeriod,
    RowCount,
    Unit,
)
from nl2intent.schema import Dimension, Metric, Subject, Table
from nl2intent.schema.reach import columns, facts, home_table

Figures = tuple[Figure, ...]
PER_UNITS = ("day", "week", "month", "quarter", "year")


def wording(question: str, meaning: str) -> str:
    """The words that say an aggregate in the question's language."""
    wordings = grammar().lists["zh_wordings" if has_han(question) else "en_wordings"]
    return next(word for word, heading in wordings.items() if heading == meaning)


def as_column(measure: Measure, subject: Subject) -> Measure | None:
    """A measure as a value of single rows, if it has such a reading."""
    value = measure.value
    if measure.filter or measure.period:
        return None
    if isinstance(value, MetricRef):
        column = None if value.agg else twin_column(subject, value.id)
        return _column(column) if column else None
    if isinstance(value, Arithmetic):
        left, right = as_column(value.left, subject), as_column(value.right, subject)
        return Measure(value=Arithmetic(operator=value.operator, left=left, right=right)) if left and right else None
    return measure if value.type in ("column", "number") else None


@lru_cache(maxsize=4096)
def _column(dimension_id: str) -> Measure:
    return Measure(value=Column(id=dimension_id))


def table_of_rows(measure: Measure, subject: Subject) -> str:
    """The table that reaches every column of a row's value."""
    used = list(columns(measure))
    return home_table(used, subject) or subject.dimensions[used[0]].table


def aggregate_rows(measure: Measure, agg: Agg, subject: Subject) -> Measure:
    column = subject.dimensions[measure.value.id] if isinstance(measure.value, Column) else None
    if column and agg is Agg.SUM and column.agg is None and _is_running_balance(column, subject):
        raise UnsupportedError(
            f"{column.title('en')} is a balance after each entry, which doesn't add up; ask for those of one day",
            f"{column.name}是每笔之后的结余，不能相加，请问某一天的{column.name}",
        )
    return Measure(value=Aggregate(agg=agg, of=measure, table=table_of_rows(measure, subject)))


def by_default(measure: Measure, subject: Subject) -> Measure | None:
    """A row's value aggregated as its dictionary says; a ratio stays a ratio of aggregates."""
    value = measure.value
    if isinstance(value, Arithmetic):
        left, right = by_default(value.left, subject), by_default(value.right, subject)
        if left and right and value.operator is Operator.MULTIPLY and value.left.on_rows and value.right.on_rows:
            return aggregate_rows(measure, Agg.SUM, subject)  # price times quantity
        return (
            measure.model_copy(update={"value": value.model_copy(update={"left": left, "right": right})})
            if left and right
            else None
        )
    if isinstance(value, Column):
        dimension = subject.dimensions[value.id]
        agg = dimension.agg or (Agg.AVG if dimension.name.endswith(tuple(grammar().lists["kind_rating"])) else None)
        return aggregate_rows(measure, agg, subject) if agg else None
    return measure


def aggregate(figure: Figure, agg: Agg, reading: Reading, span: tuple[int, int] | None = None) -> Figure:
    measure, subject = figure.measure, reading.subject
    if measure is None:
        return figure
    if rows := as_column(measure, subject):
        if agg is Agg.SUM and is_rate(rows, subject):
            return figure._replace(measure=by_default(measure, subject))  # 整体毛利率
        own = isinstance(measure.value, MetricRef) and getattr(subject.metrics[measure.value.id], "agg", None) is agg
        return (
            figure
            if own and not subject.dictionary.loose
            else figure._replace(measure=aggregate_rows(rows, agg, subject))
        )
    value = measure.value
    metric = subject.metrics[value.id] if isinstance(value, MetricRef) else None
    if (
        agg is Agg.SUM
        or (isinstance(value, Aggregate) and value.agg is agg)
        or (agg is Agg.AVG and _is_mean(measure, subject))
    ):
        return figure
    if isinstance(metric, Metric) and metric.agg in (Agg.SUM, Agg.AVG) and not metric.snapshot:
        # A row of a table of lines is nothing that people count by, so 平均销售额 has to say per what.
        table = subject.tables[metric.table]
        if metric.agg is Agg.AVG or table.label or table.date:
            ref = MetricRef.model_validate({"id": metric.id, "agg": agg})
            return figure._replace(measure=measure.model_copy(update={"value": ref}))
    if agg is Agg.AVG and span:
        options = [wording(reading.question.text, unit) for unit in ("day", "month")]
        raise Unclear("An average over what?", "按什么求平均？", options, span)
    raise UnsupportedError(
        f"say what the {agg} is taken over, such as each day or each store",
        "请说明在什么之间取值，例如“销售额最高的一天”",
    )


def _is_running_balance(column: Dimension, subject: Subject) -> bool:
    table = subject.tables[column.table]
    logged = subject.dictionary.loose and table.date is not None and not table.things
    return logged and fold(column.name).endswith(tuple(grammar().lists["balances"]))


def is_rate(rows: Measure, subject: Subject) -> bool:
    """Shares of one whole add up, but other percentages don't."""
    column = subject.dimensions[rows.value.id] if isinstance(rows.value, Column) else None
    percent = column is not None and column.agg is Agg.AVG and (column.percent or column.unit == "%")
    return bool(column and percent and not column.name.endswith(tuple(grammar().lists["share_endings"])))


def _is_mean(measure: Measure, subject: Subject) -> bool:
    """平均客单价 is 客单价: a ratio or a mean is an average already."""
    value = measure.value
    if isinstance(value, MetricRef):
        metric = subject.metrics[value.id]
        return metric.agg is Agg.AVG if isinstance(metric, Metric) else _is_mean(metric.measure, subject)
    return isinstance(value, Arithmetic) and value.operator is Operator.DIVIDE


def aggregated(reading: Reading, agg: Token, figures: Figures) -> Senses:
    made = tuple(aggregate(figure, Agg(agg.senses["AGG"]), reading, agg[:2]) for figure in figures)
    return Senses({"MEASURE": made, "AGGREGATED": Agg(agg.senses["AGG"]), "OF_ROWS": figures})


def compared_aggregate(reading: Reading, agg: Token, figures: Figures) -> Senses:
    """In 高于平均销售额 the average is over what is compared, so it needn't mean anything by itself."""
    try:
        return aggregated(reading, agg, figures)
    except (Unclear, UnsupportedError):
        return Senses({"AVERAGE": True, "AGGREGATED": Agg(agg.senses["AGG"]), "OF_ROWS": figures})


def per_row(reading: Reading, agg: Token, counter: Token, figures: Figures) -> Senses | None:
    word = reading.question.text[counter.start : counter.end]
    rows = [as_column(figure.measure, reading.subject) for figure in figures if figure.measure]
    orders = {row and order_number(table_of_rows(row, reading.subject), reading.subject) for row in rows}
    if "SINGLE" in counter.senses and len(orders) == 1 and (order := orders.pop()):  # 每单 is no line of it
        each = (Across.model_validate({"agg": agg.senses["AGG"], "dimension": Grouping(id=order.id)}),)
        return Senses({"MEASURE": tuple(figure._replace(steps=each) for figure in figures)})
    counts_rows = word in grammar().lists["row_counters"] or all(figure.on_rows for figure in figures)
    return aggregated(reading, agg, figures) if counts_rows else None


def of_one_row(reading: Reading, counter: Token, field: Dimension) -> Senses | None:
    """单笔金额 is the column, and never its sum."""
    if reading.question.text[counter.start : counter.end] not in grammar().lists["row_counters"]:
        return None
    return Senses({"MEASURE": (Figure(_column(field.id)),), "NUMBER_FIELD": field})


def per_named_row(reading: Reading, agg: Token, counter: Token, figures: Figures) -> Senses | None:
    """每笔平均运费; but 每家平均… is for each of the things shown."""
    word = reading.question.text[counter.start : counter.end]
    if word not in grammar().lists["row_counters"]:
        return None
    return per_row(reading, agg, counter, figures)


def aggregated_too(reading: Reading, left: Token, figures: Figures, agg: Token) -> Senses | None:
    """In A的总和与B的最大值 each has its own aggregate; in A和B的最大值 they share one."""
    if (
        "AGGREGATED" not in left.senses
        and "TOTAL" not in left.senses
        and not counted_table(left.senses["MEASURE"][-1].measure)
    ):
        return None
    senses = aggregated(reading, agg, figures)
    return Senses({**senses, "MEASURE": (*left.senses["MEASURE"], *senses["MEASURE"])})


def is_dated_number(column: Dimension, subject: Subject) -> bool:
    return (
        column.type == "number" and bool(subject.own_dates[column.table]) and field_size(column).family != "years_old"
    )


def extreme(reading: Reading, most: Token, figures: Figures, one: Quantity | None = None) -> Senses | None:
    """最高价格 and 最高一笔金额 are numbers, where 价格最高 ranks."""
    if one and one.value != 1:
        return None
    subject, direction = reading.subject, most.senses["MOST"]
    rows = [as_column(figure.measure, subject) if figure.measure and not figure.steps else None for figure in figures]
    plain = subject.dictionary.loose or all(figure.on_rows for figure in figures)
    field = rows[0] and field_of(rows[0], subject)
    if (
        not (all(rows) and plain and direction in ("desc", "asc") and has_han(reading.question.text))
        or "UNMET" in most.senses
    ):
        return None
    if most.senses.get("QUALITY") == "date" and isinstance(field, Dimension) and is_dated_number(field, subject):
        return None  # 最新的余额 is not the highest
    placed = (
        field
        and "SCALE_OF" not in most.senses
        and any(word in field.name for word in grammar().lists["places_in_order"])
    )
    agg = Agg.MAX if (direction == "desc") != bool(placed) else Agg.MIN
    made = tuple(Figure(aggregate_rows(row, agg, subject)) for row in rows if row)
    return Senses({"MEASURE": made, "AGGREGATED": agg, "OF_ROWS": figures})


def other_end(reading: Reading, left: Token, rank: Token) -> Figures | None:
    ranking, agg = rank.senses["RANK"], left.senses.get("AGGREGATED")
    if agg not in (Agg.MAX, Agg.MIN) or not ranking.superlative or ranking.count or ranking.figure:
        return None
    wanted = Agg.MAX if ranking.order is Order.DESC else Agg.MIN
    return (*left.senses["MEASURE"], *(aggregate(figure, wanted, reading) for figure in left.senses["OF_ROWS"]))


def extreme_date(reading: Reading, most: Token, field: Dimension) -> Figures | None:
    agg = {"desc": Agg.MAX, "asc": Agg.MIN}.get(most.senses["MOST"])
    return (Figure(aggregate_rows(Measure(value=Column(id=field.id)), agg, reading.subject)),) if agg else None


def summed(reading: Reading, figures: Figures) -> Senses:
    return Senses({"MEASURE": tuple(aggregate(f, Agg.SUM, reading) for f in figures), "AGGREGATED": Agg.SUM})


def summed_amount(reading: Reading, figures: Figures, word: Token) -> Senses | None:
    """招录的总人数 adds the column up."""
    says_total = reading.question.text[word.start] in grammar().lists["total_prefixes"]
    columns_only = all(figure.measure and as_column(figure.measure, reading.subject) for figure in figures)
    return summed(reading, figures) if says_total and columns_only else None


def totalled(reading: Reading, figures: Figures) -> Senses:
    """总 sums a column; before a metric it only says that one figure is wanted."""
    return Senses({"MEASURE": tuple(aggregate(f, Agg.SUM, reading) for f in figures), "TOTAL": True})


@lru_cache(maxsize=8192)
def grouping_by(dimension: str | None, grain: Grain | None = None) -> Grouping:
    """Frozen, so one serves every question."""
    return Grouping(id=dimension, grain=grain)


def grouping_of(topic: Topic, subject: Subject) -> Grouping | None:
    """A table is grouped by what names its rows."""
    if topic.table is None:
        return topic.grouping
    named_by = topic.table.label or topic.table.key_dimension
    return grouping_by(named_by) if named_by else None


def per_topic(reading: Reading, agg: str, topic: Topic) -> tuple[Step] | None:
    """平均每天, 平均每家门店."""
    grouping = topic.grouping
    if topic.table:
        counted = topic.table.key_dimension or topic.table.label
        grouping = Grouping(id=counted) if counted else None
    if grouping is None or topic.mark != "each" or agg == Agg.SUM:
        return None
    if agg == Agg.AVG and grouping.grain in PER_UNITS:
        return (PerPeriod.model_validate({"unit": Unit(grouping.grain or "")}),)
    return (Across.model_validate({"agg": Agg(agg), "dimension": grouping}),)


def topic_per(reading: Reading, word: Token, agg: str, figures: Figures, asked: object = None) -> Figures | None:
    """每天平均销售额 is a daily mean; 每月平均年龄 is a mean for each month."""
    topic: Topic = word.senses["TOPIC"]
    asked = asked and not any_has(word.walk(), "SEPARATELY")  # 各门店 wants a row for each
    is_time = topic.grouping is not None and topic.grouping.grain in PER_UNITS
    counts = topic.table is not None and (asked or all(_is_count(figure, reading.subject) for figure in figures))
    steps = per_topic(reading, agg, topic) if (is_time or counts) and agg == Agg.AVG else None
    if steps is None or any(not _needs_a_per(figure, reading.subject) for figure in figures):
        return None
    return tuple(figure._replace(steps=steps) for figure in figures)


def _is_count(figure: Figure, subject: Subject) -> bool:
    """One customer has one count, so 每个客户平均多少单 is the mean among customers."""
    return (
        figure.measure is not None
        and not figure.on_rows
        and all(fact.counts for fact in facts(figure.measure, subject))
    )


def _needs_a_per(figure: Figure, subject: Subject) -> bool:
    measure = figure.measure
    return measure is not None and not as_column(measure, subject) and not _is_mean(measure, subject)


def measure_per(reading: Reading, agg: str, figures: Figures, topic: Token) -> Figures | None:
    """Average sales per day; but average weight per year is a mean for each year."""
    steps = per_topic(reading, agg, topic.senses["TOPIC"])
    if (
        steps is None
        or not topic.parts[0].senses.get("PER")
        or not all(_needs_a_per(f, reading.subject) for f in figures)
    ):
        return None
    return tuple(figure._replace(steps=steps) for figure in figures)


def per_record(reading: Reading, figures: Figures, topic: Token) -> Figures | None:
    """Sales per order is a mean, where sales per store is one for each."""
    table = topic.senses["TOPIC"].table
    is_record = table and table.date and not reading.subject.dictionary.loose and topic.parts and table.joins
    return measure_per(reading, Agg.AVG, figures, topic) if is_record else None


def per_table(reading: Reading, table: Table, agg: str, figures: Figures) -> Figures | None:
    """门店平均销售额, where the figure belongs to another table."""
    subject = reading.subject
    steps = per_topic(reading, agg, Topic(None, table, "each"))
    for figure in figures:
        if not figure.measure or not _needs_a_per(figure, subject):
            return None
        if any(fact.table == table.id for fact in facts(figure.measure, subject)):
            return None
    return tuple(figure._replace(steps=steps) for figure in figures) if steps else None


def joined_measures(reading: Reading, left: Figures, link: Token, right: Figures) -> Figures | None:
    """In 平均年龄和身高, the aggregate is for both."""
    if reading.recalled and "COMMA" in link.senses:
        return None  # one clause may take away what the other adds
    last = left[-1].measure
    if last and isinstance(last.value, Aggregate) and last.value.agg not in (Agg.COUNT, Agg.COUNT_DISTINCT):
        agg = last.value.agg
        right = tuple(aggregate(figure, agg, reading) if figure.on_rows else figure for figure in right)
    return (*left, *right)


def metric_in(counter: str | None, subject: Subject) -> Figure | None:
    """The one metric that counts rows in this word: 订单数 for 单."""
    counts = [m for m in subject.metrics.values() if isinstance(m, Metric) and m.agg is Agg.COUNT]
    found = [metric for metric in counts if metric.unit == counter]
    if counter and not found and counter in grammar().lists["event_counters"]:
        found = [m for m in counts if not m.where and subject.tables[m.table].name.endswith(counter)]
        found = [
            m for m in found if not any(other is not m and other.table in subject.paths[m.table] for other in found)
        ]  # a 退货单 is of a 订单
    return Figure(Measure(value=MetricRef(id=found[0].id))) if counter and len(found) == 1 else None


def counted_table(measure: Measure | None) -> str | None:
    return measure.value.table if measure and isinstance(measure.value, RowCount) else None
