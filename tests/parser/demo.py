"""Parsers on the bundled dictionaries, and the golden questions."""

from datetime import date
from functools import cache
from pathlib import Path

from nl2intent import Parser
from nl2intent.regress import load_cases

ROOT = Path(__file__).parents[2]
TODAY = date(2025, 8, 20)


@cache
def parser(*subjects):
    return Parser([ROOT / "dictionaries" / f"{subject}.yaml" for subject in subjects or ["sales"]])


def parse(question, **options):
    return parser().parse(question, today=TODAY, **options)


@cache
def golden_questions():
    """Those about the sales subject that need no earlier turn."""
    files = [file for file in load_cases(ROOT / "regression_cases") if file.contents.dictionaries == ("demo:sales",)]
    return tuple(dict.fromkeys(case.question for file in files for case in file.contents.cases if not case.after))


@cache
def answered():
    """Each golden question that has an Intent, with its result."""
    return {question: result for question in golden_questions() if (result := parse(question)).intent}
