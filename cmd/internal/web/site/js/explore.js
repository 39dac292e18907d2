import { addressQuery } from "./address.js";
import { oddsOf } from "./answers.js";
import * as api from "./api.js";
import { sum } from "./chart.js";
import { byId, count, failure, keepingFocus, part, put, putList, reasonFor, say } from "./dom.js";
import { drawLarges, drawMeans, drawRanking, drawSpread, drawTargets, drawTotals } from "./figures.js";
import { offer, offerChoices, readForm } from "./forms.js";
import { gameLink, setRules, showGames } from "./games.js";
import { standalone } from "./host.js";
import { openPage } from "./masthead.js";
import * as view from "./view.js";

/** @import { Answer, Grade, Query } from "./api.js" */
/** @import { LargeRow, MeanRow, Overview, SelectionRow, Share, TargetRow } from "./figures.js" */
/** @import { Draw } from "./view.js" */
/**
 * @typedef {object} Tables
 * @property {Overview} overview
 * @property {TargetRow[]} targets
 * @property {LargeRow[]} larges
 * @property {Share[]} distance
 * @property {Share[]} steps
 * @property {SelectionRow[]} easiest
 * @property {SelectionRow[]} hardest
 */

const form = byId("filters", HTMLFormElement);

/** The filters that each part of the page shows, so that opening a list draws none again. */
const shown = { answers: "", score: "", grades: "" };

/** Whether the games are like the show's. */
let variantHasChances = true;

/** @type {(filter: Query, signal: AbortSignal) => Promise<boolean>} Reports whether any game meets the filter. */
async function drawAnswers(filter, signal) {
  /** @type {Tables} */
  const tables = await api.get("stats", { ...filter, table: "all", limit: "8" }, signal);
  const { overview, targets } = tables;
  variantHasChances = setRules(overview) && overview.max_size === 6;
  overview.large_tiles.slice(0, 6).forEach((_, i) => offer(byId("large", HTMLSelectElement), String(i + 1)));
  keepingFocus(() => {
    // A filter on grades has hidden some of each selection's targets, so their shares mean nothing.
    part("rankings").hidden = Boolean(filter.difficulty || filter.solutions);
    drawTotals(overview, !part("rankings").hidden);
    drawTargets(targets);
    drawLarges(tables.larges);
    drawSpread("away", tables.distance);
    drawSpread("steps", tables.steps);
    const hardestFirst = targets.toSorted((a, b) => a.solvable / a.games - b.solvable / b.games);
    drawRanking("hardest-targets", hardestFirst.slice(0, 8));
    drawRanking("best", tables.easiest);
    drawRanking("worst", tables.hardest);
  });
  return overview.games > 0;
}

/** @type {Draw} */
async function drawScores(filter, signal) {
  /** @type {MeanRow[]} */
  const scores = await api.get("stats", { ...filter, by: "large" }, signal);
  keepingFocus(() => drawMeans("score", scores));
}

/** @type {Draw} */
async function drawGrades(filter, signal) {
  const mostShown = 12;
  /** @type {[(Share & {solutions: number})[], Share[], MeanRow[], (Answer & Grade)[]]} */
  const [solutions, difficulty, chances, hardest] = await Promise.all([
    api.get("stats", { ...filter, by: "solutions" }, signal),
    api.get("stats", { ...filter, by: "difficulty" }, signal),
    api.get("stats", { ...filter, by: "large", grade: "true" }, signal),
    api.get("find", { ...unweighted(filter), sort: "hardest", limit: "8", grade: "true" }, signal),
  ]);
  const few = solutions.filter((row) => row.solutions > 0 && row.solutions < mostShown);
  const rest = solutions.filter((row) => row.solutions >= mostShown);
  const many = {
    solutions: `${mostShown}-`,
    games: sum(rest.map((row) => row.games)),
    ...(filter.solutions && { value: rangeOf(rest.map((row) => row.solutions)) }), // a list must keep within the filter
  };
  keepingFocus(() => {
    drawSpread("solutions", many.games ? [...few, many] : few);
    drawSpread("difficulty", difficulty.filter((row) => row.difficulty));
    drawMeans("chance", chances);
    const items = hardest.map((game) =>
      gameLink(game, `${count(game.solutions, "solution")}; got ${oddsOf(game.chance ?? 0)}`),
    );
    putList("hardest-games", items, "None of these games can be solved.");
  });
}

/**
 * Writes ascending numbers as in "12-14,20".
 * @param {number[]} numbers
 */
function rangeOf(numbers) {
  const parts = numbers.map((n, i) => (numbers[i - 1] !== n - 1 ? `,${n}` : numbers[i + 1] !== n + 1 ? `-${n}` : ""));
  return parts.join("").slice(1);
}

/**
 * Waits, and says so, while the server grades every game or is busy.
 * @type {<T>(work: () => Promise<T>, tell: (text: string) => void, signal: AbortSignal) => Promise<T>}
 */
async function patiently(work, tell, signal) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!api.refusedWith(error, 429)) throw error;
      tell(reasonFor(error));
      await new Promise((resolve) => setTimeout(resolve, 1000));
      signal.throwIfAborted();
    }
  }
}

/** Resolves once the next frame is painted: a timer set within a frame runs after it. */
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * Some parts come after the rest, and their failure spoils nothing else.
 * @param {"score" | "grades"} id
 * @param {Draw} draw
 * @param {Query} filter
 * @param {AbortSignal} signal
 */
async function showLater(id, draw, filter, signal) {
  /** @param {string} text */
  const tell = (text) => put(`${id}-note`, text);
  try {
    tell("Counting…");
    await painted(); // or the counting would slow the drawing of the rest
    await patiently(() => draw(filter, signal), tell, signal);
    part(id).hidden = false;
    shown[id] = JSON.stringify(filter);
    tell("");
  } catch (error) {
    if (signal.aborted) return;
    const ungraded = standalone
      ? "Here these charts are only for all the games: clear the filters to see them."
      : "The answer file of this server has no grades.";
    if (api.isFinal(error)) tell(api.refusedWith(error, 409) ? ungraded : reasonFor(error));
    else put(`${id}-note`, ...failure(error, view.show));
  }
}

/**
 * A list has each game once.
 * @param {Query} filter
 */
const unweighted = (filter) => Object.fromEntries(Object.entries(filter).filter(([name]) => name !== "weighted"));

/** @type {Draw} */
async function explore(address, signal) {
  const filter = readForm(form);
  const key = JSON.stringify(filter);
  if (shown.answers !== key) {
    Object.assign(shown, { answers: "", score: "", grades: "" });
    if (!(await patiently(() => drawAnswers(filter, signal), say, signal))) {
      part("report").hidden = true;
      return say("No game meets these filters.");
    }
    shown.answers = key;
    part("grades").hidden = part("score").hidden = true;
    say("");
  }
  view.reveal();
  await showGames(address, unweighted(filter), signal);
  if (!variantHasChances) put("grades-note", "That is known only for games like the show’s.");
  const later = [
    shown.score !== key && showLater("score", drawScores, filter, signal),
    shown.grades !== key && variantHasChances && showLater("grades", drawGrades, filter, signal),
  ];
  Promise.all(later).then(() => signal.aborted || view.restoreScroll());
}

form.addEventListener("change", () => form.requestSubmit());
openPage("explore");
offerChoices(form);
part("by-grade").hidden = standalone && !addressQuery().difficulty && !addressQuery().solutions;
view.start({ form, results: part("report"), draw: explore }, addressQuery());
