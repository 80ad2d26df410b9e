"""What an answer says about its rows."""

from datetime import date

import pytest

from tests.agent.asking import AUGUST, JULY, JUNE, growth, intent, metric, order

ORDERS = [
    order(6, 3, "杭州", 80_000_000, 60_000_000),
    order(6, 9, "广州", 20_000_000, 15_000_000),
    order(7, 2, "杭州", 90_000_000, 63_000_000),
    order(7, 5, "广州", 29_970_000, 20_979_000),
    order(7, 25, "北京", 30_000, 21_000, "线下"),
    order(8, 4, "杭州", 500, 100),
]
MONTHLY = {"grain": "month"}
NOWHERE = {"type": "in", "dimension": "city", "values": ["拉萨"]}
REPEATED = {"type": "compare", "left": metric("order_count"), "comparator": ">", "right": 1}


def compared(name):
    return [name, *(metric(name, growth(figure)) for figure in ("base", "difference", "rate"))]


def top(count, name="sales", order="desc", **limit):
    return {"sort": [{"by": metric(name), "order": order}], "limit": {"count": count, **limit}}


@pytest.mark.parametrize(
    ("asked", "chinese", "english"),
    [
        (intent("sales", during=JULY), "2025年7月，销售额为1.2亿元。", "For Jul 2025, sales are 120 million 元."),
        (intent("margin", during=JUNE), "2025年6月，毛利率为25%。", "For Jun 2025, margin is 25%."),
        (intent("order_count", filter=NOWHERE), "订单数为0单。", "Order count is 0 单."),
        (
            intent(*compared("sales"), during=JULY),
            "2025年7月，销售额为1.2亿元，较2025年6月（1亿元）增长20%。",
            "For Jul 2025, sales are 120 million 元, up 20% against Jun 2025 (100 million 元).",
        ),
        (
            intent(*compared("margin"), during=JULY),
            "2025年7月，毛利率为30%，较2025年6月（25%）上升5个百分点。",
            "For Jul 2025, margin is 30%, up 5 points against Jun 2025 (25%).",
        ),
        (
            intent(*compared("order_count"), during=AUGUST),
            "2025年8月1日至20日，订单数为1单，较2025年7月1日至20日（2单）下降50%。",
            "For 1 to 20 Aug 2025, order count is 1 单, down 50% against 1 to 20 Jul 2025 (2 单).",
        ),
        (
            intent("sales", by=["city"], during=JULY),
            "2025年7月，销售额最高的是杭州（9,000万元），其次是广州（2,997万元）、北京（3万元）。",
            "For Jul 2025, sales are highest for 杭州 (90 million 元), "
            "then 广州 (29.97 million 元) and 北京 (30,000 元).",
        ),
        (
            intent("order_count", by=["city"], **top(2, "order_count", "asc")),
            "订单数最低的是北京（1单），其次是广州（2单）。",
            "Order count is lowest for 北京 (1 单), then 广州 (2 单).",
        ),
        (
            intent("order_count", by=["city"], during=JULY),
            "2025年7月，订单数均为1单。",
            "For Jul 2025, order count is 1 单 in every row.",
        ),
        (
            intent("order_count", by=[MONTHLY]),
            "2025年8月，订单数为1单；完整的各期中，订单数最高的是2025年7月（3单），最低的是2025年6月（2单）。",
            "For Aug 2025, order count is 1 单; among whole periods, order count is highest for Jul 2025 (3 单) "
            "and lowest for Jun 2025 (2 单).",
        ),
        (intent(by=["channel"], table="orders"), "共2个渠道：线上、线下。", "2 in all: 线上, 线下."),
        (
            intent("sales", filter=NOWHERE),
            "没有符合条件的数据。现有数据覆盖2025-06-03至2025-08-04。",
            "No rows match. The data covers 2025-06-03 to 2025-08-04.",
        ),
    ],
)
def test_summaries(answer, asked, chinese, english):
    assert answer(ORDERS, asked).summary == chinese
    assert answer(ORDERS, asked, language="en").summary == english


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (intent(*compared("order_count"), by=[MONTHLY]), "2025年8月，订单数为1单，较2025年7月同期（2单）下降50%"),
        (
            intent("order_count", metric("order_count", {"type": "share", "across": [{"id": "city"}]}), by=["city"]),
            "最高的是杭州（3单，占50%）",
        ),
        (intent("order_count", "sales", by=["channel"]), "线上（5单，销售额2.2亿元），其次是线下（1单，销售额3万元）"),
        (intent("order_count", by=["city"], filter=REPEATED), "共2个城市符合条件。订单数最高的是杭州"),
        (intent("order_count", by=["city"], during=JULY, **top(2, "order_count")), "所列各行中，订单数均为1单"),
        (
            intent("sales", by=["channel", "city"], **top(2, within=[{"id": "channel"}])),
            "销售额在各渠道内最高的是线上 / 杭州（1.7亿元）、线下 / 北京（3万元）。",
        ),
    ],
)
def test_calculations_are_told(answer, asked, said):
    assert said in answer(ORDERS, asked).summary


