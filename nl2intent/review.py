"""Learning from a question log: the words to teach the dictionary, and the answers to keep as golden cases."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from nl2intent.agent.log import Asked, Feedback, Line, as_logged
from nl2intent.dialog.session import Session
from nl2intent.errors import FileError
from nl2intent.files import StrPath, read_text
from nl2intent.genies.query import fold
from nl2intent.parser import Parser
from nl2intent.regress import record
from nl2intent.result import Result, Status

MAX_EXAMPLES = 3
MAX_PROPOSALS = 3


class Word(NamedTuple):
    """A word that was not understood. Each of `proposals` is a name that makes the question parse in its place."""

    text: str
    times: int
    examples: tuple[str, ...]
    proposals: tuple[str, ...]


class Dialogue(NamedTuple):
    """A question, after the turns that it needs."""

    turns: tuple[str, ...]
    today: date


@dataclass(frozen=True)
class Review:
    statuses: dict[str, int]
    words: tuple[Word, ...]
    approved: tuple[Dialogue, ...]  # helpful answers that still parse as they did
    changed: tuple[Dialogue, ...]  # helpful answers that no longer do
    complaints: tuple[tuple[str, str | None], ...]  # a question, and the comment on its answer
    unreadable: tuple[int, ...]  # line numbers

    def report(self, top: int = 20) -> str:
        outcomes = ", ".join(f"{count} {status}" for status, count in self.statuses.items())
        lines = [f"Questions: {outcomes or 'none'}"]
        if self.unreadable:
            lines.append(f"Lines skipped as unreadable: {len(self.unreadable)}, from line {self.unreadable[0]}")
        if self.words:
            lines += ["", "Words not understood:"]
        for word in self.words[:top]:
            advice = f"; an alias of {' or '.join(word.proposals)}?" if word.proposals else ""
            lines.append(f"{word.times:6}  {word.text}  (as in: {word.examples[0]}){advice}")
        if self.complaints:
            lines += ["", "Not helpful:"]
            lines += [f"  {question}" + f"  ({comment})" * bool(comment) for question, comment in self.complaints[:top]]
        if self.changed:
            lines += ["", "Approved, but now read another way:"]
            lines += [f"  {' → '.join(dialogue.turns)}" for dialogue in self.changed[:top]]
        lines += ["", f"Approved answers that can be golden cases: {len(self.approved)}"]
        # Questions are users' text, and must not steer a terminal.
        return "\n".join("".join(letter if letter.isprintable() else " " for letter in line) for line in lines)

    def write_cases(self, path: StrPath, *, dictionaries: Sequence[StrPath] = (), data: StrPath | None = None) -> int:
        """Add the approved answers to a case file, and give the number of cases that were new to it."""
        by_day = defaultdict(list)
        for turns, today in self.approved:
            by_day[today].append(turns)
        added = (record(path, each, dictionaries=dictionaries, data=data, today=day) for day, each in by_day.items())
        return sum(map(len, added))


class _Turn(NamedTuple):
    asked: Asked
    context: tuple[Asked, ...]  # the turns since the session's last complete question
    following: Asked | None


def review_log(path: StrPath, parser: Parser) -> Review:
    """Each question is parsed again, so words that the dictionaries have since learnt are left out."""
    records, unreadable = _read(path)
    turns = list(_turns([each for each in records if isinstance(each, Asked)]))
    verdicts = {each.run_id: each for each in records if isinstance(each, Feedback)}
    approved: dict[Dialogue, None] = {}
    changed: dict[Dialogue, None] = {}
    complaints = []
    for asked, context, _ in turns:
        if not (verdict := verdicts.get(asked.run_id)):
            continue
        needed = (*context, asked) if asked.continues else (asked,)
        if not verdict.helpful:
            complaints.append((" → ".join(turn.question or "…" for turn in needed), verdict.comment))
        elif asked.intent and all(turn.question for turn in needed):
            dialogue = Dialogue(tuple(turn.question or "" for turn in needed), asked.today)
            intent = _replay(parser, dialogue).intent
            (approved if intent and as_logged(intent) == asked.intent else changed)[dialogue] = None
    statuses = Counter(turn.asked.status.value for turn in turns)
    return Review(
        dict(statuses.most_common()), _words(turns, parser), (*approved,), (*changed,), (*complaints,), unreadable
    )


def _read(path: StrPath) -> tuple[list[Asked | Feedback], tuple[int, ...]]:
    """A crash can tear a line, so one that can't be read is counted and passed over."""
    reader: TypeAdapter[Asked | Feedback] = TypeAdapter(Line)
    records, unreadable = [], []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        try:
            records += [reader.validate_json(line)] if line.strip() else []
        except ValidationError as error:
            if any(fault["loc"][-1:] == ("version",) for fault in error.errors()):
                raise FileError(f"{path}:{number}: a log of another version; upgrade nl2intent to read it") from None
            unreadable.append(number)
    if unreadable and not records:
        raise FileError(f"{path}:{unreadable[0]}: not a question log; give the file that `connect(log=...)` writes")
    return records, tuple(unreadable)


