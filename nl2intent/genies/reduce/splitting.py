"""Splitting a question that holds two: a selection and what is asked of it, or an edit and what it takes away."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from nl2intent.genies.data.things import lasts
from nl2intent.genies.reduce.binding import bind
from nl2intent.genies.reduce.edits import DROPS, without_dropped
from nl2intent.genies.reduce.figures import every_figure, map_tests, tests_in
from nl2intent.genies.reduce.frame import Frame
from nl2intent.genies.reduce.stored import with_counts_as_ranked
from nl2intent.genies.task.measures import as_column, grouping_of, table_of_rows
from nl2intent.genies.task.model import Figure, Reading, Topic
from nl2intent.genies.task.topics import count_of, table_of_topic, topic_of
from nl2intent.genies.task.units import size_of
from nl2intent.grammar import Token, any_has, kinds_in
from nl2intent.intent import Aggregate
from nl2intent.schema import Subject

_MANNERS = frozenset({"POINTING", "ASKS", "UNWANTED", "LIMITING"})
_SPLITS = DROPS | {"RANK", "CONDITION", "HAS"}


def read_frame(tokens: Sequence[Token], reading: Reading) -> Frame:
    kinds = kinds_in(tokens)
    drops = not kinds.isdisjoint(DROPS) or ("COMMA" in kinds and any_has(tokens[:1], "NOT"))  # 不是A，是B
    if kinds.isdisjoint(_SPLITS) and not drops:
        return bind(tokens, reading)
    if reading.subject.dictionary.loose:
        tokens = with_counts_as_ranked(tokens, reading.subject)
    kept, dropped = without_dropped(tokens) if drops else (list(tokens), [])
    frame = _with_selection(kept, reading)
    if dropped:
        frame.dropped = bind([token for token in dropped if token.senses.kinds.isdisjoint(DROPS | {"ASKS"})], reading)
        frame.dropped.cues.update(kind for token in dropped for kind in token.senses.kinds & (DROPS | _MANNERS))
    return frame


def _topic(token: Token) -> Topic | None:
    senses = token.senses
    return senses.get("TOPIC") or (topic_of(token) if "TABLE" in senses or "FIELD" in senses else None)


def _selects(token: Token, subject: Subject) -> bool:
    if "RANK" in token.senses:
        return True
    tests = tests_in(token.senses["CONDITION"]) if "CONDITION" in token.senses else ()
    return any(t.figure and not (t.figure.measure and as_column(t.figure.measure, subject)) for t in tests)


def _with_selection(tokens: list[Token], reading: Reading) -> Frame:
    if picked := _picked_from_last(tokens):
        frame = bind(tokens[picked:], reading)
        frame.picked = next(token.senses["RANK"] for token in tokens if "RANK" in token.senses)
        frame.cues.add("THESE")
        return frame
    if owners := _owners_of_values(tokens, reading):
        return owners
    found = _find_selection(tokens, reading.subject)
    if found is None:
        return bind(tokens, reading)
    inner, outer, entity = found
    selection, frame = bind(inner, reading), _with_selection(outer, reading)
    if frame.selection:
        return bind(tokens, reading)
    inherited = {} if "NOW" in frame.cues else dict(selection.dates)
    lent = {} if "NOW" in selection.cues or _is_timeless(selection, reading.subject) else dict(frame.dates)
    selection.dates, frame.dates = selection.dates or lent, frame.dates or inherited
    frame.cues -= {"THESE", "DANGLING"}
    if not selection.figures and selection.ranking and not selection.ranking.figure:
        selection.figures = frame.figures[:1]
    for known in selection.figures[:1]:
        frame.conditions = [map_tests(c, partial(_measured_by, known)) for c in frame.conditions]
    others = [topic for topic in frame.topics if topic.mark != "bare" or topic.grouping]
    scoped = "SCOPE" in outer[0].senses
    if (
        (others or (scoped and not frame.topics))
        and _only_counts(frame)
        and (count := count_of(reading.subject, entity))
    ):
        frame.figures = [count]  # 五百元以上的订单，各门店有几笔
        frame.cues.add("COUNTED")
        if frame.dates == inherited and not (entity.table and entity.table.date):
            frame.dates = {}
    if not frame.figures and (any(topic.mark in ("each", "by") for topic in others) or "TOTAL" in frame.cues):
        frame.figures = [Figure(figure.measure) for figure in selection.figures[:1]]
    for known in selection.figures[:1]:  # 合计占比
        frame.figures = [_measured_by(known, figure) for figure in frame.figures]
    timed = all(topic.grouping and topic.grouping.grain for topic in others) and not (scoped and others)
    one = not frame.cues.isdisjoint(("TOTAL", "COUNTED", "EXTREME")) or _aggregate_over(frame.figures, entity)
    if not one and (timed or "SEPARATELY" in frame.cues):
        if all(topic[:2] != entity[:2] for topic in frame.topics):
            frame.topics.insert(0, entity._replace(mark="each", count=None))
        each = grouping_of(entity, reading.subject)
        if each and frame.ranking and frame.ranking.cuts and others and "SEPARATELY" in frame.cues:
            frame.ranking = frame.ranking._replace(within=frame.ranking.within or (each,))  # 各自销量最高的商品
    frame.selection = selection
    return frame


def _is_timeless(selection: Frame, subject: Subject) -> bool:
    """The products with the highest price are the same whichever period's sales are asked of them."""
    rows = [figure.measure for figure in every_figure(selection) if figure.measure and figure.on_rows]
    described = all(lasts(subject.tables[table_of_rows(measure, subject)], subject) for measure in rows)
    return bool(rows) and described and len(rows) == len(every_figure(selection))


