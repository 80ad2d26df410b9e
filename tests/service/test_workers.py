"""`nl2intent serve` as real processes that share a Redis of the test's own."""

import re
from contextlib import ExitStack

import httpx
import pytest
import yaml

from nl2intent import Catalog, RedisStore
from tests.dialog.redis_server import RedisServer
from tests.engines.slow import eventually
from tests.service.serving import Process
from tests.service.shop import DICTIONARY, KEYS, OUTGOINGS, OWNER, TODAY, bearer


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
def start(redis, dictionary, tmp_path):
    (tmp_path / "keys.yaml").write_text(yaml.safe_dump(KEYS))
    shared = ["--dictionary", dictionary, "--keys", tmp_path / "keys.yaml", "--redis", redis.url]
    with ExitStack() as running:
        yield lambda name, *arguments: running.enter_context(Process(tmp_path / name, *shared, *arguments))


def ask(client, question, session_id=None):
    return client.post("/v1/ask", json={"question": question, "session_id": session_id, "today": TODAY}).json()


def health(client):
    return client.get("/healthz").json()["status"]


def test_two_workers_share_a_conversation_and_outlive_redis_and_each_other(start, redis, database, dictionary):
    workers = [start(name, "--data", database, "--max-cost", 10**30) for name in "ab"]
    one, two = (worker.client(headers=bearer(OWNER)) for worker in workers)
    assert ask(one, "上个月杭州的销售额", "s")["rows"] == [[1300]]
    assert ask(two, "苏州呢", "s")["rows"] == [[500]]
    assert ask(one, "5月呢", "s")["rows"] == [[10]]

    dictionary.write_text(DICTIONARY.replace("name: 成本,", "name: 成本, aliases: [本钱],"), "utf-8")
    assert ask(two, "本钱呢", "s")["status"] != "ok"
    one.post("/v1/subjects/reload", json={}).raise_for_status()
    assert ask(two, "本钱呢", "s")["rows"] == [[2]]

    redis.stop()
    assert ask(one, "7月呢", "s")["status"] == "error"
    assert one.post("/v1/parse", json={"questions": ["本钱"]}).json()["results"][0]["status"] == "ok"
    assert one.post("/v1/subjects/load", json={"dictionaries": [OUTGOINGS]}).status_code == 503
    assert len(one.get("/v1/subjects").json()["subjects"]) == 1
    assert eventually(lambda: health(one) == "degraded")
    redis.start()
    assert eventually(lambda: health(one) == health(two) == "ok")
    assert ask(one, "7月呢", "s")["rows"] == [[100]]

    with one.stream("POST", "/v1/ask/stream", json={"question": "重新开始，难题", "session_id": "s"}) as response:
        lines = response.iter_lines()
        assert any('"tool":"run"' in line for line in lines)
        workers[0].process.kill()
        with pytest.raises(httpx.TransportError):
            list(lines)
    assert ask(two, "杭州呢", "s")["rows"] == [[900]]

    said = "".join(worker.said() for worker in workers)
    assert [word for word in (OWNER, "opensesame", "Traceback") if word in said] == []


def test_workers_behind_one_port_add_up_their_figures(start):
    service = start("service", "--workers", 2)
    client = service.client(headers=bearer(OWNER) | {"Connection": "close"})
    assert eventually(lambda: service.said().count("startup complete") == 2, 120)
    answering, asked = set(), 0

    def both_have_answered():
        nonlocal asked
        assert client.post("/v1/sessions/s/parse", json={"question": "销售额"}).json()["status"] == "ok"
        asked += 1
        text = client.get("/metrics").text
        assert f'nl2intent_questions_total{{action="parse",status="ok"}} {asked}.0' in text
        answering.update(re.findall(r'worker="(\d+)"', text))
        return len(answering) == 2

    assert eventually(both_have_answered)


def test_a_late_worker_catches_up_even_after_redis_lost_everything(serve, redis, dictionary):
    def join():
        client = serve(Catalog(preload=dictionary), store=RedisStore(redis.url), keys=KEYS)
        client.headers.update(bearer(OWNER))
        return client

    def loaded(client):
        return {subject["id"]: subject["loaded"] for subject in client.get("/v1/subjects").json()["subjects"]}

    first = join()
    first.post("/v1/subjects/preload", json={"dictionaries": [OUTGOINGS]}).raise_for_status()
    first.post("/v1/subjects/unload", json={"ids": ["shop"]}).raise_for_status()
    with redis.client() as store:
        store.flushall()
        assert eventually(lambda: health(first) and store.exists("nl2intent:subjects"))
    second = join()
    assert loaded(second) == {"shop": False, "outgoings": True}
    second.post("/v1/subjects/unload", json={"ids": ["outgoings"], "forget": True}).raise_for_status()
    assert loaded(first) == loaded(join()) == {"shop": False}


def test_a_worker_that_cannot_follow_says_so_and_tries_again(serve, redis, dictionary, tmp_path):
    copy = tmp_path / "copy.yaml"
    copy.write_text(DICTIONARY, "utf-8")
    one, two = (serve(Catalog(path), store=RedisStore(redis.url), keys=KEYS) for path in (dictionary, copy))
    copy.write_text("id: [", "utf-8")
    one.post("/v1/subjects/reload", json={}, headers=bearer(OWNER)).raise_for_status()
    assert (health(one), health(two)) == ("ok", "degraded")
    copy.write_text(DICTIONARY, "utf-8")
    assert eventually(lambda: health(two) == "ok")
