// The one store: each piece of work is a record in IndexedDB, with its files.

import { CARRIED } from "./carry_over.js";
import { freshId } from "./chance.js";
import { say } from "./dom.js";
import { keysStarting, recall, remember } from "./local.js";
import { namesIn, Packer } from "./packing.js";

/**
 * @typedef {object} Draft What a screen keeps.
 * @property {string} path The page that opens it.
 * @property {Record<string, string | number>} [query] The rest of that page's address.
 * @property {string} title That page's.
 * @property {string} name
 * @property {string[]} kinds Those of its files, so that a picker can offer it.
 * @property {import("./files.js").Item[]} files
 * @property {any} state
 *
 * @typedef {object} Stamp
 * @property {string} id
 * @property {number} version It grows with each change, which is how a tab notices another's.
 * @property {string} [writer] The visit that wrote this version.
 * @property {number} [changed]
 * @property {number} [deleted] When. It can be brought back for a month.
 * @property {boolean} [isNamed] The player chose its name.
 *
 * @typedef {Draft & Stamp} Work
 */

const UNSAVED = "unsaved:";
const KEPT_WHEN_DELETED = 30 * 24 * 3600 * 1000;
export const packer = new Packer(freshId);
/** Tells other tabs that the list has changed. */
export const changes = new BroadcastChannel("tablesetter");
/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {string} id */
const bytesOf = (id) => IDBKeyRange.bound([id], [id, []]);

async function open() {
  const request = indexedDB.open("tablesetter", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("work", { keyPath: "id" });
    request.result.createObjectStore("bytes");
  };
  const database = await done(request);
  // A browser may close it at any time, and a later release may need it closed.
  database.onclose = database.onversionchange = () => {
    database.close();
    opening = null;
  };
  await carryOver(database);
  await recover(database);
  return database;
}

/**
 * @template T
 * @param {(work: IDBObjectStore, bytes: IDBObjectStore) => Promise<T>} task
 * @param {IDBTransactionMode} mode
 * @param {IDBDatabase} [database]
 */
