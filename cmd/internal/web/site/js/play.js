/** The Play page: it turns taps and keys into the moves of a round. The address names the game. */

import * as api from "./api.js";
import { Clock } from "./clock.js";
import { hintFor, review } from "./coach.js";
import { byId, part, say, sayError, sentence } from "./dom.js";
import { choose, offerChoices, onSubmit, readForm } from "./forms.js";
import { linkTo, openPage } from "./masthead.js";
import { Round } from "./round.js";
import { resetScore } from "./score.js";
import { drawChoosing, drawRound, operators } from "./stage.js";
import { addressQuery } from "./view.js";

/** @import { Game, Query, Value, Verdict } from "./api.js" */

const typed = byId("typed", HTMLInputElement);
const seconds = byId("seconds", HTMLSelectElement);
const dealForm = byId("deal", HTMLFormElement);
const clock = new Clock(byId("dial", SVGSVGElement), stop);
const nothing = { place: -1, operator: "" };

/** @type {Round | null} Null while tiles are chosen. */
let round = null;
/** @type {{large: Value[], small: Value[], chosen: Value[], target: Value} | null} Null until they are dealt. */
let piles = null;
let selected = nothing;
let queue = Promise.resolve();

/**
 * Runs actions in the order of the taps, however slow the server is.
 * @param {() => void | Promise<void>} action
 * @param {boolean} again Whether to offer it again if it fails.
 */
function act(action, again = false) {
  /** @param {unknown} error */
  const fail = (error) => sayError(error, again && !api.refusedWith(error, 400) ? () => act(action, true) : undefined);
  queue = queue.then(action).catch(fail).then(draw);
}

/**
 * Like act, for what only counts if it is done in time.
 * @param {(round: Round) => void | Promise<void>} action
 */
function play(action) {
  const current = round;
  if (current?.open) act(() => (current.state.phase === "over" ? undefined : action(current)));
}

function draw() {
  if (!round) {
    clock.wait(Number(seconds.value));
    return drawChoosing(piles?.chosen ?? [], piles?.large.length !== 0);
  }
  const { phase, times, stopped } = round.state;
  if (!times) clock.wait(0);
  else if (phase === "playing") clock.run(times);
  else clock.hold(times, stopped);
  drawRound(round, selected);
}

/** @param {HTMLElement | null} element */
function drawAndFocus(element) {
  draw();
  element?.focus({ preventScroll: true });
}

/** @param {"large" | "small"} pile */
async function chooseTile(pile) {
  if (round) return;
  if (!piles) {
    // Two deals stand for the two shuffled piles.
    const [[withLarge], [allSmall]] = await Promise.all([api.deal({ large: "4" }), api.deal({ large: "0" })]);
    if (!withLarge || !allSmall) return;
    piles = { large: withLarge.tiles.filter((tile) => Number(tile) > 10), small: allSmall.tiles, chosen: [], target: allSmall.target };
  }
  piles.chosen.push(...piles[pile].splice(0, 1));
  const wanted = 6 - piles.chosen.length;
  if (wanted === 0) {
    await start({ tiles: piles.chosen, target: piles.target });
  } else if (pile === "large" && piles.large.length === 0) {
    say(`${piles.chosen.at(-1)}. That was the last large tile; choose ${wanted} more.`);
    drawAndFocus(part("small"));
  } else {
    say(`${piles.chosen.at(-1)}. Choose ${wanted} more.`);
  }
}

/** @param {string} link */
function goTo(link) {
  if (new URL(link, location.href).search !== location.search) history.pushState(history.state, "", link);
}

/** @param {Game} game */
function start(game) {
  goTo(linkTo("play", { ...api.queryOf(game), ...(seconds.selectedIndex > 0 && { seconds: seconds.value }) }));
  scrollTo(0, 0);
  return takeUp(game);
}

/** @param {Game} game */
async function takeUp(game) {
  [round, piles, selected, typed.value, part("review").hidden] = [new Round(game, Number(seconds.value)), null, nothing, "", true];
  byId("link", HTMLAnchorElement).href = location.href;
  byId("all-solutions", HTMLAnchorElement).href = linkTo("solve", api.queryOf(game));
  part("copy").textContent = "Copy";
  if (round.state.phase !== "playing") return act(finish, true);
  say(`Make ${game.target}: tap a number, an operator, then a number.`);
  draw();
  drawAndFocus(part("hand").querySelector("button:enabled"));
}

/** @param {Query} query */
function deal(query) {
  if (round?.open && !confirm("Leave this game? Back returns to it, but its clock keeps running.")) return;
  act(async () => {
    const [game] = await api.deal(query);
    if (game) await start(game);
  }, true);
}

function today() {
  const now = new Date();
  return String(now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate());
}

/**
 * @param {Round} round
 * @param {number} place
 */
