/** The map of a selection's 900 targets. */

import { oddsOf } from "./answers.js";
import { within } from "./api.js";
import { count, html, part, setAttributes } from "./dom.js";

/** @import { TargetOutcome } from "./api.js" */
/** @typedef {{shade: string, label: string, takes: (outcome: TargetOutcome) => boolean}} Band */

/** @type {(low: number, high: number, shade: string) => Band} */
const missBy = (low, high, shade) => ({
  shade,
  label: `${low === high ? low : `${low}–${high}`} away`,
  takes: ({ away }) => away !== null && low <= away && away <= high,
});

const unsolvable = { shade: "middling", label: "× unsolvable", takes: () => true };

/** @type {Record<string, {bands: Band[], mark: (outcome: TargetOutcome) => string}>} */
const shadings = {
  steps: {
    bands: [
      ...[0, 1, 2, 3, 4, 5].map((n) => ({
        shade: String(n),
        label: count(n, "step"),
        takes: (/** @type {TargetOutcome} */ { away, steps }) => away === 0 && steps === n,
      })),
      unsolvable,
    ],
    mark: ({ away, steps }) => (away === 0 ? String(steps) : "×"),
  },
  away: {
    bands: [
      { shade: "2", label: "exact", takes: ({ away }) => away === 0 },
      missBy(1, 1, "near"),
      missBy(2, 5, "middling"),
      missBy(6, within, "far"),
      { shade: "none", label: `× nothing within ${within}`, takes: () => true },
    ],
    mark: ({ away }) => (away === 0 ? "" : String(away ?? "×")),
  },
  solutions: {
    bands: [
      ...[50, 20, 10, 5, 2, 1].map((least, i) => ({
        shade: String(i),
        label: least === 1 ? "1 solution" : `${least} or more`,
        takes: (/** @type {TargetOutcome} */ { solutions }) => solutions >= least,
      })),
      unsolvable,
    ],
    mark: ({ solutions }) => (solutions > 99 ? "+" : String(solutions || "×")),
  },
  chance: {
    bands: [
      ...["over 95%", "85–95%", "65–85%", "35–65%", "under 35%"].map((label, i) => ({
        shade: String(i + 1),
        label: `${i + 1}: ${label}`,
        takes: (/** @type {TargetOutcome} */ { difficulty }) => difficulty === i + 1,
      })),
      unsolvable,
    ],
    mark: ({ difficulty }) => String(difficulty ?? "×"),
  },
};

/** @param {TargetOutcome} outcome */
function describe({ target, away, steps, solutions, chance }) {
  if (away === null) return `${target}: nothing within ${within}`;
  const grade = !chance ? "" : `; ${count(solutions, "solution")}; got ${oddsOf(chance)}`;
  return `${target}: ${away ? `${away} away` : "exact"} in ${count(steps ?? 0, "step")}${grade}`;
}

export class TargetMap {
  #cells = Array.from({ length: 900 }, (_, i) => html("button", { value: String(100 + i), tabindex: "-1" }));
  /** @type {TargetOutcome[]} */
  #outcomes = [];
  #current = 0;

  /**
   * @param {(target: string) => void} onChoose
   * @param {(colour: string) => void} onColour
   */
  constructor(onChoose, onColour) {
    const map = part("map");
    for (let i = 0; i < this.#cells.length; i += 100) {
      map.append(html("span", {}, String(100 + i)), html("div", { class: "hundred" }, ...this.#cells.slice(i, i + 100)));
    }
    map.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && onChoose(target.value));
    map.addEventListener("keydown", (event) => this.#steer(event));
    for (const type of ["pointerover", "focusin"]) {
      map.addEventListener(type, ({ target }) => {
        if (target instanceof HTMLButtonElement) part("readout").textContent = target.title;
      });
    }
    // The map is one stop for Tab, wherever the focus is in it.
    map.addEventListener("focusin", ({ target }) => this.#stopAt(this.#cells.find((cell) => cell === target)));
    part("shading").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) onColour(target.value);
      this.#draw();
    });
  }

  /**
   * @param {TargetOutcome[]} outcomes
   * @param {number} current
   * @param {{graded: boolean, terms: string, colour: string}} look
   */
  show(outcomes, current, { graded, terms, colour }) {
    const choices = [...part("shading").querySelectorAll("input")];
    for (const choice of choices) choice.disabled = !graded && ["solutions", "chance"].includes(choice.value);
    const chosen = choices.find(({ value, disabled }) => value === colour && !disabled) ?? choices[0];
    const same = outcomes === this.#outcomes && chosen?.checked;
    if (chosen) chosen.checked = true;
    this.#cells[this.#current - 100]?.removeAttribute("aria-current");
    [this.#outcomes, this.#current] = [outcomes, current];
    this.#cells[current - 100]?.setAttribute("aria-current", "true");
    if (!part("map").contains(document.activeElement)) this.#stopAt(this.#cells[current - 100] ?? this.#cells[0]);
    if (same) return;
    const exact = outcomes.filter(({ away }) => away === 0).length;
    part("map-title").textContent = `These tiles reach ${exact} of ${outcomes.length} targets${terms}`;
    part("readout").textContent = "Choose any target.";
    this.#draw();
  }

  /** @param {HTMLButtonElement | undefined} cell */
  #stopAt(cell) {
    part("map").querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    cell?.setAttribute("tabindex", "0");
  }

  #draw() {
    const shading = shadings[part("shading").querySelector(":checked")?.getAttribute("value") ?? ""];
    if (!shading) return;
    const { bands, mark } = shading;
    this.#outcomes.forEach((outcome, i) => {
      const cell = this.#cells[i];
      if (!cell) return;
      cell.textContent = mark(outcome);
      setAttributes(cell, {
        "data-shade": bands.find((band) => band.takes(outcome))?.shade ?? "",
        "aria-label": describe(outcome),
        title: describe(outcome),
      });
    });
    part("legend").replaceChildren(
      ...bands.map(({ shade, label }) => html("li", {}, html("span", { class: "swatch", "data-shade": shade }), label)),
    );
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const columns = Number(getComputedStyle(part("map")).getPropertyValue("--columns"));
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!move) return;
    event.preventDefault();
    this.#cells[this.#cells.findIndex((cell) => cell === event.target) + move]?.focus();
  }
}
