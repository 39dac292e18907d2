/**
 * One attempt at a game, as a state machine:
 *
 *     playing ── time runs out, an exact answer, or "Stop" ──▶ marking ── every try is marked ──▶ over
 *
 * A try counts if it is made while playing, however late it is marked. The state is an entry
 * of the log, and each change starts from what is there, which another tab may have moved on.
 */

import { idOf, nearer } from "./log/entry.js";
import { combine, latestOf, placeOf, playOut, positionsOf, startOf } from "./position.js";

/** @import { Game, Verdict } from "./api.js" */
/** @import { Attempt, Entry, Kind, Play } from "./log/entry.js" */
/** @import { Log } from "./log/log.js" */
/** @import { Held, Position } from "./position.js" */
/**
 * @typedef {object} World What a round needs from outside, which tests replace.
 * @property {Log} log
 * @property {() => number} now
 * @property {(game: Game, answer: string) => Promise<Verdict>} check
 * @property {(error: unknown) => boolean} isFinal
 */

/** Faults that may only mean that text was read in the wrong way. */
const misreadings = ["unreadable", "reused", "not-a-tile"];

/** @param {string} text */
export const startsWithOperator = (text) => /^([-+*/:x×·÷−]|plus|minus|times|divided|multiplied)/i.test(text);

export class Round {
  #world;
  #id;

  /**
   * Takes up an attempt where it was left, or else starts its clock.
   * @param {World} world
   * @param {Attempt} game
   * @param {{seconds: number, page: string, positions?: Position[]}} terms With 0 seconds there is no clock.
   */
  constructor(world, { tiles, target, attempt, day, drill }, { seconds, page, positions = [] }) {
    this.#world = world;
    this.#id = idOf({ tiles, target, attempt });
    this.game = { tiles, target };
    this.start = startOf(this.game);
    const known = world.log.get(this.#id);
    if (known && day && !known.day) this.#change({ day });
    if (known) return;
    const at = world.now();
    const times = seconds ? { started: at, deadline: at + 1000 * seconds } : null;
    const unmarked = positions.slice(-1).map(({ steps }) => steps.join("; ")); // what is already made is a try
    const play = { page, times, stopped: 0, positions, unmarked, typed: "" };
    const more = { ...(!times && { helped: true }), ...(day && { day }), ...(drill && { drill }) };
    world.log.put({ tiles, target, attempt, at, phase: "playing", nearest: null, ...more, play });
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
    this.#changePlay(({ times }) => ({
      times: times && seconds ? { ...times, deadline: times.deadline + 1000 * seconds } : null,
    }));
    this.help();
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
    const { steps } = this.position;
    const { nearest } = entry;
    const goesOn = !nearest?.score || nearest.steps.every((step) => steps.includes(step));
    if (goesOn && steps.length > 0 && !nearest?.exact && steps.join() !== nearest?.steps.join()) entry.working = steps;
    const deadline = play.times?.deadline ?? Infinity;
    if (play.stopped >= deadline) entry.timedOut = true;
    entry.took = Math.max(0, Math.min(play.stopped, deadline) - entry.at);
    this.#world.log.put({ ...entry, phase: "over" });
  }

  /**
   * Has an answer marked. Each value that it makes is a try, and the nearest yet is kept.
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
      const reason = String(error.message);
      return { valid: false, exact: false, value: null, away: null, score: 0, steps: [], operands: [], reason };
    });
    const { value, away, score, exact } = verdict;
    if (value !== null && away !== null) {
      const end = playOut(this.start, verdict);
      const steps = end.hand[placeOf(end, value)]?.steps ?? [];
      this.#change({ nearest: nearer(this.state.nearest, { value, away, score, exact, steps }) });
    }
    const within = verdict.valid ? this.#nearerOnTheWay(verdict) : this.#allButTheLastStep(answer);
    if (within) await this.declare(within);
    this.#changePlay((play) => ({ unmarked: others(play) }));
    return verdict;
  }

  /**
   * Returns the steps to the nearest value that an answer makes, if that beats every try so far.
   * @param {Verdict} verdict
   */
  #nearerOnTheWay(verdict) {
    const made = positionsOf(this.start, verdict).slice(0, -1).flatMap((position) => latestOf(position) ?? []);
    /** @param {Held} held */
    const awayOf = ({ value }) => Math.abs(Number(BigInt(value) - BigInt(this.game.target)));
    const [best] = made.sort((a, b) => awayOf(a) - awayOf(b));
    return best && awayOf(best) < Number(this.state.nearest?.away) ? best.steps.join("; ") : "";
  }

  /** @param {string} answer It is not legal, but its first steps may be. */
  #allButTheLastStep(answer) {
    return answer.split(";", this.game.tiles.length).slice(0, -1).join(";");
  }

  /**
   * Returns what typed text may mean, the likeliest first: going on from what has been tapped or
   * last made, going on from the hand, or a whole answer by itself.
   * @param {string} text
   * @param {string} tapped A number and perhaps an operator, or "".
   */
  #readings(text, tapped) {
    const from = this.position;
    const lead = tapped || (startsWithOperator(text) ? latestOf(from)?.value : "");
    const onward = [...(lead ? [lead + text] : []), ...(from.steps.length > 0 ? [text] : [])];
    const whole = { answer: text, from: this.start };
    return [...onward.map((more) => ({ answer: [...from.steps, more].join("; "), from })), whole];
  }

  /** @param {string} text */
  meaningsOf(text, tapped = "") {
    return text ? this.#readings(text, tapped).map(({ answer }) => answer) : [];
  }

  /**
   * Plays typed text, as if its steps had been tapped, and reports whether it had to start afresh.
   * @param {string} text
   * @param {string} tapped
   * @returns {Promise<Verdict & {afresh?: boolean}>}
   */
  async type(text, tapped = "") {
    const before = this.position.steps;
    const marked = await Promise.all(
      this.#readings(text, tapped).map(async (reading) => ({ ...reading, ...(await this.declare(reading.answer)) })),
    );
    const legal = marked.find(({ exact }) => exact) ?? marked.find(({ valid }) => valid);
    if (legal) {
      this.#moveTo(playOut(legal.from, legal, legal.from.steps.length));
      return { ...legal, afresh: before.some((step) => !legal.steps.includes(step)) };
    }
    const telling = marked.find(({ code = "" }) => !misreadings.includes(code));
    const fault = telling ?? /** @type {typeof marked[0]} */ (marked[0]);
    // The checker counts characters from the start of the working, and the player from the start of the field.
    const unseen = fault.answer.length - text.length;
    return { ...fault, reason: fault.reason?.replace(/character (\d+)/, (_, at) => `character ${at - unseen}`) };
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
    const step = `${left.value}${operator}${right.value}`;
    const verdict = await this.declare([...left.steps, ...right.steps, step].join("; "));
    const { value, steps } = verdict;
    if (value !== null) this.#moveTo(combine(position, first, second, steps.at(-1) ?? "", value));
    return verdict;
  }

  /** @param {Position} position */
  #moveTo(position) {
    if (position.steps.join() === this.position.steps.join()) return;
    this.#changePlay(({ positions }) => ({ positions: [...positions, position] }));
  }

  undo() {
    this.#changePlay(({ positions }) => ({ positions: positions.slice(0, -1) }));
  }
}
