/** Runs the engine. One message is its compiled code, and each of the others a question. */

import "./wasm_exec.js";

/** @import { Question } from "./engine.js" */
/** @typedef {{importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} Runtime */
/** @typedef {{Go: new () => Runtime, answer: (question: Question) => void}} Globals Set by Go's glue and the engine. */

const go = /** @type {Globals} */ (/** @type {unknown} */ (globalThis));
const fail = () => postMessage({ failed: true });

/** @param {WebAssembly.Module} code */
async function start(code) {
  const runtime = new go.Go();
  // It runs for good, unless it runs out of memory.
  runtime.run(await WebAssembly.instantiate(code, runtime.importObject)).then(fail, fail);
}

let started = Promise.resolve();
addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | Question>} */ { data }) => {
  if ("route" in data) started.then(() => go.answer(data)).catch(fail);
  else started = start(data);
});
