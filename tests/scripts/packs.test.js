import assert from "node:assert/strict";
import { test } from "node:test";
import * as packs from "../../web/static/adamastor/packs.js";

const pack = {
  kind: packs.KIND,
  cards: [
    { id: "R1", type: "regular", rows: [". F* .", "L . I1"], labels: [{ at: "A1" }, { at: "b3" }] },
    { id: "D1", type: "destination", rows: [". . D", ". . L"] },
    { id: "H1", type: "historical", rows: ["S . .", ". . ."] },
  ],
};
const ids = (one) => one.cards.map((card) => card.id).join(" ");

test("a cloud stays over a new terrain, but not over land or wiped sea", () => {
  const after = (brush, adds) =>
    packs.tokensOf(packs.painted(pack, 0, [0, 1], brush, adds).cards[0])[0][1];
  assert.deepEqual(
    [after("CN"), after("L"), after("."), after("*", false)],
    ["CN*", "L", ".", "F"],
  );
  assert.equal(packs.painted(pack, 0, [1, 0], "*", true), pack);
});

test("columns are lined up, and a short row is filled", () => {
  assert.deepEqual(packs.painted(pack, 0, [0, 0], "CNE").cards[0].rows, [
    "CNE  F*  .",
    "L    .   I1",
  ]);
  assert.deepEqual(packs.tokensOf({ rows: ["L", "F F"] }), [
    ["L", "."],
    ["F", "F"],
  ]);
});

test("the height goes for the cards that join, and the width for one", () => {
  const { cards } = packs.withSize(pack, 0, 5, 1);
  const sizes = cards.map(packs.tokensOf).map((rows) => [rows[0].length, rows.length]);
  assert.deepEqual(sizes, [
    [5, 1],
    [3, 1],
    [3, 2],
  ]);
  assert.deepEqual(cards[0].labels, [{ at: "A1" }]);
});

test("cards are added, copied, moved and removed, with ids of their own", () => {
  assert.equal(ids(packs.withNewCard(pack)), "R1 R2 D1 H1");
  assert.equal(ids(packs.withCopy(pack, 1)), "R1 D1 D2 H1");
  assert.equal(ids(packs.withType(pack, 0, "destination")), "D2 D1 H1");
  const named = packs.withCard(pack, 0, { id: "Reef" });
  assert.equal(ids(packs.withType(named, 0, "destination")), "Reef D1 H1");
  assert.equal(ids(packs.moved(pack, 0, 1)), "D1 R1 H1");
  assert.equal(packs.moved(pack, 0, -1), pack);
  assert.equal(ids(packs.without(packs.blankPack(pack), 0)), "R1");
});

test("the card that changed is the one that is shown", () => {
  assert.equal(packs.cardToShow(pack, packs.painted(pack, 2, [0, 1], "F"), 0), 2);
  assert.equal(packs.cardToShow(pack, packs.withCopy(pack, 1), 1), 2);
  assert.equal(packs.cardToShow(pack, packs.moved(pack, 0, 1), 0), 1);
  assert.equal(packs.cardToShow(pack, packs.withSize(pack, 1, 3, 5), 1), 1);
  assert.equal(packs.cardToShow(pack, packs.without(pack, 2), 2), 1);
});
