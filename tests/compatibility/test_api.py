"""Every call that fitted the released API still does. Additions pass."""

import inspect
from datetime import date
from importlib import import_module
from inspect import Parameter

import pytest

import nl2intent
from nl2intent.agent import EventType
from nl2intent.regress import load_cases, run_cases
from tests.compatibility import released_api as released

TODAY = date(2025, 8, 20)
NAMES = [(module, name) for module, names in released.NAMES.items() for name in names.split()]


def breaks(old, new):
    """The parameters through which a call to `old` would fail, or mean something else, on `new`."""
    was, now = (dict(inspect.signature(function).parameters) for function in (old, new))
    for parameters in (was, now):
        parameters.pop("self", None)
    found = [name for name, p in now.items() if name not in was and p.default is p.empty and not _is_variadic(p)]
    for place, (name, before) in enumerate(was.items()):
        after = now.get(name)
        if after is None or before.default not in (after.default, before.empty, ...):
            found.append(name)
        elif before.kind is Parameter.KEYWORD_ONLY:
            found += [name] * (after.kind not in (Parameter.KEYWORD_ONLY, Parameter.POSITIONAL_OR_KEYWORD))
        elif after.kind is not before.kind or (after.kind is not after.VAR_KEYWORD and list(now).index(name) != place):
            found.append(name)
    return found


def _is_variadic(parameter):
    return parameter.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def assert_kept(old, new):
    if inspect.isfunction(old):
        assert breaks(old, new) == [], old.__qualname__
        return
    for name, method in inspect.getmembers(old, inspect.isfunction):
        assert_kept(method, getattr(new, name))


@pytest.mark.parametrize(("module", "name"), NAMES)
def test_a_name_keeps_its_signatures(module, name):
    home = import_module(module)
    assert name in home.__all__
    if name not in ("Intent", "Status"):  # pinned as data
        assert_kept(getattr(released, name), getattr(home, name))


def test_what_is_received_keeps_its_members(agent):
    received = {
        released.Parser: agent.parser,
        released.Session: agent.parser.session(),
        released.Result: agent.parser.parse("车费"),
        released.Agent: agent,
        released.AgentSession: agent.session(),
        released.Answer: agent.session().ask("车费"),
        released.Policy: nl2intent.load_policy({"rules": []}, agent.parser.subjects),
    }
    for old, new in received.items():
        assert_kept(old, new)
        assert set(getattr(old, "has", "").split()) - set(dir(new)) == set(), old.__name__


def test_results_and_answers_keep_their_json_keys(agent):
    for old, new in ((released.Result, agent.parser.parse("车费")), (released.Answer, agent.session().ask("车费"))):
        assert set(old.has.split()) - new.to_dict().keys() == set()


def test_records_keep_their_fields(agent, samples):
    parser, result = agent.parser, agent.parser.parse("车费")
    why = agent.session().ask_dsl({"kind": "attribution", "metrics": "小费率", "period": "上个月"}, today=TODAY)
    records = {
        "span": result.spans[0],
        "unknown": parser.parse("火星的车费").unknown[0],
        "option": parser.parse("城东的车费").options[0],
        "source": parser.parse("车费是怎么算的").sources[0],
        "routing": result.routing,
        "candidate": result.routing.candidates[0],
        "hit": result.routing.candidates[0].hits[0],
        "suggestion": parser.suggest("车")[0],
        "subject": parser.subject("fleet"),
        "period": nl2intent.parse_period("去年"),
        "event": why.events[0],
        "attribution": why.attribution,
        "breakdown": why.attribution.breakdowns[0],
        "driver": why.attribution.breakdowns[0].drivers[0],
        "part": why.attribution.parts[0],
        "turn": parser.session().begin("车费"),
        "catalog entry": agent.catalog.subjects()[0],
        "catalog stats": agent.catalog.stats(),
        "finding": run_cases(load_cases("cases.yaml"))[0],
    }
    for name, fields in released.FIELDS.items():
        assert set(fields.split()) - set(dir(records[name])) == set(), name


def test_errors_statuses_and_events():
    assert all(issubclass(getattr(nl2intent, name), nl2intent.Nl2IntentError) for name in released.ERRORS.split())
    assert [nl2intent.Status[status.upper()] for status in released.STATUSES.split()] == released.STATUSES.split()
    assert set(released.EVENTS.split()) <= set(EventType)


@pytest.mark.parametrize(
    ("new", "broken"),
    [
        (lambda a, b=1, *, c=2: 0, []),
        (lambda a, b=1, more=None, *, first=0, c=2: 0, []),
        (lambda a=None, b=1, c=2: 0, []),
        (lambda a, b=1: 0, ["c"]),
        (lambda a, b=3, *, c=2: 0, ["b"]),
        (lambda a, b, *, c=2: 0, ["b"]),
        (lambda a, *, b=1, c=2: 0, ["b"]),
        (lambda a, more=None, b=1, *, c=2: 0, ["b"]),
        (lambda a, b=1, *, c=2, needed: 0, ["needed"]),
    ],
)
def test_a_break_is_told_from_an_addition(new, broken):
    assert breaks(lambda a, b=1, *, c=2: 0, new) == broken
