/** The service as WebAssembly, in a worker. The package and the site with no server both use this. */

/**
 * @typedef {{route: string, query: string, body: string, limited?: boolean}} Question
 * A limited one is as a server would take it. Any other has its game in the query, and only its answer as the body.
 */
/** @typedef {{status: number, body: string}} Reply */
/** @typedef {Reply | {progress: number} | {failed: true}} Message */
/**
 * @typedef {object} Thread
 * @property {(message: WebAssembly.Module | Question) => void} send
 * @property {(busy: boolean) => void} setBusy
 * @property {() => void} end
 */
/**
 * @typedef {object} Job
 * @property {Question} question
 * @property {number} patience
 * @property {(reply: Reply) => void} resolve
 * @property {ReturnType<typeof setTimeout>} [timer]
 */

/** What differs between a browser and Node, which replaces these. Bundlers look for each `new URL`. */
export const platform = {
  async compile() {
    const response = await fetch(new URL("./engine.wasm", import.meta.url));
    // A host may not know the engine's type. A new response is slower, so it is made only then.
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  },

  /** @type {(receive: (message: Message) => void) => Thread} */
  spawn(receive) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () => receive({ failed: true });
    return { send: (message) => worker.postMessage(message), setBusy: () => {}, end: () => worker.terminate() };
  },
};

/** @type {Promise<WebAssembly.Module> | null} */
let code = null;

/** Compiles the engine only once, so that a worker can be replaced quickly. */
export function loadEngine() {
  code ??= platform.compile().catch((cause) => {
    code = null;
    throw new Error("the solver could not be loaded", { cause });
  });
  return code;
}

/** A search can be stopped only by ending its worker, so each worker is put one question at a time. */
export class Engine {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Map<Thread, Job>} */
  #busy = new Map();
  /** @type {Thread[]} */
  #idle = [];
  #options;

  /**
   * A lasting engine finishes an abandoned question, since ending its worker would lose the solved pool.
   * @param {{mostWorkers?: number, lasting?: boolean, onProgress?: (share: number) => void}} options
   */
  constructor(options = {}) {
    this.#options = { mostWorkers: 1, ...options };
  }

  /**
   * @param {Question} question
   * @param {number} patience The most milliseconds for it, or 0 for no limit.
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  ask(question, patience, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abandon = () => {
        reject(signal?.reason);
        this.#abandon(job);
      };
      /** @type {Job} */
      const job = {
        question,
        patience,
        resolve(reply) {
          signal?.removeEventListener("abort", abandon);
          resolve(reply);
        },
      };
      signal?.addEventListener("abort", abandon);
      loadEngine().then((module) => {
        if (signal?.aborted) return;
        this.#waiting.push(job);
        this.#next(module);
      }).catch(reject);
    });
  }

  /** @param {Job} job */
  #abandon(job) {
    this.#waiting = this.#waiting.filter((other) => other !== job);
    for (const [thread, other] of this.#busy) {
      // Most questions end sooner than a new worker would start.
      if (other === job && !this.#options.lasting) this.#stopAfter(100, thread, job);
    }
  }

  /** @param {WebAssembly.Module} module */
  #next(module) {
    const job = this.#busy.size < this.#options.mostWorkers && this.#waiting.shift();
    if (!job) return;
    const thread = this.#idle.pop() ?? this.#spawn(module);
    this.#busy.set(thread, job);
    thread.setBusy(true);
    thread.send(job.question);
    if (job.patience) this.#stopAfter(job.patience, thread, job);
  }

  /** @param {WebAssembly.Module} module */
  #spawn(module) {
    const thread = platform.spawn((message) => {
      if ("progress" in message) return this.#options.onProgress?.(message.progress);
      if ("failed" in message) return this.#stop(thread, { error: "the solver could not start, or ran out of memory" });
      if (!this.#busy.has(thread)) return; // it answered just as it was ended
      thread.setBusy(false);
      this.#idle.push(thread);
      this.#finish(thread, message);
    });
    thread.send(module);
    return thread;
  }

  /**
   * @param {Thread} thread
   * @param {Reply} reply
   */
  #finish(thread, reply) {
    const job = this.#busy.get(thread);
    this.#busy.delete(thread);
    clearTimeout(job?.timer);
    job?.resolve(reply);
    loadEngine().then((module) => this.#next(module));
  }

  /**
   * @param {number} milliseconds
   * @param {Thread} thread
   * @param {Job} job
   */
  #stopAfter(milliseconds, thread, job) {
    clearTimeout(job.timer);
    const error = `the search reached its time limit of ${milliseconds / 1000} s`;
    job.timer = setTimeout(() => this.#stop(thread, { error, limit: "time" }), milliseconds);
  }

  /**
   * @param {Thread} thread
   * @param {{error: string, limit?: string}} refusal
   */
  #stop(thread, refusal) {
    thread.end();
    this.#idle = this.#idle.filter((other) => other !== thread);
    this.#finish(thread, { status: 503, body: JSON.stringify(refusal) });
  }
}
