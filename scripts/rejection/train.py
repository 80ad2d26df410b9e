"""Trains the rejection model on the model-labelled sentences beside this file: `python scripts/rejection/train.py`.

It prints five-fold held-out figures, then writes grammars/rejection.json from all the sentences.
"""

import json
import math
import random
from collections import defaultdict
from pathlib import Path

from nl2intent.dialog.rejection import MODEL_FILE, THRESHOLD, NgramModel, ngrams

HERE = Path(__file__).parent
FOLDS, EPOCHS, RATE, DECAY, SMALLEST_WEIGHT = 5, 40, 0.8, 0.001, 0.1

Example = tuple[str, bool]  # a sentence, and whether it is not about data


def examples() -> list[Example]:
    return [
        (line, name == "other")
        for name in ("data", "other")
        for line in (HERE / f"{name}.txt").read_text("utf-8").splitlines()
    ]


def train(labelled: list[Example]) -> NgramModel:
    rows = [(sorted(ngrams(text)), label) for text, label in labelled]
    weights: dict[str, float] = defaultdict(float)
    chance = random.Random(0)
    for _ in range(EPOCHS):
        for features, label in sorted(rows, key=lambda _: chance.random()):
            scale = 1 / math.sqrt(len(features))
            error = label - 1 / (1 + math.exp(-scale * sum(weights[feature] for feature in features)))
            for feature in features:
                weights[feature] += RATE * (error * scale - DECAY * weights[feature])
    return NgramModel({gram: round(w, 2) for gram, w in sorted(weights.items()) if abs(w) >= SMALLEST_WEIGHT})


def held_out(labelled: list[Example]) -> list[Example]:
    """The sentences that are rejected by a model trained without them."""
    rejected = []
    for fold in range(FOLDS):
        model = train([example for at, example in enumerate(labelled) if at % FOLDS != fold])
        rejected += [example for example in labelled[fold::FOLDS] if model(example[0]) >= THRESHOLD]
    return rejected


def main() -> None:
    labelled = examples()
    rejected = held_out(labelled)
    for name, label in (("not about data", True), ("about data", False)):
        count, total = (sum(other == label for _, other in group) for group in (rejected, labelled))
        print(f"{name}: {count} of {total} held-out sentences rejected")
    model = {"version": 1, "weights": train(labelled).weights}
    text = json.dumps(model, ensure_ascii=False, separators=(",", ":"))
    (HERE.parents[1] / "grammars" / MODEL_FILE).write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main()
