import hashlib
from datetime import date, datetime

import duckdb
import openpyxl
import pytest

from nl2intent.errors import FileError
from nl2intent.sources import open_source
from nl2intent.sources.files import load_files, readers
from nl2intent.sources.rows import plain_cell

CLEAN = "单号,日期,城市,数量,金额\n001,2024-03-01,杭州,2,1234.5\n002,2024-03-15,苏州,1,88\n010,2024-04-02,杭州,12,-30\n"
COLUMNS = ["单号", "日期", "城市", "数量", "金额"]
ROWS = [
    ("001", date(2024, 3, 1), "杭州", 2, 1234.5),
    ("002", date(2024, 3, 15), "苏州", 1, 88.0),
    ("010", date(2024, 4, 2), "杭州", 12, -30.0),
]


def load(path):
    """Each table's columns and rows, and the notes as one text."""
    with duckdb.connect() as connection:
        notes = load_files(path, connection)
        names = [name for (name,) in connection.sql("SHOW TABLES").fetchall()]
        read = {name: connection.sql('FROM "' + name.replace('"', '""') + '"') for name in names}
        return {
            name: (rows.columns, [tuple(map(plain_cell, row)) for row in rows.fetchall()])
            for name, rows in read.items()
        }, "\n".join(notes)


@pytest.fixture
def read(tmp_path):
    def read(content, name="t.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        tables, notes = load(tmp_path / name)
        return (*tables["t"], notes)

    return read


@pytest.fixture
def column(read):
    def column(cells, header="x", separator=","):
        lines = [f"k{separator}{header}", *(f'a{separator}"{cell}"' for cell in cells)]
        _, rows, notes = read("\n".join(lines))
        return [row[1] for row in rows], notes

    return column


def workbook(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


FORMS = {
    "clean": CLEAN,
    "gbk": CLEAN.encode("gbk"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace("1234.5", "1.234,5"),
    "declared separator": "sep=|\n" + CLEAN.replace(",", "|"),
    "title": "三月报表\n\n" + CLEAN,
    "padded titles": "三月报表,,,,\n单位：元,,,制表：小王,\n,,,,\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n\n,,,,\n"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "spaces": CLEAN.replace(",", " , "),
    "total": CLEAN + "合计,,,15,1292.5\n",
    "spaced total": CLEAN + ",,合　计：,15,1292.5\n",
    "stale total": CLEAN + "总计,,,99,99\n",
    "total first": CLEAN.replace("001,", "合计,,,15,1292.5\n001,"),
    "english total": CLEAN + "Total,,,15,1292.5\n",
    "unlabelled total": CLEAN + ",,,15,1292.5\n",
    "subtotal": CLEAN.replace("010,", "三月小计,,,3,1322.5\n010,"),
    "excel subtotal": CLEAN.replace("010,", "三月 汇总,,,3,1322.5\n010,"),
    "total and notes": CLEAN + "合计,,,15,1292.5\n\n注：含税\n制表人：小王,,审核人：小李\n",
    "repeated header": CLEAN.replace("010,", "单号,日期,城市,数量,金额\n010,"),
    "ruled line": CLEAN.replace("001,", "--,--,--,--,--\n001,"),
    "money": CLEAN.replace("1234.5", '"¥1,234.50"').replace("88", "￥88").replace("-30", "(¥30)"),
    "chinese dates": CLEAN.replace("2024-03-01", "2024年3月1日").replace("2024-03-15", "2024/3/15"),
    "midnights": CLEAN.replace("-01,", "-01 00:00:00,"),
    "guarded zeros": CLEAN.replace("001,", '"=""001""",'),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_gives_the_clean_rows(read, form):
    assert read(FORMS[form])[:2] == (COLUMNS, ROWS)


def test_only_what_was_left_out_is_noted(read):
    assert read(CLEAN)[2] == ""
    notes = read("三月报表\n" + FORMS["total"])[2]
    assert "三月报表" in notes
    assert "合计 15 1292.5" in notes


@pytest.mark.parametrize(
    "text",
    [
        "firm,sales\nShell,10\nTotal,30\nEni,5\n",
        "firm,country,sales\nShell,UK,10\nEni,Italy,5\nTotal,France,30\n",
        "title,year\nTotal Recall,1990\nAlien,1979\nThe Sum,2002\n",
        "科目,说明,金额\n甲,按月合计,10\n乙,无,30\n丙,无,5\n",
        "城市,备注,金额\n杭州,,10\n苏州,,30\n南京,,\n",
    ],
)
def test_data_that_only_looks_like_a_total_stays(read, text):
    assert len(read(text)[1]) == 3


def test_a_last_row_called_total_goes_only_if_it_sums_the_others(read):
    assert read("firm,sales\nShell,10\nEni,5\nTotal,15\n")[1] == [("Shell", 10), ("Eni", 5)]
    _, rows, notes = read("firm,sales\nShell,10\nEni,5\nTotal,12\n")
    assert len(rows) == 3
    assert "not the sum" in notes


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["12.3%", "0", "-5%", "１００％"], [0.123, 0, -0.05, 1]),
        (["1,234", "12,345,678"], [1234, 12345678]),
        (["1 234.5", "−2"], [1234.5, -2]),
        (["1.5万", "3000", "2亿"], [15000, 3000, 200000000]),
        (["$5", "-$6.5", "$-7"], [5, -6.5, -7]),
        (["5kg", "7 kg"], [5, 7]),
        (["１２", "３.５"], [12, 3.5]),
        (["1", "N/A", "-", "#DIV/0!", "暂无"], [1, None, None, None, None]),
        (["1.5e-03", "2"], [0.0015, 2]),
        (["TRUE", "false"], [True, False]),
        (["1-Mar-24", "Mar 2, 2024", "3 March 1999"], [date(2024, 3, 1), date(2024, 3, 2), date(1999, 3, 3)]),
        (["2024年3月", "2024-04"], [date(2024, 3, 1), date(2024, 4, 1)]),
        (["3/4/2024", "25/4/2024"], [date(2024, 4, 3), date(2024, 4, 25)]),
        (["3/4/55", "4/25/24"], [date(1955, 3, 4), date(2024, 4, 25)]),
        (["2024/3/1 9:05", "2024/3/2"], [datetime(2024, 3, 1, 9, 5), datetime(2024, 3, 2)]),
        (["3/14/2024 1:05 PM", "3/15/2024 12:30 AM"], [datetime(2024, 3, 14, 13, 5), datetime(2024, 3, 15, 0, 30)]),
    ],
)
def test_cells_become_plain_values(column, cells, expected):
    assert column(cells) == (expected, "")


@pytest.mark.parametrize(
    "cells",
    [
        ["007", "12"],
        ["110101199003071234", "110101199003075678"],
        ["13812345678", "15900001111"],
        ["3月", "4月"],
        ["A1", "A2"],
        ["箱1", "箱2"],
        ["1.2.10", "1.3.11"],
        ["NA", "US"],
        ["1-2", "3-4"],
    ],
)
def test_codes_stay_text(column, cells):
    assert column(cells)[0] == cells


@pytest.mark.parametrize(
    ("cells", "named"),
    [
        (["1", "2", "3", "约4"], "约4"),
        (["$1", "€2"], "€2"),
        (["12%", "0.3"], "0.3"),
        (["2024-02-28", "2024-02-30"], "2024-02-30"),
        (["13/1/2024", "1/13/2024"], "13/1/2024"),
        ([*["1"] * 5000, "many"], "many"),
    ],
)
def test_a_column_that_cannot_be_read_whole_stays_text_and_names_the_cell(column, cells, named):
    values, notes = column(cells)
    assert values == cells
    assert "kept as text" in notes
    assert named in notes


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2024年3月1日", "-", "2024/3/2 9:05"], [datetime(2024, 3, 1), None, datetime(2024, 3, 2, 9, 5)]),
        (["12.3%", "", "-5%"], [0.123, None, -0.05]),
    ],
)
def test_a_long_column_of_few_values_keeps_its_order(column, cells, expected):
    assert column(cells * 7000) == (expected * 7000, "")


