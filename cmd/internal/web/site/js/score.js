/** The running score, and how it compares with the show's contestants. */

import { count, part } from "./dom.js";
import { log } from "./record.js";

export function drawScore() {
  const { points, games, compared, solved, expected } = log.totals;
  part("score").textContent = `${count(points, "point")} in ${count(games, "game")}`;
  part("comparison").textContent = compared
    ? `You solved ${solved} of ${count(compared, "solvable game")} against the clock, with no hint. Two contestants between them would expect ${expected.toFixed(1)}.`
    : "";
}
