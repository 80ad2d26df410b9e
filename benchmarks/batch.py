"""`nl2intent batch` on a long file: whether its memory stays flat, and two workers against one.

python benchmarks/batch.py [LINES]

Each run is a new process, timed from start to exit. Memory is the peak of its largest process. Unix only.
"""

import argparse
import hashlib
import os
import random
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

PERIODS = ["上个月", "今年", "去年第三季度", "近{n}天", "2024年{month}月", "{month}月{day}日以来"]
PLACES = ["", "", "华东", "杭州和苏州", "线上", "除了直播"]
METRICS = ["销售额", "毛利", "订单数", "客单价", "退款率"]
FORMS = [
    "{period}{place}的{metric}",
    "{period}{place}各门店{metric}前{n}",
    "{period}{place}{metric}同比",
    "{period}{place}每周的{metric}",
    "{period}{place}销售额超过{n}万的门店",
    "top {n} products by revenue last month",
    "{period}{place}的复购率",  # declined, as some of every real batch is
]


class Run(NamedTuple):
    seconds: float
    megabytes: float
    digest: str


def write_questions(path: Path, lines: int) -> None:
    chance = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for _ in range(lines):
            numbers = {"n": chance.randint(2, 99), "month": chance.randint(1, 12), "day": chance.randint(1, 28)}
            period, place, metric = chance.choice(PERIODS), chance.choice(PLACES), chance.choice(METRICS)
            form = chance.choice(FORMS)
            print(form.format(period=period.format(**numbers), place=place, metric=metric, **numbers), file=file)


def run_batch(questions: Path, lines: int, workers: int) -> Run:
    results = questions.with_suffix(".jsonl")
    command = [sys.executable, "-m", "nl2intent", "batch", str(questions), "-o", str(results), "--today", "2025-08-20"]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, [*command, "--workers", str(workers)], os.environ), 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"batch failed with {os.waitstatus_to_exitcode(status)}")
    with results.open("rb") as file:
        if (written := sum(1 for _ in file)) != lines:
            sys.exit(f"{lines:,} lines in, but {written:,} out")
        file.seek(0)
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    run = Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), digest)
    print(f"{lines:>9,} lines, {workers} worker(s): {seconds:.1f} s, {lines / seconds:,.0f}/s, {run.megabytes:.0f} MB")
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lines", nargs="?", type=int, default=1_000_000)
    lines = parser.parse_args().lines
    with TemporaryDirectory() as folder:
        runs = {}
        for size in (lines // 10, lines):
            write_questions(questions := Path(folder, "questions.txt"), size)
            runs[size] = [run_batch(questions, size, workers) for workers in (1, 2)]
    (short_one, short_two), (one, two) = runs[lines // 10], runs[lines]
    if one.digest != two.digest:
        sys.exit("two workers wrote other results than one")
    growth = one.megabytes / short_one.megabytes, two.megabytes / short_two.megabytes
    print(f"memory at ten times the lines: {growth[0]:.2f} times with one worker, {growth[1]:.2f} with two")
    print(f"two workers against one: {one.seconds / two.seconds:.2f} times the speed (target: 1.7)")


if __name__ == "__main__":
    main()
