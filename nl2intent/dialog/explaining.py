"""Putting a reading into words: each span with its meaning, the loose matches, and why a question was not answered."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from nl2intent.dialog.reading import Attempt
from nl2intent.errors import UnsupportedError
from nl2intent.genies.data import NOUN, How, Role, Term
from nl2intent.genies.data.gaps import SKIPPED
from nl2intent.genies.data.lexing import Lexer
from nl2intent.genies.data.spelling import near_matches
from nl2intent.genies.data.terms import TERM
from nl2intent.genies.data.wordlist import cut
from nl2intent.genies.outcomes import Ambiguous, NotUnderstood, Unclear
from nl2intent.genies.query import Folded, has_han
from nl2intent.genies.reduce.collecting import role_of
from nl2intent.grammar import UNKNOWN, Token
from nl2intent.restate import period_text, restate
from nl2intent.result import Option, Span, Status, Unknown
from nl2intent.schema import Subject

MAX_OPTIONS = 8
_MAX_UNKNOWN = 6
_ROLES = {Role.METRIC: "metric", Role.DIMENSION: "dimension", Role.EVENT: "dimension", Role.TABLE: "table"}
_SILENT = frozenset({"COMMA", "STOP", "QUOTE"})


def term_label(term: Term, subject: Subject, language: str) -> str:
    if term.role is Role.SLANG:
        return term.id
    if term.role is Role.SUBJECT:
        return subject.title(language)
    if term.role in (Role.TABLE, Role.METRIC):
        return (subject.tables if term.role is Role.TABLE else subject.metrics)[term.id].title(language)
    dimension = subject.dimensions[term.id]
    if term.value is None:
        return dimension.title(language)
    return (
        f"{dimension.title(language)}{'：' if language == 'zh' else ': '}{dimension.labels.get(term.value, term.value)}"
    )


def spans(attempt: Attempt, question: Folded, subject: Subject, language: str) -> tuple[Span, ...]:
    """Every word of the question, with the outermost rule that read it."""
    rules = {part[:2]: task.rule for task in attempt.tasks for part in task.walk() if task.parts}
    blocked = (
        {part[:2] for token in attempt.failure.tokens for part in token.walk()}
        if isinstance(attempt.failure, NotUnderstood)
        else set()
    )
    found: dict[tuple[int, int], Span] = {}
    for token in attempt.words:
        role, meaning = _read_as(token, token[:2] in rules, subject, language)
        role = "unknown" if token[:2] in blocked or UNKNOWN in token.senses else role
        if token[:2] in found:  # the words of slang share one span
            known = found[token[:2]]
            role, meaning = (
                known.role if known.role not in ("task", "ignored") else role,
                f"{known.meaning} {meaning}".strip(),
            )
        if role != "ignored" or token.senses.kinds.isdisjoint(_SILENT):
            rule = token.rule if token.parts or token.rule == "slang" else rules.get(token[:2], token.rule)
            found[token[:2]] = Span(*question.place(*token[:2]), question.written(*token[:2]), role, meaning, rule)
    return tuple(found.values())


def names(tokens: Sequence[Token], question: Folded, subject: Subject, language: str) -> tuple[Span, ...]:
    """Only the dictionary's words, for a question that asks what they mean."""
    return spans(Attempt([token for token in tokens if NOUN in token.senses]), question, subject, language)


def _read_as(token: Token, in_rule: bool, subject: Subject, language: str) -> tuple[str, str]:
    senses = token.senses
    term: Term | None = senses.get(TERM) or next(iter(senses.get(NOUN, ())), None)
    if term and "PASS" not in senses and "HINT" not in senses:
        return _ROLES.get(term.role, "value"), term_label(term, subject, language)
    if "PERIOD" in senses:
        return "period", "; ".join(period_text(period, language) for period in senses["PERIOD"].periods)
    if "NUM" in senses:
        return "number", f"{senses['NUM'].value:.12g}"
    if "TEXT" in senses:
        return "value", senses["TEXT"]
    if "CHART" in senses:
        return "chart", senses["CHART"]
    part, cues = role_of(senses.kinds)
    idle = "PASS" in senses or "HINT" in senses or (not in_rule and not cues and part in ("IGNORABLE", None))
    return ("ignored", "") if idle else ("task", min(cues, default="").lower() if not in_rule else "")


def _terms(attempt: Attempt) -> list[Term]:
    return [term for token in attempt.words for term in token.senses.get(NOUN, (token.senses.get(TERM),)) if term]


def names_anything(attempt: Attempt) -> bool:
    return bool(_terms(attempt))


def is_only_fillers(attempt: Attempt) -> bool:
    words = [token.senses for token in attempt.words if _SILENT.isdisjoint(token.senses.kinds)]
    return bool(words) and all("PASS" in senses for senses in words)


def is_loose(attempt: Attempt) -> bool:
    return any(term.how > How.SHORT for term in _terms(attempt))


def restatement(attempt: Attempt, question: Folded, subject: Subject, language: str) -> str | None:
    """With each word that was only a loose match, and what it was taken for."""
    if attempt.intent is None:
        return None
    notes = []
    for token in attempt.words:
        term = token.senses.get(TERM)
        if term and term.how >= How.TYPO and token.senses.kinds.isdisjoint(("HINT", "PASS")):
            written, label = question.written(*token[:2]), term_label(term, subject, language)
            notes.append(f"“{written}”按“{label}”理解" if language == "zh" else f'"{written}" is read as "{label}"')
        elif token.rule == SKIPPED:
            notes.append(f"未考虑“{question.written(*token[:2])}”")
    text = restate(attempt.intent, subject, language)
    if not notes:
        return text
    return (
        f"{text}（{'；'.join(dict.fromkeys(notes))}）"
        if language == "zh"
        else f"{text} ({'; '.join(dict.fromkeys(notes))})"
    )


