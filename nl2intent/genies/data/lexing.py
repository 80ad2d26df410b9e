"""Cutting a question into tokens for one subject: exact words first, loose ones on what is left, then slang."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from nl2intent.genies.data.amounts import own_units
from nl2intent.genies.data.fragments import split_verbs, with_glosses_passed, with_kinds
from nl2intent.genies.data.index import Entry, TermIndex, noun_senses
from nl2intent.genies.data.ledger.tables import ledgers
from nl2intent.genies.data.literals import OPENERS, mark_literals
from nl2intent.genies.data.spelling import loose_matches
from nl2intent.genies.data.terms import NOUN, WORDING, How, Role, Term
from nl2intent.genies.query import Folded, fold_keeping_offsets, grammar, tokenize
from nl2intent.grammar import UNKNOWN, Senses, Token, any_has, new_token
from nl2intent.policy import Access
from nl2intent.schema import Subject

Hit = tuple[int, int, Entry]
_MAX_SLANG_DEPTH = 4
_MAX_TOKENS = 1000
_MAX_REPAIRS = 12
_BARE = frozenset({UNKNOWN, "DATE_NOT_A_DAY"})
_MAX_OTHER_READINGS = 4
_TOP_N = re.compile("前[0-9两二三四五六七八九十百]+$")


@dataclass(slots=True)
class Lexer:
    index: TermIndex
    subject: Subject
    access: Access | None = None

    def terms(self, text: str, hits: Sequence[Hit], confirmed: Mapping[str, Term]) -> list[Token]:
        """A token for each occurrence of one of this subject's words. A confirmed word has no other meaning."""
        subject_id = self.subject.id
        tokens = []
        for start, end, entry in hits:
            # In 是不是会员, 不是会员 is no word: the verb is only asked both ways.
            asked_both_ways = start and text[start] == "不" and text[start - 1] == text[start + 1 : start + 2]
            ranks = text[start] == "大" and _is_biggest(text, start, end, hits)
            if subject_id in entry.by_subject and not asked_both_ways and not ranks:
                senses = self.index.senses(subject_id, text[start:end])
                if self.access:
                    senses = noun_senses(self.subject, self.visible(senses[NOUN]))
                if senses[NOUN]:
                    tokens.append(new_token((start, end, senses, "dictionary", ())))
        for word, term in confirmed.items():
            at = text.find(word) if word and term.subject == subject_id and term.role is not Role.SUBJECT else -1
            if at >= 0 and self.visible((term,)):
                tokens = [token for token in tokens if (token.start, token.end) != (at, at + len(word))]
                tokens.append(Token(at, at + len(word), Senses({NOUN: (term,)}), "confirmed"))
        return tokens

    def visible(self, terms: Sequence[Term]) -> tuple[Term, ...]:
        """A value that a policy hides reads as unknown, so that a question can't test whether it exists."""
        return tuple(term for term in terms if not self._hides(term))

    def _hides(self, term: Term) -> bool:
        if self.access is None or term.role not in (Role.VALUE, Role.TEXT):
            return False
        if term.how is How.EXACT and term.value in self.subject.dimensions[term.id].values:
            return False  # the dictionary lists it, and the question spells it out
        return self.access.hides_value(self.subject, term.id, term.value or "")

    def tokens(self, question: Folded, terms: Sequence[Token]) -> Sequence[Token]:
        text = question.text
        tokens = self._words(question, terms)
        if not any_has(tokens, UNKNOWN):
            return tokens
        unknown = [token for token in tokens if UNKNOWN in token.senses][:_MAX_REPAIRS]
        if repairs := [token for gap in unknown for token in self._repairs(text, gap)]:
            tokens = self._words(question, [*terms, *repairs])
        return with_glosses_passed(tokens, text, self.subject)

    def _words(self, question: Folded, terms: Sequence[Token]) -> Sequence[Token]:
        tokens = with_kinds(self._cut(question, terms), question.text, self.index, self.subject)
        return _with_suffixes(tokens, question.text, self.subject) if self.subject.dictionary.loose else tokens

    def repaired(self, question: Folded, terms: Sequence[Token], blocking: Sequence[Token]) -> Sequence[Token] | None:
        """A typo may be made of known words (入驻|率), and shows only when no rule takes them."""
        gaps = [
            word._replace(start=max(word.start - 1, 0))
            for word in blocking[:_MAX_REPAIRS]
            if word.end - word.start == 1
        ]
        repairs = [token for gap in (*blocking[:_MAX_REPAIRS], *gaps) for token in self._repairs(question.text, gap)]
        return self.tokens(question, [*terms, *repairs]) if repairs else None

    def _repairs(self, text: str, unknown: Token) -> Iterator[Token]:
        yield from own_units(text, unknown, self.subject)
        for find in (loose_matches, split_verbs):
            for token in find(text, unknown, self.index, self.subject):
                if NOUN not in token.senses:
                    yield token
                elif visible := self.visible(token.senses[NOUN]):
                    yield token._replace(senses=Senses({NOUN: visible}))

    @staticmethod
    def _cut(question: Folded, terms: Sequence[Token]) -> Sequence[Token]:
        tokens = tokenize(question.text, terms)
        return mark_literals(tokens, question) if any_has(tokens, *OPENERS) else tokens

    def other_readings(
        self, question: Folded, terms: Sequence[Token], best: Sequence[Token]
    ) -> Iterator[Sequence[Token]]:
        """The cuts that give up one of the best cut's words for a word that it crosses or holds."""
        gaps = _unexplained(best)
        chosen = [token for token in best if NOUN in token.senses and token.rule == "dictionary"]
        seen = [[token[:2] for token in best]]
        for given_up in chosen[: 2 * _MAX_OTHER_READINGS]:
            tokens = self._cut(question, [term for term in terms if term[:2] != given_up[:2]])
            if _is_metric(given_up) and {*given_up[:2]} <= {edge for token in tokens for edge in token[:2]}:
                continue  # 充电量 is never the number of 充电 rows
            if _unexplained(tokens) <= gaps and (spans := [token[:2] for token in tokens]) not in seen:
                seen.append(spans)
                yield tokens

    def with_slang(self, tokens: Sequence[Token], inside: tuple[str, ...] = ()) -> Sequence[Token]:
        """Each slang phrase replaced by the tokens that it stands for, which all take its span."""
        spliced: list[Token] = []
        for token in tokens:
            slang = None
            for term in token.senses.get(NOUN, ()):
                if term.role is Role.SLANG:
                    slang = term
            if slang is None or len(inside) >= _MAX_SLANG_DEPTH or len(spliced) > _MAX_TOKENS:
                spliced.append(token)
                continue
            meaning = fold_keeping_offsets(slang.value or "")
            own = (*inside, slang.id)
            terms = [
                term._replace(senses=Senses({NOUN: others}))
                for term in self.terms(meaning.text, self.index.lexicon.scan(meaning.text), {})
                if (others := tuple(t for t in term.senses[NOUN] if t.role is not Role.SLANG or t.id not in own))
            ]
            for part in self.with_slang(self.tokens(meaning, terms), own):
                senses = Senses({WORDING: meaning.text[part.start : part.end], **part.senses})
                spliced.append(Token(token.start, token.end, senses, "slang"))
        return spliced


