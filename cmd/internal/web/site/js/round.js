/**
 * One attempt at a game, as a state machine:
 *
 *     playing ── time runs out, an exact answer, or "Stop" ──▶ marking ── every try is marked ──▶ over
 *
 * A try counts if it is made while playing, however late it is marked. The state is an entry
 * of the log, and each change starts from what is there, which another tab may have moved on.
 */

import { idOf, nearer } from "./log.js";
import { combine, placeOf, playOut, startOf } from "./position.js";

/** @import { Game, Verdict } from "./api.js" */
/** @import { Entry, Kind, Log, Play } from "./log.js" */
/** @import { Position } from "./position.js" */
/** @typedef {{log: Log, now: () => number, check: (game: Game, answer: string) => Promise<Verdict>, isFinal: (error: unknown) => boolean}} World */

export class Round {
  #world;
  #id;

  /**
   * Takes up an attempt where it was left, or else starts its clock.
   * @param {World} world
   * @param {Game & {attempt: number}} game
   * @param {{seconds: number, page: string, from?: Position}} terms With 0 seconds there is no clock.
   */
  constructor(world, { tiles, target, attempt }, { seconds, page, from }) {
    this.#world = world;
    this.#id = idOf({ tiles, target, attempt });
    this.game = { tiles, target };
    this.start = startOf(this.game);
    if (world.log.get(this.#id)) return;
    const at = world.now();
    const times = seconds ? { started: at, deadline: at + 1000 * seconds } : null;
    const play = { page, times, stopped: 0, positions: from?.steps.length ? [from] : [], unmarked: [], typed: "" };
    world.log.put({ tiles, target, attempt, at, phase: "playing", nearest: null, ...(!times && { helped: true }), play });
  }

  /** @returns {Readonly<Entry>} */
  get state() {
    return /** @type {Entry} */ (this.#world.log.get(this.#id));
  }

  /** @returns {Position} */
  get position() {
    return this.state.play?.positions.at(-1) ?? this.start;
  }

  /** Whether a try made now counts. */
  get open() {
    const { phase, play } = this.state;
    return phase === "playing" && this.#world.now() < (play?.times?.deadline ?? Infinity);
  }

  /** @param {Partial<Entry>} changes */
  #change(changes) {
    this.#world.log.put({ ...this.state, ...changes });
  }

  /** @param {(play: Play) => Partial<Play>} change */
  #changePlay(change) {
    const { play } = this.state;
    if (play) this.#change({ play: { ...play, ...change(play) } });
  }

  /** @param {number} seconds 0 turns the clock off. */
  lengthen(seconds) {
    this.#changePlay(({ times }) => ({ times: times && seconds ? { ...times, deadline: times.deadline + 1000 * seconds } : null }));
    if (!seconds) this.help();
  }

  help() {
    this.#change({ helped: true });
  }

  /** @param {string} typed What is in the field, so that a reload keeps it. */
  note(typed) {
    this.#changePlay(() => ({ typed }));
  }

  /** @param {Kind} kind */
  describe({ chance, method, trick }) {
    this.#change({ kind: { chance, method, trick } });
  }

  /**
   * Ends play.
   * @param {string[]} lastTries What is typed or selected, but not yet checked.
   */
  stop(lastTries) {
    if (this.state.phase !== "playing") return;
    this.#changePlay(({ unmarked }) => ({ stopped: this.#world.now(), unmarked: [...unmarked, ...lastTries] }));
    this.#change({ phase: "marking" });
  }

  /** Marks what is left, and so scores the round. If the marking fails, it can be tried again. */
  async finish() {
    if (this.state.phase !== "marking") return;
    for (const answer of this.state.play?.unmarked ?? []) await this.declare(answer);
    const { play, ...entry } = this.state;
    if (!play) return;
    // The review is of the try that scored, or else of the steps that stand, if those go on from it.
    const [{ steps }, { nearest }] = [this.position, entry];
    const goesOn = !nearest?.score || nearest.steps.every((step) => steps.includes(step));
    const differs = goesOn && steps.length > 0 && !nearest?.exact && steps.join() !== nearest?.steps.join();
    const timedOut = play.stopped >= (play.times?.deadline ?? Infinity);
    this.#world.log.put({ ...entry, phase: "over", ...(differs && { working: steps }), ...(timedOut && { timedOut }) });
  }

  /**
   * Has a try marked, and keeps it if it is the nearest yet.
   * @param {string} answer
   * @returns {Promise<Verdict>}
   */
  async declare(answer) {
    /** @param {Play} play */
    const others = ({ unmarked }) => unmarked.filter((other) => other !== answer);
    this.#changePlay((play) => ({ unmarked: [...others(play), answer] }));
    const verdict = await this.#world.check(this.game, answer).catch((error) => {
      if (!this.#world.isFinal(error)) throw error;
      // It can never be marked, and must not hold up the round.
      return { valid: false, exact: false, value: null, away: null, score: 0, steps: [], operands: [], reason: String(error.message) };
    });
    const { value, away, score, exact } = verdict;
    if (value !== null && away !== null) {
      const end = playOut(this.start, verdict);
      const steps = end.hand[placeOf(end, value)]?.steps ?? [];
      this.#change({ nearest: nearer(this.state.nearest, { value, away, score, exact, steps }) });
    }
    this.#changePlay((play) => ({ unmarked: others(play) }));
    return verdict;
  }

  /**
   * Returns what typed text may mean, the likeliest first: going on from what has been tapped,
   * going on from the hand, or a whole answer by itself.
   * @param {string} text
   * @param {string} tapped A number and perhaps an operator, or "".
   */
  readings(text, tapped = "") {
    const { steps } = this.position;
    const onward = [...(tapped ? [tapped + text] : []), ...(steps.length > 0 ? [text] : [])];
    return [...onward.map((more) => ({ answer: [...steps, more].join("; "), from: this.position })), { answer: text, from: this.start }];
  }

  /**
   * Plays typed text, as if its steps had been tapped.
   * @param {string} text
   * @param {string} tapped
   */
  async type(text, tapped = "") {
    const marked = await Promise.all(this.readings(text, tapped).map(async ({ answer, from }) => ({ from, verdict: await this.declare(answer) })));
    const legal = marked.find(({ verdict }) => verdict.exact) ?? marked.find(({ verdict }) => verdict.valid);
    if (legal) this.#moveTo(playOut(legal.from, legal.verdict, legal.from.steps.length));
    // A tile that is used up points to a fresh start, which then has its own fault.
    const { verdict } = legal ?? marked.find(({ verdict }) => verdict.code !== "reused") ?? /** @type {{verdict: Verdict}} */ (marked.at(-1));
    return verdict;
  }

  /**
   * Combines two places in the hand, if that is legal.
   * @param {number} first
   * @param {string} operator
   * @param {number} second
   */
  async move(first, operator, second) {
    const { position } = this;
    const [left, right] = [position.hand[first], position.hand[second]];
    if (!left || !right) throw new Error("that number is no longer in hand");
    const verdict = await this.declare([...left.steps, ...right.steps, `${left.value}${operator}${right.value}`].join("; "));
    if (verdict.value !== null) this.#moveTo(combine(position, first, second, verdict.steps.at(-1) ?? "", verdict.value));
    return verdict;
  }

  /** @param {Position} position */
  #moveTo(position) {
    if (position.steps.join() !== this.position.steps.join()) this.#changePlay(({ positions }) => ({ positions: [...positions, position] }));
  }

  undo() {
    this.#changePlay(({ positions }) => ({ positions: positions.slice(0, -1) }));
  }
}