async function transact(task, mode = "readwrite", database = undefined) {
  opening ??= open().catch((fault) => {
    opening = null;
    throw fault;
  });
  const transaction = (database ?? (await opening)).transaction(["work", "bytes"], mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = [transaction.objectStore("work"), transaction.objectStore("bytes")];
  const [result] = await Promise.all([task(stores[0], stores[1]), ended]);
  if (mode === "readwrite") changes.postMessage("");
  return result;
}

/** @param {IDBDatabase} database */
async function carryOver(database) {
  /** @type {string[]} */
  const carried = recall("carried") ?? [];
  for (const [key, convert] of Object.entries(CARRIED)) {
    if (carried.includes(key) || !recall(key)) continue;
    let draft = null;
    try {
      draft = convert(recall(key));
    } catch {
      continue; // Release 0.2.0 could not open it either.
    }
    const record = draft && { ...draft, id: `old-${key}`, version: 1, changed: Date.now() };
    /** @param {IDBObjectStore} work */
    const add = async (work) => record && !(await done(work.count(record.id))) && work.add(record);
    await transact(add, "readwrite", database);
    carried.push(key);
    remember("carried", carried);
  }
}

/** @param {IDBDatabase} database */
async function recover(database) {
  for (const key of keysStarting(UNSAVED)) {
    const packed = recall(key);
    if (packed) await write(packed, new Map(), database);
    remember(key, null);
  }
}

/**
 * For a page that is closing, when IndexedDB would be too late. The next visit takes it from there.
 * @param {Work} record
 */
export function stash(record) {
  remember(UNSAVED + record.writer, packer.pack(record).packed);
}

/** @param {string} writer Its page came back to life, and has saved after all. */
export function dropStash(writer) {
  remember(UNSAVED + writer, null);
}

/**
 * @param {Work} packed
 * @param {Map<string, import("./packing.js").Bytes>} bytes
 * @param {IDBDatabase} [database]
 */
function write(packed, bytes, database) {
  /** @param {IDBObjectStore} work @param {IDBObjectStore} contents @returns {Promise<Work>} */
  const task = async (work, contents) => {
    /** @type {Work | undefined} */
    const stored = await done(work.get(packed.id));
    const isOvertaken =
      stored && stored.version !== packed.version && stored.writer !== packed.writer;
    const record = { ...packed, version: (stored?.version ?? 0) + 1, changed: Date.now() };
    if (stored?.isNamed) Object.assign(record, { name: stored.name, isNamed: true });
    if (isOvertaken) {
      const name = say("copyOf", { name: record.name });
      Object.assign(record, { id: `${packed.id}-${packed.writer}`, name, isNamed: true });
    }
    const wanted = namesIn(record);
    const keys = /** @type {string[][]} */ (await done(contents.getAllKeys(bytesOf(record.id))));
    for (const key of keys) if (!wanted.delete(key[1])) contents.delete(key);
    for (const name of wanted) {
      const content = bytes.get(name) ?? (await done(contents.get([packed.id, name])));
      if (content) contents.put(content, [record.id, name]);
    }
    work.put(record);
    return record;
  };
  return transact(task, "readwrite", database);
}

/**
 * If another tab has changed the record since `version`, this goes into a copy, with another id.
 * @param {Work} record
 */
export function saveWork(record) {
  const { packed, bytes } = packer.pack(record);
  return write(packed, bytes);
}

/** @returns {Promise<Work[]>} The latest first, without their bytes, and with the deleted ones. */
export function listWork() {
  /** @param {IDBObjectStore} work */
  const task = async (work) =>
    (await done(work.getAll())).sort((first, second) => second.changed - first.changed);
  return transact(task, "readonly");
}

/** @param {string} id @returns {Promise<Work | null>} */
export function readWork(id) {
  return transact(async (work, contents) => {
    const [record, keys, values] = await Promise.all([
      done(work.get(id)),
      done(contents.getAllKeys(bytesOf(id))),
      done(contents.getAll(bytesOf(id))),
    ]);
    const names = /** @type {string[][]} */ (keys).map((key) => key[1]);
    const bytes = new Map(names.map((name, index) => [name, values[index]]));
    return record ? packer.unpack(record, bytes) : null;
  }, "readonly");
}

/**
 * For a list that every tab adds to. It is read and written in one step, so no entry is lost.
 * @param {string} path That of the records' page.
 * @param {(records: Work[]) => Draft | Work} revise Of those not deleted. It must hold no bytes.
 */
export function reviseWork(path, revise) {
  return transact(async (work) => {
    const records = await done(work.getAll());
    const kept = records.filter((record) => record.path === path && !record.deleted);
    const revised = { id: freshId(), version: 0, ...revise(kept) };
    work.put({ ...revised, version: revised.version + 1, changed: Date.now() });
  });
}

/** It is no new version, so a tab that has the work open goes on in it.
 * @param {string} id @param {Partial<Work>} changed */
function amend(id, changed) {
  return transact(async (work) => {
    const record = await done(work.get(id));
    if (record) work.put({ ...record, ...changed });
  });
}

/** @param {string} id @param {string} name */
export const renameWork = (id, name) => amend(id, { name, isNamed: true });
/** @param {string} id */
export const deleteWork = (id) => amend(id, { deleted: Date.now() });
/** @param {string} id */
export const restoreWork = (id) => amend(id, { deleted: undefined });

/** Frees the room of what was deleted before then. */
export function purgeWork(before = Date.now() - KEPT_WHEN_DELETED) {
  return transact(async (work, contents) => {
    for (const { id, deleted } of await done(work.getAll())) {
      if (!deleted || deleted > before) continue;
      work.delete(id);
      contents.delete(bytesOf(id));
    }
  });
}
