/** The log as a file, to carry to another device. */

import { isDay } from "../days.js";
import { totalNames } from "./log.js";

/** @import { Entry, Kind, Try } from "./entry.js" */
/** @import { History, Log } from "./log.js" */

const format = "numbers-history";
const version = 2;
export const mostBytes = 20e6;

/** @param {Log} log */
export const write = (log) => JSON.stringify({ format, version, ...log.history });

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
const isSound = ({ tiles, target, attempt, at, took = 0, day, drill, phase, nearest, working = [], kind, play }) =>
  Array.isArray(tiles) && tiles.length > 0 && tiles.length <= 20 && tiles.every(isValue) && isValue(target) &&
  Number.isInteger(attempt) && attempt > 0 && isCount(at) && phase === "over" && !play && areSteps(working) &&
  isCount(took) && (day === undefined || isDay(day)) && isWord(drill ?? null) &&
  (nearest ? isTry(nearest) : nearest === null) &&
  (kind ? isKind(kind) : kind === undefined);

/**
 * Returns the history in a file, or throws if any of it is bad.
 * @param {string} text
 * @returns {History}
 */
export function read(text) {
  /** @type {{format?: string, version?: number} & Partial<History> | null} */
  let file;
  try {
    file = JSON.parse(text);
  } catch (cause) {
    throw new Error("that file is cut short, or is not a history from this site", { cause });
  }
  if (file?.format !== format || !Array.isArray(file.rounds)) {
    throw new Error("that file is not a history from this site");
  }
  if (![1, version].includes(file.version ?? 0)) throw new Error("that history is from a newer version of this site");
  const { rounds, reset = 0 } = file;
  const bad = rounds.findIndex((round) => !round || !isSound(round));
  if (bad >= 0) throw new Error(`round ${bad + 1} of that file is damaged`);
  const carried = [file.carried ?? []].flat(); // version 1 has one, and not a list
  const figures = carried.flatMap((totals) => totalNames.map((name) => totals?.[name]));
  if (!file.carried || ![reset, ...figures].every(isCount)) throw new Error("the totals of that file are damaged");
  return { rounds, carried, reset };
}
