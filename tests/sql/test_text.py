"""Values and names stay text on every engine, and masks hide them."""

import pytest
import sqlglot

from nl2intent.policy import DeniedError, load_policy
from nl2intent.schema import load_subject
from nl2intent.sql import compile_sql
from tests.sql.building import assert_rows, intent, one_of

VARIABLE = "${spark.app.name}"  # Spark replaces this even inside quotes
VALUES = [
    "O'Hare",
    "a\\",
    "a\\'b",
    "50%",
    "50 off",
    "x_y",
    "xzy",
    '"q"',
    "`t`",
    VARIABLE,
    ":name",
    "?",
    "%s",
    "a;--",
]
VALUES += ["Oslo", "oslo", "Oslo ", "Évry", "evry", "[é]*", "张三丰", "two\nlines"]
ODD_COLUMN = "it's \"50%_`x`\\ 名"
LABEL = "it's \\ 100%"
PERSON = ("张三丰", 13812345678, "330106199001011234", "张三丰@example.org")
SUBJECT = load_subject(
    {
        "id": "shop",
        "name": "shop",
        "tables": {
            "select": {
                "source": "group",
                "dimensions": {'o\'dd "id"': {"column": ODD_COLUMN}, "user": {"labels": {"1": LABEL}}},
                "metrics": {"count": {"agg": "count"}, "Count": {"agg": "sum", "expr": '"user"'}},
            },
            "people": {"dimensions": {"person": {}, "phone": {}, "card": {}, "email": {}}},
        },
    }
)
ODD = 'o\'dd "id"'


@pytest.fixture(scope="module")
def source(engines, engine):
    people = ({"person": "TEXT", "phone": "BIGINT", "card": "TEXT", "email": "TEXT"}, [PERSON, (None,) * 4])
    values = ({ODD_COLUMN: "TEXT", "user": "BIGINT"}, [(value, 1) for value in VALUES if value != VARIABLE])
    insert = sqlglot.transpile(f"""INSERT INTO "group" VALUES ('$' || '{VARIABLE[1:]}', 1)""", write=engine)
    return engines.load(engine, {"group": values, "people": people}, setup=insert)


def listing(condition):
    return intent(by=[ODD], table="select", filter=condition)


def test_groups_are_exact_and_in_code_point_order(source):
    assert_rows(source, SUBJECT, intent("count", "Count", by=[ODD]), [(value, 1, 1) for value in sorted(VALUES)])


@pytest.mark.parametrize("values", [VALUES[::2], VALUES[1::2]])
def test_values_match_only_themselves(source, values):
    assert_rows(source, SUBJECT, listing(one_of(ODD, *values)), [(value,) for value in sorted(values)])


@pytest.mark.parametrize("text", ["'", "\\", "\\'", "%", "_", "${spark", "OSLO", "é", "[É]*"])
def test_a_match_has_no_wildcards_and_no_case(source, text):
    expected = [(value,) for value in sorted(VALUES) if text.lower() in value.lower()]
    assert_rows(
        source, SUBJECT, listing({"type": "match", "dimension": ODD, "how": "contains", "text": text}), expected
    )


def test_a_code_is_filtered_as_stored_and_shown_by_its_label(source):
    assert_rows(source, SUBJECT, intent("count", by=["user"], filter=one_of("user", "1")), [(LABEL, len(VALUES))])


def _masking():
    masks = {"person": "name", "phone": "phone", "card": "id_card", "email": "email"}
    return load_policy({"rules": [{"when": {"role": "a"}, "mask": masks}]}, [SUBJECT]).access({"role": "a"})


@pytest.mark.parametrize("kind", ["detail", "aggregate"])
def test_masks_count_characters_and_keep_null(source, kind):
    question = intent(by=["person", "phone", "card", "email"], table="people", kind=kind)
    masked = ("张**", "138****5678", "330***********1234", "张***@example.org")
    assert_rows(source, SUBJECT, question, [masked, (None,) * 4], _masking())


def test_the_policy_is_asked_first():
    with pytest.raises(DeniedError):
        compile_sql(intent(by=["email"], table="people", filter=one_of("phone", "1")), SUBJECT, access=_masking())


def test_a_table_in_another_schema(engines, engine):
    schema = "main" if engine == "sqlite" else "sql_archive"
    subject = load_subject({"id": "shop", "name": "shop", "tables": {"t": {"schema": schema, "dimensions": {"v": {}}}}})
    source = engines.load(engine, {"t" if engine == "sqlite" else f"{schema}.t": ({"v": "TEXT"}, [("a",)])})
    assert_rows(source, subject, intent(by=["v"], table="t"), [("a",)])
