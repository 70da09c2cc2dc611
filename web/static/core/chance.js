// All that is left to chance or the clock. A screen settles it once, into its state.

import { one } from "./dom.js";

/** @param {number} count */
const randomNumbers = (count) => [...crypto.getRandomValues(new Uint32Array(count))];

/** Of the same words as the terminal's, which the page carries. */
export function freshSeed() {
  /** @type {string[][]} */
  const lists = JSON.parse(one("#seed-words").textContent ?? "");
  const throws = randomNumbers(lists.length);
  return lists.map((words, index) => words[throws[index] % words.length]).join("-");
}

export function freshId() {
  return randomNumbers(2)
    .map((number) => number.toString(36))
    .join("");
}

/** In UTC, so that it is one seed all over the world. */
export function today() {
  return new Date().toISOString().slice(0, 10);
}
