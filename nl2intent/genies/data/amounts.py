"""Finding a number's field by its unit: 多少万人 asks for the column that is kept in people."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile

from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.data.mentions import is_number, names_figure, neighbour
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import fold, grammar, senses_of
from nl2intent.genies.task.units import counts_people, dimensions_in, field_size, holds_counter, size_of
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.intent import Agg
from nl2intent.schema import Dimension, Subject

_EACH = Senses({"EACH": True})
_COUNTER = Senses({"COUNTER": True})
_SAYS_NOTHING = Senses({"PASS": True})
_UNITS = frozenset({"COUNTER", "UNIT", "TIME_UNIT", "SCALE_WORD"})
_BETWEEN = frozenset({"PASS", "RELATION", "DOES", "IS", "HAS", "DE", "TOTAL", "SEPARATELY", "AGG", "MOST", "ALL", "IN"})


def without_things_measured(
    tokens: list[Token], text: str, chosen: Mapping[int, Term], subject: Subject
) -> list[Token]:
    """卖了多少台音箱 asks for the 销售量, of which 音箱 only says what it counts."""
    for at, term in chosen.items():
        if term.role is not Role.TABLE or at < 3 or "HOW_MANY" not in tokens[at - 2].senses:
            continue
        near = neighbour(tokens, at - 2, -1)
        if near is None or near not in chosen or chosen[near].how < How.PART:
            continue
        field = tokens[near].senses.get("NUMBER_FIELD")
        counter = text[tokens[at - 1].start : tokens[at - 1].end]
        if (
            field
            and field.agg is Agg.SUM
            and counter not in grammar().lists["people_counters"]
            and field.table != term.id
            and term.id in subject.paths[field.table]
        ):
            tokens[at] = tokens[at]._replace(senses=_SAYS_NOTHING)
    return tokens


def own_units(text: str, unknown: Token, subject: Subject) -> Iterator[Token]:
    """A unit that only this subject's fields have: the 字 of 50万字."""
    for unit in _units(subject):
        at = text.find(unit, max(unknown.start - len(unit) + 1, 1), unknown.end + len(unit) - 1)
        if at > 0 and text[at - 1] in grammar().lists["before_units"]:
            yield Token(at, at + len(unit), _COUNTER, "unit")


@lru_cache(maxsize=256)
def _units(subject: Subject) -> frozenset[str]:
    units = (fold(field.unit or "") for field in (*subject.dimensions.values(), *subject.metrics.values()))
    return frozenset(filter(None, (unit.lstrip("".join(grammar().lists["scales"])) for unit in units)))


