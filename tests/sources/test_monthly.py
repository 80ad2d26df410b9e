"""Tables with a row for each month or quarter, whose dates stand for all of it."""

from datetime import date

import pytest

from nl2intent import DictionaryError, connect
from nl2intent.schema import load_subject

TODAY = date(2025, 3, 20)
MONTHS = [(2024, 1, 10), (2024, 2, 20), (2024, 3, 30), (2025, 1, 62), (2025, 2, 56), (2025, 3, 45)]
SPELLINGS = {
    "月份": ["{}-{:02}", "{}{:02}", "{}-{:02}-01", "{}年{}月"],
    "年份,月份": ["{},{}"],
}


@pytest.fixture(scope="module", params=[(header, form) for header, forms in SPELLINGS.items() for form in forms])
def monthly(request, tmp_path_factory):
    header, form = request.param
    path = tmp_path_factory.mktemp("monthly") / "月报.csv"
    lines = [f"{form.format(year, month)},甲店,{sales}" for year, month, sales in MONTHS]
    path.write_text("\n".join([f"{header},门店,销售额", *lines]), "utf-8")
    with connect(path) as agent:
        yield agent


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("2月销售额", [(56,)]),
        ("今年以来的销售额", [(163,)]),
        ("近2个月销售额", [(101,)]),
        ("2月日均销售额", [(2,)]),
        ("2月销售额趋势", [(date(2025, 2, 1), 56)]),
        ("今年销售额同比", [(163, 60, 103, 103 / 60)]),
    ],
)
def test_whole_months_are_answered(monthly, question, rows):
    assert monthly.session().ask(question, today=TODAY).rows == rows


@pytest.mark.parametrize(
    "question",
    ["2月1日的销售额", "近30天销售额", "上周销售额", "2月每天的销售额", "2月周末的销售额", "截至2月15日的销售额"],
)
def test_a_part_of_a_month_is_declined(monthly, question):
    answer = monthly.session().ask(question, today=TODAY)
    assert answer.status == "unsupported"
    assert "只记录到月份" in answer.message


def subject_with(**date_keys):
    table = {
        "date": "quarter",
        "dimensions": {"quarter": {"name": "报告期", **date_keys}},
        "metrics": {"sales": {"name": "销售额", "agg": "sum", "expr": "sales"}},
    }
    return {"id": "reports", "name": "季报", "tables": {"reports": table}}


def test_a_dictionary_can_say_that_a_date_stands_for_its_quarter(tmp_path):
    (tmp_path / "reports.csv").write_text("quarter,sales\n2024-07-01,5\n2024-10-01,7\n", "utf-8")
    with connect(tmp_path, dictionaries=[subject_with(type="date", grain="quarter")]) as agent:
        assert agent.session().ask("去年10月到12月的销售额", today=TODAY).rows == [(7,)]
        for question in ("去年10月的销售额", "去年每月销售额"):
            assert "只记录到季度" in agent.session().ask(question, today=TODAY).message


@pytest.mark.parametrize("keys", [{}, {"type": "date", "stored_as": "year"}])
def test_only_a_full_date_takes_a_grain(keys):
    with pytest.raises(DictionaryError, match="only a date that holds more than a year"):
        load_subject(subject_with(grain="month", **keys))


@pytest.mark.parametrize("form", ["{}", "Q{}", "第{}季度"])
def test_a_quarter_beside_a_year(tmp_path, form):
    rows = [(2023, 3, 1), (2024, 2, 20), (2024, 3, 300)]
    lines = [f"{year},{form.format(quarter)},甲店,{sales}" for year, quarter, sales in rows]
    (tmp_path / "季报.csv").write_text("\n".join(["年份,季度,门店,销售额", *lines]), "utf-8")
    with connect(tmp_path) as agent:
        session = agent.session()
        assert session.ask("2024年第三季度的销售额", today=TODAY).rows == [(300,)]
        assert session.ask("二季度呢", today=TODAY).rows == [(20,)]


def test_a_long_table_may_be_dated_more_finely_further_on(tmp_path):
    ends = [f"2024-{month:02}-31,商品{n},1" for month in (1, 3, 5, 7) for n in range(500)]
    (tmp_path / "盘点.csv").write_text("\n".join(["日期,品名,库存量", *ends, "2024-08-10,商品1,7"]), "utf-8")
    with connect(tmp_path) as agent:
        assert agent.session().ask("2024年8月10日的库存量", today=TODAY).rows == [(7,)]


def test_a_level_is_of_the_last_date_even_within_a_month(tmp_path):
    (tmp_path / "reports.csv").write_text("quarter,sales\n2024-07-01,5\n2024-07-15,7\n", "utf-8")
    subject = subject_with(type="date", grain="month")
    subject["tables"]["reports"]["metrics"]["sales"]["snapshot"] = True
    with connect(tmp_path, dictionaries=[subject]) as agent:
        assert agent.session().ask("去年7月的销售额", today=TODAY).rows == [(7,)]
