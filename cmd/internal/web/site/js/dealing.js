/** Chooses Train's next game. Nothing here touches the page. */

import { keyOf } from "./log/entry.js";
import { dueAgain, shuffled } from "./misses.js";
import { progressOf } from "./progress.js";
import { logOdds, suitableChance } from "./rating.js";
import { likelihoodOf, strengthOf } from "./weakness.js";

/** @import { Game, Query } from "./api.js" */
/** @import { Drill } from "./drills.js" */
/** @import { Attempt } from "./log/entry.js" */
/** @import { Log } from "./log/log.js" */
/**
 * @typedef {object} Dealer What dealing needs from outside, which tests replace.
 * @property {Log} log
 * @property {Drill[]} drills
 * @property {(query: Query) => Promise<(Game & {chance: number})[]>} deal
 * @property {() => number} random
 */

/**
 * A search for one method at one chance may never end. So a few games are dealt, and the nearest
 * is taken. The rarer the method, the fewer, so that each deal tries about 50 games.
 * @type {Record<string, number>}
 */
const choices = { add: 3, factorise: 6, split: 10, "divide-larges": 8, steps: 2, "divide-back": 4, "shared-division": 3 };
const usualChoices = 16;

/** Returns a fresh attempt at a game, with its tiles in another order. */
export const replayOf = (/** @type {Log} */ log, /** @type {Game} */ game, random = Math.random) =>
  ({ tiles: shuffled(game, random), target: game.target, attempt: log.nextAttempt(game) });

/**
 * Returns the method most likely to be the weak one, since its games both tell most and teach most.
 * For variety, and for a standard to compare it with, none comes more than twice running.
 * @param {ReturnType<typeof progressOf>} progress
 */
function nextMethod({ theories, methods, lastMethods: [last, before] }) {
  const fresh = methods.filter((method) => method !== last || method !== before);
  return fresh.sort((a, b) => likelihoodOf(theories, b) - likelihoodOf(theories, a))[0];
}

/**
 * @param {Dealer} dealer
 * @param {Drill} [chosen] The drill that the player is in.
 * @returns {Promise<Attempt | undefined>}
 */
export async function nextGame({ log, drills, deal, random }, chosen = undefined) {
  const missed = !chosen && dueAgain(log.entries);
  if (missed) return replayOf(log, missed, random);
  const progress = progressOf(log.entries);
  const name = chosen?.name ?? nextMethod(progress) ?? "";
  const drill = drills.find((one) => one.name === name);
  const count = String(choices[name] ?? usualChoices);
  const games = await deal({ ...drill?.deal, count, columns: "tiles,target,chance" });

  const level = logOdds(suitableChance(strengthOf(progress.theories, name)));
  const example = drill?.example && keyOf(drill.example);
  const attempts = games.filter((game) => keyOf(game) !== example).map(({ tiles, target, chance }) => ({
    tiles,
    target,
    attempt: log.nextAttempt({ tiles, target }),
    offLevel: Math.abs(logOdds(chance) - level),
  }));
  return attempts.sort((a, b) => a.attempt - b.attempt || a.offLevel - b.offLevel)[0];
}
