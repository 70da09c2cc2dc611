// One control for each type of field. It holds no value: it reports changes, and draws what it is given.

import { all, button, make, refill, say, setPicture, setVariables } from "../core/dom.js";
import { formatted, isSame, listOf, marked, parsed } from "./values.js";

/**
 * @typedef {import("./values.js").Field} Field
 * @typedef {object} Wiring
 * @property {string} id
 * @property {(value: unknown, how?: {typing?: boolean}) => void} set
 * @property {(file: File, name?: string) => void} takePicture With a name, it is one of several.
 * @property {Record<string, string>} icons The SVG of each, by name.
 * @typedef {{parts: Node[], draw: (value: any) => void, isGroup?: boolean}} Control
 */

const MOST_SPACES = 26;

/** @param {HTMLElement} element @param {string} label */
export function labelled(element, label) {
  element.setAttribute("aria-label", label);
  element.title = label;
  return element;
}

/**
 * What is being typed is left as it is, as long as it means the value.
 * @param {HTMLInputElement | HTMLTextAreaElement} input @param {Field} field @param {unknown} value
 */
export function showText(input, field, value) {
  if (input === document.activeElement && isSame(parsed(field, input.value), value)) return;
  const text = formatted(field, value);
  // A line of input would drop a break, and card text reads this as one.
  const shown = input instanceof HTMLInputElement ? text.replaceAll("\n", "\\n") : text;
  if (input.value !== shown) input.value = shown;
}

/** @param {Field} field @param {Wiring} wiring @returns {Control} */
function typed(field, { id, set }) {
  const input = make("input", { id, type: "text", autocomplete: "off" });
  if (field.type === "number") {
    Object.assign(input, {
      className: "number",
      inputMode: (field.least ?? 0) < 0 ? "text" : "numeric",
    });
  }
  input.oninput = () => set(parsed(field, input.value), { typing: true });
  const options = (field.suggested ?? []).map((value) => make("option", { value }));
  if (options.length > 1) input.setAttribute("list", `${id}-list`);
  const parts = [input, make("datalist", { id: `${id}-list` }, ...options)];
  return { parts, draw: (value) => showText(input, field, value) };
}

/** @param {Field} field @param {Wiring} wiring @returns {Control} */
function prose(field, { id, set, icons }) {
  const area = make("textarea", { id, rows: field.key === "text" ? 3 : 2 });
  area.oninput = () => set(parsed(field, area.value), { typing: true });
  /** @param {{text: string, from: number, to: number}} next */
  const put = ({ text, from, to }) => {
    area.value = text;
    area.focus();
    area.setSelectionRange(from, to);
    set(parsed(field, text));
  };
  /** @param {string} mark */
  const emphasise = (mark) => put(marked(area.value, area.selectionStart, area.selectionEnd, mark));
  /** @param {string} name */
  const insert = (name) => {
    const head = `${area.value.slice(0, area.selectionStart)}{${name}}`;
    put({ text: head + area.value.slice(area.selectionEnd), from: head.length, to: head.length });
  };
  const buttons = [
    labelled(
      button(make("b", {}, "B"), () => emphasise("**")),
      say("bold"),
    ),
    labelled(
      button(make("i", {}, "I"), () => emphasise("*")),
      say("italic"),
    ),
    ...Object.entries(field.key === "text" ? icons : {}).map(([name, svg]) => {
      const image = svg ? make("img", { alt: "" }) : null;
      if (image) setPicture(image, svg);
      return labelled(
        button(image ?? name, () => insert(name)),
        say("icon", { name }),
      );
    }),
  ];
  // A phone's keyboard would close, and the chosen words be lost.
  const bar = make(
    "div",
    { className: "marks", onmousedown: (e) => e.preventDefault() },
    ...buttons,
  );
  const parts = field.type === "prose" ? [area, bar] : [area];
  return { parts, draw: (value) => showText(area, field, value) };
}

/** @param {Field} field @param {Wiring} wiring @returns {Control} */
function menu({ choices = [] }, { id, set }) {
  const options = choices.map(({ value, title }) => make("option", { value }, title));
  const odd = make("option", { hidden: true });
  const select = make("select", { id }, make("option", { value: "" }, "–"), ...options, odd);
  select.onchange = () => set(select.value || undefined);
  /** @param {unknown} value */
  const draw = (value) => {
    odd.textContent = String(value);
    select.value = String(value ?? "");
  };
  return { parts: [select], draw };
}

/** @param {Field} field @param {Wiring} wiring @returns {Control} */
function ticks({ choices = [] }, { set }) {
  const holder = make("div", { className: "chips" });
  /** @type {string[]} */
  let ticked = [];
  holder.onchange = ({ target }) => {
    const { value, checked } = /** @type {HTMLInputElement} */ (target);
    const next = checked ? [...ticked, value] : ticked.filter((other) => other !== value);
    set(next.length ? next : undefined);
  };
  /** @param {unknown} values */
  const draw = (values) => {
    ticked = listOf(values).map(String);
    const odd = ticked.filter((value) => !choices.some((choice) => choice.value === value));
    const offered = [...choices, ...odd.map((value) => ({ value, title: value }))];
    /** @param {{value: string, title: string}} choice */
    const chip = ({ value, title }) =>
      make("label", { className: "tick" }, make("input", { type: "checkbox", value }), title);
    if (holder.children.length !== offered.length) refill(holder, offered.map(chip));
    for (const box of /** @type {HTMLInputElement[]} */ (all("input", holder))) {
      box.checked = ticked.includes(box.value);
    }
  };
  return { parts: [holder], draw, isGroup: true };
}

