"""What a user may ask, on every path of an Intent."""

import pytest

from nl2intent.intent import Grouping
from nl2intent.policy import DeniedError, PolicyError, load_policy
from nl2intent.sql import compile_sql
from tests.policy.clinic import SUBJECT, access, aggregate, column, intent, metric, one_of
from tests.sql.building import against

FIELDS = [*SUBJECT.dimensions, *SUBJECT.metrics]
MARCH = {"start": "2025-03-01", "end": "2025-04-01"}


def hidden(granted):
    return {field for field in FIELDS if granted.hides_field(SUBJECT, field)}


def among(**parts):
    return {"type": "among", "selection": intent(**parts)}


def above_zero(measure):
    return {"type": "compare", "left": measure, "comparator": ">", "right": 0}


@pytest.mark.parametrize(
    ("rule", "blocked"),
    [
        ({"block": ["profit"]}, {"profit", "taxed_profit", "margin", "double_margin"}),
        ({"block": ["eye_fees"]}, {"eye_fees"}),
        ({"block": ["visit_count"]}, {"visit_count"}),
        ({"block": ["ward"]}, {"ward", "eye_fees"}),
        ({"block": ["town"]}, {"town", "referrer.town"}),
        ({"block": ["patient_ref"]}, {"patient_ref", "patients.id"}),
        ({"block_sensitivity": "Secret"}, {"unit_cost", "profit", "taxed_profit", "margin", "double_margin"}),
        ({"block": ["phone"]}, {"phone", "mobile", "prefix", "phones", "last_phone", "lucky"}),
        ({"mask": ["phone"]}, {"prefix", "last_phone", "lucky"}),
    ],
)
def test_what_is_computed_from_a_secret_is_blocked(rule, blocked):
    assert hidden(access(rule)) == blocked


def test_a_mask_follows_its_column():
    granted = access({"mask_sensitivity": {"personal": "phone"}}, {"mask": {"town": "name"}})
    assert {field for field in FIELDS if granted.mask(SUBJECT, field)} == {"phone", "mobile", "town", "referrer.town"}


def test_two_different_masks_hide_all():
    granted = access({"mask": {"phone": "phone"}}, {"mask": {"phone": "name"}}, {"mask": ["patient"]})
    assert granted.mask(SUBJECT, "phone") == granted.mask(SUBJECT, "patient")


BY_WARD = {"dimensions": [{"id": "ward"}]}
METRIC_PATHS = {
    "shown": lambda m: intent(metrics=[m]),
    "sorted by": lambda m: intent(**BY_WARD, sort=[{"by": m}]),
    "bounded": lambda m: intent(**BY_WARD, filter={"type": "not", "item": above_zero(m)}),
    "compared with": lambda m: intent(**BY_WARD, filter=above_zero(metric("fees")) | {"right": m}),
    "an operand": lambda m: intent(
        metrics=[{"value": {"type": "arithmetic", "operator": "/", "left": metric("fees"), "right": m}}]
    ),
    "in a selection": lambda m: intent(filter=among(**BY_WARD, filter=above_zero(m))),
    "in a measure's selection": lambda m: intent(metrics=[metric("fees", filter=among(**BY_WARD, metrics=[m]))]),
    "explained": lambda m: intent(
        kind="attribution",
        dates=[{"periods": [MARCH]}],
        metrics=[m | {"calculations": [{"type": "growth", "base": "year"}]}],
    ),
}


@pytest.mark.parametrize("path", METRIC_PATHS)
def test_a_blocked_metric_is_denied_on_every_path(path):
    granted = access({"block": ["profit"]})
    granted.check(METRIC_PATHS[path](metric("eye_fees")), SUBJECT)
    with pytest.raises(DeniedError, match="may not see margin"):
        compile_sql(METRIC_PATHS[path](metric("margin")), SUBJECT, access=granted)


