"""An agent: a database, its subjects, a policy and limits."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import ExitStack
from functools import lru_cache, partial
from typing import Any, Self

from nl2intent.agent.granted_values import value_reader
from nl2intent.agent.log import QuestionLog
from nl2intent.agent.queries import Limits
from nl2intent.agent.session import AgentSession
from nl2intent.catalog import Catalog
from nl2intent.dialog.session import KEPT_SECONDS, KEPT_TURNS, Session
from nl2intent.dialog.stores import MemoryStore, Store
from nl2intent.files import StrPath
from nl2intent.parser import Parser
from nl2intent.policy import Access, Policy, PolicySource, User, load_policy
from nl2intent.policy.rules import attributes_of
from nl2intent.schema import DictionarySource
from nl2intent.sources import Source, bind, demo, open_source
from nl2intent.sources.source import DEFAULT_MAX_ROWS, DEFAULT_TIMEOUT

DEFAULT_MAX_COST = 1_000_000_000


def connect(
    data: Any = None,
    *,
    dictionaries: Iterable[DictionarySource] | DictionarySource | Catalog | None = None,
    policy: PolicySource | None = None,
    store: Store | None = None,
    log: StrPath | None = None,
    max_rows: int = DEFAULT_MAX_ROWS,
    timeout: float = DEFAULT_TIMEOUT,
    max_cost: int | None = DEFAULT_MAX_COST,
    max_subjects: int | None = None,
) -> Agent:
    """An agent on a file, a folder of files or a database URL; with no data, on the bundled demo.

    With no dictionary, one is inferred. `timeout` is the seconds that one question's queries may take together, and
    `max_cost` the rows that the engine may expect one query to read. With `max_subjects`, subjects load on demand, and
    that many stay in memory.
    """
    limits = Limits(max_rows, timeout, max_cost)
    with ExitStack() as opened:
        source = demo.open_demo() if data is None else open_source(data)
        if source is not data:
            opened.enter_context(source)
        if isinstance(dictionaries, Catalog):
            catalog = dictionaries
        else:
            written = dictionaries or (demo.dictionaries() if data is None else _inferred(source))
            prepare = partial(bind, source=source)
            if max_subjects is None:
                catalog = Catalog(preload=written, prepare=prepare)
            else:
                catalog = Catalog(written, max_subjects=max_subjects, prepare=prepare)
        subjects = (catalog.subject(info.id) for info in catalog.subjects())
        rules = None if policy is None else load_policy(policy, subjects)
        questions = None if log is None else QuestionLog(log)
        return Agent(source, catalog, rules, store or MemoryStore(), questions, limits, opened.pop_all())


def _inferred(source: Source) -> DictionarySource:
    from nl2intent.sources.infer import infer_dictionary

    return infer_dictionary(source)


class Agent:
    """Made by `connect`. Threads may share one."""

    def __init__(
        self,
        source: Source,
        catalog: Catalog,
        policy: Policy | None,
        store: Store,
        log: QuestionLog | None,
        limits: Limits,
        opened: ExitStack,
    ) -> None:
        self._source, self._catalog, self._policy = source, catalog, policy
        self._store, self._log, self._limits, self._opened = store, log, limits, opened
        self._access_of = lru_cache(maxsize=1024)(self._make_access)
        self._read_values = value_reader(source, limits.timeout)

    @property
    def parser(self) -> Parser:
        """A parser of the subjects now loaded, which also knows the values in the data."""
        subjects = self._catalog.subjects()
        return self._catalog.parser(
            *() if any(info.loaded for info in subjects) else [info.id for info in subjects[:1]]
        )

    @property
    def catalog(self) -> Catalog:
        """The subjects, to load and reload."""
        return self._catalog

    @property
    def store(self) -> Store:
        """Where the sessions are kept."""
        return self._store

    @property
    def dialect(self) -> str:
        return self._source.dialect

    @property
    def notes(self) -> tuple[str, ...]:
        """What was assumed or skipped in reading the data's files."""
        return self._source.notes

    def access(self, user: User | None) -> Access | None:
        """What the policy lets this user see; None if there is no policy."""
        return self._access_of(json.dumps(attributes_of(user), sort_keys=True))

    def session(
        self,
        session_id: str | None = None,
        *,
        user: User | None = None,
        subject: str | None = None,
        remember: bool = False,
        turns: int = KEPT_TURNS,
        seconds: float = KEPT_SECONDS,
    ) -> AgentSession:
        """A new conversation, or the one of this id. With `remember`, a user's choices serve their later sessions."""
        access = self.access(user)
        conversation = Session(
            self._catalog,
            session_id=session_id,
            store=self._store,
            user=user,
            access=access,
            subject=subject,
            remember=remember,
            turns=turns,
            seconds=seconds,
        )
        return AgentSession(conversation, self._catalog, self._source, self._limits, access, self._log)

    def feedback(self, run_id: str, *, helpful: bool, comment: str | None = None) -> bool:
        """Record what the user thought of an answer. False if there is no log to record it in."""
        return self._log is not None and self._log.feedback(run_id, helpful, comment)

    def close(self) -> None:
        """Stops the queries still running. A connection that the caller passed in stays open."""
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Agent({self._source.name!r}, subjects={[info.id for info in self._catalog.subjects()]})"

    def _make_access(self, attributes: str) -> Access | None:
        if self._policy is None:
            return None
        return self._policy.access(json.loads(attributes), read_values=self._read_values)
