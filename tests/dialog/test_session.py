import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from nl2intent.dialog.session import Session, SessionError
from nl2intent.dialog.stores import MemoryStore, RedisStore
from nl2intent.parser import Parser
from tests.dialog.redis_server import RedisServer
from tests.dialog.subjects import SHOP, TODAY, filters, metrics, subject_with

ANN, BOB = {"id": "ann"}, {"id": "bob"}


@pytest.fixture(scope="module")
def parser():
    return Parser([SHOP])


@pytest.fixture
def session(parser):
    return Session(parser)


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


def ask(session, *questions):
    return [session.ask(question, today=TODAY) for question in questions][-1]


def number_of(result, word):
    return next(number for number, option in enumerate(result.options, 1) if word in option.label)


def test_a_follow_up_edits_the_last_turn(session):
    intent = ask(session, "上个月杭州销售额", "苏州呢").intent
    assert filters(intent) == {"city": ("苏州",)}
    assert intent.dates[0].periods[0].start == date(2025, 7, 1)


def test_three_turns_are_kept(session):
    ask(session, "杭州销售额", "苏州呢", "线上呢", "毛利呢")
    assert [metrics(intent) for intent in session.history()] == [["revenue"], ["revenue"], ["profit"]]


def test_a_session_ends_twenty_minutes_after_its_last_turn(parser):
    now = 0
    session = Session(parser, store=MemoryStore(clock=lambda: now))
    ask(session, "杭州销售额")
    now += 1199
    assert ask(session, "苏州呢").status == "ok"
    now += 1199
    assert ask(session, "杭州呢").status == "ok"
    now += 1200
    assert ask(session, "苏州呢").status != "ok"


@pytest.mark.parametrize("failing", ["火星的复购率", "你好", "", "销" * 5000, None, 7])
def test_a_failed_turn_leaves_the_context(session, failing):
    first = ask(session, "杭州销售额")
    assert ask(session, failing).status != "ok"
    assert session.history() == [first.intent]


def test_a_turn_is_kept_only_once_it_is_committed(session):
    turn = session.begin("杭州销售额", today=TODAY)
    assert session.history() == []
    assert turn.commit() is None
    assert session.history() == [turn.result.intent]


def test_undo_gives_the_question_before(session):
    first = ask(session, "杭州销售额")
    undone = ask(session, "线上呢", "回到上一步")
    assert (undone.intent, undone.restatement, undone.edits) == (first.intent, first.restatement, ("undo",))
    assert filters(ask(session, "毛利呢").intent) == {"city": ("杭州",)}


def test_undo_runs_out(session):
    ask(session, "杭州销售额")
    last = session.undo()
    assert (last.status, last.kind, last.intent, session.history()) == ("ok", None, None, [])
    assert session.undo().status == "unsupported"


def test_turns_that_the_dictionary_no_longer_fits_are_reported_once(parser):
    shared = {"store": MemoryStore(), "session_id": "s"}
    ask(Session(parser, **shared), "杭州销售额", "苏州呢")
    session = Session(Parser([subject_with("shop", "商店", visits="客流")]), **shared)
    assert session.undo().status == "unsupported"
    assert ask(session, "客流呢").status == "error"
    assert ask(session, "今年客流").status == "ok"


def test_starting_afresh(session):
    assert ask(session, "杭州销售额", "重新开始").edits == ("reset",)
    assert ask(session, "苏州呢").status != "ok"


def test_starting_afresh_with_a_question(session):
    result = ask(session, "杭州销售额", "换个问题，毛利呢")
    assert (metrics(result.intent), filters(result.intent)) == (["profit"], {})
    assert [result.question[span.start : span.end] for span in result.spans[:2]] == ["换个问题，", "毛利"]


def test_starting_afresh_holds_even_if_the_question_fails(session):
    assert ask(session, "杭州销售额", "换个问题，火星的复购率").status != "ok"
    assert session.history() == []


