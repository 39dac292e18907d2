/** The charts and rankings of the Explore page. */

import { chips, percent } from "./answers.js";
import { drawChart, sum } from "./chart.js";
import { count, grouped, html, part, put, styled } from "./dom.js";
import { openGames, titles } from "./games.js";

/** @typedef {{games: number, solvable: number}} Tally */
/** @typedef {Record<"use_all" | "fractions" | "join" | "decimals", boolean>} Switches */
/** @typedef {Switches & {operators: string | null} & Record<"max_steps" | "max_result", number | null>} Rules */
/** @typedef {Record<"max_size" | "min_target" | "max_target", number>} Bounds */
/**
 * @typedef {{variant: string, large_tiles: number[], dealt_solvable_percent: number | null} & Bounds & Rules} Variant
 * The share as dealt is null if its games are of several sizes.
 */
/** @typedef {Tally & Variant & {selections: number, perfect_selections: number, weighted: boolean}} Overview */
/** @typedef {Tally & {target: number}} TargetRow */
/** @typedef {Tally & {tiles: number[]}} SelectionRow */
/** @typedef {Tally & {large: number, away_1_5: number, away_6_9: number, away_10_up: number, none: number}} LargeRow */
/** @typedef {{large: number, score: number, chance: number}} MeanRow */
/**
 * @typedef {{games: number, value?: string} & {[key in keyof spreads]?: number | string}} Share
 * The games that have one value of a key. `value` replaces that as the filter that lists them.
 */

/** @type {(part: number, whole: number) => number} */
const percentage = (part, whole) => (100 * part) / Math.max(whole, 1);
/** @param {Tally} tally */
const solvableOf = ({ solvable, games }) =>
  `${percent(solvable, games)} solvable: ${grouped(solvable)} of ${grouped(games)}`;

/**
 * @param {Overview} overview
 * @param {boolean} whole Whether every game of each selection is counted.
 */
export function drawTotals(overview, whole) {
  const totals = {
    Games: grouped(overview.games),
    Solvable: percent(overview.solvable, overview.games),
    Selections: grouped(overview.selections),
    ...(whole && { "Reach every target": grouped(overview.perfect_selections) }),
  };
  const cards = Object.entries(totals).map(([name, value]) =>
    html("div", { class: "card" }, html("dt", {}, name), html("dd", {}, value)),
  );
  put("totals", ...cards);
  const counting = overview.weighted ? "weighted by deals" : "each selection counted once";
  put("terms", `${overview.variant}; ${counting}. Choose any column or row to see its games.`);
}

/** @type {(rows: TargetRow[]) => void} */
export const drawTargets = (rows) =>
  drawChart(part("targets"), {
    title: "Solvable, by target",
    axis: "Target",
    series: [{ name: "Share of games solvable", colour: "exact" }],
    columns: rows.map((row) => ({
      label: String(row.target),
      figures: [percentage(row.solvable, row.games)],
      tip: () => `Target ${row.target}\n${solvableOf(row)}`,
      open: () => openGames("targets", row.target),
    })),
  });

const bands = [
  { name: "Exact", colour: "exact" },
  { name: "1–5 away", colour: "near" },
  { name: "6–10 away", colour: "far" },
  { name: "None", colour: "none" },
];

/** @type {(rows: LargeRow[]) => void} */
export const drawLarges = (rows) =>
  drawChart(part("larges"), {
    title: "Outcome, by large tiles",
    axis: "Large tiles",
    series: bands,
    columns: rows.map((row) => {
      const counts = [row.solvable, row.away_1_5, row.away_6_9 + row.away_10_up, row.none];
      const shares = bands.map(({ name }, i) => `${name}: ${percent(counts[i] ?? 0, row.games)}`);
      return {
        label: String(row.large),
        figures: counts.map((n) => percentage(n, row.games)),
        tip: () => [count(row.large, "large tile"), ...shares].join("\n"),
        open: () => openGames("large", row.large),
      };
    }),
  });

const means = {
  score: { name: "Points for a perfect player, as on the show", scale: 1, most: 10 },
  chance: { name: "Chance that at least one of two contestants gets it", scale: 100, most: undefined },
};

/** @type {(key: keyof means, rows: MeanRow[]) => void} */
export function drawMeans(key, rows) {
  const { name, scale, most } = means[key];
  const columns = rows.map((row) => ({
    label: String(row.large),
    figures: [scale * row[key]],
    tip: () => `${count(row.large, "large tile")}\n${(scale * row[key]).toFixed(2)}${most ? " points" : "%"}`,
    open: () => openGames("large", row.large),
  }));
  const series = [{ name, colour: "exact" }];
  drawChart(part(key), { title: `${name}, by large tiles`, axis: "Large tiles", series, columns, most });
}

const spreads = {
  away: { id: "distance", axis: "Away", name: "Share of games" },
  steps: { id: "steps", axis: "Steps", name: "Share of solvable games" },
  solutions: { id: "solutions", axis: "Distinct solutions", name: "Share of solvable games" },
  difficulty: { id: "difficulty", axis: "Difficulty, from easiest to hardest", name: "Share of solvable games" },
};

/** @type {(key: keyof spreads, rows: Share[]) => void} */
export function drawSpread(key, rows) {
  const { id, axis, name } = spreads[key];
  const total = sum(rows.map((row) => row.games));
  const columns = rows.map(({ [key]: label = "", games, value = label }) => ({
    label: String(label).replace("-", "+"),
    figures: [percentage(games, total)],
    tip: () => `${titles[key]?.(String(label))}\n${percent(games, total)}: ${count(games, "game")}`,
    open: () => openGames(key, value),
  }));
  drawChart(part(id), { title: `${name}, by ${id}`, axis, series: [{ name, colour: "exact" }], columns });
}

/** @type {(id: string, rows: (SelectionRow | TargetRow)[]) => void} */
export function drawRanking(id, rows) {
  const items = rows.map((row, i) => {
    const bar = styled(html("span", { class: "exact" }), { width: `${percentage(row.solvable, row.games)}%` });
    const name = "tiles" in row ? chips(row.tiles) : html("strong", {}, String(row.target));
    const button = html("button", { title: solvableOf(row), "data-focus": `${id}-${i}` });
    button.append(name, html("span", { class: "track" }, bar), percent(row.solvable, row.games));
    if ("tiles" in row) button.onclick = () => openGames("tiles", row.tiles.join());
    else button.onclick = () => openGames("targets", row.target);
    return html("li", {}, button);
  });
  put(id, ...items);
}
