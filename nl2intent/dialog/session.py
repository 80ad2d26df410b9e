"""A conversation whose turns are kept in a store, and committed so that requests at once lose none."""

from __future__ import annotations

import hashlib
import json
import logging
import math
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from nl2intent.dialog.state import Lesson, Memory, State
from nl2intent.dialog.stores import MemoryStore, Store, StoreError
from nl2intent.dialog.turns import Choice, Dialogue, Dsl, Outcome, Parses, Request, Reset, Undo, denial, notice
from nl2intent.errors import Nl2IntentError
from nl2intent.intent import Intent
from nl2intent.policy import Access, DeniedError
from nl2intent.result import Result, Status

KEPT_TURNS, KEPT_SECONDS = 3, 20 * 60
MAX_ATTEMPTS = 100  # each lost attempt is another request's turn, so this bounds the requests at once
USER_MEMORY_SECONDS = 90 * 24 * 3600
_SESSION_ID = re.compile(r"[\w.:@-]{1,128}")
_log = logging.getLogger("nl2intent")


class SessionError(Nl2IntentError, ValueError):
    """A session's id or settings are invalid, or it belongs to another user."""


@dataclass(frozen=True)
class Turn:
    """A parsed request that is not yet part of its conversation.

    Call `commit` once `result` has been acted on; if its query failed, just drop the turn. `commit` gives None when
    all is done. It gives another Turn, to act on instead, if the store failed or if another request came first and
    changed what this one means.
    """

    result: Result
    commit: Callable[[], Turn | None] = lambda: None


class Session:
    """The last `turns` turns of one user's conversation, kept until `seconds` after the latest.

    The object holds only settings: any number of them, in any process that shares the store, may stand for one
    `session_id`. With `remember`, the user's choices and use of subjects also serve their other sessions.
    """

    def __init__(
        self,
        parser: Parses,
        *,
        session_id: str | None = None,
        store: Store | None = None,
        user: Mapping[str, Any] | str | None = None,
        access: Access | None = None,
        subject: str | None = None,
        remember: bool = False,
        turns: int = KEPT_TURNS,
        seconds: float = KEPT_SECONDS,
    ) -> None:
        if session_id is not None and not (isinstance(session_id, str) and _SESSION_ID.fullmatch(session_id)):
            raise SessionError("a session id is 1 to 128 letters, digits or the marks _ . : @ -")
        if not (isinstance(turns, int) and turns >= 1 and isinstance(seconds, int | float) and 0 < seconds < math.inf):
            raise SessionError("a session keeps at least one turn, for a positive number of seconds")
        if store is not None and not isinstance(store, Store):
            raise SessionError(f"a store is a MemoryStore or a RedisStore(url), not {type(store).__name__}")
        if remember and not user:
            raise SessionError("remembering choices across sessions needs a user")
        self._session_id = session_id or secrets.token_urlsafe(18)
        self._parser, self._access, self._subject = parser, access, subject
        self._store = MemoryStore() if store is None else store
        self._turns, self._seconds = turns, seconds
        self._owner = _fingerprint(user)
        self._key = f"session:{self._session_id}"
        self._user_key = f"user:{self._owner}" if remember else None

    @property
    def session_id(self) -> str:
        return self._session_id

    def ask(self, question: str, *, today: date | None = None) -> Result:
        """A question, a follow-up, the answer to a clarifying question, or words that undo or start afresh."""
        return self._complete(question, today)

    def ask_dsl(self, query: Mapping[str, Any] | str, *, today: date | None = None) -> Result:
        return self._complete(Dsl(query), today)

    def choose(self, number: int) -> Result:
        """Answer the open clarifying question with one of its options, counted from 1."""
        return self._complete(Choice(number))

    def undo(self) -> Result:
        """Take the last turn back. The result is the question that then stands, if one does."""
        return self._complete(Undo())

    def reset(self, *, forget: bool = False) -> Result:
        """Start afresh. With `forget`, the choices made when clarifying go too."""
        return self._complete(Reset(forget))

    def history(self) -> list[Intent]:
        """The Intents of the turns kept, oldest first. Raises StoreError or SessionError if they can't be read."""
        state = self._state(self._store.get(self._key))
        if state.owner != self._owner:
            raise SessionError("this session belongs to another user")
        return [turn.intent for turn in state.turns]

    def begin(self, request: Request, *, today: date | None = None) -> Turn:
        """Parse a request but keep nothing yet, for a host that runs the query before it commits the turn."""
        try:
            if self._access:
                self._access.check_user()
            stored, outcome = self._take(request, today)
        except DeniedError as error:
            return Turn(denial(request, error))
        except StoreError as error:
            return Turn(notice(request, Status.ERROR, "store_down", error))
        return self._turn(request, today, stored, outcome, MAX_ATTEMPTS)

    def _complete(self, request: Request, today: date | None = None) -> Result:
        turn = self.begin(request, today=today)
        while instead := turn.commit():
            turn = instead
        return turn.result

    def _take(self, request: Request, today: date | None) -> tuple[str | None, Outcome]:
        stored = self._store.get(self._key)
        state = self._state(stored)
        if state.owner != self._owner:
            return stored, Outcome(notice(request, Status.DENIED, "not_yours"))
        memory = state.memory
        if self._user_key and (text := self._store.get(self._user_key)):
            own = Memory.read(text)
            memory = Memory(confirmed=own.confirmed | memory.confirmed, usage=memory.usage | own.usage)
        dialogue = Dialogue(self._parser, state, memory, self._turns, self._subject, self._access)
        return stored, dialogue.take(request, today)

    def _state(self, stored: str | None) -> State:
        return State(owner=self._owner) if stored is None else State.read(stored)

    def _turn(self, request: Request, today: date | None, stored: str | None, outcome: Outcome, attempts: int) -> Turn:
        def commit() -> Turn | None:
            old, latest = stored, outcome
            try:
                for left in reversed(range(attempts)):
                    if latest.state is None:
                        return None
                    if self._store.swap(self._key, old, latest.state.write(), self._seconds):
                        self._remember(latest.lesson)
                        return None
                    old, latest = self._take(request, today)
                    if latest.result != outcome.result:
                        return self._turn(request, today, old, latest, left)
            except StoreError as error:
                return Turn(notice(request, Status.ERROR, "store_down", error))
            return Turn(notice(request, Status.ERROR, "busy"))

        return Turn(outcome.result, commit)

    def _remember(self, lesson: Lesson | None) -> None:
        if self._user_key is None or lesson is None:
            return
        try:
            for _ in range(MAX_ATTEMPTS):
                old = self._store.get(self._user_key)
                new = (Memory() if old is None else Memory.read(old)).updated(lesson)
                if self._store.swap(self._user_key, old, new.write(), USER_MEMORY_SECONDS):
                    return
        except StoreError as error:
            # The turn itself is kept by now, so its answer stands.
            _log.warning("a user's choices were not saved for their other sessions: %s", error)


def _fingerprint(user: Mapping[str, Any] | str | None) -> str:
    """The same for equal attributes in any process, so that the store needn't hold the attributes themselves."""

    def plain(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {str(key): plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple | set | frozenset):
            return sorted(map(plain, value), key=repr)
        return value

    return hashlib.sha256(json.dumps(plain(user), sort_keys=True, default=str).encode()).hexdigest()
