"""Words that describe a field without naming it: 哪里 for a place, 最贵 for a price, 各类 for a kind."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from nl2intent.genies.data.ledger.tables import ledgers, people
from nl2intent.genies.data.meanings import Context, table_of
from nl2intent.genies.data.mentions import is_number, names_figure, neighbour
from nl2intent.genies.data.naming import names_of
from nl2intent.genies.data.terms import NOUN, How, Role, Term
from nl2intent.genies.query import grammar, senses_of
from nl2intent.genies.task.units import field_size
from nl2intent.grammar import Senses, Token, any_has
from nl2intent.intent import Agg
from nl2intent.schema import Dimension, DimensionType, Item, Metric, Subject, Table

_SELF_SUFFICIENT = ("selling", "earning", "takings", "sums")  # but 你是谁 names nothing
_QUANTITIES = ("HOW_MANY", "MOST", "CMP", "NUM", "TOTAL", "AGG", "ORDER", "SORT", "HIGHER")
_BEFORE_THINGS = ("DE", "NUM", "COUNTER", "TOP", "THAT")
_MONEY = ("money", "dollars")
_TEXT_KINDS = ("place", "person", "kind", "origin", "use", "material")


def with_implied(tokens: list[Token], subject: Subject, context: Context) -> list[Token]:
    """Adds a mention for each word that describes a field without naming it: 哪里, 什么时候, 最贵."""
    result: list[Token] = []
    names, has_context = any_has(tokens, NOUN), bool(context.tables)
    measured = any(not fact.counts for fact in context.facts)  # after a list or a count, 多少钱 asks for something new
    for at, token in enumerate(tokens):
        if "LOSING" in token.senses and NOUN not in token.senses and (profits := _near(tokens, "earning", subject)):
            result += [
                Token(*token[:2], Senses({NOUN: profits}), "implied"),
                token._replace(senses=Senses({"SIGNED": "<"})),
            ]
            continue
        kind = _kind_described(
            tokens,
            at,
            subject,
            leans_back=not names and (measured if token.senses.get("ASKS") == "sums" else has_context),
        )
        if kind == "price" and "HOW_MUCH" in token.senses:
            kind = "money" if subject.dictionary.loose else _money_meant(tokens, at, measured)
        terms = _near(tokens, kind, subject) + _hinted_texts(tokens, at, kind, subject) if kind else ()
        if kind == "size" and not terms and "MOST" in token.senses and _describes_things(tokens, at, subject):
            terms = _amounts_of_records(tokens[at + 1 :], subject)
        if kind == "kind":
            result += _kinds_of_next(tokens, at, subject)
        elif terms and (names or has_context or kind in _SELF_SUFFICIENT):
            words = [Token(token.start, token.end, Senses({NOUN: terms}), "implied")]
            if rest := {k: v for k, v in token.senses.items() if k in ("MOST", "CMP", "WHICH", "HIGHER")}:
                words.append(token._replace(senses=Senses(rest)))
            if "HOW_MANY" in token.senses:
                words.insert(0, token._replace(senses=Senses({"HOW_MANY": True})))
            sized = "MOST" in rest and at and "NUM" in tokens[at - 1].senses  # the 3 cheapest
            result += words[::-1] if sized else words
        elif token.senses.get("ASKS") == "selling" and _only_sells(tokens[at + 1 :], subject):
            result.append(token._replace(senses=Senses({"PASS": True})))
        elif kind and kind != "size" and "QUALITY" in token.senses and (names or not has_context):
            result.append(token._replace(senses=Senses({**token.senses, "UNMET": True})))
        else:
            result.append(token)
    return result


def _near(tokens: Sequence[Token], kind: str, subject: Subject) -> tuple[Term, ...]:
    """The fields of a kind, less those that only a link table ties to the things named: a sponsor's profit."""
    fields = fields_of_kind(subject, kind)
    if not subject.dictionary.loose or kind in _TEXT_KINDS:
        return fields
    firm = (term for token in tokens for term in token.senses.get(NOUN, ()) if term.how <= How.SYNONYM)
    named = {table for term in firm if (table := table_of(term, subject))}
    return tuple(
        term
        for term in fields
        if not named
        or not (own := table_of(term, subject))
        or any(own in subject.paths[table] or table in subject.paths[own] for table in named)
    )


