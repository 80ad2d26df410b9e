"""Finding the rows that tie a question's tables together, where its figures don't already say."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from datetime import date

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.things import holds_levels
from nl2intent.intent import Among, Filter, Grouping, Intent, all_of
from nl2intent.schema import Subject
from nl2intent.schema.reach import filtered_dimensions


def tables_of(dimensions: Iterable[str | None], subject: Subject) -> set[str]:
    return {subject.dimensions[dimension].table for dimension in dimensions if dimension}


def filtered_tables(tree: Filter, subject: Subject) -> set[str]:
    return tables_of(filtered_dimensions(tree), subject)


def root_of(
    tables: Collection[str], subject: Subject, *, dated: bool = False, liked: Collection[str] = ()
) -> str | None:
    """The table nearest to all of these that reaches them. Where two are as near, neither can be assumed."""
    costs = {}
    for table, paths in subject.paths.items():
        if (
            paths.keys() >= set(tables)
            and not subject.tables[table].copy_of
            and (not dated or subject.own_dates[table])
        ):
            own = table in tables
            costs[table] = (
                not own,
                not own and table not in liked,
                not own and holds_levels(table, subject),
                sum(len(paths[t]) for t in tables),
            )
    if not costs:
        return next((table for table in tables if subject.paths[table].keys() >= set(tables) and not dated), None)
    best = [table for table, cost in costs.items() if cost == min(costs.values())]
    if len(best) > 1:
        raise which_records(best, subject)
    return best[0]


def which_records(tables: Collection[str], subject: Subject) -> UnsupportedError:
    english, chinese = (
        separator.join(subject.tables[table].title(language) for table in tables)
        for separator, language in ((" or ", "en"), ("还是", "zh"))
    )
    return UnsupportedError(f"say which records are meant: {english}", f"请说明按哪种记录来看：{chinese}")


def semi_join(
    source: str, tables: set[str], filters: list[Filter], subject: Subject, today: date, liked: Collection[str] = ()
) -> Among | None:
    """The rows of `source` that are tied to some row of `tables` which passes the filters; none is repeated."""
    for anchor in subject.paths[source]:
        key = subject.tables[anchor].key_dimension
        if key and (root := root_of({anchor, *tables}, subject, liked=liked)):
            rows = Intent(
                subject=subject.id, today=today, table=root, dimensions=(Grouping(id=key),), filter=all_of(filters)
            )
            return Among(selection=rows)
    return None


def unlinked(tables: Collection[str], subject: Subject) -> UnsupportedError:
    names = [subject.tables[table] for table in sorted(tables)]
    return UnsupportedError(
        "no join links " + " and ".join(table.title("en") for table in names),
        "、".join(f"「{table.name}」" for table in names) + "之间没有关联",
    )
