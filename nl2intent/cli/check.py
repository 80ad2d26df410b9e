"""Find the faults in dictionaries, and with --data those that only the data shows."""

from __future__ import annotations

import argparse
from collections import Counter
from contextlib import nullcontext

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, show


def configure(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument("files", nargs="*", metavar="FILE", help="the dictionaries")
    arguments.add_argument("--dictionary", metavar="FILE", action="append", default=[], help="the same as FILE")
    options.add_data(arguments, "to check them against")
    arguments.add_argument("--policy", metavar="FILE", help="also check this policy against the dictionaries")
    arguments.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(args: argparse.Namespace) -> int:
    from nl2intent.cli.phrases import phrase_warnings
    from nl2intent.errors import FileError
    from nl2intent.policy import load_policy
    from nl2intent.schema import Subject, load_subject
    from nl2intent.sources import bind, open_source
    from nl2intent.sources.infer import check_dictionary

    paths = list(dict.fromkeys(args.files + args.dictionary))
    if not paths:
        raise options.UsageError("name the dictionaries to check: nl2intent check FILE...")
    subjects: dict[str, Subject] = {}
    found: Counter[str] = Counter()

    def tell(level: str, fault: object) -> None:
        found[level] += 1
        show(f"{level}: {fault}")

    with nullcontext() if args.data is None else open_source(args.data) as source:
        for path in paths:
            try:
                subject = load_subject(path)
                if subjects.setdefault(subject.id, subject) is not subject:
                    raise subject.document.fault(["id"], "another dictionary has this id; rename one")
                findings = check_dictionary(subject, source)
                for finding in findings:
                    tell(finding.level, finding)
                if all(finding.level != "error" for finding in findings):
                    for warning in phrase_warnings(bind(subject, source) if source else subject):
                        tell("warning", warning)
            except FileError as error:
                tell("error", error)
    if args.policy and len(subjects) == len(paths):
        try:
            load_policy(args.policy, subjects)
        except FileError as error:
            tell("error", error)
    scope = "" if args.data else " Give --data to check columns, keys, metrics and stored values too."
    show(f"Errors: {found['error']}, warnings: {found['warning']}.{scope}")
    return Exit.NO if found["error"] or (args.strict and found["warning"]) else Exit.OK
