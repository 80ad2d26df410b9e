import pytest

from nl2intent.dialog.suggest import search, suggest
from nl2intent.files import bundled
from nl2intent.genies.data import TermIndex
from nl2intent.schema import load_subject

SALES = load_subject(bundled("dictionaries") / "sales.yaml")
INDEX = TermIndex([SALES.with_values({"customer_name": [f"客户{number:05}" for number in range(20_000)]})])


@pytest.mark.parametrize(
    ("prefix", "first"),
    [
        ("上个月各大区客", "上个月各大区客单价"),
        ("客戶1999", "客户19990"),
        ("Top 5 stores by gross m", "Top 5 stores by gross margin"),
        ("sales in hangz", "sales in Hangzhou"),
        ("", "订单数"),
    ],
)
def test_the_last_word_is_completed(prefix, first):
    assert suggest(INDEX, prefix)[0].text == first


@pytest.mark.parametrize("prefix", ["各门店的客单价", "xyzsal", "龘", "销" * 600])
def test_nothing_to_complete(prefix):
    assert suggest(INDEX, prefix) == []


def test_a_word_is_split_only_after_a_name():
    assert [found.word for found in suggest(INDEX, "各大区的客单")] == ["客单价"]
    assert "门店销量" in [found.text for found in suggest(INDEX, "门店销")]


def test_the_limit_holds():
    assert [len(suggest(INDEX, "客户0", limit=limit)) for limit in (0, 3)] == [0, 3]


def test_search_finds_names_descriptions_and_values():
    assert search(INDEX, "毛利")[0].id == "profit"
    assert [found.id for found in search(INDEX, "散客")] == ["buyers"]
    assert [(found.word, found.name) for found in search(INDEX, "12345")] == [("客户12345", "客户姓名")]
