/** The kinds of game that can be drilled, each with its lesson. */

import * as api from "./api.js";

/** @import { Game, Query } from "./api.js" */
/** @typedef {{name: string, title: string, when: string, example?: Game, deal: Query}} Drill */

const byLarge = Object.entries({
  "No large tiles":
    "Nothing is near the target to start with, so factorise it, or a number near it, and multiply three small ones.",
  "One large tile":
    "Multiply the large tile to get near. If the gap is awkward, change the large tile before you multiply.",
  "Two large tiles":
    "Try each large tile as the start, and then their sum and their difference. The other can close a wide gap.",
  "Three large tiles": "Small numbers are scarce, so make more by dividing one large tile by another.",
  "Four large tiles":
    "Learn what the four make between them, such as 2, 3 and 4, and save the small tiles for the end. " +
    "Shared divisions and the 937.5 trick are at home here.",
}).map(([title, when], large) =>
  ({ name: `large-${large}`, title, when, deal: { large: String(large), solvable: "true" } }));

/** @returns {Promise<Drill[]>} */
export async function allDrills() {
  const lessons = (await api.lessons()).filter(({ method }) => method !== "tile"); // the show's targets are never tiles
  const byMethod = lessons.map(({ method, title, when, tiles, target, large }) => {
    const deal = { method, ...(large && { large: String(large) }) };
    return { name: method, title, when, example: { tiles, target }, deal };
  });
  return [...byMethod, ...byLarge];
}
