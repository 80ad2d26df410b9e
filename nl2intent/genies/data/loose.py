"""The further words of a loose subject, whose users don't know its column names: parts of names, and near synonyms."""

from __future__ import annotations

import re
from collections.abc import Iterator

from nl2intent.genies.data.implying import fields_of_kind
from nl2intent.genies.data.ledger.words import ledger_words
from nl2intent.genies.data.naming import YEAR_IN_NAME, equals_of, inflections, names_of, shared_ending, stems
from nl2intent.genies.data.terms import How, Role, Term
from nl2intent.genies.data.wordlist import cut, is_word
from nl2intent.genies.query import fold, grammar, senses_of
from nl2intent.genies.task.units import counts_people
from nl2intent.schema import Dimension, DimensionType, Item, Metric, Subject, Table

_PIECE = re.compile(r"[a-z0-9]+|[^\W_a-z0-9]+")
_ATTACHED = re.compile(rf"^{YEAR_IN_NAME.pattern}|{YEAR_IN_NAME.pattern}$|top\d+$")  # 2019年产量, 出口商top10
_MAX_PARTS = 8
_MAX_VALUES_READ = 200
# Words of the grammar that often end a column's name, and may then stand for it: 市场份额, 教育排名, 死亡人数.
_NAME_ENDS = frozenset(
    {
        "SHARE",
        "PLACING",
        "COUNT_AFTER",
        "ASKS",
        "FIGURE",
        "RELATION",
        "DOES",
        "OWN_FIRM",
        "AGE",
        "RESULT",
        "GROUPED",
        "WHY",
        "DRAWING",
    }
)


def _named(subject: Subject) -> Iterator[tuple[Role, Item, str]]:
    """A role's copy of a table has no loose words for its fields: they would all be those of the original."""
    named: list[tuple[Role, Item]] = [(Role.TABLE, table) for table in subject.tables.values()]
    named += [(Role.METRIC, metric) for metric in subject.metrics.values()]
    named += [(Role.DIMENSION, d) for d in subject.dimensions.values() if not d.implicit and not d.copy_of]
    # What a header holds in brackets is a unit or a remark, which people leave out.
    bare = ((role, item, name.partition("(")[0].strip()) for role, item in named for name in names_of(item))
    return iter(dict.fromkeys(entry for entry in bare if entry[2]))


def loose_words(subject: Subject) -> Iterator[tuple[str, Term]]:
    for words in (
        _parts_of_names,
        _words_for_tables,
        _words_for_fields,
        _words_for_values,
        _words_for_sums,
        ledger_words,
    ):
        for word, term in words(subject):
            if len(word) > 1 and not YEAR_IN_NAME.fullmatch(word):
                yield from ((form, term) for form in (word, *inflections(word)))


def _parts_of_names(subject: Subject) -> Iterator[tuple[str, Term]]:
    others = (name for _, item, name in _named(subject) if not (isinstance(item, Dimension) and _yes_of(item)))
    nouns = {word for name in others for word in (name, *_parts(name))}
    for role, item, name in _named(subject):
        borrowed = _borrowed(item, subject) if isinstance(item, Table) else set()
        joined = tuple(borrowed & _joined_names(item, subject))
        name = _ATTACHED.sub("", name) or name
        whole = [] if name in names_of(item) else [(name, How.SYNONYM)]
        for word, how in (*whole, *_forms(name)):
            if how is How.HINT and isinstance(item, Table) and not item.copy_of and name not in fold(item.name):
                continue  # a link calls it 获奖电视剧, but 获奖 is what the link says and no word for every 电视剧
            senses = grammar().lexicon.entries.get(word)
            if how is How.HINT and word.startswith(joined):
                continue  # 哪些|品牌|合作 asks for the 品牌
            if word not in borrowed and (senses is None or how is How.SYNONYM or not _NAME_ENDS.isdisjoint(senses)):
                yes = _yes_of(item) if isinstance(item, Dimension) and not _asks_whether(word) else None
                if yes is None:
                    yield word, Term(subject.id, role, item.id, how=how)
                elif word not in nouns:
                    yield word, Term(subject.id, Role.VALUE, item.id, yes, How.PART if how <= How.PART else How.KINDRED)


def _yes_of(dimension: Dimension) -> str | None:
    """In a yes/no column, the value that a part of its name stands for: 免费 for 是否免费开放."""
    flags = grammar().lists["cell_flag"]
    senses = {flags.get(fold(value)): value for value in dimension.values}
    return senses.get("yes") if senses.keys() <= {"yes", "no"} else None


def _asks_whether(word: str) -> bool:
    return any("WHETHER" in senses for _, _, senses in grammar().lexicon.scan(word))


def _borrowed(table: Table, subject: Subject) -> set[str]:
    """The words that a table has only from those that it joins to or copies: 峰会 in 峰会赞助商."""
    others = [subject.tables[other] for other in (table.copy_of, *(join.target for join in table.joins)) if other]
    names = [names_of(other) for other in others if not other.copy_of]
    words = {word for name, *aliases in names for word in (name, *aliases, *(form for form, _ in _forms(name)))}
    return words | {word for word, _ in _shortened(table, subject)}


