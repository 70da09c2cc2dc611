// From a file to a piece of work in its kind's editor, and from there to a command's page.

import { freshId } from "../core/chance.js";
import { one, say } from "../core/dom.js";
import { ask } from "../core/door.js";
import { nameOf } from "../core/files.js";
import { Picker } from "../core/picker.js";
import { go } from "../core/router.js";
import { busy, choose, showTrouble } from "../core/status.js";
import { saveWork } from "../core/store.js";
import { artOf } from "./art.js";
import { asFiles, editionOf, filesNamedIn, stemOf } from "./work.js";

/**
 * @typedef {import("../core/files.js").Item} Item
 * @typedef {object} Found As jobs/cards.py gives it.
 * @property {string} path
 * @property {string} title Its editor's.
 * @property {import("./values.js").Entry} document
 * @property {Record<string, string>} files In Base64.
 * @property {import("../core/faults.js").Diagnostic[]} remarks
 */

/** @param {import("./work.js").Draft} draft @param {string} unnamed What "Your work" holds of it. */
export function described(draft, unnamed) {
  const name = String(draft.document.name || draft.document.faction || unnamed);
  const called = editionOf(draft) ? `${name} (${editionOf(draft)})` : name;
  return { name: called, kinds: [draft.document.kind], files: asFiles(draft, stemOf(draft)) };
}

/** @param {import("../core/store.js").Draft} work */
export async function goOnWith(work) {
  try {
    const { id } = await saveWork({ ...work, id: freshId(), version: 0, writer: freshId() });
    await go(work.path, { work: id });
    return true;
  } catch {
    one("#unsaved").hidden = false;
    return false;
  }
}

/** @param {Item[]} files @param {Record<string, string>} values @returns {Promise<Found[]>} */
export async function readCards(files, values = {}) {
  const { result, fault } = await ask({ path: "cards/open", values, files: { files } });
  showTrouble(fault);
  return result?.found ?? [];
}

/** @param {Found} found */
export function tellRemarks({ remarks }) {
  if (remarks.length) showTrouble({ error: say("readWithRemarks"), diagnostics: remarks });
}

/** @param {Found} found @returns {Promise<import("./work.js").State>} */
async function stateOf({ document, files }) {
  const text = JSON.stringify(document);
  const arts = Object.entries(files).map(async ([path, coded]) => {
    const content = Uint8Array.from(atob(coded), (letter) => letter.charCodeAt(0));
    const art = await artOf({ path, content }, text.includes(`"art":${JSON.stringify(path)}`));
    return filesNamedIn(document, [art]).length ? art : { ...art, stays: true };
  });
  return { document, files: await Promise.all(arts), drafts: [] };
}

/**
 * @param {import("../core/router.js").Visit} visit
 * @param {(items: Item[]) => boolean} [takes] The editor has its own use for these.
 * @param {(state: import("./work.js").State) => void} [instead] For a browser that keeps no work.
 */
export function listenForFiles(visit, takes, instead) {
  /** @param {Item[]} items */
  async function open(items) {
    const every = await busy(readCards(items));
    const labels = every.map(({ path, document }) =>
      [nameOf(path), document.name ?? document.faction].filter(Boolean).join(": "),
    );
    const found = every[every.length > 1 ? await choose(say("whichCards"), labels) : 0];
    if (found && !visit.signal.aborted) await busy(begin(found));
  }
  /** @param {Found} found */
  async function begin(found) {
    const [state, { title, path: file }] = [await stateOf(found), found];
    const path = `cards/${state.document.kind}`;
    const isOpen = await goOnWith({ path, title, state, ...described(state, nameOf(file)) });
    if (!isOpen && path === visit.path) instead?.(state);
    tellRemarks(found);
  }
  const change = (/** @type {Item[]} */ items) => takes?.(items) || open(items);
  new Picker(one("#open"), visit, { items: () => [], change, anywhere: true });
}
