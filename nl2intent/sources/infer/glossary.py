"""Merging a business glossary from Excel or CSV into an inferred dictionary. docs/your-data.md gives its layout."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy

from nl2intent.errors import FileError
from nl2intent.files import StrPath, did_you_mean
from nl2intent.genies.query import fold
from nl2intent.schema import load_subject
from nl2intent.sources.files import read_records
from nl2intent.sources.files.columns import unused
from nl2intent.sources.files.headers import listed
from nl2intent.sources.infer.calculations import Calculations
from nl2intent.sources.infer.draft import Entry, distinct_names
from nl2intent.sources.infer.editing import Editor, is_named
from nl2intent.sources.infer.inference import Inference
from nl2intent.sources.infer.sampling import repeated_key
from nl2intent.sources.source import Source

Term = Mapping[str, str]
# A later kind may use the names that an earlier one gives.
_KINDS = ("entity", "field", "relationship", "metric", "alias")


def merge_glossary(inference: Inference, path: StrPath, source: Source) -> Inference:
    """Raises FileError, naming the row, if a term doesn't fit the data."""
    dictionary, doubts = deepcopy(inference.dictionary), deepcopy(inference.doubts)
    merger = _Merger(Editor(dictionary, source), source)
    terms = list(_terms(path, doubts.setdefault((), [])))
    for where, kind, term in sorted(terms, key=lambda found: _KINDS.index(found[1])):
        try:
            merger.add(kind, term)
        except ValueError as error:
            raise FileError(f"{where}: {error}") from None
    load_subject(dictionary)
    return Inference(dictionary, doubts)


def _terms(path: StrPath, remarks: list[str]) -> Iterator[tuple[str, str, Term]]:
    columns, kinds = listed("glossary_column"), listed("glossary_kind")
    sheets = read_records(path)
    if not any(sheets.values()):
        raise FileError(f"{path}: the glossary has no terms")
    for sheet, records in sheets.items():
        origin = f"{path} [{sheet}]" if len(sheets) > 1 else str(path)
        if unread := sorted({header for record in records for header in record if fold(header) not in columns}):
            remarks.append(f"{origin}: these columns were not read: {', '.join(unread)}")
        for record in records:
            term = {columns[fold(header)]: cell for header, cell in record.items() if fold(header) in columns}
            where = f"{origin}, the row {' | '.join(record.values())[:80]!r}"
            if not (kind := kinds.get(fold(term.get("kind", sheet)))):
                raise FileError(f"{where}: give it a kind (类型), one of: {', '.join(_KINDS)}")
            yield where, kind, term


def _required(term: Term, column: str) -> str:
    if column not in term:
        headers = [header for header, meaning in listed("glossary_column").items() if meaning == column]
        raise ValueError(f"its {column} is missing; put it in a column headed one of: {', '.join(headers)}")
    return term[column]


def _aliases(term: Term) -> list[str]:
    return [alias.strip() for alias in re.split(r"[,，、;；|\n]", term.get("aliases", ""))]


def _describe(entry: Entry, term: Term, name: str | None) -> None:
    """The glossary's name comes first, and the inferred one stays as an alias."""
    old = entry.get("name")
    entry["name"] = name or old
    if aliases := distinct_names(entry["name"], [*_aliases(term), old, *entry.get("aliases", ())]):
        entry["aliases"] = aliases
    else:
        entry.pop("aliases", None)
    if "description" in term:
        entry["description"] = term["description"]


class _Merger:
    def __init__(self, editor: Editor, source: Source) -> None:
        self.editor, self.source = editor, source

    def add(self, kind: str, term: Term) -> None:
        adders = (self._entity, self._field, self._relationship, self._metric, self._alias)
        adders[_KINDS.index(kind)](term)

    def _entity(self, term: Term) -> None:
        table = self.editor.table(term.get("table") or _required(term, "name"))
        _describe(self.editor.tables[table], term, term.get("name"))

    def _field(self, term: Term) -> None:
        table, dimension = self.editor.dimension(term.get("column") or _required(term, "name"), term.get("table"))
        entries = self.editor.tables[table]
        entry = entries["dimensions"][dimension]
        twin = entries.get("metrics", {}).get(f"{dimension}.{entry.get('agg')}")
        for described in filter(None, (entry, twin)):
            _describe(described, term, term.get("name"))
            if "unit" in term and "format" not in described:
                described["unit"] = term["unit"]

    def _relationship(self, term: Term) -> None:
        editor = self.editor
        table_id, target_id = editor.table(_required(term, "table")), editor.table(_required(term, "to"))
        table, target = editor.tables[table_id], editor.tables[target_id]
        column = editor.column(table_id, _required(term, "column"))
        key = editor.column(target_id, term["key"]) if "key" in term else target.get("key") or _required(term, "key")
        joins = table.setdefault("joins", [])
        joins[:] = [join for join in joins if join["column"] != column]
        if key != target.get("key"):
            if any(join["to"] == target_id for other in editor.tables.values() for join in other.get("joins", ())):
                raise ValueError(f"other joins reach {target_id} by {target['key']}; a table has one key")
            if repeated := repeated_key(self.source, target.get("source", target_id), target.get("schema"), [key]):
                raise ValueError(f"{key} repeats in {target_id} ({repeated[0]}); write the relationship many to one")
            target["key"] = key
        join: Entry = {"to": target_id, "column": column}
        if table is target or any(other["to"] == target_id for other in joins):
            taken = [other.get("role", "") for each in editor.tables.values() for other in each.get("joins", ())]
            name = _required(term, "name")
            join |= {"role": unused(name, [*taken, *editor.tables]), "name": name}
        joins.append(join)

    def _metric(self, term: Term) -> None:
        name = _required(term, "name")
        if "formula" in term:
            entry = Calculations(self.editor, term.get("table"), term.get("where")).define(name, term["formula"])
        elif "where" in term:
            raise ValueError("a condition needs a formula, such as SUM(amount)")
        elif "column" not in term and (found := self.editor.metric(name, term.get("table"))):
            entry = found[1]
        else:
            self._field(term)
            return
        _describe(entry, term, name)
        if fold(term.get("unit", "")) == "%":
            entry["format"] = "percent"
        elif "unit" in term:
            entry["unit"] = term["unit"]

    def _alias(self, term: Term) -> None:
        """Further words for a stored value (where a column is given), or for a table or field."""
        name, editor = _required(term, "name"), self.editor
        _required(term, "aliases")
        if "column" in term:
            table, dimension = editor.dimension(term["column"], term.get("table"))
            entry = editor.tables[table]["dimensions"][dimension]
            if not is_named(dimension, entry, name):
                values = entry.setdefault("values", {})
                values[name] = distinct_names(name, [*values.get(name, ()), *_aliases(term)])
                return
        entries = dict(editor.named_entries(term.get("table")))
        if not (found := [entry for entry_id, entry in entries.items() if is_named(entry_id[-1], entry, name)]):
            known = did_you_mean(name, dict.fromkeys(entry["name"] for entry in entries.values()))
            raise ValueError(f"no table or field is called {name!r} (for a stored value, give its column); {known}")
        for entry in found:
            _describe(entry, term, None)
