/** The JSON API, which is where all the rules live. The host says who answers it. */

import { ask } from "./host.js";

/** @typedef {number | string} Value A string when too big for a number. */
/** @typedef {{tiles: Value[], target: Value}} Game */
/** @typedef {{value: Value | null, away: Value | null, steps: string[], expression: string | null}} Outcome */
/** @typedef {Game & Outcome} Answer */
/** @typedef {{solutions: number, difficulty: number | null, chance: number | null, effort: number | null}} Grade */
/** @typedef {Answer & Grade & {method: string, trick: string | null, explanation: string[]}} Explained */
/** @typedef {{left: Value, right: Value, result: Value}} Operands */
/** @typedef {{steps: string[], operands: Operands[]}} Working Legal steps. */
/** @typedef {{valid: boolean, exact: boolean, value: Value | null, away: Value | null, score: number}} Mark */
/** @typedef {Mark & Working & {reason?: string, code?: string}} Verdict */
/** @typedef {{review: {step: string, away: Value | null}[], lost_at: number | null}} Review */
/** @typedef {{step: string | null, steps_left: number, value: Value | null, away: Value | null, idea?: string}} Hint */
/** @typedef {Grade & {target: number, away: number | null, step_count: number | null}} Reach */
/** @typedef {Reach & {expression?: string | null}} TargetOutcome The expression comes if answers are asked for. */
/** @typedef {Game & {method: string, title: string, when: string, large: number}} Lesson */
/** @typedef {Record<string, string>} Query */

/** On the UK show 10 away still scores, and so it does on every page. */
export const within = 10;

/** An error that the API gave. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, limit?: string, option?: string, fault?: string}} reply
   */
  constructor(status, { error, limit, option, fault }) {
    super(error);
    this.status = status;
    this.limit = limit;
    this.option = option;
    this.fault = fault;
  }
}

/** @type {<T>(route: string, query: Query, body: string, signal?: AbortSignal) => Promise<T>} */
async function call(route, query, body, signal) {
  const reply = await ask({ route, query: String(new URLSearchParams(query)), body }, signal);
  signal?.throwIfAborted();
  if (!/^[[{]/.test(reply.body)) throw new Error("the server's reply makes no sense");
  if (reply.status !== 200) throw new Refusal(reply.status, JSON.parse(reply.body));
  return JSON.parse(reply.body);
}

/** @type {<T>(route: string, query: Query, signal?: AbortSignal) => Promise<T>} */
export const get = (route, query, signal) => call(route, { ...query, within: String(within) }, "", signal);

/** @type {<T>(route: string, query: Query, body: Game & {answer?: string}) => Promise<T>} */
const post = (route, query, body) => call(route, { ...query, within: String(within) }, JSON.stringify(body));

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
export const refusedWith = (error, ...statuses) => error instanceof Refusal && statuses.includes(error.status);

/**
 * Reports whether asking again would only fail again.
 * @param {unknown} error
 */
export const isFinal = (error) => refusedWith(error, 400, 409, 413, 422);

/** @param {Game} game */
export const queryOf = (game) => ({ tiles: game.tiles.join(" "), target: String(game.target) });

/**
 * Reports whether a game is small enough to have an easiest way.
 * @param {Game} game
 */
export const isExplainable = ({ tiles }) => tiles.length <= 6;

/**
 * Reports whether games under some rules have distinct solutions, grades and an easiest way.
 * @param {Query} rules
 */
export const isPlain = (rules) =>
  !rules.join && !rules.decimals && !rules["in-order"] && !/[!^√]|sqrt|\*\*/.test(rules.operators ?? "");

/** @type {Record<string, Query> | undefined} */
let named;

/** Resolves to the options that each named variant stands for. */
export async function variants() {
  named ??= /** @type {Record<string, Query>} */ (await call("variants", {}, ""));
  return named;
}

/** @type {(query: Query, signal?: AbortSignal) => Promise<Answer>} */
export const lookup = (query, signal) => get("lookup", query, signal);

/** @type {(query: Query, signal?: AbortSignal) => Promise<Explained>} */
export const explain = (query, signal) => get("explain", { ...query, grade: "true" }, signal);

/** All the site's luck comes from Math.random, so that a test can fix it. */
const luck = () => ({ seed: String(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)) });

/** @type {<T extends Game = Game>(query: Query) => Promise<T[]>} The query's columns say what else a game has. */
export const deal = (query) => get("deal", { ...luck(), ...query });

/** @type {() => Promise<Lesson[]>} */
export const lessons = () => call("lessons", {}, "");

/** @type {(game: Game, answer: string) => Promise<Verdict>} */
export const check = ({ tiles, target }, answer) => post("check", { working: "true" }, { tiles, target, answer });

/** @type {(game: Game, steps: string[]) => Promise<Verdict & Review>} */
export const review = ({ tiles, target }, steps) =>
  post("check", { review: "true", working: "true" }, { tiles, target, answer: steps.join("; ") });

/** @type {(hand: Game) => Promise<Hint>} */
export const hint = (hand) => post("hint", { easiest: "true" }, hand);
