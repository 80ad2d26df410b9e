"""Reading a column of text as numbers: 1,234.5, (30), 12%, ¥8, 1.5万."""

from __future__ import annotations

import re
from collections.abc import Sequence

from nl2intent.genies.query import fold
from nl2intent.sources.files.cells import Cells, Reading
from nl2intent.sources.files.headers import Learned, listed
from nl2intent.sources.files.staging import literal

# More digits than a float holds exactly make an id, and so does a leading zero.
_WHOLE = r"(0|[1-9][0-9]{0,14})"
# A data frame writes whole numbers as 2.0 once their column has a gap.
_INTEGER = rf"-?{_WHOLE}(\.0)?"
_PLAIN = rf"[-+]?({_WHOLE}(\.[0-9]*)?|\.[0-9]+)([eE][-+][0-9]{{1,2}})?"
_GAP = " '’\u00a0\u202f"
_POINT = rf"(({_WHOLE}|[1-9][0-9]{{0,2}}([,，{_GAP}][0-9]{{3}})+)(\.[0-9]+)?|\.[0-9]+)"
_COMMA = rf"({_WHOLE}|[1-9][0-9]{{0,2}}([.{_GAP}][0-9]{{3}})+)(,[0-9]+)?"
_EITHER = r"[^0-9]*([1-9][0-9]{0,2}[.,][0-9]{3}|[0-9]+)[^0-9]*"
_PADDED = re.compile(r"[0-9]+\.[0-9]{2}0")
_BEFORE = "[+]?([A-Z]{3}|(US)?[¥￥$€£]|人民币)?[ \u00a0]?[+]?"
_AFTER = r"[^-−0-9.,()]{0,5}"
_FIGURES = f"[-−+0-9.,，(){_GAP}]"
_MOBILE = r"1[3-9][0-9]{9}"


def _dressed(figure: str) -> str:
    body = f"{_BEFORE}{figure}{_AFTER}"
    return rf"[-−]?{body}|{_BEFORE}[-−]{figure}{_AFTER}|{_BEFORE}\({body}\)|{body}-"


def shows_decimal_comma(sample: Sequence[str]) -> bool:
    """Whether these cells are numbers only if the comma is the decimal mark."""
    return all(re.fullmatch(_dressed(_COMMA), cell) for cell in sample) and not all(
        re.fullmatch(_dressed(_POINT), cell) for cell in sample
    )


def read_numbers(cells: Cells, *, decimal_comma: bool) -> Reading | None:
    """`decimal_comma` says that another column of the file uses one."""
    header = cells.header
    if cells.all_match(_INTEGER):
        if header.is_private and cells.all_match(r"[0-9]{7,}"):
            return None
        return None if not header.kind and cells.all_match(_MOBILE) else Reading(f"CAST({cells.value} AS BIGINT)")
    if header.is_id or header.is_private:
        if shortened := next((cell for cell in cells.sample if re.fullmatch(r"\d\.\d+E\+\d+", cell)), None):
            cells.note(f"has lost digits to a spreadsheet ({shortened!r}); export it again as text")
        return None
    for figure in (_COMMA, _POINT) if decimal_comma else (_POINT, _COMMA):
        if figure is _POINT and cells.all_match(_PLAIN):
            _note_either(cells, ".", "a decimal point")
            return Reading(f"CAST({cells.value} AS DOUBLE)")
        if all(_affix_meaning(re.sub(_FIGURES, "", cell)) is None for cell in cells.sample):
            return None
        if figure is _POINT and (reading := _alike(cells)):
            return reading
        if cells.all_match(_dressed(figure)):
            return _undress(cells, "," if figure is _COMMA else ".")
    return None


def _note_either(cells: Cells, mark: str, meaning: str) -> None:
    """Some places write one thousand as 1.000. Semicolons suggest one, and so does 1.400 beside a bare 2."""
    marked = next((cell for cell in cells.sample if mark in cell), None)
    padded = mark == "." and any(map(str.isdigit, cells.sample)) and any(map(_PADDED.fullmatch, cells.sample))
    if marked and (padded or cells.staged.separator == ";") and cells.all_match(_EITHER):
        cells.note(f"could be read two ways; the {mark!r} in {marked!r} was taken as {meaning}")


