/**
 * The log of a player's rounds. Every total, rating and chart is worked out from it.
 *
 * Each round is stored under a name of its own, so tabs that play different rounds cannot
 * undo each other. Two that play the same one merge what they know, and a merge never loses a point.
 */

import { carriedRounds, carriedTotals } from "./carried.js";
import { better, idOf, isRated, merge } from "./entry.js";

/** @import { Game } from "../api.js" */
/** @import { Entry } from "./entry.js" */
/** @typedef {{points: number, games: number, compared: number, solved: number, expected: number}} Totals */
/** @typedef {{rounds: Entry[], carried: Totals[], reset: number}} History What travels between browsers. */
/** @typedef {Pick<typeof import("../storage.js"), "recall" | "keep" | "forget" | "names">} Storage */

const prefix = "round ";

export const totalNames = /** @type {const} */ (["points", "games", "compared", "solved", "expected"]);

/**
 * Each browser's totals from before the log never change, so they are known by their figures.
 * @param {Totals[]} totals
 * @returns {Totals[]}
 */
function distinct(totals) {
  const texts = totals.filter(({ games }) => games > 0).map((one) => JSON.stringify(one, [...totalNames]));
  return [...new Set(texts)].sort().map((text) => JSON.parse(text));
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
    this.#sorted ??= [...this.#entries.values()].sort((a, b) => a.at - b.at || (idOf(a) < idOf(b) ? -1 : 1));
    return this.#sorted;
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
    const { rounds, carried, reset } = this.history;
    const totals = { points: 0, games: 0, compared: 0, solved: 0, expected: 0 };
    for (const name of totalNames) {
      for (const earlier of reset ? [] : carried) totals[name] += earlier[name];
    }
    for (const entry of rounds) {
      const ended = entry.at + (entry.took ?? 0);
      if (entry.attempt > 1 || entry.carried || ended < reset) continue;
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

  /** @returns {History} */
  get history() {
    const imported = this.#storage.recall("carried", /** @type {Totals | Totals[]} */ ([]));
    const carried = distinct([carriedTotals(this.#storage), imported].flat());
    return { rounds: this.finished, carried, reset: this.#storage.recall("reset", 0) };
  }

  /**
   * Returns the totals as they would be if another history were merged in.
   * @param {History} other
   */
  totalsWith(other) {
    const kept = new Map();
    const trial = new Log({
      recall: (name, otherwise) => kept.get(name) ?? otherwise,
      keep: (name, value) => Boolean(kept.set(name, value)),
      forget: (name) => void kept.delete(name),
      names: () => [],
    });
    trial.take(this.history);
    trial.take(other);
    return trial.totals;
  }

  /**
   * Merges in another history, and counts the rounds that it changed. If there is no room for all, it takes none.
   * @param {History} other
   */
  take({ rounds, carried, reset }) {
    const before = new Map(this.#entries);
    for (const round of rounds) {
      const known = this.#entries.get(idOf(round));
      const entry = known ? better(known, round) : round;
      if (JSON.stringify(entry) === JSON.stringify(known) || this.put(entry)) continue;
      this.#restore(before);
      throw new Error("this browser has no room for those rounds");
    }
    const own = this.history;
    if (carried.length > 0) this.#storage.keep("carried", distinct([...own.carried, ...carried]));
    if (reset > own.reset) this.resetScore(reset);
    const improved = [...before].filter(([id, entry]) => entry !== this.#entries.get(id)).length;
    return { added: this.#entries.size - before.size, improved };
  }

  /** @param {Map<string, Entry>} before */
  #restore(before) {
    const changed = [...this.#entries].filter(([id, entry]) => entry !== before.get(id));
    for (const [id] of changed) {
      this.#entries.delete(id);
      this.#storage.forget(prefix + id);
    }
    for (const entry of changed.flatMap(([id]) => before.get(id) ?? [])) this.put(entry);
  }
}
