// A card's values, and how they are typed and pasted.

/**
 * @typedef {{value: string, title: string}} Choice
 * @typedef {object} Field As engine/editing/fields.py reads it from a schema.
 * @property {string} key
 * @property {string} label
 * @property {string} help
 * @property {boolean} required
 * @property {"text" | "lines" | "prose" | "number" | "flag" | "choice" | "choices" | "words" | "rows"
 *   | "picture" | "pictures" | "group" | "counts" | "groups"} type
 * @property {Choice[]} [choices]
 * @property {Field[]} [fields]
 * @property {string[]} [suggested]
 * @property {any} [first] What it starts as.
 * @property {Entry | null} [example] What a new entry of the list starts as.
 * @property {number | null} [least]
 * @property {number | null} [most] Of a list's entries.
 * @property {string} [signs] What a space of `rows` may be. The first is an empty one.
 *
 * @typedef {(string | number)[]} Path
 * @typedef {Record<string, any>} Entry
 */

const NO = /^(no?|false|off|0|-)$/i;
const YES = /^(y|yes|true|on|1|x|✓)$/i;

/** @param {unknown} first @param {unknown} second */
export const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);
/** @param {Path} path As a diagnostic names it. */
export const pointerOf = (path) => path.map((step) => `/${step}`).join("");
/** @param {any} holder @param {Path} path */
export const valueAt = (holder, path) => path.reduce((value, step) => value?.[step], holder);
/** @param {unknown} value @returns {any[]} */
export const listOf = (value) => (value === undefined ? [] : [value].flat());

/**
 * A copy with this value. Undefined leaves the key out, and a section that is then empty too.
 * @param {any} holder @param {Path} path @param {unknown} value
 * @returns {any}
 */
export function withValue(holder, [step, ...rest], value) {
  const inner = rest.length ? withValue(holder?.[step], rest, value) : value;
  if (typeof step === "number") {
    return Object.assign([...listOf(holder)], { [step]: inner ?? {} });
  }
  const copy = { ...(typeof holder === "object" && holder), [step]: inner };
  if (inner === undefined) delete copy[step];
  return Object.keys(copy).length ? copy : undefined;
}

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The one choice that the text is, starts, or abbreviates word by word. Else the text itself.
 * @param {Choice[]} choices @param {string} text
 */
export function chosen(choices, text) {
  const typed = wordsOf(text);
  /** @type {((words: string[]) => boolean)[]} */
  const tests = [
    (words) => words.join(" ") === typed.join(" "),
    (words) => words.join(" ").startsWith(typed.join(" ")),
    (words) => typed.every((part) => words.some((word) => word.startsWith(part))),
  ];
  for (const test of typed.length ? tests : []) {
    const found = choices.filter(({ value, title }) => [title, value].map(wordsOf).some(test));
    if (found.length === 1) return found[0].value;
  }
  return text.trim();
}

/**
 * What cannot be understood stays as it was typed, and the check says what is wrong with it.
 * @param {Field} field @param {string} text
 */
export function parsed(field, text) {
  const parts = text.split(/[,;\n]/).flatMap((part) => part.trim() || []);
  if (!text.trim()) return undefined;
  switch (field.type) {
    case "number":
      return /^\s*[-+]?\d{1,9}\s*$/.test(text) ? Number(text) : text;
    case "flag":
      return NO.test(text.trim()) ? undefined : YES.test(text.trim()) || text;
    case "choice":
      return chosen(field.choices ?? [], text);
    case "choices":
      return parts.map((part) => chosen(field.choices ?? [], part));
    case "words":
      return parts;
    case "rows":
      return text.toUpperCase().match(/[^\s/]+/g) ?? undefined;
    case "counts":
      return countsOf(field.fields ?? [], parts);
    default:
      return text;
  }
}

/** @param {Field[]} fields @param {string[]} parts Such as "forest: 2+". */
function countsOf(fields, parts) {
  const names = fields.map(({ key, label }) => ({ value: key, title: label }));
  const pairs = parts.map((part) => part.split(":"));
  return Object.fromEntries(
    pairs.map(([name, amount]) => [chosen(names, name), amount?.trim() || fields[0].first]),
  );
}

/** @param {Field} field @param {any} value @returns {string} */
export function formatted(field, value) {
  if (value === undefined || value === null || value === false) return "";
  if (value === true) return "✓";
  if (Array.isArray(value)) {
    return value.map((part) => formatted(field, part)).join(field.type === "rows" ? "/" : ", ");
  }
  if (typeof value === "object") {
    const labelOf = (/** @type {string} */ key) => field.fields?.find((f) => f.key === key)?.label;
    const pairs = Object.entries(value).map(([key, part]) => `${labelOf(key) ?? key}: ${part}`);
    return pairs.join(", ");
  }
  return field.choices?.find((choice) => choice.value === value)?.title ?? String(value);
}

/** @param {string} text As a spreadsheet copies it. @returns {string[][]} */
export function cellsOf(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const body = `${text.replace(/\r\n?/g, "\n").replace(/\n+$/, "")}\n`;
  for (const [, quoted, plain, end] of body.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/gy)) {
    rows[rows.length - 1].push(quoted?.replaceAll('""', '"') ?? plain);
    if (end === "\n") rows.push([]);
  }
  return rows.slice(0, -1);
}

/** @param {string[]} row @param {Field[]} fields The keys of those that the row names. */
export function keysHeaded(row, fields) {
  const cells = row.map((cell) => wordsOf(cell).join(" "));
  const isNamed = (/** @type {string} */ name) => cells.includes(wordsOf(name).join(" "));
  return fields.filter(({ key, label }) => [key, label].some(isNamed)).map(({ key }) => key);
}

/** @param {string[]} row @param {Field[]} fields */
export function isHeader(row, fields) {
  // A card's trauma or skill may well be called as a column is.
  return keysHeaded(row, fields).length >= 2 && !row.some((cell) => /^\s*\d+\s*$/.test(cell));
}

/**
 * Puts the mark round the chosen words, or takes it away if they have it.
 * @param {string} text @param {number} from @param {number} to @param {string} mark
 * @returns {{text: string, from: number, to: number}}
 */
export function marked(text, from, to, mark) {
  const words = text.slice(from, to).trim();
  const start = words ? text.indexOf(words, from) : to;
  const [before, after] = [text.slice(0, start), text.slice(start + words.length)];
  const stars = Math.min(
    ...[/\**$/.exec(before), /^\**/.exec(after)].map((m) => m?.[0].length ?? 0),
  );
  const isMarked = stars === mark.length || stars === 3;
  const head = isMarked ? before.slice(0, -mark.length) : before + mark;
  const tail = isMarked ? after.slice(mark.length) : mark + after;
  return { text: head + words + tail, from: head.length, to: head.length + words.length };
}
