"""Which tokens name something in the dictionary, and what each could be, before any is chosen."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.terms import NOUN, WORDING, How, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.schema import DimensionType, Subject

# What may stand between two words that belong together: 渠道|不是|线上, 震源|的|深度.
GLUE = frozenset(
    {"PASS", "RELATION", "DOES", "DE", "IS", "IN", "NOT", "HAS", "SCOPE", "QUOTE", "COUNTER", "CMP", "FROM"}
)
_MARKS = frozenset({NOUN, "NUMBER_FIELD"})
# These give way to any name, however loose.
_YIELDING = frozenset({NOUN, "PASS", "RELATION", "DOES", "OWN_FIRM", "AGE", "RESULT", "TIME_UNIT", "COUNTER", "WHOLE"})
_COUNTED = frozenset({"CMP", "TOP", "BOTTOM", "ORDINAL", "TO", "MOST", "BETWEEN"})
_COUNTS = frozenset({"CMP_AFTER", "UNIT", "COUNTER", "TO", "TIME_UNIT"})


def neighbour(tokens: Sequence[Token], at: int, step: int) -> int | None:
    """The place of the nearest token on one side that is more than glue."""
    at += step
    while 0 <= at < len(tokens):
        if NOUN in tokens[at].senses or GLUE.isdisjoint(tokens[at].senses.kinds):
            return at
        at += step
    return None


def names_owner(value: Term, other: Term, subject: Subject) -> bool:
    """True if the other term is the value's dimension, or the table whose rows that dimension names."""
    if other.role is Role.TABLE:
        return subject.tables[other.id].label == value.id
    return other.role is Role.DIMENSION and other.id == value.id


def without_crossing(words: list[Token]) -> list[Token]:
    """A piece of a name that cuts into a whole one isn't there: the 震中 of 地震|中."""
    closest = [min(term.how for term in word.senses[NOUN]) for word in words]
    whole = [word for word, how in zip(words, closest, strict=True) if how <= How.SHORT and word.end - word.start > 1]
    return [
        word
        for word, how in zip(words, closest, strict=True)
        if how < How.HINT or not any(w.start < word.start < w.end < word.end for w in whole)
    ]


def is_contested(token: Token) -> bool:
    return NOUN in token.senses and not token.senses.kinds <= _MARKS | {WORDING}


def settle_classes(tokens: Sequence[Token], subject: Subject, fields: frozenset[str], contrary: bool) -> list[Token]:
    """Decides, for a word that both the dictionary and the grammar know, which it is; `contrary` takes the other.

    `fields` are those of the previous turn: after 观众人数, 人数 is that and not a count.
    """
    settled = list(tokens)
    for at, token in enumerate(tokens):
        senses = token.senses
        if NOUN in senses and len(senses) > 1 and is_contested(token):
            recalled = any(t.id in fields and t.role is Role.DIMENSION and t.how is How.PART for t in senses[NOUN])
            recalled = recalled and token.end - token.start > 1 and not _follows_counted(tokens, at, subject)
            flips = contrary and senses.kinds.isdisjoint(("IS", "HAS"))  # a stray 是 is never a yes
            if (recalled or _is_noun(tokens, at, subject)) != flips:
                settled[at] = token._replace(senses=Senses({NOUN: senses[NOUN]}))
            else:
                settled[at] = token._replace(
                    senses=Senses({k: v for k, v in senses.items() if k not in _MARKS}), rule="word"
                )
    return settled


