"""Recording new cases, and accepting what changed."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from nl2intent.errors import FileError
from nl2intent.files import StrPath, parse_yaml, read_text
from nl2intent.regress.cases import Case, CaseFile, demo_dictionaries, spelt_out
from nl2intent.regress.editing import edit_cases, render
from nl2intent.regress.pins import RECORDED_KEYS, as_read
from nl2intent.regress.running import Finding, Verdict, run_case

_BETWEEN_TURNS = re.compile("→|->")


def read_dialogues(text: str) -> list[list[str]]:
    """A question on each line, or a dialogue with → or -> between its turns. A line that starts with # is skipped."""
    lines = (line for line in text.splitlines() if not line.lstrip().startswith("#"))
    dialogues = ([turn.strip() for turn in _BETWEEN_TURNS.split(line) if turn.strip()] for line in lines)
    return [turns for turns in dialogues if turns]


def record(
    path: StrPath,
    dialogues: Iterable[str | Sequence[str]],
    *,
    dictionaries: Sequence[StrPath] = (),
    data: StrPath | None = None,
    today: date | None = None,
) -> list[Finding]:
    """Add a case for each turn that the file lacks, and give those added. A new file takes the settings given."""
    path = Path(path)
    settings = {"dictionaries": [_named_from(path, name) for name in dictionaries]}
    # A URL may hold a password, and case files are committed.
    local = {} if data is None or "://" in os.fspath(data) else {"data": _named_from(path, data)}
    header = render({"version": 1, **(settings if dictionaries else {}), **local, "today": today or date.today()})
    text = read_text(path) if path.exists() else ""
    text = text if text.strip() else header + "\n"
    file = CaseFile.of(path, parse_yaml(text, str(path)), data)
    if dictionaries and _resolved(file, settings["dictionaries"]) != _resolved(file, file.contents.dictionaries):
        raise FileError(f"{path} is about other dictionaries; leave them out, or record into a new file")
    own_day = None if today == file.contents.today else today
    known = {(case.after, case.question, case.today) for case in file.contents.cases}
    added: list[tuple[dict[str, Any], dict[str, Any]]] = []
    for dialogue in dialogues:
        turns = (dialogue,) if isinstance(dialogue, str) else tuple(dialogue)
        for at, question in enumerate(turns):
            if question.strip() and (turns[:at], question, own_day) not in known:
                known.add((turns[:at], question, own_day))
                case = Case(question=question, after=turns[:at], today=own_day)
                added.append((case.model_dump(mode="json", exclude_defaults=True), run_case(file, case)))
    if not added:
        return []
    text = _save(path, text, {}, [written | _recorded(observed) for written, observed in added])
    saved, first = CaseFile.of(path, parse_yaml(text, str(path)), data), len(file.contents.cases)
    return [Finding(saved, first + at, observed) for at, (_, observed) in enumerate(added)]


def accept(findings: Iterable[Finding]) -> int:
    """Pin the results found, and bring restatements up to date. Gives the number of cases rewritten."""
    changed: dict[CaseFile, dict[int, dict[str, Any]]] = {}
    for finding in findings:
        written = spelt_out([finding.file.document.data["cases"][finding.index]])[0]
        if as_read(accepted := _accepted(finding, written)) != written:
            changed.setdefault(finding.file, {})[finding.index] = accepted
    for file, cases in changed.items():
        text = read_text(file.path)
        if parse_yaml(text, str(file.path)).data != file.document.data:
            raise FileError(f"{file.path}: it changed while its cases ran; run them again")
        _save(file.path, text, cases, [])
    return sum(map(len, changed.values()))


def _accepted(finding: Finding, written: dict[str, Any]) -> dict[str, Any]:
    """A case that pins only some things goes on pinning only those, unless it now has another kind of result."""
    verdict, recorded = finding.verdict, _recorded(finding.observed)
    if verdict is Verdict.TODO:
        return written
    own = {key: value for key, value in written.items() if key not in (*RECORDED_KEYS, "todo")}
    another_kind = any(place in ("status", "kind", "intent") for place, _, _ in finding.differences)
    if verdict in (Verdict.NEW, Verdict.FIXED) or another_kind:
        return own | recorded
    kept = {key: finding.observed[key] for key in RECORDED_KEYS if key in written}
    return own | {key: value for key, value in kept.items() if value is not None}


def _recorded(observed: dict[str, Any]) -> dict[str, Any]:
    """What an Intent implies is left out, and so is whatever is empty."""
    implied = {"status", "kind"} if observed["intent"] else set()
    return {key: value for key, value in observed.items() if value and key not in implied}


def _named_from(case_file: Path, given: StrPath) -> str:
    name = os.fspath(given)
    if demo_dictionaries(name):
        return name
    return Path(os.path.relpath(Path(name).resolve(), case_file.parent.resolve())).as_posix()


def _resolved(file: CaseFile, names: Iterable[str]) -> set[Path]:
    return {path.resolve() for name in names for path in file.dictionary_paths(name)}


def _save(path: Path, text: str, changed: dict[int, dict[str, Any]], added: list[dict[str, Any]]) -> str:
    """The file is replaced in one step, so a failure leaves the old one whole."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = edit_cases(text.replace("\r\n", "\n"), str(path), changed, added)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, "utf-8", newline=newline)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    return text
