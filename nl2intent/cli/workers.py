"""Parsing chunks of lines for `batch`, here or in several processes, with only a few chunks in memory at once."""

from __future__ import annotations

import json
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from nl2intent.errors import Nl2IntentError
from nl2intent.parser import Parser
from nl2intent.result import Result, Status
from nl2intent.schema import Subject

MAX_WORKERS = 61  # the most that Windows allows
Parsed = tuple[bytes, Counter[str]]  # JSON Lines, and how many have each status

_UNDECODED = "this line is not text in the input's encoding; save the file as UTF-8, or give --encoding"
_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
# JSON allows these in a string, but many readers end a line at them.
_LINE_BREAKS = "\x85\u2028\u2029"


@dataclass
class Job:
    subjects: list[Subject]
    today: date | None
    explain: bool

    @cached_property
    def parser(self) -> Parser:
        return Parser(self.subjects)

    def parse(self, lines: list[str]) -> Parsed:
        results = [
            Result(line, Status.ERROR, "en", message=_UNDECODED) if "\ufffd" in line else result
            for line, result in zip(lines, self.parser.parse_many(lines, today=self.today), strict=True)
        ]
        text = "".join([_to_json(result.to_dict(explain=self.explain)) + "\n" for result in results])
        for character in _LINE_BREAKS:
            text = text.replace(character, f"\\u{ord(character):04x}")
        return text.encode(errors="replace"), Counter(result.status.value for result in results)


_jobs: list[Job] = []  # in a worker, its one job


def in_order(job: Job, chunks: Iterable[list[str]], workers: int) -> Generator[Parsed, None, None]:
    if workers == 1:
        yield from map(job.parse, chunks)
        return
    # Not forked, since a database driver may have started threads.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (job,))
    # Workers are started and stopped on another thread, where Ctrl-C cannot leave that half done.
    keeper = ThreadPoolExecutor(1, initializer=_block_ctrl_c)
    running: deque[Future[Parsed]] = deque()
    try:
        for chunk in chunks:
            running.append(keeper.submit(pool.submit, _parse_in_worker, chunk).result())
            if len(running) > 3 * workers:
                yield running.popleft().result()
        yield from (future.result() for future in running)
    except BrokenExecutor:
        raise Nl2IntentError("a worker was killed, perhaps for lack of memory; the output is incomplete") from None
    finally:
        keeper.submit(pool.shutdown, cancel_futures=True).result()
        keeper.shutdown()


def _block_ctrl_c() -> None:
    """Workers inherit the block, which covers their imports, before they can ignore the signal themselves."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _start_worker(job: Job) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent answers it
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _jobs.append(job)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _parse_in_worker(lines: list[str]) -> Parsed:
    return _jobs[0].parse(lines)
