import { equation, explanation, hardness, prettyStep, working } from "./answers.js";
import * as api from "./api.js";
import { button, byId, count, html, keepingFocus, part, reasonFor, setAttributes } from "./dom.js";
import { readForm } from "./forms.js";
import { TargetMap } from "./map.js";
import { linkTo, openPage } from "./masthead.js";
import { addressQuery, View } from "./view.js";

/** @import { Answer, Explained, Query, TargetOutcome } from "./api.js" */

/** More than any game of the show has. */
const mostListed = 500;

const form = byId("game", HTMLFormElement);
const locked = byId("locked", HTMLInputElement);
const view = new View(form, part("results"), solve, () => colouring());
const map = new TargetMap(
  (target) => view.go({ ...addressQuery(), target }),
  (colour) => history.replaceState(history.state, "", `?${new URLSearchParams({ ...addressQuery(), colour })}`),
);

/** @returns {Query} */
function colouring() {
  const { colour } = addressQuery();
  return colour ? { colour } : {};
}

/** The last map, which serves every target of its tiles. */
let mapped = { terms: "", targets: /** @type {TargetOutcome[]} */ ([]) };

/**
 * Redraws without moving the map, if that is what is being used.
 * @param {() => void} draw
 */
function holdingTheMap(draw) {
  const held = part("map").matches(":hover, :focus-within");
  const top = part("map").getBoundingClientRect().top;
  part("result").style.minHeight = held ? `${part("result").offsetHeight}px` : "";
  draw();
  if (held) scrollBy(0, part("map").getBoundingClientRect().top - top);
}

/**
 * Says how the form's rules narrow a game, as in " using 9".
 * @param {Query} query
 */
function termsOf({ "use-all": all, "must-use": locks, operators, "max-steps": steps, "max-result": most }) {
  const using = all ? " using every tile" : locks ? ` using ${locks.replaceAll(",", " and ")}` : "";
  return `${using}${operators ? ` with only ${operators}` : ""}${steps ? ` within ${steps} steps` : ""}${most ? ` without passing ${most}` : ""}`;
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
  const made = steps.length === 0 ? `${target} is one of the tiles` : `${target} in ${count(steps.length, "step")}${different ? " at the fewest" : ""}${terms}`;
  part("outcome").textContent = away === 0 ? made : `${target} cannot be made${terms}`;
  part("answer").replaceChildren(...working(answer));
  part("shortest-title").hidden = part("easiest").hidden = !different;
  part("easiest-working").replaceChildren(...(different ? working(easiest) : []));
  part("explanation").replaceChildren(easiest ? explanation(easiest.explanation) : "");
  part("difficulty").replaceChildren(...(easiest ? hardness(easiest) : []));
  part("chosen").textContent = away === 0 ? equation(easiest ?? answer) : `${target} cannot be made${terms}: ${equation(easiest ?? answer)}`;
  byId("play", HTMLAnchorElement).href = linkTo("play", api.queryOf(answer));
  part("all").hidden = away !== 0;
  part("count").textContent = "Looking for every solution…";
  part("solutions").replaceChildren();
}

/** @type {number[]} The address has only the values, which cannot tell two equal tiles apart. */
let pressedLocks = [];

