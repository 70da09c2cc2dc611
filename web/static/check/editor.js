// A text with its faults beside their lines, and a table with its faults on their cells.

import { all, make, one } from "../core/dom.js";
import { sentence, worst } from "../core/faults.js";

/**
 * @typedef {import("../core/faults.js").Diagnostic} Diagnostic
 * @typedef {{name: string, rows: string[][]}} Table
 */

const MOST_LINES = 20_000;
const LONGEST_MARKED = 1000;
const MOST_ON_A_LINE = 3;

/** @template K @param {Diagnostic[]} faults @param {(found: Diagnostic) => K} keyOf */
function grouped(faults, keyOf) {
  /** @type {Map<K, Diagnostic[]>} */
  const groups = new Map();
  for (const found of faults) {
    groups.set(keyOf(found), [...(groups.get(keyOf(found)) ?? []), found]);
  }
  return groups;
}

/**
 * The text area is transparent, and lies over a copy of its lines that carries the marks.
 * @param {string} text
 * @param {Diagnostic[]} faults
 */
export function drawText(text, faults) {
  /** @type {HTMLTextAreaElement} */
  const area = one("#editor textarea");
  if (area.value !== text.replace(/\r\n?/g, "\n")) area.value = text;
  const byLine = grouped(faults, (found) => found.line);
  const lines = area.value.split("\n");
  const marked = lines.slice(0, MOST_LINES).map((own, index) => line(own, byLine.get(index + 1)));
  one("#editor .lines").replaceChildren(...marked, lines.slice(MOST_LINES).join("\n"));
}

/** @param {{line?: number, column?: number}} place */
export function goToLine(place = {}) {
  const [row, column] = [place.line ?? 1, place.column ?? 1];
  /** @type {HTMLTextAreaElement} */
  const area = one("#editor textarea");
  const lines = area.value.split("\n");
  const before = [...(lines[row - 1] ?? "")].slice(0, column - 1).join("");
  const at = [...lines.slice(0, row - 1), before].join("\n").length;
  area.setSelectionRange(at, at);
  area.focus({ preventScroll: true });
  one("#editor .lines").children[row - 1]?.scrollIntoView({ block: "nearest", inline: "start" });
}

/** @param {string} text @param {Diagnostic[]} [faults] */
function line(text, faults) {
  if (!faults) return make("div", {}, make("span", {}, text));
  const columns = new Set(faults.filter((found) => !found.cell).map((found) => found.column));
  const letters = [...text.slice(0, LONGEST_MARKED)].map((letter, n) =>
    columns.has(n + 1) ? make("mark", {}, letter) : letter,
  );
  const remarks = faults.slice(0, MOST_ON_A_LINE).map(({ severity, message, hint }) => {
    return make("i", { className: severity }, make("em", {}, sentence(message)), hint);
  });
  const written = make("span", {}, ...letters, text.slice(LONGEST_MARKED));
  return make("div", { className: worst(faults) }, written, ...remarks);
}

/** @param {number} index @returns {string} */
const columnName = (index) =>
  (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") +
  String.fromCharCode(65 + (index % 26));
/** @param {{sheet?: string, cell?: string}} place */
const cellKey = ({ sheet, cell }) => `${sheet ?? ""}!${cell}`;

/** @param {Table[]} tables @param {Diagnostic[]} faults */
export function drawTables(tables, faults) {
  const byCell = grouped(faults, cellKey);
  one("#tables").replaceChildren(...tables.map((sheet) => table(sheet, byCell)));
}

/** @param {Table} sheet @param {Map<string, Diagnostic[]>} byCell */
function table({ name, rows }, byCell) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, n) => columnName(n));
  const heads = columns.map((column) => make("th", { scope: "col" }, column));
  const body = rows.map((row, index) => {
    const cells = columns.map((column, n) => {
      const key = cellKey({ sheet: name, cell: column + (index + 1) });
      const faults = byCell.get(key) ?? [];
      const remarks = faults.map((found) =>
        make("i", { title: found.hint ?? "" }, sentence(found.message)),
      );
      const cell = make("td", { className: worst(faults) ?? "" }, row[n], ...remarks);
      if (faults.length) [cell.tabIndex, cell.dataset.key] = [-1, key];
      return cell;
    });
    return make("tr", {}, make("th", { scope: "row" }, index + 1), ...cells);
  });
  const head = make("thead", {}, make("tr", {}, make("td"), ...heads));
  return make("table", {}, name && make("caption", {}, name), head, make("tbody", {}, ...body));
}

/** @param {Diagnostic} found */
export function goToCell(found) {
  all("#tables td[data-key]")
    .find((cell) => cell.dataset.key === cellKey(found))
    ?.focus();
}