def _alike(cells: Cells) -> Reading | None:
    """The usual case, which is several times quicker: every figure has the same sign of currency or unit."""
    parts = re.split(r"[0-9.,]+", cells.sample[0].replace("-", ""))
    before, after = parts[0], parts[-1]
    meaning = re.fullmatch(_BEFORE, before) and _affix_meaning((before + after).replace(" ", ""))
    figure = rf"({_WHOLE}|[1-9][0-9]{{0,2}}(,[0-9]{{3}})+)(\.[0-9]+)?"
    before_pattern, after_pattern = (re.escape(affix).replace("\\ ", " ") for affix in (before, after))
    if not meaning or not cells.all_match(f"(-?{before_pattern}|{before_pattern}-){figure}{after_pattern}"):
        return None
    _note_either(cells, ",", "a thousands separator")
    (unit, power), number = meaning, cells.value
    for removed in filter(None, (before, after, ",")):
        number = f"replace({number}, {literal(removed)}, '')"
    if power:
        return Reading(f"CAST({number} || 'e{power}' AS DOUBLE)", _learned(unit))
    number_type = "DOUBLE" if cells.first(f"contains({cells.value}, '.')") else "BIGINT"
    return Reading(f"CAST({number} AS {number_type})", _learned(unit))


def _learned(unit: str) -> Learned | None:
    return Learned(percent=True) if unit == "%" else Learned(unit=unit) if unit else None


def _undress(cells: Cells, point: str) -> Reading | None:
    value = cells.value
    affix = f"regexp_replace({value}, {literal(_FIGURES + '+')}, '', 'g')"
    found = cells.staged.run(
        f"SELECT {affix}, min({value}), bool_or(regexp_matches({value}, '[1-9]')), "
        f"bool_or(contains({value}, '{point}')) FROM {cells.table} WHERE {value} IS NOT NULL GROUP BY 1 ORDER BY 1"
    )
    units: dict[str, str] = {}
    scales = []
    for written, example, nonzero, _ in found:
        if (meaning := _affix_meaning(written)) is None:
            return None
        if meaning[1]:
            scales.append(f"WHEN {literal(written)} THEN 'e{meaning[1]}'")
        if nonzero or meaning[0]:
            units[meaning[0]] = example
    if "%" not in units:
        units.pop("", None)
    if len(units) > 1:
        cells.refuse(f"mixes units ({' and '.join(map(repr, units.values()))}); write them all in one")
        return None
    _note_either(cells, ",", "a decimal mark" if point == "," else "a thousands separator")
    digits = f"replace(regexp_replace({value}, '[^0-9{point}]+', '', 'g'), ',', '.')"
    # An exponent keeps 12.3% exactly 0.123, which a division would not.
    exponent = f" || CASE {affix} {' '.join(scales)} ELSE '' END" if scales else ""
    number_type = "DOUBLE" if scales or any(row[3] for row in found) else "BIGINT"
    sign = f"CASE WHEN regexp_matches({value}, '[-−(]') THEN '-' ELSE '' END"
    return Reading(f"CAST({sign} || {digits}{exponent} AS {number_type})", _learned(next(iter(units), "")))


def _affix_meaning(written: str) -> tuple[str, int] | None:
    """The unit and the power of ten that the text round a figure stands for, if it is known."""
    affix, power = fold(written), 0
    if affix == "%":
        return affix, -2
    for word, scale in listed("cell_scale").items():
        if word in affix:
            affix, power = affix.replace(word, "", 1), power + scale.count("0")
    units = listed("cell_unit")
    if affix[1:] and units.get(affix[0]) == affix[1:]:
        affix = affix[1:]
    return (units.get(affix) or affix, power) if not affix or affix in units else None
