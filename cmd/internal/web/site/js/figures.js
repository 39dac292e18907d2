/** The charts and rankings of the Explore page. */

import { chips, percent } from "./answers.js";
import { drawChart } from "./chart.js";
import { count, html, part, styled } from "./dom.js";
import { titles } from "./games.js";

/** @typedef {{games: number, solvable: number, unsolvable: number}} Tally */
/** @typedef {{selections: number, perfect_selections: number, large_tiles: number[], variant: string, max_size: number, weighted: boolean} & Rules} Terms */
/** @typedef {{use_all: boolean, fractions: boolean, operators: string | null, max_steps: number | null, max_result: number | null}} Rules */
/** @typedef {Tally & {target: number}} TargetRow */
/** @typedef {Tally & {tiles: number[]}} SelectionRow */
/** @typedef {Tally & {large: number, away_1_5: number, away_6_9: number, away_10_up: number, none: number}} LargeRow */
/** @typedef {{large: number, score: number, chance: number}} MeanRow */
/** @typedef {{label: string, games: number, value?: string}} Share Its value, or else its label, is a filter for its games. */
/** @typedef {(key: string, value: string | number) => void} Open Lists the games behind a figure. */

/** @param {number} n */
const grouped = (n) => n.toLocaleString("en");
/** @type {(part: number, whole: number) => number} */
const hundredths = (part, whole) => (100 * part) / Math.max(whole, 1);
/** @param {Tally} tally */
const solvableOf = ({ solvable, games }) => `${percent(solvable, games)} solvable: ${grouped(solvable)} of ${grouped(games)}`;

/**
 * @param {Tally & Terms} overview
 * @param {boolean} whole Whether every game of each selection is counted.
 */
export function drawTotals(overview, whole) {
  const totals = {
    Games: grouped(overview.games),
    Solvable: percent(overview.solvable, overview.games),
    Selections: grouped(overview.selections),
    ...(whole && { "Reach every target": grouped(overview.perfect_selections) }),
  };
  part("totals").replaceChildren(
    ...Object.entries(totals).map(([name, value]) => html("div", { class: "card" }, html("dt", {}, name), html("dd", {}, value))),
  );
  part("terms").textContent =
    `${overview.variant}; ${overview.weighted ? "weighted by deals" : "each selection counted once"}. Choose any column or row to see its games.`;
}

/** @type {(rows: TargetRow[], open: Open) => void} */
export const drawTargets = (rows, open) =>
  drawChart(part("targets"), {
    title: "Solvable, by target",
    axis: "Target",
    series: [{ name: "Share of games solvable", colour: "exact" }],
    columns: rows.map((row) => ({
      label: String(row.target),
      figures: [hundredths(row.solvable, row.games)],
      tip: () => `Target ${row.target}\n${solvableOf(row)}`,
      open: () => open("targets", row.target),
    })),
  });

const bands = [
  { name: "Exact", colour: "exact" },
  { name: "1–5 away", colour: "near" },
  { name: "6–10 away", colour: "far" },
  { name: "None", colour: "none" },
];

/** @type {(rows: LargeRow[], open: Open) => void} */
export const drawLarges = (rows, open) =>
  drawChart(part("larges"), {
    title: "Outcome, by large tiles",
    axis: "Large tiles",
    series: bands,
    columns: rows.map((row) => {
      const counts = [row.solvable, row.away_1_5, row.away_6_9 + row.away_10_up, row.none];
      return {
        label: String(row.large),
        figures: counts.map((n) => hundredths(n, row.games)),
        tip: () => [count(row.large, "large tile"), ...bands.map(({ name }, i) => `${name}: ${percent(counts[i] ?? 0, row.games)}`)].join("\n"),
        open: () => open("large", row.large),
      };
    }),
  });

const means = {
  score: { name: "Points for a perfect player, as on the show", scale: 1, most: 10 },
  chance: { name: "Chance that a contestant is exact", scale: 100, most: undefined },
};

/** @type {(key: keyof means, rows: MeanRow[], open: Open) => void} */
export function drawMeans(key, rows, open) {
  const { name, scale, most } = means[key];
  const columns = rows.map((row) => ({
    label: String(row.large),
    figures: [scale * row[key]],
    tip: () => `${count(row.large, "large tile")}\n${(scale * row[key]).toFixed(2)}${most ? " points" : "%"}`,
    open: () => open("large", row.large),
  }));
  drawChart(part(key), { title: `${name}, by large tiles`, axis: "Large tiles", series: [{ name, colour: "exact" }], columns, most });
}

const spreads = {
  away: { id: "distance", axis: "Away", name: "Share of games" },
  steps: { id: "steps", axis: "Steps", name: "Share of solvable games" },
  solutions: { id: "solutions", axis: "Distinct solutions", name: "Share of solvable games" },
  difficulty: { id: "difficulty", axis: "Difficulty, from easiest to hardest", name: "Share of solvable games" },
};

/** @type {(key: keyof spreads, rows: Share[], open: Open) => void} */
export function drawSpread(key, rows, open) {
  const { id, axis, name } = spreads[key];
  const total = rows.reduce((sum, row) => sum + row.games, 0);
  const columns = rows.map(({ label, games, value = label }) => ({
    label: label.replace("-", "+"),
    figures: [hundredths(games, total)],
    tip: () => `${titles[key]?.(label)}\n${percent(games, total)}: ${count(games, "game")}`,
    open: () => open(key, value),
  }));
  drawChart(part(id), { title: `${name}, by ${id}`, axis, series: [{ name, colour: "exact" }], columns });
}

/** @type {(id: string, rows: (SelectionRow | TargetRow)[], open: Open) => void} */
export function drawRanking(id, rows, open) {
  const items = rows.map((row, i) => {
    const bar = html("span", { class: "track" }, styled(html("span", { class: "exact" }), { width: `${hundredths(row.solvable, row.games)}%` }));
    const name = "tiles" in row ? chips(row.tiles) : html("strong", {}, String(row.target));
    const button = html("button", { title: solvableOf(row), "data-place": `${id}-${i}` }, name, bar, percent(row.solvable, row.games));
    button.addEventListener("click", () => ("tiles" in row ? open("tiles", row.tiles.join()) : open("targets", row.target)));
    return html("li", {}, button);
  });
  part(id).replaceChildren(...items);
}
