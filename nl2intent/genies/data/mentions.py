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
_MERGED = Senses({"PASS": True})
_MARKS = frozenset({NOUN, "NUMBER_FIELD"})
# These give way to any name, however loose.
_YIELDING = frozenset({NOUN, "PASS", "RELATION", "DOES", "OWN_FIRM", "AGE", "RESULT", "TIME_UNIT", "COUNTER"})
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
            recalled = recalled and token.end - token.start > 1 and not _follows_table(tokens, at)
            flips = contrary and senses.kinds.isdisjoint(("IS", "HAS"))  # a stray 是 is never a yes
            if (recalled or _is_noun(tokens, at, subject)) != flips:
                settled[at] = token._replace(senses=Senses({NOUN: senses[NOUN]}))
            else:
                settled[at] = token._replace(
                    senses=Senses({k: v for k, v in senses.items() if k not in _MARKS}), rule="word"
                )
    return settled


def _follows_table(tokens: Sequence[Token], at: int) -> bool:
    near = neighbour(tokens, at, -1)
    return near is not None and any(
        t.role is Role.TABLE and t.how < How.HINT for t in tokens[near].senses.get(NOUN, ())
    )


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
        if "WHY" in token.senses:  # 延误的原因 is a field, where 下降的原因 asks why
            return not any_has(tokens, "CHANGE", "HIGHER", "BASE", "POLE")
        if closest.how is How.SHORT and "CHART" in token.senses:  # the lines of a factory, but a line chart
            return not any("DRAWING" in after.senses for after in tokens[at + 1 : at + 2])
        return _completes_name(tokens, at) or _is_only_figure(tokens, at, subject)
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


