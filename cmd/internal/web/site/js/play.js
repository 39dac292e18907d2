import { prettyStep, stepItems, working } from "./answers.js";
import * as api from "./api.js";
import { Clock } from "./clock.js";
import { byId, count, html, part, say, sayError, sentence, setAttributes } from "./dom.js";
import { address, offerRanges, onSubmit, readForm } from "./forms.js";
import { drawMasthead } from "./masthead.js";
import { Round } from "./round.js";
import { addScore, drawScore, resetScore } from "./score.js";

/** @import { Game, Hint, Value, Verdict } from "./api.js" */

const typed = byId("typed", HTMLInputElement);
const seconds = byId("seconds", HTMLSelectElement);
const dealForm = byId("deal", HTMLFormElement);
const operators = [...part("operators").querySelectorAll("button")];
const clock = new Clock(byId("dial", SVGSVGElement), () => act(() => finish("Time’s up. ")));

/** @type {"choosing" | "playing" | "over"} */
let phase = "choosing";
let round = new Round({ tiles: [], target: 0 });
/** @type {{large: Value[], small: Value[], chosen: Value[], target: Value}} */
let piles = { large: [], small: [], chosen: [], target: 0 };
/** The position and operator tapped so far. */
let [selected, operator] = [-1, ""];
let queue = Promise.resolve();

/**
 * Runs actions in the order of the taps, however slow the server is.
 * @param {() => void | Promise<void>} action
 */
function act(action) {
  queue = queue.then(action).catch(sayError).then(draw);
}

/**
 * Like act, for what only counts while there is time.
 * @param {() => void | Promise<void>} action
 */
function play(action) {
  if (!clock.expired) act(() => (phase === "playing" ? action() : undefined));
}

function draw() {
  for (const name of ["choosing", "playing", "over"]) part(name).hidden = phase !== name;
  part("target").textContent = phase === "choosing" ? "···" : String(round.game.target);
  part("sharing").hidden = phase === "choosing";
  part("working").replaceChildren(...stepItems(phase === "choosing" ? [] : round.steps));
  part("large").toggleAttribute("disabled", piles.large.length === 0);
  part("longer").hidden = part("untimed").hidden = !clock.running;
  for (const button of operators) button.ariaPressed = String(button.value === operator);
  drawHand();
}

function drawHand() {
  const tiles = phase === "choosing" ? Array.from({ length: 6 }, (_, i) => piles.chosen[i]) : round.game.tiles;
  const hand = phase === "playing" ? round.hand : tiles.map((value) => (value ? { value, steps: [] } : null));
  // The buttons are kept, so that the keyboard's focus is too.
  if (part("hand").children.length !== hand.length) part("hand").replaceChildren(...hand.map((_, i) => tileButton(i)));
  part("hand").querySelectorAll("button").forEach((button, i) => {
    const text = String(hand[i]?.value ?? "");
    const made = Boolean(hand[i]?.steps.length);
    button.textContent = text;
    button.disabled = phase !== "playing" || !text;
    button.style.setProperty("--digits", String(text.length || 1));
    setAttributes(button, {
      class: made ? "tile made" : "tile",
      "aria-label": made ? `${text}, a result` : text || "empty",
      "aria-pressed": String(i === selected),
    });
  });
}

/** @param {number} position */
function tileButton(position) {
  const button = html("button");
  button.addEventListener("click", () => play(() => tapNumber(position)));
  return button;
}

/** @param {HTMLElement | null} element */
function drawAndFocus(element) {
  draw();
  element?.focus({ preventScroll: true });
}

async function shuffle() {
  // Two deals stand for the two shuffled piles.
  const [[withLarge], [allSmall]] = await Promise.all([api.deal({ large: "4" }), api.deal({ large: "0" })]);
  if (!withLarge || !allSmall) return;
  const large = withLarge.tiles.filter((tile) => Number(tile) > 10);
  piles = { large, small: allSmall.tiles, chosen: [], target: allSmall.target };
  phase = "choosing";
  clock.reset(Number(seconds.value));
  history.replaceState(null, "", "/");
  say("Choose six tiles, large or small.");
}

/** @param {"large" | "small"} pile */
function choose(pile) {
  if (phase !== "choosing") return;
  piles.chosen.push(...piles[pile].splice(0, 1));
  const wanted = 6 - piles.chosen.length;
  if (wanted === 0) {
    start({ tiles: piles.chosen, target: piles.target });
  } else if (pile === "large" && piles.large.length === 0) {
    say(`${piles.chosen.at(-1)}. That was the last large tile; choose ${wanted} more.`);
    drawAndFocus(part("small"));
  } else {
    say(`${piles.chosen.at(-1)}. Choose ${wanted} more.`);
  }
}

/** @param {Game} game */
function start(game) {
  [round, phase, selected, operator, typed.value] = [new Round(game), "playing", -1, "", ""];
  const link = address("/", { ...api.queryOf(game), ...(seconds.selectedIndex > 0 && { seconds: seconds.value }) });
  history.replaceState(null, "", link);
  byId("link", HTMLAnchorElement).href = link;
  byId("all-solutions", HTMLAnchorElement).href = address("/solve", api.queryOf(game));
  part("copy").textContent = "Copy";
  clock.start(Number(seconds.value));
  say(`Make ${game.target}: tap a number, an operator, then a number.`);
  scrollTo(0, 0);
  draw();
  drawAndFocus(part("hand").querySelector("button"));
}

