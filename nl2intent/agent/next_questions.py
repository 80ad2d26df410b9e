"""Questions to offer. Each is parsed, and compiled for this user, before it is offered."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from nl2intent.agent.periods import named_periods
from nl2intent.agent.queries import Queries
from nl2intent.catalog import Catalog
from nl2intent.dialog.session import Session
from nl2intent.errors import Nl2IntentError
from nl2intent.intent import Grouping, Intent, Kind, MetricRef, OneOf, conjuncts
from nl2intent.policy import Access
from nl2intent.restate import group_noun, measure_name, value_label
from nl2intent.restate.wording import pick
from nl2intent.result import Result
from nl2intent.schema import Dimension, DimensionType, Subject
from nl2intent.schema.reach import facts
from nl2intent.sql import compile_sql

MAX_OFFERED = 3
MAX_TRIES = 4  # of each kind
MAX_NARROWING_VALUES = 200
_PERIODS = (("近30天", "in the last 30 days"), ("近7天", "in the last 7 days"), ("昨天", "yesterday"))


def next_questions(
    intent: Intent, language: str, catalog: Catalog, access: Access | None, dialect: str
) -> tuple[str, ...]:
    """Follow-ups to this Intent, each of another kind."""
    seen = {intent}

    def works(question: str) -> bool:
        with suppress(Nl2IntentError):
            parsed = catalog.parse(question, today=intent.today, previous=intent, access=access).intent
            if parsed and parsed.subject == intent.subject and parsed not in seen:
                compile_sql(parsed, catalog.subject(parsed.subject), dialect, access=access)
                seen.add(parsed)
                return True
        return False

    with suppress(Nl2IntentError):
        kinds = _ideas(intent, catalog.subject(intent.subject), language, access)
        best = (next(filter(works, ideas[:MAX_TRIES]), None) for ideas in kinds)
        return tuple(islice(filter(None, best), MAX_OFFERED))
    return ()


def splitting_dimensions(intent: Intent, subject: Subject, access: Access | None) -> list[Dimension]:
    """The further dimensions that could split the Intent's figures, those with the fewest values first."""
    tables = [fact.table for measure in intent.measures() for fact in facts(measure, subject)] or [intent.table or ""]
    pinned = {leaf.dimension for leaf in conjuncts(intent.filter) if isinstance(leaf, OneOf) and len(leaf.values) == 1}
    used = pinned | {grouping.id for grouping in intent.dimensions}
    fitting = [
        dimension
        for dimension in subject.dimensions.values()
        if dimension.type is DimensionType.TEXT
        and value_count(dimension) > 1
        and not dimension.partial
        and dimension.id not in used
        and all(
            dimension.table in subject.paths[table] and (table, dimension.table) not in subject.forks
            for table in tables
        )
        and not (access and (access.hides_field(subject, dimension.id) or access.mask(subject, dimension.id)))
    ]
    return sorted(fitting, key=value_count)


def value_count(dimension: Dimension) -> int:
    return len(dimension.values) + len(dimension.found_values)


def _ideas(intent: Intent, subject: Subject, language: str, access: Access | None) -> Iterator[list[str]]:
    def say(chinese: str, english: str) -> str:
        return pick(language, chinese, english)

    # Dictionaries tend to name first what matters most, and a split in two says little.
    splits = splitting_dimensions(intent, subject, access)
    splits.sort(key=lambda dimension: value_count(dimension) < 3)
    names = [group_noun(Grouping(id=dimension.id), subject, language) for dimension in splits]
    splitting = [say(f"按{name}看", f"by {name}") for name in names]
    shown = {measure.value.id for measure in intent.metrics if isinstance(measure.value, MetricRef)}
    metrics = [
        metric.title(language)
        for metric in subject.metrics.values()
        if metric.id not in shown and not (access and access.hides_field(subject, metric.id))
    ]
    if intent.kind is Kind.AGGREGATE and intent.metrics:
        compares = any(c.type == "growth" for measure in intent.metrics for c in measure.calculations)
        over_time = any(grouping.is_timeline for grouping in intent.dimensions)
        if compares and not over_time:
            yield [say("为什么会变化", "why did it change")]
        yield splitting
        if named_periods(intent) and not compares:
            yield [say("同比呢", "year over year")]
        if not over_time:
            yield [say("按月看", "by month")] * (not _is_short(intent)) + [say("按天看", "by day")]
        yield [say(f"再加上{name}", f"add {name}") for name in metrics]
        if intent.dimensions and not over_time:
            yield [say("占比呢", "as a share")]
    elif intent.kind is Kind.ATTRIBUTION:
        # Another period or metric could have nothing to compare, so these keep to the figure just explained.
        name = measure_name(intent.metrics[0].model_copy(update={"calculations": ()}), subject, language)
        yield splitting
        yield [say(f"近12个月每月的{name}", f"monthly {name} in the last 12 months")]
        yield splitting[::-1]
        return
    table = subject.tables[intent.table] if intent.table else None
    if table:
        rows = table.title(language)
        yield [say(f"各{name}的{rows}数量", f"{rows} count by {name}") for name in names]
        yield [say(f"一共有多少个{rows}", f"total {rows} count")]
    if intent.dates:
        yield [say("上个月呢", "what about last month"), say("今年呢", "what about this year")]
    yield [say(f"{name}是多少", f"what is the {name}") for name in metrics[::-1]]
    yield [say(f"有哪些{name}", f"list each {name}") for name in names]


def _is_short(intent: Intent) -> bool:
    periods = named_periods(intent)
    return bool(periods) and all(p.start and p.end and p.end.toordinal() - p.start.toordinal() <= 62 for p in periods)


def narrower_question(result: Result, turns: Session, catalog: Catalog, queries: Queries) -> str | None:
    """The question over a shorter period or one value, if that passes the cost check."""
    if not (intent := result.intent):
        return None
    asked = intent.kind, intent.metrics
    with suppress(Nl2IntentError):
        subject = catalog.subject(intent.subject)
        for question in _narrowings(result, intent, subject, queries.access):
            with suppress(Nl2IntentError):
                parsed = turns.begin(question, today=intent.today).result.intent
                if parsed and parsed.subject == subject.id and (parsed.kind, parsed.metrics) == asked:
                    queries.approved_sql(parsed, subject, "narrower")
                    return question
    return None


def _narrowings(result: Result, intent: Intent, subject: Subject, access: Access | None) -> Iterator[str]:
    language, question = result.language, result.question.strip()
    dated = {at for span in result.spans if span.role == "period" for at in range(span.start, span.end)}
    undated = "".join(letter for at, letter in enumerate(result.question) if at not in dated).strip(" 的?？。.")
    shorter = [pick(language, f"{chinese}{undated}", f"{undated} {english}") for chinese, english in _PERIODS]
    yield from shorter
    # One order number would pass the check, and answer nothing that was asked.
    broad = [
        each for each in splitting_dimensions(intent, subject, access) if value_count(each) <= MAX_NARROWING_VALUES
    ]
    for dimension in broad[::-1][:MAX_TRIES]:
        values = (*dimension.values, *dimension.found_values)
        if value := next((v for v in values if not (access and access.hides_value(subject, dimension.id, v))), None):
            name, label = dimension.title(language), value_label(dimension.id, value, subject, language)
            for text in (question.rstrip("?？。."), shorter[-1]):
                yield pick(language, f"{name}为{label}的{text}", f"{text} where {name} is {label}")
