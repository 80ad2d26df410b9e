"""An Intent in plain words. `language` is "zh" or "en" throughout."""

from nl2intent.restate.names import column_names, group_noun, grouping_name, measure_name, value_label
from nl2intent.restate.periods import grain_cell_text, period_text
from nl2intent.restate.sentence import restate
from nl2intent.restate.units import is_percent, is_points, unit_of

__all__ = [
    "column_names",
    "grain_cell_text",
    "group_noun",
    "grouping_name",
    "is_percent",
    "is_points",
    "measure_name",
    "period_text",
    "restate",
    "unit_of",
    "value_label",
]
