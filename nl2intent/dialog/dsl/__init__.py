"""A compact JSON form of the Intent, which names fields and periods as people do."""

from nl2intent.dialog.dsl.json_schema import dsl_schema
from nl2intent.dialog.dsl.nodes import DslError
from nl2intent.dialog.dsl.queries import from_dsl
from nl2intent.dialog.dsl.writing import to_dsl

__all__ = ["DslError", "dsl_schema", "from_dsl", "to_dsl"]
