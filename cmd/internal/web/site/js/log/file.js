/** The log as a file, to carry to another device. */

import { isDay } from "../days.js";

/** @import { Entry, Kind, Try } from "./entry.js" */
/** @import { Log, Totals } from "./log.js" */

const format = "numbers-history";
export const mostBytes = 20e6;

/** @param {Log} log */
export const write = (log) => JSON.stringify({ format, version: 1, carried: log.carried, rounds: log.finished });

/** @param {unknown} n */
const isCount = (n) => typeof n === "number" && n >= 0 && n <= 8.64e15;
/** @param {unknown} value */
const isValue = (value) => ["number", "string"].includes(typeof value) && /^\d{1,2100}$/.test(String(value));
/** @param {unknown} list */
const areSteps = (list) => Array.isArray(list) && list.length < 20 && list.every((step) => typeof step === "string");
/** @param {unknown} word */
const isWord = (word) => word === null || typeof word === "string";

/** @param {Try} nearest */
const isTry = ({ value, away, score, exact, steps }) =>
  isValue(value) && isValue(away) && [0, 5, 7, 10].includes(score) && exact === (away === 0) && areSteps(steps);
/** @param {Kind} kind */
const isKind = ({ method, trick, chance }) =>
  isWord(method) && isWord(trick) && (chance === null || (typeof chance === "number" && chance > 0 && chance < 1));

/** @param {Entry} entry Unchecked, so a field may hold anything. */
const isSound = ({ tiles, target, attempt, at, took = 0, day, phase, nearest, working = [], kind, play }) =>
  Array.isArray(tiles) && tiles.length > 0 && tiles.length <= 20 && tiles.every(isValue) && isValue(target) &&
  Number.isInteger(attempt) && attempt > 0 && isCount(at) && phase === "over" && !play && areSteps(working) &&
  isCount(took) && (day === undefined || isDay(day)) &&
  (nearest ? isTry(nearest) : nearest === null) &&
  (kind ? isKind(kind) : kind === undefined);

/**
 * Adds a file's rounds to the log, and returns how many were new. A bad file changes nothing.
 * @param {Log} log
 * @param {string} text
 */
export function read(log, text) {
  /** @type {{format?: string, version?: number, carried?: Totals, rounds?: Entry[]} | null} */
  let file;
  try {
    file = JSON.parse(text);
  } catch (cause) {
    throw new Error("that file is cut short, or is not a history from this site", { cause });
  }
  if (file?.format !== format || !Array.isArray(file.rounds)) {
    throw new Error("that file is not a history from this site");
  }
  if (file.version !== 1) throw new Error("that history is from a newer version of this site");
  const { carried, rounds } = file;
  const bad = rounds.findIndex((round) => !round || !isSound(round));
  if (bad >= 0) throw new Error(`round ${bad + 1} of that file is damaged`);
  const totals = [carried?.points, carried?.games, carried?.compared, carried?.solved, carried?.expected];
  if (!carried || !totals.every(isCount)) throw new Error("the totals of that file are damaged");
  return log.take(rounds, carried);
}
