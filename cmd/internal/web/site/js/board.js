/** The board of Play and Train. It turns taps and keys into the moves of the round that the address names. */

import { addressQuery, linkTo } from "./address.js";
import * as api from "./api.js";
import { exportLog, guardLog } from "./backup.js";
import { Clock } from "./clock.js";
import { hintFor, review } from "./coach.js";
import { byId, onClicks, part, sentence } from "./dom.js";
import { onSubmit } from "./forms.js";
import { ready } from "./host.js";
import { log } from "./log/index.js";
import { attempt, meanwhile, say } from "./messages.js";
import { latestOf, placeOf } from "./position.js";
import { ignoreLateTaps, pressing } from "./presses.js";
import { Round, startsWithOperator } from "./round.js";
import { settle, world } from "./scoring.js";
import { drawChoosing, drawRound, operators } from "./stage.js";
import { onChange } from "./storage.js";

/** @import { Game, Query, Value, Verdict } from "./api.js" */
/** @import { Attempt } from "./log/entry.js" */
/** @import { Position } from "./position.js" */
/**
 * @typedef {object} Page What the page around the board does.
 * @property {"play" | "train"} name
 * @property {() => number} seconds For a new round.
 * @property {() => Value[]} chosen The tiles to show between rounds.
 * @property {() => void} greet Says what to do between rounds.
 * @property {(query: Query) => Promise<Attempt> | undefined} [gameAt] For an address that names a game in its own way.
 * @property {() => unknown} next Follows "Next game".
 * @property {() => void} [reviewing] Is told when a review is up, and the solver is free.
 * @property {(round: Round | null) => void} draw
 */

const nothing = { place: -1, operator: "" };

