"""Answering on threads of their own, so that slow queries hold up nothing else, and stopping when the caller goes."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from fastapi import Request

from nl2intent.agent import Agent, Answer, Event
from nl2intent.agent.events import Listener
from nl2intent.agent.formatting import formatted_rows
from nl2intent.policy import User
from nl2intent.service.metrics import Metrics
from nl2intent.service.models import AskRequest
from nl2intent.service.replies import encode

KEEP_ALIVE_SECONDS = 15  # proxies close a silent stream


class Asker:
    def __init__(self, agent: Agent, metrics: Metrics, max_queries: int) -> None:
        self._agent, self._metrics = agent, metrics
        self._threads = ThreadPoolExecutor(max_queries, "nl2intent-ask")

    async def answer(
        self, request: Request, asked: AskRequest, user: User | None, on_event: Listener | None = None
    ) -> bytes:
        """The answer as JSON."""
        cancel = threading.Event()

        async def watch() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            cancel.set()

        watching = asyncio.create_task(watch())
        try:
            return await asyncio.wrap_future(self._threads.submit(self._ask, asked, user, on_event, cancel))
        finally:
            cancel.set()
            watching.cancel()

    async def stream(self, request: Request, asked: AskRequest, user: User | None) -> AsyncIterator[bytes]:
        """Server-sent events: `chain` for each event as it happens, then `done` with the answer."""
        loop, events = asyncio.get_running_loop(), asyncio.Queue[Event | None]()

        def heard(event: Event) -> None:
            loop.call_soon_threadsafe(events.put_nowait, event)

        answering = asyncio.create_task(self.answer(request, asked, user, heard))
        answering.add_done_callback(lambda _: events.put_nowait(None))
        try:
            while True:
                try:
                    async with asyncio.timeout(KEEP_ALIVE_SECONDS):
                        event = await events.get()
                except TimeoutError:
                    yield b": waiting\n\n"
                    continue
                if event is None:
                    break
                yield _sent("chain", encode(event.to_dict()))
            yield _sent("done", answering.result())
        finally:
            answering.cancel()

    def _ask(self, asked: AskRequest, user: User | None, on_event: Listener | None, cancel: threading.Event) -> bytes:
        session = self._agent.session(asked.session_id, user=user, subject=asked.subject)
        if asked.choice is not None:
            answer = session.choose(asked.choice, on_event=on_event, cancel=cancel)
        elif asked.dsl is not None:
            answer = session.ask_dsl(asked.dsl, today=asked.today, on_event=on_event, cancel=cancel)
        else:
            answer = session.ask(asked.question or "", today=asked.today, on_event=on_event, cancel=cancel)
        self._metrics.answered(answer)
        self._metrics.sessions_begun.inc(asked.session_id is None)
        return encode(answer.to_dict() | (_formatted(answer) if asked.formatted else {}))


def _formatted(answer: Answer) -> dict[str, Any]:
    return {"formatted_rows": formatted_rows(answer._table, answer.rows) if answer._table else []}


def _sent(name: str, json: bytes) -> bytes:
    # Some readers also end a line at these, which JSON leaves unescaped.
    for mark in "\x85\u2028\u2029":
        json = json.replace(mark.encode(), b"\\u%04x" % ord(mark))
    return b"event: %s\ndata: %s\n\n" % (name.encode(), json)