def _money_meant(tokens: Sequence[Token], at: int, measured: bool) -> str | None:
    """龙井茶多少钱 is a price, but with a period, a total or a past verb it is money that came in or went out."""
    done = at and tokens[at - 1].end - tokens[at - 1].start == 1 and "PASS" in tokens[at - 1].senses
    if not (done or any_has(tokens, "PERIOD", "TOTAL", "EACH")):
        return "price"
    named = any(t.role is Role.METRIC and t.how <= How.SYNONYM for token in tokens for t in token.senses.get(NOUN, ()))
    if named or (measured and not any_has(tokens, NOUN)):
        return None
    return "sums" if any_has(tokens, "SPENDS") else "takings"


def _amounts_of_records(following: Sequence[Token], subject: Subject) -> tuple[Term, ...]:
    """The largest order is that with the most money on it."""
    named = next(token.senses[NOUN] for token in following if NOUN in token.senses)
    amounts = (d for term in named if term.role is Role.TABLE for d in amounts_of(subject.tables[term.id], subject))
    return tuple(Term(subject.id, Role.DIMENSION, dimension.id, how=How.PART) for dimension in amounts)


def amounts_of(table: Table, subject: Subject) -> list[Dimension]:
    """The columns that say how much money is on each record."""
    fields = subject.dimensions_of(table.id) if table.date and table.joins else ()
    endings = tuple(grammar().lists["amounts"])
    return [d for d in fields if d.type == "number" and any(name.endswith(endings) for name in names_of(d))]


def _kind_described(tokens: Sequence[Token], at: int, subject: Subject, *, leans_back: bool) -> str | None:
    """The kind of field that a word stands for, unless its neighbours already name one."""
    senses = tokens[at].senses
    kind: str | None = senses.get("ASKS") or senses.get("QUALITY")
    if kind is None and "COMPARES" in senses:  # 比西湖大的湖
        than = at > 1 and "THAN" in tokens[at - 2].senses and NOUN in tokens[at - 1].senses
        return senses["COMPARES"] if than and _describes_things(tokens, at, subject) else None
    if kind is None and "OF_THINGS" in senses:
        return senses["OF_THINGS"] if subject.dictionary.loose and _describes_things(tokens, at, subject) else None
    before, after = tokens[max(at - 3, 0) : at], tokens[at + 1 : at + 2]
    if kind is None or any_has(after, "REPLACE", "UNLIMIT", "TREND"):
        return None  # in 把时间改成上月, 时间 is the period and not a column
    if (
        subject.dictionary.loose
        and kind in ("selling", "price")
        and _asks_price(tokens, at - (kind == "price"), subject)
    ):
        return kind if kind == "price" else None
    if kind == "sums":
        return None if subject.dictionary.loose or leans_back or names_figure(tokens, subject) else kind
    if "ASKS" in senses and kind == "size":  # 平均有多大, where no figure is named
        unsaid = not names_figure(tokens, subject) and not any_has(after, "SHARE", "FIGURE")
        return kind if subject.dictionary.loose and unsaid else None
    if kind == "selling" and "ASKS" in senses and _only_sells(tokens[at + 1 :], subject):
        return None
    if "HOW_MUCH" in senses and any(map(_may_be_metric, (*before, *after))):
        return None  # 卖了多少钱 only says the unit
    if "HOW_MUCH" in senses and any_has(before[-2:], "HIGHER", "CHANGE"):
        return None  # and so does 比上月多了多少钱
    if kind == "person" and not subject.dictionary.loose and any(map(_names_kind, tokens)):
        return None  # 机构里最高的是谁
    if kind == "person" and at > 1 and "IS" in before[-1].senses and _ends_clause(tokens, at):
        return None if leans_back or NOUN in before[-2].senses else kind  # 最高的网点是谁
    if kind == "placing":  # the place that is stored, unless a figure is there to rank by
        stored = subject.dictionary.loose and (not names_figure(tokens[:at], subject) or any_has(tokens[:at], "COMMA"))
        return kind if stored and not any_has(before, "SORT") else None
    if kind == "place" and _is_placed(tokens, at, subject):
        return None
    if kind == "kind" and "COUNTER" in senses:
        return kind if before and not before[-1].senses.kinds.isdisjoint(("NUM", "HOW_MANY")) else None  # 哪三类
    return None if "QUALITY" in senses and _beside_measure(tokens, at, subject) else kind


