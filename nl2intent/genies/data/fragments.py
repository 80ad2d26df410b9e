"""Matching the pieces that speech leaves of a Chinese name: one character of it, or a verb split in two."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache

from nl2intent.genies.data.index import TermIndex
from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.data.meanings import Context
from nl2intent.genies.data.mentions import is_number
from nl2intent.genies.data.naming import names_of
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar, senses_of
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has, places_of
from nl2intent.schema import Field, Subject

_ASKING = frozenset({"EACH", "WHICH", "BY"})
_BEFORE_KIND = _ASKING | {"COUNTER", "DE", "THAT", "THESE", "ALL"}
_SAYS_NOTHING = Senses({"PASS": True})


def with_kinds(tokens: Sequence[Token], text: str, index: TermIndex, subject: Subject) -> Sequence[Token]:
    """Reads a lone character as a kind of thing where one is due: 各厂, 哪条线, 每单."""
    for at in places_of(tokens, UNKNOWN, "COUNTER", "DATE_NOT_A_DAY"):
        start, end, senses = tokens[at][:3]
        if end - start != 1 or not at or NOUN in senses:
            continue
        before = tokens[at - 1].senses.kinds
        if "COUNTER" in senses:
            what = "WHICH" in before and text[tokens[at - 1].start : start] in grammar().lists["what"]  # 什么节
            what = what or ("WHICH" in before and "ARTICLE" in senses_of(text[start - 1]) and bool(ledgers(subject)))
            if text[start] in grammar().lists["event_counters"] and ledgers(subject):
                continue  # 每次 is each row, and no 班次
            due = ("EACH" in before or what) and not _names_things(tokens[at + 1 : at + 2], subject)
        else:
            due = not before.isdisjoint(_BEFORE_KIND) and not (UNKNOWN in senses and subject.dictionary.loose)
        terms = index.heads.get((subject.id, text[start]))
        if terms and due:
            tokens = [*tokens[:at], Token(start, end, Senses({NOUN: tuple(terms)}), "kind"), *tokens[at + 1 :]]
        elif terms and "OF_KIND" not in senses and not subject.dictionary.loose and _is_value(tokens[at - 1]):
            tokens = [*tokens[:at], Token(start, end, _SAYS_NOTHING, "kind"), *tokens[at + 1 :]]  # 编程|课
    return tokens


def _is_value(token: Token) -> bool:
    return any(term.role in (Role.VALUE, Role.GROUP) for term in token.senses.get(NOUN, ()))


def _names_things(tokens: Sequence[Token], subject: Subject) -> bool:
    """In 每家门店, 家 only counts."""
    return any(
        not token.senses.kinds.isdisjoint((UNKNOWN, "TIME_UNIT", "DATE_NOT_A_DAY"))
        or any(not _is_figure(term, subject) for term in token.senses.get(NOUN, ()))
        for token in tokens
    )


def _is_figure(term: Term, subject: Subject) -> bool:
    return term.role is Role.METRIC or (is_number(term, subject) and bool(ledgers(subject)))


def with_glosses_passed(tokens: Sequence[Token], text: str, subject: Subject) -> Sequence[Token]:
    """A piece of a dimension's name beside one of its values only says what the value is: 续保|业务, 台风|出险."""
    result = list(tokens)
    for at, token in enumerate(tokens):
        if UNKNOWN not in token.senses:
            continue
        word = text[token.start : token.end]
        terms = [
            term
            for near in (*tokens[max(at - 1, 0) : at], *tokens[at + 1 : at + 2])
            for term in near.senses.get(NOUN, ())
        ]
        owners = [subject.dimensions[term.id] for term in terms if term.role in (Role.VALUE, Role.GROUP)]
        if len(word) > 1 and any(word in name for owner in owners for name in names_of(owner)):
            result[at] = Token(token.start, token.end, _SAYS_NOTHING, "gloss")
        elif len(word) == 1 and (verb := _verb_of(tokens, at, text, subject)):
            result[at] = Token(token.start, token.end, verb, "split")
    return result


def _verb_of(tokens: Sequence[Token], at: int, text: str, subject: Subject) -> Senses | None:
    """赔得最多 is of 赔款, and 昨天签的 of 签单日期."""
    verb, following = text[tokens[at].start], [token.senses for token in tokens[at + 1 : at + 3]]
    if len(following) == 2 and "MOST" in following[1] and not following[0].kinds.isdisjoint(("PASS", "DE")):
        metrics = _metrics_of_verb(verb, subject)
        named = {term.id for token in tokens for term in token.senses.get(NOUN, ())}
        return (
            _SAYS_NOTHING if any(term.id in named for term in metrics) else Senses({NOUN: metrics}) if metrics else None
        )
    dates = [d for d in subject.dimensions.values() if d.type == "date" and d.name.startswith(verb) and not d.copy_of]
    dated = at and not tokens[at - 1].senses.kinds.isdisjoint(("WHEN", "TIME_UNIT"))
    if len(dates) == 1 and dated and following and "DE" in following[0]:
        return Senses({NOUN: (Term(subject.id, Role.EVENT, dates[0].id, how=How.SYNONYM),)})
    return None


@cache
def _asks_amount() -> re.Pattern[str]:
    return re.compile("|".join((*grammar().lists["amount_questions"], "[0-9一两二三四五六七八九十]+(?=次)")))


