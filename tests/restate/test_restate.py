from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings

from nl2intent.dialog.dsl import from_dsl
from nl2intent.files import bundled
from nl2intent.intent import conditions
from nl2intent.restate import column_names, restate
from nl2intent.schema import load_subject
from tests.sql import world
from tests.sql.strategies import intents

SALES = load_subject(bundled("dictionaries") / "sales.yaml")
HANGZHOU = {"benchmark": {"field": "城市", "in": "杭州"}}
ONLINE_IN_THE_SOUTH = [{"field": "渠道", "in": "线上"}, {"field": "大区", "in": "华南"}]


def words(query, language="zh", subject=SALES):
    return restate(from_dsl(query, {"sales": subject}, today=date(2025, 3, 15)), subject, language)


def calculated(metric, *steps, **own):
    return {"metric": metric, "calculations": steps, **own}


@pytest.mark.parametrize(
    ("query", "chinese", "english"),
    [
        ({"period": "今年", "compare": "year"}, "2025-01-01至2025-03-15 对比 2024-01-01至2024-03-15", "like for like"),
        ({"period": "上周", "compare": "year"}, "对比 2024-03-04至2024-03-10", "against 2024-03-04 to 2024-03-10"),
        ({"dimensions": "month", "compare": "previous"}, "每期与1个月前相比", "each against 1 month earlier"),
        ({"dates": {"field": "签收日期", "period": "昨天"}}, "签收日期 2025-03-14", "delivery date 2025-03-14"),
        (
            {"metrics": ["销售额", "销售目标"], "period": "2月"},
            "下单日期、目标日期 2025-02-01至2025-02-28",
            "target date",
        ),
        ({"metrics": "库存量", "dimensions": "month"}, "每期最后一个盘点日期", "last stock date in each period"),
        (
            {"metrics": calculated("销售额", "share", part={"field": "渠道", "in": "线上"})},
            "分母是不限渠道时的销售额",
            "whatever the channel",
        ),
        (
            {"metrics": calculated("销售额", "share"), "dimensions": ["month", "大区"]},
            "同一月份内所有大区的销售额",
            "within the same month, over every region",
        ),
        (
            {"metrics": calculated("销售额", {"type": "per_period", "unit": "day"}), "period": "本月"},
            "2025-03-01至2025-03-15的日历天数",
            "calendar days of 2025-03-01 to 2025-03-15",
        ),
        (
            {"metrics": calculated("客单价", {"type": "per_period", "unit": "day"})},
            "各日数值的平均",
            "mean of each day",
        ),
        ({"dimensions": "门店", "filters": {"field": "毛利率", "<": 0.07}}, "毛利率小于7%", "gross margin is under 7%"),
        (
            {"dimensions": "门店", "filters": {"field": "毛利率", ">": {"benchmark": "all"}}},
            "毛利率大于整体的毛利率",
            "gross margin is over that of the whole",
        ),
        (
            {"dimensions": "城市", "filters": {"field": "销售额", ">": HANGZHOU}},
            "销售额大于杭州市的销售额",
            "is over that where city is 杭州市",
        ),
        (
            {"dimensions": "城市", "filters": [*ONLINE_IN_THE_SOUTH, {"field": "销售额", ">": HANGZHOU}]},
            "比较基准（城市为杭州市）不受“大区为华南”限制",
            'is without the condition "region is 华南"',
        ),
        ({"dimensions": "门店", "limit": {"count": 1, "offset": 1}}, "取第2个", "number 2"),
        (
            {"metrics": {"op": "-", "left": "销售额", "right": {"op": "-", "left": "运费", "right": "退款额"}}},
            "销售额 − (运费 − 退款额)",
            "− (shipping fee − refunds)",
        ),
    ],
)
def test_each_choice_is_spelt_out(query, chinese, english):
    query = {"metrics": "销售额"} | query
    assert chinese in words(query)
    assert english in words(query, "en")


def test_lagging_data_cuts_a_comparison_earlier():
    lagging = replace(SALES, dictionary=SALES.dictionary.model_copy(update={"lag_days": 1}))
    assert "2025-03-14 对比 2025-02-01至2025-02-14" in words({"metrics": "销售额", "compare": "环比"}, subject=lagging)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(intents())
def test_any_intent_has_words_and_unique_headings(intent):
    for language in ("zh", "en"):
        text = restate(intent, world.subject(), language)
        assert all(leaf.text in text for leaf in conditions(intent.filter) if leaf.type == "match")
        assert all(str(period.start or "")[:10] in text for dates in intent.dates for period in dates.periods)
        names = column_names(intent, world.subject(), language)
        assert len(set(names)) == len(intent.dimensions) + len(intent.metrics)
