"""A Vega-Lite spec for each kind of chart. One that can't show the rows truthfully gives way to bars."""

from __future__ import annotations

import json
import textwrap
from copy import deepcopy
from typing import Any

from nl2intent.agent.amounts import is_number
from nl2intent.agent.charts.figures import Figures
from nl2intent.agent.charts.layout import MAX_BARS, MAX_FACETS, MAX_SERIES, Layout, number
from nl2intent.agent.periods import is_running_row
from nl2intent.intent import Chart, Share, Vis
from nl2intent.restate import is_percent, is_points, restate
from nl2intent.restate.wording import pick

Spec = dict[str, Any]

SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json"
FONT = "PingFang SC, Microsoft YaHei, Noto Sans CJK SC, WenQuanYi Micro Hei, sans-serif"
_WIDTH, _HEIGHT, _FACET_WIDTH, _FACET_HEIGHT = 560, 260, 220, 150
_MAX_UPRIGHT_BARS, _MAX_TICKS = 8, 7
_CONFIG = {
    "font": FONT,
    "view": {"stroke": None},
    "title": {"anchor": "start", "fontSize": 16, "subtitleColor": "#666", "subtitlePadding": 6, "offset": 14},
    "axis": {"labelFontSize": 11, "titleFontWeight": "normal", "titleColor": "#555", "gridColor": "#eee"},
    "legend": {"titleFontWeight": "normal", "labelFontSize": 11, "labelLimit": 260},
}


def chart_spec(figures: Figures) -> Spec | None:
    """None for a table, and where there is no number to draw."""
    layout, chart = Layout(figures), figures.intent.vis.chart
    if chart is Chart.TABLE or not layout.numeric:
        return None
    if chart is Chart.SCATTER and len(layout.numeric) > 1:
        body = _scatter(layout)
    elif layout.groupings:
        body = _grouped(layout, chart)
    elif len(layout.rows) == 1:
        body = _headline_figures(layout)
    else:
        return None
    return {"$schema": SCHEMA, "title": _title(layout), **body, "padding": 16, "config": deepcopy(_CONFIG)}


def _title(layout: Layout) -> Spec:
    figures, language = layout.figures, layout.figures.language
    separator = pick(language, "；", "; ")
    drawn = figures.intent.model_copy(update={"totals": False, "vis": Vis()})
    headline, *clauses = restate(drawn, figures.subject, language).split(separator)
    width = 64 if language == "zh" else 100
    paragraphs = [joined] if len(joined := separator.join(clauses)) <= width else clauses
    lines = [line for text in paragraphs for line in textwrap.wrap(text, width, break_on_hyphens=False)]
    if any(is_running_row(row, figures) for row in layout.rows):
        lines.append(pick(language, "最后一期尚未结束", "The last period is still running"))
    if layout.cut:
        lines.append(pick(language, "分组太多，图中只画了一部分", "Too many groups to draw; only some are shown"))
    return {"text": textwrap.wrap(headline, 40 if language == "zh" else 75), "subtitle": lines}


def _headline_figures(layout: Layout) -> Spec:
    def card(at: int) -> Spec:
        values = [{"measure": layout.figures.columns[at], "text": layout.amount(layout.rows[0][at], at)}]
        layers = [
            {"mark": {"type": "text", "align": "left", "x": 0, **style}, "encoding": {"text": {"field": field}}}
            for field, style in (
                ("measure", {"y": 10, "fontSize": 13, "color": "#666"}),
                ("text", {"y": 44, "fontSize": 32, "fontWeight": "bold", "color": "#2f5d8c"}),
            )
        ]
        return {"data": {"values": values}, "width": 220, "height": 70, "layer": layers}

    return {"concat": [card(at) for at in layout.measures], "columns": 2}


def _grouped(layout: Layout, chart: Chart) -> Spec:
    axis, color, facet = layout.channels()
    first = axis[0]
    if color is not None and (color != first or chart is not Chart.PIE) and chart is not Chart.HEATMAP:
        layout.keep_first([color], MAX_SERIES)
    if facet is not None:
        layout.keep_first([facet], MAX_FACETS)
    if not layout.is_ordered(first):
        layout.keep_first(axis, MAX_BARS)
    layout.order_rows(first)
    split = color is not None and color != first
    if (chart is Chart.HEATMAP and not split) or (chart is Chart.PIE and (split or not _fits_a_pie(layout, first))):
        chart = Chart.BAR
    if chart is Chart.STACKED_BAR and not all(_adds_up(layout, at) for at in layout.numeric):
        chart = Chart.GROUPED_BAR
    panels = [
        _panel(layout, chart, measures, axis, color, facet)
        for measures in layout.panels(one_each=color is not None or chart is Chart.PIE)
    ]
    if chart is Chart.PIE or len(panels) == 1:
        return panels[0]
    return {
        "vconcat": panels,
        "resolve": {"scale": {"color": "independent", "xOffset": "independent", "yOffset": "independent"}},
    }


