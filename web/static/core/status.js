// The tray at the foot of the window: progress, trouble and notices. And questions to the player.

import { button, make, one, say } from "./dom.js";
import { faultItem } from "./faults.js";

let holds = 0;

/** Marks the page as busy, until the function that it gives is called. */
export function hold() {
  let isHeld = true;
  holds++;
  document.body.setAttribute("aria-busy", "true");
  return () => {
    if (isHeld) holds--;
    isHeld = false;
    // What follows on from a task starts before the page counts as idle.
    setTimeout(() => document.body.setAttribute("aria-busy", String(holds > 0)));
  };
}

/** @template T @param {Promise<T>} task */
export function busy(task) {
  return task.finally(hold());
}

/** @param {import("./door.js").Fault | null | undefined} fault @param {() => unknown} [retry] */
export function showTrouble(fault, retry) {
  const box = one("#trouble");
  box.hidden = !fault;
  if (!fault) return box.replaceChildren();
  const faults = (fault.diagnostics ?? []).map((found) => faultItem(found));
  const again = () => {
    showTrouble(null);
    retry?.();
  };
  box.replaceChildren(
    make(
      "div",
      {},
      make("p", {}, fault.error),
      faults.length > 0 && make("ul", { className: "faults", tabIndex: 0 }, ...faults),
    ),
    fault.passing && retry ? button(say("again"), again) : closer(box),
  );
}

/**
 * It stays until it is closed or replaced, so that nobody is too slow for an Undo.
 * @param {string} text Nothing takes the notice away.
 * @param {{label: string, run: () => unknown}} [action]
 */
export function notify(text, action) {
  const box = one("#notice");
  box.hidden = !text;
  if (!text) return box.replaceChildren();
  const run = () => {
    notify("");
    action?.run();
  };
  box.replaceChildren(make("p", {}, text), action ? button(action.label, run) : "", closer(box));
}

/** @param {HTMLElement} box */
function closer(box) {
  const close = button("×", () => box.toggleAttribute("hidden", true), { className: "cross" });
  close.setAttribute("aria-label", say("close"));
  return close;
}

/**
 * @param {import("./door.js").Progress | null} progress
 * @param {() => void} [cancel]
 */
export function showProgress(progress, cancel) {
  one("#progress").hidden = !progress;
  if (!progress) return;
  const { done, steps, stage } = progress;
  const bar = one("#progress progress");
  if (steps > 1) Object.assign(bar, { max: steps, value: done });
  else bar.removeAttribute("value");
  one("#progress span").textContent =
    stage ?? (steps > 1 ? say("steps", { done, steps }) : say("working"));
  one("#progress button").onclick = cancel ?? null;
}

/**
 * @param {string} question
 * @param {(string | Node)[]} labels
 * @returns {Promise<number>} The label's index, or -1 if the player would rather not.
 */
export function choose(question, labels) {
  const options = labels.map((label, index) => make("button", { value: String(index) }, label));
  const cancel = make("button", { value: "", className: "plain" }, say("cancel"));
  const form = make("form", { method: "dialog" }, ...options, cancel);
  const dialog = make("dialog", {}, make("p", { id: "asked" }, question), form);
  dialog.setAttribute("aria-labelledby", "asked");
  one("#page").append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? Number(dialog.returnValue) : -1);
    });
  });
}
