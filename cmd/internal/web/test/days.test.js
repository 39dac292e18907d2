import assert from "node:assert/strict";
import { test } from "node:test";
import { shareText, streakOf } from "../site/js/days.js";
import { finished } from "./fakes.js";

process.env.TZ = "Pacific/Auckland"; // far from UTC, and its clocks go back on 5 April 2026

const playedOn = (/** @type {string} */ day, when = day) => finished(0, true, { day, at: Date.parse(`${when}T00:30`) });

test("a streak is of games played on their own days, and lasts until a day is missed", () => {
  const days = ["2026-04-02", "2026-04-04", "2026-04-05", "2026-04-06"];
  const rounds = [...days.map((day) => playedOn(day)), playedOn("2026-04-03", "2026-04-06")];
  assert.deepEqual(["2026-04-06", "2026-04-07", "2026-04-08"].map((today) => streakOf(rounds, today)), [3, 3, 0]);
});

test("what is shared marks each step, and has none of its numbers", () => {
  const review = { review: ["1+2=3", "3×4=12", "12+5=17"].map((step) => ({ step, away: 0 })), lost_at: 2 };
  const text = shareText(finished(0, false, { day: "2026-12-24", took: 20_100 }), review, "link");
  assert.equal(text, "Numbers 2026-12-24\n0 points in 21 s\n🟩🟥⬜\nlink");
});
