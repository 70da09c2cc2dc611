// A list option's known values, as buttons. Its value stays one text with commas.

import { button, make, one, refill, say } from "./dom.js";

export class Taps {
  #element;
  #control;
  #set;
  /** @type {Map<string, string>} */
  #titles;
  /** @type {string[]} */
  #entries = [];
  #drawn = "";

  /**
   * @param {HTMLElement} element
   * @param {string} control "several" are on or off, "turns" are a player's each, and "text" has a
   *   field beside it for values that are not known.
   * @param {(value: string) => void} set
   */
  constructor(element, control, set) {
    this.#element = element;
    this.#control = control;
    this.#set = set;
    this.#titles = new Map(JSON.parse(element.dataset.titles ?? "[]"));
  }

  /** The entries that a button stands for. */
  get tapped() {
    return this.#entries.filter((entry) => this.#titles.has(entry));
  }

  /** The others, as they were typed. */
  get typed() {
    return this.#entries.filter((entry) => !this.#titles.has(entry)).join(",");
  }

  /** @param {[string, string][]} titles */
  offer(titles) {
    this.#titles = new Map(titles);
  }

  /** @param {string} value */
  draw(value) {
    const drawn = JSON.stringify([value, ...this.#titles]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#entries = value
      .split(this.#control === "text" ? "," : /[\s,;]+/)
      .filter((entry) => entry.trim())
      .map((entry) => {
        const folded = entry.trim().toLowerCase();
        return this.#titles.has(folded) ? folded : entry;
      });
    // An odd value from the address stays in view, where it can be taken out.
    const odd = this.#control === "several" ? this.#entries : [];
    const buttons = [...new Set([...this.#titles.keys(), ...odd])].map((word) => this.#tap(word));
    refill(one(".ways", this.#element), buttons);
    const turns = this.#control === "turns" ? this.#entries : [];
    const rows = turns.map((word, index) => this.#row(word, index));
    refill(one(".chosen", this.#element), rows);
  }

  /** @param {string} word */
  #tap(word) {
    const isOn = this.#control !== "turns" && this.#entries.includes(word);
    const next = isOn ? this.#entries.filter((entry) => entry !== word) : [...this.#entries, word];
    const tap = button(this.#titles.get(word) ?? word, () => this.#set(next.join(",")));
    if (this.#control !== "turns") tap.setAttribute("aria-pressed", String(isOn));
    return tap;
  }

  /** @param {string} word @param {number} index */
  #row(word, index) {
    const name = `${say("ofPlayer", { number: index + 1 })}: ${this.#titles.get(word) ?? word}`;
    const left = this.#entries.filter((_, at) => at !== index).join(",");
    // A second tap would land on the row that has moved up.
    const remove = button("×", (event) => event.detail < 2 && this.#set(left), {
      className: "cross",
    });
    remove.setAttribute("aria-label", say("remove", { name }));
    return make("li", {}, make("span", {}, name), remove);
  }
}
