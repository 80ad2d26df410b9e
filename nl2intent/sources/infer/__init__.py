"""Inferring a dictionary from data, writing it out to be edited, and checking one against its data."""

from nl2intent.sources.infer.checks import Finding, check_dictionary
from nl2intent.sources.infer.inference import Inference, infer, infer_dictionary
from nl2intent.sources.infer.writing import dictionary_yaml, write_dictionary

__all__ = [
    "Finding",
    "Inference",
    "check_dictionary",
    "dictionary_yaml",
    "infer",
    "infer_dictionary",
    "write_dictionary",
]
