"""Show how a question is read: its words, its subject and its Intent."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show, show_json, table, warn
from nl2intent.cli.views import reasons, sql_text

if TYPE_CHECKING:
    from nl2intent.result import Result


def configure(arguments: argparse.ArgumentParser) -> None:
    options.add_question(arguments)
    arguments.add_argument(
        "--after", metavar="QUESTION", action="append", default=[], help="an earlier turn; repeat it for several"
    )
    options.add_subjects(arguments)
    options.add_today(arguments)
    arguments.add_argument("--dialect", help="also compile the SQL for this engine, such as duckdb or postgres")
    arguments.add_argument("--json", action="store_true", help="print the whole result as JSON")


def run(args: argparse.Namespace) -> int:
    from nl2intent.dialog.session import Session

    parser = options.open_parser(args)
    session = Session(parser)
    for question in args.after:
        earlier = session.ask(question, today=args.today)
        if earlier.status != "ok" and not earlier.options:
            warn(f"The earlier turn {question} is {earlier.status}, so it is no context: {earlier.message}")
    result = session.ask(" ".join(args.question), today=args.today)
    sql = None
    if args.dialect and result.intent:
        from nl2intent.sql import compile_sql

        sql = compile_sql(result.intent, parser.subject(result.intent.subject), args.dialect)
    if args.json:
        show_json(result.to_dict() | ({"sql": sql} if args.dialect else {}))
    else:
        show("\n\n".join(filter(None, [*_trace(result), sql and sql_text(sql, args.dialect)])))
    return Exit.of(result.status)


def _trace(result: Result) -> Iterator[str]:
    from nl2intent.regress.editing import render
    from nl2intent.regress.pins import compact

    yield f"ok: {result.restatement or result.message}" if result.status == "ok" else reasons(result)
    if result.spans:
        rows = [(span.text, span.role, span.meaning, span.rule) for span in result.spans]
        yield table([("words", "read as", "meaning", "rule"), *rows])
    routing = result.routing
    lines = [f"route: {routing.route}" + (f" ({routing.reason})" if routing.reason else "")]
    for candidate in routing.candidates:
        hits = ", ".join(f"{hit.text} → {hit.target} {hit.weight:.3g}" for hit in candidate.hits)
        lines.append(f"  {candidate.subject} {candidate.score:.3g}: {hits}")
    if len(routing.candidates) > 1:
        lines.append(f"  margin {routing.margin:.3g}")
    if result.edits:
        lines.append(f"edits: {', '.join(result.edits)}")
    yield "\n".join(lines)
    if result.intent:
        yield render({"intent": compact(result.intent)})
    if result.timings:
        yield "ms: " + ", ".join(f"{stage} {time:.2f}" for stage, time in result.timings.items())
