/** How games and answers look on every page. */

import { html } from "./dom.js";

/** @import { Outcome, Value } from "./api.js" */

/** @type {Record<string, string>} */
const signs = { "*": "×", "/": "÷", "-": "−" };

/** @param {string} expression */
export const prettyExpression = (expression) => expression.replace(/[-+*/]/g, (sign) => ` ${signs[sign] ?? sign} `);

/**
 * In a step, a slash is part of a fraction and stays as it is.
 * @param {string} step
 */
export const prettyStep = (step) => step.replace(/[-+−×÷=]/g, (sign) => ` ${signs[sign] ?? sign} `);

/** @param {Outcome} answer */
export function equation({ expression, value, away }) {
  if (expression === null) return "Nothing comes within 9";
  return `${prettyExpression(expression)} =\u00a0${value}${away ? ` (${away}\u00a0away)` : ""}`;
}

/** @param {string[]} steps */
export const stepItems = (steps) => steps.map((step) => html("li", {}, prettyStep(step)));

/**
 * Shows an answer as one expression and as steps.
 * @param {Outcome} answer
 */
export const working = (answer) => [
  html("p", { class: "expression" }, equation(answer)),
  html("ol", { class: "steps" }, ...stepItems(answer.steps)),
];

/** @param {Value[]} tiles */
export const chips = (tiles) =>
  html("span", { class: "chips" }, ...tiles.flatMap((tile) => [html("span", {}, String(tile)), " "]));
