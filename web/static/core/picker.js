// The one file picker: files, folders, drops and "Your work". It reads at once, since a browser
// forbids reading a file that has been saved again since it was chosen.

import { all, button, make, one, refill, say } from "./dom.js";
import {
  isLitter,
  isPicture,
  MOST_BYTES,
  MOST_FILES,
  merged,
  restored,
  usablePath,
} from "./files.js";
import { allWritten } from "./keeper.js";
import { busy, choose, notify, showTrouble } from "./status.js";
import { listWork, readWork } from "./store.js";

/**
 * @typedef {import("./files.js").Item} Item
 * @typedef {[path: string, file: File][]} Found
 * @typedef {object} Owner
 * @property {() => Item[]} items
 * @property {(items: Item[], added: Item[]) => unknown} change
 * @property {boolean} [anywhere] It takes what is dropped on any part of the page.
 */

const MOST_PICTURES_LISTED = 4;
const MOST_NAMED = 5;
/** @param {Item[]} items @returns {(item: Item) => boolean} */
const isNotIn = (items) => (item) => !items.some(({ path }) => path === item.path);

export class Picker {
  #element;
  #owner;
  #signal;
  #drawn = "";
  /** @type {Item[] | null} */
  #beforeRemoving = null;

  /** @param {HTMLElement} element @param {{signal: AbortSignal}} visit @param {Owner} owner */
  constructor(element, { signal }, owner) {
    this.#element = element;
    this.#owner = owner;
    this.#signal = signal;
    for (const input of /** @type {HTMLInputElement[]} */ (all("[type=file]", element))) {
      input.addEventListener("change", async () => {
        const files = [...(input.files ?? [])];
        await this.#read(files.map((file) => [file.webkitRelativePath || file.name, file]));
        input.value = "";
      });
    }
    const area = owner.anywhere ? document.body : (element.closest(".field") ?? element);
    area.addEventListener("drop", (event) => this.#dropped(/** @type {DragEvent} */ (event)), {
      signal,
    });
    area.addEventListener("dragover", () => element.classList.add("over"), { signal });
    area.addEventListener("dragleave", () => element.classList.remove("over"), { signal });
    one("[data-kept]", element)?.addEventListener("click", () => this.#takeWork());
    if (one("[data-kept]", element)) busy(this.#offerWork());
  }

  /** @param {Item[]} items */
  draw(items) {
    const paths = items.map(({ path }) => path).join("\n");
    if (paths === this.#drawn) return;
    this.#drawn = paths;
    const pictures = items.filter(({ path }) => isPicture(path));
    const folded = pictures.length > MOST_PICTURES_LISTED ? pictures : [];
    const rows = items.filter((item) => !folded.includes(item)).map((item) => this.#row(item));
    if (folded.length) {
      const open = Boolean(one("details[open]", this.#element));
      const summary = make("summary", {}, say("pictures", { n: folded.length }));
      const list = make("ul", {}, ...folded.map((item) => this.#row(item)));
      rows.push(make("li", {}, make("details", { open }, summary, list)));
    }
    refill(one("ul", this.#element), rows);
  }

  /** @param {Item} item */
  #row(item) {
    return make("li", {}, make("span", {}, item.path), this.remover(item.path));
  }

  /** @param {string} path A button for a list of the owner's own. */
  remover(path) {
    // A second tap would land on the row that has moved up.
    const remove = button("×", (event) => event.detail < 2 && this.remove(path), {
      className: "cross",
    });
    remove.setAttribute("aria-label", say("remove", { name: path }));
    return remove;
  }

  /** @param {string} path */
  remove(path) {
    const held = this.#owner.items();
    // One Undo serves a run of removals.
    if (one("#notice").hidden || !this.#beforeRemoving) this.#beforeRemoving = held;
    const before = restored(held, this.#beforeRemoving.filter(isNotIn(held)), this.#beforeRemoving);
    const left = held.filter((item) => item.path !== path);
    const gone = before.filter(isNotIn(left));
    this.#beforeRemoving = before;
    this.#owner.change(left, []);
    this.#offerUndo("removed", gone, before);
  }

  /** @param {Item[]} added */
  async add(added) {
    this.#beforeRemoving = null;
    const { edited } = merged(this.#owner.items(), added);
    const names = edited.map(({ path }) => path).join(", ");
    const choice = names
      ? await choose(say("editedHere", { names }), [say("keepEdits"), say("takeNew")])
      : 1;
    if (choice < 0 || this.#signal.aborted) return;
    const before = this.#owner.items();
    const { items, lost } = merged(before, added, choice === 0);
    const size = items.reduce((sum, { content }) => sum + content.length, 0);
    if (items.length > MOST_FILES || size > MOST_BYTES)
      return showTrouble({ error: say("tooMuch") });
    this.#owner.change(items, added);
    if (lost.length) this.#offerUndo("replaced", lost, before);
  }

  /** @param {string} word @param {Item[]} lost @param {Item[]} before */
  #offerUndo(word, lost, before) {
    const paths = lost.map(({ path }) => path);
    const names = [...paths.slice(0, MOST_NAMED), ...(paths[MOST_NAMED] ? ["…"] : [])].join(", ");
    const run = () => this.#owner.change(restored(this.#owner.items(), lost, before), lost);
    notify(say(word, { names }), { label: say("undo"), run });
  }

  /** @param {DragEvent} event */
  #dropped(event) {
    const dropped = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    for (const picker of all(".picker.over")) picker.classList.remove("over");
    if (event.defaultPrevented || !dropped.length) return;
    event.preventDefault();
    const finding = dropped.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), /** @type {File} */ (item.getAsFile())];
      return entry?.isDirectory ? filesUnder(entry) : /** @type {Found} */ ([[file.name, file]]);
    });
    this.#read(Promise.all(finding).then((lists) => lists.flat()));
  }

  /** @param {Found | Promise<Found>} finding */
  async #read(finding) {
    const items = await busy(itemsOf(finding));
    if (items.length) await this.add(items);
  }

  async #suitable() {
    /** @type {string[]} */
    const kinds = this.#element.dataset.kinds?.match(/[\w-]+/g) ?? [];
    await allWritten();
    const own = new URLSearchParams(location.search).get("work");
    const records = await listWork().catch(() => []);
    return records.filter(
      (work) =>
        !work.deleted &&
        work.id !== own &&
        work.files.length > 0 &&
        (!kinds.length || work.kinds.some((kind) => kinds.includes(kind))),
    );
  }

  async #offerWork() {
    one("[data-kept]", this.#element).hidden = !(await this.#suitable()).length;
  }

  async #takeWork() {
    const records = await busy(this.#suitable());
    const labels = records.map((work) =>
      make("span", {}, work.name, make("small", {}, work.title)),
    );
    const chosen = records[await choose(say("whichWork"), labels)];
    const work = chosen && (await busy(readWork(chosen.id)));
    if (work) await this.add(work.files);
  }
}

/** @param {Found | Promise<Found>} finding @returns {Promise<Item[]>} */
async function itemsOf(finding) {
  /** @param {string} word @param {Record<string, unknown>} [values] */
  const refused = (word, values) => {
    showTrouble({ error: say(word, values) });
    return [];
  };
  let reading = "";
  try {
    const every = await finding;
    const found = every.filter(([path]) => !isLitter(path));
    // A folder's files come in no order. Those that were chosen keep theirs, which may be the seats'.
    if (found.every(([path]) => path.includes("/"))) found.sort(([a], [b]) => a.localeCompare(b));
    if (!found.length) return every.length ? refused("onlyHidden") : refused("noFiles");
    const size = found.reduce((sum, [, file]) => sum + file.size, 0);
    if (found.length > MOST_FILES || size > MOST_BYTES) return refused("tooMuch");
    const items = [];
    for (const [path, file] of found) {
      reading = path;
      items.push({ path: usablePath(path), content: new Uint8Array(await file.arrayBuffer()) });
    }
    const odd = found.find(([path]) => usablePath(path) !== path)?.[0];
    notify(odd ? say("renamed", { old: odd, name: usablePath(odd) }) : "");
    return items;
  } catch {
    return refused("unreadable", { name: reading });
  }
}

/** @param {FileSystemEntry} entry @returns {Promise<Found>} */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [[entry.fullPath.slice(1), await new Promise((ok, fail) => file.file(ok, fail))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const next = () => new Promise((ok, fail) => reader.readEntries(ok, fail));
  /** @type {Found} */
  const found = [];
  for (let batch = await next(); batch.length && found.length <= MOST_FILES; batch = await next()) {
    for (const inner of batch) if (!isLitter(inner.name)) found.push(...(await filesUnder(inner)));
  }
  return found;
}
