"""Choosing one meaning for each mention: the set that fits together best. A real tie asks."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from nl2intent.genies.data.mentions import is_counted, is_number, is_topic, names_owner, neighbour
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.outcomes import Ambiguous
from nl2intent.genies.query import fold, grammar
from nl2intent.genies.task.units import field_size, size_of
from nl2intent.grammar import Token, places_of
from nl2intent.schema import Dimension, DimensionType, Field, Metric, Subject
from nl2intent.schema.reach import Fact, metric_facts, reaches

_LOOSENESS = {How.SHORT: 3, How.SYNONYM: 4, How.PART: 5, How.TYPO: 6, How.KINDRED: 7, How.HINT: 9}
_BESIDE, _THROUGH_CHILD, _UNREACHED, _PER_JOIN = 20, 8, 40, 2
_MAX_COMBINATIONS = 400
_VALUES = (Role.VALUE, Role.GROUP, Role.TEXT)
_BOUNDS = frozenset({"NUM", "MOST", "CMP", "HOW_MANY", "AGG", "AGG_AFTER", "ORDER", "TOP"})
_NAME_PART = (Role.TABLE, How.HINT)
_MEASURED = frozenset({"AGG", "TOTAL", "MOST"})


class Context(NamedTuple):
    """What the previous turn was about."""

    facts: tuple[Fact, ...] = ()
    tables: tuple[str, ...] = ()
    fields: frozenset[str] = frozenset()
    bounded: frozenset[str] = frozenset()


def table_of(term: Term, subject: Subject) -> str | None:
    if term.role is Role.TABLE:
        return term.id
    return subject.dimensions[term.id].table if term.role not in (Role.METRIC, Role.SUBJECT, Role.SLANG) else None


@lru_cache(maxsize=4096)
def twin_column(subject: Subject, metric_id: str) -> str | None:
    """The number dimension that has a metric's name and table: the same figure, before it is aggregated."""
    metric = subject.metrics[metric_id]
    if not isinstance(metric, Metric) or metric.where or metric.snapshot:
        return None
    return next(
        (d.id for d in subject.dimensions_of(metric.table) if d.name == metric.name and d.type == "number"), None
    )


def choose(tokens: Sequence[Token], subject: Subject, context: Context) -> dict[int, Term]:
    """The meaning of each mention, by its place among the tokens."""
    mentions: dict[int, tuple[Term, ...]] = {}
    plain: dict[int, Term] = {}
    for at in places_of(tokens, NOUN):
        mentions[at] = terms = tokens[at].senses[NOUN]
        if len(terms) == 1:
            plain[at] = terms[0]
    if len(plain) == len(mentions):
        return plain
    options = {at: _ranked(tokens, at, mentions, subject, context) for at in mentions}
    pairs = [(at, near) for at in mentions if (near := neighbour(tokens, at, 1)) in mentions]
    if pairs and not subject.dictionary.loose:
        pairs = [(at, near) for at, near in pairs if not _is_spoken_for(tokens, at, near or 0)]
    # A word that comes again, with no neighbour to sway it, means the same each time.
    paired, firsts = {at for pair in pairs for at in pair}, dict[object, int]()
    leader = {at: firsts.setdefault(at if at in paired else tuple(ranked), at) for at, ranked in options.items()}
    options = {at: options[at] for at in firsts.values()}
    while prod(map(len, options.values())) > _MAX_COMBINATIONS:
        widest = max(options.values(), key=len)
        if widest[0][0] == widest[-1][0]:
            at = next(at for at, ranked in options.items() if ranked is widest)
            raise Ambiguous(tokens[at].start, tokens[at].end, [term for _, term in widest])
        widest.pop()
    scored = []
    for combination in product(*options.values()):
        chosen = dict(zip(options, (term for _, term in combination), strict=True))
        cost = sum(cost for cost, _ in combination) + _link_cost(chosen.values(), subject, context)
        cost -= sum(_bond(chosen[one], chosen[two], subject) for one, two in pairs if two is not None)
        scored.append((cost - _support(chosen.values(), subject), chosen))
    least = min(cost for cost, _ in scored)
    best, *rivals = [chosen for cost, chosen in scored if cost == least]
    for at, term in best.items():
        others = [rival[at] for rival in rivals if not _same_rows(term, rival[at], subject)]
        if others and term.how is not How.HINT:
            raise Ambiguous(tokens[at].start, tokens[at].end, list(dict.fromkeys([term, *others])))
    return {at: best[first] for at, first in leader.items()}


