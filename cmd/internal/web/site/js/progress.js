/** What a log says of a player. Nothing here touches the page. */

import { isRated, isUnaided } from "./log/entry.js";
import { expectation, logOdds, suitableChance } from "./rating.js";
import { likelihoodOf, practised, reach, strengthOf, sure, tested, untested } from "./weakness.js";

/** @import { Game } from "./api.js" */
/** @import { Entry } from "./log/entry.js" */
/** @import { Theory } from "./weakness.js" */
/**
 * @typedef {{games: number, solved: number, expected: number, variance: number}} Results
 * Expected is for this player, as rated at the time.
 */

/** Below this many games of a kind, its results say nothing. */
export const fewOfAKind = 5;

/**
 * The contestants' mean chance with 0 to 4 large tiles. A browser would take minutes
 * to work these out, so they are those of docs/statistics.md, and a test holds them to it.
 */
export const usualChances = [0.4501, 0.6736, 0.6165, 0.5682, 0.4903];

/** @param {Game} game */
const largeOf = ({ tiles }) => tiles.filter((tile) => Number(tile) > 10).length;

/**
 * Returns the drills that a round is an example of.
 * @param {Entry} entry
 */
const drillsOf = (entry) => [entry.kind?.method ?? [], entry.kind?.trick ?? [], `large-${largeOf(entry)}`].flat();

/** @type {(theories: Theory[], entry: Entry) => Theory[]} */
const testedBy = (theories, { kind, nearest }) =>
  tested(theories, kind?.method ?? "none", kind?.chance ?? 0, nearest?.exact ?? false);

/**
 * Returns what is known of the player's methods. Drills count here, since they are where a weakness is mended.
 * @param {Entry[]} entries The oldest first.
 */
export function findingsOf(entries) {
  let theories = untested;
  for (const entry of entries.filter(isUnaided)) {
    theories = testedBy(entry.drill ? practised(theories, entry.drill) : theories, entry);
  }
  const level = suitableChance(strengthOf(theories));
  const weakest = Object.keys(reach).find((method) => likelihoodOf(theories, method) > sure);
  const suitable = Object.entries(reach).filter(([method, [low, high]]) =>
    method === weakest || (low <= level && level <= high));
  return { theories, weakest, suitable: suitable.map(([method]) => method) };
}

/**
 * Returns what the rated rounds say.
 * @param {Entry[]} entries The oldest first.
 */
export function progressOf(entries) {
  let theories = untested;
  /** @type {number[]} After each rated round. */
  const strengths = [];
  /** @type {Map<string, Results>} By drill. */
  const results = new Map();
  for (const entry of entries.filter(isRated)) {
    const chance = entry.kind?.chance ?? 0;
    const solved = entry.nearest?.exact ?? false;
    const expected = expectation(strengthOf(theories), chance);
    for (const drill of drillsOf(entry)) {
      const sum = results.get(drill) ?? { games: 0, solved: 0, expected: 0, variance: 0 };
      sum.games++;
      sum.solved += Number(solved);
      sum.expected += expected;
      sum.variance += expected * (1 - expected);
      results.set(drill, sum);
    }
    theories = testedBy(theories, entry);
    strengths.push(strengthOf(theories));
  }
  return { strengths, results, bestLarge: bestLargeOf(results) };
}

/**
 * Returns how much stronger the player is at these, in log-odds, but drawn towards 0 while they are few.
 * @param {Results} results
 */
const edgeOf = ({ solved, expected, variance }) => (solved - expected) / (variance + 2);

/**
 * Returns how many large tiles give the player the best chance, once at least two choices have been tried enough.
 * @param {Map<string, Results>} results
 */
function bestLargeOf(results) {
  const tried = usualChances.flatMap((chance, large) => {
    const sum = results.get(`large-${large}`);
    return sum && sum.games >= fewOfAKind ? [{ large, ease: logOdds(chance) + edgeOf(sum) }] : [];
  });
  return tried.length < 2 ? undefined : tried.sort((a, b) => b.ease - a.ease)[0]?.large;
}

/**
 * Returns whether each of a drill's own games was solved, the oldest first.
 * @param {Entry[]} entries
 * @param {string} name
 */
export const drilled = (entries, name) =>
  entries.filter((entry) => entry.drill === name && isUnaided(entry)).map(({ nearest }) => nearest?.exact ?? false);
