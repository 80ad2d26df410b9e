"""Dates that lean on another: on the previous turn's period (第一周呢), or on one earlier in the question (之前7天)."""

from __future__ import annotations

from collections.abc import Sequence

from nl2intent.errors import UnsupportedError
from nl2intent.genies.date.compounds import Beside, Echo, Nested
from nl2intent.genies.date.parts import Edge, Hours, Nth, Slice
from nl2intent.genies.date.points import BEYOND
from nl2intent.genies.date.spans import RANK, Calendar, Span, add
from nl2intent.genies.date.terms import Placed, Rolling, Shift, Step, Term, Year, remembered
from nl2intent.grammar import Senses, Token, any_has, places_of
from nl2intent.intent import Period, RelativeForm, Unit, as_datetime

_LINK = Senses({"LINK": True})
_WEEKS_IN_A_MONTH = 5
_HOLDERS = {Unit.DAY: Unit.MONTH, Unit.WEEK: Unit.MONTH, Unit.MONTH: Unit.YEAR}

LEANING_WORDS = ("DATE_SAME_DAY", "DATE_ITS_UNIT", "DATE_NEXT_UNIT")  # which no date rule takes
_OPEN_ENDS = ("DATE_UNTIL", "DATE_INCLUSIVE", "DATE_BEFORE", "DATE_SINCE", "DATE_SO_FAR", "DATE_ONWARDS")


def in_context(tokens: Sequence[Token], calendar: Calendar) -> Sequence[Token]:
    """Takes what the date rules made, and gives such dates the terms that they mean here."""
    dated = places_of(tokens, "WHEN", "SERIES")
    if not dated and calendar.previous is None and any_has(tokens, "DATE_SAME_DAY", "SAME_SPAN"):
        return [_as_date(token, term) if (term := _beside_today(token, tokens)) else token for token in tokens]
    if len(dated) < 2 and calendar.previous is None and not any_has(tokens, "PRECEDING"):
        return tokens
    read: list[Token] = []
    for at, token in enumerate(tokens):
        others = [place for place in dated if place != at]
        if not others:
            read += _after_last_turn(tokens, at, calendar) or [token]
        elif others[0] < at and (term := _after(token, tokens[others[0]].senses.get("WHEN"))):
            read.append(_as_date(token, term))
        else:
            read.append(token)
    if len(dated) == 2 and (term := _narrowed(tokens, *dated)):
        return [_as_date(token, term) if at in dated else token for at, token in enumerate(tokens)]
    return read


def _as_date(token: Token, term: Term) -> Token:
    if not token.parts:
        return Token(token.start, token.end, Senses({"WHEN": term}), "date.named", (token,))
    return token._replace(senses=Senses({**token.senses, "WHEN": term}))


def _beside_today(token: Token, tokens: Sequence[Token]) -> Term | None:
    """With no other date, 上周同一天 is a week before today, and 前年同期 is that year to date."""
    senses = token.senses
    if not ("DATE_SAME_DAY" in senses or "SAME_SPAN" in senses) or any_has(tokens, "THAN", "VERSUS", "CHANGE", BEYOND):
        return None
    if "DATE_SAME_DAY" in senses:
        return Echo(Shift(Unit.DAY), Shift(Unit(senses["DATE_SAME_DAY"]), -1))
    host = senses["SAME_SPAN"]
    is_past = isinstance(host, Year) or (isinstance(host, Shift) and host.offset < 0)
    return Echo(Shift(host.size, fiscal=host.fiscal), host) if is_past and host.size else None


def _after(token: Token, earlier: Term | None) -> Term | None:
    return _preceding(token, earlier) or _other_edge(token, earlier)


def _other_edge(token: Token, earlier: Term | None) -> Term | None:
    """After 上个月底, 月初 is the start of that month."""
    term = token.senses.get("WHEN")
    if isinstance(term, Edge) and isinstance(earlier, Nested) and isinstance(earlier.part, Edge):
        return Nested(earlier.base, term) if earlier.part.of is term.of and earlier.part != term else None
    return None


