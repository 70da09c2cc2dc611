// The form of one card, or of the settings that all the cards share.

import { button, make, say } from "../core/dom.js";
import { sentence, worst } from "../core/faults.js";
import { controlOf, remover } from "./controls.js";
import { listOf, pointerOf, valueAt } from "./values.js";
import { firstValues, spliced } from "./work.js";

/**
 * @typedef {import("./values.js").Field} Field
 * @typedef {import("./values.js").Path} Path
 * @typedef {import("../core/faults.js").Diagnostic & {pointer?: string | null}} Fault
 * @typedef {object} Owner
 * @property {(path: Path, value: unknown, how?: {typing?: boolean}) => void} set
 * @property {(path: Path, file: File) => void} takePicture
 * @property {Record<string, string>} icons
 * @typedef {{field: Field, path: Path, parts: Part[], absent: Field[], canGo: boolean}} Part
 */

/** With more fields than this, those that are not used wait in a menu. */
const MOST_SHOWN = 12;

/** @param {Fault} fault @param {string} pointer */
export const isWithin = (fault, pointer) => `${fault.pointer}/`.startsWith(`${pointer}/`);
/** @param {Path} path */
export const idOf = (path) => `field-${path.join("-")}`;

export class Fields {
  #element;
  #owner;
  #shape = "";
  /** @type {any} */
  #document;
  /** @type {Set<string>} Fields that were asked for or emptied, which stay in view. */
  #wanted = new Set();
  /** @type {{path: Path, holder: HTMLElement, note: HTMLElement, draw?: (value: any) => void}[]} */
  #shown = [];
  #redraw = () => {};

  /** @param {HTMLElement} element @param {Owner} owner */
  constructor(element, owner) {
    this.#element = element;
    this.#owner = owner;
  }

  /** @param {Field[]} fields @param {Path} path @param {any} whole @param {Fault[]} faults Those within the path. */
  draw(fields, path, whole, faults) {
    this.#document = whole;
    this.#redraw = () => this.draw(fields, path, this.#document, faults);
    const top = this.#plan(
      { key: "", label: "", help: "", required: true, type: "group", fields },
      path,
    );
    const shape = JSON.stringify([top, Object.keys(whole.icons ?? {})], (key, value) =>
      key === "field" || key === "absent" ? undefined : value,
    );
    if (shape !== this.#shape) {
      const focused = this.#element.contains(document.activeElement) && document.activeElement?.id;
      [this.#shape, this.#shown] = [shape, []];
      this.#element.replaceChildren(this.#build(top));
      if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    }
    let rest = faults;
    // The innermost field that a fault lies in shows it.
    for (const { path: at, holder, note, draw } of this.#shown) {
      const own = rest.filter(
        (fault) => !at.length || isWithin(fault, pointerOf(at)) || at === path,
      );
      rest = rest.filter((fault) => !own.includes(fault));
      draw?.(valueAt(whole, at));
      showFaults(note, own);
      const input = draw && holder.querySelector(`[id="${idOf(at)}"]`);
      input?.setAttribute("aria-invalid", String(worst(own) === "error"));
      input?.setAttribute("aria-describedby", note.id);
    }
  }

