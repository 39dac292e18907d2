/** What the scripts need of a browser and a server, for tests that have neither. */

import { Log } from "../site/js/log/log.js";

/** @import { Entry } from "../site/js/log/entry.js" */

/** One browser's storage, which several tabs may share. */
export function fakeStorage(/** @type {Record<string, unknown>} */ stored = {}, room = Infinity) {
  const items = new Map(Object.entries(stored).map(([name, value]) => [name, JSON.stringify(value)]));
  return {
    /** @type {<T>(name: string, otherwise: T) => T} */
    recall: (name, otherwise) => JSON.parse(items.get(name) ?? "null") ?? otherwise,
    /** @type {(name: string, value: unknown) => boolean} */
    keep: (name, value) => (items.has(name) || items.size < room) && Boolean(items.set(name, JSON.stringify(value))),
    /** @type {(name: string) => void} */
    forget: (name) => void items.delete(name),
    names: () => [...items.keys()],
  };
}

const illegal = {
  valid: false, exact: false, value: null, away: null, score: 0, steps: [], operands: [], code: "reused",
};

/** A tab, whose checker knows only single sums of two numbers. */
export function fakeWorld(storage = fakeStorage()) {
  const world = {
    log: new Log(storage),
    time: 1000,
    online: true,
    now: () => world.time,
    /** @type {(error: unknown) => boolean} */
    isFinal: (error) => error instanceof RangeError,
    /** @type {import("../site/js/round.js").World["check"]} */
    async check({ target }, answer) {
      if (!world.online) throw new Error("the server cannot be reached");
      if (answer.length > 100) throw new RangeError("too long");
      const [, left, right] = /^(\d+)\+(\d+)$/.exec(answer)?.map(Number) ?? [];
      if (!left || !right) return illegal;
      const value = left + right;
      const away = Math.abs(value - Number(target));
      const working = { steps: [`${answer}=${value}`], operands: [{ left, right, result: value }] };
      return { valid: true, exact: away === 0, value, away, score: away === 0 ? 10 : 7, ...working };
    },
  };
  return world;
}

/**
 * Returns a round that is over. Its number gives it a game of its own.
 * @param {number} n
 * @param {boolean} solved
 * @param {Partial<Entry>} more
 * @returns {Entry}
 */
export const finished = (n, solved, more = {}) => ({
  tiles: [1, 2, 3, 4, 5, 6],
  target: 100 + n,
  attempt: 1,
  at: n,
  phase: "over",
  nearest: solved ? { value: 100 + n, away: 0, score: 10, exact: true, steps: [] } : null,
  kind: { chance: 0.7, method: "adjust", trick: null },
  ...more,
});

/** Returns a seeded source of numbers from 0 up to 1: Park and Miller's. */
export const seeded = (/** @type {number} */ seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
