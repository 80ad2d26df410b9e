"""The format of a case file, and loading it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from nl2intent.errors import FileError
from nl2intent.files import Document, StrPath, bundled, did_you_mean, read_day, read_yaml
from nl2intent.parser import Parser
from nl2intent.result import Status
from nl2intent.schema.dictionary import AnyCase, Entry, Text, Texts

DEMO = "demo"
Day = Annotated[date, BeforeValidator(lambda day: read_day(day) if isinstance(day, str) else day)]


class Case(Entry):
    """A question, and what is pinned about its result. Of the pins, only the status has a default."""

    question: Text
    after: Texts = ()
    today: Day | None = None
    note: str | None = None
    todo: bool = False  # the pins are what is wanted, and are known not to hold yet
    restatement: str | None = None  # these two are for people to read, and are never compared
    message: str | None = None
    status: Annotated[Status, AnyCase] | None = None
    kind: Literal["data", "definition"] | None = None
    options: Texts | None = None
    tokens: str | None = None
    subjects: Texts | None = None
    intent: dict[str, Any] | None = None

    @property
    def dialogue(self) -> str:
        return " → ".join((*self.after, self.question))

    @property
    def pins(self) -> dict[str, Any]:
        """Empty for a case that is yet to be recorded."""
        keys = {"status", "kind", "options", "tokens", "subjects", "intent"}
        pins = self.model_dump(mode="json", include=keys, exclude_none=True)
        return {"status": "ok", **pins} if pins or self.todo else {}


def spelt_out(cases: Any) -> Any:
    """A case may be written as its question alone."""
    if not isinstance(cases, list):
        return cases or []
    return [{"question": case} if isinstance(case, str) else case for case in cases]


class Contents(Entry):
    version: int = Field(default=1, ge=1, le=1)
    dictionaries: Texts = ()
    data: Text | None = None
    today: Day
    cases: Annotated[tuple[Case, ...], BeforeValidator(spelt_out)] = ()


@dataclass(frozen=True, eq=False)
class CaseFile:
    path: Path
    document: Document
    contents: Contents
    data: StrPath | None = None  # stands in for the file's own `data`

    @classmethod
    def of(cls, path: Path, document: Document, data: StrPath | None = None) -> CaseFile:
        return cls(path, document, document.validate(Contents), data)

    @cached_property
    def parser(self) -> Parser:
        """With data, it also knows the values stored there."""
        dictionaries = [path for name in self.contents.dictionaries for path in self.dictionary_paths(name)]
        data, own = self.data, self.contents.data
        if data is None and own:
            data = own if "://" in own else self.path.parent / own
        if data is not None:
            from nl2intent.agent import connect

            with connect(data, dictionaries=dictionaries or None) as agent:
                return agent.parser
        if not dictionaries:
            raise self.document.fault([], "name the `dictionaries` that the cases are about, or the `data`")
        return Parser(dictionaries)

    def dictionary_paths(self, name: str) -> list[Path]:
        try:
            return demo_dictionaries(name) or [Path(os.path.normpath(self.path.parent.resolve() / name))]
        except FileError as error:
            raise self.document.fault(["dictionaries"], str(error)) from None

    def line(self, index: int) -> int:
        root = self.document.root
        cases = next(value for key, value in (root.value if root else ()) if key.value == "cases")
        return int(cases.value[index].start_mark.line) + 1


def demo_dictionaries(name: str) -> list[Path]:
    """The bundled dictionaries that `demo` or `demo:ID` stands for; none for any other name."""
    prefix, _, subject = name.partition(":")
    if prefix != DEMO:
        return []
    paths = {path.stem: path for path in sorted(bundled("dictionaries").glob("*.yaml"))}
    if subject and subject not in paths:
        raise FileError(f"the demo has no subject {subject!r}; {did_you_mean(subject, paths)}")
    return [paths[subject]] if subject else list(paths.values())


def load_cases(*paths: StrPath, data: StrPath | None = None) -> list[CaseFile]:
    """The case files given, and those in the folders given. `data` stands in for each file's own."""
    named = [path for given in map(Path, paths) for path in (_files_in(given) if given.is_dir() else [given])]
    once = {path.resolve(): path for path in named}
    documents = {path: read_yaml(path) for path in once.values()}
    explicit = {Path(path).resolve() for path in paths}
    return [
        CaseFile.of(path, document, data)
        for path, document in documents.items()
        if path.resolve() in explicit or not _is_dictionary(document)
    ]


def _files_in(folder: Path) -> Sequence[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))


def _is_dictionary(document: Document) -> bool:
    """Dictionaries may lie beside their cases."""
    return isinstance(document.data, dict) and "tables" in document.data and "cases" not in document.data
