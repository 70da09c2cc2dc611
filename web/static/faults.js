// Diagnostics, as `validate -f json` gives them.

import { make, one, say } from "./page.js";

const MOST_LISTED = 200;
const TALLIES = { error: "errors", warning: "warnings", note: "notes" };
const SEVERITIES = Object.keys(TALLIES);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const worst = (faults) =>
  SEVERITIES.find((level) => faults.some((f) => f.severity === level));

export function placeOf(found) {
  if (found.cell) return say("cell", { name: [found.sheet, found.cell].filter(Boolean).join(" ") });
  return found.line ? say("line", { n: found.line }) : "";
}

/** With `go`, its place is a button. */
export function faultItem(found, place = placeOf(found), go = null) {
  const button = { type: "button", className: "plain", onclick: () => go(found) };
  return make(
    "li",
    { className: found.severity },
    make("b", {}, say(found.severity)),
    place && (go ? make("button", button, place) : make("span", { className: "quiet" }, place)),
    make("p", { lang: "en" }, sentence(found.message)),
    found.hint && make("p", { className: "help", lang: "en" }, found.hint),
  );
}

export function listFaults(faults, place, go) {
  const count = (level) => faults.filter((found) => found.severity === level).length;
  const tally = SEVERITIES.filter(count).map((level) => say(TALLIES[level], { n: count(level) }));
  one("#verdict").textContent = tally.join(" · ") || say("faultless");
  one("#verdict").className = `verdict ${worst(faults) ?? "sound"}`;
  const items = faults.slice(0, MOST_LISTED).map((found) => faultItem(found, place(found), go));
  one("#faults").replaceChildren(...items);
}
