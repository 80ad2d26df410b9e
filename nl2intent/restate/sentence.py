"""The restatement: what is shown, then each choice that the figures depend on, a clause for each."""

from __future__ import annotations

from collections.abc import Iterator

from nl2intent.intent import (
    Bins,
    Change,
    DateRange,
    Grouping,
    Growth,
    Intent,
    Kind,
    Measure,
    conjuncts,
    is_bound,
)
from nl2intent.intent.calendar import time_grain
from nl2intent.restate import vocabulary as words
from nl2intent.restate.notes import notes, own_date_names
from nl2intent.restate.phrases import Phrases
from nl2intent.restate.wording import bracketed, listed, number_text, quantity_text
from nl2intent.schema import Metric, Subject
from nl2intent.schema.reach import facts


def restate(intent: Intent, subject: Subject, language: str) -> str:
    phrases = Phrases(subject, language, time_grain(intent))
    text = phrases.say("；", "; ").join(dict.fromkeys(_clauses(intent, phrases)))
    return text[0].upper() + text[1:] if language == "en" else text


def _clauses(intent: Intent, phrases: Phrases) -> Iterator[str]:
    say = phrases.say
    yield _headline(intent, phrases)
    own_dates = own_date_names(intent, phrases)
    for dates in intent.dates:
        yield _dates(dates, own_dates, phrases)
    if own_dates and not intent.dates:
        if any(grouping.grain and grouping.id is None for grouping in intent.dimensions):
            yield say("按{}，不限时间", "by {}, over all dates").format(listed(own_dates, phrases.language))
        elif _covers_all_dates(intent, phrases.subject):
            yield say("不限时间", "all dates")
    filters = conjuncts(intent.filter)
    if on_rows := [tree for tree in filters if not is_bound(tree)]:
        yield say("", "where ") + phrases.conditions(on_rows)
    if bounds := [tree for tree in filters if is_bound(tree)]:
        yield _bounds(intent, phrases.conditions(bounds), phrases)
    if intent.sort or intent.limit:
        yield phrases.order(intent)
    yield from notes(intent, phrases)
    if intent.totals:
        yield say("附所列各组的合计", "with a total of the groups shown")
    if intent.vis.asked:
        yield _chart(intent, phrases)


def _bounds(intent: Intent, conditions: str, phrases: Phrases) -> str:
    if len(intent.dimensions) != 1:
        return phrases.say(f"只保留汇总后{conditions}的行", f"keeping groups where {conditions}")
    group = phrases.noun(intent.dimensions[0])
    return phrases.say(f"只保留{conditions}的{group}", f"keeping each {group} where {conditions}")


def _headline(intent: Intent, phrases: Phrases) -> str:
    say, language = phrases.say, phrases.language
    groups = [_grouping(grouping, phrases) for grouping in intent.dimensions]
    if intent.kind is Kind.DETAIL:
        columns = listed([*groups, *map(phrases.measure, intent.metrics)], language)
        return say("{}明细：{}", "{} rows: {}").format(phrases.table(intent.table or ""), columns)
    if intent.kind is Kind.ATTRIBUTION:
        name = phrases.measure(intent.metrics[0].model_copy(update={"calculations": ()}))
        by = say("，按{}分析", ", by {}").format(listed(groups, language)) if groups else ""
        return say(f"{name}变化的原因", f"what changed {name}") + by
    if not intent.metrics:
        return _listing(intent, groups, phrases)
    shown = listed(_shown(intent.metrics, phrases), language)
    each = [_each(grouping, name, phrases) for grouping, name in zip(intent.dimensions, groups, strict=True)]
    return say("{1}的{0}", "{0} by {1}").format(shown, listed(each, language)) if groups else shown


def _listing(intent: Intent, groups: list[str], phrases: Phrases) -> str:
    nouns = [_noun(*pair, phrases) for pair in zip(intent.dimensions, groups, strict=True)]
    names = listed(nouns, phrases.language)
    table = phrases.table(intent.table) if intent.table else None
    if table in (None, names):
        return phrases.say(f"列出{names}", f"each {names}")
    if table in nouns and set(nouns) != {table}:
        others = listed((noun for noun in nouns if noun != table), phrases.language)
        return phrases.say(f"列出{table}及其{others}", f"each {table} with its {others}")
    if any(g.id is None or phrases.subject.dimensions[g.id].table == intent.table for g in intent.dimensions):
        return phrases.say(f"列出{table}的{names}", f"each {names} of any {table}")
    return phrases.say(f"列出有{table}的{names}", f"each {names} with any {table}")


