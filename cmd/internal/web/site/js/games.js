/** The dialog that lists the games behind a figure. The address says whether it is open, and at which page. */

import { addressQuery, linkTo } from "./address.js";
import { equation, gameParts } from "./answers.js";
import * as api from "./api.js";
import { byId, count, html, onClicks, part, put } from "./dom.js";
import { attempt, meanwhile, say } from "./messages.js";
import { typeset } from "./typeset.js";
import * as view from "./view.js";

/** @import { Answer, Query } from "./api.js" */

const pageSize = 50;

/** @type {Record<string, (value: string) => string>} What a list is called, by the filter that it adds. */
export const titles = {
  targets: (target) => `Target ${target}`,
  large: (large) => count(Number(large), "large tile"),
  tiles: (tiles) => `Tiles ${tiles.replaceAll(",", " ")}`,
  away: (away) => ({ 0: "Exact", none: `Nothing within ${api.within}` })[away] ?? `${away} away`,
  steps: (steps) => `Exact in ${count(Number(steps), "step")}`,
  difficulty: (difficulty) => `Difficulty ${difficulty}`,
  solutions(range) {
    if (range.endsWith("-")) return `${range.slice(0, -1)} solutions or more`;
    return `${range.replaceAll(",", ", ")} solution${range === "1" ? "" : "s"}`;
  },
};

/** @type {Query} Those of the variant that is being explored, where they are not the usual ones. */
let rules = {};

/**
 * Sets the rules that links carry, and reports whether they are the usual ones.
 * @param {import("./figures.js").Variant} variant
 */
export function setRules({ use_all, fractions, operators, max_steps, max_result, join, decimals }) {
  const limits = { "max-steps": max_steps, "max-result": max_result };
  const all = { "use-all": use_all, fractions, operators, join, decimals, ...limits };
  rules = Object.fromEntries(Object.entries(all).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  return Object.keys(rules).length === 0;
}

/** @param {Answer} answer */
export function gameLink(answer, note = equation(answer)) {
  const query = api.queryOf(answer);
  const parts = [...gameParts(answer), html("span", { class: "note" }, ...typeset(note))];
  const play = Object.keys(rules).length === 0 ? html("a", { href: linkTo("play", query), class: "play" }, "Play") : "";
  return html("li", {}, html("a", { href: linkTo("solve", { ...query, ...rules }) }, ...parts), play);
}

const dialog = byId("games", HTMLDialogElement);
const unsolvable = byId("games-unsolvable", HTMLInputElement);

unsolvable.addEventListener("change", () => {
  change({ only: unsolvable.checked ? "unsolvable" : "", page: "" });
});
onClicks({ "games-back": () => turn(-1), "games-on": () => turn(1) });
dialog.addEventListener("close", () => {
  if (!dialog.open && addressQuery().games) change({ games: "", only: "", page: "" });
});
dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
});

/**
 * @param {string} key
 * @param {string | number} value
 */
export function openGames(key, value) {
  change({ games: `${key}:${value}` });
}

/** @param {number} by */
function turn(by) {
  change({ page: String(pageOf(addressQuery()) + by) });
  part("games-count").focus(); // the button may be about to be disabled, and the new page starts here
}

/** @param {Query} changes */
function change(changes) {
  view.go(Object.fromEntries(Object.entries({ ...addressQuery(), ...changes }).filter(([, value]) => value)));
}

/**
 * @param {Query} address
 * @param {Query} filter
 * @param {AbortSignal} signal
 */
export async function showGames(address, filter, signal) {
  const [key = "", value = ""] = address.games?.split(":") ?? [];
  const title = Object.hasOwn(titles, key) && titles[key]?.(value);
  if (!title) return dialog.close();
  put("games-title", title);
  part("games-only").hidden = !["targets", "large", "tiles"].includes(key);
  unsolvable.checked = address.only === "unsolvable";
  say("", "", "games-count");
  put("games-list");
  part("games-pages").hidden = true;
  if (!dialog.open) dialog.showModal();
  // Tiles alone would also find every larger selection that has them.
  const size = key === "tiles" && { size: String(value.split(",").length) };
  const query = { ...filter, [key]: value, ...size, ...(unsolvable.checked && { unsolvable: "true" }) };
  const look = () => meanwhile("Looking…", list(query, pageOf(address), signal), "games-count");
  await attempt(look, { id: "games-count", retry: view.show, signal });
}

/** @param {Query} address */
const pageOf = (address) => Math.max(1, Math.floor(Number(address.page)) || 1);

/**
 * @param {Query} query
 * @param {number} page
 * @param {AbortSignal} signal
 */
async function list(query, page, signal) {
  /** @type {{count: number}} */
  const all = await api.get("find", { ...query, count: "true" }, signal);
  // One selection's games are best seen in order. With more selections, a page in order would be all alike.
  const shuffled = !query.size && query.tiles?.split(/[\s,]+/).length !== 6 && all.count > pageSize;
  const offset = (page - 1) * pageSize;
  const paging = { offset: String(offset), limit: String(pageSize), ...(shuffled && { sort: "shuffled" }) };
  /** @type {Answer[]} */
  const games = await api.get("find", { ...query, ...paging }, signal);
  const span = `; here are ${offset + 1} to ${offset + games.length}${shuffled ? ", in a shuffled order" : ""}`;
  const shown = games.length > 0 && games.length < all.count ? span : "";
  say(`${count(all.count, "different game")}${shown}.`, "", "games-count");
  put("games-list", ...games.map((game) => gameLink(game)));
  part("games-pages").hidden = all.count <= pageSize;
  byId("games-back", HTMLButtonElement).disabled = page === 1;
  byId("games-on", HTMLButtonElement).disabled = offset + pageSize >= all.count;
  part("games").scrollTop = 0;
}