def split_verbs(text: str, unknown: Token, index: TermIndex, subject: Subject) -> Iterator[Token]:
    """停过电 is 停电. In 退了多少款 the question stands between the halves, and in 充了多少 the second is left out."""
    aspects = grammar().lists["aspects"]
    for start in range(max(unknown.start - 5, 0), unknown.end):
        after = start + 1 + (text[start + 1 : start + 2] in aspects)
        asked = _asks_amount().match(text, after)
        if text[start].isascii() or (after == start + 1 and not asked):
            continue
        if not asked:
            word = text[start] + text[after : after + 1]
            if unknown.start <= after < len(text) and (
                terms := _verbs(word, index, subject) or _records_of(word, subject)
            ):
                yield Token(start, after + 1, Senses({NOUN: terms}), "split")
            continue
        for last in (asked.end(), asked.end() + 1):  # a counter may come first
            verb = text[start] + text[last : last + 1]
            figures = tuple(
                term for term in index.terms(subject.id, verb) if len(verb) == 2 and is_number(term, subject)
            )
            verbs = _verbs(verb, index, subject)
            if text[asked.end() : asked.end() + 1] == "次" and not asked[0].startswith(("多", "几")):
                figures, verbs = (), tuple(term for term in verbs if term.role is Role.EVENT)  # 练过一次车
            if terms := figures or verbs:
                yield Token(start, start + 1, Senses({NOUN: terms}), "split")
                yield Token(last, last + 1, _SAYS_NOTHING, "split")
                break
        else:
            if (start, start + 1) == unknown[:2] and (terms := _metrics_of_verb(text[start], subject)):
                counter = text[asked.end() : asked.end() + 1]  # 买几件 doesn't count 买家
                people = grammar().lists["people_counters"]
                units = [subject.metrics[term.id].unit for term in terms if term.role is Role.METRIC]
                if counter in people or not any(unit in people for unit in units):
                    yield Token(start, start + 1, Senses({NOUN: terms}), "split")


def _verbs(word: str, index: TermIndex, subject: Subject) -> tuple[Term, ...]:
    found = index.terms(subject.id, word) if len(word) == 2 else ()
    return tuple(term for term in found if term.role not in (Role.SUBJECT, Role.SLANG, Role.DIMENSION))


def _records_of(verb: str, subject: Subject) -> tuple[Term, ...]:
    """To have 订过房 is to have a 订单, if that table's fields speak of a 房."""
    return tuple(
        Term(subject.id, Role.TABLE, table.id, how=How.SYNONYM)
        for table in subject.tables.values()
        if table.date
        and any(name.startswith(verb[0]) for name in (table.name, *table.aliases))
        and any(verb[-1] in item.name for item in (table, *subject.dimensions_of(table.id)))
    )


def _metrics_of_verb(verb: str, subject: Subject) -> tuple[Term, ...]:
    figures: list[tuple[Role, Field]] = [(Role.METRIC, metric) for metric in subject.metrics.values()]
    figures += [(Role.DIMENSION, d) for d in subject.dimensions.values() if d.agg and subject.dictionary.loose]
    return tuple(
        Term(subject.id, role, field.id, how=How.PART)
        for role, field in figures
        if not field.percent and any(name.startswith(verb) for name in (field.name, *field.aliases))
    )


def with_lone_characters(tokens: list[Token], text: str, subject: Subject, context: Context) -> list[Token]:
    """书名 is a name and no 藏书量; and after a list, 每家 is each of its rows and no 国家."""
    for at, token in enumerate(tokens):
        if token.end - token.start > 1 or NOUN not in token.senses:
            continue
        terms, character = token.senses[NOUN], text[token.start]
        if any_has(tokens[at + 1 : at + 2], "NAME") and tokens[at + 1].end == token.end + 1:
            owned = at > 1 and "DE" in tokens[at - 1].senses and NOUN in tokens[at - 2].senses
            named = tuple(term for term in terms if _has_name(term, character, subject, owned=owned))
            tokens[at] = token._replace(senses=Senses({NOUN: named}) if named else _SAYS_NOTHING)
        elif token.rule == "kind" and context.fields and _counts_last_rows(character, terms, subject, context):
            tokens[at] = token._replace(senses=Senses(senses_of(character)), rule="word")
    return tokens


def _has_name(term: Term, character: str, subject: Subject, *, owned: bool) -> bool:
    """球员的队名 is that of the 球队, but 渡轮的船名 is not that of the 船长."""
    if term.role is Role.TABLE:
        return not owned or subject.tables[term.id].name.endswith(character)
    if term.role is not Role.DIMENSION:
        return term.role is not Role.METRIC
    field = subject.dimensions[term.id]
    return field.type == "text" and (
        not field.name.startswith(character)
        or field.name[-1] in grammar().lists["filling_endings"]
        or "名" in field.name
    )


def _counts_last_rows(counter: str, terms: Sequence[Term], subject: Subject, context: Context) -> bool:
    counts_things = "ARTICLE" in senses_of(counter) or counter in grammar().lists["placeless_counters"]
    listed = any(subject.tables[table].label in context.fields for table in context.tables)
    return (
        counts_things
        and listed
        and all(t.role is Role.DIMENSION and t.id not in context.fields - context.bounded for t in terms)
    )