def _is_spoken_for(tokens: Sequence[Token], at: int, near: int) -> bool:
    """各出发城市 is not the field of a later value, nor is the 上海 of 出发城市是上海 a value of the next field."""
    grouped = at > 0 and "EACH" in tokens[at - 1].senses and near > at + 1
    return grouped or (at > 1 and "IS" in tokens[at - 1].senses and NOUN in tokens[at - 2].senses)


def in_their_role(chosen: dict[int, Term], subject: Subject) -> dict[int, Term]:
    """In 每支球队作为主队…, the 球队 is the 主队: a table is meant in the one role of it that is named."""
    roles = {table for term in chosen.values() if (table := table_of(term, subject)) and subject.tables[table].copy_of}
    if len(roles) != 1:
        return chosen
    role = subject.tables[roles.pop()]
    if any(role.copy_of in subject.paths[join.source] for join in subject.children[role.id]):
        return chosen
    ids = {role.copy_of: role.id} | {d.copy_of: d.id for d in subject.dimensions.values() if d.table == role.id}
    return {
        at: t._replace(id=ids[t.id]) if table_of(t, subject) == role.copy_of and t.id in ids else t
        for at, t in chosen.items()
    }


def _ranked(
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
        named = {table_of(t, subject) for found in mentions.values() for t in found if t.role in _VALUES}
        terms = tuple(t for t in terms if not _is_stray_head(t, named, subject)) or terms
    topical = is_topic(tokens, at)
    lead = at - 3 if at > 2 and "AND" in tokens[at - 1].senses else at - 1  # by genre and rating
    grouped = lead >= 0 and not tokens[lead].senses.kinds.isdisjoint(("BY", "EACH"))
    after, before = neighbour(tokens, at, 1), at - 1
    measured = (after is not None and not _BOUNDS.isdisjoint(tokens[after].senses)) or (
        before >= 0 and not _MEASURED.isdisjoint(tokens[before].senses)
    )
    others = [term for other, found in mentions.items() if other != at for term in found]
    alone = not any(term.role in (Role.METRIC, Role.TABLE) and term.how <= How.SHORT for term in others)
    if subject.dictionary.loose:  # 融资 is the table 企业融资, before it is the start of its 融资轮次
        own = {t.id for t in terms if t.role is Role.TABLE and t.how <= How.PART}
        terms = tuple(
            t
            for t in terms
            if not (t.how is How.HINT and t.role is Role.DIMENSION and table_of(t, subject) in own)
            or (measured and is_number(t, subject))
        )
    ranked = []
    units = _unit_near(tokens, at) if sum(is_number(term, subject) for term in terms) > 1 else frozenset()
    for term in terms:
        cost: float = _LOOSENESS.get(term.how, 0)
        dimension = subject.dimensions.get(term.id) if term.role is not Role.TABLE else None
        if term.role is Role.METRIC:
            cost += 6 * (is_counted(tokens, at) and (term.how is How.PART or bool(labels)))
            cost -= 3 * _is_in(subject.metrics[term.id], units)
            cost -= 0.5 + 2 * measured + (term.how is How.PART and alone and not context.facts) * 2.25
        elif term.role is Role.TABLE:
            cost += 8 * (term.how is How.HINT and any(t.role is Role.TABLE and t.how <= How.EXACT for t in terms))
            cost -= 0.25 + 3 * any("SCOPE" in token.senses for token in tokens[at + 1 : at + 2])
            if subject.dictionary.loose and term.how > How.SHORT:
                cost += (
                    2.5 * (not subject.tables[term.id].label) - 1.5 * topical - (tokens[at].end - tokens[at].start == 1)
                )
        elif term.role is Role.EVENT:
            cost -= 1.5 * (not alone)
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
            cost -= grouped and dimension.type is DimensionType.TEXT
            cost -= 0.5 * (subject.tables[dimension.table].date == term.id)
            cost -= 0.125 * (subject.dictionary.loose and subject.tables[dimension.table].label == term.id)
        if term.role is Role.VALUE and dimension:
            cost -= 3 * any(word in fold(dimension.name) for word in _end_named(tokens, at))
        if subject.dictionary.loose and (table := table_of(term, subject)) and subject.tables[table].copy_of:
            cost += 5 * (term.role is Role.TABLE and term.how > How.SHORT and _names_records(terms, subject))
            cost += 2.75  # a role is meant only where something speaks for it
            cost -= any(word in subject.tables[table].name for word in _end_named(tokens, at))
        if topical and term.how is How.HINT and term.role is not Role.TABLE:
            cost += 3
        ranked.append((cost - (4 if term.role is Role.VALUE else 1.49) * (term.id in context.fields), term))
    return sorted(ranked, key=lambda option: option[0])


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


def _bond(one: Term, two: Term, subject: Subject) -> float:
    """How much two neighbours favour each other: a value beside its dimension, a field after its table."""
    for value, owner in ((one, two), (two, one)):
        if value.role in _VALUES and names_owner(value, owner, subject):
            return _BESIDE if owner.how <= How.SYNONYM else _BESIDE / 4
    if one.role is Role.TABLE and two.role is Role.DIMENSION and table_of(two, subject) == one.id:
        return 6
    if subject.dictionary.loose and one.role is Role.DIMENSION and two.role is Role.TABLE:
        return 4 * (table_of(one, subject) == two.id and one.how < How.HINT)  # 不同类型的场馆
    if one.role in _VALUES and two.role is Role.TABLE and table_of(one, subject) == two.id:
        return 2
    return 0


def _support(terms: Collection[Term], subject: Subject) -> float:
    """Values of one dimension tend to be named together, and a hint (毕业 for 毕业院校) points to its field."""
    valued = [term.id for term in terms if term.role in _VALUES]
    hinted = {term.id for term in terms if term.role is Role.DIMENSION and term.how is How.HINT}
    support = 2.0 * (len(valued) - len(set(valued))) + 4 * len(hinted.intersection(valued))
    if subject.dictionary.loose:
        pointed = {term.id for term in terms if term.role is Role.TABLE and term.how is How.HINT}
        support += len(pointed & {table_of(term, subject) for term in terms if term.how is not How.HINT})
        # What is asked for is not also given: in 哪个国家与中国接壤, the two are different fields.
        named = {term.id for term in terms if term.role is Role.DIMENSION and term.how < How.HINT}
        named |= {
            subject.tables[term.id].label or "" for term in terms if term.role is Role.TABLE and term.how < How.HINT
        }
        support -= 3 * len(named.intersection(valued))
        fields = [term.id for term in terms if term.role in (Role.DIMENSION, Role.EVENT)]
        support += 0.0625 * (len(fields) - len(set(fields)))  # a tie goes to the field that is spoken of already
        # In 各品牌有多少款手机, two words name two tables.
        tables = [term for term in terms if term.role is Role.TABLE and term.how < How.HINT]
        support -= (
            3
            * any(one.id == two.id and one.how <= How.SHORT < two.how < How.KINDRED for one in tables for two in tables)
            * (len(tables) == 2)
        )
    return support


def _link_cost(terms: Iterable[Term], subject: Subject, context: Context) -> float:
    terms = list(terms)
    tables = {table for term in terms if (table := table_of(term, subject)) and term.how is not How.HINT}
    hinted = {table for term in terms if (table := table_of(term, subject)) and term.how is How.HINT} - tables
    sources = [fact for term in terms if term.role is Role.METRIC for fact in metric_facts(subject, term.id)]
    if sources := sources or list(context.facts):
        cost = 0
        for table in tables:
            if table not in context.tables and not all(table in subject.paths[fact.table] for fact in sources):
                cost += _THROUGH_CHILD if all(reaches(subject, fact, table) for fact in sources) else _UNREACHED
        if cost or not subject.dictionary.loose:
            return cost
        tables |= {fact.table for fact in sources}
    spread = _spread(subject, frozenset(tables))
    if context.tables:
        spread += _spread(subject, frozenset((*tables, *context.tables))) / 2
    return spread + (_spread(subject, frozenset(tables | hinted)) / 8 if hinted else 0)


@lru_cache(maxsize=4096)
def _spread(subject: Subject, tables: frozenset[str]) -> float:
    """What it takes to bring tables together. A written dictionary's joins are free; inferred ones are not."""
    joins = [
        len({join for table in tables for join in paths[table]})
        for paths in subject.paths.values()
        if tables <= paths.keys()
    ]
    if joins:
        return min(joins) * _PER_JOIN * subject.dictionary.loose
    linked = all(subject.paths[one].keys() & subject.paths[two].keys() for one in tables for two in tables)
    return _UNREACHED / 4 if linked else _UNREACHED


def _same_rows(one: Term, two: Term, subject: Subject) -> bool:
    if one[:4] == two[:4]:
        return True
    if one.role is not Role.VALUE or two.role is not Role.VALUE or one.value != two.value:
        return False
    if not subject.twins.isdisjoint({(one.value, one.id, two.id), (one.value, two.id, one.id)}):
        return True
    first, second = subject.dimensions[one.id], subject.dimensions[two.id]
    levels = {
        level for d in (first, second) for word, level in grammar().lists["place_levels"].items() if word in d.name
    }
    return one.value in grammar().lists["city_states"] and first.table == second.table and len(levels) == 2
