import assert from "node:assert/strict";
import { test } from "node:test";
import {
  commandLine,
  oneLine,
  queryOf,
  quoted,
  valuesFrom,
  withValue,
} from "../../../web/static/core/choices.js";
import { bestLanguage, paperOfRegion } from "../../../web/static/core/preferences.js";

const field = (name, control, more) => ({
  name,
  control,
  usual: "",
  flag: `--${name}`,
  offered: [],
  ...more,
});
const [seed, daily] = [field("seed", "seed"), field("daily", "tick")];
const FIELDS = [
  seed,
  daily,
  field("level", "buttons", { usual: "regular", offered: ["easy", "regular"] }),
  field("paper", "menu", { usual: "a4", preferred: "letter" }),
  field("source", "file", { flag: "" }),
];
const chance = { seed: "fresh", today: "2031-01-02" };

test("an address is read with all chance settled", () => {
  const read = (query) => valuesFrom(FIELDS, query, chance);
  assert.deepEqual(read({ level: "EASY", seed: " ", daily: "0" }), {
    level: "easy",
    paper: "letter",
    seed: "fresh",
  });
  assert.equal(read({ daily: "yes" }).seed, "2031-01-02");
  assert.equal(read({ daily: "1", seed: "2030-12-31" }).seed, "2030-12-31");
});

test("a seed is never empty, and a typed one is not today's", () => {
  const today = withValue({ values: { seed: "a" }, files: {} }, daily, "1", chance);
  assert.deepEqual(today.values, { seed: "2031-01-02", daily: "1" });
  assert.deepEqual(withValue(today, seed, "", chance).values, { seed: "fresh" });
});

test("the address leaves out a default, unless this browser would start elsewhere", () => {
  const choices = { values: { seed: "a", level: "regular", paper: "a4" }, files: {} };
  assert.deepEqual(queryOf(FIELDS, choices), { seed: "a", paper: "a4" });
  assert.equal(valuesFrom(FIELDS, queryOf(FIELDS, choices), chance).paper, "a4");
});

test("the command line names documents and not their art", () => {
  const files = { source: [{ path: "my set.yaml" }, { path: "a.png" }] };
  const choices = { values: { seed: "-x", daily: "1", paper: "a4" }, files };
  assert.equal(commandLine(["t"], FIELDS, choices, false), 't "my set.yaml" --seed=-x --daily');
});

test("a word is quoted for its system's shell", () => {
  const words = ["a,b", "it's", 'a "b"', "$it's"];
  const on = (isWindows) => words.map((word) => quoted(word, isWindows));
  assert.deepEqual(on(false), ["a,b", `"it's"`, `'a "b"'`, `'$it'\\''s'`]);
  assert.deepEqual(on(true), ['"a,b"', `"it's"`, '"a ""b"""', "'$it''s'"]);
  assert.deepEqual(
    ["first-light", "ann's & bo!", "it's $5"].map((word) => quoted(word, true)),
    ["first-light", `"ann's & bo!"`, "'it''s $5'"],
  );
  assert.equal(quoted("a b!", false), "'a b!'");
});

test("pasted lines lose their numbers", () => {
  assert.equal(oneLine("1. Ana\r\n\r\n2) Bo Ash\n- Cy\n"), "Ana,Bo Ash,Cy");
});

test("the browser suggests a paper and a language", () => {
  assert.deepEqual(["en-US", "es_mx", "en-GB", "ca"].map(paperOfRegion), [
    "letter",
    "letter",
    "a4",
    "a4",
  ]);
  assert.equal(bestLanguage([null, "nl", "PT-br", "de"], ["de", "pt"]), "pt");
});
