import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dueAgain, progressOf, shuffled, usualChances } from "../site/js/progress.js";
import { after, expectation, suitableChances, unrated } from "../site/js/rating.js";
import { finished, seeded } from "./fakes.js";

/** @param {number[]} numbers */
const mean = (numbers) => numbers.reduce((sum, n) => sum + n) / numbers.length;

/**
 * Deals as Train does to a player of a true strength, and returns the rating's error and the last game's result.
 * @param {number} truth
 * @param {number} games
 * @param {() => number} random
 */
function simulate(truth, games, random) {
  let [rating, solved] = [unrated, false];
  while (rating.games < games) {
    const [low, high] = suitableChances(rating.strength);
    const chance = (low + random() * (high + 1 - low)) / 100;
    solved = random() < expectation(truth, chance);
    rating = after(rating, chance, solved);
  }
  return { error: rating.strength - truth, solved };
}

test("within 30 games a rating is near the truth, and two games in three are solved", (t) => {
  const random = seeded(1);
  for (const truth of [-4, -3, -2, -1, 0, 1, 2]) {
    const runs = Array.from({ length: 2000 }, () => simulate(truth, 30, random));
    const bias = mean(runs.map((run) => run.error));
    const miss = mean(runs.map((run) => Math.abs(run.error)));
    const solved = mean(runs.map((run) => Number(run.solved)));
    const figures = `at ${truth}: off by ${miss.toFixed(2)}, bias ${bias.toFixed(2)}, solved ${solved.toFixed(2)}`;
    t.diagnostic(figures);
    assert.ok(miss < 0.45 && Math.abs(bias) < 0.35 && Math.abs(solved - 2 / 3) < 0.08, figures);
  }
});

test("a round with help, or a second attempt, moves no rating", () => {
  const entries = [finished(1, true, { helped: true }), finished(2, true, { attempt: 2 })];
  assert.deepEqual(progressOf(entries).rating, unrated);
});

test("the weakest kind and the best number of large tiles wait for enough games", () => {
  const split = { tiles: [25, 50, 3, 4, 5, 6], kind: { chance: 0.7, method: "split", trick: null } };
  const entries = Array.from({ length: 40 }, (_, n) => (n % 2 ? finished(n, true) : finished(n, false, split)));
  const [early, late] = [progressOf(entries.slice(0, 8)), progressOf(entries)];
  assert.deepEqual([early.weakest, early.bestLarge, late.weakest, late.bestLarge], [undefined, undefined, "split", 0]);
});

test("a missed game comes back later each time, until it is solved", () => {
  const entries = [finished(0, false)];
  const returns = [];
  while (entries.length < 100) {
    const due = dueAgain(entries);
    if (due) returns.push(entries.length);
    const retry = due && finished(0, returns.length === 3, { attempt: due.attempt + 1 });
    entries.push(retry ?? finished(entries.length, true));
  }
  assert.deepEqual(returns, [6, 17, 38]);
});

test("a game comes back with the same tiles, in another order", () => {
  const [game, random] = [{ tiles: [1, 2, 3], target: 6 }, seeded(1)];
  for (let i = 0; i < 50; i++) {
    const order = shuffled(game, random);
    assert.notDeepEqual(order, game.tiles);
    assert.deepEqual(order.toSorted(), game.tiles);
  }
});

test("the usual chances are those in the docs, which a test of the command line keeps true", () => {
  const docs = readFileSync(new URL("../../../../docs/statistics.md", import.meta.url), "utf8");
  const rows = docs.split("$ numbers stats --by large --grade --weighted")[1]?.split("\n").slice(5, 10);
  assert.deepEqual(rows?.map((row) => Number(row.trim().split(/ +/)[5])), usualChances);
});
