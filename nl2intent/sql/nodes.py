"""Small constructors of sqlglot nodes. They skip sqlglot's builders, which parse and copy their arguments."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any, TypeVar

from sqlglot import exp

Node = exp.Expr
Tree = TypeVar("Tree", bound=Node)
_LOOSE = (exp.Binary, exp.Predicate, exp.Not, exp.Neg)


def rebuild(node: Node, swap: Callable[[Node], Node | None]) -> Node:
    """A copy of a tree, with each node replaced for which `swap` gives another."""
    if (other := swap(node)) is not None:
        return other
    args: dict[str, Any] = {}
    for key, value in node.args.items():
        if isinstance(value, Node):
            args[key] = rebuild(value, swap)
        elif isinstance(value, list):
            args[key] = [rebuild(item, swap) if isinstance(item, Node) else item for item in value]
        elif value is not None:
            args[key] = value
    return type(node)(**args)


def clone(node: Node) -> Node:
    return rebuild(node, lambda _: None)


def string(value: str) -> Node:
    return exp.Literal(this=value, is_string=True)


def number(value: float) -> Node:
    whole = value == int(value) and (isinstance(value, int) or abs(value) < 1e15)
    literal = exp.Literal(this=str(abs(int(value) if whole else value)), is_string=False)
    return exp.Neg(this=literal) if value < 0 else literal


def call(name: str, *arguments: Node) -> Node:
    """A function that is written as it is named."""
    return exp.Anonymous(this=name, expressions=list(arguments))


def operand(node: Node | float) -> Node:
    if not isinstance(node, Node):
        node = number(node)
    return exp.Paren(this=node) if isinstance(node, _LOOSE) else node


def binary(kind: type[exp.Binary], left: Node | float, right: Node | float) -> Node:
    bare: tuple[type[Node], ...] = (exp.Mul, exp.Div) if kind in (exp.Add, exp.Sub) else ()
    if issubclass(kind, exp.Predicate):
        bare = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Neg)
    this, other = (side if isinstance(side, bare) else operand(side) for side in (left, right))
    return kind(this=this, expression=other)


def plus(node: Node, amount: float) -> Node:
    return binary(exp.Add if amount > 0 else exp.Sub, node, abs(amount)) if amount else node


def is_null(node: Node) -> Node:
    return exp.Is(this=operand(node), expression=exp.Null())


def not_null(node: Node) -> Node:
    return exp.Is(this=operand(node), expression=exp.Null(), negate=True)


def one_of(node: Node, options: list[Node]) -> Node:
    return binary(exp.EQ, node, options[0]) if len(options) == 1 else exp.In(this=operand(node), expressions=options)


def _connect(kind: type[exp.Connector], tests: Sequence[Node]) -> Node:
    if len(tests) == 1:
        return tests[0]
    parts = [exp.Paren(this=t) if isinstance(t, exp.Connector) and type(t) is not kind else t for t in tests]
    return reduce(lambda left, right: kind(this=left, expression=right), parts)


def both(tests: Sequence[Node]) -> Node:
    return _connect(exp.And, tests)


def either(tests: Sequence[Node]) -> Node:
    return _connect(exp.Or, tests) if tests else exp.false()


def unless(test: Node) -> Node:
    """True where the test is false or NULL."""
    return exp.Not(this=call("COALESCE", test, exp.false()))


def case(branches: Iterable[tuple[Node, Node]], default: Node | None = None, *, of: Node | None = None) -> Node:
    return exp.Case(this=of, ifs=[exp.If(this=test, true=result) for test, result in branches], default=default)


def when(test: Node | None, result: Node) -> Node:
    return result if test is None else case([(test, result)])


def count_rows() -> Node:
    return exp.Count(this=exp.Star())


def restrict(select: exp.Select, tests: Sequence[Node], *, having: bool = False) -> None:
    """Adds tests to the WHERE or HAVING clause."""
    if tests:
        key, clause = ("having", exp.Having) if having else ("where", exp.Where)
        earlier = select.args.get(key)
        select.set(key, clause(this=both([earlier.this, *tests] if earlier else tests)))


def union_all(queries: Sequence[exp.Query]) -> exp.Query:
    return reduce(lambda left, right: exp.Union(this=left, expression=right, distinct=False), queries)


def window(function: Node, partition: list[Node], order: Sequence[Node] = (), frame: Node | None = None) -> Node:
    ordered = exp.Order(expressions=list(order)) if order else None
    return exp.Window(this=function, partition_by=partition, order=ordered, spec=frame, over="OVER")
