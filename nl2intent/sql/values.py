"""Tests of a dimension against the user's text, which stays text on every engine."""

from __future__ import annotations

import re
from collections.abc import Iterable

from sqlglot import exp

from nl2intent.errors import UnsupportedError
from nl2intent.intent import TextMatch
from nl2intent.schema import Dimension, DimensionType
from nl2intent.sql.dialect import Dialect
from nl2intent.sql.nodes import Node, binary, both, case, clone, either, is_null, number, one_of, operand, string

_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?([eE][-+]?[0-9]{1,2})?")
_BOOLEANS = {"true": 1, "false": 0}


def read_number(text: str) -> float | None:
    if _NUMBER.fullmatch(text):
        return int(text) if text.lstrip("-").isdigit() else float(text)
    return _BOOLEANS.get(text.lower())


def holds(dialect: Dialect, dimension: Dimension, stored: Node, values: Iterable[str]) -> Node:
    """Exactly one of the values. They are text, even where the column holds numbers or booleans."""
    read = {value: read_number(value) for value in values}
    numbers = [found for found in read.values() if found is not None]
    if dimension.type is not DimensionType.TEXT:
        if wrong := [value for value, found in read.items() if found is None]:
            raise not_a_value(dimension, wrong[0])
        return one_of(stored, [number(found) for found in numbers])

    def among_texts(value: Node) -> Node:
        return one_of(value, [dialect.literal(text) for text in read])

    if numbers and dialect.compares_as_text:
        return among_texts(dialect.fill(dialect.text, stored))
    tests = [among_texts(stored)]
    if dialect.exact:  # the first test stays, as an index can serve it
        tests.append(among_texts(dialect.fill(dialect.exact, clone(stored))))
    if not (numbers and dialect.is_number):
        return both(tests)
    as_number = [dialect.fill(dialect.is_number, clone(stored)), one_of(clone(stored), list(map(number, numbers)))]
    return either([both(tests), both(as_number)])


def not_a_value(dimension: Dimension, value: str) -> UnsupportedError:
    return UnsupportedError(
        f"{value!r} is not a {dimension.type}, as the values of {dimension.title('en')} are",
        f"「{value}」不是{dimension.name}的有效取值",
    )


def renamed(dialect: Dialect, dimension: Dimension, stored: Node, names: dict[str, str]) -> Node:
    """Text: the name of a value that has one, else the value."""
    members: dict[str, list[str]] = {}
    for value, name in names.items():
        members.setdefault(name, []).append(value)
    branches = [
        (holds(dialect, dimension, clone(stored), values), dialect.literal(name)) for name, values in members.items()
    ]
    text = dialect.fill(dialect.text, stored)
    return case(branches, text) if branches else text


def is_empty(dialect: Dialect, dimension: Dimension, stored: Node) -> Node:
    if dimension.type is not DimensionType.TEXT:
        return is_null(stored)
    text = dialect.fill(dialect.exact or dialect.text, clone(stored))
    return either([is_null(stored), binary(exp.EQ, text, string(""))])


def matches(dialect: Dialect, stored: Node, how: TextMatch, text: str) -> Node:
    value, text = dialect.fill(dialect.text, stored), text.lower()

    def pattern(body: str, anything: str) -> Node:
        before, after = how is not TextMatch.STARTS_WITH, how is not TextMatch.ENDS_WITH
        return dialect.literal(anything * before + body + anything * after)

    if dialect.lowers_ascii_only and any(not letter.isascii() and letter != letter.upper() for letter in text):
        return exp.Glob(this=value, expression=pattern("".join(map(_in_either_case, text)), "*"))
    escaped = re.sub(r"[\\%_]", r"\\\g<0>", text)
    like = exp.Like(this=operand(dialect.fill(dialect.lower, value)), expression=pattern(escaped, "%"))
    return exp.Escape(this=like, expression=string("\\")) if escaped != text and dialect.like_needs_escape else like


def _in_either_case(letter: str) -> str:
    if len(upper := letter.upper()) == 1 and upper != letter:
        return f"[{letter}{upper}]"
    return f"[{letter}]" if letter in "*?[" else letter
