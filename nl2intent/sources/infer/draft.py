"""The tables and columns of a dictionary while it is being inferred."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from nl2intent.genies.query import fold, has_han
from nl2intent.sources.files.headers import Header, Learned, listed, spaced
from nl2intent.sources.infer.sampling import Sample
from nl2intent.sources.layout import ColumnInfo, TableInfo
from nl2intent.sources.rows import Cell

Entry = dict[str, Any]
_MAX_NAME_WORDS = {True: 12, False: 4}  # Chinese characters, or Latin words


def name_in(comment: str | None) -> Header | None:
    """A comment's opening words, if they are few enough to be a name: 状态 in `状态：1-开 2-关`."""
    if not comment or not comment.strip():
        return None
    whole = Header.read(re.split(r"[:：,，;；。\n]|\.(?!\S)", comment.strip())[0].strip())
    name = whole.name if whole.unit else re.split(r"[(（]|\s+-?\d|(?<=[一-鿿])\s", whole.name)[0].strip()
    header = Header(name, whole.unit)
    return header if name and len(header.words) <= _MAX_NAME_WORDS[has_han(name)] else None


def distinct_names(name: str, others: Sequence[str | None]) -> list[str]:
    """The others that are new, once folded."""
    by_word = {fold(other): other for other in reversed(others) if other and fold(other) != fold(name)}
    return [other for word, other in reversed(by_word.items()) if word]


def singular(word: str) -> str:
    return re.sub(r"(?<=[a-z]{2})(?:(?<=ss|.x|ch|sh)es|(?<![su])s)$", "", re.sub(r"(?<=[a-z]{2})ies$", "y", word))


@dataclass(eq=False)
class Column:
    info: ColumnInfo
    cells: Sequence[Cell]
    entry: Entry = field(default_factory=dict)  # the dimension, less its names
    aliases: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    listed: bool = True
    id: str = ""

    @property
    def name(self) -> str:
        return self.info.name

    @cached_property
    def learned(self) -> Learned | None:
        return Learned.from_comment(self.info.comment)

    @property
    def comment(self) -> str | None:
        return None if self.learned else self.info.comment

    @cached_property
    def written(self) -> Header:
        return Header.read(self.name)

    @cached_property
    def header(self) -> Header:
        return name_in(self.comment) or self.written

    @cached_property
    def telling(self) -> Header:
        """Whichever of its comment and its own name says what it holds."""
        return self.header if self.header.kind and self.written.kind != "surrogate" else self.written

    @property
    def kind(self) -> str:
        return self.telling.kind

    @cached_property
    def stems(self) -> list[str]:
        """What it is the id or the name of, if it is one: `customer` for `customer_id`."""
        headers = [header for header in (self.header, self.written) if header.is_id or header.kind == "name"]
        return [stem for stem in dict.fromkeys(header.ending()[1] for header in headers) if stem]

    def marked(self, heading: str) -> bool:
        return heading in self.header.marks or heading in self.written.marks

    @cached_property
    def values(self) -> list[Cell]:
        return [cell for cell in self.cells if cell is not None and cell != ""]

    @cached_property
    def distinct(self) -> list[Cell]:
        return list(dict.fromkeys(self.values))

    @property
    def variety(self) -> float:
        """The share of the sampled rows that have a value of their own."""
        return len(self.distinct) / len(self.cells) if self.cells else 1.0

    @property
    def type(self) -> str:
        return str(self.entry.get("type", "text"))


@dataclass(eq=False)
class Link:
    columns: Sequence[Column]
    target: Table


@dataclass(eq=False)
class Table:
    info: TableInfo
    sample: Sample
    id: str
    key: Sequence[Column] = ()
    links: list[Link] = field(default_factory=list)
    label: Column | None = None
    date: Column | None = None
    events: bool = False
    aliases: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @cached_property
    def columns(self) -> list[Column]:
        rows = self.sample.rows
        return [Column(info, [row[at] for row in rows]) for at, info in enumerate(self.sample.columns)]

    @cached_property
    def written(self) -> str:
        prefix, _, rest = self.info.name.partition("_")
        return spaced(rest if rest and prefix.lower() in listed("table_prefix") else self.info.name)

    @cached_property
    def name(self) -> str:
        header = name_in(self.info.comment)
        return header.name if header else self.written

    @cached_property
    def nouns(self) -> set[str]:
        """What a row is called, folded: `order` in `orders`, and 客户 in 客户信息表."""
        names = {fold(self.name), fold(self.written)}
        names |= {Header(name).ending("table_suffix")[1] for name in names}
        return {singular(name) for name in names if name}

    def is_called(self, stem: str) -> bool:
        """Whether the stem is the table's noun, or the last words of it: 型号 for 手机型号."""
        return any(ends_with(noun, singular(stem)) for noun in self.nouns)

    def find(self, names: Sequence[str]) -> list[Column]:
        """These columns, or none if any is missing."""
        by_name = {column.name.lower(): column for column in self.columns}
        found = [by_name[name.lower()] for name in names if name.lower() in by_name]
        return found if len(found) == len(names) else []

    def is_linked(self, column: Column) -> bool:
        return any(column in link.columns for link in self.links)


def ends_with(phrase: str, ending: str) -> bool:
    """By whole words in Latin text, and by two characters or more in Chinese."""
    if phrase == ending:
        return True
    return len(ending) > 1 and phrase.endswith(f" {ending}" if ending.isascii() else ending)
