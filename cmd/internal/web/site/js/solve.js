import { equation, prettyStep, working } from "./answers.js";
import * as api from "./api.js";
import { byId, count, html, part, say, sayError } from "./dom.js";
import { address, fillFromAddress, onSubmit, readForm, remember } from "./forms.js";
import { TargetMap } from "./map.js";
import { drawMasthead } from "./masthead.js";

/** @import { Answer, GradedAnswer, Query, TargetOutcome } from "./api.js" */

const example = { tiles: "25 50 75 100 3 6", target: "952" };
const form = byId("game", HTMLFormElement);
const nextSignal = api.latestOnly();
const map = new TargetMap((target) => {
  remember({ ...Object.fromEntries(new URLSearchParams(location.search)), target });
  open();
});

/** @param {Answer} answer */
function drawAnswer(answer) {
  const { target, away, steps } = answer;
  part("outcome").textContent = away === 0 ? `${target} in ${count(steps.length, "step")}` : `${target} cannot be made`;
  part("answer").replaceChildren(...working(answer));
  part("difficulty").replaceChildren();
  byId("play", HTMLAnchorElement).href = address("/", api.queryOf(answer));
  part("all").hidden = away !== 0;
  part("count").textContent = "Distinct solutions";
  part("solutions").replaceChildren();
  part("result").hidden = false;
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
async function drawSolutions(query, signal) {
  /** @type {Answer[]} */
  const listed = await api.get("solutions", query, signal);
  part("solutions").replaceChildren(
    ...listed.map((answer) => html("li", { title: answer.steps.map(prettyStep).join("; ") }, equation(answer))),
  );
  /** @type {GradedAnswer} */
  const { solutions, difficulty } = await api.get("lookup", { ...query, grade: "true" }, signal);
  const shown = listed.length < solutions ? `, the first ${listed.length} shown` : "";
  part("count").textContent = count(solutions, "distinct solution") + shown;
  if (difficulty === null) return;
  const pips = html("span", { class: "pips", "aria-hidden": "true" }, "●".repeat(difficulty).padEnd(5, "○"));
  part("difficulty").replaceChildren(pips, ` Difficulty ${difficulty} of 5`);
}

/**
 * @param {Answer} answer
 * @param {Query} query
 * @param {AbortSignal} signal
 */
async function drawMap({ tiles, target }, query, signal) {
  const usual = !query["use-all"] && !query.fractions;
  part("play").hidden = !usual;
  part("map-card").hidden = !usual || tiles.length !== 6 || tiles.some((tile) => Number(tile) > 999);
  if (part("map-card").hidden) return;
  /** @type {{targets: TargetOutcome[]}} */
  const { targets } = await api.get("selection", { tiles: tiles.join() }, signal);
  map.show(targets, Number(target));
}

async function solve() {
  const [query, signal] = [readForm(form), nextSignal()];
  const slow = setTimeout(() => say("Searching…"), 300);
  try {
    const answer = await api.lookup(query, signal).catch((error) => {
      if (!signal.aborted) part("result").hidden = part("map-card").hidden = true;
      throw error;
    });
    drawAnswer(answer);
    await Promise.all([answer.away === 0 && drawSolutions(query, signal), drawMap(answer, query, signal)]);
    say("");
  } catch (error) {
    sayError(error);
  }
  clearTimeout(slow);
}

function open() {
  if (!location.search) history.replaceState(null, "", address(location.pathname, example));
  fillFromAddress(form);
  solve();
}

onSubmit(form, () => {
  remember(readForm(form));
  solve();
});
for (const box of form.querySelectorAll("[type=checkbox]")) box.addEventListener("change", () => form.requestSubmit());
addEventListener("popstate", open);
drawMasthead("/solve");
open();
