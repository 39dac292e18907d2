/** One round, as the log holds it. */

import { isOnTheDay } from "../days.js";

/** @import { Game, Value } from "../api.js" */
/** @import { Times } from "../clock.js" */
/** @import { Position } from "../position.js" */
/**
 * @typedef {{value: Value, away: Value, score: number, exact: boolean, steps: string[]}} Try
 * It has only the steps that made its value.
 */
/** @typedef {Game & {attempt: number, day?: string, drill?: string}} Attempt */
/** @typedef {{chance: number | null, method: string | null, trick: string | null}} Kind What sort of game it is. */
/**
 * @typedef {object} Entry
 * @property {Value[]} tiles
 * @property {Value} target
 * @property {number} attempt From 1. Only the first at a game scores.
 * @property {number} at When it began.
 * @property {number} [took] In milliseconds, once it is over.
 * @property {string} [day] If it is the first attempt at that day's game.
 * @property {boolean} [onTheDay] It replaced a try that was made on that day, and so keeps its place in a streak.
 * @property {string} [drill] The one that it was played in.
 * @property {"playing" | "marking" | "over"} phase
 * @property {Try | null} nearest
 * @property {boolean} [helped] By a hint, by more time or no clock, or by being a lesson's example.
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
 * Reports whether a round was a first, timed attempt at a solvable game, with no hint.
 * @param {Entry} entry
 */
export const isUnaided = ({ phase, attempt, helped, carried, kind }) =>
  phase === "over" && attempt === 1 && !helped && !carried && Boolean(kind?.chance);

/** @param {Entry} entry */
const wasTold = ({ drill, kind }) => drill !== undefined && [kind?.method, kind?.trick].includes(drill);

/**
 * Reports whether a round can be set beside the show's, where nobody is told the method.
 * @param {Entry} entry
 */
export const isRated = (entry) => isUnaided(entry) && !wasTold(entry);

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

/**
 * Chooses between two histories' rounds at one game, in the same way whichever comes first.
 * @param {Entry} a
 * @param {Entry} b
 * @returns {Entry}
 */
export function better(a, b) {
  /** @param {Entry} entry */
  const awayOf = ({ nearest }) => Number(nearest?.away ?? Infinity);
  const undated = { day: undefined, onTheDay: undefined };
  const [first = "", second = ""] = [a, b].map((entry) => JSON.stringify({ ...entry, ...undated }));
  const order =
    phases.indexOf(b.phase) - phases.indexOf(a.phase) ||
    Number(b.carried ?? false) - Number(a.carried ?? false) || // or its points would count twice
    awayOf(a) - awayOf(b) ||
    a.at - b.at ||
    second.length - first.length || // of two copies, the fuller
    Number(first > second);
  const day = a.day ?? b.day;
  const best = { ...(order > 0 ? b : a), ...(day && { day }) };
  return !isOnTheDay(best) && (isOnTheDay(a) || isOnTheDay(b)) ? { ...best, onTheDay: true } : best;
}