def _owners_of_values(tokens: list[Token], reading: Reading) -> Frame | None:
    """有超充桩的场站的充电量 is all that those 场站 delivered: the value chooses them, and narrows nothing else."""
    subject = reading.subject
    for at, token in enumerate(tokens[1:-3], 1):
        if "VALUES" not in token.senses or "HAS" not in tokens[at - 1].senses or "ASPECT" in tokens[at - 1].senses:
            continue
        end = at + 2 + ("TABLE" in tokens[at + 1].senses)
        owner = tokens[end].senses.get("TABLE") if "DE" in tokens[end - 1].senses else None
        table = subject.tables[token.senses["VALUES"].dimension.table]
        rest = [*tokens[: at - 1], *tokens[end + 1 :]]
        if (
            owner
            and owner is not table
            and owner.id in subject.paths[table.id]
            and any_has(tokens[end + 1 :], "MEASURE")
        ):
            frame = bind(rest, reading)
            frame.selection = Frame(topics=[Topic(None, owner, "asked")], values=[token.senses["VALUES"]])
            if table.date and any_has(tokens[:at], "PERIOD"):
                frame.selection.dates = dict(frame.dates)
            if (
                "TOTAL" not in frame.cues
                and not _aggregate_over(frame.figures, Topic(None, owner))
                and not frame.topics
            ):
                frame.topics.append(Topic(None, owner, "each"))
            return frame
    return None


def _only_counts(frame: Frame) -> bool:
    """Whether it asks how many, and names nothing to count or measure."""
    asks = "HOW_MANY" in frame.cues and frame.counter and not size_of(frame.counter)
    return bool(asks) and all(not f.measure for f in frame.figures) and all(t.mark != "bare" for t in frame.topics)


def _measured_by(known: Figure, figure: Figure) -> Figure:
    return figure._replace(measure=known.measure) if figure and figure.steps and not figure.measure else figure


def _picked_from_last(tokens: list[Token]) -> int:
    """Where the question proper starts, after the 第二个 of 第二个的各品类销量; else 0."""
    at = next((at for at, token in enumerate(tokens) if token.senses.kinds.isdisjoint(("LINK", "THESE"))), 0)
    kinds = [token.senses.kinds for token in tokens[at : at + 5]]
    if len(kinds) == 5 and all(
        k in found for k, found in zip(("RANK", "DE", "THAT", "DE", "MEASURE"), kinds, strict=True)
    ):
        return at + 4  # 最高的那个的毛利率
    if len(kinds) > 3 and all(k in found for k, found in zip(("RANK", "DE", "THAT"), kinds, strict=False)):
        split = _topic(tokens[at + 3 + ("DE" in kinds[3] and len(kinds) > 4)])
        if split and split.mark in ("each", "by"):
            return at + 3  # 最高的那个按门店拆开
    if not tokens or tokens[at].rule not in ("rank.nth", "rank.top"):
        return 0
    after = at + 1 + any_has(tokens[at + 1 : at + 2], "DE", "SCOPE")
    topics = [topic for token in tokens[after:] if (topic := _topic(token))]
    if not topics and after == at + 2 and tokens[at].rule == "rank.nth" and after < len(tokens):
        return after if "MEASURE" in tokens[after].senses else 0  # 第二个的毛利 is not second by 毛利
    return after if topics and all(topic.mark in ("each", "by") for topic in topics) and _topic(tokens[after]) else 0


