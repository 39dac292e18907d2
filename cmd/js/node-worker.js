/** Gives a worker in Node the two globals that one in a browser has. */

import { parentPort } from "node:worker_threads";

Object.assign(globalThis, {
  postMessage: parentPort?.postMessage.bind(parentPort),
  addEventListener: parentPort?.addEventListener.bind(parentPort),
});
await import("./worker.js");
