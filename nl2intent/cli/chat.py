"""Hold a conversation in the terminal, with follow-ups, history and completion."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show, show_json, table
from nl2intent.cli.views import answer_text, sql_text
from nl2intent.errors import Nl2IntentError

if TYPE_CHECKING:
    from nl2intent.agent import Agent, Answer

COMMANDS = {
    "/sql": "the SQL of the last answer",
    "/intent": "its Intent",
    "/save": "FILE: its chart (.html .png .svg) or rows (.csv .xlsx)",
    "/good": "[COMMENT]: note in the --log that it was right",
    "/bad": "[COMMENT]: note in the --log that it was wrong",
    "/undo": "take the last turn back, as 撤销 does",
    "/reset": "start afresh, and forget the options that you chose",
    "/help": "this list",
    "/quit": "leave, as Ctrl-D does",
}
_QUIT = ("/quit", "/exit", "quit", "exit", "退出")
_EXAMPLES_SHOWN = 3


def configure(arguments: argparse.ArgumentParser) -> None:
    options.add_agent(arguments)
    arguments.add_argument("--sql", action="store_true", help="show the SQL with each answer")
    history = arguments.add_mutually_exclusive_group()
    history.add_argument(
        "--history", metavar="FILE", help="where your questions are kept (default: ~/.nl2intent_history)"
    )
    history.add_argument("--no-history", action="store_true", help="keep no questions after this run")


def run(args: argparse.Namespace) -> int:
    with options.open_agent(args) as agent:
        chat = _Chat(agent, args)
        for line in chat.typed_lines() if sys.stdin.isatty() else _piped_lines():
            if line.lower() in _QUIT:
                break
            try:
                chat.respond(line)
            except Nl2IntentError as error:
                show(str(error))
            except KeyboardInterrupt:
                if not sys.stdin.isatty():
                    raise
                show("Stopped.")
            print(flush=True)
    return Exit.OK


def _piped_lines() -> Iterator[str]:
    from nl2intent.cli.lines import open_input, read_lines

    with open_input("-") as raw:
        for line in filter(None, map(str.strip, read_lines(raw))):
            show(f"> {line}")
            yield line


class _Chat:
    def __init__(self, agent: Agent, args: argparse.Namespace) -> None:
        self.agent, self.args, self.user = agent, args, options.user_of(args)
        self.session = agent.session(user=self.user)
        self.last: Answer | None = None  # the latest with rows
        self.run_id = ""

    def typed_lines(self) -> Iterator[str]:
        from nl2intent.cli.prompt import prompted_lines

        for subject in self.agent.parser.subjects.values():
            examples = subject.dictionary.examples[:_EXAMPLES_SHOWN]
            show(f"{subject.name}: {' / '.join(examples)}" if examples else subject.name)
        show("Ask a question, then follow it up. Tab completes a name; /help lists the commands.\n")
        history = None if self.args.no_history else self.args.history or "~/.nl2intent_history"
        return prompted_lines(self.agent.parser, self.agent.access(self.user), COMMANDS, history)

    def respond(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        if not command.startswith("/"):
            self._show(self.session.ask(line, today=self.args.today))
        elif command == "/undo":
            self._show(self.session.undo())
        elif command == "/reset":
            self._show(self.session.reset(forget=True))
        elif command in ("/good", "/bad"):
            self._feedback(command == "/good", rest.strip())
        elif command in ("/sql", "/intent", "/save"):
            self._about_last(command, rest.strip())
        else:
            show(table([("command", "what it does"), *COMMANDS.items()]))

    def _show(self, answer: Answer) -> None:
        from nl2intent.restate.wording import pick

        self.last, self.run_id = answer if answer.intent else self.last, answer.run_id
        show(answer_text(answer, max_rows=self.args.rows))
        if answer.sql and self.args.sql:
            show("\n" + sql_text(answer.sql, self.agent.dialect))
        if answer.status == "ok" and answer.next_questions:
            show("\n" + pick(answer.language, "接着问：", "Next: ") + " / ".join(answer.next_questions))

    def _feedback(self, helpful: bool, comment: str) -> None:
        if not self.run_id:
            raise options.UsageError("Ask a question first.")
        logged = self.agent.feedback(self.run_id, helpful=helpful, comment=comment or None)
        show("Noted." if logged else "Not noted: start the chat with --log FILE.")

    def _about_last(self, command: str, path: str) -> None:
        if self.last is None or self.last.intent is None or self.last.sql is None:
            raise options.UsageError("No question has been answered yet.")
        if command == "/sql":
            show(sql_text(self.last.sql, self.agent.dialect))
        elif command == "/intent":
            show_json(self.last.intent.model_dump(mode="json", exclude_none=True))
        elif not path:
            raise options.UsageError("Name the file: /save chart.html")
        else:
            options.protect_data(self.args, path)
            self.last.save(path)
            show(f"Saved {path}")
