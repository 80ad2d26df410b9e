"""Running cases, and finding how each result differs from what is pinned."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from typing import Any, NamedTuple

from nl2intent.dialog.session import Session
from nl2intent.regress.cases import Case, CaseFile
from nl2intent.regress.pins import as_read, observe


class Verdict(StrEnum):
    BROKE = "broke"  # it was answered, and now is not, or means something else
    ANSWERED = "now answered"  # it was declined: a fix if the restatement is right, else a guess
    FIXED = "fixed"  # a `todo` case whose pins now hold
    CHANGED = "changed"  # the same answer by another way, or declined in another way
    NEW = "not recorded"
    TODO = "to do"
    SAME = "same"

    @property
    def passes(self) -> bool:
        return self in (Verdict.SAME, Verdict.TODO)


class Difference(NamedTuple):
    place: str
    was: Any
    now: Any


@dataclass(frozen=True)
class Finding:
    file: CaseFile
    index: int
    observed: dict[str, Any]

    @property
    def case(self) -> Case:
        return self.file.contents.cases[self.index]

    @property
    def differences(self) -> list[Difference]:
        now = as_read(self.observed)
        return [found for key, pin in self.case.pins.items() for found in _differences(key, pin, now[key])]

    @property
    def verdict(self) -> Verdict:
        pins, differences = self.case.pins, self.differences
        if not pins:
            return Verdict.NEW
        if self.case.todo:
            return Verdict.TODO if differences else Verdict.FIXED
        if not differences:
            return Verdict.SAME
        if pins["status"] != "ok":
            return Verdict.ANSWERED if self.observed["status"] == "ok" else Verdict.CHANGED
        meaning = any(place.startswith(("status", "kind", "intent")) for place, _, _ in differences)
        return Verdict.BROKE if meaning else Verdict.CHANGED


def run_cases(files: Iterable[CaseFile]) -> list[Finding]:
    return [
        Finding(file, index, run_case(file, case)) for file in files for index, case in enumerate(file.contents.cases)
    ]


def run_case(file: CaseFile, case: Case) -> dict[str, Any]:
    session, today = Session(file.parser), case.today or file.contents.today
    for question in case.after:
        session.ask(question, today=today)
    return observe(session.ask(case.question, today=today))


def _differences(place: str, was: Any, now: Any) -> Iterator[Difference]:
    """The smallest parts that differ."""
    if was == now:
        return
    if isinstance(was, dict) and isinstance(now, dict) and was.get("type") == now.get("type"):
        for key in was | now:
            yield from _differences(f"{place}.{key}", was.get(key), now.get(key))
    elif isinstance(was, list) and isinstance(now, list) and any(isinstance(item, dict) for item in was + now):
        for index, (old, new) in enumerate(zip_longest(was, now)):
            yield from _differences(f"{place}[{index}]", old, new)
    else:
        yield Difference(place, was, now)
