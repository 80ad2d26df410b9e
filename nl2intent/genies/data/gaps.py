"""Reading the words that block a question in a loose subject, where no dictionary says what people call things.

A blocking word may be a piece of a name, or may only tie the sentence together. What could be a condition, such as an
adjective, an unknown noun or a verb that describes a thing by itself, still blocks.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.data.naming import equals_of, names_of, stems
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.data.wordlist import cut, part_of_speech
from nl2intent.genies.query import grammar, senses_of
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has
from nl2intent.schema import Item, Subject

SKIPPED = "skipped"  # the rule of a word that no list knows, which the restatement therefore names
_PASS = Senses({"PASS": True})
_FUNCTION_WORDS = frozenset("cdeopruy")  # conjunctions, adverbs, pronouns, prepositions, particles
_FIRM = frozenset({NOUN, "COMMA", "STOP", "QUOTE", "TEXT"})
_SILENT = frozenset({"PASS", "RELATION", "IS", "IN", "HAS", "ALL", "BY", "FROM", "TO", "ADD", "SEPARATELY", "TOTAL"})
_QUANTITY = frozenset({"NUM", "CMP", "HOW_MANY", "MOST", "AGG", "TOTAL", "COUNT_AFTER", "ORDER"})
_ARGUMENTS = frozenset({"WHICH", "ASKS", "NAME", "THESE", "EACH", "INFO", "DETAIL"})
_MAX_WORDS = 6


def with_gaps_read(
    tokens: Sequence[Token], blocking: Sequence[Token], text: str, subject: Subject
) -> list[Token] | None:
    """The tokens with each blocking word read or skipped; None if that changes nothing."""
    result = list(tokens)
    for start, end in list(_words(tokens, blocking, text))[:_MAX_WORDS]:
        before = [_clipped(token, 0, start) for token in result if token.start < start]
        after = [_clipped(token, end, len(text)) for token in result if token.end > end]
        word = text[start:end]
        if terms := _pieces(word, _beside_quantity(before, after), subject):
            result = [*before, Token(start, end, Senses({NOUN: terms}), "piece"), *after]
        elif _only_ties(word, before, after):
            result = [*before, Token(start, end, _PASS, SKIPPED), *after]
    return result if result != list(tokens) else None


def _clipped(token: Token, start: int, end: int) -> Token:
    return token._replace(start=max(token.start, start), end=min(token.end, end))


def _words(tokens: Sequence[Token], blocking: Sequence[Token], text: str) -> Iterator[tuple[int, int]]:
    """The whole words that the blocking tokens are part of: 接送, where 接 is a word of the grammar."""
    start = 0
    firm = [t[:2] for t in tokens if not _FIRM.isdisjoint(t.senses.kinds) or _is_long_word(t, blocking)]
    for end, resumes in [*firm, (len(text), len(text))]:
        for word in cut(text[start:end]) if start < end else ():
            if not word.isascii() and any(b.start < start + len(word) and start < b.end for b in blocking):
                yield start, start + len(word)
            start += len(word)
        start = resumes


def _is_long_word(token: Token, blocking: Sequence[Token]) -> bool:
    known = UNKNOWN not in token.senses and token.end - token.start > 1
    return known and all(other[:2] != token[:2] for other in blocking)


def _nearest(tokens: Sequence[Token]) -> Token | None:
    return next((token for token in tokens if NOUN in token.senses or _SILENT.isdisjoint(token.senses.kinds)), None)


def _beside_quantity(before: Sequence[Token], after: Sequence[Token]) -> bool:
    near = [token for token in (*before[-3:], *after[:2]) if NOUN not in token.senses]
    return any_has(near, *_QUANTITY)


def _pieces(word: str, measured: bool, subject: Subject) -> tuple[Term, ...]:
    """The fields and tables that a noun is a piece of: 票 of 票价, 馆名 of a 博物馆's name, 冠军 of 夺冠次数."""
    starts = [
        d for d in subject.dimensions.values() if d.type == "number" and d.name.startswith(word) and not d.copy_of
    ]
    if starts and len(word) > 1:  # 月销 of 月销售量
        return tuple(Term(subject.id, Role.DIMENSION, dimension.id, how=How.KINDRED) for dimension in starts)
    if (part_of_speech(word) not in ("n", None) and "COUNTER" not in senses_of(word)) or (
        _is_marked(word) and len(word) == 1
    ):
        return ()
    named: list[tuple[Role, Item]] = [(Role.TABLE, table) for table in subject.tables.values() if not table.copy_of]
    if (stem := word.removesuffix("名")) != word and stem:
        return tuple(Term(subject.id, role, table.id, how=How.KINDRED) for role, table in named if stem in table.name)
    fields = [d for d in subject.dimensions.values() if not d.implicit and not d.copy_of]
    named += [(Role.DIMENSION, dimension) for dimension in fields]
    found = [(role, item) for role, item in named if any(word in name for name in names_of(item))]
    if not found and measured and len(word) == 2 and not ledgers(subject):
        found = [(Role.DIMENSION, d) for d in fields if d.type == "number" and _counts_its_like(d.name, word)]
    return tuple(Term(subject.id, role, item.id, how=How.KINDRED) for role, item in found)


