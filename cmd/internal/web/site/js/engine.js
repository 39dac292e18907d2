/** The engine of the site with no server: the service as WebAssembly, in a Worker. */

/** @typedef {{route: string, query: string, body: string}} Question */
/** @typedef {{status: number, body: string}} Reply */
/** @typedef {{question: Question, resolve: (reply: Reply) => void}} Job */

/** @type {Promise<WebAssembly.Module> | null} */
let code = null;

/**
 * A host may not know the engine's type. A new response is slower, so it is made only then.
 * @param {Response} response
 */
function asWasm(response) {
  const type = "application/wasm";
  return response.headers.get("Content-Type") === type ? response : new Response(response.body, { headers: { "Content-Type": type } });
}

/** Compiles the engine as it arrives, and only once, so that a Worker can be replaced quickly. */
function loadEngine() {
  code ??= fetch("engine.wasm")
    .then((response) => WebAssembly.compileStreaming(asWasm(response)))
    .catch(() => {
      code = null;
      throw new Error("the solver could not be loaded");
    });
  return code;
}

/** A search can be stopped only by ending its Worker, so one question is put at a time. */
export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job[]} The first is being answered. */
  #jobs = [];
  #timer = 0;
  #patience;

  /** @param {number} patience The most milliseconds for a question, or 0 never to stop one. */
  constructor(patience) {
    this.#patience = patience;
  }

  /**
   * @param {Question} question
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  async ask(question, signal) {
    await loadEngine();
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const job = { question, resolve };
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        this.#abandon(job);
      });
      if (this.#jobs.push(job) === 1) this.#next();
    });
  }

  /** @param {Job} job */
  #abandon(job) {
    if (this.#jobs[0] !== job) this.#jobs = this.#jobs.filter((other) => other !== job);
    // Most questions end sooner than a new Worker would start.
    else if (this.#patience) this.#stopAfter(100);
  }

  #next() {
    clearTimeout(this.#timer);
    const [job] = this.#jobs;
    if (!job) return;
    this.start().postMessage(job.question);
    if (this.#patience) this.#stopAfter(this.#patience);
  }

  /** Starts the Worker, if there is none. It need not wait for the engine to arrive. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = (this.#worker = new Worker("worker.js"));
    loadEngine().then(
      (module) => {
        worker.postMessage(module);
        dispatchEvent(new Event("engine"));
      },
      () => this.#stop("the solver could not be loaded"),
    );
    worker.onerror = () => this.#stop("the solver could not be started");
    worker.onmessage = (/** @type {MessageEvent<Reply | {progress: number} | {failed: true}>} */ { data }) => {
      if ("progress" in data) return dispatchEvent(new CustomEvent("solving", { detail: data.progress }));
      if ("failed" in data) return this.#stop("the solver ran out of memory");
      this.#jobs.shift()?.resolve(data);
      return this.#next();
    };
    return worker;
  }

  /** @param {number} milliseconds */
  #stopAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stop(`the search reached its time limit of ${this.#patience / 1000} s`), milliseconds);
  }

  /** @param {string} error */
  #stop(error) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#jobs.shift()?.resolve({ status: 503, body: JSON.stringify({ error }) });
    this.#next();
  }
}
