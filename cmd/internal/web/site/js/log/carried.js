/** Reads what was stored before there was a log. It is never changed. */

/** @import { Entry, Play } from "./entry.js" */
/** @import { Storage, Totals } from "./log.js" */

/** @type {(storage: Storage) => Totals} */
export function carriedTotals({ recall }) {
  const { games: compared, solved, expected } = recall("comparison", { games: 0, solved: 0, expected: 0 });
  return { points: recall("points", 0), games: recall("games", 0), compared, solved, expected };
}

/** @type {(storage: Storage) => Entry[]} Only the last 200 were kept. */
export function carriedRounds(storage) {
  /** @type {(Omit<Play, "page" | "typed"> & Pick<Entry, "phase" | "nearest"> & {key: string})[]} */
  const rounds = storage.recall("rounds", []);
  return rounds.map(({ key, phase, nearest, times, stopped, positions, unmarked }, i) => {
    const [tiles = "", target = ""] = key.split(";");
    const at = times?.started ?? (stopped || i);
    const round = { tiles: tiles.split(",").map(asValue), target: asValue(target), attempt: 1, at, phase, nearest };
    if (phase === "over") return { ...round, carried: true, timedOut: stopped >= (times?.deadline ?? Infinity) };
    // Hints were not stored, so assume one.
    return { ...round, helped: true, play: { page: "play", times, stopped, positions, unmarked, typed: "" } };
  });
}

/** @param {string} digits */
const asValue = (digits) => (Number.isSafeInteger(Number(digits)) ? Number(digits) : digits);
