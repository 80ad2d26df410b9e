"""A small shop to serve, with one metric whose query never ends, and its keys and policy."""

from datetime import date

import duckdb

TODAY = "2025-08-20"
MARKUP = "<img src=x onerror=alert(1)>"
ORDERS = [
    (date(2025, 6, 10), "杭州", "线上", "现金", 100, 60),
    (date(2025, 7, 3), "杭州", "线上", "礼品卡", 300, 200),
    (date(2025, 7, 9), "杭州", "礼品卡", "现金", 1000, 700),
    (date(2025, 7, 21), "苏州", "线下", "现金", 500, 100),
    (date(2025, 5, 5), "苏州", "线下", MARKUP, 7, 1),
    (date(2025, 5, 6), "苏州", "线下", "=1+1", 3, 1),
]
DICTIONARY = """
id: shop
name: 小店
examples: [上个月各城市销售额, 苏州的销售额, 各城市的成本, sales by city]
tables:
  orders:
    name: 订单
    date: day
    dimensions:
      day: {name: 日期, type: date}
      city: {name: 城市, aliases: [city], values: [杭州, 苏州]}
      channel: {name: 渠道, values: [线上, 线下, 礼品卡]}
      payment: {name: 支付方式, values: [现金, 礼品卡]}
    metrics:
      sales: {name: 销售额, aliases: [sales], agg: sum, expr: amount, unit: 元}
      cost: {name: 成本, agg: sum, expr: cost}
  endless:
    metrics:
      trouble: {name: 难题, agg: sum, expr: n}
"""
OUTGOINGS = """
id: outgoings
name: 支出
tables:
  orders:
    name: 账目
    metrics:
      spent: {name: 花销, agg: sum, expr: cost}
"""
POLICY = {
    "rules": [
        {"when": {"role": "clerk"}, "block": ["shop.cost"], "rows": {"city": {"user": "town"}}},
        {"when": {"role": "owner"}, "rows": "all"},
    ]
}
OWNER, CLERK, NOBODY = "owner-key-0123456789", "clerk-key-0123456789", "nobody-key-0123456789"
KEYS = {
    "keys": [
        {"name": "ann", "key": OWNER, "user": {"role": "owner"}, "admin": True},
        {"name": "bo", "key": CLERK, "user": {"role": "clerk", "town": "杭州"}},
        {"name": "monitor", "key": NOBODY},
    ]
}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def write_database(path):
    with duckdb.connect(path) as database:
        database.execute("CREATE TABLE orders (day DATE, city TEXT, channel TEXT, payment TEXT, amount INT, cost INT)")
        database.executemany("INSERT INTO orders VALUES (?, ?, ?, ?, ?, ?)", ORDERS)
        database.execute("CREATE VIEW endless AS SELECT range % 7 AS n FROM range(1000000000000000)")
    return path
