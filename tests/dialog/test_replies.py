import pytest
from hypothesis import given
from hypothesis import strategies as st

from nl2intent.dialog.replies import declines, read_choice, read_command, reset_prefix
from nl2intent.result import Option


def options(*labels):
    return [Option(label, "word", label) for label in labels]


PLACES = options("省份：吉林", "城市：吉林", "Sales channel: Jilin")


@pytest.mark.parametrize(
    ("number", "replies"),
    [
        (1, ["1", "１", "①", " 1. ", "第一个", "选一", "前者", "省份", "按省份的", "我说的是省份", "省", "first"]),
        (2, ["第2个", "第二个吧", "選第二項", "就按城市算", "城市：吉林", "the second one", "Option 2, please"]),
        (3, ["最后一个", "the last one", "I meant the sales channel", "by CHANNEL", "#3"]),
        (7, ["7", "第七个"]),
    ],
)
def test_a_reply_picks_an_option(number, replies):
    assert {reply: read_choice(reply, PLACES) for reply in replies} == {reply: [number] for reply in replies}


@pytest.mark.parametrize(
    "message", ["不是省份", "不要第一个", "各省份销售额", "2月", "第二季度", "第一名", "1.5", "-1", "chan", "not 2", ""]
)
def test_other_words_pick_nothing(message):
    assert read_choice(message, PLACES) is None


def test_words_that_fit_several_options_give_them_all():
    assert read_choice("吉林", PLACES) == [1, 2]
    assert read_choice("是的", PLACES) == [1, 2, 3]
    assert read_choice("是的", options("毛利率")) == [1]


def test_a_whole_label_beats_a_part_of_one():
    assert read_choice("销售额", options("净销售额", "销售额")) == [2]
    assert read_choice("2024", options("2023", "2024")) == [2]


def test_declining():
    assert all(map(declines, ["都不是", "算了吧", "No, thanks", "none of these"]))
    assert not any(map(declines, ["不是省份", "取消的订单", "no returns"]))


@pytest.mark.parametrize(
    ("command", "messages"),
    [
        ("undo", ["撤销", "撤銷", "撤销一下吧！", "请回到上一步", "不对，撤回", "Undo", "go back, please"]),
        ("reset", ["重新开始", "我们换个问题吧", "清空上下文。", "Let's start over!", "new question"]),
        (None, ["撤销的", "撤销呢", "撤销订单数", "重置次数", "back orders", "feedback", "", "请"]),
    ],
)
def test_commands(command, messages):
    assert {message: read_command(message) for message in messages} == dict.fromkeys(messages, command)


@pytest.mark.parametrize(
    ("message", "question"),
    [
        ("换个问题，上月销售额", "上月销售额"),
        ("好的，换个话题吧上月销售额", "上月销售额"),
        ("重新开始 上月销售额", "上月销售额"),
        ("OK, start over: revenue by city", "revenue by city"),
        ("重新开始的工单数", "重新开始的工单数"),
        ("新问题数量", "新问题数量"),
        ("clear glass sales", "clear glass sales"),
        ("clear-glass sales", "clear-glass sales"),
        ("重置、清空的次数", "重置、清空的次数"),
        ("撤销，上月销售额", "撤销，上月销售额"),
    ],
)
def test_starting_afresh_before_a_question(message, question):
    assert message[reset_prefix(message) :] == question


@given(st.text() | st.text("第的个请吧 ,2二the"))
def test_any_text_is_read_without_an_exception(message):
    assert 0 <= reset_prefix(message) <= len(message)
    assert read_command(message) in ("undo", "reset", None)
    assert read_choice(message, PLACES) != []
