/** The games that a player has missed, and when each comes back. Nothing here touches the page. */

import { keyOf } from "./log/entry.js";

/** @import { Game } from "./api.js" */
/** @import { Entry } from "./log/entry.js" */

/**
 * Returns the misses that have not since been solved with no help, the soonest due first, and how many new games
 * there have been since one came back. A miss is due five rounds on, and then after twice as long each time.
 * A retry that the player chose before then puts nothing off.
 * @param {Entry[]} entries The oldest first.
 */
export function missesOf(entries) {
  /** @type {Map<string, {entry: Entry, due: number, wait: number}>} */
  const missed = new Map();
  let newGames = Infinity;
  entries.forEach((entry, i) => {
    const key = keyOf(entry);
    const before = missed.get(key);
    const cameBack = before && before.due < i;
    newGames = cameBack ? 0 : newGames + Number(entry.attempt === 1);
    // Finding it with help does not make a game missed, but nor does it clear one that was.
    if (entry.nearest?.exact && !entry.helped) missed.delete(key);
    else if (before ? cameBack : entry.phase === "over" && entry.kind?.chance && !entry.nearest?.exact) {
      const wait = !before ? 5 : entry.helped ? before.wait : Math.min(2 * before.wait, 40);
      missed.set(key, { entry, due: i + wait, wait });
    }
  });
  return { waiting: [...missed.values()].sort((a, b) => a.due - b.due), newGames };
}

/**
 * Returns the miss that is longest overdue, but only after two new games, since those are what measure a player.
 * @param {Entry[]} entries The oldest first.
 */
export function dueAgain(entries) {
  const { waiting, newGames } = missesOf(entries);
  return newGames < 2 ? undefined : waiting.find(({ due }) => due < entries.length)?.entry;
}

/**
 * Returns a game's tiles in another order, if they have one.
 * @param {Game} game
 * @param {() => number} random
 */
export function shuffled({ tiles }, random = Math.random) {
  const draws = tiles.map((tile) => ({ tile, rank: random() }));
  const order = draws.sort((a, b) => a.rank - b.rank).map(({ tile }) => tile);
  return order.join() === tiles.join() ? [...order.slice(1), ...order.slice(0, 1)] : order;
}
