"""Times parse_period against JioNLP's parse_time on the same Chinese phrases.

    pip install --target /tmp/jionlp jionlp==1.5.24    # apart from the project: it brings GPL packages
    PYTHONPATH=/tmp/jionlp python benchmarks/periods.py

Each call of a phrase has another `today`.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import redirect_stdout
from datetime import datetime, timedelta
from io import StringIO
from itertools import product
from statistics import mean, median
from time import perf_counter

from nl2intent import parse_period

TURNS, CALLS_A_TURN = 15, 20
FIRST_DAY = datetime(2025, 8, 20)
PHRASES = [
    *["今天", "昨天", "上周", "本月", "上个月", "上季度", "今年", "去年", "上周五", "3天前"],
    *["最近7天", "过去3个月", "过去两年", "2024年", "2024年6月", "2024年6月18日", "2025-03-15", "20250315", "6月18号"],
    *["去年第三季度", "今年上半年", "去年3月上旬", "2024年第10周", "今年前三个月", "去年年底", "上世纪90年代"],
    *["去年4月到6月", "2024年1月1日至2024年3月31日", "2023年至今", "2024年6月之前", "去年国庆节", "2024年中秋节"],
]


def microseconds(parse: Callable[[str, datetime], object], phrase: str, turn: int) -> list[float]:
    """The times of a phrase on several days. It must be read, or they would be the times of giving up."""
    times = []
    for day in range(turn * CALLS_A_TURN, (turn + 1) * CALLS_A_TURN):
        today = FIRST_DAY + timedelta(days=day)
        started = perf_counter()
        result = parse(phrase, today)
        times.append((perf_counter() - started) * 1e6)
        if result is None:
            sys.exit(f"{phrase} was not read")
    return times


def main() -> None:
    try:
        with redirect_stdout(StringIO()):  # it prints a banner
            import jionlp
    except ImportError:
        sys.exit(f"JioNLP is not installed.\n\n{__doc__}")
    parsers: list[Callable[[str, datetime], object]] = [
        lambda text, today: parse_period(text, today=today),
        lambda text, today: jionlp.parse_time(text, time_base=today),
    ]
    times = defaultdict(list)
    for turn, phrase, parse in product(range(TURNS), PHRASES, parsers):  # so that a busy machine slows both alike
        times[parse, phrase] += microseconds(parse, phrase, turn)
    ours, theirs = ([median(times[parse, phrase]) for phrase in PHRASES] for parse in parsers)
    print(f"{len(PHRASES)} phrases, µs each\n{'':8}{'nl2intent':>10}{'JioNLP':>10}{'ratio':>8}")
    for summary in (median, mean):
        print(f"{summary.__name__:8}{summary(ours):10.0f}{summary(theirs):10.0f}{summary(theirs) / summary(ours):8.1f}")


if __name__ == "__main__":
    main()
