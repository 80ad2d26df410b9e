"""Hypothesis strategies. `intents()` draws valid Intents of every shape that fit `world.subject()`."""

from datetime import date, datetime

from hypothesis import reject
from hypothesis import strategies as st
from pydantic import ValidationError

from nl2intent.errors import UnsupportedError
from nl2intent.intent import Grain, Intent
from nl2intent.schema import check_intent
from tests.sql import world


def _period(start, end, unit=None, count=1, **more):
    return {"start": start and date(*start), "end": end and date(*end), "unit": unit, "count": count, **more}


PERIODS = [
    _period((2025, 1, 1), (2026, 1, 1), "year"),
    _period((2024, 1, 1), (2025, 1, 1), "year"),
    _period((2025, 3, 1), (2025, 4, 1), "month"),
    _period((2025, 2, 1), (2025, 3, 1), "month"),
    _period((2025, 1, 1), (2025, 2, 1), "month"),
    _period((2024, 2, 1), (2024, 3, 1), "month"),
    _period((2025, 1, 1), (2025, 4, 1), "quarter"),
    _period((2025, 3, 10), (2025, 3, 17), "week"),
    _period((2025, 3, 9), (2025, 3, 16), "day", 7),
    _period((2024, 2, 29), (2024, 3, 31)),
    _period((2024, 3, 10), None),
    _period(None, (2025, 2, 1)),
    {"start": datetime(2025, 3, 9, 10, 30), "end": datetime(2025, 3, 15, 11)},
]
_GRAINS = ["month", "month", "day", *(grain for grain in Grain if not grain.is_cycle and grain != "named")]
_CYCLES = ["hour_of_day", "day_of_week", "month_of_year"]
_VALUES = {
    "city": world.CITIES,
    "region": ["east", "West", "west"],
    "tier": ["1", "2", "10"],
    "stores.id": ["1", "10"],
    "channel": world.CHANNELS,
    "member": ["true", "false"],
    "size": ["big", "little"],
    "destination.region": ["east"],
    "category": world.CATEGORIES,
    "amount": ["2", "-4"],
}
_OF_STORES = ["city", "region", "tier", "stores.id"]
_OF_ORDERS = [*_OF_STORES, "channel", "member", "size", "destination.region", "amount"]
_ORDER_METRICS = list(world.dictionary()["tables"]["orders"]["metrics"])
# Metrics, and the dimensions that all of them reach.
_FAMILIES = [
    ([*_ORDER_METRICS, "basket", "spend", "units"], _OF_ORDERS),
    (["sales", "order_count", "buyers", "refund", "net", "on_hand"], _OF_STORES),
    (["order_count", "open_count", "weighed", "buyers", "units"], ["category", "channel", "city"]),
    (["store_count", "kinds", "units"], ["channel", "size"]),
]


