"""Parse a question on each line, and write a line of JSON for each, in the same order."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections import Counter
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path

from nl2intent.cli import options
from nl2intent.cli.terminal import Exit, warn

CHUNK_LINES = 500


def configure(arguments: argparse.ArgumentParser) -> None:
    arguments.add_argument("input", nargs="?", default="-", metavar="FILE", help="default: standard input")
    arguments.add_argument("-o", "--output", metavar="FILE", help="default: standard output")
    options.add_subjects(arguments)
    options.add_today(arguments)
    arguments.add_argument("--workers", metavar="N", type=options.positive, default=1, help="processes (default: 1)")
    arguments.add_argument("--explain", action="store_true", help="add the restatement, spans, routing and timings")
    arguments.add_argument("--encoding", help="of the input (default: UTF-8, GBK or UTF-16, told by its start)")
    arguments.add_argument(
        "--progress", action=argparse.BooleanOptionalAction, help="show a progress bar (default: on a terminal)"
    )


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from nl2intent.cli.lines import count_lines, open_input, read_lines
    from nl2intent.cli.workers import MAX_WORKERS, Job, in_order

    if args.workers > MAX_WORKERS:
        raise options.UsageError(f"--workers is at most {MAX_WORKERS}")
    statuses: Counter[str] = Counter()
    with ExitStack() as stack:
        raw = stack.enter_context(open_input(args.input))
        if args.output and _same_file(raw, args.output):
            raise options.UsageError("the output would overwrite the input; name another file")
        job = Job(list(options.open_parser(args).subjects.values()), args.today, args.explain)
        watched = args.progress
        if watched is None:
            watched = sys.stderr.isatty() and not raw.isatty() and bool(args.output or not sys.stdout.isatty())
        # Whoever writes to a pipe may be waiting for each line's result.
        size = CHUNK_LINES if raw.seekable() or args.workers > 1 else 1
        total = count_lines(raw) if watched and raw.seekable() else None
        lines = read_lines(raw, args.encoding)
        output = stack.enter_context(Path(args.output).open("wb")) if args.output else sys.stdout.buffer
        bar = stack.enter_context(tqdm(total=total, unit=" lines", disable=not watched, leave=False))
        chunks = iter(lambda: list(islice(lines, size)), [])
        for text, counts in stack.enter_context(closing(in_order(job, chunks, args.workers))):
            output.write(text)
            output.flush()
            statuses += counts
            bar.update(counts.total())
    counted = ", ".join(f"{count} {status}" for status, count in statuses.most_common())
    warn(f"{statuses.total()} lines{': ' if counted else ''}{counted}")
    return Exit.OK


def _same_file(raw: io.BufferedReader, path: str) -> bool:
    return Path(path).is_file() and os.path.samestat(os.fstat(raw.fileno()), Path(path).stat())
