"""Golden regression: cases in YAML pin what questions parse to, so that a change shows what it fixed and broke."""

from nl2intent.regress.cases import CaseFile, load_cases
from nl2intent.regress.recording import accept, read_dialogues, record
from nl2intent.regress.report import report
from nl2intent.regress.running import Finding, Verdict, run_cases

__all__ = ["CaseFile", "Finding", "Verdict", "accept", "load_cases", "read_dialogues", "record", "report", "run_cases"]
