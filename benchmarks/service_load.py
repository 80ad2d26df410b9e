"""One worker on loopback, on the demo: batch parsing beside the library's own rate, and memory under new sessions.

python benchmarks/service_load.py [--rounds 15] [--requests 100000] [--asks 0]

It reads the worker's CPU time and memory from /metrics, which has them on Linux. With --asks, DuckDB's own memory
grows over its first thousands of queries before it levels off.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nl2intent
from nl2intent.regress import load_cases

TODAY = date.today()
BATCH_SIZES = (1000, 100)
QUESTIONS_A_ROUND = 2000
REPORTS = 10


class Worker:
    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection

    def send(self, path: str, body: object = None) -> bytes:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        self._connection.request(method, path, text, {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        if response.status != 200:
            sys.exit(f"{path}: {response.status} {response.read().decode()}")
        return response.read()

    def reconnect(self) -> None:
        """The worker closes a connection that has been idle for some seconds."""
        self._connection.close()

    def figure(self, name: str) -> float:
        lines = self.send("/metrics").decode().splitlines()
        return next(float(line.split()[-1]) for line in lines if re.match(rf"{name}\b", line))


@contextmanager
def started_worker() -> Iterator[Worker]:
    with TemporaryDirectory() as folder, (log := Path(folder, "log")).open("wb") as output:
        process = subprocess.Popen([sys.executable, "-m", "nl2intent", "serve", "--port", "0"], stderr=output)
        try:
            while not (found := re.search(r"running on http://127.0.0.1:(\d+)", log.read_text())):
                if process.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.1)
            with closing(HTTPConnection("127.0.0.1", int(found[1]))) as connection:
                yield Worker(connection)
        finally:
            process.terminate()
            process.wait()


def golden_questions() -> list[str]:
    files = [file.contents for file in load_cases(Path(__file__).parents[1] / "regression_cases")]
    cases = [case for file in files if file.dictionaries == ("demo:sales",) for case in file.cases if not case.after]
    return list(dict.fromkeys(case.question for case in cases))


def report_batches(worker: Worker, questions: list[str], rounds: int) -> None:
    """The two sides take turns, so that both meet the same noise. A first round, not counted, warms them up."""
    with nl2intent.connect() as agent:
        parser = agent.parser
    served = json.loads(worker.send("/v1/parse", {"questions": questions[:1000], "today": str(TODAY)}))["results"]
    if served != json.loads(
        json.dumps([parser.parse(q, today=TODAY).to_dict(explain=False) for q in questions[:1000]])
    ):
        sys.exit("the service and the library read the questions differently")
    print(f"Questions a second, on {len(questions)} golden questions; median of {rounds} rounds (target: 70%)")
    print(f"{'batch':>6}{'library':>9}{'service':>9}{'ratio':>7}{'by CPU time':>13}")
    for size in BATCH_SIZES:
        endless = cycle(questions)
        batches = [list(islice(endless, size)) for _ in range(QUESTIONS_A_ROUND // size)]
        measured = [time_round(worker, parser, batches) for _ in range(rounds + 1)][1:]
        library, service, ratio, cpu_ratio = map(median, zip(*measured, strict=True))
        print(f"{size:6}{library:9.0f}{service:9.0f}{ratio:7.0%}{cpu_ratio:13.0%}")


def time_round(worker: Worker, parser: nl2intent.Parser, batches: list[list[str]]) -> tuple[float, ...]:
    """The service's time runs from encoding the request to the reply's last byte."""
    began, cpu_began = time.perf_counter(), time.process_time()
    for batch in batches:
        parser.parse_many(batch, today=TODAY)
    library, library_cpu = time.perf_counter() - began, time.process_time() - cpu_began
    worker.reconnect()
    cpu_began, began = worker.figure("process_cpu_seconds_total"), time.perf_counter()
    for batch in batches:
        worker.send("/v1/parse", {"questions": batch, "today": str(TODAY)})
    service, service_cpu = time.perf_counter() - began, worker.figure("process_cpu_seconds_total") - cpu_began
    return QUESTIONS_A_ROUND / library, QUESTIONS_A_ROUND / service, library / service, library_cpu / service_cpu


def report_memory(worker: Worker, questions: list[str], requests: int, *, ask: bool) -> None:
    print(f"\nEach request begins a session, and {'runs its query' if ask else 'parses its first turn'}")
    print(f"{'requests':>9}{'sessions':>10}{'MB':>7}")
    for number, question in enumerate(islice(cycle(questions), requests), 1):
        worker.send("/v1/ask" if ask else f"/v1/sessions/s{number}/parse", {"question": question})
        if number % max(requests // REPORTS, 1) == 0:
            megabytes = worker.figure("process_resident_memory_bytes") / 2**20
            print(f"{number:9}{worker.figure('nl2intent_sessions'):10.0f}{megabytes:7.1f}", flush=True)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    arguments.add_argument("--rounds", type=int, default=15, help="of batch parsing; 0 skips it")
    arguments.add_argument("--requests", type=int, default=100_000, help="that parse in a new session; 0 skips them")
    arguments.add_argument("--asks", type=int, default=0, help="that also run their query, each in a new session")
    options, questions = arguments.parse_args(), golden_questions()
    if options.rounds:
        with started_worker() as worker:
            report_batches(worker, questions, options.rounds)
    for requests, ask in ((options.requests, False), (options.asks, True)):
        if requests:
            with started_worker() as worker:
                report_memory(worker, questions, requests, ask=ask)


if __name__ == "__main__":
    main()
