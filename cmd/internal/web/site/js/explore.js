import { oddsOf } from "./answers.js";
import * as api from "./api.js";
import { button, byId, count, html, keepingFocus, part, reasonFor, say } from "./dom.js";
import { drawLarges, drawMeans, drawRanking, drawSpread, drawTargets, drawTotals } from "./figures.js";
import { offer, offerChoices, readForm } from "./forms.js";
import { gameLink, GamesDialog, setRules } from "./games.js";
import { standalone } from "./host.js";
import { openPage } from "./masthead.js";
import { addressQuery, View } from "./view.js";

/** @import { Answer, Grade, Query } from "./api.js" */
/** @import { LargeRow, MeanRow, Open, SelectionRow, Tally, TargetRow, Terms } from "./figures.js" */
/**
 * @typedef {object} Tables
 * @property {Tally & Terms} overview
 * @property {TargetRow[]} targets
 * @property {LargeRow[]} larges
 * @property {{away: number | string, games: number}[]} distance
 * @property {{steps: number, games: number}[]} steps
 * @property {SelectionRow[]} easiest
 * @property {SelectionRow[]} hardest
 */

const form = byId("filters", HTMLFormElement);
const view = new View(form, part("report"), explore);
const games = new GamesDialog(view);
/** @type {Open} */
const open = (key, value) => games.open(key, value);

/** The filters that each part of the page shows, so that opening a list draws none again. */
const shown = { answers: "", score: "", grades: "" };

/** Whether the games are like the show's. */
let variantHasChances = true;

/**
 * @param {Query} filter
 * @param {AbortSignal} signal
 */
async function drawAnswers(filter, signal) {
  /** @type {Tables} */
  const { overview, targets, larges, distance, steps, easiest, hardest } = await api.get("stats", { ...filter, table: "all", limit: "8" }, signal);
  variantHasChances = setRules(overview) && overview.max_size === 6;
  overview.large_tiles.slice(0, 6).forEach((_, i) => offer(byId("large", HTMLSelectElement), String(i + 1)));
  keepingFocus(() => {
    // A filter on grades has hidden some of each selection's targets, so their shares mean nothing.
    part("rankings").hidden = Boolean(filter.difficulty || filter.solutions);
    drawTotals(overview, !part("rankings").hidden);
    drawTargets(targets, open);
    drawLarges(larges, open);
    drawSpread("away", distance.map(({ away, games }) => ({ label: String(away), games })), open);
    drawSpread("steps", steps.map(({ steps, games }) => ({ label: String(steps), games })), open);
    drawRanking("hardest-targets", targets.toSorted((a, b) => a.solvable / a.games - b.solvable / b.games).slice(0, 8), open);
    drawRanking("best", easiest, open);
    drawRanking("worst", hardest, open);
  });
  return overview.games > 0;
}

/**
 * @param {Query} filter
 * @param {AbortSignal} signal
 */
async function drawScores(filter, signal) {
  /** @type {MeanRow[]} */
  const scores = await api.get("stats", { ...filter, by: "large" }, signal);
  keepingFocus(() => drawMeans("score", scores, open));
}

/**
 * @param {Query} filter
 * @param {AbortSignal} signal
 */
async function drawGrades(filter, signal) {
  const mostShown = 12;
  /** @type {[{solutions: number, games: number}[], {difficulty: number | null, games: number}[], MeanRow[], (Answer & Grade)[]]} */
  const [solutions, difficulty, chances, hardest] = await Promise.all([
    api.get("stats", { ...filter, by: "solutions" }, signal), api.get("stats", { ...filter, by: "difficulty" }, signal),
    api.get("stats", { ...filter, by: "large", grade: "true" }, signal),
    api.get("find", { ...unweighted(filter), sort: "hardest", limit: "8", grade: "true" }, signal),
  ]);
  const few = solutions.filter((row) => row.solutions > 0 && row.solutions < mostShown).map((row) => ({ label: String(row.solutions), games: row.games }));
  const rest = solutions.filter((row) => row.solutions >= mostShown);
  const many = {
    label: `${mostShown}-`,
    games: rest.reduce((sum, row) => sum + row.games, 0),
    ...(filter.solutions && { value: rangeOf(rest.map((row) => row.solutions)) }), // a list must keep within the filter
  };
  keepingFocus(() => {
    drawSpread("solutions", many.games ? [...few, many] : few, open);
    drawSpread("difficulty", difficulty.flatMap((row) => (row.difficulty ? [{ label: String(row.difficulty), games: row.games }] : [])), open);
    drawMeans("chance", chances, open);
    const items = hardest.map((game) => gameLink(game, `${count(game.solutions, "solution")}; got ${oddsOf(game.chance ?? 0)}`));
    part("hardest-games").replaceChildren(...(items.length > 0 ? items : [html("li", { class: "note" }, "None of these games can be solved.")]));
  });
}

/**
 * Writes ascending numbers as in "12-14,20".
 * @param {number[]} numbers
 */
const rangeOf = (numbers) =>
  numbers.map((n, i) => (numbers[i - 1] !== n - 1 ? `,${n}` : numbers[i + 1] !== n + 1 ? `-${n}` : "")).join("").slice(1);

/**
 * Waits, and says so, while the server grades every game or is busy.
 * @template T
 * @param {() => Promise<T>} work
 * @param {(text: string) => void} tell
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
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
 * @param {typeof drawGrades} draw
 * @param {Query} filter
 * @param {AbortSignal} signal
 */
async function showLater(id, draw, filter, signal) {
  /** @param {string} text */
  const tell = (text) => (part(`${id}-note`).textContent = text);
  try {
    tell("Counting…");
    await painted(); // or the counting takes the cores that the rest is drawn with
    await patiently(() => draw(filter, signal), tell, signal);
    [part(id).hidden, shown[id]] = [false, JSON.stringify(filter)];
    tell("");
  } catch (error) {
    if (signal.aborted) return;
    const ungraded = standalone ? "Here these charts are only for all the games: clear the filters to see them." : "The answer file of this server has no grades.";
    tell(api.refusedWith(error, 409) ? ungraded : reasonFor(error));
    if (!api.isFinal(error)) part(`${id}-note`).append(" ", button("Try again", () => view.show()));
  }
}

/**
 * A list has each game once.
 * @param {Query} filter
 */
const unweighted = (filter) => Object.fromEntries(Object.entries(filter).filter(([name]) => name !== "weighted"));

/**
 * @param {Query} address
 * @param {AbortSignal} signal
 */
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
  await games.show(address, unweighted(filter), signal);
  if (!variantHasChances) part("grades-note").textContent = "That is known only for games like the show’s.";
  const later = [shown.score !== key && showLater("score", drawScores, filter, signal), shown.grades !== key && variantHasChances && showLater("grades", drawGrades, filter, signal)];
  Promise.all(later).then(() => signal.aborted || view.restorePlace());
}

form.addEventListener("change", () => form.requestSubmit());
openPage("explore");
offerChoices(form);
part("by-grade").hidden = standalone && !addressQuery().difficulty && !addressQuery().solutions;
view.start(addressQuery());