  /** @param {Path} path Or the nearest field that holds it. */
  focus(path) {
    const found = this.#shown.find((one) =>
      `${pointerOf(path)}/`.startsWith(`${pointerOf(one.path)}/`),
    );
    /** @type {HTMLInputElement | null | undefined} */
    const control = found?.holder.querySelector("input, select, textarea, button:not(.cross)");
    control?.focus();
    control?.select?.();
  }

  /** @param {Field} field @param {Path} path @returns {Part} */
  #plan(field, path, canGo = false) {
    const value = valueAt(this.#document, path);
    if (field.type === "groups") {
      const one = { ...field, type: /** @type {const} */ ("group") };
      const parts = listOf(value).map((_, index) => this.#plan(one, [...path, index], true));
      return { field, path, parts, absent: [], canGo: false };
    }
    const fields = field.fields ?? [];
    const isSparse = fields.length > MOST_SHOWN;
    /** @param {Field} inner */
    const isShown = ({ key, required }) =>
      !isSparse ||
      required ||
      value?.[key] !== undefined ||
      this.#wanted.has(pointerOf([...path, key]));
    const parts = fields
      .filter(isShown)
      .map((one) => this.#plan(one, [...path, one.key], isSparse && !one.required));
    return { field, path, parts, absent: fields.filter((one) => !isShown(one)), canGo };
  }

  /** @param {Part} part @returns {HTMLElement} */
  #build({ field, path, parts, absent, canGo }) {
    const id = idOf(path);
    const note = make("div", { className: "notes", id: `${id}-note` });
    const cross = canGo && remover(field.label, () => this.#remove(path));
    if (field.fields) {
      const inner = parts.map((part) => this.#build(part));
      const legend = field.label && field.type !== "groups" && make("legend", {}, field.label);
      const more =
        field.type === "groups" ? this.#adder(field, path, parts.length) : this.#menu(absent, path);
      const holder = make(
        "fieldset",
        { className: legend ? "group" : "" },
        legend,
        cross,
        note,
        ...inner,
        more,
      );
      this.#shown.push({ path, holder, note });
      return holder;
    }
    const own = Object.keys(this.#document.icons ?? {}).map((name) => [name, ""]);
    const {
      parts: controls,
      draw,
      isGroup,
    } = controlOf(field, {
      id,
      icons: { ...this.#owner.icons, ...Object.fromEntries(own) },
      set: (value, how) => {
        this.#want(path);
        this.#owner.set(path, value, how);
      },
      takePicture: (file, name) => this.#owner.takePicture(name ? [...path, name] : path, file),
    });
    const label = isGroup
      ? make("legend", {}, field.label)
      : make("label", { htmlFor: id }, field.label);
    const help = field.help && make("p", { className: "help" }, field.help);
    const className = `field is-${field.type}`;
    const holder = make(
      isGroup ? "fieldset" : "div",
      { className },
      label,
      cross,
      ...controls,
      note,
      help,
    );
    this.#shown.push({ path, holder, note, draw });
    return holder;
  }

  /** @param {Path} path */
  #want(path) {
    for (let n = 1; n <= path.length; n++) this.#wanted.add(pointerOf(path.slice(0, n)));
  }

  /** @param {Path} path */
  #remove(path) {
    const [holder, last] = [path.slice(0, -1), path[path.length - 1]];
    this.#want(holder);
    this.#wanted.delete(pointerOf(path));
    if (typeof last === "number") {
      const rest = spliced(listOf(valueAt(this.#document, holder)), last, 1);
      if (!rest.length) this.#wanted.delete(pointerOf(holder));
      this.#owner.set(holder, rest.length ? rest : undefined);
    } else this.#owner.set(path, undefined);
    this.#redraw();
    document.getElementById(`${idOf(holder)}-more`)?.focus({ preventScroll: true });
  }

  /** @param {Field} field @param {Path} path @param {number} count */
  #adder(field, path, count) {
    const add = () => this.#owner.set([...path, count], firstValues(field.fields ?? []));
    return (
      count < (field.most ?? Infinity) &&
      button(`${field.label}…`, add, { id: `${idOf(path)}-more` })
    );
  }

  /** @param {Field[]} absent @param {Path} path */
  #menu(absent, path) {
    const options = absent.map(({ key, label }) => make("option", { value: key }, label));
    const first = make("option", { value: "" }, say("addPart"));
    const select = make(
      "select",
      { id: `${idOf(path)}-more`, className: "more" },
      first,
      ...options,
    );
    select.setAttribute("aria-label", say("addPart"));
    select.onchange = () => {
      const field = absent.find(({ key }) => key === select.value);
      if (!field) return;
      const at = [...path, field.key];
      const value = field.type === "groups" ? [firstValues(field.fields ?? [])] : field.first;
      this.#want(at);
      if (value) this.#owner.set(at, value);
      this.#redraw();
      this.focus(at);
    };
    return absent.length > 0 && select;
  }
}

/** @param {HTMLElement} note @param {Fault[]} faults */
export function showFaults(note, faults) {
  const lines = faults.map(({ severity, message, hint }) => [
    severity,
    sentence(message),
    hint ?? "",
  ]);
  if (note.dataset.lines === JSON.stringify(lines)) return;
  note.dataset.lines = JSON.stringify(lines);
  note.replaceChildren(
    ...lines.map(([className, text, hint]) =>
      make("p", { className }, make("b", {}, text), ` ${hint}`),
    ),
  );
}
