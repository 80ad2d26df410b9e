"""The pipeline: fold the question, scan it once, route it to a subject, read it there, and say what happened."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from time import perf_counter
from types import MappingProxyType
from typing import Any, Literal
from zoneinfo import ZoneInfo

from nl2intent.dialog import explaining, routing
from nl2intent.dialog.definitions import define
from nl2intent.dialog.reading import Attempt, Reader
from nl2intent.dialog.rejection import Rejector
from nl2intent.dialog.session import KEPT_SECONDS, KEPT_TURNS, Session
from nl2intent.dialog.stores import MemoryStore, Store
from nl2intent.dialog.suggest import Suggestion, search, suggest
from nl2intent.errors import DictionaryError, Nl2IntentError, UnsupportedError
from nl2intent.files import did_you_mean
from nl2intent.genies.data import How, Role, Term, TermIndex
from nl2intent.genies.data.lexing import Hit, Lexer
from nl2intent.genies.date import Calendar
from nl2intent.genies.query import MAX_QUESTION_LENGTH, Folded, fold, fold_keeping_offsets, has_han
from nl2intent.genies.reduce.frame import Setting
from nl2intent.genies.reduce.timing import named_period
from nl2intent.intent import Intent
from nl2intent.policy import Access, DeniedError
from nl2intent.restate import restate
from nl2intent.result import Candidate, Explanation, Option, Result, Routing, Status
from nl2intent.schema import DictionarySource, Subject, check_intent, load_subject

Language = Literal["zh", "en"]
# When more subjects than this tie, reading the question in each would cost too much, so the user is asked.
MAX_SUBJECTS_TRIED = 4
_LATIN = re.compile("[a-z]")


@dataclass(slots=True)
class _Request:
    question: Folded
    language: Language
    today: date | None
    previous: Intent | None
    confirmed: Mapping[str, Term]
    access: Access | None
    hits: Sequence[Hit]
    timings: dict[str, float]


class Parser:
    """Reads questions about one or more subjects. It never changes once built, so threads may share it."""

    def __init__(
        self, dictionaries: DictionarySource | Iterable[DictionarySource], *, rejector: Rejector | None = None
    ) -> None:
        one = isinstance(dictionaries, str | os.PathLike | Mapping | Subject) or not isinstance(dictionaries, Iterable)
        subjects: dict[str, Subject] = {}
        for source in [dictionaries] if one else dictionaries:  # type: ignore[union-attr]
            subject = load_subject(source)  # type: ignore[arg-type]
            if subject.id in subjects:
                raise subject.document.fault(["id"], f"another dictionary has the id {subject.id!r}; rename one")
            period = subject.dictionary.default_period
            if period and not named_period(period, Setting(subject, Calendar(date.today()), "")):
                raise subject.document.fault(["default_period"], "not a period; write one such as 近30天 or this year")
            subjects[subject.id] = subject
        if not subjects:
            raise DictionaryError("a parser needs at least one dictionary")
        self.subjects: Mapping[str, Subject] = MappingProxyType(subjects)
        self.terms = TermIndex(subjects.values())
        self._rejector = rejector or Rejector()
        self._store = MemoryStore()

    def subject(self, subject_id: str) -> Subject:
        if subject_id not in self.subjects:
            raise UnsupportedError(f"unknown subject {subject_id!r}; {did_you_mean(str(subject_id), self.subjects)}")
        return self.subjects[subject_id]

    def parse(
        self,
        question: str,
        *,
        today: date | None = None,
        previous: Intent | None = None,
        subject: str | None = None,
        confirmed: Mapping[str, str] | None = None,
        usage: Mapping[str, int] | None = None,
        access: Access | None = None,
    ) -> Result:
        """Never raises on a question: bad input gives the status `error`.

        `previous` is the Intent that a follow-up edits. `subject` skips routing. `confirmed` maps an option's word to
        its meaning. `usage` counts past questions by subject, to break ties. `access` hides what a policy hides.
        """
        started = perf_counter()
        if problem := self._problem(question, today, previous, subject):
            return Result(
                question[:MAX_QUESTION_LENGTH] if isinstance(question, str) else "", Status.ERROR, message=problem
            )
        folded = fold_keeping_offsets(question)
        if not folded.text:
            return Result(question, Status.ERROR, message="the question is empty")
        folded_at = perf_counter()
        terms = self._confirmed(confirmed, access) if confirmed or access else {}
        hits = self.terms.lexicon.scan(folded.text)
        language: Language = "en" if _LATIN.search(folded.text) and not has_han(folded.text) else "zh"
        request = _Request(folded, language, today, previous and self._usable(previous), terms, access, hits, {})
        if previous is not None and request.previous is None:
            return Result(
                question, Status.ERROR, language, message="the previous Intent doesn't fit these dictionaries"
            )
        chosen = subject or (terms[folded.text].subject if folded.text in terms else None)
        leaders = [chosen] if chosen else self._leaders(request)
        request.timings.update(query=(folded_at - started) * 1000, data=(perf_counter() - folded_at) * 1000)
        return self._read(request, leaders, usage or {})

    def parse_many(self, questions: Iterable[str], *, today: date | None = None) -> list[Result]:
        """A result for each question, in order; a bad one spoils no other."""
        if isinstance(questions, str | bytes):
            raise TypeError("parse_many takes several questions; use parse for one")
        return [self.parse(question, today=today) for question in questions]

    def _problem(self, question: object, today: object, previous: object, subject: object) -> str | None:
        if not isinstance(question, str):
            return f"a question is text, not {type(question).__name__}"
        if len(question) > MAX_QUESTION_LENGTH:
            return f"the question has {len(question)} characters, and the limit is {MAX_QUESTION_LENGTH}"
        if today is not None and not (isinstance(today, date) and 1900 <= today.year <= 2200):
            return f"today must be a date from 1900 to 2200, not {today!r}"
        if previous is not None and not isinstance(previous, Intent):
            return f"previous must be an Intent, not {type(previous).__name__}"
        if subject is not None and subject not in self.subjects:
            return f"unknown subject {subject!r}; {did_you_mean(str(subject), self.subjects)}"
        return None

    def _usable(self, previous: Intent) -> Intent | None:
        """An Intent of a subject that isn't here can only be left behind; one that no longer fits is an error."""
        try:
            if previous.subject in self.subjects:
                check_intent(previous, self.subjects[previous.subject])
        except UnsupportedError:
            return None
        return previous

    def _confirmed(self, confirmed: Mapping[str, str] | None, access: Access | None) -> dict[str, Term]:
        terms = {word: term for word, key in (confirmed or {}).items() if (term := Term.from_key(key))}
        for subject in self.subjects.values() if access else ():
            meanings = access.meanings(subject) if access else {}
            terms |= {
                fold(word): Term(subject.id, Role.METRIC, id_, how=How.CONFIRMED) for word, id_ in meanings.items()
            }
        return {word: term for word, term in terms.items() if self.terms.holds(term)}

    def _leaders(self, request: _Request) -> list[str]:
        if len(self.subjects) == 1:
            return list(self.subjects)
        leaders = routing.leaders(self.terms, request.question.text, request.hits, request.confirmed)
        previous = request.previous.subject if request.previous else None
        if not leaders:  # a fragment, or a typo
            return [previous] if previous and previous in self.subjects else list(self.subjects)[:MAX_SUBJECTS_TRIED]
        return leaders

    def _read(self, request: _Request, leaders: list[str], usage: Mapping[str, int]) -> Result:
        """Among subjects that explain as much: the previous one, else the only one that answers, else the most used."""
        reason = "it explains the most of the question"
        previous = request.previous.subject if request.previous else None
        if len(leaders) > 1:
            leaders = sorted(leaders, key=lambda subject: (subject != previous, -usage.get(subject, 0)))
        readings, answered = [], []
        for subject_id in leaders[:MAX_SUBJECTS_TRIED]:
            reading = self._read_in(request, self.subjects[subject_id], alone=len(leaders) == 1)
            if isinstance(reading, Result):
                return reading
            readings.append(reading)
            if reading[1].intent:
                answered.append(reading)
            if subject_id == previous and (reading[1].intent or reading[1].asks) and len(leaders) > 1:
                return self._result(request, *reading, "a tie, which the previous subject broke")
        if len(leaders) > 1 and answered:
            exact = [reading for reading in answered if not explaining.is_loose(reading[1])] or answered
            untried = leaders[MAX_SUBJECTS_TRIED:]
            rivals = [lexer.subject.id for lexer, _ in exact] + untried
            if len(rivals) > 1 and usage.get(rivals[0], 0) <= usage.get(rivals[1], 0):
                return self._ask_subject(request, rivals)
            answered, reason = exact, "a tie, which past use broke" if len(rivals) > 1 else "only it can answer"
        if not answered and previous and previous in self.subjects and previous not in leaders:
            fallback = self._read_in(request, self.subjects[previous], alone=True)
            if not isinstance(fallback, Result) and fallback[1].intent:
                return self._result(request, *fallback, "it continues the previous turn")
        return self._result(request, *(answered or readings)[0], reason)

    def _read_in(self, request: _Request, subject: Subject, *, alone: bool) -> tuple[Lexer, Attempt] | Result:
        lexer = Lexer(self.terms, subject, request.access)
        reader = Reader(lexer, request.question, request.today or _now(subject), request.previous, request.timings)
        terms, tokens = reader.tokens(request.hits, request.confirmed)
        about = subject if alone or request.hits else None
        text, language = request.question.text, request.language
        if definition := define(
            text, tokens, self.terms, subject=about, language=language, access=request.access, previous=request.previous
        ):
            message, sources = definition
            explanation = Explanation(
                spans=explaining.names(tokens, request.question, subject, language),
                routing=self._routing(request, "definition", about.id if about else None, "it asks what words mean"),
            )
            return Result(
                request.question.original,
                Status.OK,
                language,
                "definition",
                message=message,
                sources=tuple(sources),
                timings=request.timings,
                _explain=lambda: explanation,
            )
        return lexer, reader.read(terms, tokens)

    def _result(self, request: _Request, lexer: Lexer, attempt: Attempt, reason: str) -> Result:
        question, language, subject = request.question, request.language, lexer.subject
        fields: dict[str, Any] = {}
        if attempt.intent is None:
            if rejection := self._rejection(request, attempt):
                message = "这不是关于数据的问题。" if language == "zh" else "This is not a question about the data."
                fields, reason = {"status": Status.REJECTED, "message": message}, rejection
            else:
                fields = explaining.refusal(attempt, question, lexer, language)
        explain = partial(self._explanation, request, subject, attempt, reason)
        if fields:
            return Result(question.original, language=language, timings=request.timings, _explain=explain, **fields)
        return Result(
            question.original,
            Status.OK,
            language,
            "data",
            attempt.intent,
            edits=attempt.edits,
            timings=request.timings,
            _explain=explain,
        )

    def _explanation(self, request: _Request, subject: Subject, attempt: Attempt, reason: str) -> Explanation:
        routed = attempt.intent is not None or explaining.names_anything(attempt)
        return Explanation(
            explaining.restatement(attempt, request.question, subject, request.language),
            explaining.spans(attempt, request.question, subject, request.language),
            self._routing(request, "data" if routed else "neither", subject.id if routed else None, reason),
        )

    def _rejection(self, request: _Request, attempt: Attempt) -> str | None:
        """Why a text that names nothing is not about the data, if that is sure."""
        if request.hits or explaining.names_anything(attempt):
            return None
        if explaining.is_only_fillers(attempt):
            return "it holds only courtesies"
        verdict = self._rejector.judge(request.question.original)
        return verdict.reason if verdict and verdict.rejected else None

    def _routing(
        self, request: _Request, route: Literal["data", "definition", "neither"], chosen: str | None, reason: str
    ) -> Routing:
        hits = [hit for hit in request.hits if self._may_show(hit, request)] if request.access else request.hits
        ranked = routing.candidates(self.terms, request.question.text, hits, request.confirmed, chosen)
        margin = ranked[0].score - (ranked[1].score if len(ranked) > 1 else 0) if ranked else 0.0
        return Routing(route, ranked, round(margin, 3), reason)

    def _may_show(self, hit: Hit, request: _Request) -> bool:
        """Evidence must not reveal that a hidden value exists."""
        lexers = [Lexer(self.terms, self.subjects[subject], request.access) for subject in hit[2].by_subject]
        return all(lexer.terms(request.question.text, [hit], {}) for lexer in lexers)

    def _ask_subject(self, request: _Request, rivals: list[str]) -> Result:
        language, text = request.language, request.question.text
        options = tuple(
            Option(self.subjects[rival].title(language), text, Term(rival, Role.SUBJECT, rival).key)
            for rival in rivals[: explaining.MAX_OPTIONS]
        )
        return Result(
            request.question.original,
            Status.CLARIFY,
            language,
            message="这个问题问的是哪个主题？" if language == "zh" else "Which subject is this about?",
            options=options,
            timings=request.timings,
            _explain=lambda: Explanation(routing=self._routing(request, "data", None, "a tie")),
        )

    def parse_dsl(
        self,
        query: Mapping[str, Any] | str,
        *,
        today: date | None = None,
        previous: Intent | None = None,
        subject: str | None = None,
        confirmed: Mapping[str, str] | None = None,
        access: Access | None = None,
    ) -> Result:
        """A query in the JSON form, resolved to the same Intent that a question would give."""
        from nl2intent.dialog.dsl import from_dsl

        if problem := self._problem("", today, previous, subject):
            return Result("", Status.ERROR, message=problem)
        subjects = {subject: self.subjects[subject]} if subject else self.subjects
        try:
            intent = from_dsl(query, subjects, today=today or datetime.now(), previous=previous, access=access)
        except Nl2IntentError as error:
            known = Status.DENIED if isinstance(error, DeniedError) else Status.UNSUPPORTED
            return Result(
                "", known if isinstance(error, DeniedError | UnsupportedError) else Status.ERROR, message=str(error)
            )
        about = self.subjects[intent.subject]
        language: Language = "zh" if has_han(about.name) else "en"
        explanation = Explanation(
            restate(intent, about, language), routing=Routing("data", (Candidate(about.id, 1.0),))
        )
        return Result("", Status.OK, language, "data", intent, _explain=lambda: explanation)

    def to_dsl(self, intent: Intent) -> dict[str, Any]:
        from nl2intent.dialog.dsl import to_dsl

        return to_dsl(intent, self.subject(intent.subject))

    def dsl_schema(self, subject: str, *, access: Access | None = None) -> dict[str, Any]:
        """The JSON Schema of one subject's DSL, for a front end or a language model to write by."""
        from nl2intent.dialog.dsl import dsl_schema

        return dsl_schema(self.subject(subject), access=access)

    def session(
        self,
        session_id: str | None = None,
        *,
        store: Store | None = None,
        user: Mapping[str, Any] | str | None = None,
        access: Access | None = None,
        subject: str | None = None,
        remember: bool = False,
        turns: int = KEPT_TURNS,
        seconds: float = KEPT_SECONDS,
    ) -> Session:
        """A conversation, which keeps its turns in this parser's memory unless it is given a store."""
        store = self._store if store is None else store
        return Session(
            self,
            session_id=session_id,
            store=store,
            user=user,
            access=access,
            subject=subject,
            remember=remember,
            turns=turns,
            seconds=seconds,
        )

    def suggest(
        self, prefix: str, *, limit: int = 10, subject: str | None = None, access: Access | None = None
    ) -> list[Suggestion]:
        """Completions of the word that is being typed."""
        return suggest(self.terms, prefix, limit=limit, subject=subject, access=access)

    def search(
        self, text: str, *, limit: int = 20, subject: str | None = None, access: Access | None = None
    ) -> list[Suggestion]:
        """The fields and values whose names hold the text."""
        return search(self.terms, text, limit=limit, subject=subject, access=access)


def _now(subject: Subject) -> datetime:
    zone = subject.dictionary.timezone
    return datetime.now(ZoneInfo(zone)).replace(tzinfo=None) if zone else datetime.now()
