// The cards' real faces. Each is asked for once, the chosen one first and without a pause.

import { ask } from "../core/door.js";
import { busy, showTrouble } from "../core/status.js";
import { packer } from "../core/store.js";
import { asFiles, filesNamedIn } from "./work.js";

/**
 * @typedef {object} Face
 * @property {string} svg
 * @property {number[]} size
 * @property {number[] | null} window Where its picture lies.
 * @property {import("../core/faults.js").Diagnostic[]} warnings
 *
 * @typedef {object} Sight What is to be shown.
 * @property {import("./work.js").Draft} draft
 * @property {string[]} lists The keys of all the lists.
 * @property {string} list
 * @property {number[]} places The most urgent first.
 * @property {Record<string, string>} look The options that change a face.
 */

const AT_ONCE = 6;
const MOST_KEPT = 400;

export class Faces {
  /** @type {Map<string, Face | null>} */
  #drawn = new Map();
  /** @type {Map<string, Face>} By a card's content, and by its place. */
  #earlier = new Map();
  /** @type {Sight | null} */
  #sight = null;
  #shared = "";
  /** @type {unknown} */
  #occasion;
  /** @type {unknown} */
  #failedOn;
  #isAsking = false;
  #path;
  #signal;
  #onFace;

  /** @param {import("../core/router.js").Visit} visit @param {() => void} onFace */
  constructor({ path, signal }, onFace) {
    this.#path = `${path}/faces`;
    this.#signal = signal;
    this.#onFace = onFace;
  }

  /** @param {Sight} sight @param {{status: string}} reply After a failure, it waits for another. */
  follow(sight, reply) {
    const { draft, lists, list, look } = sight;
    const paths = artIn(settingsOf(sight), draft);
    const counts = lists.map((key) => draft.document[key]?.length);
    this.#shared = JSON.stringify([settingsOf(sight), paths, counts, list, look]);
    [this.#sight, this.#occasion] = [sight, reply];
    this.#ask();
  }

  /** @param {number} place @returns {{face?: Face, isCurrent: boolean}} An earlier face fills the wait. */
  at(place) {
    const { key, content, spot } = this.#keysOf(place);
    const face = this.#drawn.get(key);
    if (face) this.#earlier.set(spot, face);
    if (face !== undefined) return { face: face ?? undefined, isCurrent: true };
    return { face: this.#earlier.get(content) ?? this.#earlier.get(spot), isCurrent: false };
  }

  /** @param {number} place */
  #keysOf(place) {
    const { draft, list } = /** @type {Sight} */ (this.#sight);
    const card = draft.document[list]?.[place] ?? {};
    const content = JSON.stringify([list, card, artIn(card, draft)]);
    return { key: `${this.#shared}${place}${content}`, content, spot: `${list}/${place}` };
  }

  #ask() {
    const sight = this.#sight;
    if (!sight || this.#isAsking || this.#failedOn === this.#occasion || this.#signal.aborted)
      return;
    const missing = sight.places.filter((place) => !this.#drawn.has(this.#keysOf(place).key));
    const places = missing.slice(0, missing[0] === sight.places[0] ? 1 : AT_ONCE);
    if (places.length) busy(this.#fetch(sight, places));
  }

  /** @param {Sight} sight @param {number[]} places */
  async #fetch(sight, places) {
    const { draft, list, look } = sight;
    const [keys, occasion] = [places.map((place) => this.#keysOf(place)), this.#occasion];
    const shown = [settingsOf(sight), places.map((place) => draft.document[list][place])];
    const files = asFiles({ ...draft, files: filesNamedIn(shown, draft.files) }, "now", {
      small: true,
    });
    const values = { ...look, places: JSON.stringify(places.map((place) => [list, place])) };
    this.#isAsking = true;
    const { result, fault } = await ask({ path: this.#path, values, files: { files } });
    this.#isAsking = false;
    if (this.#signal.aborted) return;
    if (fault) this.#failed(fault, occasion);
    else {
      keys.forEach(({ key, content }, n) => {
        const face = result.faces?.[n] ?? null;
        this.#drawn.set(key, face);
        if (face) this.#earlier.set(content, face);
      });
    }
    const room = Math.max(MOST_KEPT, 2 * sight.places.length);
    for (const kept of [this.#drawn, this.#earlier]) {
      for (const key of [...kept.keys()].slice(0, -room)) kept.delete(key);
    }
    this.#onFace();
  }

  /** @param {import("../core/door.js").Fault} fault @param {any} reply */
  #failed(fault, reply) {
    this.#failedOn = reply;
    // Otherwise the check fails too, and says why.
    if (reply.status !== "result" || reply !== this.#occasion) return;
    showTrouble(fault, () => {
      this.#failedOn = undefined;
      this.#ask();
    });
  }
}

/** A name may come to mean another picture. @param {unknown} holder @param {Sight["draft"]} draft */
const artIn = (holder, { files }) => packer.pack(filesNamedIn(holder, files)).packed;

/** @param {Sight} sight */
const settingsOf = ({ draft, lists }) =>
  Object.entries(draft.document).filter(([key]) => !lists.includes(key));
