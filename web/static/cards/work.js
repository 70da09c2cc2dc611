// The editor's state, and all that can be done to it.

import { freePath, usablePath } from "../core/files.js";
import { isSame, listOf, parsed, withValue } from "./values.js";

/**
 * @typedef {import("./values.js").Field} Field
 * @typedef {import("./values.js").Entry} Entry
 * @typedef {import("../core/files.js").Item} Item
 * @typedef {Item & {small?: Uint8Array<ArrayBuffer>, stays?: boolean}} Art `small` serves for
 *   previews. One that `stays` is named by another file, or in a spelling of its own.
 * @typedef {{document: Entry, files: Art[]}} Draft A kept one is called by its edition.
 *
 * @typedef {object} State
 * @property {Entry} document
 * @property {Art[]} files
 * @property {Draft[]} drafts
 * @property {string} [since] The edition that it is compared with.
 * @property {boolean} [reprints] Only what differs from that one is printed.
 * @property {import("../core/choices.js").Choices} [choices] For printing.
 */

const NAME_KEYS = ["name", "title", "id", "number"];

/** @param {Entry} card */
export const nameOfCard = (card) =>
  String(NAME_KEYS.map((key) => card[key]).find((name) => name !== undefined) ?? "").trim();
/** @param {Entry} document @param {Field} list @returns {Entry[]} */
export const cardsOf = (document, list) => listOf(document[list.key]);
/** @param {Draft} draft */
export const editionOf = ({ document }) => String(document.edition ?? "").trim();

/** @param {unknown} holder @param {Art[]} files */
export function filesNamedIn(holder, files) {
  const text = JSON.stringify(holder);
  return files.filter(({ path, stays }) => stays || text.includes(JSON.stringify(path)));
}

/** @param {Draft} draft The name of its files. */
export function stemOf(draft) {
  const { name, faction, kind } = draft.document;
  const words = `${name || faction || kind} ${editionOf(draft)}`.match(/[\p{L}\p{N}]+/gu);
  return usablePath(words?.join("-").toLowerCase().slice(0, 60) ?? kind);
}

/**
 * The document first, and then its art, in one folder.
 * @param {Draft} draft @param {string} folder @param {{small?: boolean}} how
 * @returns {Item[]}
 */
export function asFiles(draft, folder, { small = false } = {}) {
  const art = filesNamedIn(draft.document, draft.files);
  const own = {
    path: freePath(art, `${stemOf(draft)}.json`),
    content: JSON.stringify(draft.document, null, 1),
  };
  const items = art.map((one) => ({ ...one, content: (small && one.small) || one.content }));
  return [own, ...items].map(({ path, content }) => ({ path: `${folder}/${path}`, content }));
}

/** @param {Draft[]} drafts @param {string} after "2" is followed by "3", and "May" by "May 2". */
export function nextEdition(drafts, after) {
  let name = after;
  do {
    const [, stem, number] = /^(.*?)(\d{1,9})$/.exec(name) ?? [
      "",
      name && `${name} `,
      name ? "1" : "0",
    ];
    name = `${stem}${Number(number) + 1}`;
  } while (drafts.map(editionOf).includes(name));
  return name;
}

/**
 * A changed card must not bear a kept draft's mark, or the two would look alike on the table.
 * @param {State} state @param {Entry} document
 * @returns {State}
 */
export function edited(state, document) {
  if (isSame(document, state.document)) return state;
  const edition = editionOf(state);
  const isKept =
    document.edition === state.document.edition && state.drafts.map(editionOf).includes(edition);
  const next = isKept ? { ...document, edition: nextEdition(state.drafts, edition) } : document;
  return { ...state, document: next };
}

/** @param {State} state @param {Field} list @param {Entry[]} cards */
export const withCards = (state, list, cards) =>
  edited(
    state,
    withValue(state.document, [list.key], cards.length || list.required ? cards : undefined),
  );

/** @param {State} state @param {string} name @returns {State} */
export function keptAs(state, name) {
  const document = { ...state.document, edition: name };
  const draft = { document, files: filesNamedIn(document, state.files) };
  return { ...state, document, drafts: [...state.drafts, draft] };
}

/** @param {State} state */
export const isKept = (state) => state.drafts.some((one) => isSame(one.document, state.document));
/** @param {State} state What to call it, if it were kept now. */
export function freeEdition(state) {
  const own = editionOf(state);
  return own && !state.drafts.map(editionOf).includes(own) ? own : nextEdition(state.drafts, own);
}