/** @param {api.Query} query */
async function dealAndStart(query) {
  const [game] = await api.deal(query);
  if (game) start(game);
}

function today() {
  const now = new Date();
  return String(now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate());
}

/** @param {number} position */
async function tapNumber(position) {
  if (!operator || position === selected) {
    [selected, operator] = [position, ""];
    return;
  }
  const verdict = await round.move(selected, operator, position);
  [selected, operator] = [verdict.valid ? position : -1, ""];
  await respond(verdict);
}

/** @param {string} sign */
function tapOperator(sign) {
  if (selected < 0) say("Tap a number first.");
  else operator = sign;
}

/** @param {Verdict} verdict */
async function respond(verdict) {
  if (verdict.exact) await finish();
  else if (verdict.valid) say(`${verdict.value} is ${verdict.away} away.`);
  else say(sentence(verdict.reason ?? ""), "bad");
}

function undo() {
  say(round.steps.length ? "Undone." : "There is nothing to undo.");
  round.undo();
  [selected, operator] = [-1, ""];
}

/** @param {Hint} hint */
function describeHint({ step, steps_left: left, value, away }) {
  const instead = round.steps.length ? " Undo may open a better way." : "";
  if (value === null) return `Nothing from here comes within 9.${instead}`;
  if (step === null) return `${value} is the nearest you can get from here.${away ? instead : ""}`;
  const reach = away ? `${value}, ${away} away, is the nearest from here.${instead}` : `${value} is ${count(left, "step")} from here.`;
  return `Try ${prettyStep(step)}. ${reach}`;
}

async function finish(preface = "") {
  if (phase !== "playing") return;
  clock.stop();
  // What is typed or selected but not yet checked counts too.
  const tile = round.hand[selected];
  if (tile?.steps.length === 0) await round.offer(String(tile.value));
  const last = typed.value.trim() ? await round.offerTyped(typed.value) : null;
  const best = await api.lookup(api.queryOf(round.game));
  const { nearest } = round;
  const result = !nearest ? "No answer" : nearest.exact ? `${nearest.value} exactly` : `${nearest.value} is ${nearest.away} away`;
  part("verdict").textContent = `${preface}${result}: ${nearest?.score ?? 0} points`;
  part("best-title").textContent = best.away === 0 ? "The best solution" : `${best.target} cannot be made${best.away ? ". The nearest is" : ""}`;
  part("best").replaceChildren(...working(best));
  if (last?.reason && !nearest?.exact) say(sentence(last.reason), "bad");
  else say("");
  [phase, selected, operator] = ["over", -1, ""];
  addScore(nearest?.score ?? 0);
  drawAndFocus(part("verdict"));
}

async function copyLink() {
  // Browsers withhold the clipboard from a plain http page on another machine.
  if (!isSecureContext) return say("Copy the link from the address bar.");
  await navigator.clipboard.writeText(location.href);
  part("copy").textContent = "Copied";
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const button = operators["+-*/".indexOf(event.key)];
  if (!button || event.target === typed || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  button.click();
}

async function open() {
  const query = new URLSearchParams(location.search);
  const asked = query.get("seconds") ?? "";
  if (/^\d{1,4}$/.test(asked)) {
    if (![...seconds.options].some((option) => option.value === asked)) seconds.append(new Option(`${asked} s`, asked));
    seconds.value = asked;
  }
  await shuffle();
  if (query.has("tiles")) start(await api.lookup({ tiles: query.get("tiles") ?? "", target: query.get("target") ?? "" }));
}

/** @type {Record<string, () => void>} */
const clicks = {
  large: () => act(() => choose("large")),
  small: () => act(() => choose("small")),
  daily: () => act(() => dealAndStart({ seed: today(), solvable: "true" })),
  again: () => act(() => shuffle().then(() => drawAndFocus(part("large")))),
  copy: () => act(copyLink),
  reset: resetScore,
  undo: () => play(undo),
  hint: () => play(async () => say(describeHint(await round.hint()))),
  longer: () => play(() => clock.lengthen(30)),
  untimed: () => play(() => clock.reset(0)),
  declare: () => play(finish),
};
for (const [id, handle] of Object.entries(clicks)) part(id).addEventListener("click", handle);
for (const button of operators) button.addEventListener("click", () => play(() => tapOperator(button.value)));
onSubmit(byId("typing", HTMLFormElement), () => play(async () => respond(await round.offerTyped(typed.value))));
onSubmit(dealForm, () => act(() => dealAndStart(readForm(dealForm))));
seconds.addEventListener("change", () => phase === "choosing" && clock.reset(Number(seconds.value)));
document.addEventListener("keydown", pressKey);

drawMasthead("/");
offerRanges(dealForm);
drawScore();
draw();
act(open);
