// An answer's rows, as a table and as a file.

import { el } from "./dom.js";
import { worded } from "./words.js";

const ROWS_SHOWN = 200;

export function table({ columns, rows, formatted_rows }) {
  const kinds = columns.map((_, at) => (rows.some((row) => typeof row[at] === "number") ? ".amount" : ""));
  const line = (tag, cells) => el("tr", cells.map((cell, at) => el(tag + kinds[at], cell)));
  const body = formatted_rows.slice(0, ROWS_SHOWN).map((row) => line("td", row));
  return el(
    "div",
    el("table", el("thead", line("th", columns)), el("tbody", body)),
    rows.length > ROWS_SHOWN && worded("p.note", "firstRows", {}, ROWS_SHOWN, rows.length),
  );
}

export function download({ question, columns, rows, formatted_rows }) {
  // JavaScript has rounded a very long whole number by now, but its formatted text has every digit.
  const exact = (cell, text) =>
    typeof cell === "number" && Math.abs(cell) > Number.MAX_SAFE_INTEGER ? { digits: text.replaceAll(",", "") } : cell;
  const lines = [columns, ...rows.map((row, line) => row.map((cell, at) => exact(cell, formatted_rows[line][at])))];
  const text = lines.map((cells) => `${cells.map(csvField).join(",")}\r\n`);
  // Without the mark, Excel reads the file as GBK.
  const href = URL.createObjectURL(new Blob(["\ufeff", ...text], { type: "text/csv" }));
  el("a", { href, download: `${question.trim().slice(0, 50) || "nl2intent"}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function csvField(cell) {
  if (typeof cell !== "string") return cell?.digits ?? cell ?? "";
  // Only an apostrophe keeps a spreadsheet from running text that looks like a formula.
  const inert = /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(cell) ? `'${cell}` : cell;
  return `"${inert.replaceAll('"', '""')}"`;
}
