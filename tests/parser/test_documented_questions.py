"""The questions in the first column of the tables in docs/questions.md, each with the status that its row gives."""

import re

import pytest

from nl2intent import Parser, Status
from tests.parser.demo import ROOT, TODAY, parser

PAGE = (ROOT / "docs" / "questions.md").read_text("utf-8")
ROW = re.compile(r"^\| (`.*?`) \| (?:`({})` \|)?".format("|".join(Status)), re.MULTILINE)
CASES, PARK_CASES, FLORIST_CASES = (
    [(dialogue, status or "ok") for cell, status in ROW.findall(part) for dialogue in re.findall("`(.*?)`", cell)]
    for part in re.split("## Loose subjects|a florist's sheet", PAGE)
)


def check(session, dialogue, status):
    for question in dialogue.split(" → "):
        result = session.ask(question, today=TODAY)
        assert result.status == status, f"{dialogue}: {result.restatement or result.message}"


def test_the_page_has_questions_of_each_kind():
    assert {status for _, status in CASES} == {"ok", "clarify", "unsupported", "rejected"}


@pytest.mark.parametrize(("dialogue", "status"), CASES)
def test_a_documented_question_has_its_status(dialogue, status):
    check(parser("sales", "logistics").session(), dialogue, status)


@pytest.mark.parametrize(("subject", "cases"), [("parks", PARK_CASES), ("florist", FLORIST_CASES)])
def test_the_questions_about_a_loose_subject_have_their_status(subject, cases):
    loose = Parser([ROOT / "regression_cases" / "loose" / f"{subject}.yaml"])
    assert cases
    for dialogue, status in cases:
        check(loose.session(), dialogue, status)
