"""The arithmetic of sharing a change out exactly."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from nl2intent.agent.attribution.findings import Driver
from nl2intent.agent.attribution.model import Node, as_ratio, evaluate, is_linear
from nl2intent.errors import UnsupportedError
from nl2intent.sources import Cell


class Pair(NamedTuple):
    """The value of each leaf in the two periods."""

    base: Sequence[float]
    current: Sequence[float]


def value_of(node: Node, leaves: Sequence[float]) -> float:
    if (value := evaluate(node, leaves)) is None:
        raise UnsupportedError("the change can't be explained, as a divisor is zero", "除数为零，无法归因")
    return value


def shapley(root: Node, whole: Pair) -> list[float]:
    """Each leaf's effect, averaged over every order in which the leaves could have changed."""
    count = len(whole.base)
    worth = {
        moved: value_of(root, [whole[period][leaf] for leaf, period in enumerate(moved)])
        for moved in product((0, 1), repeat=count)
    }
    return [
        math.fsum(
            (worth[(*moved[:leaf], 1, *moved[leaf + 1 :])] - value) / (count * math.comb(count - 1, sum(moved)))
            for moved, value in worth.items()
            if not moved[leaf]
        )
        for leaf in range(count)
    ]


def overlap(whole: Pair, groups: Sequence[Pair]) -> Pair | None:
    """What the groups must be corrected by to give the whole; None if they add up."""

    def gap(period: int, leaf: int) -> float:
        values = [group[period][leaf] for group in groups]
        rest = whole[period][leaf] - math.fsum(values)
        return rest if abs(rest) > 1e-9 * math.fsum(map(abs, values)) else 0.0

    gaps = Pair(*([gap(period, leaf) for leaf in range(len(whole.base))] for period in (0, 1)))
    return gaps if any(gaps.base) or any(gaps.current) else None


def drivers(root: Node, whole: Pair, groups: Mapping[Cell, Pair]) -> list[Driver]:
    ratio = as_ratio(root)
    effects = [] if ratio or is_linear(root) else shapley(root, whole)

    def driver(value: Cell, group: Pair) -> Driver:
        base, current = (evaluate(root, leaves) for leaves in group)
        mix = rate = None
        if ratio:
            mix, rate = _mix_and_rate(*ratio, whole, group)
            contribution = mix + rate
        elif effects:
            contribution = math.fsum(
                effect * (group.current[leaf] - group.base[leaf]) / moved
                for leaf, effect in enumerate(effects)
                if (moved := whole.current[leaf] - whole.base[leaf])
            )
        else:
            contribution = value_of(root, group.current) - value_of(root, group.base)
        return Driver(value=value, base=base, current=current, contribution=contribution, mix=mix, rate=rate)

    found = [driver(value, group) for value, group in groups.items()]
    if rest := overlap(whole, list(groups.values())):
        found.append(driver(None, rest).model_copy(update={"overlap": True, "base": None, "current": None}))
    return found


def _mix_and_rate(top: Node, bottom: Node, whole: Pair, group: Pair) -> tuple[float, float]:
    """Mix is measured from the overall ratio, so a group that only grows, at the usual ratio, explains nothing."""
    totals = [value_of(bottom, leaves) for leaves in whole]
    usual = sum(value_of(top, leaves) / total for leaves, total in zip(whole, totals, strict=True)) / 2
    weights = [value_of(bottom, leaves) / total for leaves, total in zip(group, totals, strict=True)]
    shares = [value_of(top, leaves) / total for leaves, total in zip(group, totals, strict=True)]
    contribution = shares[1] - shares[0] - usual * (weights[1] - weights[0])
    if not all(weights):
        # A group that came or went has no rate to compare.
        return (contribution, 0.0) if any(weights) else (0.0, contribution)
    rate = sum(weights) / 2 * (shares[1] / weights[1] - shares[0] / weights[0])
    return contribution - rate, rate


def unevenness(change: float, groups: Sequence[Pair], contributions: Sequence[float]) -> float:
    """How far the contributions are from being in proportion to the groups' sizes.

    It is a chi-square over the root of its degrees of freedom. Undivided, a finer dimension would always beat the
    coarser one that holds the cause; divided by all of them, a coarser one would tie with the finer. Contributions
    are taken as shares of all movement, so that large moves which cancel out count for no more than small ones.
    """
    if len(groups) < 2:
        return 0.0
    columns = [
        [abs(value) for value in column]
        for period in (0, 1)
        for column in zip(*(g[period] for g in groups), strict=True)
    ]
    shares = [[value / total for value in column] for column in columns if (total := sum(column))]
    sizes = [sum(each) / len(shares) for each in zip(*shares, strict=True)]
    squares = sum((got - change * size) ** 2 / size for got, size in zip(contributions, sizes, strict=False) if size)
    movement = sum(map(abs, contributions))
    return squares / movement**2 / math.sqrt(len(groups) - 1) if movement else 0.0
