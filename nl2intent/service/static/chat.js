// The conversation: where the page starts.

import { answerParts } from "./answer.js";
import { ask, call, parse, reasonOf } from "./api.js";
import { loadCharts } from "./chart.js";
import { closeCompletions } from "./completions.js";
import { byId, el, hasChinese } from "./dom.js";
import { underlined } from "./question.js";
import { Trace } from "./trace.js";
import { language, setLanguage, translate, word, worded } from "./words.js";

const SUBJECTS_SHOWN = 4;
const EXAMPLES_SHOWN = 5;
const input = byId("question");
let about;
let subjects = [];
let sessionId;
let running;

async function connect() {
  const found = await call("v1/about");
  subjects = (await call("v1/subjects")).subjects;
  for (const subject of subjects.filter(({ loaded, examples }) => loaded && !examples.length).slice(0, SUBJECTS_SHOWN)) {
    const { suggestions } = await call(`v1/suggest?${new URLSearchParams({ subject: subject.id })}`);
    subject.examples = suggestions.map(({ text }) => text);
  }
  about = found;
  if (about.dialect) loadCharts().catch(console.error);
  byId("trouble").textContent = "";
  showExamples();
}

function subjectName(id) {
  const name = subjects.find((subject) => subject.id === id)?.name ?? id;
  return language === "en" && hasChinese(name) ? id : name;
}

function showExamples() {
  const groups = subjects.filter(({ examples }) => examples.length).slice(0, SUBJECTS_SHOWN);
  byId("examples").replaceChildren(
    ...groups.map(({ id, examples }) => {
      const native = examples.filter((example) => hasChinese(example) === (language === "zh"));
      const buttons = (native.length ? native : examples)
        .slice(0, EXAMPLES_SHOWN)
        .map((question) => el("button", { onclick: () => send({ question }, question) }, question));
      return el("div", el("h3", subjectName(id)), buttons);
    }),
  );
}

async function send(request, shownAs) {
  if (running) return;
  const bubble = el("p.question", shownAs);
  const card = el("div.answer", worded("p.working", "working"));
  const turn = el("article.turn", bubble, card);
  const trace = new Trace(shownAs, subjectName);
  // Options and next questions refer to the latest turn, so older ones would mean something else now.
  for (const button of document.querySelectorAll(".choices button")) button.disabled = true;
  byId("turns").append(turn);
  byId("welcome").hidden = true;
  showTrace(trace);
  turn.scrollIntoView();
  if (matchMedia("(pointer: fine)").matches) input.focus();

  const { signal } = setRunning(new AbortController());
  let answer;
  try {
    if (!about) await connect();
    const body = { ...request, session_id: sessionId };
    answer = await (about.dialect ? ask(body, signal, (event) => trace.hear(event)) : parse(body, signal));
    sessionId = answer.session_id;
    if (answer.question === shownAs && answer.status !== "rejected") {
      bubble.replaceChildren(...underlined(shownAs, answer.spans));
    }
    card.replaceWith(el("div.answer", { "data-status": answer.status }, answerParts(answer, send, () => openTrace(trace))));
  } catch (error) {
    const status = signal.aborted ? "stopped" : (error.status ?? "error");
    answer = { status, message: signal.aborted ? word("status.stopped") : reasonOf(error) };
    const retry = worded("button.chip", "retry", { onclick: () => send(request, shownAs) });
    card.dataset.status = answer.status;
    card.replaceChildren(el("p.message", answer.message), el("div.choices", retry));
  }
  setRunning(null);
  if (!turn.isConnected) return; // a new chat began meanwhile
  trace.finish(answer);
  translate(turn);
  byId("announcer").textContent = answer.summary ?? answer.message ?? answer.restatement;
  turn.scrollIntoView();
}

function setRunning(controller) {
  if (document.activeElement === byId("stop")) input.focus();
  byId("send").hidden = Boolean(controller);
  byId("stop").hidden = !controller;
  return (running = controller);
}

function showTrace(trace) {
  byId("trace-body").replaceChildren(trace?.node ?? worded("p.note", "traceEmpty"));
  translate(byId("trace-body"));
}

let opener;

/** On a narrow screen the panel lies over the chat until it is closed. */
function openTrace(trace) {
  opener = document.activeElement;
  showTrace(trace);
  byId("trace").classList.add("open");
  byId("trace-body").focus();
}

function closeTrace() {
  byId("trace").classList.remove("open");
  opener?.focus();
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const question = input.value.trim();
  if (!question || running) return;
  input.value = "";
  closeCompletions();
  send({ question }, question);
});

byId("afresh").addEventListener("click", () => {
  running?.abort();
  sessionId = undefined;
  byId("turns").replaceChildren();
  byId("welcome").hidden = false;
  showTrace(null);
  input.focus();
});

byId("language").addEventListener("click", () => {
  setLanguage(language === "zh" ? "en" : "zh");
  showExamples();
});

byId("stop").addEventListener("click", () => running?.abort());
byId("close-trace").addEventListener("click", closeTrace);
byId("trace").addEventListener("keydown", ({ key }) => key === "Escape" && closeTrace());

setLanguage(language);
showTrace(null);
connect().catch((error) => (byId("trouble").textContent = reasonOf(error)));
