// Asks the server, and shows how the work goes.

import { faultItem } from "./faults.js";
import { make, one, root, say } from "./page.js";

const PATIENCE = 700;

/** Gives `{result}` or `{error, option}`. The answer is lines of JSON, progress first. */
export async function ask(path, body, signal, onProgress = () => {}) {
  try {
    const response = await fetch(root + path, { method: "POST", body, signal });
    if (!response.ok) return await faultIn(response);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let part; !(part = await reader.read()).done;) {
      const lines = part.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop();
      for (const event of lines.map((line) => JSON.parse(line))) {
        if (!event.progress) return event;
        onProgress(...event.progress);
      }
    }
  } catch {}
  return { error: say(signal?.aborted ? "cancelled" : "unreachable"), passing: true };
}

export async function faultIn(response) {
  const text = await response.text();
  return response.headers.get("Content-Type")?.includes("json")
    ? JSON.parse(text)
    : { error: text };
}

export function showTrouble(fault, retry) {
  const box = one("#trouble");
  box.hidden = !fault;
  if (!fault) return;
  const faults = (fault.diagnostics ?? []).map((found) => faultItem(found));
  box.replaceChildren(make("p", {}, fault.error), make("ul", { className: "faults" }, ...faults));
  if (fault.passing && retry)
    box.append(make("button", { type: "button", onclick: retry }, say("again")));
}

/**
 * Keeps a result in step with its page. One request is under way at a time: a quick one is left to
 * end before the next starts, and a slow one is cancelled.
 */
export class Follower {
  #running = null;
  #stale = false;
  /** Ends when what is shown is up to date. */
  settled = Promise.resolve();

  /** `body` gives the request's data, or nothing if there is nothing to ask. */
  constructor(path, body, onResult, onFault = () => false) {
    Object.assign(this, { path, body, onResult, onFault });
    one("#progress button").addEventListener("click", () => this.#running?.stop.abort());
  }

  refresh() {
    this.#stale = true;
    document.body.ariaBusy = "true";
    if (!this.#running) this.settled = this.#catchUp();
    else if (this.#running.isSlow) this.#running.stop.abort();
  }

  async #catchUp() {
    while (this.#stale) {
      this.#stale = false;
      const body = this.body();
      const outcome = body && (await this.#run(body));
      if (outcome && !this.#stale) this.#show(outcome);
    }
    document.body.ariaBusy = "false";
  }

  async #run(body) {
    const running = (this.#running = { stop: new AbortController(), isSlow: false });
    const box = one("#progress");
    const timer = setTimeout(() => {
      running.isSlow = true;
      box.hidden = false;
      showTrouble(null);
      if (this.#stale) running.stop.abort();
    }, PATIENCE);
    showProgress(0, 0);
    const outcome = await ask(this.path, body, running.stop.signal, showProgress);
    clearTimeout(timer);
    box.hidden = true;
    this.#running = null;
    return outcome;
  }

  #show(outcome) {
    one("#result")?.classList.toggle("stale", !outcome.result);
    const isShown = outcome.result || this.onFault(outcome);
    showTrouble(isShown ? null : outcome, () => this.refresh());
    if (outcome.result) this.onResult(outcome.result);
  }
}

function showProgress(done, steps) {
  const bar = one("#progress progress");
  if (steps > 1) Object.assign(bar, { max: steps, value: done });
  else bar.removeAttribute("value");
  one("#progress span").textContent = steps > 1 ? say("steps", { done, steps }) : say("working");
}
