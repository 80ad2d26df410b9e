"""The words by which a subject's tables, fields and values are known: as written, and as people shorten them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.query import fold, grammar
from nl2intent.grammar import Lexicon
from nl2intent.intent import Agg
from nl2intent.schema import Dimension, DimensionType, Item, Subject, Table

# A larger dimension's short forms are looked for when a question needs them, rather than stored.
MAX_SHORTENED_VALUES = 5000
_PLAIN_NUMBER = re.compile(r"[0-9.\-零一二两三四五六七八九十]+")
YEAR_IN_NAME = re.compile(r"(?<!\d)(?:(?:19|20)\d\d(?:年度?)?|\d\d年度?)(?!\d)")
_LATIN_WORDS = re.compile("[a-z][a-z -]*[a-z]")


def names_of(item: Item) -> list[str]:
    return [fold(name) for name in (item.name, *item.aliases)]


def stems(word: str, endings: str) -> Iterator[str]:
    """The word without each ending of a list in the grammar, if enough of it is left to mean something."""
    known = grammar().lists[endings]
    for cut in range(max(2, len(word) - 12), len(word)):
        if word[cut:].lstrip() in known and (word[cut] == " " or not word[cut].isascii()):
            yield word[:cut]


def inflections(word: str) -> Iterator[str]:
    """The other number of an English noun, and the same words run together."""
    if not _LATIN_WORDS.fullmatch(word) or len(word) < 3:
        return
    if " " in word:
        yield word.replace(" ", "")
    if word.endswith("ies"):
        yield from (word[:-3] + "y", word[:-1])
    elif word.endswith(("ss", "us", "x", "ch", "sh")):
        yield word + "es"
    elif word.endswith("s"):
        yield word[:-1]
    elif word.endswith("y") and word[-2] not in "aeiou":
        yield word[:-1] + "ies"
    else:
        yield word + "s"


def field_words(subject: Subject) -> Iterator[tuple[str, Term]]:
    """Every word for the subject itself, its tables, its fields and its slang."""
    named: list[tuple[Role, Item]] = [(Role.SUBJECT, subject)]
    named += [(Role.TABLE, table) for table in subject.tables.values()]
    named += [(Role.METRIC, metric) for metric in subject.metrics.values()]
    named += [(Role.DIMENSION, dimension) for dimension in subject.dimensions.values()]
    for role, item in named:
        term = Term(subject.id, role, item.id)
        short = term._replace(how=How.SHORT)
        for name in names_of(item):
            yield name, term
            yield from ((form, short) for form in inflections(name))
            yield from ((form, term._replace(how=How.SYNONYM)) for form in _with_synonyms(name))
            if role is Role.TABLE:
                yield from ((stem, short) for stem in stems(name, "table_endings"))
                if name[-1:] in grammar().lists["familiar_names"]:
                    yield grammar().lists["familiar_names"][name[-1]], term._replace(how=How.SYNONYM)
            elif role is Role.METRIC:
                verbs = [form for stem in stems(name, "metric_endings") for form in _with_aspects(stem)]
                yield from ((verb, term._replace(how=How.PART)) for verb in verbs)
                counts = getattr(item, "agg", None) is not Agg.SUM or _is_in_rows(item)
                yield from ((form, short) for form in _with_other_endings(name, counts))
                mean = next((word for word in grammar().lists["mean_prefixes"] if name.startswith(word)), "")
                if mean and len(name) > len(mean) + 1:  # 评分 for 平均评分
                    yield name.removeprefix(mean), term._replace(how=How.SYNONYM)
            elif isinstance(item, Dimension) and item.type is DimensionType.DATE:
                for stem in stems(name, "date_endings"):
                    if stem in grammar().lists["asking_verbs"]:
                        continue  # 统计上半年 is no 统计日期
                    verbs = _with_aspects(stem)
                    if is_beginning(item) and not stem.isascii():
                        verbs += [new + verb for new in grammar().lists["newly"] for verb in (stem, stem[0])]
                        verbs += grammar().lists["added"]
                    yield from ((verb, term._replace(role=Role.EVENT, how=How.SHORT)) for verb in verbs)
                yield from ((form, short) for form in _with_other_endings(name))
            elif role is Role.DIMENSION:
                yield from ((form, short) for form in _with_other_endings(name))
        if role in (Role.METRIC, Role.DIMENSION) and not subject.dictionary.loose:
            yield from ((head, term._replace(how=How.KINDRED)) for head in _heads(item))
        if role in (Role.METRIC, Role.DIMENSION, Role.TABLE) and len(item.id) > 2:
            yield fold(item.id), short
    if not subject.dictionary.loose:
        yield from _everyday_words(subject)
    for phrase, meaning in subject.dictionary.slang.items():
        yield fold(phrase), Term(subject.id, Role.SLANG, phrase, meaning)


def holds_orders(table: Table) -> bool:
    return bool(table.date) and table.name.endswith(tuple(grammar().lists["orders"]))


def _everyday_words(subject: Subject) -> Iterator[tuple[str, Term]]:
    """下单 for the one table of orders, and 平均分 for the one field of marks, whatever the dictionary calls them."""
    lists = grammar().lists
    orders = [table for table in subject.tables.values() if holds_orders(table)]
    for verb in lists["ordering"] if len(orders) == 1 else ():
        event = Term(subject.id, Role.EVENT, orders[0].date or "", how=How.SYNONYM)
        yield from ((form, event) for form in _with_aspects(verb))
    marks = [d for d in subject.dimensions.values() if d.type == "number" and d.unit in lists["mark_units"]]
    for word in lists["marks"] if len(marks) == 1 else ():
        yield word, Term(subject.id, Role.SLANG, word, word[:-1] + marks[0].name, How.SYNONYM)


def _is_in_rows(item: Item) -> bool:
    return getattr(item, "unit", None) in grammar().lists["row_counters"]


def is_beginning(date: Dimension) -> bool:
    """Whether a date says when a thing began that then lasts, as 注册日期 does."""
    return any(name.startswith(tuple(grammar().lists["beginnings"])) for name in names_of(date))


def _with_aspects(verb: str) -> list[str]:
    """下单, 下过单, 下了单; opening, opened."""
    if verb.isascii():
        endings = grammar().lists["verb_endings"]
        return [
            verb,
            *(
                verb.removesuffix(end) + past
                for end, past in endings.items()
                if verb.endswith(end) and len(verb) > len(end) + 2
            ),
            f"{verb}ed",
        ]
    return [verb, *(verb[0] + aspect + verb[1] for aspect in grammar().lists["aspects"] if len(verb) == 2)]


def _heads(item: Item) -> Iterator[str]:
    """The end of a compound name, if it is a word that names end with: 金额 for 订单金额."""
    for name in names_of(item):
        head = name.rpartition(" ")[2] if name.isascii() else name[-2:]
        if len(name) > len(head) + 1 and head in grammar().lists["name_heads"] and not getattr(item, "implicit", False):
            yield from (head, *inflections(head))


@cache
def equals_of(listed: str) -> dict[str, list[str]]:
    """Each word of a list of synonyms, with the others of every set that holds it."""
    equals: dict[str, list[str]] = defaultdict(list)
    for line in grammar().lists[listed]:
        words = line.split("/")
        for word in words:
            equals[word] += [other for other in words if other != word]
    return dict(equals)


@cache
def _synonyms() -> Lexicon[list[str]]:
    return Lexicon(equals_of("synonyms"))


def _with_synonyms(name: str) -> Iterator[str]:
    """顾客数 for 客户数."""
    for start, end, others in _synonyms().scan(name):
        for other in others:
            yield (form := name[:start] + other + name[end:])
            yield from inflections(form)


def _with_other_endings(name: str, counts: bool = False) -> Iterator[str]:
    """销售金额 for 销售额, 下单时间 for 下单日期."""
    endings = grammar().lists["equal_endings"]
    for stem in stems(name, "equal_endings"):
        heading = endings[name[len(stem) :].lstrip()]
        for ending, other in endings.items():
            if ending in grammar().lists["row_count_endings"] and not counts:
                continue  # 加油笔数 is no 加油量
            if other == heading and ending.isascii() == stem.isascii():
                yield f"{stem} {ending}" if ending.isascii() else stem + ending


def value_words(subject: Subject, dimension: Dimension) -> Iterator[tuple[str, Term]]:
    """Every word for a dimension's listed values and groups, and the short forms of all its values."""
    spelt: list[tuple[str, str]] = []
    for value, aliases in dimension.values.items():
        label = dimension.labels.get(value)
        for name in (label, *aliases) if label else (value, *aliases):
            yield fold(name), Term(subject.id, Role.VALUE, dimension.id, value)
        spelt += [(fold(alias), value) for alias in aliases if alias.isascii()]
        if label:
            yield fold(value), Term(subject.id, Role.VALUE, dimension.id, value, How.SHORT)
        spelt.append((fold(label or value), value))
    for group in dimension.groups:
        yield fold(group), Term(subject.id, Role.GROUP, dimension.id, group)
    if len(dimension.found_values) > MAX_SHORTENED_VALUES:
        return
    spelt += [(fold(value), value) for value in dimension.found_values]
    shared = shared_ending([word for word, _ in spelt if not word.isascii()])
    for word, value in spelt:
        forms = [*stems(word, "value_endings"), *inflections(word)]
        if len(word) > 2 and word[0] in grammar().lists["value_beginnings"]:
            forms.append(word[1:])
        if word.startswith(tuple(grammar().lists["ordinal_marks"])) and len(word) > 3:
            forms.append(word[1:])  # 一季度 for 第一季度
        forms += [form for form, sex in grammar().lists["sexes"].items() if sex == word]
        if shared and word.endswith(shared) and len(word) - len(shared) > 1:
            forms.append(word.removesuffix(shared))
        for form in forms:
            known = grammar().lexicon.entries.get(form)
            if not _PLAIN_NUMBER.fullmatch(form) and (known is None or "UNLIMIT" in known):  # 取消 is a state too
                yield form, Term(subject.id, Role.VALUE, dimension.id, value, How.SHORT)


