// One state, one view. The address, the store, the question and all that is drawn follow from it.

import { one } from "./dom.js";
import { ask } from "./door.js";
import { Follower } from "./follower.js";
import { Keeper } from "./keeper.js";
import { setAddress } from "./router.js";
import { hold, showProgress, showTrouble } from "./status.js";
import { packer } from "./store.js";

export { openWork } from "./keeper.js";

/**
 * @template R
 * @typedef {import("./follower.js").Reply<R>} Reply
 */

/**
 * @template S, R
 * @typedef {object} Plan
 * @property {S} state Plain JSON and Uint8Arrays. It is replaced, and never changed in place.
 * @property {(state: S, reply: Reply<R>) => void} draw
 * @property {(state: S) => import("./door.js").Question | null} [question]
 * @property {(state: S) => Record<string, string | number>} [address]
 * @property {(state: S, last: R | null) => Pick<import("./store.js").Draft, "name" | "kinds" | "files"> | null} [work]
 *   Null while there is nothing worth keeping.
 * @property {(fault: import("./door.js").Fault) => boolean} [shows] `draw` has shown this fault.
 */

/**
 * @typedef {object} How
 * @property {boolean} [typing] More is likely to come, so the question waits a moment.
 * @property {string} [step] Makes it a step for Back. Typing under one name is a single step.
 * @property {boolean} [undo] `undo` returns to the state before it.
 */

const TYPING = 250;
const MOST_STEPS_BACK = 200;

/** @template S @template [R=any] */
export class Screen {
  /** @type {S} */
  state;
  visit;
  #plan;
  #keeper;
  /** @type {Follower<R>} */
  #follower;
  /** @type {S[]} */
  #before = [];
  /** @type {S[]} */
  #after = [];
  #typingIn = "";
  /** @type {ReturnType<NonNullable<Plan<S, R>["work"]>>} */
  #described;
  /** @type {(() => void) | null} */
  #release = null;
  /** @type {((reply: Reply<R>) => void)[]} */
  #waiting = [];
  /** @type {import("./door.js").Fault | null} */
  #troubling = null;

  /**
   * @param {import("./router.js").Visit} visit
   * @param {import("./store.js").Work | null} kept What `openWork` found.
   * @param {Plan<S, R>} plan
   */
  constructor(visit, kept, plan) {
    this.visit = visit;
    this.state = plan.state;
    this.#plan = plan;
    this.#described = kept;
    this.#keeper = this.#keeperOf(kept);
    this.#follower = new Follower({
      ask,
      keyOf: (question) => JSON.stringify(packer.pack(question).packed),
      onReply: () => this.#answered(),
      onProgress: (progress) => showProgress(progress, () => this.#follower.cancel()),
    });
    visit.signal.addEventListener("abort", () => {
      this.#follower.follow(null);
      this.#settle();
    });
  }

  get reply() {
    return this.#follower.reply;
  }

  /** Its record's, once it has one. */
  get workId() {
    return this.#keeper.id;
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  get canRedo() {
    return this.#after.length > 0;
  }

  /** Looking at something never changes it, so this saves only files that a link has carried here. */
  start() {
    if (this.visit.carried && !this.workId) this.#keep();
    this.#follow({});
  }

  /** @param {(state: S) => S} change @param {How} how */
  update(change, how = {}) {
    const next = change(this.state);
    if (next === this.state || this.visit.signal.aborted) return;
    if (how.undo) {
      this.#before = [...this.#before.slice(-MOST_STEPS_BACK), this.state];
      this.#after = [];
    }
    this.state = next;
    this.#keep();
    this.#follow(how);
  }

  /**
   * Goes on in a new record, and leaves the old one as it is.
   * @param {S} state
   * @param {How & {keep?: boolean}} how With `keep: false` it is saved only once it is changed.
   */
  begin(state, { keep = true, ...how } = {}) {
    if (this.visit.signal.aborted) return;
    this.#keeper = this.#keeperOf(null);
    [this.state, this.#before, this.#after, this.#described] = [state, [], [], null];
    if (keep) this.#keep();
    this.#follow(how);
  }

  undo() {
    this.#travel(this.#before, this.#after);
  }

  redo() {
    this.#travel(this.#after, this.#before);
  }

  /** @returns {Promise<Reply<R>>} When nothing is awaited any more. */
  settled() {
    if (this.reply.status !== "waiting") return Promise.resolve(this.reply);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  redraw() {
    if (this.visit.signal.aborted) return;
    const { status, fault } = this.reply;
    one("main").dataset.reply = status;
    this.#plan.draw(this.state, this.reply);
    const troubling = fault && !this.#plan.shows?.(fault) ? fault : null;
    if (troubling !== this.#troubling) showTrouble(troubling, () => this.#retry());
    this.#troubling = troubling;
    this.#settle();
  }

  /** @param {import("./store.js").Work | null} kept */
  #keeperOf(kept) {
    return new Keeper(kept, this.visit.signal, () => this.#writeAddress(false));
  }

  /** @param {S[]} from @param {S[]} to */
  #travel(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.state);
    this.update(() => state);
  }

  #retry() {
    this.#follower.retry();
    this.redraw();
  }

  /** @param {How} how */
  #follow({ typing = false, step = "" }) {
    if (this.visit.signal.aborted) return;
    this.#writeAddress(Boolean(step) && !(typing && step === this.#typingIn));
    this.#typingIn = typing ? step : "";
    this.#follower.follow(this.#plan.question?.(this.state) ?? null, typing ? TYPING : 0);
    this.redraw();
  }

  /** @param {boolean} isStep */
  #writeAddress(isStep) {
    if (this.visit.signal.aborted) return;
    const query = { ...this.#plan.address?.(this.state) };
    setAddress(this.visit.path, this.workId ? { ...query, work: this.workId } : query, isStep);
  }

  /** Work that has been emptied keeps its last content, and what follows is new work. */
  #keep() {
    this.#described = this.#plan.work?.(this.state, this.reply.last) ?? null;
    if (!this.#described) {
      if (this.workId) this.#keeper = this.#keeperOf(null);
      return;
    }
    const [path, query] = [this.visit.path, this.#plan.address?.(this.state)];
    const title = one("h1").textContent ?? "";
    this.#keeper.keep({ path, query, title, ...this.#described, state: this.state });
  }

  #answered() {
    // Only an answer can tell of what kinds some files are.
    const now =
      this.reply.result && this.#described && this.#plan.work?.(this.state, this.reply.result);
    if (now && String(now.kinds) !== String(this.#described?.kinds)) this.#keep();
    this.redraw();
  }

  #settle() {
    if (this.reply.status === "waiting") {
      this.#release ??= hold();
      return;
    }
    for (const resolve of this.#waiting.splice(0)) resolve(this.reply);
    this.#release?.();
    this.#release = null;
  }
}
