// A text with its faults beside their lines, and a table with its faults on their cells.

import { sentence, worst } from "./faults.js";
import { all, make, one } from "./page.js";

const MOST_LINES = 20_000;
const LONGEST_MARKED = 1000;
const MOST_ON_A_LINE = 3;

function grouped(faults, keyOf) {
  const groups = new Map();
  for (const found of faults)
    groups.set(keyOf(found), [...(groups.get(keyOf(found)) ?? []), found]);
  return groups;
}

/** The text area is transparent, and lies over a copy of its lines that carries the marks. */
export class Editor {
  #area = one("#editor textarea");
  #lines = one("#editor .lines");
  #faults = [];

  constructor(onEdit) {
    this.#area.addEventListener("input", () => {
      this.mark(this.#faults);
      onEdit(this.#area.value);
    });
  }

  set text(text) {
    if (this.#area.value !== text) this.#area.value = text;
  }

  mark(faults) {
    this.#faults = faults;
    const byLine = grouped(faults, (found) => found.line);
    const lines = this.#area.value.split("\n");
    const marked = lines
      .slice(0, MOST_LINES)
      .map((text, index) => line(text, byLine.get(index + 1)));
    this.#lines.replaceChildren(...marked, lines.slice(MOST_LINES).join("\n"));
  }

  go({ line = 1, column = 1 } = {}) {
    const lines = this.#area.value.split("\n");
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
    const at = [...lines.slice(0, line - 1), before].join("\n").length;
    this.#area.setSelectionRange(at, at);
    this.#area.focus({ preventScroll: true });
    this.#lines.children[line - 1]?.scrollIntoView({ block: "nearest", inline: "start" });
  }
}

function line(text, faults) {
  if (!faults) return make("div", {}, make("span", {}, text));
  const columns = new Set(faults.filter((found) => !found.cell).map((found) => found.column));
  const letters = [...text.slice(0, LONGEST_MARKED)].map((letter, n) =>
    columns.has(n + 1) ? make("mark", {}, letter) : letter,
  );
  const remarks = faults.slice(0, MOST_ON_A_LINE).map(({ severity, message, hint }) => {
    return make("i", { className: severity }, make("em", {}, sentence(message)), hint);
  });
  return make(
    "div",
    { className: worst(faults) },
    make("span", {}, ...letters, text.slice(LONGEST_MARKED)),
    ...remarks,
  );
}

const columnName = (index) =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") +
  String.fromCharCode(65 + (index % 26));
const cellKey = (sheet, cell) => `${sheet ?? ""}!${cell}`;

export function showTables(tables, faults) {
  const byCell = grouped(faults, (found) => cellKey(found.sheet, found.cell));
  one("#tables").replaceChildren(...tables.map((sheet) => table(sheet, byCell)));
}

function table({ name, rows }, byCell) {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, n) =>
    columnName(n),
  );
  const head = make(
    "tr",
    {},
    make("td"),
    ...columns.map((column) => make("th", { scope: "col" }, column)),
  );
  const body = rows.map((row, index) => {
    const cells = columns.map((column, n) => {
      const key = cellKey(name, column + (index + 1));
      const faults = byCell.get(key) ?? [];
      const remarks = faults.map((found) =>
        make("i", { title: found.hint ?? "" }, sentence(found.message)),
      );
      const cell = make("td", { className: worst(faults) ?? "" }, row[n], ...remarks);
      if (faults.length) Object.assign(cell, { tabIndex: -1, key });
      return cell;
    });
    return make("tr", {}, make("th", { scope: "row" }, index + 1), ...cells);
  });
  return make(
    "table",
    {},
    name && make("caption", {}, name),
    make("thead", {}, head),
    make("tbody", {}, ...body),
  );
}

export function goToCell(found) {
  all("#tables td[tabindex]")
    .find((cell) => cell.key === cellKey(found.sheet, found.cell))
    ?.focus();
}