def with_fields_by_unit(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """Adds a mention after 多少 + unit, where no field is named beside it, and after 平均每 + unit."""
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        end = at + 1
        per = (
            "EACH" in tokens[at].senses
            and at
            and "AGG" in tokens[at - 1].senses
            and any("UNIT" in t.senses and "TIME_UNIT" not in t.senses for t in tokens[end : end + 1])
        )
        while ("HOW_MANY" in tokens[at].senses or per) and end < len(tokens) and _is_unit(tokens[end]):
            end += 1
        result += tokens[at:end]
        changed = any_has(tokens[max(at - 2, 0) : at], "HIGHER", "CHANGE") and names_figure(tokens[:at], subject)
        if (
            end > at + 1
            and not changed
            and (per or not (_is_named(tokens[:at][::-1], subject) or _is_named(tokens[end:], subject)))
        ):
            words = [text[token.start : token.end] for token in tokens[at + 1 : end]]
            words = [word.removeprefix("个") or word for word in words] if not ledgers(subject) else words  # 几|个人
            counts = any(_names_things(token) for token in tokens[end : end + 1]) and len(words) == 1
            counts = counts and words[0] not in grammar().lists["people"]  # 多少人|整容
            counts = counts and not (size_of(words[0]) and ledgers(subject))  # 多少公斤|货
            short = end < len(tokens) and tokens[end].end - tokens[end].start == 1  # 多少首|歌
            kept = short and any(holds_counter(dimension, words[0]) for dimension in subject.dimensions.values())
            counts = (counts and not kept) or (
                words[0] in grammar().lists["row_counters"] and _follows_records(tokens[:at], subject)
            )
            fields = (
                []
                if counts or (not per and _is_measured_in(words[-1], tokens, at, subject))
                else _fields_in(words, subject)
            )
            if fields := [field for field in fields if per or not _is_of_owner(field, tokens[:at], subject)]:
                terms = tuple(Term(subject.id, Role.DIMENSION, field.id, how=How.PART) for field in fields)
                result.append(Token(tokens[at + 1].start, tokens[end - 1].end, Senses({NOUN: terms}), "implied"))
                end += (len(words) > 1 or kept) and any(map(_names_things, tokens[end : end + 1]))  # 多少亿件快递
        at = end
    return result


def with_verbs_measured(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """产了多少茶 asks for the 产量, and counts no kinds of tea."""
    for at, token in enumerate(tokens):
        if NOUN in token.senses or token.senses.kinds.isdisjoint(("DOES", "RELATION")):
            continue
        after = [later for later in tokens[at + 1 : at + 5] if "PASS" not in later.senses]
        counts = any("COUNTER" in t.senses and not size_of(text[t.start : t.end]) for t in after[1:2])
        if not any_has(after[:1], "HOW_MANY") or "ASKS" in after[0].senses or counts:
            continue
        ending = text[token.end - 1] + next(iter(grammar().lists["amount_of_verb"]))
        fields = [d for d in subject.dimensions.values() if d.type == "number" and d.name.endswith(ending)]
        if fields:
            terms = tuple(Term(subject.id, Role.DIMENSION, field.id, how=How.PART) for field in fields)
            made = next((t for t in after[1:3] if _names_things(t) and not _names_value(t)), None)
            verb = Token(token.start, token.end, Senses({NOUN: terms}), "implied")
            return [verb if t is token else t._replace(senses=_SAYS_NOTHING) if t is made else t for t in tokens]
    return tokens


def _names_value(token: Token) -> bool:
    return any(term.role is Role.VALUE for term in token.senses[NOUN])


def with_one_as_each(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """平均一集 and 平均每集 are for each of the 集数."""
    for at in range(1, len(tokens) - 1):
        one, counter = tokens[at], tokens[at + 1]
        each = "EACH" in one.senses or getattr(one.senses.get("NUM"), "value", None) == 1
        if each and "AGG" in tokens[at - 1].senses and "COUNTER" in counter.senses and NOUN not in counter.senses:
            word = text[counter.start : counter.end]
            fields = [d for d in subject.dimensions.values() if d.type == "number" and _is_number_of(d, word)]
            if fields and not any(map(_names_things, tokens[at + 2 : at + 3])):
                terms = tuple(Term(subject.id, Role.DIMENSION, field.id, how=How.PART) for field in fields)
                tokens[at : at + 2] = [
                    one._replace(senses=_EACH),
                    Token(*counter[:2], Senses({NOUN: terms}), "implied"),
                ]
    return tokens


def _is_of_owner(field: Dimension, before: Sequence[Token], subject: Subject) -> bool:
    """快递员各有多少人 counts them, and isn't the 员工人数 of their company."""
    near = next((token for token in reversed(before) if _BETWEEN.isdisjoint(token.senses.kinds)), None)
    tables = [
        t.id for t in (near.senses.get(NOUN, ()) if near else ()) if t.role is Role.TABLE and t.how <= How.SYNONYM
    ]
    return bool(tables) and all(field.table != table and field.table in subject.paths[table] for table in tables)


def _is_measured_in(unit: str, tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """吨位最大的渔船有多少吨 has named its figure, further back in the clause."""
    clause = takewhile(lambda token: token.senses.kinds.isdisjoint(("COMMA", "STOP")), reversed(tokens[:at]))
    terms = (term for token in clause for term in token.senses.get(NOUN, ()) if term.how <= How.SHORT)
    named = (subject.dimensions[term.id] for term in terms if term.role is Role.DIMENSION and is_number(term, subject))
    return any(not field.unit and field.name.startswith(unit) for field in named)


def _follows_records(before: Sequence[Token], subject: Subject) -> bool:
    """申办了几次 counts the 申办记录."""
    near = next((token for token in reversed(before) if "PASS" not in token.senses), None)
    terms = near.senses.get(NOUN, ()) if near else ()
    records = any(term.role is Role.TABLE and not subject.tables[term.id].label for term in terms)
    return records and not any(is_number(term, subject) for term in terms)


def _is_unit(token: Token) -> bool:
    return NOUN not in token.senses and not _UNITS.isdisjoint(token.senses.kinds)


def _names_things(token: Token) -> bool:
    return any(term.role in (Role.TABLE, Role.VALUE, Role.SUBJECT) for term in token.senses.get(NOUN, ()))


def _is_named(side: Sequence[Token], subject: Subject) -> bool:
    near = next((token for token in side if NOUN in token.senses or _BETWEEN.isdisjoint(token.senses.kinds)), None)
    terms = near.senses.get(NOUN, ()) if near else ()
    loosest = How.PART if near and near.end - near.start == 1 and near is not side[0] else How.SYNONYM
    is_table = any(term.role is Role.TABLE and term.how <= loosest for term in terms)
    return not is_table and any(is_number(term, subject) for term in terms)


def _is_number_of(dimension: Dimension, counter: str) -> bool:
    """车辆数 is in 辆, but 床位数 and 名次 count no people."""
    lists = grammar().lists
    of_people = counter in lists["people_counters"] or counter in lists["placing_counters"]
    endings = tuple(counter + end for end in lists["after_counters"])
    return dimension.name.endswith(endings) and (not of_people or counter in lists["people"] or len(counter) > 1)


def _fields_in(words: Sequence[str], subject: Subject) -> list[Dimension]:
    unit, scaled = words[-1], "SCALE_WORD" in senses_of(words[0])
    if "SCALE_WORD" in senses_of(unit):  # 多少万 is money, or whatever else is kept in that scale
        numbers = [d for d in subject.dimensions.values() if d.type == "number" and not d.copy_of]
        found = [d for d in numbers if fold(d.unit or "").startswith(unit)]
        return [d for d in found if field_size(d).family == "money"] or found
    found = [d for d in dimensions_in(unit, subject) if not d.copy_of]
    if not (scaled or size_of(unit)):  # a counter may also count the rows, so only a field that is kept in it will do
        found = [
            d
            for d in found
            if (d.unit or "").endswith(unit)
            or holds_counter(d, unit)
            or _is_number_of(d, unit)
            or (unit in grammar().lists["people"] and counts_people(d))
        ]
    graded = [d for d in subject.dimensions.values() if size_of(unit) and d.name.startswith(unit) and not d.copy_of]
    return [d for d in found if fold(d.unit or "") == "".join(words)] or found or graded  # 几星 asks for the 星级


def without_own_rates(tokens: list[Token], text: str, terms: Iterable[Term], subject: Subject) -> list[Token]:
    """一年 beside 年产量, and 一斤 beside a price in 元每斤, only repeat what the column is per."""
    fields = [subject.dimensions[term.id] for term in terms if term.role is Role.DIMENSION]
    rates = {part for field in fields for part in re.split("[/每]", fold(field.unit or ""))[1:]}
    rates |= {
        field.name[1] for field in fields if field.name[0] in grammar().lists["per"] and field.name[1:]
    }  # 每吨价格
    rates |= {grammar().lists["period_prefixes"].get(field.name[0]) for field in fields if field.type == "number"}
    dated = any(not subject.tables[field.table].things for field in fields)
    result = list(tokens)
    for at, token in enumerate(tokens[:-1]):
        number = token.senses.get("NUM")
        before_field = (
            "NUMBER_FIELD" in tokens[at + 1].senses and text[tokens[at + 1].start] in grammar().lists["period_prefixes"]
        )
        if before_field and text[token.start : token.end] == "每":
            result[at] = token._replace(senses=_SAYS_NOTHING)  # 每|年保费
        elif "EACH" in token.senses or (number and number.value == 1):
            end = at + 2 + (at + 2 < len(tokens) and "ARTICLE" in tokens[at + 1].senses and _is_unit(tokens[at + 2]))
            unit = tokens[end - 1]
            said = {text[unit.start : unit.end], unit.senses.get("TIME_UNIT")} - {None}
            said |= {rate for rate in rates if rate and size_of(rate) and size_of(rate) in map(size_of, said)}
            if _is_unit(unit) and said & rates and not ("EACH" in token.senses and said & {"year", "month"} and dated):
                result[at:end] = [part._replace(senses=_SAYS_NOTHING) for part in tokens[at:end]]
    return result