class _Author:
    def __init__(self, random):
        self.random, self.pick = random, random.choice
        self.metrics, self.dimensions = random.choices(_FAMILIES, [5, 4, 2, 1])[0]
        self.has_dates = "kinds" not in self.metrics
        self.of_orders = "amount" in self.dimensions
        self.numbers = ["amount", "weight", "area"] if self.of_orders else ["area"] * ("tier" in self.dimensions)
        self.keys = []

    def chance(self, share):
        return self.random.random() < share

    def some(self, options, most=2):
        return self.random.sample(options, self.random.randint(1, min(most, len(options))))

    def grouping(self):
        if self.numbers and self.chance(0.12):
            bins = self.pick([{"width": 4}, {"width": 0.1}, {"edges": [1, 4, 20]}, {"count": 3}, {"count": 10}])
            return {"id": self.pick(self.numbers), "bins": bins}
        if self.has_dates and self.chance(0.08):
            return {"grain": self.pick(_CYCLES)}
        if self.of_orders and self.chance(0.12):
            merged = {"id": "channel", "merge": self.some(list(world.GROUPS))}
            return self.pick([merged, {"id": "due"}, {"id": "opened"}, {"id": "due", "grain": "month"}])
        return {"id": self.pick(self.dimensions)}

    def column(self):
        column = {"value": {"type": "column", "id": self.pick(self.numbers)}}
        if self.chance(0.8):
            return column
        other = self.pick([{"type": "number", "value": 2}, {"type": "column", "id": self.pick(self.numbers)}])
        return {
            "value": {"type": "arithmetic", "operator": self.pick("+-*/"), "left": column, "right": {"value": other}}
        }

    def condition(self, depth=0):
        kind = self.pick(["in", "in", "in", "match", "empty", "during", "compare", "among", "not", "not", "tree"])
        dimension = self.pick(self.dimensions)
        if kind == "not" and depth < 2:
            return {"type": "not", "item": self.condition(depth + 1)}
        if kind == "tree" and depth < 2:
            return {"type": self.pick(["and", "or"]), "items": [self.condition(depth + 1) for _ in range(2)]}
        if kind == "match" and dimension in ("city", "channel", "category"):
            text = self.pick(["OSLO", "o", "é", "'", "\\", "%", "_", "x_", "州", "e", "${x}", '"'])
            how = self.pick(["contains", "starts_with", "ends_with"])
            return {"type": "match", "dimension": dimension, "how": how, "text": text}
        if kind == "empty":
            return {"type": "empty", "dimension": dimension}
        if kind == "during" and self.has_dates:
            test = self.pick([{"period": self.pick(PERIODS)}, {"weekdays": self.some([1, 5, 6, 7], 3)}])
            return {"type": "during", **test}
        if kind == "compare" and self.numbers:
            return self.compare(self.column)
        if kind == "among" and depth < 2:
            return {"type": "among", "selection": self.selection()}
        return self.one_of(dimension)

    def one_of(self, dimension):
        return {"type": "in", "dimension": dimension, "values": self.some(_VALUES[dimension], 12)}

    def compare(self, side):
        overall = {"type": "overall", "agg": self.pick(["avg", "avg", "median", "max"])}
        left, right = side(), self.pick([0, 1, 2, 4, overall, side()])
        if not any("grain" in key for key in self.keys) and self.chance(0.5):
            is_whole = side != self.column and self.chance(0.3)
            right = {"type": "benchmark", "filter": None if is_whole else self.one_of(self.pick(self.dimensions))}
        return {
            "type": "compare",
            "left": left,
            "comparator": self.pick([">", ">=", "<", "<=", "=", "!=", ">", "<"]),
            "right": right,
        }

    def selection(self):
        keys = [{"id": name} for name in self.some([name for name in self.dimensions if name != "category"])]
        if self.has_dates and self.chance(0.2):
            keys.append({"grain": "month"})
        selection = {"subject": "shop", "today": world.TODAY, "dimensions": keys}
        if self.chance(0.5):
            selection["dates"] = [{"periods": [self.pick(PERIODS)]}]
        if self.chance(0.5):
            return selection | {"table": "orders", "kind": self.pick(["aggregate", "detail"])}
        sort = [{"by": {"value": {"type": "metric", "id": self.pick(["sales", "order_count"])}}}]
        return selection | {"sort": sort, "limit": {"count": self.pick([1, 3])}}

    def value(self, depth):
        if depth == 0 and self.chance(0.15):
            right = self.pick([self.measure(1), self.measure(1), {"value": {"type": "number", "value": 2}}])
            return {"type": "arithmetic", "operator": self.pick("+--*/"), "left": self.measure(1), "right": right}
        if self.of_orders and self.chance(0.15):
            agg = self.pick(["sum", "avg", "min", "max", "median", "count", "count_distinct"])
            aggregate = {"type": "aggregate", "agg": agg, "of": self.column(), "table": "orders"}
            mean = {"type": "metric", "id": "sales", "agg": "avg"}
            return self.pick([aggregate, aggregate, mean, {"type": "count", "table": "orders"}])
        return {"type": "metric", "id": self.pick(self.metrics)}

    def calculations(self, measure):
        timed = sum(key.get("grain") in _GRAINS for key in self.keys) == 1
        kinds = ["share", "across", "rank"] + ["growth", "growth", "per_period"] * self.has_dates
        kinds += ["running_total", "moving_average"] * 2 * timed
        count = self.random.choices([0, 1, 2, 3], [8, 8, 4, 1])[0]
        for kind in sorted(dict.fromkeys(self.random.choices(kinds, k=count)), key=lambda kind: kind == "rank"):
            details = {}
            if kind == "growth":
                base = self.pick(["year", "previous"] * 3 + ["month", "week", "period"])
                details = {"base": base, "figure": self.pick(["base", "difference", "rate"])}
                details["period"] = self.pick(PERIODS[:7]) if base == "period" else None
            elif kind == "share":
                details = {"across": self.some(self.keys) if self.keys and self.chance(0.8) else []}
                if not details["across"] or self.chance(0.2):
                    measure["part"] = self.condition(1)
            elif kind == "across":
                over_time = self.has_dates and self.chance(0.3)
                dimension = {"grain": self.pick(["month", "day"])} if over_time else self.grouping()
                details = {"agg": self.pick(["avg", "min", "max", "median"]), "dimension": dimension}
            elif kind == "rank":
                details = {"order": self.pick(["asc", "desc"]), "within": self.keys[: self.pick([0, 0, 1])]}
            elif kind == "per_period":
                details = {"unit": self.pick(["day", "day", "day", "week", "month", "month", "quarter", "year"])}
            elif kind == "moving_average":
                details = {"window": self.pick([2, 3, 7])}
            yield {"type": kind, **details}

    def measure(self, depth=0):
        measure = {"value": self.value(depth)}
        if self.chance(0.15):
            measure["filter"] = self.condition(1)
        if self.has_dates and self.chance(0.07):
            measure["period"] = self.pick(PERIODS)
        if depth == 0 or self.chance(0.3):
            measure["calculations"] = list(self.calculations(measure))
        return measure

    def intent(self):
        intent = {"subject": "shop", "today": world.TODAY, "dates": [], "sort": []}
        self.keys = [self.grouping() for _ in range(self.pick([0, 1, 1, 1, 2]))]
        if self.has_dates:
            periods = self.some(PERIODS, 3) if self.chance(0.2) else [self.pick(PERIODS)] * self.chance(0.7)
            intent["dates"] += [{"periods": periods}] * bool(periods)
            if len(periods) > 1 and self.chance(0.6):
                self.keys.append({"grain": "named"})
            elif self.chance(0.5):
                self.keys.insert(self.pick([0, 2]), {"grain": self.pick(_GRAINS)})
        if self.of_orders and self.chance(0.1):
            intent["dates"].append({"dimension": self.pick(["due", "opened"]), "periods": [self.pick(PERIODS[:2])]})
        filters = [self.condition() for _ in range(self.pick([0, 0, 1, 1, 2]))]
        side = self.measure
        if self.of_orders and self.keys and self.chance(0.2):
            is_detail = self.chance(0.6)
            intent |= {"table": "orders", "kind": "detail" if is_detail else "aggregate"}
            intent["metrics"] = [self.column() for _ in range(self.pick([0, 1, 2]) * is_detail)]
            side = self.column if is_detail else None
        else:
            intent["metrics"] = [self.measure() for _ in range(self.pick([0, 1, 1, 1, 1, 2, 2, 3]))]
            intent["totals"] = bool(self.keys and intent["metrics"]) and self.chance(0.15)
            if self.chance(0.2) or not intent["metrics"]:
                bound = self.compare(lambda: self.pick([*intent["metrics"], self.measure()]))
                either = {"type": "or", "items": [bound, self.compare(self.measure)]}
                filters.append(self.pick([bound, bound, bound, {"type": "not", "item": bound}, either]))
        if self.keys and self.chance(0.4):
            by = self.pick([*intent["metrics"], *self.keys, *([side()] if side else [])])
            intent["sort"] = [{"by": by, "order": self.pick(["asc", "desc"])}]
            if self.chance(0.7):
                size = self.pick([{"count": 1}, {"count": 3}, {"count": 2, "offset": 1}, {"fraction": 0.3}])
                intent["limit"] = size | {"within": self.keys[: self.pick([0, 0, 1])]}
        tree = {"type": "and", "items": filters} if len(filters) > 1 else filters[0] if filters else None
        keys = [key for place, key in enumerate(self.keys) if key not in self.keys[:place]]
        return intent | {"dimensions": keys, "filter": tree}


def random_intent(random):
    """An Intent that fits the subject, or None."""
    try:
        intent = Intent.model_validate(_Author(random).intent())
        check_intent(intent, world.subject())
    except (ValidationError, UnsupportedError):
        return None
    return intent


@st.composite
def intents(draw):
    return random_intent(draw(st.randoms(use_true_random=True))) or reject()


def subjects():
    """The subject, with each way of storing a date, and with and without late months and lagging data."""
    return st.builds(
        world.subject,
        st.sampled_from(list(world.STORAGES)),
        month_start_day=st.sampled_from([1, 1, 25]),
        lag_days=st.sampled_from([0, 1]),
    )


def tables():
    return st.builds(world.tables, st.randoms(use_true_random=True), st.sampled_from([4, 30, 30, 30]))
