// A row for each card, and an empty one at the end that becomes a card when it is typed in.

import { make, one, say, tell } from "../core/dom.js";
import { worst } from "../core/faults.js";
import { remover, showText } from "./controls.js";
import { isWithin, showFaults } from "./fields.js";
import { cellsOf } from "./values.js";
import { blankCard, nameOfCard } from "./work.js";

/**
 * @typedef {import("./values.js").Field} Field
 * @typedef {import("./values.js").Entry} Entry
 * @typedef {import("./fields.js").Fault} Fault
 * @typedef {object} Owner
 * @property {(row: number, column: Field, text: string) => void} type
 * @property {(row: number, columns: Field[], cells: string[][], text: string) => void} paste
 * @property {(row: number) => void} remove
 * @typedef {{element: HTMLElement, inputs: HTMLInputElement[], cross: HTMLElement, drawn?: string}} Row
 */

const TOO_DEEP = ["group", "groups", "pictures"];

export class Table {
  #table = one("#table table");
  #owner;
  /** @type {Field | undefined} */
  #list;
  /** @type {Field[]} */
  #columns = [];
  /** @type {Row[]} */
  #rows = [];
  /** @type {Entry[]} */
  #cards = [];
  /** @type {Fault[]} */
  #faults = [];
  #at = [0, 0];
  /** Enter returns to the column in which a run of Tabs began, as in a spreadsheet. */
  #home = 0;
  #isTabbing = false;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {Field} list @param {Entry[]} cards @param {Fault[]} faults */
  draw(list, cards, faults) {
    if (list !== this.#list) this.#start(list);
    [this.#cards, this.#faults] = [cards, faults];
    const [row, column] = this.#at;
    const hadFocus = this.#table.contains(document.activeElement);
    for (const { element } of this.#rows.splice(cards.length + 1)) element.remove();
    for (let place = 0; place <= cards.length; place++) this.#drawRow(place, list);
    if (hadFocus && row > cards.length) this.focus(cards.length, this.#columns[column].key);
    this.#explain();
  }

  /** @param {number} row @param {string} key */
  focus(row, key) {
    const column = Math.max(
      0,
      this.#columns.findIndex((field) => field.key === key),
    );
    this.#rows[row]?.inputs[column].focus();
    this.#rows[row]?.inputs[column].select();
  }

  /** @param {Field} list */
  #start(list) {
    [this.#list, this.#rows, this.#at] = [list, [], [0, 0]];
    this.#columns = (list.fields ?? []).filter(({ type }) => !TOO_DEEP.includes(type));
    const heads = this.#columns.map(({ label }) => make("th", { scope: "col" }, label));
    const head = make("thead", {}, make("tr", {}, make("td"), ...heads, make("td")));
    this.#table.replaceChildren(head, make("tbody"));
  }

  /** @param {number} place @param {Field} list */
  #drawRow(place, list) {
    this.#rows[place] ??= this.#row(place);
    const [row, card] = [this.#rows[place], this.#cards[place]];
    const faults = this.#faults.filter((fault) => isWithin(fault, `/${list.key}/${place}`));
    const blank = card ? {} : blankCard(list, this.#cards);
    const drawn = JSON.stringify([card, blank, faults]);
    if (drawn === row.drawn) return;
    row.drawn = drawn;
    row.element.className = worst(faults) ?? "";
    row.cross.hidden = !card;
    row.cross.setAttribute(
      "aria-label",
      say("remove", { name: nameOfCard(card ?? {}) || place + 1 }),
    );
    this.#columns.forEach((field, column) => {
      const input = row.inputs[column];
      const own = faults.filter((fault) => isWithin(fault, `/${list.key}/${place}/${field.key}`));
      showText(input, field, card?.[field.key]);
      input.placeholder = blank[field.key] ?? "";
      input.setAttribute("aria-invalid", String(worst(own) === "error"));
    });
  }

  /** @param {number} place @returns {Row} */
  #row(place) {
    const inputs = this.#columns.map((field, column) => this.#cell(place, field, column));
    const cross = remover("", () => this.#owner.remove(place));
    Object.assign(cross, { tabIndex: -1, title: "" });
    const cells = [...inputs, cross].map((control) => make("td", {}, control));
    const element = make("tr", {}, make("th", { scope: "row" }, place + 1), ...cells);
    one("tbody", this.#table).append(element);
    return { element, inputs, cross };
  }

  /** @param {number} place @param {Field} field @param {number} column */
  #cell(place, field, column) {
    const input = make("input", {
      type: "text",
      className: `is-${field.type}`,
      autocomplete: "off",
      enterKeyHint: "next",
    });
    input.setAttribute("aria-label", say("cellOf", { label: field.label, n: place + 1 }));
    input.oninput = () => this.#owner.type(place, field, input.value);
    input.onfocus = () => {
      this.#at = [place, column];
      if (!this.#isTabbing) this.#home = column;
      this.#isTabbing = false;
      this.#explain();
    };
    input.onblur = () => {
      if (document.activeElement !== input) showText(input, field, this.#cards[place]?.[field.key]);
    };
    input.onkeydown = (event) => this.#pressed(event, place, column);
    input.onpaste = (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const cells = cellsOf(text);
      if (cells.length < 2 && cells[0].length < 2) return;
      event.preventDefault();
      this.#owner.paste(place, this.#columns.slice(column), cells, text);
    };
    return input;
  }

  /** @param {KeyboardEvent} event @param {number} place @param {number} column */
  #pressed(event, place, column) {
    this.#isTabbing = event.key === "Tab";
    const step = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    this.focus(place + step, this.#columns[event.key === "Enter" ? this.#home : column].key);
  }

  /** Says what the cell takes, and what is wrong in its row. */
  #explain() {
    const [place, column] = this.#at;
    const { label, help, choices } = this.#columns[column];
    const words = [help, choices?.map(({ title }) => title).join(" · ")].filter(Boolean).join(" ");
    tell(one("#cell-help"), words ? `${label}: ${words}` : label);
    const faults = this.#faults.filter((fault) => isWithin(fault, `/${this.#list?.key}/${place}`));
    showFaults(one("#row-faults"), faults.slice(0, 2));
  }
}
