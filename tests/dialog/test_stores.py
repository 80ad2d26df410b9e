from concurrent.futures import ThreadPoolExecutor

import pytest

from nl2intent.dialog.stores import MemoryStore, RedisStore, StoreError
from tests.dialog.redis_server import RedisServer
from tests.engines.services import need_package


@pytest.fixture(params=["memory", "redis"])
def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
    else:
        with RedisServer(tmp_path) as server:
            yield RedisStore(server.url)


def test_a_swap_needs_the_text_that_is_there(store):
    assert store.get("a") is None
    assert not store.swap("a", "other", "一", 60)
    assert store.swap("a", None, "一", 60)
    assert not store.swap("a", None, "二", 60)
    assert store.swap("a", "一", "二", 60)
    assert (store.get("a"), store.get("b")) == ("二", None)


def test_swaps_at_once_lose_nothing(store):
    def add_one(_):
        while not store.swap("n", old := store.get("n"), str(int(old or 0) + 1), 60):
            pass

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(add_one, range(200)))
    assert store.get("n") == "200"


def test_memory_expires():
    now = 0
    store = MemoryStore(clock=lambda: now)
    store.swap("a", None, "x", 10)
    now = 9
    assert (store.get("a"), store.count()) == ("x", 1)
    now = 10
    assert (store.get("a"), store.count()) == (None, 0)
    assert store.swap("a", None, "y", 10)


@pytest.mark.parametrize("bound", [{"max_sessions": 2}, {"max_size": 8}])
def test_memory_is_bounded_and_drops_the_longest_idle(bound):
    store = MemoryStore(**bound)
    for key in "abac":
        store.swap(key, store.get(key), "four", 60)
    assert [store.get(key) for key in "abc"] == ["four", None, "four"]


def test_redis_keys_have_the_prefix_and_expire(tmp_path):
    with RedisServer(tmp_path) as server, server.client() as client:
        RedisStore(server.url, prefix="mine:").swap("a", None, "x", 1200)
        assert client.keys() == ["mine:a"]
        assert 0 < client.ttl("mine:a") <= 1200


def test_redis_down_is_an_error_without_the_password_and_passes(tmp_path):
    with RedisServer(tmp_path) as server:
        store = RedisStore(server.url)
        store.swap("a", None, "x", 60)
        server.stop()
        for call in (lambda: store.get("a"), lambda: store.swap("a", "x", "y", 60)):
            with pytest.raises(StoreError, match="Redis is unavailable") as raised:
                call()
            assert "opensesame" not in str(raised.value)
        server.start()
        assert store.swap("a", "x", "y", 60)


def test_a_bad_url_is_refused_without_repeating_it():
    need_package("redis")
    with pytest.raises(StoreError, match="not a Redis URL") as raised:
        RedisStore("user:opensesame@nowhere")
    assert "opensesame" not in str(raised.value)
