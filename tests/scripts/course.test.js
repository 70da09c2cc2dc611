import assert from "node:assert/strict";
import { test } from "node:test";
import * as course from "../../web/static/adamastor/course.js";

const { TURN } = course;
const sea = {
  turned: 1,
  cards: 2,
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
