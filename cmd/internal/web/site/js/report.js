/** Draws a player's progress on the Train page. */

import { chips, oddsOf } from "./answers.js";
import { resultOf } from "./coach.js";
import { button, count, html, part, svg } from "./dom.js";
import { linkTo } from "./masthead.js";
import { fewOfAKind } from "./progress.js";
import { expectation, fewGames, points } from "./rating.js";

/** @import { Drill } from "./drills.js" */
/** @import { Entry } from "./log.js" */
/** @typedef {ReturnType<typeof import("./progress.js").progressOf>} Progress */

/** @param {Drill} drill */
export const drillLink = ({ name, title }) => html("a", { href: linkTo("train", { drill: name }), "data-drill": name }, title);

/** @param {Progress} progress */
export function drawRating({ rating: { strength, games }, strengths }) {
  part("rating").textContent = games ? `${points(strength)}${games < fewGames ? "?" : ""}` : "None yet";
  const guess = games < fewGames ? ` After only ${count(games, "game")}, that is a guess.` : "";
  part("standing").textContent = games
    ? `Two of the show’s contestants together rate ${points(0)}. A game that they get 7 times in 10, you would get ${oddsOf(expectation(strength, 0.7))}.${guess}`
    : "Play a few games against the clock, with no hints, and your rating will appear beside the show’s contestants.";
  part("trend").replaceChildren(...(games > 1 ? trend(strengths) : []));
}

/** @param {number[]} strengths */
function trend(strengths) {
  const every = Math.ceil(strengths.length / 300);
  const shown = strengths.filter((_, i) => (strengths.length - 1 - i) % every === 0).map(points);
  const [low, high] = [Math.min(...shown, points(0)) - 30, Math.max(...shown, points(0)) + 30];
  const picture = svg("svg", { viewBox: `0 ${-high} ${shown.length - 1} ${high - low}`, preserveAspectRatio: "none", role: "img", "aria-label": `Your rating, from ${shown[0]} to ${shown.at(-1)}` });
  picture.append(svg("path", { class: "level", d: `M0 ${-points(0)}H${shown.length - 1}` }), svg("polyline", { points: shown.map((rating, i) => `${i},${-rating}`).join(" ") }));
  return [picture, html("p", { class: "note" }, `From ${shown[0]} to ${shown.at(-1)} over ${count(strengths.length, "rated game")}. The dashed line is the contestants.`)];
}

/**
 * @param {Progress} progress
 * @param {Drill[]} drills
 */
export function drawResults({ results, weakest, bestLarge, rating }, drills) {
  const weak = drills.find(({ name }) => name === weakest);
  const none = rating.games < 2 * fewGames ? "There are too few games to tell your weakest kind." : "No kind of game stands out as weak.";
  part("weakest").replaceChildren(...(weak ? ["Your weakest kind: ", drillLink(weak), "."] : [none]));
  part("suits").textContent =
    bestLarge === undefined ? "There are too few games to tell how many large tiles suit you." : `Of those that you have tried, ask for ${count(bestLarge, "large tile")}.`;
  /** @param {Drill} drill */
  const row = (drill) => {
    const { games = 0, solved = 0, expected = 0 } = results.get(drill.name) ?? {};
    const cells = games ? [`${solved} of ${games}`, games < fewOfAKind ? "–" : expected.toFixed(1)] : ["", ""];
    return html("tr", {}, html("th", { scope: "row" }, drillLink(drill)), ...cells.map((text) => html("td", {}, text)));
  };
  part("by-method").replaceChildren(...drills.filter(({ example }) => example).map(row));
  part("by-large").replaceChildren(...drills.filter(({ example }) => !example).map(row));
}

/**
 * @param {Entry[]} entries The oldest first.
 * @param {number} most
 * @param {(entry: Entry) => void} replay
 */
export function drawPast(entries, most, replay) {
  const over = entries.filter(({ phase }) => phase === "over");
  const items = over.slice(-most).reverse().map((entry) => {
    const { tiles, target, attempt } = entry;
    const link = linkTo("train", { tiles: tiles.join(" "), target: String(target), attempt: String(attempt) });
    return html("li", {}, chips(tiles), html("strong", {}, `→ ${target}`), html("a", { href: link, class: "grow" }, resultOf(entry)), button("Replay", () => replay(entry)));
  });
  part("past").replaceChildren(...(items.length > 0 ? items : [html("li", { class: "note" }, "Your rounds will be listed here.")]));
  part("more").hidden = over.length <= most;
}
