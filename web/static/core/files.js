// A player's files, as plain values.

/**
 * @typedef {object} Item
 * @property {string} path With any folders, as in "thornwood/art/wolf.png".
 * @property {string | Uint8Array<ArrayBuffer>} content The bytes as they came, or text that was typed here.
 */

export const MOST_FILES = 1000;
export const MOST_BYTES = 100_000_000;

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
/** @param {string} path */
export const isPicture = (path) => /\.(png|jpe?g|webp)$/i.test(path);
/** @param {string} path What a system or an office program leaves beside a player's own files. */
export const isLitter = (path) => /(^|\/)(\.|~\$|__MACOSX\/|(Thumbs\.db|desktop\.ini)$)/.test(path);

/** @param {string} path @returns {string} A path that every system can hold. */
export function usablePath(path) {
  /** @param {string} part */
  const usable = (part) =>
    part
      .replace(/[\p{Cc}:*?"<>|\\]|[. ]$/gu, "_")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1_");
  return path.split("/").map(usable).join("/");
}

/** @param {Item[]} items @param {string} path */
export function freePath(items, path) {
  let free = path;
  for (let n = 2; items.some((item) => item.path === free); n++) {
    free = path.replace(/(\.[^./]*)?$/, `-${n}$1`);
  }
  return free;
}

/** @param {Item[]} files @returns {string} Its folder's, or its first document's. */
export function nameOfWork(files) {
  const first = files.find(({ path }) => !isPicture(path)) ?? files[0];
  return /^[^/]+(?=\/)/.exec(first.path)?.[0] ?? nameOf(first.path);
}

/** @param {Item} item */
const bytesOf = ({ content }) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

/** @param {Item} first @param {Item} second */
function isSame(first, second) {
  const [ours, theirs] = [bytesOf(first), bytesOf(second)];
  return ours.length === theirs.length && ours.every((byte, index) => byte === theirs[index]);
}

/**
 * What adding files comes to. One of the same path is replaced, and a folder is replaced whole.
 * @param {Item[]} held
 * @param {Item[]} added
 * @param {boolean} keepsEdits Texts that were typed here stay as they are.
 * @returns {{items: Item[], edited: Item[], lost: Item[]}} `edited` are the typed texts that are at
 *   stake, and `lost` is all that was replaced by something else, or is gone.
 */
export function merged(held, added, keepsEdits = false) {
  const folders = new Set(added.flatMap(({ path }) => /^[^/]*\//.exec(path) ?? []));
  const arrivals = new Map(added.map((item) => [item.path, item]));
  const atStake = held.filter((item) => {
    const twin = arrivals.get(item.path);
    return twin ? !isSame(item, twin) : [...folders].some((top) => item.path.startsWith(top));
  });
  const edited = atStake.filter(({ content }) => typeof content === "string");
  const lost = atStake.filter((item) => !(keepsEdits && edited.includes(item)));
  const kept = held.flatMap((item) =>
    lost.includes(item) ? (arrivals.get(item.path) ?? []) : item,
  );
  const paths = new Set(held.map(({ path }) => path));
  const fresh = [...arrivals.values()].filter(({ path }) => !paths.has(path));
  return { items: [...kept, ...fresh], edited, lost };
}

/**
 * Puts files back in their old places, which may be their seats, and leaves the rest as it is now.
 * @param {Item[]} held @param {Item[]} lost @param {Item[]} before
 */
export function restored(held, lost, before) {
  const order = [...before, ...held].map(({ path }) => path);
  const others = held.filter((item) => !lost.some(({ path }) => path === item.path));
  return [...others, ...lost].sort((a, b) => order.indexOf(a.path) - order.indexOf(b.path));
}

/** @param {Item} item @returns {File} As it should be on a disk. */
export function fileOf({ path, content }) {
  // Without the byte order mark, Excel takes UTF-8 for the local code page.
  const needsMark = typeof content === "string" && /\.[ct]sv$/i.test(path);
  return new File([needsMark ? "\ufeff" : "", content], nameOf(path));
}
