"""How well each of a mention's meanings fits where it stands, before the other mentions are chosen."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache

from nl2intent.genies.data.meanings import VALUE_ROLES, Context, table_of, twin_column
from nl2intent.genies.data.mentions import is_counted, is_number, is_topic, neighbour
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.data.things import holds_levels
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.task.units import field_size, size_of
from nl2intent.grammar import Token, any_has
from nl2intent.schema import Dimension, DimensionType, Field, Subject
from nl2intent.schema.reach import metric_facts

_LOOSENESS = {How.SHORT: 3, How.SYNONYM: 4, How.PART: 5, How.TYPO: 6, How.KINDRED: 7, How.HINT: 9}


_BOUNDS = frozenset({"NUM", "MOST", "CMP", "HOW_MANY", "AGG", "AGG_AFTER", "ORDER", "TOP"})


_NAME_PART = (Role.TABLE, How.HINT)


_DATING = ("PERIOD", "TIME_UNIT", "MOST", "ORDER", "ASKS", "NUM", "PERIODIC", "NONE", "NOT")
_MEASURED = frozenset({"AGG", "TOTAL", "MOST"})


def ranked_meanings(
    tokens: Sequence[Token], at: int, mentions: dict[int, tuple[Term, ...]], subject: Subject, context: Context
) -> list[tuple[float, Term]]:
    """A mention's meanings, each with what it costs on its own."""
    terms = mentions[at]
    if len(terms) == 1:
        return [(0, terms[0])]
    twins = {twin_column(subject, term.id) for term in terms if term.role is Role.METRIC}
    labels = {subject.tables[t.id].label: t.how for t in terms if t.role is Role.TABLE}
    terms = tuple(
        t for t in terms if t.role is not Role.DIMENSION or (t.id not in twins and labels.get(t.id, 9) > t.how)
    )
    if any(t.role is Role.TABLE and t.how <= How.EXACT for t in terms):
        # 葡萄酒 is a table, but beside the fields of 各省葡萄酒产量 it is only part of that name.
        terms = tuple(t for t in terms if (t.how <= How.SHORT and t.role is not Role.SUBJECT) or t[1::3] == _NAME_PART)
    elif any(t.role is Role.DIMENSION and t.how <= How.EXACT for t in terms):
        terms = tuple(t for t in terms if t.role is not Role.TABLE or t.how <= How.SHORT or t.how is How.PART)
    if not subject.dictionary.loose:
        named = {table_of(t, subject) for found in mentions.values() for t in found if t.role in VALUE_ROLES}
        terms = tuple(t for t in terms if not _is_stray_head(t, named, subject)) or terms
        if any(t.role is Role.METRIC and t.how <= How.EXACT for t in terms) and not is_counted(tokens, at):
            terms = tuple(t for t in terms if not (t.role is Role.TABLE and holds_levels(t.id, subject)))  # 各仓库库存
    topical = is_topic(tokens, at)
    lead = at - 3 if at > 2 and "AND" in tokens[at - 1].senses else at - 1  # by genre and rating
    grouped = lead >= 0 and not tokens[lead].senses.kinds.isdisjoint(("BY", "EACH"))
    after, before = neighbour(tokens, at, 1), at - 1
    measured = (after is not None and not _BOUNDS.isdisjoint(tokens[after].senses)) or (
        before >= 0 and not _MEASURED.isdisjoint(tokens[before].senses)
    )
    others = [term for other, found in mentions.items() if other != at for term in found]
    alone = not any(term.role in (Role.METRIC, Role.TABLE) and term.how <= How.SHORT for term in others)
    alone = alone and not any(  # how many dealers ordered
        place < at and is_topic(tokens, place) and found[0].role is Role.VALUE for place, found in mentions.items()
    )
    if subject.dictionary.loose:  # 融资 is the table 企业融资, before it is the start of its 融资轮次
        own = {t.id for t in terms if t.role is Role.TABLE and t.how <= How.PART}
        terms = tuple(
            t
            for t in terms
            if not (t.how is How.HINT and t.role is Role.DIMENSION and table_of(t, subject) in own)
            or (measured and is_number(t, subject))
        )
    ranked = []
    measures = sum(is_number(term, subject) or _is_records(term, subject) for term in terms)
    units = _unit_near(tokens, at) if measures > 1 else frozenset()
    for term in terms:
        cost: float = _LOOSENESS.get(term.how, 0)
        dimension = subject.dimensions.get(term.id) if term.role is not Role.TABLE else None
        if term.role is Role.METRIC:
            cost += 6 * (is_counted(tokens, at) and (term.how is How.PART or bool(labels)))
            cost -= 3 * _is_in(subject.metrics[term.id], units)
            rows = units.intersection(grammar().lists["row_counters"]) if labels else frozenset()  # 回款多少笔
            cost += 8 * (not subject.dictionary.loose and _counts_money(subject.metrics[term.id], rows))
            cost -= 0.5 + 2 * measured + (term.how in (How.PART, How.SYNONYM) and alone and not context.facts) * 2.25
        elif term.role is Role.TABLE:
            cost += 8 * (term.how is How.HINT and any(t.role is Role.TABLE and t.how <= How.EXACT for t in terms))
            cost -= 0.25 + 3 * any_has(tokens[at + 1 : at + 2], "SCOPE")
            if subject.dictionary.loose and term.how > How.SHORT:
                cost += (
                    2.5 * (not subject.tables[term.id].label) - 1.5 * topical - (tokens[at].end - tokens[at].start == 1)
                )
        elif term.role is Role.EVENT:
            cost -= 1.5 * (not alone)
            cost += 8 * (
                subject.dictionary.loose and any(is_number(t, subject) for t in terms) and not any_has(tokens, *_DATING)
            )  # 发行了多少枚 is of no date
        elif term.role is Role.SUBJECT:
            cost += (1 + 4 * (measured or topical)) if term.how is How.HINT else 4.5 if alone else 0.5
        elif dimension:
            cost -= 1.5 * (
                measured
                and term.how is How.SHORT
                and subject.dictionary.loose
                and dimension.type is DimensionType.NUMBER
            )
            cost -= 3 * (is_number(term, subject) and _is_in(dimension, units))
            cost += 3 * (is_number(term, subject) and _counts_money(dimension, units))
            cost -= dimension.preferred + 2 * (measured and dimension.type is DimensionType.NUMBER)
            cost += 4 * (term.how >= How.PART and dimension.type is DimensionType.NUMBER and _owns_next(tokens, at))
            cost += 0.25 * (tokens[at].rule == "implied" and any(_is_special(dimension, t, subject) for t in terms))
            cost -= 4 * (
                dimension.type is DimensionType.DATE and after is not None and "TIME_ORDER" in tokens[after].senses
            )
            cost -= dimension.name.startswith(tuple(grammar().lists["present"])) and any_has(tokens, "NOW")  # 现价
            cost -= grouped and dimension.type is DimensionType.TEXT
            cost -= 0.5 * (subject.tables[dimension.table].date == term.id)
            cost -= 0.125 * (subject.dictionary.loose and subject.tables[dimension.table].label == term.id)
        if term.role is Role.VALUE and dimension:
            cost -= 3 * any(word in fold(dimension.name) for word in _end_named(tokens, at))
        if subject.dictionary.loose and (table := table_of(term, subject)) and subject.tables[table].copy_of:
            cost += 5 * (term.role is Role.TABLE and term.how > How.SHORT and _names_records(terms, subject))
            cost += 2.75  # a role is meant only where something speaks for it
            cost -= any(word in subject.tables[table].name for word in _end_named(tokens, at))
        cost -= 0.03125 * (context.listed is not None and table_of(term, subject) == context.listed)
        if topical and term.how is How.HINT:  # a table that is named in full isn't also asked for
            cost += (
                3 if term.role is not Role.TABLE else 6 * any(t[1:3] == term[1:3] and t.how <= How.PART for t in others)
            )
        ranked.append((cost - (4 if term.role is Role.VALUE else 1.49) * (term.id in context.fields), term))
    return sorted(ranked, key=lambda option: option[0])


