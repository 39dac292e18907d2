/** The Numbers game of Countdown. types.d.ts describes each function. */

import { Engine } from "./engine.js";

/** @import { Numeric, Options } from "./types.js" */
/** @import * as Package from "./types.js" */

// A worker starts only when the others are busy, and each may take a gigabyte.
const engine = new Engine({ mostWorkers: 4 });
const usualSeconds = 60;

/** @type {(tiles: Iterable<Numeric>, target: Numeric) => {tiles: string, target: string}} */
const gameOf = (tiles, target) => ({
  tiles: typeof tiles === "string" ? tiles : [...tiles].join(", "),
  target: String(target),
});

/**
 * @template T
 * @param {string} route
 * @param {Options} options
 * @param {string} body
 * @returns {Promise<T>}
 */
async function call(route, { signal, timeout = usualSeconds, ...options }, body = "") {
  // Go's timers do not fire during a search here, so the time is kept outside it.
  if (typeof timeout !== "number" || !(timeout >= 0 && timeout < 2e6)) {
    throw new Error(`timeout takes a number of seconds, not ${timeout}`);
  }
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(options)) {
    const flag = name.replace(/[A-Z]/g, "-$&").toLowerCase();
    if (value !== undefined && value !== null) query.set(flag, String(value));
  }
  const reply = await engine.ask({ route, query: String(query), body }, 1000 * timeout, signal);
  if (reply.status !== 200) throw new Error(JSON.parse(reply.body).error);
  return JSON.parse(reply.body);
}

/** @type {(route: string) => <T>(tiles: Iterable<Numeric>, target: Numeric, options?: Options) => Promise<T>} */
const asking = (route) => async (tiles, target, options) => call(route, { ...options, ...gameOf(tiles, target) });

/** @type {typeof Package.lookup} */
export const lookup = asking("lookup");

/** @type {typeof Package.solutions} */
export const solutions = asking("solutions");

/** @type {typeof Package.explain} */
export const explain = asking("explain");

/** @type {typeof Package.moves} */
export const moves = asking("moves");

/** @type {typeof Package.hint} */
export const hint = asking("hint");

/**
 * @param {Iterable<Numeric>} tiles
 * @param {Numeric} target
 * @param {string | readonly string[]} answer
 * @param {Package.CheckOptions & {samples?: boolean}} options
 */
async function checkAny(tiles, target, answer, { samples = false, ...options } = {}) {
  const game = gameOf(tiles, target);
  /** @type {(text: string) => Promise<Package.Verdict>} */
  const mark = (text) => call("check", { ...options, ...game }, text);
  if (typeof answer === "string" && samples) throw new Error("with samples, the answer must be an array");
  if (typeof answer === "string") return mark(answer);
  if (samples) return Promise.all(answer.map(async (text, sample) => ({ ...(await mark(text)), sample })));
  if (options.extract || options.answerPattern) {
    throw new Error("the answer is an array: if it holds separate answers, give samples: true");
  }
  return mark(answer.join("; "));
}

export const check = /** @type {typeof Package.check} */ (checkAny);

/** @type {typeof Package.deal} */
export const deal = async (options) => call("deal", { ...options });
