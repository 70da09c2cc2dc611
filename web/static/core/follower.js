// Keeps an answer in step with a question. An answer to an earlier question is dropped.

/**
 * @typedef {import("./door.js").Question} Question
 * @typedef {import("./door.js").Progress} Progress
 */

/**
 * @template R
 * @typedef {object} Reply
 * @property {"none" | "waiting" | "result" | "fault"} status
 * @property {R | null} result Only if it answers the present question.
 * @property {import("./door.js").Fault | null} fault Likewise.
 * @property {R | null} last The latest result, which may stay in view, dimmed, while another comes.
 */

/**
 * @typedef {object} Ends
 * @property {typeof import("./door.js").ask} ask
 * @property {(question: Question) => string} keyOf Equal for questions that have one answer.
 * @property {() => void} onReply
 * @property {(progress: Progress | null) => void} onProgress Only of a slow job.
 */

const PATIENCE = 700;

/**
 * One request is under way at a time. A quick one is left to end before the next starts, since
 * cancelling costs a worker its life, and a slow one is cancelled.
 * @template R
 */
export class Follower {
  /** @type {Reply<R>} */
  reply = { status: "none", result: null, fault: null, last: null };
  /** @type {{question: Question, key: string} | null} */
  #wanted = null;
  /** @type {{stop: AbortController, isSlow: boolean} | null} */
  #running = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #ends;

  /** @param {Ends} ends */
  constructor(ends) {
    this.#ends = ends;
  }

  /** @param {Question | null} question @param {number} delay For more typing to come. */
  follow(question, delay = 0) {
    const wanted = question && { question, key: this.#ends.keyOf(question) };
    if (wanted?.key === this.#wanted?.key) return;
    this.#wanted = wanted;
    this.#set(wanted ? "waiting" : "none");
    if (this.#running?.isSlow) this.#running.stop.abort();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#run();
    }, delay);
  }

  retry() {
    const question = this.#wanted?.question ?? null;
    this.#wanted = null;
    this.follow(question);
  }

  cancel() {
    this.#running?.stop.abort();
  }

  /** @param {Reply<R>["status"]} status @param {Partial<Reply<R>>} found */
  #set(status, found = {}) {
    this.reply = { status, result: null, fault: null, last: this.reply.last, ...found };
  }

  async #run() {
    const wanted = this.#wanted;
    if (!wanted || this.#running || this.#pause || this.reply.status !== "waiting") return;
    const running = { stop: new AbortController(), isSlow: false };
    this.#running = running;
    /** @type {Progress} */
    let progress = { done: 0, steps: 0 };
    const timer = setTimeout(() => {
      running.isSlow = true;
      if (this.#wanted === wanted) this.#ends.onProgress(progress);
      else running.stop.abort();
    }, PATIENCE);
    /** @param {Progress} latest */
    const onProgress = (latest) => {
      progress = latest;
      if (running.isSlow && this.#wanted === wanted) this.#ends.onProgress(latest);
    };
    const signal = running.stop.signal;
    const { result, fault } = await this.#ends.ask(wanted.question, { signal, onProgress });
    clearTimeout(timer);
    this.#running = null;
    if (running.isSlow) this.#ends.onProgress(null);
    if (this.#wanted !== wanted) return void this.#run();
    if (fault) this.#set("fault", { fault });
    else this.#set("result", { result, last: result });
    this.#ends.onReply();
  }
}