def _preceding(token: Token, earlier: Term | None) -> Term | None:
    """After 近7天, both 之前7天 and 前7天 are the seven days before those."""
    term = token.senses.get("PRECEDING") or token.senses.get("WHEN")
    if earlier is None or not isinstance(term, Rolling):
        return None
    if "DATE_THE" in token.parts[0].senses and "PRECEDING" in token.senses and not _is_as_long(earlier, term):
        return None  # after a day, "the week before" may be one day or seven
    repeats = isinstance(earlier, Rolling) and (earlier.unit, earlier.count) == (term.unit, term.count)
    if "PRECEDING" in token.senses or (repeats and any_has(token.walk(), "DATE_SIDE", "DATE_PRIOR")):
        return Beside(earlier, term.unit, term.count, -1)
    return None


def _is_as_long(term: Term, window: Rolling) -> bool:
    return (
        (term.unit, term.count) == (window.unit, window.count)
        if isinstance(term, Rolling | Shift)
        else (term.size, 1) == (window.unit, window.count)
    )


def _narrowed(tokens: Sequence[Token], first: int, last: int) -> Term | None:
    """今年…？看1到7月: a last clause that only names a part of the period takes its place."""
    host, part = tokens[first].senses.get("WHEN"), tokens[last].senses.get("WHEN")
    if not (host and part and host.size and part.cycle and part.fits(host.size)):
        return None
    if any_has(tokens[last].walk(), *_OPEN_ENDS):
        return None  # an open end would reach past the period
    ends = [at for at in range(first + 2, last) if any_has([tokens[at]], "COMMA", "STOP")]
    around = [*tokens[ends[-1] : last], *tokens[last + 1 :]] if ends else []
    alone = around and all(any_has([token], "COMMA", "STOP", "PASS", "ONLY", "DE") for token in around)
    return Nested(host, part) if alone else None


def _after_last_turn(tokens: Sequence[Token], at: int, calendar: Calendar) -> list[Token] | None:
    """What stands for a token, in a question that names no other date."""
    token, previous = tokens[at], calendar.previous
    opens = not any_has(tokens[:at], "NOUN", "MOST", "THAN", "AND", "VERSUS")
    if previous is None or not (previous.start and previous.end):
        return None
    if "SAME_SPAN" in token.senses:
        return _same_span(token, calendar, links=opens)
    if "DATE_SAME_SPAN" in token.senses:
        asks = any_has(tokens[at + 1 : at + 3], "NOUN", "EACH") and not any_has(tokens, "VERSUS", "CHANGE", "THAN")
        return [token._replace(senses=_LINK, rule="recalled")] if opens and asks else None
    if not any_has(tokens, "THAN", "VERSUS", "MOST", "SORT") and (stepped := _stepped(tokens, at, calendar)):
        return [_as_date(token, stepped)]
    term = token.senses.get("WHEN")
    if token.rule == "zh.date.these" and isinstance(term, Rolling) and previous.unit is term.unit:
        if previous.count == term.count:
            return [Token(token.start, token.end, _LINK, "recalled")]
        if previous.relative is None and term.count > 1:
            raise UnsupportedError(
                "it isn't clear which periods these are; name them",
                "不确定指的是哪几段时间，请直接说出，例如“6月和7月”",
            )
    if "PRECEDING" in token.senses:
        window = token.senses["PRECEDING"]
        return [_as_date(token, Step(window.unit, -window.count, previous))]
    piece = token.senses.get("BESIDE") or token.senses.get("PIECE") or term
    if not isinstance(piece, Slice | Nth) or isinstance(term, Step) or any_has(tokens[:at], "MOST", "SORT"):
        return None
    host = _host(piece, calendar)
    return [_as_date(token, Nested(Placed(host), piece))] if host else None


