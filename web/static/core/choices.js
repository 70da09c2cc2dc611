// A form's values, and what follows from them: the address, the request and the command line.

import { isPicture } from "./files.js";

/**
 * @typedef {object} Choices
 * @property {Record<string, string>} values A field that is left out has its default.
 * @property {Record<string, import("./files.js").Item[]>} files
 *
 * @typedef {object} Field As routes/forms.py declares it.
 * @property {string} name
 * @property {string} control
 * @property {string} usual Its default.
 * @property {string} flag In a terminal. An argument has none.
 * @property {boolean} required
 * @property {string[]} offered The values of a menu.
 * @property {string} [preferred] What it starts as in this browser, if that depends on the browser.
 */

const YES = ["1", "true", "on", "yes"];
export const isDate = (/** @type {string | undefined} */ text) =>
  /^\d{4}-\d\d-\d\d$/.test(text ?? "");

/**
 * @param {Field[]} fields
 * @param {Record<string, string>} query
 * @param {{seed: string, today: string}} chance
 * @returns {Record<string, string>}
 */
export function valuesFrom(fields, query, chance) {
  /** @type {Record<string, string>} */
  const values = {};
  for (const { name, control, offered, preferred } of fields) {
    const given = query[name]?.trim() ? query[name] : (preferred ?? "");
    const folded = given.trim().toLowerCase();
    const known = offered.find((word) => word.toLowerCase() === folded);
    const value = control === "tick" ? (YES.includes(folded) ? "1" : "") : (known ?? given);
    if (value) values[name] = value;
  }
  if (fields.some(({ control }) => control === "seed")) {
    values.seed ??= values.daily ? chance.today : chance.seed;
  }
  return values;
}

/**
 * A seed is never left to the next request, and today's stays the day's that it was asked on.
 * @param {Choices} choices
 * @param {Field} field
 * @param {string} value
 * @param {{seed: string, today: string}} chance
 * @returns {Choices}
 */
export function withValue(choices, { name, control }, value, chance) {
  const values = { ...choices.values, [name]: value };
  if (control === "seed") {
    values[name] = value.trim() ? value : chance.seed;
    delete values.daily;
  }
  if (name === "daily" && "seed" in values) values.seed = value ? chance.today : chance.seed;
  const { [name]: _, ...files } = choices.files;
  return { values, files };
}

/**
 * A typed list waits behind a file, and is back when the file is removed.
 * @param {Choices} choices @param {Field} field @param {import("./files.js").Item[]} items
 */
export function withFiles(choices, { name, control }, items) {
  const { [name]: _, ...files } = choices.files;
  const { [name]: __, ...others } = choices.values;
  const values = control === "lines" ? choices.values : others;
  return { values, files: items.length ? { ...files, [name]: items } : files };
}

/**
 * What differs from the defaults, or from what this browser would start with.
 * @param {Field[]} fields
 * @param {Choices} choices
 */
export function queryOf(fields, { values, files }) {
  /** @type {Record<string, string>} */
  const query = {};
  for (const { name, usual, preferred } of fields) {
    const value = values[name]?.trim() ? values[name] : usual;
    const differs = value !== usual || value !== (preferred ?? usual);
    if (differs && !files[name]) query[name] = value;
  }
  return query;
}

/** @param {Field} field @param {Choices} choices */
export function isWanted({ name, required }, { values, files }) {
  return required && !values[name]?.trim() && !files[name];
}

/** Double quotes serve in every shell, unless one of them would look inside.
 * @param {string} word @param {boolean} onWindows */
export function quoted(word, onWindows) {
  if (/^[\p{L}\p{N}_+=:./-]+$/u.test(word) || (!onWindows && /^[\w,@%+=:./-]+$/.test(word)))
    return word;
  if (onWindows && /[$`“”„]/.test(word)) return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
  if (onWindows) return `"${word.replaceAll('"', '""')}"`;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
}

/**
 * @param {string[]} command The words up to its options.
 * @param {Field[]} fields
 * @param {Choices} choices
 * @param {boolean} onWindows
 * @param {Record<string, string[]>} meant The files that each field came to, where that is known.
 */
export function commandLine(command, fields, choices, onWindows, meant = {}) {
  const query = queryOf(fields, choices);
  const [operands, options] = /** @type {string[][]} */ ([[], []]);
  for (const { name, control, flag, usual } of fields) {
    const paths = choices.files[name]?.map(({ path }) => path) ?? [];
    const documents = paths.filter((path) => !isPicture(path));
    const typed = name in query && query[name] !== usual ? [oneLine(query[name])] : [];
    for (const word of meant[name] ?? [...(documents.length ? documents : paths), ...typed]) {
      if (!flag) operands.push(word);
      else if (control === "tick") options.push(flag);
      else options.push(...(word.startsWith("-") ? [`${flag}=${word}`] : [flag, word]));
    }
  }
  return [...command, ...operands, ...options].map((word) => quoted(word, onWindows)).join(" ");
}

/** Pasted lines as one list with commas, without their numbers or bullets. @param {string} text */
export function oneLine(text) {
  const lines = text.trim().split(/\s*\n\s*/);
  return lines.length > 1
    ? lines.map((line) => line.replace(/^(\d+[.)]|[-*•])\s+/, "")).join(",")
    : lines[0];
}

const MOST_IN_A_NAME = 3;

/** A typed list of players is work to keep. @param {Field[]} fields @param {Choices} choices */
export function nameOfList(fields, { values }) {
  const typed = fields.find(({ name, control }) => control === "lines" && values[name]?.trim());
  const entries = typed ? oneLine(values[typed.name]).split(/\s*,\s*/) : [];
  return entries.slice(0, MOST_IN_A_NAME).join(", ") + (entries[MOST_IN_A_NAME] ? "…" : "");
}
