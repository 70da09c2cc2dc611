// Edits to an `adamastor-maps` pack. Pure: each gives a new pack, or the same one.

import { resized } from "../boards/grids.js";

/**
 * @typedef {import("../boards/grids.js").Spot} Spot
 * @typedef {{id: string, type: string, name?: string, blank?: boolean, rows: string[], labels?: {at: string}[]}} Card
 * @typedef {{kind: string, version?: number, name?: string, cards: Card[]}} Pack
 */

export const KIND = "adamastor-maps";
export const CLOUD = "*";
const [SEA, LAND] = [".", "L"];
const [USUAL_WIDTH, USUAL_HEIGHT] = [5, 4];

/** @param {any} pack @returns {pack is Pack} */
export function isPack(pack) {
  /** @param {any} card */
  const isCard = (card) =>
    typeof card?.id === "string" &&
    typeof card.type === "string" &&
    card.rows?.length > 0 &&
    card.rows.every((/** @type {unknown} */ row) => typeof row === "string");
  return pack?.kind === KIND && pack.cards?.length > 0 && pack.cards.every(isCard);
}

/** A row that a file left short is filled with sea. @param {Card} card */
export function tokensOf(card) {
  const rows = card.rows.map((row) => row.trim().split(/\s+/));
  return resized(rows, Math.max(...rows.map((row) => row.length)), rows.length, SEA);
}

/** With the columns lined up, as a person would type them. @param {string[][]} tokens */
function spelt(tokens) {
  const widths = tokens[0].map((_, column) => Math.max(...tokens.map((row) => row[column].length)));
  return tokens.map((row) =>
    row
      .map((token, column) => token.padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
}

/** @param {Pack} pack @param {number} index @param {Partial<Card>} changes @returns {Pack} */
export function withCard(pack, index, changes) {
  return { ...pack, cards: pack.cards.with(index, { ...pack.cards[index], ...changes }) };
}

/** @param {Card} card @param {Spot} spot */
export function hasCloud(card, [row, column]) {
  return tokensOf(card)[row][column].endsWith(CLOUD);
}

/**
 * A cloud stays over a new terrain, but open sea and land wipe the space clean.
 * @param {Pack} pack @param {number} index @param {Spot} spot @param {string} brush
 * @param {boolean} addsClouds Whether the cloud's brush puts one, or takes it away.
 */
export function painted(pack, index, spot, brush, addsClouds) {
  const [card, [row, column]] = [pack.cards[index], spot];
  const tokens = tokensOf(card);
  const old = tokens[row][column];
  const ground = brush === CLOUD ? old.replace(CLOUD, "") : brush;
  const isClouded = brush === CLOUD ? addsClouds : hasCloud(card, spot) && brush !== SEA;
  tokens[row][column] = isClouded && ground !== LAND ? ground + CLOUD : ground;
  if (tokens[row][column] === old) return pack;
  return withCard(pack, index, { rows: spelt(tokens), blank: undefined });
}

/**
 * The width is this card's own. The height goes for every card that can lie beside it.
 * @param {Pack} pack @param {number} index @param {number} width @param {number} height
 * @returns {Pack}
 */
export function withSize(pack, index, width, height) {
  const own = pack.cards[index];
  const cards = pack.cards.map((card) => {
    if (card === own) return cutTo(card, width, height);
    const joins = (card.type === "historical") === (own.type === "historical");
    return joins && height !== own.rows.length
      ? cutTo(card, tokensOf(card)[0].length, height)
      : card;
  });
  return { ...pack, cards };
}

/** @param {Card} card @param {number} width @param {number} height @returns {Card} */
function cutTo(card, width, height) {
  const labels = card.labels?.filter(
    ({ at }) => at.toUpperCase().charCodeAt(0) - 65 < height && Number(at.slice(1)) <= width,
  );
  const rows = spelt(resized(tokensOf(card), width, height, SEA));
  return { ...card, rows, ...(labels && { labels }) };
}

/** @param {Card[]} cards @param {string} type */
function freeId(cards, type) {
  const taken = new Set(cards.map((card) => card.id.toUpperCase()));
  let number = 1;
  while (taken.has(type[0].toUpperCase() + number)) number++;
  return type[0].toUpperCase() + number;
}

/**
 * An id such as R2 follows the type. One of the designer's own stays.
 * @param {Pack} pack @param {number} index @param {string} type
 */
export function withType(pack, index, type) {
  const { id, type: old } = pack.cards[index];
  const isOurs = id[0] === old[0].toUpperCase() && /^.\d+$/.test(id);
  return withCard(pack, index, { type, id: isOurs ? freeId(pack.cards, type) : id });
}

/** @param {Card[]} others @param {number} height @returns {Card} */
function openSea(others, height) {
  const rows = spelt(resized([], USUAL_WIDTH, height, SEA));
  return { id: freeId(others, "regular"), type: "regular", rows };
}

/** @param {Pack} pack @returns {Pack} */
export function blankPack(pack) {
  return { kind: KIND, version: pack.version, cards: [openSea([], USUAL_HEIGHT)] };
}

/** After the last regular card. @param {Pack} pack @returns {Pack} */
export function withNewCard(pack) {
  const last = pack.cards.findLastIndex(({ type }) => type === "regular");
  const card = openSea(pack.cards, pack.cards[Math.max(0, last)].rows.length);
  return { ...pack, cards: pack.cards.toSpliced(last + 1, 0, card) };
}

/** @param {Pack} pack @param {number} index @returns {Pack} */
export function withCopy(pack, index) {
  const copy = { ...pack.cards[index], id: freeId(pack.cards, pack.cards[index].type) };
  return { ...pack, cards: pack.cards.toSpliced(index + 1, 0, copy) };
}

/** The last card stays. @param {Pack} pack @param {number} index @returns {Pack} */
export function without(pack, index) {
  return pack.cards.length > 1 ? { ...pack, cards: pack.cards.toSpliced(index, 1) } : pack;
}

/** @param {Pack} pack @param {number} index @param {number} to @returns {Pack} */
export function moved(pack, index, to) {
  if (!pack.cards[to]) return pack;
  return { ...pack, cards: pack.cards.toSpliced(index, 1).toSpliced(to, 0, pack.cards[index]) };
}

/**
 * Which card to show after a change, so that an undo is never out of sight.
 * @param {Pack} old @param {Pack} pack @param {number} index The one that was shown.
 */
export function cardToShow(old, pack, index) {
  const known = new Set(old.cards.map((card) => JSON.stringify(card)));
  const changed = pack.cards.filter((card) => !known.has(JSON.stringify(card)));
  const candidates = changed.length ? changed : pack.cards;
  const same = candidates.find((card) => card.id === old.cards[index]?.id) ?? changed[0];
  return same ? pack.cards.indexOf(same) : Math.min(index, pack.cards.length - 1);
}
