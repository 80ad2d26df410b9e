"""Times parse_period against JioNLP's parse_time on the same Chinese phrases.

    pip install --target /tmp/jionlp jionlp==1.5.24    # apart from the project: it brings GPL packages
    PYTHONPATH=/tmp/jionlp python benchmarks/periods.py

Each round uses another `today`, so that no resolved period comes from the cache.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from datetime import datetime, timedelta
from io import StringIO
from statistics import mean, median
from time import perf_counter

from nl2intent import parse_period

ROUNDS = 60
FIRST_DAY = datetime(2025, 8, 20)
PHRASES = [
    *["今天", "昨天", "上周", "本月", "上个月", "上季度", "今年", "去年", "上周五", "3天前"],
    *["最近7天", "过去3个月", "过去两年", "2024年", "2024年6月", "2024年6月18日", "2025-03-15", "20250315", "6月18号"],
    *["去年第三季度", "今年上半年", "去年3月上旬", "2024年第10周", "今年前三个月", "去年年底", "上世纪90年代"],
    *["去年4月到6月", "2024年1月1日至2024年3月31日", "2023年至今", "2024年6月之前", "去年国庆节", "2024年中秋节"],
]


def microseconds(parse: Callable[[str, datetime], object], phrase: str) -> float:
    """The median time of a phrase. It must be read, or the time would be that of giving up."""
    times = []
    for day in range(ROUNDS):
        today = FIRST_DAY + timedelta(days=day)
        started = perf_counter()
        result = parse(phrase, today)
        times.append(perf_counter() - started)
        if result is None:
            sys.exit(f"{phrase} was not read")
    return median(times) * 1e6


def main() -> None:
    try:
        with redirect_stdout(StringIO()):  # it prints a banner
            import jionlp
    except ImportError:
        sys.exit(f"JioNLP is not installed.\n\n{__doc__}")
    ours, theirs = [], []
    for phrase in PHRASES:  # in turns, so that a busy machine slows both alike
        ours.append(microseconds(lambda text, today: parse_period(text, today=today), phrase))
        theirs.append(microseconds(lambda text, today: jionlp.parse_time(text, time_base=today), phrase))
    print(f"{len(PHRASES)} phrases, µs each\n{'':8}{'nl2intent':>10}{'JioNLP':>10}{'ratio':>8}")
    for summary in (median, mean):
        print(f"{summary.__name__:8}{summary(ours):10.0f}{summary(theirs):10.0f}{summary(theirs) / summary(ours):8.1f}")


if __name__ == "__main__":
    main()
