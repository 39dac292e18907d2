/** How games and answers look on every page. */

import { count, html } from "./dom.js";
import { typeset } from "./typeset.js";

/** @import { Explained, Game, Outcome, TargetOutcome, Value } from "./api.js" */

/** @type {Record<string, string>} */
const signs = { "*": "×", "/": "÷", "-": "−" };

/** @param {string} expression */
export const prettyExpression = (expression) => expression.replace(/[-+*/]/g, (sign) => ` ${signs[sign] ?? sign} `);

/**
 * In a step, a slash is part of a fraction and stays as it is.
 * @param {string} step
 */
export const prettyStep = (step) => step.replace(/ ?([-+−×÷=]) ?/g, (_, sign) => ` ${signs[sign] ?? sign} `);

/** @param {Outcome} answer */
export function equation({ expression, value, away }) {
  if (expression === null) return "Nothing comes near enough";
  return `${prettyExpression(expression)} =\u00a0${value}${away ? ` (${away}\u00a0away)` : ""}`;
}

/** @param {Outcome} answer */
export const stepsInLine = ({ steps }) => steps.map(prettyStep).join("; ");

/** @param {string[]} steps */
export const stepItems = (steps) => steps.map((step) => html("li", {}, ...typeset(prettyStep(step))));

/**
 * Lists the expression of each target that can be made.
 * @param {TargetOutcome[]} outcomes
 */
export const targetItems = (outcomes) =>
  outcomes.map(({ target, away, expression }) => {
    const made = away === 0 && expression;
    const way = made ? typeset(` = ${prettyExpression(made)}`) : [html("span", { class: "note" }, " cannot be made")];
    return html("li", {}, html("strong", {}, String(target)), ...way);
  });

/**
 * Shows an answer as one expression and as steps.
 * @param {Outcome} answer
 */
export const working = (answer) => [
  html("p", { class: "expression" }, ...typeset(equation(answer))),
  html("ol", { class: "steps" }, ...stepItems(answer.steps)),
];

/** @param {Value[]} tiles */
export const chips = (tiles) =>
  html("span", { class: "chips" }, ...tiles.flatMap((tile) => [html("span", {}, String(tile)), " "]));

/** @param {Game} game */
export const gameParts = ({ tiles, target }) => [chips(tiles), html("strong", {}, `→ ${target}`)];

/** @param {Explained | null} answer */
export function explanation(answer) {
  if (!answer) return "";
  const unbroken = answer.explanation.map((text) => prettyStep(text).replace(/ ([+−×÷=]) /g, "\u00a0$1\u00a0"));
  return html("ol", { class: "explanation" }, ...unbroken.map((sentence) => html("li", {}, ...typeset(sentence))));
}

/** @param {number} chance */
export function oddsOf(chance) {
  if (chance >= 0.95) return "nearly every time";
  if (chance < 0.01) return "less than 1 time in 100";
  const [times, tries] = chance < 0.05 ? [1, 10 * Math.round(0.1 / chance)] : [Math.round(10 * chance), 10];
  return `${count(times, "time")} in ${tries}`;
}

/** @param {number} chance */
export const chanceOf = (chance) => `at least one of two contestants gets it ${oddsOf(chance)}`;

/**
 * Shows how hard a game is, if that is known.
 * @param {Explained | null} answer
 */
export function hardness(answer) {
  const { difficulty, chance = null } = answer ?? {};
  if (!difficulty || chance === null) return [];
  const pips = html("span", { class: "pips", "aria-hidden": "true" }, "●".repeat(difficulty).padEnd(5, "○"));
  return [pips, ` Difficulty ${difficulty} of 5: ${chanceOf(chance)}.`];
}

/**
 * Rounds as the command line does, so that 0 and 100 are shown only when exact.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  let hundredths = Math.round((part / Math.max(whole, 1)) * 10000);
  if (part > 0 && part < whole) hundredths = Math.min(Math.max(hundredths, 1), 9999);
  return `${(hundredths / 100).toFixed(2)}%`;
}
