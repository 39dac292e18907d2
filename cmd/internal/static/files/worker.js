/** Runs the engine. One message is its compiled code, and each of the others a request. */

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

/** @type {(code: WebAssembly.Module) => void} */
let arrive = () => {};
const started = new Promise((resolve) => (arrive = resolve)).then(start);
addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | Question>} */ { data }) => {
  if ("route" in data) started.then(() => engine.answer(data)).catch(fail);
  else arrive(data);
});