def _is_records(term: Term, subject: Subject) -> bool:
    table = subject.tables[term.id] if term.role is Role.TABLE else None
    return table is not None and (not table.label if subject.dictionary.loose else bool(table.date))


def _names_records(terms: Iterable[Term], subject: Subject) -> bool:
    """收购 is in the name of the table 收购的公司, and only therefore in that of its role 被收购公司."""
    tables = (subject.tables[term.id] for term in terms if term.role is Role.TABLE)
    return any(table.joins and not table.copy_of and not table.label for table in tables)


def _owns_next(tokens: Sequence[Token], at: int) -> bool:
    """The 老师 of 老师的平均月薪 are people, and not their number."""
    after = [token.senses for token in tokens[at + 1 : at + 4] if token.senses.kinds.isdisjoint(_MEASURED)]
    return len(after) > 1 and "DE" in after[0] and any(t.how <= How.SHORT for t in after[1].get(NOUN, ()))


def _is_special(dimension: Dimension, other: Term, subject: Subject) -> bool:
    """耕地面积 is one kind of 面积, so 最大 means the plain one."""
    plain = subject.dimensions.get(other.id)
    return plain is not None and plain.table == dimension.table and dimension.name[1:].endswith(plain.name)


def _end_named(tokens: Sequence[Token], at: int) -> list[str]:
    """从 before a place says that it is where something starts, and 到 where it ends."""
    kinds = tokens[at - 1].senses.kinds if at else frozenset()
    end = "from" if "FROM" in kinds else None if kinds.isdisjoint(("TO", "TOWARDS")) else "to"
    leaves = at + 2 < len(tokens) and not tokens[at + 1].senses.kinds.isdisjoint(("TO", "TOWARDS"))
    end = end or ("from" if leaves and NOUN in tokens[at + 2].senses else None)  # 上海到北京
    return [word for word, heading in grammar().lists["ends"].items() if heading == end]


