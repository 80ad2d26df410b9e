"""A few queries that between them hold every construct of many, for an engine too slow to run them all."""

import re

import sqlglot
from sqlglot import exp


def _label(node):
    """Units, formats and types count; which number, date or Chinese value it is doesn't."""
    if isinstance(node, exp.Literal):
        return node.is_string, re.sub(r"\d+", "9", node.name) if node.name.isascii() else ""
    return node.name if isinstance(node, exp.Anonymous | exp.Var) else node.this if node.key == "datatype" else node.key


def constructs(sql, dialect):
    """Each node with all that it is nested in, and each stored column with what is applied to it."""
    tree, paths, uses = sqlglot.parse_one(sql, dialect), {}, set()
    aliases = {alias.alias for alias in tree.find_all(exp.Alias)}
    for node in tree.walk():
        paths[id(node)] = (*paths.get(id(node.parent), ()), node.arg_key, _label(node))
        if isinstance(node, exp.Column) and node.name not in aliases:
            uses.add((_label(node.parent), node.name))
    return {*paths.values(), *uses}


def covering(queries, dialect, covered=()):
    """Those that add a construct to the `covered` queries', the richest first."""
    known = set().union(*(constructs(sql, dialect) for sql in covered))
    new, chosen = {sql: constructs(sql, dialect) for sql in queries}, []
    while new := {sql: rest for sql, held in new.items() if (rest := held - known)}:
        chosen.append(max(new, key=lambda sql: len(new[sql])))
        known = new[chosen[-1]]
    return chosen