def _describes_things(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """最高的火箭 is of its height, where no figure is named that it could be of."""
    things = [token for token in tokens[at + 1 : at + 5] if token.senses.kinds.isdisjoint(_BEFORE_THINGS)][:1]
    return (
        any(map(_names_kind, things))
        and not any(
            token is not things[0] and any(is_number(term, subject) for term in token.senses.get(NOUN, ()))
            for token in tokens
        )
        and not any_has(tokens, "COUNT_AFTER", "SHARE", "PLACING", "THESE", "LINK")
    )


def _only_sells(following: Sequence[Token], subject: Subject) -> bool:
    """卖了多少种商品 counts 商品, and 卖洗衣机的店 measures nothing."""
    done = any_has(following[:1], "ASPECT")
    if (subject.dictionary.loose or done) and not any_has(following[done:], *_QUANTITIES):
        return True
    words = [token for token in following if "PASS" not in token.senses][:3]
    if len(words) > 1 and "HOW_MANY" in words[0].senses and "SINGLE" in words[1].senses:
        return not subject.dictionary.loose  # 卖了多少单
    asks = len(words) == 3 and "HOW_MANY" in words[0].senses and _names_kind(words[2])
    return asks and any(words[1].senses == senses_of(counter) for counter in grammar().lists["kind_counters"])


def _names_kind(token: Token) -> bool:
    terms = token.senses.get(NOUN, ())
    return bool(terms) and min(terms, key=lambda term: term.how).role in (Role.TABLE, Role.DIMENSION)


def _asks_price(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """卖多少钱 asks for a price, where 卖了多少钱 asks what was sold."""
    said = [token.senses.get("ASKS") for token in tokens[max(at, 0) : at + 2]]
    return said == ["selling", "price"] and bool(fields_of_kind(subject, "price"))


def _is_placed(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    """在哪座城市 and 都城在哪 name the field themselves."""
    if any_has(tokens[at + 1 : at + 2], "COUNTER", "TIME_UNIT"):
        return True
    near = neighbour(tokens, at, -1)
    terms = [] if near is None else [t for t in tokens[near].senses.get(NOUN, ()) if t.how <= How.SYNONYM]
    return bool(terms) and all(t.role is Role.DIMENSION and subject.dimensions[t.id].type == "text" for t in terms)


def _hinted_texts(tokens: Sequence[Token], at: int, kind: str, subject: Subject) -> tuple[Term, ...]:
    """在哪毕业 asks for the 毕业院校, though its name doesn't say that it is a place."""
    near = [term for token in tokens[max(at - 2, 0) : at + 2] for term in token.senses.get(NOUN, ())]
    hints = [t for t in near if t.how is How.HINT and t.role is Role.DIMENSION and kind in _TEXT_KINDS]
    if kind == "person" and ledgers(subject):
        return ()  # 谁报销 is no 报销单号
    named = {t.id for token in tokens for t in token.senses.get(NOUN, ()) if t.role is Role.TABLE and t.how < How.HINT}
    if kind == "place" and (placed := named & {table_of(term, subject) for term in fields_of_kind(subject, kind)}):
        hints = [t for t in hints if table_of(t, subject) in placed]  # 晚会在哪举办 is its own 地点
    return tuple(t._replace(how=How.PART) for t in hints if subject.dimensions[t.id].type is DimensionType.TEXT)


def _may_be_metric(token: Token) -> bool:
    sells = token.senses.get("ASKS") in _SELF_SUFFICIENT
    return sells or any(term.role is Role.METRIC for term in token.senses.get(NOUN, ()))


def _kinds_of_next(tokens: Sequence[Token], at: int, subject: Subject) -> list[Token]:
    """各类图书馆 is each kind of library, if the table says their kind; else 各类 is only 各."""
    token = tokens[at]
    marked = next((kind for kind in ("EACH", "WHICH") if kind in token.senses), "COUNTER")
    mark = token._replace(senses=Senses({marked: True}))
    clause = takewhile(lambda other: "COMMA" not in other.senses, tokens[at + 1 :])
    nouns = [other for other in clause if any(term.how < How.HINT for term in other.senses.get(NOUN, ()))]
    after = nouns[0] if nouns else token
    terms = after.senses.get(NOUN, ())
    kinds = fields_of_kind(subject, "kind")
    if after is tokens[min(at + 1, len(tokens) - 1)] and any(
        t.role is Role.DIMENSION and t.how <= How.SHORT for t in terms
    ):
        return [mark]
    tables = {term.id for term in terms if term.role is Role.TABLE}
    tables |= {subject.dimensions[term.id].table for term in terms if term.role is Role.EVENT}
    if not tables and "EACH" in token.senses:  # 第一产业里每一类的收入
        earlier = (term for other in tokens[:at] for term in other.senses.get(NOUN, ()))
        tables = {term.id for term in earlier if term.role is Role.TABLE and term.how < How.HINT}
    own = tuple(
        kind for kind in kinds if subject.dimensions[kind.id].table in tables or (not nouns and "WHICH" in token.senses)
    )
    return [mark, Token(token.start, token.end, Senses({NOUN: own}), "implied")] if own else [mark]


def _beside_measure(tokens: Sequence[Token], at: int, subject: Subject) -> bool:
    if at and "OUTCOME" in tokens[at - 1].senses:
        return True
    for step in (-1, 1):
        if (near := neighbour(tokens, at, step)) is not None:
            if not tokens[near].senses.kinds.isdisjoint(
                ("CHANGE", "AGE", "AGG", "TOTAL", "COMBINED", "RESULT", "COUNT_AFTER", "SHARE", "DENSITY")
            ):
                return True
            terms = tokens[near].senses.get(NOUN, ())
            for term in () if any(t.role is Role.TABLE and t.how <= How.EXACT for t in terms) else terms:
                dated = (
                    term.role in (Role.DIMENSION, Role.EVENT) and subject.dimensions[term.id].type is DimensionType.DATE
                )
                if term.how < How.HINT and (is_number(term, subject) or dated):
                    return True
    return False


@lru_cache(maxsize=256)
def fields_of_kind(subject: Subject, kind: str) -> tuple[Term, ...]:
    """The fields, and for people the tables, whose names say that they are of a kind: a place, a price, a length."""
    if kind == "money":  # a price first, and else any sum of money
        prices = fields_of_kind(subject, "price")
        sums = [d.id for d in subject.dimensions.values() if d.type == "number" and field_size(d).family in _MONEY]
        others = (Term(subject.id, Role.DIMENSION, id_, how=How.PART) for id_ in sums)
        return (*prices, *(term._replace(how=How.KINDRED) for term in others if term not in prices))
    if kind in ("sums", "takings"):
        flows = [m for m in subject.metrics.values() if isinstance(m, Metric) and m.agg is Agg.SUM and not m.snapshot]
        flows = [metric for metric in flows if field_size(metric).family in _MONEY]
        takings = [m for m in flows if any(name.endswith(tuple(grammar().lists["takings"])) for name in names_of(m))]
        chosen = takings if kind == "takings" and takings else flows
        return tuple(Term(subject.id, Role.METRIC, metric.id, how=How.PART) for metric in chosen)
    words = list(grammar().lists[f"kind_{kind}"])

    def fits(item: Item) -> bool:
        whole = kind in _SELF_SUFFICIENT  # a sales target is nothing that was sold
        return any(name.endswith(word) if whole else _holds(name, word) for name in names_of(item) for word in words)

    wanted = DimensionType.DATE if kind == "date" else DimensionType.TEXT if kind in _TEXT_KINDS else None
    terms = []
    for dimension in subject.dimensions.values():
        typed = dimension.type is (wanted or DimensionType.NUMBER)
        if not dimension.implicit and (typed or fits(dimension) if kind == "date" else typed and fits(dimension)):
            terms.append(Term(subject.id, Role.DIMENSION, dimension.id, how=How.PART))
    if wanted is None:
        terms += [Term(subject.id, Role.METRIC, m.id, how=How.PART) for m in subject.metrics.values() if fits(m)]
    elif kind == "person":
        roles = people(subject, tuple(grammar().lists["role_endings"]))
        terms += [
            term for role in roles if role.role is Role.DIMENSION and (term := role._replace(how=How.PART)) not in terms
        ]
        terms += [
            Term(subject.id, Role.TABLE, t.id, how=How.PART) for t in subject.tables.values() if t.label and fits(t)
        ]
    return tuple(terms)


def is_of_people(table: Table, subject: Subject) -> bool:
    return any(term.role is Role.TABLE and term.id == table.id for term in fields_of_kind(subject, "person"))


def _holds(name: str, word: str) -> bool:
    """A short English word is inside many others, as "age" is in "average"."""
    for false in grammar().lists["false_kinds"]:
        name = name.replace(false, " ")
    return f" {word}" in f" {name}".replace("_", " ") if word.isascii() and len(word) <= 3 else word in name


def _ends_clause(tokens: Sequence[Token], at: int) -> bool:
    after = next((token for token in tokens[at + 1 :] if "PASS" not in token.senses), None)
    return after is None or not after.senses.kinds.isdisjoint(("COMMA", "STOP", "LINK"))
