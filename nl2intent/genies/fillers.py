"""Leaving out the words that may be ignored: those on the pass list, and verbs that only tie two things."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.terms import TERM, How
from nl2intent.genies.query import Quantity
from nl2intent.grammar import Senses, Token, any_has, kinds_in

# A relation verb of one of these classes too is left for the rules, and may be left over.
_MORE_THAN_RELATIONS = frozenset({"CMP_AFTER", "COUNTER", "IN", "HOW_MANY", "VERSUS", "THESE", "ADD", "EACH", "LINK"})


_ONE = Token(0, 0, Senses({"NUM": Quantity(1, unit="个")}), "numeral")
_WHOLE = Senses({"THE_WHOLE": True})
_UNREAD = Senses({"UNREAD": True})
_HAS_DONE = Senses({"HAS": True, "ASPECT": True})
_HAS_DONE_SO_OFTEN = Senses({**_HAS_DONE, "CMP": "="})
_BEFORE_OBJECTS = frozenset({"HOW_MANY", "COUNTER", "UNIT", "HAS", "BY", "MOST", "CMP", "NUM", "DE", "IN"})


def without_fillers(tokens: Sequence[Token], loose: bool) -> list[Token]:
    kinds = kinds_in(tokens)
    if "ONE" in kinds:
        tokens = [
            _ONE._replace(start=t.start, end=t.end) if _is_bounded_one(tokens, at) else t for at, t in enumerate(tokens)
        ]
    if "WHOLE" in kinds:
        tokens = [t._replace(senses=_WHOLE) if _is_set_against(tokens, at) else t for at, t in enumerate(tokens)]
    if "YET" in kinds:
        tokens = [t._replace(senses=_UNREAD) if _denies(tokens, at) else t for at, t in enumerate(tokens)]
    if "ASPECT" in kinds:
        tokens = [
            t._replace(senses=_HAS_DONE_SO_OFTEN) if _says_how_often(tokens, at) else t for at, t in enumerate(tokens)
        ]
    kept = [token for token in tokens if "PASS" not in token[2]] if "PASS" in kinds else list(tokens)
    if not loose and kinds.isdisjoint(("SUCH", "DOES", "ASPECT")):
        return kept
    for at, token in enumerate(kept[1:-1], 1):
        if "SUCH" in token[2]:  # 两个|符合条件的|湖泊 must not part a number from what it counts
            kept = [token, *kept[:at], *kept[at + 1 + ("DE" in kept[at + 1].senses) :]]
            break
    for at, token in enumerate(kept[:-1]):
        if "ASPECT" in token[2] and "NUM" not in kept[at + 1][2]:
            kept[at] = token._replace(senses=_HAS_DONE)
    if loose:
        kept = [token for at, token in enumerate(kept) if not _ends_verb(kept, at)]
        kept = [token for at, token in enumerate(kept) if "RELATION" not in token[2] or _does_more(kept, at)]
    tying = [at for at, token in enumerate(kept) if "DOES" in token[2] and _only_ties(kept, at)]
    for at in reversed(tying):
        del kept[at : at + 1 + any_has(kept[at + 1 : at + 2], "ASPECT")]
    return kept


def _denies(tokens: Sequence[Token], at: int) -> bool:
    return at > 0 and "YET" in tokens[at].senses and any_has([tokens[at - 1]], TERM, "DOES", "RELATION", "THAN")


def _says_how_often(tokens: Sequence[Token], at: int) -> bool:
    """下过3单 is three, where 订单数过3单 and 卖过百件 are more."""
    if not 0 < at < len(tokens) - 2 or "ASPECT" not in tokens[at].senses:
        return False
    verb, number = tokens[at - 1], tokens[at + 1].senses.get("NUM")
    done = any_has([verb], "DOES", "RELATION", "EVENT") or ("PASS" in verb.senses and verb.end - verb.start == 1)
    term = verb.senses.get(TERM)
    maybe = any_has([verb], "HINT", "VALUES") or (term is not None and term.how > How.SHORT)
    if number is None or number.value >= 100 or "COUNTER" not in tokens[at + 2].senses:
        return False
    exceeded = number.value % 10 == 0 and "OCCASION" not in tokens[at + 2].senses  # a round number of things
    return done or (maybe and not exceeded)


def _is_set_against(tokens: Sequence[Token], at: int) -> bool:
    """全国 alone narrows nothing and is passed over, but in 华东和全国 and 高于全国 it is a figure of its own."""
    if "WHOLE" not in tokens[at].senses:
        return False
    before = [token for token in tokens[:at] if "PASS" not in token.senses][-2:]
    after = [token for token in tokens[at + 1 :] if token.senses.kinds.isdisjoint(("PASS", "DE", "WHOLE"))][:2]
    following = [token for token in tokens[at + 1 : at + 3] if "PASS" not in token.senses][:1]  # 整体水平的
    selects = any_has(before[-1:], "CMP") and any_has(following, "DE") and not any_has(after, "AGG")
    if not selects and any_has(after[:1], "AGG", "TABLE", "FIELD", "EACH", "VALUES", "SHARE", "PLACING", "MOST"):
        return False  # 高于全国平均, 和全国各门店
    if any_has(before[-1:], "CMP", "THAN", "VERSUS") or (any_has(before[-1:], "AND") and any_has(after, "VERSUS")):
        return True
    listed = any_has(before[-1:], "AND") and any_has(before[:1], "VALUES", "FIELD", "TABLE")
    if any_has(before[-1:], "AND", "COMMA") and any_has(before[:1], "MEASURE") and any_has(after[:1], "MEASURE"):
        listed = any_has(tokens[:at], "VALUES", "EACH")  # 华东销售额和全国销售额
    return listed or (any_has(after[:1], "AND", "VERSUS") and any_has(after[1:], "VALUES", "EACH"))


def _is_bounded_one(tokens: Sequence[Token], at: int) -> bool:
    """一起 is "together", but in 不止一起 it is one."""
    bounded = any_has(tokens[max(at - 1, 0) : at], "CMP") or any_has(tokens[at + 1 : at + 2], "CMP_AFTER")
    return bounded and "ONE" in tokens[at].senses


def _ends_verb(tokens: Sequence[Token], at: int) -> bool:
    """The 后 of 毕业后平均起薪 goes with its verb."""
    after_verb = at > 0 and "AFTERWARDS" in tokens[at].senses and "RELATION" in tokens[at - 1].senses
    return after_verb and not any_has(tokens[at + 1 : at + 2], "NUM")


def _does_more(tokens: Sequence[Token], at: int) -> bool:
    kinds = tokens[at].senses.kinds & _MORE_THAN_RELATIONS
    after = [token.senses for token in tokens[at + 1 : at + 3]]
    opens = all(not token.senses.kinds.isdisjoint(("IN", "RELATION")) for token in tokens[:at])
    if len(after) == 2 and "DE" in after[0] and "TABLE" in after[1] and opens:
        return True  # in 被收购的公园 it ties nothing, and is the whole condition
    if kinds == {"COUNTER"}:
        return at > 0 and not tokens[at - 1].senses.kinds.isdisjoint(("NUM", "HOW_MANY", "WHICH", "EACH", "THAT"))
    return bool(kinds)


def _only_ties(tokens: Sequence[Token], at: int) -> bool:
    """Whether a verb stands beside a value, or has a metric for its object."""
    if not _MORE_THAN_RELATIONS.isdisjoint(tokens[at].senses.kinds):
        return False
    if at + 1 < len(tokens) and "DOES" in tokens[at + 1].senses and tokens[at + 1].end - tokens[at].start == 2:
        return False  # 签 and 收 are one verb, which no list knows
    following = [token.senses for token in tokens[at + 1 :] if _BEFORE_OBJECTS.isdisjoint(token.senses.kinds)][:1]
    if any("VALUES" in senses for senses in following):
        return True
    if any_has(tokens[at + 1 : at + 2], "TABLE") and any_has(tokens[at + 2 : at + 3], "MOST", "HOW_MANY"):
        return True  # 被投诉最多
    if any("MEASURE" in senses for senses in following):
        return "MEASURE" not in tokens[at + 1].senses or "ACHIEVES" not in tokens[at].senses  # 完成目标 is a condition
    if at + 2 < len(tokens) and "HOW_MANY" in tokens[at + 1].senses and any_has([tokens[at + 2]], "COUNTER", "TABLE"):
        return True  # 飞了多少班
    if at and "THESE" in tokens[at - 1].senses and any_has(tokens[at + 1 : at + 2], "WHICH"):
        return True  # 他买了哪些产品
    if at and "VALUES" in tokens[at - 1].senses:
        return at + 1 == len(tokens) or not tokens[at + 1].senses.kinds.isdisjoint(("DE", "WHICH", "HOW_MANY", "TAKES"))
    # How much profit did we record; 维修费花了多少.
    kinds = {kind for token in tokens for kind in token.senses}
    ends = at + 1 == len(tokens) or tokens[at + 1].senses.kinds.isdisjoint(("DE", "TABLE", "FIELD"))
    return ends and "MEASURE" in kinds and not kinds.isdisjoint(("HOW_MANY", "MOST"))
