from functools import partial

import pytest

from nl2intent.dialog.definitions import define
from nl2intent.files import bundled
from nl2intent.parser import Parser
from nl2intent.policy import load_policy

PARSER = Parser([bundled("dictionaries") / "sales.yaml", bundled("dictionaries") / "logistics.yaml"])


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("客单价是怎么算的", "客单价 = 销售额 ÷ 订单数"),
        ("请问一下，毛利率的计算公式是什么？", "毛利率 = 毛利 ÷ 销售额"),
        ("什么是大单", "订单金额大于1000"),
        ("多少算大单", "订单金额大于1000"),
        ("退款额的口径", "status = '已退款'"),
        ("GMV是什么意思", "不含运费"),
        ("库存量如何统计", "最后一个盘点日期"),
        ("毛利和毛利率有什么区别", "销售额减去商品成本"),
        ("电商指什么", "线上、直播"),
        ("运输方式的含义", "公路、铁路、航空"),
        ("有哪些指标", "准时率"),
        ("有哪些维度", "会员等级"),
        ("库存量可以按哪些维度看", "盘点日期"),
        ("我能问什么", "上周各承运商的运单数"),
        ("How is gross margin calculated?", "gross margin = gross profit ÷ sales"),
        ("what does AOV mean", "sales ÷ order count"),
        ("which metrics are available?", "on-time rate"),
        ("What can I ask?", "top 5 products"),
    ],
)
def test_a_definition_comes_from_the_dictionary(question, expected):
    result = PARSER.parse(question)
    assert (result.status, result.kind) == ("ok", "definition")
    assert expected in result.message
    assert result.sources


@pytest.mark.parametrize("question", ["它是怎么算的", "这个数怎么算出来的", "口径是什么", "how is that calculated"])
def test_a_definition_of_the_last_answer(question):
    defined = partial(define, question, [], PARSER.terms, subject=None, language="zh")
    assert defined(previous=PARSER.parse("上个月各大区的客单价").intent).sources[0].id == "basket"
    assert defined() is None


@pytest.mark.parametrize(
    "question",
    [
        "销售额是多少",
        "有哪些门店",
        "销售额最高的品类是什么",
        "龙井茶的品牌是什么",
        "龙井茶是什么品类",
        "上个月的客单价是什么",
        "解释一下销售额为什么下降",
        "复购率是怎么算的",
        "what is the revenue",
        "what is the mean price",
        "what is revenue by region",
    ],
)
def test_other_questions_are_left_alone(question):
    assert PARSER.parse(question).kind != "definition"


def test_a_column_named_like_a_definition_word_stays_data():
    table = {"dimensions": {"kpi": {"name": "指标", "values": ["甲类", "乙类"]}}}
    assert Parser([{"id": "a", "name": "考核", "tables": {"t": table}}]).parse("有哪些指标").kind == "data"


def test_sources_name_the_formula_and_its_parts():
    assert [source.place for source in PARSER.parse("客单价怎么算").sources] == [
        "sales.yaml: metrics.basket",
        "sales.yaml: tables.order_lines.metrics.sales",
        "sales.yaml: tables.orders.metrics.order_count",
    ]


def test_nothing_hidden_is_defined_listed_or_suggested():
    rules = [{"when": {"role": "intern"}, "block": ["profit"], "rows": {"region": ["华东"]}}]
    access = load_policy({"rules": rules}, PARSER.subjects.values()).access({"role": "intern"})

    def shown(access):
        questions = ("有哪些指标", "我能问什么", "大区是什么意思", "什么是北上广", "毛利率怎么算")
        results = [PARSER.parse(question, access=access) for question in questions]
        offers = [
            o
            for text in ("毛", "华", "北")
            for find in (PARSER.suggest, PARSER.search)
            for o in find(text, access=access, subject="sales")
        ]
        return " ".join([*(r.message for r in results if r.kind == "definition"), *(offer.word for offer in offers)])

    for secret in ("毛利", "华南", "北京"):
        assert secret in shown(None)
        assert secret not in shown(access)
    assert "华东" in shown(access)
