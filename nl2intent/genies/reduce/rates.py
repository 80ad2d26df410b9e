"""In a loose subject, figures that are one column divided by another, though the question doesn't say "divide"."""

from __future__ import annotations

from decimal import Decimal

from nl2intent.errors import UnsupportedError
from nl2intent.genies.data.naming import stems
from nl2intent.genies.data.wordlist import part_of_speech
from nl2intent.genies.query import grammar
from nl2intent.genies.reduce.figures import every_figure, map_figures
from nl2intent.genies.reduce.frame import Frame, Setting
from nl2intent.genies.task.measures import aggregate_rows, as_column
from nl2intent.genies.task.model import Figure, Step
from nl2intent.genies.task.units import Size, field_size
from nl2intent.intent import Across, Agg, Arithmetic, Column, Grain, Grouping, Measure, Operator, PerPeriod, Share, Unit
from nl2intent.schema import Dimension, Storage, Subject

_DAYS = Size("time", Decimal(86400))


def read_rates(frame: Frame, setting: Setting) -> None:
    """平均每句的字数 divides by 句数, and 女队员比例 by 队员人数."""
    made: dict[Figure, Figure] = {}
    _per_day_of_length(frame, setting.subject)

    def as_rate(figure: Figure) -> Figure:
        if growth := _stored_growth(figure, frame, setting.subject):
            return growth
        rows = as_column(figure.measure, setting.subject) if figure.measure and len(figure.steps) == 1 else None
        if rows is None or not isinstance(rows.value, Column):
            return figure
        if isinstance(figure.steps[0], Share) and _is_share(setting.subject.dimensions[rows.value.id]):
            return Figure(figure.measure)  # 占了多大的市场份额
        own = setting.subject.tables[setting.subject.dimensions[rows.value.id].table]
        step = figure.steps[0]
        per = setting.subject.dimensions.get(step.dimension.id or "") if isinstance(step, Across) else None
        elsewhere = per and per.type == "number" and per.table != own.id and own.things  # 平均一台 is no 台数 of a link
        if per and getattr(step, "agg", None) is Agg.AVG and (per.id == own.key_dimension or elsewhere):
            return Figure(aggregate_rows(rows, Agg.AVG, setting.subject))  # each of its own rows
        divisor = _divisor(setting.subject.dimensions[rows.value.id], figure.steps[0], frame, setting)
        if divisor is None:
            return figure
        right, share = Measure(value=Column(id=divisor.id)), isinstance(figure.steps[0], Share)
        rate = Figure(Measure(value=Arithmetic(operator=Operator.DIVIDE, left=rows, right=right, percent=share)))
        made[Figure(figure.measure)] = rate
        return rate

    map_figures(frame, as_rate)
    if made:
        frame.figures = list(dict.fromkeys(made.get(figure, figure) for figure in frame.figures))
        frame.part = None


def _per_day_of_length(frame: Frame, subject: Subject) -> None:
    """Where a thing lasts some days and has no daily rows, 每天的价格 divides by them."""
    daily = [t for t in frame.topics if t.mark == "each" and t.grouping == Grouping(grain=Grain.DAY)]
    values = [figure.measure.value for figure in every_figure(frame) if figure.measure and figure.on_rows]
    own = [subject.dimensions[value.id] for value in values if isinstance(value, Column)]
    if not daily or len(set(own)) != 1 or _has_days(own[0], subject):
        return
    if any(field_size(other) == _DAYS for other in subject.dimensions_of(own[0].table) if other is not own[0]):
        frame.topics = [topic for topic in frame.topics if topic not in daily]
        map_figures(frame, lambda f: f._replace(steps=(PerPeriod(unit=Unit.DAY),)) if f.on_rows else f, tests=False)


def _stored_growth(figure: Figure, frame: Frame, subject: Subject) -> Figure | None:
    """With no date to compare along, 同比涨幅 is the column that holds it."""
    if len(figure.steps) != 1 or not figure.comparison or figure.comparison.sign < 0:
        return None
    rows = as_column(figure.measure, subject) if figure.measure else None
    own = subject.dimensions[rows.value.id] if rows and isinstance(rows.value, Column) else None
    tables = [own.table] if own else [topic.table.id for topic in frame.topics if topic.table] or list(subject.tables)
    words = tuple(grammar().lists["growths"])
    growths = [
        dimension
        for table in tables
        if not subject.tables[table].date or subject.tables[table].things
        for dimension in subject.dimensions_of(table)
        if dimension.type == "number" and any(word in dimension.name for word in words)
    ]
    named = [growth for growth in growths if own and growth.name.startswith(own.name)]
    found = _only(named or [growth for growth in growths if growth.name.startswith(words) or not figure.measure])
    return Figure(Measure(value=Column(id=found.id))) if found else None


def _divisor(column: Dimension, step: Step, frame: Frame, setting: Setting) -> Dimension | None:
    subject = setting.subject
    others = [d for d in subject.dimensions_of(column.table) if d.type == "number" and d is not column]
    if isinstance(step, Across) and step.agg is Agg.AVG:
        per = subject.dimensions.get(step.dimension.id or "")
        if per and per.type == "number":
            return per
        return _only([d for d in others if per and _counts(d, subject.tables[per.table].name)])
    if isinstance(step, PerPeriod) and step.unit is Unit.DAY and not _has_days(column, subject):
        return _only([d for d in others if field_size(d) == _DAYS])
    if isinstance(step, Share) and "TAKES" not in frame.cues:
        return _whole_of(column, others, setting.question)
    return None


def _is_share(column: Dimension) -> bool:
    return column.percent or column.name.endswith(tuple(grammar().lists["share_endings"]))


def _only(found: list[Dimension]) -> Dimension | None:
    return found[0] if len(found) == 1 else None


def _counts(column: Dimension, things: str) -> bool:
    return things in stems(column.name, "count_endings")


def _has_days(column: Dimension, subject: Subject) -> bool:
    date = subject.dimensions.get(subject.own_dates[column.table] or "")
    return date is not None and date.stored_as is not Storage.YEAR and not subject.tables[column.table].things


def _whole_of(part: Dimension, others: list[Dimension], question: str) -> Dimension | None:
    """The column whose name ends the part's. With none, 退货比例 may still be of some other column, so it is asked."""
    whole = _only(
        [other for other in others if part.name.endswith(other.name.lstrip("".join(grammar().lists["total_prefixes"])))]
    )
    verbs = [stem for stem in stems(part.name, "amount_endings") if part_of_speech(stem[-2:]) == "v"]
    said = any(stem[-2:] + word in question for stem in verbs for word in grammar().lists["rate_words"])
    if whole is None and said and others:
        raise UnsupportedError(
            f"say what {part.title('en')} is divided by", f"请说明{part.name}要除以什么，例如“{part.name}占…的比例”"
        )
    return whole
