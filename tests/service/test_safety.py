"""The Host check, keys, policies and limits."""

import hashlib
import json
import logging
import socket

import pytest
import yaml

from nl2intent import Catalog, Nl2IntentError
from nl2intent.cli import main
from nl2intent.service import Limits, create_app
from nl2intent.service.limits import MAX_DEPTH, RateLimiter
from tests.service.shop import CLERK, KEYS, NOBODY, OWNER, POLICY, bearer

JSON = {"Content-Type": "application/json"}
SECRET = "a-secret-0123456789"


def test_only_its_own_names_pass_as_the_host(serve):
    client, named = serve(), serve(hosts=["BI.test"])
    for host, code in [("localhost:80", 200), ("[::1]:80", 200), ("bi.test", 400), ("localhost.bi.test", 400)]:
        assert client.get("/v1/subjects", headers={"Host": host}).status_code == code, host
    assert named.get("/", headers={"Host": "bi.test:8000"}).status_code == 200
    assert "--allow-host" in named.get("/").json()["message"]


def test_every_route_but_the_health_check_needs_a_key(serve, caplog):
    caplog.set_level(logging.DEBUG, "nl2intent")
    client = serve(keys=KEYS)
    routes = [(method, path) for path, ways in client.get("/openapi.json").json()["paths"].items() for method in ways]
    for headers in ({}, bearer(SECRET), {"Authorization": OWNER}):
        replies = {route: client.request(*route, headers=headers) for route in routes}
        assert [route for route, reply in replies.items() if reply.status_code != 401] == [("get", "/healthz")]
        assert all(SECRET not in reply.text and OWNER not in reply.text for reply in replies.values())
    assert SECRET not in caplog.text


def test_changing_subjects_needs_an_admin_key(serve):
    for client in (serve(), serve(keys=KEYS)):
        for verb in ("load", "preload", "reload", "unload"):
            assert client.post(f"/v1/subjects/{verb}", json={"ids": ["shop"]}, headers=bearer(CLERK)).status_code == 403


def test_a_key_decides_what_its_caller_sees(serve, open_agent):
    client = serve(open_agent(policy=POLICY), keys=KEYS)

    def ask(key, question, **more):
        return client.post("/v1/ask", json={"question": question, **more}, headers=bearer(key)).json()

    owners = ask(OWNER, "各城市销售额")
    assert owners["rows"] == [["杭州", 1400], ["苏州", 510]]
    assert ask(CLERK, "各城市销售额")["rows"] == [["杭州", 1400]]
    assert ask(CLERK, "成本")["status"] == ask(NOBODY, "销售额")["status"] == "denied"
    assert ask(CLERK, "成本", user={"role": "owner"})["message"] == "user: Extra inputs are not permitted"
    assert ask(CLERK, "6月呢", session_id=owners["session_id"])["status"] == "denied"
    for method in ("GET", "DELETE"):
        assert client.request(method, f"/v1/sessions/{owners['session_id']}", headers=bearer(CLERK)).status_code == 403


@pytest.mark.parametrize("with_data", [True, False])
def test_the_policy_holds_on_the_routes_that_run_nothing(serve, open_agent, dictionary, with_data):
    if with_data:
        client = serve(open_agent(policy=POLICY), keys=KEYS)
    else:
        client = serve(Catalog(preload=dictionary), policy=POLICY, keys=KEYS)
    client.headers.update(bearer(OWNER))
    parsed = client.post("/v1/parse", json={"questions": ["销售额", "成本"]}).json()["results"]
    listings = ["/v1/subjects", "/v1/suggest?q=苏", "/v1/search?q=州", "/v1/subjects/shop/dsl-schema"]
    assert all("苏州" in client.get(path).text for path in listings[:3])

    client.headers.update(bearer(CLERK))
    assert not any(word in client.get(path).text for path in listings for word in ("苏州", "成本"))
    sales, cost = (client.post("/v1/sql", json={"intent": result["intent"]}) for result in parsed)
    assert ("杭州" in sales.json()["sql"], cost.status_code) == (True, 403)
    results = client.post("/v1/parse", json={"questions": ["成本", "苏州的销售额"]}).json()["results"]
    results.append(client.post("/v1/dsl", json={"dsl": {"metrics": "cost"}}).json())
    results.append(client.post("/v1/sessions/s/parse", json={"question": "成本"}).json())
    assert [result["intent"] for result in results] == [None] * 4
    assert client.get("/v1/sessions/s").json()["intents"] == []


