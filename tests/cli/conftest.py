from typing import NamedTuple

import pytest
import yaml

from nl2intent.cli import main
from tests.dialog.subjects import SHOP

SALES = """day,province,city,channel,category,payment,amount,profit
2025-07-03,浙江,杭州,线上,饮料,现金,1200.5,300
2025-07-20,浙江,杭州,线下,零食,礼券,800,100
2025-07-21,江苏,苏州,线上,礼券,现金,500,100
2025-08-02,吉林,吉林,线下,饮料,现金,70,7
2025-08-03,吉林,长春,线下,饮料,现金,30,3
"""


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    (tmp_path / "sales.csv").write_text(SALES, "utf-8")
    (tmp_path / "shop.yaml").write_text(yaml.safe_dump(SHOP, allow_unicode=True), "utf-8")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cli(capsys):
    def run(line, *more):
        try:
            code = main([*line.split(), *more])
        except SystemExit as stopped:
            code = stopped.code
        return Ran(code, *capsys.readouterr())

    return run
