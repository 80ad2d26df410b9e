"""An inferred dictionary as YAML to edit: a line for each field, with each doubt above what it is about."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from nl2intent.errors import FileError
from nl2intent.files import StrPath
from nl2intent.sources.infer.assembly import Doubts
from nl2intent.sources.infer.glossary import merge_glossary
from nl2intent.sources.infer.inference import Inference, infer
from nl2intent.sources.source import Source

_PREFACE = """\
# Inferred from the data by `nl2intent init`. Each CHECK marks a guess: confirm it or correct it.
# Add the words that people use as `aliases`, then run `nl2intent check`.
"""
_ENTRY_LISTS = ("dimensions", "metrics")


class _OneLineDumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=None if data.isprintable() else '"')

    def ignore_aliases(self, data: Any) -> bool:
        return True


_OneLineDumper.add_representer(str, _OneLineDumper.represent_str)


def dictionary_yaml(source: Source, *, glossary: StrPath | None = None) -> str:
    """The inferred dictionary as the text of a YAML file, with a glossary from Excel or CSV merged in."""
    return _text(_inferred(source, glossary))


def write_dictionary(source: Source, path: StrPath, *, glossary: StrPath | None = None) -> list[str]:
    """Writes `dictionary_yaml` to a new file, and returns the doubts. Raises FileError if the file exists."""
    inference = _inferred(source, glossary)
    text = _text(inference)
    try:
        with Path(path).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise FileError(f"{path}: it exists, and is never overwritten; name another file") from None
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    return inference.remarks()


def _inferred(source: Source, glossary: StrPath | None) -> Inference:
    inference = infer(source)
    return inference if glossary is None else merge_glossary(inference, glossary, source)


def _text(inference: Inference) -> str:
    lines = [*_comments(inference.doubts, (), ""), *_lines(inference.dictionary, (), inference.doubts)]
    return _PREFACE + "\n".join(lines) + "\n"


def _inline(value: Any) -> str:
    listed = yaml.dump(
        [value], Dumper=_OneLineDumper, default_flow_style=True, allow_unicode=True, sort_keys=False, width=sys.maxsize
    )
    return listed.strip()[1:-1]


def _comments(doubts: Doubts, place: tuple[str, ...], indent: str) -> Iterator[str]:
    for doubt in doubts.get(place, ()):
        yield f"{indent}# CHECK: " + "".join(character if character.isprintable() else " " for character in doubt)


def _lines(mapping: Mapping[str, Any], place: tuple[str, ...], doubts: Doubts) -> Iterator[str]:
    indent = "  " * len(place)
    in_tables = place == ("tables",)
    for at, (key, value) in enumerate(mapping.items()):
        holds_entries = len(place) in (0, 2) and place[:1] != ("metrics",) and key in (*_ENTRY_LISTS, "tables", "slang")
        if (in_tables and at) or (holds_entries and not place):
            yield ""
        yield from _comments(doubts, (*place, key), indent)
        if in_tables or holds_entries:
            yield f"{indent}{_inline(key)}:"
            yield from _lines(value, (*place, key), doubts)
        elif len(place) == 2 and key == "joins":
            yield f"{indent}joins:"
            yield from (f"{indent}  - {_inline(join)}" for join in value)
        else:
            yield f"{indent}{_inline(key)}: {_inline(value)}"
