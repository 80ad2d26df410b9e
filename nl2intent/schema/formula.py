"""Reading a formula's text as arithmetic on metrics."""

from __future__ import annotations

import ast

from nl2intent.intent import Arithmetic, Measure, MetricRef, Number, Operator

_OPERATORS = {ast.Add: Operator.ADD, ast.Sub: Operator.SUBTRACT, ast.Mult: Operator.MULTIPLY, ast.Div: Operator.DIVIDE}
MAX_FORMULA_LENGTH = 500
_HOW = "write metric ids and numbers with + - * / and brackets; put an id that is not one word in quotes"


def parse_formula(text: str) -> Measure:
    """Raises ValueError with the mend."""
    if len(text) > MAX_FORMULA_LENGTH:
        raise ValueError(f"a formula may have {MAX_FORMULA_LENGTH} characters; split it into several metrics")
    try:
        result = _read(ast.parse(text.strip(), mode="eval").body)
    except (SyntaxError, ValueError, OverflowError):
        raise ValueError(f"can't read {text!r}; {_HOW}") from None
    if isinstance(result.value, Number):
        raise ValueError(f"{text!r} names no metric; {_HOW}")
    return result


def _read(node: ast.expr) -> Measure:
    match node:
        case ast.Name(id=name) | ast.Constant(value=str(name)):
            return Measure(value=MetricRef(id=name))
        case ast.Constant(value=int(number) | float(number)):
            return Measure(value=Number(value=number))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _combine(Operator.SUBTRACT, Measure(value=Number(value=0)), _read(operand))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            return _combine(_OPERATORS[type(op)], _read(left), _read(right))
    raise ValueError(node)


def _combine(operator: Operator, left: Measure, right: Measure) -> Measure:
    if isinstance(left.value, Number) and isinstance(right.value, Number):
        a, b = left.value.value, right.value.value
        results = {"+": a + b, "-": a - b, "*": a * b, "/": a / b if b else float("nan")}
        return Measure(value=Number(value=results[operator]))
    return Measure(value=Arithmetic(operator=operator, left=left, right=right))


def referenced_metrics(formula: Measure) -> list[str]:
    value = formula.value
    if isinstance(value, Arithmetic):
        return referenced_metrics(value.left) + referenced_metrics(value.right)
    return [value.id] if isinstance(value, MetricRef) else []
