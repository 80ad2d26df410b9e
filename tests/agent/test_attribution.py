"""Attribution finds a planted cause, and its contributions add up."""

from itertools import product
from random import Random

import pytest

from nl2intent import connect
from nl2intent.agent.attribution.analysis import MAX_DIMENSIONS
from nl2intent.errors import UnsupportedError
from nl2intent.policy import DeniedError, load_policy
from nl2intent.schema import load_subject
from tests.agent.asking import (
    AUGUST,
    CHANNELS,
    CITIES,
    COLUMNS,
    JULY,
    JUNE,
    SHOP,
    TODAY,
    answer_to,
    growth,
    intent,
    metric,
    order,
    write_orders,
)


def why(name, during=JULY, **parts):
    return intent(metric(name, growth("difference")), kind="attribution", during=during, **parts)


def noisy_orders(plant=lambda city, channel: (1, 1), seed=0):
    """June and July. In July, `plant` gives the factors on an order's amount and cost."""
    random, orders = Random(seed), []
    for month, day, city, channel in product((6, 7), range(1, 9), CITIES, CHANNELS):
        amount = random.randint(80, 120)
        on_amount, on_cost = plant(city, channel) if month == 7 else (1, 1)
        cost = amount * random.uniform(0.55, 0.65)
        orders.append(order(month, day, city, amount * on_amount, cost * on_cost, channel, random.choice("甲乙丙丁")))
    return orders


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("name", "factors"), [("sales", (0.7, 0.7)), ("margin", (1, 1.3)), ("mean_cost", (1, 1.3))])
@pytest.mark.parametrize(("dimension", "value"), [("region", "华南"), ("city", "天津"), ("channel", "直播")])
def test_a_planted_cause_comes_first(answer, seed, name, factors, dimension, value):
    orders = noisy_orders(lambda city, channel: factors if value in (city, CITIES[city], channel) else (1, 1), seed)
    found = answer(orders, why(name))
    assert (found.attribution.breakdowns[0].dimension, found.rows[0][0]) == (dimension, value)
    assert f"主要来自{value}" in found.summary


def test_a_change_across_the_board_is_blamed_on_no_value(answer):
    orders = [(*row[:4], "甲", *row[5:]) for row in noisy_orders(lambda *_: (0.7, 0.7))]
    found = answer(orders, why("sales"))
    assert found.attribution.even
    assert "没有集中的来源" in found.summary


@pytest.mark.parametrize("name", ["sales", "margin", "mean_cost", "buyers", "yield"])
def test_contributions_add_up_when_groups_come_and_go(answer, name):
    orders = [
        *noisy_orders(),
        order(6, city="拉萨", cost=None),
        order(7, city=None, buyer="戊"),
        order(7, amount=0, city="三亚"),
    ]
    found = answer(orders, why(name, by=["city", "channel"])).attribution
    base, current = (answer(orders, intent(name, during=month)).rows[0][0] for month in (JUNE, JULY))
    assert (found.base, found.current, found.change) == pytest.approx((base, current, current - base))
    assert len(found.breakdowns) == 2
    for shares in filter(None, (found.parts, *(breakdown.drivers for breakdown in found.breakdowns))):
        assert sum(share.contribution for share in shares) == pytest.approx(current - base, abs=1e-9)


def test_a_ratio_that_moves_by_mix_alone(answer, engine):
    june = [order(6, channel="线上", amount=100, cost=50), order(6, channel="直播", amount=100, cost=90)]
    july = [order(7, channel="线上", amount=100, cost=50), order(7, channel="直播", amount=300, cost=270)]
    found = answer(june + july, why("margin"), engine=engine)
    assert found.columns == ["渠道", "毛利率（2025年6月）", "毛利率（2025年7月）", "贡献", "结构效应", "比率效应"]
    assert [row[0] for row in found.rows] == ["线上", "直播"]
    assert found.rows[0][1:] == pytest.approx((0.5, 0.5, -0.0625, -0.0625, 0))
    assert found.rows[1][1:] == pytest.approx((0.1, 0.1, -0.0375, -0.0375, 0))
    assert found.summary.startswith("2025年7月，毛利率为20%，较2025年6月（30%）下降10个百分点。")


