import re

import pytest
import yaml

from nl2intent.errors import DictionaryError
from nl2intent.files import bundled
from nl2intent.schema import load_subject

TEXT = """\
id: fleet
name: 车队
tables:
  trips:
    date: day
    joins:
      - {to: cars, column: car_id}
    dimensions:
      day: {name: 日期, type: date}
      paid: {name: 已付, values: [no, on, 010]}
    metrics:
      fare: {name: 车费, agg: sum, expr: fare}
  cars:
    key: car_id
    label: plate
    dimensions:
      plate: {name: 车牌}
metrics:
  double: {formula: fare * 2}
"""


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "fleet.yaml").write_bytes(text.encode(encoding))
    return load_subject(tmp_path / "fleet.yaml")


@pytest.mark.parametrize(
    ("old", "new", "line", "mend"),
    [
        ("name: 车队", "nmae: 车队", 2, "did you mean 'name'"),
        ("name: 车队\n", "", 1, "required; add it"),
        ("name: 车队", "name: 车队\nname: 车", 3, "keep one"),
        ("name: 车队", "name: 车队\ntimezone: Beijing", 3, "Asia/Shanghai"),
        ("name: 车队", "name: 车队\ndialect: postgre", 3, "postgres"),
        ("name: 车队", "name: 车队\nfiscal_year_start: 13", 3, "12"),
        ("date: day", "date: dya", 5, "did you mean 'day'"),
        ("to: cars", "to: car", 7, "did you mean 'cars'"),
        ("    key: car_id\n", "", 7, "add `key:`"),
        ("column: car_id", "column: [a, b]", 7, "give as many"),
        ("car_id}", "car_id}\n      - {to: cars, column: spare_id}", 8, "give the join a `role`"),
        ("type: date", "type: day", 9, "'date'"),
        ("values: [no, on, 010]", "groups: {g: []}", 10, "list them"),
        ("agg: sum", "agg: total", 12, "'sum'"),
        (", expr: fare", "", 12, "add the column"),
        ("expr: fare", "expr: 'fare +'", 12, "SQL"),
        ("label: plate", "label: plates", 15, "did you mean 'plate'"),
        ("{name: 车牌}", "{column: a, expr: b}", 17, "not both"),
        ("{name: 车牌}", "{stored_as: text}", 17, "add `type: date`"),
        ("plate: {name: 车牌}", "fare: {}", 17, "rename one"),
        ("fare * 2", "fares * 2", 19, "did you mean 'fare'"),
        ("fare * 2", "车费 * 2", 19, "write its id, 'fare'"),
        ("values: [no, on, 010]", "groups: {g: [甲，乙]}", 10, "write [甲, 乙]"),
        ("id: fleet", "ID: fleet", 1, "did you mean 'id'"),
        ("id: fleet", "version: 2\nid: fleet", 1, "upgrade"),
        ("id: fleet", "```yaml\nid: fleet", 1, "remove the line"),
        ("    date: day", "\tdate: day", 5, "not tabs"),
        ("date: day", "date：day", 5, "not `：`"),
        ("date: day", "date:day", 5, "a space after the colon"),
        ("date: day", "date:\xa0day", 5, "no-break"),
        ("车费, agg", "车费，agg", 12, "not `，`"),
        ("fare * 2", "fare ** 2", 19, "write metric ids"),
        ("fare * 2", "double * 2", 19, "write one of them from other metrics"),
    ],
)
def test_a_fault_names_its_file_its_line_and_its_mend(tmp_path, old, new, line, mend):
    with pytest.raises(DictionaryError, match=rf"fleet\.yaml:{line}: .*{re.escape(mend)}"):
        load(tmp_path, TEXT.replace(old, new))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_encodings_and_line_ends(tmp_path, encoding):
    assert load(tmp_path, TEXT.replace("\n", "\r\n"), encoding).dictionary == load(tmp_path, TEXT).dictionary


def test_accents_in_utf8_are_not_taken_for_gbk(tmp_path):
    name = "Geë Môsü-Ruçrôgô"
    assert name in load(tmp_path, TEXT.replace("车费,", f"车费, aliases: [{name}],")).dictionary.model_dump_json()


def test_stored_values_stay_text(tmp_path):
    assert list(load(tmp_path, TEXT).dimensions["paid"].values) == ["no", "on", "010"]


@pytest.mark.parametrize("aliases", ["[流水, 票款]", "[流水，票款]", "[流水、票款]", "流水、票款"])
def test_aliases_with_any_comma(tmp_path, aliases):
    subject = load(tmp_path, TEXT.replace("车费,", f"车费, aliases: {aliases},"))
    assert subject.metrics["fare"].aliases == ("流水", "票款")


def test_a_quoted_value_keeps_its_comma(tmp_path):
    subject = load(tmp_path, TEXT.replace("values: [no, on, 010]", "groups: {g: [丙, '甲，乙']}"))
    assert subject.dimensions["paid"].groups == {"g": ("丙", "甲，乙")}


def test_an_empty_file(tmp_path):
    with pytest.raises(DictionaryError, match="is empty"):
        load(tmp_path, "# to do\n")


def test_a_python_object_is_the_same_as_its_file():
    path = bundled("dictionaries") / "sales.yaml"
    assert load_subject(yaml.safe_load(path.read_text("utf-8"))).dictionary == load_subject(path).dictionary


def test_each_role_has_its_own_dimensions():
    subject = load_subject(bundled("dictionaries") / "logistics.yaml")
    assert [subject.dimensions[f"{role}.hub_city"].name for role in ("origin", "destination")] == [
        "出发城市",
        "目的城市",
    ]
    assert subject.paths["waybills"]["origin"][0].columns == ("origin_hub_id",)


def test_a_missing_file(tmp_path):
    with pytest.raises(DictionaryError, match=r"none\.yaml"):
        load_subject(tmp_path / "none.yaml")
