import assert from "node:assert/strict";
import { test } from "node:test";
import { cropOf, focusOf } from "../../../web/static/cards/focus.js";
import {
  cellsOf,
  chosen,
  formatted,
  isHeader,
  marked,
  parsed,
  withValue,
} from "../../../web/static/cards/values.js";
import {
  asFiles,
  backAt,
  edited,
  keptAs,
  nextEdition,
  withArt,
  withCells,
  withRows,
} from "../../../web/static/cards/work.js";

const choices = (...titles) =>
  titles.map((title) => ({ title, value: title.toLowerCase().replaceAll(" ", "-") }));
const field = (key, type = "text", more = {}) => ({ key, label: key, type, ...more });

test("a choice is found by its first letters, and never guessed", () => {
  const offered = choices("Cloud", "Black cloud", "Ignore 1 unrest", "Ignore 1 disease");
  const typed = ["c", "B", "black-cloud", "ig un", "ig", "fog"];
  const found = ["cloud", "black-cloud", "black-cloud", "ignore-1-unrest", "ig", "fog"];
  assert.deepEqual(
    typed.map((text) => chosen(offered, text)),
    found,
  );
});

test("what a cell shows reads back as its value", () => {
  const amounts = { fields: [field("forest"), field("edge", "text", { label: "The edge" })] };
  for (const [one, value] of [
    [field("n", "number"), 0],
    [field("n", "number"), "many"],
    [field("on", "flag"), true],
    [field("shape", "rows"), ["X.", "XX"]],
    [field("of", "choices", { choices: choices("Farm", "Black cloud") }), ["black-cloud", "farm"]],
    [field("with", "counts", amounts), { forest: "2+", edge: "0" }],
  ]) {
    assert.deepEqual(parsed(one, formatted(one, value)), value);
  }
});

test("cells are read as a spreadsheet copies them", () => {
  const text = 'Imp\t"Say ""boo"",\r\nthen run"\t\r\n"Big" Al\t6" tall\t2\r\n';
  assert.deepEqual(cellsOf(text), [
    ["Imp", 'Say "boo",\nthen run', ""],
    ['"Big" Al', '6" tall', "2"],
  ]);
});

test("a card whose trauma and skill are called as columns are is no header", () => {
  const fields = ["title", "unrest", "navigation"].map((key) => field(key));
  assert.equal(isHeader(["Title", "Unrest", "NAV"], fields), true);
  assert.equal(isHeader(["Rats", "2", "unrest", "navigation"], fields), false);
});

test("bold and italic go on and off, and leave out a chosen space", () => {
  const bold = marked("Swift. Go", 0, 7, "**");
  assert.deepEqual(bold, { text: "**Swift.** Go", from: 2, to: 8 });
  const both = marked(bold.text, 2, 8, "*");
  assert.equal(both.text, "***Swift.*** Go");
  assert.equal(marked(both.text, both.from, both.to, "**").text, "*Swift.* Go");
});

test("an emptied section goes, and an emptied card stays", () => {
  const before = { cards: [{ with: { forest: 1 } }] };
  assert.deepEqual(withValue(before, ["cards", 0, "with", "forest"], undefined), { cards: [{}] });
  assert.deepEqual(before, { cards: [{ with: { forest: 1 } }] });
});

test("cells beyond the last card make numbered cards", () => {
  const list = { fields: [field("number", "number"), field("title")] };
  const cards = withCells(list, [{ number: 2 }], 0, [list.fields[1]], [["A"], ["B"], ["C"]]);
  assert.deepEqual(
    cards.map(({ number, title }) => number + title),
    ["2A", "1B", "3C"],
  );
});

const start = { document: { kind: "k", cards: [{ name: "A" }] }, files: [], drafts: [] };
const renamed = (state, name) =>
  edited(state, withValue(state.document, ["cards", 0, "name"], name));

test("a change after a draft was kept starts the next edition, and going back loses nothing", () => {
  const second = renamed(renamed(keptAs(start, "1"), "B"), "C");
  assert.equal(second.document.edition, "2");
  const back = backAt(second, second.drafts[0]);
  assert.deepEqual(
    back.drafts.map(({ document }) => document.cards[0].name),
    ["A", "C"],
  );
  assert.equal(renamed(back, "D").document.edition, "3");
  assert.deepEqual(
    ["", "v9", "May"].map((name) => nextEdition([], name)),
    ["1", "v10", "May 2"],
  );
});

test("a second picture of one name leaves a kept draft's alone", () => {
  const put = (state, byte) =>
    withArt(state, { path: "a.png", content: Uint8Array.of(byte) }, ["cards", 0, "art"]);
  const now = put(keptAs(put(start, 1), "1"), 2);
  const art = (draft) =>
    asFiles(draft, "f")
      .slice(1)
      .map(({ path, content }) => [path, content[0]]);
  assert.deepEqual([art(now.drafts[0]), art(now)], [[["f/a.png", 1]], [["f/a-2.png", 2]]]);
});

test("a picture follows a drag as far as its edge", () => {
  const dragged = (down) => cropOf([100, 400], [50, 50], focusOf(""), [30, down]);
  assert.deepEqual(dragged(20), { focus: "50% 40%", position: "0px -55px" });
  assert.equal(dragged(900).focus, "50% 13%");
  assert.deepEqual(["top left", "30% 20%", "0.3 1"].map(focusOf), [
    [0, 0],
    [0.3, 0.2],
    [0.3, 1],
  ]);
});

test("cells under a header leave the other columns with their cards", () => {
  const list = { fields: ["name", "text", "art", "flavor"].map((key) => field(key)) };
  const cards = ["A", "B", "C"].map((name) => ({ name, text: "old", art: name, flavor: "old" }));
  const pasted = [{ name: "C", text: "new" }, { name: "Bee" }, { name: "D" }];
  assert.deepEqual(withRows(list, cards, 1, pasted, ["name", "flavor"]), [
    cards[0],
    { name: "C", text: "new", art: "C" },
    { name: "Bee", art: "B" },
    { name: "D" },
  ]);
});

test("a word that is neither yes nor no ticks no box", () => {
  const read = ["x", "Yes", "no", "nein", "FAUX"].map((text) => parsed(field("on", "flag"), text));
  assert.deepEqual(read, [true, true, undefined, "nein", "FAUX"]);
});