def test_shapley_values_of_a_formula(answer):
    """Profit goes from 40 to 100 and sales from 100 to 200; each is averaged over both values of the other."""
    found = answer([order(6, amount=100, cost=60), order(7, amount=200, cost=100)], why("margin"))
    effects = {part.name: part.contribution for part in found.attribution.parts}
    assert effects == pytest.approx({"毛利": (60 / 100 + 60 / 200) / 2, "销售额": (-0.2 - 0.5) / 2})
    assert found.rows == [pytest.approx((0.4, 0.5, 0.1))]


def test_a_running_month_is_explained_like_for_like(answer):
    found = answer([order(7, 20, amount=5), order(7, 21, amount=900), order(8, 2, amount=7)], why("sales", AUGUST))
    assert found.attribution.change == 2
    assert "2025年8月1日至20日对比2025年7月1日至20日" in found.notes[-1]


def test_periods_that_overlap(answer):
    summer = {"start": JUNE["start"], "end": JULY["end"]}
    earlier = {"type": "growth", "base": "month", "figure": "difference"}
    asked = intent(metric("sales", earlier), kind="attribution", during=summer)
    found = answer([order(5, amount=1), order(6, amount=10), order(7, amount=100)], asked).attribution
    assert (found.base, found.current) == (11, 110)


def test_the_queries_are_bounded(engines):
    names = [f"d{number}" for number in range(30)]
    table = {
        "date": "day",
        "dimensions": {"day": {"type": "date"}} | {name: {"column": "city", "values": list(CITIES)} for name in names},
        "metrics": {"sales": {"agg": "sum", "expr": "amount"}},
    }
    subject = load_subject({"id": "shop", "name": "shop", "tables": {"orders": table}})
    found = answer_to(why("sales"), subject, engines.load("duckdb", {"orders": (COLUMNS, noisy_orders())}))
    assert sum(event.type == "sql.result" for event in found.events) == 1 + MAX_DIMENSIONS


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (why("biggest"), "can't be shared out exactly"),
        (why("sales", JUNE), "no data for 2025-05-01 to 2025-05-31"),
        (why("sales", None), "name one"),
        (why("sales", by=[{"grain": "day"}]), "time grain"),
    ],
)
def test_what_cannot_be_explained_is_declined(answer, asked, reason):
    with pytest.raises(UnsupportedError, match=reason):
        answer([order(6), order(7)], asked)


def test_attribution_keeps_to_the_policy(answer):
    rules = [{"rows": {"region": ["华东", "华北"]}, "block": ["channel"], "mask": ["buyer"]}]
    access = load_policy({"rules": rules}, [load_subject(SHOP)]).access({"id": 1})
    orders = noisy_orders()
    found = answer(orders, why("sales"), access=access).attribution
    assert {breakdown.dimension for breakdown in found.breakdowns} == {"region", "city"}
    assert found.current == sum(row[5] for row in orders if row[0].month == 7 and row[1] != "华南")
    for dimension in ("buyer", "channel"):
        with pytest.raises(DeniedError):
            answer(orders, why("sales", by=[dimension]), access=access)


@pytest.mark.parametrize(
    ("july", "question", "opening"),
    [
        (150, "为什么上个月销售额下降了", "销售额其实没有下降。2025年7月"),
        (100, "上个月销售额下滑的原因", "销售额其实没有下降。"),
        (150, "上个月销售额为什么比6月低", "销售额其实没有下降。"),
        (50, "为什么上个月销售额涨了", "销售额其实没有上升。"),
        (150, "why did sales drop last month", "In fact, sales did not fall. For Jul"),
        (150, "why are sales down last month", "In fact, sales did not fall."),
        (50, "为什么上个月销售额下降了", "2025年7月"),
        (150, "为什么上个月销售额涨了", "2025年7月"),
        (150, "上个月销售额为什么变化", "2025年7月"),
    ],
)
def test_a_wrong_premise_is_corrected_first(tmp_path, july, question, opening):
    write_orders(tmp_path, [order(6, amount=100), order(7, amount=july)])
    with connect(tmp_path, dictionaries=SHOP) as agent:
        assert agent.session().ask(question, today=TODAY).summary.startswith(opening)
