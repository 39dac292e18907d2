/** Chooses Train's next game. Nothing here touches the page. */

import { keyOf } from "./log/entry.js";
import { dueAgain, shuffled } from "./misses.js";
import { progressOf } from "./progress.js";
import { logOdds, suitableChance } from "./rating.js";
import { handicap, suspected } from "./weakness.js";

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
 * is taken. The rarer the method, the fewer, so that each deal tries under 100 games.
 * @type {Record<string, number>}
 */
const choices = {
  add: 4, factorise: 10, split: 10, "divide-larges": 10, steps: 2, "divide-back": 4, "shared-division": 2, 937.5: 4,
};
const usualChoices = 24;

/** Returns a fresh attempt at a game, with its tiles in another order. */
export const replayOf = (/** @type {Log} */ log, /** @type {Game} */ game, random = Math.random) =>
  ({ tiles: shuffled(game, random), target: game.target, attempt: log.nextAttempt(game) });

/**
 * Every other game goes to the method that is most in doubt, since its games both tell most and teach most.
 * The rest take turns, and luck keeps them from being foreseen.
 * @param {ReturnType<typeof progressOf>} progress
 * @param {Pick<Dealer, "log" | "random">} dealer
 */
function nextMethod({ suspects, suitable }, { log, random }) {
  const dealt = log.entries.filter(({ attempt }) => attempt === 1).map(({ kind }) => kind?.method);
  const suspect = suspects.find(({ named, suspicion }) => named || suspicion > suspected);
  // Once it is named there is less to learn, and its misses are coming back too.
  if (suspect && !dealt.slice(suspect.named ? -3 : -1).includes(suspect.method)) return suspect.method;
  const others = suitable.filter((method) => method !== dealt.at(-1) && method !== suspect?.method);
  const turns = others.map((method) => ({ method, last: dealt.lastIndexOf(method) + 3 * random() }));
  return turns.sort((a, b) => a.last - b.last)[0]?.method ?? suitable[0];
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
  const name = chosen?.name ?? nextMethod(progress, { log, random }) ?? "";
  const drill = drills.find((one) => one.name === name);
  const count = String(choices[name] ?? usualChoices);
  const games = await deal({ ...drill?.deal, count, columns: "tiles,target,chance" });

  const isWeak = progress.suspects.some(({ method, named }) => named && method === name);
  const level = logOdds(suitableChance(progress.rating.strength - (isWeak ? handicap : 0)));
  const example = drill?.example && keyOf(drill.example);
  const attempts = games.filter((game) => keyOf(game) !== example).map(({ tiles, target, chance }) => ({
    tiles,
    target,
    attempt: log.nextAttempt({ tiles, target }),
    offLevel: Math.abs(logOdds(chance) - level),
  }));
  return attempts.sort((a, b) => a.attempt - b.attempt || a.offLevel - b.offLevel)[0];
}
