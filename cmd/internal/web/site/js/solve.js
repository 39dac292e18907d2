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
const view = new View(form, part("results"), solve);
const map = new TargetMap((target) => view.go({ ...addressQuery(), target }));

/** The last map, which serves every target of its tiles. */
let mapped = { tiles: "", targets: /** @type {TargetOutcome[]} */ ([]) };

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
 * @param {Answer} answer
 * @param {Explained | null} easiest
 */
function drawAnswer(answer, easiest) {
  const { target, away, steps } = answer;
  const different = easiest !== null && easiest.expression !== answer.expression;
  const shorter = easiest !== null && easiest.steps.length > steps.length;
  part("outcome").textContent = away === 0 ? `${target} in ${count(steps.length, "step")}${shorter ? " at the fewest" : ""}` : `${target} cannot be made`;
  part("answer").replaceChildren(...working(answer));
  part("shortest-title").hidden = part("easiest").hidden = !different;
  part("easiest-working").replaceChildren(...(different ? working(easiest) : []));
  part("explanation").replaceChildren(easiest ? explanation(easiest.explanation) : "");
  part("difficulty").replaceChildren(...(easiest ? hardness(easiest) : []));
  part("chosen").textContent = away === 0 ? equation(easiest ?? answer) : `${target} cannot be made: ${equation(easiest ?? answer)}`;
  byId("play", HTMLAnchorElement).href = linkTo("play", api.queryOf(answer));
  part("all").hidden = away !== 0;
  part("count").textContent = "Looking for every solution…";
  part("solutions").replaceChildren();
}

/** @param {Answer} answer */
function drawLocks({ tiles }) {
  const unmatched = locked.value.split(/[\s,]+/);
  const locks = tiles.map(String).map((tile) => ({ tile, on: unmatched.includes(tile) && unmatched.splice(unmatched.indexOf(tile), 1).length > 0 }));
  const buttons = locks.map((lock, i) => {
    const toggle = () => {
      const chosen = locks.filter((other) => other.on !== (other === lock));
      locked.value = chosen.map(({ tile }) => tile).join();
      form.requestSubmit();
    };
    return setAttributes(button(lock.tile, toggle), { "aria-pressed": String(lock.on), "data-place": `lock-${i}` });
  });
  keepingFocus(() => part("locks").replaceChildren(...buttons));
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
async function drawSolutions(query, signal) {
  try {
    /** @type {Answer[]} */
    const all = await api.get("solutions", { ...query, limit: String(mostListed + 1) }, signal);
    const items = all.slice(0, mostListed).map((answer) => html("li", { title: answer.steps.map(prettyStep).join("; ") }, equation(answer)));
    const order = query.easiest && all.length > 1 ? ", easiest first" : "";
    const padding = query["use-all"] || query["must-use"] ? ", counting steps such as × 1" : "";
    holdingTheMap(() => part("solutions").replaceChildren(...items));
    part("count").textContent = all.length > mostListed ? `Too many solutions to list: here are ${mostListed}` : count(all.length, "distinct solution") + order + padding;
  } catch (error) {
    if (!signal.aborted) part("count").textContent = api.refusedWith(error, 503) ? "Too many solutions to list" : reasonFor(error);
  }
}

/**
 * @param {Answer} answer
 * @param {AbortSignal} signal
 */
async function drawMap({ tiles, target }, signal) {
  try {
    if (mapped.tiles !== tiles.join()) {
      /** @type {{targets: TargetOutcome[]}} */
      const { targets } = await api.get("selection", { tiles: tiles.join(), grade: "true" }, signal);
      mapped = { tiles: tiles.join(), targets };
    }
    map.show(mapped.targets, Number(target));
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
  const query = readForm(form);
  const usual = !query["use-all"] && !query.fractions && !query["must-use"];
  const answer = await api.lookup(query, signal);
  const easiest = usual && api.isLikeTheShow(answer) ? await api.explain(query, signal) : null;
  const mappable = usual && api.isLikeTheShow({ ...answer, target: 100 });
  holdingTheMap(() => {
    drawAnswer(answer, easiest);
    drawLocks(answer);
    part("play").hidden = !usual;
    part("map-card").hidden = !mappable || mapped.tiles !== answer.tiles.join();
    part("map-failure").replaceChildren();
    view.reveal();
  });
  await Promise.all([mappable && drawMap(answer, signal), answer.away === 0 && drawSolutions({ ...query, ...(easiest && { easiest: "true" }) }, signal)]);
}

// Locks belong to the tiles that they were set on.
byId("tiles", HTMLInputElement).addEventListener("input", () => (locked.value = ""));
for (const box of form.querySelectorAll("[type=checkbox]")) box.addEventListener("change", () => form.requestSubmit());
openPage("solve");
view.start(location.search ? addressQuery() : { tiles: "25 50 75 100 3 6", target: "952" });
