import runpy
from pathlib import Path

import pytest

from nl2intent.dialog.rejection import Rejector, bundled_model


@pytest.mark.parametrize("message", ["给我讲个笑话吧", "你叫什么名字呀", "tell me a funny joke"])
def test_chat_is_rejected(message):
    assert Rejector().judge(message).rejected


@pytest.mark.parametrize("message", ["各校区的续班率", "为什么退订变多了", "refund ratio by plan", "龘龘", "", "🙂"])
def test_what_may_be_about_data_is_kept(message):
    assert not Rejector().judge(message).rejected


def test_allow_beats_deny_beats_the_classifier():
    rejector = Rejector(allow=["天气"], deny=["股票", "Bet"], classifier=lambda message: 0.95 * ("你" in message))
    messages = ("你看天气和股票", "股票", "a BET", "better", "你")
    assert [rejector.judge(message).rejected for message in messages] == [False, True, True, False, True]


def test_the_bundled_model_is_what_the_script_trains():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/rejection/train.py"))
    assert script["train"](script["examples"]()).weights == pytest.approx(bundled_model().weights, abs=0.011)
