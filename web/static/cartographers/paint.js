// The editor of a Cartographers map.

import { Board, brush, resized, spaceName, terrain } from "../board.js";
import { listFaults } from "../faults.js";
import { one } from "../page.js";
import { onNumber, setField, studio } from "../studio.js";

const kind = "cartographers-map";
const SIDE = 11;
const board = new Board("squares", paint);
const { work } = studio({ kind, isUsable, blank, first: { seed: "first-light" }, draw, checked });

function isUsable(map) {
  return (
    map.kind === kind &&
    map.grid[0].length &&
    map.grid.every((row) => row.split && row.length === map.grid[0].length)
  );
}

function gridOf(rows, width, height) {
  return resized(rows, width, height, ".").map((row) => row.join(""));
}

function blank(map) {
  const grid = gridOf([], map.grid[0].length, map.grid.length);
  return { kind, version: map.version, rules: map.rules, grid };
}

function paint(row, column, isFirst) {
  work.change((map) => {
    map.grid[row] = [...map.grid[row]].with(column, brush()).join("");
    delete map.blank;
  }, isFirst);
}

function resize(width, height) {
  work.change((map) => {
    map.grid = gridOf(map.grid, width, height);
    if (width !== SIDE || height !== SIDE) map.rules = "custom";
  });
}

function draw() {
  const map = work.state;
  const space = (symbol) => ({ name: terrain(symbol).name, pictures: [terrain(symbol).picture] });
  board.show(map.grid.map((row) => [...row].map(space)));
  setField(one("#name"), map.name ?? "");
  setField(one("#columns"), map.grid[0].length);
  setField(one("#rows"), map.grid.length);
  one("#by-the-dice").checked = map.rules === "tabula-rasa";
}

function spaceOf(found) {
  return /^\/grid\/(\d+)\/(\d+)/.exec(found.pointer)?.slice(1).map(Number);
}

function checked({ diagnostics }) {
  board.mark(diagnostics, spaceOf);
  const place = (found) => (spaceOf(found) ? spaceName(...spaceOf(found)) : "");
  listFaults(diagnostics, place, (found) => board.focus(...spaceOf(found)));
}

onNumber(one("#columns"), (width) => resize(width, work.state.grid.length));
onNumber(one("#rows"), (height) => resize(work.state.grid[0].length, height));
one("#name").addEventListener("change", ({ target }) =>
  work.change((map) => ({ ...map, name: target.value.trim() || undefined })),
);
one("#by-the-dice").addEventListener("change", ({ target }) => {
  work.change((map) => ({ ...map, rules: target.checked ? "tabula-rasa" : "custom" }));
});
