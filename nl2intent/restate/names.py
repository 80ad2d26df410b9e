"""Short names for measures, groupings and values, as a table's heading shows them."""

from __future__ import annotations

from collections import Counter

from nl2intent.intent import Grouping, Intent, Measure
from nl2intent.intent.calendar import time_grain
from nl2intent.restate.phrases import Phrases
from nl2intent.restate.wording import bracketed
from nl2intent.schema import Subject


def measure_name(measure: Measure, subject: Subject, language: str) -> str:
    return Phrases(subject, language).measure(measure)


def grouping_name(grouping: Grouping, subject: Subject, language: str) -> str:
    return Phrases(subject, language).grouping(grouping)


def group_noun(grouping: Grouping, subject: Subject, language: str) -> str:
    """门店, where the heading is 门店名称."""
    return Phrases(subject, language).noun(grouping)


def value_label(dimension_id: str, value: str, subject: Subject, language: str) -> str:
    """A stored value as it is shown: its label, if it is a code."""
    return Phrases(subject, language).value(dimension_id, value)


def column_names(intent: Intent, subject: Subject, language: str) -> list[str]:
    """A heading for each dimension, then each metric. No two are the same, in any letter case."""
    phrases = Phrases(subject, language, time_grain(intent))
    names = [phrases.grouping(grouping) for grouping in intent.dimensions]
    names += [phrases.measure(measure) for measure in intent.metrics]
    times = Counter(names)
    for place, grouping in enumerate(intent.dimensions):
        if times[names[place]] > 1 and grouping.id:
            names[place] += bracketed(subject.tables[subject.dimensions[grouping.id].table].title(language), language)
    taken: set[str] = set()
    for place, name in enumerate(names):
        number = 1
        while names[place].casefold() in taken:
            number += 1
            names[place] = name + bracketed(str(number), language)
        taken.add(names[place].casefold())
    return names
