import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from nl2intent.cli import COMMANDS
from nl2intent.cli.prompt import NameCompleter
from nl2intent.cli.sql_layout import laid_out
from nl2intent.parser import Parser

SHOP = "--data sales.csv --dictionary shop.yaml --today 2025-08-20"


def chat(lines, options=""):
    command = [sys.executable, "-m", "nl2intent", "chat", *SHOP.split(), *options.split()]
    ran = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
    return ran.stdout.split("\n> ")


def test_ask_on_the_demo(cli):
    code, out, _ = cli("ask 上个月各大区销售额前三 --today 2025-08-20")
    assert code == 0
    assert "2025-07-01" in out.splitlines()[0]
    (table,) = [block for block in out.split("\n\n") if "-----" in block]
    assert len(table.splitlines()) == 2 + 3
    assert "SELECT" in out


def test_ask_lays_out_the_sql_that_ran(cli):
    asking = f"ask 销售额最高的城市上个月的销售额环比 {SHOP}"
    shown, ran = cli(asking).out.split("\n\n")[-1], json.loads(cli(asking, "--json").out)["sql"]
    assert "\nFROM (\n  SELECT " in shown
    assert "".join(shown.split()) == "".join(ran.split())


def test_text_in_sql_is_not_laid_out():
    sql = "SELECT 'a, FROM (SELECT', EXTRACT(YEAR FROM d) FROM t WHERE \"LIMIT\" IS NOT DISTINCT FROM 1 AND b"
    assert laid_out(sql, "postgres").splitlines() == [
        "SELECT 'a, FROM (SELECT',",
        "       EXTRACT(YEAR FROM d)",
        "FROM t",
        'WHERE "LIMIT" IS NOT DISTINCT FROM 1',
        "  AND b",
    ]


def test_ask_shows_rows_aligned(cli):
    assert "杭州  2,000.5\n苏州    500.0\n" in cli(f"ask 上个月各城市销售额从高到低 {SHOP}").out
    assert "另有 3 行" in cli(f"ask 各城市销售额 --rows 1 {SHOP}").out
    assert "80%" in cli(f"ask 上个月各城市销售额占比 {SHOP}").out


def test_ask_as_json_and_saved(cli):
    ran = cli(f"ask 上个月杭州毛利 --json --save out.csv {SHOP}")
    assert json.loads(ran.out)["rows"] == [[400]]
    assert "400" in Path("out.csv").read_text("utf-8-sig")


def test_ask_offers_options_and_takes_one(cli):
    ran = cli(f"ask 吉林销售额 {SHOP}")
    assert (ran.code, ran.out.split(":")[0]) == (1, "clarify")
    assert "--choose" in ran.err
    totals = {json.loads(cli(f"ask 吉林销售额 --json --choose {n} {SHOP}").out)["rows"][0][-1] for n in (1, 2)}
    assert totals == {70, 100}


def test_ask_under_a_policy(cli):
    Path("policy.yaml").write_text("rules:\n- {when: {role: intern}, block: [profit]}", "utf-8")
    ran = cli(f"ask 毛利 --policy policy.yaml --user role=intern {SHOP}")
    assert (ran.code, ran.out.split(":")[0]) == (1, "denied")
    assert cli(f"ask 毛利 --policy policy.yaml {SHOP} --user", '{"role": "boss"}').code == 0


def test_parse_shows_the_trace(cli):
    code, out, _ = cli("parse 苏州呢 --after 上个月杭州销售额 --dictionary shop.yaml --dialect postgres")
    assert code == 0
    assert ["苏州", "value"] in [line.split()[:2] for line in out.splitlines()]
    assert "metrics: [revenue]" in out
    assert "'苏州'" in out.partition("SELECT")[2]


def test_parse_as_json(cli):
    ran = cli("parse 火星的销售额 --dictionary shop.yaml --json")
    assert (ran.code, json.loads(ran.out)["unknown"][0]["text"]) == (1, "火星")


def test_chat_keeps_the_conversation():
    turns = chat(["线下的毛利", "今年吉林的毛利", "省份", "/sql", "撤销", "/save no.txt", "/quit", "苏州呢"])
    assert len(turns) == 7
    assert "110" in turns[0]
    assert "clarify" in turns[1]
    assert "10" in turns[2]
    assert "'吉林'" in turns[3]
    assert "110" in turns[4]
    assert ".csv" in turns[5]


def test_chat_completes_names_and_commands():
    completer = NameCompleter(Parser(["shop.yaml"]), None, {"/sql": "", "/quit": ""})

    def completed(typed):
        offers = completer.get_completions(Document(typed), CompleteEvent())
        return [typed[: len(typed) + offer.start_position] + offer.text for offer in offers]

    assert completed("上个月各城市的销") == ["上个月各城市的销售额"]
    assert completed("/s") == ["/sql"]