def _stepped(tokens: Sequence[Token], at: int, calendar: Calendar) -> Term | None:
    """次日, "the previous month", 当月 and 上午, which count from the last turn's period and not from today."""
    senses, previous = tokens[at].senses, calendar.previous
    assert previous is not None
    own = (
        previous.unit
        if previous.count == 1 and not (previous.relative and previous.relative.form is not RelativeForm.WHOLE)
        else None
    )
    term, words = senses.get("WHEN"), tokens[at].walk()
    if own and isinstance(term, Shift) and term.size is own and abs(term.offset) == 1:
        leans = any_has(words, "DATE_PRIOR", "DATE_FOLLOWING") or (term.offset > 0 and any_has(words, "DATE_THE"))
        return Step(own, term.offset, previous) if leans else None
    if any_has(tokens, "NOUN", "EACH"):
        return None
    if own and (senses.get("DATE_NEXT_UNIT") == own or senses.get("PIECE") == Nth(own, 2)):
        return Step(own, 1, previous)
    if isinstance(hours := senses.get("HOURS"), Hours) and (day := remembered(Unit.DAY, calendar)):
        return Nested(Placed(day), hours)
    if len(words) <= 2 and (unit := words[-1].senses.get("DATE_ITS_UNIT") or words[0].senses.get("DATE_ITS_UNIT")):
        host = remembered(Unit(unit), calendar)
        return Placed(host) if host and unit != own else None
    return None


def _same_span(token: Token, calendar: Calendar, links: bool) -> list[Token] | None:
    """今年同期: as much of the last turn's period as has passed, moved to that year."""
    host, previous = token.senses["SAME_SPAN"], calendar.previous
    assert previous is not None and previous.start is not None and previous.end is not None
    if host.size is not Unit.YEAR:
        return None
    year, start = host.span(calendar), as_datetime(previous.start)
    years = year.start.year - calendar.opening(start, Unit.YEAR, fiscal=year.fiscal).year
    if start < calendar.horizon < as_datetime(previous.end):
        previous = Period(start=previous.start, end=calendar.horizon.date())
    if not years or (previous.end and add(start, 1, Unit.YEAR) < as_datetime(previous.end)):
        return None
    moved, word = _as_date(token, Step(Unit.YEAR, years, previous)), token.parts[-1]
    if not links or "DATE_SAME_SPAN" not in word.senses:
        return [moved]
    return [moved._replace(end=word.start, parts=token.parts[:-1]), word._replace(senses=_LINK, rule="recalled")]


def _host(piece: Slice | Nth, calendar: Calendar) -> Span | None:
    """The last turn's period, if it is a calendar unit that holds the piece; or the unit that it was a like part of."""
    previous = calendar.previous
    assert previous is not None and previous.start is not None and previous.end is not None
    unit, form = previous.unit, previous.relative and previous.relative.form
    start, end = as_datetime(previous.start), as_datetime(previous.end)
    numbered = isinstance(piece, Nth) and piece.number > 0
    if numbered and piece.unit is Unit.WEEK and isinstance(piece, Nth) and piece.number > _WEEKS_IN_A_MONTH:
        return None
    if unit is None or form is RelativeForm.ROLLING or (numbered and RANK[piece.unit] > RANK[Unit.MONTH]):
        return None
    if RANK[unit] > RANK[piece.unit] and previous.count == 1:
        whole = calendar.holding(start, unit, fiscal=previous.fiscal)
        opening = numbered or (isinstance(piece, Slice) and piece.side > 0)
        return whole if whole.start == start and (opening or whole.end == end) else None
    if unit is not piece.unit or unit not in _HOLDERS or form is RelativeForm.WHOLE:
        return None
    host = calendar.holding(start + (end - start) / 2, _HOLDERS[unit])
    at_an_edge = previous.count > 1 and (host.start == start or host.end == end)
    return host if at_an_edge or (unit is Unit.WEEK and isinstance(piece, Nth)) else None
