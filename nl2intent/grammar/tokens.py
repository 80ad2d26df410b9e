"""A token: a span of text with every class that it may belong to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

UNKNOWN = "UNKNOWN"
EDGE = "EDGE"  # what a pattern sees beyond either end of the text


class Senses(dict[str, Any]):
    """Class to value. It must not change once a token holds it."""

    __slots__ = ("kinds",)

    def __init__(self, senses: Mapping[str, Any]) -> None:
        self.update(senses)
        self.kinds = _shared(*senses)


@cache
def _shared(*kinds: str) -> frozenset[str]:
    """One object for each list of classes, so that looking one up compares by identity."""
    return frozenset(kinds)


class Token(NamedTuple):
    start: int
    end: int
    senses: Senses
    rule: str  # the id of the rule that made it, or where the word came from
    parts: tuple[Token, ...] = ()

    def walk(self) -> list[Token]:
        """This token and all that were collapsed into it."""
        found = [self]
        for part in self.parts:
            found += part.walk() if part.parts else (part,)
        return found


# A Token from all five fields, without the Python call of its own constructor: for the loops that make most of them.
new_token: Callable[[tuple[int, int, Senses, str, tuple[Token, ...]]], Token] = partial(tuple.__new__, Token)


_SENSES = itemgetter(2)


def kinds_in(tokens: Iterable[Token]) -> frozenset[str]:
    """Every class that any of the tokens is of. One pass serves a stage that has several things to look for."""
    return frozenset(chain.from_iterable(map(_SENSES, tokens)))


def any_has(tokens: Iterable[Token], *kinds: str) -> bool:
    """Whether any token is of one of these classes."""
    for token in tokens:  # noqa: SIM110 (a generator costs more than the tests, and each parse asks often)
        if not token[2].kinds.isdisjoint(kinds):
            return True
    return False


def places_of(tokens: Iterable[Token], *kinds: str) -> list[int]:
    """The places of the tokens that are of one of these classes."""
    return [at for at, token in enumerate(tokens) if not token[2].kinds.isdisjoint(kinds)]
