"""Asking in words: conversations, policies, events and failures."""

import json
import pickle
import threading
from datetime import date

import pytest

import nl2intent
from nl2intent.agent import connect
from nl2intent.dialog.stores import StoreError
from nl2intent.policy import PolicyError
from tests.agent.asking import SHOP, TODAY, order, write_orders

ORDERS = [
    order(6, 3, "杭州", 300, 100),
    order(6, 4, "广州", 800, 300, buyer="李莫愁"),
    order(7, 2, "杭州", 100, 60),
    order(7, 3, "苏州", 50, 10, "线下"),
    order(7, 5, "广州", 700, 200, buyer="李莫愁"),
]
POLICY = {
    "rules": [
        {"when": {"role": "intern"}, "block": ["profit"], "mask": {"buyer": "name"}},
        {"rows": {"region": {"user": "area"}}},
        {"when": {"role": "director"}, "rows": "all"},
        {"when": {"team": "finance"}, "means": {"GMV": "profit"}},
    ]
}
INTERN = {"role": "intern", "area": "华东"}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write_orders(tmp_path_factory.mktemp("shop"), ORDERS)


@pytest.fixture(scope="module")
def agent(data):
    with connect(data, dictionaries=[SHOP]) as agent:
        yield agent


@pytest.fixture(scope="module")
def guarded(data):
    with connect(data, dictionaries=[SHOP], policy=POLICY) as agent:
        yield agent


def test_a_conversation(agent):
    session = agent.session()
    first = session.ask("上个月各大区销售额", today=TODAY)
    assert (first.status, first.kind, first.columns) == ("ok", "data", ["大区", "销售额"])
    assert sorted(first.rows) == [("华东", 150), ("华南", 700)]
    assert "2025-07-01" in first.restatement
    assert sorted(agent.session(session.session_id).ask("6月呢", today=TODAY).rows) == [("华东", 300), ("华南", 800)]
    assert session.undo().rows == first.rows


def test_the_demo_and_an_inferred_dictionary_need_no_setting_up(data):
    with nl2intent.connect() as demo:
        assert len(demo.session().ask("去年各大区销售额").rows) == 5
    with nl2intent.connect(data) as inferred:
        assert inferred.session().ask("total amount").rows == [(1950,)]


def test_dsl_input(agent):
    assert agent.session().ask_dsl({"metrics": ["销售额"], "period": "上个月"}, today=TODAY).rows == [(850,)]


def test_choosing_an_option_completes_the_question():
    with connect() as demo:
        session = demo.session()
        asked = session.ask("去年礼品卡的销售额")
        assert (asked.status, len(asked.options)) == ("clarify", 2)
        assert session.choose(3).status != "ok"
        assert session.choose(1).rows[0][0] > 0


def test_attribution_in_words(agent):
    answer = agent.session().ask("为什么上个月销售额下降了", today=TODAY)
    assert answer.attribution.change == -250
    assert sum(row[3] for row in answer.rows) == -250
    assert answer.chart is not None


@pytest.mark.parametrize(
    "question",
    [
        "上个月各大区销售额",
        "销售额",
        "上个月销售额环比",
        "每月毛利率",
        "有哪些城市",
        "为什么上个月销售额下降了",
        "sales by city last month",
    ],
)
def test_next_questions_are_answered(agent, question):
    offered = agent.session().ask(question, today=TODAY).next_questions
    assert len(offered) in (2, 3)
    for following in offered:
        session = agent.session()
        session.ask(question, today=TODAY)
        assert session.ask(following, today=TODAY).status == "ok", following


def test_events_are_heard_in_order_as_they_happen(agent):
    heard = []
    answer = agent.session().ask("上个月销售额", today=TODAY, on_event=heard.append)
    assert tuple(heard) == answer.events
    assert [(event.seq, event.run_id) for event in heard] == [(seq, answer.run_id) for seq in range(len(heard))]
    step = ["tool.call.start", "tool.call.end"]
    assert [e.type for e in heard] == [
        "router.decision",
        *step * 3,
        "sql.result",
        *step,
        "assistant.message",
        "latency",
    ]
    assert heard[0].data["subject"] == "shop"
    assert heard[7].data["sql"] == answer.sql