def _joined_names(item: Item, subject: Subject) -> set[str]:
    joined = [subject.tables[join.target] for join in item.joins] if isinstance(item, Table) and not item.label else []
    names = {word for table in joined for word in (fold(table.name), *_near(fold(table.name))) if len(word) > 1}
    return names | {word for word, _ in _shortened(item, subject) if joined}


def _shortened(link: Item, subject: Subject) -> Iterator[tuple[str, Table]]:
    """A table's name may start or end with that of one which it joins to, cut short: 雪场 in 雪场承办的赛事."""
    name = fold(link.name)
    for target in (subject.tables[join.target] for join in link.joins) if isinstance(link, Table) else ():
        for word in (name[:2], name[-2:]):
            if not target.copy_of and len(name) > 3 and not word.isascii() and fold(target.name)[1:].endswith(word):
                yield word, target


def _words_for_tables(subject: Subject) -> Iterator[tuple[str, Term]]:
    things = {}
    for table in subject.tables.values():
        things[fold(table.name)] = table.id
        for word, target in _shortened(table, subject):
            yield word, Term(subject.id, Role.TABLE, target.id, how=How.SYNONYM)
        plain = YEAR_IN_NAME.sub("", fold(table.name))  # 职位表2020 is a table of 职位
        yearless = () if plain == fold(table.name) else (plain, *stems(plain, "table_endings"))
        for stem in (*stems(plain, "thing_endings"), *yearless, *inflections(fold(table.name))):
            things[stem] = table.id
            yield from (
                (word, Term(subject.id, Role.TABLE, table.id, how=How.SYNONYM)) for word in (stem, *_near(stem))
            )
    for word, _ in _forms(fold(subject.name)):
        if word not in grammar().lexicon.entries:
            yield word, Term(subject.id, Role.SUBJECT, subject.id, how=How.HINT)
    # In a subject called 智能音箱, that is what its table of 音箱 holds.
    for word in {fold(subject.name), *(word for word, _ in _forms(fold(subject.name)))}:
        ending = max((name for name in things if word.endswith(name)), key=len, default=None)
        if ending and word.removesuffix(ending) not in things:  # 城市图书馆 are the 图书馆 of each 城市
            yield word, Term(subject.id, Role.TABLE, things[ending], how=How.SYNONYM)


def _words_for_fields(subject: Subject) -> Iterator[tuple[str, Term]]:
    for metric in (metric for metric in subject.metrics.values() if isinstance(metric, Metric)):
        if (name := fold(subject.tables[metric.table].name)) in stems(fold(metric.name), "amount_endings"):
            yield (
                name,
                Term(subject.id, Role.METRIC, metric.id, how=How.EXACT),
            )  # a table called 库存 is there for its 库存量
    names = {fold(dimension.name) for dimension in subject.dimensions.values()}
    for word, kind in grammar().lists["kind_names"].items():
        yield from ((word, term._replace(how=How.KINDRED)) for term in fields_of_kind(subject, kind))
    for dimension in subject.dimensions.values():
        term, name = Term(subject.id, Role.DIMENSION, dimension.id, how=How.PART), fold(dimension.name)
        table = subject.tables[dimension.table]
        if table.key_dimension == dimension.id and not dimension.copy_of:
            yield from ((word, term) for word in grammar().lists["key_names"])
        if not dimension.copy_of and not dimension.implicit:  # 国家 for 目的国
            nouns = (word for word, last in grammar().lists["nouns_of_endings"].items() if name.endswith(last))
            yield from ((word, term._replace(how=How.KINDRED)) for word in nouns)
            if len(name) > 3 and (last := grammar().lists["nouns_of_endings"].get(name[-2:])):
                yield name[:-2] + last, term._replace(how=How.SYNONYM)  # 最高价 for 最高价格
        if dimension.type is DimensionType.NUMBER and not dimension.copy_of:
            # 实体店 for 实体店数量; and a table called 信教比例 is there for its 比例.
            if (parts := _parts(name)[1:]) and len(parts[-1]) > 1 and parts[-1] not in names:
                yield from ((f"{total}{parts[-1]}", term) for total in grammar().lists["total_prefixes"])
            if counts_people(dimension):  # 人数 for 员工数量
                yield from ((word, term) for word in grammar().lists["head_words"])
            for stem in stems(name, "count_endings"):
                yield stem, term
                yield from ((word, term._replace(how=How.KINDRED)) for word in _near(stem))
            if fold(table.name).endswith(name):
                yield fold(table.name), term._replace(how=How.SHORT)


