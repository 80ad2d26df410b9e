"""The actions of the number rules: scales, percentages, fractions and English number words."""

from __future__ import annotations

from decimal import Decimal

from nl2intent.genies.query.numerals import Quantity
from nl2intent.grammar import Action


def _times(value: float, factor: float | Decimal) -> float:
    """In decimal, so that 8.3% is 0.083 exactly."""
    product = Decimal(str(value)) * Decimal(str(factor))
    return int(product) if product == int(product) else float(product)


def spelt(_: object, number: int, ones: int = 0) -> Quantity | None:
    if ones and not (number >= 20 and number % 10 == 0 and ones < 10):
        return None
    return Quantity(number + ones, str(number + ones))


def scaled(_: object, number: Quantity, scale: int) -> Quantity | None:
    return None if number.percent else Quantity(_times(number.value, scale), scaled=True)


def percent(_: object, number: Quantity, per: int = 100) -> Quantity | None:
    return None if number.percent else Quantity(_times(number.value, Decimal(1) / per), percent=True)


def tenths(_: object, number: Quantity, more: Quantity | None = None, half: bool = False) -> Quantity | None:
    """三成, 八成五, 三成半."""
    extra = 5 if half else more.value if more else 0
    if number.percent or number.value > 10 or extra > 9:
        return None
    return Quantity(_times(number.value * 10 + extra, Decimal("0.01")), percent=True)


def a_half(_: object) -> Quantity:
    return Quantity(0.5, percent=True)


def and_a_half(_: object, number: Quantity | None = None) -> Quantity | None:
    """半, 一个半, "two and a half"."""
    if number is None:
        return Quantity(0.5)
    return Quantity(number.value + 0.5) if number.digits else None


def fraction(_: object, whole: Quantity, part: Quantity) -> Quantity | None:
    return Quantity(float(Decimal(str(part.value)) / Decimal(str(whole.value))), percent=True) if whole.value else None


def negative(_: object, number: Quantity) -> Quantity:
    return Quantity(-number.value, percent=number.percent)


def window(_: object, size: Quantity, unit: str) -> tuple[int, str] | None:
    return (int(size.value), unit) if size.digits and 2 <= size.value <= 366 else None


ACTIONS: dict[str, Action] = {
    action.__name__: action
    for action in (spelt, scaled, percent, tenths, a_half, and_a_half, fraction, negative, window)
}
