/**
 * The player's one record: a log of rounds. Every total, rating and chart is worked out from it.
 *
 * Each round is stored under a name of its own, so tabs that play different rounds cannot
 * undo each other. Two that play the same one merge what they know, and a merge never loses a point.
 */

/** @import { Game, Value } from "./api.js" */
/** @import { Times } from "./clock.js" */
/** @import { Position } from "./position.js" */
/** @typedef {{value: Value, away: Value, score: number, exact: boolean, steps: string[]}} Try With only the steps that made it. */
/** @typedef {{chance: number | null, method: string | null, trick: string | null}} Kind What sort of game it is. */
/**
 * @typedef {object} Entry
 * @property {Value[]} tiles
 * @property {Value} target
 * @property {number} attempt From 1. Only the first at a game scores.
 * @property {number} at When it began.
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
/** @typedef {{points: number, games: number, compared: number, solved: number, expected: number}} Totals */
/** @typedef {Pick<typeof import("./storage.js"), "recall" | "keep" | "forget" | "names">} Storage */

const prefix = "round ";
const phases = ["playing", "marking", "over"];

/**
 * Names a game, in any order of its tiles.
 * @param {Game} game
 */
export const keyOf = ({ tiles, target }) => `${tiles.map(String).sort().join()};${target}`;

/** @param {Game & {attempt: number}} entry */
export const idOf = (entry) => `${keyOf(entry)}#${entry.attempt}`;

/** @type {(a: Try | null, b: Try | null) => Try | null} The first, unless the second is nearer. */
export const nearer = (a, b) => (!a || (b && Number(b.away) < Number(a.away)) ? b : a);

/**
 * Reports whether a round can be set beside the show's: a first, timed attempt at a solvable game, with no hint.
 * @param {Entry} entry
 */
export const isRated = ({ phase, attempt, helped, carried, kind }) => phase === "over" && attempt === 1 && !helped && !carried && Boolean(kind?.chance);

/**
 * Joins two copies of a round. The newer has its way, unless the older had got further.
 * @param {Entry} older
 * @param {Entry} newer
 * @returns {Entry}
 */
function merge(older, newer) {
  const further = phases.indexOf(older.phase) > phases.indexOf(newer.phase) ? older : newer;
  const [helped, kind] = [older.helped || newer.helped, newer.kind ?? older.kind];
  return { ...further, nearest: nearer(older.nearest, newer.nearest), ...(helped && { helped }), ...(kind && { kind }) };
}

export class Log {
  #storage;
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Entry[] | null} */
  #sorted = null;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
    for (const entry of carriedRounds(storage)) this.#entries.set(idOf(entry), entry);
    for (const name of storage.names()) this.notice(name);
  }

  /**
   * Takes in what storage has under a name, which another tab may have changed.
   * @param {string} name
   */
  notice(name) {
    if (!name.startsWith(prefix)) return;
    const stored = this.#storage.recall(name, /** @type {Entry | null} */ (null));
    if (!stored?.tiles) return;
    const known = this.#entries.get(idOf(stored));
    const entry = known ? merge(known, stored) : stored;
    if (JSON.stringify(entry) !== JSON.stringify(known)) this.#remember(entry);
    // Two tabs wrote at the same moment, and this one knew better.
    if (entry.nearest?.away !== stored.nearest?.away || entry.phase !== stored.phase) this.#storage.keep(name, entry);
  }

  /** @param {Entry} entry */
  #remember(entry) {
    this.#entries.set(idOf(entry), entry);
    this.#sorted = null;
  }

  /** @param {string} id */
  get(id) {
    this.notice(prefix + id);
    return this.#entries.get(id);
  }

  /**
   * Reports whether the round will outlast the tab.
   * @param {Entry} entry
   */
  put(entry) {
    this.#remember(entry);
    return this.#storage.keep(prefix + idOf(entry), entry);
  }

  /** The oldest first. */
  get entries() {
    return (this.#sorted ??= [...this.#entries.values()].sort((a, b) => a.at - b.at));
  }

  /**
   * Returns the number of a fresh attempt at a game.
   * @param {Game} game
   */
  nextAttempt(game) {
    let attempt = 1;
    while (this.#entries.has(idOf({ ...game, attempt }))) attempt++;
    return attempt;
  }

  /** @returns {Totals} Since the score was last reset. */
  get totals() {
    const since = this.#storage.recall("reset", 0);
    const totals = since ? { points: 0, games: 0, compared: 0, solved: 0, expected: 0 } : this.carried;
    for (const entry of this.entries) {
      if (entry.phase !== "over" || entry.attempt > 1 || entry.carried || entry.at < since) continue;
      totals.points += entry.nearest?.score ?? 0;
      totals.games++;
      if (!isRated(entry)) continue;
      totals.compared++;
      totals.solved += Number(entry.nearest?.exact ?? false);
      totals.expected += entry.kind?.chance ?? 0;
    }
    return totals;
  }

  /** @param {number} now */
  resetScore(now) {
    this.#storage.keep("reset", now);
  }

  /** @returns {Totals} Those from before the log: this browser's own, or else any that were imported. */
  get carried() {
    const { recall } = this.#storage;
    const { games: compared, solved, expected } = recall("comparison", { games: 0, solved: 0, expected: 0 });
    const own = { points: recall("points", 0), games: recall("games", 0), compared, solved, expected };
    return own.games > 0 ? own : recall("carried", own);
  }

  /**
   * Adds the rounds that it lacks, and returns how many. If there is no room for all, it adds none.
   * @param {Entry[]} entries
   * @param {Totals} carried
   */
  take(entries, carried) {
    const fresh = [...new Map(entries.filter((entry) => !this.#entries.has(idOf(entry))).map((entry) => [idOf(entry), entry])).values()];
    const tried = fresh.findIndex((entry) => !this.put(entry));
    if (tried >= 0) {
      for (const entry of fresh.slice(0, tried + 1)) {
        this.#entries.delete(idOf(entry));
        this.#storage.forget(prefix + idOf(entry));
      }
      throw new Error("this browser has no room for those rounds");
    }
    if (carried.games > this.carried.games) this.#storage.keep("carried", carried);
    return fresh.length;
  }
}

/**
 * Reads the last 200 rounds as releases before the log stored them. They are left as they are.
 * @param {Storage} storage
 * @returns {Entry[]}
 */
function carriedRounds(storage) {
  /** @type {(Omit<Play, "page" | "typed"> & Pick<Entry, "phase" | "nearest"> & {key: string})[]} */
  const rounds = storage.recall("rounds", []);
  return rounds.map(({ key, phase, nearest, times, stopped, positions, unmarked }, i) => {
    const [tiles = "", target = ""] = key.split(";");
    const round = { tiles: tiles.split(",").map(asValue), target: asValue(target), attempt: 1, at: times?.started ?? (stopped || i), phase, nearest };
    if (phase === "over") return { ...round, carried: true, timedOut: stopped >= (times?.deadline ?? Infinity) };
    // Whether it had a hint was not kept.
    return { ...round, helped: true, play: { page: "play", times, stopped, positions, unmarked, typed: "" } };
  });
}

/** @param {string} digits */
const asValue = (digits) => (Number.isSafeInteger(Number(digits)) ? Number(digits) : digits);
