from datetime import date

import pytest
import yaml

from nl2intent.errors import FileError
from nl2intent.regress import accept, load_cases, record, report, run_cases
from nl2intent.regress.recording import read_dialogues
from nl2intent.regress.running import Verdict
from tests.dialog.subjects import SHOP, TODAY

HEADER = "dictionaries: [shop.yaml]\ntoday: 2025-08-20\n"


@pytest.fixture
def shop(tmp_path):
    path = tmp_path / "shop.yaml"
    path.write_text(yaml.safe_dump(SHOP, allow_unicode=True), "utf-8")
    return path


@pytest.fixture
def cases(shop):
    return shop.with_name("cases.yaml")


def verdicts(path):
    return [finding.verdict for finding in run_cases(load_cases(path))]


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_a_recorded_case_is_compact(shop, cases):
    record(cases, ["各城市销售额"], dictionaries=[shop], today=TODAY)
    written = yaml.safe_load(cases.read_text("utf-8"))
    (case,) = written.pop("cases")
    assert written == {"version": 1, "dictionaries": ["shop.yaml"], "today": TODAY}
    assert list(case) == ["question", "restatement", "tokens", "subjects", "intent"]
    assert "城市/dimension 销售额/metric" in case["tokens"]
    assert (case["intent"]["metrics"], case["intent"]["dimensions"]) == (["revenue"], ["city"])
    assert case["intent"].keys().isdisjoint({"today", "version", "kind", "filter", "totals"})


def test_recorded_cases_pass_and_are_not_recorded_twice(shop, cases):
    odd = ["null", "no", "010", "a: b # c", "[销售额", "'\"", "销售额\u2028😀"]
    dialogues = [["上个月杭州销售额", "苏州呢"], ["吉林毛利", "省份"], "销售额大于1.5万的前3个城市", *odd]
    assert len(record(cases, dialogues, dictionaries=[shop], today=TODAY)) == 12
    assert verdicts(cases.parent) == [Verdict.SAME] * 12
    before = cases.read_bytes()
    assert (record(cases, dialogues), accept(run_cases(load_cases(cases)))) == ([], 0)
    assert cases.read_bytes() == before
    (added,) = record(cases, ["上个月杭州销售额"], today=date(2024, 3, 1))
    assert added.observed["intent"]["dates"][0]["periods"][0]["start"] == "2024-02-01"
    assert set(verdicts(cases)) == {Verdict.SAME}


def test_a_change_shows_what_it_fixed_and_broke(shop, cases):
    record(cases, ["杭州毛利", "杭州盈余", "杭州销售额", "你好"], dictionaries=[shop], today=TODAY)
    replace_in(shop, "name: 毛利", "name: 盈余")
    replace_in(shop, "revenue:", "turnover:")
    findings = run_cases(load_cases(cases))
    assert [finding.verdict for finding in findings] == [Verdict.BROKE, Verdict.ANSWERED, Verdict.BROKE, Verdict.SAME]
    text = report(findings)
    assert f"BROKE  {cases}:5  杭州毛利" in text
    assert "  - intent.metrics: [revenue]\n  + intent.metrics: [turnover]" in text
    assert text.endswith("4 cases: 2 broke, 1 now answered, 1 same")
    assert accept(findings) == 3
    assert set(verdicts(cases)) == {Verdict.SAME}


@pytest.mark.parametrize(
    ("pins", "verdict"),
    [
        ("status: ok", Verdict.SAME),
        ("status: OK, restatement: anything", Verdict.SAME),
        ("tokens: 毛利/value", Verdict.CHANGED),
        ("subjects: [farm]", Verdict.CHANGED),
        ("intent: {subject: shop}", Verdict.BROKE),
        ("status: clarify", Verdict.ANSWERED),
        ("todo: true", Verdict.FIXED),
        ("todo: true, status: clarify", Verdict.TODO),
        ("note: nothing is pinned", Verdict.NEW),
    ],
)
def test_only_what_is_pinned_is_compared(cases, pins, verdict):
    cases.write_text(HEADER + f"cases: [{{question: 毛利, {pins}}}]", "utf-8")
    assert verdicts(cases) == [verdict]
    accept(run_cases(load_cases(cases)))
    assert verdicts(cases) == [Verdict.TODO if verdict is Verdict.TODO else Verdict.SAME]


