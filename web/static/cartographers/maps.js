// Edits to a `cartographers-map`. Pure: each gives a new map, or the same one if nothing changes.

import { isGrid, resized, withSymbol } from "../boards/grids.js";

/**
 * @typedef {import("../boards/grids.js").Spot} Spot
 * @typedef {{kind: string, version?: number, name?: string, rules?: string, blank?: boolean, grid: string[]}} GameMap
 */

export const KIND = "cartographers-map";

/** @param {any} map @returns {map is GameMap} */
export function isMap(map) {
  return map?.kind === KIND && isGrid(map.grid);
}

/** @param {GameMap} map @param {Spot} spot @param {string} symbol @returns {GameMap} */
export function painted(map, spot, symbol) {
  if (map.grid[spot[0]][spot[1]] === symbol) return map;
  const { blank: _, ...rest } = map;
  return { ...rest, grid: withSymbol(map.grid, spot, symbol) };
}

/** @param {GameMap} map @param {number} width @param {number} height @returns {GameMap} */
export function withSize(map, width, height) {
  return { ...map, grid: resized(map.grid, width, height, ".").map((row) => row.join("")) };
}

/** Its name, its rules and its cards stay. @param {GameMap} map */
export function cleared(map) {
  return withSize({ ...map, grid: [] }, map.grid[0].length, map.grid.length);
}

/** @param {GameMap} map @param {string} symbol */
export function countOf(map, symbol) {
  return map.grid.join("").split(symbol).length - 1;
}
