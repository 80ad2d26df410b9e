"""Writing an inferred dictionary, merging a glossary into it, and checking a dictionary."""

from datetime import date

import openpyxl
import pytest

from nl2intent.errors import FileError
from nl2intent.intent import Intent, Measure, MetricRef
from nl2intent.schema import load_subject
from nl2intent.sources import open_source
from nl2intent.sources.infer import check_dictionary, dictionary_yaml, infer_dictionary, write_dictionary
from nl2intent.sql import compile_sql

GLOSSARY = """类型,名称,表,字段,别名,公式,条件,单位,关联表,关联字段,负责人
指标,实收,,,到账,SUM（金额）,state = 'paid',元,,,
指标,笔均,,,,实收 / COUNT(金额),,元,,,小王
实体,网点,shops,,"门店、店铺",,,,,,
字段,渠道,,ch,,,,,,,
关系,,orders,outlet,,,,,shops,code,
别名,web,,渠道,线上；网上,,,,,,
别名,金额,,,流水,,,,,,
"""


@pytest.fixture
def source(tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "orders.csv").write_text(
        'date,outlet,ch,state,金额,"no: #1",on\n'
        "2024-03-01,1,web,paid,10,1.5,no\n2024-03-02,1,app,paid,20,2.5,yes\n2024-03-02,2,web,void,40,1,no\n",
        "utf-8",
    )
    (data / "shops.csv").write_text("code,name,area\n1,North,East\n2,South,East\n")
    with open_source(data) as opened:
        yield opened


def merged(source, glossary):
    path = glossary.with_name("merged.yaml")
    remarks = write_dictionary(source, path, glossary=glossary)
    return load_subject(path), remarks


def value(subject, source, metric):
    intent = Intent(subject=subject.id, today=date(2025, 1, 1), metrics=(Measure(value=MetricRef(id=metric)),))
    return source.run(compile_sql(intent, subject)).rows[0][0]


def test_the_written_file_is_the_inferred_dictionary_with_its_doubts(source, tmp_path):
    doubts = write_dictionary(source, path := tmp_path / "d.yaml")
    assert load_subject(path).dictionary == load_subject(infer_dictionary(source)).dictionary
    lines = path.read_text("utf-8").splitlines()
    marked = next(at for at, line in enumerate(lines) if "# CHECK: its name doesn't say" in line)
    assert lines[marked + 1].lstrip().startswith("outlet: {name: outlet,")
    assert any(doubt.startswith("outlet: its name") for doubt in doubts)
    assert path.read_text("utf-8") == dictionary_yaml(source)
    assert check_dictionary(path, source) == []


def test_an_existing_file_is_never_overwritten(source, tmp_path):
    (path := tmp_path / "d.yaml").write_text("mine")
    with pytest.raises(FileError, match="never overwritten"):
        write_dictionary(source, path)
    assert path.read_text() == "mine"


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_glossary_from_csv(source, tmp_path, encoding):
    (path := tmp_path / "g.csv").write_text("术语表\n" + GLOSSARY, encoding)
    subject, remarks = merged(source, path)
    assert (subject.tables["shops"].name, subject.tables["shops"].aliases) == ("网点", ("门店", "店铺", "shops"))
    assert (subject.dimensions["ch"].name, subject.dimensions["ch"].values) == ("渠道", {"web": ("线上", "网上")})
    assert subject.metrics["金额.sum"].aliases == ("流水",)
    assert "shops" in subject.paths["orders"]
    assert (value(subject, source, "实收"), value(subject, source, "笔均")) == (30, 10)
    assert any("not read: 负责人" in remark for remark in remarks)


def test_a_glossary_from_a_workbook_with_a_sheet_for_each_kind(source, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Metrics"
    book.active.append(["Name", "Table", "Formula", "Unit"])
    book.active.append(["channels", "orders", "count(distinct ch)", None])
    book.active.append(["odd share", "orders", "channels ÷ (COUNT(*) + 1)", "%"])
    entities = book.create_sheet("Entities")
    entities.append(["Entity", "Table", "Synonyms"])
    entities.append(["sale", "orders", "deal"])
    book.save(path := tmp_path / "g.xlsx")
    subject, _ = merged(source, path)
    assert (value(subject, source, "odd share"), subject.metrics["odd share"].percent) == (0.5, True)
    assert subject.tables["orders"].aliases == ("deal", "orders")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("entity,x,shop s2,,,,", "did you mean 'shops'"),
        ("metric,x,orders,,SUM(金额额),,", "did you mean '金额'"),
        ("metric,x,,,nothing / 2,,", "no metric above it"),
        ("metric,x,,,SUM(金额,,", "check its brackets"),
        ("metric,x,,,COUNT(*),,", "give its table"),
        ("metric,x,orders,,DROP TABLE orders,,", "can't use"),
        ("relationship,,orders,ch,,shops,area", "area repeats in shops"),
        ("colour,x,,,,,", "give it a kind"),
    ],
)
def test_a_faulty_term_names_its_row_and_writes_nothing(source, tmp_path, row, cause):
    (path := tmp_path / "g.csv").write_text(f"kind,name,table,column,formula,to,key\n{row}\n", "utf-8")
    with pytest.raises(FileError, match=f"the row .*{cause}"):
        merged(source, path)
    assert not path.with_name("merged.yaml").exists()


FAULTY = """\
id: s
name: s
tables:
  orders:
    joins: [{to: shops, column: ch}]
    dimensions:
      ch: {values: {web: [online], app: [Online]}}
      state: {aliases: [takings]}
    metrics:
      sales: {aliases: [revenue, takings], agg: sum, expr: 金额}
      income: {aliases: [Revenue], agg: sum, expr: "金额 + CAST(state AS INT)"}
  shops:
    key: area
"""


def test_check_finds_clashing_words_without_a_database(tmp_path):
    (path := tmp_path / "d.yaml").write_text(FAULTY, "utf-8")
    found = {
        (finding.level, *str(finding).removeprefix(str(path)).split("'")[:2]) for finding in check_dictionary(path)
    }
    assert found == {
        ("error", ":7: tables.orders.dimensions.ch: ", "online"),
        ("warning", ":10: tables.orders.metrics.sales: ", "takings"),
        ("error", ":11: tables.orders.metrics.income: ", "revenue"),
    }


def test_check_finds_a_repeated_key_and_a_metric_that_does_not_run(source, tmp_path):
    (path := tmp_path / "d.yaml").write_text(FAULTY, "utf-8")
    key, metric = map(str, check_dictionary(path, source)[3:])
    assert ":13: tables.shops.key: the key East is in several rows" in key
    assert ":11: tables.orders.metrics.income: it doesn't run" in metric


def test_check_reports_a_missing_column(source):
    dictionary = {"id": "s", "name": "s", "tables": {"orders": {"dimensions": {"absent": {}}}}}
    (finding,) = check_dictionary(dictionary, source)
    assert (finding.level, "absent" in str(finding)) == ("error", True)
