// The panel beside the chat: one turn's events as they happen, its routing evidence, and its words.

import { el } from "./dom.js";
import { wordsOf } from "./question.js";
import { worded } from "./words.js";

const milliseconds = (ms) => `${ms < 10 ? ms.toFixed(1) : Math.round(ms).toLocaleString("en")} ms`;
const percent = (share) => `${Math.round(Math.min(share, 1) * 100)}%`;

export class Trace {
  #steps = el("ol.timeline");
  #routing = el("section.routing");
  #subjectName;
  #current;

  constructor(question, subjectName) {
    this.#subjectName = subjectName;
    this.node = el("div", el("p.asked", question), el("section", worded("h3", "timeline"), this.#steps), this.#routing);
    this.#begin("step.parse");
  }

  hear({ type, at_ms, data }) {
    // The queries that serve a note or an attribution share one line, or there could be forty.
    const side = data.purpose && data.purpose !== "answer" && `purpose.${data.purpose}`;
    if (type === "router.decision") {
      this.#end("done", at_ms);
      this.#route({ ...data, reason: data.evidence });
    } else if (type === "tool.call.start") {
      if (side === this.#current.name) this.#current.row.dataset.state = "running";
      else this.#begin(side || `step.${data.tool}`);
    } else if (type === "tool.call.end") {
      if (!side && data.estimate != null) this.#detail("estimate", data.estimate);
      this.#end(data.ok ? "done" : "failed", data.ms);
    } else if (type === "sql.result") {
      if (side) this.#detail("queries", ++this.#current.queries);
      else this.#detail("rows", data.row_count);
    } else if (type === "rag.sources") {
      this.#begin("step.sources");
      this.#current.detail.append(data.sources.map(({ name }) => name).join(" · "));
      this.#end("done");
    }
  }

  /** `answer` may be only a status, if the request itself failed. */
  finish({ status, events, timings, routing, spans = [] }) {
    const total = events ? events.at(-1).data.total_ms : timings && Object.values(timings).reduce((a, b) => a + b, 0);
    if (this.#current.row.dataset.state === "running") this.#end(routing ? "done" : "failed");
    this.#begin(`status.${status}`);
    this.#end(status === "ok" ? "answered" : status === "clarify" ? "open" : "failed", total);
    if (routing) this.#route(routing);
    if (spans.length && status !== "rejected") {
      this.node.append(el("section", worded("h3", "reading"), el("ul.reading", wordsOf(spans).map(wordRow))));
    }
  }

  #begin(name) {
    const [detail, time] = [el("small"), el("span.time")];
    const row = el("li", { "data-state": "running" }, worded("span", name), detail, time);
    this.#steps.append(row);
    this.#current = { name, row, detail, time, ms: 0, queries: 0 };
  }

  #end(state, ms) {
    this.#current.row.dataset.state = state;
    if (ms != null) this.#current.time.textContent = milliseconds((this.#current.ms += ms));
  }

  #detail(name, value) {
    this.#current.detail.replaceChildren(worded("span", name, {}, value));
  }

  #route({ route, candidates, margin, reason }) {
    if (!candidates.length) return;
    const lead = candidates.length > 1 && margin > 0 && [" · ", worded("span", "margin", {}, percent(margin))];
    const chosen = route !== "neither" && reason !== "a tie";
    const rows = candidates.map(({ subject, score, hits }, at) =>
      el(
        chosen && at === 0 ? "div.candidate.chosen" : "div.candidate",
        el("b", this.#subjectName(subject)),
        el("progress", { value: score, "aria-label": subject }),
        worded("span.time", "covers", {}, percent(score)),
        el("div.hits", hits.map(hitChip)),
      ),
    );
    this.#routing.replaceChildren(worded("h3", "routing"), ...rows, el("p.note", worded("span", reason), lead));
  }
}

function hitChip({ text, target }) {
  const [role, id] = target.split(/:(.*)/);
  return el("span", { "data-role": role }, text, " ", el("code", id));
}

function wordRow({ text, role, meaning, rule }) {
  const explained = meaning && role !== "task" ? el("span", meaning) : el("code", rule.includes(".") ? rule : "");
  return el("li", { "data-role": role }, el("b", text), worded("small", `role.${role}`), explained);
}
