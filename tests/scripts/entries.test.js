import assert from "node:assert/strict";
import { test } from "node:test";
import * as log from "../../web/static/adamastor/entries.js";

const entry = (id, more) => {
  const usual = { date: "2026-03-14", name: id, level: "easy", result: "won" };
  return { id, ...usual, rounds: 6, morale: 5, ...more };
};
const ids = (entries) => entries.map(({ id }) => id).join("");

test("the best win is the quickest, then the one with most morale, and never a loss", () => {
  const entries = [
    entry("a"),
    entry("b", { morale: 9 }),
    entry("c", { rounds: 7, morale: 20 }),
    entry("d", { rounds: 1, result: "riot" }),
    entry("e", { level: "hard", result: "morale" }),
  ];
  assert.deepEqual(log.recordsOf(entries, ["easy", "regular", "hard"]), [
    { level: "easy", played: 4, won: 3, best: entries[1] },
    { level: "hard", played: 1, won: 0, best: undefined },
  ]);
});

test("a corrected entry keeps its place, and the latest is listed first", () => {
  const entries = [entry("a"), entry("b"), entry("c", { date: "2025-01-01" })];
  const corrected = log.withEntry(entries, entry("a", { rounds: 9 }));
  assert.deepEqual([ids(corrected), corrected[0].rounds], ["abc", 9]);
  assert.equal(ids(log.latestFirst(log.withEntry(entries, entry("d")))), "dbac");
});

test("a name stays text in a spreadsheet", () => {
  const [, line] = log.spreadsheetOf([entry("a", { name: '=1,"b"' })]).split("\r\n");
  assert.equal(line, `2026-03-14,"'=1,""b""",easy,won,6,5`);
});

test("the next voyage counts on, and a date is no count", () => {
  const seeds = { gale: "gale-2", "gale-9": "gale-10", "2026-12-31": "2026-12-31-2", 7: "7-2" };
  for (const [seed, next] of Object.entries(seeds)) assert.equal(log.nextSeed(seed), next);
});
