"""Each route, over real HTTP."""

import json
import sqlite3

import yaml
from fastapi import FastAPI
from prometheus_client.parser import text_string_to_metric_families

from nl2intent import Catalog
from nl2intent.service import create_app
from tests.service.serving import serving
from tests.service.shop import DICTIONARY, KEYS, OUTGOINGS, OWNER, TODAY, bearer


def post(client, path, **body):
    response = client.post(path, json=body)
    assert response.status_code == 200, response.text
    return response.json()


def test_a_batch_keeps_its_order_and_a_bad_item_spoils_no_other(serve):
    client = serve()
    questions = ["上个月销售额", None, "", "销" * 501, {"a": 1}, "\ud800", "火星的销售额", "成本"]
    body = json.dumps({"questions": questions, "today": TODAY})
    results = client.post("/v1/parse", content=body, headers={"Content-Type": "application/json"}).json()["results"]
    assert [result["status"] == "ok" for result in results] == [True, *[False] * 6, True]
    assert [result["status"] for result in results[1:5]] == ["error"] * 4
    assert results[0]["intent"]["dates"][0]["periods"][0]["start"] == "2025-07-01"
    assert results[-1]["intent"]["metrics"][0]["value"]["id"] == "cost"
    assert "restatement" not in results[0]
    (explained,) = post(client, "/v1/parse", questions=questions[:1], today=TODAY, explain=True)["results"]
    assert "2025-07-31" in explained["restatement"]


def test_a_conversation_with_a_clarification(serve):
    client = serve()
    first = post(client, "/v1/ask", question="上个月各城市销售额", today=TODAY, formatted=True)
    assert first["rows"] == [["杭州", 1300], ["苏州", 500]]
    assert first["formatted_rows"] == [["杭州", "1,300"], ["苏州", "500"]]
    same = {"session_id": first["session_id"], "today": TODAY}
    assert post(client, "/v1/ask", question="6月呢", **same)["rows"] == [["杭州", 100]]
    labels = [option["label"] for option in post(client, "/v1/ask", question="今年礼品卡的成本", **same)["options"]]
    by_payment = next(number for number, label in enumerate(labels, 1) if "支付方式" in label)
    assert post(client, "/v1/ask", choice=by_payment, **same)["rows"] == [[200]]
    assert post(client, "/v1/ask", dsl={"add": {"metrics": "销售额"}}, **same)["rows"] == [[200, 300]]

    path = f"/v1/sessions/{first['session_id']}"
    assert [len(intent["metrics"]) for intent in client.get(path).json()["intents"]] == [1, 1, 2]
    assert client.delete(path).status_code == 204
    assert client.get(path).json()["intents"] == []


def test_dictionaries_alone_parse_converse_and_compile(serve, dictionary):
    client = serve(Catalog(dictionary))
    assert client.get("/v1/suggest").json() == {"suggestions": []}  # nothing is loaded yet
    refused = client.post("/v1/ask", json={"question": "销售额"})
    assert (refused.status_code, "no database" in refused.json()["message"]) == (409, True)

    path = f"/v1/sessions/{client.post('/v1/sessions').json()['session_id']}/parse"
    post(client, path, question="杭州的销售额")
    intent = post(client, path, question="苏州呢")["intent"]
    with sqlite3.connect(":memory:") as database:
        database.execute("CREATE TABLE orders AS SELECT '杭州' city, 1 amount UNION SELECT '苏州', 20")
        assert database.execute(post(client, "/v1/sql", intent=intent, dialect="sqlite")["sql"]).fetchall() == [(20,)]
    unknown = client.post("/v1/sql", json={"intent": intent, "dialect": "cobol"})
    assert (unknown.status_code, unknown.json()["status"]) == (422, "unsupported")


def test_tokens_ranks_dsl_and_completions(serve, dictionary):
    client = serve(Catalog(preload=[dictionary, yaml.safe_load(OUTGOINGS)]))
    tokens = post(client, "/v1/cut", question="上个月杭州销售额")["tokens"]
    assert [(token["text"], token["role"]) for token in tokens] == [
        ("上个月", "period"),
        ("杭州", "value"),
        ("销售额", "metric"),
    ]
    assert post(client, "/v1/rank", question="花销")["routing"]["candidates"][0]["subject"] == "outgoings"
    written = post(client, "/v1/dsl", dsl={"metrics": "销售额", "dimensions": "城市"}, today=TODAY)["intent"]
    (spoken,) = post(client, "/v1/parse", questions=["各城市销售额"], today=TODAY)["results"]
    assert written == spoken["intent"]
    assert "销售额" in client.get("/v1/subjects/shop/dsl-schema").text
    assert client.get("/v1/suggest", params={"q": "杭州的销售"}).json()["suggestions"][0]["text"] == "杭州的销售额"
    assert client.get("/v1/search", params={"q": "方式"}).json()["suggestions"][0]["id"] == "payment"