def test_a_late_decimal_is_not_rounded(column):
    assert column([*["1"] * 5000, "2.5"])[0][-1] == 2.5


def test_what_could_be_read_two_ways_is_named(column):
    values, notes = column(["3/4/2024", "5/6/2024"])
    assert values == [date(2024, 3, 4), date(2024, 5, 6)]
    assert "'3/4/2024' was taken as month first" in notes
    values, notes = column(["1.234", "2.500"], separator=";")
    assert values == [1.234, 2.5]
    assert "'1.234' was taken as a decimal point" in notes


def test_one_column_shows_the_decimal_mark_of_another(read):
    assert read("a;b\n1,5;1.234\n2,25;2.000\n")[1] == [(1.5, 1234), (2.25, 2000)]


def test_day_numbers_under_a_date_header(column):
    assert column(["45352"], header="日期")[0] == [date(2024, 3, 1)]
    assert column(["45352"], header="金额")[0] == [45352]


def test_repeated_and_empty_headers_get_names(read):
    columns, rows, notes = read('金额,金额,,"备\n注",\n1,2,3,x,\n')
    assert (columns, rows) == (["金额", "金额_2", "列3", "备注"], [(1, 2, 3, "x")])
    assert "repeated" in notes
    assert "no header" in notes


def test_headers_of_two_rows(read):
    assert read("地区,线上,,线下,\n,销量,金额,销量,金额\n东,1,2,3,4\n西,5,6,7,8\n")[0] == [
        "地区",
        "线上销量",
        "线上金额",
        "线下销量",
        "线下金额",
    ]
    assert read("名称,面积\n-,[平方米]\n甲,1\n乙,2\n")[:2] == (["名称", "面积(平方米)"], [("甲", 1), ("乙", 2)])


