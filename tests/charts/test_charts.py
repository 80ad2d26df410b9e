import csv
import json
from datetime import date
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from nl2intent.agent import export
from nl2intent.agent.charts import Figures, chart_spec
from nl2intent.dialog.dsl import from_dsl
from nl2intent.files import bundled
from nl2intent.intent import Chart
from nl2intent.restate import column_names
from nl2intent.schema import load_subject
from tests.engines.services import need_package

SALES = load_subject(bundled("dictionaries") / "sales.yaml")
REGIONS = [("华东", 920_000.0), ("华南", 1_350_000.0), (None, 80_000.0), ("华北", 610_000.0)]
CHANNELS = [(r, c, v * k) for r, v in REGIONS for c, k in (("线上", 0.5), ("线下", 0.3), ("直播", 0.2))]
MONTHS = [(date(2025, m, 1), 100_000.0 + 9000 * m * (m % 3)) for m in (1, 2, 3, 5, 6, 7, 8)]
BY_REGION = {"metrics": "销售额", "dimensions": "大区"}
BY_TWO = {"metrics": "销售额", "dimensions": ["大区", "渠道"]}
BY_MONTH = {"metrics": "销售额", "dimensions": "month", "period": "今年"}


def figures(query, rows, language="zh"):
    intent = from_dsl(query, {"sales": SALES}, today=date(2025, 8, 20))
    return Figures(intent, SALES, column_names(intent, SALES, language), rows, language)


CASES = {
    "kpi": figures({"metrics": ["销售额", "毛利率"], "period": "上个月"}, [(123_456_789.0, 0.315)]),
    "bar": figures(BY_REGION | {"totals": True}, [*REGIONS, ("合计", 2_960_000.0)]),
    "long_bar": figures({"metrics": "销量", "dimensions": "商品"}, [(f"商品.[{n}]", n * 7) for n in range(1, 61)]),
    "grouped_bar": figures(BY_TWO, CHANNELS),
    "stacked_bar": figures(BY_TWO | {"chart": "stacked_bar"}, CHANNELS, "en"),
    "line": figures(BY_MONTH | {"compare": "同比"}, [(m, v, v * 0.8, v * 0.2, m.month / 30) for m, v in MONTHS]),
    "area": figures(
        BY_MONTH | {"dimensions": ["渠道", "month"], "chart": "area"},
        [(c, m, v * k) for m, v in MONTHS for c, k in (("线上", 1), ("线下", 0.4))],
    ),
    "pie": figures(BY_REGION | {"chart": "pie"}, REGIONS),
    "scatter": figures(
        {"metrics": ["销售额", "毛利率"], "dimensions": "大区", "chart": "scatter"},
        [(r, v, 0.2 + len(r or "") / 50 + v / 1e7) for r, v in REGIONS],
    ),
    "histogram": figures(
        {"metrics": {"count": "客户"}, "dimensions": {"field": "年龄", "bins": {"width": 10}}},
        [(20.0, 31), (30.0, 55), (40.0, 24), (60.0, 4), (None, 2)],
    ),
    "heatmap": figures(BY_TWO | {"chart": "heatmap"}, CHANNELS),
    "facets": figures(BY_TWO | {"chart": {"type": "bar", "facet": "渠道"}}, CHANNELS),
}


@cache
def validator():
    need_package("altair")
    from jsonschema import Draft7Validator

    path = Path(find_spec("altair").origin).parent / "vegalite/v6/schema/vega-lite-schema.json"
    return Draft7Validator(json.loads(path.read_text("utf-8")))


def test_the_cases_cover_every_chart():
    assert {case.intent.vis.chart for case in CASES.values()} == set(Chart) - {Chart.TABLE}


def test_a_running_period_is_marked():
    assert "最后一期尚未结束" in chart_spec(figures(BY_MONTH, MONTHS))["title"]["subtitle"]
    assert "最后一期尚未结束" not in chart_spec(figures(BY_MONTH, MONTHS[:-1]))["title"]["subtitle"]


