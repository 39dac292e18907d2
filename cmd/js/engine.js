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
/** @typedef {{question: Question, patience: number, resolve: (reply: Reply) => void}} Job */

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

/** A search can be stopped only by ending its worker, so one question is put at a time. */
export class Engine {
  /** @type {Thread | null} */
  #thread = null;
  /** @type {Job[]} The first is being answered. */
  #jobs = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #options;

  /**
   * A lasting engine finishes an abandoned question, since ending its worker would lose the solved pool.
   * @param {{lasting?: boolean, onProgress?: (share: number) => void}} options
   */
  constructor(options = {}) {
    this.#options = options;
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
      loadEngine().then((module) => signal?.aborted || (this.#jobs.push(job) === 1 && this.#next(module)), reject);
    });
  }

  /** @param {Job} job */
  #abandon(job) {
    if (this.#jobs[0] !== job) this.#jobs = this.#jobs.filter((other) => other !== job);
    // Most questions end sooner than a new worker would start.
    else if (!this.#options.lasting) this.#stopAfter(100);
  }

  /** @param {WebAssembly.Module} module */
  #next(module) {
    clearTimeout(this.#timer);
    const [job] = this.#jobs;
    if (!job) return this.#thread?.setBusy(false);
    this.#thread ??= this.#spawn(module);
    this.#thread.setBusy(true);
    this.#thread.send(job.question);
    if (job.patience) this.#stopAfter(job.patience);
  }

  /** @param {WebAssembly.Module} module */
  #spawn(module) {
    const thread = platform.spawn((message) => {
      if (thread !== this.#thread) return;
      if ("progress" in message) return this.#options.onProgress?.(message.progress);
      if ("failed" in message) return this.#stop({ error: "the solver could not start, or ran out of memory" });
      this.#jobs.shift()?.resolve(message);
      this.#next(module);
    });
    thread.send(module);
    return thread;
  }

  /** @param {number} milliseconds */
  #stopAfter(milliseconds) {
    clearTimeout(this.#timer);
    const error = `the search reached its time limit of ${milliseconds / 1000} s`;
    this.#timer = setTimeout(() => this.#stop({ error, limit: "time" }), milliseconds);
  }

  /** @param {{error: string, limit?: string}} refusal */
  async #stop(refusal) {
    clearTimeout(this.#timer);
    this.#thread?.end();
    this.#thread = null;
    const module = await loadEngine();
    this.#jobs.shift()?.resolve({ status: 503, body: JSON.stringify(refusal) });
    this.#next(module);
  }
}
