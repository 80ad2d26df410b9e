"""Reading what a person says to the conversation itself: undo, start afresh, or the answer to a clarifying question."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import takewhile

from nl2intent.genies.query import fold, fold_keeping_offsets, grammar
from nl2intent.result import Option

MAX_REPLY_LENGTH = 60
_PAUSES = frozenset(",.:;!，。：；！")


def read_command(message: str) -> str | None:
    """`undo` or `reset`, if the message says only that."""
    commands = grammar().lists["session_commands"]
    found = next((commands[core] for core in _cores(fold(message)) if core in commands), None)
    return "reset" if found == "new_topic" else found


def reset_prefix(message: str) -> int:
    """The length of the words that start afresh before a question (换个问题，…); 0 if there are none."""
    folded = fold_keeping_offsets(message)
    commands = grammar().lists["session_commands"]
    for start in _stops(folded.text[:MAX_REPLY_LENGTH], _fillers(None, False)):
        found = _commands().match(folded.text, start)
        if found and commands[found["command"]] != "undo":
            end = folded.place(0, found.end())[1]
            gap = "".join(takewhile(lambda character: not character.isalnum(), message[end:]))
            # "new question types" is a question; Chinese has no spaces, so there a space is a pause.
            paused = not _PAUSES.isdisjoint(gap) or (gap.isspace() and not found[0].isascii())
            if paused or commands[found["command"]] == "new_topic":
                return end + len(gap)
    return 0


def declines(message: str) -> bool:
    """Whether the message turns every option down."""
    return _answer(message) == "decline"


def read_choice(message: str, options: Sequence[Option]) -> list[int] | None:
    """The numbers of the options that a reply may mean, which needn't exist; None if it is no reply to them."""
    text, labels = fold(message), [fold(option.label) for option in options]
    ordinals = grammar().lists["session_ordinals"]
    cores = _cores(text, "session_before_choice", "session_after_choice")
    numbers = [ordinals.get(core, core) for core in cores if core in ordinals or (core.isascii() and core.isdigit())]
    number = None if not numbers else len(options) if numbers[0] == "last" else int(numbers[0])
    if number is not None and 1 <= number <= len(options):
        return [number]
    for core in [text, *cores]:
        if same := [place for place, label in enumerate(labels, 1) if label == core]:
            return same
    if _answer(message) == "agree":
        return list(range(1, len(options) + 1))
    for core in cores:
        part = re.compile(_whole_words([core]))
        if holding := [place for place, label in enumerate(labels, 1) if part.search(label)]:
            return holding
    return None if number is None else [number]


def _answer(message: str) -> str | None:
    answers = grammar().lists["session_answers"]
    return next((answers[core] for core in _cores(fold(message)) if core in answers), None)


def _cores(text: str, before: str | None = None, after: str | None = None) -> list[str]:
    """The text with none, some or all of the filler words taken off its ends, longest first."""
    if len(text) > MAX_REPLY_LENGTH:
        return []
    starts = _stops(text, _fillers(before, False))
    ends = [len(text) - length for length in _stops(text[::-1], _fillers(after, True))]
    cores = dict.fromkeys(text[start:end] for start in starts for end in ends if start < end)
    return sorted(cores, key=len, reverse=True)


def _stops(text: str, fillers: tuple[str, ...]) -> list[int]:
    """Each place that can be reached from the start over filler words and punctuation."""
    stops = [0]
    for at in stops:
        if text.startswith(fillers, at):
            ends = [at + len(word) for word in fillers if text.startswith(word, at)]
            stops += [end for end in ends if end not in stops and not _inside_word(text, end)]
        elif at < len(text) and not text[at].isalnum() and text[at] != "-" and at + 1 not in stops:
            stops.append(at + 1)
    return sorted(stops)


def _inside_word(text: str, at: int) -> bool:
    pair = text[at - 1 : at + 1]
    return len(pair) == 2 and pair.isascii() and pair.isalpha()


@cache
def _fillers(name: str | None, backwards: bool) -> tuple[str, ...]:
    lists = grammar().lists
    words = [*lists["session_courtesies"], *lists["session_particles"], *(lists[name] if name else ())]
    return tuple(word[::-1] if backwards else word for word in words)


@cache
def _commands() -> re.Pattern[str]:
    lists = grammar().lists
    command, particle = _whole_words(lists["session_commands"]), _whole_words(lists["session_particles"])
    return re.compile(f"(?P<command>{command})(?:{particle})?")


def _whole_words(words: Iterable[str]) -> str:
    """A pattern for any of the words, the longest first, that never cuts a Latin word or a number."""
    edge = "(?:(?<![a-z0-9])|(?![a-z0-9]))"
    return edge + "(?:" + "|".join(map(re.escape, sorted(words, key=len, reverse=True))) + ")" + edge
