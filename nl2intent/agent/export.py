"""An answer as a file, a DataFrame or a notebook's output. Text stays text in each."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache
from html import escape
from importlib import import_module
from importlib.util import find_spec
from itertools import starmap
from pathlib import Path
from typing import Any

from nl2intent.agent.amounts import is_number
from nl2intent.agent.charts import Figures, chart_spec
from nl2intent.agent.charts.specs import FONT
from nl2intent.agent.formatting import formatted_rows
from nl2intent.errors import Nl2IntentError
from nl2intent.files import StrPath
from nl2intent.genies.query import has_han
from nl2intent.restate import is_percent, restate
from nl2intent.restate.wording import pick
from nl2intent.sources import Cell

MAX_NOTEBOOK_ROWS = 50
_EXCEL_ROWS, _EXCEL_TEXT, _EXCEL_INTEGER = 1_048_575, 32_767, 10**15
_STYLE = (
    f"body{{font-family:{FONT};margin:2em}}table{{border-collapse:collapse;margin-top:1em}}"
    "td,th{border-bottom:1px solid #ddd;padding:.3em .8em;text-align:left}"
)


class ExportError(Nl2IntentError):
    """An answer can't be saved in this form, or to this place."""


def save(figures: Figures, path: StrPath) -> None:
    """In the format that the suffix names. The file is touched only once its content is ready."""
    if (write := _FORMATS.get(Path(path).suffix.lower())) is None:
        raise ExportError(f"{path}: the file's name must end in one of {', '.join(_FORMATS)}")
    content = write(figures)
    try:
        Path(path).write_bytes(content)
    except OSError as error:
        raise ExportError(f"{path}: {error.strerror}") from None


def to_dataframe(figures: Figures) -> Any:
    return _optional("pandas", "export").DataFrame(list(figures.rows), columns=list(figures.columns))


def mimebundle(figures: Figures, *, heading: Sequence[str]) -> dict[str, str]:
    """The chart is inline SVG, which every notebook shows, offline too."""
    spec = chart_spec(figures) if find_spec("vl_convert") else None
    chart = _optional("vl_convert", "charts").vegalite_to_svg(spec) if spec else ""
    paragraphs = "".join(f"<p>{escape(line)}</p>" for line in heading)
    rows = [figures.columns, *figures.rows[:MAX_NOTEBOOK_ROWS]]
    return {
        "text/html": paragraphs + chart + _table(figures, MAX_NOTEBOOK_ROWS),
        "text/plain": "\n".join([*heading, *("\t".join(map(_text, row)) for row in rows)]),
    }


def _optional(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise ExportError(f"this needs the package {module}; install nl2intent[{extra}]") from None


def _text(cell: Cell) -> str:
    return "" if cell is None else str(cell)


def _percent_columns(figures: Figures) -> list[bool]:
    intent = figures.intent
    return [False] * len(intent.dimensions) + [is_percent(measure, figures.subject) for measure in intent.metrics]


def _table(figures: Figures, most: int) -> str:
    def shown(at: int, text: str) -> str:
        align = ' style="text-align:right"' * (at >= len(figures.intent.dimensions))
        return f"<td{align}>{escape(text)}</td>"

    head = "".join(f"<th>{escape(name)}</th>" for name in figures.columns)
    rows = formatted_rows(figures, figures.rows[:most])
    body = "".join(f"<tr>{''.join(starmap(shown, enumerate(row)))}</tr>" for row in rows)
    count = len(figures.rows)
    more = pick(figures.language, f"共{count}行，只显示前{most}行", f"The first {most} of {count} rows")
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>" + f"<p>{more}</p>" * (count > most)


def _spec(figures: Figures) -> dict[str, Any]:
    if (spec := chart_spec(figures)) is None:
        raise ExportError("this answer has no chart; save it as .html, .csv or .xlsx")
    return spec


def _json(figures: Figures) -> bytes:
    return json.dumps(_spec(figures), ensure_ascii=False, indent=2).encode()


def _html(figures: Figures) -> bytes:
    title = escape(restate(figures.intent, figures.subject, figures.language))
    top = f"<p>{title}</p>"
    if spec := chart_spec(figures):
        library = _optional("vl_convert", "charts").javascript_bundle()
        data = json.dumps(spec).replace("<", "\\u003c")
        embed = f"vegaEmbed('#chart', {data}, {{renderer: 'svg', actions: false}})"
        top = f'<div id="chart"></div><script>{library}</script><script>{embed}</script>'
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    body = top + _table(figures, len(figures.rows))
    return f'<!doctype html><html lang="{figures.language}"><head>{head}</head><body>{body}</body></html>'.encode()


def _svg(figures: Figures) -> bytes:
    return str(_optional("vl_convert", "charts").vegalite_to_svg(_spec(figures))).encode()


def _png(figures: Figures) -> bytes:
    svg = _svg(figures).decode()
    if has_han(svg) and not _draws_chinese():
        raise ExportError(
            "no font on this machine has Chinese characters; install one (fonts-noto-cjk), or save as .svg or .html"
        )
    return bytes(_optional("vl_convert", "charts").svg_to_png(svg, scale=2))


@cache
def _draws_chinese() -> bool:
    """Without a font, every character is drawn as the same box."""
    page = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="15" font-family="{}">{}</text></svg>'
    )
    return len({_optional("vl_convert", "charts").svg_to_png(page.format(FONT, sample)) for sample in "一国"}) == 2


def _csv(figures: Figures) -> bytes:
    def inert(cell: Cell) -> Cell:
        """CSV has no types, so an apostrophe is the only way to keep a spreadsheet from running the text."""
        runs = isinstance(cell, str) and (
            cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r"))
        )
        return f"'{cell}" if runs else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in (figures.columns, *figures.rows))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it as GBK


def _xlsx(figures: Figures) -> bytes:
    if len(figures.rows) > _EXCEL_ROWS or any(len(_text(cell)) > _EXCEL_TEXT for row in figures.rows for cell in row):
        raise ExportError("Excel can't hold this many rows, or text this long; save it as .csv")
    content = io.BytesIO()
    with _optional("xlsxwriter", "export").Workbook(content, {"in_memory": True, "remove_timezone": True}) as book:
        sheet, percents = book.add_worksheet(), _percent_columns(figures)
        bold = book.add_format({"bold": True})
        percent, day, moment = (
            book.add_format({"num_format": f}) for f in ("0.00%", "yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss")
        )
        for at, name in enumerate(figures.columns):
            sheet.write_string(0, at, name, bold)
            sheet.set_column(at, at, min(max(2 * len(name) + 2, 20), 50))
        for line, row in enumerate(figures.rows, 1):
            for at, cell in enumerate(row):
                if isinstance(cell, date) and cell.year >= 1900:
                    sheet.write_datetime(line, at, cell, moment if isinstance(cell, datetime) else day)
                elif is_number(cell) and (isinstance(cell, float) or abs(cell) < _EXCEL_INTEGER):
                    sheet.write_number(line, at, cell, percent if percents[at] else None)
                elif cell is not None:
                    sheet.write_string(line, at, str(cell))
        sheet.freeze_panes(1, 0)
    return content.getvalue()


_FORMATS: dict[str, Callable[[Figures], bytes]] = {
    ".html": _html,
    ".png": _png,
    ".svg": _svg,
    ".json": _json,
    ".csv": _csv,
    ".xlsx": _xlsx,
}
