"""The questions in the first column of the tables in docs/questions.md, each with the status that its row gives."""

import re

import pytest

from nl2intent import Status
from tests.parser.demo import ROOT, TODAY, parser

PAGE = (ROOT / "docs" / "questions.md").read_text("utf-8")
ROWS = re.findall(r"^\| (`.*?`) \| (?:`({})` \|)?".format("|".join(Status)), PAGE, re.MULTILINE)
CASES = [(dialogue, status or "ok") for cell, status in ROWS for dialogue in re.findall("`(.*?)`", cell)]


def test_the_page_has_questions_of_each_kind():
    assert {status for _, status in CASES} == {"ok", "clarify", "unsupported", "rejected"}


@pytest.mark.parametrize(("dialogue", "status"), CASES)
def test_a_documented_question_has_its_status(dialogue, status):
    session = parser("sales", "logistics").session()
    for question in dialogue.split(" → "):
        result = session.ask(question, today=TODAY)
        assert result.status == status, result.restatement or result.message
