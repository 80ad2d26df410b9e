"""Answer a question: what it was taken to mean, what the rows say, the rows and the SQL."""

from __future__ import annotations

import argparse
import sys

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show, show_json, warn
from nl2intent.cli.views import answer_text, sql_text


def configure(arguments: argparse.ArgumentParser) -> None:
    options.add_question(arguments)
    options.add_agent(arguments)
    arguments.add_argument(
        "--choose",
        metavar="N",
        type=options.positive,
        action="append",
        default=[],
        help="the option to take if the question needs clarifying; repeat it if it needs it again",
    )
    arguments.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    arguments.add_argument(
        "--save",
        metavar="FILE",
        action="append",
        default=[],
        help="save the chart (.html .png .svg .json) or the rows (.csv .xlsx); repeat it for several",
    )


def run(args: argparse.Namespace) -> int:
    for path in args.save:
        options.protect_data(args, path)
    with options.open_agent(args) as agent:
        session = agent.session(user=options.user_of(args))
        answer = session.ask(" ".join(args.question), today=args.today)
        for number in args.choose:
            if answer.options:
                answer = session.choose(number)
        if args.json:
            show_json(answer.to_dict())
        else:
            show(answer_text(answer, max_rows=args.rows))
            if answer.sql:
                show("\n" + sql_text(answer.sql, agent.dialect))
        sys.stdout.flush()
    if answer.options and not args.json:
        warn("To take an option, ask again with --choose N.")
    for path in args.save if answer.status == "ok" else ():
        answer.save(path)
        warn(f"Saved {path}")
    return Exit.of(answer.status)
