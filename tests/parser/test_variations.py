"""Seeded changes to good questions: those that must keep the Intent, those that must not, and noise."""

import json
from itertools import permutations
from random import Random

import opencc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nl2intent import Status
from nl2intent.genies.query import MAX_QUESTION_LENGTH, grammar
from tests.parser.demo import SEED, TODAY, answered, golden_questions, inserted, parse, parser, some_places

TRADITIONAL = opencc.OpenCC("s2t")
OPENINGS = {
    "zh": ["请问", "麻烦帮我查一下", "你好，", "我想知道", "帮忙看看", "能不能告诉我"],
    "en": ["please ", "hi, ", "could you tell me ", "I'd like to know "],
}
ENDINGS = {"zh": ["？", "。", "，谢谢", "，麻烦了", "吧"], "en": ["?", " please", ", thanks"]}
INTRUDERS = {
    "noun": {"zh": ["火星", "加盟", "滞纳金", "保税"], "en": ["martian", "franchise", "wholesale"]},
    "number": {"zh": ["37", "八十六"], "en": ["37"]},
    "negation": {"zh": ["不是", "非"], "en": ["not"]},
    "exclusion": {"zh": ["不含", "除了"], "en": ["excluding"]},
}


def plain_questions():
    """Any word may stand in small talk."""
    return {q: result for q, result in answered().items() if all(span.rule != "small_talk" for span in result.spans)}


def courteous(result, random):
    return random.choice(OPENINGS[result.language]) + result.question + random.choice(ENDINGS[result.language])


def spaced(result, random):
    question = result.question
    for span in reversed(result.spans):
        question = question[: span.start] + random.choice(["", " ", "  ", "\u3000", "\t"]) + question[span.start :]
    return question + "\n"


def traditional(result, _):
    return TRADITIONAL.convert(result.question)


def full_width(result, _):
    return result.question.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})


def upper_case(result, _):
    return result.question.upper()


@pytest.mark.parametrize("vary", [courteous, spaced, traditional, full_width, upper_case])
def test_another_way_to_write_a_question_keeps_its_intent(vary):
    variants = {vary(result, Random(f"{SEED}{question}")): result for question, result in plain_questions().items()}
    assert [text for text, result in variants.items() if parse(text).intent != result.intent] == []


@pytest.mark.parametrize(
    "phrases",
    [
        ["上个月", "华东", "各品类", "销售额"],
        ["今年", "每月", "线上", "订单数"],
        ["按渠道看，", "去年，", "不含华北，", "毛利，"],
        ["上周", "杭州", "销量前三的商品"],
        ["7月", "各大区", "销售额同比"],
        ["用饼图，", "各品牌的销量，", "近30天，"],
        ["revenue ", "by category ", "last month ", "in Hangzhou "],
    ],
    ids="".join,
)
def test_the_order_of_phrases_keeps_the_intent(phrases):
    intent = parse("".join(phrases)).intent
    assert intent
    assert [text for text in map("".join, permutations(phrases)) if parse(text).intent != intent] == []


@pytest.mark.parametrize("kind", INTRUDERS)
def test_a_word_that_could_change_the_answer_is_never_dropped(kind):
    dropped = []
    for question, result in plain_questions().items():
        if kind == "exclusion" and '"type":"not"' in result.intent.model_dump_json():
            continue  # it would only say it again: excluding A and excluding B
        random = Random(f"{SEED}{question}")
        for at in some_places(result, random):
            text = inserted(result, at, f" {random.choice(INTRUDERS[kind][result.language])} ")
            asks_whether = "是 不是" in text  # 是不是 is a word of its own, and denies nothing
            if not asks_whether and parse(text).intent == result.intent:
                dropped.append(text)
    assert dropped == []


def check_has_a_status(text, previous=None):
    result = parser("sales", "logistics").parse(text, today=TODAY, previous=previous)
    assert result.status in set(Status)
    assert result.restatement if result.intent else result.message, text
    assert all(span.text == text[span.start : span.end] for span in result.spans), text
    json.dumps(result.to_dict())


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.text(st.characters(exclude_categories=()), max_size=60), st.integers(0, 12))
def test_any_unicode_text_gives_a_status(noise, at):
    question = "上个月各大区销售额前三"
    check_has_a_status(noise)
    check_has_a_status(question[:at] + noise + question[at:])


def test_any_row_of_known_words_gives_a_status():
    """Random characters seldom get past the scan, so these are made of words that rules and reduce act on."""
    random, results = Random(SEED), list(answered().values())
    words = [span.text for result in results for span in result.spans]
    rare = [*grammar().lexicon.entries, "0", "-1", "1e9", "9" * 30, "0.0001", "9999年", "万万亿"]
    for _ in range(2000):
        chosen = [span.text for span in random.choice(results).spans]
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(chosen) + 1)
            chosen[at : at + random.randint(0, 1)] = [random.choice(random.choice([words, words, rare]))]
        previous = random.choice([None, random.choice(results).intent])
        check_has_a_status(" ".join(chosen[random.choice([0, 0, -2]) :]), previous)


def test_a_question_repeated_up_to_the_limit_gives_a_status():
    pieces = [
        *golden_questions()[::10],
        "销售额减",
        "不",
        "(",
        "华东或",
        "9",
        "万",
        "的同比",
        "去年的",
        "前三的门店里销售额",
    ]
    for piece in pieces:
        check_has_a_status((piece * MAX_QUESTION_LENGTH)[: MAX_QUESTION_LENGTH - 3] + "销售额")
