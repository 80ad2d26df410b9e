"""The question log, and what a review learns from it."""

import json
from copy import deepcopy

import pytest
import yaml

from nl2intent.agent import connect
from nl2intent.errors import FileError, Nl2IntentError
from nl2intent.parser import Parser
from nl2intent.regress import load_cases, run_cases
from nl2intent.review import review_log
from tests.agent.asking import SHOP, TODAY, order, write_orders


@pytest.fixture
def log(tmp_path):
    return tmp_path / "questions.jsonl"


@pytest.fixture
def agent(tmp_path, log):
    with connect(write_orders(tmp_path, [order(amount=987654), order(6)]), dictionaries=[SHOP], log=log) as agent:
        yield agent


def talk(agent, *questions):
    session = agent.session()
    return [session.ask(question, today=TODAY) for question in questions][-1]


def test_the_log_holds_the_question_and_no_rows(agent, log):
    answer = talk(agent, "上个月各城市销售额")
    assert agent.feedback(answer.run_id, helpful=False, comment="不对\n吧")
    text = log.read_text("utf-8")
    asked, feedback = map(json.loads, text.splitlines())
    assert (asked["version"], asked["question"], asked["status"]) == (1, "上个月各城市销售额", "ok")
    assert (asked["sql"], asked["intent"]["subject"]) == (answer.sql, "shop")
    assert (feedback["run_id"], feedback["helpful"]) == (answer.run_id, False)
    assert not [secret for secret in ("987654", "杭州", answer.session_id) if secret in text]
    assert "上个月各城市销售额  (不对 吧)" in review_log(log, agent.parser).report()


def test_bad_feedback_is_refused(agent):
    with pytest.raises(Nl2IntentError, match="comment"):
        agent.feedback("run", helpful=True, comment="长" * 2001)


def test_a_log_that_cannot_be_written_spoils_no_answer(agent, log, caplog):
    log.unlink()
    log.mkdir()
    assert talk(agent, "订单数").rows == [(2,)]
    assert "not logged" in caplog.text


def test_unknown_words_are_ranked_with_aliases_from_rewordings(agent, log):
    talk(agent, "上个月的进账", "上个月的销售额")
    talk(agent, "各城市的进账")
    talk(agent, "各城市的坪效")
    first, second = review_log(log, agent.parser).words
    assert (first.text, first.times, first.proposals[0]) == ("进账", 2, "销售额")
    assert (second.text, second.times) == ("坪效", 1)
    taught = deepcopy(SHOP)
    taught["tables"]["orders"]["metrics"]["sales"]["aliases"].append("进账")
    assert [word.text for word in review_log(log, Parser([taught])).words] == ["坪效"]


def test_approved_answers_become_golden_cases(agent, log, tmp_path):
    agent.feedback(talk(agent, "各大区毛利", "上个月各城市销售额", "坪效呢", "6月呢").run_id, helpful=True)
    regretted = talk(agent, "订单数")
    agent.feedback(regretted.run_id, helpful=True)
    agent.feedback(regretted.run_id, helpful=False)
    dictionary, cases = tmp_path / "shop.yaml", tmp_path / "cases.yaml"
    dictionary.write_text(yaml.safe_dump(SHOP))
    review = review_log(log, agent.parser)
    assert review.write_cases(cases, dictionaries=[dictionary]) == 2
    assert review.write_cases(cases, dictionaries=[dictionary]) == 0
    findings = run_cases(load_cases(cases))
    assert [finding.case.dialogue for finding in findings] == ["上个月各城市销售额", "上个月各城市销售额 → 6月呢"]
    assert not any(finding.differences for finding in findings)


def test_an_answer_that_now_reads_another_way_is_no_golden_case(agent, log):
    agent.feedback(talk(agent, "GMV").run_id, helpful=True)
    changed = deepcopy(SHOP)
    metrics = changed["tables"]["orders"]["metrics"]
    metrics["profit"]["aliases"].append(metrics["sales"]["aliases"].pop())
    review = review_log(log, Parser([changed]))
    assert (review.approved, [dialogue.turns for dialogue in review.changed]) == ((), [("GMV",)])


def test_a_torn_line_is_reported_and_another_file_is_refused(agent, log):
    talk(agent, "订单数")
    line = log.read_text("utf-8")
    log.write_text(f"\n{line[:30]}\n{line}", "gbk", newline="\r\n")
    review = review_log(log, agent.parser)
    assert (review.statuses, review.unreadable) == ({"ok": 1}, (2,))
    for text, problem in (("a,b\n", "not a question log"), (line.replace('"version":1', '"version":2'), "version")):
        log.write_text(text, "utf-8")
        with pytest.raises(FileError, match=problem):
            review_log(log, agent.parser)
