/** What a log says of a player. Nothing here touches the page. */

import { isRated, isUnaided } from "./log/entry.js";
import { after, expectation, logOdds, suitableChance, unrated } from "./rating.js";
import { reach, tested, untested } from "./weakness.js";

/** @import { Game } from "./api.js" */
/** @import { Entry } from "./log/entry.js" */
/** @import { Rating } from "./rating.js" */
/** @typedef {{solved: boolean, expected: number}} Result Expected is for this player, as rated at the time. */
/** @typedef {{games: number, solved: number, expected: number, variance: number}} Results */

/** How many games of a kind are shown. */
const recent = 20;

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

/** @type {(rating: Rating, entry: Entry) => Rating} */
const ratedBy = (rating, { kind, nearest }) => after(rating, kind?.chance ?? 0, nearest?.exact ?? false);

/**
 * Returns what the rounds with no help say. Drills count towards a method's standing, since they are
 * where a weakness is mended. The rating leaves out the games of a method that has been named as weak.
 * @param {Entry[]} entries The oldest first.
 */
export function progressOf(entries) {
  /** @type {Entry[]} */
  let counted = [];
  // A method is set against the rating at all the others, which its own misses cannot drag down.
  const ratings = new Map(["", ...Object.keys(reach)].map((without) => [without, unrated]));
  /** @param {Entry} entry */
  const rate = (entry) => {
    for (const [without, rating] of ratings) {
      if (entry.kind?.method !== without) ratings.set(without, ratedBy(rating, entry));
    }
  };
  const overall = () => ratings.get("") ?? unrated;
  /** @type {number[]} After each rated round. */
  const strengths = [];
  const standings = new Map(Object.keys(reach).map((method) => [method, untested]));
  /** @type {Map<string, Result[]>} By drill. */
  const played = new Map();
  for (const entry of entries.filter(isUnaided)) {
    const method = entry.kind?.method ?? "";
    const solved = entry.nearest?.exact ?? false;
    const expected = expectation((ratings.get(method) ?? overall()).strength, entry.kind?.chance ?? 0);
    for (const drill of drillsOf(entry)) {
      played.set(drill, [...(played.get(drill) ?? []), { solved, expected }].slice(-recent));
    }
    const before = standings.get(method);
    const standing = before && tested(before, expected, solved);
    if (standing) standings.set(method, standing);
    if (standing?.named && !before?.named) {
      counted = counted.filter(({ kind }) => kind?.method !== method);
      for (const without of ratings.keys()) ratings.set(without, unrated);
      counted.forEach(rate);
    }
    if (!isRated(entry)) continue;
    if (!standing?.named) {
      counted.push(entry);
      rate(entry);
    }
    strengths.push(overall().strength);
  }
  const rating = overall();
  const level = suitableChance(rating.strength);
  const suits = Object.entries(reach).filter(([, [low, high]]) => low <= level && level <= high);
  const suitable = suits.map(([method]) => method);
  const suspects = [...standings].map(([method, standing]) => ({ method, ...standing }));
  suspects.sort((a, b) => b.suspicion - a.suspicion);
  const weakest = suspects.find(({ named }) => named)?.method;
  const results = new Map([...played].map(([drill, some]) => [drill, sumOf(some)]));
  return { rating, strengths, suspects, suitable, weakest, results, bestLarge: bestLargeOf(results) };
}

/** @type {(results: Result[]) => Results} */
const sumOf = (results) => ({
  games: results.length,
  solved: results.filter(({ solved }) => solved).length,
  expected: results.reduce((sum, { expected }) => sum + expected, 0),
  variance: results.reduce((sum, { expected }) => sum + expected * (1 - expected), 0),
});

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
