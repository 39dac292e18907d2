/** Draws the Play page from its state. */

import { stepItems } from "./answers.js";
import { verdictOn } from "./coach.js";
import { byId, html, part, setAttributes } from "./dom.js";
import { drawScore } from "./score.js";

/** @import { Value } from "./api.js" */
/** @import { Held, Round } from "./round.js" */
/** @typedef {{place: number, operator: string}} Selected What has been tapped towards the next step. */

export const operators = [...part("operators").querySelectorAll("button")];

/** @param {"choosing" | "playing" | "marking" | "over"} phase */
function drawPhase(phase) {
  part("stage").dataset.phase = phase;
  part("choosing").hidden = phase !== "choosing";
  part("over").hidden = phase !== "over";
  // While the last tries are marked, the controls stay where they are.
  part("playing").hidden = phase !== "playing" && phase !== "marking";
  byId("playing", HTMLFieldSetElement).disabled = phase !== "playing";
  part("sharing").hidden = phase === "choosing";
  drawScore();
}

/**
 * @param {Value[]} chosen
 * @param {boolean} largeLeft
 */
export function drawChoosing(chosen, largeLeft) {
  drawPhase("choosing");
  part("target").textContent = "···";
  part("working").replaceChildren();
  part("large").toggleAttribute("disabled", !largeLeft);
  drawHand(Array.from({ length: 6 }, (_, i) => (chosen[i] ? { value: chosen[i], steps: [] } : null)), false, -1);
}

/**
 * @param {Round} round
 * @param {Selected} selected
 */
export function drawRound(round, { place, operator }) {
  const { phase, times, nearest } = round.state;
  drawPhase(phase);
  part("target").textContent = String(round.game.target);
  part("verdict").textContent = verdictOn(round);
  part("working").replaceChildren(...stepItems(phase === "over" ? (nearest?.steps ?? []) : round.position.steps));
  for (const id of ["longer", "untimed"]) part(id).toggleAttribute("disabled", !times);
  for (const button of operators) button.setAttribute("aria-pressed", String(button.value === operator));
  drawHand(round.position.hand, phase === "playing", place);
}

/**
 * @param {(Held | null)[]} hand
 * @param {boolean} live
 * @param {number} selected
 */
function drawHand(hand, live, selected) {
  // The buttons are kept, so that the keyboard's focus is too.
  if (part("hand").children.length !== hand.length) part("hand").replaceChildren(...hand.map((_, i) => html("button", { value: String(i) })));
  part("hand").querySelectorAll("button").forEach((button, i) => {
    const text = String(hand[i]?.value ?? "");
    const made = Boolean(hand[i]?.steps.length);
    button.textContent = text;
    button.disabled = !live || !text;
    button.style.setProperty("--digits", String(((text.length || 1) * hand.length) / 6));
    setAttributes(button, {
      class: made ? "tile made" : "tile",
      "aria-label": made ? `${text}, a result` : text || "empty",
      "aria-pressed": String(live && i === selected),
    });
  });
}
