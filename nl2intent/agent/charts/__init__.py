"""Vega-Lite specs for an answer's rows."""

from nl2intent.agent.charts.figures import Figures
from nl2intent.agent.charts.specs import chart_spec

__all__ = ["Figures", "chart_spec"]