/** @param {Answer} answer */
function drawLocks({ tiles }) {
  const places = [...new Set([...pressedLocks, ...tiles.keys()])];
  const on = new Set();
  for (const value of locked.value.split(/[\s,]+/)) on.add(places.find((i) => String(tiles[i]) === value && !on.has(i)));
  const buttons = tiles.map((tile, i) => {
    const toggle = () => {
      pressedLocks = [...tiles.keys()].filter((other) => on.has(other) !== (other === i));
      locked.value = pressedLocks.map((place) => tiles[place]).join();
      form.requestSubmit();
    };
    return setAttributes(button(String(tile), toggle), { "aria-pressed": String(on.has(i)), "data-place": `lock-${i}` });
  });
  keepingFocus(() => part("locks").replaceChildren(...buttons));
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
async function drawSolutions(query, signal) {
  part("count-note").replaceChildren();
  try {
    /** @type {Answer[]} */
    const all = await api.get("solutions", { ...query, limit: String(mostListed + 1) }, signal);
    const items = all.slice(0, mostListed).map((answer) => html("li", { title: answer.steps.map(prettyStep).join("; ") }, equation(answer)));
    const order = query.easiest && all.length > 1 ? ", easiest first" : "";
    holdingTheMap(() => part("solutions").replaceChildren(...items));
    part("count").textContent = all.length > mostListed ? `Too many solutions to list: here are ${mostListed}` : count(all.length, "distinct solution") + order;
    if (query["use-all"] || query["must-use"]) part("count-note").append("Where a tile must be used, steps that only use it up, such as × 1, count too. So there may be more solutions than without.");
    else if (all[0]?.steps.length === 0) part("count-note").append("The target is a tile, so any longer way only goes round about, and is not counted.");
  } catch (error) {
    if (signal.aborted) return;
    part("count").textContent = "The solutions could not be listed";
    part("count-note").append(`${reasonFor(error)} `, button("Try again", () => view.show()));
  }
}

/**
 * @param {Answer} answer
 * @param {Query} rules
 * @param {AbortSignal} signal
 */
async function drawMap({ tiles, target }, rules, signal) {
  const [terms, graded] = [JSON.stringify([tiles, rules]), Object.keys(rules).length === 0];
  try {
    if (mapped.terms !== terms) {
      /** @type {(TargetOutcome & {step_count: number | null})[]} */
      const rows = await api.get("map", { ...rules, tiles: tiles.join(" "), ...(graded && { grade: "true" }) }, signal);
      mapped = { terms, targets: rows.map((row) => ({ ...row, steps: row.step_count })) };
    }
    map.show(mapped.targets, Number(target), { graded, terms: termsOf(rules), colour: addressQuery().colour ?? "" });
    part("map-card").hidden = false;
  } catch (error) {
    if (!signal.aborted) part("map-failure").replaceChildren(`The map is missing. ${reasonFor(error)} `, button("Try again", () => view.show()));
  }
}

/**
 * @param {Query} _
 * @param {AbortSignal} signal
 */
async function solve(_, signal) {
  const { tiles = "", target = "", ...rules } = readForm(form);
  const query = { tiles, target, ...rules };
  const answer = await api.lookup(query, signal);
  const isGame = answer.tiles.length > 1 && [...answer.tiles, answer.target].every((value) => /^[1-9]\d*$/.test(String(value)));
  // With fractions, six tiles may have so many solutions that finding the easiest would keep a person waiting.
  const easiest = isGame && api.isExplainable(answer) && (!rules.fractions || answer.tiles.length < 6) ? await api.explain(query, signal) : null;
  const mappable = isGame && !rules.fractions && answer.tiles.length === 6 && answer.tiles.every((tile) => Number(tile) <= 999);
  holdingTheMap(() => {
    drawAnswer(answer, easiest, termsOf(rules));
    drawLocks(answer);
    part("play").hidden = !isGame || Object.keys(rules).length > 0;
    part("map-card").hidden = !mappable || mapped.terms !== JSON.stringify([answer.tiles, rules]);
    part("map-failure").replaceChildren();
    view.reveal();
  });
  await Promise.all([mappable && drawMap(answer, rules, signal), answer.away === 0 && drawSolutions({ ...query, ...(easiest && { easiest: "true" }) }, signal)]);
}

// Locks belong to the tiles that they were set on.
byId("tiles", HTMLInputElement).addEventListener("input", () => (locked.value = ""));
for (const box of form.querySelectorAll("[type=checkbox]")) box.addEventListener("change", () => form.requestSubmit());
openPage("solve");
view.start({ ...(!addressQuery().tiles && { tiles: "25 50 75 100 3 6", target: "952" }), ...addressQuery() });
