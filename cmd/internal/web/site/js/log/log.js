/**
 * The log of a player's rounds. Every total, rating and chart is worked out from it.
 *
 * Each round is stored under a name of its own, so tabs that play different rounds cannot
 * undo each other. Two that play the same one merge what they know, and a merge never loses a point.
 */

import { carriedRounds, carriedTotals } from "./carried.js";
import { idOf, isRated, merge } from "./entry.js";

/** @import { Game } from "../api.js" */
/** @import { Entry } from "./entry.js" */
/** @typedef {{points: number, games: number, compared: number, solved: number, expected: number}} Totals */
/** @typedef {Pick<typeof import("../storage.js"), "recall" | "keep" | "forget" | "names">} Storage */

const prefix = "round ";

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
    // If two tabs wrote at once, storage may hold the worse copy.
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

  get finished() {
    return this.entries.filter(({ phase }) => phase === "over");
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

  /** @returns {Totals} Of the rounds that ended since the score was last reset. */
  get totals() {
    const since = this.#storage.recall("reset", 0);
    const totals = since ? { points: 0, games: 0, compared: 0, solved: 0, expected: 0 } : this.carried;
    for (const entry of this.finished) {
      const ended = entry.at + (entry.took ?? 0);
      if (entry.attempt > 1 || entry.carried || ended < since) continue;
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
    const own = carriedTotals(this.#storage);
    return own.games > 0 ? own : this.#storage.recall("carried", own);
  }

  /**
   * Adds the rounds that it lacks, and returns how many. If there is no room for all, it adds none.
   * @param {Entry[]} entries
   * @param {Totals} carried
   */
  take(entries, carried) {
    const byId = new Map(entries.map((entry) => [idOf(entry), entry]));
    const fresh = [...byId.values()].filter((entry) => !this.#entries.has(idOf(entry)));
    const failed = fresh.findIndex((entry) => !this.put(entry));
    if (failed >= 0) {
      for (const entry of fresh.slice(0, failed + 1)) {
        this.#entries.delete(idOf(entry));
        this.#storage.forget(prefix + idOf(entry));
      }
      throw new Error("this browser has no room for those rounds");
    }
    if (carried.games > this.carried.games) this.#storage.keep("carried", carried);
    return fresh.length;
  }
}