def test_a_definition_names_its_sources(agent):
    answer = agent.session().ask("毛利率是怎么算的")
    assert (answer.kind, answer.sql) == ("definition", None)
    assert answer.events[1].type == "rag.sources"
    assert "margin" in [source["id"] for source in answer.events[1].data["sources"]]


def test_a_listener_that_fails_spoils_no_answer(agent):
    assert agent.session().ask("销售额", on_event=lambda event: 1 / 0).rows == [(1950,)]


@pytest.mark.parametrize("question", ["销售额", "有哪些指标", "火星", "撤销"])
def test_with_no_user_every_question_is_denied(data, question):
    with connect(data, dictionaries=[SHOP], policy=POLICY) as policed:
        assert policed.session().ask(question).status == "denied"


def test_a_subject_with_no_rows_granted_is_not_described(data):
    with connect(data, dictionaries=[SHOP], policy=POLICY) as policed:
        assert policed.session(user=INTERN).ask("销售额是怎么算的").kind == "definition"
        assert policed.session(user={"role": "guest"}).ask("销售额是怎么算的").kind is None
        assert policed.parser.suggest("销", access=policed.access({"role": "guest"})) == []


def test_a_session_keeps_as_many_turns_as_asked(agent):
    session = agent.session(turns=1)
    assert [session.ask(question).status for question in ("销售额", "杭州呢")] == ["ok", "ok"]
    assert len(session.history()) == 1


def test_subjects_load_on_demand():
    with connect(max_subjects=1) as demo:
        assert list(demo.parser.subjects) == [demo.catalog.subjects()[0].id]
        for question, subject in (("上个月的销售额", "sales"), ("上个月的运单数", "logistics")):
            assert demo.session().ask(question).rows[0][0] > 0
            assert list(demo.parser.subjects) == [subject]


def test_a_url_is_no_store(data):
    agent = connect(data, dictionaries=[SHOP], store="a URL")
    with agent, pytest.raises(nl2intent.Nl2IntentError, match=r"RedisStore\(url\)"):
        agent.session()


def test_an_answer_converts(agent, tmp_path):
    answer = agent.session().ask("每月销售额", today=TODAY)
    assert answer.rows == [(date(2025, 6, 1), 1100), (date(2025, 7, 1), 850)]
    plain = json.loads(json.dumps(answer.to_dict(), allow_nan=False))
    assert plain["rows"] == [["2025-06-01", 1100], ["2025-07-01", 850]]
    assert "vega-lite" in plain["chart"]["$schema"]
    assert pickle.loads(pickle.dumps(answer)).to_dict() == answer.to_dict()
    assert "850" in answer._repr_mimebundle_()["text/html"]
    answer.save(tmp_path / "rows.csv")
    assert "2025-07-01,850" in (tmp_path / "rows.csv").read_text("utf-8-sig")
    with pytest.raises(nl2intent.Nl2IntentError, match="no rows"):
        agent.session().ask("你好").save(tmp_path / "chat.csv")


@pytest.mark.parametrize(
    "question",
    [None, 7, b"sales", "", " ", "\x00", "\ud800", "销售额" * 100_000, "'; DROP TABLE orders; --"],
    ids=lambda q: ascii(q)[:12],
)
def test_bad_input_gets_a_status(agent, question, caplog):
    answer = agent.session().ask(question)
    assert answer.status != "ok"
    assert answer.message
    assert json.dumps(answer.to_dict())
    assert not caplog.records


@pytest.mark.parametrize("today", ["yesterday", 20250820, date.min, date.max])
def test_a_bad_today_gets_a_status(agent, today, caplog):
    assert agent.session().ask("下个月和上个月的销售额", today=today).status != "ok"
    assert not caplog.records


