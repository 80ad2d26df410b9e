"""A loose subject may skip a word that it doesn't know, but then the restatement names it."""

from functools import cache
from random import Random

import pytest

from nl2intent import Parser
from nl2intent.files import read_yaml
from nl2intent.regress import load_cases
from tests.parser.demo import ROOT, SEED, TODAY, inserted, some_places

FOLDER = ROOT / "regression_cases" / "loose"
INTRUDERS = {
    "noun": ["火星", "加盟商", "滞纳金", "熊猫"],
    "adjective": ["豪华", "昂贵的", "破旧", "安全的", "新"],
    "state": ["倒闭的", "停运的", "退役", "已拆除的", "报废了"],
    "number": ["37", "八十六"],
    "negation": ["不是", "非", "不"],
}


@cache
def answered():
    """The golden questions that stand alone, but not those with small talk, in which any word may stand."""
    asked = [(file.parser, case) for file in load_cases(FOLDER) for case in file.contents.cases if not case.after]
    results = [(parser, parser.parse(case.question, today=TODAY)) for parser, case in asked]
    return [(parser, result) for parser, result in results if result.intent and not chats(result)]


def chats(result):
    return "我" in result.question or any(span.rule == "small_talk" for span in result.spans)


def skips(result, word):
    return f"未考虑“{word.strip('已的了')}”" in result.restatement


@pytest.mark.parametrize("kind", INTRUDERS)
def test_a_word_that_could_change_the_answer_is_never_dropped_unsaid(kind):
    assert len(answered()) > 100
    dropped = []
    for parser, result in answered():
        random = Random(f"{SEED}{kind}{result.question}")
        for at in some_places(result, random):
            word = random.choice(INTRUDERS[kind])
            changed = parser.parse(text := inserted(result, at, word), today=TODAY)
            asks_whether = "是不是" in text
            if changed.intent == result.intent and not asks_whether and not skips(changed, word):
                dropped.append(text)
    assert dropped == []


def test_a_verb_that_only_ties_is_skipped_and_named():
    parser = Parser([FOLDER / "ferries.yaml"])
    result = parser.parse("林望舒驾驶的渡轮", today=TODAY)
    assert result.intent == parser.parse("林望舒的渡轮", today=TODAY).intent
    assert skips(result, "驾驶")


@pytest.mark.parametrize("question", ["林望舒驾驶的渡轮", "海燕号的速度"])
def test_a_written_dictionary_declines_what_a_loose_one_reads(question):
    dictionary = read_yaml(FOLDER / "ferries.yaml").data
    assert Parser([dictionary]).parse(question).status == "ok"
    assert Parser([dictionary | {"loose": False}]).parse(question).status == "unsupported"
