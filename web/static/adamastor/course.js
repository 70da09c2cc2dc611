// What has happened in a voyage: a list of steps. Pure. Python says where a fleet can go.

/**
 * @typedef {string[]} Course Each step is the name of a space sailed to, or `TURN`.
 * @typedef {object} SeaSpace
 * @property {string} name
 * @property {[number, number]} spot Its middle on the chart, in millimetres.
 * @property {Record<string, number>} costs Of each space that is one step on.
 * @property {boolean} cloud
 * @property {boolean} start
 * @property {boolean} edge
 * @property {boolean} goal
 * @typedef {{spaces: SeaSpace[], turned: number, cards: number}} OpenSea
 */

export const TURN = "turn";
const MOST_CARDS = 99;

/** How many cards are face up. @param {Course} course */
export function turnedIn(course) {
  return 1 + course.filter((step) => step === TURN).length;
}

/** @param {Course} course */
export function pathOf(course) {
  return course.filter((step) => step !== TURN);
}

/** An address says only how far the voyage is. @param {Course} course @returns {Record<string, string>} */
export function queryOf(course) {
  const [turned, at] = [turnedIn(course), pathOf(course).at(-1)];
  return { ...(turned > 1 && { turned: String(turned) }), ...(at && { at }) };
}

/** @param {Record<string, string>} query @returns {Course} */
export function courseOf({ turned, at }) {
  const count = Math.min(MOST_CARDS, Number.parseInt(turned, 10) || 1);
  return [...Array(Math.max(0, count - 1)).fill(TURN), ...(at && at !== TURN ? [at] : [])];
}

/** @param {Course} course @param {OpenSea} sea */
export function fleetOf(course, sea) {
  const at = pathOf(course).at(-1);
  return sea.spaces.find((space) => space.name === at);
}

/**
 * A fleet is aground if the card that was turned up has land where it lies.
 * @param {Course} course @param {OpenSea} sea
 * @returns {"placePawn" | "aground" | "arrived" | "atEdge" | "sailing"}
 */
export function situation(course, sea) {
  const fleet = fleetOf(course, sea);
  if (!fleet) return pathOf(course).length ? "aground" : "placePawn";
  if (fleet.goal || (fleet.edge && sea.turned >= sea.cards && !sea.spaces.some((s) => s.goal)))
    return "arrived";
  return fleet.edge && sea.turned < sea.cards ? "atEdge" : "sailing";
}

/**
 * The spaces that can be tapped now, each with its cost. A start is free.
 * @param {Course} course @param {OpenSea} sea @returns {Record<string, number>}
 */
export function movesOf(course, sea) {
  const now = situation(course, sea);
  if (now !== "placePawn") return now === "arrived" ? {} : (fleetOf(course, sea)?.costs ?? {});
  return Object.fromEntries(sea.spaces.filter(({ start }) => start).map(({ name }) => [name, 0]));
}

/** The same course if that step cannot be taken now. @param {Course} course @param {OpenSea} sea @param {string} step */
export function afterStep(course, sea, step) {
  const isAllowed =
    step === TURN ? situation(course, sea) === "atEdge" : step in movesOf(course, sea);
  return isAllowed ? [...course, step] : course;
}