def _names_own_column(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """Many tables have a 名称. Beside its table or value it is that column; else it names whatever is listed."""
    own = {term.id for term in tokens[at].senses[NOUN] if term.role is Role.DIMENSION and term.how <= How.SHORT}
    tables = {subject.dimensions[dimension].table for dimension in own}
    beside = (tokens[near] for step in (-1, 1) if (near := neighbour(tokens, at, step)) is not None)
    terms = (term for token in beside for term in token.senses.get(NOUN, ()))
    return len(subject.tables) == 1 or any(term.id in (tables if term.role is Role.TABLE else own) for term in terms)


def _completes_name(tokens: Sequence[Token], at: int) -> bool:
    """Whether the last mention before it is the start of a name that it ends: 死亡的|人数, 市场最高|占有率."""
    ended = {term.id for term in tokens[at].senses[NOUN] if term.how < How.HINT and term.role is not Role.TABLE}
    for token in reversed(tokens[max(at - 4, 0) : at]):
        if NOUN in token.senses:
            return any(term.id in ended and term.how >= How.PART for term in token.senses[NOUN])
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


def merge_parts(tokens: list[Token], subject: Subject) -> list[Token]:
    """Two loose mentions that can be one field are that field: 震源 + 深度, 什么时候 + 成立."""
    merged = list(tokens)
    at = 0
    while at < len(merged):
        terms = merged[at].senses.get(NOUN)
        partner = terms and _partner(merged, at, subject)
        if not partner:
            at += 1
            continue
        other, shared = partner
        keep, drop = (
            (other, at)
            if merged[at].rule == "implied" or _strength(merged[other]) < _strength(merged[at])
            else (at, other)
        )
        merged[keep] = merged[keep]._replace(senses=Senses({NOUN: shared}))
        if other == at + 1 and "implied" not in (merged[at].rule, merged[other].rule):
            merged[at : other + 1] = [merged[keep]._replace(start=merged[at].start, end=merged[other].end)]
            continue
        merged[drop] = merged[drop]._replace(senses=Senses({"PASS": True}), rule="merged")
        at = min(at, keep)
    return merged


def with_heads_merged(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """A number's whole name takes in a noun after it that only says its kind: 申论|成绩."""
    for at, token in enumerate(tokens):
        closest = min(token.senses.get(NOUN, ()), key=lambda t: (t.how, t.role is not Role.TABLE), default=None)
        if closest is None or not is_number(closest, subject):
            continue
        total = text[tokens[at - 1].start : token.start] if at else ""
        name = (subject.dimensions if closest.role is Role.DIMENSION else subject.metrics)[closest.id].name
        if (
            total in grammar().lists["total_prefixes"]
            and total in name[1:]
            and total not in text[token.start : token.end]
        ):
            tokens[at - 1] = tokens[at - 1]._replace(senses=_MERGED)  # 总|粉丝数 is the 粉丝总数
        if closest.how > How.PART:
            continue
        for last, end in enumerate(tokens[at + 1 : at + 3], at + 1):
            named = any(term.how <= How.SHORT for term in end.senses.get(NOUN, ()))
            free = closest.how <= How.SHORT or not any(
                NOUN in part.senses or "COUNT_AFTER" in part.senses for part in tokens[at + 1 : last + 1]
            )
            head = text[token.end : end.end]
            is_rate = head in grammar().lists["rate_words"] and _is_rate(closest, subject)
            if (head in grammar().lists["measure_heads"] or is_rate) and not named and free:
                tokens[at + 1 : last + 1] = [part._replace(senses=_MERGED) for part in tokens[at + 1 : last + 1]]
    return tokens


def _is_rate(term: Term, subject: Subject) -> bool:
    return (subject.dimensions if term.role is Role.DIMENSION else subject.metrics)[term.id].percent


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
    return any(not token.senses.kinds.isdisjoint(("COUNT_AFTER", "DETAIL")) for token in tokens[at + 1 : at + 2])


def _strength(token: Token) -> int:
    return How.HINT + 1 if token.rule == "implied" else int(min(term.how for term in token.senses[NOUN]))


def _partner(tokens: Sequence[Token], at: int, subject: Subject) -> tuple[int, tuple[Term, ...]] | None:
    """A later mention in the same clause with a meaning in common, where one of the two is only part of a name."""
    own = tokens[at]
    for other in range(at + 1, len(tokens)):
        token = tokens[other]
        if not {"COMMA", "STOP", "AND", "OPERATOR", "THAN"}.isdisjoint(token.senses):
            break
        if NOUN not in token.senses or (other > at + 2 and token.senses[NOUN] == own.senses[NOUN]):
            continue
        near = neighbour(tokens, at, 1) or 0
        adjacent = near == other or ("HOW_MANY" in tokens[near].senses and neighbour(tokens, near, 1) == other)
        shared = []
        for one in own.senses[NOUN]:
            for two in token.senses[NOUN]:
                if (
                    one.id != two.id
                    or Role.VALUE in (one.role, two.role)
                    or (one.role is Role.TABLE) != (two.role is Role.TABLE)
                ):
                    continue
                implied = "implied" in (own.rule, token.rule)
                weakest = max(one.how, two.how)
                if implied or weakest is How.HINT or (adjacent and weakest >= How.PART):
                    role = Role.DIMENSION if Role.EVENT in (one.role, two.role) else one.role
                    both_hints = one.how is two.how is How.HINT
                    shared.append(
                        one._replace(role=role, how=How.HINT if both_hints else min(one.how, two.how, How.SYNONYM))
                    )
        # A word that is a whole name (湖泊) is not given up for being part of a longer one (湖泊面积) far from it.
        whole = [min(t.how for t in mention.senses[NOUN]) <= How.SHORT for mention in (own, token)]
        keeps_whole = any(term.how <= How.SHORT for term in shared) and not all(whole)
        heads = any(t.role is Role.TABLE and t.how <= How.SYNONYM for t in token.senses[NOUN])  # 不同性质的|企业
        counted = at > 1 and "NUM" in tokens[at - 2].senses and "COUNTER" in tokens[at - 1].senses  # 两条线路|的类型
        stands = whole[0] and (is_topic(tokens, at) or counted)
        joined = not heads and (other == at + 1 or (adjacent and not stands))
        if (
            own.end - own.start == 1
            and other > at + 1
            and (whole[1] or "COUNT_AFTER" in token.senses)
            and not keeps_whole
        ):
            continue  # 捐的|金额 is the 金额, and no 配捐额
        if heads and other > at + 1 and is_topic(tokens, at):
            continue
        if shared and (keeps_whole or not any(whole) or (joined and not all(whole))):
            return other, tuple(dict.fromkeys(shared))
    return None
