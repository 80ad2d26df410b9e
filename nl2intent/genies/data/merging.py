"""Mentions that are one name in pieces: 震源 + 深度, 申论 + 成绩."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.genies.data.mentions import is_number, is_topic, neighbour
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar
from nl2intent.grammar import Senses, Token
from nl2intent.schema import Subject

_MERGED = Senses({"PASS": True})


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
            if head[1:] in grammar().lists["size_heads"] and "DE" in tokens[at + 1].senses:  # 种群的|规模
                head, free = head[1:], not named
            is_rate = head in grammar().lists["rate_words"] and _is_rate(closest, subject)
            if (head in grammar().lists["measure_heads"] or is_rate) and not named and free:
                tokens[at + 1 : last + 1] = [part._replace(senses=_MERGED) for part in tokens[at + 1 : last + 1]]
    return tokens


def _is_rate(term: Term, subject: Subject) -> bool:
    return (subject.dimensions if term.role is Role.DIMENSION else subject.metrics)[term.id].percent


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
        if other > at + 1 and is_topic(tokens, other) and _is_field_of_named(own, token):
            continue
        if shared and (keeps_whole or not any(whole) or (joined and not all(whole))):
            return other, tuple(dict.fromkeys(shared))
    return None


def _is_field_of_named(table: Token, asked: Token) -> bool:
    """In 物资补给记录里有哪几种物资, the second 物资 is a column of that table."""
    named = any(term.role is Role.TABLE and term.how <= How.PART for term in table.senses[NOUN])
    return named and _strength(asked) == How.HINT and any(term.role is Role.DIMENSION for term in asked.senses[NOUN])
