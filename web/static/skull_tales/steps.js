// A game is the list of its steps. Python says what they mean, and how many of them it took.

/** @typedef {{taken: number} | null} Answer */

/**
 * A step that was refused, such as a mistyped code, gives way to whatever is done next.
 * @param {string[]} steps @param {Answer} answer To these very steps.
 */
function sound(steps, answer) {
  return answer ? steps.slice(0, answer.taken) : steps;
}

/** @param {string[]} steps @param {Answer} answer @param {string} step */
export function withStep(steps, answer, step) {
  return [...sound(steps, answer), step.replace(/\s+/g, " ")];
}

/** @param {string[]} steps @param {Answer} answer */
export function undone(steps, answer) {
  return sound(steps, answer).slice(0, -1);
}

/**
 * @param {{step: string, dice: number, hasSecondDie: boolean}} column
 * @param {() => number} die
 */
export function rollStep({ step, dice, hasSecondDie }, die) {
  const total = Array.from({ length: dice }, die).reduce((sum, face) => sum + face, 0);
  return [step, total, ...(hasSecondDie ? [die()] : [])].join(" ");
}

/**
 * All that is typed into one field is one step, so that Undo takes it back whole.
 * @param {string[]} steps @param {Answer} answer @param {string} step Such as "fame 0 25".
 */
export function withTyping(steps, answer, step) {
  const [field, before] = [`${step.split(" ", 2).join(" ")} `, sound(steps, answer)];
  return withStep(before.at(-1)?.startsWith(field) ? before.slice(0, -1) : before, null, step);
}
