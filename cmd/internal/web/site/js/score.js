/** The running score, which outlasts the page. */

import { count, part } from "./dom.js";

/** @param {string} name */
const stored = (name) => Number(localStorage.getItem(`numbers.${name}`)) || 0;

/**
 * @param {number} points
 * @param {number} games
 */
function store(points, games) {
  localStorage.setItem("numbers.points", String(points));
  localStorage.setItem("numbers.games", String(games));
  drawScore();
}

export function drawScore() {
  part("score").textContent = `${count(stored("points"), "point")} in ${count(stored("games"), "game")}`;
}

/** @param {number} points */
export const addScore = (points) => store(stored("points") + points, stored("games") + 1);

export const resetScore = () => store(0, 0);
