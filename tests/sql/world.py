"""A small business with every feature of a dictionary, and awkward data for it."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from nl2intent.schema import load_subject

TODAY = date(2025, 3, 15)
ZONE = "America/New_York"
# How each column of orders stores the moment at which the order was placed.
STORAGES = {
    "timestamp": "at",
    "date": "day",
    "utc_timestamp": "at_utc",
    "text": "at_text",
    "yyyymmdd": "day_number",
    "yyyymmdd_text": "day_digits",
    "epoch_seconds": "seconds",
    "epoch_millis": "millis",
}
CITIES = ["杭州", "苏州", "Oslo", "oslo", "Oslo ", "Évry", "O'Hare", "a\\b", "50%", "x_y", "xzy", '"q"', "${x}", ""]
CHANNELS = ["web", "app", "shop", "Web"]
CATEGORIES = ["tea", "Tea", "cups"]
TIERS = {"1": "small", "2": "medium", "10": "large"}
GROUPS = {"online": ["web", "app"], "counter": ["shop"]}


def dictionary(stored_as="timestamp", **settings):
    def metric(agg, expr=None, **more):
        return {"agg": agg, "expr": expr, **more}

    def number(**more):
        return {"type": "number", **more}

    to_store = {"to": "stores", "column": "store_id"}
    tables = {
        "regions": {"key": "id", "dimensions": {"region": {"column": "name"}}},
        "stores": {
            "key": "id",
            "joins": [{"to": "regions", "column": "region_id"}],
            "dimensions": {
                "city": {"column": "City Name"},
                "tier": {"labels": TIERS},
                "area": number(),
                "opened": {"type": "date", "stored_as": "year"},
            },
            "metrics": {"store_count": metric("count")},
        },
        "orders": {
            "source": "order",
            "key": "id",
            "date": "placed",
            "joins": [to_store, {"to": "regions", "column": "destination_id", "role": "destination"}],
            "dimensions": {
                "placed": {"type": "date", "column": STORAGES[stored_as], "stored_as": stored_as},
                "due": {"type": "date"},
                "channel": {"groups": GROUPS},
                "member": {},
                "amount": number(),
                "weight": number(),
                "size": {"expr": "CASE WHEN amount >= 4 THEN 'big' WHEN amount < 4 THEN 'little' END"},
            },
            "metrics": {
                "sales": metric("sum", "amount", where="status = 'paid'"),
                "gross": metric("sum", "amount"),
                "order_count": metric("count"),
                "open_count": metric("count", where="status = 'open' OR status IS NULL"),
                "weighed": metric("count", "weight"),
                "buyers": metric("count_distinct", "buyer"),
                "mean_weight": metric("avg", "weight"),
                "middle_amount": metric("median", "amount"),
                "top_amount": metric("max", "amount"),
                "density": metric("sum", "weight / amount"),
                "amount_due": metric("sum", "amount", date="due"),
            },
        },
        "products": {"key": ["brand", "code"], "dimensions": {"category": {}}, "metrics": {"kinds": metric("count")}},
        "lines": {
            "joins": [{"to": "orders", "column": "order_id"}, {"to": "products", "column": ["brand", "code"]}],
            "metrics": {"units": metric("sum", "quantity")},
        },
        "refunds": {
            "date": "refunded",
            "joins": [to_store],
            "dimensions": {"refunded": {"type": "date", "column": "day"}},
            "metrics": {"refund": metric("sum", "amount")},
        },
        "stock": {
            "date": "counted",
            "joins": [to_store],
            "dimensions": {"counted": {"type": "date", "column": "day"}},
            "metrics": {"on_hand": metric("sum", "quantity", snapshot=True)},
        },
    }
    formulas = {"basket": "sales / order_count", "net": "sales - refund", "spend": "gross / buyers"}
    return {
        "id": "shop",
        "name": "shop",
        "timezone": ZONE,
        "fiscal_year_start": 3,
        "tables": tables,
        "metrics": {name: {"formula": formula} for name, formula in formulas.items()},
        **settings,
    }


@cache
def subject(stored_as="timestamp", **settings):
    return load_subject(dictionary(stored_as, **settings))


# Around 29 February, the ends of weeks, months and years, a change of the clocks, and today; none in July to November.
_DAYS = [
    date(year, month, day)
    for year, days in {
        2023: [(2, 28), (3, 1), (12, 31)],
        2024: [
            (1, 1),
            (1, 31),
            (2, 1),
            (2, 28),
            (2, 29),
            (3, 1),
            (3, 10),
            (3, 15),
            (3, 16),
            (6, 30),
            (12, 25),
            (12, 31),
        ],
        2025: [(1, 1), (1, 24), (1, 25), (1, 31), (2, 1), (2, 10), (2, 15), (2, 16), (2, 28)]
        + [(3, day) for day in (1, 3, 8, 9, 10, 14, 15, 16)],
    }.items()
    for month, day in days
]
_TIMES = [time(), time(10, 30), time(11), time(23, 59, 59)]


def tables(random, orders=30):
    """Rows in the form that `tests.engines.loading` takes: with NULLs, unmatched keys, ties, zeros and negatives."""

    def pick(options, nulls=0.12):
        return None if random.random() < nulls else random.choice(options)

    def order(number):
        day = pick(_DAYS, 0.05)
        placed = [None] * len(STORAGES)
        if day:
            at = datetime.combine(day, random.choice(_TIMES))
            utc = at.replace(tzinfo=ZoneInfo(ZONE)).astimezone(UTC)
            text = at.isoformat(random.choice(" T")) if at.time() != time() else str(day)
            seconds, digits = int(utc.timestamp()), f"{day:%Y%m%d}"
            placed = [at, day, utc.replace(tzinfo=None), text, int(digits), digits, seconds, seconds * 1000]
        due = day and pick([day + timedelta(days) for days in (0, 1, 30)])
        facts = [pick(CHANNELS), pick([True, False]), pick(["paid", "paid", "open"]), pick(["ann", "Ann", "bo", "cy"])]
        return (number, pick(store_ids), pick([1, 2, 9]), *placed, due, *facts, pick(amounts), pick(weights))

    store_ids, amounts, weights = [1, 2, 3, 4, 10, 99], [-4, 0, 1, 2, 2, 4, 8, 16], [0.25, 0.5, 1.0, 1.5, 3.0]
    cities = random.sample(CITIES, 2) + random.sample(CITIES[2:5], 2)
    products = [("a", 1), ("a", 2), ("b", 1), ("b", 2)]
    kinds = ["TIMESTAMP", "DATE", "TIMESTAMP", "TEXT", "BIGINT", "TEXT", "BIGINT", "BIGINT"]
    times = dict(zip(STORAGES.values(), kinds, strict=True))
    return {
        "regions": (_columns(id="BIGINT", name="TEXT"), [(1, "east"), (2, "West")]),
        "stores": (
            _columns("id", "region_id", "tier", "area", "opened") | {"City Name": "TEXT"},
            [
                (
                    number,
                    pick([1, 2, 9]),
                    pick([1, 2, 10, 7]),
                    pick([5, 20, 35]),
                    pick([2020, 2023, 2024]),
                    pick(cities),
                )
                for number in (1, 2, 3, 4, 10, 11)
            ],
        ),
        "order": (
            _columns("id", "store_id", "destination_id", **times, due="DATE", channel="TEXT", member="BOOLEAN")
            | _columns(status="TEXT", buyer="TEXT", amount="BIGINT", weight="DOUBLE"),
            [order(number) for number in range(1, orders + 1)],
        ),
        "products": (
            _columns(brand="TEXT", code="BIGINT", category="TEXT"),
            [(*product, pick(CATEGORIES)) for product in products],
        ),
        "lines": (
            _columns("order_id", "quantity", brand="TEXT", code="BIGINT"),
            [
                (pick(range(1, orders + 3)), pick([1, 2, 3]), *random.choice([*products, ("c", 1)]))
                for _ in range(orders)
            ],
        ),
        "refunds": (
            _columns("store_id", day="DATE", amount="DECIMAL(10, 2)"),
            [(pick(store_ids), pick(_DAYS), pick([0.25, 1, 2, 8])) for _ in range(orders // 3)],
        ),
        "stock": (
            _columns("store_id", "quantity", day="DATE"),
            [(pick(store_ids), pick([0, 1, 4]), day) for day in random.sample(_DAYS, orders // 4) for _ in range(2)],
        ),
    }


def _columns(*integers, **others):
    return dict.fromkeys(integers, "BIGINT") | others
