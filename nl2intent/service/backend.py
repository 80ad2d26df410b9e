"""What the routes work on: a catalog with a policy and a session store, and an agent if there is a database."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, partial
from typing import Any

from nl2intent.agent import Agent
from nl2intent.catalog import Catalog
from nl2intent.dialog.session import Session
from nl2intent.dialog.stores import MemoryStore, Store
from nl2intent.dialog.turns import Request
from nl2intent.dialog.visibility import shows_text
from nl2intent.errors import Nl2IntentError
from nl2intent.parser import Parser
from nl2intent.policy import Access, DeniedError, PolicySource, User, load_policy
from nl2intent.result import Result, Status


@dataclass(frozen=True)
class Backend:
    catalog: Catalog
    store: Store
    access: Callable[[User | None], Access | None]
    agent: Agent | None = None

    @classmethod
    def of(cls, served: Agent | Catalog, policy: PolicySource | None, store: Store | None) -> Backend:
        if isinstance(served, Agent):
            if policy is not None or store is not None:
                raise Nl2IntentError("an agent has its own policy and store; give them to connect")
            return cls(served.catalog, served.store, served.access, served)
        if not isinstance(served, Catalog):
            raise Nl2IntentError(f"the service needs an Agent or a Catalog, not {type(served).__name__}")
        subjects = (served.subject(info.id) for info in served.subjects())
        rules = None if policy is None else load_policy(policy, subjects)
        return cls(served, store or MemoryStore(), rules.access if rules else lambda _: None)

    @property
    def policed(self) -> bool:
        return self.access(None) is not None


@dataclass(frozen=True)
class View:
    """The backend as one user may see it."""

    backend: Backend
    user: User | None

    @cached_property
    def access(self) -> Access | None:
        return self.backend.access(self.user)

    def parse(self, question: Any, today: date | None, subject: str | None) -> Result:
        return self._allowed(self.backend.catalog.parse(question, today=today, subject=subject, access=self.access))

    def parse_many(self, questions: Sequence[Any], today: date | None, subject: str | None) -> list[Result]:
        """If every subject stays loaded, no question needs the catalog's search for subjects to load."""
        catalog = self.backend.catalog
        known = catalog.subjects()
        if subject or not known or not all(info.preloaded for info in known):
            return [self.parse(question, today, subject) for question in questions]
        parse = partial(catalog.parser(*(info.id for info in known)).parse, today=today, access=self.access)
        return [self._allowed(parse(question)) for question in questions]

    def parse_dsl(self, query: dict[str, Any], today: date | None, subject: str | None) -> Result:
        return self._allowed(self.backend.catalog.parse_dsl(query, today=today, subject=subject, access=self.access))

    def session(self, session_id: str | None, subject: str | None = None) -> Session:
        catalog, store = self.backend.catalog, self.backend.store
        return catalog.session(session_id, store=store, user=self.user, access=self.access, subject=subject)

    def parse_turn(self, session_id: str, request: Request, today: date | None, subject: str | None) -> Result:
        """A turn that the policy denies is not kept."""
        turn = self.session(session_id, subject).begin(request, today=today)
        while (result := self._allowed(turn.result)).status is not Status.DENIED and (instead := turn.commit()):
            turn = instead
        return result

    def parser(self, subject: str | None = None) -> Parser | None:
        """Of the subjects now loaded, and this one; None if that makes none."""
        catalog = self.backend.catalog
        if subject is not None:
            return catalog.parser(subject)
        return catalog.parser() if any(info.loaded for info in catalog.subjects()) else None

    def examples(self) -> dict[str, list[str]]:
        """For each loaded subject, the example questions that name nothing hidden."""
        if (parser := self.parser()) is None:
            return {}
        return {
            subject.id: [
                example
                for example in subject.dictionary.examples
                if shows_text(parser.terms, subject, example, self.access)
            ]
            for subject in parser.subjects.values()
        }

    def _allowed(self, result: Result) -> Result:
        """A denied question comes without its reading, which could spell out a hidden value."""
        if self.access and result.intent:
            try:
                self.access.check(result.intent, self.backend.catalog.subject(result.intent.subject))
            except DeniedError as error:
                return Result(result.question, Status.DENIED, result.language, message=error.reason(result.language))
        return result
