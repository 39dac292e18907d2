/**
 * Whether a player is weak at a method. Each method has a standing, which only its own games move:
 * a miss raises the suspicion by how much likelier it is for a weak player, and a win lowers it.
 */

import { expectation } from "./rating.js";

/** @typedef {{suspicion: number, named: boolean}} Standing The suspicion is a log-likelihood ratio. */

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
  steps: [0.15, 0.95],
  add: [0.98, 1],
  "divide-back": [0, 0.15],
};

/** How much a weakness costs, in log-odds. */
export const handicap = 1.5;
/** Past this suspicion, a method is dealt more often, to settle the matter. */
export const suspected = 1;
/** From this it is named, until it falls to the next, and is cleared. */
const sure = 5.4;
const cleared = 3;
/** It rises no further, so that a weakness which is mended is soon cleared. */
const most = 6.5;

/** @type {Standing} */
export const untested = { suspicion: 0, named: false };

/** @type {(standing: Standing, expected: number, solved: boolean) => Standing} */
export function tested({ suspicion, named }, expected, solved) {
  const ifWeak = expectation(-handicap, expected);
  const evidence = Math.log(solved ? ifWeak / expected : (1 - ifWeak) / (1 - expected));
  const next = Math.max(0, Math.min(most, suspicion + evidence));
  return named && next <= cleared ? untested : { suspicion: next, named: named || next >= sure };
}