def test_review_turns_a_chat_s_log_into_cases(cli):
    chat(["杭州的盈余", "杭州毛利", "/good"], "--log log.jsonl")
    ran = cli("review log.jsonl --dictionary shop.yaml --cases cases.yaml")
    assert "盈余" in ran.out
    assert cli("regress cases.yaml")[:2] == (0, "1 case: 1 same\n")


def test_init_then_check(cli):
    assert cli("init --data sales.csv").code == 0
    assert cli("check dictionary.yaml --data sales.csv").code == 0
    written = Path("dictionary.yaml").read_text("utf-8")
    assert cli("init --data sales.csv -o -").out == written
    assert cli("init --data sales.csv -o shop.yaml").code == 2


def test_check_reports_every_file(cli):
    text = Path("shop.yaml").read_text("utf-8")
    Path("shop.yaml").write_text(text.replace("expr: amount", "expr: amuont"), "utf-8")
    Path("bad.yaml").write_text("id: x\nnmae: y", "utf-8")
    assert cli("check shop.yaml").code == 0
    ran = cli("check bad.yaml shop.yaml --data sales.csv")
    assert ran.code == 1
    assert "bad.yaml:2" in ran.out
    assert "amuont" in ran.out


@pytest.mark.parametrize(
    ("added", "code", "said"),
    [
        ("default_period: 火星", 1, "default_period: not a period"),
        ("slang: {老区: 火星}", 0, "slang.老区: '火星' is not understood"),
        ("examples: [火星的销售额]", 0, "examples.0: it would not be answered"),
        ("examples: [长春的销售额]\nslang: {大头: 销售额最高的城市}", 0, "Errors: 0, warnings: 0."),
    ],
)
def test_check_tries_the_dictionary_s_phrases(cli, added, code, said):
    Path("shop.yaml").write_text(Path("shop.yaml").read_text("utf-8") + added, "utf-8")
    ran = cli("check shop.yaml --data sales.csv")
    assert ran.code == code
    assert said in ran.out


def test_regress_records_fails_and_accepts(cli):
    Path("questions.txt").write_text("杭州毛利 -> 苏州呢\n销售额\n", "gbk")
    assert "Added 3" in cli("regress regression_cases/a.yaml --record questions.txt --dictionary shop.yaml").out
    assert cli("regress").code == 0
    Path("shop.yaml").write_text(Path("shop.yaml").read_text("utf-8").replace("revenue:", "turnover:"), "utf-8")
    ran = cli("regress")
    assert ran.code == 1
    assert "3 cases: 1 broke, 2 same" in ran.out
    assert [cli("regress --accept").code, cli("regress").code] == [0, 0]


def test_batch_refuses_a_workbook(cli):
    with ZipFile("questions.xlsx", "w") as book:
        book.writestr("xl/workbook.xml", "销售额")
    ran = cli("batch questions.xlsx")
    assert (ran.code, ran.out) == (2, "")
    assert "as text" in ran.err


def test_schemas(cli):
    assert "subject" in json.loads(cli("schema").out)["$defs"]["Intent"]["required"]
    assert "销售额" in json.dumps(json.loads(cli("schema dsl --dictionary shop.yaml").out), ensure_ascii=False)


def test_version_and_help(cli):
    assert cli("--version").out == f"nl2intent {version('nl2intent')}\n"
    assert [cli(f"{command} --help").code for command in COMMANDS] == [0] * len(COMMANDS)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("", "usage"),
        ("ask 销售额 --today 2025-02-30", "no such day"),
        ("ask \udce9\udc94", "PYTHONUTF8"),
        ("ask 销售额 --data missing.csv", "missing.csv"),
        ("ask 销售额 --dictionary shop.yaml", "--data"),
        ("ask 销售额 --user role=intern", "--policy"),
        ("ask 销售额 --policy policy.yaml", "--user"),
        ("ask 销售额 --user intern", "KEY=VALUE"),
        (f"ask 销售额 {SHOP} --save sales.csv", "would replace"),
        ("parse 销售额 --dictionary missing.yaml", "missing.yaml"),
        ("parse 销售额 --dialect postgress", "postgres"),
        ("batch missing.txt", "missing.txt"),
        ("batch sales.csv -o sales.csv", "overwrite"),
        ("batch sales.csv --encoding klingon", "klingon"),
        ("batch sales.csv --workers 0", "from 1 up"),
        ("check", "name the dictionaries"),
        ("regress .", "no cases"),
        ("regress", "regression_cases"),
        ("regress --record sales.csv", "name one .yaml file"),
        ("review missing.jsonl", "missing.jsonl"),
        ("schema dsl", "--subject"),
    ],
)
def test_a_mistake_is_named(cli, line, said):
    before = Path("sales.csv").read_bytes()
    ran = cli(line)
    assert ran.code == 2
    assert said in ran.err
    assert Path("sales.csv").read_bytes() == before