def _fits_a_pie(layout: Layout, at: int) -> bool:
    sizes = [row[layout.panels(one_each=True)[0][0]] for row in layout.rows]
    slices = {row[at] for row in layout.rows}
    return not layout.cut and len(slices) <= 2 * MAX_SERIES and all(size >= 0 for size in sizes if is_number(size))


def _panel(
    layout: Layout, chart: Chart, measures: list[int], axis: list[int], color: int | None, facet: int | None
) -> Spec:
    columns = layout.figures.columns
    others = [at for at in (color, facet) if at is not None]
    records = layout.records(axis, others, measures)
    group = _category("group", " · ".join(columns[at] for at in axis), records)
    value = _quantity("value", layout, measures)
    encoding: Spec = {"tooltip": _tooltip({"group": group["title"]} | {f"c{at}": columns[at] for at in others})}
    language = layout.figures.language
    encoding["tooltip"] += _tooltip(
        {"measure": pick(language, "指标", "metric"), "text": pick(language, "数值", "value")}
    )
    if color is not None:
        encoding["color"] = _category(f"c{color}", columns[color], records)
    elif len(measures) > 1:
        encoding["color"] = _category("measure", None, records)
    spec = _frame(layout, records, encoding, facet)
    if chart is Chart.PIE:
        shares = [at for at, m in layout.measures.items() if any(isinstance(c, Share) for c in m.calculations[-1:])]
        for place, (row, record) in enumerate(zip(layout.rows, records, strict=True)):
            texts = (layout.amount(row[at], at) for at in dict.fromkeys([*measures, *shares[:1]]) if facet is None)
            record |= {"place": place, "group": "  ".join([record["group"], *texts])}
        slices = _category("group", group["title"], records)
        encoding["theta"] = {"field": "value", "type": "quantitative", "stack": "normalize"}
        encoding["color"] = slices | {"scale": {"scheme": "tableau20" if len(slices["sort"]) > 10 else "tableau10"}}
        encoding["order"] = {"field": "place", "type": "quantitative"}
        return spec | {"mark": {"type": "arc", "stroke": "white"}, "width": spec["height"]}
    if chart is Chart.HEATMAP:
        value["legend"] = value.pop("axis")
        encoding |= {
            "x": group | {"axis": _labels(group)},
            "y": encoding["color"],
            "color": value | {"scale": {"scheme": "blues"}},
        }
        return spec | {"mark": {"type": "rect", "stroke": "white"}, "height": {"step": 26}}
    if chart in (Chart.LINE, Chart.AREA):
        timed = "time" in records[0]
        stacked = chart is Chart.AREA and color is not None and _adds_up(layout, measures[0])
        encoding |= {"x": _timeline(group, records, facet) if timed else group | {"axis": _labels(group)}}
        encoding["y"] = value | {"stack": "zero" if stacked else None}
        shape = {"point": len(group["sort"]) <= 40} if chart is Chart.LINE else {"line": True, "opacity": 0.6}
        return spec | {"mark": {"type": chart.value, **shape}}
    return _bars(layout, chart, spec, group, value, axis[0], side_by_side="color" in encoding and color != axis[0])


def _bars(layout: Layout, chart: Chart, spec: Spec, group: Spec, value: Spec, at: int, *, side_by_side: bool) -> Spec:
    encoding, labels = spec["encoding"], group["sort"]
    upright = layout.is_ordered(at) or (len(labels) <= _MAX_UPRIGHT_BARS and sum(map(len, labels)) <= 40)
    along, across = ("x", "y") if upright else ("y", "x")
    encoding |= {along: group | {"axis": _labels(group) if upright else {"labelLimit": 220}}, across: value}
    bars = len(labels)
    if side_by_side and chart is not Chart.STACKED_BAR:
        encoding[f"{along}Offset"] = {key: encoding["color"][key] for key in ("field", "type", "sort")}
        bars *= len(encoding["color"]["sort"])
    if (bins := layout.groupings[at].bins) and bins.width:
        encoding[along]["scale"] = {"paddingInner": 0.03, "domain": _every_range(layout, at, bins.width, labels)}
    return spec | {"mark": "bar"} | ({} if upright else {"height": min(max(22 * len(labels), 10 * bars), 1500)})


