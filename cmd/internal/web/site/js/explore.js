import { addressQuery } from "./address.js";
import { chanceOf } from "./answers.js";
import * as api from "./api.js";
import { sum } from "./chart.js";
import { byId, count, keepingFocus, part, putList } from "./dom.js";
import { drawLarges, drawMeans, drawRanking, drawSpread, drawTargets, drawTotals } from "./figures.js";
import { offer, offerChoices, readForm, withhold } from "./forms.js";
import { gameLink, setRules, showGames } from "./games.js";
import { standalone } from "./host.js";
import { openPage } from "./masthead.js";
import { attempt, meanwhile, reasonFor, say } from "./messages.js";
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

/** @type {Tables | undefined} With no filter, so they say what the server's file holds. */
let unfiltered;
/** Why the games that are shown have no charts about people, if they have none. */
let ungraded = "";

/** @type {(filter: Query, signal: AbortSignal) => Promise<Tables>} */
const tablesOf = (filter, signal) => api.get("stats", { ...filter, table: "all", limit: "8" }, signal);

/**
 * Offers only the filters that mean something for a file.
 * @param {Overview} file
 */
function offerFilters(file) {
  file.large_tiles.slice(0, file.max_size).forEach((_, i) => offer(byId("large", HTMLSelectElement), String(i + 1)));
  withhold(form, ["weighted"], file.dealt_solvable_percent === null);
  withhold(form, ["difficulty", "solutions"], standalone || Boolean(whyUngraded(file, file)));
}

/** @type {(games: Overview, file: Overview) => string} */
function whyUngraded(games, file) {
  const isLikeTheShow = setRules(file) && file.max_size === 6 && file.dealt_solvable_percent !== null;
  if (!isLikeTheShow) return "That is known only for games like the show’s.";
  const least = Math.max(file.min_target, 100);
  const most = Math.min(file.max_target, 999);
  const isWithin = games.min_target >= least && games.max_target <= most;
  return isWithin ? "" : "That is known only for those of the show’s targets that are in the answer file.";
}

/** @type {(filter: Query, signal: AbortSignal) => Promise<boolean>} Reports whether any game meets the filter. */
async function drawAnswers(filter, signal) {
  unfiltered ??= await tablesOf({}, signal);
  offerFilters(unfiltered.overview);
  const tables = Object.keys(filter).length > 0 ? await tablesOf(filter, signal) : unfiltered;
  const { overview, targets } = tables;
  ungraded = whyUngraded(overview, unfiltered.overview);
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
  // One at a time: each takes every core, and a change of filter would have to wait for them all to stop.
  /** @type {(Share & {solutions: number})[]} */
  const solutions = await api.get("stats", { ...filter, by: "solutions" }, signal);
  /** @type {Share[]} */
  const difficulty = await api.get("stats", { ...filter, by: "difficulty" }, signal);
  /** @type {MeanRow[]} */
  const chances = await api.get("stats", { ...filter, by: "large", grade: "true" }, signal);
  /** @type {(Answer & Grade)[]} */
  const hardest = await api.get("find", { ...unweighted(filter), sort: "hardest", limit: "8", grade: "true" }, signal);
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
      gameLink(game, count(game.solutions, "solution") + (game.chance ? `; ${chanceOf(game.chance)}` : "")),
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

/** Grading every game takes a slow server this long. */
const mostSecondsBusy = 120;

/**
 * Waits, and says so, while the server grades every game or is busy.
 * @type {<T>(work: () => Promise<T>, signal: AbortSignal, id?: string, deadline?: number) => Promise<T>}
 */
const patiently = (work, signal, id, deadline = Date.now() + 1000 * mostSecondsBusy) =>
  work().catch((error) => {
    if (!api.refusedWith(error, 429) || Date.now() > deadline) throw error;
    const pause = new Promise((resolve) => {
      setTimeout(resolve, 1000);
      signal.addEventListener("abort", resolve);
    });
    return meanwhile(reasonFor(error), pause.then(() => patiently(work, signal, id, deadline)), id);
  });

/** Resolves once the next frame is painted: a timer set within a frame runs after it. */
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * Some parts come after the rest, and their failure spoils nothing else.
 * @param {"score" | "grades"} id
 * @param {Draw} draw
 * @param {Query} filter
 * @param {AbortSignal} signal
 */
function showLater(id, draw, filter, signal) {
  const note = `${id}-note`;
  const work = async () => {
    await painted(); // or the counting would slow the drawing of the rest
    await patiently(() => draw(filter, signal), signal, note);
    part(id).hidden = false;
    shown[id] = JSON.stringify(filter);
  };
  /** @param {unknown} error Only a browser's own engine gives 409. */
  const excuse = (error) => {
    if (!api.refusedWith(error, 409)) throw error;
    say("Here these charts are only for all the games: clear the filters to see them.", "", note);
  };
  return attempt(() => meanwhile("Counting…", work(), note).catch(excuse), { id: note, retry: view.show, signal });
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
    if (!(await patiently(() => drawAnswers(filter, signal), signal))) {
      part("report").hidden = true;
      return say("No game meets these filters.");
    }
    shown.answers = key;
    part("grades").hidden = part("score").hidden = true;
    say("", "", "score-note");
    say(ungraded, "", "grades-note");
  }
  view.reveal();
  await showGames(address, unweighted(filter), signal);
  const later = [
    shown.score !== key && showLater("score", drawScores, filter, signal),
    shown.grades !== key && !ungraded && showLater("grades", drawGrades, filter, signal),
  ];
  Promise.all(later).then(() => signal.aborted || view.restorePlace());
}

form.addEventListener("change", () => form.requestSubmit());
openPage("explore");
offerChoices(form);
withhold(form, ["difficulty", "solutions"], standalone);
view.start({ form, results: part("report"), draw: explore }, addressQuery());
