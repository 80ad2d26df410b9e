"""Finding what a DSL query names: fields by id, name or alias, and values as stored or as people say them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

from nl2intent.dialog.dsl.nodes import DslError, Node
from nl2intent.files import did_you_mean
from nl2intent.genies.data import How, Role, Term
from nl2intent.genies.data.naming import field_words, value_words
from nl2intent.genies.query import fold
from nl2intent.policy import Access
from nl2intent.schema import Dimension, Item, Subject

MAX_COMPARED_VALUES = 2000


@lru_cache(maxsize=256)
def _words(subject: Subject) -> dict[str, list[Term]]:
    words = defaultdict(list)
    for word, term in field_words(subject):
        if term.how <= How.SHORT:
            words[word].append(term)
    return dict(words)


def _closest(terms: list[Term]) -> list[Term]:
    best = min((term.how for term in terms), default=None)
    return list(dict.fromkeys(term for term in terms if term.how == best))


@dataclass(frozen=True)
class Names:
    subject: Subject
    access: Access | None

    def find(self, node: Node, *roles: Role) -> Item | None:
        name = node.text()
        items = self._items(roles)
        if name in items:
            return items[name]
        if self.access and Role.METRIC in roles:
            for word, metric_id in self.access.meanings(self.subject).items():
                if fold(word) == fold(name):
                    return items[metric_id]
        terms = _closest([term for term in _words(self.subject).get(fold(name).strip(), ()) if term.role in roles])
        if len(terms) > 1:
            raise node.fault(f"{name!r} has several meanings; use one of the ids {', '.join(t.id for t in terms)}")
        return items[terms[0].id] if terms else None

    def item(self, node: Node, *roles: Role) -> Item:
        if found := self.find(node, *roles):
            return found
        visible = [
            item
            for item in self._items(roles).values()
            if not (self.access and self.access.hides_field(self.subject, item.id))
        ]
        known = [*(item.name for item in visible), *(name for item in visible for name in (*item.aliases, item.id))]
        raise node.fault(f"unknown {' or '.join(roles)} {node.value!r}; {did_you_mean(node.value, known)}")

    def dimension(self, node: Node) -> Dimension:
        return self.subject.dimensions[self.item(node, Role.DIMENSION).id]

    def stored_values(self, node: Node, dimension: Dimension) -> tuple[str, ...]:
        """A value that a policy hides reads as unknown, so that a query can't test whether it exists."""
        name = str(node.value) if node.is_number else node.text()
        if name in dimension.values or not (dimension.values or dimension.found_values):
            return (name,)
        if name in dimension.found_values and self._shows(dimension, name):
            return (name,)
        word = fold(name).strip()
        terms = [term for spelt, term in value_words(self.subject, dimension) if spelt == word]
        compared = dimension.found_values[:MAX_COMPARED_VALUES]
        terms += [Term(self.subject.id, Role.VALUE, dimension.id, value) for value in compared if fold(value) == word]
        terms = _closest([t for t in terms if t.role is Role.GROUP or self._shows(dimension, t.value or "")])
        if dimension.partial and not (terms and terms[0].how is How.EXACT):
            return (name,)
        if len(terms) != 1:
            raise self._no_one_value(node, name, dimension, terms)
        value = terms[0].value or ""
        return dimension.groups[value] if terms[0].role is Role.GROUP else (value,)

    def known_values(self, dimension: Dimension) -> Iterator[str]:
        values = islice(chain(dimension.values, dimension.found_values), MAX_COMPARED_VALUES)
        return (value for value in values if self._shows(dimension, value))

    def _no_one_value(self, node: Node, name: str, dimension: Dimension, terms: list[Term]) -> DslError:
        if terms:
            return node.fault(f"{name!r} fits several values; use one of: {', '.join(t.value or '' for t in terms)}")
        known = [dimension.labels.get(value, value) for value in self.known_values(dimension)]
        mend = f"{did_you_mean(name, known)} " if known else ""
        return node.fault(f"{dimension.name} has no value {name!r}; {mend}(the key 'stored' takes a value as it is)")

    def _shows(self, dimension: Dimension, value: str) -> bool:
        return not (self.access and self.access.hides_value(self.subject, dimension.id, value))

    def _items(self, roles: tuple[Role, ...]) -> dict[str, Item]:
        subject = self.subject
        items: dict[str, Item] = {}
        for role in roles:
            items.update(
                subject.tables if role is Role.TABLE else subject.metrics if role is Role.METRIC else subject.dimensions
            )
        return items
