import sqlite3
from contextlib import closing
from datetime import date

import duckdb
import pytest

from nl2intent import connect
from nl2intent.intent import Grouping, Intent, Measure, MetricRef, OneOf
from nl2intent.schema import load_subject
from nl2intent.sources import SourceError, bind, open_source
from nl2intent.sources.infer import check_dictionary, infer, sampling
from nl2intent.sql import compile_sql

SALES = """订单号,日期,城市,客户名称,销量,单价,金额,折扣率,是否退货,手机号,库存
A1,2024-03-01,杭州,张三,2,5.5,¥11,10%,否,13812345678,9
A2,2024-03-01,苏州,李四,1,8,¥8,0%,是,13912345678,4
A3,2024-03-02,杭州,张三,4,5.5,¥22,5%,否,13812345678,5
"""


def inferred(data):
    with open_source(data) as source:
        inference = infer(source)
    return load_subject(inference.dictionary), "\n".join(inference.remarks())


def total(data, metric):
    subject, _ = inferred(data)
    intent = Intent(subject=subject.id, today=date(2025, 1, 1), metrics=(Measure(value=MetricRef(id=metric)),))
    with open_source(data) as source:
        return source.run(compile_sql(intent, subject, source.dialect)).rows[0][0]


@pytest.fixture
def files(tmp_path):
    def files(**tables):
        for name, text in tables.items():
            (tmp_path / f"{name}.csv").write_text(text, "utf-8")
        return tmp_path

    return files


@pytest.fixture
def database(tmp_path):
    def database(script):
        with closing(sqlite3.connect(tmp_path / "库.sqlite")) as connection:
            connection.executescript(script)
        return tmp_path / "库.sqlite"

    return database


def joins(subject):
    return {(j.source, *j.columns, j.target) for t in subject.tables.values() if not t.copy_of for j in t.joins}


def test_a_table_of_events(files):
    data = files(销售=SALES) / "销售.csv"
    subject, _ = inferred(data)
    table, fields = subject.tables["销售"], subject.dimensions
    assert (subject.id, subject.dictionary.loose) == ("销售", True)
    assert (table.things, table.date, table.label, table.aliases) == (False, "日期", "订单号", ("订单",))
    assert {m.name: m.agg for m in subject.metrics.values()} == {
        "销量": "sum",
        "单价": "avg",
        "金额": "sum",
        "折扣率": "avg",
        "库存": "sum",
    }
    assert (fields["金额"].unit, fields["折扣率"].percent, fields["客户名称"].aliases) == ("元", True, ("客户",))
    assert fields["手机号"].sensitivity == "sensitive"
    assert {"退货", "已退货"} <= set(fields["是否退货"].values["是"])
    assert {"未退货", "非退货"} <= set(fields["是否退货"].values["否"])
    assert total(data, "金额.sum") == 41
    assert total(data, "库存.sum") == 5


def test_a_table_of_things(files):
    text = "名称,面积（万平方千米）,最大深度(米),排名,建成时间,占比（%）,别称（旧）\n"
    text += "甲,3.1,20,1,1998,12,a\n乙,2,30,2,2004,30,b\n"
    subject, _ = inferred(files(湖=text))
    fields = {field.name: field for field in subject.dimensions.values()}
    assert (subject.tables["湖"].things, subject.tables["湖"].label, subject.metrics) == (True, "名称", {})
    assert (fields["面积"].unit, fields["面积"].aliases) == ("万平方千米", ("面积（万平方千米）",))
    assert [fields[name].agg for name in ("面积", "最大深度", "排名", "占比")] == ["sum", "avg", None, "avg"]
    assert (fields["占比"].unit, fields["占比"].percent, fields["建成时间"].stored_as) == ("%", False, "year")
    assert fields["别称（旧）"].unit is None


