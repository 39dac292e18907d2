/** The dialog that lists the games behind a figure. The address says whether it is open, and at which page. */

import { chips, equation } from "./answers.js";
import * as api from "./api.js";
import { button, byId, count, html, part, reasonFor } from "./dom.js";
import { linkTo } from "./masthead.js";
import { addressQuery } from "./view.js";

/** @import { Answer, Query } from "./api.js" */
/** @import { View } from "./view.js" */

const pageSize = 50;

/** @type {Record<string, (value: string) => string>} What a list is called, by the filter that it adds. */
export const titles = {
  targets: (target) => `Target ${target}`,
  large: (large) => count(Number(large), "large tile"),
  tiles: (tiles) => `Tiles ${tiles.replaceAll(",", " ")}`,
  away: (away) => ({ 0: "Exact", none: `Nothing within ${api.within}` })[away] ?? `${away} away`,
  steps: (steps) => `Exact in ${count(Number(steps), "step")}`,
  difficulty: (difficulty) => `Difficulty ${difficulty}`,
  solutions: (solutions) => (solutions.endsWith("-") ? `${solutions.slice(0, -1)} solutions or more` : `${solutions.replaceAll(",", ", ")} solution${solutions === "1" ? "" : "s"}`),
};

/** @type {Query} Those of the variant that is being explored, where they are not the usual ones. */
let rules = {};

/**
 * Reports whether they are the usual rules.
 * @param {import("./figures.js").Rules} variant
 */
export function setRules({ use_all, fractions, operators, max_steps, max_result }) {
  const all = Object.entries({ "use-all": use_all, fractions, operators, "max-steps": max_steps, "max-result": max_result });
  rules = Object.fromEntries(all.filter(([, value]) => value).map(([name, value]) => [name, String(value)]));
  return Object.keys(rules).length === 0;
}

/** @param {Answer} answer */
export function gameLink(answer, note = equation(answer)) {
  const parts = [chips(answer.tiles), html("strong", {}, `→ ${answer.target}`), html("span", { class: "note" }, note)];
  const play = Object.keys(rules).length === 0 ? html("a", { href: linkTo("play", api.queryOf(answer)), class: "play" }, "Play") : "";
  return html("li", {}, html("a", { href: linkTo("solve", { ...api.queryOf(answer), ...rules }) }, ...parts), play);
}

export class GamesDialog {
  #dialog = byId("games", HTMLDialogElement);
  #unsolvable = byId("games-unsolvable", HTMLInputElement);
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#unsolvable.addEventListener("change", () => this.#change({ only: this.#unsolvable.checked ? "unsolvable" : "", page: "" }));
    part("games-back").addEventListener("click", () => this.#turn(-1));
    part("games-on").addEventListener("click", () => this.#turn(1));
    this.#dialog.addEventListener("close", () => !this.#dialog.open && addressQuery().games && this.#change({ games: "", only: "", page: "" }));
    this.#dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const { left, right, top, bottom } = this.#dialog.getBoundingClientRect();
      if (target === this.#dialog && (x < left || x > right || y < top || y > bottom)) this.#dialog.close();
    });
  }

  /**
   * @param {string} key
   * @param {string | number} value
   */
  open(key, value) {
    this.#change({ games: `${key}:${value}` });
  }

  /** @param {number} by */
  #turn(by) {
    this.#change({ page: String(pageOf(addressQuery()) + by) });
    part("games-count").focus(); // the button may be about to be disabled, and the new page starts here
  }

  /** @param {Query} changes */
  #change(changes) {
    this.#view.go(Object.fromEntries(Object.entries({ ...addressQuery(), ...changes }).filter(([, value]) => value)));
  }

  /**
   * @param {Query} address
   * @param {Query} filter
   * @param {AbortSignal} signal
   */
  async show(address, filter, signal) {
    const [key = "", value = ""] = address.games?.split(":") ?? [];
    const title = Object.hasOwn(titles, key) && titles[key]?.(value);
    if (!title) return this.#dialog.close();
    part("games-title").textContent = title;
    part("games-only").hidden = !["targets", "large", "tiles"].includes(key);
    this.#unsolvable.checked = address.only === "unsolvable";
    part("games-count").textContent = "Looking…";
    part("games-list").replaceChildren();
    part("games-pages").hidden = true;
    if (!this.#dialog.open) this.#dialog.showModal();
    try {
      await list({ ...filter, [key]: value, ...(this.#unsolvable.checked && { unsolvable: "true" }) }, pageOf(address), signal);
    } catch (error) {
      if (!signal.aborted) part("games-count").replaceChildren(`${reasonFor(error)} `, button("Try again", () => this.#view.show()));
    }
  }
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
  // The games of one selection are best seen in order. Of any more, the first would all be alike.
  const [offset, shuffled] = [(page - 1) * pageSize, query.tiles?.split(/[\s,]+/).length !== 6 && all.count > pageSize];
  /** @type {Answer[]} */
  const games = await api.get("find", { ...query, offset: String(offset), limit: String(pageSize), ...(shuffled && { sort: "shuffled" }) }, signal);
  const shown = games.length > 0 && games.length < all.count ? `; here are ${offset + 1} to ${offset + games.length}${shuffled ? ", in a shuffled order" : ""}` : "";
  part("games-count").textContent = `${count(all.count, "different game")}${shown}.`;
  part("games-list").replaceChildren(...games.map((game) => gameLink(game)));
  part("games-pages").hidden = all.count <= pageSize;
  byId("games-back", HTMLButtonElement).disabled = page === 1;
  byId("games-on", HTMLButtonElement).disabled = offset + pageSize >= all.count;
  part("games").scrollTop = 0;
}
