"""Parsers on the bundled dictionaries, and the golden questions."""

from datetime import date
from functools import cache
from pathlib import Path

from nl2intent import Parser
from nl2intent.regress import load_cases

ROOT = Path(__file__).parents[2]
TODAY = date(2025, 8, 20)
SEED = 20250820
PLACES_TRIED = 3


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


def inserted(result, at, text):
    return result.question[:at] + text + result.question[at:]


def some_places(result, random):
    """Where a word could be put: between two words of the question, or at either end."""
    places = [*(span.start for span in result.spans), len(result.question)]
    return random.sample(places, min(PLACES_TRIED, len(places)))
