import assert from "node:assert/strict";
import { test } from "node:test";
import { rollStep, undone, withStep, withTyping } from "../../../web/static/skull_tales/steps.js";

test("a refused step gives way to the next, and Undo passes over it", () => {
  const steps = ["draw main", "look-up 9"];
  assert.deepEqual(withStep(steps, { taken: 1 }, "flag 3"), ["draw main", "flag 3"]);
  assert.deepEqual(undone(steps, { taken: 1 }), []);
  assert.deepEqual(undone(steps, null), ["draw main"]);
});

test("a step stays on one line", () => {
  assert.deepEqual(withStep([], null, "tick a\nnext"), ["tick a next"]);
});

test("typing in one field is one step", () => {
  assert.deepEqual(withTyping(["fame 0 2"], null, "fame 0 25"), ["fame 0 25"]);
  assert.deepEqual(withTyping(["fame 0 2"], null, "fame 1 5"), ["fame 0 2", "fame 1 5"]);
});

test("two dice are added, and a second die is read apart", () => {
  const [step, die] = ["roll 0 1", () => 4];
  assert.equal(rollStep({ step, dice: 2, hasSecondDie: false }, die), "roll 0 1 8");
  assert.equal(rollStep({ step, dice: 1, hasSecondDie: true }, die), "roll 0 1 4 4");
});