def _is_stray_head(term: Term, tables: set[str | None], subject: Subject) -> bool:
    """The end of a metric's name means it only beside a value of its own table, and says no condition of its own."""
    is_head = term.role is Role.METRIC and term.how is How.KINDRED
    return is_head and all(
        fact.table not in tables or getattr(fact.item, "where", None) for fact in metric_facts(subject, term.id)
    )


def _unit_near(tokens: Sequence[Token], at: int) -> frozenset[str]:
    """The unit that a mention's figure is wanted or bounded in: the 件 of 多少件 and of 300件, and 元 for 多少钱."""
    for place in sorted(range(max(at - 3, 0), min(at + 5, len(tokens))), key=lambda place: abs(place - at)):
        senses = tokens[place].senses
        if kind := senses.get("HOW_MUCH"):
            return frozenset(word for word, heading in grammar().lists["unit_questions"].items() if heading == kind)
        if not senses.kinds.isdisjoint(("HOW_MANY", "NUM")):
            after = [token.senses for token in tokens[place + 1 : place + 3] if "SCALE_WORD" not in token.senses]
            if after and (words := _counters().get(id(after[0]))):
                return words
    return frozenset()


@cache
def _counters() -> dict[int, frozenset[str]]:
    """Each counter and unit, by the identity of its senses, which is all that a token keeps of its word."""
    words = grammar().lexicon.entries.items()
    units = ((word, senses) for word, senses in words if not senses.kinds.isdisjoint(("COUNTER", "UNIT")))
    return {id(senses): frozenset([word]) for word, senses in units if word not in grammar().lists["plain_counters"]}


def _counts_money(field: Field, units: frozenset[str]) -> bool:
    """一千张 is no price."""
    return field_size(field).family == "money" and any(size_of(unit) is None for unit in units)


def _is_in(field: Field, units: frozenset[str]) -> bool:
    own = (field.unit or "").partition("/")[0].partition("每")[0]
    return any(own.endswith(unit) if own else unit in field.name[-2:] for unit in units)