/** What is there now is kept first. @param {State} state @param {Draft} draft @returns {State} */
export function backAt(state, draft) {
  const safe = isKept(state) ? state : keptAs(state, freeEdition(state));
  return { ...safe, ...draft };
}

/** @param {Field} list @param {Entry[]} cards @returns {Entry} With the first free number. */
export function blankCard(list, cards) {
  if (!list.fields?.some(({ key }) => key === "number")) return {};
  let number = 1;
  while (cards.some((card) => card.number === number)) number++;
  return { number };
}

/** @param {Field[]} fields @returns {Entry} Something for each menu and figure that is needed. */
export function firstValues(fields) {
  /** @param {Field} field */
  const firstOf = ({ type, first, choices, least }) => {
    if (choices) return type === "choices" ? [choices[0].value] : choices[0].value;
    return first ?? (type === "number" ? Math.max(least ?? 0, 0) : undefined);
  };
  const pairs = fields
    .filter((field) => field.required)
    .map((field) => [field.key, firstOf(field)]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

/**
 * A card like the model, with a name and a number of its own.
 * @param {Field} list @param {Entry[]} cards @param {Entry} model @param {string} name
 */
export function anotherCard(list, cards, model, name) {
  const key = NAME_KEYS.find((one) => list.fields?.some((field) => field.key === one)) ?? "name";
  const names = cards.map(nameOfCard);
  let free = name;
  for (let n = 2; names.includes(free); n++) free = `${name.replace(/ \d+$/, "")} ${n}`;
  return { ...model, ...blankCard(list, cards), [key]: free };
}

/** @template T @param {T[]} cards @param {number} at @param {number} count @param {T[]} added */
export const spliced = (cards, at, count, ...added) => [
  ...cards.slice(0, at),
  ...added,
  ...cards.slice(at + count),
];
/** @template T @param {T[]} cards @param {number} from @param {number} to */
export const moved = (cards, from, to) => spliced(spliced(cards, from, 1), to, 0, cards[from]);

/**
 * Writes cells from this row and this column on, and adds the cards that they need.
 * @param {Field} list @param {Entry[]} cards @param {number} row
 * @param {Field[]} columns From the first that is written.
 * @param {string[][]} cells
 */
export function withCells(list, cards, row, columns, cells) {
  const next = [...cards];
  cells.forEach((texts, down) => {
    let card = next[row + down] ?? blankCard(list, next);
    texts.slice(0, columns.length).forEach((text, across) => {
      card = withValue(card, [columns[across].key], parsed(columns[across], text)) ?? {};
    });
    next[row + down] = card;
  });
  return next;
}

/**
 * Lays cards that were read under a header over those from this row on. The columns that were not
 * pasted stay: they are a namesake's, wherever among these rows it was, or else that row's.
 * @param {Field} list @param {Entry[]} cards @param {number} row @param {Entry[]} pasted
 * @param {string[]} headed The keys of columns that may be empty all the way down.
 */
export function withRows(list, cards, row, pasted, headed) {
  const keys = [...headed, ...pasted.flatMap(Object.keys)];
  const others = cards.slice(row, row + pasted.length);
  const namesakes = pasted.map((card) => {
    const place = others.findIndex((other) => nameOfCard(other) === nameOfCard(card));
    return place < 0 ? undefined : others.splice(place, 1)[0];
  });
  const next = [...cards];
  pasted.forEach((card, down) => {
    const under = namesakes[down] ?? others.shift() ?? blankCard(list, next);
    const kept = Object.entries(under).filter(([key]) => !keys.includes(key));
    next[row + down] = { ...Object.fromEntries(kept), ...card };
  });
  return next;
}

/** @param {State} state @param {Art} art @param {import("./values.js").Path} path */
export function withArt(state, art, path) {
  const files = filesNamedIn(state.document, state.files);
  // Under a name of its own, a new picture shows as a change.
  const known = [...state.files, ...state.drafts.flatMap((draft) => draft.files)];
  const added = { ...art, path: freePath(known, art.path) };
  let document = withValue(state.document, path, added.path);
  if (path.at(-1) === "art")
    document = withValue(document, [...path.slice(0, -1), "focus"], undefined);
  return { ...edited(state, document), files: [...files, added] };
}
