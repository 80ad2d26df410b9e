"""What the rows say, in a sentence or two. Every figure in it is a cell of the rows."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from nl2intent.agent.amounts import amount_text, group_text, is_number
from nl2intent.agent.charts import Figures
from nl2intent.agent.listing import MAX_LISTED, cell_text, listing
from nl2intent.agent.periods import comparison_of, is_running_row, is_whole_row, named_periods
from nl2intent.genies.reduce.adding import separators
from nl2intent.intent import (
    Change,
    Comparator,
    Compare,
    Grouping,
    Growth,
    Kind,
    Limit,
    Measure,
    Order,
    Period,
    Rank,
    Share,
    all_of,
    conjuncts,
    is_bound,
)
from nl2intent.intent.calendar import base_step, shift, unit_of_grain
from nl2intent.restate import group_noun, is_percent, period_text
from nl2intent.restate.periods import period_name
from nl2intent.restate.wording import bracketed, listed, pick, subject_is
from nl2intent.sources import Cell

MAX_NAMED = 3
Cells = Sequence[Cell]
_SUPERLATIVES = {Order.DESC: ("最高", "highest"), Order.ASC: ("最低", "lowest")}


def group_rows(table: Figures) -> Sequence[Cells]:
    """The rows without the total row."""
    return table.rows[:-1] if table.intent.totals else table.rows


def is_empty(table: Figures) -> bool:
    """True if nothing matched. A count of zero is an answer."""
    rows, intent = group_rows(table), table.intent
    return not rows or (not intent.dimensions and not intent.table and all(cell is None for cell in rows[0]))


def row_name(row: Cells, table: Figures) -> str:
    intent = table.intent
    pairs = zip(row, intent.dimensions, strict=False)
    return " / ".join(group_text(cell, grouping, intent, table.subject, table.language) for cell, grouping in pairs)


def sentences(parts: Sequence[str], language: str) -> str:
    ended = [part[:1].upper() + part[1:] + pick(language, "。", ".") for part in parts if part]
    return pick(language, "", " ").join(ended)


def movement(change: float, amount: str, language: str, *, of_percent: bool = False) -> str:
    """增长8.3%, down 2 points; `amount` has no sign."""
    if change == 0:
        return pick(language, "持平", "unchanged")
    rise = "上升" if of_percent else "增长"
    return pick(language, rise if change > 0 else "下降", "up " if change > 0 else "down ") + amount


def summarize(table: Figures, *, truncated: bool = False, covered: Period | None = None) -> str:
    """`covered` is the period that the data spans, for a result with no rows."""
    return sentences(_Summary(table, truncated).parts(covered), table.language)


def _growth(measure: Measure) -> Growth | None:
    last = measure.calculations[-1] if measure.calculations else None
    return last if isinstance(last, Growth) else None


def _numerator(share: Measure) -> Measure:
    narrowed = all_of([*conjuncts(share.filter), *conjuncts(share.part)])
    return share.model_copy(update={"calculations": share.calculations[:-1], "filter": narrowed, "part": None})


class _Summary:
    def __init__(self, table: Figures, truncated: bool) -> None:
        self.table, self.truncated = table, truncated
        self.intent, self.language, self.rows = table.intent, table.language, group_rows(table)
        self.measures = dict(enumerate(self.intent.metrics, len(self.intent.dimensions)))  # by column
        self.comma, self.semicolon = self.say("，", ", "), self.say("；", "; ")

    def say(self, chinese: str, english: str) -> str:
        return pick(self.language, chinese, english)

    def _is(self, name: str, chinese: str = "") -> str:
        return self.say(name + chinese, subject_is(name) + " ")

    def parts(self, covered: Period | None) -> list[str]:
        if is_empty(self.table):
            span = covered and self.say("现有数据覆盖{}", "the data covers {}").format(
                period_text(covered, self.language)
            )
            return [self.say("没有符合条件的数据", "no rows match"), span or ""]
        if self.intent.kind is Kind.DETAIL or not self.measures:
            return [listing(self.table, self.rows, truncated=self.truncated)]
        if len(self.rows) == 1 and not self._is_winner():
            name = row_name(self.rows[0], self.table)
            return [self._when() + (name and name + self.say("：", ": ")) + self._figures(self.rows[0])]
        only_time = len(self.intent.dimensions) == 1 and self.intent.dimensions[0].is_timeline
        by_figure = any(isinstance(sort.by, Measure) for sort in self.intent.sort)
        main = self._trend() if only_time and not by_figure and not self.truncated else self._leaders()
        total = self.say("合计：", "in total: ") + self._figures(self.table.rows[-1]) if self.intent.totals else ""
        return [self._passing(), main, total]

    def _passing(self) -> str:
        """How many groups meet a bound, which is what 哪些门店… asks first."""
        intent, count = self.intent, len(self.rows)
        if len(intent.dimensions) != 1 or intent.limit or self.truncated or intent.dimensions[0].grain:
            return ""
        noun = group_noun(intent.dimensions[0], self.table.subject, self.language)
        bounded = any(map(is_bound, conjuncts(intent.filter)))
        return self.say(f"共{count:,}个{noun}符合条件", f"{count:,} meet the condition") if bounded else ""

    def _is_winner(self) -> bool:
        """True for the one row that answers 最高的是哪个."""
        intent = self.intent
        ranked = [sort.by for sort in intent.sort] == list(intent.metrics[:1]) and len(intent.metrics) == 1
        return ranked and bool(intent.dimensions) and intent.limit == Limit(count=1)

    def _when(self) -> str:
        """The period, where there is one and the groups don't name it."""
        periods = named_periods(self.intent)
        if len(periods) != 1 or any(grouping.is_timeline for grouping in self.intent.dimensions):
            return ""
        compared = next(
            filter(None, (comparison_of(self.intent, m, self.table.subject) for m in self.intent.metrics)), None
        )
        return self.say("{}，", "for {}, ").format(period_name(compared[0] if compared else periods[0], self.language))

    def _amount(self, row: Cells, column: int) -> str:
        return amount_text(row[column], self.measures[column], self.table.subject, self.language)

    def _changes_of(self, measure: Measure) -> dict[Growth, dict[Change, int]]:
        """The columns of each comparison that is made of this measure."""
        found: dict[Growth, dict[Change, int]] = {}
        for column, other in self.measures.items():
            if (growth := _growth(other)) and other.model_copy(
                update={"calculations": other.calculations[:-1]}
            ) == measure:
                found.setdefault(growth.model_copy(update={"figure": Change.RATE}), {})[growth.figure] = column
        return found

    def _figures(self, row: Cells) -> str:
        """One row's figures, each with its change."""
        clauses, told = [], set[int]()
        for column in sorted(self.measures, key=lambda column: _growth(self.measures[column]) is not None):
            if column in told:
                continue
            name, changes = self.table.columns[column], self._changes_of(self.measures[column])
            if row[column] is None:
                texts = [name + self.say("没有数据", " has no data")]
            else:
                texts = [self._is(name, "为") + self._amount(row, column)]
                for at in self._shares_of(column, row):
                    told.add(at)
                    texts.append(self._share(row, at))
            for columns in changes.values():
                if change := self._change(row, column, columns):
                    told.update(columns.values())
                    texts += [change] * (row[column] is not None)
            clauses.append(self.comma.join(texts))
        return self.semicolon.join(clauses[:MAX_LISTED])

    def _change(self, row: Cells, column: int, columns: dict[Change, int]) -> str | None:
        of_percent = is_percent(self.measures[column], self.table.subject)
        preferred = (Change.DIFFERENCE, Change.RATE) if of_percent else (Change.RATE, Change.DIFFERENCE)
        figures = [columns[figure] for figure in preferred if figure in columns]
        if not figures:
            return None
        base = self._base_name(self.measures[figures[0]]) or self._base_of_row(row, self.measures[figures[0]])
        for figure in figures:
            if is_number(change := row[figure]):
                amount = amount_text(abs(change), self.measures[figure], self.table.subject, self.language)
                moved = movement(change, amount, self.language, of_percent=of_percent)
                if Change.BASE in columns:
                    base += bracketed(self._amount(row, columns[Change.BASE]), self.language)
                return self.say(f"较{base}{moved}", f"{moved} against {base}")
        return self.say(f"{base}没有可比的数据", f"with nothing to compare in {base}")

    def _base_name(self, measure: Measure) -> str | None:
        if any(grouping.is_timeline for grouping in self.intent.dimensions):
            return None
        compared = comparison_of(self.intent, measure, self.table.subject)
        return compared and period_name(compared[1], self.language)

    def _base_of_row(self, row: Cells, measure: Measure) -> str:
        growth, periods = _growth(measure), named_periods(self.intent)
        for column, grouping in enumerate(self.intent.dimensions):
            if not (growth and unit_of_grain(grouping.grain) and isinstance(cell := row[column], date)):
                continue
            if step := base_step(growth.base, periods[0] if periods else None, grouping.grain):
                name = cell_text(shift(cell, step.unit, -step.times), column, self.table)
                cut = is_running_row(row, self.table)
                return self.say(f"{name}同期", f"the same days of {name}") if cut else name
        return self.say("基期", "the base period")

    def _headline(self) -> tuple[int, Order]:
        """The column that the question is about: the one sorted by, else a change, else the first."""
        for sort in self.intent.sort:
            for column, measure in self.measures.items():
                if measure == sort.by:
                    return column, sort.order
        first = min(self.measures)
        wanted = Change.DIFFERENCE if is_percent(self.measures[first], self.table.subject) else Change.RATE
        changes = (columns[wanted] for columns in self._changes_of(self.measures[first]).values() if wanted in columns)
        column = next(changes, first)
        ranks = any(isinstance(calculation, Rank) for calculation in self.measures[column].calculations)
        return column, Order.ASC if ranks or self._asks_for_falls(self.measures[column]) else Order.DESC

    def _asks_for_falls(self, measure: Measure) -> bool:
        """Of the groups that fell, the one that fell furthest matters most."""
        return _growth(measure) is not None and any(
            isinstance(leaf, Compare) and _growth(leaf.left) and leaf.comparator in (Comparator.LT, Comparator.LE)
            for leaf in conjuncts(self.intent.filter)
        )

    def _ranked(self, column: int, order: Order) -> list[Cells]:
        figures = [(cell, row) for row in self.rows if is_number(cell := row[column])]
        return [row for _, row in sorted(figures, key=lambda pair: pair[0], reverse=order is Order.DESC)]

    def _shares_of(self, column: int, row: Cells) -> list[int]:
        """The column, if there is one, that gives this figure as a share of its whole."""
        return [
            at
            for at, measure in self.measures.items()
            if measure.calculations and isinstance(measure.calculations[-1], Share) and row[at] is not None
            if _numerator(measure) == self.measures[column]
        ][:1]

    def _share(self, row: Cells, column: int) -> str:
        return self.say("占{}", "a share of {}").format(self._amount(row, column))

    def _titled(self, row: Cells, column: int) -> str:
        return self.table.columns[column] + self.say("", " ") + self._amount(row, column)

    def _named(self, rows: Sequence[Cells], column: int) -> str:
        """销量前三的商品的毛利率 ranks by one metric and asks for another, so each row comes with both."""
        plain = [at for at, measure in self.measures.items() if not measure.calculations]
        others = [at for at in plain if at != column] if column in plain else []

        def figures(row: Cells) -> str:
            shares = [self._share(row, at) for at in self._shares_of(column, row)]
            beside = [self._titled(row, at) for at in others[: MAX_NAMED - 1] if row[at] is not None]
            return bracketed(self.comma.join([self._amount(row, column), *shares, *beside]), self.language)

        return listed((row_name(row, self.table) + figures(row) for row in rows), self.language)

    def _some(self, rows: Sequence[Cells], column: int) -> str:
        return self._named(rows[:MAX_NAMED], column) + self.say("等", " among others") * (len(rows) > MAX_NAMED)

    def _extreme(self, ranked: list[Cells], column: int, order: Order) -> tuple[str, int]:
        """The clause on the rows that share the first place, and how many they are."""
        tied = [row for row in ranked if row[column] == ranked[0][column]]
        names = self._some(tied, column)
        chinese, english = _SUPERLATIVES[order]
        return self.say(f"{chinese}的是{names}", f"{english} for {names}"), len(tied)

    def _leaders(self) -> str:
        column, order = self._headline()
        ranked, name, limit = self._ranked(column, order), self.table.columns[column], self.intent.limit
        apart = {Grouping(id=name) for name in separators(self.measures[column], self.table.subject)}
        if not ranked or (len(ranked) > 1 and not apart.isdisjoint(self.intent.dimensions)):  # yen don't beat dollars
            return listing(self.table, self.rows, truncated=self.truncated)
        if base := self._base_name(self.measures[column]):
            name += bracketed(self.say(f"对比{base}", f"against {base}"), self.language)
        # A cut keeps the true leaders only if it is from the top of this very column.
        from_top = [sort.by for sort in self.intent.sort[:1]] == [self.measures[column]] and not (
            limit and limit.offset
        )
        partial = (self.truncated or limit) and not (from_top and not (self.truncated and limit and limit.within))
        all_equal = len(ranked) == len(self.rows) > 1 and ranked[0][column] == ranked[-1][column]
        partial = partial or (all_equal and (self.truncated or limit))
        lead = self._when() + self.say("所列各行中，", "among the rows shown, ") * bool(partial) + self._is(name)
        if all_equal:
            return lead + self.say("均为{}", "{} in every row").format(self._amount(ranked[0], column))
        if limit and limit.within:
            return lead + self._leaders_within(ranked, column, order, limit.within)
        first, tied = self._extreme(ranked, column, order)
        runners_up = ranked[tied:MAX_NAMED]
        then = self.say("，其次是{}", ", then {}").format(self._named(runners_up, column)) if runners_up else ""
        return lead + first + then

    def _leaders_within(self, ranked: list[Cells], column: int, order: Order, within: Sequence[Grouping]) -> str:
        places = [self.intent.dimensions.index(grouping) for grouping in within]
        firsts: dict[tuple[Cell, ...], Cells] = {}
        for row in ranked:
            firsts.setdefault(tuple(row[place] for place in places), row)
        groups = listed((group_noun(each, self.table.subject, self.language) for each in within), self.language)
        names = self._some(list(firsts.values()), column)
        chinese, english = _SUPERLATIVES[order]
        return self.say(f"在各{groups}内{chinese}的是{names}", f"{english} within each {groups} for {names}")

    def _dated(self, row: Cells) -> str:
        return self.say("{}，", "for {}, ").format(row_name(row, self.table)) + self._figures(row)

    def _trend(self) -> str:
        dated = [row for row in self.rows if row[0] is not None]
        if not dated:
            return self._leaders()
        latest = max(dated, key=lambda row: str(row[0]))
        column = min(self.measures)
        ranked = [row for row in self._ranked(column, Order.DESC) if is_whole_row(row, self.table)]
        lead = self._dated(latest)
        if len(self.rows) == 2:
            earlier = next(row for row in self.rows if row is not latest)
            return self._dated(earlier) + self.semicolon + lead
        if len(ranked) < 2 or ranked[0][column] == ranked[-1][column]:
            return lead
        high, low = self._extreme(ranked, column, Order.DESC)[0], self._extreme(ranked[::-1], column, Order.ASC)[0]
        name = self._is(self.table.columns[column])
        whole = self.say("完整的各期中，", "among whole periods, ") * (
            not all(is_whole_row(r, self.table) for r in dated)
        )
        return lead + self.semicolon + whole + name + high + self.say("，", " and ") + low