REVEALING = {
    "equals": intent(filter=one_of("phone", "1")),
    "matches": intent(filter={"type": "match", "dimension": "mobile", "how": "starts_with", "text": "1"}),
    "is empty": intent(filter={"type": "empty", "dimension": "phone"}),
    "sorted by": intent(dimensions=[{"id": "phone"}], sort=[{"by": {"id": "phone"}}]),
    "sorts a detail": intent(kind="detail", table="visits", **BY_WARD, sort=[{"by": column("phone")}]),
    "its greatest": intent(metrics=[aggregate("max", "phone")]),
    "a selection": intent(filter=among(dimensions=[{"id": "phone"}])),
    "a benchmark": intent(**BY_WARD, filter=against(metric("fees"), ">", one_of("phone", "1"))),
    "a row's benchmark": intent(filter=against(column("born"), ">", one_of("phone", "1"))),
    "a measure's filter": intent(metrics=[metric("fees", filter=one_of("phone", "1"))]),
    "a share's part": intent(metrics=[metric("fees", part=one_of("phone", "1"), calculations=[{"type": "share"}])]),
    "bins": intent(dimensions=[{"id": "floor", "bins": {"width": 1}}]),
    "a grain": intent(dimensions=[{"id": "born", "grain": "day"}]),
    "a range": intent(dates=[{"dimension": "born", "periods": [MARCH]}]),
    "a bare period": intent(dates=[{"periods": [MARCH]}]),
    "a bare grain": intent(dimensions=[{"grain": "day"}]),
    "a measure's period": intent(metrics=[metric("fees", period=MARCH)]),
}


@pytest.mark.parametrize("path", REVEALING)
@pytest.mark.parametrize("how", ["mask", "block"])
def test_a_masked_field_cannot_be_probed(how, path):
    access({how: ["drug"]}).check(REVEALING[path], SUBJECT)
    with pytest.raises(DeniedError):
        access({how: ["phone", "floor", "born", "day"]}).check(REVEALING[path], SUBJECT)


@pytest.mark.parametrize(
    "asked",
    [
        intent(dimensions=[{"id": "phone"}]),
        intent(kind="detail", table="patients", dimensions=[{"id": "phone"}]),
        intent(metrics=[aggregate("count_distinct", "phone")]),
        intent(metrics=[metric("fees", calculations=[{"type": "across", "agg": "avg", "dimension": {"id": "phone"}}])]),
    ],
)
def test_a_masked_field_can_be_shown_and_counted_but_a_blocked_one_cannot(asked):
    access({"mask": ["phone"]}).check(asked, SUBJECT)
    with pytest.raises(DeniedError):
        access({"block": ["phone"]}).check(asked, SUBJECT)


@pytest.mark.parametrize("user", [None, {}, {"role": None}])
def test_no_user_sees_nothing(user):
    granted = load_policy({"rules": []}, [SUBJECT]).access(user)
    assert hidden(granted) == set(FIELDS)
    with pytest.raises(DeniedError, match="a user is needed") as caught:
        granted.check(intent(), SUBJECT)
    assert "用户" in caught.value.reason("zh")


def test_a_user_is_a_mapping():
    with pytest.raises(PolicyError, match="mapping"):
        access({"rows": "all"}, user="ann")


@pytest.mark.parametrize(
    ("condition", "user", "applies"),
    [
        ({"when": {"role": "intern"}}, {"role": " Intern"}, True),
        ({"when": {"role": ["temp", "intern"]}}, {"role": ["nurse", "intern"]}, True),
        ({"when": {"role": "intern", "level": 1}}, {"role": "intern", "level": 2}, False),
        ({"when": {"level": "1", "external": "true"}}, {"level": 1, "external": True}, True),
        ({"when": {"role": "intern"}}, {"id": 1}, False),
        ({"unless": {"team": "risk"}}, {"id": 1}, True),
        ({"unless": {"team": "risk"}}, {"team": "risk"}, False),
        ({"when": {"role": "intern"}, "unless": {"team": "risk"}}, {"role": "intern", "team": "risk"}, False),
    ],
)
def test_which_users_a_rule_applies_to(condition, user, applies):
    assert access(condition | {"block": ["profit"]}, user=user).hides_field(SUBJECT, "profit") is applies


