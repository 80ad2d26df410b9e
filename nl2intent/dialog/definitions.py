"""Telling a question about the dictionary (客单价是怎么算的, 有哪些指标) from a question about the data."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from nl2intent.dialog.glossary import Definition, Glossary
from nl2intent.dialog.visibility import shows_subject, shows_term
from nl2intent.genies.data import NOUN, How, Role, Term, TermIndex
from nl2intent.genies.query import grammar
from nl2intent.grammar import UNKNOWN, Lexicon, Senses, Token, segment
from nl2intent.intent import Intent, MetricRef
from nl2intent.policy import Access
from nl2intent.schema import Subject

_LISTS = frozenset({"METRICS", "DIMENSIONS", "FIELDS", "TABLES", "SUBJECTS"})
_CUES = _LISTS | {"MEANING", "MEAN", "WHAT_IS", "IS_WHAT", "HELP"}
_SCOPES = (Role.SUBJECT, Role.TABLE)


@cache
def _cue() -> re.Pattern[str]:
    cues = [word for word, kind in grammar().lists["definition_words"].items() if kind in _CUES]
    return re.compile("|".join(re.escape(cue) for cue in cues if not any(o != cue and o in cue for o in cues)))


@cache
def _lexicon() -> Lexicon[Senses]:
    """Apart from the grammar's own, so that these words never change how a data question is cut."""
    return Lexicon({word: Senses({kind: True}) for word, kind in grammar().lists["definition_words"].items()})


def define(
    text: str,
    tokens: Sequence[Token],
    index: TermIndex,
    *,
    subject: Subject | None,
    language: str,
    access: Access | None = None,
    previous: Intent | None = None,
) -> Definition | None:
    """The answer, if the folded text asks only about the dictionary. With no subject, it is about them all."""
    if not _cue().search(text):
        return None
    words = _lexicon().scan(text)
    names = [name for token in tokens if (name := _as_name(token))]
    cut = [token for token in segment(text, names, words) if _kind(token) != "FILLER"]
    kinds = [_kind(token) for token in cut]
    if UNKNOWN in kinds:
        return None
    named = [token.senses[NOUN] for token in cut if NOUN in token.senses]
    named = [tuple(term for term in terms if shows_term(index, term, access)) for terms in named]
    subjects = [s for s in ([subject] if subject else index.subjects.values()) if shows_subject(s, access)]
    if not all(named) or not subjects:
        return None
    glossary = Glossary(index, language, access)
    if _asks_meaning(kinds):
        terms = _defined_terms(kinds, named) if named else _last_metrics(previous, index, access)
        return glossary.meanings(terms) if terms else None
    if len(named) > 1:
        return None
    scope = named[0][0] if named else None
    lists = [kind for kind in kinds if kind in _LISTS]
    if lists and not {"WHICH", "HELP"}.isdisjoint(kinds):
        if scope is None or scope.role in _SCOPES or (scope.role is Role.METRIC and lists == ["DIMENSIONS"]):
            return glossary.contents(subjects, [kind.lower() for kind in lists], scope)
    elif "HELP" in kinds and (scope is None or scope.role is Role.SUBJECT):
        return glossary.overview(subjects)
    return None


def _as_name(token: Token) -> Token | None:
    """The token with its closest meanings alone. Part of a name is too little to define."""
    terms: Sequence[Term] = token.senses.get(NOUN, ())
    closest = min((term.how for term in terms), default=How.HINT)
    kept = tuple(term for term in terms if term.how is closest and term.role not in (Role.TEXT, Role.EVENT))
    return token._replace(senses=Senses({NOUN: kept})) if kept and closest < How.PART else None


def _kind(token: Token) -> str:
    """A dictionary's word wins: where a table has a column called 指标, 有哪些指标 asks for its values."""
    return NOUN if NOUN in token.senses else next(iter(token.senses))


def _asks_meaning(kinds: list[str]) -> bool:
    if "MEANING" in kinds or (kinds[-1:] == ["MEAN"] and "DOES" in kinds):
        return True
    bare = [kind for kind in kinds if kind not in _LISTS]  # 客单价这个指标是什么
    return bare in (["WHAT_IS", NOUN], [NOUN, "IS_WHAT"])


def _last_metrics(previous: Intent | None, index: TermIndex, access: Access | None) -> list[Term]:
    """What 它是怎么算的 asks about."""
    if previous is None or previous.subject not in index.subjects:
        return []
    ids = dict.fromkeys(measure.value.id for measure in previous.metrics if isinstance(measure.value, MetricRef))
    terms = (Term(previous.subject, Role.METRIC, metric_id) for metric_id in ids)
    return [term for term in terms if shows_term(index, term, access)]


def _defined_terms(kinds: list[str], named: list[tuple[Term, ...]]) -> list[Term]:
    """Names in a list. Any other two (华东销售额怎么算) make a data question, unless the first says where to look."""
    places = [at for at, kind in enumerate(kinds) if kind == NOUN]
    terms: list[Term] = []
    for number, meanings in enumerate(named):
        if number + 1 == len(named) or "AND" in kinds[places[number] : places[number + 1]]:
            terms += meanings
        elif not any(term.role in _SCOPES for term in meanings):
            return []
    return list(dict.fromkeys(terms))
