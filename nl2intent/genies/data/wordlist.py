"""jieba's list of Chinese words, loaded on first use since it takes a second."""

from __future__ import annotations

import warnings
from functools import cache
from typing import Any


@cache
def _tokenizer() -> Any:
    with warnings.catch_warnings(action="ignore"):  # its source has escapes that newer Pythons warn about
        import jieba

    # Filled by hand: `initialize` would log, and would trust a cache file in the shared temp folder.
    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    return tokenizer


def cut(text: str) -> list[str]:
    """The text's words; joined, they give it back."""
    return list(_tokenizer().cut(text, HMM=False))


def is_word(text: str) -> bool:
    return bool(_tokenizer().FREQ.get(text))


@cache
def _tags() -> dict[str, str]:
    """The first letter of each word's tag. Nouns, which are most of the list, and verbs used as nouns are left out."""
    with _tokenizer().get_dict_file() as lines:
        entries = (line.decode().split() for line in lines)
        return {word: tag[0] for word, _, tag in entries if "n" not in tag[:2]}


def part_of_speech(word: str) -> str | None:
    """v for a verb, n for a noun, a for an adjective and so on; None for what is no word."""
    return _tags().get(word) or ("n" if is_word(word) else None)
