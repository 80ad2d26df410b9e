"""Running a query on a thread of its own, so that the caller is free at the time limit whatever the engine does."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import TypeVar

from nl2intent.sources.errors import QueryCancelledError, QueryTimeoutError

Outcome = TypeVar("Outcome")
BACKSTOP_SECONDS = 1  # a server's own limit comes this long after ours, to end the query if this process can't
_POLL_SECONDS = 0.05
_GRACE_SECONDS = 2.0  # how long the caller waits to see a stopped query end
_log = logging.getLogger(__name__)


class Run:
    """One query's limits, and the means to stop it."""

    def __init__(self, timeout: float, max_rows: int) -> None:
        self.timeout = timeout
        self.max_rows = max_rows
        self.stopped = False
        self._interrupt: Callable[[], object] | None = None
        self._lock = threading.Lock()
        self._ended = threading.Event()

    @contextmanager
    def interruptible(self, interrupt: Callable[[], object]) -> Iterator[None]:
        """`interrupt` is called from another thread, and never after the block: its connection may be reused."""
        if self.stopped:
            raise QueryCancelledError("the query was cancelled")
        self._interrupt = interrupt
        try:
            yield
        finally:
            with self._lock:
                self._interrupt = None

    def wait_for(self, work: Callable[[], Outcome], *cancels: threading.Event) -> Outcome:
        outcome: Future[Outcome] = Future()
        deadline = time.monotonic() + self.timeout

        def attempt() -> None:
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)
            self._ended.set()

        def check() -> None:
            if any(cancel.is_set() for cancel in cancels):
                raise QueryCancelledError("the query was cancelled")
            if time.monotonic() >= deadline:
                raise QueryTimeoutError(f"the query was stopped at its time limit of {self.timeout:g} s")

        check()
        threading.Thread(target=attempt, name="nl2intent-query", daemon=True).start()
        try:
            while not self._ended.wait(min(_POLL_SECONDS, deadline - time.monotonic())):
                check()
        except BaseException:  # also Ctrl-C, which shouldn't leave the server working
            self.stopped = True
            threading.Thread(target=self._stop, name="nl2intent-stop", daemon=True).start()
            self._ended.wait(_GRACE_SECONDS)
            raise
        if outcome.exception():
            check()  # the engine's own time limit may have come first
        return outcome.result()

    def _stop(self) -> None:
        # An interrupt that arrives just before the statement does is lost, so repeat it.
        pause = _POLL_SECONDS
        while not self._ended.is_set():
            try:
                with self._lock:
                    if self._interrupt:
                        self._interrupt()
            except Exception as error:
                _log.warning("couldn't cancel a query (%s); the engine's own limit applies", type(error).__name__)
                return
            self._ended.wait(pause := min(pause * 2, 60))
