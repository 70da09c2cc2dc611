// The Check page's state, and each change to it.

import { freePath, isPicture } from "../core/files.js";

/**
 * @typedef {import("../core/files.js").Item} Item
 * @typedef {object} Desk
 * @property {Item[]} files
 * @property {string} shown Empty leaves it to the check, which shows the first file with errors.
 * @property {import("../core/choices.js").Choices} choices
 * @property {boolean} [asText] A table is shown as its text.
 * @property {Record<string, string>} [extent] What is asked for besides the first, harmless pages.
 * @property {string} [starter] The only file is this kind's starter, untouched.
 */

/** @param {Desk} desk @param {string} shown @returns {Desk} */
export function turnedTo({ files, choices, starter }, shown) {
  return { files, choices, starter, shown };
}

/** @param {Desk} desk @param {Item[]} files @param {Item[]} added @returns {Desk} */
export function withFiles({ choices, shown }, files, added) {
  const documents = added.filter(({ path }) => !isPicture(path));
  const stays = documents.length === 0 || documents.some(({ path }) => path === shown);
  const wanted = documents.length === 1 ? documents[0].path : stays ? shown : "";
  return { files, choices, shown: files.some(({ path }) => path === wanted) ? wanted : "" };
}

/** @param {Desk} desk @param {string} path @param {string} content @returns {Desk} */
export function withNewText(desk, path, content) {
  const added = { path: freePath(desk.files, path), content };
  return { ...withFiles(desk, [...desk.files, added], [added]), asText: true };
}

/**
 * Text that turns out to be a table must not vanish under the typist's hands.
 * @param {Desk} desk @param {string} path @param {string} content @returns {Desk}
 */
export function edited({ files, choices, extent }, path, content) {
  const changed = files.map((item) => (item.path === path ? { path, content } : item));
  return { files: changed, choices, extent, shown: path, asText: true };
}
