// Drawing an answer's Vega-Lite spec to fit the page.

import { byId, el } from "./dom.js";
import { worded } from "./words.js";

const COLORS = ["#3b6fe0", "#f0a02e", "#1fa58b", "#d9556b", "#8a63d2", "#45b1d6", "#8fae3a", "#c76fb4", "#a3785a", "#8793a6"];
const THEME = { mark: { color: COLORS[0] }, range: { category: COLORS }, scale: { bandPaddingInner: 0.35 } };
const NARROW = 480;
const HEIGHT = 210;
const STACKED_HEIGHT = 140;
let library;

/** It is large, so the page doesn't wait for it. */
export function loadCharts() {
  return (library ??= new Promise((onload, onerror) => {
    document.head.append(el("script", { src: "static/vega.js", onload, onerror }));
  }).catch((error) => {
    library = null;
    throw error;
  }));
}

export function chart({ chart: { title, ...spec }, restatement }) {
  const canvas = el("div.canvas");
  // The restatement stands above it already; what the title adds, such as groups left out, must still be seen.
  const additions = [...title.text, ...title.subtitle].filter((line) => !restatement.includes(line));
  const figure = el("figure", canvas, additions.length > 0 && el("figcaption.note", additions.join(" · ")));
  let drawing = Promise.resolve();
  let drawnWidth;
  let drawn;

  async function draw() {
    const width = figure.clientWidth;
    if (!width || width === drawnWidth) return;
    drawnWidth = width;
    try {
      await loadCharts();
      drawn?.finalize();
      // `ast` interprets the spec's expressions, since the page's security policy forbids compiling them.
      const options = { ast: true, renderer: "svg", actions: false, defaultStyle: false, config: THEME, tooltip };
      drawn = await window.vegaEmbed(canvas, fitted(spec, width), options);
    } catch (error) {
      console.error(error);
      canvas.replaceChildren(worded("p.note", "chartFailed"));
    }
  }

  new ResizeObserver(() => (drawing = drawing.then(draw))).observe(figure);
  return figure;
}

function fitted(given, width) {
  const spec = { ...structuredClone(given), padding: 4 };
  const narrow = width < NARROW;
  if (narrow) Object.assign(spec.config.legend, { orient: "bottom", columns: 2, labelLimit: width / 2 - 30 });
  if (narrow) Object.assign(spec.config.axis, { labelFontSize: 10 });
  if (spec.concat) return { ...spec, columns: narrow ? 1 : 3 };
  for (const panel of spec.vconcat ?? [spec]) {
    const { facet, theta, x } = panel.encoding;
    if (x?.type === "temporal") x.axis.values = x.axis.values.map(dateParts);
    if (facet && narrow) facet.columns = 1;
    if (facet || theta) continue;
    if (narrow && x.sort?.length > 6) x.axis.labelAngle = -50;
    panel.width = spec.vconcat ? width - (narrow ? 80 : 200) : width;
    if (panel.encoding.y.type === "quantitative") panel.height = spec.vconcat ? STACKED_HEIGHT : HEIGHT;
    if (!spec.vconcat) spec.autosize = { type: "fit-x", contains: "padding" };
  }
  return spec;
}

/** Vega's interpreter, unlike its compiler, reads a tick given in milliseconds as a year. */
function dateParts(milliseconds) {
  const [year, month, date, hours, minutes, seconds] = new Date(milliseconds).toISOString().split(/\D/).map(Number);
  return { utc: true, year, month, date, hours, minutes, seconds };
}

function tooltip(_handler, event, _item, fields) {
  const box = byId("tooltip");
  box.hidden = !fields;
  if (!fields) return;
  box.replaceChildren(...Object.entries(fields).flatMap(([name, value]) => [el("small", name), el("span", `${value}`)]));
  box.style.left = `${Math.max(0, Math.min(event.clientX + 12, innerWidth - box.offsetWidth - 8))}px`;
  box.style.top = `${Math.max(0, event.clientY - box.offsetHeight - 8)}px`;
}
