"""The examples in the manual run, and its links lead somewhere.

Each page runs from top to bottom in an empty folder, with one Python namespace.

| fence | what is checked |
| --- | --- |
| `python` | it runs; `expression  # => text` also gives that `str` or `repr` |
| `yaml`, `json` | it parses; a dictionary or a policy loads |
| `sh`, `console` | each `nl2intent` command exits with 0, or as `# exit 1` says; a console's output is as shown |
| any, with `title="name"` | it is saved as that file, for the blocks after it |
| any, with `skip` | only its syntax and flags: it needs a server |

In expected text, `...` stands for anything.
"""

import ast
import json
import re
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest

from nl2intent.cli import build_arguments, main
from nl2intent.files import parse_yaml
from nl2intent.policy.rules import Rules
from nl2intent.schema.loading import resolve

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\w*)(.*)\n((?s:.*?))^```$", re.MULTILINE)
PROGRAM = re.compile(r"(?:\$ )?(?:nl2intent|python3? run\.py|python3? -m nl2intent) (.*)")
NEVER_END = ("serve", "chat")


class Block(NamedTuple):
    language: str
    flags: str
    text: str
    line: int


def blocks_of(page):
    return [Block(*found.groups(), page.count("\n", 0, found.start()) + 1) for found in FENCE.finditer(page)]


def pattern_of(expected):
    return ".*".join(map(re.escape, expected.strip().split("...")))


def run_python(block, origin, namespace):
    source = "\n" * block.line + block.text  # so that a traceback gives the page's line
    lines, statements = source.splitlines(), ast.parse(source, origin).body
    for statement in () if "skip" in block.flags else statements:
        expected = lines[statement.end_lineno - 1].partition("# =>")[2]
        if expected and isinstance(statement, ast.Expr):
            value = eval(compile(ast.Expression(statement.value), origin, "eval"), namespace)
            shown = (str(value), repr(value))
            assert any(re.fullmatch(pattern_of(expected), text, re.DOTALL) for text in shown), f"{origin}: {value!r}"
        else:
            assert not expected, f"{origin}:{statement.end_lineno}: `# =>` goes after a bare expression"
            exec(compile(ast.Module([statement], []), origin, "exec"), namespace)


def load_yaml(block, origin):
    document = parse_yaml("\n" * block.line + block.text, origin)
    keys = document.data if isinstance(document.data, dict) else {}
    if {"id", "tables"} <= keys.keys():
        resolve(document)
    elif isinstance(keys.get("rules"), list) and not any("id" in rule for rule in keys["rules"]):
        document.validate(Rules)


def run_commands(block, origin, capsys):
    text = block.text.replace("\\\n", " ")
    entries = re.split(r"^(?=\$ )", text, flags=re.MULTILINE) if block.language == "console" else text.splitlines()
    for entry in entries:
        line, _, expected = entry.partition("\n")
        if not (command := PROGRAM.fullmatch(line.strip())):
            continue
        words = shlex.split(command[1], comments=True)
        if words[0] == "test":  # run.py's own command, which is running now
            continue
        words, saved = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
        build_arguments().parse_args(words)
        if "skip" in block.flags or words[0] in NEVER_END:
            continue
        capsys.readouterr()
        status, wanted = main(words), re.search(r"# exit (\d+)", line)
        out, err = capsys.readouterr()
        assert status == (int(wanted[1]) if wanted else 0), f"{origin}:{block.line}: {line}\n{out}{err}"
        printed = iter(map(str.strip, (out + err).splitlines()))
        for shown in filter(str.strip, expected.splitlines()):
            found = any(re.fullmatch(pattern_of(shown), real) for real in printed)
            assert found, f"{origin}:{block.line}: {line} doesn't print {shown!r} there, but:\n{out}{err}"
        if saved:
            Path(saved).write_text(out, "utf-8")


def run_page(page, origin, capsys):
    namespace = {"__name__": "example"}
    for block in blocks_of(page):
        if title := re.search(r'title="(.+?)"', block.flags):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(block.text, "utf-8")
        if block.language in ("python", "py"):
            run_python(block, origin, namespace)
        elif block.language == "yaml":
            load_yaml(block, origin)
        elif block.language == "json":
            json.loads(block.text)
        elif block.language in ("sh", "bash", "console"):
            run_commands(block, origin, capsys)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_examples_run(path, capsys):
    run_page(path.read_text("utf-8"), str(path), capsys)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_links_lead_somewhere(path):
    prose = re.sub(r"`.*?`", "", FENCE.sub("", path.read_text("utf-8")))
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = path.parent / name if name else path
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    ("language", "example", "error"),
    [
        ("python", "1 + 1  # => 3", AssertionError),
        ("python skip", "1 +", SyntaxError),
        ("yaml", "{id: a, name: b, tables: {t: {lable: x}}}", ValueError),
        ("yaml", "rules: [{blok: x}]", ValueError),
        ("sh", "nl2intent check missing.yaml", AssertionError),
        ("sh skip", "nl2intent ask 销售额 --no-such-flag", SystemExit),
        ("console", "$ nl2intent --version\nnl2intent none", AssertionError),
    ],
)
def test_a_wrong_example_fails(language, example, error, capsys):
    with pytest.raises(error):
        run_page(f"```{language}\n{example}\n```\n", "page.md", capsys)
