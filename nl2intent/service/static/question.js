// A question, underlined by what its words were read as.

import { el } from "./dom.js";
import { worded } from "./words.js";

const UNLABELLED = ["task", "number", "ignored"];

export function underlined(question, spans) {
  const characters = [...question]; // offsets count code points
  const text = (start, end) => characters.slice(start, end).join("");
  const parts = [];
  let reached = 0;
  for (const { start, end, role, meaning } of wordsOf(spans)) {
    const label = !UNLABELLED.includes(role) && worded("small", `role.${role}`, { "aria-hidden": true });
    const marked = el("span.word", { "data-role": role, title: meaning }, el("span", text(start, end)), label);
    parts.push(text(reached, start), marked);
    reached = end;
  }
  return [...parts, text(reached)];
}

/** In order and without overlaps, with each unbroken run of unknown characters as one word. */
export function wordsOf(spans) {
  const words = [];
  for (const span of [...spans].sort((one, other) => one.start - other.start)) {
    const last = words.at(-1);
    if (last?.end === span.start && last.role === "unknown" && span.role === "unknown") {
      Object.assign(last, { end: span.end, text: last.text + span.text });
    } else if (!last || last.end <= span.start) {
      words.push({ ...span });
    }
  }
  return words;
}
