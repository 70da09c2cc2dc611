// What has happened in a voyage: a list of steps. Pure. Python says where a fleet can go.

/**
 * @typedef {string[]} Course Each step is the name of a space sailed to, `TURN`, `ROUND`, `END`, or
 *   what the round's weather adds to each space, such as "+1".
 * @typedef {{sum: number[], extra: number}} Round What each of its steps cost, with that extra.
 * @typedef {object} SeaSpace
 * @property {string} name
 * @property {[number, number]} spot Its middle on the chart, in millimetres.
 * @property {Record<string, number>} costs Of each space that is one step on.
 * @property {boolean} cloud
 * @property {boolean} start
 * @property {boolean} edge
 * @property {boolean} goal
 * @typedef {object} OpenSea
 * @property {SeaSpace[]} spaces
 * @property {number} turned
 * @property {number} cards
 * @property {Record<string, Record<string, number>>[]} halves For each earlier count of cards that
 *   were face up, what the steps onto their edge cost then.
 */

export const TURN = "turn";
export const ROUND = "round";
export const END = "end";
const MOST_IN_AN_ADDRESS = 99;

const isSpace = (/** @type {string} */ step) => /^\d/.test(step);
const isExtra = (/** @type {string} */ step) => step.startsWith("+");
export const isOver = (/** @type {Course} */ course) => course.at(-1) === END;

/** How many cards are face up. @param {Course} course */
export function turnedIn(course) {
  return 1 + course.filter((step) => step === TURN).length;
}

/** @param {Course} course */
export function pathOf(course) {
  return course.filter(isSpace);
}

/** @param {Course} course */
export function roundIn(course) {
  return 1 + course.filter((step) => step === ROUND).length;
}

/** What the weather adds to each space in the round under way. @param {Course} course */
export function extraIn(course) {
  return Number(course.slice(course.lastIndexOf(ROUND) + 1).findLast(isExtra) ?? 0);
}

/**
 * A round has one weather, so an extra that is named late counts for its earlier steps too.
 * @param {Course} course @param {OpenSea} sea @returns {Round[]}
 */
export function roundsOf(course, sea) {
  const rounds = [{ calm: /** @type {number[]} */ ([]), extra: 0 }];
  const costs = new Map(sea.spaces.map((space) => [space.name, space.costs]));
  let [at, turned] = ["", 1];
  for (const step of course) {
    const round = rounds[rounds.length - 1];
    if (step === ROUND) rounds.push({ calm: [], extra: 0 });
    else if (step === TURN) turned++;
    else if (isExtra(step)) round.extra = Number(step);
    else if (isSpace(step)) {
      const cost = sea.halves[turned - 1]?.[at]?.[step] ?? costs.get(at)?.[step];
      if (cost) round.calm.push(cost);
      at = step;
    }
  }
  return rounds.map(({ calm, extra }) => ({ sum: calm.map((cost) => cost + extra), extra }));
}

export const total = (/** @type {number[]} */ sum) => sum.reduce((so, more) => so + more, 0);

/** What the whole path cost, and how much of that was the weather's. @param {Round[]} rounds */
export function pointsOf(rounds) {
  const weather = total(rounds.map(({ sum, extra }) => sum.length * extra));
  return { paid: total(rounds.flatMap(({ sum }) => sum)), weather };
}

/** A course that came from an address lacks its beginning. @param {Course} course @param {OpenSea} sea */
export function isWhole(course, sea) {
  return sea.spaces.some(({ name, start }) => start && name === course[0]);
}

/** An address says only how far the voyage is. @param {Course} course @returns {Record<string, string>} */
export function queryOf(course) {
  const [turned, round, at] = [turnedIn(course), roundIn(course), pathOf(course).at(-1)];
  return {
    ...(turned > 1 && { turned: String(turned) }),
    ...(round > 1 && { round: String(round) }),
    ...(at && { at }),
  };
}

/** @param {Record<string, string>} query @returns {Course} */
export function courseOf({ turned, round, at = "" }) {
  /** @param {string} step @param {string} reached */
  const upTo = (step, reached) => {
    const count = Math.min(MOST_IN_AN_ADDRESS, Number.parseInt(reached, 10) || 1);
    return Array(Math.max(0, count - 1)).fill(step);
  };
  return [...upTo(TURN, turned), ...upTo(ROUND, round), ...(isSpace(at) ? [at] : [])];
}

/** @param {Course} course @param {OpenSea} sea */
export function fleetOf(course, sea) {
  const at = pathOf(course).at(-1);
  return sea.spaces.find((space) => space.name === at);
}

/**
 * A fleet is aground if the card that was turned up has land where it lies.
 * @param {Course} course @param {OpenSea} sea
 * @returns {"placePawn" | "aground" | "arrived" | "atEdge" | "sailing" | "over"}
 */
export function situation(course, sea) {
  if (isOver(course)) return "over";
  const fleet = fleetOf(course, sea);
  if (!fleet) return pathOf(course).length ? "aground" : "placePawn";
  if (fleet.goal || (fleet.edge && sea.turned >= sea.cards && !sea.spaces.some((s) => s.goal)))
    return "arrived";
  return fleet.edge && sea.turned < sea.cards ? "atEdge" : "sailing";
}

/**
 * The spaces that can be tapped now, each with its cost in this weather. A start is free.
 * @param {Course} course @param {OpenSea} sea @returns {Record<string, number>}
 */
export function movesOf(course, sea) {
  const now = situation(course, sea);
  if (now === "arrived" || now === "over") return {};
  if (now === "placePawn") {
    const starts = sea.spaces.filter(({ start }) => start);
    return Object.fromEntries(starts.map(({ name }) => [name, 0]));
  }
  const costs = Object.entries(fleetOf(course, sea)?.costs ?? {});
  return Object.fromEntries(costs.map(([name, cost]) => [name, cost + extraIn(course)]));
}

/** @param {Course} course @param {OpenSea} sea @param {string} step */
export function allows(course, sea, step) {
  const now = situation(course, sea);
  if (isSpace(step)) return step in movesOf(course, sea);
  if (step === TURN) return now === "atEdge";
  if (step === ROUND) return now === "sailing" || now === "atEdge";
  return now !== "placePawn" && now !== "over";
}

/** The same course if that step cannot be taken now. @param {Course} course @param {OpenSea} sea @param {string} step */
export function afterStep(course, sea, step) {
  return allows(course, sea, step) ? [...course, step] : course;
}
