import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { streakOf } from "../site/js/days.js";
import { idOf } from "../site/js/log/entry.js";
import { read, write } from "../site/js/log/file.js";
import { Log } from "../site/js/log/log.js";
import { fakeStorage, finished, seeded } from "./fakes.js";

/** @param {number[]} numbers */
function logOf(numbers, storage = fakeStorage()) {
  const log = new Log(storage);
  for (const n of numbers) log.put(finished(n, true));
  return log;
}

/** @type {(log: Log, text: string) => number} Returns how many rounds were new. */
const take = (log, text) => log.take(read(text)).added;

test("a later, better try of a day's game keeps the streak, in either order", () => {
  const day = "2026-12-24";
  const tries = [[false, "24T12:00"], [true, "27T12:00"]].map(([solved, time]) =>
    finished(1, solved, { day, at: Date.parse(`2026-12-${time}`) }));
  for (const [own, other] of [tries, tries.toReversed()]) {
    const log = new Log(fakeStorage());
    log.put(own);
    assert.deepEqual(log.take({ rounds: [other], carried: [], reset: 0 }), { added: 0, improved: 1 });
    assert.deepEqual([streakOf(log.finished, day), log.totals.points], [1, 10]);
  }
});

test("importing adds each round once, and the totals from before the log too", () => {
  const file = write(logOf([1, 2, 3], fakeStorage({ points: 17, games: 2 })));
  const storage = fakeStorage();
  const log = logOf([3, 4], storage);
  assert.deepEqual([take(log, file), take(log, file)], [2, 0]);
  assert.deepEqual([new Log(storage).totals.points, new Log(storage).totals.games], [57, 6]);
});

test("the totals from before the log add up, and a reset travels", () => {
  const log = logOf([], fakeStorage({ points: 30, games: 4 }));
  take(log, write(logOf([1, 5], fakeStorage({ points: 17, games: 2 }))));
  assert.deepEqual([log.totals.points, log.totals.games], [67, 8]);
  log.resetScore(3);
  const other = logOf([]);
  take(other, write(log));
  assert.deepEqual([other.totals.points, other.finished.length], [10, 2]);
});

/** Returns a browser's storage. Its games are so few that two browsers have often played the same. */
function randomStorage(/** @type {number} */ seed) {
  const random = seeded(seed * 7919);
  const below = (/** @type {number} */ n) => Math.floor(random() * n);
  const storage = fakeStorage({ points: below(3), games: below(3), reset: below(2) * below(5) });
  const log = new Log(storage);
  const extras = [{}, { helped: true }, { day: "2026-12-24" }, { drill: "adjust" }, { carried: true }, { took: 1 }];
  for (let i = below(9); i > 0; i--) {
    log.put(finished(below(4), random() < 0.5, { at: below(4), attempt: 1 + below(2), ...extras[below(6)] }));
  }
  return storage;
}

/** Imports the later seeds' histories into the first's, and returns what a reload then finds. */
function merged(/** @type {number} */ seed, /** @type {number[]} */ ...others) {
  const storage = randomStorage(seed);
  for (const other of others) take(new Log(storage), write(new Log(randomStorage(other))));
  const { history, totals } = new Log(storage);
  return { ...history, totals };
}

test("histories merge to the same in any order, twice is the same as once, and no game is lost", () => {
  for (let a = 1; a < 600; a += 3) {
    const [b, c] = [a + 1, a + 2];
    const both = merged(a, b);
    assert.deepEqual(merged(b, a), both);
    assert.deepEqual(merged(a, b, b, a), both);
    assert.deepEqual(merged(a, b, c), merged(c, b, a));
    const ids = [...merged(a).rounds, ...merged(b).rounds].map(idOf);
    assert.deepEqual(new Set(both.rounds.map(idOf)), new Set(ids));
  }
});

test("an export of 414ecbf opens whole, and adds nothing to the browser that it came from", () => {
  const file = readFileSync(new URL("../testdata/export-414ecbf.json", import.meta.url), "utf8");
  const { rounds, carried } = JSON.parse(file);
  // That release kept one set of imported totals, and not a list.
  for (const stored of [{}, { carried }]) {
    const log = new Log(fakeStorage(stored));
    take(log, file);
    assert.deepEqual(log.history, { rounds, carried: [carried], reset: 0 });
    assert.deepEqual([log.totals.points, log.totals.games], [27, 3]);
  }
});

test("an export of 651b5cd opens whole", () => {
  const file = readFileSync(new URL("../testdata/export-651b5cd.json", import.meta.url), "utf8");
  const log = new Log(fakeStorage());
  take(log, file);
  assert.deepEqual([JSON.parse(write(log)), log.totals.points], [JSON.parse(file), 17]);
});

test("a bad file names its fault, and changes nothing", () => {
  const good = write(logOf([1, 2], fakeStorage({ points: 0, games: 1 })));
  /** @type {[string, RegExp][]} */
  const files = [
    [good.slice(0, -9), /cut short/],
    ["[1, 2]", /not a history/],
    ["null", /not a history/],
    [good.replace('"version":2', '"version":3'), /newer version/],
    [good.replace('"target":102', '"target":"<b>"'), /round 2 .* damaged/],
    [good.replace('"score":10', '"score":1000'), /round 1 .* damaged/],
    [good.replace('"chance":0.7', '"chance":1'), /round 1 .* damaged/],
    [good.replace('"points":0', '"points":-1'), /totals/],
    [good.replace('"reset":0', '"reset":"soon"'), /totals/],
  ];
  for (const [file, fault] of files) {
    const storage = fakeStorage();
    assert.throws(() => take(new Log(storage), file), fault);
    assert.deepEqual(storage.names(), []);
  }
});

test("with no room for all the rounds, none is added", () => {
  const storage = fakeStorage({}, 3);
  const log = logOf([9], storage);
  log.put(finished(1, false));
  const before = write(log);
  assert.throws(() => take(log, write(logOf([1, 2, 3]))), /no room/);
  assert.deepEqual([write(log), write(new Log(storage))], [before, before]);
});
