/** What a log says of a player. Nothing here touches the page. */

import { isRated, keyOf } from "./log/entry.js";
import { after, expectation, logOdds, unrated } from "./rating.js";

/** @import { Game } from "./api.js" */
/** @import { Entry } from "./log/entry.js" */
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

/** @param {Entry[]} entries The oldest first. */
export function progressOf(entries) {
  let rating = unrated;
  /** @type {number[]} After each rated round. */
  const strengths = [];
  /** @type {Map<string, Results>} By drill. */
  const results = new Map();
  for (const entry of entries.filter(isRated)) {
    const chance = entry.kind?.chance ?? 0;
    const solved = entry.nearest?.exact ?? false;
    const expected = expectation(rating.strength, chance);
    for (const drill of drillsOf(entry)) {
      const sum = results.get(drill) ?? { games: 0, solved: 0, expected: 0, variance: 0 };
      sum.games++;
      sum.solved += Number(solved);
      sum.expected += expected;
      sum.variance += expected * (1 - expected);
      results.set(drill, sum);
    }
    rating = after(rating, chance, solved);
    strengths.push(rating.strength);
  }
  return { rating, strengths, results, weakest: weakestOf(results), bestLarge: bestLargeOf(results) };
}

/**
 * Returns how much stronger the player is at these, in log-odds, but drawn towards 0 while they are few.
 * @param {Results} results
 */
const edgeOf = ({ solved, expected, variance }) => (solved - expected) / (variance + 2);

/**
 * Returns the drill whose results are furthest below what was expected, if that is more than luck would often give.
 * @param {Map<string, Results>} results
 */
function weakestOf(results) {
  const weak = [...results].filter(
    ([, { games, solved, expected, variance }]) => games >= fewOfAKind && expected - solved > Math.sqrt(variance),
  );
  return weak.sort(([, a], [, b]) => edgeOf(a) - edgeOf(b))[0]?.[0];
}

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
 * Returns a missed game that is due to come back: five rounds on, and then twice as long each time.
 * Two never come in a row, so that new games are still dealt.
 * @param {Entry[]} entries The oldest first.
 */
export function dueAgain(entries) {
  if ((entries.at(-1)?.attempt ?? 1) > 1) return undefined;
  /** @type {Map<string, {entry: Entry, due: number, wait: number}>} */
  const missed = new Map();
  entries.forEach((entry, i) => {
    const key = keyOf(entry);
    const before = missed.get(key);
    // Finding it with help does not make a game missed, but nor does it clear one that was.
    if (entry.nearest?.exact && !entry.helped) missed.delete(key);
    else if (before || (entry.phase === "over" && entry.kind?.chance && !entry.nearest?.exact)) {
      const wait = !before ? 5 : entry.helped ? before.wait : Math.min(2 * before.wait, 40);
      missed.set(key, { entry, due: i + wait, wait });
    }
  });
  return [...missed.values()].findLast(({ due }) => due < entries.length)?.entry;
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
