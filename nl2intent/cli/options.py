"""The options that several commands share, and opening what they name."""

from __future__ import annotations

import argparse
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from nl2intent.cli.terminal import warn
from nl2intent.errors import DictionaryError, Nl2IntentError

if TYPE_CHECKING:
    from nl2intent.agent import Agent
    from nl2intent.parser import Parser


class UsageError(Nl2IntentError):
    """The options given don't go together."""


def add_question(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument("question", nargs="+", metavar="QUESTION", type=_decoded, help="in Chinese or English")


def add_data(arguments: argparse.ArgumentParser, purpose: str, *, required: bool = False) -> None:
    text = f"a file, a folder of files or a database URL {purpose}"
    arguments.add_argument("--data", metavar="PATH_OR_URL", required=required, help=text)


def add_subjects(arguments: argparse.ArgumentParser, purpose: str = "whose values questions may name") -> None:
    add_data(arguments, purpose)
    arguments.add_argument(
        "--dictionary",
        metavar="FILE",
        action="append",
        default=[],
        help="a subject dictionary; repeat it for several (default: inferred from --data, else the bundled demo)",
    )


def add_today(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument("--today", metavar="DATE", type=_day, help="the day of the question (default: today)")


def add_agent(arguments: argparse.ArgumentParser) -> None:
    add_subjects(arguments, "to answer from (default: the bundled demo)")
    add_today(arguments)
    arguments.add_argument("--policy", metavar="FILE", help="a policy of what each user may see; needs --user")
    arguments.add_argument(
        "--user",
        metavar="KEY=VALUE",
        type=_attributes,
        action="append",
        default=[],
        help="an attribute of the user, such as role=intern; repeat it for several, or give a JSON object",
    )
    arguments.add_argument("--log", metavar="FILE", help="append each question to this log, for `nl2intent review`")
    arguments.add_argument("--rows", metavar="N", type=positive, default=50, help="rows to show (default: 50)")


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def user_of(args: argparse.Namespace) -> dict[str, Any] | None:
    """A key given twice holds both values."""
    values: dict[str, list[Any]] = {}
    for attributes in args.user:
        for key, value in attributes.items():
            values.setdefault(key, []).append(value)
    return {key: given[0] if len(given) == 1 else given for key, given in values.items()} or None


def open_parser(args: argparse.Namespace) -> Parser:
    if args.data is None:
        from nl2intent.files import bundled
        from nl2intent.parser import Parser

        return Parser(args.dictionary or sorted(bundled("dictionaries").glob("*.yaml")))
    from nl2intent.agent import connect

    with connect(args.data, dictionaries=args.dictionary) as agent:
        return agent.parser


@contextmanager
def open_agent(args: argparse.Namespace) -> Iterator[Agent]:
    from nl2intent.agent import connect
    from nl2intent.schema import load_subject
    from nl2intent.sources import demo, open_source

    if args.user and not args.policy:
        raise UsageError("--user restricts nothing without --policy; give the policy too")
    if args.policy and not args.user:
        raise UsageError("a policy denies everything to an unknown user; give --user, such as --user role=intern")
    subjects = [load_subject(path) for path in args.dictionary or (demo.dictionaries() if args.data is None else ())]
    with demo.open_demo(args.today) if args.data is None else open_source(args.data) as source:
        try:
            agent = connect(source, dictionaries=subjects, policy=args.policy, log=args.log)
        except DictionaryError as error:
            if args.data is not None:
                raise
            raise UsageError(f"{error}\nThat is the bundled demo's data. Name your own with --data.") from None
        with agent:
            for note in agent.notes:
                warn(f"note: {note}")
            yield agent


def case_dictionaries(args: argparse.Namespace, case_file: str) -> list[str]:
    """Those that cases are recorded with. A new file with no dictionary and no data is about the demo."""
    from nl2intent.regress.cases import DEMO

    return list(args.dictionary) or ([DEMO] if args.data is None and not Path(case_file).exists() else [])


def protect_data(args: argparse.Namespace, path: str) -> None:
    """A table saved over the data, or among its files, would change later answers."""
    if args.data:
        data, target = Path(args.data).resolve(), Path(path).resolve()
        if target == data or (target.parent == data and target.suffix.lower() in (".csv", ".xlsx", ".json")):
            raise UsageError(f"{path} would replace or join the data in {args.data}; save it elsewhere")


def _day(text: str) -> date:
    from nl2intent.files import read_day

    try:
        return read_day(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _decoded(text: str) -> str:
    if re.search("[\udc80-\udcff]", text):
        raise argparse.ArgumentTypeError("not text in this terminal's encoding; use UTF-8, and set PYTHONUTF8=1")
    return text


def _attributes(text: str) -> dict[str, Any]:
    if _decoded(text).lstrip().startswith("{"):
        try:
            return dict(json.loads(text))
        except (ValueError, RecursionError) as error:
            raise argparse.ArgumentTypeError(f"not valid JSON: {error}") from None
    key, _, value = text.partition("=")
    if not key.strip() or not value.strip() or "=" in value:
        raise argparse.ArgumentTypeError(f"expected one KEY=VALUE, such as role=intern, not {text!r}")
    return {key.strip(): value.strip()}
