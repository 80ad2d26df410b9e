"""Run golden cases and show what a change fixed and broke, or record new ones."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show, warn


def configure(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument(
        "paths", nargs="*", metavar="PATH", help="case files, or folders of them (default: regression_cases)"
    )
    action = arguments.add_mutually_exclusive_group()
    action.add_argument("--accept", action="store_true", help="pin the results as they are now")
    action.add_argument(
        "--record",
        metavar="QUESTIONS",
        help="add to one case file the questions in this text file (- for standard input): one on each line, "
        "or a dialogue with -> between its turns",
    )
    options.add_data(arguments, "whose values questions may name, in place of a case file's own")
    arguments.add_argument(
        "--dictionary", metavar="FILE", action="append", default=[], help="for --record: a new file's dictionaries"
    )
    options.add_today(arguments)


def run(args: argparse.Namespace) -> int:
    from nl2intent.regress import accept, load_cases, report, run_cases

    if args.record:
        return _record(args)
    if args.dictionary or args.today:
        raise options.UsageError("--dictionary and --today go with --record; a case file names its own")
    paths = args.paths or ["regression_cases"]
    findings = run_cases(load_cases(*paths, data=args.data))
    if not findings:
        raise options.UsageError(f"no cases in {', '.join(paths)}; add some with --record")
    show(report(findings))
    if args.accept:
        show(f"Rewrote {accept(findings)} of them.")
    elif not all(finding.verdict.passes for finding in findings):
        show("If the new results are right, run it again with --accept.")
        return Exit.NO
    return Exit.OK


def _record(args: argparse.Namespace) -> int:
    from nl2intent.files import read_text
    from nl2intent.regress import record
    from nl2intent.regress.recording import read_dialogues

    if len(args.paths) != 1 or Path(args.paths[0]).suffix.lower() not in (".yaml", ".yml"):
        raise options.UsageError("name one .yaml file to record into: nl2intent regress cases.yaml --record FILE")
    path = args.paths[0]
    dialogues = read_dialogues(sys.stdin.read() if args.record == "-" else read_text(args.record))
    if not dialogues:
        raise options.UsageError(f"no questions in {args.record}")
    dictionaries = options.case_dictionaries(args, path)
    added = record(path, dialogues, dictionaries=dictionaries, data=args.data, today=args.today)
    for finding in added:
        observed = finding.observed
        show(f"{finding.case.dialogue}\n  {observed['status']}: {observed['restatement'] or observed['message']}")
    show(f"Added {len(added)} to {path}." + (" Read each result against its question." if added else ""))
    if added and args.data and "://" in args.data:
        warn("The database's URL is not saved, since it may hold a password. Give --data when you run these cases.")
    return Exit.OK
