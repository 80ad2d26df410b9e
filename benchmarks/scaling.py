"""Times parsing as a dictionary grows: 1,000,000 values against 1,000, and 200 subjects against 2.

python benchmarks/scaling.py [--values 1000000] [--subjects 200]

The names are seeded. The small and the large parser take turns on the same questions, and every answer is checked.
"""

from __future__ import annotations

import argparse
import resource
import sys
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles
from time import thread_time
from typing import Any

from nl2intent import Parser

TODAY = date(2025, 8, 20)
MAXRSS_PER_MB = 1024**2 if sys.platform == "darwin" else 1024
FEW_VALUES, FEW_SUBJECTS, QUESTIONS = 1000, 2, 300
CHARACTERS = (
    "安邦宝博昌诚驰创达德鼎东方飞丰峰福富港光广海翰豪恒弘鸿辉汇吉佳嘉建捷金锦晶景骏凯康科坤兰朗乐力联良林龙隆茂美"
    "明铭宁鹏浦启清庆泉仁荣融瑞润森尚胜盛世顺松泰腾天通拓威伟文祥翔欣新信星兴旭雅扬耀益毅银英永优宇裕源远悦云泽卓"
)
# The first character of a name, and a slip that sounds like it.
SLIPS = dict(zip("华鑫汉晨凌聚立盈奥宏", "滑芯汗臣玲剧粒赢傲泓", strict=True))
ENDING = "有限公司"
ABOUT_A_VALUE = ["上个月{}的销售额", "{}今年每月销售额同比", "近30天{}各渠道的订单数"]
ABOUT_A_SUBJECT = ["上个月各城市的{}", "今年每月{}同比", "{}前三的城市", "杭州线上的{}和订单数"]


def names(count: int) -> list[str]:
    """Distinct four-character names. A shorter list is the start of a longer one."""
    random, firsts = Random(0), list(SLIPS)
    found: dict[str, None] = {}
    while len(found) < count:
        found[random.choice(firsts) + "".join(random.choices(CHARACTERS, k=3))] = None
    return list(found)


def companies(count: int) -> list[str]:
    return [name + ENDING for name in names(count)]


def dictionary(subject: str, metric: str) -> dict[str, Any]:
    """Subjects differ in one metric and share every other word, as those of one company do."""
    dimensions = {
        "day": {"name": "日期", "type": "date"},
        "customer": {"name": "客户"},
        "city": {"name": "城市", "values": ["杭州市", "苏州市", "南京市"]},
        "channel": {"name": "渠道", "values": ["线上", "线下"]},
    }
    metrics = {"own": {"name": metric, "agg": "sum", "expr": "amount"}, "orders": {"name": "订单数", "agg": "count"}}
    table = {"name": "订单", "date": "day", "dimensions": dimensions, "metrics": metrics}
    return {"id": subject, "name": subject, "tables": {"records": table}}


def with_values(count: int) -> Parser:
    """The values come in as `connect` passes those that it reads. The peak is the process's, values and all."""
    subject, values = Parser(dictionary("trade", "销售额")).subject("trade"), companies(count)
    started = thread_time()
    parser = Parser(subject.with_values({"customer": values}))
    seconds, peak = thread_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MAXRSS_PER_MB
    print(f"{count:<24,}{seconds:10.2f}{peak:10.0f}")
    return parser


def microseconds(parser: Parser, question: str, expected: str) -> float:
    """An answer must name what was asked about, or this would be the time of giving up."""
    started = thread_time()
    result = parser.parse(question, today=TODAY)
    took = (thread_time() - started) * 1e6
    if not result.intent or f'"{expected}"' not in result.intent.model_dump_json():
        sys.exit(f"{question}: expected {expected}, got {result.restatement or result.message}")
    return took


def compare(title: str, parsers: Sequence[Parser], cases: Iterator[tuple[str, str]]) -> None:
    rows = [[microseconds(parser, *case) for parser in parsers] for case in islice(cases, QUESTIONS)]
    small, large = zip(*rows[QUESTIONS // 10 :], strict=True)  # the first tenth warms up
    ratio, p95 = median(large) / median(small), quantiles(large, n=20)[-1]
    print(f"{title:24}{median(small):10.0f}{median(large):10.0f}{ratio:10.2f}{p95:10.0f}")


def print_heading(title: str, few: int, many: int) -> None:
    print(f"\n{title}\n{'p50 µs of CPU':24}{few:10,}{many:10,}{'×':>10}{'p95 µs':>10}")


def report_values(count: int) -> None:
    print(f"Building (target: under 15 s and 600 MB, growing linearly)\n{'values':24}{'CPU s':>10}{'peak MB':>10}")
    small = with_values(FEW_VALUES)
    for part in (4, 2):
        with_values(count // part)
    parsers = small, with_values(count)
    print_heading("Values (targets: 1.5 times; a typo or short form under 5,000 µs)", FEW_VALUES, count)
    asked = list(zip(cycle(ABOUT_A_VALUE), companies(FEW_VALUES)))
    compare("a value in full", parsers, ((form.format(value), value) for form, value in asked))
    compare("a short form", parsers, ((form.format(value.removesuffix(ENDING)), value) for form, value in asked))
    compare("a typo in a value", parsers, ((form.format(SLIPS[value[0]] + value[1:]), value) for form, value in asked))
    compare("a typo in a metric", parsers, ((f"上个月{value}的消售额", value) for _, value in asked))


def report_subjects(count: int) -> None:
    metrics = {f"s{at}": f"{name}额" for at, name in enumerate(names(count))}
    dictionaries = [dictionary(subject, metric) for subject, metric in metrics.items()]
    parsers = Parser(dictionaries[-FEW_SUBJECTS:]), Parser(dictionaries)
    shared = list(metrics.items())[-FEW_SUBJECTS:]
    asked = [(form, subject, metric) for form in ABOUT_A_SUBJECT for subject, metric in shared]
    print_heading("Subjects (target: 2 times)", FEW_SUBJECTS, count)
    compare("one subject's metric", parsers, ((form.format(metric), subject) for form, subject, metric in cycle(asked)))


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("--values", type=int, default=1_000_000)
    arguments.add_argument("--subjects", type=int, default=200)
    options = arguments.parse_args()
    if not 4 * FEW_VALUES <= options.values <= 5_000_000 or not FEW_SUBJECTS <= options.subjects <= 10_000:
        arguments.error(f"--values is from {4 * FEW_VALUES} to 5000000, and --subjects from {FEW_SUBJECTS} to 10000")
    report_values(options.values)
    report_subjects(options.subjects)


if __name__ == "__main__":
    main()