def _find_selection(tokens: list[Token], subject: Subject) -> tuple[list[Token], list[Token], Topic] | None:
    """销售额前三的城市|里各品类的销量, and: quantity by category in|the top 3 cities."""
    for at in range(2, len(tokens) - 2):  # sales in 2024 for|the city that had the most profit in 2023
        entity = (
            _topic(tokens[at])
            if "HAS" in tokens[at + 1].senses and {"IN", "OF"} & tokens[at - 1].senses.kinds
            else None
        )
        measured = any_has(tokens[:at], "MEASURE")
        if entity and entity.mark == "bare" and measured and any(_selects(token, subject) for token in tokens[at:]):
            return tokens[at:], tokens[: at - 1], entity
    for at, token in enumerate(tokens):
        if "RANK" in token.senses and len(tokens) > 4 and (reordered := _ranked_first(tokens, at)):
            return reordered
    for at, token in enumerate(tokens):
        if not _selects(token, subject):
            continue
        near = takewhile(lambda place: "STOP" not in tokens[place].senses, range(at + 1, min(at + 5, len(tokens))))
        head = next((place for place in near if _topic(tokens[place])), None)
        entity = _topic(tokens[head]) if head is not None else None
        if (
            head is None
            or entity is None
            or entity.mark != "bare"
            or (head == at + 1 and "DATE_FIELD" in tokens[head].senses)
        ):
            continue
        pointer = next((p for p in range(head + 1, len(tokens)) if "THESE" in tokens[p].senses), None)
        if pointer and _asks_more(tokens[:pointer], token, entity, tokens[pointer:], subject):
            return tokens[:pointer], tokens[pointer:], entity  # the top two by sales in 2024, and their margin now
        ranked_by = any_has(tokens[head + 1 : head + 2], "BY") or any_has(tokens[:at], "MEASURE")
        if (
            ranked_by
            and token.rule == "rank.top"
            and "OF_EACH" in token.parts[0].senses
            and any(map(_topic, tokens[:at]))
        ):
            return tokens[at:], tokens[:at], entity
        dated = at > 2 and head == at + 1 and "PERIOD" in tokens[at - 1].senses and "OF" in tokens[at - 2].senses
        if dated and token.rule == "rank.top" and any(map(_topic, tokens[:at])):  # monthly sales of last year's top 3
            return tokens[at - 1 :], tokens[: at - 2], entity
        if (
            at
            and head == at + 1
            and not {"IN", "OF", "SCOPE"}.isdisjoint(tokens[at - 1].senses)
            and "RANK" in token.senses
        ):
            before = tokens[: at - 1]
            if (
                any(_topic(other) or "TOTAL" in other.senses for other in before)
                and token.rule == "rank.top"
                and tokens[at - 1].rule == "word"
            ):
                return tokens[at:], before, entity
        while head + 2 < len(tokens) and "AND" in tokens[head + 1].senses and _topic(tokens[head + 2]):
            head += 2
        if _asks_more(tokens[: head + 1], token, entity, tokens[head + 1 :], subject):
            return tokens[: head + 1], tokens[head + 1 :], entity
    return None


def _ranked_first(tokens: list[Token], at: int) -> tuple[list[Token], list[Token], Topic] | None:
    """The rank selects first in 销售额前五但毛利率低于30%的门店, and in "lowest margin products among the top 10"."""
    things = [token for token in tokens if (topic := _topic(token)) and topic.mark == "bare"]
    if len(things) != 1 or not tokens[at].senses["RANK"].cuts or not (entity := _topic(things[0])):
        return None
    place = tokens.index(things[0])
    if (
        place > at + 2
        and "BOTH" in tokens[at + 1].senses
        and not tokens[at + 2].senses.kinds.isdisjoint(("CONDITION", "CALC", "MEASURE"))
    ):
        return [*tokens[: at + 1], things[0]], tokens[at + 2 :], entity
    if place < at and "AMONG" in tokens[at - 1].senses:
        return [tokens[at], things[0], *tokens[at + 1 :]], tokens[: at - 1], entity
    return None


