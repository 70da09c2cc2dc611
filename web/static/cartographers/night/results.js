// The state of an organiser's night, and the edits to it. Pure.

import { csvOf } from "../../boards/csv.js";
import { keyOf } from "../names.js";

/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {Record<number, string[]>} games A round's score and monsters, as typed.
 * @property {(number | null)[]} tables Theirs in each round, from 1.
 * @typedef {{title: string, rounds: number, players: Entrant[]}} Night
 * @typedef {Omit<Night, "players"> & {players: Omit<Entrant, "tables">[], tables: string[][][]}} Opened
 *   As api/cartographers/night.py gives it.
 */

/** @type {Night} */
export const NO_NIGHT = { title: "", rounds: 4, players: [] };

/** @param {string} name @returns {Entrant} */
export const newEntrant = (name) => ({ name, games: {}, tables: [] });

/** The tables go with the player, so that a name can be mended. @param {Opened} opened @returns {Night} */
export function nightOf({ tables, ...night }) {
  const players = night.players.map((player) => {
    const isHere = (/** @type {string[]} */ table) =>
      table.some((name) => keyOf(name) === keyOf(player.name));
    return { ...player, tables: tables.map((round) => round.findIndex(isHere) + 1 || null) };
  });
  return { ...night, players };
}

/** @param {Entrant} player @param {number} round */
const hasPlayed = (player, round) => Boolean(player.games[round]?.join("").trim());

/** The last round that anybody has a score in, or 0. @param {Night} night */
export function latestRound({ players }) {
  const played = players.flatMap((one) =>
    Object.keys(one.games)
      .map(Number)
      .filter((n) => hasPlayed(one, n)),
  );
  return Math.max(0, ...played);
}

/** Whether this is the same night with new seats: the first round's tables are as they were.
 * @param {Night} night @param {Night} other */
export function isReseated(night, other) {
  const first = new Map(other.players.map(({ name, tables }) => [keyOf(name), tables[0]]));
  const alike = night.players.filter(
    ({ name, tables }) =>
      first.has(keyOf(name)) && (!tables[0] || tables[0] === first.get(keyOf(name))),
  );
  return (
    !latestRound(other) &&
    night.title === other.title &&
    alike.length * 4 > night.players.length * 3
  );
}

/** Nobody's scores are lost. @param {Night} night @param {Night} other @returns {Night} */
export function withSeats(night, other) {
  const seats = new Map(other.players.map((one) => [keyOf(one.name), one]));
  const known = new Set(night.players.map(({ name }) => keyOf(name)));
  const players = [
    ...night.players.map((one) => ({ ...one, tables: seats.get(keyOf(one.name))?.tables ?? [] })),
    ...other.players.filter(({ name }) => !known.has(keyOf(name))),
  ];
  return { ...night, rounds: Math.max(night.rounds, other.rounds), players };
}

/** @param {Night} night @param {number} index @param {number} round @param {number} part @param {string} text @returns {Night} */
export function withFigure(night, index, round, part, text) {
  const player = night.players[index];
  const games = { ...player.games, [round]: (player.games[round] ?? ["", ""]).with(part, text) };
  return { ...night, players: night.players.with(index, { ...player, games }) };
}

/** A round that has scores cannot be cut off. @param {Night} night @param {number} rounds @returns {Night} */
export function withRounds(night, rounds) {
  return { ...night, rounds: Math.max(rounds, latestRound(night)) };
}

/** The players' indexes at each table. Table 0 is of those without one, and comes last.
 * @param {Night} night @param {number} round @returns {[table: number, players: number[]][]} */
export function tablesIn({ players }, round) {
  /** @type {Map<number, number[]>} */
  const tables = new Map();
  for (const [index, player] of players.entries()) {
    const table = player.tables[round - 1] ?? 0;
    tables.set(table, [...(tables.get(table) ?? []), index]);
  }
  return [...tables].sort(([a], [b]) => (a || Infinity) - (b || Infinity));
}

/** The spreadsheet that `standings` reads. @param {Night} night @param {string[]} names */
export function spreadsheetOf({ rounds, players }, names) {
  const numbers = Array.from({ length: rounds }, (_, index) => index + 1);
  const head = ["Round", "Monsters"].flatMap((word) => numbers.map((n) => `${word} ${n}`));
  const rows = players.map(({ games }, index) => [
    names[index],
    ...[0, 1].flatMap((part) => numbers.map((n) => games[n]?.[part].trim() ?? "")),
  ]);
  return csvOf([["Name", ...head], ...rows]);
}

/** The field that a cell of that spreadsheet came from. The name's has no round.
 * @param {Night} night @param {{line?: number, column?: number}} cell */
export function fieldAt({ rounds }, { line = 0, column = 0 }) {
  const [index, place] = [line - 2, column - 2];
  return { index, round: place < 0 ? 0 : (place % rounds) + 1, part: Math.floor(place / rounds) };
}
