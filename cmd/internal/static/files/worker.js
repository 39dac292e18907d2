/** Runs the engine. The first message is its compiled code, and each later one a request. */

/** @typedef {{importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} Runtime */
/** @typedef {{route: string, query: string, body: string}} Question */

importScripts("wasm_exec.js");
const engine = /** @type {{Go: new () => Runtime, answer: (question: Question) => void}} */ (/** @type {unknown} */ (self));

/** @param {WebAssembly.Module} code */
async function start(code) {
  const runtime = new engine.Go();
  // It runs for good, unless it runs out of memory.
  runtime.run(await WebAssembly.instantiate(code, runtime.importObject)).then(fail, fail);
}

function fail() {
  postMessage({ failed: true });
}

let started = Promise.resolve();
addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | Question>} */ { data }) => {
  started = started.then(() => ("route" in data ? engine.answer(data) : start(data))).catch(fail);
});