/** @param {Field} _ @param {Wiring} wiring @returns {Control} */
function flag(_, { id, set }) {
  const box = make("input", { id, type: "checkbox" });
  box.onchange = () => set(box.checked || undefined);
  return {
    parts: [make("span", { className: "tick" }, box)],
    draw: (value) => Object.assign(box, { checked: !!value }),
  };
}

/** A tap takes a space to its next sign. @param {Field} field @param {Wiring} wiring @returns {Control} */
function spaces({ signs = ".X", most }, { set }) {
  const board = make("div", { className: "spaces" });
  const limit = most ?? MOST_SPACES;
  /** @type {string[]} */
  let rows = [];
  const widthOf = () => Math.max(0, ...rows.map((row) => row.length));
  /** @param {number} height @param {number} width */
  const resized = (height, width) =>
    Array.from({ length: height }, (_, y) =>
      (rows[y] ?? "").padEnd(width, signs[0]).slice(0, width),
    );
  /** @param {number} y @param {number} x */
  const turn = (y, x) => {
    const next = resized(Math.max(rows.length, y + 1), Math.max(widthOf(), x + 1));
    const sign = signs[(signs.indexOf(next[y][x]) + 1) % signs.length];
    next[y] = next[y].slice(0, x) + sign + next[y].slice(x + 1);
    rows = next;
    // A shape is as large as what is marked, and a map keeps its size.
    const marks = rows.map((row) => row.replace(/\.+$/, "").length);
    const shape = resized(marks.map(Boolean).lastIndexOf(true) + 1, Math.max(...marks));
    set(signs.length > 2 ? rows : shape.length ? shape : undefined);
  };
  /** @param {unknown} value */
  const draw = (value) => {
    const given = listOf(value).map(String);
    if (board.children.length && isSame(given, JSON.parse(board.dataset.rows ?? "[]"))) return;
    [rows, board.dataset.rows] = [given, JSON.stringify(given)];
    const spare = signs.length > 2 ? 0 : 1;
    const [height, width] = [rows.length, widthOf()].map((n) =>
      Math.min(limit, Math.max(4, n + spare)),
    );
    const cells = resized(height, width).flatMap((row, y) =>
      [...row].map((sign, x) => {
        const cell = button(sign === signs[0] ? "" : sign, () => turn(y, x));
        cell.setAttribute("aria-pressed", String(sign !== signs[0]));
        cell.dataset.at = `${y} ${x}`;
        return labelled(cell, say("space", { row: y + 1, column: x + 1 }));
      }),
    );
    const at =
      board.contains(document.activeElement) && document.activeElement?.getAttribute("data-at");
    setVariables(board, { columns: width });
    board.replaceChildren(...cells);
    cells.find((cell) => cell.dataset.at === at)?.focus({ preventScroll: true });
  };
  return { parts: [board], draw, isGroup: true };
}

/** @param {string} label @param {(file: File) => void} take */
function chooser(label, take) {
  const input = make("input", {
    type: "file",
    className: "unseen",
    accept: ".png,.jpg,.jpeg,.webp",
  });
  input.onchange = () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  return make("div", { className: "ways" }, make("label", { className: "button" }, label, input));
}

/** @param {string} name @param {() => void} remove */
export const remover = (name, remove) =>
  labelled(button("×", remove, { className: "cross" }), say("remove", { name }));

/** One picture, or several by name. @param {Field} field @param {Wiring} wiring @returns {Control} */
function pictures({ type }, { set, takePicture }) {
  const list = make("ul", { className: "chosen" });
  /** @param {File} file */
  const nameOf = (file) =>
    file.name
      .replace(/\.\w+$/, "")
      .replace(/\W+/g, "-")
      .replace(/^-/, "")
      .slice(0, 40);
  const take = (/** @type {File} */ file) =>
    takePicture(file, type === "pictures" ? nameOf(file).toLowerCase() || "icon" : undefined);
  /** @param {any} value */
  const draw = (value) => {
    if (list.dataset.value === String(JSON.stringify(value))) return;
    list.dataset.value = String(JSON.stringify(value));
    const names = type === "pictures" ? Object.keys(value ?? {}) : listOf(value).map(String);
    /** @param {string} name */
    const without = (name) =>
      names.length > 1
        ? Object.fromEntries(Object.entries(value).filter(([key]) => key !== name))
        : undefined;
    const row = (/** @type {string} */ name) =>
      make(
        "li",
        {},
        make("span", {}, name),
        remover(name, () => set(without(name))),
      );
    list.replaceChildren(...names.map(row));
  };
  return { parts: [chooser(say("choosePicture"), take), list], draw, isGroup: true };
}

/** @type {Record<string, (field: Field, wiring: Wiring) => Control>} */
const CONTROLS = {
  prose,
  lines: prose,
  choice: menu,
  choices: ticks,
  flag,
  rows: spaces,
  picture: pictures,
  pictures,
};

/** @param {Field} field @param {Wiring} wiring */
export const controlOf = (field, wiring) => (CONTROLS[field.type] ?? typed)(field, wiring);
