/** This browser's log, and the rounds in it that are still to be seen to. */

import * as api from "./api.js";
import { idOf, Log } from "./log.js";
import { Round } from "./round.js";
import * as storage from "./storage.js";

/** @import { Entry } from "./log.js" */

export const log = new Log(storage);
storage.onChange((name) => log.notice(name));

/** @type {import("./round.js").World} */
export const world = { log, now: () => Date.now(), check: api.check, isFinal: api.isFinal };

/** @param {Entry} entry */
export const roundOf = (entry) => new Round(world, entry, { seconds: 0, page: "" });

/**
 * Finds the easiest way, and notes what sort of game that makes it.
 * @param {Round} round
 */
export async function study(round) {
  const easiest = api.isExplainable(round.game) ? await api.explain(api.queryOf(round.game)) : null;
  if (!round.state.kind) round.describe(easiest ?? { chance: null, method: null, trick: null });
  return easiest;
}

/**
 * Scores the rounds that were left with their clocks running, or whose marking failed.
 * @param {Round | null} current Which its board sees to.
 */
export async function settle(current) {
  const unsettled = log.entries.filter(({ phase, kind, carried }) => phase !== "over" || (!kind && !carried));
  for (const round of unsettled.filter((entry) => !current || idOf(entry) !== idOf(current.state)).map(roundOf)) {
    if (round.open) continue;
    const typed = round.state.play?.typed;
    round.stop(typed ? round.readings(typed).map(({ answer }) => answer) : []);
    await round.finish();
    await study(round);
  }
}
