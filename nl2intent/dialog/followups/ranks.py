"""The edits that order the rows, and those that select from the last result."""

from __future__ import annotations

from nl2intent.dialog.followups.opening import opened
from nl2intent.dialog.followups.pointing import asks_beneath, selects
from nl2intent.dialog.followups.totals import asks_mean_of_rows
from nl2intent.dialog.followups.wording import narrows
from nl2intent.errors import UnsupportedError
from nl2intent.genies.reduce.assembly import build_intent
from nl2intent.genies.reduce.figures import tests_in
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.reduce.ranking import opposite
from nl2intent.genies.task.measures import grouping_of
from nl2intent.genies.task.model import Figure, Ranking
from nl2intent.intent import Among, Grouping, Intent, Kind, Limit, Not, Order
from nl2intent.schema import Subject


def edit_ranking(base: Frame, new: Frame, main: Figure | None) -> list[str]:
    known, ranking = base.ranking, new.ranking
    if "REVERSE" in new.cues and known and (ranking is None or ranking == Ranking(None)):
        base.ranking = known._replace(order=opposite(known.order or Order.DESC))
        return ["sort"]
    if "REVERSE" in new.cues and known and ranking and not (ranking.figure or ranking.superlative) and ranking.cuts:
        known = known._replace(order=opposite(known.order or Order.DESC), count=None)  # 倒过来排，取前三个
    if ranking is None or (
        known and ranking.order is None and not ranking.cuts and ranking.figure in (None, known.figure)
    ):
        return []
    figure = ranking.figure
    if isinstance(figure, Figure) and figure.measure is None:
        figure = next((f for f in reversed(base.figures) if f.steps), main)
        if figure is None:
            raise UnsupportedError("say which figure to sort by", "请说明按哪个指标排序")
    elif figure is None:
        figure = (known and known.figure) or main
    ranking = ranking._replace(figure=figure, within=ranking.within or (known.within if known else ()))
    if known and known.figure == figure and not ranking.superlative and ranking.cuts:
        ranking = _in_known_order(ranking, known, new)
    elif (
        known
        and known.cuts
        and not ranking.count
        and not ranking.fraction
        and not new.topics
        and "THESE" not in new.cues
        and "ONLY" not in new.cues
    ):
        ranking = ranking._replace(count=known.count, fraction=known.fraction)  # 最低的呢 keeps the three
    base.ranking = ranking
    base.topics = [t._replace(mark="head") if t.mark == "each" and len(base.topics) == 1 else t for t in base.topics]
    return ["rank" if ranking.cuts else "sort"]


def _in_known_order(ranking: Ranking, known: Ranking, new: Frame) -> Ranking:
    """只要前三 and 第二个 count from the top of the list as it was shown."""
    if known.cuts and not ranking.nth and new.cues.isdisjoint(("THESE", "ONLY")):
        return ranking
    order = known.order or Order.DESC
    return ranking._replace(order=order if ranking.order is Order.DESC else opposite(order), settled=True)


def selects_from(previous: Intent, base: Frame, new: Frame, subject: Subject) -> bool:
    """Whether 它们 must be fixed first, because the new question would select other groups by the old rule."""
    if not selects(previous):
        return False
    totals = "TOTAL" in new.cues and not new.topics and not new.ranking and "SEPARATELY" not in new.cues
    totals = totals and not (subject.dictionary.loose and new.figures and not previous.table)
    totals = totals and not _is_one_total(previous, subject)
    if (new.dropped and new.dropped.conditions) or ("REPLACE" in new.cues and new.values and subject.dictionary.loose):
        return False  # the rule itself is what changes
    reverses = (
        previous.limit and new.ranking and not new.ranking.cuts and "REPLACE" not in new.cues and "THESE" in new.cues
    )
    if totals or reverses or asks_mean_of_rows(base, new, subject):
        return True
    if previous.limit and asks_beneath(previous, new, subject):
        return True
    same = previous.dimensions if subject.dictionary.loose else ()
    regrouped = any(topic.mark in ("each", "by") and grouping_of(topic, subject) not in same for topic in new.topics)
    if previous.limit and not previous.table and "THESE" in new.cues and "TREND" in new.cues:
        return True
    if "THESE" not in new.cues and "DRILL" not in new.cues:
        # After the top three, 再按月 splits those three, and doesn't choose three months among all stores.
        splits = regrouped and "ADD" in new.cues and new.cues.isdisjoint(("REPLACE", "ONLY")) and not new.ranking
        return bool(splits and previous.limit and not previous.limit.within and not previous.table)
    regrouped = regrouped or bool("DRILL" in new.cues and new.topics)
    others = not (previous.table or subject.dictionary.loose) and any(  # 那个月哪个门店最高
        topic.mark == "asked" and grouping_of(topic, subject) not in previous.dimensions for topic in new.topics
    )
    recut = previous.limit and (
        new.conditions
        or (new.ranking and (new.ranking.figure or others))
        or (previous.table and any(not f.on_rows for f in new.figures))
    )
    return bool(new.dates or (new.values and (previous.limit or new.figures)) or regrouped or recut)