def test_a_month_cut_by_the_period_is_flagged_and_is_no_extreme(answer):
    orders = [order(4, 25, amount=1), order(5, 2, amount=50), order(6, 2, amount=70), order(7, 2, amount=60)]
    found = answer(orders, intent("sales", by=[MONTHLY], during={"start": "2025-04-20", "end": "2025-08-01"}))
    assert found.notes == ("2025年4月只含所问范围内的部分",)
    assert found.summary.endswith("完整的各期中，销售额最高的是2025年6月（70元），最低的是2025年5月（50元）。")


def test_a_part_is_told_with_its_share(answer):
    offline = {"type": "in", "dimension": "channel", "values": ["线下"]}
    parts = metric("order_count") | {"filter": offline}, metric("order_count", {"type": "share"}) | {"part": offline}
    assert answer(ORDERS, intent(*parts)).summary == "订单数（线下）为1单，占16.7%。"


def test_a_ranked_detail_names_its_rows(answer):
    latest = {"sort": [{"by": {"id": "day"}, "order": "desc"}], "limit": {"count": 2}}
    found = answer(ORDERS, intent(by=["city", "day"], kind="detail", table="orders", **latest))
    assert found.summary == "共2条：杭州（2025-08-04）、北京（2025-07-25）。"


def test_a_missing_base_is_said(answer):
    assert "2025年5月没有可比的数据" in answer(ORDERS, intent(*compared("sales"), during=JUNE)).summary


def test_the_total_row_is_labelled_and_is_no_leader(answer):
    found = answer(ORDERS, intent("order_count", by=["channel"], totals=True))
    assert found.rows == [("线上", 5), ("线下", 1), ("合计", 6)]
    assert found.summary == "订单数最高的是线上（5单），其次是线下（1单）。合计：订单数为6单。"


def test_the_row_cap_comes_after_aggregation_and_is_reported(answer):
    assert answer(ORDERS, intent("order_count"), max_rows=2).rows == [(6,)]
    found = answer(ORDERS, intent("sales", by=["city"], totals=True), max_rows=2)
    assert ([row[0] for row in found.rows], found.truncated) == (["北京", "广州"], True)
    assert found.notes == ("结果较多，只显示前2行",)
    assert found.summary.startswith("所列各行中，")


def test_periods_are_dates_on_every_engine(answer, engine):
    last = {
        "value": {
            "type": "aggregate",
            "agg": "max",
            "of": {"value": {"type": "column", "id": "day"}},
            "table": "orders",
        }
    }
    rows = answer(ORDERS, intent(last, by=[MONTHLY, {"grain": "month_of_year"}], during=JULY), engine=engine).rows
    assert rows == [(date(2025, 7, 1), 7, date(2025, 7, 25))]
    assert list(map(type, rows[0])) == [date, int, date]


TIED = [order(city=city, amount=amount) for city, amount in [("杭州", 9), ("苏州", 5), ("广州", 5), ("深圳", 1)]]


@pytest.mark.parametrize(
    ("asked", "left_out"),
    [
        (intent("sales", by=["city"], **top(2)), "苏州"),
        (intent("order_count", by=["city"], **top(2)), "苏州"),
        (intent("sales", by=["city"], **top(1, offset=1)), "苏州"),
        (intent("sales", by=["city"], **top(None, fraction=0.5)), "苏州"),
        (intent("sales", by=["city"], **top(1)), None),
        (intent("sales", by=["city"], **top(3)), None),
        (intent("sales", by=["city"], **top(4)), None),
        (intent("sales", by=["region", "city"], **top(1, within=[{"id": "region"}])), None),
        (intent("sales", by=["channel", "city"], **top(2, within=[{"id": "channel"}])), "线上 / 苏州"),
    ],
)
def test_a_tie_at_the_cut_is_flagged(answer, asked, left_out):
    assert answer(TIED, asked).notes == ((f"末位有并列，还有数值相同的未列出，如{left_out}",) if left_out else ())


def test_a_running_period_is_flagged(answer):
    running = ("2025年8月尚未结束，只算到2025-08-20",)
    assert answer(ORDERS, intent("sales", during=AUGUST)).notes == running
    assert answer(ORDERS, intent("sales", by=[MONTHLY])).notes == running
    assert answer(ORDERS, intent("sales", by=[MONTHLY], during=JULY)).notes == ()


@pytest.mark.parametrize(
    ("amounts", "flagged"),
    [
        ([100, 104, 97, 101, 99, 103, 96, 900, 950], "2025-07-09（950元）、2025-07-08（900元）"),
        ([100] * 9 + [1], "2025-07-10（1元）"),
        ([100, 120, 140, 160, 180, 200, 220, 240], None),
        ([100] * 9, None),
        ([100, 101, 900], None),
    ],
)
def test_outliers(answer, amounts, flagged):
    orders = [order(day=day, amount=amount) for day, amount in enumerate(amounts, 1)]
    notes = answer(orders, intent("sales", by=[{"grain": "day"}])).notes
    assert notes == ((f"销售额明显偏离其余各行：{flagged}",) if flagged else ())