def _every_range(layout: Layout, at: int, width: float, labels: list[str]) -> list[str]:
    """The empty ranges too, since a gap is part of a distribution's shape."""
    edges = [cell for row in layout.rows if is_number(cell := row[at])]
    count = round((max(edges) - min(edges)) / width) + 1 if edges else 0
    if layout.figures.intent.sort or count > 10 * MAX_BARS:
        return labels
    return list(dict.fromkeys([*(layout.label(min(edges) + step * width, at) for step in range(count)), *labels]))


def _adds_up(layout: Layout, at: int) -> bool:
    measure = layout.measures[at]
    last = [step.type for step in measure.calculations[-1:]]
    return last == ["share"] or (last != ["growth"] and not is_percent(measure, layout.figures.subject))


def _scatter(layout: Layout) -> Spec:
    columns, (x, y) = layout.figures.columns, layout.numeric[:2]
    names, color, facet = layout.channels(axis=False)
    if facet is not None:
        layout.keep_first([facet], MAX_FACETS)
    if color is None and len(names) == 2:
        color = min(names, key=lambda at: len({row[at] for row in layout.rows}))
    records = [
        {f"c{at}": layout.label(row[at], at) for at in layout.groupings}
        | {f"c{at}": layout.amount(row[at], at) for at in (x, y)}
        | {"x": number(row[x]), "y": number(row[y])}
        for row in layout.rows
    ]
    encoding: Spec = {
        name: _quantity(name, layout, [at]) | {"scale": {"zero": False}} for name, at in (("x", x), ("y", y))
    }
    encoding["tooltip"] = _tooltip({f"c{at}": columns[at] for at in (*layout.groupings, x, y)})
    if color is None and len(names) == 1 and len(records) <= MAX_SERIES:
        color = names[0]
    if color is not None:
        encoding["color"] = _category(f"c{color}", columns[color], records)
    return _frame(layout, records, encoding, facet) | {"mark": {"type": "circle", "size": 80, "opacity": 0.75}}


def _frame(layout: Layout, records: list[Spec], encoding: Spec, facet: int | None) -> Spec:
    width, height = (_WIDTH, _HEIGHT) if facet is None else (_FACET_WIDTH, _FACET_HEIGHT)
    if facet is not None:
        encoding["facet"] = _category(f"c{facet}", layout.figures.columns[facet], records) | {"columns": 3}
    return {"data": {"values": records}, "encoding": encoding, "width": width, "height": height}


def _category(field: str, title: str | None, records: list[Spec]) -> Spec:
    order = list(dict.fromkeys(record[field] for record in records))
    return {"field": field, "type": "nominal", "title": title, "sort": order}


def _labels(group: Spec) -> Spec:
    crowded = sum(map(len, group["sort"])) > 56
    return {"labelAngle": -40 if crowded else 0, "labelOverlap": len(group["sort"]) > 30}


def _quantity(field: str, layout: Layout, places: list[int]) -> Spec:
    measure, subject = layout.measures[places[0]], layout.figures.subject
    largest = max((abs(cell) for row in layout.rows for at in places if is_number(cell := row[at])), default=0)
    scales = ((1e8, "亿"), (1e4, "万")) if layout.figures.language == "zh" else ((1e9, "B"), (1e6, "M"))
    size, word = next((scale for scale in scales if largest >= scale[0]), (1, ""))
    if is_percent(measure, subject):
        size, word = 0.01, "" if is_points(measure, subject) else "%"
    axis = {"labelExpr": f"datum.value ? format(datum.value / {size}, ',.6~r') + '{word}' : '0'", "tickCount": 6}
    return {"field": field, "type": "quantitative", "title": layout.title(places) or None, "axis": axis}


def _timeline(group: Spec, records: list[Spec], facet: int | None) -> Spec:
    """A true time scale, so that a missing period shows, with the ticks named as the table names them."""
    names = sorted({record["time"]: record["group"] for record in records}.items())
    ticks = dict(names[:: -(-len(names) // (_MAX_TICKS if facet is None else 3))])
    lookup = json.dumps({f"{time:.0f}": name for time, name in ticks.items()}, ensure_ascii=False)
    axis = {"values": list(ticks), "labelExpr": f"{lookup}['' + time(datum.value)]", "grid": False, "labelFlush": False}
    scale = {"type": "utc", "padding": 20}
    return {"field": "time", "type": "temporal", "title": group["title"], "scale": scale, "axis": axis}


def _tooltip(titles: dict[str, str]) -> list[Spec]:
    # Vega-Lite pastes a tooltip's title into an expression, where a backslash or a line break would end it.
    return [
        {"field": field, "type": "nominal", "title": " ".join(title.replace("\\", "/").split())}
        for field, title in titles.items()
    ]
