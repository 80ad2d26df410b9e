"""Rules: short patterns over token classes, each of which collapses its match into one token.

A pattern is a row of elements:

    A|B      a token of either class        n:A    passes the token's value for A to the action as `n`
    A?       optional                       t=A    passes the token itself
    <A  <!A  the token before is, is not    >A  >!A  the token after is, is not (EDGE lies beyond the text)
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from nl2intent.grammar.tokens import EDGE, Senses, Token, new_token

# Called with the stage's context, the captures and the rule's constants. It returns the new token's value, or Senses
# to name its classes too, or None to decline.
Action = Callable[..., Any]

_ELEMENT = re.compile(r"(?:(?P<look>[<>]!?)|(?P<name>[a-z_]+)(?P<bind>[:=]))?(?P<kinds>[A-Z0-9_|]+)(?P<optional>\?)?")
_BEYOND = frozenset([EDGE])


class Element(NamedTuple):
    kinds: tuple[str, ...]
    name: str | None
    whole: bool
    optional: bool
    look: str | None


def parse_pattern(pattern: str) -> tuple[Element, ...]:
    elements = []
    for text in pattern.split():
        if not (found := _ELEMENT.fullmatch(text)):
            raise ValueError(f"can't read {text!r} in the pattern")
        kinds = tuple(found["kinds"].split("|"))
        elements.append(Element(kinds, found["name"], found["bind"] == "=", bool(found["optional"]), found["look"]))
    if all(element.optional or element.look for element in elements):
        raise ValueError("a pattern needs an element that is not optional")
    return tuple(elements)


@dataclass(frozen=True)
class Rule:
    id: str
    pattern: tuple[Element, ...]
    gives: str
    action: str
    constants: Mapping[str, Any]
    examples: tuple[str, ...]


class _Form(NamedTuple):
    """A rule with each optional element decided, so that it has a fixed length."""

    rule: Rule
    action: Action
    elements: tuple[Element, ...]
    captures: tuple[tuple[int, str, tuple[str, ...] | None], ...]
    looks: tuple[Element, ...]


def _takers(elements: Iterable[Element], lasts: int) -> Callable[[frozenset[str]], tuple[int, int]]:
    """For a token's classes, the bits of the elements that take it, and of those among them that end a form."""
    by_kind: dict[str, int] = defaultdict(int)
    for bit, element in enumerate(elements):
        for kind in element.kinds:
            by_kind[kind] |= 1 << bit

    @cache
    def taking(kinds: frozenset[str]) -> tuple[int, int]:
        bits = 0
        for kind in kinds & by_kind.keys():
            bits |= by_kind[kind]
        return bits, bits & lasts

    return taking


class RuleSet:
    """Stages of rules, run in order. In each, the leftmost match goes first, the longest there, then the first written.

    All forms are matched at once, by Shift-And from right to left. Each element has a bit, just above that of the next
    one in its form. A token's state has that bit if the form fits from that element on, starting at that token.
    """

    def __init__(self, stages: Iterable[Iterable[Rule]], actions: Mapping[str, Action]) -> None:
        elements: list[Element] = []
        self._forms: dict[int, _Form] = {}  # by the bit of the first element; the highest is tried first
        self._stages: list[int] = []  # those bits, by stage
        lasts = 0
        for rules in stages:
            forms = [form for rule in rules for form in _forms(rule, actions[rule.action])]
            forms.sort(key=lambda form: -len(form.elements))
            firsts = 0
            for form in reversed(forms):
                lasts |= 1 << len(elements)
                elements += reversed(form.elements)
                firsts |= 1 << len(elements) - 1
                self._forms[len(elements) - 1] = form
            self._stages.append(firsts)
        self._takers = _takers(elements, lasts)
        self._reach = max((len(form.elements) for form in self._forms.values()), default=1)

    def rewrite(self, tokens: Sequence[Token], context: Any) -> Sequence[Token]:
        """Collapses matches until none is left. The tokens passed in are not changed, and come back if none matches."""
        states = [0] * (len(tokens) + 1)
        seen = self._mark(tokens, states, 0, len(tokens))
        for firsts in self._stages:
            if not seen & firsts:
                continue
            at, count = 0, len(tokens)
            while at < count:
                if (fitting := states[at] & firsts) and (made := self._collapse(fitting, tokens, at, context)):
                    end, back = at + len(made[4]), at - self._reach if at > self._reach else 0
                    tokens = [*tokens[:at], made, *tokens[end:]]
                    del states[at + 1 : end]
                    seen |= self._mark(tokens, states, at, at + 1)
                    at, count = back, len(tokens)
                else:
                    at += 1
        return tokens

    def _mark(self, tokens: Sequence[Token], states: list[int], start: int, end: int) -> int:
        """Sets the states of a stretch of new tokens, and of those before that it changes. Gives their union."""
        seen, state, takers = 0, states[end], self._takers
        for at in range(end - 1, -1, -1):
            taking, ending = takers(tokens[at].senses.kinds)
            state = state << 1 & taking | ending if state else ending
            if state == states[at] and at < start:
                break
            states[at] = state
            seen |= state
        return seen

    def _collapse(self, fitting: int, tokens: Sequence[Token], start: int, context: Any) -> Token | None:
        """The first of these forms whose action accepts the match."""
        while fitting:
            bit = fitting.bit_length() - 1
            fitting ^= 1 << bit
            rule, action, elements, captures, looks = self._forms[bit]
            end = start + len(elements)
            if looks and not _sees(looks, tokens, start, end):
                continue
            arguments = {**rule.constants}
            for offset, name, wanted in captures:
                token = tokens[start + offset]
                if wanted is None:
                    arguments[name] = token
                    continue
                for kind in wanted:
                    if kind in token[2]:
                        arguments[name] = token[2][kind]
                        break
            if (value := action(context, **arguments)) is not None:
                senses = value if type(value) is Senses else Senses({rule.gives: value})
                return new_token((tokens[start][0], tokens[end - 1][1], senses, rule.id, tuple(tokens[start:end])))
        return None


def _sees(looks: Sequence[Element], tokens: Sequence[Token], start: int, end: int) -> bool:
    for wanted, _, _, _, look in looks:
        at = start - 1 if look in ("<", "<!") else end
        kinds = tokens[at][2].kinds if 0 <= at < len(tokens) else _BEYOND
        if kinds.isdisjoint(wanted) != (look in ("<!", ">!")):
            return False
    return True


def _forms(rule: Rule, action: Action) -> Iterable[_Form]:
    looks = tuple(element for element in rule.pattern if element.look)
    choices = [(element, None) if element.optional else (element,) for element in rule.pattern if not element.look]
    for chosen in product(*choices):
        elements = tuple(filter(None, chosen))
        if len(elements) == 1 and rule.gives in elements[0].kinds:
            continue  # it would match its own result for ever
        captures = tuple((at, e.name, None if e.whole else e.kinds) for at, e in enumerate(elements) if e.name)
        yield _Form(rule, action, elements, captures, looks)
