/** Connects rounds to this browser's log and to the API. */

import * as api from "./api.js";
import { idOf, keyOf } from "./log/entry.js";
import { log } from "./log/index.js";
import { Round } from "./round.js";

/** @type {import("./round.js").World} */
export const world = { log, now: () => Date.now(), check: api.check, isFinal: api.isFinal };

/**
 * Finds the easiest way, and notes what sort of game that makes it.
 * @param {Round} round
 */
export async function study(round) {
  const easiest = api.isExplainable(round.game) ? await api.explain(api.queryOf(round.game)) : null;
  if (round.state.kind) return easiest;
  const examples = round.state.attempt === 1 ? await api.lessons() : [];
  if (examples.map(keyOf).includes(keyOf(round.game))) round.help();
  round.describe(easiest ?? { chance: null, method: null, trick: null });
  return easiest;
}

/**
 * Scores the rounds that were left with their clocks running, or whose marking failed.
 * @param {Round | null} current It is skipped, since the board scores it.
 */
export async function settle(current) {
  const unsettled = log.entries.filter(({ phase, kind, carried }) => phase !== "over" || (!kind && !carried));
  for (const entry of unsettled) {
    if (current && idOf(entry) === idOf(current.state)) continue;
    const round = new Round(world, entry, { seconds: 0, page: "" });
    if (round.open) continue;
    round.stop(round.meaningsOf(round.state.play?.typed ?? ""));
    await round.finish();
    await study(round);
  }
}
