"""Changing some cases in a file's text, so that its comments and the layout of the rest stay as they were."""

from __future__ import annotations

import re
import textwrap
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from nl2intent.errors import FileError
from nl2intent.files import parse_yaml
from nl2intent.regress.cases import spelt_out
from nl2intent.regress.pins import as_read

_PLAIN_TAG = "tag:yaml.org,2002:str"
_UNFOLDED = 1_000_000


class _Dumper(yaml.SafeDumper):
    def resolve(self, kind: type, value: str, implicit: Any) -> Any:
        """Our reader takes every scalar but null as text, so dates and numbers need no quotes.

        Other readers give `=` a type of its own, and then refuse it.
        """
        if kind is yaml.ScalarNode and value not in ("", "~", "null", "<<", "="):
            return _PLAIN_TAG
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        """Line breaks are escaped, so that each value stays on its line."""
        return super().represent_scalar(tag, value, style if value.isprintable() else '"')


def render(entries: Mapping[str, Any]) -> str:
    """A line for each key, and for each key of an Intent."""
    lines = []
    for key, value in as_read(dict(entries)).items():
        if key == "intent" and value:
            lines += ["intent:", textwrap.indent(render(value), "  ")]
        else:
            text = yaml.dump(
                [value], Dumper=_Dumper, default_flow_style=True, allow_unicode=True, sort_keys=False, width=_UNFOLDED
            )
            lines.append(f"{key}: {text.strip()[1:-1]}")
    return "\n".join(lines)


def edit_cases(text: str, origin: str, changed: Mapping[int, dict[str, Any]], added: Sequence[dict[str, Any]]) -> str:
    """The text with the cases at some indexes replaced, and more cases at the end."""
    before = parse_yaml(text, origin).data
    cases = [changed.get(index, case) for index, case in enumerate(spelt_out(before.get("cases")))] + list(added)
    text = text if text.endswith("\n") else text + "\n"
    if "cases" not in before:
        text += "cases:\n"
    edited = _Editor(text).edited(cases, changed)
    try:
        after = parse_yaml(edited, origin).data
        if after | {"cases": spelt_out(after["cases"])} == before | {"cases": as_read(cases)}:
            return edited
    except FileError:
        pass
    raise FileError(f"{origin}: left as it was, since editing would change more than the cases; write its anchors out")


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        # The loader in C counts offsets differently from one version to the next.
        tokens = [t for t in yaml.scan(text, Loader=yaml.BaseLoader) if t.start_mark.index < t.end_mark.index]
        self.dashes = [token.start_mark.index for token in tokens if isinstance(token, yaml.BlockEntryToken)]
        self.ends = [token.start_mark.index + len(self._written(token).rstrip()) for token in tokens]
        root: Any = yaml.compose(text, Loader=yaml.BaseLoader)
        self.key, self.cases = next((key, value) for key, value in root.value if key.value == "cases")
        code = list(text)
        for token in tokens:
            written, end = self._written(token), token.end_mark.index
            # The first line of a block of text is its mark, which a comment may follow.
            size = len(written.partition("\n")[2] if written[0] in "|>" else written)
            code[end - size : end] = " " * size
        self.comments = list(re.finditer("#.*", "".join(code)))

    def edited(self, cases: Sequence[Any], changed: Mapping[int, Any]) -> str:
        if not isinstance(self.cases, yaml.SequenceNode) or self.cases.flow_style or not self.cases.value:
            start, end = self.key.start_mark.index, self._line_end(self.cases.end_mark.index)
            lines = ["cases:", *self._comments(start, end, "  "), *(_item(case, "  ") for case in cases)]
            return self.text[:start] + "\n".join(lines) + self.text[end:]
        nodes = self.cases.value
        start, last = self._span(nodes[-1])
        text, indent = self.text, self.text[start:].partition("-")[0]
        text = text[:last] + "".join(f"\n{_item(case, indent)}" for case in cases[len(nodes) :]) + text[last:]
        for index in sorted(changed, reverse=True):
            start, end = self._span(nodes[index])
            lines = [*self._comments(start, end, indent), _item(cases[index], indent)]
            text = text[:start] + "\n".join(lines) + text[end:]
        return text

    def _written(self, token: Any) -> str:
        return self.text[token.start_mark.index : token.end_mark.index]

    def _span(self, node: yaml.Node) -> tuple[int, int]:
        """From the start of the line with the item's dash to the end of its last line."""
        dash = self.dashes[bisect_right(self.dashes, node.start_mark.index) - 1]
        # A block ends where the next one starts; the comments in between belong to that one.
        last = self.ends[bisect_right(self.ends, node.end_mark.index) - 1]
        return self.text.rfind("\n", 0, dash) + 1, self._line_end(last)

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at - 1)

    def _comments(self, start: int, end: int, indent: str) -> list[str]:
        return [indent + comment[0].rstrip() for comment in self.comments if start <= comment.start() < end]


def _item(case: Mapping[str, Any], indent: str) -> str:
    return f"{indent}- " + textwrap.indent(render(case), indent + "  ").lstrip(" ")
