"""Print a JSON Schema: the Intent's, or that of one subject's DSL."""

from __future__ import annotations

import argparse

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show_json


def configure(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument("of", nargs="?", choices=["intent", "dsl"], default="intent", help="default: intent")
    arguments.add_argument("--subject", metavar="ID", help="for dsl: which subject, if there are several")
    options.add_subjects(arguments)


def run(args: argparse.Namespace) -> int:
    if args.of == "intent":
        from nl2intent.intent import Intent

        if args.subject or args.dictionary or args.data:
            raise options.UsageError("every subject has the same Intent; for a subject's own schema: schema dsl")
        show_json(Intent.model_json_schema())
        return Exit.OK
    parser = options.open_parser(args)
    if args.subject is None and len(parser.subjects) > 1:
        raise options.UsageError(f"give --subject, one of: {', '.join(parser.subjects)}")
    show_json(parser.dsl_schema(args.subject or next(iter(parser.subjects))))
    return Exit.OK
