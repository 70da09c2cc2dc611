// Edits to one player's `cartographers-game`. Pure: each gives a new game, or the same one.
// A season is edited alone: nothing here ever changes an earlier one.

import { isGrid, withSymbol } from "../boards/grids.js";

/**
 * @typedef {import("../boards/grids.js").Spot} Spot
 * @typedef {{season: string, coins: number, spent?: number, drawn: string[]}} SeasonEnd
 * @typedef {object} Game
 * @property {string} kind
 * @property {number} [version]
 * @property {string} [name]
 * @property {string[]} grid
 * @property {string[]} [edicts] One that is not chosen yet is "".
 * @property {SeasonEnd[]} seasons Those that have begun.
 * @property {unknown[]} [moves]
 * @property {unknown} [pack]
 * @property {boolean} [isOver] The last season is finished too. No file holds this.
 */

export const KIND = "cartographers-game";
export const SEASONS = ["spring", "summer", "fall", "winter"];
export const RUB_OUT = "-";
/** The one mark that is made over an earlier drawing. */
const DESTROYED = "D";
/** The spaces that can be drawn on, and the symbols that are printed. */
const [FREE, PRINTED] = [".R", ".RMW"];

/** @param {any} game @returns {game is Game} */
export function isGame(game) {
  /** @param {any} end */
  const fits = (end) =>
    SEASONS.includes(end?.season) &&
    isGrid(end.drawn) &&
    end.drawn.length === game.grid.length &&
    end.drawn[0].length === game.grid[0].length;
  return (
    game?.kind === KIND && isGrid(game.grid) && game.seasons?.length > 0 && game.seasons.every(fits)
  );
}

/**
 * A game with nothing drawn.
 * @param {{grid: string[], name?: string, edicts?: string[], pack?: unknown}} sheet @returns {Game}
 */
export function newGame({ grid, edicts, pack }, season = SEASONS[0]) {
  const seasons = [{ season, coins: 0, drawn: grid }];
  const cards = { ...(edicts && { edicts }), ...(pack ? { pack } : {}) };
  return { kind: KIND, version: 1, grid, ...cards, seasons };
}

/**
 * A map, or a game as a file may have it: seasons without names or coins, or of the wrong size.
 * @param {{grid: string[], seasons?: (Partial<SeasonEnd> & {drawn: string[]})[]}} found
 * @returns {Game}
 */
export function gameOf(found) {
  if (!found.seasons?.length) return newGame(found);
  let [number, coins, spent] = [-1, 0, 0];
  const seasons = found.seasons.slice(0, SEASONS.length).map((end) => {
    number = end.season ? SEASONS.indexOf(end.season) : number + 1;
    [coins, spent] = [end.coins ?? coins, end.spent ?? spent];
    const drawn = found.grid.map((line, row) =>
      [...line].map((symbol, column) => end.drawn[row]?.[column] ?? symbol).join(""),
    );
    return {
      ...end,
      season: SEASONS[number % SEASONS.length],
      coins,
      ...(spent > 0 && { spent }),
      drawn,
    };
  });
  return { kind: KIND, ...found, seasons, isOver: seasons.at(-1)?.season === SEASONS.at(-1) };
}

/** A file names all four edicts or none. @param {Game} game */
export function documentOf({ isOver: _, ...game }) {
  const { edicts, ...rest } = game;
  return edicts?.length && edicts.every(Boolean) ? game : rest;
}

/** @param {Game} game @param {string} season */
export function isFinished(game, season) {
  return Boolean(game.isOver) || season !== game.seasons.at(-1)?.season;
}

/** The next one begins. @param {Game} game @param {string} season @returns {Game} */
export function finished(game, season) {
  const next = SEASONS[SEASONS.indexOf(season) + 1];
  return next ? begun(game, next) : { ...game, isOver: true };
}

/** @param {Game} game @param {string} season */
export function endOf(game, season) {
  return game.seasons.find((end) => end.season === season);
}

/** How things stood when the season began. @param {Game} game @param {string} season @returns {SeasonEnd} */
export function before(game, season) {
  const earlier = game.seasons.findLast((end) => isLater(season, end.season));
  return earlier ?? { season: "", coins: 0, drawn: game.grid };
}

/** @param {string} season @param {string} other */
function isLater(season, other) {
  return SEASONS.indexOf(season) > SEASONS.indexOf(other);
}

