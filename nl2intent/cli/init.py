"""Write a dictionary, inferred from your data, for you to edit. It never overwrites a file."""

from __future__ import annotations

import argparse
import shlex

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show, warn


def configure(arguments: argparse.ArgumentParser) -> None:
    options.add_data(arguments, "to infer it from", required=True)
    arguments.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        default="dictionary.yaml",
        help="where to write it, or - for standard output (default: dictionary.yaml)",
    )
    arguments.add_argument("--glossary", metavar="FILE", help="a business glossary in Excel or CSV, to merge in")


def run(args: argparse.Namespace) -> int:
    from nl2intent.sources import open_source
    from nl2intent.sources.infer import dictionary_yaml, write_dictionary

    with open_source(args.data) as source:
        for note in source.notes:
            warn(f"note: {note}")
        if args.output == "-":
            print(dictionary_yaml(source, glossary=args.glossary), end="")
            return Exit.OK
        for doubt in write_dictionary(source, args.output, glossary=args.glossary):
            show(f"to check: {doubt}")
    data = "URL" if "://" in args.data else shlex.quote(args.data)  # a URL may hold a password
    show(f"Wrote {args.output}. Edit it, then: nl2intent check {shlex.quote(args.output)} --data {data}")
    return Exit.OK
