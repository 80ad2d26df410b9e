"""What a header says about its column, by the word lists in `grammars/*/headers.yaml`."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cache, cached_property

from nl2intent.files import bundled, parse_yaml
from nl2intent.genies.query import fold, has_han

_BRACKETED = re.compile(r"(?P<name>.+?)\s*(?:[（(\[【](?:单位[:：]?)?(?P<unit>[^()（）]+)[)）\]】]|(?P<sign>%))")
_LATIN_END = re.compile(r"(?P<name>.*[^\x00-\x7f]{2})\s?(?P<unit>[a-zA-Z]+)")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_WORD = re.compile(r"[a-z]+|\d+|[^\W\da-z]|#")
_MARK = "nl2intent/1 "


@cache
def _lists() -> Mapping[str, Mapping[str, str]]:
    """Read apart from the grammar, whose rules loading a file has no use for."""
    lists: dict[str, dict[str, str]] = defaultdict(dict)
    for path in sorted(bundled("grammars").glob("*/headers.yaml")):
        for name, entries in parse_yaml(path.read_text("utf-8"), str(path)).data["lists"].items():
            for heading, words in entries.items() if isinstance(entries, dict) else [("", entries)]:
                lists[name] |= dict.fromkeys(map(fold, words), heading)
    return dict(lists)


def listed(name: str) -> Mapping[str, str]:
    """One word list: each folded word, and the heading that it is under."""
    return _lists()[name]


def spaced(identifier: str) -> str:
    """`unit_price` and `unitPrice` as words."""
    if has_han(identifier):
        return re.sub(r"(?<=[^\x00-\x7f])_+(?=[^\x00-\x7f])", "", identifier).replace("_", " ").strip()
    words = _CAMEL.sub(" ", identifier).replace("_", " ").split()
    if " " not in identifier and len(words) > 1:
        words = [word.lower() if word.istitle() or identifier.isupper() else word for word in words]
    return " ".join(words) or identifier


def is_unit(text: str) -> bool:
    units = listed("header_unit")
    parts = re.split("/|每", fold(text))
    # Whatever follows 万 or 亿 is a unit, listed or not: 万标箱.
    return all(part in units or part.lstrip("十百千") in units or re.match("[十百千]?[万亿]", part) for part in parts)


@dataclass(frozen=True)
class Header:
    name: str
    unit: str | None = None

    @classmethod
    def read(cls, written: str) -> Header:
        if (found := _BRACKETED.fullmatch(written)) and is_unit(unit := (found["unit"] or found["sign"]).strip()):
            return cls(spaced(found["name"]), unit.replace("％", "%"))
        name = spaced(written)
        start, _, last = name.rpartition(" ")
        if start and fold(last) in listed("header_bare_unit") and not start.endswith("per"):
            return cls(start, last)
        if (found := _LATIN_END.fullmatch(name)) and (unit := listed("attached_unit").get(fold(found["unit"]))):
            return cls(found["name"], unit)
        return cls(name)

    @cached_property
    def words(self) -> list[str]:
        """Latin words and single Chinese characters, without a remark in brackets or a number at the end."""
        words = _WORD.findall(re.sub(r"(?<=.)\(.*\)$|(?<=\D)\d+$", "", fold(self.name)))
        if words and len(last := words[-1]) > 4 and last.endswith("id") and last not in listed("not_an_id"):
            return [*words[:-1], last[:-2], "id"]
        return words

    def _phrase(self, start: int, end: int | None = None) -> str:
        return fold(" ".join(self.words[start:end]))

    def ending(self, word_list: str = "header_ending") -> tuple[str, str]:
        """The heading of the longest listed word that ends the name, and the words before it."""
        known = listed(word_list)
        for start in range(len(self.words)):
            if (phrase := self._phrase(start)) in known:
                return known[phrase], self._phrase(0, start)
        return "", self._phrase(0)

    @cached_property
    def kind(self) -> str:
        return self.ending()[0]

    @property
    def is_id(self) -> bool:
        return self.kind in ("id", "surrogate")

    @property
    def is_private(self) -> bool:
        return self.kind in ("phone", "identity")

    @cached_property
    def marks(self) -> Mapping[str, str]:
        """For each heading of `header_word`, the longest of its words that the name holds."""
        known = listed("header_word")
        return {known[phrase]: phrase for phrase in self._phrases() if phrase in known}

    def holds(self, words: str) -> bool:
        return any(phrase in listed(words) for phrase in self._phrases())

    def _phrases(self) -> list[str]:
        return [self._phrase(start, start + size) for size in (1, 2, 3) for start in range(len(self.words))]


@dataclass(frozen=True)
class Learned:
    """What cells said before they became plain numbers. It travels to inference as the column's comment."""

    unit: str | None = None
    percent: bool = False
    text: bool = False  # it may look like numbers or dates, but not every cell is one

    def comment(self) -> str:
        return _MARK + json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_comment(cls, comment: str | None) -> Learned | None:
        return cls(**json.loads(comment.removeprefix(_MARK))) if comment and comment.startswith(_MARK) else None