/** The season in which a space was drawn on, if it was. @param {Game} game @param {Spot} spot */
export function drawnIn(game, [row, column]) {
  return game.seasons.find((end) => !PRINTED.includes(end.drawn[row][column]))?.season;
}

/** @param {Game} game @param {string} season @returns {Game} */
export function begun(game, season) {
  if (endOf(game, season)) return game;
  const seasons = [...game.seasons, { ...before(game, season), season }];
  return edited(
    game,
    seasons.toSorted((one, other) => (isLater(one.season, other.season) ? 1 : -1)),
  );
}

/** @param {Game} game @param {string} season @returns {Game} */
export function leftOut(game, season) {
  const seasons = game.seasons.filter((end) => end.season !== season);
  const isOver = game.isOver && season !== SEASONS.at(-1);
  return seasons.length ? edited({ ...game, isOver }, seasons) : game;
}

/** The recorded moves would no longer lead to these maps. @param {Game} game @param {SeasonEnd[]} seasons */
function edited({ moves: _, ...game }, seasons) {
  return { ...game, seasons };
}

/**
 * What keeps this brush from a space in this season, if anything does.
 * @param {Game} game @param {string} season @param {Spot} spot @param {string} brush
 * @returns {"printed" | "earlier" | null}
 */
export function obstacle(game, season, [row, column], brush) {
  if (!FREE.includes(game.grid[row][column])) return "printed";
  const was = before(game, season).drawn[row][column];
  const isUndoing = brush === RUB_OUT && endOf(game, season)?.drawn[row][column] !== was;
  return PRINTED.includes(was) || brush === DESTROYED || isUndoing ? null : "earlier";
}

/**
 * A drawing stays through the later seasons, and so does rubbing it out.
 * @param {Game} game @param {string} season @param {Spot} spot @param {string} brush
 */
export function drawn(game, season, spot, brush) {
  const [row, column] = spot;
  const now = endOf(game, season)?.drawn[row][column];
  if (!now || now === brush || obstacle(game, season, spot, brush)) return game;
  if (brush === RUB_OUT && PRINTED.includes(now)) return game;
  const was = before(game, season).drawn[row][column];
  const symbol = brush === RUB_OUT ? was : brush;
  const seasons = game.seasons.map((end) => {
    const isDestroyedLater = end.drawn[row][column] === DESTROYED && now !== DESTROYED;
    if (isLater(season, end.season) || isDestroyedLater) return end;
    return { ...end, drawn: withSymbol(end.drawn, spot, symbol) };
  });
  return edited(game, seasons);
}

/**
 * Changes the sheet under all the seasons. A drawing is never covered.
 * @param {Game} game @param {Spot} spot @param {string} symbol
 */
export function printed(game, spot, symbol) {
  const [row, column] = spot;
  if (game.grid[row][column] === symbol || (drawnIn(game, spot) && !FREE.includes(symbol)))
    return game;
  const seasons = game.seasons.map((end) =>
    PRINTED.includes(end.drawn[row][column])
      ? { ...end, drawn: withSymbol(end.drawn, spot, symbol) }
      : end,
  );
  return edited({ ...game, grid: withSymbol(game.grid, spot, symbol) }, seasons);
}

/**
 * Coins are a running sum. It cannot fall below the season before, and later seasons move with it.
 * @param {Game} game @param {string} season @param {number} coins @param {number} most
 */
export function withCoins(game, season, coins, most) {
  const now = endOf(game, season)?.coins;
  const wanted = Math.min(most, Math.max(coins, before(game, season).coins));
  if (now === undefined || now === wanted) return game;
  const seasons = game.seasons.map((end) =>
    isLater(season, end.season)
      ? end
      : { ...end, coins: Math.max(wanted, Math.min(most, end.coins + wanted - now)) },
  );
  return edited(game, seasons);
}

/** What is spent stays spent in the later seasons. @param {Game} game @param {string} season @param {number} spent */
export function withSpent(game, season, spent) {
  const end = endOf(game, season);
  const change = Math.max(spent, before(game, season).spent ?? 0) - (end?.spent ?? 0);
  if (!end || !change) return game;
  const seasons = game.seasons.map((one) =>
    isLater(season, one.season) ? one : { ...one, spent: Math.max(0, (one.spent ?? 0) + change) },
  );
  return edited(game, seasons);
}
