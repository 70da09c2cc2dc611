// Python in a worker, as the page sees it: a queue of requests, each of which can be cancelled.

/**
 * @typedef {object} Stage What Python is doing, apart from a job.
 * @property {"downloading" | "starting" | "fetching"} name
 * @property {number} [share] How much has been downloaded.
 *
 * @typedef {object} Job
 * @property {Omit<import("./worker.js").Job, "ticket">} request
 * @property {(progress: {done: number, steps: number} | Stage) => void} report
 * @property {(response: Response) => void} resolve
 * @property {(fault: unknown) => void} reject
 */

/** A cancelled job that reports no progress is waited for this long at least, in ms. */
const GRACE = 4000;

export class Python {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Stage | null} Null once it is ready. */
  #stage = null;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {{job: Job, ticket: string, timer?: ReturnType<typeof setTimeout>} | null} */
  #running = null;
  #began = 0;
  #costOfStarting = 0;

  /** @param {() => Worker} makeWorker @param {() => void} onIdle */
  constructor(makeWorker, onIdle) {
    this.makeWorker = makeWorker;
    this.onIdle = onIdle;
  }

  start() {
    if (this.#worker) return;
    this.#began = performance.now();
    this.#stage = { name: "downloading", share: 0 };
    this.#worker = this.makeWorker();
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => this.#hear({ failed: event.message || "no worker" });
  }

  /**
   * @param {Job["request"]} request @param {Job["report"]} report @param {AbortSignal} [signal]
   * @returns {Promise<Response>}
   */
  ask(request, report, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { request, report, resolve, reject };
      signal?.addEventListener("abort", () => this.#cancel(job, signal.reason), { once: true });
      this.#waiting.push(job);
      this.start();
      if (this.#stage) report(this.#stage);
      this.#next();
    });
  }

  #next() {
    if (this.#stage || this.#running) return;
    const job = this.#waiting.shift();
    if (!job) return this.onIdle();
    const ticket = URL.createObjectURL(new Blob(["."]));
    this.#running = { job, ticket };
    job.report({ done: 0, steps: 0 });
    this.#worker?.postMessage({ ...job.request, ticket }, [job.request.body]);
  }

  /** @param {any} message */
  #hear(message) {
    const job = this.#running?.job;
    if (message.failed) return this.#fail(new Error(message.failed));
    if (message.progress) return job?.report(message.progress);
    if ("fetching" in message) {
      return job?.report(message.fetching ? { name: "fetching" } : { done: 0, steps: 0 });
    }
    if ("arrived" in message) return this.#tellArrival(message.arrived);
    if (message.ready) {
      this.#stage = null;
      this.#costOfStarting = performance.now() - this.#began;
    } else {
      job?.resolve(new Response(message.body, message.head));
      this.#endJob();
    }
    this.#next();
  }

  /** @param {number} share */
  #tellArrival(share) {
    if (!this.#stage) return;
    this.#stage = share < 1 ? { name: "downloading", share } : { name: "starting" };
    this.#began = performance.now();
    for (const job of this.#waiting) job.report(this.#stage);
  }

  /** @param {Job} job @param {unknown} reason */
  #cancel(job, reason) {
    job.reject(reason);
    job.report = () => {};
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (this.#running?.job !== job) return;
    URL.revokeObjectURL(this.#running.ticket);
    const startAgain = () => {
      this.#stop();
      this.start();
    };
    this.#running.timer = setTimeout(startAgain, Math.max(GRACE, 2 * this.#costOfStarting));
  }

  /** A job that brings Python down fails alone. If Python cannot start, all do. @param {Error} fault */
  #fail(fault) {
    console.error(fault);
    const lost = this.#running ? [this.#running.job] : this.#waiting.splice(0);
    this.#stop();
    for (const job of lost) job.reject(fault);
    if (this.#waiting.length > 0) this.start();
  }

  #endJob() {
    if (!this.#running) return;
    clearTimeout(this.#running.timer);
    URL.revokeObjectURL(this.#running.ticket);
    this.#running = null;
  }

  #stop() {
    this.#endJob();
    this.#worker?.terminate();
    this.#worker = null;
  }
}
