"""Prometheus figures. No label holds anything that a caller wrote."""

from __future__ import annotations

import os
import time
from collections import Counter as Tally
from collections.abc import Iterator, Sequence

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nl2intent.agent import Answer
from nl2intent.dialog.stores import MemoryStore
from nl2intent.result import Result
from nl2intent.service.backend import Backend

_SECONDS = (0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10, 30)
_TIMED_PER_BATCH = 10


class Metrics:
    def __init__(self, backend: Backend) -> None:
        self._registry = CollectorRegistry()
        self._registry.register(_Holdings(backend))
        own: CollectorRegistry | None = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # workers behind one port add up their counts in that folder
            MultiProcessCollector(own)  # type: ignore[no-untyped-call]
            own = None
        else:
            ProcessCollector(registry=own)
        self._requests = Counter("nl2intent_requests", "HTTP requests.", ["route", "code"], registry=own)
        self._request_seconds = Histogram(
            "nl2intent_request_seconds", "Time to serve a request.", ["route"], registry=own, buckets=_SECONDS
        )
        self._questions = Counter("nl2intent_questions", "Questions, by outcome.", ["action", "status"], registry=own)
        self._stage_seconds = Histogram(
            "nl2intent_stage_seconds", "Time in each stage of a question.", ["stage"], registry=own, buckets=_SECONDS
        )
        self.sessions_begun = Counter("nl2intent_sessions_begun", "Session ids given out.", registry=own)

    def served(self, route: str, code: int, seconds: float) -> None:
        self._requests.labels(route, code).inc()
        self._request_seconds.labels(route).observe(seconds)

    def parsed(self, results: Sequence[Result]) -> None:
        for status, count in Tally(result.status for result in results).items():
            self._questions.labels("parse", status.value).inc(count)
        for result in results[:_TIMED_PER_BATCH]:
            for stage, ms in result.timings.items():
                self._stage_seconds.labels(stage).observe(ms / 1000)

    def answered(self, answer: Answer) -> None:
        self._questions.labels("ask", answer.status.value).inc()
        for stage, ms in answer.events[-1].data["steps"].items():
            self._stage_seconds.labels(stage).observe(ms / 1000)

    def text(self) -> bytes:
        return generate_latest(self._registry)


class _Holdings(Collector):
    """What this one process holds, read when it is asked."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def collect(self) -> Iterator[Metric]:
        stats, store, worker = self._backend.catalog.stats(), self._backend.store, str(os.getpid())
        events = CounterMetricFamily(
            "nl2intent_cache_events", "The subject cache's events.", labels=["worker", "event"]
        )
        for event in ("hits", "misses", "loads", "reloads", "evictions", "failures"):
            events.add_metric([worker, event], getattr(stats, event))
        yield events
        levels = [
            ("subjects", "Subjects known.", stats.subjects),
            ("subjects_loaded", "Subjects in memory.", stats.loaded),
            ("cache_size", "Fields and values in memory.", stats.size),
        ]
        if isinstance(store, MemoryStore):
            levels.append(("sessions", "Sessions alive in memory.", store.count()))
        for name, meaning, level in levels:
            gauge = GaugeMetricFamily(f"nl2intent_{name}", meaning, labels=["worker"])
            gauge.add_metric([worker], level)
            yield gauge


class Metered:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, code = time.perf_counter(), 500

        async def noting(message: Message) -> None:
            nonlocal code
            code = message.get("status", code)
            await send(message)

        try:
            await self._app(scope, receive, noting)
        finally:
            route = getattr(scope.get("route"), "path", "other")
            self._metrics.served(route, code, time.perf_counter() - began)
