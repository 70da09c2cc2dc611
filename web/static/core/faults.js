// Diagnostics, as `validate -f json` gives them.

import { button, make, one, say } from "./dom.js";

/**
 * @typedef {"error" | "warning" | "note"} Severity
 * @typedef {object} Diagnostic
 * @property {Severity} severity
 * @property {string} code
 * @property {string} message
 * @property {string} [hint]
 * @property {string} [path]
 * @property {number} [line]
 * @property {number} [column]
 * @property {string} [sheet]
 * @property {string} [cell]
 */

const MOST_LISTED = 200;
const TALLIES = { error: "errors", warning: "warnings", note: "notes" };
/** @type {Severity[]} */
const SEVERITIES = ["error", "warning", "note"];

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {string} text With its full stop, unless it ends in a sign of its own. */
export const stopped = (text) => (/[.?!…:]$/.test(text) ? text : `${text}.`);
/** @param {Diagnostic[]} faults */
export const worst = (faults) =>
  SEVERITIES.find((level) => faults.some((found) => found.severity === level));

/** @param {Diagnostic} found */
export function placeOf(found) {
  if (found.cell) return say("cell", { name: [found.sheet, found.cell].filter(Boolean).join(" ") });
  return found.line ? say("line", { n: found.line }) : "";
}

/**
 * @template {Diagnostic} D
 * @param {D} found
 * @param {string} [place]
 * @param {((found: D) => void) | null} [go] With it, the place is a button.
 */
export function faultItem(found, place = placeOf(found), go = null) {
  const where = go
    ? button(place, () => go(found), { className: "plain" })
    : make("span", { className: "quiet" }, place);
  return make(
    "li",
    { className: found.severity },
    make("b", {}, say(found.severity)),
    place && where,
    make("p", {}, sentence(found.message)),
    found.hint && make("p", { className: "help" }, found.hint),
  );
}

/**
 * Fills #verdict and #faults.
 * @template {Diagnostic} D
 * @param {D[] | null} faults Null while nothing is known, so that there is no verdict.
 * @param {(found: D) => string} [place]
 * @param {((found: D) => void) | null} [go]
 */
export function listFaults(faults, place = placeOf, go = null) {
  /** @param {Severity} level */
  const count = (level) => faults?.filter((found) => found.severity === level).length;
  const tally = SEVERITIES.filter(count).map((level) => say(TALLIES[level], { n: count(level) }));
  one("#verdict").textContent = faults ? tally.join(" · ") || say("faultless") : "";
  one("#verdict").className = faults ? `verdict ${worst(faults) ?? "sound"}` : "verdict";
  const listed = faults?.slice(0, MOST_LISTED) ?? [];
  one("#faults").replaceChildren(...listed.map((found) => faultItem(found, place(found), go)));
}
