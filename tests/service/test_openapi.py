"""The OpenAPI spec is true of the service, and stays true for the clients that were written to it."""

import json

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from nl2intent.service import Limits
from tests.service.compatibility import PIN, breaks, current
from tests.service.shop import KEYS, OWNER, TODAY, bearer

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]


def pinned():
    return json.loads(PIN.read_text("utf-8"))


def test_nothing_that_is_pinned_breaks_and_nothing_is_left_unpinned():
    spec = current()
    assert breaks(pinned(), spec) == []
    unpinned = [line for line in breaks(spec, pinned()) if "gone" in line]
    assert unpinned == [], "pin what is new: python -m tests.service.compatibility"


@pytest.mark.parametrize(
    ("schema", "path", "value", "broken"),
    [
        ("Answer", "properties.rows", None, ["Answer.rows is gone"]),
        ("Answer", "properties.mood", {"type": "string"}, []),
        ("Sql", "required", ["sql"], ["Sql.dialect is now optional"]),
        ("Sql", "properties.sql", {"anyOf": [{"type": "string"}, {"type": "null"}]}, ["Sql.sql can now be null"]),
        ("Status", "enum", ["ok"], ["Status lost a value"]),
        ("BatchRequest", "required", ["questions", "today"], ["BatchRequest.today is now required"]),
        ("BatchRequest", "properties.explain.default", True, ["BatchRequest.explain has another default"]),
        ("FeedbackRequest", "properties.run_id.type", "integer", ["FeedbackRequest.run_id can no longer be string"]),
        ("FeedbackRequest", "properties.run_id.maxLength", 9, ["FeedbackRequest.run_id has a tighter maxLength"]),
        ("FeedbackRequest", "properties.run_id.maxLength", 999, []),
        (None, "/v1/cut", None, ["POST /v1/cut is gone or renamed"]),
        (
            None,
            "/v1/search.get.parameters",
            [],
            [f"GET /v1/search.query:{n} is gone" for n in ("q", "limit", "subject")],
        ),
    ],
)
def test_the_pin_tells_a_break_from_an_addition(schema, path, value, broken):
    changed = pinned()
    node = changed["components"]["schemas"][schema] if schema else changed["paths"]
    *parents, last = path.split(".")
    for parent in parents:
        node = node[parent]
    if value is None:
        del node[last]
    else:
        node[last] = value
    assert breaks(pinned(), changed) == broken


@pytest.fixture
def api(serve):
    client = serve(keys=KEYS, limits=Limits(rate=None))
    return schemathesis.openapi.from_url(str(client.base_url.join("/openapi.json")))


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_spec(api, mode):
    def fuzz(operation):
        @settings(max_examples=8, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
        @given(operation.as_strategy(generation_mode=mode))
        def call(case):
            case.call_and_validate(headers=bearer(OWNER), checks=CHECKS)

        call()

    for path, methods in pinned()["paths"].items():
        for method, stated in methods.items():
            if mode is GenerationMode.POSITIVE or "requestBody" in stated:
                fuzz(api[path][method])


def test_real_answers_fit_the_spec(api):
    """Random text is hardly ever a question, so fuzzing sees only refusals."""

    def post(path, **body):
        response = api[path]["POST"].Case(body=body).call_and_validate(headers=bearer(OWNER), checks=CHECKS)
        assert response.status_code == 200
        return response.json()

    questions = ["每月各城市销售额同比", "为什么7月销售额增长", "成本是什么意思", "礼品卡的成本", "火星的成本", ""]
    answers = [post("/v1/ask", question=question, today=TODAY, formatted=True) for question in questions]
    assert [answer["status"] for answer in answers] == ["ok", "ok", "ok", "clarify", "unsupported", "error"]
    for explain in (False, True):
        post("/v1/parse", questions=questions, explain=explain)
    for path in ("/v1/cut", "/v1/rank"):
        post(path, question=questions[0])
    post("/v1/sql", intent=post("/v1/dsl", dsl={"metrics": "销售额"})["intent"])
