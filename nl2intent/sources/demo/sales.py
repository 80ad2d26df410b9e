"""The rows of the demo's chain of shops."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import accumulate
from random import Random

from nl2intent.sources.demo.plain import PlainTable, Row, demand

# name, region, province, city, share of the orders
_STORES = (
    ("西湖店", "华东", "浙江省", "杭州市", 10),
    ("滨江店", "华东", "浙江省", "杭州市", 6),
    ("金鸡湖店", "华东", "江苏省", "苏州市", 6),
    ("新街口店", "华东", "江苏省", "南京市", 5),
    ("徐家汇店", "华东", "上海市", "上海市", 9),
    ("陆家嘴店", "华东", "上海市", "上海市", 7),
    ("天河店", "华南", "广东省", "广州市", 9),
    ("南山店", "华南", "广东省", "深圳市", 10),
    ("亚龙湾店", "华南", "海南省", "三亚市", 4),
    ("国贸店", "华北", "北京市", "北京市", 11),
    ("前门店", "华北", "北京市", "北京市", 4),
    ("海河店", "华北", "天津市", "天津市", 5),
    ("春熙路店", "西南", "四川省", "成都市", 7),
    ("解放碑店", "西南", "重庆市", "重庆市", 5),
    ("光谷店", "华中", "湖北省", "武汉市", 5),
    ("五一广场店", "华中", "湖南省", "长沙市", 4),
)
_CLOSED = {"前门店": date(2025, 3, 31)}
# name, category, brand, list price, cost as a share of it, popularity
_PRODUCTS = (
    ("龙井茶", "饮料", "青岚", 168, 0.50, 6),
    ("挂耳咖啡", "饮料", "青岚", 59, 0.48, 9),
    ("气泡水", "饮料", "小鹿溪", 36, 0.60, 10),
    ("鲜榨橙汁", "饮料", "小鹿溪", 22, 0.62, 7),
    ("每日坚果", "零食", "谷满仓", 89, 0.58, 11),
    ("黑巧克力", "零食", "谷满仓", 45, 0.52, 8),
    ("海苔脆", "零食", "谷满仓", 19, 0.45, 6),
    ("牛肉干", "零食", "谷满仓", 78, 0.66, 7),
    ("保温杯", "家居", "木与光", 129, 0.42, 6),
    ("香薰蜡烛", "家居", "木与光", 99, 0.35, 4),
    ("乳胶枕", "家居", "木与光", 269, 0.47, 3),
    ("收纳箱", "家居", "青岚", 49, 0.55, 4),
    ("蓝牙耳机", "数码", "极星", 399, 0.68, 5),
    ("充电宝", "数码", "极星", 139, 0.70, 5),
    ("智能手环", "数码", "极星", 299, 0.66, 3),
    ("机械键盘", "数码", "极星", 599, 0.72, 2),
    ("防晒霜", "个护", "小鹿溪", 119, 0.33, 5),
    ("洗面奶", "个护", "小鹿溪", 69, 0.36, 6),
    ("电动牙刷", "个护", "极星", 229, 0.52, 3),
    ("护手霜", "个护", "青岚", 39, 0.30, 5),
    ("生日心意卡", "礼品卡", "木与光", 200, 0.78, 1),
    ("节庆心意卡", "礼品卡", "木与光", 500, 0.78, 1),
)
_SURNAMES = "王李张刘陈杨赵黄吴徐孙胡朱何郭林罗郑梁谢"
_GIVEN_NAMES = {
    "女": "雨桐 思琪 婉清 若曦 静怡 梦瑶 欣妍 诗涵 晓彤 雅雯 佳宁 芷晴 慧敏 语嫣 书瑶",
    "男": "浩然 子轩 俊杰 宇航 志远 博文 泽楷 嘉树 明哲 景行 承泽 立恒 睿阳 启铭 彦霖",
}
_ORDERS_A_DAY = 12
_TYPICAL_ORDER = 310  # yuan, from which targets are set
_FREE_SHIPPING_FROM = 299

# A choice is drawn from a list that repeats each item by its weight.
_PRODUCT_DRAW = [number for number, product in enumerate(_PRODUCTS, 1) for _ in range(product[-1])]
_STORE_WEIGHTS = list(accumulate(store[-1] for store in _STORES))
_CHANNEL_DRAW = ["线下"] * 9 + ["线上"] * 8 + ["直播"] * 3
_ONLINE_PAYMENT_DRAW = ["微信支付"] * 9 + ["支付宝"] * 7 + ["银行卡"] * 3 + ["礼品卡"]
_SHOP_PAYMENT_DRAW = _ONLINE_PAYMENT_DRAW + ["现金"] * 4
_STATUS_DRAW = ["已完成"] * 45 + ["已退款"] * 3 + ["已取消"] * 2
_DISCOUNTS = {"线下": (1, 1, 0.95), "线上": (1, 0.95, 0.9), "直播": (0.9, 0.85, 0.8)}


def tables(days: list[date]) -> dict[str, PlainTable]:
    customers = _customers()
    orders: list[Row] = []
    lines: list[Row] = []
    for day in days:
        for order, its_lines in _orders(day, days[-1], len(customers)):
            orders.append(order)
            lines += its_lines
    text, whole, number = "TEXT", "BIGINT", "DECIMAL(12, 2)"
    return {
        "stores": PlainTable(
            {"store_id": whole, "store_name": text, "region": text, "province": text, "city": text},
            [(store_id, *store[:4]) for store_id, store in enumerate(_STORES, 1)],
        ),
        "products": PlainTable(
            {"product_id": whole, "product_name": text, "category": text, "brand": text, "list_price": number},
            [(product_id, *product[:3], float(product[3])) for product_id, product in enumerate(_PRODUCTS, 1)],
        ),
        "customers": PlainTable(
            {"customer_id": whole, "customer_name": text, "phone": text, "age": whole, "gender": text}
            | {"member_level": text},
            customers,
        ),
        "orders": PlainTable(
            {"order_id": whole, "order_no": text, "store_id": whole, "customer_id": whole, "order_date": "DATE"}
            | {"received_date": "DATE", "channel": text, "payment": text, "status": text, "order_amount": number}
            | {"refund_amount": number, "shipping_fee": number},
            orders,
        ),
        "order_lines": PlainTable(
            {"line_id": whole, "order_id": whole, "product_id": whole, "quantity": whole, "amount": number}
            | {"cost": number},
            lines,
        ),
        "inventory": PlainTable(
            {"stock_date": "DATE", "store_id": whole, "product_id": whole, "on_hand": whole},
            [row for day in days if day.weekday() == 6 or (day + timedelta(1)).day == 1 for row in _stock(day)],
        ),
        "targets": PlainTable(
            {"target_date": "DATE", "store_id": whole, "target_amount": number},
            [row for day in days for row in _targets(day)],
        ),
    }


def _customers() -> list[Row]:
    random = Random("customers")
    people = [(a + b, gender) for gender, names in _GIVEN_NAMES.items() for b in names.split() for a in _SURNAMES]
    random.shuffle(people)
    levels = [None] * 4 + ["银卡"] * 3 + ["金卡"] * 2 + ["钻石卡"]
    # No real mobile number begins with 100.
    return [
        (
            number,
            name,
            f"100{number * 7_654_321 % 10**8:08}",
            int(random.triangular(18, 70, 28)),
            gender,
            random.choice(levels),
        )
        for number, (name, gender) in enumerate(people, 1)
    ]


def _is_open(store_id: int, day: date) -> bool:
    return day <= _CLOSED.get(_STORES[store_id - 1][0], day)


def _expected_orders(day: date) -> float:
    return _ORDERS_A_DAY * demand(day) * (1.25 if day.weekday() >= 5 else 0.9)


def _orders(day: date, today: date, customers: int) -> Iterator[tuple[Row, list[Row]]]:
    random = Random(day.toordinal())
    count = round(_expected_orders(day) * random.uniform(0.8, 1.2))
    stores = random.choices(range(1, len(_STORES) + 1), cum_weights=_STORE_WEIGHTS, k=count)
    for order_id, store_id in enumerate(stores, int(f"{day:%Y%m%d}001")):
        if not _is_open(store_id, day):
            continue
        channel, status = random.choice(_CHANNEL_DRAW), random.choice(_STATUS_DRAW)
        in_shop = channel == "线下"
        lines = _lines(order_id, random.choice(_DISCOUNTS[channel]), random)
        amount = round(sum(line[4] for line in lines), 2)
        # Squaring makes a few customers regulars. Some who buy in a shop give no name.
        customer_id = None if in_shop and random.random() < 0.15 else 1 + int(customers * random.random() ** 2)
        payment = random.choice(_SHOP_PAYMENT_DRAW if in_shop else _ONLINE_PAYMENT_DRAW)
        due = day if in_shop else day + timedelta(random.choice((1, 2, 2, 3, 4)))
        received = None if status == "已取消" or due > today else due
        refund = amount if status == "已退款" else None
        fee = 0.0 if in_shop or amount >= _FREE_SHIPPING_FROM else random.choice((6.0, 8.0, 12.0))
        status = "配送中" if status == "已完成" and received is None else status
        who = (order_id, f"SO{order_id}", store_id, customer_id)
        yield (*who, day, received, channel, payment, status, amount, refund, fee), lines


def _lines(order_id: int, discount: float, random: Random) -> list[Row]:
    lines: list[Row] = []
    products = dict.fromkeys(random.choices(_PRODUCT_DRAW, k=random.choice((1, 1, 2, 2, 3))))
    for line_id, product_id in enumerate(products, order_id * 10 + 1):
        _, _, _, price, cost_share, _ = _PRODUCTS[product_id - 1]
        quantity = random.choice((1, 1, 1, 1, 2, 2, 3))
        listed = price * quantity
        lines.append(
            (line_id, order_id, product_id, quantity, round(listed * float(discount), 2), round(listed * cost_share, 2))
        )
    return lines


def _stock(day: date) -> Iterator[Row]:
    """Each shop keeps a third of the range; the rest is sent from elsewhere."""
    random, level = Random(-day.toordinal()), demand(day)
    for store_id, store in enumerate(_STORES, 1):
        if _is_open(store_id, day):
            for product_id in range(1 + store_id % 3, len(_PRODUCTS) + 1, 3):
                yield (
                    day,
                    store_id,
                    product_id,
                    int(level * store[-1] * _PRODUCTS[product_id - 1][-1] * random.random()),
                )


def _targets(day: date) -> Iterator[Row]:
    per_share = _expected_orders(day) * _TYPICAL_ORDER / _STORE_WEIGHTS[-1]
    for store_id, store in enumerate(_STORES, 1):
        if _is_open(store_id, day):
            yield day, store_id, float(round(per_share * store[-1]))
