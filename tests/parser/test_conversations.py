"""Dialogues and routing from question to rows, on two subjects small enough to add up by eye."""

from datetime import date

import pytest

import nl2intent

TODAY = date(2025, 3, 15)
FILES = {
    "orders": """day,city,shop,amount,refund
2025-02-10,杭州市,天猫旗舰店,100,10
2025-02-11,苏州市,天猫旗舰店,200,0
2025-03-02,杭州市,京东旗舰店,400,20
2025-03-14,杭州市,京东专营店,800,0
2025-03-14,苏州市,天猫旗舰店,1600,40
2025-03-14,宁波市,京东旗舰店,3200,0
2025-03-01,无锡市,京东旗舰店,50,0
""",
    "tickets": """day,team,origin,refunded,minutes
2025-03-03,一组,Japan,1,10
2025-03-04,一组,France,0,20
2025-03-05,二组,Brazil,0,60
2025-02-05,二组,,0,70
""",
}
TRADE = """
id: trade
name: 交易
tables:
  orders:
    name: 订单
    date: day
    dimensions: {day: {name: 下单日期, type: date}, city: {name: 城市}, shop: {name: 店铺}}
    metrics:
      sales: {name: 销售额, agg: sum, expr: amount}
      refund: {name: 退款额, agg: sum, expr: refund}
"""
SUPPORT = """
id: support
name: 客服
tables:
  tickets:
    name: 工单
    aliases: [ticket]
    date: day
    dimensions:
      day: {name: 受理日期, type: date}
      team: {name: 小组}
      origin: {name: 来源国}
      minutes: {name: 处理时长, aliases: [handling time], type: number}
    metrics:
      ticket_count: {name: 工单数, agg: count}
      refund_rate: {name: 退款率, agg: avg, expr: refunded, format: percent}
"""


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    data, dictionaries = tmp_path_factory.mktemp("data"), tmp_path_factory.mktemp("dictionaries")
    for table, text in FILES.items():
        (data / f"{table}.csv").write_text(text, "utf-8")
    for name, text in {"support": SUPPORT, "trade": TRADE}.items():
        (dictionaries / f"{name}.yaml").write_text(text, "utf-8")
    with nl2intent.connect(data, dictionaries=sorted(dictionaries.iterdir())) as agent:
        yield agent


def last_answer(agent, dialogue):
    session = agent.session()
    return [session.ask(question, today=TODAY) for question in dialogue.split(" → ")][-1]


@pytest.mark.parametrize(
    ("dialogue", "rows"),
    [
        ("杭州和苏州的销售额", {("杭州市", 1300), ("苏州市", 1800)}),
        ("天猫的销售额", {(1900,)}),
        ("京东的销售额 → 京东专营店", {(800,)}),
        ("本月杭州销售额 → 上月呢", {(100,)}),
        ("昨天杭州销售额 → 苏州呢", {(1600,)}),
        ("昨天杭州销售额 → 拉萨呢 → 宁波呢", {(3200,)}),
        ("本月杭州销售额 → 再加上苏州", {("杭州市", 1200), ("苏州市", 1600)}),
        ("销售额最高的3个城市 → 它们一共多少", {(6300,)}),
        ("本月销售额最高的2个城市 → 它们上个月的销售额", {("苏州市", 200)}),
        ("退款额", {(70,)}),
        ("退款率", {(0.25,)}),
        ("各小组退款率 → 退款额", {(70,)}),
        ("本月杭州销售额 → 上月呢 → 苏州呢 → 各小组工单数", {("一组", 2), ("二组", 2)}),
        ("杭州销售额 → 各小组工单数 → 本月呢", {("一组", 2), ("二组", 1)}),
        ("average handling time of tickets not from Japan", {(50,)}),
    ],
)
def test_rows(agent, dialogue, rows):
    answer = last_answer(agent, dialogue)
    assert answer.status == "ok", answer.message
    assert sorted(map(tuple, answer.rows)) == sorted(rows)


def test_a_short_form_of_several_values_asks(agent):
    answer = last_answer(agent, "京东的销售额")
    assert answer.status == "clarify"
    assert sorted(option.label for option in answer.options) == ["店铺：京东专营店", "店铺：京东旗舰店"]


def test_a_filter_is_not_lost_on_the_way_to_another_subject(agent):
    assert last_answer(agent, "本月杭州销售额 → 工单数呢").status == "unsupported"
