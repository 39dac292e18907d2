import { addressQuery, linkTo, searchOf } from "./address.js";
import { equation, explanation, hardness, stepsInLine, working } from "./answers.js";
import * as api from "./api.js";
import { button, byId, count, html, keepingFocus, part, put, setAttributes } from "./dom.js";
import { fillForm, readForm } from "./forms.js";
import * as map from "./map.js";
import { openPage } from "./masthead.js";
import { attempt, say } from "./messages.js";
import { typeset } from "./typeset.js";
import { showVariant, spelledOut, variantList } from "./variants.js";
import * as view from "./view.js";

/** @import { Answer, Explained, Query, TargetOutcome } from "./api.js" */
/** @import { Draw } from "./view.js" */

/** More than any game of the show has. */
const mostListed = 500;
const looking = "Looking for every solution…";
const unlisted = "The solutions could not be listed";

const form = byId("game", HTMLFormElement);
const typedTiles = byId("tiles", HTMLInputElement);
const locked = byId("locked", HTMLInputElement);
map.start(
  (target) => view.go({ ...addressQuery(), target }),
  (colour) => history.replaceState(history.state, "", searchOf({ ...addressQuery(), colour })),
);

/** @returns {Query} */
function colouring() {
  const { colour } = addressQuery();
  return colour ? { colour } : {};
}

/** The last map, which serves every target of its tiles. */
let mapped = { key: "", targets: /** @type {TargetOutcome[]} */ ([]) };

/**
 * Redraws without moving the map, if that is what is being used. A finger does not hover, so having
 * scrolled past the result counts too.
 * @param {() => void} draw
 */
function holdingTheMap(draw) {
  const held = part("map").matches(":hover, :focus-within") || part("result").getBoundingClientRect().bottom < 0;
  const top = part("map").getBoundingClientRect().top;
  part("result").style.minHeight = held ? `${part("result").offsetHeight}px` : "";
  draw();
  if (held) scrollBy(0, part("map").getBoundingClientRect().top - top);
}

/**
 * Says how the form's rules narrow a game, as in " using 9".
 * @param {Query} query
 */
function termsOf(query) {
  const { "use-all": all, "must-use": locks, operators, "max-steps": steps, "max-result": most } = query;
  const using = all ? " using every tile" : locks ? ` using ${locks.replaceAll(",", " and ")}` : "";
  const signs = operators && api.isPlain({ operators }) && ` with only ${operators}`;
  const length = steps && ` within ${count(Number(steps), "step")}`;
  const terms = [using, query["in-order"] && " in order", signs, length, most && ` without passing ${most}`];
  return terms.filter(Boolean).join("");
}

/**
 * @param {Answer} shortest
 * @param {Explained | null} easiest
 * @param {string} terms
 */
function drawAnswer(shortest, easiest, terms) {
  const different = easiest !== null && easiest.steps.length > shortest.steps.length;
  const answer = different ? shortest : (easiest ?? shortest);
  const { target, away, steps } = answer;
  const fewest = `${count(steps.length, "step")}${different ? " at the fewest" : ""}`;
  const isTile = answer.expression === String(target) && answer.tiles.includes(target);
  const bare = `${target} ${isTile ? "is one of the tiles" : "can just be written down"}`;
  const made = steps.length === 0 ? bare : `${target} in ${fewest}${terms}`;
  const missed = `${target} cannot be made${terms}`;
  put("outcome", away === 0 ? made : missed);
  put("answer", ...working(answer));
  part("shortest-title").hidden = part("easiest").hidden = !different;
  put("easiest-working", ...(different ? working(easiest) : []));
  put("explanation", explanation(easiest));
  put("difficulty", ...hardness(easiest));
  put("chosen", away === 0 ? "" : `${missed}: `, ...typeset(equation(easiest ?? answer)));
  byId("play", HTMLAnchorElement).href = linkTo("play", api.queryOf(answer));
  put("count", looking);
  say("", "", "count-note");
  put("solutions");
}

/** @param {string} text */
const numbersIn = (text) => text.split(/[^\d/]+/);

/** @type {number[]} The address has only the values, which cannot tell two equal tiles apart. */
let pressedLocks = [];

/** @param {Answer} answer */
function drawLocks({ tiles }) {
  const places = [...new Set([...pressedLocks, ...tiles.keys()])];
  const on = new Set();
  for (const value of locked.value.split(/[\s,]+/)) {
    on.add(places.find((i) => String(tiles[i]) === value && !on.has(i)));
  }
  const buttons = tiles.map((tile, i) => {
    const toggle = () => {
      pressedLocks = [...tiles.keys()].filter((other) => on.has(other) !== (other === i));
      locked.value = pressedLocks.map((place) => String(tiles[place])).join();
      form.requestSubmit();
    };
    const attributes = { "aria-pressed": String(on.has(i)), "data-focus": `lock-${i}` };
    return setAttributes(button(String(tile), toggle), attributes);
  });
  keepingFocus(() => put("locks", ...buttons));
}