def test_a_pie_s_legend_gives_the_shares_asked_for():
    query = BY_REGION | {"metrics": ["销售额", {"metric": "销售额", "calculations": "share"}], "chart": "pie"}
    spec = chart_spec(figures(query, [("华东", 30.0, 0.75), ("华南", 10.0, 0.25)]))
    assert spec["encoding"]["color"]["sort"] == ["华东  30元  75%", "华南  10元  25%"]


@pytest.mark.parametrize("name", CASES)
def test_a_spec_is_valid_and_draws(name, tmp_path):
    need_package("vl_convert")
    validator().validate(chart_spec(CASES[name]))
    export.save(CASES[name], tmp_path / "chart.svg")
    svg = (tmp_path / "chart.svg").read_text("utf-8")
    assert chart_spec(CASES[name])["title"]["text"][0] in svg
    assert "NaN" not in svg and "undefined" not in svg


def test_bars_descend_with_the_null_group_and_without_the_total():
    assert chart_spec(CASES["bar"])["encoding"]["x"]["sort"] == ["华南", "华东", "华北", "（空）"]


def test_a_chart_says_when_it_leaves_groups_out():
    spec = chart_spec(CASES["long_bar"])
    assert len(spec["data"]["values"]) == 50 and "一部分" in spec["title"]["subtitle"][-1]


def test_rows_with_one_label_are_not_piled_up():
    assert chart_spec(figures(BY_REGION, [("张**", 2), ("张**", 1)]))["encoding"]["x"]["sort"] == ["张**", "张** (2)"]


def test_a_pie_of_negative_figures_becomes_bars():
    assert chart_spec(figures(BY_REGION | {"chart": "pie"}, [("华东", 5), ("华南", -2)]))["mark"] == "bar"


def test_no_chart_for_a_table_or_no_rows(tmp_path):
    assert chart_spec(figures(BY_REGION | {"chart": "table"}, REGIONS)) is None
    with pytest.raises(export.ExportError, match="no chart"):
        export.save(figures(BY_REGION, []), tmp_path / "chart.svg")
    assert not list(tmp_path.iterdir())


AWKWARD = figures(BY_REGION, [("=1+1", -5.0), ("007", 2.0), ("</script><b>x", 1.0)])


def test_csv_cells_never_run(tmp_path):
    export.save(AWKWARD, tmp_path / "rows.csv")
    rows = list(csv.reader((tmp_path / "rows.csv").read_text("utf-8-sig").splitlines()))
    assert rows[:2] == [["大区", "销售额"], ["'=1+1", "-5.0"]]


def test_excel_cells_keep_their_types(tmp_path):
    need_package("xlsxwriter")
    need_package("openpyxl")
    from openpyxl import load_workbook

    export.save(AWKWARD, tmp_path / "rows.xlsx")
    sheet = load_workbook(tmp_path / "rows.xlsx").active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A2", "A3", "B2")] == [
        ("=1+1", "s"),
        ("007", "s"),
        (-5, "n"),
    ]


def test_html_is_whole_and_text_stays_text(tmp_path):
    need_package("vl_convert")
    export.save(AWKWARD, tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert page.count("</script>") == 2 and "<script src" not in page and "<b>x" not in page
    shown = export.mimebundle(AWKWARD, heading=["<i>"])["text/html"]
    assert "<svg" in shown and "&lt;i&gt;" in shown and "<b>x" not in shown


def test_a_png_is_refused_rather_than_drawn_with_boxes(tmp_path, monkeypatch):
    need_package("vl_convert")
    monkeypatch.setattr(export, "_draws_chinese", lambda: False)
    with pytest.raises(export.ExportError, match="install one"):
        export.save(CASES["bar"], tmp_path / "chart.png")
    monkeypatch.setattr(export, "_draws_chinese", lambda: True)
    export.save(CASES["bar"], tmp_path / "chart.png")
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")


def test_dataframe():
    need_package("pandas")
    assert export.to_dataframe(AWKWARD).to_dict("list")["销售额"] == [-5.0, 2.0, 1.0]


@pytest.mark.parametrize(("name", "problem"), [("rows.doc", "must end in"), ("missing/rows.csv", "No such file")])
def test_a_bad_path(name, problem, tmp_path):
    with pytest.raises(export.ExportError, match=problem):
        export.save(AWKWARD, tmp_path / name)
