"""Seconds from a new process to its first answer on a large CSV file with no dictionary.

python benchmarks/first_answer.py [--rows 1000000] [--runs 3]
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import duckdb

ASK = """
import json, sys, nl2intent
answer = nl2intent.connect(sys.argv[1]).session().ask("哪个城市销量最高")
print(json.dumps(answer.rows))
"""
SALES = """
SELECT 'A' || lpad(n::VARCHAR, 8, '0') AS 订单号, DATE '2023-01-01' + (hash(n, 1) % 730)::INT AS 日期,
    ['杭州', '苏州', '南京', '成都', '武汉'][1 + (hash(n, 2) % 5)::INT] AS 城市, '商品' || hash(n, 3) % 500 AS 商品,
    1 + hash(n, 4) % 9 AS 销量, hash(n, 5) % 500000 / 100 AS 金额, hash(n, 6) % 30 / 100 AS 折扣率
FROM range({rows}) rows(n)
"""
AS_SAVED = """
SELECT * REPLACE (
    strftime(日期, '%Y年%-m月%-d日') AS 日期, format('¥{:,.2f}', 金额) AS 金额,
    round(折扣率 * 100)::INT || '%' AS 折扣率
) FROM sales
"""


def write_files(folder: Path, rows: int) -> tuple[dict[str, Path], list[object]]:
    """The same sales as a clean file and as a spreadsheet saves them, and the right answer."""
    clean, saved = folder / "clean.csv", folder / "saved.csv"
    with duckdb.connect() as connection:
        connection.execute(f"CREATE TABLE sales AS {SALES.format(rows=rows)}")
        connection.sql("FROM sales").write_csv(str(clean))
        connection.sql(AS_SAVED).write_csv(str(saved))
        best = connection.sql("SELECT 城市, sum(销量) FROM sales GROUP BY 1 ORDER BY 2 DESC, 1").fetchall()
    total = f"合计,,,,{sum(sold for _, sold in best)},,\n"
    saved.write_text(f"销售报表\n\n{saved.read_text('utf-8')}{total}", "gb18030", newline="\r\n")
    return {"clean UTF-8": clean, "GBK, title, total, ¥, %, 年月日": saved}, list(best[0])


def seconds_to_answer(path: Path, expected: list[object]) -> float:
    start = time.perf_counter()
    printed = subprocess.run([sys.executable, "-c", ASK, path], check=True, stdout=subprocess.PIPE).stdout
    seconds = time.perf_counter() - start
    if json.loads(printed) != [expected]:
        sys.exit(f"{path.name}: expected {expected}, got {json.loads(printed)}")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        files, expected = write_files(Path(folder), options.rows)
        for form, path in files.items():
            runs = [seconds_to_answer(path, expected) for _ in range(options.runs)]
            size = f"{options.rows:,} rows, {path.stat().st_size / 1e6:.0f} MB"
            print(f"{form} ({size}): median {median(runs):.1f} s, slowest {max(runs):.1f} s")


if __name__ == "__main__":
    main()
