"""Choosing a subject from one scan: by how much of the question each explains."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from nl2intent.genies.data import How, Role, Term, TermIndex
from nl2intent.genies.data.lexing import Hit as Found
from nl2intent.genies.data.meanings import table_of
from nl2intent.result import Candidate, Hit
from nl2intent.schema.reach import metric_facts

CONFIRMED, EXACT, LOOSE = 2.0, 1.0, 0.5
_SHOWN = 5


def leaders(index: TermIndex, text: str, found: Sequence[Found], confirmed: Mapping[str, Term]) -> list[str]:
    """The subjects that explain the most; none if no word is known."""
    if not confirmed:
        # Mostly some subjects know every word, and then no score is needed, however many subjects there are.
        knowing, reach = -1, 0
        for _, end, entry in sorted(found, key=lambda hit: (hit[0], -hit[1])):
            if end > reach:
                knowing, reach = knowing & entry.exact, end
        if found and knowing:
            return index.subjects_in(knowing)
    scores = {
        subject: _score(hits) for subject, hits in _hits(text, found, confirmed).items() if subject in index.subjects
    }
    return [subject for subject, score in scores.items() if score == max(scores.values())]


def _hits(
    text: str, found: Sequence[Found], confirmed: Mapping[str, Term]
) -> dict[str, list[tuple[int, int, float, Term]]]:
    hits: dict[str, list[tuple[int, int, float, Term]]] = {}
    for start, end, entry in found:
        for subject in entry.by_subject:
            term = min(entry.terms(subject, text[start:end]), key=lambda term: term.how)
            hits.setdefault(subject, []).append((start, end, EXACT if term.how <= How.SHORT else LOOSE, term))
    for word, term in confirmed.items():
        if word and (start := text.find(word)) >= 0:
            hits.setdefault(term.subject, []).append((start, start + len(word), CONFIRMED, term))
    return hits


def _score(hits: Sequence[tuple[int, int, float, Term]]) -> float:
    """Each character counts once, with the weight of the best hit on it."""
    weights: dict[int, float] = {}
    for start, end, weight, _ in hits:
        for at in range(start, end):
            weights[at] = max(weights.get(at, 0), weight)
    return sum(weights.values())


def candidates(
    index: TermIndex, text: str, found: Sequence[Found], confirmed: Mapping[str, Term], chosen: str | None
) -> tuple[Candidate, ...]:
    """The evidence for the likeliest subjects, the chosen one first. A score is a share of the question's length."""
    ranked = []
    for subject_id, hits in _hits(text, found, confirmed).items():
        if subject := index.subjects.get(subject_id):
            longest = [h for h in hits if not any(o[:2] != h[:2] and o[0] <= h[0] and h[1] <= o[1] for o in hits)]
            tables: Counter[str] = Counter()
            for start, end, weight, term in longest:
                named = (
                    [fact.table for fact in metric_facts(subject, term.id)]
                    if term.role is Role.METRIC
                    else [table_of(term, subject)]
                )
                for table in filter(None, named):
                    tables[table] += int((end - start) * weight * 2) * (2 if term.role is Role.METRIC else 1)
            evidence = tuple(
                Hit(text[start:end], f"{term.role}:{term.id}", weight) for start, end, weight, term in longest
            )
            score = round(_score(hits) / len(text), 3)
            ranked.append(Candidate(subject_id, score, evidence, tuple(table for table, _ in tables.most_common())))
    if chosen and all(candidate.subject != chosen for candidate in ranked):
        ranked.append(Candidate(chosen, 0.0))
    return tuple(sorted(ranked, key=lambda candidate: (candidate.subject != chosen, -candidate.score))[:_SHOWN])
