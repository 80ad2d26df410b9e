"""One figure from a query plan."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

Node = dict[str, Any]


def plan_rows(roots: Iterable[Node], children_key: str, rows_of: Callable[[Node], int]) -> int:
    """The rows of all its scans together, or those of its largest step if a join multiplies them."""
    nodes = list(roots)
    for node in nodes:
        nodes.extend(node.get(children_key, ()))
    scanned = sum(rows_of(node) for node in nodes if not node.get(children_key))
    return max([scanned, *map(rows_of, nodes)])