WRITTEN = f"""# 门店的问题
{HEADER}cases:
# first group
- 杭州销售额   # as a bare question
- question: "苏州呢"
  # why it matters
  after: [杭州销售额]
  note: |  # on the mark
    keep # this
    too

# second group
- {{question: 毛利,   status: ok}}  # untouched
- question: 火星的复购率
  todo: true
# the end
"""


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("gbk", "\r\n")])
def test_nothing_that_the_user_wrote_is_lost(cases, encoding, newline):
    cases.write_text(WRITTEN, encoding, newline=newline)
    assert accept(run_cases(load_cases(cases))) == 2
    record(cases, ["线上毛利"])
    text = cases.read_text("utf-8")
    kept = [
        "# 门店的问题",
        "# first group",
        "# as a bare question",
        "# why it matters",
        "# on the mark",
        "\n\n# second group",
    ]
    places = [text.index(part) for part in [*kept, "- {question: 毛利,   status: ok}  # untouched\n", "# the end"]]
    assert places == sorted(places)
    assert text.count("\n") == cases.read_bytes().count(newline.encode())
    assert load_cases(cases)[0].contents.cases[1].note == "keep # this\ntoo\n"
    assert verdicts(cases) == [Verdict.SAME] * 3 + [Verdict.TODO, Verdict.SAME]


@pytest.mark.parametrize("ending", ["", "cases:", "cases: []  # none yet\n", "cases:\n# none yet\n"])
def test_recording_into_a_file_with_no_cases(cases, ending):
    cases.write_text(HEADER + ending, "utf-8")
    record(cases, ["毛利"])
    assert verdicts(cases) == [Verdict.SAME]
    assert ("# none yet" in cases.read_text("utf-8")) == ("#" in ending)


def test_a_file_that_cannot_be_edited_safely_is_left_alone(cases):
    text = (
        HEADER + "cases:\n- {question: 毛利呢, after: &a [杭州销售额]}\n- {question: 苏州呢, after: *a, status: ok}\n"
    )
    cases.write_text(text, "utf-8")
    with pytest.raises(FileError, match="left as it was"):
        accept(run_cases(load_cases(cases)))
    assert cases.read_text("utf-8") == text


def test_an_edit_made_during_the_run_is_not_overwritten(cases):
    cases.write_text(HEADER + "cases: [毛利]", "utf-8")
    findings = run_cases(load_cases(cases))
    replace_in(cases, "毛利", "销售额")
    with pytest.raises(FileError, match="changed while"):
        accept(findings)


def test_recording_with_other_dictionaries_is_refused(shop, cases):
    record(cases, ["毛利"], dictionaries=[shop])
    with pytest.raises(FileError, match="other dictionaries"):
        record(cases, ["销售额"], dictionaries=["demo:sales"])


def test_cases_can_name_data_for_its_values(cases):
    data = cases.with_name("销售.csv")
    data.write_text("城市,销量\n宁波,3\n温州,4\n宁波,5\n", "utf-8")
    (added,) = record(cases, ["宁波的销量"], data=data)
    assert added.observed["intent"]["filter"]["values"] == ["宁波"]
    assert verdicts(cases) == [Verdict.SAME]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "is empty"),
        ("today: 3/4/2025", "today: expected a date such as"),
        ("cases: []", "today: this key is required"),
        (HEADER + "version: 2", "version"),
        (HEADER + "cases:\n- question: 毛利\n  intnet: {}", r":5: cases.0.intnet: unknown key; did you mean 'intent'"),
        ("today: 2025-08-20\ncases: [毛利]", "name the `dictionaries`"),
        ("today: 2025-08-20\ndictionaries: demo:sale\ncases: [毛利]", "did you mean 'sales'"),
    ],
)
def test_a_bad_file_is_named(cases, text, problem):
    cases.write_text(text, "utf-8")
    with pytest.raises(FileError, match=problem):
        verdicts(cases)


def test_reading_dialogues():
    text = "# a comment\n销售额\n\n 杭州毛利 → 苏州呢->去年呢\r\n"
    assert read_dialogues(text) == [["销售额"], ["杭州毛利", "苏州呢", "去年呢"]]


def test_an_equals_sign_is_quoted_for_other_readers_and_read_either_way(shop, cases):
    record(cases, ["销售额等于100的城市"], dictionaries=[shop], today=TODAY)
    assert yaml.safe_load(cases.read_text("utf-8"))["cases"][0]["intent"]["filter"]["comparator"] == "="
    replace_in(cases, "'='", "=")
    assert verdicts(cases) == [Verdict.SAME]