def shared_ending(words: Sequence[str]) -> str:
    """What most of a dimension's values end with (店, 车间) says their kind, so people leave it out."""
    last = Counter(word[-1] for word in words if word and not word[-1].isascii())
    for character, count in last.most_common(1):
        if count >= 3 and count * 2 > len(words):
            columns = zip(*(word[::-1] for word in words if word.endswith(character)), strict=False)
            return "".join(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))[::-1]
    return ""


def kind_characters(subject: Subject) -> Iterator[tuple[str, Term]]:
    """The one character that people call a kind of thing by: 各厂 for 工厂, 哪个班 for 班次."""
    named: list[tuple[Role, Item]] = [(Role.TABLE, table) for table in subject.tables.values()]
    named += [
        (Role.DIMENSION, d) for d in subject.dimensions.values() if d.type is DimensionType.TEXT and not d.implicit
    ]
    for role, item in named:
        for at, name in enumerate(names_of(item)):
            name = next(stems(name, "table_endings"), name)
            if name[-1:].isascii() or len(name) > 3:
                continue
            # A character that closes a name says its kind; in 省份 and 班次 it only fills out the word.
            character = name[0] if name[-1] in grammar().lists["filling_endings"] else name[-1]
            yield character, Term(subject.id, role, item.id, how=How.KINDRED if at else How.PART)
