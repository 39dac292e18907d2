import assert from "node:assert/strict";
import { test } from "node:test";
import { Log } from "../site/js/log/log.js";
import { valuesOf } from "../site/js/position.js";
import { Round } from "../site/js/round.js";
import { fakeStorage, fakeWorld } from "./fakes.js";

const game = { tiles: [100, 3, 7], target: 107, attempt: 1 };
const timed = { seconds: 30, page: "play" };
const kind = { chance: 0.9, method: "add", trick: null };

/** @param {Round} round */
function end(round, /** @type {string[]} */ lastTries = []) {
  round.stop(lastTries);
  return round.finish();
}

test("the nearest try counts and is reviewed, even once it is undone", async () => {
  const world = fakeWorld();
  const round = new Round(world, game, timed);
  await round.move(0, "+", 1);
  assert.deepEqual(valuesOf(round.position), [103, 7]);
  round.undo();
  await round.move(1, "+", 2);
  await end(round);
  assert.deepEqual([round.state.nearest?.steps, round.state.working], [["100+3=103"], undefined]);
  assert.equal(world.log.totals.points, 7);
});

test("the clock runs out, unless it is lengthened", () => {
  const world = fakeWorld();
  const round = new Round(world, game, timed);
  round.lengthen(30);
  world.time += 59_999;
  assert.equal(round.open, true);
  world.time += 1;
  assert.equal(round.open, false);
});

test("a tab that is behind cannot take away another's points, or count the game again", async () => {
  const storage = fakeStorage();
  const [behind, ahead] = [new Round(fakeWorld(storage), game, timed), new Round(fakeWorld(storage), game, timed)];
  await end(ahead, ["100+7"]);
  await end(behind);
  for (const round of [ahead, behind]) round.describe(kind);
  assert.deepEqual(new Log(storage).totals, { points: 10, games: 1, compared: 1, solved: 1, expected: 0.9 });
});

test("a try that could not be marked is marked later, even after a reload", async () => {
  const storage = fakeStorage();
  const world = Object.assign(fakeWorld(storage), { online: false });
  await assert.rejects(end(new Round(world, game, timed), ["100+7"]), /cannot be reached/);
  assert.equal(world.log.totals.games, 0);
  await new Round(fakeWorld(storage), game, timed).finish();
  assert.equal(new Log(storage).totals.points, 10);
});

test("a try that can never be marked does not hold up the round", async () => {
  const round = new Round(fakeWorld(), game, timed);
  await end(round, ["1".repeat(70_000), "100+3"]);
  assert.deepEqual([round.state.phase, round.state.nearest?.score], ["over", 7]);
});

test("a whole answer stands by itself, whatever has been tapped", async () => {
  const round = new Round(fakeWorld(), game, timed);
  await round.move(0, "+", 1);
  assert.equal((await round.type("100+7", "103+")).exact, true);
  assert.deepEqual(round.position.steps, ["100+7=107"]);
});

test("only a first, timed attempt with no hint is set beside the contestants", async () => {
  /** @type {[number, number, (round: Round) => void, number, number][]} */
  const cases = [
    [1, 30, () => {}, 10, 1],
    [1, 30, (round) => round.help(), 10, 0],
    [1, 30, (round) => round.lengthen(0), 10, 0],
    [1, 0, () => {}, 10, 0],
    [2, 30, () => {}, 0, 0],
  ];
  for (const [attempt, seconds, during, points, compared] of cases) {
    const world = fakeWorld();
    const round = new Round(world, { ...game, attempt }, { seconds, page: "play" });
    during(round);
    await end(round, ["100+7"]);
    round.describe(kind);
    assert.deepEqual([world.log.totals.points, world.log.totals.compared], [points, compared]);
  }
});
