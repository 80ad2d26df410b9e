"""Rules: short patterns over token classes, each of which collapses its match into one token.

A pattern is a row of elements:

    A|B      a token of either class        n:A    passes the token's value for A to the action as `n`
    A?       optional                       t=A    passes the token itself
    <A  <!A  the token before is, is not    >A  >!A  the token after is, is not (EDGE lies beyond the text)
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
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


@dataclass(slots=True)
class _State:
    """The forms still alive after `depth` tokens. Transitions are found on first use, so loading stays cheap."""

    depth: int
    alive: list[_Form]
    complete: list[_Form]
    following: dict[frozenset[str], _State | None] = field(default_factory=dict)
    by_kind: dict[str, list[int]] | None = None  # the places in `alive` of the forms that take a class next

    def after(self, kinds: frozenset[str]) -> _State | None:
        return self.following[kinds] if kinds in self.following else self.advance(kinds)

    def advance(self, kinds: frozenset[str]) -> _State | None:
        depth = self.depth + 1
        if self.by_kind is None:
            by_kind: dict[str, list[int]] = {}
            for at, form in enumerate(self.alive):
                for kind in form.elements[self.depth].kinds:
                    by_kind.setdefault(kind, []).append(at)
            self.by_kind = by_kind
        fits = [self.alive[at] for at in sorted({at for kind in kinds for at in self.by_kind.get(kind, ())})]
        alive = [form for form in fits if len(form.elements) > depth]
        state = _State(depth, alive, [form for form in fits if len(form.elements) == depth]) if fits else None
        self.following[kinds] = state
        return state


class Stage:
    """Rules that run together: the leftmost match first, the longest there, then the first written."""

    def __init__(self, rules: Iterable[Rule], actions: Mapping[str, Action]) -> None:
        forms = [form for rule in rules for form in _forms(rule, actions[rule.action])]
        self._start = _State(0, forms, [])
        self._reach = max((len(form.elements) for form in forms), default=1)

    def may_start(self, first: frozenset[str], second: frozenset[str]) -> bool:
        state = self._start.after(first)
        return state is not None and (bool(state.complete) or state.after(second) is not None)

    def rewrite(self, tokens: Sequence[Token], context: Any) -> Sequence[Token]:
        """Collapses matches until none is left. The tokens passed in are not changed."""
        start, openings = self._start, self._start.following
        index, count = 0, len(tokens)
        while index < count:
            kinds = tokens[index][2].kinds
            state = openings[kinds] if kinds in openings else start.advance(kinds)
            index += 1
            if state is None:
                continue
            # Most matches die at their second token, which is known without a call.
            if not state.complete and (index == count or state.following.get(tokens[index][2].kinds, start) is None):
                continue
            if made := _collapse(state, tokens, index - 1, context):
                tokens = [*tokens[: index - 1], made, *tokens[index - 1 + len(made[4]) :]]
                index, count = max(index - 1 - self._reach, 0), len(tokens)
        return tokens


def _collapse(state: _State, tokens: Sequence[Token], index: int, context: Any) -> Token | None:
    """The longest match from this state that its action accepts."""
    end = index + state.depth
    if state.alive and end < len(tokens):
        kinds = tokens[end][2].kinds
        longer = state.following[kinds] if kinds in state.following else state.advance(kinds)
        if longer is not None and (made := _collapse(longer, tokens, index, context)):
            return made
    for rule, action, _, captures, looks in state.complete:
        if looks and not _sees(looks, tokens, index, end):
            continue
        arguments = dict(rule.constants)
        for offset, name, wanted in captures:
            token = tokens[index + offset]
            if wanted is None:
                arguments[name] = token
                continue
            for kind in wanted:
                if kind in token.senses:
                    arguments[name] = token.senses[kind]
                    break
        if (value := action(context, **arguments)) is not None:
            senses = value if type(value) is Senses else Senses({rule.gives: value})
            return new_token((tokens[index][0], tokens[end - 1][1], senses, rule.id, tuple(tokens[index:end])))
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
