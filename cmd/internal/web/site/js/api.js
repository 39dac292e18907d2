/** The JSON API, which is where all the rules live. */

/** @typedef {number | string} Value A string when too big for a number. */
/** @typedef {{tiles: Value[], target: Value}} Game */
/** @typedef {{value: Value | null, away: Value | null, steps: string[], expression: string | null}} Outcome */
/** @typedef {Game & Outcome} Answer */
/** @typedef {Answer & {solutions: number, difficulty: number | null}} GradedAnswer */
/** @typedef {{valid: boolean, exact: boolean, value: Value | null, away: Value | null, score: number, reason?: string}} Verdict */
/** @typedef {{step: string | null, steps_left: number, value: Value | null, away: Value | null}} Hint */
/** @typedef {{target: number, away: number | null, steps: number | null}} TargetOutcome */
/** @typedef {Record<string, string>} Query */

/**
 * @template T
 * @param {string} url
 * @param {RequestInit} init
 * @returns {Promise<T>}
 */
async function call(url, init) {
  const response = await fetch(url, init).catch((/** @type {Error} */ error) => {
    throw error.name === "AbortError" ? error : new Error("the server cannot be reached");
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

/**
 * @template T
 * @param {string} route
 * @param {Query} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const get = (route, query, signal) => call(`/api/${route}?${new URLSearchParams(query)}`, { signal });

/** @param {Game} game */
export const queryOf = (game) => ({ tiles: game.tiles.join(" "), target: String(game.target) });

/** @type {(query: Query, signal?: AbortSignal) => Promise<Answer>} */
export const lookup = (query, signal) => get("lookup", query, signal);

/** @type {(query: Query) => Promise<Game[]>} */
export const deal = (query) => get("deal", query);

/** @type {(game: Game, answer: string) => Promise<Verdict>} */
export const check = ({ tiles, target }, answer) =>
  call("/api/check", { method: "POST", body: JSON.stringify({ tiles, target, answer }) });

/** @type {(hand: Game) => Promise<Hint>} */
export const hint = (hand) => call("/api/hint", { method: "POST", body: JSON.stringify(hand) });

/** Returns a source of signals, each of which cancels the one before. */
export function latestOnly() {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return current.signal;
  };
}
