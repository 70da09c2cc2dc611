import assert from "node:assert/strict";
import { test } from "node:test";
import { isGrid, linkedDocument, spaceName, spotsOf } from "../../web/static/boards/grids.js";
import { pointsAlong } from "../../web/static/boards/strokes.js";
import * as maps from "../../web/static/cartographers/maps.js";

const map = { kind: maps.KIND, rules: "tabula-rasa", name: "Mine", grid: ["M..", "..R"] };

test("a fault names its own space first, then the others", () => {
  const fault = { pointer: "/grid/1/10", also: ["/grid/0/10", "/edicts/1"] };
  assert.deepEqual(spotsOf(fault).map(spaceName), ["B11", "A11"]);
  assert.deepEqual(spotsOf({ pointer: "/cards/2/rows/0/3" }), [[0, 3]]);
  assert.deepEqual(spotsOf({ pointer: null }), []);
});

test("an address that was cut short or made up holds no document", () => {
  const hash = `#${encodeURIComponent(JSON.stringify(map))}`;
  assert.deepEqual(linkedDocument(hash, maps.isMap), map);
  for (const bad of [hash.slice(0, -4), "#main", "", "#null", '#{"kind":"cartographers-map"}'])
    assert.equal(linkedDocument(bad, maps.isMap), null);
  assert.equal(isGrid(["..", "."]), false);
});

test("a quick stroke leaves no gap of more than 6 pixels, and ends where the hand is", () => {
  const points = pointsAlong({ x: 0, y: 0 }, { x: 60, y: 80 });
  assert.equal(points.length, 17);
  assert.deepEqual(points.at(-1), { x: 60, y: 80 });
});

test("painting changes one space of a new map", () => {
  assert.deepEqual(maps.painted({ ...map, blank: true }, [1, 0], "M"), {
    ...map,
    grid: ["M..", "M.R"],
  });
  assert.equal(maps.painted(map, [0, 0], "M"), map);
  assert.equal(maps.countOf(map, "."), 4);
});

test("the rules and the name stay through a resize and a clearing", () => {
  assert.deepEqual(maps.withSize(map, 2, 3), { ...map, grid: ["M.", "..", ".."] });
  assert.deepEqual(maps.cleared(map), { ...map, grid: ["...", "..."] });
});