def test_feedback_reaches_the_log(serve, open_agent, tmp_path):
    client = serve(open_agent(log=tmp_path / "log.jsonl"))
    run_id = post(client, "/v1/ask", question="销售额")["run_id"]
    assert post(client, "/v1/feedback", run_id=run_id, helpful=False, comment="太多") == {"recorded": True}
    last = json.loads((tmp_path / "log.jsonl").read_text("utf-8").splitlines()[-1])
    assert (last["run_id"], last["helpful"], last["comment"]) == (run_id, False, "太多")
    assert post(serve(), "/v1/feedback", run_id=run_id, helpful=True) == {"recorded": False}


def test_an_admin_loads_reloads_and_unloads(serve, dictionary):
    client = serve(keys=KEYS)
    client.headers.update(bearer(OWNER))

    def change(verb, **body):
        subjects = post(client, f"/v1/subjects/{verb}", **body)["subjects"]
        return {each["id"]: (each["loaded"], each["preloaded"], each["uploaded"]) for each in subjects}

    assert change("load", dictionaries=[OUTGOINGS])["outgoings"] == (True, False, True)
    assert post(client, "/v1/ask", question="花销")["rows"] == [[1062]]
    assert change("preload", ids=["outgoings"])["outgoings"] == (True, True, True)
    assert change("unload", ids=["shop"])["shop"] == (False, False, False)
    assert list(change("unload", ids=["outgoings"], forget=True)) == ["shop"]

    dictionary.write_text(DICTIONARY.replace("[sales]", "[流水账]"), "utf-8")
    assert post(client, "/v1/ask", question="流水账")["status"] != "ok"
    change("reload")
    assert post(client, "/v1/ask", question="流水账")["rows"] == [[1910]]

    dictionary.write_text(DICTIONARY.replace("agg: sum", "agg: total"), "utf-8")
    for verb, body, cause in [
        ("reload", {}, "shop.yaml"),
        ("load", {"ids": [str(dictionary)]}, "unknown subject"),
        ("load", {"dictionaries": [str(dictionary)]}, "expected a mapping"),
        ("load", {"dictionaries": [DICTIONARY]}, "edit its file"),
        ("load", {"dictionaries": [OUTGOINGS.replace("expr: cost", "expr: missing")]}, "missing"),
        ("unload", {"ids": ["shop"], "forget": True}, "not uploaded"),
    ]:
        refused = client.post(f"/v1/subjects/{verb}", json=body)
        assert (refused.status_code, cause in refused.json()["message"]) == (422, True), refused.text
    assert post(client, "/v1/ask", question="流水账")["rows"] == [[1910]]


def test_metrics_count_requests_questions_stages_and_sessions(serve):
    client = serve()
    post(client, "/v1/parse", questions=["销售额", "成本", None])
    post(client, "/v1/ask", question="销售额")
    client.get("/v1/sessions/a-secret-id")
    client.get("/no/such/place")
    text = client.get("/metrics").text
    figures = {
        (sample.name, *(value for label, value in sorted(sample.labels.items()) if label != "worker")): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert figures["nl2intent_requests_total", "200", "/v1/sessions/{session_id}"] == 1
    assert figures["nl2intent_requests_total", "404", "other"] == 1
    assert figures["nl2intent_questions_total", "parse", "ok"] == 2
    assert figures["nl2intent_questions_total", "parse", "error"] == 1
    assert figures["nl2intent_stage_seconds_count", "reduce"] == 2
    assert figures["nl2intent_stage_seconds_count", "run"] == 1
    assert figures["nl2intent_cache_events_total", "loads"] == 1
    assert figures["nl2intent_sessions",] == figures["nl2intent_sessions_begun_total",] == 1
    assert "a-secret-id" not in text


def test_it_mounts_in_a_hosts_app_behind_its_login(open_agent):
    host, logins = FastAPI(), {"ann": {"id": "ann"}, "bo": {"id": "bo"}}
    host.mount("/bi", create_app(open_agent(), identify=lambda request: logins.get(request.headers.get("login"))))
    with serving(host) as client:
        assert client.post("/bi/v1/ask", json={"question": "销售额"}).status_code == 401
        client.headers["login"] = "ann"
        answer = post(client, "/bi/v1/ask", question="销售额")
        assert answer["rows"] == [[1910]]
        assert client.get(f"/bi/v1/sessions/{answer['session_id']}", headers={"login": "bo"}).status_code == 403
        assert client.get("/bi/").headers["content-type"].startswith("text/html")
