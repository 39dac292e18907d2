/** One round, as the log holds it. */

/** @import { Game, Value } from "../api.js" */
/** @import { Times } from "../clock.js" */
/** @import { Position } from "../position.js" */
/**
 * @typedef {{value: Value, away: Value, score: number, exact: boolean, steps: string[]}} Try
 * It has only the steps that made its value.
 */
/** @typedef {Game & {attempt: number, day?: string}} Attempt */
/** @typedef {{chance: number | null, method: string | null, trick: string | null}} Kind What sort of game it is. */
/**
 * @typedef {object} Entry
 * @property {Value[]} tiles
 * @property {Value} target
 * @property {number} attempt From 1. Only the first at a game scores.
 * @property {number} at When it began.
 * @property {number} [took] In milliseconds, once it is over.
 * @property {string} [day] If it is the first attempt at that day's game.
 * @property {"playing" | "marking" | "over"} phase
 * @property {Try | null} nearest
 * @property {boolean} [helped] By a hint, or by having no clock.
 * @property {boolean} [timedOut]
 * @property {string[]} [working] The steps that stood at the end, if they are not the nearest try's.
 * @property {Kind} [kind]
 * @property {boolean} [carried] It is from before the log, and so is in the carried totals.
 * @property {Play} [play] Until it is over.
 */
/**
 * @typedef {object} Play
 * @property {string} page Where it is being played.
 * @property {Times | null} times Null with the clock off.
 * @property {number} stopped
 * @property {Position[]} positions The last is the present one, and Undo drops it.
 * @property {string[]} unmarked Tries that were made in time.
 * @property {string} typed
 */

const phases = ["playing", "marking", "over"];

/**
 * Names a game, in any order of its tiles.
 * @param {Game} game
 */
export const keyOf = ({ tiles, target }) => `${tiles.map(String).sort().join()};${target}`;

/** @param {Attempt} entry */
export const idOf = (entry) => `${keyOf(entry)}#${entry.attempt}`;

/** @type {(a: Try | null, b: Try | null) => Try | null} The first, unless the second is nearer. */
export const nearer = (a, b) => (!a || (b && Number(b.away) < Number(a.away)) ? b : a);

/** @type {(entry: Entry) => string[]} The steps to review. */
export const stepsOf = ({ working, nearest }) => working ?? nearest?.steps ?? [];

/**
 * Reports whether a round can be set beside the show's: a first, timed attempt at a solvable game, with no hint.
 * @param {Entry} entry
 */
export const isRated = ({ phase, attempt, helped, carried, kind }) =>
  phase === "over" && attempt === 1 && !helped && !carried && Boolean(kind?.chance);

/**
 * Joins two copies of a round. The newer wins, unless the older is in a later phase.
 * @param {Entry} older
 * @param {Entry} newer
 * @returns {Entry}
 */
export function merge(older, newer) {
  const further = phases.indexOf(older.phase) > phases.indexOf(newer.phase) ? older : newer;
  const nearest = nearer(older.nearest, newer.nearest);
  const helped = older.helped || newer.helped;
  const kind = newer.kind ?? older.kind;
  const day = newer.day ?? older.day;
  return { ...further, nearest, ...(helped && { helped }), ...(kind && { kind }), ...(day && { day }) };
}
