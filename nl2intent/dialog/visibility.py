"""Which of the dictionaries' words one user may be shown."""

from __future__ import annotations

from nl2intent.genies.data import How, Role, Term, TermIndex
from nl2intent.genies.query import fold
from nl2intent.policy import Access
from nl2intent.schema import Subject


def shows_subject(subject: Subject, access: Access | None) -> bool:
    return access is None or not access.hides_subject(subject)


def shows_term(index: TermIndex, term: Term, access: Access | None) -> bool:
    if access is None:
        return True
    subject = index.subjects[term.subject]
    if access.hides_subject(subject):
        return False
    if term.role is Role.SLANG:
        return shows_text(index, subject, term.value or "", access)
    if term.role in (Role.SUBJECT, Role.TABLE):
        return True
    if term.role in (Role.VALUE, Role.TEXT, Role.GROUP):
        values = subject.dimensions[term.id].groups[term.value or ""] if term.role is Role.GROUP else (term.value,)
        return not any(access.hides_value(subject, term.id, value or "") for value in values)
    return not access.hides_field(subject, term.id)


def shows_text(index: TermIndex, subject: Subject, text: str, access: Access | None) -> bool:
    """False if a dictionary's own text (an example, what slang stands for) names something hidden."""
    if access is None:
        return True
    folded = fold(text)
    return shows_subject(subject, access) and all(
        shows_term(index, term, access)
        for start, end, entry in index.lexicon.scan(folded)
        for term in entry.terms(subject.id, folded[start:end])
        if term.how <= How.SHORT and term.role is not Role.SLANG
    )
