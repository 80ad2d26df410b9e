"""Keys and joins: those declared, and those that names suggest and the data bears out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from nl2intent.genies.query import fold
from nl2intent.sources.infer import sampling
from nl2intent.sources.infer.draft import Column, Link, Table, ends_with, singular
from nl2intent.sources.source import Source

MIN_MATCHED = 0.5


class Linker:
    def __init__(self, source: Source, tables: Sequence[Table]) -> None:
        self.source, self.tables = source, tables
        self._unique: dict[tuple[Column, ...], bool] = {}
        self._targets: set[Table] = set()

    def link(self) -> None:
        for table in self.tables:
            table.key = table.find(table.info.primary_key)
        for table in self.tables:
            self._add_declared(table)
        for table in self.tables:
            table.key = table.key or self._evident_key(table)
        for table in self.tables:
            for column in table.columns:
                if not table.is_linked(column) and column.type == "text" and "values" not in column.entry:
                    self._add_evident(table, column)

    def _is_unique(self, table: Table, key: Sequence[Column]) -> bool:
        """A join to a key that repeats would multiply rows. ClickHouse's primary keys may repeat too."""
        if (columns := tuple(key)) not in self._unique:
            rows = [row for row in zip(*(column.cells for column in key), strict=True) if None not in row]
            self._unique[columns] = len(set(rows)) == len(rows) and (
                table.sample.complete
                or (key == table.find(table.info.primary_key) and self.source.dialect != "clickhouse")
                or sampling.is_unique(self.source, table.info, [column.name for column in key])
            )
        return self._unique[columns]

    def _matched(self, column: Column, target: Table, key: Column) -> float:
        """The share of the column's sampled values that the key holds."""
        if not column.distinct or not key.distinct:
            return 1.0
        if isinstance(column.distinct[0], str) != isinstance(key.distinct[0], str) and self.source.dialect != "sqlite":
            return 0.0
        if target.sample.complete:
            held = set(map(str, key.distinct))
            return sum(str(value) in held for value in column.distinct) / len(column.distinct)
        probed = column.distinct[:: len(column.distinct) // sampling.PROBED_VALUES + 1]
        return sampling.count_held(self.source, target.info, key.name, probed) / len(probed)

    def _join(self, table: Table, columns: Sequence[Column], target: Table, key: Sequence[Column]) -> bool:
        """A table has one key, so the first join to it settles which."""
        if target in self._targets and list(target.key) != list(key):
            return False
        target.key = key
        self._targets.add(target)
        table.links.append(Link(columns, target))
        return True

    def _add_declared(self, table: Table) -> None:
        by_name = {(other.info.schema, other.info.name.lower()): other for other in self.tables}
        for foreign in table.info.foreign_keys:
            target = by_name.get((foreign.target_schema, foreign.target_table.lower()))
            columns, key = table.find(foreign.columns), target.find(foreign.target_columns) if target else []
            if any(link.columns == columns and link.target is target for link in table.links):
                continue
            if not (target and columns and key):
                fault = "its target is not among the tables"
            elif not self._is_unique(target, key):
                fault = "its target's key repeats"
            elif target.sample.complete and not self._matched(columns[0], target, key[0]):
                fault = "none of its values is in its target"
            elif not self._join(table, columns, target, key):
                fault = "other joins use another key of its target"
            else:
                continue
            table.doubts.append(f"the foreign key on {', '.join(foreign.columns)} is not a join: {fault}")

    def _evident_key(self, table: Table) -> list[Column]:
        """An id that is unique, and is either named after the table or stands first and names no other."""
        ids = [column for column in table.columns if column.telling.is_id and not table.is_linked(column)]
        own = [column for column in ids if not column.stems or any(map(table.is_called, column.stems))]
        leading = [column for column in table.columns if column.kind != "serial" and column.type != "date"][:1]
        first = [column for column in ids if column in leading and not any(self._named_by(column, table))]
        for column in own + first:
            if len(column.values) == len(column.cells) and self._is_unique(table, [column]):
                return [column]
        return []

    def _named_by(self, column: Column, table: Table) -> Iterator[Table]:
        """The other tables that a column is named after, the closest name first."""
        stems = [singular(stem) for stem in column.stems or [fold(column.header.name)]]
        others = [other for other in self.tables if other is not table]
        yield from (other for other in others if not other.nouns.isdisjoint(stems))
        if not any(map(table.is_called, stems)):
            nouns = sorted(((noun, other) for other in others for noun in other.nouns), key=lambda pair: -len(pair[0]))
            yield from (other for noun, other in nouns if any(ends_with(stem, noun) for stem in stems))
            yield from (other for other in others if any(map(other.is_called, stems)))

    def _candidates(self, table: Table, column: Column) -> Iterator[tuple[Table, Column]]:
        name = fold(column.written.name)
        is_key = [column] == list(table.key)
        for target in self._named_by(column, table):
            same = [other for other in target.columns if fold(other.written.name) == name]
            if column.telling.is_id:
                yield from ((target, key) for key in (*same, *target.key[:1]) if key.telling.is_id)
            else:
                names = [other for other in target.columns if other.kind == "name"]
                yield from ((target, key) for key in (*same, *names[:1]))
        if column.marked("parent") and not is_key and len(table.key) == 1:
            yield table, table.key[0]
        shared_name = column.stems or column.kind not in ("name", "surrogate", "serial")
        for target in self.tables:
            if target is table or not target.columns or len(target.key) > 1:
                continue
            key = target.key[0] if target.key else target.columns[0]
            alike = shared_name and fold(key.written.name) == name and self._may_own(target, key, table, column)
            if alike or (target.key and not is_key and column.telling.is_id and _is_distinctive(column)):
                yield target, key

    def _may_own(self, target: Table, key: Column, table: Table, column: Column) -> bool:
        """Of two tables with a column of one name, the target is the one whose rows it tells apart and describes."""
        if target.is_linked(key) or any(link.target is table for link in target.links):
            return False
        if not key.telling.is_id and (target.links or any(other.type == "date" for other in target.columns[:2])):
            return False
        if [other.name for other in target.columns] == [other.name for other in table.columns]:
            return False
        if column.variety < 1:
            return True
        return key.telling.is_id and _has_name(target) > _has_name(table)

    def _add_evident(self, table: Table, column: Column) -> None:
        for target, key in dict.fromkeys(self._candidates(table, column)):
            if key.type != "text" or (len(target.key) > 1 and target in self._targets):
                continue
            if not (column.values and key.values) and not (
                column.telling.is_id and target in self._named_by(column, table)
            ):
                continue
            if key.variety < 1 and column.variety == 1 and target is not table:
                continue  # the join runs the other way
            if (matched := self._matched(column, target, key)) < MIN_MATCHED:
                continue
            if not self._is_unique(target, [key]):
                if key.variety > 0.8:
                    table.doubts.append(f"{column.name} is not joined to {target.id}, where {key.name} repeats")
            elif self._join(table, [column], target, [key]):
                missed = f"; {max(1 - matched, 0.01):.0%} of its sampled values have no match" if matched < 1 else ""
                table.doubts.append(f"no foreign key declares the join from {column.name} to {target.id}{missed}")
                # Rows with no match would lose their value if only the target's copy were listed.
                column.listed = matched < 1 and column.kind != "surrogate"
                return


def _has_name(table: Table) -> bool:
    return any(column.kind == "name" for column in table.columns)


def _is_distinctive(column: Column) -> bool:
    """Small numbers are found in any key by chance; long text ids are not."""
    values = column.distinct[:20]
    return bool(values) and all(isinstance(v, str) and len(v) >= 4 and not v.isdigit() for v in values)
