/** The dialog that lists the games behind a figure. */

import { chips, equation } from "./answers.js";
import * as api from "./api.js";
import { byId, count, html, part, sentence } from "./dom.js";
import { address } from "./forms.js";

/** @import { Answer, Query } from "./api.js" */

const dialog = byId("games", HTMLDialogElement);
const unsolvable = byId("games-unsolvable", HTMLInputElement);
const nextSignal = api.latestOnly();

/**
 * @param {string} title
 * @param {Query} filter
 */
export function showGames(title, filter) {
  const query = { ...filter };
  delete query.weighted; // a list has each game once
  part("games-title").textContent = title;
  part("games-only").hidden = "steps" in query || "away" in query;
  unsolvable.checked = false;
  unsolvable.onchange = () => list(unsolvable.checked ? { ...query, unsolvable: "true" } : query);
  dialog.showModal();
  list(query);
}

/** @param {Query} query */
async function list(query) {
  const signal = nextSignal();
  part("games-count").textContent = "";
  part("games-list").replaceChildren();
  try {
    /** @type {[Answer[], {count: number}]} */
    const [games, all] = await Promise.all([api.get("find", query, signal), api.get("find", { ...query, count: "true" }, signal)]);
    part("games-count").textContent = count(all.count, "different game") + (games.length < all.count ? `; here are the first ${games.length}.` : ".");
    part("games-list").replaceChildren(...games.map(item));
  } catch (error) {
    if (error instanceof Error && !signal.aborted) part("games-count").textContent = sentence(error.message);
  }
}

/** @param {Answer} answer */
function item(answer) {
  const parts = [chips(answer.tiles), html("strong", {}, `→ ${answer.target}`), html("span", { class: "note" }, equation(answer))];
  return html("li", {}, html("a", { href: address("/solve", api.queryOf(answer)) }, ...parts));
}

dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
});