def _noun(grouping: Grouping, name: str, phrases: Phrases) -> str:
    return name if grouping.bins or grouping.merge else phrases.noun(grouping)


def _each(grouping: Grouping, name: str, phrases: Phrases) -> str:
    """每月 for a grain, and 各门店 for the dimension that names a store."""
    if grouping.id is None and grouping.grain in words.EVERY:
        return phrases.say(words.EVERY[grouping.grain], name)
    return phrases.say("各", "") + _noun(grouping, name, phrases)


def _shown(metrics: tuple[Measure, ...], phrases: Phrases) -> list[str]:
    """The names of the metrics. A comparison's several figures are named once, as 销售额同比."""
    names: list[str] = []
    compared = set()
    for measure in metrics:
        growth = measure.calculations[-1] if measure.calculations else None
        figures = (Change.DIFFERENCE, Change.RATE)
        if isinstance(growth, Growth) and all(_with_figure(measure, figure) in metrics for figure in figures):
            name = phrases.measure(measure.model_copy(update={"calculations": measure.calculations[:-1]}))
            comparison = phrases.say(*words.COMPARISONS[growth.base])
            names.append(phrases.say(f"{name}及其{comparison}", f"{name} {comparison}"))
            compared.add(name)
        else:
            names.append(phrases.measure(measure))
    return [name for name in dict.fromkeys(names) if name not in compared]


def _with_figure(measure: Measure, figure: Change) -> Measure:
    *earlier, growth = measure.calculations
    return measure.model_copy(update={"calculations": (*earlier, growth.model_copy(update={"figure": figure}))})


def _grouping(grouping: Grouping, phrases: Phrases) -> str:
    name, language = phrases.grouping(grouping), phrases.language
    if grouping.id is None:
        return name
    dimension = phrases.subject.dimensions[grouping.id]
    if grouping.bins:
        return name + bracketed(_bins(grouping.bins, dimension.unit, phrases), language)
    merged = [
        phrases.say("{1}合为{0}", "{1} as {0}").format(
            group, listed((phrases.value(dimension.id, value) for value in dimension.groups[group]), language)
        )
        for group in grouping.merge
    ]
    return name + bracketed(phrases.say("，", ", ").join(merged), language) if merged else name


def _bins(bins: Bins, unit: str | None, phrases: Phrases) -> str:
    if bins.width:
        return phrases.say("每{}一档", "each {} wide").format(quantity_text(bins.width, unit, phrases.language))
    if bins.count:
        return phrases.say(f"等宽{bins.count}档", f"{bins.count} of equal width")
    return phrases.say("以{}为界", "split at {}").format(listed(map(number_text, bins.edges), phrases.language))


def _dates(dates: DateRange, own_dates: list[str], phrases: Phrases) -> str:
    names = [phrases.dimension(dates.dimension)] if dates.dimension or not own_dates else own_dates
    return phrases.date_range(dates, listed(names, phrases.language))


def _covers_all_dates(intent: Intent, subject: Subject) -> bool:
    """False if a measure has dates of its own, which its name then gives, or if each is of one day."""
    read = [fact.item for measure in intent.measures() for fact in facts(measure, subject)]
    if read and all(isinstance(item, Metric) and item.snapshot for item in read):
        return False
    plain = intent.model_dump_json(include={"metrics", "filter", "sort"})
    return '"start"' not in plain and '"growth"' not in plain


def _chart(intent: Intent, phrases: Phrases) -> str:
    vis, say = intent.vis, phrases.say
    text = say("用{}展示", "as {}").format(say(*words.CHARTS[vis.chart]))
    if vis.color:
        text += say("，按{}着色", ", coloured by {}").format(phrases.noun(vis.color))
    if vis.facet:
        text += say("，每个{}一张", ", one for each {}").format(phrases.noun(vis.facet))
    return text
