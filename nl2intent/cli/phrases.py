"""For `check`: the phrases in a dictionary that only a parser can judge."""

from __future__ import annotations

from collections.abc import Iterator

from nl2intent.errors import FileError
from nl2intent.parser import Parser
from nl2intent.schema import Subject


def phrase_warnings(subject: Subject) -> Iterator[FileError]:
    """Slang and examples that wouldn't be understood. Raises DictionaryError for a default period that isn't one."""
    parser, written = Parser(subject), subject.dictionary
    for phrase, words in written.slang.items():
        if unknown := parser.parse(words).unknown:
            yield subject.document.fault(["slang", phrase], f"{unknown[0].text!r} is not understood; add it, or reword")
    for index, question in enumerate(written.examples):
        if (result := parser.parse(question)).status != "ok":
            yield subject.document.fault(["examples", index], f"it would not be answered: {result.message}")
