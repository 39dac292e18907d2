/** The running score, and how it compares with the show's contestants. */

import { count, part } from "./dom.js";
import { keep, recall } from "./storage.js";

const noComparison = { games: 0, solved: 0, expected: 0 };

export function drawScore() {
  const { games, solved, expected } = recall("comparison", noComparison);
  part("score").textContent = `${count(recall("points", 0), "point")} in ${count(recall("games", 0), "game")}`;
  part("comparison").textContent = games
    ? `You solved ${solved} of ${count(games, "solvable game")}. Two contestants between them would expect ${expected.toFixed(1)}.`
    : "";
}

/** @param {number} points */
export function addScore(points) {
  keep("points", recall("points", 0) + points);
  keep("games", recall("games", 0) + 1);
}

/**
 * @param {boolean} exact
 * @param {number} chance
 */
export function addComparison(exact, chance) {
  const { games, solved, expected } = recall("comparison", noComparison);
  keep("comparison", { games: games + 1, solved: solved + Number(exact), expected: expected + chance });
}

export function resetScore() {
  keep("points", 0);
  keep("games", 0);
  keep("comparison", noComparison);
}