@pytest.mark.parametrize("reply", ["{}", "第{}个", "按城市的", "城市"])
def test_a_reply_completes_the_original_question(session, reply):
    asked = ask(session, "上个月吉林销售额")
    assert asked.status == "clarify"
    result = session.ask(reply.format(number_of(asked, "城市")))
    assert (result.question, filters(result.intent)) == ("上个月吉林销售额", {"city": ("吉林",)})
    assert result.intent.dates[0].periods[0].start == date(2025, 7, 1)


def test_a_follow_up_can_be_clarified(session):
    asked = ask(session, "线上毛利", "吉林呢")
    intent = session.choose(number_of(asked, "省份")).intent
    assert (metrics(intent), filters(intent)) == (["profit"], {"channel": ("线上",), "province": ("吉林",)})


def test_two_doubts_are_settled_in_turn(session):
    result = ask(session, "吉林礼券销售额")
    for _ in range(2):
        result = session.ask("省份" if "吉林" in result.options[0].word else "品类")
    assert filters(result.intent) == {"province": ("吉林",), "category": ("礼券",)}


@pytest.mark.parametrize("reply", ["9", "0", "吉林", "好的"])
def test_an_unclear_reply_asks_again(session, reply):
    asked = ask(session, "吉林销售额")
    again = ask(session, reply)
    assert (again.status, again.options) == ("clarify", asked.options)
    assert session.choose(1).status == "ok"


@pytest.mark.parametrize("message", ["各渠道的毛利", "都不是", "撤销", "重新开始"])
def test_the_open_question_can_be_dropped(session, message):
    assert ask(session, "吉林销售额", message).status == "ok"
    assert session.choose(1).status == "error"


def test_a_choice_lasts_until_it_is_undone_or_forgotten(session):
    ask(session, "吉林销售额", "省份", "重新开始")
    assert filters(ask(session, "吉林毛利").intent) == {"province": ("吉林",)}
    session.reset(forget=True)
    assert ask(session, "吉林毛利").status == "clarify"
    assert ask(session, "城市", "撤销", "吉林毛利").status == "clarify"


def test_a_choice_reaches_the_same_user_s_other_sessions_if_asked_to(parser):
    store = MemoryStore()
    ask(Session(parser, store=store, user=ANN, remember=True), "吉林销售额", "省份")

    def status(**options):
        return ask(Session(parser, store=store, **options), "吉林毛利").status

    assert status(user=ANN, remember=True) == "ok"
    assert status(user=ANN) == status(user=BOB, remember=True) == "clarify"
    Session(parser, store=store, user=ANN, remember=True).reset(forget=True)
    assert status(user=ANN, remember=True) == "clarify"


def test_past_use_breaks_a_tie_between_subjects():
    both = [subject_with("farm", "农场", cost="成本", crop="收成"), subject_with("mine", "矿山", cost="成本")]
    session = Session(Parser(both))
    assert ask(session, "今年成本").status == "clarify"
    assert ask(session, "今年收成", "重新开始", "今年成本").intent.subject == "farm"


def test_dsl_begins_and_continues_a_conversation(session):
    assert session.ask_dsl({"metrics": ["毛利"], "period": "上个月"}, today=TODAY).status == "ok"
    intent = ask(session, "杭州呢").intent
    assert (metrics(intent), filters(intent)) == (["profit"], {"city": ("杭州",)})


def test_a_session_belongs_to_its_user(parser):
    shared = {"store": MemoryStore(), "session_id": "s"}
    first = ask(Session(parser, user={"id": "ann", "areas": ["a", "b"]}, **shared), "杭州销售额")
    for user in (BOB, None):
        other = Session(parser, user=user, **shared)
        assert {ask(other, "苏州呢").status, other.undo().status, other.reset().status} == {"denied"}
        with pytest.raises(SessionError):
            other.history()
    assert Session(parser, user={"areas": ("b", "a"), "id": "ann"}, **shared).history() == [first.intent]


@pytest.mark.parametrize(
    "options",
    [{"session_id": ""}, {"session_id": "a b"}, {"session_id": "x" * 129}, {"turns": 0}, {"remember": True}],
)
def test_bad_settings_are_refused(parser, options):
    with pytest.raises(SessionError):
        Session(parser, **options)


