/** The Train page: the next right game for the board, drills, and the player's progress. */

import { addressQuery, linkTo } from "./address.js";
import { chips, explanation } from "./answers.js";
import * as api from "./api.js";
import { exportLog } from "./backup.js";
import { Board, whenReady } from "./board.js";
import { scoreOf } from "./coach.js";
import { nextGame, replayOf } from "./dealing.js";
import { byId, count, html, onClicks, part, put } from "./dom.js";
import { allDrills } from "./drills.js";
import * as logFile from "./log/file.js";
import { log } from "./log/index.js";
import { openPage } from "./masthead.js";
import { reasonFor, say } from "./messages.js";
import { missesOf } from "./misses.js";
import { pressing } from "./presses.js";
import { drilled, progressOf } from "./progress.js";
import { drawDrill, drawFindings, drawMisses, drawPast, drawRating, drawResults } from "./report.js";

/** @import { Drill } from "./drills.js" */
/** @import { Attempt } from "./log/entry.js" */
/** @import { Round } from "./round.js" */

/** @type {Drill[]} Empty until they arrive. */
let drills = [];
let mostPast = 10;
/** What the report was last drawn from. A tap in play changes none of it. */
let reported = "";
/** @type {{occasion: string, game: Promise<Attempt | undefined>} | undefined} */
let upcoming;

/** @type {Board} */
const board = new Board({
  name: "train",
  seconds: () => 30,
  chosen: () => [],
  greet,
  next: () => start(upcomingGame),
  reviewing: dealAhead,
  draw,
});

const currentDrill = () => drills.find(({ name }) => name === addressQuery().drill);

function greet() {
  put("lesson");
  say(addressQuery().drill ? "" : "You get games that you should solve about two times in three.");
  board.act(showLesson, true);
}

async function showLesson() {
  await loadDrills();
  const drill = currentDrill();
  const { drill: name, ...rest } = addressQuery();
  if (name && !drill) {
    history.replaceState(history.state, "", linkTo("train", rest));
    say(`There is no drill called “${name.slice(0, 40)}”. Choose one from the list below.`, "bad");
  }
  if (!drill || board.round) return;
  say("Read the lesson, and then try one.");
  const example = drill.example && (await api.explain(api.queryOf(drill.example)));
  put("lesson", html("h2", {}, drill.title), html("p", {}, drill.when));
  dealAhead();
  if (!example) return;
  const game = html("p", {}, chips(example.tiles), html("strong", {}, ` →\u00a0${example.target}`));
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
  put("start", drill ? "Start the drill" : "Start training");
  const done = log.finished.filter(({ kind, carried }) => kind || carried).length;
  const state = [done, drills.length, drill?.name, mostPast, round?.state.phase].join();
  if (state === reported) return;
  reported = state;
  const progress = progressOf(log.entries);
  drawRating(progress);
  drawResults(progress, drills);
  drawFindings(progress, drills);
  drawDrill(drill, drilled(log.entries, drill?.name ?? ""));
  drawMisses(missesOf(log.entries).waiting.length);
  drawPast(log.finished, mostPast, {
    show: (entry) => start(async () => entry),
    replay: (entry) => start(async () => replayOf(log, entry)),
  });
}

/**
 * Starts a game, and stays in the drill.
 * @param {() => Promise<Attempt | undefined>} find
 */
const start = (find) =>
  board.deal(async () => {
    await loadDrills();
    const game = await find();
    return game && { ...game, drill: currentDrill()?.name };
  });

/** Returns the next game. It is dealt once for each state of the log, so it can be asked for early. */
function upcomingGame() {
  const drill = currentDrill();
  const occasion = [drill?.name, log.entries.length].join();
  if (upcoming?.occasion !== occasion) {
    upcoming = { occasion, game: nextGame({ log, drills, deal: api.deal, random: Math.random }, drill) };
    upcoming.game.catch(() => (upcoming = undefined));
  }
  return upcoming.game;
}

/** If this fails, the game is dealt again when it is asked for. */
function dealAhead() {
  if (drills.length > 0) upcomingGame();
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
    const other = logFile.read(await file.text());
    const [now, then] = [log.totals, log.totalsWith(other)];
    const why = other.reset > log.history.reset ? "That history was reset later than this one, so it" : "That history";
    const warning = `${why} would take your score from ${scoreOf(now)} to ${scoreOf(then)}. Import it?`;
    if ((then.points < now.points || then.games < now.games) && !confirm(warning)) {
      throw new Error("the import was cancelled");
    }
    const { added, improved } = log.take(other);
    const news = [
      added > 0 && `Added ${count(added, "round")}.`,
      improved > 0 && `Updated ${count(improved, "round")} that ${improved === 1 ? "was" : "were"} here already.`,
      added + improved === 0 && "All its rounds were here already.",
      scoreOf(then) !== scoreOf(now) && `Your score is now ${scoreOf(then)}.`,
    ];
    say(news.filter(Boolean).join(" "), "good", "imported");
  } catch (error) {
    say(`${reasonFor(error)} Nothing was changed.`, "bad", "imported");
  }
  picker.value = "";
  reported = "";
  board.draw();
}

onClicks({
  start: pressing(() => start(upcomingGame)),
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
