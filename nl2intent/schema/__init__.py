"""Subject dictionaries: their format, their loading and their join graph."""

from nl2intent.schema.dictionary import Dictionary, DimensionType, Storage
from nl2intent.schema.loading import DictionarySource, load_subject
from nl2intent.schema.reach import check_intent
from nl2intent.schema.subject import Dimension, Field, Formula, Item, Join, Metric, Subject, Table

__all__ = [
    "Dictionary",
    "DictionarySource",
    "Dimension",
    "DimensionType",
    "Field",
    "Formula",
    "Item",
    "Join",
    "Metric",
    "Storage",
    "Subject",
    "Table",
    "check_intent",
    "load_subject",
]
