"""Periods on things that have dates of their own, checked on rows."""

from datetime import date

import pytest

import nl2intent

DICTIONARY = """
id: gym
name: 健身房
tables:
  members:
    name: 会员
    key: id
    label: name
    date: joined
    dimensions: {name: {name: 姓名}, joined: {name: 注册日期, type: date}}
    metrics: {member_count: {name: 会员数, agg: count}}
  cards:
    name: 年卡
    key: id
    date: sold
    joins: [{to: members, column: member}]
    dimensions:
      sold: {name: 售出日期, type: date}
      returned: {name: 退还日期, type: date}
      state: {name: 状态, values: {有效: [], 已退还: []}}
    metrics: {card_count: {name: 年卡数, agg: count}}
  lessons:
    name: 课程
    date: held
    joins: [{to: members, column: member}]
    dimensions: {held: {name: 上课日期, type: date}, coach: {name: 教练}}
    metrics: {fees: {name: 课时费, agg: sum, expr: fee}}
"""
FILES = {
    "members": "id,name,joined\n1,甲一,2024-03-01\n2,乙二,2025-06-25\n3,丙三,2025-07-10\n4,丁四,2025-08-05\n",
    "cards": "id,member,sold,returned,state\n1,1,2024-03-01,2025-07-03,已退还\n2,3,2025-07-10,,有效\n",
    "lessons": "member,held,coach,fee\n1,2025-07-02,老周,100\n2,2025-07-12,老周,200\n3,2025-07-20,老吴,300\n",
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder, dictionary = tmp_path_factory.mktemp("gym"), tmp_path_factory.mktemp("words") / "gym.yaml"
    for name, text in FILES.items():
        (folder / f"{name}.csv").write_text(text, encoding="utf-8")
    dictionary.write_text(DICTIONARY, encoding="utf-8")
    agent = nl2intent.connect(folder, dictionaries=[dictionary])
    return lambda question: agent.session().ask(question, today=date(2025, 8, 20))


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("6月底的会员总数", [(2,)]),
        ("会员总数比上个月增加了多少", [(4, 3, 1, pytest.approx(1 / 3))]),
        ("上个月退还的年卡有多少", [(1,)]),
        ("上个月有课程的会员有多少", [(3,)]),
        ("最近注册的2个会员", [("丁四", date(2025, 8, 5)), ("丙三", date(2025, 7, 10))]),
        ("最新注册的两个会员上个月课时费", [("丙三", date(2025, 7, 10), 300)]),
    ],
)
def test_rows(ask, question, rows):
    assert [tuple(row) for row in ask(question).rows] == rows


def test_a_period_that_fits_two_dates_is_declined(ask):
    answer = ask("上个月各教练的会员数")
    assert answer.status == "unsupported"
    assert "注册日期还是上课日期" in answer.message
