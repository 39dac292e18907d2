import { chips } from "./answers.js";
import * as api from "./api.js";
import { drawChart } from "./chart.js";
import { byId, count, html, part, say, sayError, styled } from "./dom.js";
import { fillFromAddress, offerRange, onSubmit, readForm, remember } from "./forms.js";
import { showGames } from "./games.js";
import { drawMasthead } from "./masthead.js";

/** @import { Query } from "./api.js" */
/** @typedef {{games: number, solvable: number, unsolvable: number, solvable_percent: number}} Tally */
/** @typedef {{selections: number, perfect_selections: number, large_tiles: number[], min_target: number, max_target: number, weighted: boolean}} Terms */
/** @typedef {Tally & {target: number}} TargetRow */
/** @typedef {Tally & {tiles: number[]}} SelectionRow */
/** @typedef {Tally & {large: number, away_1_5_percent: number, away_6_9_percent: number, none_percent: number}} LargeRow */
/** @typedef {{games: number, percent: number}} Share */

const form = byId("filters", HTMLFormElement);
const nextSignal = api.latestOnly();

/** @param {number} n */
const grouped = (n) => n.toLocaleString("en");
/** @param {number} n */
const percent = (n) => `${n.toFixed(2)}%`;
/** @param {Tally} tally */
const solvableOf = (tally) => `${percent(tally.solvable_percent)} solvable: ${grouped(tally.solvable)} of ${grouped(tally.games)}`;

/** @param {Tally & Terms} overview */
function drawTotals(overview) {
  const totals = {
    Games: grouped(overview.games),
    Solvable: percent(overview.solvable_percent),
    Selections: grouped(overview.selections),
    "Reach every target": grouped(overview.perfect_selections),
  };
  part("totals").replaceChildren(
    ...Object.entries(totals).map(([name, value]) => html("div", { class: "card" }, html("dt", {}, name), html("dd", {}, value))),
  );
  part("terms").textContent =
    `Pool with ${overview.large_tiles.join(", ")}; targets ${overview.min_target} to ${overview.max_target}; ` +
    `${overview.weighted ? "weighted by deals" : "each selection counted once"}. Choose any column or row to see its games.`;
}

/** @type {(rows: TargetRow[], filter: Query) => void} */
const drawTargets = (rows, filter) =>
  drawChart(part("targets"), {
    title: "Solvable, by target",
    axis: "Target",
    series: [{ name: "Share of games solvable", colour: "exact" }],
    columns: rows.map((row) => ({
      label: String(row.target),
      percents: [row.solvable_percent],
      tip: `Target ${row.target}\n${solvableOf(row)}`,
      open: () => showGames(`Target ${row.target}`, { ...filter, targets: String(row.target) }),
    })),
  });

const bands = [
  { name: "Exact", colour: "exact" },
  { name: "1–5 away", colour: "near" },
  { name: "6–9 away", colour: "far" },
  { name: "None", colour: "none" },
];

/** @type {(rows: LargeRow[], filter: Query) => void} */
const drawLarges = (rows, filter) =>
  drawChart(part("larges"), {
    title: "Outcome, by large tiles",
    axis: "Large tiles",
    series: bands,
    columns: rows.map((row) => {
      const percents = [row.solvable_percent, row.away_1_5_percent, row.away_6_9_percent, row.none_percent];
      const title = count(row.large, "large tile");
      return {
        label: String(row.large),
        percents,
        tip: [title, ...bands.map(({ name }, i) => `${name}: ${percent(percents[i] ?? 0)}`)].join("\n"),
        open: () => showGames(title, { ...filter, large: String(row.large) }),
      };
    }),
  });

const spreads = {
  away: {
    id: "distance",
    axis: "Away",
    name: "Share of games",
    describe: (/** @type {string} */ away) => ({ 0: "Exact", none: "Nothing within 9" })[away] ?? `${away} away`,
  },
  steps: {
    id: "steps",
    axis: "Steps",
    name: "Share of solvable games",
    describe: (/** @type {string} */ steps) => `Exact in ${count(Number(steps), "step")}`,
  },
};

/**
 * @template {keyof spreads} K
 * @param {K} key
 * @param {(Share & Record<K, number | string>)[]} rows
 * @param {Query} filter
 */
function drawSpread(key, rows, filter) {
  const { id, axis, name, describe } = spreads[key];
  const columns = rows.map((row) => {
    const label = String(row[key]);
    return {
      label,
      percents: [row.percent],
      tip: `${describe(label)}\n${percent(row.percent)}: ${count(row.games, "game")}`,
      open: () => showGames(describe(label), { ...filter, [key]: label }),
    };
  });
  drawChart(part(id), { title: `${name}, by ${id}`, axis, series: [{ name, colour: "exact" }], columns });
}

/** @type {(id: string, rows: SelectionRow[], filter: Query) => void} */
function drawRanking(id, rows, filter) {
  const items = rows.map((row) => {
    const bar = html("span", { class: "track" }, styled(html("span", { class: "exact" }), { width: `${row.solvable_percent}%` }));
    const button = html("button", { title: solvableOf(row) }, chips(row.tiles), bar, percent(row.solvable_percent));
    button.addEventListener("click", () => showGames(`Tiles ${row.tiles.join(" ")}`, { ...filter, tiles: row.tiles.join() }));
    return html("li", {}, button);
  });
  part(id).replaceChildren(...items);
}

async function explore() {
  const [filter, signal] = [readForm(form), nextSignal()];
  /** @type {<T>(table: string, more?: Query) => Promise<T>} */
  const stats = (table, more) => api.get("stats", { ...filter, table, ...more }, signal);
  try {
    /** @type {[Tally & Terms, TargetRow[], LargeRow[], (Share & {away: number | string})[], (Share & {steps: number})[], SelectionRow[], SelectionRow[]]} */
    const [overview, targets, larges, distance, steps, best, worst] = await Promise.all([
      stats(""), stats("targets"), stats("larges"), stats("distance"), stats("steps"),
      stats("selections", { sort: "easiest", limit: "8" }), stats("selections", { sort: "hardest", limit: "8" }),
    ]);
    part("report").hidden = overview.games === 0;
    say(overview.games === 0 ? "No game meets these filters." : "");
    drawTotals(overview);
    drawTargets(targets, filter);
    drawLarges(larges, filter);
    drawSpread("away", distance, filter);
    drawSpread("steps", steps, filter);
    drawRanking("best", best, filter);
    drawRanking("worst", worst, filter);
  } catch (error) {
    if (!signal.aborted) part("report").hidden = true;
    sayError(error);
  }
}

function open() {
  fillFromAddress(form);
  explore();
}

async function learnPool() {
  /** @type {Terms} */
  const { large_tiles: large } = await api.get("stats", { tiles: "1 1 2 2 3 3" });
  offerRange(byId("large", HTMLSelectElement), 0, Math.min(6, large.length));
}

onSubmit(form, () => {
  remember(readForm(form));
  explore();
});
form.addEventListener("change", () => form.requestSubmit());
addEventListener("popstate", open);
drawMasthead("/explore");
learnPool().then(open, sayError);
