import json
from datetime import date

import pytest
from hypothesis import given, settings
from jsonschema import Draft202012Validator

from nl2intent.dialog.dsl import DslError, dsl_schema, from_dsl, to_dsl
from nl2intent.errors import UnsupportedError
from nl2intent.files import bundled
from nl2intent.policy import DeniedError, load_policy
from nl2intent.restate import restate
from nl2intent.schema import check_intent, load_subject
from tests.sql import world
from tests.sql.strategies import intents

TODAY = date(2025, 8, 20)
SUBJECTS = {name: load_subject(bundled("dictionaries") / f"{name}.yaml") for name in ("sales", "logistics")}
JULY = "下单日期 2025-07-01至2025-07-31"


def read(query, **options):
    return from_dsl(query, SUBJECTS, today=TODAY, **options)


def words(intent):
    return restate(intent, SUBJECTS[intent.subject], "zh")


@settings(max_examples=300, deadline=None, derandomize=True)
@given(intents())
def test_every_intent_converts_and_back(intent):
    subject = world.subject()
    text = json.dumps(to_dsl(intent, subject))
    try:
        check_intent(intent, subject)
    except UnsupportedError:
        with pytest.raises(UnsupportedError):
            from_dsl(text, {subject.id: subject}, today=TODAY)
    else:
        assert from_dsl(text, {subject.id: subject}, today=date(2001, 1, 1)) == intent


