"""Numbers in whole questions. How each numeral is read alone is tested in tests/dates."""

import pytest

from tests.parser.demo import TODAY, parse, parser


def bounds(result):
    assert result.intent, result.message
    condition = result.intent.filter
    return [(str(bound.comparator), bound.right) for bound in getattr(condition, "items", [condition])]


@pytest.mark.parametrize(
    ("words", "low", "high"),
    [
        ("3到5万", 30_000, 50_000),
        ("三万至五万", 30_000, 50_000),
        ("5000到2万", 5000, 20_000),
        ("10-20w", 100_000, 200_000),
        ("0.5~1.2亿", 50_000_000, 120_000_000),
    ],
)
def test_a_range_includes_its_ends_and_shares_a_scale_where_that_keeps_its_order(words, low, high):
    assert bounds(parse(f"销售额{words}的门店")) == [(">=", low), ("<=", high)]


@pytest.mark.parametrize(
    ("words", "comparator"),
    [
        *[("300以上", ">="), ("至少300", ">="), ("不低于300", ">="), ("≥300", ">=")],
        *[("300以下", "<="), ("不超过300", "<="), ("300元以内", "<=")],
        *[("超过300", ">"), ("大于三百", ">"), ("比300高", ">"), ("低于300", "<"), ("不到300块", "<")],
    ],
)
def test_which_words_include_the_bound(words, comparator):
    assert bounds(parse(f"订单金额{words}的订单数")) == [(comparator, 300)]


@pytest.mark.parametrize(
    ("words", "value"),
    [("三成", 0.3), ("三成半", 0.35), ("百分之十二点五", 0.125), ("12.5%", 0.125), ("四分之一", 0.25)],
)
def test_a_rate_is_a_fraction(words, value):
    assert bounds(parse(f"毛利率超过{words}的商品")) == [(">", pytest.approx(value))]


@pytest.mark.parametrize(
    ("words", "value"),
    [("重量超过2吨", 2000), ("重量超过500克", 0.5), ("重量超过十斤", 5), ("重量超过30kg", 30), ("里程超过800米", 0.8)],
)
def test_a_quantity_is_converted_to_its_field_s_unit(words, value):
    assert bounds(parser("logistics").parse(f"{words}的运单数", today=TODAY)) == [(">", pytest.approx(value))]


@pytest.mark.parametrize(
    "question", ["销售额超过两三万的门店", "销售额超过几万的门店", "销售额超过2吨的门店", "销量前2.5的商品"]
)
def test_a_rough_or_unfitting_number_is_declined(question):
    assert parse(question).status == "unsupported"


@pytest.mark.parametrize("name", ["三亚", "五一广场店", "四川"])
def test_a_name_keeps_its_numerals(name):
    result = parse(f"{name}销售额")
    assert [(span.text, span.role) for span in result.spans] == [(name, "value"), ("销售额", "metric")]
