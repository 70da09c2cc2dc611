import assert from "node:assert/strict";
import { test } from "node:test";
import { edited, withFiles } from "../../../web/static/check/desk.js";
import {
  fileOf,
  freePath,
  isLitter,
  merged,
  nameOfWork,
  usablePath,
} from "../../../web/static/core/files.js";
import { namesIn, Packer } from "../../../web/static/core/packing.js";

const disk = (path, text = path) => ({ path, content: new TextEncoder().encode(text) });
const typed = (path, content = "typed") => ({ path, content });
const paths = (items) => items.map(({ path }) => path);

test("a second file is added, and a mended one takes its own place", () => {
  const mended = disk("a.yaml", "mended");
  const { items, edited, lost } = merged(
    [disk("a.yaml"), disk("b.yaml")],
    [disk("c.yaml"), mended],
  );
  assert.deepEqual(
    [paths(items), edited, paths(lost)],
    [["a.yaml", "b.yaml", "c.yaml"], [], ["a.yaml"]],
  );
  assert.equal(items[0], mended);
});

test("a folder that comes again loses what is gone from it, and only that", () => {
  const held = [disk("set/a.yaml"), disk("set/old.png"), disk("settle/b.yaml"), disk("c.yaml")];
  const { items, lost } = merged(held, [disk("set/a.yaml")]);
  assert.deepEqual(paths(items), ["set/a.yaml", "settle/b.yaml", "c.yaml"]);
  assert.deepEqual(paths(lost), ["set/old.png"]);
});

test("an edit is at stake unless the disk has it too, and can be kept", () => {
  const held = [typed("set/a.yaml"), typed("set/b.yaml"), typed("set/gone.yaml")];
  const added = [disk("set/a.yaml"), disk("set/b.yaml", "typed")];
  assert.deepEqual(paths(merged(held, added).edited), ["set/a.yaml", "set/gone.yaml"]);
  assert.deepEqual(merged(held, added, true).items, held);
});

test("names are made fit for every system", () => {
  const odd = ["set/Screenshot 12:30.png", "con.yaml", "what?./x", "né’e.csv", "console.txt"];
  const fit = ["set/Screenshot 12_30.png", "con_.yaml", "what__/x", "né’e.csv", "console.txt"];
  assert.deepEqual(odd.map(usablePath), fit);
  assert.deepEqual(["a/.git/x", "~$b.xlsx", "a/Thumbs.db", "a.b"].map(isLitter), [
    true,
    true,
    true,
    false,
  ]);
  assert.equal(freePath([typed("a.txt"), typed("a-2.txt")], "a.txt"), "a-3.txt");
});

test("only a typed table gains the mark that Excel needs", () => {
  const items = [typed("a.csv", "é"), disk("a.csv", "é"), typed("a.yaml", "é")];
  assert.deepEqual(
    items.map((item) => fileOf(item).size),
    [5, 2, 2],
  );
});

test("bytes are packed once, however often they occur", () => {
  let count = 0;
  const packer = new Packer(() => `n${count++}`);
  const art = disk("a.png");
  const record = { files: [art], state: { files: [art, typed("b")], none: null } };
  const { packed, bytes } = packer.pack(record);
  assert.deepEqual([...namesIn(packed), ...packer.pack(record).bytes.keys()], ["n0", "n0"]);
  assert.deepEqual(packer.unpack(JSON.parse(JSON.stringify(packed)), bytes), record);
});

test("Check shows a new document, and stays where it is for art", () => {
  const [first, second, art] = [disk("a.yaml"), disk("b.yaml"), disk("c.png")];
  const desk = { files: [first], shown: "a.yaml", choices: {}, starter: "a" };
  assert.equal(withFiles(desk, [first, second, art], [second, art]).shown, "b.yaml");
  assert.equal(withFiles(desk, [first, art], [art]).shown, "a.yaml");
  assert.equal(withFiles(desk, [], []).shown, "");
  assert.equal(edited(desk, "a.yaml", "x").starter, undefined);
  assert.deepEqual([[art, first], [disk("set/a.yaml")]].map(nameOfWork), ["a.yaml", "set"]);
});
