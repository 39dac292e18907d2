import * as api from "./api.js";

/** @import { Game, Value, Verdict } from "./api.js" */
/** @typedef {{value: Value, steps: string[]}} Held A number in hand, and the steps that made it. */

/** One game in play: what is in hand, and the nearest try. The server judges every move. */
export class Round {
  /** @type {(Held | null)[]} */
  hand;
  /** @type {string[]} */
  steps = [];
  /** @type {Verdict | null} */
  nearest = null;
  /** @type {(Held | null)[][]} */
  #earlierHands = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.hand = game.tiles.map((value) => ({ value, steps: [] }));
  }

  /**
   * Has an answer marked, and keeps it if it is the nearest yet.
   * @param {string} answer
   */
  async offer(answer) {
    const verdict = await api.check(this.game, answer);
    if (verdict.valid && (!this.nearest || Number(verdict.away) < Number(this.nearest.away))) this.nearest = verdict;
    return verdict;
  }

  /**
   * Like offer, for typed text, which may start afresh or go on from the hand.
   * @param {string} answer
   */
  async offerTyped(answer) {
    const afresh = await this.offer(answer);
    if (afresh.valid || !answer.trim() || this.steps.length === 0) return afresh;
    const onward = await this.offer([...this.steps, answer].join("; "));
    return onward.valid ? onward : afresh;
  }

  /**
   * Combines two positions, if that is legal. The result takes the second.
   * @param {number} first
   * @param {string} operator
   * @param {number} second
   */
  async move(first, operator, second) {
    const [left, right] = [this.hand[first], this.hand[second]];
    if (!left || !right) throw new Error("that number is no longer in hand");
    const [earlier, sum] = [[...left.steps, ...right.steps], `${left.value}${operator}${right.value}`];
    const verdict = await this.offer([...earlier, sum].join("; "));
    if (verdict.value !== null) {
      const step = `${sum}=${verdict.value}`;
      this.#earlierHands.push(this.hand);
      this.hand = this.hand.with(first, null).with(second, { value: verdict.value, steps: [...earlier, step] });
      this.steps.push(step);
    }
    return verdict;
  }

  undo() {
    this.hand = this.#earlierHands.pop() ?? this.hand;
    this.steps.pop();
  }

  hint() {
    return api.hint({ tiles: this.hand.flatMap((held) => (held ? [held.value] : [])), target: this.game.target });
  }
}
