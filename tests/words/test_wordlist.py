"""The lists of words and sounds are read from their packages' files, and must give what the packages do."""

import unicodedata
import warnings

import pytest
from pypinyin import Style, pinyin

from nl2intent.genies.data import spelling, wordlist

TEXTS = ["占地面积最大的湖泊", "南京市长江大桥", "4S店的T恤和C++ 3.5%", "结合成分子\n龟裂😀", ""]


@pytest.fixture(scope="module")
def whole():
    with warnings.catch_warnings(action="ignore"):
        import jieba

    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    return tokenizer


def test_words_and_cuts_are_those_of_the_whole_list(whole):
    assert whole.total == wordlist.TOTAL_COUNT
    assert [wordlist.cut(text) for text in TEXTS] == [whole.lcut(text, HMM=False) for text in TEXTS]
    assert not [text for text, count in whole.FREQ.items() if wordlist.is_word(text) != bool(count)]


def test_parts_of_speech():
    expected = {"看看": "v", "湖泊": "n", "漂亮": "a", "盟店": None, "": None}
    assert {word: wordlist.part_of_speech(word) for word in expected} == expected


def test_characters_sound_as_pypinyin_says():
    for character in map(chr, range(0x4E00, 0x9FA6)):
        said = {spelling._BLURRED.sub("", sound) for sound in pinyin(character, Style.NORMAL, heteronym=True)[0][:2]}
        read = {unicodedata.normalize("NFC", sound).replace("ü", "v") for sound in spelling._sounds(character)}
        assert read == said, character