@pytest.mark.parametrize("user", [{"role": "guest"}, {"role": "head"}, {"role": "head", "zones": [""]}])
def test_once_any_rule_grants_rows_a_user_without_a_grant_has_none(user):
    granted = access({"when": {"role": "head"}, "rows": {"zone": {"user": "zones"}}}, user=user)
    with pytest.raises(DeniedError, match="No rule grants"):
        granted.check(intent(), SUBJECT)


def test_a_table_that_no_grant_reaches_is_denied_unless_exempt():
    rule, drugs = {"rows": {"zone": ["N"]}}, intent(table="drugs", dimensions=[Grouping(id="drug")])
    access(rule).check(intent(dimensions=[{"id": "drug"}]), SUBJECT)
    for asked in (drugs, intent(filter={"type": "among", "selection": drugs})):
        with pytest.raises(DeniedError, match="No rule grants"):
            access(rule).check(asked, SUBJECT)
        access(rule, exempt=["drugs"]).check(asked, SUBJECT)
    assert access(rule, exempt=["clinic.*"]).row_filter(SUBJECT, "visits") is None


def test_a_role_is_no_way_round_a_row_rule():
    rule, asked = {"rows": {"zone": ["N"]}}, intent(dimensions=[{"id": "referrer.town"}])
    assert access(rule).hides_value(SUBJECT, "referrer.town", "Rome")
    with pytest.raises(DeniedError):
        access(rule).check(asked, SUBJECT)
    access(rule, exempt=["referrer"]).check(asked, SUBJECT)
    access({"rows": {"referrer.zone": ["N"]}}).check(asked, SUBJECT)


def test_tables_under_different_grants_are_not_mixed():
    granted = access({"rows": {"zone": ["N"]}}, {"rows": {"ward": ["eye"]}})
    sites = {"value": {"type": "count", "table": "sites"}}
    granted.check(intent(metrics=[sites]), SUBJECT)
    with pytest.raises(DeniedError, match="ask for each alone"):
        granted.check(intent(metrics=[metric("fees"), sites]), SUBJECT)


def test_values_outside_the_granted_rows_are_hidden():
    def visible(granted):
        known = [(d.id, value) for d in SUBJECT.dimensions.values() for value in d.values if not d.copy_of]
        values = [*known, ("patient", "Ann"), ("patient", "Bo")]
        return {value for dimension, value in values if not granted.hides_value(SUBJECT, dimension, value)}

    rule = {"rows": {"zone": ["north"]}}
    assert visible(access(rule)) == {"N", "eye", "skin", "zinc"}
    in_rows = access(rule, read_values=lambda *_: {"Oslo", "Ann"})
    assert visible(in_rows) == {"N", "Oslo", "Ann", "eye", "skin", "zinc"}
    assert visible(access({"mask": ["town", "patient"], "block": ["ward"]})) == {"N", "S", "W", "zinc"}


@pytest.mark.parametrize(
    "asked",
    [
        intent(filter=one_of("zone", "N", "W")),
        intent(filter={"type": "not", "item": one_of("town", "Rome")}),
        intent(dimensions=[{"id": "zone", "merge": ["cold"]}]),
    ],
)
def test_naming_a_hidden_value_is_denied_without_repeating_it(asked):
    with pytest.raises(DeniedError, match="outside the rows") as caught:
        access({"rows": {"zone": ["N"]}}, read_values=lambda *_: {"Oslo"}).check(asked, SUBJECT)
    assert not any(value in caught.value.reason(language) for value in ("W", "Rome") for language in ("zh", "en"))


def test_the_first_rule_to_define_a_word_wins():
    rules = [{"when": {"team": "finance"}, "means": {"GMV": "profit"}}, {"means": {"GMV": "fees"}}]
    assert access(*rules, user={"team": "finance"}).meanings(SUBJECT) == {"GMV": "profit"}
    assert access(*rules).meanings(SUBJECT) == {"GMV": "fees"}
