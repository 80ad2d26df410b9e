"""A conversation with an agent. A turn is kept only once its query has run."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from dataclasses import asdict, replace
from datetime import date
from functools import partial
from typing import Any

from nl2intent.agent.answer import Answer
from nl2intent.agent.answering import answer_from, failure, with_data
from nl2intent.agent.events import EventType, Listener, Timeline
from nl2intent.agent.log import QuestionLog
from nl2intent.agent.next_questions import narrower_question, next_questions
from nl2intent.agent.queries import Limits, Queries, TooCostlyError
from nl2intent.catalog import Catalog
from nl2intent.dialog.session import Session, Turn
from nl2intent.dialog.turns import Choice, Dsl, Request, Reset, Undo
from nl2intent.genies.query import has_han
from nl2intent.intent import Intent
from nl2intent.policy import Access
from nl2intent.restate.wording import pick
from nl2intent.result import Result, Status
from nl2intent.sources import Source


class AgentSession:
    """Made by `Agent.session`. Whatever is asked, the outcome is an Answer, never an exception.

    `on_event` hears each event as it happens. Setting `cancel`, from another thread, stops the query.
    """

    def __init__(
        self,
        turns: Session,
        catalog: Catalog,
        source: Source,
        limits: Limits,
        access: Access | None,
        log: QuestionLog | None,
    ) -> None:
        self._turns, self._catalog, self._access, self._log = turns, catalog, access, log
        self._queries = partial(Queries, source, limits, access)

    @property
    def session_id(self) -> str:
        return self._turns.session_id

    def ask(
        self,
        question: str,
        *,
        today: date | None = None,
        on_event: Listener | None = None,
        cancel: threading.Event | None = None,
    ) -> Answer:
        """A question, a follow-up, the answer to a clarifying question, or words that undo or start afresh."""
        return self._answer(question, today, on_event, cancel)

    def ask_dsl(
        self,
        query: Mapping[str, Any] | str,
        *,
        today: date | None = None,
        on_event: Listener | None = None,
        cancel: threading.Event | None = None,
    ) -> Answer:
        return self._answer(Dsl(query), today, on_event, cancel)

    def choose(self, number: int, *, on_event: Listener | None = None, cancel: threading.Event | None = None) -> Answer:
        """Answer the open clarifying question with one of its options, counted from 1."""
        return self._answer(Choice(number), None, on_event, cancel)

    def undo(self, *, on_event: Listener | None = None, cancel: threading.Event | None = None) -> Answer:
        """Take the last turn back, and answer the question that then stands, if one does."""
        return self._answer(Undo(), None, on_event, cancel)

    def reset(self, *, forget: bool = False) -> Answer:
        """Start afresh. With `forget`, the choices made when clarifying go too."""
        return self._answer(Reset(forget), None, None, None)

    def history(self) -> list[Intent]:
        """The Intents of the turns kept, oldest first. Raises StoreError or SessionError if they can't be read."""
        return self._turns.history()

    def _answer(
        self, request: Request, today: date | None, on_event: Listener | None, cancel: threading.Event | None
    ) -> Answer:
        timeline = Timeline(on_event)
        queries = self._queries(timeline, cancel)
        question = request if isinstance(request, str) else ""
        result = Result(question, Status.ERROR, "zh" if has_han(question) else "en")
        try:
            turn: Turn | None = self._turns.begin(request, today=today)
            timeline.step_ms["parse"] = timeline.elapsed_ms()
            while turn:
                result = turn.result
                answer = self._act_on(result, queries)
                turn = turn.commit()
        except Exception as error:
            answer = failure(result, error, queries)
            if isinstance(error, TooCostlyError):
                answer = self._with_narrower(answer, result, queries)
        if answer.status is Status.ERROR:
            timeline.emit(EventType.ERROR, message=answer.message)
        said = answer.summary or answer.message
        timeline.emit(EventType.ASSISTANT_MESSAGE, status=answer.status.value, text=said, notes=list(answer.notes))
        timeline.emit(EventType.LATENCY, total_ms=timeline.elapsed_ms(), steps=dict(timeline.step_ms))
        answer = replace(answer, session_id=self.session_id, run_id=timeline.run_id, events=tuple(timeline.events))
        if self._log:
            self._log.answered(request, today, answer)
        return answer

    def _act_on(self, result: Result, queries: Queries) -> Answer:
        intent, timeline = result.intent, queries.timeline
        if intent and self._access:
            # Before any event, since the routing's evidence can name a stored value.
            self._access.check(intent, self._catalog.subject(intent.subject))
        answer = answer_from(result)
        routing = answer.routing
        timeline.emit(
            EventType.ROUTER_DECISION,
            route=routing.route,
            subject=intent and intent.subject,
            candidates=[asdict(candidate) for candidate in routing.candidates],
            hits=[asdict(hit) for best in routing.candidates[:1] for hit in best.hits],
            margin=routing.margin,
            evidence=routing.reason,
            fallback=None if answer.status is Status.OK else answer.status.value,
        )
        if answer.sources:
            timeline.emit(EventType.RAG_SOURCES, sources=[asdict(source) for source in answer.sources])
        if intent is None:
            return answer
        subject = self._catalog.subject(intent.subject)
        suggest = partial(next_questions, intent, answer.language, self._catalog, self._access, queries.source.dialect)
        return replace(with_data(answer, intent, subject, queries), _suggest=suggest)

    def _with_narrower(self, answer: Answer, result: Result, queries: Queries) -> Answer:
        narrower = narrower_question(result, self._turns, self._catalog, replace(queries, timeline=Timeline()))
        if narrower:
            advice = pick(answer.language, f"。可以试试：{narrower}", f". Try: {narrower}")
        else:
            advice = pick(
                answer.language, "。请缩短时间范围或加上筛选条件", ". Ask for a shorter period, or add a filter"
            )
        offered = (narrower,) if narrower else ()
        return replace(answer, message=f"{answer.message}{advice}", _suggest=lambda: offered)
