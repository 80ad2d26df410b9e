"""What the first release read or wrote still means the same. Add samples; change none."""

import json
from datetime import date
from pathlib import Path

import pytest

import nl2intent
from nl2intent.cli import main
from nl2intent.regress import load_cases, report, run_cases

HERE = Path(__file__).parent
TODAY = date(2025, 8, 20)
QUERIES = json.loads((HERE / "samples/queries.json").read_text("utf-8"))
INTENTS = (HERE / "samples/intents.jsonl").read_text("utf-8").splitlines()
# Of each query, worked out from samples/data.
ROWS = [
    [("燃油", 80, 1), ("新能源", 60, 2), ("合计", 140, 3)],
    [(140, 20, 120, 6)],
    [(date(2025, 6, 1), 20), (date(2025, 7, 1), 160)],
    [(70 / 160,)],
    [(0, 30 / 4), (10, 50 / 12), (20, 80 / 20)],
    [("A1",)],
    [(150,)],
    [("C3", 0, 80, 80), ("A1", 20, 50, 30), ("B2", 0, 10, 10)],
]


def holds(new, old):
    """True if `new` has all that `old` has, at any depth. It may have more keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ({"metrics": "流水", "period": "2025财年第一季度"}, [(20,)]),
        ({"metrics": ["车费", "小费", "小费率"], "period": "7月"}, [(140, 5, 5 / 140)]),
        ({"metrics": "余额"}, [(100,)]),
        ({"metrics": {"count": "车辆"}}, [(3,)]),  # the default period is only for what has a date
        ({"metrics": "行程数", "dimensions": "始发片区名"}, [("城东", 3), ("城西", 1)]),
        ({"metrics": "行程数", "period": "近37天"}, [(2,)]),  # ends with yesterday, so it reaches 14 July
    ],
)
def test_a_dictionary(agent, query, rows):
    assert agent.session().ask_dsl(query, today=TODAY).rows == rows


@pytest.mark.parametrize(
    ("query", "stored", "rows"), list(zip(QUERIES, INTENTS, ROWS, strict=True)), ids=range(len(ROWS))
)
def test_a_dsl_query_and_its_stored_intent(agent, query, stored, rows):
    answer = agent.session().ask_dsl(query, today=TODAY)
    assert answer.rows == rows
    assert nl2intent.Intent.model_validate_json(stored) == answer.intent
    assert holds(answer.intent.model_dump(mode="json"), json.loads(stored))


def test_the_intent_keeps_every_key_and_choice():
    models = nl2intent.Intent.model_json_schema()["$defs"]
    for name, old in json.loads((HERE / "released_intent.json").read_text("utf-8")).items():
        for key in old.keys() - {"required"}:
            assert set(old[key]) <= set(models[name][key]), name
        assert set(models[name].get("required", ())) <= set(old.get("required", ())), name


def test_the_keys_that_say_how_rows_add_up(agent):
    def ask(question):
        return agent.session().ask(question, today=TODAY)

    assert sorted(ask("通行费").rows) == [("CNY", 40), ("HKD", 30)]
    assert ask("手续费合计").rows == [(5,)]
    assert ask("上周的通行费").status == "unsupported"


def test_a_policy(samples):
    with nl2intent.connect("data", dictionaries=["fleet.yaml"], policy="policy.yaml") as agent:

        def ask(query, **user):
            return agent.session(user=user).ask_dsl(query, today=TODAY)

        cars = {"metrics": "车费", "dimensions": ["车牌", "司机电话"], "sort": "-车费"}
        assert ask(cars, role="intern").rows == [("A?", "138****1111", 70), ("B?", "138****2222", 10)]
        assert ask(cars, role="temp", power="G").rows == [("***", "138****3333", 80)]
        assert [ask({"metrics": name}, role="intern").status for name in ("行程数", "小费率")] == ["denied"] * 2
        assert ask({"metrics": {"count": "片区"}}, role="intern").rows == [(2,)]
        assert agent.session(user={"role": "director"}).ask("流水", today=TODAY).rows == [(15,)]


def test_golden_cases(samples):
    findings = run_cases(load_cases("cases.yaml"))
    assert [finding.verdict for finding in findings] == ["same", "same", "same", "to do"], report(findings)


def test_stored_sessions(agent, samples):
    store = nl2intent.MemoryStore()
    for key, stored in json.loads(Path("sessions.json").read_text("utf-8")).items():
        store.swap(key, None, json.dumps(stored), 60)

    def session(session_id):
        return agent.parser.session(session_id, store=store, user={"id": "ann"}, remember=True)

    assert [intent.metrics[0].value.id for intent in session("kept").history()] == ["fare", "trip_count"]
    assert session("kept").choose(1).intent.filter.values == ("城西",)  # its open question
    assert session("other").ask("城东的车费").intent.filter.dimension == "garage"  # the user's earlier choice


def test_a_log(samples, capsys):
    assert main(["review", "log.jsonl", "--dictionary", "fleet.yaml", "--cases", "approved.yaml"]) == 0
    assert "进账" in capsys.readouterr().out
    assert [finding.case.question for finding in run_cases(load_cases("approved.yaml"))] == ["上个月的车费", "新能源呢"]


def test_a_new_log_has_the_old_keys(samples):
    with nl2intent.connect("data", dictionaries=["fleet.yaml"], log="new.jsonl") as agent:
        agent.feedback(agent.session().ask("车费").run_id, helpful=False)
    old, new = (
        {line["type"]: line.keys() for line in map(json.loads, Path(name).read_text("utf-8").splitlines())}
        for name in ("log.jsonl", "new.jsonl")
    )
    assert all(keys <= new[kind] for kind, keys in old.items())
