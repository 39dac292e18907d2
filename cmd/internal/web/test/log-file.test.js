import assert from "node:assert/strict";
import { test } from "node:test";
import { read, write } from "../site/js/log/file.js";
import { Log } from "../site/js/log/log.js";
import { fakeStorage, finished } from "./fakes.js";

/** @param {number[]} numbers */
function logOf(numbers, storage = fakeStorage()) {
  const log = new Log(storage);
  for (const n of numbers) log.put(finished(n, true));
  return log;
}

test("importing adds each round once, and the totals from before the log too", () => {
  const file = write(logOf([1, 2, 3], fakeStorage({ points: 17, games: 2 })));
  const storage = fakeStorage();
  const log = logOf([3, 4], storage);
  assert.deepEqual([read(log, file), read(log, file)], [2, 0]);
  assert.deepEqual([new Log(storage).totals.points, new Log(storage).totals.games], [57, 6]);
});

test("a bad file names its fault, and changes nothing", () => {
  const good = write(logOf([1, 2]));
  /** @type {[string, RegExp][]} */
  const files = [
    [good.slice(0, -9), /cut short/],
    ["[1, 2]", /not a history/],
    ["null", /not a history/],
    [good.replace('"version":1', '"version":2'), /newer version/],
    [good.replace('"target":102', '"target":"<b>"'), /round 2 .* damaged/],
    [good.replace('"score":10', '"score":1000'), /round 1 .* damaged/],
    [good.replace('"chance":0.7', '"chance":1'), /round 1 .* damaged/],
    [good.replace('"points":0', '"points":-1'), /totals/],
  ];
  for (const [file, fault] of files) {
    const storage = fakeStorage();
    assert.throws(() => read(new Log(storage), file), fault);
    assert.deepEqual(storage.names(), []);
  }
});

test("with no room for all the rounds, none is added", () => {
  const storage = fakeStorage({}, 3);
  const log = logOf([9], storage);
  assert.throws(() => read(log, write(logOf([1, 2, 3]))), /no room/);
  assert.deepEqual([log.entries.length, storage.names().length], [1, 1]);
});
