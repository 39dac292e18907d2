/** The numbers in hand, each in its place on the board. */

/** @import { Game, Value, Working } from "./api.js" */
/** @typedef {{value: Value, steps: string[]}} Held A number in hand, and the steps that made it. */
/** @typedef {{hand: (Held | null)[], steps: string[]}} Position */

/** @type {(game: Game) => Position} */
export const startOf = ({ tiles }) => ({ hand: tiles.map((value) => ({ value, steps: [] })), steps: [] });

/** @param {Position} position */
export const valuesOf = ({ hand }) => hand.flatMap((held) => (held ? [held.value] : []));

/**
 * The result takes the second place.
 * @type {(position: Position, first: number, second: number, step: string, value: Value) => Position}
 */
export function combine({ hand, steps }, first, second, step, value) {
  const result = { value, steps: [...(hand[first]?.steps ?? []), ...(hand[second]?.steps ?? []), step] };
  return { hand: hand.with(first, null).with(second, result), steps: [...steps, step] };
}

/**
 * Returns where a number is. Of two equal ones, a result is used before a tile.
 * @param {Position} position
 * @param {Value | null} value
 */
export function placeOf({ hand }, value, taken = -1) {
  const places = hand.flatMap((held, i) => (i !== taken && String(held?.value) === String(value) ? [i] : []));
  return places.find((i) => hand[i]?.steps.length) ?? places[0] ?? -1;
}

/** @type {(position: Position) => Held | undefined} What the last step made. */
export const latestOf = ({ hand, steps }) =>
  hand.find((held) => held?.steps.length && held.steps.at(-1) === steps.at(-1)) ?? undefined;

/**
 * Returns the position after the steps from index `from` up to `to`.
 * @param {Position} start
 * @param {Working} working
 */
export function playOut(start, { steps, operands }, from = 0, to = steps.length) {
  return operands.slice(from, to).reduce((position, { left, right, result }, i) => {
    const first = placeOf(position, left);
    return combine(position, first, placeOf(position, right, first), steps[from + i] ?? "", result);
  }, start);
}

/** @type {(start: Position, working: Working) => Position[]} The position after each step. */
export const positionsOf = (start, working) => working.steps.map((_, i) => playOut(start, working, 0, i + 1));