def _is_one_total(previous: Intent, subject: Subject) -> bool:
    return subject.dictionary.loose and not previous.table and previous.limit == Limit(count=1)


def pin_selection(previous: Intent, base: Frame, subject: Subject) -> None:
    changes: dict[str, object] = {"totals": False}
    key = subject.tables[previous.table].key_dimension if previous.kind is Kind.DETAIL and previous.table else None
    if key and previous.limit and not previous.limit.within:
        changes |= {"dimensions": (Grouping(id=key),), "metrics": ()}
    among = Among(selection=previous.model_copy(update=changes))
    base.conditions = [c for c in base.conditions if all(t.figure and t.figure.on_rows for t in tests_in(c))] + [among]
    base.pinned, base.ranking = (among,), None
    base.cues.discard("PLACING")


def picked(previous: Intent, ranking: Ranking, setting: Setting) -> Intent:
    """The last question, cut to the 第二个 that the new one is about."""
    base = opened(previous, setting.subject)
    if not (previous.dimensions and (base.ranking or (not ranking.nth and base.figures))):
        raise UnsupportedError("the last result has no order to pick from", "上一个结果没有排名，无法按名次选取")
    known = base.ranking
    edit_ranking(base, Frame(ranking=ranking, cues={"THESE"}), next(iter(base.figures), None))
    cut = base.ranking
    if known and known.cuts and cut and (cut.order != known.order or cut.judged or known.offset):
        pin_selection(previous, base, setting.subject)  # the lowest of a top five isn't the lowest of all
        base.ranking = cut._replace(offset=ranking.offset)
    return build_intent(base, setting)


def drop_places(previous: Intent, base: Frame, new: Frame, setting: Setting) -> list[str]:
    """去掉第一名 leaves out that row, where 去掉前五 after a top five lifts the cut."""
    dropped, known = new.dropped, base.ranking
    ranking = dropped.ranking if dropped else None
    if not dropped or not ranking or not ranking.cuts or setting.subject.dictionary.loose or previous.table:
        return []
    if dropped.cues.isdisjoint(("EXCEPT", "EXCEPT_END")) or "LIMITING" in dropped.cues or not previous.dimensions:
        return []
    same_cut = known and known.cuts and (known.count, known.fraction) == (ranking.count, ranking.fraction)
    if same_cut and not ranking.nth:
        return []
    left_out = Not(item=Among(selection=picked(previous, ranking, setting)))
    if known and known.cuts:
        pin_selection(previous, base, setting.subject)
        base.ranking = known._replace(count=None, fraction=None, offset=0, within=())
    base.conditions.append(left_out)
    base.pinned += (left_out,)
    new.dropped = None
    return ["add_filter"]


def show_all(base: Frame, new: Frame, subject: Subject) -> list[str]:
    """所有客户呢 lifts the cut, and whatever said which 客户."""
    others = {"THESE", "WHICH", "HOW_MANY", "DETAIL", "INFO", "TOTAL", "SEPARATELY", "ALL_TIME", "NAME", "SORT", "ADD"}
    if "ALL" not in new.cues or new.cues & others or narrows(new) or new.figures or new.dropped or new.chart:
        return []
    named = [grouping_of(topic, subject) for topic in new.topics if topic.mark == "bare"]
    shown = [grouping_of(topic, subject) for topic in base.topics]
    if len(named) < len(new.topics):
        return []
    values = [values for values in base.values if Grouping(id=values.dimension.id) in named]
    base.values = [known for known in base.values if known not in values]
    if base.ranking and base.ranking.cuts and all(grouping in shown for grouping in named):
        base.ranking = base.ranking._replace(count=None, fraction=None, offset=0, within=(), superlative=None)
        return ["remove_rank"]
    return ["remove_filter"] if values else []


def lift_cut(base: Frame, new: Frame) -> list[str]:
    """After a top three, 超过两个的都列出来 selects by the bound instead."""
    ranking = base.ranking
    everyone = {"ALL", "SORT"} <= new.cues and "THESE" not in new.cues and not (new.ranking and new.ranking.cuts)
    if ranking and ranking.cuts and everyone:  # 所有题材都照这样排出来
        base.ranking = ranking._replace(count=None, fraction=None, offset=0, within=(), superlative=None)
        return ["remove_rank"]
    if not (ranking and ranking.cuts and new.conditions) or new.ranking or "ALL" not in new.cues or "THESE" in new.cues:
        return []
    if ranking.figure not in [test.figure for condition in base.conditions for test in tests_in(condition)]:
        return []
    base.ranking = ranking._replace(count=None, fraction=None, offset=0, within=(), superlative=None)
    return ["remove_rank"]