def _follows_counted(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """球员的人数 counts them, but 辖区的人数 counts no 辖区."""
    near = neighbour(tokens, at, -1)
    terms = () if near is None else tokens[near].senses.get(NOUN, ())
    tables = [subject.tables[t.id].name for t in terms if t.role is Role.TABLE and t.how < How.HINT]
    people = tuple(grammar().lists["people_endings"])
    return any(name.endswith(people) for name in tables) if "HEADS" in tokens[at].senses else bool(tables)


def _is_noun(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    token = tokens[at]
    closest: Term = min(token.senses[NOUN], key=lambda term: term.how)
    if "ANY_NAME" in token.senses and subject.dictionary.loose:
        return _names_own_column(tokens, at, subject)
    if closest.role is not Role.VALUE or closest.how is How.CONFIRMED:
        if "RESULT" in token.senses and at > 1 and "DE" in tokens[at - 1].senses and "HIGHER" in tokens[at - 2].senses:
            return False  # 高出的金额
        if closest.how <= How.EXACT or token.senses.kinds <= _YIELDING:
            return True
        if closest.role is Role.EVENT and "SORT" in token.senses:  # customers who ordered, but ordered by sales
            return not any_has(tokens[at + 1 : at + 2], "BY", "FROM", "ORDER") and "COMMA" not in tokens[at - 1].senses
        if "HEADS" in token.senses and any(_is_reported(term, subject) for term in token.senses[NOUN]):
            return True
        if "WHY" in token.senses:  # 延误的原因 is a field, where 下降的原因 asks why
            return not any_has(tokens, "CHANGE", "HIGHER", "BASE", "POLE")
        if "DRAWING" in token.senses and closest.role is Role.DIMENSION and is_topic(tokens, at):
            return True  # 以什么形式合作
        if closest.how is How.SHORT and "CHART" in token.senses:  # the lines of a factory, but a line chart
            return not any_has(tokens[at + 1 : at + 2], "DRAWING")
        return _completes_name(tokens, at) or _is_only_figure(tokens, at, subject)
    if closest.how is How.EXACT and _changes_sums(closest, subject):
        return True
    if token.senses.kinds <= {NOUN, "RELATION", "DOES"} and len(subject.dimensions[closest.id].values) == 2:
        return True  # the 参观 of 是否可参观
    beside = [tokens[near] for step in (-1, 1) if (near := neighbour(tokens, at, step)) is not None]
    others = [other for near in beside for other in near.senses.get(NOUN, ())]
    if "NUM" in token.senses:
        counted = at and not _COUNTED.isdisjoint(tokens[at - 1].senses)
        counts = at + 1 < len(tokens) and not _COUNTS.isdisjoint(tokens[at + 1].senses)
        if counted or counts or any(is_number(other, subject) for other in others[:1] if beside[0].end <= token.start):
            return False
    if any(names_owner(term, other, subject) for term in token.senses[NOUN] for other in others):
        # In 是否上市的有哪些, 有 stays a verb though 是否上市 holds it: a value follows its dimension directly.
        return token.end - token.start > 1 or not {"IS", "HAS", "PASS"} & token.senses.kinds or _ends_phrase(tokens, at)
    if "UNLIMIT" in token.senses and closest.how <= How.SHORT and not subject.dictionary.loose:
        # 取消的订单 and 取消了多少订单, but 取消渠道的限制
        after = next((later.senses for later in tokens[at + 1 :] if "PASS" not in later.senses), Senses({}))
        described = any(term.role in (Role.TABLE, Role.METRIC) for term in after.get(NOUN, ()))
        return described or not after.kinds.isdisjoint(("DE", "HOW_MANY"))
    return (
        closest.how is How.EXACT
        and token.end - token.start > 1
        and "OTHER" not in token.senses
        and "PASS" not in token.senses
    )


def _is_reported(term: Term, subject: Subject) -> bool:
    """A row of a monthly report is no person, so 人数 is one of its columns."""
    date = subject.own_dates[subject.dimensions[term.id].table] if term.role is Role.DIMENSION else None
    return bool(date and subject.dimensions[date].grain)


def _changes_sums(value: Term, subject: Subject) -> bool:
    """全国 and 实际 are elsewhere passed over, but not where they have rows of their own."""
    fields = (*subject.dimensions.values(), *subject.metrics.values())
    overlaps = value.value in subject.dimensions[value.id].overlapping
    return overlaps or any(getattr(field, "within", None) == value.id for field in fields)


def _names_own_column(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """Many tables have a 名称. Beside its table or value it is that column; else it names whatever is listed."""
    own = {term.id for term in tokens[at].senses[NOUN] if term.role is Role.DIMENSION and term.how <= How.SHORT}
    tables = {subject.dimensions[dimension].table for dimension in own}
    beside = (tokens[near] for step in (-1, 1) if (near := neighbour(tokens, at, step)) is not None)
    terms = (term for token in beside for term in token.senses.get(NOUN, ()))
    return len(subject.tables) == 1 or any(term.id in (tables if term.role is Role.TABLE else own) for term in terms)


def _completes_name(tokens: Sequence[Token], at: int) -> bool:
    """Whether a mention just before it is the start of a name that it ends: 死亡的|人数, 市场最高|占有率."""
    ended = {term.id for term in tokens[at].senses[NOUN] if term.how < How.HINT and term.role is not Role.TABLE}
    for token in reversed(tokens[max(at - 4, 0) : at]):
        terms = token.senses.get(NOUN, ())
        if any(term.id in ended and term.how >= How.PART for term in terms):
            return True
        if any(term.how < How.HINT for term in terms):
            return False
    return False


def _is_only_figure(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """份额最高的品牌 is about 市场份额, as nothing else is named that it could be a share or a rank of."""
    if tokens[at].senses.kinds.isdisjoint(("SHARE", "PLACING", "FIGURE")):
        return False
    others = (term for place, token in enumerate(tokens) if place != at for term in token.senses.get(NOUN, ()))
    return not any(term.how < How.HINT and is_number(term, subject) for term in others) and not any(
        "TAKES" in token.senses or "COUNT_AFTER" in token.senses for token in tokens
    )


def _ends_phrase(tokens: Sequence[Token], at: int) -> bool:
    return at + 1 == len(tokens) or not {"DE", "COMMA", "STOP"}.isdisjoint(tokens[at + 1].senses)


def is_number(term: Term, subject: Subject) -> bool:
    if term.role is Role.DIMENSION:
        return subject.dimensions[term.id].type is DimensionType.NUMBER
    return term.role is Role.METRIC


def names_figure(tokens: Sequence[Token], subject: Subject) -> bool:
    return any(is_number(t, subject) for token in tokens for t in token.senses.get(NOUN, ()) if t.how < How.HINT)


def is_topic(tokens: Sequence[Token], at: int) -> bool:
    """Whether it is asked about, or grouped by: 哪些地震, 各个菜系, 多少款手机."""
    before = at - 1 - (at > 1 and "COUNTER" in tokens[at - 1].senses)
    before -= before > 0 and "NUM" in tokens[before].senses
    return before >= 0 and not tokens[before].senses.kinds.isdisjoint(("WHICH", "EACH", "HOW_MANY"))


def is_grouped_by(tokens: Sequence[Token], at: int) -> bool:
    before = next(
        (token for token in reversed(tokens[:at]) if token.senses.kinds.isdisjoint(("PASS", "RELATION"))), None
    )
    return before is not None and "BY" in before.senses


def is_counted(tokens: Sequence[Token], at: int) -> bool:
    """退款 alone may be 退款额, but not in 退款次数 or 退款明细."""
    return any_has(tokens[at + 1 : at + 2], "COUNT_AFTER", "DETAIL")