def test_a_turn_that_another_overtook_is_read_again(session):
    ask(session, "上个月销售额")
    slow = session.begin("线上呢", today=TODAY)
    ask(session, "杭州呢")
    again = slow.commit()
    assert filters(again.result.intent) == {"city": ("杭州",), "channel": ("线上",)}
    assert again.commit() is None
    assert session.history()[-1] == again.result.intent


def test_an_overtaken_turn_that_means_the_same_needs_no_second_run(session):
    slow = session.begin("今年各渠道的毛利", today=TODAY)
    ask(session, "上个月杭州销售额")
    assert slow.commit() is None
    assert [metrics(intent) for intent in session.history()] == [["revenue"], ["profit"]]


@pytest.mark.parametrize("kind", ["memory", "redis"])
def test_requests_at_once_lose_no_turn(parser, kind, request):
    store = MemoryStore() if kind == "memory" else RedisStore(request.getfixturevalue("server").url)
    session = Session(parser, store=store, turns=100)
    years = range(2000, 2024)
    with ThreadPoolExecutor(8) as threads:
        assert {r.status for r in threads.map(lambda year: ask(session, f"{year}年销售额"), years)} == {"ok"}
    assert sorted(intent.dates[0].periods[0].start.year for intent in session.history()) == list(years)


def test_processes_share_a_session_through_redis(parser, server):
    session = Session(parser, store=RedisStore(server.url), session_id="s", user=ANN)
    ask(session, "线上销售额", "吉林呢")
    program = f"""
from nl2intent.dialog.session import Session
from nl2intent.dialog.stores import RedisStore
from nl2intent.parser import Parser
Session(Parser([{SHOP!a}]), store=RedisStore({server.url!r}), session_id="s", user={ANN!r}).ask({"省份"!a})
"""
    subprocess.run([sys.executable, "-c", program], check=True)
    assert filters(ask(session, "毛利呢").intent) == {"channel": ("线上",), "province": ("吉林",)}
    with server.client() as client:
        stored = client.get("nl2intent:session:s")
    assert json.loads(stored)["version"] == 1
    assert '"ann"' not in stored


def test_with_redis_down_nothing_is_answered(parser, server):
    session = Session(parser, store=RedisStore(server.url))
    ask(session, "杭州销售额")
    begun = session.begin("线上呢", today=TODAY)
    server.stop()
    for result in (ask(session, "毛利呢"), begun.commit().result, session.reset()):
        assert (result.status, result.intent) == ("error", None)
        assert "Redis" in result.message
    server.start()
    assert filters(ask(session, "毛利呢").intent) == {"city": ("杭州",)}


@pytest.mark.parametrize("stored", ['{"version": 2, "owner": "x"}', "not json"])
def test_an_unreadable_session_is_an_error_and_is_left_alone(parser, stored):
    store = MemoryStore()
    store.swap("session:s", None, stored, 60)
    assert ask(Session(parser, store=store, session_id="s"), "毛利呢").status == "error"
    assert store.get("session:s") == stored


def test_a_session_stored_in_version_1_can_be_continued(parser):
    intent = {"subject": "shop", "today": "2025-08-20", "metrics": [{"value": {"type": "metric", "id": "profit"}}]}
    stored = {
        "version": 1,
        "owner": "74234e98afe7498fb5daf1f36ac2d78acc339464f950703b8c019892f982b90b",
        "turns": [{"intent": intent, "language": "zh", "chosen": []}],
        "pending": {
            "query": {"question": "吉林呢", "today": "2025-08-20", "confirmed": {}},
            "options": [{"label": "城市：吉林", "word": "吉林", "meaning": "shop\tvalue\tcity\t吉林"}],
            "language": "zh",
        },
        "memory": {"version": 1, "confirmed": {}, "usage": {"shop": 1}},
    }
    store = MemoryStore()
    store.swap("session:s", None, json.dumps(stored), 60)
    result = Session(parser, store=store, session_id="s").choose(1)
    assert (metrics(result.intent), filters(result.intent)) == (["profit"], {"city": ("吉林",)})
