"""The amount of a sheet that keeps a quantity and a unit price, but not their product."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.sources.files.headers import listed
from nl2intent.sources.infer.draft import Column


def factors_of_amount(columns: Sequence[Column]) -> tuple[Column, Column] | None:
    """Its one quantity and one price, unless another column holds money or could change what is paid."""
    numbers = [column for column in columns if column.type == "number"]
    quantities, prices = (
        [column for column in numbers if column.header.name.endswith(tuple(listed(words)))]
        for words in ("line_quantity", "line_price")
    )
    others = (column.header.name for column in columns if column not in (*quantities, *prices))
    if (
        len(quantities) != 1
        or len(prices) != 1
        or any(word in name for name in others for word in listed("line_money"))
    ):
        return None
    scaled = any(column.entry.get("unit") not in (None, *listed("line_units")) for column in (*quantities, *prices))
    return None if scaled else (quantities[0], prices[0])
