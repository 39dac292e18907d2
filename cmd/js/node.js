/** The package in Node, which has its own way to read a file and start a worker. */

import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import { platform } from "./engine.js";

platform.compile = async () => WebAssembly.compile(await readFile(new URL("./engine.wasm", import.meta.url)));

platform.spawn = (receive) => {
  // The script's own flags, such as --eval, are not the worker's.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive).on("error", () => receive({ failed: true }));
  return {
    send: (message) => worker.postMessage(message),
    // An idle worker must not keep the script from ending.
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};

export * from "./index.js";
