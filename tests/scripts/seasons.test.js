import assert from "node:assert/strict";
import { test } from "node:test";
import * as seasons from "../../web/static/cartographers/seasons.js";

const { RUB_OUT, SEASONS } = seasons;
const game = seasons.gameOf({
  grid: ["M.R.."],
  seasons: [
    { drawn: ["MTR.."], coins: 2 },
    { drawn: ["MTF.."], coins: 3 },
    { drawn: ["MTFV."], coins: 5 },
  ],
  moves: [],
});
const maps = (one) => one.seasons.map((end) => end.drawn[0]);
const coins = (one) => one.seasons.map((end) => end.coins);

test("a file's seasons are given names, coins and the map's size", () => {
  const found = seasons.gameOf({
    grid: ["M.", ".."],
    seasons: [{ season: "fall", coins: 1, spent: 1, drawn: ["MT"] }, { drawn: ["MTT", "V.", "X"] }],
  });
  assert.deepEqual(found.seasons, [
    { season: "fall", coins: 1, spent: 1, drawn: ["MT", ".."] },
    { season: "winter", coins: 1, spent: 1, drawn: ["MT", "V."] },
  ]);
  assert.ok(seasons.isGame(found));
});

test("a drawing stays through the later seasons", () => {
  const changed = seasons.drawn(game, "summer", [0, 4], "S");
  assert.deepEqual(maps(changed), ["MTR..", "MTF.S", "MTFVS"]);
  assert.equal("moves" in changed, false);
});

test("rubbing out uncovers ruins, and spares what is printed or is drawn later", () => {
  assert.deepEqual(maps(seasons.drawn(game, "summer", [0, 2], RUB_OUT)), [
    "MTR..",
    "MTR..",
    "MTRV.",
  ]);
  for (const column of [0, 2, 3])
    assert.equal(seasons.drawn(game, "spring", [0, column], RUB_OUT), game);
  assert.equal(seasons.obstacle(game, "fall", [0, 0]), "printed");
  assert.equal(seasons.obstacle(game, "fall", [0, 1]), "earlier");
});

test("no edit of a season changes an earlier one, or the sheet", () => {
  for (const [index, season] of SEASONS.entries()) {
    const edits = [0, 1, 9, 99].map((count) => seasons.withCoins(game, season, count, 14));
    for (const brush of ["T", "X", RUB_OUT])
      for (const column of [0, 1, 2, 3, 4])
        edits.push(seasons.drawn(game, season, [0, column], brush));
    for (const edit of edits) {
      assert.deepEqual(edit.seasons.slice(0, index), game.seasons.slice(0, index));
      assert.deepEqual(edit.grid, game.grid);
    }
  }
});

test("coins stop at the season before and at the track's end", () => {
  assert.deepEqual(coins(seasons.withCoins(game, "summer", 0, 14)), [2, 2, 4]);
  assert.deepEqual(coins(seasons.withCoins(game, "summer", 13, 14)), [2, 13, 14]);
});

test("the printed map changes under the drawings, and never over them", () => {
  assert.deepEqual(maps(seasons.printed(game, [0, 3], "R")), ["MTRR.", "MTFR.", "MTFV."]);
  assert.equal(seasons.printed(game, [0, 3], "M"), game);
  assert.deepEqual(seasons.printed(game, [0, 0], ".").grid, ["..R.."]);
});

test("a season begins from the one before it, in its place", () => {
  const again = seasons.begun(seasons.leftOut(game, "summer"), "summer");
  assert.deepEqual(maps(again), ["MTR..", "MTR..", "MTFV."]);
  assert.deepEqual(coins(seasons.begun(game, "winter")), [2, 3, 5, 5]);
});

test("a space can be destroyed over an earlier drawing, which rubbing out uncovers", () => {
  const destroyed = seasons.drawn(game, "summer", [0, 1], "D");
  assert.deepEqual(maps(destroyed), ["MTR..", "MDF..", "MDFV."]);
  assert.deepEqual(maps(seasons.drawn(destroyed, "summer", [0, 1], RUB_OUT)), maps(game));
  assert.deepEqual(maps(seasons.drawn(destroyed, "spring", [0, 1], "V")), [
    "MVR..",
    "MDF..",
    "MDFV.",
  ]);
});

test("finishing a season begins the next, and finishing winter locks them all", () => {
  const locked = (one) => one.seasons.map((end) => seasons.isFinished(one, end.season));
  const winter = seasons.finished(game, "fall");
  assert.deepEqual(locked(winter), [true, true, true, false]);
  assert.deepEqual(locked(seasons.finished(winter, "winter")), [true, true, true, true]);
});

test("the file has edicts only when all four are chosen", () => {
  const partly = { ...game, edicts: ["", "Wildholds", "", ""] };
  assert.equal("edicts" in seasons.documentOf(partly), false);
  const all = { ...game, edicts: ["Treetower", "Wildholds", "Canal Lake", "Borderlands"] };
  assert.deepEqual(seasons.documentOf(all).edicts, all.edicts);
});
