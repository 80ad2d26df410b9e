"""The clauses on how figures are calculated: a comparison's base, a share's whole, a snapshot's day."""

from __future__ import annotations

from collections.abc import Iterator

from nl2intent.errors import UnsupportedError
from nl2intent.intent import (
    Agg,
    Aggregate,
    Arithmetic,
    Grouping,
    Growth,
    Intent,
    Measure,
    MetricRef,
    MovingAverage,
    Number,
    OneOf,
    Operator,
    Period,
    PerPeriod,
    RunningTotal,
    Share,
    conditions,
    with_operands,
)
from nl2intent.intent.calendar import base_step, compared_periods, elapsed, is_running, unit_of_grain
from nl2intent.restate import vocabulary as words
from nl2intent.restate.periods import period_text
from nl2intent.restate.phrases import Phrases
from nl2intent.restate.ranges import end_of_data, ranges_of
from nl2intent.restate.wording import bracketed, listed
from nl2intent.schema import Formula, Metric
from nl2intent.schema.reach import columns, facts, lifted_conditions, own_dates


def own_date_names(intent: Intent, phrases: Phrases) -> list[str]:
    return list(dict.fromkeys(map(phrases.dimension, own_dates(intent, phrases.subject))))


def notes(intent: Intent, phrases: Phrases) -> Iterator[str]:
    yield from _benchmarks(intent, phrases)
    for measure in with_operands(intent.measures()):
        for calculation in measure.calculations:
            match calculation:
                case Growth():
                    yield from _comparison(intent, measure, calculation, phrases)
                case Share():
                    yield _share(intent, measure, calculation, phrases)
                case PerPeriod():
                    yield _per_period(intent, measure, calculation, phrases)
                case RunningTotal():
                    yield phrases.say("从期初起累计", "accumulated from the start of the period")
                case MovingAverage():
                    if _adds_up(measure, phrases):
                        yield phrases.say(
                            "移动平均含本期，没有数据的期按0计", "in the moving average, a period with no rows is 0"
                        )
                    else:
                        yield phrases.say(
                            "移动平均是含本期在内各期数值的平均",
                            "the moving average is the mean of each period's figure",
                        )
        for fact in facts(measure, phrases.subject):
            if isinstance(fact.item, Metric) and fact.item.snapshot:
                yield _snapshot(intent, fact.item, phrases)
        if isinstance(measure.value, MetricRef) and not measure.value.agg and phrases.subject.dictionary.loose:
            yield from _plain_mean(phrases.subject.metrics[measure.value.id], phrases)
        if isinstance(measure.value, Aggregate):
            yield from _rows_read(measure.value, phrases)


def _plain_mean(metric: Metric | Formula, phrases: Phrases) -> Iterator[str]:
    """An inferred metric is named for its column, which doesn't say that it is averaged."""
    if isinstance(metric, Metric) and metric.agg is Agg.AVG:
        yield phrases.say(f"{metric.name}取各行的简单平均", f"{metric.title('en')} is the plain mean of the rows")


def _benchmarks(intent: Intent, phrases: Phrases) -> Iterator[str]:
    for compare in intent.benchmarks():
        lifted = [t for t in lifted_conditions(compare, intent, phrases.subject) if compare not in conditions(t)]
        if lifted and compare.benchmark_filter:
            which, without = phrases.condition(compare.benchmark_filter), phrases.conditions(lifted)
            yield phrases.say(
                f"比较基准（{which}）不受“{without}”限制",
                f'the benchmark ({which}) is without the condition "{without}"',
            )


def _rows_read(aggregate: Aggregate, phrases: Phrases) -> Iterator[str]:
    """客户数 among the orders is not that of all customers, and an age averaged over orders is weighted by them."""
    if any(phrases.subject.dimensions[column].table == aggregate.table for column in columns(aggregate.of)):
        return
    name, table = phrases.measure(Measure(value=aggregate)), phrases.table(aggregate.table)
    if aggregate.agg in (Agg.COUNT_DISTINCT, Agg.MIN, Agg.MAX):
        yield phrases.say(f"{name}只计有{table}的", f"{name} covers only those with any {table}")
    else:
        yield phrases.say(f"{name}按{table}逐条计算", f"{name} is taken once for each {table}")


def _periods(intent: Intent, measure: Measure, phrases: Phrases) -> tuple[Period, ...]:
    ranges = ranges_of(intent, measure, phrases.subject)
    return ranges[0].periods if ranges else ()


