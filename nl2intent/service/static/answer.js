// The card that holds an answer.

import { call, reasonOf } from "./api.js";
import { chart } from "./chart.js";
import { el, tabs } from "./dom.js";
import { download, table } from "./table.js";
import { word, worded } from "./words.js";

const SQL_PARTS =
  /('[^']*'|"[^"]*"|`[^`]*`)|\b(WITH|SELECT|FROM|(?:LEFT |CROSS )?JOIN|WHERE|GROUP BY|HAVING|UNION ALL|ORDER BY|LIMIT)\b/g;

/** `send(request, shownAs)` begins the next turn. */
export function answerParts(answer, send, showTrace) {
  const { status, restatement, summary, message, options, sources, notes = [], next_questions = [] } = answer;
  const button = (text, request) => el("button.chip", { onclick: () => send(request, text) }, text);
  const parsedOnly = answer.intent && !answer.rows;
  return [
    status !== "ok" && worded("p.status", `status.${status}`),
    restatement && el("p.restatement", worded("small", "readAs"), el("span", restatement)),
    summary && el("p.summary", summary),
    message && el("p.message", message),
    notes.map((note) => el("p.note", note)),
    parsedOnly && worded("p.note", "parsesOnly"),
    sources.length > 0 && el("p.note", worded("b", "sources"), " ", sources.map(({ place }) => place).join(" · ")),
    answer.intent && views(answer),
    options.length > 0 && el("div.choices", options.map(({ label }, at) => button(label, { choice: at + 1 }))),
    next_questions.length > 0 &&
      el("div.choices.next", worded("small", "next"), next_questions.map((question) => button(question, { question }))),
    el(
      "footer",
      answer.rows?.length > 0 && worded("button", "download", { onclick: () => download(answer) }),
      worded("button", "showTrace", { onclick: showTrace }),
      answer.run_id && feedback(answer.run_id),
    ),
  ];
}

function views(answer) {
  const panels = [
    answer.chart && [worded("span", "chart"), chart(answer)],
    answer.rows?.length > 0 && [worded("span", "table"), table(answer)],
    ["SQL", el("pre.sql", highlighted(answer.sql ?? ""))],
    ["Intent", el("pre", JSON.stringify(answer.intent, withoutEmpty, 2))],
  ];
  return tabs(panels.filter(Boolean));
}

function withoutEmpty(name, value) {
  return value === null || (Array.isArray(value) && !value.length) ? undefined : value;
}

/** The style sheet breaks the line before each clause, so the text that is copied is the text that ran. */
function highlighted(sql) {
  return sql.split(SQL_PARTS).map((part, at) => (part && at % 3 ? el(at % 3 === 1 ? "i" : "b", part) : part));
}

function feedback(run_id) {
  const outcome = el("small", { role: "status" });
  const thumbs = ["helpful", "unhelpful"].map((name) =>
    el(`button.thumb.${name}`, { "data-label": name, "aria-pressed": false, onclick: (event) => give(event.target) }),
  );

  async function give(pressed) {
    try {
      const { recorded } = await call("v1/feedback", { body: { run_id, helpful: pressed === thumbs[0] } });
      for (const thumb of thumbs) thumb.ariaPressed = recorded && thumb === pressed;
      outcome.textContent = word(recorded ? "recorded" : "notRecorded");
    } catch (error) {
      outcome.textContent = reasonOf(error);
    }
  }

  return el("span.feedback", outcome, thumbs);
}
