/** The days of the game of the day, and what a log says of them. Nothing here touches the page. */

/** @import { Review } from "./api.js" */
/** @import { Entry } from "./log/entry.js" */

/** @type {(time: number) => string} By the player's own clock, as in "2026-12-24". */
export function dayAt(time) {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toJSON()?.slice(0, 10) ?? "";
}

/** @type {(day: string, by: number) => string} A day alone is read as UTC, which has no summer time. */
export const dayAfter = (day, by) => new Date(Date.parse(day) + by * 86_400_000).toJSON()?.slice(0, 10) ?? "";

/** @param {unknown} day */
export const isDay = (day) => typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day) && dayAfter(day, 0) === day;

/** @type {(entries: Entry[]) => Map<string, Entry>} */
export const roundsByDay = (entries) => new Map(entries.flatMap((entry) => (entry.day ? [[entry.day, entry]] : [])));

/** @param {Entry} entry */
export const isOnTheDay = ({ day, at, onTheDay }) => Boolean(day) && (onTheDay === true || day === dayAt(at));

/**
 * Counts the days in a row whose games were played on the day. Today's may be yet to come.
 * @param {Entry[]} finished
 * @param {string} today
 */
export function streakOf(finished, today) {
  const played = roundsByDay(finished.filter(isOnTheDay));
  const last = played.has(today) ? today : dayAfter(today, -1);
  let streak = 0;
  while (played.has(dayAfter(last, -streak))) streak++;
  return streak;
}

/**
 * Tells how a day's round went, with none of its numbers.
 * @param {Entry} entry
 * @param {Review} review
 * @param {string} link
 */
export function shareText({ day, nearest, took, helped }, { review, lost_at: lostAt }, link) {
  const time = took === undefined ? "" : ` in ${Math.ceil(took / 1000)} s`;
  const result = `${nearest?.score ?? 0} points${time}${helped ? ", with help" : ""}`;
  const marks = review.map((_, i) => (lostAt === null || i + 1 < lostAt ? "🟩" : i + 1 === lostAt ? "🟥" : "⬜"));
  return [`Numbers ${day}`, result, marks.join(""), link].filter(Boolean).join("\n");
}