/** @type {Draw} */
async function drawSolutions(query, signal) {
  /** @type {Answer[]} */
  const all = await api.get("solutions", { ...query, limit: String(mostListed + 1) }, signal).catch((error) => {
    if (!signal.aborted) put("count", unlisted);
    throw error;
  });
  const items = all.slice(0, mostListed).map((one) => html("li", { title: stepsInLine(one) }, equation(one)));
  const order = query.easiest && all.length > 1 ? ", easiest first" : "";
  holdingTheMap(() => put("solutions", ...items));
  const tooMany = `Too many solutions to list: here are ${mostListed}`;
  put("count", all.length > mostListed ? tooMany : count(all.length, "distinct solution") + order);
  if (query["use-all"] || query["must-use"]) {
    say("Where a tile must be used, steps that only use it up, such as × 1, count too. " +
      "So there may be more solutions than without.", "", "count-note");
  } else if (all[0]?.steps.length === 0) {
    say("The target is a tile, so any longer way only goes round about, and is not counted.", "", "count-note");
  }
}

/**
 * @param {Answer} answer
 * @param {Query} rules With the map's targets, if they are not the show's.
 * @param {AbortSignal} signal
 */
async function drawMap({ tiles, target }, rules, signal) {
  const key = JSON.stringify([tiles, rules]);
  const graded = Object.keys(rules).length === 0;
  if (mapped.key !== key) {
    // A few tiles have few enough targets that they can make for each to be listed.
    const listed = rules.targets && tiles.length < 6 && { answers: "true" };
    const query = { ...rules, tiles: tiles.join(" "), ...(graded && { grade: "true" }), ...listed };
    mapped = { key, targets: await api.get("map", query, signal) };
  }
  map.show(mapped.targets, Number(target), { graded, terms: termsOf(rules), colour: addressQuery().colour ?? "" });
  part("map-card").hidden = false;
}

/** @type {Draw} */
async function solve(address, signal) {
  if (address.variant) {
    const spelt = await spelledOut(address);
    signal.throwIfAborted();
    history.replaceState(history.state, "", searchOf(spelt));
    fillForm(form, spelt);
    variantList.value = address.variant;
  }
  const { tiles = "", target = "", ...rules } = readForm(form);
  const { targets, ...played } = rules;
  // No rule stands for reading A, J, Q and K, so the 24 game is asked for by its name.
  const query = { tiles, target, ...played, ...((await showVariant(rules)) === "24" && { variant: "24" }) };
  const answer = await api.lookup(query, signal);
  const size = answer.tiles.length;
  const isGame = size > 1 && [...answer.tiles, answer.target].every((value) => /^[1-9]\d*$/.test(String(value)));
  // With fractions, six tiles may have so many solutions that finding the easiest would keep a person waiting.
  const plain = api.isPlain(rules);
  const explainable = plain && isGame && api.isExplainable(answer) && (!rules.fractions || size < 6);
  const likeTheShow = isGame && plain && !rules.fractions && size === 6 && answer.tiles.every((n) => Number(n) <= 999);
  const mappable = targets ? /\D/.test(targets) : likeTheShow;
  /** @param {Explained | null} way */
  const show = (way) => signal.aborted || holdingTheMap(() => {
    drawAnswer(answer, way, termsOf(rules));
    drawLocks(answer);
    part("all").hidden = !plain || answer.away !== 0;
    part("play").hidden = !isGame || Object.keys(rules).length > 0;
    part("map-card").hidden = !mappable || mapped.key !== JSON.stringify([answer.tiles, rules]);
    view.reveal();
  });
  const options = { retry: view.show, signal };
  signal.addEventListener("abort", () => part("count").textContent === looking && put("count", unlisted));
  /** @type {Explained | null} */
  let easiest = null;
  // The answer does not wait long for its explanation, and stands if that fails.
  const slow = setTimeout(show, 250, null);
  const explain = async () => (easiest = await api.explain(query, signal));
  if (explainable) await attempt(explain, { ...options, lead: "The explanation is missing. " });
  clearTimeout(slow);
  signal.throwIfAborted();
  show(easiest);
  const listed = easiest ? { ...query, easiest: "true" } : query;
  const mapOptions = { ...options, id: "map-failure", lead: "The map is missing. " };
  await Promise.all([
    mappable && attempt(() => drawMap(answer, rules, signal), mapOptions),
    plain && answer.away === 0 && attempt(() => drawSolutions(listed, signal), { ...options, id: "count-note" }),
  ]);
}

// A lock goes only with its own tile.
form.addEventListener("submit", () => {
  const [before, now, locks] = [addressQuery().tiles ?? "", typedTiles.value, locked.value].map(numbersIn);
  const kept = locks?.filter((tile) => now?.includes(tile) || !before?.includes(tile)) ?? [];
  if (kept.length !== locks?.length) locked.value = kept.join();
});
for (const box of form.querySelectorAll("[type=checkbox]")) box.addEventListener("change", () => form.requestSubmit());
variantList.addEventListener("change", () => view.go({ variant: variantList.value }));
openPage("solve");
const { tiles, variant } = addressQuery();
const example = !tiles && !variant && { tiles: "25 50 75 100 3 6", target: "952" };
view.start({ form, results: part("results"), draw: solve, more: colouring }, { ...example, ...addressQuery() });
