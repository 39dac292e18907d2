/**
 * One game in play, as a state machine:
 *
 *     playing ── time runs out, an exact answer, or "Stop" ──▶ marking ── every try is marked ──▶ over
 *
 * A try counts if it is made while playing, however late it is marked. The score is
 * added on the way to over, and so only once. Each change is stored, so that a round
 * is the same after a reload, and a game that has been played stays played.
 */

import * as api from "./api.js";
import { addComparison, addScore } from "./score.js";
import { keep, recall } from "./storage.js";

/** @import { Game, Value, Verdict } from "./api.js" */
/** @import { Times } from "./clock.js" */
/** @typedef {{value: Value, steps: string[]}} Held A number in hand, and the steps that made it. */
/** @typedef {{hand: (Held | null)[], steps: string[]}} Position */
/**
 * @typedef {object} State
 * @property {string} key
 * @property {"playing" | "marking" | "over"} phase
 * @property {Times | null} times Null with the clock off.
 * @property {number} stopped When play ended.
 * @property {Position[]} positions The last is the present one, and Undo drops it.
 * @property {string[]} unmarked Tries that were made in time.
 * @property {Verdict | null} nearest With only the steps that made it.
 * @property {boolean} compared
 */

/** On the UK show, 10 away still scores. */
export const rules = { within: "10" };

const mostKept = 200;

/** @returns {State[]} */
const storedRounds = () => recall("rounds", []);

export class Round {
  /** @type {State} */
  #state;

  /**
   * Takes up the game where it was left, or else starts its clock.
   * @param {Game} game
   * @param {number} seconds 0 for no clock.
   */
  constructor({ tiles, target }, seconds) {
    this.game = { tiles, target };
    this.start = { hand: tiles.map((value) => ({ value, steps: [] })), steps: [] };
    const key = `${tiles.map(String).sort().join()};${target}`;
    const times = seconds ? { started: Date.now(), deadline: Date.now() + 1000 * seconds } : null;
    /** @type {State} */
    const fresh = { key, phase: "playing", times, stopped: 0, positions: [], unmarked: [], nearest: null, compared: false };
    this.#state = storedRounds().find((round) => round.key === key) ?? fresh;
    this.#change({});
  }

  /** @returns {Readonly<State>} */
  get state() {
    return this.#state;
  }

  /** @returns {Position} */
  get position() {
    return this.#state.positions.at(-1) ?? this.start;
  }

  /** Whether a try made now counts. */
  get open() {
    return this.#state.phase === "playing" && Date.now() < (this.#state.times?.deadline ?? Infinity);
  }

  get timedOut() {
    return this.#state.stopped >= (this.#state.times?.deadline ?? Infinity);
  }

