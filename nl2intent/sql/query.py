"""From a plan to its sqlglot tree: the groups, then the bounds, the limit, the columns and the total row."""

from __future__ import annotations

from dataclasses import replace

from sqlglot import exp

from nl2intent.intent import Intent, as_datetime
from nl2intent.intent.calendar import data_end
from nl2intent.policy import Access
from nl2intent.schema import Subject
from nl2intent.sql import rows
from nl2intent.sql.dialect import Dialect
from nl2intent.sql.lineup import groups_stage
from nl2intent.sql.nodes import Node, number, union_all
from nl2intent.sql.plan import Constant, Key, Phase, Plan, Term, Window, leaves
from nl2intent.sql.planning import plan_intent, unused_name
from nl2intent.sql.scans import detail_stage
from nl2intent.sql.scope import Target
from nl2intent.sql.stages import Stage

_ALL_ROWS = "all_rows"


def build(intent: Intent, subject: Subject, dialect: Dialect, access: Access | None) -> exp.Select:
    end = as_datetime(data_end(intent.today, subject.dictionary.lag_days))
    target = Target(subject, dialect, access, intent, end, rows.test, _selection)
    plan = plan_intent(intent, subject, access)
    select = _with_total(target, plan) if plan.total else _select(target, plan, outermost=True)
    if dialect.join_settings and select.find(exp.Join):
        settings = dialect.join_settings.items()
        select.set("settings", [exp.EQ(this=exp.var(name), expression=number(value)) for name, value in settings])
    return select


def _selection(target: Target, intent: Intent) -> exp.Select:
    return _select(replace(target, intent=intent), plan_intent(intent, target.subject, target.access, stored=True))


def _select(target: Target, plan: Plan, *, outermost: bool = False) -> exp.Select:
    stage = _kept_rows(target, plan).settled(ordering.term for ordering in plan.order)
    stage = stage.settled(plan.columns.values(), inline=True)
    dialect = target.dialect
    is_fussy = stage.grouped and not dialect.reuses_group_keys
    if is_fussy and not all(isinstance(stage.value(Key(key)), exp.Column) for key in plan.keys):
        stage = stage.above()
    select = stage.select
    aliases: dict[Term, str] = {}
    for name, term in plan.columns.items():
        value = stage.value(term)
        # In a subquery a column always has an alias, as ClickHouse may otherwise name it after its table too.
        if not (outermost and isinstance(value, exp.Column) and value.name == name):
            value = dialect.named(value, name)
            aliases.setdefault(term, name)
        select.append("expressions", value)
    order: list[Node] = []
    for ordering in plan.order:
        alias = aliases.get(ordering.term)
        order += stage.order(ordering, exp.Column(this=dialect.identifier(alias)) if alias else None)
    if order:
        select.set("order", exp.Order(expressions=order))
    if plan.limit:
        select.set("limit", exp.Limit(expression=number(plan.limit)))
    if plan.offset:
        select.set("offset", exp.Offset(expression=number(plan.offset)))
    lists_keys = plan.rows and stage.grouped and all(isinstance(term, Key) for term in plan.columns.values())
    if lists_keys and not dialect.sort_text and dialect.orders_nulls:
        select.set("group", None)
        select.set("distinct", exp.Distinct())
    return select


def _kept_rows(target: Target, plan: Plan) -> Stage:
    terms = [*plan.columns.values(), *plan.bounds, *(o.term for o in plan.order), *filter(None, [plan.cut])]
    if plan.rows and plan.is_detail:
        stage = detail_stage(target, plan.rows)
    else:
        stage = groups_stage(target, plan.keys, terms, plan.rows)
    if plan.bounds:
        stage = stage.settled([found for found in stage.pending(terms) if found.phase < Phase.BOUNDED])
        stage = stage.keeping(list(plan.bounds))
    if plan.cut:
        stage = stage.settled(found for found in stage.pending(terms) if found.phase < Phase.BOUNDED).keeping(
            [plan.cut]
        )
    return stage


def _with_total(target: Target, plan: Plan) -> exp.Select:
    dialect = target.dialect
    name = unused_name("place", plan.columns)
    place = Window("row_number", order=plan.order, phase=Phase.BOUNDED)
    groups = _select(target, replace(plan, columns={**plan.columns, name: place}, order=()))
    cells: dict[str, Term] = {**dict(zip(plan.columns, plan.total, strict=True)), name: Constant(None)}
    if leaves(plan.total, witnesses=False):
        total = _select(target, Plan(keys=(), columns=cells))
    else:
        total = exp.Select(expressions=[dialect.named(exp.Null(), cell) for cell in cells])
    select = dialect.select_from(union_all([groups, total]), _ALL_ROWS)
    select.set("expressions", [dialect.column(_ALL_ROWS, column) for column in plan.columns])
    select.set("order", exp.Order(expressions=dialect.order(dialect.column(_ALL_ROWS, name))))
    return select
