"""One question through the five genies and reduce, for one subject."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from time import perf_counter

from nl2intent.dialog.followups import (
    check_stands_alone,
    context_of,
    edited,
    is_follow_up,
    is_linked,
    with_comments_passed,
    with_periods_recalled,
    with_rows_recalled,
)
from nl2intent.errors import UnsupportedError
from nl2intent.genies.chatter import with_small_talk_passed
from nl2intent.genies.data import Term
from nl2intent.genies.data.gaps import with_gaps_read
from nl2intent.genies.data.lexing import Hit, Lexer
from nl2intent.genies.data.meanings import Context
from nl2intent.genies.data.mentions import is_contested, without_crossing
from nl2intent.genies.data.nouns import read_nouns
from nl2intent.genies.data.terms import NOUN
from nl2intent.genies.date import Calendar, NamedPeriods, read_dates
from nl2intent.genies.fillers import without_fillers
from nl2intent.genies.outcomes import Ambiguous, NotUnderstood, Unclear
from nl2intent.genies.query import Folded
from nl2intent.genies.reduce.assembly import build_intent
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.splitting import read_frame
from nl2intent.genies.task.model import Reading
from nl2intent.genies.task.reading import read_tasks
from nl2intent.genies.vis import read_charts
from nl2intent.grammar import UNKNOWN, Senses, Token
from nl2intent.intent import Intent

Failure = UnsupportedError | NotUnderstood | Ambiguous | Unclear
_FAILURES = (UnsupportedError, NotUnderstood, Ambiguous, Unclear)
_NO_CONTEXT = Context()
_NO_EDITS: tuple[str, ...] = ()


@dataclass(slots=True)
class Attempt:
    """How far one reading got: `words` are all its tokens, and `tasks` what the rules made of those not ignored."""

    words: Sequence[Token]
    tasks: Sequence[Token] = ()
    intent: Intent | None = None
    edits: tuple[str, ...] = ()
    failure: Failure | None = None

    @property
    def asks(self) -> bool:
        return isinstance(self.failure, Ambiguous | Unclear)


@dataclass(slots=True)
class Reader:
    lexer: Lexer
    question: Folded
    today: date
    previous: Intent | None
    timings: dict[str, float] = field(default_factory=dict)
    _clock: float = 0.0

    def lap(self, stage: str) -> None:
        now = perf_counter()
        self.timings[stage] = self.timings.get(stage, 0.0) + (now - self._clock) * 1000
        self._clock = now

    def tokens(self, hits: Sequence[Hit], confirmed: Mapping[str, Term]) -> tuple[list[Token], Sequence[Token]]:
        """The dictionary's words in the question, and the best cut of it."""
        self._clock = perf_counter()
        terms = self.lexer.terms(self.question.text, hits, confirmed)
        if self.lexer.subject.dictionary.loose:
            terms = without_crossing(terms)
        return terms, self.lexer.tokens(self.question, terms)

    def read(self, terms: list[Token], tokens: Sequence[Token]) -> Attempt:
        """The first reading that gives an Intent. Most questions have one, and pay nothing for the rest."""
        if self.previous and tokens:
            tokens = with_comments_passed(tokens, self.question.text, loose=self.lexer.subject.dictionary.loose)
        tokens = with_small_talk_passed(tokens, self.question.text, self.lexer.subject)
        best = self._attempt(tokens)
        if isinstance(best.failure, Ambiguous) and self.lexer.subject.dictionary.loose:
            return self._only_possible(tokens, best.failure) or best
        if not isinstance(best.failure, NotUnderstood):
            return best
        known = all(UNKNOWN not in token.senses for token in tokens)
        if known and (other := self._otherwise(terms, tokens, best.failure)):
            return other
        return self._past_gaps(tokens, best) if self.lexer.subject.dictionary.loose else best

    def _only_possible(self, tokens: Sequence[Token], tie: Ambiguous) -> Attempt | None:
        """A tie needs no question if only one of its meanings can be answered."""
        if not any(token[:2] == (tie.start, tie.end) and NOUN in token.senses for token in tokens):
            return None
        attempts = [
            self._attempt(
                [t._replace(senses=Senses({NOUN: (term,)})) if t[:2] == (tie.start, tie.end) else t for t in tokens]
            )
            for term in tie.meanings
        ]
        possible = [attempt for attempt in attempts if attempt.intent or attempt.asks]
        return possible[0] if len(possible) == 1 and possible[0].intent else None

    def _past_gaps(self, tokens: Sequence[Token], best: Attempt) -> Attempt:
        """Twice, as a word that was skipped may have hidden another."""
        for _ in range(2):
            blocking = best.failure.tokens if isinstance(best.failure, NotUnderstood) else ()
            read = with_gaps_read(tokens, blocking, self.question.text, self.lexer.subject) if blocking else None
            if read is None:
                break
            tokens, best = read, self._attempt(read)
        return best

    def _otherwise(self, terms: list[Token], tokens: Sequence[Token], failure: NotUnderstood) -> Attempt | None:
        """Every word is known, but some fit no rule: one may have its other class, a typo, or a wrong edge."""
        if any(map(is_contested, tokens)) and (contrary := self._attempt(tokens, contrary=True)).intent:
            return contrary
        mended = self.lexer.repaired(self.question, terms, failure.tokens)
        if (
            mended
            and (
                attempt := self._attempt(with_small_talk_passed(mended, self.question.text, self.lexer.subject))
            ).intent
        ):
            return attempt
        others = [self._attempt(other) for other in self.lexer.other_readings(self.question, terms, tokens)]
        answered = {attempt.intent: attempt for attempt in reversed(others) if attempt.intent}
        return next(iter(answered.values())) if len(answered) == 1 else None

    def _attempt(self, tokens: Sequence[Token], contrary: bool = False) -> Attempt:
        attempt = Attempt(self.lexer.with_slang(tokens))
        try:
            if self.previous is None:
                frame, setting = self._frame(attempt, None, contrary)
                check_stands_alone(frame)
                attempt.intent = build_intent(frame, setting)
            else:
                self._continue(attempt, self.previous, contrary)
        except _FAILURES as failure:
            attempt.failure = failure.with_traceback(None)
        self.lap("reduce")
        return attempt

    def _continue(self, attempt: Attempt, previous: Intent, contrary: bool) -> None:
        """A fragment is tried against the context; a complete question is read again without it."""
        subject, words = self.lexer.subject, attempt.words
        same_subject = previous.subject == subject.id
        frame, setting = self._frame(attempt, previous if same_subject else None, contrary)
        linked = is_linked(frame)
        if same_subject and is_follow_up(frame, previous, subject):
            try:
                frame, attempt.edits = edited(previous, frame, setting)
                attempt.intent = build_intent(frame, setting)
                return
            except UnsupportedError:
                if linked or not subject.dictionary.loose:
                    raise
        attempt.words, attempt.edits = words, _NO_EDITS
        frame, setting = self._frame(attempt, None, contrary)
        check_stands_alone(frame)
        if linked and not same_subject and not frame.dates:
            frame.dates = {d.dimension: NamedPeriods(d.periods) for d in previous.dates if d.dimension is None}
            if not frame.topics and not frame.values and (previous.filter or previous.dimensions):
                raise UnsupportedError(
                    "this is about another subject; ask it in full", "这属于另一个主题，请完整地提问"
                )
        attempt.intent = build_intent(frame, setting)

    def _frame(self, attempt: Attempt, previous: Intent | None, contrary: bool) -> tuple[Frame, Setting]:
        subject = self.lexer.subject
        settings = subject.dictionary
        period = previous.dates[0].periods[-1] if previous and previous.dates else None
        calendar = Calendar(self.today, settings.fiscal_year_start, settings.month_start_day, settings.lag_days, period)
        context = context_of(previous, subject) if previous else _NO_CONTEXT
        reading = Reading(self.question, subject, context.fields, context.bounded)
        self.lap("data")
        attempt.words = read_dates(attempt.words, calendar)
        if previous:
            attempt.words = with_periods_recalled(attempt.words, self.question.text)
            if settings.loose:
                attempt.words = with_rows_recalled(attempt.words, self.question.text, context)
        self.lap("date")
        attempt.words = read_nouns(
            attempt.words,
            self.question.text,
            subject,
            context,
            contrary,
        )
        self.lap("data")
        attempt.tasks = read_tasks(without_fillers(attempt.words, settings.loose), reading)
        self.lap("task")
        attempt.tasks = read_charts(attempt.tasks, reading)
        self.lap("vis")
        return read_frame(attempt.tasks, reading), Setting(subject, calendar, self.question.text, self.lexer.access)
