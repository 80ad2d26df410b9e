"""The page, in real Chromium."""

import csv
import json
from contextlib import ExitStack

import pytest
from fastapi import FastAPI

from nl2intent import Catalog
from nl2intent.service import create_app
from tests.engines.services import need_package, need_program
from tests.engines.slow import eventually, query_threads, query_threads_end
from tests.service.serving import serving
from tests.service.shop import CLERK, KEYS, MARKUP, POLICY

PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def browser():
    need_package("playwright")
    program = need_program("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """`visit(client)` opens that service's page. A script's error, or a request for anywhere else, fails the test."""
    faults = []

    def open_page(client, path="", locale="zh-CN", **options):
        home = f"{str(client.base_url).rstrip('/')}/{path}"
        page = opened.enter_context(browser.new_context(locale=locale, **options)).new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Failed to load resource" in line.text or faults.append(line.text))
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        page.goto(home)
        return page

    with ExitStack() as opened:
        yield open_page
    assert faults == []


def turn(page, number):
    """That turn, counted from 1, once it has its answer."""
    found = page.locator(".turn").nth(number - 1)
    found.locator("[data-status]").wait_for()
    return found


def ask(page, question):
    number = page.locator(".turn").count() + 1
    page.get_by_role("combobox").fill(question)
    page.keyboard.press("Enter")
    return turn(page, number)


def tab(turn, name):
    turn.get_by_role("tab", name=name).click()
    return turn.get_by_role("tabpanel")


def cells(turn, name="表格"):
    return tab(turn, name).locator("td").all_text_contents()


def drawn_text(turn):
    turn.locator("svg").wait_for()
    return turn.locator("svg text").all_text_contents()


def marked(turn):
    return turn.locator(".word").evaluate_all(
        "words => words.map(w => `${w.firstChild.textContent}/${w.dataset.role}`)"
    )


def test_a_conversation_of_three_turns_shows_its_work(visit, serve, open_agent, tmp_path):
    page = visit(serve(open_agent(log=tmp_path / "log.jsonl")))
    first = ask(page, "2025年7月各城市销售额")
    assert marked(first) == ["2025年7月/period", "各/task", "城市/dimension", "销售额/metric"]
    assert "2025-07-31" in first.locator(".restatement").inner_text()
    assert "杭州" in first.locator(".summary").inner_text()
    assert {"杭州", "苏州"} <= set(drawn_text(first))
    assert cells(first) == ["杭州", "1,300", "苏州", "500"]
    assert "SUM(orders.amount)" in tab(first, "SQL").text_content()
    assert json.loads(tab(first, "Intent").text_content())["subject"] == "shop"
    steps = page.locator(".timeline li > :first-child").all_text_contents()
    assert steps == ["理解问题", "生成 SQL", "执行查询", "生成摘要", "已回答"]
    assert page.locator(".candidate.chosen .hits code").all_text_contents() == ["city", "sales"]

    assert cells(ask(page, "6月呢")) == ["杭州", "100"]
    assert first.locator(".next").is_hidden()
    page.get_by_role("button", name="按天看").click()
    third = turn(page, 3)
    assert any("6月10日" in text or "06-10" in text for text in drawn_text(third))

    third.get_by_role("button", name="没帮助").click()
    third.get_by_text("已记录").wait_for()
    *_, asked, feedback = map(json.loads, (tmp_path / "log.jsonl").read_text("utf-8").splitlines())
    assert (feedback["run_id"], feedback["helpful"]) == (asked["run_id"], False)

    page.get_by_role("button", name="新对话").click()
    assert cells(ask(page, "苏州的销售额")) == ["510"]


def test_a_clarification_a_declined_question_and_markup(visit, serve):
    page = visit(serve())
    ask(page, "礼品卡的销售额").get_by_role("button", name="支付方式").click()
    assert cells(turn(page, 2)) == ["300"]

    declined = ask(page, "😀火星的销售额")
    assert "火星" in declined.locator(".message").inner_text()
    assert [word for word in marked(declined) if "火星" in word and word.endswith("/unknown")]
    assert marked(declined)[-1] == "销售额/metric"
    assert declined.get_by_role("tab").count() == 0

    ask(page, f"{MARKUP}<b>的销售额")
    assert page.locator(".asked").text_content() == f"{MARKUP}<b>的销售额"
    stored = ask(page, "2025年5月各支付方式的销售额")
    assert MARKUP in stored.locator(".summary").inner_text()
    assert MARKUP in drawn_text(stored)
    stored.locator(".mark-rect path").first.hover()
    page.locator("#tooltip").get_by_text(MARKUP).wait_for()
    assert cells(stored) == [MARKUP, "7", "=1+1", "3"]
    assert page.locator("img").count() == 1  # the logo
    assert page.locator(".question b").count() == 0

    with page.expect_download() as download:
        stored.get_by_role("button", name="下载 CSV").click()
    lines = download.value.path().read_text("utf-8").splitlines()
    assert list(csv.reader([lines[0].removeprefix("\ufeff"), *lines[1:]])) == [
        ["支付方式", "销售额"],
        [MARKUP, "7"],
        ["'=1+1", "3"],
    ]
    assert lines[0].startswith("\ufeff")


def test_the_keyboard_alone_completes_asks_and_stops_a_query_that_shows_live(visit, serve, open_agent):
    page = visit(serve(open_agent(timeout=600)))
    page.keyboard.type("杭州的销售")
    page.get_by_role("option", name="销售额").wait_for()
    for key in ("ArrowDown", "Enter", "Enter"):
        page.keyboard.press(key)
    first = turn(page, 1)
    first.get_by_role("tab", name="图表").press("ArrowRight")
    assert first.locator("td").all_text_contents() == ["1,400"]

    page.get_by_role("combobox").fill("重新开始，难题")
    page.keyboard.press("Enter")
    page.locator(".timeline [data-state=running]", has_text="执行查询").wait_for()
    assert eventually(query_threads)
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert turn(page, 2).locator(".message").inner_text() == "已停止"
    assert query_threads_end()


def test_on_a_phone_in_english_behind_a_key(visit, serve, open_agent):
    page = visit(serve(open_agent(policy=POLICY), keys=KEYS), locale="en-US", **PHONE)
    for key, advice in (("wrong", "this tab only"), (CLERK, "not accepted")):
        page.get_by_role("dialog").get_by_text(advice).wait_for()
        page.get_by_label("API key", exact=True).fill(key)
        page.keyboard.press("Enter")
    page.get_by_role("button", name="sales by city").tap()
    first = turn(page, 1)
    assert "杭州" in drawn_text(first)
    assert page.evaluate("[document.body, scroller].every(box => box.scrollWidth <= 360)")
    assert cells(first, "Table") == ["杭州", "1,400"]

    assert page.locator(".timeline").is_hidden()
    first.get_by_role("button", name="Show steps").tap()
    assert page.get_by_text("Run the query").is_visible()
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="中文").tap()
    assert first.get_by_role("tab").all_text_contents() == ["图表", "表格", "SQL", "Intent"]


def test_mounted_with_no_database_it_gives_the_sql_and_says_when_the_service_is_gone(visit, dictionary):
    host = FastAPI()
    host.mount("/bi", create_app(Catalog(preload=dictionary)))
    with serving(host) as client:
        page = visit(client, "bi/")
        ask(page, "杭州的销售额")
        assert "'苏州'" in tab(ask(page, "苏州呢"), "SQL").text_content()
    assert "无法连接" in ask(page, "杭州呢").locator(".message").inner_text()
