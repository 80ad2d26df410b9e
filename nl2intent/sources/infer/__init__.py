"""Inferring a dictionary from data, writing it out to be edited, and checking one against its data."""

from nl2intent.sources.infer.inference import Inference, infer, infer_dictionary

__all__ = ["Inference", "infer", "infer_dictionary"]
