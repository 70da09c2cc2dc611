import assert from "node:assert/strict";
import { test } from "node:test";
import { csvOf } from "../../web/static/boards/csv.js";
import { newNames } from "../../web/static/cartographers/names.js";
import * as results from "../../web/static/cartographers/night/results.js";
import * as seasons from "../../web/static/cartographers/seasons.js";
import * as scores from "../../web/static/cartographers/table/scores.js";

const game = seasons.newGame({ grid: ["...", "..."] });

test("a list of names loses its bullets, and nobody comes twice", () => {
  const found = newNames("1. Ada\n- mary  ann, Ben; ben,", [{ name: "Mary Ann" }]);
  assert.deepEqual(found, { fresh: ["Ada", "Ben"], known: ["mary ann", "ben"] });
});

test("a name stays text in a spreadsheet, and a score a number", () => {
  assert.equal(csvOf([["=A1", 'a,"b"', "-3"]]), `\ufeff'=A1,"a,""b""",-3\r\n`);
});

test("painting has a season counted, and beginning one does not", () => {
  const typed = scores.withTyped(scores.newPlayer("Ada"), "summer", 0, "7");
  const drawn = seasons.drawn(game, "spring", [0, 0], "T");
  const painted = scores.withMap(typed, game, drawn, "spring");
  const later = scores.withMap(painted, drawn, seasons.finished(drawn, "spring"), "spring");
  assert.deepEqual(later.counted, ["spring"]);
  assert.deepEqual(later.typed, typed.typed);
});

test("coins stay spent in later seasons, and in no earlier one", () => {
  const three = seasons.begun(seasons.begun(game, "summer"), "fall");
  const spent = seasons.withSpent(three, "summer", 2);
  assert.deepEqual(
    spent.seasons.map((end) => end.spent),
    [undefined, 2, 2],
  );
  assert.equal(seasons.withSpent(spent, "fall", 1), spent);
});

test("the next game is the night's next round, or has a new seed", () => {
  const files = { file: [{ path: "a.json", content: "" }] };
  const next = (values, files, found) => scores.nextChoices({ values, files }, "new", found);
  assert.deepEqual(next({ seed: "a", round: "2" }, {}, {}).values, { seed: "a", round: "3" });
  assert.deepEqual(next({ seed: "a", daily: "1" }, {}, {}).values, { seed: "new" });
  assert.deepEqual(next({}, files, { rounds: 2 }), { values: { round: "2" }, files });
  assert.deepEqual(next({ round: "2" }, files, { rounds: 2 }), {
    values: { seed: "new" },
    files: {},
  });
});

test("a round with scores is never cut off, and a cell leads back to its field", () => {
  const night = { ...results.NO_NIGHT, players: [results.newEntrant("Ada")] };
  const typed = results.withFigure(night, 0, 3, 1, "5");
  assert.equal(results.withRounds(typed, 1).rounds, 3);
  const column = results.spreadsheetOf(typed, ["Ada"]).split("\r\n")[1].split(",").indexOf("5") + 1;
  assert.deepEqual(results.fieldAt(typed, { line: 2, column }), { index: 0, round: 3, part: 1 });
});