def _turns(questions: list[Asked]) -> Iterator[_Turn]:
    sessions = defaultdict(list)
    for asked in questions:
        sessions[asked.session].append(asked)
    for session in sessions.values():
        context: tuple[Asked, ...] = ()
        for asked, following in zip(session, [*session[1:], None], strict=True):
            yield _Turn(asked, context, following)
            if asked.status is Status.CLARIFY or (asked.continues and asked.status is Status.OK):
                context = (*context, asked)
            elif asked.intent:
                context = (asked,)


def _replay(parser: Parser, dialogue: Dialogue) -> Result:
    session = Session(parser)
    return [session.ask(question, today=dialogue.today) for question in dialogue.turns][-1]


def _words(turns: list[_Turn], parser: Parser) -> tuple[Word, ...]:
    stumbles = defaultdict(list)
    for turn in turns:
        for word in dict.fromkeys(fold(unknown.text) for unknown in turn.asked.unknown):
            if turn.asked.question and turn.asked.status is not Status.REJECTED:
                stumbles[word].append(turn)
    words = filter(None, (_word(word, found, parser) for word, found in stumbles.items()))
    return tuple(sorted(words, key=lambda word: (-word.times, word.text)))


def _word(folded: str, turns: list[_Turn], parser: Parser) -> Word | None:
    def parse(turn: _Turn, question: str) -> Result:
        earlier = (asked.question for asked in turn.context if asked.question)
        return _replay(parser, Dialogue((*earlier, question), turn.asked.today))

    examples = dict(list({turn.asked.question or "": turn for turn in turns}.items())[:MAX_EXAMPLES])
    still = {
        question: unknown
        for question, turn in examples.items()
        for unknown in parse(turn, question).unknown
        if fold(unknown.text) == folded
    }
    if not still:
        return None
    votes = Counter(name for turn in turns for name in _rewording(turn, folded))
    names = dict.fromkeys([*(name for name, _ in votes.most_common()), *(n for u in still.values() for n in u.near)])
    proposals = [
        name
        for name in list(names)[: 2 * MAX_PROPOSALS]
        if any(parse(examples[question], question.replace(u.text, name)).intent for question, u in still.items())
    ]
    return Word(next(iter(still.values())).text, len(turns), tuple(still), tuple(proposals[:MAX_PROPOSALS]))


def _rewording(turn: _Turn, folded: str) -> Iterator[str]:
    """What the user put in the word's place, where their next question changed nothing else and was answered."""
    if turn.following and turn.following.intent and (again := turn.following.question):
        word = next(unknown.text for unknown in turn.asked.unknown if fold(unknown.text) == folded)
        before, found, after = (turn.asked.question or "").partition(word)
        if found and again.startswith(before) and again.endswith(after):
            yield from filter(None, [again[len(before) : len(again) - len(after)].strip()])
