"""Answering an Intent without the parser, and a small shop to ask about."""

import csv
from dataclasses import replace
from datetime import date

from nl2intent.agent import Answer
from nl2intent.agent.answering import with_data
from nl2intent.agent.events import Timeline
from nl2intent.agent.queries import Limits, Queries
from nl2intent.intent import Intent
from nl2intent.result import Status

TODAY = date(2025, 8, 20)
JUNE, JULY, AUGUST = (
    {"start": date(2025, month, 1), "end": date(2025, month + 1, 1), "unit": "month"} for month in (6, 7, 8)
)
CITIES = {"杭州": "华东", "苏州": "华东", "广州": "华南", "深圳": "华南", "北京": "华北", "天津": "华北"}
CHANNELS = ["线上", "线下", "直播"]
COLUMNS = {
    "day": "DATE",
    "region": "TEXT",
    "city": "TEXT",
    "channel": "TEXT",
    "buyer": "TEXT",
    "amount": "DOUBLE",
    "cost": "DOUBLE",
}
SHOP = {
    "id": "shop",
    "name": "小店",
    "tables": {
        "orders": {
            "name": "订单",
            "date": "day",
            "dimensions": {
                "day": {"name": "下单日期", "aliases": ["order date"], "type": "date"},
                "region": {"name": "大区", "aliases": ["region"]},
                "city": {"name": "城市", "aliases": ["city"]},
                "channel": {"name": "渠道", "aliases": ["channel"]},
                "buyer": {"name": "买家", "aliases": ["buyer"]},
            },
            "metrics": {
                "sales": {"name": "销售额", "aliases": ["sales", "GMV"], "agg": "sum", "expr": "amount", "unit": "元"},
                "profit": {"name": "毛利", "aliases": ["profit"], "agg": "sum", "expr": "amount - cost", "unit": "元"},
                "order_count": {"name": "订单数", "aliases": ["order count"], "agg": "count", "unit": "单"},
                "buyers": {"name": "下单人数", "agg": "count_distinct", "expr": "buyer"},
                "mean_cost": {"name": "单均成本", "agg": "avg", "expr": "cost"},
                "biggest": {"name": "单笔峰值", "agg": "max", "expr": "amount"},
            },
        }
    },
    "metrics": {
        "margin": {"name": "毛利率", "aliases": ["margin"], "formula": "profit / sales", "format": "percent"},
        "yield": {"name": "效益", "formula": "profit * order_count / sales"},
    },
}


def order(month=7, day=1, city="杭州", amount=100, cost=60, channel="线上", buyer="张三丰"):
    return (date(2025, month, day), CITIES.get(city), city, channel, buyer, amount, cost)


def write_orders(folder, rows):
    with (folder / "orders.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([list(COLUMNS), *rows])
    return folder / "orders.csv"


def metric(name, *calculations):
    return {"value": {"type": "metric", "id": name}, "calculations": calculations}


def growth(figure="rate"):
    return {"type": "growth", "base": "previous", "figure": figure}


def intent(*metrics, by=(), during=None, **parts):
    return Intent.model_validate(
        {
            "subject": "shop",
            "today": TODAY,
            "metrics": [metric(each) if isinstance(each, str) else each for each in metrics],
            "dimensions": [{"id": each} if isinstance(each, str) else each for each in by],
            "dates": [{"periods": [during]}] if during else [],
            **parts,
        }
    )


def answer_to(asked, subject, source, *, language="zh", access=None, max_rows=10_000):
    timeline = Timeline()
    queries = Queries(source, Limits(max_rows, 30, None), access, timeline)
    blank = Answer(question="", status=Status.OK, language=language, intent=asked)
    return replace(with_data(blank, asked, subject, queries), events=tuple(timeline.events))
