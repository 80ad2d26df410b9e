"""The line editor of `chat`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from nl2intent.cli.terminal import warn
from nl2intent.dialog.suggest import suggest
from nl2intent.parser import Parser
from nl2intent.policy import Access


class NameCompleter(Completer):
    def __init__(self, parser: Parser, access: Access | None, commands: Mapping[str, str]) -> None:
        self._parser, self._access, self._commands = parser, access, commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if typed.startswith("/"):
            for command, purpose in self._commands.items():
                if command.startswith(typed):
                    yield Completion(command, -len(typed), display_meta=purpose)
            return
        for offer in suggest(self._parser.terms, typed, access=self._access):
            kept = len(offer.text) - len(offer.word)
            meta = offer.role if offer.name == offer.word else offer.name
            yield Completion(offer.word, kept - len(typed), display_meta=meta)


def prompted_lines(
    parser: Parser, access: Access | None, commands: Mapping[str, str], history: str | None
) -> Iterator[str]:
    """Ctrl-C drops the line being typed; Ctrl-D ends them."""
    editor: PromptSession[str] = PromptSession(
        "> ",
        history=_history(history),
        completer=NameCompleter(parser, access, commands),
        auto_suggest=AutoSuggestFromHistory(),
        complete_while_typing=False,
    )
    while True:
        try:
            line = editor.prompt().strip()
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        if line:
            yield line


def _history(name: str | None) -> History:
    if name is None:
        return InMemoryHistory()
    try:
        path = Path(name).expanduser()
        path.touch(0o600)  # questions can name customers
        path.open("a").close()
    except (OSError, RuntimeError) as error:
        warn(f"Questions won't be kept in {name}: {getattr(error, 'strerror', error)}")
        return InMemoryHistory()
    return FileHistory(path)
