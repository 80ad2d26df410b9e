"""Reading questions from a file or a pipe of any length, a line at a time."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator

from nl2intent.cli.options import UsageError
from nl2intent.files import decoded
from nl2intent.genies.query import MAX_QUESTION_LENGTH

_BUFFER_BYTES = 1 << 20
_ZIP = b"PK\x03\x04"


def open_input(name: str) -> io.BufferedReader:
    """A file, or standard input for `-`."""
    file = io.FileIO(sys.stdin.fileno(), closefd=False) if name == "-" else io.FileIO(name)
    return io.BufferedReader(file, _BUFFER_BYTES)


def count_lines(raw: io.BufferedReader) -> int:
    start = raw.tell()
    total = sum(block.count(b"\n") for block in iter(lambda: raw.read(_BUFFER_BYTES), b""))
    raw.seek(start)
    return total


def read_lines(raw: io.BufferedReader, encoding: str | None = None) -> Iterator[str]:
    """A stream can't be read twice, so its start decides the encoding. Bytes that don't fit become U+FFFD."""
    if encoding is None:
        start = raw.peek()
        if start.startswith(_ZIP):
            raise UsageError("this is an Excel or another zipped file; save the questions as text, one on each line")
        whole_lines = start if len(start) < io.DEFAULT_BUFFER_SIZE else start.rpartition(b"\n")[0]
        found = decoded(whole_lines)
        encoding = found.encoding if found else "utf_8"
    try:
        return _bounded(io.TextIOWrapper(raw, encoding, errors="replace"))
    except LookupError:
        raise UsageError(f"unknown encoding {encoding!r}; try utf-8 or gbk") from None


def _bounded(text: io.TextIOWrapper) -> Iterator[str]:
    """Of an overlong line, only enough is kept for the parser to refuse it."""
    while line := text.readline(MAX_QUESTION_LENGTH + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(_BUFFER_BYTES)
        yield line.removesuffix("\n").removeprefix("\ufeff")
