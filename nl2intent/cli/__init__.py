"""The `nl2intent` command. A subcommand is a module with `configure(arguments)` and `run(args) -> exit code`."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from nl2intent.cli.terminal import Exit, warn
from nl2intent.errors import Nl2IntentError

# Each module's docstring is its help. They import what is heavy only inside `run`.
COMMANDS = ("ask", "chat", "serve", "parse", "batch", "init", "check", "regress", "review", "schema")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # What goes to a file or a pipe is UTF-8 on every system.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        code = _run(argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return Exit.BROKEN_PIPE
    except Nl2IntentError as error:
        warn(f"nl2intent: {error}")
        return Exit.ERROR
    except OSError as error:
        warn(f"nl2intent: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}")
        if error.filename is None:
            _discard_output()
        return Exit.ERROR
    except Exception as error:
        if os.environ.get("NL2INTENT_DEBUG"):
            raise
        warn(f"nl2intent: internal error: {type(error).__name__}: {error}\nSet NL2INTENT_DEBUG=1 to see where.")
        return Exit.INTERNAL
    return code


def build_arguments() -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(
        prog="nl2intent",
        description="Turn a business question, in Chinese or English, into an Intent, SQL and rows.",
        epilog='Try it on the bundled demo: nl2intent ask "上个月各大区销售额前三"',
    )
    arguments.add_argument("--version", action="store_true", help="show the version and exit")
    commands = arguments.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"{__name__}.{name}")
        summary = (module.__doc__ or "").partition("\n")[0]
        command = commands.add_parser(name, help=summary, description=module.__doc__, allow_abbrev=False)
        module.configure(command)
        command.set_defaults(run=module.run)
    return arguments


def _run(argv: Sequence[str] | None) -> int:
    arguments = build_arguments()
    args = arguments.parse_args(argv)
    if args.version:
        from importlib.metadata import version

        print(f"nl2intent {version('nl2intent')}")
        return Exit.OK
    if args.command is None:
        arguments.print_help(sys.stderr)
        return Exit.ERROR
    return int(args.run(args))


def _discard_output() -> None:
    """Python flushes standard output again as it exits, which would fail in the same way, aloud."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
