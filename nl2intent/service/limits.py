"""How much one request, and one caller, may ask of the service."""

from __future__ import annotations

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

from nl2intent.errors import Nl2IntentError

MAX_DEPTH = 64
MAX_QUERY_LENGTH = 200_000  # characters of an Intent or a DSL query, as compact JSON
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


@dataclass(frozen=True, kw_only=True)
class Limits:
    max_body: int = 2_000_000  # bytes
    max_batch: int = 1000  # questions in one request
    max_queries: int = 32  # questions being answered at once; the others wait
    rate: int | None = 3000  # requests a minute from one caller

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not (isinstance(value, int) and value >= 1) and (name, value) != ("rate", None):
                raise Nl2IntentError(f"{name} is a whole number of at least 1; got {value!r}")


class RateLimiter:
    """Counts each caller's requests by the minute. Only the event loop's thread may use it."""

    def __init__(self, rate: int | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._counts: Counter[str] = Counter()
        self._minute_ends = -math.inf

    def wait(self, caller: str) -> int:
        """Counts a request. Gives 0 if it may go ahead, else the seconds until one may."""
        if self._rate is None:
            return 0
        if (now := self._clock()) >= self._minute_ends:
            self._counts.clear()
            self._minute_ends = now + 60
        self._counts[caller] += 1
        return math.ceil(self._minute_ends - now) if self._counts[caller] > self._rate else 0


def is_too_deep(json: bytes) -> bool:
    """Told without parsing, since a parser recurses."""
    outside_strings = b"".join(json.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])
    steps = (1 if bracket in b"[{" else -1 for bracket in outside_strings.translate(None, _NOT_BRACKETS))
    return any(depth > MAX_DEPTH for depth in accumulate(steps))