def test_years_can_be_headers(read):
    assert read("省份,2023,2024\n浙江,1,2\n江苏,3,4\n")[:2] == (
        ["省份", "2023", "2024"],
        [("浙江", 1, 2), ("江苏", 3, 4)],
    )


def test_names_and_cells_are_never_sql(tmp_path):
    path = tmp_path / "it's [a] t.csv"
    path.write_text(""""a""; DROP",b'c\n"x\ny",');--\n""")
    assert load(path)[0] == {"it's [a] t": (['a"; DROP', "b'c"], [("x\ny", "');--")])}


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "t.csv", "empty"),
        ("甲,2024-03-01,5\n乙,2024-03-02,6\n", "t.csv", "add a header row"),
        ("a,b\nx,1\ny,2\nz,1,234\nw,3\n", "t.csv", "more cells"),
        ("a,b\n" + "x,1\n" * 500 + "z,1,234\n", "t.csv", ":502: a row has more cells"),
        ('a,b\nx,1\n"y,2\nz,3\n', "t.csv", ":3: a quote"),
        ("a,b\n", "t.xlsx", "not a readable workbook"),
        ("a,b\n", "t.parquet", "not a readable Parquet"),
        ('{"a": 1}\n{"a": \n', "t.jsonl", "not JSON Lines"),
        ("a,b\n", "t.pdf", "not a kind of file"),
    ],
    ids=range(9),
)
def test_a_file_that_cannot_be_read_names_the_cause(read, content, name, cause):
    with pytest.raises(FileError, match=cause):
        read(content, name)


def test_a_missing_path_and_an_empty_folder(tmp_path):
    with pytest.raises(FileError, match="No such file"):
        load(tmp_path / "absent.csv")
    with pytest.raises(FileError, match="holds no table"):
        load(tmp_path)


def test_json_lines_are_flattened_and_typed(read):
    text = '{"d": "2024/3/1", "who": {"id": "007"}, "n": 1}\n\n{"d": "2024/3/2", "n": 2.5, "late": true}\n'
    columns, rows, _ = read(text, "t.jsonl")
    assert columns == ["d", "who.id", "n", "late"]
    assert rows == [(date(2024, 3, 1), "007", 1.0, None), (date(2024, 3, 2), None, 2.5, True)]