def _aggregate_over(figures: Sequence[Figure], things: Topic) -> bool:
    """Whether each is an aggregate over these things, of which one alone has none."""
    values = [figure.measure.value if figure.measure else None for figure in figures]
    return bool(values and things.table) and all(
        isinstance(value, Aggregate) and things.table and value.table == things.table.id for value in values
    )


def _key_of(token: Token) -> object:
    return token.senses["RANK"].figure if "RANK" in token.senses else "DATE_FIELD" in token.senses


def _asks_which_twice(rest: list[Token]) -> bool:
    """In 最高的客户是谁，最低的是谁, the second question is of the same things, and not of the first one's answer."""
    return (
        sum("WHICH" in token.senses for token in rest) > 1 and not any(map(_topic, rest)) and not any_has(rest, "THESE")
    )


def _asks_more(before: list[Token], selector: Token, entity: Topic, rest: list[Token], subject: Subject) -> bool:
    """Whether the rest of the question needs the selection made first, rather than only further columns."""
    kinds = {kind for token in rest for kind in token.senses.kinds}
    ranks = "RANK" in selector.senses
    takes = next((at for at, token in enumerate(rest) if "TAKES" in token.senses), len(rest))
    takes = next((at for at, token in enumerate(rest[:takes]) if token.rule == "calc.share"), takes)
    if all("TOTAL" not in token.senses for token in rest[:takes]):
        kinds.discard("TOTAL")  # 占总体 names the whole
    if ranks and "RANK" in kinds and "AND" in rest[0].senses and any(map(_topic, rest)):
        return False  # two rankings side by side
    if ranks and "RANK" in kinds and _asks_which_twice(rest):
        return False
    qualifies = any_has(rest[:1], "COMMA", "HAS") and any_has(rest[1:2], "CONDITION")
    if ranks and qualifies and kinds.isdisjoint(("RANK", "WHICH", "HOW_MANY", "THESE", "SCOPE", "TOPIC", "MEASURE")):
        return False  # 毛利率最低的5个商品，销售额至少10万 says which take part
    if ranks and (kinds & {"RANK", "BOUND"} or any(_selects(token, subject) for token in rest)):
        return True
    if ranks and rest and "SCOPE" in rest[0].senses and kinds & {"WHICH", "HOW_MANY"} and kinds & {"CALC", "VALUES"}:
        return True  # 前十的商品中哪些同比下降
    if ranks and rest and rest[0].rule == "agg.total" and rest[0].parts[0].end - rest[0].start > 1:
        return True  # 前三名门店合计销售额
    of_rows = ranks and all(f.on_rows for token in (*before, *rest) for f in token.senses.get("MEASURE", ()))
    for at, token in enumerate(rest):
        topic = _topic(token)
        if of_rows and topic and topic.mark == "asked" and topic.grouping and topic.grouping.grain:
            continue  # 最大的是哪个，哪年建的
        if topic is None or (
            topic.mark == "each" and ("PER" in token.parts[0].senses or (at and "OF_EACH" in rest[at - 1].senses))
        ):
            continue  # the top two in each city
        own, other = table_of_topic(entity, subject), table_of_topic(topic, subject)
        determined = entity.table and other in subject.paths[own or ""] and topic.mark in ("bare", "asked")
        if not determined and topic[:2] != entity[:2] and topic[:2] != (None, None):
            return True
    if "TOTAL" in kinds and kinds & {"HOW_MANY", "CALC", "TAKES"} and ranks:
        return True
    if "MEASURE" not in kinds:
        return False
    shown = [figure for token in rest for figure in token.senses.get("MEASURE", ())]
    keys = [figure for token in before for figure in token.senses.get("MEASURE", ())]
    if not ranks and entity.table and _aggregate_over(shown, entity) and "SEPARATELY" not in kinds:
        return True  # 成本超过5000的运单的平均重量
    if ranks and not keys and not any(_key_of(token) for token in before):
        return False  # the top 3 stores by sales excluding online
    by_rows = ranks and keys and keys[-1].on_rows and not all(figure.on_rows for figure in shown)
    dated_twice = kinds & {"PERIOD", "NOW"} and any(token.senses.kinds & {"PERIOD", "NOW"} for token in before)
    return bool(by_rows or dated_twice or (kinds & {"VALUES", "TOTAL"} and "SEPARATELY" not in kinds))