  /** @param {Partial<State>} changes */
  #change(changes) {
    const rounds = storedRounds();
    const stored = rounds.find(({ key }) => key === this.#state.key);
    // Another tab may have finished the same game.
    this.#state = stored?.phase === "over" && this.#state.phase !== "over" ? stored : { ...this.#state, ...changes };
    keep("rounds", [...rounds.filter((round) => round !== stored), this.#state].slice(-mostKept));
    return this.#state !== stored;
  }

  /** @param {number} seconds 0 turns the clock off. */
  lengthen(seconds) {
    const { times } = this.#state;
    if (times) this.#change({ times: seconds ? { ...times, deadline: times.deadline + 1000 * seconds } : null });
  }

  /**
   * Ends play.
   * @param {string[]} lastTries What is typed or selected, but not yet checked.
   */
  stop(lastTries) {
    if (this.#state.phase !== "playing") return;
    this.#change({ phase: "marking", stopped: Date.now(), unmarked: [...this.#state.unmarked, ...lastTries] });
  }

  /** Marks what is left, and scores the round. If the marking fails, it can be tried again. */
  async finish() {
    if (this.#state.phase !== "marking") return;
    for (const answer of this.#state.unmarked) await this.#mark(answer);
    if (this.#change({ phase: "over", positions: [] })) addScore(this.#state.nearest?.score ?? 0);
  }

  /** @param {number} chance */
  compare(chance) {
    if (this.#state.compared) return;
    this.#change({ compared: true });
    addComparison(this.#state.nearest?.exact ?? false, chance);
  }

  /**
   * Has a try marked, and keeps it if it is the nearest yet.
   * @param {string} answer
   */
  async #mark(answer) {
    const others = () => this.#state.unmarked.filter((other) => other !== answer);
    this.#change({ unmarked: [...others(), answer] });
    const verdict = await api.check(this.game, answer, rules);
    const { nearest } = this.#state;
    const nearer = verdict.valid && (!nearest || Number(verdict.away) < Number(nearest.away));
    const made = playOut(this.start, verdict.steps).hand.find((held) => String(held?.value) === String(verdict.value));
    this.#change({ unmarked: others(), ...(nearer && { nearest: { ...verdict, steps: made?.steps ?? [] } }) });
    return verdict;
  }

  /**
   * Returns the two things that typed text may mean: a fresh start, or going on from the hand.
   * @param {string} text
   */
  readings(text) {
    return text.trim() && this.position.steps.length > 0 ? [text, [...this.position.steps, text].join("; ")] : [text];
  }

  /**
   * Plays typed text, as if its steps had been tapped.
   * @param {string} text
   */
  async type(text) {
    const [afresh, onward] = await Promise.all(this.readings(text).map((answer) => this.#mark(answer)));
    if (!afresh) throw new Error("there is nothing to check");
    if (onward?.valid) this.#moveTo(playOut(this.position, onward.steps.slice(this.position.steps.length)));
    else if (afresh.valid) this.#moveTo(playOut(this.start, afresh.steps));
    // A number that is no tile may be a result in hand, and then the fault lies further on.
    return onward && (onward.valid || afresh.code === "not-a-tile") ? onward : afresh;
  }

  /**
   * Combines two places in the hand, if that is legal. The result takes the second.
   * @param {number} first
   * @param {string} operator
   * @param {number} second
   */
  async move(first, operator, second) {
    const [left, right] = [this.position.hand[first], this.position.hand[second]];
    if (!left || !right) throw new Error("that number is no longer in hand");
    const verdict = await this.#mark([...left.steps, ...right.steps, `${left.value}${operator}${right.value}`].join("; "));
    if (verdict.valid) this.#moveTo(combine(this.position, first, second, verdict.steps.at(-1) ?? ""));
    return verdict;
  }

  /** @param {Position} position */
  #moveTo(position) {
    if (position.steps.join() !== this.position.steps.join()) this.#change({ positions: [...this.#state.positions, position] });
  }

  undo() {
    this.#change({ positions: this.#state.positions.slice(0, -1) });
  }

  hint() {
    return api.hint({ tiles: this.position.hand.flatMap((held) => (held ? [held.value] : [])), target: this.game.target }, rules);
  }
}

/** @type {(position: Position, first: number, second: number, step: string) => Position} */
function combine({ hand, steps }, first, second, step) {
  const result = { value: step.slice(step.indexOf("=") + 1), steps: [...(hand[first]?.steps ?? []), ...(hand[second]?.steps ?? []), step] };
  return { hand: hand.with(first, null).with(second, result), steps: [...steps, step] };
}

/**
 * Takes steps that the API has found legal. Of two equal numbers, a result is used before a tile.
 * @param {Position} start
 * @param {string[]} steps
 */
function playOut(start, steps) {
  return steps.reduce((position, step) => {
    /** @type {(value: string | undefined, taken: number) => number} */
    const placeOf = (value, taken) => {
      const places = position.hand.flatMap((held, i) => (i !== taken && String(held?.value) === value ? [i] : []));
      return places.find((i) => position.hand[i]?.steps.length) ?? places[0] ?? 0;
    };
    const [left, right] = step.split(/\D/);
    const first = placeOf(left, -1);
    return combine(position, first, placeOf(right, first), step);
  }, start);
}