def test_a_workbook_of_one_sheet_is_named_by_its_file(tmp_path):
    rows = [["三月报表"], [], COLUMNS, *ROWS, ["合计", None, None, 15, 1292.5]]
    workbook(tmp_path / "报表.xlsx", {"Sheet1": rows, "Sheet2": []})
    assert load(tmp_path / "报表.xlsx")[0] == {"报表": (COLUMNS, ROWS)}


def test_each_visible_sheet_is_a_table_and_merged_labels_fill_down(tmp_path):
    path = tmp_path / "b.xlsx"
    merged = [["地区", "城市", "运费"], ["东", "甲", 5], [None, "乙", None]]
    book = workbook(path, {"一": merged, "二": [["n"], [0.1 + 0.2]], "密": [["n"], [1]]})
    book["一"].merge_cells("A2:A3")
    book["一"].merge_cells("C2:C3")
    book["密"].sheet_state = "hidden"
    book.save(path)
    tables, notes = load(path)
    assert tables == {"一": (merged[0], [("东", "甲", 5), ("东", "乙", None)]), "二": (["n"], [(0.3,)])}
    assert "hidden sheet '密'" in notes


def test_a_folder_is_read_and_never_changed(tmp_path):
    (tmp_path / "a.CSV").write_text(CLEAN, "gbk")
    (tmp_path / "b.tsv").write_text(CLEAN.replace(",", "\t"), "utf-8")
    (tmp_path / "README.txt").write_text("about")
    (tmp_path / "~$open.xlsx").write_text("lock")
    duckdb.connect().execute(f"COPY (SELECT '007' AS n) TO '{tmp_path / 'c.parquet'}'")

    def contents():
        return {file: hashlib.sha256(file.read_bytes()).digest() for file in tmp_path.iterdir()}

    before = contents()
    tables, notes = load(tmp_path)
    assert tables == {"a": (COLUMNS, ROWS), "b": (COLUMNS, ROWS), "c": (["n"], [("007",)])}
    assert "README.txt" in notes
    assert contents() == before


def test_two_files_of_one_stem_are_refused(tmp_path):
    (tmp_path / "a.csv").write_text("n\n1\n")
    (tmp_path / "a.tsv").write_text("n\n2\n")
    with pytest.raises(FileError, match="would both be the table 'a'"):
        load(tmp_path)


def test_a_label_typed_in_several_ways_is_one_value(column):
    values, notes = column(["PARIS", "Paris", "Ｐａｒｉｓ", "Paris", "New\u00a0York", "new  york", "MW", "mW", "N/A"])
    assert values == [*["Paris"] * 4, *["New\u00a0York"] * 2, "MW", "mW", "N/A"]
    assert "'PARIS' as 'Paris'" in notes


def test_the_case_of_an_id_is_kept(column):
    assert column(["aBcd", "ABCD"], header="user_id") == (["aBcd", "ABCD"], "")


def test_a_point_that_may_mark_thousands_is_named(column):
    assert "'1.400' was taken as a decimal point" in column(["2", "1.400"])[1]
    assert column(["2", "1.405"]) == ([2, 1.405], "")


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl", "t.xlsx", "t.parquet"])
def test_an_empty_file_says_so(read, name):
    with pytest.raises(FileError, match="it is empty"):
        read("", name)


def test_amounts_add_up_exactly_and_finer_figures_keep_their_digits(tmp_path):
    (tmp_path / "t.csv").write_text("city,amount,ratio\nb,0.1,0.123456\nb,0.2,1\na,0.3,2\n")
    with open_source(tmp_path / "t.csv") as source:
        found = source.run("SELECT city, sum(amount), min(ratio) FROM t GROUP BY 1 ORDER BY 2 DESC, 1").rows
    assert found == [("a", 0.3, 2), ("b", 0.3, 0.123456)]


@pytest.mark.parametrize("shift", range(7))
def test_a_long_file_reads_alike_wherever_it_is_cut_into_pieces(read, monkeypatch, shift):
    monkeypatch.setattr(readers, "HEAD_CHARACTERS", 60 + shift)
    text = "城市,备注\r\n" + '杭州,"甲\r\n乙"\r\n' * 40 + "\u3000苏州,丙\r"
    assert read(text.encode("gbk"))[1] == [("杭州", "甲\n乙")] * 40 + [("苏州", "丙")]
