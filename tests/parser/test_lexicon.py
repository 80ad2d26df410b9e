import pytest

from nl2intent.grammar import UNKNOWN, Lexicon, Senses, Token, segment


def found(words, text):
    return sorted((start, text[start:end]) for start, end, _ in Lexicon(dict.fromkeys(words)).scan(text))


def tokens(words, text, kind):
    return [Token(start, start + len(word), Senses({kind: word}), kind) for start, word in found(words, text)]


def cut(text, favoured=(), others=()):
    cover = segment(text, tokens(favoured, text, "NAME"), tokens(others, text, "WORD"))
    return [text[token.start : token.end] + "?" * (UNKNOWN in token.senses) for token in cover]


def test_a_scan_gives_overlapping_words_with_their_entries():
    lexicon = Lexicon({"门店": 1, "前门店": 2, "靠前": 3})
    assert sorted(lexicon.scan("靠前门店")) == [(0, 2, 3), (1, 4, 2), (2, 4, 1)]


def test_a_word_is_found_inside_the_start_of_a_longer_one():
    assert found(["销售额", "华东销售额占比"], "华东销售额") == [(2, "销售额")]


@pytest.mark.parametrize(
    ("word", "text", "is_found"),
    [
        ("age", "average", False),
        ("age", "agent", False),
        ("age", "by age", True),
        ("gmv", "华东gmv呢", True),
        ("top", "top5", True),
        ("21", "2021年", False),
        ("20", "2021年", False),
    ],
)
def test_a_word_does_not_start_or_end_inside_a_latin_word_or_a_number(word, text, is_found):
    assert bool(found([word], text)) is is_found


def test_an_empty_lexicon_finds_nothing():
    empty = Lexicon({})
    assert [*empty.scan("销售额"), *empty.starting_with("销"), *empty.one_apart("销售额")] == []


def test_words_are_looked_up_by_their_start_or_with_one_character_free():
    lexicon = Lexicon(dict.fromkeys(["毛利", "毛利率", "净利率", "净利率高"]))
    assert sorted(lexicon.starting_with("毛利")) == ["毛利", "毛利率"]
    assert sorted(lexicon.one_apart("纯利率低")) == [(0, "净利率"), (0, "毛利"), (0, "毛利率")]
    assert sorted(lexicon.one_apart("毛力率")) == [(1, "毛利"), (1, "毛利率")]


def test_a_cover_explains_every_character_before_it_takes_the_longest_word():
    assert cut("销售额靠前门店", ["销售额", "前门店", "门店"], ["靠前"]) == ["销售额", "靠前", "门店"]


def test_a_cover_takes_the_fewest_tokens():
    assert cut("每日坚果", ["坚果"], ["每", "日", "每日坚果"]) == ["每日坚果"]


def test_favoured_words_break_a_tie():
    assert cut("甲乙丙", ["甲乙"], ["甲", "乙丙", "丙"]) == ["甲乙", "丙"]
    assert cut("甲乙丙", ["乙丙"], ["甲", "甲乙", "丙"]) == ["甲", "乙丙"]


def test_unknown_characters_join_up_to_a_space():
    assert cut("拉萨的销售额", ["销售额"], ["的"]) == ["拉萨?", "的", "销售额"]
    assert cut("new york sales", ["sales"]) == ["new?", "york?", "sales"]
    assert cut("") == []


def test_equal_spans_pool_their_senses():
    [token] = segment("排名", tokens(["排名"], "排名", "NAME"), tokens(["排名"], "排名", "WORD"))
    assert token.senses.kinds == {"NAME", "WORD"}
