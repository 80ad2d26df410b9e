"""What a result explains, and what bad input gives."""

import json
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from nl2intent import DictionaryError, Parser, UnsupportedError
from nl2intent.genies.query import MAX_QUESTION_LENGTH
from tests.parser.demo import ROOT, TODAY, answered, golden_questions, parse, parser

PUNCTUATION = set(' ,.?!;，。？！；"“”')


def test_spans_cover_each_golden_question_in_order():
    for question, result in answered().items():
        gaps, end = "", 0
        for span in result.spans:
            assert span.start >= end and span.text == question[span.start : span.end], question
            assert span.rule and span.role != "unknown", question
            gaps, end = gaps + question[end : span.start], span.end
        assert set(gaps + question[end:]) <= PUNCTUATION, question


def test_a_span_has_its_place_in_the_text_as_typed_and_its_meaning():
    spans = {span.text: span for span in parse("  上個月 杭州 ＧＭＶ 超过 1万5 的門店").spans}
    assert (spans["ＧＭＶ"].start, spans["ＧＭＶ"].role, spans["ＧＭＶ"].meaning) == (9, "metric", "销售额")
    assert (spans["杭州"].role, spans["杭州"].meaning) == ("value", "城市：杭州市")
    assert (spans["1万5"].role, spans["1万5"].meaning) == ("number", "15000")
    assert spans["上個月"].role == "period" and "2025-07-01" in spans["上個月"].meaning
    assert spans["超过"].rule == "test.bound"


def test_ignored_words_are_listed():
    assert "".join(parse("麻烦帮我查一下华东销售额吧").ignored) == "麻烦帮我查一下吧"
    assert parse("华东销售额").ignored == ()


def test_small_talk_is_ignored_and_a_condition_is_not():
    result = parse("我明天要开会，上个月销售额是多少")
    assert result.intent == parse("上个月销售额").intent
    assert "开会" in "".join(result.ignored)
    assert parse("开会要用，按含税口径，上个月销售额是多少").status == "unsupported"


def test_each_unknown_word_is_named():
    result = parse("拉萨的销售额和净利率")
    assert (result.status, result.intent, result.kind, result.restatement) == ("unsupported", None, None, None)
    assert [word.text for word in result.unknown] == ["拉萨", "净利率"]
    assert "拉萨" in result.message and "净利率" in result.message


def test_a_near_match_is_offered_and_can_be_taken():
    result = parse("各大区净利率")
    assert result.unknown[0].near[0] == "毛利率"
    option = result.options[0]
    assert parse("各大区净利率", confirmed={option.word: option.meaning}).intent == parse("各大区毛利率").intent


def test_a_typo_is_read_and_shown():
    result = parse("各大区消售额")
    assert result.intent == parse("各大区销售额").intent
    assert "消售额" in result.restatement


def test_the_restatement_is_in_the_question_s_language_with_its_dates():
    chinese, english = parse("上个月销售额"), parse("revenue last month")
    assert (chinese.language, english.language) == ("zh", "en")
    assert "销售额" in chinese.restatement and english.restatement.isascii()
    assert all(day in result.restatement for day in ("2025-07-01", "2025-07-31") for result in (chinese, english))


def test_each_stage_is_timed():
    timings = parse("上个月各大区销售额").timings
    assert timings.keys() == {"query", "data", "date", "task", "vis", "reduce"}
    assert all(milliseconds >= 0 for milliseconds in timings.values())


def test_routing_shows_its_evidence():
    routing = parser("sales", "logistics").parse("从上海出发的运单数", today=TODAY).routing
    best, second = routing.candidates
    assert (routing.route, best.subject, second.subject) == ("data", "logistics", "sales")
    assert routing.margin == pytest.approx(best.score - second.score) and routing.margin > 0
    assert ("运单数", "metric:waybill_count") in [(hit.text, hit.target) for hit in best.hits]
    assert best.tables[0] == "waybills"


def test_a_tie_between_subjects_asks_unless_something_breaks_it():
    both = parser("sales", "logistics")

    def subject(question="有哪些城市", **hints):
        return both.parse(question, today=TODAY, **hints).intent.subject

    assert both.parse("有哪些城市", today=TODAY).status == "clarify"
    assert subject(usage={"logistics": 1}) == subject(subject="logistics") == "logistics"
    assert subject(usage={"logistics": 9}, previous=parse("销售额").intent) == "sales"
    assert subject("上海的销售额", usage={"logistics": 9}) == "sales"


def test_a_result_survives_json_and_pickle():
    result = parse("上个月各大区销售额前三")
    assert json.loads(json.dumps(result.to_dict()))["restatement"] == result.restatement
    copy = pickle.loads(pickle.dumps(parse(result.question)))
    assert (copy, copy.spans) == (result, result.spans)


def test_today_defaults_to_the_current_date():
    before = date.today()
    [period] = parser().parse("昨天销售额").intent.dates[0].periods
    assert period.start + timedelta(days=1) in (before, date.today())


@pytest.mark.parametrize(
    ("question", "options", "cause"),
    [
        ("", {}, "empty"),
        (" \t\n\u3000\u200b", {}, "empty"),
        (None, {}, "NoneType"),
        ("销售额".encode(), {}, "bytes"),
        pytest.param("额" * (MAX_QUESTION_LENGTH + 1), {}, str(MAX_QUESTION_LENGTH), id="too long"),
        ("销售额", {"today": "2025-08-20"}, "today"),
        ("销售额", {"today": date.max}, "today"),
        ("销售额", {"previous": "销量"}, "Intent"),
        ("销售额", {"subject": "sale"}, "sales"),
    ],
)
def test_bad_input_is_an_error_that_names_its_cause(question, options, cause):
    result = parser().parse(question, **options)
    assert (result.status, result.intent) == ("error", None)
    assert cause in result.message


def test_a_question_at_the_limit_is_read():
    assert parse("销售额".ljust(MAX_QUESTION_LENGTH, "啊")).intent == parse("销售额").intent


def test_a_bad_item_spoils_no_other():
    results = parser().parse_many(iter(["销售额", 7, "拉萨销量", "", "销量"]), today=TODAY)
    assert [result.status for result in results] == ["ok", "error", "unsupported", "error", "ok"]
    with pytest.raises(TypeError, match="use parse"):
        parser().parse_many("销售额")


def test_a_parser_needs_dictionaries_with_distinct_ids():
    with pytest.raises(DictionaryError, match="at least one"):
        Parser([])
    with pytest.raises(DictionaryError, match="'sales'"):
        Parser([ROOT / "dictionaries/sales.yaml"] * 2)
    with pytest.raises(UnsupportedError, match="sales"):
        parser().subject("sale")


def test_eight_threads_give_the_same_results_as_one():
    questions, shared = golden_questions()[::2], Parser(ROOT / "dictionaries/sales.yaml")

    def read_all(first):
        results = shared.parse_many(questions[first:] + questions[:first], today=TODAY)
        return {result.question: (result, result.restatement, result.spans) for result in results}

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)  # or a whole parse would run between two switches
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(read_all, range(0, 160, 20)))
    finally:
        sys.setswitchinterval(interval)
    assert together == [read_all(0)] * 8
