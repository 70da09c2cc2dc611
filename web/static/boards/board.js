// A board of squares or hexagons that is painted by mouse, finger or keyboard, and its palette.

import { make, say, setVariables } from "../core/dom.js";
import { worst } from "../core/faults.js";
import { spaceName, spotsOf } from "./grids.js";
import { Strokes } from "./strokes.js";

/**
 * @typedef {import("./grids.js").Spot} Spot
 * @typedef {import("../core/faults.js").Diagnostic & {pointer?: string, also?: string[]}} Fault
 * @typedef {{name: string, pictures: string[]}} Space The top picture comes first.
 * @typedef {{faults?: Fault[], singled?: Spot[] | null}} Marks With `singled`, the rest is dimmed.
 */

/** @type {Record<string, Spot>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Palette {
  /** @param {HTMLElement} element Holds one or more of the `palette` macro's sets of brushes. */
  constructor(element) {
    this.inputs = [...element.querySelectorAll("input")].filter(({ name }) => name === "brush");
  }

  get brush() {
    return (this.inputs.find((input) => input.checked) ?? this.inputs[0]).value;
  }

  /** A terrain's name and picture are those of its brush. @param {string} symbol @returns {Space} */
  space(symbol) {
    const label = this.#label(symbol);
    const picture = label?.querySelector("img")?.src;
    const name = label?.querySelector("span")?.textContent ?? symbol;
    return { name, pictures: picture ? [picture] : [] };
  }

  /** Shows how many spaces have this terrain. @param {string} symbol @param {number} count */
  tally(symbol, count) {
    const badge = this.#label(symbol)?.querySelector("b");
    if (badge) badge.textContent = String(count);
  }

  /** @param {string} symbol */
  #label(symbol) {
    return this.inputs.find((input) => input.value === symbol)?.parentElement;
  }
}

export class Board {
  /** @type {HTMLButtonElement[][]} */
  #cells = [];
  /** @type {WeakMap<EventTarget, Spot>} */
  #spots = new WeakMap();

  /**
   * @param {HTMLElement} element
   * @param {(spot: Spot, isFirst: boolean) => void} paint Is called for each space of a stroke.
   * @param {AbortSignal} signal
   */
  constructor(element, paint, signal) {
    this.element = element;
    this.paint = paint;
    new Strokes(element, (cell, isFirst) => this.#touched(cell, isFirst), signal);
    element.addEventListener("keydown", (event) => this.#move(event));
  }

  /** @param {Space[][]} spaces @param {Marks} marks */
  show(spaces, { faults = [], singled = null } = {}) {
    const [height, width] = [spaces.length, spaces[0].length];
    if (this.#cells.length !== height || this.#cells[0].length !== width)
      this.#build(width, height);
    /** @type {Map<string, Fault[]>} */
    const bySpace = new Map();
    for (const fault of faults)
      for (const name of spotsOf(fault).map(spaceName))
        bySpace.set(name, [...(bySpace.get(name) ?? []), fault]);
    const chosen = new Set(singled?.map(spaceName));
    this.element.classList.toggle("singling", Boolean(singled));
    for (const [row, cells] of this.#cells.entries())
      for (const [column, cell] of cells.entries()) {
        const name = spaceName([row, column]);
        drawCell(cell, name, spaces[row][column] ?? spaces[row][0], bySpace.get(name) ?? []);
        cell.toggleAttribute("data-single", chosen.has(name));
      }
  }

  /** @param {Spot} spot */
  focus([row, column]) {
    const cell = this.#cells[row]?.[column];
    if (!cell) return;
    this.#stopAt(cell);
    cell.focus();
  }

  /** The Tab key stops at one space only. @param {HTMLElement} cell */
  #stopAt(cell) {
    for (const other of this.#cells.flat()) other.tabIndex = other === cell ? 0 : -1;
  }

  /** @param {HTMLElement} cell @param {boolean} isFirst */
  #touched(cell, isFirst) {
    const spot = this.#spots.get(cell);
    if (isFirst) this.#stopAt(cell);
    if (spot) this.paint(spot, isFirst);
  }

  /** @param {number} width @param {number} height */
  #build(width, height) {
    this.#cells = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => {
        const cell = make("button", { type: "button", tabIndex: row + column ? -1 : 0 });
        this.#spots.set(cell, [row, column]);
        return placed(cell, [row, column]);
      }),
    );
    this.element.replaceChildren(
      ...this.#cells.flat(),
      ...this.#cells.map((_, row) => margin(spaceName([row, 0])[0], "letter", [row, 0])),
      ...this.#cells[0].map((_, column) => margin(String(column + 1), "numeral", [0, column])),
    );
    setVariables(this.element, { rows: height, columns: width });
  }

  /** With Shift, an arrow paints as it moves. @param {KeyboardEvent} event */
  #move(event) {
    const [step, from] = [ARROWS[event.key], event.target && this.#spots.get(event.target)];
    if (!step || !from) return;
    event.preventDefault();
    /** @type {Spot} */
    const to = [from[0] + step[0], from[1] + step[1]];
    if (!this.#cells[to[0]]?.[to[1]]) return;
    this.focus(to);
    if (event.shiftKey) this.paint(to, true);
  }
}

/** @param {HTMLElement} cell @param {string} name @param {Space} space @param {Fault[]} faults */
function drawCell(cell, name, { name: terrain, pictures }, faults) {
  const fault = faults[0]?.message ?? "";
  cell.setAttribute("aria-label", say(fault ? "faultySpace" : "space", { name, terrain, fault }));
  cell.className = worst(faults) ?? "";
  cell.title = fault;
  cell.style.backgroundImage = pictures.map((address) => `url("${address}")`).join();
}

/** @param {string} text @param {string} className @param {Spot} spot */
function margin(text, className, spot) {
  const label = make("span", { className }, text);
  label.setAttribute("aria-hidden", "true");
  return placed(label, spot);
}

/** @template {HTMLElement} E @param {E} element @param {Spot} spot */
function placed(element, [row, column]) {
  setVariables(element, { row, column, lowered: column % 2 });
  return element;
}
