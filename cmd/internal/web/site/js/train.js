/** The Train page: the next right game for the board, drills, and the player's progress. */

import { addressQuery } from "./address.js";
import { chips, explanation } from "./answers.js";
import * as api from "./api.js";
import { exportLog } from "./backup.js";
import { Board, whenReady } from "./board.js";
import { byId, count, html, onClicks, part, put } from "./dom.js";
import { allDrills } from "./drills.js";
import * as logFile from "./log/file.js";
import { log } from "./log/index.js";
import { openPage } from "./masthead.js";
import { reasonFor, say } from "./messages.js";
import { pressing } from "./presses.js";
import { dueAgain, progressOf, shuffled } from "./progress.js";
import { suitableChances } from "./rating.js";
import { drawPast, drawRating, drawResults } from "./report.js";

/** @import { Game } from "./api.js" */
/** @import { Drill } from "./drills.js" */
/** @import { Entry } from "./log/entry.js" */
/** @import { Round } from "./round.js" */

/** @type {Drill[]} Empty until they arrive. */
let drills = [];
let mostPast = 10;
/** What the report was last drawn from. A tap in play changes none of it. */
let reported = "";

/** @type {Board} */
const board = new Board({ name: "train", seconds: () => 30, chosen: () => [], greet, next, draw });

const currentDrill = () => drills.find(({ name }) => name === addressQuery().drill);

function greet() {
  put("lesson");
  if (addressQuery().drill) say("Read the lesson, and then try one.");
  else say("You get games that you should solve about two times in three.");
  board.act(showLesson, true);
}

async function showLesson() {
  await loadDrills();
  const drill = currentDrill();
  if (!drill) return;
  const example = drill.example && (await api.explain(api.queryOf(drill.example)));
  put("lesson", html("h2", {}, drill.title), html("p", {}, drill.when));
  if (!example) return;
  const game = html("p", {}, chips(example.tiles), html("strong", {}, ` → ${example.target}`));
  part("lesson").append(game, explanation(example));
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
  put("drill-name", drill?.title ?? "");
  put("start", drill ? "Start the drill" : "Start training");
  const done = log.finished.filter(({ kind, carried }) => kind || carried).length;
  const state = [done, drills.length, mostPast, round?.state.phase].join();
  if (state === reported) return;
  reported = state;
  const progress = progressOf(log.entries);
  drawRating(progress);
  drawResults(progress, drills);
  drawPast(log.finished, mostPast, {
    show: (entry) => board.deal(async () => entry),
    replay: (entry) => board.deal(async () => again(entry)),
  });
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
  return board.deal(nextGame, drill ? { drill } : {});
}

/** @param {MouseEvent} event */
function openDrill(event) {
  const drill = event.target instanceof HTMLElement ? event.target.dataset.drill : undefined;
  if (drill === undefined || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!board.mayLeave()) return;
  board.leave(part("start"), drill ? { drill } : {});
  scrollTo(0, 0);
}

async function importLog() {
  const picker = byId("import", HTMLInputElement);
  const file = picker.files?.[0];
  if (!file) return;
  try {
    if (file.size > logFile.mostBytes) throw new Error(`that file is past the limit of ${logFile.mostBytes / 1e6} MB`);
    const added = logFile.read(log, await file.text());
    say(added ? `Added ${count(added, "round")}.` : "All its rounds were here already.", "good", "imported");
  } catch (error) {
    say(`${reasonFor(error)} Nothing was changed.`, "bad", "imported");
  }
  picker.value = "";
  board.draw();
}

onClicks({
  start: pressing(next),
  export: pressing(exportLog),
  "choose-file": () => part("import").click(),
  more() {
    mostPast += 50;
    board.draw();
  },
});
part("import").addEventListener("change", importLog);
document.addEventListener("click", openDrill);

openPage("train");
board.begin();
board.act(showLesson, true); // the report needs the drills, even if a round is open