@settings(max_examples=40, deadline=None, derandomize=True)
@given(intents())
def test_what_is_written_fits_the_schema(intent):
    Draft202012Validator(dsl_schema(world.subject())).validate(to_dsl(intent, world.subject()))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"metrics": ["营收"], "period": "上个月"}, f"销售额；{JULY}"),
        ({"metrics": "gmv", "period": {"from": "2025-07-01", "through": "2025-07-31"}}, f"销售额；{JULY}"),
        ({"metrics": "sales", "dimensions": "门店", "limit": 3}, "各门店的销售额；不限时间；按销售额从高到低，取前3个"),
        ({"metrics": "销售额", "dimensions": "月", "period": "近3个月"}, "每月的销售额；下单日期 2025-06-01至2025-08-"),
        ({"metrics": "销量", "filters": {"field": "城市", "in": ["杭州", "Suzhou"]}}, "城市为杭州市、苏州市"),
        ({"metrics": "销量", "filters": {"field": "渠道", "!=": "电商"}}, "渠道不是电商（线上、直播）"),
        ({"metrics": "订单数", "filters": {"field": "订单金额", ">": 1000}}, "订单金额大于1000元"),
        ({"metrics": "运单数", "filters": {"field": "运输方式", "=": "空运"}}, "运输方式为航空"),
        ({"metrics": "销售额", "compare": "环比"}, "2025-08-01至2025-08-20 对比 2025-07-01至2025-07-20"),
        ({"metrics": {"metric": "销售额", "calculations": "share"}, "dimensions": "大区"}, "分母是所有大区的销售额"),
        ({"kind": "attribution", "metrics": "毛利率", "period": "上个月"}, f"毛利率变化的原因；{JULY}"),
        ({"kind": "detail", "table": "商品", "sort": "-标价"}, "商品明细：商品名称、品类、品牌、标价；按标价从高到低"),
        ({"dimensions": "品牌"}, "列出商品的品牌"),
        ({"metrics": "年龄", "dimensions": "性别"}, "各性别的平均年龄"),
    ],
)
def test_names_and_periods_as_people_say_them(query, expected):
    intent = read(query)
    assert expected in words(intent)
    schema = dsl_schema(SUBJECTS[intent.subject])
    Draft202012Validator.check_schema(schema)
    assert Draft202012Validator(schema).is_valid(query) == (query.get("metrics") != "gmv")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"metric": ["销售额"]}, "did you mean 'metrics'"),
        ({"metrics": ["销售颜"]}, r"metrics\[0\]: unknown metric or dimension '销售颜'; did you mean '销售额'"),
        ({"metrics": "销售额", "period": "那阵子"}, "period: '那阵子' is not a period"),
        ({"metrics": "销售额", "period": {"from": "2025-07-01", "end": "2025-07-31"}}, "unknown key 'end'"),
        ({"metrics": "销售额", "period": {"from": "2025-02-30"}}, "period.from: .* is not a date"),
        ({"metrics": "销售额", "filters": [{"field": "城市", "in": ["拉萨"]}]}, "城市 has no value '拉萨'"),
        ({"metrics": "销售额", "filters": [{"field": "城市"}]}, "give exactly one of"),
        ({"metrics": "销售额", "limit": 0}, "limit: count"),
        ({"metrics": "城市", "subject": "sales"}, "put it in 'dimensions'"),
        ({"metrics": "销售额", "subject": "sails"}, "did you mean 'sales'"),
        ({"metrics": "销售额", "version": 2}, "version"),
        ({"continue": True}, "no earlier query"),
        ("{", "not valid JSON"),
        ("[]", "expected an object"),
        ("[" * 50_000, "not valid JSON"),
        ({"metrics": ["销售额"] * 6000}, "5000 values"),
        ('{"filters": ' + '{"not": ' * 40 + "{}" + "}" * 41, "32 levels"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_error_says_what_to_fix(query, expected):
    with pytest.raises(DslError, match=expected):
        read(query)


@pytest.mark.parametrize("junk", [None, True, -1, 1e999, 10**400, "", "x", [], [[]], [None], {}, {"x": 1}], ids=type)
def test_junk_in_any_place_gives_an_intent_or_a_clear_error(junk):
    def spoilt(value):
        yield junk
        for key, item in (
            value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
        ):
            for other in spoilt(item):
                copy = value.copy()
                copy[key] = other
                yield copy

    query = {
        "subject": "sales",
        "kind": "aggregate",
        "today": "2025-08-20",
        "metrics": [
            {"op": "/", "left": {"agg": "sum", "of": "订单金额"}, "right": 2, "calculations": [{"type": "rank"}]}
        ],
        "dimensions": [{"field": "年龄", "bins": {"width": 10}}, {"grain": "month"}],
        "period": {"from": "2025-01-01", "through": "2025-02-01", "unit": "day"},
        "filters": [{"or": [{"field": "渠道", "in": ["线上"]}, {"field": "年龄", ">": 3}, {"weekdays": [1]}]}],
        "sort": [{"by": "年龄", "order": "asc"}],
        "limit": {"count": 3, "within": "年龄"},
        "chart": {"type": "bar", "color": "年龄"},
    }
    previous, refused = read(query), 0
    for variant in spoilt(query):
        for options in ({}, {"previous": previous}):
            try:
                read(variant | {"continue": True} if options and isinstance(variant, dict) else variant, **options)
            except (DslError, UnsupportedError):
                refused += 1
    assert refused > 20


def test_a_query_continues_the_previous_one():
    filters = [{"field": "城市", "in": "杭州"}, {"field": "渠道", "in": "线上"}]
    first = read({"metrics": "销售额", "dimensions": "品类", "period": "2023年8月", "filters": filters, "limit": 3})
    assert "2023-07-01至2023-07-31" in words(read({"period": "7月"}, previous=first))
    assert "城市为苏州市，渠道为线上" in words(read({"filters": {"field": "城市", "in": "苏州"}}, previous=first))
    assert read({"filters": None}, previous=first).filter is None
    assert words(read({"add": {"metrics": "毛利"}}, previous=first)).startswith("各品类的销售额、毛利；")
    assert "按毛利从高到低，取前3个" in words(read({"continue": True, "metrics": "毛利"}, previous=first))
    assert words(read({"metrics": "毛利"}, previous=first)) == "毛利；不限时间"


def test_a_policy_hides_names_and_values():
    rules = [{"when": {"role": "intern"}, "block": ["profit"], "rows": {"region": ["华东"]}}]
    access = load_policy({"rules": rules}, SUBJECTS.values()).access({"role": "intern"})
    schema = json.dumps(dsl_schema(SUBJECTS["sales"], access=access), ensure_ascii=False)
    assert "华东" in schema and "华南" not in schema and "毛利率" not in schema
    with pytest.raises(DeniedError):
        read({"metrics": "毛利率"}, access=access)
    with pytest.raises(DslError) as error:
        read({"metrics": "毛利比率", "subject": "sales"}, access=access)
    assert "毛利率" not in str(error.value)
