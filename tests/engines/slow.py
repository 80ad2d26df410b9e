"""A query that no engine finishes, and a way to see that it has really ended."""

import threading
import time

NUMBERS = ({"n": "BIGINT"}, [(n,) for n in range(2000)])
ENDLESS = (
    "SELECT count(*) FROM numbers a CROSS JOIN numbers b CROSS JOIN numbers c CROSS JOIN numbers d "
    "WHERE (a.n + b.n + c.n + d.n) % 7 = 1"
)


def endless(engine):
    """A Spark task sees that it is cancelled only as it reads a row, which it hardly does in a cross join."""
    return f"SELECT count(*) FROM range({10**15}) WHERE id % 7 = 1" if engine == "spark" else ENDLESS


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return outcome


def query_threads():
    return [thread for thread in threading.enumerate() if thread.name == "nl2intent-query"]


def query_threads_end():
    """A query's thread ends only when the engine has given it up."""
    return eventually(lambda: not query_threads())
