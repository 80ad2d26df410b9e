"""Whether a message that holds no dictionary word is about something else altogether."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from nl2intent.files import bundled
from nl2intent.genies.query import fold
from nl2intent.grammar import Lexicon

# The probability, from 0 to 1, that a message is not a question about data.
Classifier = Callable[[str], float]

MODEL_FILE = "rejection.json"
THRESHOLD = 0.9
_PIECE = re.compile(r"[a-z']+|[0-9]+|\w")


class Verdict(NamedTuple):
    rejected: bool
    reason: str


def ngrams(text: str) -> set[str]:
    """Runs of one to three characters. A Latin word counts as one character, and its ending as another feature."""
    pieces = ["0" if piece.isdigit() else piece for piece in _PIECE.findall(fold(text))]
    found = {"-" + piece[-3:] for piece in pieces if len(piece) > 4}
    edged = ["^", *pieces, "$"]
    found |= {" ".join(edged[at : at + size]) for size in (2, 3) for at in range(len(edged) - size + 1)}
    return found | set(pieces)


@dataclass(frozen=True)
class NgramModel:
    """Logistic regression with no intercept, so a message unlike any that it has seen scores one half."""

    weights: Mapping[str, float]

    def __call__(self, text: str) -> float:
        features = ngrams(text)
        score = sum(self.weights.get(feature, 0.0) for feature in sorted(features)) / math.sqrt(len(features))
        return (1 + math.tanh(score / 2)) / 2


@cache
def bundled_model() -> NgramModel:
    return NgramModel(json.loads((bundled("grammars") / MODEL_FILE).read_text("utf-8"))["weights"])


class Rejector:
    """A phrase of `allow` keeps a message, else one of `deny` rejects it, else the classifier does if it is sure."""

    def __init__(
        self,
        *,
        allow: Iterable[str] = (),
        deny: Iterable[str] = (),
        classifier: Classifier | None = None,
        threshold: float = THRESHOLD,
    ) -> None:
        if not 0.5 <= threshold <= 1:
            raise ValueError(f"threshold must be from 0.5 to 1, not {threshold!r}")
        self._allow, self._deny = _phrases(allow), _phrases(deny)
        self._classifier, self._threshold = classifier, threshold

    def judge(self, message: str) -> Verdict:
        text = fold(message)
        for _, _, phrase in self._allow.scan(text):
            return Verdict(False, f"{phrase!r} is on the allow list")
        for _, _, phrase in self._deny.scan(text):
            return Verdict(True, f"{phrase!r} is on the deny list")
        probability = (self._classifier or bundled_model())(message)
        return Verdict(
            probability >= self._threshold, f"the classifier gives {probability:.2f} that it is not about data"
        )


def _phrases(phrases: Iterable[str]) -> Lexicon[str]:
    listed = [phrases] if isinstance(phrases, str) else phrases
    return Lexicon({folded: phrase for phrase in listed if (folded := fold(phrase).strip())})
