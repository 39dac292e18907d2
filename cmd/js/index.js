/** The Numbers game of Countdown. types.d.ts describes each function. */

import { Engine } from "./engine.js";

/** @import { Numeric, Options } from "./types.js" */
/** @import * as Package from "./types.js" */

// A worker starts only when the others are busy, and each may take a gigabyte.
const engine = new Engine({ mostWorkers: 4 });
const usualSeconds = 60;

/** @type {(tiles: Iterable<Numeric>) => {tiles: string}} */
const tilesOf = (tiles) => ({ tiles: typeof tiles === "string" ? tiles : [...tiles].join(", ") });

/** @type {(tiles: Iterable<Numeric>, target: Numeric) => {tiles: string, target: string}} */
const gameOf = (tiles, target) => ({ ...tilesOf(tiles), target: String(target) });

/** @type {(name: string) => string} */
const flagOf = (name) => name.replace(/[A-Z]/g, "-$&").toLowerCase();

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
    if (value !== undefined && value !== null) query.set(flagOf(name), String(value));
  }
  const reply = await engine.ask({ route, query: String(query), body }, 1000 * timeout, signal);
  const result = JSON.parse(reply.body);
  if (reply.status === 200) return result;
  const unknown = Object.keys(options).find((name) => flagOf(name) === result.unknown);
  throw new Error(unknown ? `${route} has no option "${unknown}"` : result.error);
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

/** @type {typeof Package.map} */
export const map = async (tiles, options) => call("map", { ...options, ...tilesOf(tiles) });

/** @type {(answer: Package.Attempt | readonly Package.Attempt[]) => answer is Package.Chat} */
const isChat = (answer) => Array.isArray(answer) && answer[0]?.role !== undefined;

/**
 * Returns an answer as text. Of a chat, that is the assistant's last message, less its thinking and tools.
 * @param {Package.Attempt} answer
 * @param {Package.CheckOptions} options
 */
function textOf(answer, { extract, answerPattern }) {
  if (isChat(answer)) {
    const content = answer.filter(({ role }) => role === "assistant").at(-1)?.content ?? "";
    if (typeof content === "string") return content;
    return content.flatMap(({ type = "text", text }) => (/^(output_)?text$/.test(type) ? [text] : [])).join("\n");
  }
  if (!Array.isArray(answer)) return String(answer ?? "");
  if (!extract && !answerPattern) return answer.join("; ");
  throw new Error("the answer is an array: if it holds separate answers, give samples: true");
}

/**
 * @param {Iterable<Numeric>} tiles
 * @param {Numeric} target
 * @param {Package.Attempt | readonly Package.Attempt[]} answer
 * @param {Package.CheckOptions & {samples?: boolean}} options
 */
async function checkAny(tiles, target, answer, { samples = false, ...options } = {}) {
  const game = gameOf(tiles, target);
  /** @type {(one: Package.Attempt) => Promise<Package.Verdict>} */
  const mark = (one) => call("check", { ...options, ...game }, textOf(one, options));
  if (!samples) return mark(/** @type {Package.Attempt} */ (answer));
  if (!Array.isArray(answer) || isChat(answer)) throw new Error("with samples, the answer must be an array of answers");
  const answers = /** @type {readonly Package.Attempt[]} */ (answer);
  return Promise.all(answers.map(async (one, sample) => ({ ...(await mark(one)), sample })));
}

export const check = /** @type {typeof Package.check} */ (checkAny);

/** @type {typeof Package.deal} */
export const deal = async (options) => call("deal", { ...options });
