"""Findings as text that a person can review."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from nl2intent.regress.running import Finding, Verdict


def report(findings: Sequence[Finding]) -> str:
    """Each case that doesn't pass, the broken ones first, then the counts."""
    groups: dict[Verdict, list[Finding]] = {verdict: [] for verdict in Verdict}
    for finding in findings:
        groups[finding.verdict].append(finding)
    blocks = ["\n".join(_lines(f)) for verdict, group in groups.items() if not verdict.passes for f in group]
    counts = ", ".join(f"{len(group)} {verdict}" for verdict, group in groups.items() if group)
    total = f"{len(findings)} case{'' if len(findings) == 1 else 's'}"
    return "\n\n".join([*blocks, f"{total}: {counts}" if counts else total])


def _lines(finding: Finding) -> Iterator[str]:
    case, observed = finding.case, finding.observed
    yield f"{finding.verdict.upper()}  {finding.file.path}:{finding.file.line(finding.index)}  {case.dialogue}"
    if case.note:
        yield f"  note: {case.note}"
    was, now = case.restatement or case.message, observed["restatement"] or observed["message"]
    if was and was != now:
        yield f"  was: {was}"
    if now and was != now:
        yield f"  now: {now}"
    for place, old, new in finding.differences:
        if old is not None:
            yield f"  - {place}: {_inline(old)}"
        if new is not None:
            yield f"  + {place}: {_inline(new)}"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
    return "[" + ", ".join(map(_inline, value)) + "]" if isinstance(value, list) else str(value)
