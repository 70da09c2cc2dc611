// The one way to Python. Behind it is a server, or a worker in the browser.

import { say } from "./dom.js";
import { language } from "./preferences.js";

export { language };

/**
 * @typedef {object} Question
 * @property {string} path From the app's root, with no slash in front.
 * @property {Record<string, string | number>} [values]
 * @property {Record<string, import("./files.js").Item[]>} [files] By field.
 *
 * @typedef {object} Fault
 * @property {string} error
 * @property {string | null} [option] The field that is to blame.
 * @property {import("./faults.js").Diagnostic[]} [diagnostics]
 * @property {boolean} [passing] Asking again may help.
 *
 * @typedef {{done: number, steps: number, stage?: string}} Progress
 * @typedef {{result: any, fault?: undefined} | {result?: undefined, fault: Fault}} Outcome
 */

export const root = new URL("../../", import.meta.url);

/** @param {string} path @param {Record<string, string | number>} query */
export function addressOf(path, query = {}) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  const search = new URLSearchParams(pairs).toString();
  return `${root.pathname}${path}${search && "?"}${search}`;
}

/**
 * @typedef {object} Sending
 * @property {string} [method]
 * @property {FormData} [body]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress] For what the answer's lines cannot tell.
 */

/** @type {(address: string, init: Sending) => Promise<Response>} */
let carry = (address, init) => fetch(new URL(address, root), init);

/** The static site puts its own Python in the server's place. @param {typeof carry} other */
export function answerWith(other) {
  carry = other;
}

/** @param {string} address @param {Sending} init */
async function send(address, init) {
  const headers = { "Accept-Language": language(), "Tablesetter-Screen": "1", ...init.headers };
  return carry(address, { ...init, headers });
}

/** @param {Question} question @param {Sending} following */
function post({ path, values = {}, files = {} }, following) {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) body.append(name, String(value));
  for (const [name, items] of Object.entries(files)) {
    for (const item of items) body.append(name, new Blob([item.content]), item.path);
  }
  return send(path, { method: "POST", body, ...following });
}

/** @param {AbortSignal} [signal] @returns {Fault} */
function noAnswer(signal) {
  return { error: say(signal?.aborted ? "cancelled" : "unreachable"), passing: true };
}

/** @param {Response} response @returns {Promise<Fault>} */
async function faultIn(response) {
  const type = response.headers.get("Content-Type") ?? "";
  const passing = response.status >= 500;
  if (type.includes("json")) return { ...(await response.json()), passing };
  const text = type.includes("text/plain") && (await response.text()).trim();
  return text ? { error: text, passing } : noAnswer();
}

/**
 * The answer is lines of JSON: any progress, then a result or a fault.
 * @param {Question} question
 * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} following
 * @returns {Promise<Outcome>}
 */
export async function ask(question, { signal, onProgress } = {}) {
  try {
    const response = await post(question, { signal, onProgress });
    if (!response.ok || !response.body) return { fault: await faultIn(response) };
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      const lines = part.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      for (const event of lines.map((line) => JSON.parse(line))) {
        if (!event.progress) return "result" in event ? event : { fault: event };
        onProgress?.({ done: event.progress[0], steps: event.progress[1], stage: event.stage });
      }
    }
  } catch {
    // A broken connection ends as one that was closed too soon.
  }
  return { fault: noAnswer(signal) };
}

/**
 * A question of a path alone is a GET.
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<{file: File, fault?: undefined} | {file?: undefined, fault: Fault}>}
 */
export async function askFile(question, signal) {
  try {
    const isPlain = !question.values && !question.files;
    const response = await (isPlain ? send(question.path, { signal }) : post(question, { signal }));
    if (!response.ok) return { fault: await faultIn(response) };
    const blob = await response.blob();
    const name = nameIn(response.headers.get("Content-Disposition") ?? "") ?? question.path;
    return { file: new File([blob], name, { type: blob.type }) };
  } catch {
    return { fault: noAnswer(signal) };
  }
}

/**
 * @param {string} path
 * @returns {Promise<{html: string, isSound: boolean, fault?: undefined} | {fault: Fault}>}
 */
export async function askPage(path) {
  try {
    const response = await send(path, { headers: { Accept: "text/html" } });
    const isPage = response.headers.get("Content-Type")?.includes("html");
    if (!isPage) return { fault: await faultIn(response) };
    return { html: await response.text(), isSound: response.ok };
  } catch {
    return { fault: noAnswer() };
  }
}

/** @param {string} disposition */
function nameIn(disposition) {
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition);
  return encoded ? decodeURIComponent(encoded[1]) : /filename="?([^";]+)/.exec(disposition)?.[1];
}
