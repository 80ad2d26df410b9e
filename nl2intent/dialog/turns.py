"""One turn of a conversation: from the stored state and a request to a result and the next state. It stores nothing."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal, NamedTuple, Protocol

from nl2intent.dialog.replies import declines, read_choice, read_command, reset_prefix
from nl2intent.dialog.state import Answered, Lesson, Memory, Pending, Query, State
from nl2intent.errors import DictionaryError, UnsupportedError
from nl2intent.genies.query import MAX_QUESTION_LENGTH, has_han
from nl2intent.intent import Intent
from nl2intent.policy import Access, DeniedError
from nl2intent.restate import restate
from nl2intent.result import Explanation, Result, Span, Status
from nl2intent.schema import Subject, check_intent

Language = Literal["zh", "en"]

_MESSAGES = {
    "reset": ("已重新开始，请提问。", "Starting afresh. Ask a new question."),
    "undone": ("已撤销，前面没有别的问题了。", "Undone. No earlier question is left."),
    "nothing_to_undo": ("没有可以撤销的步骤。", "There is nothing to undo."),
    "stale": (
        "词典已更新，之前的问题不再适用。请重新提一个完整的问题。",
        "The dictionary has changed since the earlier question. Ask a complete one.",
    ),
    "declined": ("好的，请换个说法再问。", "All right. Ask it in other words."),
    "nothing_to_choose": ("现在没有待选的选项，请重新提问。", "No choice is open. Ask the question again."),
    "choose_again": ("请用序号选择其中一项（1 到 {}）。", "Choose one of the options by its number, 1 to {}."),
    "not_yours": ("这个会话属于另一位用户。", "This session belongs to another user."),
    "store_down": ("无法读写会话，所以没有作答：{}", "Not answered, since the session can't be read or saved: {}"),
    "busy": ("这个会话同时收到的请求太多，请重试。", "This session has too many requests at once. Try again."),
}


class Parses(Protocol):
    """What a session needs of a Parser or a Catalog."""

    def subject(self, subject_id: str, /) -> Subject: ...

    def parse(
        self,
        question: str,
        /,
        *,
        today: date | None = None,
        previous: Intent | None = None,
        subject: str | None = None,
        confirmed: Mapping[str, str] | None = None,
        usage: Mapping[str, int] | None = None,
        access: Access | None = None,
    ) -> Result: ...

    def parse_dsl(
        self,
        query: Mapping[str, Any] | str,
        /,
        *,
        today: date | None = None,
        previous: Intent | None = None,
        subject: str | None = None,
        confirmed: Mapping[str, str] | None = None,
        access: Access | None = None,
    ) -> Result: ...


@dataclass(frozen=True)
class Dsl:
    query: Mapping[str, Any] | str


@dataclass(frozen=True)
class Choice:
    number: int  # from 1


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Reset:
    forget: bool = False


Request = str | Dsl | Choice | Undo | Reset


class Outcome(NamedTuple):
    """With no `state`, the turn changes nothing."""

    result: Result
    state: State | None = None
    lesson: Lesson | None = None


def notice(request: Request, status: Status, name: str, *details: object, state: State | None = None) -> Result:
    """A result that is only a message, in the language of the request or else of the conversation."""
    question = request if isinstance(request, str) else ""
    language = _language(question, state)
    return Result(question, status, language, message=_MESSAGES[name][language == "en"].format(*details))


def denial(request: Request, error: DeniedError) -> Result:
    question = request[:MAX_QUESTION_LENGTH] if isinstance(request, str) else ""
    language = _language(question, None)
    return Result(question, Status.DENIED, language, message=error.reason(language))


def _language(message: str, state: State | None) -> Language:
    if has_han(message):
        return "zh"
    if any(map(str.isalpha, message)):
        return "en"
    last = state and (state.pending or (state.turns[-1] if state.turns else None))
    return last.language if last else "zh"


@dataclass(frozen=True)
class Dialogue:
    """A conversation as it stands. `memory` is the session's own, over the user's."""

    parser: Parses
    state: State
    memory: Memory
    max_turns: int
    subject: str | None
    access: Access | None

    def take(self, request: Request, today: date | None) -> Outcome:
        match request:
            case Dsl(query):
                return self._ask(Query.model_construct(dsl=query, today=today))
            case Choice(number):
                return self._choose("", [number], today)
            case Undo():
                return self._undo("")
            case Reset(forget):
                return self._reset("", forget=forget)
            case str() if len(request) <= MAX_QUESTION_LENGTH:
                # JSON can't hold a lone surrogate, and the question may have to be stored.
                return self._read(request.encode(errors="replace").decode(), today)
        # Too long, or not text: the parser says which.
        return Outcome(self.parser.parse(request))

    def _read(self, message: str, today: date | None) -> Outcome:
        if pending := self.state.pending:
            if declines(message) and all(option.label != message for option in pending.options):
                return Outcome(self._notice(message, Status.OK, "declined"), self._changed(pending=None))
            if (numbers := read_choice(message, pending.options)) is not None:
                return self._choose(message, numbers, today)
        if command := read_command(message):
            return self._undo(message) if command == "undo" else self._reset(message)
        if length := reset_prefix(message):
            return self._ask_afresh(message, length, today)
        return self._ask(Query.model_construct(question=message, today=today))

    def _ask(self, query: Query) -> Outcome:
        turns = self.state.turns
        context: dict[str, Any] = {
            "today": query.today,
            "previous": turns[-1].intent if turns else None,
            "subject": self.subject,
            "confirmed": self.memory.confirmed | query.confirmed,
            "access": self.access,
        }
        if query.question is None:
            result = self.parser.parse_dsl(query.dsl, **context)
        else:
            result = self.parser.parse(query.question, usage=self.memory.usage, **context)
        if result.status is Status.ERROR and turns and self._outdated(turns[-1].intent):
            # A reload took a field away. Say so once, or every later question would fail too.
            stale = self._notice(query.question or "", Status.ERROR, "stale")
            return Outcome(stale, self._changed(turns=(), pending=None))
        if result.status is not Status.OK:
            if not result.options:
                return Outcome(result)
            pending = Pending(query=query, options=result.options, language=result.language)
            return Outcome(result, self._changed(pending=pending))
        if result.intent:
            answered = Answered(intent=result.intent, language=result.language, chosen=tuple(query.confirmed))
            turns = (*turns, answered)[-self.max_turns :]
        lesson = Lesson(confirmed=query.confirmed, subject=result.intent.subject if result.intent else None)
        return self._learning(result, lesson, turns)

    def _ask_afresh(self, message: str, length: int, today: date | None) -> Outcome:
        """The old turns go even if the question fails, since the user now believes them gone."""
        fresh = replace(self, state=self._changed(turns=(), pending=None))
        # Blanks in place of the prefix keep every span's offset.
        rest, state, lesson = fresh._ask(Query.model_construct(question=" " * length + message[length:], today=today))
        prefix = Span(0, length, message[:length], "task", "reset", "session.reset")
        result = replace(
            rest,
            question=message,
            edits=("reset",),
            _explain=lambda: Explanation(rest.restatement, (prefix, *rest.spans), rest.routing),
        )
        return Outcome(result, state or fresh.state, lesson)

    def _choose(self, message: str, numbers: list[int], today: date | None) -> Outcome:
        pending = self.state.pending
        if pending is None:
            return Outcome(self._notice(message, Status.ERROR, "nothing_to_choose"))
        if len(numbers) > 1 or type(numbers[0]) is not int or not 1 <= numbers[0] <= len(pending.options):
            again = self._notice(message, Status.CLARIFY, "choose_again", len(pending.options))
            return Outcome(replace(again, options=pending.options))
        option, query = pending.options[numbers[0] - 1], pending.query
        confirmed = query.confirmed | {option.word: option.meaning}
        return self._ask(query.model_copy(update={"confirmed": confirmed, "today": query.today or today}))

    def _undo(self, message: str) -> Outcome:
        """It takes back an open clarifying question, else the last turn, and gives the question that then stands."""
        turns, lesson = self.state.turns, Lesson()
        if not self.state.pending:
            if not turns:
                return Outcome(self._notice(message, Status.UNSUPPORTED, "nothing_to_undo"))
            turns, lesson = turns[:-1], Lesson(forgotten=turns[-1].chosen)
        result = replace(self._notice(message, Status.OK, "undone"), edits=("undo",))
        if turns:
            intent, language = turns[-1].intent, result.language
            if self._outdated(intent):
                return Outcome(self._notice(message, Status.UNSUPPORTED, "stale"))
            explanation = Explanation(restate(intent, self.parser.subject(intent.subject), language))
            result = replace(result, kind="data", intent=intent, message=None, _explain=lambda: explanation)
        return self._learning(result, lesson, turns)

    def _reset(self, message: str, *, forget: bool = False) -> Outcome:
        result = replace(self._notice(message, Status.OK, "reset"), edits=("reset",))
        return self._learning(result, Lesson(forgotten=tuple(self.memory.confirmed) if forget else ()), ())

    def _learning(self, result: Result, lesson: Lesson, turns: tuple[Answered, ...]) -> Outcome:
        state = self._changed(turns=turns, pending=None, memory=self.state.memory.updated(lesson))
        return Outcome(result, state, lesson)

    def _outdated(self, intent: Intent) -> bool:
        try:
            check_intent(intent, self.parser.subject(intent.subject))
        except (DictionaryError, UnsupportedError):
            return True
        return False

    def _changed(self, **changes: Any) -> State:
        return self.state.model_copy(update=changes)

    def _notice(self, message: str, status: Status, name: str, *details: object) -> Result:
        return notice(message, status, name, *details, state=self.state)
