"""Learn from a log of questions: rank the words not understood, and turn approved answers into golden cases."""

from __future__ import annotations

import argparse

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show


def configure(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument("log", metavar="LOG", help="a log written by --log or connect(log=...)")
    options.add_subjects(arguments)
    arguments.add_argument("--top", metavar="N", type=options.positive, default=20, help="words to show (default: 20)")
    arguments.add_argument("--cases", metavar="FILE", help="add the approved answers to this case file")


def run(args: argparse.Namespace) -> int:
    from nl2intent.review import review_log

    review = review_log(args.log, options.open_parser(args))
    show(review.report(args.top))
    if args.cases:
        dictionaries = options.case_dictionaries(args, args.cases)
        show(f"Added {review.write_cases(args.cases, dictionaries=dictionaries, data=args.data)} to {args.cases}.")
    return Exit.OK
