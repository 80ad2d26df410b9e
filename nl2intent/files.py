"""Reading the text and YAML files that users write."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from functools import cached_property
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from nl2intent.errors import FileError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

StrPath = str | os.PathLike[str]
Place = Sequence[str | int]
Model = TypeVar("Model", bound=BaseModel)

ENCODINGS = ["utf_8", "gb18030", "utf_16"]
MAX_YAML_DEPTH = 64
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
CHINESE_COMMA = re.compile("[，、]")
_NULL = ("", "~", "null")
_NESTING = {yaml.SequenceStartEvent: 1, yaml.MappingStartEvent: 1, yaml.SequenceEndEvent: -1, yaml.MappingEndEvent: -1}
_DAY = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?|(\d{4})(\d\d)(\d\d)")
# What keeps a line from being YAML, and can't be told from YAML's own message.
_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^```": "remove the line of ```",
    r"(^ *|:)[\xa0\u3000]": "a space here is a no-break or full-width one; type it again",
    r"^[ -]*\w+：|[{,] *\w+：": "write `: ` after a key, not `：`",
    r"[{\[].*，": "write `,` between items, not `，`",
    r"^[ -]*\w+:\S": "put a space after the colon",
}


def bundled(folder: str) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return inside if (inside := package / "_bundled" / folder).is_dir() else package.parent / folder


def packaged(package: str, name: str) -> Path:
    """A data file of another package, found without the cost of importing that."""
    if not ((spec := find_spec(package)) and spec.origin):
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).with_name(name)


def decoded(content: bytes) -> CharsetMatch | None:
    """Valid UTF-8 comes first: its accented letters are valid GBK too."""
    from charset_normalizer import from_bytes

    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0)
    return min(matches, key=lambda match: match.encoding != "utf_8", default=None)


def read_text(path: StrPath) -> str:
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    if (text := decoded(content)) is None:
        raise FileError(f"{path}: not text in UTF-8, GBK or UTF-16; save it as UTF-8")
    return str(text)


def read_day(text: str) -> date:
    """A date with its year first, since 3/4/2025 has two readings."""
    if not (found := _DAY.fullmatch(text.strip())):
        raise ValueError(f"expected a date such as 2025-08-20, not {text!r}")
    try:
        return date(*(int(part) for part in found.groups() if part))
    except ValueError:
        raise ValueError(f"there is no such day as {text}") from None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The mend for an unknown name: the nearest known one, else the first few."""
    names = list(known)
    if near := get_close_matches(word, names, n=1) or get_close_matches(word.lower(), names, n=1):
        return f"did you mean {near[0]!r}?"
    return "expected one of: " + ", ".join(names[:20]) + (", …" if len(names) > 20 else "")


@dataclass(frozen=True)
class Document:
    """Data from a YAML file or a Python object, which can say where a fault in it lies."""

    origin: str
    data: Any
    error_type: type[FileError] = FileError
    text: str = ""

    @cached_property
    def root(self) -> yaml.Node | None:
        """Composed again when a line is wanted: kept for every file, the nodes would slow each garbage collection."""
        root: yaml.Node | None = yaml.compose(self.text, Loader=_LOADER)
        return root

    def fault(self, place: Place, problem: str) -> FileError:
        line = f":{self._find(self.root, place)[0]}" if self.root else ""
        path = ".".join(map(str, place))
        return self.error_type(f"{self.origin}{line}: {path + ': ' if path else ''}{problem}")

    def require_single(self, place: Place, item: str) -> None:
        """To YAML, [甲，乙] is one item. Whoever means that has to quote it."""
        if CHINESE_COMMA.search(item) and self.root and not getattr(self._find(self.root, place)[1], "style", None):
            mend = f"write [{CHINESE_COMMA.sub(', ', item)}], or put it in quotes if it is one value"
            raise self.fault(place, f"a Chinese comma doesn't separate items; {mend}")

    def validate(self, model: type[Model]) -> Model:
        if self.data is None:
            raise self.fault([], "the file is empty")
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            # A misspelt key also shows as a missing one; the misspelling is the better report.
            first = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
        problem = first["msg"].removeprefix("Value error, ").replace("Input should be", "expected")
        if first["loc"] == ("version",):
            problem = "this release reads version 1; upgrade nl2intent to read a later one"
        elif first["type"] == "extra_forbidden":
            problem = "unknown key; " + did_you_mean(str(first["loc"][-1]), _keys_of(model))
        elif first["type"] == "missing":
            problem = "this key is required; add it"
        elif first["type"] in ("model_type", "dict_type"):
            problem = "expected a mapping of keys to values"
        raise self.fault(first["loc"], problem)

    @staticmethod
    def _find(node: yaml.Node, place: Place) -> tuple[int, yaml.Node]:
        """The line and the node at this place, or at the nearest one that is written."""
        line = node.start_mark.line
        for step in place:
            if isinstance(node, yaml.MappingNode):
                found = next(((key, value) for key, value in node.value if key.value == step), None)
                if found:
                    line, node = found[0].start_mark.line, found[1]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = node.start_mark.line
        return int(line) + 1, node


