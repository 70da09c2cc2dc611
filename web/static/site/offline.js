// Has the service worker save the site, and offers a new version once it has arrived whole.

import { say } from "../core/dom.js";
import { root } from "../core/door.js";
import { notify } from "../core/status.js";

let isUnderWay = false;

/** The footer has a sentence for each. @param {"saving" | "saved" | "unsaved"} state */
function show(state) {
  document.documentElement.dataset.offline = state;
}

/** @param {ServiceWorker} waiting */
function offer(waiting) {
  const run = () => {
    if (waiting.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  };
  notify(say("newVersion"), { label: say("useIt"), run });
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const { active, installing, waiting } = registration;
  if (active && waiting) offer(waiting);
  if (active) show(active.state === "activated" ? "saved" : "saving");
  else show(installing || waiting ? "saving" : "unsaved");
  for (const worker of [installing, waiting, active]) {
    if (worker) worker.onstatechange = () => follow(registration);
  }
}

export async function saveForOffline() {
  if (isUnderWay) return;
  isUnderWay = true;
  try {
    const registration = await navigator.serviceWorker.register(new URL("offline.js", root));
    registration.onupdatefound = () => follow(registration);
    follow(registration);
  } catch {
    // Over plain http, and in some private windows, there is no service worker.
    show(navigator.serviceWorker?.controller ? "saved" : "unsaved");
  }
}

addEventListener("online", () => {
  if (document.documentElement.dataset.offline !== "unsaved") return;
  isUnderWay = false;
  saveForOffline();
});
