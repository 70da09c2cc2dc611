// A painted document as a file, and as a piece of work in the store. Pure.

/** @typedef {{kind: string, name?: string}} Named */

/** A name is kept as it is typed, and tidied only here. @param {Named} document @param {string} fallback */
export function fileOf(document, fallback) {
  /** @param {string} key @param {unknown} value */
  const tidied = (key, value) =>
    key === "name" && typeof value === "string" ? value.trim() || undefined : value;
  const stem = nameOf(document, fallback)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  return { path: `${stem || document.kind}.json`, content: JSON.stringify(document, tidied, 1) };
}

/** @param {Named} document @param {string} fallback */
function nameOf(document, fallback) {
  return String(document.name ?? "").trim() || fallback;
}

/** @param {Named} document @param {string} fallback Its name, if it has none of its own. */
export function draftOf(document, fallback) {
  const name = nameOf(document, fallback);
  return { name, kinds: [document.kind], files: [fileOf(document, fallback)] };
}
