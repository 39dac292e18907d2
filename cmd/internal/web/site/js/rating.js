/**
 * A player's strength, on the scale of chance: one number that is added to a game's log-odds.
 * At 0 they do as well as two contestants between them.
 *
 * What is known of it is a bell curve. Each round moves its middle by the surprise, times how
 * unsure it still is. So it moves fast at first, and then follows the player as they improve.
 */

/** @typedef {{strength: number, variance: number}} Rating */

/** Most people are weaker than a pair of contestants, but they differ widely. */
export const unrated = { strength: -1, variance: 6 };

/** The variance that each round adds, since people change. */
const drift = 0.003;

/** Below this many rounds, a rating is only a guess. */
export const fewGames = 10;

/** @param {number} chance */
export const logOdds = (chance) => Math.log(chance / (1 - chance));

/** @type {(strength: number, chance: number) => number} How likely a player is to solve a game of this chance. */
export const expectation = (strength, chance) => chance / (chance + (1 - chance) * Math.exp(-strength));

/** @type {(rating: Rating, chance: number, solved: boolean) => Rating} */
export function after({ strength, variance }, chance, solved) {
  const expected = expectation(strength, chance);
  const narrowed = 1 / (1 / variance + expected * (1 - expected));
  return { strength: strength + narrowed * (Number(solved) - expected), variance: narrowed + drift };
}

/** @type {(strength: number) => number} The chance of a game that a player solves two times in three. */
export const suitableChance = (strength) => expectation(-strength, 2 / 3);

/**
 * Puts a strength on the scale that chess players know, with the pair of contestants at 1500.
 * @param {number} strength
 */
export const points = (strength) => Math.round(1500 + (400 / Math.LN10) * strength);
