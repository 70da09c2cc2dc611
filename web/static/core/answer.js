// Draws a query's answer: the blocks of `blocks_as_json` in rules/answers.py.

/**
 * @typedef {{type: "sentence", text: string}} Sentence
 * @typedef {{type: "table", caption: string, head: string[], rows: string[][], figures: boolean[]}} Table
 * @typedef {{type: "list", caption: string, items: string[]}} List
 * @typedef {{type: "charts", charts: {caption: string, text: string}[]}} Charts
 * @typedef {Sentence | Table | List | Charts} Block
 */

import { make } from "./dom.js";

const MOST_COLUMNS_ON_A_PHONE = 4;

/** @param {Block} block */
export function drawBlock(block) {
  switch (block.type) {
    case "sentence":
      return make("p", {}, block.text);
    case "table":
      return drawTable(block);
    case "list": {
      const items = block.items.map((item) => make("li", {}, item));
      return make("div", {}, caption(block.caption), make("ul", {}, ...items));
    }
    case "charts": {
      const charts = block.charts.map((chart) =>
        make("div", { tabIndex: 0 }, caption(chart.caption), make("pre", {}, chart.text)),
      );
      return make("div", { className: "charts" }, ...charts);
    }
  }
}

/** @param {string} text */
function caption(text) {
  return text && make("p", { className: "caption" }, text);
}

/**
 * On a phone, a row of many columns wraps, with each column's name before its cell.
 * @param {Table} table
 */
function drawTable({ caption: title, head, rows, figures }) {
  /** @param {string[]} cells @param {string} scope */
  const row = (cells, scope) =>
    make(
      "tr",
      {},
      ...cells.map((text, index) => {
        const className = figures[index] ? "figure" : "";
        const names = text && (scope === "col" || index === 0);
        const cell = names
          ? make("th", { scope, className }, text)
          : make("td", { className }, text);
        cell.dataset.label = head[index] ?? "";
        return cell;
      }),
    );
  const table = make(
    "table",
    { className: head.length > MOST_COLUMNS_ON_A_PHONE ? "many" : "" },
    head.length > 0 && make("thead", {}, row(head, "col")),
    make("tbody", {}, ...rows.map((cells) => row(cells, "row"))),
  );
  return make("div", {}, caption(title), make("div", { className: "scrolls", tabIndex: 0 }, table));
}
