"""Dates that a question sets side by side, where one takes what it leaves unsaid from the other."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date.compounds import AsNamed, Beside, Echo, Nested, innermost, rehosted
from nl2intent.genies.date.festivals import Festival
from nl2intent.genies.date.points import BEYOND, is_base
from nl2intent.genies.date.spans import RANK, Calendar, Span
from nl2intent.genies.date.terms import Now, Placed, Rolling, Shift, Term, Year
from nl2intent.grammar import Senses, Token, any_has, places_of
from nl2intent.intent import RelativeForm, Unit

COMPARING = ("VERSUS", "THAN", "DATE_VERSUS", BEYOND)
_LINKS = (*COMPARING, "AND", "OR", "COMMA", "DATE_WITH")


def with_pairs_aligned(tokens: Sequence[Token], calendar: Calendar) -> Sequence[Token]:
    places = places_of(tokens, "WHEN", "SERIES", "SAME_SPAN")
    if places and any_has(tokens, "MAYBE"):
        places += [at for at in places_of(tokens, "MAYBE") if at > places[0] and _is_a_bare_year(tokens, at)]
    if not places or (len(places) == 1 and "SERIES" not in tokens[places[0]].senses):
        return tokens
    read = list(tokens)
    compares = any_has(tokens, *COMPARING)
    for at in places:
        token = tokens[at]
        try:
            if "SERIES" in token.senses:
                terms = _in_a_list(
                    token, compares or any_has(token.walk(), *COMPARING) or any_has(tokens, "CHANGE"), calendar
                )
                read[at] = token._replace(senses=Senses({"SERIES": terms}))
            elif at != places[0] and (term := _apart(tokens, places[0], at, compares and len(places) == 2, calendar)):
                read[at] = token._replace(senses=Senses({"WHEN": term}))
        except (OverflowError, ValueError) as error:  # a date beyond the calendar is refused when it is resolved
            if isinstance(error, UnsupportedError):
                raise
    return read


def _is_a_bare_year(tokens: Sequence[Token], at: int) -> bool:
    return isinstance(tokens[at].senses["MAYBE"], Year) and any_has(tokens[at - 1 : at], *_LINKS)


def _in_a_list(token: Token, compares: bool, calendar: Calendar) -> tuple[Term, ...]:
    terms: tuple[Term, ...] = token.senses["SERIES"]
    if len(terms) == 2:
        first, last = terms
        if any_has(token.parts[-1].walk(), "DATE_PRIOR", "DATE_THE_ONE_BEFORE") and _is_one_before(last, first):
            assert first.size is not None
            return first, Beside(first, first.size, 1, -1)
        shares = (compares or _shares_its_part(first, last)) and not _is_whole(token)
        if shares and (part := _same_part(first, last, calendar)):
            return first, part
    if not compares or _is_whole(token):
        return terms
    cut = next((term for term in terms if _to_date(term, calendar)), None)
    if cut is not None:
        return tuple(_cut_alike(cut, term, calendar) or term for term in terms)
    if len(terms) == 2 and not (terms[0].cycle and terms[1].cycle):
        one, other = (term.span(calendar)[:2] for term in terms)
        if one == other:
            raise UnsupportedError(
                "it compares a period with itself; name the dates", "比较的两段时间相同，请说出具体日期"
            )
    return terms


def _apart(tokens: Sequence[Token], first: int, at: int, compares: bool, calendar: Calendar) -> Term | None:
    """What a later date means, where other words stand between it and the first."""
    token, earlier = tokens[at], tokens[first].senses.get("WHEN")
    if (
        at == first + 2
        and "DE" in tokens[first + 1].senses
        and "WHEN" in token.senses
        and _is_larger(earlier, token.senses["WHEN"])
    ):
        raise UnsupportedError(
            "one period doesn't lie within the other; name the dates", "不确定这是前一段时间里的哪几天，请说出具体日期"
        )
    if earlier is None or not any_has(tokens[first:at], *_LINKS):
        return None
    if "SAME_SPAN" in token.senses:
        return Echo(earlier, token.senses["SAME_SPAN"])
    term: Term = token.senses.get("WHEN") or token.senses["MAYBE"]
    if term.cycle:
        return _in_the_same_host(earlier, term, any_has(tokens[at - 1 : at], "THAN", BEYOND), calendar)
    if not (compares and any_has(tokens[at - 1 : at], *COMPARING, "AND", "DATE_WITH")):
        shares = (
            at == first + 2
            and "AND" in tokens[at - 1].senses
            and _shares_its_part(earlier, term)
            and not _is_whole(token)
        )
        return _same_part(earlier, term, calendar) if shares else None
    if _is_whole(token):
        return AsNamed(term) if earlier.size is not term.size or earlier.span(calendar).end > calendar.now else None
    if isinstance(innermost(earlier), Festival) and term.size is Unit.YEAR:
        return Nested(term, innermost(earlier))
    if is_base(tokens, at) and isinstance(term, Shift) and term.offset == -1:
        return None  # a step back, which the comparison takes itself
    return _same_part(earlier, term, calendar) or _cut_alike(earlier, term, calendar)


def _is_larger(host: Term | None, term: Term) -> bool:
    """As in 去年的上个月, which no rule could read as a part."""
    return bool(host and host.size and term.size and RANK[host.size] > RANK[term.size])


def _is_whole(token: Token) -> bool:
    return any_has(token.walk(), "DATE_IN_FULL", "DATE_ENTIRE")


def _is_one_before(term: Term, other: Term) -> bool:
    return other.size is not None and term in (Shift(other.size, -1), Rolling(other.size, 1))


def _same_part(first: Term, year: Term, calendar: Calendar) -> Term | None:
    """今年7月和去年比, "July 2024 vs 2023": the same part of the other year."""
    if first == Now() or not (isinstance(year, Year | Shift) and year.size is Unit.YEAR):
        return None
    span, host = first.span(calendar), year.span(calendar)
    own = calendar.holding(span.start, Unit.YEAR, fiscal=host.fiscal)
    if span.unit is Unit.YEAR or span.end > own.end or span[:2] == own[:2]:
        return None
    if own.start == host.start:
        if year == Shift(Unit.YEAR, -1):  # before today, or before that period?
            raise UnsupportedError("name the year that it is compared with", "请说明和哪一年比")
        return None
    part = first.part if isinstance(first, Nested) and first.base.size is Unit.YEAR else first
    same = Nested(year, part) if part.cycle is Unit.YEAR else Echo(first, year)
    if same.span(calendar).start > calendar.now:
        raise UnsupportedError(
            "that part of the other year is still to come", "另一年的这段时间还没有到，请说出具体日期"
        )
    return same


def _shares_its_part(first: Term, year: Term) -> bool:
    """As in "July 2024 and 2025" and "July this year and last year"."""
    return isinstance(first, Nested) and first.trailing and type(first.base) is type(year)


def _to_date(term: Term, calendar: Calendar) -> Span | None:
    span = None if term.cycle else term.span(calendar)
    return span if span and span.relative and span.relative.form is RelativeForm.TO_DATE else None


def _cut_alike(cut: Term, whole: Term, calendar: Calendar) -> Term | None:
    """Beside the year to date, last year is as much of it."""
    span = _to_date(cut, calendar)
    if span is None or whole.size is not span.unit or whole.span(calendar).start >= span.start:
        return None
    return Echo(cut, whole)


def _in_the_same_host(earlier: Term, term: Term, is_its_base: bool, calendar: Calendar) -> Term | None:
    """The 5月 of 去年6月比5月 and the 8月 of 9月比8月, unless that one is still to come."""
    assert term.cycle is not None
    host = calendar.holding(earlier.span(calendar).start, term.cycle)
    placed = rehosted(earlier, term)
    if placed is None and is_its_base and earlier.cycle is term.cycle is Unit.YEAR:
        placed = Nested(Placed(host), term)
    if placed is None:
        return None
    span = placed.span(calendar)
    return placed if span.start <= calendar.now and host.start < span.end else None
