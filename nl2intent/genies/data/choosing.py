"""Choosing one meaning for each mention: the set that fits together best. A real tie asks."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import prod

from nl2intent.genies.data.fitting import ranked_meanings
from nl2intent.genies.data.meanings import VALUE_ROLES, Context, table_of
from nl2intent.genies.data.mentions import is_topic, names_owner, neighbour
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.outcomes import Ambiguous
from nl2intent.genies.query import grammar
from nl2intent.grammar import Token, places_of
from nl2intent.schema import Subject
from nl2intent.schema.reach import metric_facts, reaches

_BESIDE, _THROUGH_CHILD, _UNREACHED, _PER_JOIN, _ECHO = 20, 8, 40, 2, 4
_MAX_COMBINATIONS = 400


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
    options = {at: ranked_meanings(tokens, at, mentions, subject, context) for at in mentions}
    pairs = [(at, near) for at in mentions if (near := neighbour(tokens, at, 1)) in mentions]
    pairs = [(at, near) for at, near in pairs if "MOST" not in tokens[at + 1].senses]  # 库存|最少的|仓库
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
    scored, asked = [], [at for at in options if subject.dictionary.loose and is_topic(tokens, at)]
    for combination in product(*options.values()):
        chosen = dict(zip(options, (term for _, term in combination), strict=True))
        cost = sum(cost for cost, _ in combination) + _link_cost(chosen.values(), subject, context)
        cost += _ECHO * sum(_is_given(chosen[at], chosen.values(), subject) for at in asked)
        cost -= sum(_bond(chosen[one], chosen[two], subject) for one, two in pairs if two is not None)
        scored.append((cost - _support(chosen.values(), subject), chosen))
    least = min(cost for cost, _ in scored)
    best, *rivals = [chosen for cost, chosen in scored if cost == least]
    for at, term in best.items():
        others = [rival[at] for rival in rivals if not _same_rows(term, rival[at], subject)]
        if others and term.how is not How.HINT:
            raise Ambiguous(tokens[at].start, tokens[at].end, list(dict.fromkeys([term, *others])))
    return {at: best[first] for at, first in leader.items()}


def _is_given(asked: Term, terms: Collection[Term], subject: Subject) -> bool:
    """The 茶 of 一盏春卖哪些茶 is not the one 茶商 that has just been named."""
    given = [term for term in terms if term.role is Role.VALUE and names_owner(term, asked, subject)]
    return len(given) == 1 and asked.how in (How.PART, How.KINDRED)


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


def _bond(one: Term, two: Term, subject: Subject) -> float:
    """How much two neighbours favour each other: a value beside its dimension, a field after its table."""
    for value, owner in ((one, two), (two, one)):
        if value.role in VALUE_ROLES and names_owner(value, owner, subject):
            return _BESIDE if owner.how <= How.SYNONYM else _BESIDE / 4
    if one.role is Role.TABLE and two.role is Role.DIMENSION and table_of(two, subject) == one.id:
        return 6
    if one.role is Role.DIMENSION and two.role is Role.TABLE:
        return 4 * (table_of(one, subject) == two.id and one.how < How.HINT)  # 不同类型的场馆
    if one.role in VALUE_ROLES and two.role is Role.TABLE and table_of(one, subject) == two.id:
        return 2
    return 0


def _support(terms: Collection[Term], subject: Subject) -> float:
    """Values of one dimension tend to be named together, and a hint (毕业 for 毕业院校) points to its field."""
    valued = [term.id for term in terms if term.role in VALUE_ROLES]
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