@pytest.mark.parametrize(
    ("text", "things"),
    [
        ("城市,产品,销量\n甲,a,1\n甲,b,2\n乙,a,3\n丙,a,3\n丁,a,1\n", False),
        ("日期,城市,销量\n2024-03-01,甲,1\n2024-03-02,乙,2\n", False),
        ("客户名称,下单日期,金额\n甲,2024-03-01,1\n乙,2024-03-02,2\n", False),
        ("line id,order date,product name,sales\n1,2024-03-01,a,1\n2,2024-03-02,b,2\n", False),
        ("年份,省份,产值\n2023,甲,1\n2024,甲,2\n", False),
        ("工号,姓名,入职日期,工资\n1,甲,2024-03-01,1\n2,乙,2024-03-02,2\n", True),
        ("城市,人口\n甲,1\n乙,2\n", True),
        ("title,release date,gross\nA,2024-03-01,1\nB,2024-03-02,2\n", True),
    ],
    ids=range(8),
)
def test_things_are_told_from_events(files, text, things):
    assert inferred(files(t=text))[0].tables["t"].things is things


@pytest.mark.parametrize(
    ("header", "cells", "expected"),
    [
        ("unitPrice", "1 2", {"name": "unit price", "agg": "avg"}),
        ("SHIP_FEE", "1 2", {"name": "ship fee", "agg": "sum"}),
        ("weight_kg", "1 2", {"name": "weight", "unit": "kg", "agg": "sum"}),
        ("人均消费", "1 2", {"agg": "avg"}),
        ("总评分", "1 2", {"agg": "avg"}),
        ("conversion rate", "0.1 0.2", {"agg": "avg", "percent": True}),
        ("hourly rate", "25 40", {"agg": "avg", "percent": False, "unit": None}),
        ("完成率", "85 92.5", {"agg": "avg", "percent": False, "unit": "%"}),
        ("userid", "1 2", {"type": "text"}),
        ("amount paid", "1 2", {"agg": "sum"}),
        ("邮编", "310000 215000", {"type": "text"}),
        ("月份", "1 2", {"type": "number", "agg": None}),
        ("doors", "2 4 " * 10, {"type": "number", "agg": None}),
        ("发货日期", "20240301 20240302", {"stored_as": "yyyymmdd"}),
        ("paid_at", "1709251200000 1709337600000", {"stored_as": "epoch_millis"}),
        ("响应时间", "120 1900", {"type": "number", "agg": "avg"}),
        ("销售额", "1999 2005", {"type": "number"}),
        ("联系人", "13812345678 13912345678", {"sensitivity": "sensitive"}),
        ("证件", "11010119900307123X 110101199003075678", {"sensitivity": "sensitive"}),
        ("手机", "Pixel Galaxy", {"sensitivity": None}),
        ("数量", "1 " * 2500 + "许多", {"type": "text"}),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_a_column_holds(files, header, cells, expected):
    text = f"date,{header}\n" + "".join(f"2024-03-01,{cell}\n" for cell in cells.split())
    field = inferred(files(t=text))[0].dimensions[header]
    assert {key: getattr(field, key) for key in expected} == expected


@pytest.mark.parametrize("suffix", ["", "月"])
def test_a_month_beside_a_year_is_the_date(files, suffix):
    data = files(t=f"年份,月份,产量\n2023,12{suffix},1\n2024,3{suffix},2\n")
    subject, _ = inferred(data)
    assert subject.tables["t"].date == "月份"
    with open_source(data) as source:
        assert source.run(f"SELECT {subject.dimensions['月份'].expr} FROM t").rows == [(20231201,), (20240301,)]


def test_yes_and_no_in_each_spelling(files):
    text = "name,是否985,is_active,有无车位,has_pool\n甲,是,1,有,true\n乙,是,0,无,false\n"
    fields = inferred(files(t=text))[0].dimensions
    assert "985" in fields["是否985"].values["是"]
    assert "非985" in fields["是否985"].values["否"]
    assert "active" in fields["is_active"].values["1"]
    assert "not active" in fields["is_active"].values["0"]
    assert "没有车位" in fields["有无车位"].values["无"]
    assert "without pool" in fields["has_pool"].values["false"]


def test_evident_joins_between_files(files):
    subject, remarks = inferred(
        files(
            orders="id,order_date,customer_id,city,amount\n1,2024-03-01,1,Oslo,5\n2,2024-03-02,1,Oslo,6\n",
            lines="id,order_id,sku,qty\n1,1,p1,1\n2,1,p1,2\n3,2,p2,1\n",
            customers="id,name,manager_id\n1,Ann,2\n2,Bo,\n",
            cities="name,population\nOslo,7\nRome,28\n",
            goods="sku,title\np1,Pen\np2,Ink\n",
        )
    )
    assert joins(subject) == {
        ("orders", "customer_id", "customers"),
        ("orders", "city", "cities"),
        ("lines", "order_id", "orders"),
        ("lines", "sku", "goods"),
        ("customers", "manager_id", "manager"),
    }
    assert [field.id for field in subject.dimensions_of("orders")] == ["order_date", "amount"]
    assert (subject.own_dates["lines"], subject.tables["lines"].things) == ("order_date", False)
    assert "no foreign key declares" in remarks


@pytest.mark.parametrize("stores", ["1,a\n1,b\n2,c\n", "7,a\n8,b\n"], ids=["repeated key", "other values"])
def test_a_join_that_the_data_denies_is_not_made(files, stores):
    subject, _ = inferred(files(sales="store_id,amount\n1,5\n1,6\n2,7\n", stores="store_id,name\n" + stores))
    assert not joins(subject)


def test_a_key_that_repeats_beyond_the_sample_is_not_joined(files):
    stores = "store_id,name\n" + "".join(f"{n},s{n}\n" for n in range(sampling.SAMPLE_ROWS + 50))
    sales = f"store_id,amount\n1,5\n1,6\n{sampling.SAMPLE_ROWS + 20},7\n"
    assert joins(inferred(files(sales=sales, stores=stores))[0]) == {("sales", "store_id", "stores")}
    subject, remarks = inferred(files(stores=stores + "1,again\n"))
    assert not joins(subject)
    assert "repeats" in remarks


def test_monthly_sheets_of_one_shape_are_not_joined(files):
    assert not joins(
        inferred(files(一月="工号,姓名,工资\n1,甲,5\n2,乙,6\n", 二月="工号,姓名,工资\n1,甲,5\n2,乙,7\n"))[0]
    )


def test_declared_keys_roles_and_link_tables(database):
    subject, _ = inferred(
        database("""
        CREATE TABLE 球队 (id TEXT PRIMARY KEY, 名称 TEXT);
        CREATE TABLE 球员 (id TEXT PRIMARY KEY, 名称 TEXT);
        CREATE TABLE 比赛 (主队id TEXT REFERENCES 球队, 客队id TEXT REFERENCES 球队, 比赛日期 DATE, 进球数 INT);
        CREATE TABLE 效力球队 (球员id TEXT REFERENCES 球员, 球队id TEXT REFERENCES 球队, 位置 TEXT);
        INSERT INTO 球队 VALUES ('a', '甲'), ('b', '乙');
        INSERT INTO 球员 VALUES ('p', '丙');
        INSERT INTO 比赛 VALUES ('a', 'b', '2024-03-01', 3);
        INSERT INTO 效力球队 VALUES ('p', 'a', '门将');
        """)
    )
    assert subject.name == "库"
    assert {("比赛", "主队id", "主队"), ("比赛", "客队id", "客队")} < joins(subject)
    assert subject.dimensions["主队.球队.名称"].name == "主队名称"
    assert (subject.tables["球队"].label, subject.tables["效力球队"].label) == ("球队.名称", None)
    assert [field.id for field in subject.dimensions_of("球队")] == ["球队.名称"]
    assert subject.dimensions["比赛日期"].stored_as == "text"


def test_numbers_and_years_kept_as_text_are_converted_and_codes_are_not(database):
    path = database("""
        CREATE TABLE t (day TEXT, amount TEXT, price INT, 成立年份 TEXT, "Model Year" INT, 区 TEXT, 月 TEXT);
        INSERT INTO t VALUES ('2024-03-01', '9', 4, '1998', 70, '010', '2024-03'),
            ('2024-03-02', '10.5', '', '2004', 3, '021', '2024-04'), ('2024-03-03', 'N/A', 6, NULL, 82, '022', NULL);
        """)
    assert (total(path, "amount.sum"), total(path, "price.avg")) == (19.5, 5)
    fields = inferred(path)[0].dimensions
    assert (fields["区"].type, fields["区"].expr) == ("text", None)
    with open_source(path) as source:
        converted = ", ".join(fields[name].expr for name in ("成立年份", "Model Year", "月"))
        assert source.run(f"SELECT {converted} FROM t").rows[:2] == [
            (1998, 1970, "2024-03-01"),
            (2004, 2003, "2024-04-01"),
        ]


def test_comments_give_names_units_and_labels():
    with duckdb.connect() as connection:
        connection.execute("""
            CREATE TABLE t_ord AS SELECT DATE '2024-03-01' AS dt, 5.5 AS amt, 1 AS st, [1] AS tags, 'x'::BLOB AS raw;
            COMMENT ON TABLE t_ord IS '订单';
            COMMENT ON COLUMN t_ord.amt IS '实付金额（元），含运费';
            COMMENT ON COLUMN t_ord.st IS '状态：0-待付款 1-已付款';
            """)
        subject, _ = inferred(connection)
    fields = subject.dimensions
    assert (subject.tables["t_ord"].name, list(fields)) == ("订单", ["dt", "amt", "st"])
    assert (fields["amt"].name, fields["amt"].unit, fields["amt"].aliases) == ("实付金额", "元", ("amt",))
    assert (fields["st"].name, fields["st"].labels) == ("状态", {"0": "待付款", "1": "已付款"})


def test_an_untidy_database_infers_without_an_error(database):
    subject, remarks = inferred(
        database("""
        CREATE TABLE empty (id INTEGER PRIMARY KEY, amount REAL, made DATE);
        CREATE TABLE "odd ""name"".x" ("select" TEXT, "a.b" INT, "%" REAL, "_" TEXT, " " INT, "" INT, untyped, b BLOB);
        INSERT INTO "odd ""name"".x" VALUES ('a', 1, 0.5, 'z', 1, 1, 3, x'00ff'), (2, 'b', NULL, 1, 1, 1, x'01', NULL);
        CREATE TABLE blobs (b BLOB);
        CREATE TABLE keyless (code TEXT, name TEXT);
        INSERT INTO keyless VALUES ('a', 'x'), ('a', 'y');
        CREATE TABLE child (k TEXT REFERENCES keyless (code), gone_id INT REFERENCES gone, p INT REFERENCES child);
        INSERT INTO child VALUES ('a', 1, 1);
        CREATE TABLE pair (a INT, b INT, PRIMARY KEY (a, b));
        CREATE TABLE uses (a INT, b INT, FOREIGN KEY (a, b) REFERENCES pair);
        CREATE VIEW seen AS SELECT * FROM keyless;
        CREATE VIEW failing AS SELECT abs(-9223372036854775807 - 1) AS n;
        """)
    )
    assert set(subject.tables) == {"empty", 'odd "name".x', "keyless", "child", "pair", "uses", "seen"}
    assert joins(subject) == {("uses", "a", "b", "pair")}
    assert "key repeats" in remarks
    assert "failing was left out" in remarks


def test_a_database_with_no_table_says_so(database):
    with pytest.raises(SourceError, match="no table"):
        inferred(database("CREATE TABLE t (a); DROP TABLE t;"))


def test_sampling_never_reads_a_whole_table():
    with duckdb.connect() as connection:
        connection.execute("CREATE VIEW endless AS SELECT range AS id, range % 7 AS amount FROM range(1000000000000)")
        assert inferred(connection)[0].dimensions["amount"].agg == "sum"


def test_an_inferred_dictionary_answers_on_every_engine(engines, engine):
    sales = {"shop_id": "BIGINT", "Sale Date": "DATE", "金额": "TEXT", "is_gift": "BOOLEAN", "month": "TEXT"}
    rows = [
        (1, date(2024, 3, 1), "9", True, "2024-03"),
        (1, date(2024, 3, 2), "10.5", True, "2024-03"),
        (1, date(2024, 4, 2), "N/A", True, "2024-04"),
        (2, date(2024, 4, 3), "100", False, "2024-04"),
    ]
    shops = (
        {"shop_id": "BIGINT", "name": "TEXT", "opening_year": "TEXT"},
        [(1, "North", "1998"), (2, "South", "2004")],
    )
    source = engines.load(engine, {"sales": (sales, rows), "shops": shops})
    dictionary = infer(source).dictionary
    subject = bind(load_subject(dictionary), source)
    gift = next(value for value, aliases in subject.dimensions["is_gift"].values.items() if "gift" in aliases)
    intent = Intent(
        subject=subject.id,
        today=date(2025, 1, 1),
        metrics=(Measure(value=MetricRef(id="金额.sum")),),
        dimensions=(Grouping(id="name"), Grouping(id="opening_year", grain="year"), Grouping(id="month", grain="year")),
        filter=OneOf(dimension="is_gift", values=(gift,)),
    )
    ((shop, opened, year, amount),) = source.run(compile_sql(intent, subject, engine)).rows
    assert (shop, str(opened)[:4], str(year)[:4], amount) == ("North", "1998", "2024", 19.5)
    assert check_dictionary(dictionary, source) == []


def test_postgres_money_is_a_number(engines):
    setup = [
        "CREATE TABLE sales (day date, city text, quantity int, amount money)",
        "INSERT INTO sales VALUES ('2024-03-01', 'Oslo', 2, 1200.5), ('2024-03-02', 'Oslo', 1, 9), "
        "('2024-03-02', 'Bern', 3, -30), ('2024-03-03', 'Bern', 1, NULL)",
    ]
    source = engines.load("postgres", {}, setup=setup)
    inferred = connect(source)
    assert inferred.session().ask("total amount by city").rows == [("Bern", -30), ("Oslo", 1209.5)]
    assert inferred.session().ask("average amount").rows == [(pytest.approx(1179.5 / 3),)]
    assert inferred.session().ask("cities with amount over 5").rows == [("Oslo", 1209.5)]
    assert [row[-1] for row in inferred.session().ask("list sales with amount over 5").rows] == [1200.5, 9]
    assert check_dictionary(infer(source).dictionary, source) == []
    metrics = {"worth": {"agg": "sum", "expr": "amount * quantity"}}
    written = connect(source, dictionaries={"id": "shop", "name": "shop", "tables": {"sales": {"metrics": metrics}}})
    assert written.session().ask("worth").rows == [(2320,)]


def test_a_sheet_with_only_quantity_and_price_gets_their_product(files):
    data = files(销售="日期,商品,数量,单价\n2024-03-01,茶,2,5.5\n2024-03-02,茶,3,4\n2024-03-02,糖,1,2\n")
    answer = connect(data).session().ask("2024年3月茶卖了多少钱")
    assert [list(row) for row in answer.rows] == [[23]]
    assert "数量×单价" in answer.restatement
    assert "quantity times price" in inferred(data)[1]


@pytest.mark.parametrize("header", ["折扣", "实收金额", "币种"])
def test_no_product_is_made_where_another_column_may_change_what_was_paid(files, header):
    data = files(
        销售=f"日期,商品,数量,单价,{header}\n2024-03-01,茶,2,5.5,1\n2024-03-02,茶,3,4,2\n2024-03-02,糖,1,2,1\n"
    )
    assert not any("×" in metric.name for metric in inferred(data)[0].metrics.values())
