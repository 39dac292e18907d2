/** Draws the board that Play and Train share. */

import { stepItems } from "./answers.js";
import { verdictOn } from "./coach.js";
import { byId, html, part, put, setAttributes, svg } from "./dom.js";
import { isAllSaved } from "./storage.js";

/** @import { Value } from "./api.js" */
/** @import { Held } from "./position.js" */
/** @import { Round } from "./round.js" */
/** @typedef {{place: number, operator: string}} Selected What has been tapped towards the next step. */

/** @type {(id: string, label: string, style?: string) => HTMLElement} */
const control = (id, label, style = "") => html("button", { id, class: style }, label);

const operatorNames = { "+": "plus", "−": "minus", "×": "times", "÷": "divided by" };
export const operators = Object.entries(operatorNames).map(([value, name]) =>
  html("button", { class: "operator", value, "aria-label": name }, value),
);

// The page has only what is shown between rounds, and the board goes around that.
part("stage").prepend(
  html("div", { class: "studio" },
    html("div", { class: "target" },
      html("span", { id: "caption", class: "caption" }, "Target"),
      html("output", { id: "target", "aria-label": "Target" }, "···")),
    svg("svg", { id: "dial", viewBox: "-50 -50 100 100", role: "timer", "aria-label": "Clock" })),
  html("div", { id: "hand", class: "hand", role: "group", "aria-label": "Numbers in hand" }),
  html("p", { id: "message", class: "message", role: "status" }),
);
part("stage").append(
  html("fieldset", { id: "playing", hidden: "" },
    html("div", { id: "operators", class: "row centred", role: "group", "aria-label": "Operators" }, ...operators),
    html("form", { id: "typing", class: "row" },
      html("input", {
        id: "typed", class: "grow", "aria-label": "Type your answer", placeholder: "or type it: (25 + 3) × 4",
        autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: "2000",
      }),
      html("button", {}, "Check")),
    html("div", { id: "actions", class: "row centred" },
      control("undo", "Undo"),
      control("hint", "Hint"),
      control("longer", "+30 s"),
      control("untimed", "Clock off"),
      control("declare", "Stop and score", "primary"))),
  html("ol", { id: "working", class: "steps centred", "aria-label": "Your steps" }),
  html("div", { id: "over", class: "stack", hidden: "" },
    html("h2", { id: "verdict", class: "verdict", tabindex: "-1" }),
    html("div", { class: "row centred" },
      control("again", "Next game", "primary"),
      html("a", { id: "all-solutions", class: "button" }, "All solutions")),
    html("div", { id: "review", class: "stack", hidden: "" },
      html("div", { id: "own", class: "best" }),
      html("div", { class: "best" },
        html("h3", { id: "best-title" }),
        html("div", { id: "best" }),
        html("p", { id: "chance", class: "note" })))),
  html("p", { id: "unsaved", class: "note", hidden: "" },
    "This browser’s storage is full or blocked, so your latest rounds will last only as long as this tab."),
  html("p", { id: "backup", class: "row centred note", hidden: "" },
    "This browser may clear your history if you stay away.", control("back-up", "Export it")),
);

/** @param {"choosing" | "playing" | "marking" | "over"} phase */
function drawPhase(phase) {
  part("stage").dataset.phase = phase;
  part("choosing").hidden = phase !== "choosing";
  part("over").hidden = phase !== "over";
  // While the last tries are marked, the controls stay where they are.
  part("playing").hidden = phase !== "playing" && phase !== "marking";
  byId("playing", HTMLFieldSetElement).disabled = phase !== "playing";
  part("unsaved").hidden = phase !== "over" || isAllSaved();
}

/** @param {Value[]} chosen */
export function drawChoosing(chosen) {
  drawPhase("choosing");
  put("target", "···");
  put("working");
  drawHand(Array.from({ length: 6 }, (_, i) => (chosen[i] ? { value: chosen[i], steps: [] } : null)), false, -1);
}

/**
 * @param {Round} round
 * @param {Selected} selected
 */
export function drawRound({ state, game, position }, { place, operator }) {
  const { phase, play, nearest } = state;
  drawPhase(phase);
  put("target", String(game.target));
  put("verdict", verdictOn(state));
  put("working", ...stepItems(phase === "over" ? (nearest?.steps ?? []) : position.steps));
  for (const id of ["longer", "untimed"]) part(id).toggleAttribute("disabled", !play?.times);
  for (const button of operators) button.setAttribute("aria-pressed", String(button.value === operator));
  drawHand(position.hand, phase === "playing", place);
}

/**
 * @param {(Held | null)[]} hand
 * @param {boolean} live
 * @param {number} selected
 */
function drawHand(hand, live, selected) {
  // The buttons are kept, so that the keyboard's focus is too.
  if (part("hand").children.length !== hand.length) {
    put("hand", ...hand.map((_, i) => html("button", { value: String(i) })));
  }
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
