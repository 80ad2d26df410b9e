"""A small subject with secrets, and shorthand for Intents about it."""

from datetime import date

from nl2intent.intent import Intent
from nl2intent.policy import load_policy
from nl2intent.schema import load_subject

DICTIONARY = {
    "id": "clinic",
    "name": "诊所",
    "tables": {
        "visits": {
            "name": "就诊",
            "key": "id",
            "date": "day",
            "joins": [
                {"to": "sites", "column": "site_id"},
                {"to": "sites", "column": "referrer_id", "role": "referrer"},
                {"to": "patients", "column": "patient_id"},
                {"to": "drugs", "column": "drug_id"},
            ],
            "dimensions": {
                "day": {"type": "date"},
                "ward": {"values": ["eye", "skin"]},
                "unit_cost": {"type": "number", "expr": "CAST(cost AS DOUBLE)", "sensitivity": "secret"},
                "patient_ref": {"column": "patient_id"},
            },
            "metrics": {
                "fees": {"agg": "sum", "expr": "fee"},
                "eye_fees": {"agg": "sum", "expr": "fee", "where": "ward = 'eye'"},
                "profit": {"name": "利润", "agg": "sum", "expr": "fee - cost"},
                "taxed_profit": {"agg": "sum", "expr": '0.8 * (FEE - "cost")'},
                "visit_count": {"agg": "count"},
            },
        },
        "sites": {
            "key": "id",
            "dimensions": {
                "zone": {"values": {"N": ["north"], "S": [], "W": []}, "groups": {"cold": ["N", "W"]}},
                "town": {"values": ["Oslo", "Rome"]},
                "floor": {"type": "number"},
            },
        },
        "patients": {
            "key": "id",
            "dimensions": {
                "patient": {"column": "name"},
                "phone": {"sensitivity": "personal"},
                "mobile": {"column": "phone"},
                "prefix": {"expr": "SUBSTRING(phone, 4, 4)"},
                "born": {"type": "date"},
            },
            "metrics": {
                "phones": {"agg": "count_distinct", "expr": "phone"},
                "last_phone": {"agg": "max", "expr": "phone"},
                "lucky": {"agg": "count", "where": "phone LIKE '%8'"},
            },
        },
        "drugs": {"name": "药品", "key": "id", "dimensions": {"drug": {"values": ["zinc"]}}},
    },
    "metrics": {"margin": {"formula": "profit / fees"}, "double_margin": {"formula": "margin * 2"}},
}
SUBJECT = load_subject(DICTIONARY)


def access(*rules, user=None, read_values=None, **settings):
    policy = load_policy({"rules": list(rules), **settings}, [SUBJECT])
    return policy.access(user or {"id": 1}, read_values=read_values)


def metric(name, **more):
    return {"value": {"type": "metric", "id": name}, **more}


def column(name):
    return {"value": {"type": "column", "id": name}}


def aggregate(agg, name, table="visits"):
    return {"value": {"type": "aggregate", "agg": agg, "of": column(name), "table": table}}


def one_of(dimension, *values):
    return {"type": "in", "dimension": dimension, "values": values}


def intent(**parts):
    metrics = {} if "table" in parts else {"metrics": [metric("visit_count")]}
    return Intent.model_validate({"subject": "clinic", "today": date(2025, 3, 15), **metrics, **parts})
