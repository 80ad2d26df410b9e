"""Times the parser and the compiler, each beside its baseline: golden questions, long questions, a new process.

python benchmarks/parsing.py [--runs 5]
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time
from typing import TypeVar

import nl2intent

ROOT = Path(__file__).parents[1]
SALES = ROOT / "dictionaries" / "sales.yaml"
TODAY = date(2025, 8, 20)
MAXRSS_PER_MB = 1024**2 if sys.platform == "darwin" else 1024

FIRST_INTENT = f"import nl2intent; assert nl2intent.Parser({str(SALES)!r}).parse({{!r}}).intent"
PROGRAMS = {
    "jieba's first cut": "import jieba; jieba.setLogLevel('ERROR'); jieba.lcut('上个月各大区销售额前三')",
    "first Intent": FIRST_INTENT.format("上个月各大区销售额前三"),
    "first Intent, with a typo": FIRST_INTENT.format("上个月各大区消售额前三"),
}
# Ten of each come near the limit of 500 characters.
PIECES = {
    "courtesies": "你好，麻烦你帮我查一下，我想知道，请帮忙看看，能不能告诉我，我想了解一下，请问，",
    "values": "杭州、苏州、南京、广州、深圳、三亚、天津、成都、重庆、武汉、长沙、北京、上海、",
    "periods": "2024年1月、2024年3月、2024年5月、2024年7月、2024年9月、",
    "conditions": "订单金额大于100且年龄小于60且标价不低于20且订单金额不超过5000且年龄大于18且",
    "metrics": "毛利、销量、订单数、退款额、运费、下单人数、客单价、毛利率、退款率、达成率、",
    "unknown words": "拉萨的加盟商和保税仓的滞纳金和西宁的经销商和冷链车的折旧费和银川的代理商和",
}
Value = TypeVar("Value")


def timed(work: Callable[[], Value]) -> tuple[Value, float]:
    """What the work gives, and its microseconds of CPU, which other processes disturb less than the clock."""
    started = thread_time()
    return work(), (thread_time() - started) * 1e6


def new_process(program: str, bytecode: str) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and peak megabytes."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    started = perf_counter()
    child = subprocess.Popen([sys.executable, "-W", "ignore", "-c", program], env=environment)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"failed: {program}")
    return perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MAXRSS_PER_MB


def report_new_processes(runs: int) -> None:
    print(f"A new process, median of {runs} (target: under 1 s and 120 MB)\n{'':28}{'s':>8}{'CPU s':>8}{'MB':>8}")
    with TemporaryDirectory() as bytecode:  # a first round, not counted, compiles the modules as installing does
        rounds = [[new_process(program, bytecode) for program in PROGRAMS.values()] for _ in range(runs + 1)][1:]
    for name, measured in zip(PROGRAMS, zip(*rounds, strict=True), strict=True):
        seconds, cpu, megabytes = map(median, zip(*measured, strict=True))
        print(f"{name:28}{seconds:8.2f}{cpu:8.2f}{megabytes:8.0f}")


def report_golden_questions() -> None:
    """A quarter of the questions warm up. Each of the rest is timed the first time that the parser sees it."""
    import jieba

    from nl2intent.regress import load_cases

    jieba.setLogLevel("ERROR")
    tokenizer, parser = jieba.Tokenizer(), nl2intent.Parser(SALES)
    files = [file.contents for file in load_cases(ROOT / "regression_cases")]
    cases = [case for file in files if file.dictionaries == ("demo:sales",) for case in file.cases if not case.after]
    questions = list(dict.fromkeys(case.question for case in cases))
    times: dict[str, list[float]] = defaultdict(list)
    for batch in (questions[::4], [question for at, question in enumerate(questions) if at % 4]):
        times.clear()
        for question in batch:
            times["jieba's cut"].append(timed(partial(tokenizer.lcut, question))[1])
            result, took = timed(partial(parser.parse, question, today=TODAY))
            times["parse (5, 20)"].append(took)
            if result.intent:
                compiling = partial(nl2intent.compile_sql, result.intent, parser.subject("sales"), dialect="duckdb")
                times["compile (15)"].append(timed(compiling)[1])
    unit = median(times["jieba's cut"])
    print(f"\n{len(batch)} golden questions; × is of jieba's p50 (targets in brackets)")
    print(f"{'':28}{'p50 µs':>8}{'p95 µs':>8}{'p50 ×':>8}{'p95 ×':>8}")
    for name, taken in times.items():
        p50, p95 = median(taken), quantiles(taken, n=20)[-1]
        print(f"{name:28}{p50:8.0f}{p95:8.0f}{p50 / unit:8.1f}{p95 / unit:8.1f}")


def report_long_questions(runs: int) -> None:
    parser = nl2intent.Parser(SALES)
    print(f"\nA question ten times as long, best of {runs} (target: 15 times)")
    print(f"{'':28}{'chars':>8}{'µs':>8}{'chars':>8}{'µs':>8}{'×':>8}  status")
    for name, piece in PIECES.items():
        pair = [f"{piece * repeats}销售额" for repeats in (1, 10)]
        rounds = [[timed(partial(parser.parse, question, today=TODAY)) for question in pair] for _ in range(runs)]
        short, long = (min(took for _, took in column) for column in zip(*rounds, strict=True))
        statuses = ", ".join(result.status for result, _ in rounds[0])
        print(f"{name:28}{len(pair[0]):8}{short:8.0f}{len(pair[1]):8}{long:8.0f}{long / short:8.1f}  {statuses}")


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("--runs", type=int, default=5)
    runs = arguments.parse_args().runs
    report_new_processes(runs)  # before anything large is loaded: a child's peak memory starts at its parent's
    report_golden_questions()
    report_long_questions(runs)


if __name__ == "__main__":
    main()
