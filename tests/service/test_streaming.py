"""Events leave as they happen, a caller who leaves stops the query, and a slow query holds up nothing else."""

import json
from contextlib import ExitStack

import httpx
import pytest

from nl2intent.service import Limits
from tests.engines.slow import eventually, query_threads, query_threads_end

ENDLESS = {"question": "难题"}


def events_of(response):
    lines = filter(None, response.iter_lines())
    for name, data in zip(lines, lines, strict=True):
        yield name.removeprefix("event: "), json.loads(data.removeprefix("data: "))


def wait_until_running(events):
    assert any(event["data"].get("tool") == "run" for _, event in events)
    assert eventually(query_threads)


def test_a_stream_gives_each_event_then_the_answer(serve):
    with serve().stream("POST", "/v1/ask/stream", json={"question": "销售额\u2028"}) as response:
        *chain, (last, answer) = events_of(response)
    assert response.headers["content-type"].startswith("text/event-stream")
    assert (last, answer["rows"]) == ("done", [[1910]])
    assert chain == [("chain", event) for event in answer["events"]]


def test_leaving_a_stream_stops_its_query_and_keeps_no_turn(serve, open_agent):
    client = serve(open_agent(timeout=600))
    with client.stream("POST", "/v1/ask/stream", json=ENDLESS | {"session_id": "s"}) as response:
        wait_until_running(events_of(response))
    assert query_threads_end()
    assert client.get("/v1/sessions/s").json()["intents"] == []


def test_leaving_a_plain_request_stops_its_query(serve, open_agent):
    client = serve(open_agent(timeout=600))
    with pytest.raises(httpx.ReadTimeout):
        client.post("/v1/ask", json=ENDLESS, timeout=1)
    assert eventually(lambda: 'action="ask",status="error"' in client.get("/metrics").text)
    assert query_threads_end()


def test_parsing_goes_on_while_every_query_thread_is_taken(serve, open_agent):
    client = serve(open_agent(timeout=600), limits=Limits(max_queries=1))
    with ExitStack() as streams:
        # More than the 40 threads that the other routes share.
        responses = [streams.enter_context(client.stream("POST", "/v1/ask/stream", json=ENDLESS)) for _ in range(45)]
        events = events_of(responses[0])
        wait_until_running(events)
        assert client.post("/v1/parse", json={"questions": ["销售额"]}).json()["results"][0]["status"] == "ok"
        assert len(query_threads()) == 1
    assert client.post("/v1/ask", json={"question": "销售额"}).json()["rows"] == [[1910]]