export class Board {
  /** @type {Round | null} Null between rounds. */
  round = null;
  #page;
  #selected = nothing;
  #queue = Promise.resolve();
  /** How many typed answers are still being checked. */
  #checking = 0;
  #typed = byId("typed", HTMLInputElement);
  #clock = new Clock(byId("dial", SVGSVGElement), () => this.#stop());

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    onClicks({
      again: pressing(page.next),
      "back-up": exportLog,
      undo: () => this.#play((round) => this.#undo(round)),
      hint: () => this.#play(async (round) => say(await hintFor(round))),
      longer: () => this.#lengthen(30),
      untimed: () => this.#lengthen(0),
      declare: () => this.#play(() => this.#stop()),
    });
    for (const button of operators) {
      button.addEventListener("click", () => this.#play(() => this.#tapOperator(button.value)));
    }
    part("hand").addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#play((round) => this.#tapNumber(round, Number(target.value)));
    });
    onSubmit(byId("typing", HTMLFormElement), () => this.#submit());
    this.#typed.addEventListener("input", () => this.round?.open && this.round.note(this.#typed.value));
    document.addEventListener("keydown", (event) => this.#pressKey(event));
    addEventListener("popstate", () => this.act(() => this.#open(), true));
    addEventListener("online", () => this.act(this.#finish, true));
    onChange(() => this.#followOtherTab());
    ignoreLateTaps(() => Boolean(this.round?.state.timedOut));
  }

  /** Shows what the address names, or else the round that was left in play. */
  begin() {
    const latest = log.entries.at(-1);
    const { tiles, day, drill } = addressQuery();
    if (!tiles && !day && !drill && latest?.play?.page === this.#page.name) {
      history.replaceState({ ...history.state, attempt: latest.attempt }, "", this.#linkTo(latest, addressQuery()));
    }
    this.draw();
    this.act(() => this.#open(), true);
  }

  /**
   * Runs actions in the order of the taps, however slow the server is.
   * @param {() => unknown} action
   * @param {boolean} again Whether to offer it again if it fails.
   */
  act(action, again = false) {
    const retry = again ? () => this.act(action, true) : undefined;
    this.#queue = this.#queue.then(() => attempt(action, { retry })).then(() => this.draw());
    return this.#queue;
  }

  /**
   * Queues an action, but only while the round is open.
   * @param {(round: Round) => void | Promise<void>} action
   */
  #play(action) {
    const { round } = this;
    if (round?.open) this.act(() => (round.state.phase === "over" ? undefined : action(round)));
  }

  /** @param {HTMLElement | null} focus */
  draw(focus = null) {
    const { round } = this;
    const play = round?.state.play;
    if (!round) this.#clock.wait(this.#page.seconds());
    else if (!play) this.#clock.rest();
    else if (!play.times) this.#clock.wait(0);
    else if (round.state.phase === "playing") this.#clock.run(play.times);
    else this.#clock.hold(play.times, play.stopped);
    if (round) drawRound(round, this.#selected);
    else drawChoosing(this.#page.chosen());
    this.#page.draw(round);
    if (!play) guardLog();
    focus?.focus({ preventScroll: true });
  }

  /** Asks first, if a round is in play. */
  mayLeave() {
    return !this.round?.open || confirm("Leave this game? Back returns to it, but its clock keeps running.");
  }

  /**
   * Starts the game that a function finds, unless the player would rather stay in this one.
   * @param {() => Promise<(Game & Partial<Attempt>) | undefined>} find
   * @param {Query} more For the address.
   * @param {Position[]} [positions] To practise from, with no clock.
   */
  async deal(find, more = {}, positions = undefined) {
    const left = this.round;
    if (!this.mayLeave()) return;
    await this.act(async () => {
      await whenReady();
      if (this.round !== left && this.round?.open) return; // an earlier press has just begun a round
      const game = await find();
      if (game) await this.start(game, more, positions);
    }, true);
  }

  /**
   * @param {Game & Partial<Attempt>} game
   * @param {Query} more For the address.
   * @param {Position[]} [positions]
   */
  start({ tiles, target, attempt = 1, day, drill }, more = {}, positions = undefined) {
    const game = { tiles, target, attempt, day, drill };
    this.#goTo(this.#linkTo(game, more), attempt);
    scrollTo(0, 0);
    return this.#takeUp(game, positions);
  }

  /**
   * Clears the board.
   * @param {HTMLElement} focus
   * @param {Query} query
   */
  leave(focus, query = {}) {
    this.#goTo(linkTo(this.#page.name, query));
    this.act(() => this.#open().then(() => this.draw(focus)));
  }

  /** @type {(game: Attempt, more: Query) => string} */
  #linkTo(game, more) {
    const naming = game.day && this.#page.gameAt ? { day: game.day } : api.queryOf(game);
    return linkTo(this.#page.name, { ...naming, ...(game.drill && { drill: game.drill }), ...more });
  }

  /**
   * Which attempt it is belongs to the player, so it goes beside the address and not in it.
   * @param {string} link
   */
  #goTo(link, attempt = 1) {
    const isHere = new URL(link, location.href).search === location.search && attempt === (history.state?.attempt ?? 1);
    if (!isHere) history.pushState({ ...history.state, attempt }, "", link);
  }

  async #open() {
    const { tiles, target = "", day, drill } = addressQuery();
    this.round = null;
    if (tiles === undefined && (day === undefined || !this.#page.gameAt)) {
      this.#page.greet();
      return this.#settleOthers();
    }
    say("");
    await whenReady();
    const game = await (this.#page.gameAt?.(addressQuery()) ?? readGame(tiles ?? "", target));
    return this.#takeUp({ ...game, drill, attempt: history.state?.attempt ?? 1 });
  }

  /**
   * @param {Attempt} game
   * @param {Position[]} [positions]
   */
  async #takeUp(game, positions) {
    // A round is logged as it begins, so it must not begin unseen, as in a tab opened for later.
    while (document.hidden) await new Promise((wake) => addEventListener("visibilitychange", wake, { once: true }));
    const seconds = positions ? 0 : this.#page.seconds();
    const round = new Round(world, game, { seconds, page: this.#page.name, positions });
    this.round = round;
    this.#selected = nothing;
    this.#typed.value = round.state.play?.typed ?? "";
    part("review").hidden = true;
    byId("all-solutions", HTMLAnchorElement).href = linkTo("solve", api.queryOf(game));
    this.#settleOthers();
    if (round.state.phase !== "playing") return void this.act(this.#finish, true);
    const practice = game.attempt > 1 ? " You have met this game before, so it is for practice." : "";
    say(`Make ${game.target}: tap a number, an operator, then a number.${practice}`);
    this.draw();
    this.draw([...part("hand").querySelectorAll("button")].find(({ disabled }) => !disabled));
  }

  /** What fails here is tried again with the next round. */
  #settleOthers() {
    settle(this.round).catch(() => {}).then(() => this.#page.draw(this.round));
  }

  #followOtherTab() {
    const justEnded = this.round?.state.phase === "over" && part("stage").dataset.phase !== "over";
    if (justEnded) this.act(this.#finish, true);
    else this.draw();
  }

  /**
   * @param {Round} round
   * @param {number} place
   */
  async #tapNumber(round, place) {
    const { place: first, operator } = this.#selected;
    this.#selected = { place, operator: "" };
    if (!operator || place === first) return;
    this.#selected = nothing;
    this.#respond(round, await round.move(first, operator, place));
  }

  /** @param {string} operator */
  #tapOperator(operator) {
    if (this.#selected.place < 0) say("Tap a number first.");
    else this.#selected = { ...this.#selected, operator };
  }

  /**
   * Returns what has been tapped that some text may go on from.
   * @param {Round} round
   * @param {string} text
   */
  #tappedBefore({ position }, text) {
    const { place, operator } = this.#selected;
    const held = position.hand[place];
    return held && text && (operator || startsWithOperator(text)) ? `${held.value}${operator}` : "";
  }

  /** Clears the field at once, so that what is typed next is an answer of its own however slow the reply is. */
  #submit() {
    const { round } = this;
    const text = this.#typed.value.trim();
    if (!round?.open || !text) return;
    this.#typed.value = "";
    this.#type(round, text);
  }

  /**
   * Plays some text in its turn. If it is refused, it goes back in the field to be mended.
   * @param {Round} round
   * @param {string} text
   */
  #type(round, text) {
    this.#checking++;
    this.act(async () => {
      let verdict;
      try {
        if (round.state.phase === "over") return;
        verdict = await meanwhile("Checking…", round.type(text, this.#tappedBefore(round, text)));
      } finally {
        this.#checking--;
        if (!verdict?.valid && this.round === round) this.#typed.value ||= text;
        round.note(this.#typed.value);
      }
      const isReplaced = !verdict.valid && this.#typed.value !== text;
      this.#respond(round, isReplaced ? { ...verdict, reason: `in “${text}”, ${verdict.reason}` } : verdict);
    });
  }

  /**
   * @param {Round} round
   * @param {Verdict & {afresh?: boolean}} verdict
   */
  #respond({ position, state }, { valid, reason = "", steps, value, away, afresh }) {
    if (valid) {
      const made = steps.length > 0 && latestOf(position);
      this.#selected = { place: made ? position.hand.indexOf(made) : placeOf(position, value), operator: "" };
      say(`${value} is ${away} away.${afresh ? " That starts afresh: Undo brings your working back." : ""}`);
    } else {
      say(sentence(reason), "bad");
    }
    if (state.nearest?.exact) this.#stop();
  }

  /** @param {Round} round */
  #undo(round) {
    say(round.position.steps.length ? "Undone." : "There is nothing to undo.");
    round.undo();
    this.#selected = nothing;
  }

  /**
   * It skips the queue, or time could run out while the server is slow.
   * @param {number} more
   */
  #lengthen(more) {
    if (this.round?.open) this.round.lengthen(more);
    this.draw();
  }

  /** Ends play at once. The marking waits its turn, behind the tries that were made in time. */
  #stop() {
    const { round } = this;
    if (!round) return;
    const held = round.position.hand[this.#selected.place];
    const selectedTile = held?.steps.length === 0 ? [String(held.value)] : [];
    const text = this.#typed.value.trim();
    // It may go on from an answer that is still being checked.
    if (text && this.#checking > 0 && round.state.phase === "playing") this.#type(round, text);
    round.stop([...selectedTile, ...round.meaningsOf(text, this.#tappedBefore(round, text))]);
    this.draw();
    this.act(this.#finish, true);
  }

  /** This is a field and not a method, since a failure's message is withdrawn when the same function runs again. */
  #finish = async () => {
    const { round } = this;
    if (!round || round.state.phase === "playing") return;
    say("");
    await meanwhile("Marking…", round.finish());
    this.draw(part("verdict"));
    const { drill } = addressQuery();
    const again = async () => ({ ...round.game, drill, attempt: log.nextAttempt(round.game) });
    await review(round, (positions) => this.deal(again, {}, positions));
    this.#page.reviewing?.();
  };

  /**
   * Sends a key to the field, whatever has the focus. Only on a tile that has just been tapped does it tap an operator.
   * @param {KeyboardEvent} event
   */
  #pressKey(event) {
    const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (!this.round?.open || inField || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!/^[\d([]$/.test(event.key) && !startsWithOperator(event.key)) return;
    const isTapping = event.target instanceof Element && event.target.closest("#hand, #operators");
    const button = operators["+-*/".indexOf(event.key.replace(/x/i, "*"))];
    if (!button || !isTapping || this.#selected.place < 0 || this.#typed.value) return this.#typed.focus();
    event.preventDefault();
    button.click();
  }
}

/** @type {(tiles: string, target: string) => Promise<Game>} A link that this page made needs no server to read it. */
async function readGame(tiles, target) {
  const plain = /^[1-9]\d{0,2}( [1-9]\d{0,2}){5}$/.test(tiles) && /^[1-9]\d\d$/.test(target);
  return plain ? { tiles: tiles.split(" ").map(Number), target: Number(target) } : api.lookup({ tiles, target });
}

/** Waits, and says so, while the solver is on its way. No clock starts before this. */
export const whenReady = () => meanwhile("Fetching the solver…", ready());