def _is_biggest(text: str, start: int, end: int, hits: Sequence[Hit]) -> bool:
    """前十大客户 are ten 客户, though 大客户 is a value. In 前三大区, what is left would be no word."""
    return end - start > 2 and bool(_TOP_N.search(text, 0, start)) and any(hit[:2] == (start + 1, end) for hit in hits)


def _with_suffixes(tokens: Sequence[Token], text: str, subject: Subject) -> list[Token]:
    """A name takes in the one unknown character after it, if that only says its kind: 毕业|生."""
    joined: list[Token] = []
    for token in tokens:
        valued = bool(joined) and any(term.role is Role.VALUE for term in joined[-1].senses.get(NOUN, ()))
        suffix = (
            NOUN not in token.senses
            and (not token.senses.kinds.isdisjoint(_BARE) or (valued and "COUNTER" in token.senses))
            and text[token.start : token.end] in grammar().lists["name_suffixes"]
        )
        if suffix and joined and NOUN in joined[-1].senses and (valued or not _names_ledger(joined[-1], subject)):
            senses = Senses({NOUN: joined[-1].senses[NOUN]}) if valued else joined[-1].senses  # 历史类 is no filler
            joined[-1] = joined[-1]._replace(end=token.end, senses=senses)
        else:
            joined.append(token)
    return joined


def _names_ledger(token: Token, subject: Subject) -> bool:
    """A 维修店 is no kind of 维修记录."""
    return any(t.role is Role.TABLE and subject.tables[t.id] in ledgers(subject) for t in token.senses[NOUN])


def _is_metric(token: Token) -> bool:
    return any(term.role is Role.METRIC and term.how is How.EXACT for term in token.senses[NOUN])


def _unexplained(tokens: Sequence[Token]) -> int:
    return sum(token.end - token.start for token in tokens if UNKNOWN in token.senses)
