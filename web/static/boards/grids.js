// Rows of spaces, and the places that faults point at. Pure.

/** @typedef {[row: number, column: number]} Spot */

/** @param {Spot} spot */
export function spaceName([row, column]) {
  return String.fromCharCode(65 + row) + (column + 1);
}

/**
 * Cut at the right and the bottom, or filled out there.
 * @template T
 * @param {ArrayLike<T>[]} rows @param {number} width @param {number} height @param {T} filler
 */
export function resized(rows, width, height, filler) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? filler),
  );
}

/**
 * For rows that have one letter for each space.
 * @param {string[]} rows @param {Spot} spot @param {string} symbol
 */
export function withSymbol(rows, [row, column], symbol) {
  return rows.with(row, rows[row].slice(0, column) + symbol + rows[row].slice(column + 1));
}

/** @param {unknown} rows @returns {rows is string[]} */
export function isGrid(rows) {
  return (
    Array.isArray(rows) &&
    rows[0]?.length > 0 &&
    rows.every((row) => typeof row === "string" && row.length === rows[0].length)
  );
}

/**
 * The spaces of a fault, the one that it is reported at first.
 * @param {{pointer?: string | null, also?: string[]}} fault
 * @returns {Spot[]}
 */
export function spotsOf({ pointer, also = [] }) {
  return [pointer ?? "", ...also].flatMap((one) => {
    const found = /\/(?:grid|drawn|rows)\/(\d+)\/(\d+)/.exec(one);
    return found ? [/** @type {Spot} */ ([Number(found[1]), Number(found[2])])] : [];
  });
}

/**
 * The document in an address such as `#{"kind": …}`, unless that was cut short or made up.
 * @template T
 * @param {string} hash @param {(document: any) => document is T} isUsable
 * @returns {T | null}
 */
export function linkedDocument(hash, isUsable) {
  try {
    const document = JSON.parse(decodeURIComponent(hash.replace(/^#/, "")));
    return isUsable(document) ? document : null;
  } catch {
    return null;
  }
}
