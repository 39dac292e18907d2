/** The JSON API, which is where all the rules live. It is asked of the server or, if there is none, of a Worker. */

import { Engine } from "./engine.js";
import { standalone } from "./host.js";

/** @import { Question, Reply } from "./engine.js" */
/** @typedef {number | string} Value A string when too big for a number. */
/** @typedef {{tiles: Value[], target: Value}} Game */
/** @typedef {{value: Value | null, away: Value | null, steps: string[], expression: string | null}} Outcome */
/** @typedef {Game & Outcome} Answer */
/** @typedef {{solutions: number, difficulty: number | null, chance: number | null}} Grade */
/** @typedef {Answer & Grade & {explanation: string[]}} Explained */
/** @typedef {{valid: boolean, exact: boolean, value: Value | null, away: Value | null, score: number, steps: string[], reason?: string, code?: string}} Verdict */
/** @typedef {{step: string | null, steps_left: number, value: Value | null, away: Value | null, idea?: string}} Hint */
/** @typedef {Grade & {target: number, away: number | null, steps: number | null}} TargetOutcome */
/** @typedef {Record<string, string>} Query */

/** An error that the API gave, or with status 0, a failure to reach it. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   */
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

/** A server gives up on its own work sooner than this. */
const patience = 12_000;

/**
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
async function askServer({ route, query, body }, signal) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  signal?.addEventListener("abort", () => stop.abort());
  try {
    const response = await fetch(`api/${route}?${query}`, { signal: stop.signal, ...(body && { method: "POST", body }) });
    return { status: response.status, body: await response.text() };
  } catch {
    signal?.throwIfAborted();
    throw new Refusal(0, stop.signal.aborted ? "the server did not answer in time" : "the server cannot be reached");
  } finally {
    clearTimeout(timer);
  }
}

// Questions about all games have a Worker of their own, which holds the solved pool and is never ended.
const [searches, surveys] = [new Engine(patience), new Engine(0)];
if (standalone) searches.start();

/** @type {typeof askServer} */
const askEngine = (question, signal) => (["stats", "find"].includes(question.route) ? surveys : searches).ask(question, signal);

/**
 * @template T
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function call(question, signal) {
  const { status, body } = await (standalone ? askEngine : askServer)(question, signal);
  signal?.throwIfAborted();
  if (!/^[[{]/.test(body)) throw new Refusal(0, "the server's reply makes no sense");
  if (status !== 200) throw new Refusal(status, JSON.parse(body).error);
  return JSON.parse(body);
}

/**
 * @template T
 * @param {string} route
 * @param {Query} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export const get = (route, query, signal) => call({ route, query: String(new URLSearchParams(query)), body: "" }, signal);

/** @type {<T>(route: string, query: Query, body: Game & {answer?: string}) => Promise<T>} */
const post = (route, query, body) => call({ route, query: String(new URLSearchParams(query)), body: JSON.stringify(body) });

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
export const refusedWith = (error, ...statuses) => error instanceof Refusal && statuses.includes(error.status);

/** @param {Game} game */
export const queryOf = (game) => ({ tiles: game.tiles.join(" "), target: String(game.target) });

/**
 * Reports whether a game is like the show's, so that it has an easiest way.
 * @param {Game} game
 */
export const isLikeTheShow = ({ tiles, target }) =>
  tiles.length === 6 && tiles.every((tile) => Number(tile) <= 999) && Number(target) >= 100 && Number(target) <= 999;

/** @type {(query: Query, signal?: AbortSignal) => Promise<Answer>} */
export const lookup = (query, signal) => get("lookup", query, signal);

/** @type {(query: Query, signal?: AbortSignal) => Promise<Explained>} */
export const explain = (query, signal) => get("explain", { ...query, grade: "true" }, signal);

/** @type {(query: Query) => Promise<Game[]>} */
export const deal = (query) => get("deal", query);

/** @type {(game: Game, answer: string, rules: Query) => Promise<Verdict>} */
export const check = ({ tiles, target }, answer, rules) => post("check", { ...rules, working: "true" }, { tiles, target, answer });

/** @type {(hand: Game, rules: Query) => Promise<Hint>} */
export const hint = (hand, rules) => post("hint", { ...rules, easiest: "true" }, hand);
