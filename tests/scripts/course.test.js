import assert from "node:assert/strict";
import { test } from "node:test";
import * as course from "../../web/static/adamastor/course.js";

const { TURN, ROUND, END } = course;
const sea = {
  turned: 1,
  cards: 2,
  halves: [],
  spaces: [
    { name: "1-A1", start: true, costs: { "1-A2": 2 } },
    { name: "1-A2", costs: { "1-A1": 2, "1-A3": 3 } },
    { name: "1-A3", edge: true, costs: { "1-A2": 2 } },
  ],
};
const after = (...steps) => steps.reduce((so, step) => course.afterStep(so, sea, step), []);

test("a fleet starts at a start, and sails one space at a time", () => {
  assert.deepEqual(after("1-A2", "1-A1", "1-A3", "1-A2", "1-A2"), ["1-A1", "1-A2"]);
});

test("a card is turned up only at the edge, and only while one is left", () => {
  assert.equal(course.turnedIn(after(TURN, "1-A1", TURN, "1-A2", TURN)), 1);
  const atEdge = after("1-A1", "1-A2", "1-A3");
  assert.equal(course.turnedIn(course.afterStep(atEdge, sea, TURN)), 2);
  assert.equal(course.afterStep(atEdge, { ...sea, cards: 1 }, TURN), atEdge);
});

test("a voyage without a destination ends at the last edge", () => {
  assert.equal(course.situation(["1-A3"], { ...sea, cards: 1 }), "arrived");
  assert.equal(course.situation(["9-Z9"], sea), "aground");
});

test("an address keeps the cards turned and the fleet's place", () => {
  const query = { turned: "3", at: "2-B3" };
  assert.deepEqual(course.queryOf(course.courseOf(query)), query);
  for (const turned of ["x", "-4", undefined]) assert.deepEqual(course.courseOf({ turned }), []);
});

test("an address keeps the round, and holds no other kind of step", () => {
  const query = { round: "4", at: "1-A2" };
  assert.deepEqual(course.queryOf(course.courseOf(query)), query);
  for (const at of [END, TURN, "+1"]) assert.deepEqual(course.courseOf({ at }), []);
  assert.equal(course.isWhole(course.courseOf(query), sea), false);
  assert.equal(course.isWhole(after("1-A1", "1-A2"), sea), true);
});

test("the weather counts for the whole of its round, and for no other", () => {
  const stormy = after("1-A1", "1-A2", "+1", "1-A3");
  assert.deepEqual(course.movesOf(stormy, sea), { "1-A2": 3 });
  const rounds = course.roundsOf([...stormy, ROUND, "1-A2"], sea);
  assert.deepEqual(rounds, [
    { sum: [3, 4], extra: 1 },
    { sum: [2], extra: 0 },
  ]);
  assert.deepEqual(course.pointsOf(rounds), { paid: 9, weather: 2 });
  assert.deepEqual(course.roundsOf([...stormy, "+0"], sea)[0].sum, [2, 3]);
});

test("an edge keeps the price that was paid before the next card was turned up", () => {
  const joined = { ...sea, turned: 2, halves: [{ "1-A2": { "1-A3": 2 } }] };
  const steps = ["1-A1", "1-A2", "1-A3", TURN, "1-A2", "1-A3"];
  assert.deepEqual(course.roundsOf(steps, joined)[0].sum, [2, 2, 2, 3]);
});

test("nothing comes before the start, or after the end", () => {
  assert.deepEqual(after(ROUND, "+1", END, "1-A1", END, "1-A2", ROUND, END), ["1-A1", END]);
});