async function tapNumber(round, place) {
  const { place: first, operator } = selected;
  selected = { place, operator: "" };
  if (!operator || place === first) return;
  selected = nothing;
  respond(round, await round.move(first, operator, place));
}

/** @param {string} operator */
function tapOperator(operator) {
  if (selected.place < 0) say("Tap a number first.");
  else selected = { ...selected, operator };
}

/**
 * Takes what is typed. If it starts with an operator, or one has been tapped, it goes on from the selected number.
 * @param {Round} round
 */
function typedText({ position }) {
  const [text, value] = [typed.value.trim(), position.hand[selected.place]?.value];
  return value !== undefined && text && (selected.operator || /^[-+*/x×÷−]/.test(text)) ? `${value}${selected.operator}${text}` : text;
}

/** @param {Round} current */
function submit(current) {
  const [shown, text] = [typed.value, typedText(current)];
  play(async () => {
    const verdict = await current.type(text);
    if (verdict.valid && typed.value === shown) typed.value = "";
    respond(current, verdict);
  });
}

/**
 * @param {Round} round
 * @param {Verdict} verdict
 */
function respond({ position }, verdict) {
  if (!verdict.valid) return say(sentence(verdict.reason ?? ""), "bad");
  const made = position.hand.findIndex((held) => held?.steps.at(-1) === verdict.steps.at(-1) && String(held?.value) === String(verdict.value));
  selected = { place: made, operator: "" };
  if (verdict.exact) stop();
  else say(`${verdict.value} is ${verdict.away} away.`);
}

/** @param {Round} round */
function undo(round) {
  say(round.position.steps.length ? "Undone." : "There is nothing to undo.");
  round.undo();
  selected = nothing;
}

/** Ends play at once. The marking waits its turn, behind the tries that were made in time. */
function stop() {
  if (!round) return;
  const [tile, text] = [round.position.hand[selected.place], typedText(round)];
  round.stop([...(tile?.steps.length === 0 ? [String(tile.value)] : []), ...(text ? round.readings(text) : [])]);
  draw();
  act(finish, true);
}

async function finish() {
  if (!round || round.state.phase === "playing") return;
  say("Marking…");
  await round.finish();
  say("");
  drawAndFocus(part("verdict"));
  await review(round);
}

async function copyLink() {
  // Browsers withhold the clipboard from a plain http page on another machine.
  if (!isSecureContext) return say("Copy the link from the address bar.");
  await navigator.clipboard.writeText(location.href);
  part("copy").textContent = "Copied";
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
  if (!round?.open || inField || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = operators["+-*/".indexOf(event.key)];
  if (/^[\d([]$/.test(event.key)) typed.focus(); // and the key goes there
  if (!button) return;
  event.preventDefault();
  button.click();
}

/** Shows what the address names. */
async function open() {
  const { tiles, target = "", seconds: asked = "" } = addressQuery();
  if (/^\d{1,4}$/.test(asked)) choose(seconds, asked, `${asked} s`);
  round = null;
  if (tiles === undefined) return say("Choose six tiles, large or small.");
  // A link that this page made needs no server to read it.
  const plain = /^[1-9]\d{0,2}( [1-9]\d{0,2}){5}$/.test(tiles) && /^[1-9]\d\d$/.test(target);
  await takeUp(plain ? { tiles: tiles.split(" ").map(Number), target: Number(target) } : await api.lookup({ tiles, target }));
}

function nextGame() {
  goTo(linkTo("play"));
  act(() => open().then(() => drawAndFocus(part("large"))));
}

/** @type {Record<string, () => void>} */
const clicks = {
  large: () => act(() => chooseTile("large"), true),
  small: () => act(() => chooseTile("small"), true),
  daily: () => deal({ seed: today(), solvable: "true" }),
  again: nextGame,
  copy: () => act(copyLink),
  reset: () => confirm("Set your score back to 0?") && act(resetScore),
  undo: () => play(undo),
  hint: () => play(async (round) => say(await hintFor(round))),
  longer: () => lengthen(30),
  untimed: () => lengthen(0),
  declare: () => play(stop),
};

/**
 * The clock does not wait behind a slow server.
 * @param {number} more
 */
function lengthen(more) {
  if (round?.open) round.lengthen(more);
  draw();
}

for (const [id, handle] of Object.entries(clicks)) part(id).addEventListener("click", handle);
for (const button of operators) button.addEventListener("click", () => play(() => tapOperator(button.value)));
part("hand").addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && play((round) => tapNumber(round, Number(target.value))));
onSubmit(byId("typing", HTMLFormElement), () => round && submit(round));
onSubmit(dealForm, () => deal(readForm(dealForm)));
seconds.addEventListener("change", draw);
document.addEventListener("keydown", pressKey);
addEventListener("popstate", () => act(open, true));
addEventListener("online", () => round?.state.phase === "marking" && act(finish, true));

openPage("play");
offerChoices(dealForm);
draw();
act(open, true);
