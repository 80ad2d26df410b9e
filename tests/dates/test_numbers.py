import pytest

from nl2intent.genies.query import fold, tokenize
from tests.dates.reading import tokens_of


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("25万6千", 256_000), ("1万5", 15_000), ("三成", 0.3), ("三万", 30_000), ("0.6亿", 60_000_000)],
        *[("20w", 200_000), ("两千三", 2300), ("百分之三十", 0.3), ("八成五", 0.85), ("1,100万", 11_000_000)],
        *[
            ("百万", 1_000_000),
            ("一百零五", 105),
            ("１２％", 0.12),
            ("负3", -3),
            ("twenty-five", 25),
            ("1.5 million", 1.5e6),
        ],
    ],
)
def test_a_number_is_read_whole(text, value):
    [token] = tokenize(fold(text))
    assert token.senses["NUM"].value == value


def test_a_rough_number_is_not_an_exact_one():
    assert not any("NUM" in token.senses for token in tokenize("两三个"))


def test_a_numeral_inside_a_name_is_no_number():
    assert not any("NUM" in token.senses for token in tokens_of("统一零售价", values=["统一零售价"]))
