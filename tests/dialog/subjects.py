"""Small dictionaries for the tests of sessions and catalogs. 吉林 is both a province and a city, so it asks."""

from datetime import date

from nl2intent.intent import OneOf, conditions

TODAY = date(2025, 8, 20)

SHOP = {
    "id": "shop",
    "name": "商店",
    "tables": {
        "sales": {
            "name": "流水",
            "date": "day",
            "dimensions": {
                "day": {"name": "日期", "type": "date"},
                "province": {"name": "省份", "values": ["吉林", "浙江", "江苏"]},
                "city": {"name": "城市", "values": ["吉林", "杭州", "苏州"]},
                "channel": {"name": "渠道", "values": ["线上", "线下"]},
                "category": {"name": "品类", "values": ["饮料", "零食", "礼券"]},
                "payment": {"name": "支付方式", "values": ["现金", "礼券"]},
            },
            "metrics": {
                "revenue": {"name": "销售额", "agg": "sum", "expr": "amount"},
                "profit": {"name": "毛利", "agg": "sum", "expr": "profit"},
            },
        }
    },
}


def subject_with(subject_id, name, **metrics):
    entries = {metric_id: {"name": title, "agg": "sum", "expr": metric_id} for metric_id, title in metrics.items()}
    table = {"date": "day", "dimensions": {"day": {"name": "日期", "type": "date"}}, "metrics": entries}
    return {"id": subject_id, "name": name, "tables": {"facts": table}}


def filters(intent):
    return {leaf.dimension: leaf.values for leaf in conditions(intent.filter) if isinstance(leaf, OneOf)}


def metrics(intent):
    return [measure.value.id for measure in intent.metrics]
