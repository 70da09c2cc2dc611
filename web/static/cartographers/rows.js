// Rows of fields that stay in place while they are typed in, and the ranking beside them.

import { all, make, one, tell } from "../core/dom.js";

/** @param {number | null | undefined} points */
export const figure = (points) => String(points ?? "–").replace("-", "−");

export class Rows {
  #holder;
  #create;

  /** @param {HTMLElement} holder @param {(index: number) => HTMLElement} create */
  constructor(holder, create) {
    this.#holder = holder;
    this.#create = create;
  }

  /** @param {number} count */
  show(count) {
    const rows = /** @type {HTMLElement[]} */ ([...this.#holder.children]);
    for (const spare of rows.splice(count)) spare.remove();
    while (rows.length < count) rows.push(this.#holder.appendChild(this.#create(rows.length)));
    return rows;
  }
}

/** Setting the same text again would move the caret. @param {HTMLInputElement} input @param {string} text */
export function setText(input, text) {
  if (input.value !== text) input.value = text;
}

/**
 * A field for a score. Enter goes on to the next one within `scope`.
 * @param {HTMLElement} scope @param {(text: string) => void} take
 */
export function figureField(scope, take) {
  const input = make("input", { inputMode: "numeric", enterKeyHint: "next", autocomplete: "off" });
  input.addEventListener("input", () => take(input.value));
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    const fields = all("input[inputmode]:not([readonly])", scope);
    const next = fields[fields.indexOf(input) + 1];
    if (next) next.focus();
    else input.blur();
  });
  return input;
}

/**
 * Fills #leader, #ranking and #slips.
 * @param {string} verdict @param {[place: number, name: string, ...figures: number[]][]} lines
 * @param {string[]} remarks
 */
export function drawRanking(verdict, lines, remarks) {
  tell(one("#leader"), verdict);
  const rows = lines.map(([place, name, ...figures]) =>
    make(
      "tr",
      { className: place === 1 ? "first" : "" },
      make("td", {}, place),
      make("th", { scope: "row" }, name),
      ...figures.map((value) => make("td", {}, figure(value))),
    ),
  );
  one("#ranking tbody").replaceChildren(...rows);
  one("#ranking").hidden = !rows.length;
  one("#outcome").hidden = !rows.length && !verdict;
  drawRemarks(one("#slips"), remarks);
}

/** @param {HTMLElement} holder @param {string[]} remarks */
export function drawRemarks(holder, remarks) {
  holder.replaceChildren(...remarks.map((remark) => make("p", {}, remark)));
}