def read_yaml(path: StrPath, error_type: type[FileError] = FileError) -> Document:
    try:
        text = read_text(path)
    except FileError as error:
        raise error_type(str(error)) from None
    return parse_yaml(text, os.fspath(path), error_type)


def parse_yaml(text: str, origin: str, error_type: type[FileError] = FileError) -> Document:
    """Scalars stay text, since stored values look like `no`, `on` and `010`; models convert what they need."""
    budget = 10 * len(text) + 10

    def plain(node: yaml.Node) -> Any:
        nonlocal budget
        if (budget := budget - 1) < 0:
            raise error_type(f"{origin}: its anchors repeat too much; write the entries out")
        if isinstance(node, yaml.ScalarNode):
            return None if node.value in _NULL and not node.style else node.value
        if isinstance(node, yaml.SequenceNode):
            return [plain(item) for item in node.value]
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode) or key.value in own:
                problem = (
                    f"{key.value!r} is given twice; keep one" if isinstance(key.value, str) else "a key must be text"
                )
                raise error_type(f"{origin}:{key.start_mark.line + 1}: {problem}")
            if key.value == "<<" and isinstance(value, yaml.MappingNode):
                merged |= plain(value)
            else:
                own[key.value] = plain(value)
        return merged | own

    try:
        _check_depth(text, origin, error_type)
        root = yaml.compose(text, Loader=_LOADER)
        return Document(origin, plain(root) if root else None, error_type, text)
    except yaml.MarkedYAMLError as error:
        line, problem = _slip(text, error)
        raise error_type(f"{origin}:{line + 1}: not valid YAML: {problem}") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise error_type(f"{origin}: not valid YAML: {error}") from None


def _slip(text: str, error: yaml.MarkedYAMLError) -> tuple[int, str | None]:
    """YAML often notices a slip only on the line after it."""
    lines, stopped = text.splitlines(), error.problem_mark.line if error.problem_mark else 0
    for number in (at for at in (stopped, stopped - 1) if 0 <= at < len(lines)):
        for pattern, mend in _SLIPS.items():
            if re.search(pattern, lines[number][:500]):
                return number, f"{error.problem}; {mend}"
    return stopped, error.problem


def _check_depth(text: str, origin: str, error_type: type[FileError]) -> None:
    """libyaml composes by recursion in C, where too deep a document would end the process."""
    kinds = map(type, iter(_LOADER(text).get_event, None))
    for depth in accumulate(filter(None, map(_NESTING.get, kinds))):
        if depth > MAX_YAML_DEPTH:
            raise error_type(f"{origin}: nested more than {MAX_YAML_DEPTH} levels deep")


def _keys_of(model: type[BaseModel]) -> list[str]:
    schema = model.model_json_schema()
    parts = [schema, *schema.get("$defs", {}).values()]
    return list(dict.fromkeys(key for part in parts for key in part.get("properties", ())))
