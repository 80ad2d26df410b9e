"""Loading a grammar from a folder of YAML files, with every pattern checked."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from nl2intent.errors import FileError
from nl2intent.files import Document, did_you_mean, parse_yaml
from nl2intent.grammar.lexicon import Lexicon
from nl2intent.grammar.rules import Action, Rule, RuleSet, parse_pattern
from nl2intent.grammar.tokens import EDGE, UNKNOWN, Senses

_BUILT_IN: Mapping[str, Action] = {"keep": lambda _context, value=True: value}


class _RuleEntry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    pattern: str
    gives: str
    action: str = "keep"
    constants: dict[str, str] = Field(default={}, alias="with")
    examples: list[str] = Field(min_length=1)


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stages: dict[str, list[str]] = {}  # a group of stages, and their order
    classes: list[str] = []  # those that code makes, rather than a word or a rule
    words: dict[str, list[str] | dict[str, list[str]]] = {}  # class: words, or class: {value: words}
    shapes: dict[str, str] = {}  # class: a regular expression, for spans with digits; its value is the text
    lists: dict[str, list[str] | dict[str, list[str]]] = {}  # knowledge that code looks up, and the scan doesn't
    rules: dict[str, list[_RuleEntry]] = {}  # by stage


def _typed(value: str) -> str | int:
    return int(value) if re.fullmatch(r"-?\d+", value) else value


class Grammar:
    """The words, shapes, lists and rules of all the files, pooled."""

    def __init__(self, folder: Path, fold: Callable[[str], str]) -> None:
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        self.shapes: dict[str, re.Pattern[str]] = {}
        self.lists: dict[str, dict[str, str]] = defaultdict(dict)  # list: {word: the heading that it is under}
        self._stages: dict[str, list[str]] = {}
        words: dict[str, dict[str, Any]] = defaultdict(dict)
        documents = [parse_yaml(path.read_text("utf-8"), str(path)) for path in sorted(folder.glob("*/*.yaml"))]
        files = [(document, document.validate(_File)) for document in documents]
        classes = {UNKNOWN, EDGE}
        for document, file in files:
            self._stages |= file.stages
            self.shapes |= {kind: re.compile(shape) for kind, shape in file.shapes.items()}
            classes |= {*file.classes, *file.words, *file.shapes}
            classes |= {rule.gives for rules in file.rules.values() for rule in rules}
            for name, listed in file.lists.items():
                for heading, members in listed.items() if isinstance(listed, dict) else [("", listed)]:
                    self.lists[name] |= dict.fromkeys(map(fold, members), heading)
            for kind, listed in file.words.items():
                groups = [(_typed(v), m) for v, m in listed.items()] if isinstance(listed, dict) else [(True, listed)]
                for value, members in groups:
                    for word in members:
                        if words[fold(word)].setdefault(kind, value) != value:
                            raise document.fault(["words", kind], f"{word!r} has two values in this class; keep one")
        for document, file in files:
            self._add_rules(document, file, classes)
        self.lists = dict(self.lists)
        self.lexicon = Lexicon({word: Senses(senses) for word, senses in words.items()})

    def _add_rules(self, document: Document, file: _File, classes: set[str]) -> None:
        stages = [stage for group in self._stages.values() for stage in group]
        ids = {rule.id for rules in self.rules.values() for rule in rules}
        for stage, entries in file.rules.items():
            if stage not in stages:
                raise document.fault(["rules", stage], f"unknown stage; {did_you_mean(stage, stages)}")
            for index, entry in enumerate(entries):
                place = ("rules", stage, index)
                try:
                    pattern = parse_pattern(entry.pattern)
                except ValueError as error:
                    raise document.fault(place, str(error)) from None
                if unknown := [kind for element in pattern for kind in element.kinds if kind not in classes]:
                    raise document.fault(place, f"unknown class {unknown[0]}; {did_you_mean(unknown[0], classes)}")
                if entry.id in ids:
                    raise document.fault(place, f"the id {entry.id!r} is taken; rename the rule")
                ids.add(entry.id)
                constants = {name: _typed(value) for name, value in entry.constants.items()}
                rule = Rule(entry.id, pattern, entry.gives, entry.action, constants, tuple(entry.examples))
                self.rules[stage].append(rule)

    def rule_set(self, group: str, actions: Mapping[str, Action]) -> RuleSet:
        """The stages of one group, bound to the actions that their rules name."""
        actions = {**_BUILT_IN, **actions}
        stages = [self.rules[stage] for stage in self._stages[group]]
        for rule in (rule for rules in stages for rule in rules if rule.action not in actions):
            raise FileError(f"rule {rule.id}: unknown action; {did_you_mean(rule.action, actions)}")
        return RuleSet(stages, actions)
