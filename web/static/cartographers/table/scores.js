// The state of one game at a table, and the edits to it. Pure.

import { csvOf } from "../../boards/csv.js";
import { fileOf } from "../../boards/drafts.js";
import { documentOf, endOf, SEASONS } from "../seasons.js";

/**
 * @typedef {import("../seasons.js").Game} Game
 * @typedef {import("../../core/choices.js").Choices} Choices
 * @typedef {object} Player
 * @property {string} name
 * @property {Record<string, string[]>} typed A season's two edicts, coins and monsters, as typed.
 * @property {Game | null} map
 * @property {string[]} counted The seasons that their map speaks for. What was typed there is kept.
 *
 * @typedef {object} Table
 * @property {Choices} choices The sheet's seed and options, or a file.
 * @property {Player[]} players
 * @property {string[]} edicts Those chosen by hand, for a sheet that has none.
 * @property {number} turned The cards and seasons that have been called.
 * @property {boolean} isOver
 * @property {boolean} [isUnread] Its files may hold games, whose players are not seated yet.
 */

export const BLANK = ["", "", "", ""];
const MOST_ROUNDS = 12;

/** @param {string} name @returns {Player} */
export const newPlayer = (name) => ({ name, typed: {}, map: null, counted: [] });

/** Every season of the game is counted. @param {string} name @param {Game} map @returns {Player} */
export function paintedPlayer(name, map) {
  return { ...newPlayer(name), map, counted: map.seasons.map(({ season }) => season) };
}

/** Only the players' names come along. @param {Choices} choices @param {Player[]} players @returns {Table} */
export function newTable(choices, players = []) {
  const seated = players.map(({ name }) => newPlayer(name));
  const isUnread = Boolean(choices.files.file);
  return { choices, players: seated, edicts: BLANK, turned: 0, isOver: false, isUnread };
}

/** One painted game, as release 0.2 kept it and as a link holds it. @param {Game} game @param {string} name @returns {Table} */
export function tableAround({ edicts = BLANK, ...map }, name) {
  const choices = { values: {}, files: { file: [fileOf(documentOf(map), name)] } };
  const players = [paintedPlayer(map.name ?? "", map)];
  return { ...newTable(choices), players, edicts, isUnread: false };
}

/** @param {Player} player @param {string} season */
export function isCounted({ map, counted }, season) {
  return Boolean(map && counted.includes(season) && endOf(map, season));
}

/** @param {Player} player @param {string} season */
export function hasScore(player, season) {
  return isCounted(player, season) || Boolean(player.typed[season]?.join("").trim());
}

/** @param {Table} table */
export function hasBegun({ players, turned }) {
  return turned > 0 || players.some((one) => one.map || SEASONS.some((s) => hasScore(one, s)));
}

/** The latest season that anybody has a score for. @param {Table} table */
export function latestSeason({ players }) {
  return SEASONS.findLast((season) => players.some((one) => hasScore(one, season))) ?? SEASONS[0];
}

/** @param {Table} table @param {number} index @param {(player: Player) => Player} change @returns {Table} */
export function withPlayer(table, index, change) {
  const player = change(table.players[index]);
  if (player === table.players[index]) return table;
  return { ...table, players: table.players.with(index, player) };
}

/** @param {Player} player @param {string} season @param {number} part @param {string} text @returns {Player} */
export function withTyped(player, season, part, text) {
  const texts = (player.typed[season] ?? BLANK).with(part, text);
  return { ...player, typed: { ...player.typed, [season]: texts } };
}

/** @param {Player} player @param {string} season @returns {Player} */
export function uncounted(player, season) {
  return { ...player, counted: player.counted.filter((one) => one !== season) };
}

/**
 * Painting in a season has it counted. Beginning one does not, so that typed numbers stand.
 * @param {Player} player @param {Game} before @param {Game} map @param {string} season @returns {Player}
 */
export function withMap(player, before, map, season) {
  if (map === before) return player;
  const [old, now] = [endOf(before, season), endOf(map, season)];
  const isPainted = old && now && old !== now && map.grid === before.grid;
  const counted = isPainted ? [...new Set([...player.counted, season])] : player.counted;
  return { ...player, map, counted };
}

/** A player's map as a `cartographers-game`. @param {Table} table @param {Game} map @param {number} index */
export function gameFile(table, map, index) {
  const edicts = map.edicts ?? table.edicts;
  return documentOf({ ...map, name: table.players[index].name.trim() || undefined, edicts });
}

/** What Python is asked to add up. @param {Table} table @param {string[]} names */
export function questionOf(table, names) {
  const players = table.players.map((player, index) => ({
    name: names[index],
    typed: SEASONS.map((season) =>
      isCounted(player, season) ? null : (player.typed[season] ?? BLANK),
    ),
    map: player.map && gameFile(table, player.map, index),
  }));
  const { edicts, turned, isOver } = table;
  return { path: "table.json", content: JSON.stringify({ players, edicts, turned, isOver }) };
}

/** All that was typed and painted, for "Your work". @param {Table} table @param {string[]} names */
export function filesOf(table, names) {
  const rows = table.players.flatMap((player, index) =>
    SEASONS.filter((season) => hasScore(player, season) && !isCounted(player, season)).map(
      (season) => [names[index], season, ...player.typed[season]],
    ),
  );
  const head = ["Name", "Season", "First edict", "Second edict", "Coins", "Monsters"];
  const typed = rows.length ? [{ path: "seasons.csv", content: csvOf([head, ...rows]) }] : [];
  const maps = table.players.flatMap(({ map }, index) =>
    map ? [fileOf(gameFile(table, map, index), names[index])] : [],
  );
  return [...(maps.length ? maps : (table.choices.files.file ?? [])), ...typed];
}

/**
 * A club night goes on to its next round, and any other game to a new seed.
 * @param {Choices} choices @param {string} seed
 * @param {{rounds?: number, games?: unknown}} found What Python has told of its file.
 * @returns {Choices}
 */
export function nextChoices({ values, files }, seed, found) {
  const { round, daily: _, ...options } = values;
  const number = Number(round || (found.rounds ? 1 : 0));
  if (number && number < (found.rounds ?? MOST_ROUNDS))
    return { values: { ...values, round: String(number + 1) }, files };
  const { file, ...others } = files;
  const keepsFile = file && !found.rounds && !found.games;
  return { values: { ...options, seed }, files: keepsFile ? files : others };
}
