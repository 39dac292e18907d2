/** The map of a selection's targets. */

import { chanceOf, targetItems } from "./answers.js";
import { within } from "./api.js";
import { count, html, part, put, setAttributes } from "./dom.js";

/** @import { TargetOutcome } from "./api.js" */
/**
 * @typedef {object} Shading
 * @property {Record<string, string>} legend By shade.
 * @property {string} [title] Of the legend.
 * @property {(outcome: TargetOutcome) => number | string | null} shade Null if the target is unsolvable.
 * @property {(outcome: TargetOutcome) => number | string | null} mark Null for a cross.
 */

const unsolvable = { middling: "× unsolvable" };

/** @param {TargetOutcome} outcome */
const exactSteps = ({ away, step_count }) => (away === 0 ? step_count : null);

/** @type {Record<string, Shading>} */
const shadings = {
  steps: {
    legend: { 0: "0 steps", 1: "1 step", 2: "2 steps", 3: "3 steps", 4: "4 steps", 5: "5 steps", ...unsolvable },
    shade: exactSteps,
    mark: exactSteps,
  },
  away: {
    legend: {
      2: "exact", near: "1 away", middling: "2–5 away", far: `6–${within} away`, none: `× nothing within ${within}`,
    },
    shade: ({ away }) => (away === null ? "none" : away > 5 ? "far" : ([2, "near"][away] ?? "middling")),
    mark: ({ away }) => (away === 0 ? "" : away),
  },
  solutions: {
    legend: {
      0: "50 or more", 1: "20 or more", 2: "10 or more", 3: "5 or more", 4: "2 or more", 5: "1 solution", ...unsolvable,
    },
    shade: ({ solutions }) => (solutions ? [50, 20, 10, 5, 2, 1].findIndex((least) => solutions >= least) : null),
    mark: ({ solutions }) => (solutions > 99 ? "+" : solutions || null),
  },
  chance: {
    title: "The chance that at least one of two contestants gets it:",
    legend: { 1: "1: over 95%", 2: "2: 85–95%", 3: "3: 65–85%", 4: "4: 35–65%", 5: "5: under 35%", ...unsolvable },
    shade: ({ difficulty }) => difficulty,
    mark: ({ difficulty }) => difficulty,
  },
};

/** @param {TargetOutcome} outcome */
function describe({ target, away, step_count: steps, solutions, chance }) {
  if (away === null) return `${target}: nothing within ${within}`;
  const grade = !chance ? "" : `; ${count(solutions, "solution")}; ${chanceOf(chance)}`;
  return `${target}: ${away ? `${away} away` : "exact"} in ${count(steps ?? 0, "step")}${grade}`;
}

/** @type {HTMLButtonElement[]} */
let cells = [];
/** @type {TargetOutcome[]} */
let shown = [];

/**
 * Gives each target a cell, a hundred to a block, unless the cells are of those targets already.
 * @param {TargetOutcome[]} outcomes
 */
function layOut(outcomes) {
  if (cells.length === outcomes.length && outcomes.every(({ target }, i) => cells[i]?.value === String(target))) return;
  cells = outcomes.map(({ target }) => html("button", { value: String(target), tabindex: "-1" }));
  put("map");
  for (let i = 0; i < cells.length; i += 100) {
    const hundred = html("div", { class: "hundred" }, ...cells.slice(i, i + 100));
    part("map").append(html("span", {}, cells[i]?.value ?? ""), hundred);
  }
  part("map").classList.toggle("short", cells.length <= 200);
}

/**
 * @param {(target: string) => void} onChoose
 * @param {(colour: string) => void} onColour
 */
export function start(onChoose, onColour) {
  const map = part("map");
  map.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && onChoose(target.value));
  map.addEventListener("keydown", steer);
  for (const type of ["pointerover", "focusin"]) {
    map.addEventListener(type, ({ target }) => {
      if (target instanceof HTMLButtonElement) put("readout", target.title);
    });
  }
  // The map is one stop for Tab, wherever the focus is in it.
  map.addEventListener("focusin", ({ target }) => stopAt(cells.find((cell) => cell === target)));
  part("shading").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) onColour(target.value);
    draw();
  });
}

/**
 * @param {TargetOutcome[]} outcomes
 * @param {number} current
 * @param {{graded: boolean, terms: string, colour: string}} look
 */
export function show(outcomes, current, { graded, terms, colour }) {
  const choices = [...part("shading").querySelectorAll("input")];
  for (const choice of choices) choice.disabled = !graded && ["solutions", "chance"].includes(choice.value);
  const chosen = choices.find(({ value, disabled }) => value === colour && !disabled) ?? choices[0];
  const same = outcomes === shown && chosen?.checked;
  if (chosen) chosen.checked = true;
  layOut(outcomes);
  shown = outcomes;
  const marked = cells.find((cell) => cell.value === String(current));
  part("map").querySelector("[aria-current]")?.removeAttribute("aria-current");
  marked?.setAttribute("aria-current", "true");
  if (part("map").contains(document.activeElement)) keepInSight();
  else stopAt(marked ?? cells[0]);
  if (same) return;
  const exact = outcomes.filter(({ away }) => away === 0).length;
  put("map-title", `These tiles reach ${exact} of ${outcomes.length} targets${terms}`);
  put("readout", "Choose any target.");
  put("table", ...targetItems(outcomes.filter(({ expression }) => expression !== undefined)));
  draw();
}

/** The page's scroll padding leaves room for the banners at its foot. */
const keepInSight = () => document.activeElement?.scrollIntoView({ block: "nearest" });

/** @param {HTMLButtonElement | undefined} cell */
function stopAt(cell) {
  part("map").querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  cell?.setAttribute("tabindex", "0");
}

function draw() {
  const shading = shadings[part("shading").querySelector(":checked")?.getAttribute("value") ?? ""];
  if (!shading) return;
  shown.forEach((outcome, i) => {
    const cell = cells[i];
    if (!cell) return;
    const title = describe(outcome);
    cell.textContent = String(shading.mark(outcome) ?? "×");
    setAttributes(cell, { "data-shade": shading.shade(outcome) ?? "middling", "aria-label": title, title });
  });
  const keys = Object.entries(shading.legend).map(([shade, label]) =>
    html("li", {}, html("span", { class: "swatch", "data-shade": shade }), label),
  );
  put("legend", shading.title ? html("li", {}, shading.title) : "", ...keys);
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const columns = Number(getComputedStyle(part("map")).getPropertyValue("--columns"));
  const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!move) return;
  event.preventDefault();
  cells[cells.findIndex((cell) => cell === event.target) + move]?.focus({ preventScroll: true });
  keepInSight();
}
