/** Draws a player's progress on the Train page. */

import { linkTo } from "./address.js";
import { gameParts, oddsOf } from "./answers.js";
import { resultOf } from "./coach.js";
import { button, count, html, part, put, putList, svg } from "./dom.js";
import { pressing } from "./presses.js";
import { fewOfAKind } from "./progress.js";
import { expectation, fewGames, points } from "./rating.js";

/** @import { Drill } from "./drills.js" */
/** @import { Entry } from "./log/entry.js" */
/** @typedef {ReturnType<typeof import("./progress.js").progressOf>} Progress */


/** @param {Drill} drill */
const drillLink = ({ name, title }) => html("a", { href: linkTo("train", { drill: name }), "data-drill": name }, title);

/** @param {Progress} progress */
export function drawRating({ strengths }) {
  const games = strengths.length;
  const strength = strengths.at(-1) ?? 0;
  put("rating", games ? `${points(strength)}${games < fewGames ? "?" : ""}` : "None yet");
  const guess = games < fewGames ? ` After only ${count(games, "game")}, that is a guess.` : "";
  const odds = oddsOf(expectation(strength, 0.7));
  const pair = `Two of the show’s contestants together rate ${points(0)}.`;
  put("standing", games
    ? `${pair} If at least one of them gets a game 7 times in 10, you would get it ${odds}.${guess}`
    : "Play a few games against the clock, with no hints, and your rating will appear beside the show’s contestants.");
  put("trend", ...(games > 1 ? trend(strengths) : []));
}

/** @param {number[]} strengths */
function trend(strengths) {
  const every = Math.ceil(strengths.length / 300);
  const shown = strengths.filter((_, i) => (strengths.length - 1 - i) % every === 0).map(points);
  const low = Math.min(...shown, points(0)) - 30;
  const high = Math.max(...shown, points(0)) + 30;
  const span = `${shown[0]} to ${shown.at(-1)}`;
  const picture = svg("svg", {
    viewBox: `0 ${-high} ${shown.length - 1} ${high - low}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": `Your rating, from ${span}`,
  });
  picture.append(
    svg("path", { class: "level", d: `M0 ${-points(0)}H${shown.length - 1}` }),
    svg("polyline", { points: shown.map((rating, i) => `${i},${-rating}`).join(" ") }),
  );
  const caption = `From ${span} over ${count(strengths.length, "rated game")}. The dashed line is the contestants.`;
  return [picture, html("p", { class: "note" }, caption)];
}

/**
 * @param {Progress} progress
 * @param {Drill[]} drills
 */
export function drawFindings({ results, suitable, weakest = "" }, drills) {
  const weak = drills.find(({ name }) => name === weakest);
  const open = drills.filter(({ name }) => suitable.includes(name) && (results.get(name)?.games ?? 0) < fewOfAKind);
  const titles = open.map(({ title }) => `“${title}”`).join(", ");
  const { games = 0, solved = 0, expected = 0 } = results.get(weakest) ?? {};
  const facts = `. You solved ${solved} of the last ${games}, where ${expected.toFixed(1)} were expected.`;
  const effect = " Until you catch up, its games are easier, and do not move your rating.";
  if (weak) put("weakest", "Your weakest method: ", drillLink(weak), facts, effect);
  else if (titles) put("weakest", `There are too few games to name a weakness. Still measuring ${titles}.`);
  else if (drills.length > 0) put("weakest", "No method stands out as weak.");
}

/**
 * @param {Progress} progress
 * @param {Drill[]} drills
 */
export function drawResults({ results, bestLarge }, drills) {
  put("suits", bestLarge === undefined
    ? "There are too few games to tell how many large tiles suit you."
    : `Of those that you have tried, ask for ${count(bestLarge, "large tile")}.`);
  /** @param {Drill} drill */
  const row = (drill) => {
    const { games = 0, solved = 0, expected = 0 } = results.get(drill.name) ?? {};
    const cells = games ? [`${solved} of ${games}`, games < fewOfAKind ? "–" : expected.toFixed(1)] : ["", ""];
    return html("tr", {}, html("th", { scope: "row" }, drillLink(drill)), ...cells.map((text) => html("td", {}, text)));
  };
  put("by-method", ...drills.filter(({ example }) => example).map(row));
  put("by-large", ...drills.filter(({ example }) => !example).map(row));
}

/**
 * @param {Drill | undefined} drill
 * @param {boolean[]} solved Each of its games, the oldest first.
 */
export function drawDrill(drill, solved) {
  part("drilling").hidden = !drill;
  put("drill-name", drill?.title ?? "");
  /** @param {boolean[]} some */
  const tally = (some) => `${some.filter(Boolean).length} of ${some.length}`;
  const earlier = solved.length > 10 ? `, after ${tally(solved.slice(0, -10))} before those` : "";
  const lately = solved.length > 0 ? `You have solved ${tally(solved.slice(-10))} lately${earlier}. ` : "";
  put("drill-progress", lately + (drill?.example ? "You know the method, so these games are not rated." : ""));
}

/** @param {number} waiting */
export const drawMisses = (waiting) =>
  put("misses", waiting ? `${count(waiting, "missed game")} waiting to come back.` : "No missed games are waiting.");

/**
 * @param {Entry[]} finished The oldest first.
 * @param {number} most
 * @param {{show: (entry: Entry) => unknown, replay: (entry: Entry) => unknown}} actions
 */
export function drawPast(finished, most, { show, replay }) {
  const items = finished.slice(-most).reverse().map((entry) => {
    const result = button(resultOf(entry), pressing(() => show(entry)));
    result.className = "link grow";
    if (entry.helped) result.append(", with help");
    return html("li", {}, ...gameParts(entry), result, button("Replay", pressing(() => replay(entry))));
  });
  putList("past", items, "Your rounds will be listed here.");
  part("more").hidden = finished.length <= most;
}
