"""Files whose rows don't simply add up, asked with no dictionary."""

from datetime import date

import pytest

from nl2intent import DictionaryError, connect
from nl2intent.schema import load_subject

TODAY = date(2025, 8, 20)
FILES = {
    "lines": """订单号,下单日期,客户,商品,商品金额,运费
A1,2025-06-03,青禾,灯,100,8
A1,2025-06-03,青禾,伞,50,8
A2,2025-07-09,远山,灯,200,12
A2,2025-07-09,远山,杯,30,12
A2,2025-07-09,远山,伞,70,12
A3,2025-07-21,青禾,杯,60,6
A3,2025-07-21,青禾,伞,90,6
A4,2025-07-22,青禾,杯,200,6
""",
    "regions": """月份,地区,销售额
2025-06,全国,100
2025-06,广东,40
2025-06,浙江,30
2025-07,全国,200
2025-07,广东,50
2025-07,浙江,90
""",
    "budget": """月份,部门,类型,金额
2025-07,市场部,预算,90
2025-07,市场部,实际,70
2025-07,研发部,预算,50
2025-07,研发部,实际,80
""",
    "currencies": """日期,客户,币种,金额,汇率
2025-07-03,青禾,USD,100,7
2025-07-08,远山,JPY,4000,0.05
2025-07-19,青禾,USD,20,7
""",
    "parts": """部门,费用项目,金额
市场部,差旅费,80
市场部,其中：机票,50
研发部,差旅费,30
研发部,办公费,5
""",
    "staff": """日期,部门,入职人数,月末人数,总资产
2025-03-31,研发部,1,20,300
2025-04-30,研发部,2,22,310
2025-05-31,研发部,3,25,305
2025-06-30,研发部,6,31,320
""",
    "contracts": """项目名称,合同金额(万元),已回款(元),毛利率(%)
东桥,2,15000,10
西桥,1,12000,30
""",
    "titled": """单位：万元
月份,门店,销售额
2025-06,甲店,900
2025-07,甲店,1200
""",
    "reports": """月份,门店,本月收入
2025-06,甲店,9
2025-07,甲店,12
""",
    "instalments": "合同号,收款日期,收款金额\n"
    + "".join(f"H{n},2025-0{month}-0{n},{n}00\n" for month in (5, 6) for n in (1, 2, 3)),
    "tickets": "订单号,日期,票款\n" + "".join(f"T{n},2025-07-0{n},{n}00\n" * 2 for n in (1, 2, 3)),
    "refunds": """退款日期,客户,退款类型,退款金额
2025-07-03,青禾,全部,900
2025-07-04,远山,全部,700
2025-07-05,青禾,部分,120
2025-07-09,白露,仅运费,8
""",
    "flows": """月份,新增员工数,年底奖金,出生人口
2025-01,4,5,10
2025-02,5,6,20
""",
    "deposits": """日期,账户,余额
2025-06-29,工行,100
2025-07-15,工行,110
2025-08-15,工行,120
2025-08-15,招行,30
""",
    "yuan": """日期,币种,金额
2025-07-03,CNY,100
2025-07-08,人民币,20
""",
    "booked": """日期,币种,原币金额,记账金额
2025-07-03,USD,100,700
2025-07-08,JPY,4000,200
""",
    "quarters": """年份,季度,销售额
2023,3,24
2024,2,20
2024,3,30
""",
    "named_quarters": """年份,季度,销售额
2024,第一季度,20
2024,第二季度,30
""",
    "late_parts": """月份,地区,产品,销售额
2025-06,全国,所有产品,80
2025-07,全国,所有产品,100
2025-07,广东,灯,40
2025-07,广东,伞,10
2025-07,浙江,灯,50
""",
    "members": """月份,期末付费会员数,月末未付工资
2025-06,10,5
2025-07,20,6
""",
    "priced": "订单号,下单日期,单价,实付金额\n"
    + "".join(f"A{n},2025-07-0{n},{price},{n}00\n" for n in (1, 2, 3) for price in (30, 40)),
    "balances": """日期,账户,余额
2025-07-01,工行,100
2025-07-05,工行,110
2025-07-05,工行,90
""",
    "bank": """日期,账户,发生额,余额
2025-07-01,工行,10,110
2025-07-01,工行,5,115
2025-07-02,建行,7,57
""",
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    agents = {}
    for name, text in FILES.items():
        path = tmp_path_factory.mktemp(name) / "明细.csv"
        path.write_text(text, "utf-8")
        agents[name] = connect(path)

    def ask(name, dialogue):
        session = agents[name].session()
        return [session.ask(question, today=TODAY) for question in dialogue.split(" -> ")][-1]

    yield ask
    for agent in agents.values():
        agent.close()


@pytest.mark.parametrize(
    ("name", "question", "rows"),
    [
        ("lines", "总运费", [(32,)]),
        ("lines", "各客户的运费", [("远山", 12), ("青禾", 20)]),
        ("lines", "各客户的运费 -> 商品金额呢", [("远山", 300), ("青禾", 500)]),
        ("lines", "灯的运费", [(20,)]),
        ("lines", "7月运费环比", [(24, 8, 16, 2)]),
        ("lines", "商品金额加运费", [(832,)]),
        ("lines", "平均每单运费", [(8,)]),
        ("lines", "平均每单商品金额", [(200,)]),
        ("lines", "7月有几单", [(3,)]),
        ("regions", "销售额", [(300,)]),
        ("regions", "7月全国的销售额", [(200,)]),
        ("regions", "哪个地区销售额最高", [("浙江", 120)]),
        ("regions", "销售额 -> 各地区呢", [("广东", 90), ("浙江", 120)]),
        ("regions", "广东销售额占全国的比例", [(90, 0.3)]),
        ("budget", "7月实际金额", [(150,)]),
        ("budget", "市场部的金额", [("实际", 70), ("预算", 90)]),
        ("currencies", "总金额", [("JPY", 4000), ("USD", 120)]),
        ("currencies", "美元的金额", [(120,)]),
        ("currencies", "金额乘以汇率", [(1040,)]),
        ("parts", "金额合计", [(115,)]),
        ("staff", "今年的月末人数", [(31,)]),
        ("staff", "今年的总资产", [(320,)]),
        ("staff", "平均每月入职人数", [(3,)]),
        ("contracts", "已回款大于合同金额的项目", [("西桥",)]),
        ("contracts", "合同金额减已回款", [("东桥", 5000), ("西桥", -2000)]),
        ("contracts", "整体毛利率", [(20,)]),
        ("titled", "销售额超过1000万的月份", [(date(2025, 7, 1), 1200)]),
        ("reports", "7月的本月收入", [(12,)]),
        ("lines", "各订单号的运费 -> 合计呢", [(32,)]),
        ("lines", "各订单号的运费 -> 按客户看", [("远山", 12), ("青禾", 20)]),
        ("lines", "平均运费 -> 商品金额呢", [(200,)]),
        ("lines", "每单平均商品金额", [(200,)]),
        ("regions", "全国销售额最高的地区", [("浙江", 120)]),
        ("regions", "全国有多少个地区", [(2,)]),
        ("regions", "销售额 -> 不含广东", [(120,)]),
        ("regions", "广东销售额占比 -> 7月呢", [(50, 0.25)]),
        ("regions", "销售额超过150的月份", [(date(2025, 7, 1), 200)]),
        ("budget", "各部门预算金额占比", [("市场部", 90, 90 / 140), ("研发部", 50, 50 / 140)]),
        ("currencies", "金额乘以2", [("JPY", 8000), ("USD", 240)]),
        ("contracts", "合同金额加已回款加合同金额", [("东桥", 55000), ("西桥", 32000)]),
        ("staff", "5月31日的总资产", [(305,)]),
        ("instalments", "今年收款金额", [(1200,)]),
        ("tickets", "总票款", [(1200,)]),
        ("refunds", "退款金额", [(1728,)]),
        ("flows", "今年的新增员工数、年底奖金和出生人口", [(9, 11, 30)]),
        ("deposits", "总余额", [(150,)]),
        ("yuan", "总金额", [(120,)]),
        ("deposits", "最新的余额", [(150,)]),
        ("quarters", "2024年第3季度销售额 -> 同比呢", [(30, 24, 6, 0.25)]),
        ("late_parts", "7月销售额", [(100,)]),
        ("members", "今年的期末付费会员数和月末未付工资", [(20, 6)]),
        ("priced", "总实付金额", [(600,)]),
        ("booked", "总记账金额", [(900,)]),
        ("quarters", "2024年第3季度销售额 -> 2024年全年呢", [(50,)]),
        ("named_quarters", "2024年第一季度销售额 -> 第二季度的呢", [(30,)]),
    ],
)
def test_the_figure_is_right(ask, name, question, rows):
    assert sorted(ask(name, question).rows) == sorted(rows)


@pytest.mark.parametrize(
    ("name", "question", "status", "words"),
    [
        ("currencies", "哪个客户金额最高", "clarify", "币种"),
        ("currencies", "各客户的金额 -> 前1名呢", "clarify", "币种"),
        ("budget", "各部门金额占比", "clarify", "类型"),
        ("lines", "日均运费", "unsupported", "重复出现"),
        ("reports", "本月收入", "unsupported", "哪一期"),
        ("currencies", "各客户金额排名", "clarify", "币种"),
        ("currencies", "USD金额占比", "unsupported", "不同币种"),
        ("currencies", "各币种金额，加上合计", "unsupported", "不同币种"),
        ("budget", "实际金额大于预算金额的部门", "unsupported", "大于"),
        ("bank", "总余额", "unsupported", "不能相加"),
        ("balances", "总余额", "unsupported", "不能相加"),
        ("bank", "最新的余额", "unsupported", "哪天"),
        ("quarters", "2024年第3季度销售额 -> 环比呢", "unsupported", "年份"),
        ("quarters", "2024年第3季度销售额占全年的比例", "unsupported", "年份"),
    ],
)
def test_no_figure_is_given(ask, name, question, status, words):
    answer = ask(name, question)
    assert answer.status == status
    assert words in answer.message


def test_a_chosen_currency_settles_the_question(ask):
    assert ask("currencies", "哪个客户金额最高 -> USD").rows == [("青禾", 120)]


def test_the_summary_ranks_no_currency_above_another(ask):
    assert "最高" not in ask("currencies", "总金额").summary


def ask_as(tmp_path, name, rule, question):
    (tmp_path / "明细.csv").write_text(FILES[name], "utf-8")
    (tmp_path / "policy.yaml").write_text(f"rules: [{{when: {{role: clerk}}, {rule}}}]", "utf-8")
    with connect(tmp_path / "明细.csv", policy=tmp_path / "policy.yaml") as agent:
        return agent.session(user={"role": "clerk"}).ask(question, today=TODAY)


def test_only_permitted_currencies_are_offered(tmp_path):
    answer = ask_as(tmp_path, "currencies", "rows: {币种: [USD]}", "哪个客户金额最高")
    assert [option.label for option in answer.options] == ["USD"]


def test_a_user_of_one_region_gets_its_figure_and_not_the_whole_s(tmp_path):
    assert ask_as(tmp_path, "regions", "rows: {地区: [广东]}", "销售额").rows == [(90,)]


def test_balances_after_each_entry_are_never_added(ask):
    figures = {cell for row in ask("bank", "7月1日的余额").rows for cell in row}
    assert {110, 115} <= figures
    assert 225 not in figures


def test_a_mean_that_runs_past_the_last_report_says_so(ask):
    assert any("2025-06-30" in note for note in ask("staff", "今年月均入职人数").notes)
    assert not ask("staff", "二季度月均入职人数").notes


@pytest.mark.parametrize("key", ["within", "per"])
def test_a_key_must_name_a_dimension_of_its_table(key):
    dimensions = {"currency": {}, "amount": {"type": "number", key: "curency"}}
    with pytest.raises(DictionaryError, match="unknown dimension 'curency'; did you mean 'currency'"):
        load_subject({"id": "pay", "name": "收款", "tables": {"pay": {"dimensions": dimensions}}})