def _comparison(intent: Intent, measure: Measure, growth: Growth, phrases: Phrases) -> Iterator[str]:
    say, language, grain = phrases.say, phrases.language, phrases.grain
    name = say(*words.COMPARISONS[growth.base])
    end = end_of_data(intent, phrases.subject)
    periods = _periods(intent, measure, phrases)
    step = base_step(growth.base, periods[0] if periods else None, grain)
    if step and (unit_of_grain(grain) or not periods):
        unit = say(*words.SPANS[step.unit])
        back = say(f"{step.times}{unit}", f"{step.times} {unit}{'s' * (step.times > 1)}")
        yield say(f"{name}：每期与{back}前相比", f"{name}: each against {back} earlier")
    elif growth.period and not periods:
        yield say("对比{}", "against {}").format(period_text(growth.period, language))
    for period in periods:
        try:
            current, base = compared_periods(period, growth, end, grain)
        except UnsupportedError:
            continue
        ranges = say("{} 对比 {}", "{} against {}").format(period_text(current, language), period_text(base, language))
        cut = say("本期未结束，取相同进度", "like for like, as the period is still running")
        lead = "" if growth.period or (step and unit_of_grain(grain)) else say(f"{name}：", f"{name}: ")
        yield lead + ranges + bracketed(cut, language) * (current != period and period.end is not None)


def _share(intent: Intent, measure: Measure, share: Share, phrases: Phrases) -> str:
    say = phrases.say
    whole = phrases.measure(measure.model_copy(update={"part": None, "calculations": ()}))
    scope = []
    if within := [grouping for grouping in intent.dimensions if grouping not in share.across]:
        scope.append(say("同一{}内", "within the same {}").format(phrases.groupings(within)))
    if share.across:
        scope.append(say("所有{}", "over every {}").format(phrases.groupings(share.across)))
    if isinstance(measure.part, OneOf):
        scope.append(say("不限{}时", "whatever the {}").format(phrases.noun(Grouping(id=measure.part.dimension))))
    elif measure.part:
        scope.append(say("不限“{}”时", 'without the condition "{}"').format(phrases.condition(measure.part)))
    return say(f"占比的分母是{''.join(scope)}的{whole}", f"the share is of {whole} {', '.join(scope)}")


def _per_period(intent: Intent, measure: Measure, calculation: PerPeriod, phrases: Phrases) -> str:
    say, unit = phrases.say, phrases.say(*words.UNITS[calculation.unit])
    if not _adds_up(measure, phrases):
        return say(f"{unit}均是各{unit}数值的平均", f"the mean of each {unit}'s figure")
    end = end_of_data(intent, phrases.subject)
    periods = _periods(intent, measure, phrases)
    span = "" if periods else say("数据起止之间的", " that the data spans")
    if any(is_running(period, end) for period in periods):
        texts = (period_text(elapsed(period, end), phrases.language) for period in periods)
        span = say("{}的", " of {}").format(listed(texts, phrases.language))
    count = {"日": "天数", "季": "季度数"}.get(unit, f"{unit}数")
    return say(f"{unit}均按{span}日历{count}计", f"divided by the calendar {unit}s{span}")


def _adds_up(measure: Measure, phrases: Phrases) -> bool:
    """True for a sum or a count over time, which is what a number of days can divide."""
    match value := measure.value:
        case Aggregate():
            return value.agg in (Agg.SUM, Agg.COUNT)
        case MetricRef():
            metric = phrases.subject.metrics[value.id]
            if isinstance(metric, Formula):
                return _adds_up(metric.measure, phrases)
            return (value.agg or metric.agg) in (Agg.SUM, Agg.COUNT) and not metric.snapshot
        case Arithmetic():
            sides = [side for side in (value.left, value.right) if not isinstance(side.value, Number)]
            if value.operator in (Operator.ADD, Operator.SUBTRACT):
                linear = len(sides) == 2
            else:
                linear = len(sides) == 1 and (value.operator is Operator.MULTIPLY or sides[0] is value.left)
            return linear and all(_adds_up(side, phrases) for side in sides)
    return True


def _snapshot(intent: Intent, metric: Metric, phrases: Phrases) -> str:
    name, date = metric.title(phrases.language), phrases.dimension(phrases.subject.date_of(metric))
    if phrases.grain:
        return phrases.say(f"{name}取每期最后一个{date}的值", f"{name} is as of the last {date} in each period")
    which = "其中最后" if intent.dates else "最后"
    return phrases.say(f"{name}取{which}一个{date}的值", f"{name} is as of the last {date}")