def _counts_its_like(name: str, word: str) -> bool:
    """参观 and 观众 share a root. 进口 and 出口 have it in the same place, and so are two kinds of one thing."""
    counted = [stem[-2:] for stem in stems(name, "amount_endings") if len(stem) == 2]
    return any(stem[0] == word[1] or stem[1] == word[0] for stem in counted)


def _is_marked(word: str) -> bool:
    return any(character in grammar().lists["telling_characters"] for character in word)


def _only_ties(word: str, before: Sequence[Token], after: Sequence[Token]) -> bool:
    kind = part_of_speech(word)
    if (
        _is_marked(word)
        or ("CMP" in senses_of(word) and "ASPECT" not in senses_of(word))
        or word in grammar().lists["states"]
        or word in equals_of("kindred")
        or word in equals_of("synonyms")
    ):
        return False
    if kind in _FUNCTION_WORDS:  # but the 垂直 of 是垂直品类的 says which
        return not (any_has(before[-1:], "IS") and any(_has_role(token, Role.DIMENSION) for token in after[:1]))
    if kind != "v":
        return False
    left, right = _nearest(before[::-1]), _nearest(after)
    sides = [token for token in (left, right) if token]
    if left and not left.senses.kinds.isdisjoint(("NOT", "NONE")):
        return False
    if any(_has_role(token, Role.VALUE, Role.TEXT) for token in sides):
        return True  # 用青铜铸造的, 设在上海
    if right and "DE" in right.senses:
        return bool(left and not left.senses.kinds.isdisjoint(("ASKS", "TIME_UNIT", "THESE", "WHICH"))) or (
            _has_role(head := _nearest(after[after.index(right) + 1 :]), Role.DIMENSION)
            or (_has_role(head, Role.TABLE) and _has_role(left, Role.TABLE))  # 捐赠方做出的捐赠
        )
    if right and (_has_role(right, Role.DIMENSION) or not _ARGUMENTS.isdisjoint(right.senses.kinds)):
        return True  # 接送旅客, 写明名称, 存放在哪
    if right and not _QUANTITY.isdisjoint(right.senses.kinds):  # its figure must be named by something else
        clause = takewhile(lambda token: token.senses.kinds.isdisjoint(("COMMA", "STOP")), after)
        return (
            any(NOUN in token.senses or token.senses.kinds & {"UNIT", "SCALE_WORD"} for token in clause)
            and "MOST" not in right.senses
        )
    if _has_role(right, Role.TABLE):  # 收藏文物最多 has an object; 退役球员 doesn't
        return _beside_quantity([], after[after.index(right) + 1 :]) if right else False
    # With nothing after it, it is all that is said of a thing (哪些公司倒闭了), or of none.
    so_far = takewhile(lambda token: token.senses.kinds.isdisjoint(("COMMA", "STOP")), reversed(before))
    if any_has(so_far, "CMP"):
        return False  # it may say to leave out what was described
    return not _has_role(left, Role.TABLE) and not (left and "WHICH" in left.senses and "ASKS" not in left.senses)


def _has_role(token: Token | None, *roles: Role) -> bool:
    terms = token.senses.get(NOUN, ()) if token else ()
    return bool(terms) and min(terms, key=lambda term: term.how).role in roles
