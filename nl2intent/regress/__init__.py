"""Golden regression: cases in YAML pin what questions parse to, so that a change shows what it fixed and broke."""

from nl2intent.regress.cases import load_cases
from nl2intent.regress.recording import accept, record
from nl2intent.regress.report import report
from nl2intent.regress.running import run_cases

__all__ = ["accept", "load_cases", "record", "report", "run_cases"]