def test_a_cancelled_turn_leaves_the_context(agent):
    session, cancel = agent.session(), threading.Event()
    session.ask("上个月杭州销售额", today=TODAY)
    stopped = session.ask("广州呢", today=TODAY, cancel=cancel, on_event=lambda _: cancel.set())
    assert (stopped.status, stopped.message, stopped.intent) == ("error", "查询已取消", None)
    assert "error" in [event.type for event in stopped.events]
    assert session.ask("6月呢", today=TODAY).rows == [(300,)]


def test_a_store_that_cannot_save_gives_no_rows(data):
    class Full:
        def get(self, key):
            return None

        def swap(self, *_):
            raise StoreError("full")

    with connect(data, dictionaries=[SHOP], store=Full()) as agent:
        answer = agent.session().ask("销售额")
    assert (answer.status, answer.rows) == ("error", [])


def test_a_closed_agent_says_so(data):
    with connect(data, dictionaries=[SHOP]) as agent:
        session = agent.session()
    assert "closed" in session.ask("销售额").message


@pytest.mark.parametrize("options", [{"max_rows": 0}, {"timeout": 0}, {"timeout": "1"}, {"max_cost": -1}, {"log": "."}])
def test_bad_settings_fail_at_once(data, options):
    with pytest.raises(nl2intent.Nl2IntentError):
        connect(data, dictionaries=[SHOP], **options)


def test_a_bad_policy_fails_at_once(data):
    with pytest.raises(PolicyError, match="did you mean 'profit'"):
        connect(data, dictionaries=[SHOP], policy={"rules": [{"block": ["proft"]}]})


def test_each_user_gets_their_own_rows(guarded):
    def rows(user, question="销售额"):
        return guarded.session(user=user).ask(question).rows

    assert rows(INTERN) == [(450,)]
    assert rows(INTERN, "各买家销售额") == [("张**", 450)]
    assert rows({"role": "director"}) == rows({"area": ["华东", "华南"]}) == [(1950,)]
    assert rows({"role": "director", "team": "finance"}, "GMV") == [(1280,)]


@pytest.mark.parametrize("user", [None, {}, {"role": "guest"}])
def test_a_user_with_no_grant_is_denied(guarded, user):
    answer = guarded.session(user=user).ask("销售额")
    assert (answer.status, answer.sql, answer.intent) == ("denied", None, None)


def test_a_denied_turn_leaves_the_context(guarded):
    session = guarded.session(user=INTERN)
    session.ask("上个月销售额", today=TODAY)
    assert session.ask("毛利率呢", today=TODAY).status == "denied"
    assert session.ask_dsl({"metrics": ["毛利"]}).status == "denied"
    assert session.ask("6月呢", today=TODAY).rows == [(300,)]


def test_one_user_cannot_continue_anothers_session(guarded):
    session = guarded.session(user={"role": "director"})
    session.ask("广州销售额")
    assert guarded.session(session.session_id, user=INTERN).ask("按月看").status == "denied"


@pytest.mark.parametrize(
    "question",
    [
        "各城市销售额",
        "广洲的销售额",
        "华西的销售额",
        "有哪些大区",
        "李莫的销售额",
        "张三的销售额",
        "城市是什么意思",
        "我能问什么",
        "为什么上个月销售额下降了",
        "广州销售额",
    ],
)
def test_hidden_values_appear_nowhere_unless_the_user_typed_them(guarded, question):
    plain = guarded.session(user=INTERN).ask(question, today=TODAY).to_dict()
    assert plain["status"] != "error"
    everything = json.dumps(plain, ensure_ascii=False)
    assert not [
        value for value in ("华南", "广州", "李莫愁", "张三丰") if value in everything and value not in question
    ]


def test_a_hidden_value_is_never_answered_as_if_it_had_no_sales(guarded):
    session = guarded.session(user=INTERN)
    assert session.ask("苏州销售额").rows == [(50,)]
    assert session.ask("广州销售额").status != "ok"
