// Talking to the service. Addresses are relative, so the page also works where the app is mounted under a prefix.

import { byId } from "./dom.js";
import { word } from "./words.js";

const KEY = "nl2intent.key";

/** The service's own reason for refusing a request. */
export class Refusal extends Error {
  constructor({ status, message }) {
    super(message);
    this.status = status;
  }
}

export const reasonOf = (error) => (error instanceof Refusal ? error.message : word("unreachable"));

export async function call(path, options) {
  return (await send(path, options)).json();
}

/** Gives the answer, after passing each event to `onEvent` as it happens. */
export async function ask(body, signal, onEvent) {
  const response = await send("v1/ask/stream", { body: { ...body, formatted: true }, signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (true) {
    const { value, done } = await reader.read();
    if (done) throw new Error("the stream ended before the answer");
    const messages = (unread + value).split("\n\n");
    unread = messages.pop();
    for (const message of messages) {
      const [, name, data] = message.match(/^event: (\w+)\ndata: (.*)$/s) ?? [];
      if (name === "done") return JSON.parse(data);
      if (name === "chain") onEvent(JSON.parse(data));
    }
  }
}

/** For a service with no database: the Intent and its SQL. */
export async function parse({ session_id, ...body }, signal) {
  session_id ??= (await call("v1/sessions", { body: {}, signal })).session_id;
  const result = await call(`v1/sessions/${session_id}/parse`, { body, signal });
  const compiled = result.intent && (await call("v1/sql", { body: { intent: result.intent }, signal }));
  return { ...result, session_id, sql: compiled?.sql };
}

async function send(path, { body, signal, quietly } = {}) {
  const key = sessionStorage.getItem(KEY);
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: body && JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  if (response.headers.get("WWW-Authenticate") === "Bearer" && !quietly && (await askForKey(key !== null))) {
    return send(path, { body, signal });
  }
  throw new Refusal(await response.json());
}

async function askForKey(hadOne) {
  const dialog = byId("key-dialog");
  byId("key-advice").textContent = word(hadOne ? "keyWrong" : "keyAdvice");
  byId("key").value = dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (dialog.returnValue) sessionStorage.setItem(KEY, byId("key").value.trim());
  return Boolean(dialog.returnValue);
}