def test_keys_with_no_attributes_keep_their_sessions_apart(serve, tmp_path):
    digest = hashlib.sha256(SECRET.encode()).hexdigest().upper()
    file = tmp_path / "keys.yaml"
    file.write_text(f"keys:\n- {{name: 小王, sha256: {digest}}}\n- {{name: 小李, key: {CLERK}}}\n", "gbk")
    client = serve(keys=file)
    assert client.post("/v1/sessions/s/parse", json={"question": "成本"}, headers=bearer(SECRET)).status_code == 200
    assert client.get("/v1/sessions/s", headers=bearer(CLERK)).status_code == 403


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({SECRET: {"role": "owner"}}, "only these fields"),
        ({"keys": {SECRET: {}}}, "list"),
        ({"keys": [SECRET]}, "mapping"),
        ({"keys": [{"name": "a", SECRET: "x"}]}, "only these fields"),
        ({"keys": [{"name": "a", "key": SECRET[:9]}]}, "16"),
        ({"keys": [{"name": "a", "sha256": SECRET}]}, "sha256"),
        ({"keys": [{"name": "a"}]}, "either"),
        ({"keys": [{"name": name, "key": SECRET} for name in "ab"]}, "same key"),
        (f"{SECRET}: 1\n{SECRET}: 2", "twice"),
    ],
)
def test_a_bad_keys_file_is_explained_without_its_keys(keys, cause, dictionary, tmp_path):
    (tmp_path / "keys.yaml").write_text(keys if isinstance(keys, str) else yaml.safe_dump(keys))
    with pytest.raises(Nl2IntentError, match=cause) as raised:
        create_app(Catalog(dictionary), keys=tmp_path / "keys.yaml")
    assert SECRET[:9] not in str(raised.value)


def test_a_policy_needs_known_users(open_agent):
    with pytest.raises(Nl2IntentError, match="API keys"):
        create_app(open_agent(policy=POLICY))


def test_a_bad_body_is_refused_with_its_cause(serve):
    client = serve(limits=Limits(max_body=5000, max_batch=3))

    def nested(depth):
        return '{"questions": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"

    for body, headers, code, cause in [
        (iter([b" " * 3000] * 2), JSON, 413, "5,000 bytes"),
        ('{"questions": [1, 2, 3, 4]}', JSON, 413, "the limit is 3"),
        (nested(MAX_DEPTH + 1), JSON, 400, "64 levels"),
        ('{"questions": ["销售额"]}'.encode("gbk"), JSON, 400, "UTF-8"),
        ('{"questions": []}', {"Content-Type": "text/plain"}, 415, "application/json"),
        ('{"questions": [', JSON, 422, "not valid JSON"),
        ('{"questions": "销售额"}', JSON, 422, "questions: "),
        ('{"questions": [], "today": "someday"}', JSON, 422, "today: "),
        ('{"questions": [], "today": 86400}', JSON, 422, "2025-08-20"),
        (json.dumps({"questions": [], "subject": "x" * 201}), JSON, 422, "200 characters"),
    ]:
        refused = client.post("/v1/parse", content=body, headers=headers)
        assert (refused.status_code, cause in refused.json()["message"]) == (code, True), refused.text
    for body in (nested(MAX_DEPTH), json.dumps({"questions": ["\\", '"' + "[" * 99]}), '\ufeff{"questions": []}'):
        assert client.post("/v1/parse", content=body, headers=JSON).status_code == 200


def test_a_huge_query_is_refused_before_it_is_compiled(serve):
    client, metrics = serve(), [{"value": {"type": "metric", "id": "sales"}}] * 5000
    for path, field in (("/v1/sql", "intent"), ("/v1/dsl", "dsl"), ("/v1/ask", "dsl")):
        refused = client.post(path, json={field: {"subject": "shop", "today": "2025-08-20", "metrics": metrics}})
        assert refused.json()["message"] == f"{field}: over the limit of 200,000 characters"


def test_a_body_said_to_be_too_large_is_refused_before_it_is_sent(serve):
    with socket.create_connection(("127.0.0.1", serve().base_url.port), timeout=30) as connection:
        connection.sendall(b"POST /v1/parse HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_each_caller_has_a_rate_and_so_have_wrong_keys(serve):
    client = serve(keys=KEYS, limits=Limits(rate=2))
    for key, allowed in ((OWNER, 200), (SECRET, 401), (CLERK, 200)):
        replies = [client.get("/v1/about", headers=bearer(key)) for _ in range(3)]
        assert [reply.status_code for reply in replies] == [allowed, allowed, 429]
    assert 0 < int(replies[-1].headers["Retry-After"]) <= 60


def test_the_rate_starts_again_each_minute():
    limiter = RateLimiter(1, iter([0, 45, 60]).__next__)
    assert [limiter.wait("ann") for _ in range(3)] == [0, 15, 0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--host 0.0.0.0", "--no-auth"),
        ("--policy policy.yaml", "--keys"),
        ("--workers 2", "--redis"),
        ("--log log.jsonl", "--data"),
        ("--keys missing.yaml", "missing.yaml"),
        (f"--redis 127.0.0.1:{SECRET}", "not a Redis URL"),
        (f"--redis redis://:{SECRET}@127.0.0.1:{{closed}}", "Redis is unavailable"),
        (f"--data postgresql://ann:{SECRET}@127.0.0.1:{{closed}}/shop", "127.0.0.1"),
    ],
)
def test_serve_refuses_to_start_unsafely(arguments, cause, dictionary, capsys, monkeypatch):
    monkeypatch.setattr("uvicorn.run", lambda *_, **__: pytest.fail("it started"))
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        given = arguments.format(closed=closed.getsockname()[1]).split()
        assert main(["serve", "--dictionary", str(dictionary), *given]) == 2
    said = capsys.readouterr().err
    assert (cause in said, SECRET in said) == (True, False), said
