"""The rows of the demo's freight network."""

from __future__ import annotations

import math
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from random import Random

from nl2intent.sources.demo.plain import PlainTable, Row, demand

# name, city, kilometres east and north of a point among them
_HUBS = (
    ("青浦枢纽", "上海市", (900, 0)),
    ("顺义枢纽", "北京市", (430, 990)),
    ("花都枢纽", "广州市", (120, -870)),
    ("双流枢纽", "成都市", (-770, -70)),
    ("中牟枢纽", "郑州市", (190, 390)),
    ("灞桥枢纽", "西安市", (-280, 340)),
    ("浑南枢纽", "沈阳市", (1080, 1170)),
    ("呈贡枢纽", "昆明市", (-870, -700)),
)
# name, type, the most that it overruns the usual time by
_CARRIERS = (
    ("飞雁速运", "自营", 1.3),
    ("骆铃货运", "外包", 1.5),
    ("长风快线", "自营", 1.35),
    ("蓝鲸联运", "外包", 1.42),
)
# code: kilometres an hour, yuan for a tonne and kilometre, the heaviest load in kilograms
_MODES = {"01": (55, 0.6, 4000), "02": (40, 0.3, 9000), "03": (300, 4.5, 400)}
_MODE_DRAW = ["01"] * 6 + ["02"] * 2 + ["03"] * 2
_STATUS_DRAW = ["D"] * 96 + ["R"] * 3 + ["L"]
_HANDLING_HOURS = 10
_WAYBILLS_A_DAY = 7


def tables(days: list[date]) -> dict[str, PlainTable]:
    text, whole, number = "TEXT", "BIGINT", "DECIMAL(12, 2)"
    return {
        "hubs": PlainTable(
            {"hub_id": whole, "hub_name": text, "hub_city": text},
            [(hub_id, name, city) for hub_id, (name, city, _) in enumerate(_HUBS, 1)],
        ),
        "carriers": PlainTable(
            {"carrier_id": whole, "carrier_name": text, "carrier_type": text},
            [(carrier_id, name, kind) for carrier_id, (name, kind, _) in enumerate(_CARRIERS, 1)],
        ),
        "waybills": PlainTable(
            {"waybill_no": text, "shipped_at": "TIMESTAMP", "origin_hub_id": whole, "destination_hub_id": whole}
            | {"carrier_id": whole, "mode_code": text, "status_code": text, "weight": number, "distance": whole}
            | {"cost": number, "promised_hours": whole, "transit_hours": number},
            [row for day in days for row in _waybills(day, days[-1])],
        ),
    }


def _waybills(day: date, today: date) -> Iterator[Row]:
    random = Random(f"waybills {day}")
    count = round(_WAYBILLS_A_DAY * demand(day) * (0.6 if day.weekday() == 6 else 1.05) * random.uniform(0.8, 1.2))
    midnight = datetime(day.year, day.month, day.day)
    minutes = sorted(int(random.triangular(0, 1439, 960)) for _ in range(count))
    for number, minute in enumerate(minutes, int(f"{day:%Y%m%d}01")):
        shipped_at = midnight + timedelta(minutes=minute)
        origin = int(len(_HUBS) * random.random() ** 1.5)  # the first hubs send the most
        destination = (origin + random.randrange(1, len(_HUBS))) % len(_HUBS)
        carrier, mode, status = random.randrange(len(_CARRIERS)), random.choice(_MODE_DRAW), random.choice(_STATUS_DRAW)
        speed, rate, heaviest = _MODES[mode]
        distance = round(1.2 * math.dist(_HUBS[origin][2], _HUBS[destination][2]))
        weight = round(5 + heaviest * random.random() ** 3, 1)
        usual = _HANDLING_HOURS + distance / speed
        hours = round(usual * random.uniform(0.8, _CARRIERS[carrier][2]), 1)
        if (shipped_at + timedelta(hours=hours)).date() > today:
            status = "T"
        cost = round(60 + rate * distance * weight / 1000, 2)
        route = (f"WB{number}", shipped_at, origin + 1, destination + 1, carrier + 1, mode)
        yield *route, status, weight, distance, cost, math.ceil(usual * 1.25), hours if status == "D" else None
