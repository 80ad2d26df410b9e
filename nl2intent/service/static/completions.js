// Autocomplete for the question box. Enter takes a suggestion only after an arrow key has chosen it.

import { call } from "./api.js";
import { byId, el } from "./dom.js";
import { word } from "./words.js";

const PAUSE_MS = 100;
const input = byId("question");
const list = byId("completions");
let offered = [];
let active = -1;
let timer;
let request;

export function closeCompletions() {
  clearTimeout(timer);
  request?.abort();
  offer([]);
}

async function lookUp() {
  request = new AbortController();
  const query = new URLSearchParams({ q: input.value, limit: 6 });
  try {
    offer((await call(`v1/suggest?${query}`, { signal: request.signal, quietly: true })).suggestions);
  } catch {
    // Typing goes on without them, and sending the question reports the fault.
  }
}

function offer(suggestions) {
  offered = suggestions;
  list.replaceChildren(
    ...offered.map((suggestion, at) => {
      const kind = suggestion.role === "value" ? suggestion.name : word(`role.${suggestion.role}`);
      const attributes = { role: "option", id: `completion-${at}`, onclick: () => take(at) };
      return el("li", attributes, el("span", suggestion.word), el("small", kind));
    }),
  );
  list.hidden = !offered.length;
  input.ariaExpanded = !list.hidden;
  activate(-1);
}

function activate(chosen) {
  active = chosen;
  [...list.children].forEach((item, at) => (item.ariaSelected = at === active));
  input.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
}

function take(at) {
  input.value = offered[at].text;
  closeCompletions();
}

function typed({ isComposing }) {
  closeCompletions();
  if (!isComposing && input.value.trim()) timer = setTimeout(lookUp, PAUSE_MS);
}

input.addEventListener("input", typed);
input.addEventListener("compositionend", typed);
input.addEventListener("blur", closeCompletions);
list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus in the box

input.addEventListener("keydown", (event) => {
  if (event.isComposing || list.hidden) return;
  if (event.key === "ArrowDown") activate((active + 1) % offered.length);
  else if (event.key === "ArrowUp") activate((active > 0 ? active : offered.length) - 1);
  else if (event.key === "Escape") closeCompletions();
  else if (["Enter", "Tab"].includes(event.key) && active >= 0) take(active);
  else return;
  event.preventDefault();
});
