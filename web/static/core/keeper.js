// Writes one screen's work to the store as it changes.

import { freshId } from "./chance.js";
import { one, say } from "./dom.js";
import { busy, notify } from "./status.js";
import { dropStash, listWork, readWork, saveWork, stash } from "./store.js";

/** @typedef {import("./store.js").Work} Work */

/** One line for every screen, so that a screen reads what the one before it wrote. */
let writing = Promise.resolve();

export const allWritten = () => writing;

/**
 * The record that the address names. With `resume`, a bare address means this page's latest.
 * @param {import("./router.js").Visit} visit
 * @returns {Promise<Work | null>}
 */
export async function openWork(visit, { resume = false } = {}) {
  const found = await findWork(visit, resume);
  await takeCarried(visit);
  // The page may have been left meanwhile, and the screen must not mount on the next one.
  visit.signal.throwIfAborted();
  return found;
}

/**
 * A link from a command's page names, as `files_of`, the work that holds its options' files.
 * @param {import("./router.js").Visit} visit
 */
async function takeCarried(visit) {
  const { files_of: id, ...query } = visit.query;
  if (id === undefined) return;
  await writing;
  const source = await readWork(id).catch(() => null);
  Object.assign(visit, { query, carried: source?.state.choices?.files });
  if (!visit.carried) notify(say("notHere"));
}

/** @param {import("./router.js").Visit} visit @param {boolean} resume */
async function findWork({ path, query, hash }, resume) {
  const resumes = resume && !hash && !Object.keys(query).length;
  if (!query.work && !resumes) return null;
  // With `typed`, the address holds all of the work, so a friend who is sent it lacks nothing.
  const isMissed = query.work && !query.typed;
  try {
    await writing;
    const id = query.work ?? (await listWork()).find((w) => w.path === path && !w.deleted)?.id;
    const found = id ? await readWork(id) : null;
    if (found?.path === path) return found;
    if (isMissed) notify(say("notHere"));
  } catch {
    if (isMissed) notify(say("notHere"));
  }
  return null;
}

export class Keeper {
  /** Empty until there is something to keep. */
  id;
  #version;
  #writer = freshId();
  /** @type {import("./store.js").Draft | null} */
  #unsaved = null;
  #hasFailed = false;
  #onCopy;

  /**
   * @param {Work | null} kept
   * @param {AbortSignal} signal
   * @param {() => void} onCopy The work has a new id.
   */
  constructor(kept, signal, onCopy) {
    this.id = kept?.id ?? "";
    this.#version = kept?.version ?? 0;
    this.#onCopy = onCopy;
    const stashUnsaved = () => this.#unsaved && stash(this.#stamped(this.#unsaved));
    addEventListener("pagehide", stashUnsaved, { signal });
    addEventListener("beforeunload", (event) => this.#hasFailed && event.preventDefault(), {
      signal,
    });
  }

  /** @param {import("./store.js").Draft} draft */
  keep(draft) {
    this.id ||= freshId();
    this.#unsaved = draft;
    writing = busy(writing.then(() => this.#write()));
  }

  /** @param {import("./store.js").Draft} draft @returns {Work} */
  #stamped(draft) {
    return { ...draft, id: this.id, version: this.#version, writer: this.#writer };
  }

  async #write() {
    const draft = this.#unsaved;
    if (!draft) return;
    try {
      const saved = await saveWork(this.#stamped(draft));
      if (this.#unsaved === draft) this.#unsaved = null;
      if (!this.#version) navigator.storage?.persisted().then(askToPersist);
      dropStash(this.#writer);
      this.#version = saved.version;
      this.#hasFailed = false;
      if (saved.id !== this.id) {
        this.id = saved.id;
        this.#onCopy();
        notify(say("copied", { name: saved.name }));
      }
    } catch {
      this.#hasFailed = true;
    }
    one("#unsaved").hidden = !this.#hasFailed;
  }
}

/** @param {boolean} isPersistent */
function askToPersist(isPersistent) {
  // Firefox would put a question to the player. The others decide by themselves.
  if (!isPersistent && !navigator.userAgent.includes("Firefox")) navigator.storage.persist();
}
