/**
 * Which method a player is weak at, if any. Each possibility is a theory, with a rating of its own
 * and a likelihood, which grows when it foretells a result better than the others do.
 */

import { after, expectation, unrated } from "./rating.js";

/** @import { Rating } from "./rating.js" */
/** @typedef {{weak: string, likelihood: number, rating: Rating}} Theory With no weakness, weak is "". */

/**
 * The methods that are measured. Each is dealt to the players who need games between two chances,
 * since outside those it has hardly any.
 * @type {Record<string, [number, number]>}
 */
export const reach = {
  adjust: [0, 1],
  split: [0, 0.98],
  factorise: [0, 1],
  "divide-larges": [0, 0.98],
  steps: [0.15, 0.98],
  add: [0.98, 1],
  "divide-back": [0, 0.15],
};

/** How much a weakness costs, in log-odds. */
const handicap = 1.4;
/** How likely each weakness is before any game. */
const suspicion = 0.1;
/** How likely a theory must be for the page to state it. */
export const sure = 0.6;
/** People change, so this share of what has been learnt is forgotten with each round. */
const fading = 0.001;
/** How likely one game of a drill is to mend a weakness. */
const mending = 0.025;

const noSuspicion = 1 - suspicion * Object.keys(reach).length;
/** @param {string} weak */
const priorOf = (weak) => (weak ? suspicion : noSuspicion);

/** @type {Theory[]} */
export const untested = ["", ...Object.keys(reach)].map((weak) => ({
  weak,
  likelihood: priorOf(weak),
  rating: unrated,
}));

/** @type {(theories: Theory[], method: string, chance: number, solved: boolean) => Theory[]} */
export function tested(theories, method, chance, solved) {
  const weighed = theories.map(({ weak, likelihood, rating }) => {
    const theirChance = weak === method ? expectation(-handicap, chance) : chance;
    const expected = expectation(rating.strength, theirChance);
    const foretold = solved ? expected : 1 - expected;
    return { weak, likelihood: likelihood * foretold, rating: after(rating, theirChance, solved) };
  });
  const total = weighed.reduce((sum, { likelihood }) => sum + likelihood, 0);
  for (const theory of weighed) {
    theory.likelihood = ((1 - fading) * theory.likelihood) / total + fading * priorOf(theory.weak);
  }
  return weighed;
}

/** @type {(theories: Theory[], method: string) => Theory[]} */
export function practised(theories, method) {
  const mended = mending * likelihoodOf(theories, method);
  const changes = { [method]: -mended, "": mended };
  return theories.map((theory) => ({ ...theory, likelihood: theory.likelihood + (changes[theory.weak] ?? 0) }));
}

/** @type {(theories: Theory[], method: string) => number} */
export const likelihoodOf = (theories, method) => theories.find(({ weak }) => weak === method)?.likelihood ?? 0;

/**
 * Returns the player's strength at a method. With none, it is over an even mix of five,
 * and so does not depend on the methods that they happen to be dealt.
 * @param {Theory[]} theories
 * @param {string} [method]
 */
export function strengthOf(theories, method = undefined) {
  const weakShare = method ? likelihoodOf(theories, method) : (1 - likelihoodOf(theories, "")) / 5;
  const otherwise = theories.reduce((sum, { likelihood, rating }) => sum + likelihood * rating.strength, 0);
  return otherwise - handicap * weakShare;
}
