// A logbook's entries, and what follows from them. Pure.

import { csvOf } from "../boards/csv.js";
import { isDate } from "../core/choices.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} date As 2026-03-14, by the player's own clock.
 * @property {string} name The voyage's seed, or its file's name.
 * @property {string} level A difficulty, "historical" or "other".
 * @property {string} result "won", "riot" or "morale".
 * @property {number} rounds
 * @property {number} morale
 * @property {Record<string, string>} [query] The address that sails it again.
 */

/** In place of the one with its id, or else at the end. @param {Entry[]} entries @param {Entry} entry */
export function withEntry(entries, entry) {
  const isThere = entries.some(({ id }) => id === entry.id);
  return isThere ? entries.map((old) => (old.id === entry.id ? entry : old)) : [...entries, entry];
}

/** @param {Entry[]} entries */
export function latestFirst(entries) {
  return [...entries].reverse().sort((first, second) => second.date.localeCompare(first.date));
}

/**
 * For each level that has been played. The best win is the quickest, and then has the most morale.
 * @param {Entry[]} entries @param {string[]} levels
 */
export function recordsOf(entries, levels) {
  return levels.flatMap((level) => {
    const played = entries.filter((entry) => entry.level === level);
    const wins = played.filter(({ result }) => result === "won");
    const best = wins.sort((one, two) => one.rounds - two.rounds || two.morale - one.morale).at(0);
    return played.length ? [{ level, played: played.length, won: wins.length, best }] : [];
  });
}

/** @param {Entry[]} entries */
export function spreadsheetOf(entries) {
  const keys = /** @type {const} */ (["date", "name", "level", "result", "rounds", "morale"]);
  return csvOf([[...keys], ...entries.map((entry) => keys.map((key) => String(entry[key])))]);
}

/** Seeds are numbered as in the terminal: gale, gale-2, gale-3. @param {string} seed */
export function nextSeed(seed) {
  const [, stem, number] =
    (!isDate(seed.trim()) && /^(.+)-([1-9]\d{0,8})$/.exec(seed.trim())) || [];
  return stem ? `${stem}-${Number(number) + 1}` : `${seed.trim()}-2`;
}
