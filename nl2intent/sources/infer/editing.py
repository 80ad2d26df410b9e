"""Finding the tables and fields of a dictionary's mapping by the names that a person would write."""

from __future__ import annotations

from collections.abc import Iterator

from nl2intent.files import did_you_mean
from nl2intent.genies.query import fold
from nl2intent.sources.files.columns import unused
from nl2intent.sources.infer.draft import Entry
from nl2intent.sources.source import Source


def is_named(entry_id: str, entry: Entry, name: str) -> bool:
    names = (entry_id, entry.get("name"), entry.get("column"), entry.get("source"), *entry.get("aliases", ()))
    return fold(name) in map(fold, filter(None, names))


class Editor:
    """A failed search raises ValueError with the mend."""

    def __init__(self, dictionary: Entry, source: Source) -> None:
        self.dictionary = dictionary
        self.tables: dict[str, Entry] = dictionary["tables"]
        stored = {(info.schema, info.name): [column.name for column in info.columns] for info in source.tables()}
        self.columns = {
            table_id: stored[table.get("schema"), table.get("source", table_id)]
            for table_id, table in self.tables.items()
        }

    def table(self, name: str) -> str:
        found = [table_id for table_id, table in self.tables.items() if is_named(table_id, table, name)]
        if not found:
            raise ValueError(f"unknown table {name!r}; {did_you_mean(name, self.tables)}")
        return name if name in found else found[0]

    def within(self, table: str | None) -> list[str]:
        return [self.table(table)] if table else list(self.tables)

    def find_column(self, table_id: str, name: str) -> str | None:
        dimensions = self.tables[table_id].get("dimensions", {})
        stored = (column for column in self.columns[table_id] if fold(column) == fold(name))
        named = (entry.get("column") for entry_id, entry in dimensions.items() if is_named(entry_id, entry, name))
        return next(stored, None) or next(named, None)

    def column(self, table_id: str, name: str) -> str:
        if not (column := self.find_column(table_id, name)):
            raise ValueError(f"{table_id} has no column {name!r}; {did_you_mean(name, self.columns[table_id])}")
        return column

    def dimension(self, name: str, table: str | None) -> tuple[str, str]:
        """Its table's id and its own."""
        listed = [(t, d, e) for t in self.within(table) for d, e in self.tables[t].get("dimensions", {}).items()]
        found = [(table_id, entry_id) for table_id, entry_id, entry in listed if is_named(entry_id, entry, name)]
        if not found:
            raise ValueError(f"unknown column {name!r}; {did_you_mean(name, (entry['name'] for *_, entry in listed))}")
        if len({table_id for table_id, _ in found}) > 1:
            raise ValueError(f"several tables have {name!r}; give its table")
        return found[0]

    def metric_lists(self, table: str | None) -> list[Entry]:
        return [
            owner.get("metrics", {}) for owner in (self.dictionary, *map(self.tables.__getitem__, self.within(table)))
        ]

    def metric(self, name: str, table: str | None = None) -> tuple[str, Entry] | None:
        found = [pair for metrics in self.metric_lists(table) for pair in metrics.items() if is_named(*pair, name)]
        if len(found) > 1:
            raise ValueError(f"several metrics are called {name!r}; give its table")
        return found[0] if found else None

    def named_entries(self, table: str | None) -> Iterator[tuple[tuple[str, str], Entry]]:
        for table_id in self.within(table):
            yield ("table", table_id), self.tables[table_id]
            yield from ((("field", key), entry) for key, entry in self.tables[table_id].get("dimensions", {}).items())
        yield from ((("field", key), entry) for metrics in self.metric_lists(table) for key, entry in metrics.items())

    def new_id(self, wanted: str) -> str:
        return unused(wanted, [entry_id for (kind, entry_id), _ in self.named_entries(None) if kind == "field"])
