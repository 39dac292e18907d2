/** The game of the day on the Play page: which game it is, its calendar, and what Share copies. */

import { linkTo } from "./address.js";
import * as api from "./api.js";
import { dayAfter, dayAt, isDay, roundsByDay, shareText, streakOf } from "./days.js";
import { count, html, keepingFocus, onClicks, part, put } from "./dom.js";
import { stepsOf } from "./log/entry.js";
import { log } from "./log/index.js";
import { attempt } from "./messages.js";

/** @import { Attempt, Entry } from "./log/entry.js" */

export const today = () => dayAt(Date.now());

/** @type {(day: string) => Promise<Attempt>} */
export async function gameOf(day) {
  if (!isDay(day)) throw new api.Refusal(400, { error: `"${day}" is not a day, such as ${today()}` });
  if (day > today()) throw new api.Refusal(400, { error: `${day} has not come yet` });
  const known = roundsByDay(log.entries).get(day);
  const game = known ?? (await api.deal({ seed: day.replaceAll("-", ""), solvable: "true" }))[0];
  if (!game) throw new Error("no game was dealt");
  return { tiles: game.tiles, target: game.target, attempt: 1, day };
}

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
const nameOf = (day, parts) => new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
/** @param {string} day */
const firstOf = (day) => `${day.slice(0, 7)}-01`;

/** The first day of the month that the calendar shows. */
let month = firstOf(today());
/** @type {Entry | undefined} The day's round that is on the board. */
let current;
/** What was last drawn. A tap in play changes none of it. */
let drawn = "";

/** @param {Entry | undefined} entry The round on the board. */
export function drawDaily(entry) {
  const state = [entry?.day, entry?.phase, log.finished.length, today()].join();
  if (state === drawn) return;
  drawn = state;
  if (entry?.day && entry.day !== current?.day) month = firstOf(entry.day);
  current = entry?.day ? entry : undefined;
  put("caption", entry?.day ? nameOf(entry.day, { dateStyle: "medium" }) : "Target");
  const streak = streakOf(log.finished, today());
  put("streak", streak ? `Streak: ${count(streak, "day")}` : "No streak yet");
  drawCalendar();
  drawShare();
}

function drawCalendar() {
  const rounds = roundsByDay(log.finished);
  const days = Array.from({ length: 31 }, (_, i) => dayAfter(month, i)).filter((day) => firstOf(day) === month);
  const gaps = Array.from({ length: (new Date(month).getUTCDay() + 6) % 7 }, () => html("span"));
  put("month", nameOf(month, { month: "long", year: "numeric" }));
  part("later").toggleAttribute("disabled", month >= firstOf(today()));
  const weekdays = [..."MTWTFSS"].map((letter) => html("span", { "aria-hidden": "true" }, letter));
  keepingFocus(() => put("calendar", ...weekdays, ...gaps, ...days.map((day) => cell(day, rounds.get(day)))));
}

/** @type {(day: string, entry: Entry | undefined) => HTMLElement} */
function cell(day, entry) {
  const date = String(Number(day.slice(8)));
  if (day > today()) return html("span", {}, date);
  const points = entry ? String(entry.nearest?.score ?? 0) : "";
  const label = `${nameOf(day, { dateStyle: "long" })}: ${entry ? `${points} points` : "not played"}`;
  const attributes = { href: linkTo("play", { day }), "aria-label": label, "data-points": points, "data-focus": day };
  const isCurrent = day === (current?.day ?? today());
  return html("a", { ...attributes, ...(isCurrent && { "aria-current": "date" }) }, date, html("small", {}, points));
}

/** The text is made ahead, since Safari lets a page copy only at the moment of a press. */
function drawShare() {
  const entry = current;
  part("day-result").hidden = true;
  if (!entry?.day || entry.phase !== "over") return;
  const link = new URL(linkTo("play", { day: entry.day }), location.href).href;
  const steps = stepsOf(entry);
  const write = async () => {
    const review = steps.length > 0 ? await api.review(entry, steps) : { review: [], lost_at: null };
    if (entry !== current) return;
    put("shared", shareText(entry, review, link));
    put("share", "Share");
    part("day-result").hidden = false;
  };
  const run = () => attempt(write, { retry: run });
  run();
}

/** @param {number} days Enough to land in the next month, or the one before. */
function turn(days) {
  month = firstOf(dayAfter(month, days));
  drawCalendar();
}

onClicks({ earlier: () => turn(-1), later: () => turn(31) });
