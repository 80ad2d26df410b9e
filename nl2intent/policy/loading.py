"""Loading a policy: every fault is reported with its file, its place and its mend."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from nl2intent.files import Document, Place, StrPath, did_you_mean, read_yaml
from nl2intent.policy.access import Access, ValueReader
from nl2intent.policy.errors import PolicyError
from nl2intent.policy.masks import check_expression
from nl2intent.policy.rules import MaskEntry, Rule, Rules, User, attributes_of, folded, id_in
from nl2intent.schema import DimensionType, Subject
from nl2intent.schema.loading import id_advice


@dataclass(frozen=True)
class Policy:
    _written: Rules
    _named: Mapping[str, frozenset[str]]  # for each subject, the fields that the rules rely on

    def access(self, user: User | None, *, read_values: ValueReader | None = None) -> Access:
        """What this user may see; with no user, nothing. `read_values` tells which values their rows hold."""
        return Access(self._written, self._named, attributes_of(user), read_values)


PolicySource = StrPath | Mapping[str, Any] | Policy


def load_policy(source: PolicySource, subjects: Iterable[Subject] | Mapping[str, Subject]) -> Policy:
    """A policy from a YAML file, or from a mapping of the same shape, checked against the subjects that it guards."""
    if isinstance(source, Policy):
        return source
    if isinstance(source, Mapping):
        document = Document("policy", dict(source), PolicyError)
    elif isinstance(source, str | os.PathLike):
        document = read_yaml(source, PolicyError)
    else:
        raise PolicyError(f"a policy is a path or a mapping, not {type(source).__name__}")
    return _Checker(document, list(subjects.values() if isinstance(subjects, Mapping) else subjects)).policy()


def _fields(subject: Subject) -> list[str]:
    return [*subject.dimensions, *subject.metrics]


class _Checker:
    def __init__(self, document: Document, subjects: list[Subject]) -> None:
        self.document = document
        self.subjects = subjects
        self.named: dict[str, set[str]] = defaultdict(set)

    def policy(self) -> Policy:
        written = self.document.validate(Rules)
        for index, rule in enumerate(written.rules):
            self._check_attributes(["rules", index, "when"], rule.when)
            self._check_attributes(["rules", index, "unless"], rule.unless)
            self._check_limits(["rules", index], rule)
            self._check_rows(["rules", index, "rows"], rule)
            for word, name in rule.means.items():
                self._field(["rules", index, "means", word], "metric", name, lambda subject: subject.metrics)
        for index, name in enumerate(written.exempt):
            self._find(["exempt", index], "table", name, lambda subject: [*subject.tables, "*"])
        return Policy(written, {subject: frozenset(ids) for subject, ids in self.named.items()})

    def _find(
        self, place: Place, what: str, name: str, ids: Callable[[Subject], Collection[str]]
    ) -> tuple[Subject, str]:
        found = [(subject, item) for subject in self.subjects if (item := id_in(subject, name, ids(subject)))]
        if len(found) > 1:
            choices = " or ".join(f"{subject.id}.{item}" for subject, item in found)
            raise self.document.fault(place, f"several subjects have {name!r}; write {choices}")
        if not found:
            known = [f"{s.id}.{item}" if "." in name else item for s in self.subjects for item in ids(s)]
            items = (item for s in self.subjects for by in (s.tables, s.dimensions, s.metrics) for item in by.values())
            raise self.document.fault(place, f"unknown {what} {name!r}; {id_advice(name, known, items)}")
        return found[0]

    def _field(
        self, place: Place, what: str, name: str, ids: Callable[[Subject], Collection[str]] = _fields
    ) -> tuple[Subject, str]:
        subject, field_id = self._find(place, what, name, ids)
        self.named[subject.id].add(field_id)
        return subject, field_id

    def _check_attributes(self, place: Place, attributes: Mapping[str, tuple[str, ...]]) -> None:
        """A rule that matches no one blocks nothing, and nobody would notice."""
        for name, values in attributes.items():
            for index, value in enumerate(values):
                self.document.require_single([*place, name, index], value)

    def _check_limits(self, place: Place, rule: Rule) -> None:
        for index, name in enumerate(rule.block):
            self._field([*place, "block", index], "field", name)
        for name, mask in rule.mask.items():
            subject, field_id = self._field([*place, "mask", name], "field", name)
            if field_id in subject.metrics:
                raise self.document.fault([*place, "mask", name], "a metric can't be masked; block it")
            self._check_mask([*place, "mask", name], mask, subject)
        for index, level in enumerate(rule.block_sensitivity):
            self._holders([*place, "block_sensitivity", index], level)
        for level, mask in rule.mask_sensitivity.items():
            for subject in self._holders([*place, "mask_sensitivity", level], level):
                self._check_mask([*place, "mask_sensitivity", level], mask, subject)

    def _holders(self, place: Place, level: str) -> list[Subject]:
        """The subjects that have a field of this sensitivity."""
        levels = {
            subject: folded([f.sensitivity or "" for f in (*subject.dimensions.values(), *subject.metrics.values())])
            for subject in self.subjects
        }
        if holders := [subject for subject, held in levels.items() if folded([level]) & held - {""}]:
            return holders
        known = sorted(set().union(*levels.values()) - {""})
        mend = did_you_mean(level, known) if known else "add `sensitivity:` to the fields in the dictionary"
        raise self.document.fault(place, f"no field has the sensitivity {level!r}; {mend}")

    def _check_mask(self, place: Place, mask: MaskEntry, subject: Subject) -> None:
        if mask.expr is not None:
            try:
                check_expression(mask.expr, subject.dictionary.dialect)
            except ValueError as error:
                raise self.document.fault(place, str(error)) from None

    def _check_rows(self, place: Place, rule: Rule) -> None:
        homes = set()
        for name in rule.rows or ():
            subject, dimension_id = self._field([*place, name], "dimension", name, lambda s: s.dimensions)
            if subject.dimensions[dimension_id].type is DimensionType.DATE:
                raise self.document.fault([*place, name], "rows can't be granted by a date; name another dimension")
            homes.add(subject.id)
        if len(homes) > 1:
            raise self.document.fault(place, "these dimensions belong to different subjects; write a rule for each")
