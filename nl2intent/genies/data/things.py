"""Things that last, such as customers and pets: what happens to them, and the values that people call them by."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from nl2intent.genies.data.implying import fields_of_kind, is_of_people
from nl2intent.genies.data.naming import holds_orders, is_beginning
from nl2intent.genies.query import grammar
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.schema import Metric, Subject, Table

_DONE = Senses({"PASS": True})
_BETWEEN = ("PASS", "COUNTER", "NUM")


def holds_levels(table: str, subject: Subject) -> bool:
    """A table of snapshots has a row whether or not anything happened."""
    metrics = [metric for metric in subject.metrics.values() if isinstance(metric, Metric) and metric.table == table]
    return bool(metrics) and all(metric.snapshot for metric in metrics)


@lru_cache(maxsize=4096)
def lasts(table: Table, subject: Subject) -> bool:
    """Whether its rows are things, so that its date, if it has one, says only when each began."""
    if table.things or (table.label and not table.date) or is_of_people(table, subject):
        return True
    if table.date is None:
        return False
    logs = [other.id for other in subject.tables.values() if other.date and other is not table]
    logs = [log for log in logs if table.id in subject.paths[log]]
    alone = (len(logs) > 1 and not table.joins) or any(holds_levels(log, subject) for log in logs)
    return alone or (bool(logs) and is_beginning(subject.dimensions[table.date]))


def records_of(table: Table, subject: Subject) -> list[Table]:
    """The tables of what happens to a thing: a customer's orders, but not its snapshots or its monthly targets."""
    children = [subject.tables[j.source] for j in subject.children[table.id] if j.source not in subject.paths[table.id]]
    records = [
        record for child in children for record in (records_of(child, subject) if lasts(child, subject) else [child])
    ]
    kept = (r for r in records if r.date and (r.label or r.key) and not holds_levels(r.id, subject))
    return list(dict.fromkeys(kept))


def with_dealings_dated(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """With no object, the 买 of 去年买过今年没买的客户 is the one kind of record that is kept of them."""
    tables = [token.senses["TABLE"] for token in tokens if "TABLE" in token.senses]
    records = records_of(tables[0], subject) if len(tables) == 1 and lasts(tables[0], subject) else []
    if any(word in text for word in grammar().lists["buying"]):
        records = [table for table in records if holds_orders(table)] or records
    if len(records) != 1 or any_has(tokens, "MEASURE"):
        return tokens
    event = Senses({"EVENT": subject.dimensions[records[0].date or ""]})
    result = list(tokens)
    for at, token in enumerate(tokens):
        if token.senses.get("REFUSED") == "solely" and any_has(tokens[at + 1 : at + 2], "NUM"):  # 只买过一次
            exactly = Token(token.start, token.end, Senses({"CMP": "="}), "implied")
            return [*tokens[:at], Token(token.start, token.end, event, "implied"), exactly, *tokens[at + 1 :]]
        if "DOES" in token.senses and text[token.start : token.end] in grammar().lists["dealings"]:
            done = any_has(tokens[at + 1 : at + 2], "ASPECT")
            after = [
                later for later in tokens[at + 1 + done : at + 5] if later.senses.kinds.isdisjoint(("PASS", "CMP"))
            ]
            times = len(after) > 1 and "NUM" in after[0].senses and _counts_events(after[1], text)
            if times or not after or any_has(after[:1], "DE", "PERIOD", "BOTH", "COMMA", "STOP"):
                result[at] = Token(token.start, token.end, event, "implied")
                if done and not (times and after[0] is tokens[at + 2]):
                    result[at + 1] = tokens[at + 1]._replace(senses=_DONE)
    return result


def _counts_events(counter: Token, text: str) -> bool:
    return text[counter.start : counter.end] in grammar().lists["event_counters"]


def with_things_named(tokens: list[Token], text: str, subject: Subject) -> list[Token]:
    """Puts the table before a value that stands for its rows: the 猫 of 多少只猫 and of 没绝育的猫 are 宠物."""
    for at, token in enumerate(tokens):
        values = token.senses.get("VALUES")
        table = subject.tables[values.dimension.table] if values else None
        if not values or not table or table.label in (None, values.dimension.id) or not lasts(table, subject):
            continue
        named = any(other.senses.get("TABLE") is table for other in tokens)
        placed = any(term.id == values.dimension.id for term in fields_of_kind(subject, "place"))
        if not named and not placed and _stands_for_rows(tokens, at, text, table, subject):
            return [*tokens[:at], Token(token.start, token.end, Senses({"TABLE": table}), "implied"), *tokens[at:]]
    return tokens


def _stands_for_rows(tokens: Sequence[Token], at: int, text: str, table: Table, subject: Subject) -> bool:
    lead = next((place for place in range(at - 1, -1, -1) if not any_has([tokens[place]], *_BETWEEN)), None)
    before = tokens[lead].senses.kinds if lead is not None else frozenset()
    after = [token for token in tokens[at + 1 :] if token.senses.kinds.isdisjoint(("PASS", "HAS", "IS", "TOTAL"))]
    if any_has(tokens[at + 1 : at + 2], "TABLE", "FIELD", "MEASURE", "COUNT_AFTER", "VALUES", "AND"):
        return False
    if "LISTS" in {kind for token in tokens[:at] for kind in token.senses}:  # 列出河南的合作社
        others = any_has(tokens, "MEASURE", "TABLE", "FIELD", "THESE", "LINK", "ONLY", "ADD")
        if not others and not any_has(after[:1], "DE") and _is_being(table, subject):
            return True
    asked = lead if "HOW_MANY" in before else tokens.index(after[0]) if any_has(after[:1], "HOW_MANY") else None
    if asked is not None and (asked == lead or "DE" in before):
        # 多少水泥 is an amount of it, and 多少笔 counts what happened.
        counter = next((text[t.start : t.end] for t in tokens[asked + 1 : asked + 2] if "COUNTER" in t.senses), None)
        if counter or any_has(tokens[asked + 1 : asked + 2], "UNIT"):
            return counter in grammar().lists["being_counters"] and (counter != "个" or _is_being(table, subject))
        return _is_being(table, subject) and "ASKS" not in tokens[asked].senses and not any_has(tokens, "MEASURE")
    lacks = any_has(tokens[:at], "NONE") if "DE" in before else at == 0 and any_has(after[:1], "NONE")
    return (lacks or "WHICH" in before) and _is_being(table, subject) and not any_has(after[:1], "DE")


def _is_being(table: Table, subject: Subject) -> bool:
    """People, and whatever else signs up, are counted; goods are measured."""
    return is_of_people(table, subject) or bool(table.date and is_beginning(subject.dimensions[table.date]))
