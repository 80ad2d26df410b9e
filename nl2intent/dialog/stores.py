"""Where sessions are kept: in this process, or in Redis for several processes."""

from __future__ import annotations

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, runtime_checkable

from nl2intent.errors import Nl2IntentError


class StoreError(Nl2IntentError):
    """A session store can't be reached, or holds something that can't be read."""


@runtime_checkable
class Store(Protocol):
    """Text by key, which expires. Both methods raise StoreError when the store is down."""

    def get(self, key: str) -> str | None: ...

    def swap(self, key: str, old: str | None, new: str, seconds: float) -> bool:
        """In one step: if the key still holds `old`, keep `new` there for `seconds`. Otherwise give False."""


class MemoryStore:
    """Past `max_sessions`, or `max_size` characters in all, the sessions idle longest leave."""

    def __init__(
        self, *, max_sessions: int = 10_000, max_size: int = 64_000_000, clock: Callable[[], float] = time.monotonic
    ) -> None:
        if max_sessions < 1 or max_size < 1:
            raise StoreError("max_sessions and max_size must be at least 1")
        self._max_sessions, self._max_size, self._clock = max_sessions, max_size, clock
        self._entries: OrderedDict[str, tuple[str, float]] = OrderedDict()  # text and expiry, oldest write first
        self._size = 0
        self._lock = threading.Lock()

    def count(self) -> int:
        """How many entries are alive."""
        with self._lock:
            now = self._clock()
            return sum(expiry > now for _, expiry in self._entries.values())

    def get(self, key: str) -> str | None:
        with self._lock:
            return self._alive(key)

    def swap(self, key: str, old: str | None, new: str, seconds: float) -> bool:
        with self._lock:
            if self._alive(key) != old:
                return False
            self._drop(key)
            now = self._clock()
            while self._entries:
                oldest, (_, expiry) = next(iter(self._entries.items()))
                if expiry > now and len(self._entries) < self._max_sessions and self._size + len(new) <= self._max_size:
                    break
                self._drop(oldest)
            self._entries[key] = (new, now + seconds)
            self._size += len(new)
            return True

    def _alive(self, key: str) -> str | None:
        entry = self._entries.get(key)
        return entry[0] if entry and entry[1] > self._clock() else None

    def _drop(self, key: str) -> None:
        if entry := self._entries.pop(key, None):
            self._size -= len(entry[0])


_SWAP = """
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
return 1
"""


class RedisStore:
    """It holds no lock between calls, so a process that dies in the middle of a turn delays no other."""

    def __init__(self, url: str, *, prefix: str = "nl2intent:", timeout: float = 2.0) -> None:
        try:
            import redis
            from redis.backoff import NoBackoff
            from redis.retry import Retry
        except ImportError:
            raise StoreError("sessions in Redis need its client: pip install 'nl2intent[redis]'") from None
        try:
            self._client = redis.Redis.from_url(
                url,
                decode_responses=True,
                encoding_errors="replace",
                socket_timeout=timeout,
                socket_connect_timeout=timeout,
                retry=Retry(NoBackoff(), 0),  # a swap sent twice would look like a clash, and its turn be made twice
            )
        except ValueError:
            raise StoreError("not a Redis URL; write it like redis://localhost:6379/0") from None
        self._prefix = prefix
        self._swap = self._client.register_script(_SWAP)

    def get(self, key: str) -> str | None:
        with _reporting_faults():
            text = self._client.get(self._prefix + key)
        return None if text is None else str(text)

    def swap(self, key: str, old: str | None, new: str, seconds: float) -> bool:
        with _reporting_faults():
            return bool(self._swap(keys=[self._prefix + key], args=[old or "", new, math.ceil(seconds * 1000)]))

    def close(self) -> None:
        self._client.close()


@contextmanager
def _reporting_faults() -> Iterator[None]:
    from redis import RedisError

    try:
        yield
    except RedisError as error:
        # Only the kind of fault: the client's own words name the server, and end users read this.
        raise StoreError(f"Redis is unavailable ({type(error).__name__})") from error
