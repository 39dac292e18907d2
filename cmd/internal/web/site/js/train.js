/** The Train page: the next right game for the board, drills, and the player's progress. */

import { chips, explanation } from "./answers.js";
import * as api from "./api.js";
import { Board, whenReady } from "./board.js";
import { byId, count, html, part, reasonFor, say } from "./dom.js";
import { allDrills } from "./drills.js";
import * as historyFile from "./history-file.js";
import { openPage } from "./masthead.js";
import { dueAgain, progressOf, shuffled } from "./progress.js";
import { suitableChances } from "./rating.js";
import { log } from "./record.js";
import { drawPast, drawRating, drawResults } from "./report.js";
import { addressQuery } from "./view.js";

/** @import { Game } from "./api.js" */
/** @import { Drill } from "./drills.js" */
/** @import { Entry } from "./log.js" */
/** @import { Round } from "./round.js" */

/** @type {Drill[]} Empty until they arrive. */
let drills = [];
let mostPast = 10;
/** What the report was last drawn from. A tap in play changes none of it. */
let reported = "";

const board = new Board({ name: "train", seconds: () => 30, chosen: () => [], greet, next, draw });

const currentDrill = () => drills.find(({ name }) => name === addressQuery().drill);

function greet() {
  say(addressQuery().drill ? "Read the lesson, and then try one." : "You get games that you should solve about two times in three.");
  board.act(showLesson, true);
}

async function showLesson() {
  await loadDrills();
  const drill = currentDrill();
  const example = drill?.example && (await api.explain(api.queryOf(drill.example)));
  const worked = example ? [html("p", {}, chips(example.tiles), html("strong", {}, ` → ${example.target}`)), explanation(example.explanation)] : [];
  part("lesson").replaceChildren(...(drill ? [html("h2", {}, drill.title), html("p", {}, drill.when), ...worked] : []));
}

async function loadDrills() {
  if (drills.length > 0) return;
  await whenReady();
  drills = await allDrills();
}

/** @param {Round | null} round */
function draw(round) {
  const drill = currentDrill();
  part("drilling").hidden = !drill;
  part("drill-name").textContent = drill?.title ?? "";
  part("start").textContent = drill ? "Start the drill" : "Start training";
  const done = log.entries.filter(({ phase, kind, carried }) => phase === "over" && (kind || carried)).length;
  const state = [done, drills.length, mostPast, round?.state.phase].join();
  if (state === reported) return;
  reported = state;
  const progress = progressOf(log.entries);
  drawRating(progress);
  drawResults(progress, drills);
  drawPast(log.entries, mostPast, (entry) => board.deal(async () => again(entry)));
}

/** @param {Entry} entry */
const again = (entry) => ({ tiles: shuffled(entry), target: entry.target, attempt: log.nextAttempt(entry) });

/** @returns {Promise<(Game & {attempt?: number}) | undefined>} */
async function nextGame() {
  await loadDrills();
  const drill = currentDrill();
  const missed = !drill && dueAgain(log.entries);
  if (missed) return again(missed);
  const [low, high] = suitableChances(progressOf(log.entries).rating.strength);
  // The games of one method may all be easy, or all hard.
  const query = drill?.example ? drill.deal : { ...drill?.deal, chance: `${low}-${high}` };
  for (let tries = 0; ; tries++) {
    const [game] = await api.deal(query);
    const attempt = game ? log.nextAttempt(game) : 1;
    if (attempt === 1 || tries === 3) return game && { ...game, attempt };
  }
}

function next() {
  const { drill } = addressQuery();
  board.deal(nextGame, drill ? { drill } : {});
}

/** @param {MouseEvent} event */
function openDrill(event) {
  const drill = event.target instanceof HTMLElement ? event.target.dataset.drill : undefined;
  if (drill === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (board.round?.open && !confirm("Leave this game? Back returns to it, but its clock keeps running.")) return;
  board.leave(part("start"), drill ? { drill } : {});
  scrollTo(0, 0);
}

function exportHistory() {
  const href = URL.createObjectURL(new Blob([historyFile.write(log)], { type: "application/json" }));
  html("a", { href, download: "numbers-history.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function importHistory() {
  const [picker, note] = [byId("import", HTMLInputElement), part("imported")];
  const file = picker.files?.[0];
  if (!file) return;
  try {
    if (file.size > historyFile.mostBytes) throw new Error(`that file is past the limit of ${historyFile.mostBytes / 1e6} MB`);
    const added = historyFile.read(log, await file.text());
    [note.textContent, note.className] = [added ? `Added ${count(added, "round")}.` : "All its rounds were here already.", "message good"];
  } catch (error) {
    [note.textContent, note.className] = [`${reasonFor(error)} Nothing was changed.`, "message bad"];
  }
  picker.value = "";
  board.draw();
}

part("start").addEventListener("click", next);
part("export").addEventListener("click", exportHistory);
part("choose-file").addEventListener("click", () => part("import").click());
part("import").addEventListener("change", importHistory);
part("more").addEventListener("click", () => {
  mostPast += 50;
  board.draw();
});
document.addEventListener("click", openDrill);

openPage("train");
board.begin();
board.act(loadDrills, true);
