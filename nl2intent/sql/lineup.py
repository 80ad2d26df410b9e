"""Lining sources up on their groups, by UNION ALL and regrouping: no engine gets that wrong, even for NULL keys."""

from __future__ import annotations

from collections.abc import Sequence

from sqlglot import exp

from nl2intent.intent import Agg, Grain, Grouping
from nl2intent.sql.grouper import Grouper
from nl2intent.sql.nodes import Node, clone, count_rows, union_all
from nl2intent.sql.plan import Apply, Key, Leaf, Listed, Nested, Phase, Scan, Source, Term, leaves
from nl2intent.sql.planning import unused_name
from nl2intent.sql.rows import is_text
from nl2intent.sql.scans import scan_stages
from nl2intent.sql.scope import Target
from nl2intent.sql.stages import Stage, column_name

_FACTS = "facts"
_LISTED = Listed()


def groups_stage(target: Target, keys: tuple[Grouping, ...], terms: Sequence[Term], rows: Scan | None = None) -> Stage:
    """A row for each listed group, on which the terms can be computed."""
    sources: dict[Source, list[Leaf]] = {rows: []} if rows else {}
    for leaf in leaves(terms, witnesses=True):
        sources.setdefault(leaf.source, []).append(leaf)
    stages = [(source, stage) for source, own in sources.items() for stage in _stages(target, source, own)]
    if len(stages) == 1 and all(key.grain is not Grain.NAMED for key in keys):
        return stages[0][1]
    has_others = bool(keys) and not all(source.listed for source in sources)
    stages.sort(key=lambda entry: not entry[0].listed)
    stage = _united(target, keys, stages, leaves(terms, witnesses=False), has_others)
    if not has_others:
        return stage
    stage = stage.settled([found for found in stage.pending(terms) if found.phase is Phase.ALL])
    return stage.keeping([Apply("known", (_LISTED,))])


def _stages(target: Target, source: Source, own: list[Leaf]) -> list[Stage]:
    return scan_stages(target, source, own) if isinstance(source, Scan) else [_nested_stage(target, source)]


def _regrouped(target: Target, rows: exp.Select, keys: dict[Grouping, Node], *, numbered: bool) -> Grouper:
    texts = {key for key in keys if is_text(target.subject, key)}
    return Grouper(target.dialect, rows, keys, texts, numbered=numbered)


def _nested_stage(target: Target, source: Nested) -> Stage:
    inner = groups_stage(target, source.inner_keys, [source.term]).settled([source.term], inline=True)
    if source.agg is None:
        return Stage(target, inner.select, lambda term: inner.value(term if isinstance(term, Key) else source.term))
    agg, rows = source.agg, inner.above(inner.pending([source.term]))
    keys, value = {key: rows.value(Key(key)) for key in source.keys}, rows.value(source.term)
    grouper = _regrouped(target, rows.select, keys, numbered=agg is Agg.MEDIAN and not target.dialect.median)

    def read(term: Term) -> Node:
        return grouper.key(term.grouping) if isinstance(term, Key) else grouper.aggregate(agg, clone(value))

    return Stage(target, grouper.select, read, grouped=True)


def _united(
    target: Target, keys: tuple[Grouping, ...], stages: list[tuple[Source, Stage]], figures: list[Leaf], marked: bool
) -> Stage:
    dialect = target.dialect
    has_figures = {leaf.source for leaf in figures}
    # The mark is an aggregate, so it also makes one row of a source that gives no figure.
    marked = marked or any(source not in has_figures for source, _ in stages)
    names: dict[Term, str] = {}
    for term in (*map(Key, keys), *([_LISTED] if marked else ()), *figures):
        names[term] = unused_name(column_name(term), names.values())

    def gives(source: Source, term: Term) -> bool:
        if isinstance(term, Key):
            return term.grouping in source.keys
        return source.listed if term is _LISTED else getattr(term, "source", None) is source

    def fill(source: Source, stage: Stage, terms: Sequence[Term]) -> exp.Select:
        for term in terms:
            value = exp.Null() if not gives(source, term) else count_rows() if term is _LISTED else stage.value(term)
            stage.select.append("expressions", dialect.named(value, names[term]))
        return stage.select

    if dialect.types_union_pairwise and len(stages) > 2:
        # A column joins the union with the first source that gives it, so that it has a type from the start.
        terms = [term for term in names if gives(stages[0][0], term)]
        union: exp.Query = fill(*stages[0], terms)
        for source, stage in stages[1:]:
            if new := [term for term in names if term not in terms and gives(source, term)]:
                union = dialect.select_from(union, _FACTS)
                union.set("expressions", [exp.Star(), *(dialect.named(exp.Null(), names[term]) for term in new)])
                terms += new
            union = union_all([union, fill(source, stage, terms)])
    else:
        union = union_all([fill(source, stage, list(names)) for source, stage in stages])
    columns = {key: dialect.column(_FACTS, names[Key(key)]) for key in keys}
    grouper = _regrouped(target, dialect.select_from(union, _FACTS), columns, numbered=False)

    def read(term: Term) -> Node:
        return (
            grouper.key(term.grouping) if isinstance(term, Key) else exp.Max(this=dialect.column(_FACTS, names[term]))
        )

    return Stage(target, grouper.select, read, grouped=True)
