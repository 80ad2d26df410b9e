"""A dictionary for data that has none: each step in order."""

from __future__ import annotations

import re
from dataclasses import dataclass

from nl2intent.sources.errors import ConnectionLostError, SourceError
from nl2intent.sources.files.columns import unused
from nl2intent.sources.files.headers import spaced
from nl2intent.sources.infer.assembly import Assembler, Doubts
from nl2intent.sources.infer.columns import classify, combine_year_and_month
from nl2intent.sources.infer.draft import Entry, Table
from nl2intent.sources.infer.links import Linker
from nl2intent.sources.infer.measures import describe_measure
from nl2intent.sources.infer.sampling import sample
from nl2intent.sources.infer.tables import describe_tables
from nl2intent.sources.source import Source

MAX_TABLES = 200


@dataclass(frozen=True)
class Inference:
    dictionary: Entry
    doubts: Doubts  # by their place in the dictionary; the empty place is the whole

    def remarks(self) -> list[str]:
        """Each doubt, after the id that it is about."""
        return [
            f"{place[-1]}: {doubt}" if place else doubt for place, doubts in self.doubts.items() for doubt in doubts
        ]


def infer(source: Source) -> Inference:
    """Raises SourceError if no table can be read."""
    tables, skipped = _sampled_tables(source)
    if not tables:
        raise SourceError(f"{source.name}: it has no table that can be read" + "".join(f"; {s}" for s in skipped[:1]))
    for table in tables:
        for column in table.columns:
            classify(column, source.dialect)
        combine_year_and_month(table.columns, source.dialect)
    Linker(source, tables).link()
    describe_tables(tables)
    for table in tables:
        for column in table.columns:
            if column.type == "number" and list(table.key) != [column] and not table.is_linked(column):
                describe_measure(column, events=table.events)
    assembler = Assembler(tables, source.dialect)
    name = _subject_name(source)
    settings = {"version": 1, "id": name, "name": spaced(name), "dialect": source.dialect, "loose": True}
    dictionary = settings | {"tables": assembler.entries()}
    return Inference(dictionary, ({(): skipped} if skipped else {}) | assembler.doubts)


def infer_dictionary(source: Source) -> Entry:
    """A mapping that `load_subject` accepts."""
    return infer(source).dictionary


def _subject_name(source: Source) -> str:
    """The file's stem, or the database at the end of an address."""
    last = source.name.partition("?")[0].rstrip("/").rpartition("/")[2]
    return re.sub(r"\.[A-Za-z]\w{0,6}$", "", last).strip() or "data"


def _sampled_tables(source: Source) -> tuple[list[Table], list[str]]:
    found = source.tables()
    tables: list[Table] = []
    skipped = []
    if len(found) > MAX_TABLES:
        skipped.append(f"only the first {MAX_TABLES} of {len(found)} tables were read")
    for info in found[:MAX_TABLES]:
        try:
            sampled = sample(source, info)
        except ConnectionLostError:
            raise
        except SourceError as error:
            skipped.append(f"the table {info.name} was left out: {error}")
            continue
        if sampled.columns and info.name:
            tables.append(Table(info, sampled, unused(info.name, [table.id for table in tables])))
    return tables, skipped
