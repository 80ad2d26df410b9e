"""Lengths of time that bound a figure, and are no dates."""

import pytest

from nl2intent import Parser
from nl2intent.files import bundled
from tests.dates.reading import TODAY


@pytest.fixture(scope="module")
def parser():
    return Parser([bundled("dictionaries") / "logistics.yaml"])


@pytest.mark.parametrize(
    ("question", "plainly"),
    [
        ("运输时长半小时以内的承运商", "运输时长0.5小时以内的承运商"),
        ("运输时长半个小时以上的承运商", "运输时长0.5小时以上的承运商"),
        ("运输时长超过一个半小时的承运商", "运输时长超过1.5小时的承运商"),
        ("运输时长不到半分钟的承运商", "运输时长不到30秒的承运商"),
        ("运输时长在半天到一天半之间的承运商", "运输时长在12到36小时之间的承运商"),
        ("运输时长超过1小时30分钟的承运商", "运输时长超过1.5小时的承运商"),
        ("运输时长超过1天6小时的承运商", "运输时长超过30小时的承运商"),
        ("重量超过半吨的运单数", "重量超过500千克的运单数"),
        ("carriers with transit time over half an hour", "carriers with transit time over 30 minutes"),
        ("carriers with transit time under an hour and a half", "carriers with transit time under 1.5 hours"),
        ("carriers with transit time over two and a half days", "carriers with transit time over 60 hours"),
        ("carriers with transit time under a day", "carriers with transit time under 24 hours"),
    ],
)
def test_a_length_is_a_number_with_a_unit(parser, question, plainly):
    intent = parser.parse(question, today=TODAY).intent
    assert intent is not None
    assert not intent.dates
    assert intent == parser.parse(plainly, today=TODAY).intent