def refusal(attempt: Attempt, question: Folded, lexer: Lexer, language: str) -> dict[str, Any]:
    """The status, message, options and unknown words of a reading that failed."""
    failure, zh = attempt.failure, language == "zh"
    if isinstance(failure, UnsupportedError):
        return {"status": Status.UNSUPPORTED, "message": _sentence(failure.reason(language), language)}
    if isinstance(failure, Unclear):
        start, end = failure.span or (len(question.text), len(question.text))
        glue = "" if failure.span else ","
        wordings = [(w, f"{question.text[:start]}{glue} {w} {question.text[end:]}") for w in failure.wordings]
        options = tuple(_rewording(label, text, question, lexer.subject) for label, text in wordings)
        return {"status": Status.CLARIFY, "message": failure.chinese if zh else failure.english, "options": options}
    if isinstance(failure, Ambiguous):
        return _ambiguity(failure, question, lexer, language)
    assert isinstance(failure, NotUnderstood)
    return _unknown_words(failure.tokens, attempt.words, question, lexer, language)


def _sentence(reason: str, language: str) -> str:
    end = "" if reason.endswith(("?", "？", ".", "。")) else "。" if language == "zh" else "."
    return reason[:1].upper() + reason[1:] + end


def _rewording(label: str, text: str, question: Folded, subject: Subject) -> Option:
    """An option that restates the whole question, so that taking it teaches nothing about any one word."""
    return Option(label, question.text, Term(subject.id, Role.SLANG, question.text, text).key)


def _offered(terms: Sequence[Term], lexer: Lexer) -> list[Term]:
    access, subject = lexer.access, lexer.subject
    shown = lexer.visible([term._replace(how=How.PART) for term in terms])
    fields = (Role.METRIC, Role.DIMENSION, Role.EVENT, Role.GROUP)
    return [t for t in shown if not (access and t.role in fields and access.hides_field(subject, t.id))][:MAX_OPTIONS]


def _ambiguity(failure: Ambiguous, question: Folded, lexer: Lexer, language: str) -> dict[str, Any]:
    subject, text = lexer.subject, question.text
    terms = _offered(failure.meanings, lexer)
    labels = [term_label(term, subject, language) for term in terms]
    for at, term in enumerate(terms):
        if [term_label(other, subject, language) for other in terms].count(
            labels[at]
        ) > 1 and term.id in subject.dimensions:
            labels[at] = f"{subject.tables[subject.dimensions[term.id].table].title(language)} · {labels[at]}"
    if word := text[failure.start : failure.end]:
        written = question.written(failure.start, failure.end)
        message = f"“{written}”指的是哪一个？" if language == "zh" else f'Which do you mean by "{written}"?'
        options = [Option(label, word, term.key) for label, term in zip(labels, terms, strict=True)]
    else:  # nothing was named, so each option adds a name
        message = "你指的是哪一项？" if language == "zh" else "Which figure do you mean?"
        options = [
            _rewording(label, f"{text[: failure.start]} {label} {text[failure.start :]}", question, subject)
            for label in labels
        ]
    return {"status": Status.CLARIFY if options else Status.UNSUPPORTED, "message": message, "options": tuple(options)}


def _stretches(tokens: Sequence[Token], words: Sequence[Token], text: str) -> Iterator[tuple[int, int]]:
    """Unknown text is widened to whole words, since 净利率 may have been cut as 净利|率."""
    edges = [0]
    if has_han(text):
        for word in cut(text):
            edges.append(edges[-1] + len(word))
    nouns = [word[:2] for word in words if TERM in word.senses or "PERIOD" in word.senses]
    stretches: list[list[int]] = []
    for start, end, *_ in tokens:
        low = max((edge for edge in edges if edge <= start), default=start) if len(edges) > 1 else start
        high = min((edge for edge in edges if edge >= end), default=end)
        low = max([low, *(last for _, last in nouns if last <= start)])
        high = min([high, *(first for first, _ in nouns if first >= end)])
        if stretches and low <= stretches[-1][1] + (text[stretches[-1][1] : low] == " "):
            stretches[-1][1] = max(high, stretches[-1][1])
        else:
            stretches.append([low, high])
    return ((low, high) for low, high in stretches[:_MAX_UNKNOWN])


def _unknown_words(
    tokens: Sequence[Token], words: Sequence[Token], question: Folded, lexer: Lexer, language: str
) -> dict[str, Any]:
    subject, text = lexer.subject, question.text
    unknown, options = [], []
    for start, end in _stretches(tokens, words, text):
        near = _offered(near_matches(text[start:end], lexer.index, subject), lexer)
        labels = [term_label(term, subject, language) for term in near]
        unknown.append(Unknown(question.written(start, end), tuple(labels)))
        options = [Option(label, text[start:end], term.key) for label, term in zip(labels, near, strict=True)]
    if language == "zh":
        message = "没有理解：" + "、".join(f"“{word.text}”" for word in unknown)
        message += f"。是不是指{'、'.join(unknown[0].near)}？" if len(unknown) == 1 and options else ""
    else:
        message = "not understood: " + ", ".join(f'"{word.text}"' for word in unknown)
        message += f". Did you mean {' or '.join(unknown[0].near)}?" if len(unknown) == 1 and options else ""
    return {
        "status": Status.UNSUPPORTED,
        "message": _sentence(message, language),
        "unknown": tuple(unknown),
        "options": tuple(options) if len(unknown) == 1 else (),
    }