def _words_for_sums(subject: Subject) -> Iterator[tuple[str, Term]]:
    """伤亡人数 is 死亡人数 plus 受伤人数."""
    names = {fold(d.name) for d in subject.dimensions.values() if d.type is DimensionType.NUMBER}
    (plus,) = grammar().lists["plus"]
    for word, halves in grammar().lists["sums"].items():
        first, second = halves.split("/")
        for rest in sorted(name.removeprefix(first) for name in names if name.startswith(first)):
            if second + rest in names and not any(name.startswith(word) for name in names):
                term = Term(subject.id, Role.SLANG, word, f"{first}{rest}{plus}{second}{rest}")
                totals = (total + rest for total in grammar().lists["total_prefixes"])
                yield from ((word + ending, term) for ending in ("", rest, *totals))


def _words_for_values(subject: Subject) -> Iterator[tuple[str, Term]]:
    for dimension in subject.dimensions.values():
        for value in (*dimension.values, *dimension.found_values[:_MAX_VALUES_READ]):
            # A word that shares nothing with the value may be wider than it: 作品 is more than 小说.
            alike = (word for word in _near(fold(value)) if set(word) & set(fold(value)))
            for word in (*equals_of("synonyms").get(fold(value), ()), *alike):
                yield word, Term(subject.id, Role.VALUE, dimension.id, value, How.PART)
    yield from _kinds_of_values(subject)


def head_characters(subject: Subject) -> Iterator[tuple[str, Term]]:
    """Single characters that stand for a name: 湖 for 湖泊, 省 for 所属省份. Too short to scan for, they fill gaps."""
    for role, item, name in _named(subject):
        parts = [part for part in _parts(name) if part not in grammar().lists["equal_endings"]]
        nameless = isinstance(item, Dimension) and (item.type is DimensionType.DATE or _yes_of(item))
        if isinstance(item, Table) and not item.label and parts and parts[-1] in _borrowed(item, subject):
            continue  # the 鸟 of 观测到的鸟类 is that of the table 鸟类
        if parts and not parts[-1].isascii() and not nameless:
            for character in sorted({parts[-1][0], parts[-1][-1], *(w for w in _near(parts[-1]) if len(w) == 1)}):
                if character not in grammar().lists["row_counters"] or name.endswith(character):  # 单 is no 单价
                    yield character, Term(subject.id, role, item.id, how=How.PART)
    yield from ((word, term) for word, term in _kinds_of_values(subject) if len(word) == 1)


def _kinds_of_values(subject: Subject) -> Iterator[tuple[str, Term]]:
    """What most values end with says what they are: 大学 in a column of 北京大学 and 复旦大学."""
    for dimension in subject.dimensions.values():
        values = [fold(value) for value in (*dimension.values, *dimension.found_values[:_MAX_VALUES_READ])]
        ending = shared_ending(values)
        if ending and not dimension.copy_of and ending not in values and ending not in grammar().lexicon.entries:
            names_rows = subject.tables[dimension.table].label == dimension.id
            role, id_ = (Role.TABLE, dimension.table) if names_rows else (Role.DIMENSION, dimension.id)
            yield from ((word, Term(subject.id, role, id_, how=How.PART)) for word in (ending, *_near(ending)))


def _near(word: str) -> list[str]:
    return equals_of("synonyms").get(word, []) + equals_of("kindred").get(word, [])


def _forms(name: str) -> Iterator[tuple[str, How]]:
    parts = _parts(name)[-_MAX_PARTS:]
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            run = parts[start:end]
            how = How.HINT if end < len(parts) else How.PART if start else How.SYNONYM
            word = _joined(run)
            if any("DE" in senses_of(part) for part in (run[0], run[-1])):
                continue  # 的公司 is no word, though a table is called 收购的公司
            if word != name:
                yield word, how
            if not start and name[0] in grammar().lists["name_beginnings"] and end > 1 and name[0] + word != name:
                yield name[0] + word, how  # the 各 of 各省教育概况 groups nothing
            # A synonym of a part is a looser match than the part itself.
            yield from ((other, How.KINDRED if how is How.PART else how) for other in _near(word))
            if len(run) > 1 and not any("DE" in senses_of(part) for part in run):
                for at, part in enumerate(run):
                    yield from ((_joined([*run[:at], other, *run[at + 1 :]]), how) for other in _near(part))
    if len(parts) == 2 and name.isascii():
        yield _joined(parts[::-1]), How.SYNONYM


def _joined(parts: list[str]) -> str:
    return fold(" ".join(parts))


def _parts(name: str) -> list[str]:
    parts: list[str] = []
    for piece in _PIECE.findall(name):
        parts += [piece] if piece.isascii() else [part for word in cut(piece) for part in _split(word)]
    return parts


def _split(word: str) -> list[str]:
    """jieba keeps compounds whole (占地面积, 出生地, 各国), but people use their halves."""
    if len(word) > 1 and word[0] in grammar().lists["name_beginnings"]:
        return _split(word[1:])
    if len(word) > 2 and word[0] in grammar().lists["period_prefixes"] and is_word(word[1:]):
        return [word[0], *_split(word[1:])]
    if len(word) > 2:
        for at in (2, len(word) - 2, len(word) - 1):
            if all(len(half) == 1 or is_word(half) for half in (word[:at], word[at:])):
                return [*_split(word[:at]), *_split(word[at:])]
    return [word]
