import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dueAgain, missesOf, shuffled } from "../site/js/misses.js";
import { progressOf, usualChances } from "../site/js/progress.js";
import { finished, seeded } from "./fakes.js";

test("a round with help, a second attempt, or one whose method was told, moves no rating", () => {
  const trick = { drill: "937.5", kind: { chance: 0.1, method: "divide-back", trick: "937.5" } };
  const unrated = [{ helped: true }, { attempt: 2 }, { drill: "adjust" }, trick];
  assert.deepEqual(progressOf(unrated.map((more, n) => finished(n, true, more))).strengths, []);
  assert.equal(progressOf([finished(1, true, { drill: "large-0" })]).strengths.length, 1);
});

test("the weakest kind and the best number of large tiles wait for enough games", () => {
  const split = { tiles: [25, 50, 3, 4, 5, 6], kind: { chance: 0.7, method: "split", trick: null } };
  const entries = Array.from({ length: 40 }, (_, n) => (n % 2 ? finished(n, true) : finished(n, false, split)));
  const advice = (/** @type {typeof entries} */ some) => [progressOf(some).weakest, progressOf(some).bestLarge];
  assert.deepEqual([advice(entries.slice(0, 4)), advice(entries)], [[undefined, undefined], ["split", 0]]);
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

test("every miss comes back, the longest overdue first, even one that was then solved with help", () => {
  const entries = [finished(0, false), finished(0, true, { attempt: 2, helped: true })];
  for (let n = 1; n < 8; n++) entries.push(finished(n, false));
  assert.equal(missesOf(entries).waiting.length, 8);
  const returns = [];
  while (entries.length < 50) {
    const due = dueAgain(entries);
    if (due) returns.push(due.at);
    entries.push(due ? finished(due.at, true, { attempt: due.attempt + 1 }) : finished(entries.length, true));
  }
  assert.deepEqual([returns, missesOf(entries).waiting], [[0, 1, 2, 3, 4, 5, 6, 7], []]);
});

test("a retry puts off no miss", () => {
  const entries = Array.from({ length: 6 }, (_, n) => finished(n, n > 0 && n < 5));
  entries.push(finished(5, false, { attempt: 2, helped: true }), finished(5, false, { attempt: 3 }));
  assert.equal(dueAgain(entries), entries[0]);
  assert.deepEqual(missesOf(entries).waiting.map(({ due }) => due), [5, 10]);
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
