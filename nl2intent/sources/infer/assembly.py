"""From understood tables to the entries of a dictionary, with ids that are unique and the names people would use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from nl2intent.files import Place
from nl2intent.genies.query import fold
from nl2intent.sources.files.columns import unused
from nl2intent.sources.files.headers import Header, listed
from nl2intent.sources.infer.adding import describe_adding
from nl2intent.sources.infer.amounts import factors_of_amount
from nl2intent.sources.infer.conversions import reference
from nl2intent.sources.infer.draft import Column, Entry, Link, Table, distinct_names, ends_with, singular

Doubts = dict[tuple[str | int, ...], list[str]]


def _present(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}


def _one_or_all(columns: Sequence[Column]) -> str | list[str]:
    return columns[0].name if len(columns) == 1 else [column.name for column in columns]


def _link_name(link: Link) -> str:
    column = link.columns[-1]
    return column.stems[0] if column.stems else column.header.name


def _is_level(table: Table, column: Column) -> bool:
    """A stock or a balance is the same goods or money again on each date."""
    if table.date is None or not table.date.listed:
        return False
    reported = table.date.entry.get("grain") or table.date.entry.get("stored_as") == "year"
    standing = reported and fold(column.header.name).endswith(tuple(listed("standing_ending")))
    paid = fold(column.header.name).endswith(tuple(listed("paid_ending"))) and not column.header.holds("owed_word")
    if (standing or column.marked("moment")) and not (paid or column.header.holds("flow_word")):
        return True
    return column.marked("stock") or table.date.marked("snapshot") or "snapshot" in Header(table.name).marks


class Assembler:
    def __init__(self, tables: Sequence[Table], dialect: str) -> None:
        self.tables, self.dialect = tables, dialect
        self.doubts: Doubts = {}
        self._roles = {table.id for table in tables}
        self._ids: set[str] = set()
        self._words = {noun for table in tables for noun in table.nouns}

    def entries(self) -> dict[str, Entry]:
        for table in self.tables:
            self._choose_listed(table)
        columns = [column for table in self.tables for column in table.columns if column.listed]
        self._words |= {singular(fold(column.header.name)) for column in columns}
        uses = Counter(column.name.lower() for column in columns)
        for table in self.tables:
            for column in (column for column in table.columns if column.listed):
                column.id = self._claim(column.name if uses[column.name.lower()] == 1 else f"{table.id}.{column.name}")
        for table in self.tables:
            describe_adding(table)
        joins = {table: [self._join(table, link) for link in table.links] for table in self.tables}
        self._add_stem_aliases(columns)
        return {table.id: self._table(table, joins[table]) for table in self.tables}

    def _claim(self, wanted: str) -> str:
        self._ids.add(claimed := unused(wanted, self._ids) if wanted in self._ids else wanted)
        return claimed

    def _choose_listed(self, table: Table) -> None:
        declared = {name.lower() for foreign in table.info.foreign_keys for name in foreign.columns}
        for column in table.columns:
            if table.is_linked(column):
                # Part of a longer key, such as a year, still means something by itself.
                partial = all(len(link.columns) > 1 for link in table.links if column in link.columns)
                kept = column.listed and column.name.lower() not in declared
                column.listed = kept or (partial and column.kind != "surrogate")
            elif column.kind == "surrogate" and [column] in (table.key, table.find(table.info.primary_key)):
                column.listed = len(self.tables) == 1 and bool(column.stems)

    def _add_stem_aliases(self, columns: Sequence[Column]) -> None:
        """People say 客户 for 客户名称, or for 客户id if nothing else names one; and 订单 for a row keyed by 订单号."""
        key_stems = Counter(stem for table in self.tables for column in table.key for stem in column.stems)
        for table in self.tables:
            telling = [column for column in table.key if column.listed or table.events]
            own = [column for column in telling if len(table.key) == 1 and not table.is_linked(column)]
            for stem in (stem for column in own for stem in column.stems if key_stems[stem] == 1):
                self._alias(table.aliases, stem)
        for table in self.tables:
            for stem in table.label.stems if table.label else ():
                if fold(table.name).endswith(stem):  # a row of 招聘岗位 is a 岗位
                    self._alias(table.aliases, stem)
        for column in sorted(columns, key=lambda column: column.kind != "name"):
            for stem in column.stems if column.type == "text" and "sensitivity" not in column.entry else ():
                self._alias(column.aliases, stem)

    def _alias(self, aliases: list[str], word: str) -> None:
        if len(word) > 1 and singular(word) not in self._words:
            aliases.append(word)
            self._words.add(singular(word))

    def _join(self, table: Table, link: Link) -> Entry:
        target, name = link.target, _link_name(link)
        entry: Entry = {"to": target.id, "column": _one_or_all(link.columns)}
        rivals = [other for other in table.links if other.target is target]
        # Beside a role, the join that is named after its target stays plain.
        plain = (
            rivals if len(rivals) == 1 else [other for other in rivals if singular(_link_name(other)) in target.nouns]
        )
        if target is not table and link in plain[:1]:
            if not any(column.listed for column in link.columns) and not target.is_called(name):
                self._alias(target.aliases, name)
            return entry
        self._roles.add(role := unused(name, self._roles))
        # A role's names are its own followed by the target's, so 出发城市 to 城市 is the role 出发.
        nouns = [noun for noun in target.nouns if ends_with(name, noun) and name != noun]
        prefix = name.removesuffix(max(nouns, key=len, default="")).strip()
        return entry | _present({"role": role, "name": prefix, "aliases": distinct_names(prefix, [name])})

    def _table(self, table: Table, joins: list[Entry]) -> Entry:
        place = ("tables", table.id)
        self._doubt(place, table.doubts)
        columns = [column for column in table.columns if column.listed]
        metrics = dict(self._metric(table, column) for column in columns if table.events and column.entry.get("agg"))
        for column in columns:
            self._doubt((*place, "dimensions", column.id), column.doubts)
        dimensions = {column.id: self._dimension(column) for column in columns}
        if table.events and (factors := factors_of_amount(columns)):
            self._add_amount(table, factors, dimensions, metrics)
        info = table.info
        return _present(
            {
                "name": table.name,
                "aliases": distinct_names(table.name, [table.written, *table.aliases]),
                "description": info.comment if info.comment != table.name else None,
                "source": info.name if info.name != table.id else None,
                "schema": info.schema,
                "rows": "events" if table.events else "things",
                "key": _one_or_all(table.key),
                "label": table.label and table.label.id,
                "date": table.date and table.date.listed and table.date.id,
                "joins": joins,
                "dimensions": dimensions,
                "metrics": metrics,
            }
        )

    def _add_amount(self, table: Table, factors: Sequence[Column], dimensions: Entry, metrics: Entry) -> None:
        """Its name says how it is worked out, so that every restatement does."""
        (word,) = listed("line_amount")
        expr = " * ".join(map(self._expr, factors))
        name = f"{word}（{'×'.join(column.header.name for column in factors)}）"
        entry = {"name": name, "aliases": [word], "agg": "sum", "expr": expr}
        dimension_id = self._claim(word)
        dimensions[dimension_id] = entry | {"type": "number"}
        metrics[self._claim(f"{dimension_id}.sum")] = entry | {"aliases": [word]}
        doubt = "no column holds it; remove it and its metric if quantity times price is not what was paid"
        self._doubt(("tables", table.id, "dimensions", dimension_id), [doubt])

    def _doubt(self, place: Place, doubts: list[str]) -> None:
        if doubts:
            self.doubts[tuple(place)] = doubts

    @staticmethod
    def _names(column: Column) -> Entry:
        name = column.header.name
        aliases = distinct_names(name, [column.written.name, column.name, *column.aliases])
        return {"name": name, "aliases": aliases, "description": column.comment if column.comment != name else None}

    def _dimension(self, column: Column) -> Entry:
        stored = None if column.entry.get("expr") else column.name
        return _present(self._names(column) | {"column": stored} | column.entry)

    def _expr(self, column: Column) -> str:
        return column.entry.get("expr") or reference(column.name, self.dialect)

    def _metric(self, table: Table, column: Column) -> tuple[str, Entry]:
        entry = column.entry
        metric_id = self._claim(f"{column.id}.{entry['agg']}")
        snapshot = entry["agg"] == "sum" and _is_level(table, column)
        if snapshot:
            doubt = "it is read as a level, so a period gives its last day; remove `snapshot` if it adds up over days"
            self._doubt(("tables", table.id, "metrics", metric_id), [doubt])
        metric = {"agg": entry["agg"], "expr": self._expr(column)}
        traits = {
            "unit": entry.get("unit"),
            "format": entry.get("format"),
            "snapshot": snapshot,
            "within": entry.get("within"),
        }
        return metric_id, _present(self._names(column) | metric | traits)
