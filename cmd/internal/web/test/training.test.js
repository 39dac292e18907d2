/** Simulated players train, through the page's own dealing, rounds and log. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nextGame } from "../site/js/dealing.js";
import { drilled, progressOf } from "../site/js/progress.js";
import { expectation } from "../site/js/rating.js";
import { Round } from "../site/js/round.js";
import { fakeWorld, seeded } from "./fakes.js";

/** @type {Record<string, number[]>} By method. deals.sh makes it. */
const chances = JSON.parse(readFileSync(new URL("../testdata/deals.json", import.meta.url), "utf8"));
const drills = Object.keys(chances).map((name) => ({ name, title: "", when: "", deal: { method: name } }));

/** @param {(number | boolean)[]} values */
const mean = (values) => values.map(Number).reduce((sum, n) => sum + n) / values.length;

/** A player of a true strength, who is weaker by 1.5 in log-odds at one method, or at none. */
class Player {
  world = fakeWorld();
  /** @type {{method: string, chance: number, trick: null}[]} Of each game that has been dealt, by its first tile. */
  kinds = [];

  constructor(/** @type {() => number} */ random, /** @type {number} */ strength, weak = "") {
    Object.assign(this, { random, strength, weak });
  }

  /** @param {Record<string, string>} query */
  deal = async ({ method, count }) =>
    Array.from({ length: Number(count) }, () => {
      const chance = chances[method][Math.floor(this.random() * chances[method].length)];
      const tile = this.kinds.push({ method, chance, trick: null });
      return { tiles: [tile, 1], target: tile + 1, chance };
    });

  /** Plays some rounds, among which are the misses that come back, and returns what the page then says. */
  async play(/** @type {number} */ rounds, drill = "") {
    const { world, deal, random } = this;
    for (let i = 0; i < rounds; i++) {
      const game = await nextGame({ log: world.log, drills, deal, random }, drills.find(({ name }) => name === drill));
      const kind = this.kinds[game.target - 2];
      const strength = this.strength - (kind.method === this.weak ? 1.5 : 0);
      const round = new Round(world, { ...game, drill }, { seconds: 30, page: "train" });
      round.stop(random() < expectation(strength, kind.chance) ? [game.tiles.join("+")] : []);
      await round.finish();
      round.describe(kind);
      world.time += 1000;
    }
    return progressOf(world.log.entries);
  }

  /** The share of new games. */
  get solved() {
    return mean(this.world.log.entries.filter(({ attempt }) => attempt === 1).map(({ nearest }) => Boolean(nearest)));
  }
}

const everyday = ["adjust", "split", "factorise", "divide-larges", "steps"];

/** Trains 500 players, rated from 1150 to 1675, and returns the shares who are told of a weakness. */
async function trial(/** @type {string[]} */ weaknesses) {
  const random = seeded(1);
  const runs = [];
  for (let i = 0; i < 500; i++) {
    const player = new Player(random, 3 * random() - 2, weaknesses[i % weaknesses.length]);
    /** @param {{weakest?: string}} progress */
    const names = ({ weakest }) => (player.weak ? weakest === player.weak : weakest !== undefined);
    runs.push([names(await player.play(60)), names(await player.play(40)), player.solved]);
  }
  const [after60, after100, solved] = [0, 1, 2].map((column) => mean(runs.map((run) => run[column])));
  return { after60, after100, solved };
}

test("a weak method is named", async (t) => {
  const { after60, after100, solved } = await trial(everyday);
  t.diagnostic(`named for ${after60} after 60 rounds and ${after100} after 100; solved ${solved.toFixed(3)}`);
  assert.ok(after60 >= 0.6 && after100 >= 0.8 && Math.abs(solved - 2 / 3) < 0.05);
});

test("with no weakness, one is seldom named", async (t) => {
  const { after60, after100, solved } = await trial([""]);
  t.diagnostic(`named for ${after60} after 60 rounds and ${after100} after 100; solved ${solved.toFixed(3)}`);
  assert.ok(after60 <= 0.1 && after100 <= 0.1 && Math.abs(solved - 2 / 3) < 0.05);
});

test("within 30 rated games a rating is near the truth, and two games in three are solved", async (t) => {
  const random = seeded(1);
  for (const truth of [-4, -3, -2, -1, 0, 1, 2]) {
    const players = Array.from({ length: 100 }, () => new Player(random, truth));
    const errors = [];
    for (const player of players) errors.push((await player.play(45)).strengths[29] - truth);
    const bias = mean(errors);
    const miss = mean(errors.map(Math.abs));
    const solved = mean(players.map((player) => player.solved));
    const figures = `at ${truth}: off by ${miss.toFixed(2)}, bias ${bias.toFixed(2)}, solved ${solved.toFixed(2)}`;
    t.diagnostic(figures);
    assert.ok(miss < 0.5 && Math.abs(bias) < 0.35 && Math.abs(solved - 2 / 3) < 0.08, figures);
  }
});

test("a drill moves no rating, and a weakness that is mended stops being named", async (t) => {
  const random = seeded(1);
  const stillNamed = [];
  while (stillNamed.length < 60) {
    const player = new Player(random, -1, "split");
    const before = await player.play(100);
    if (before.weakest !== "split") continue;
    assert.deepEqual((await player.play(10, "split")).strengths, before.strengths);
    assert.equal(drilled(player.world.log.entries, "split").length, 10);
    player.weak = "";
    stillNamed.push((await player.play(60)).weakest === "split");
  }
  t.diagnostic(`still named for ${mean(stillNamed).toFixed(2)} after 60 rounds`);
  assert.ok(mean(stillNamed) < 0.2);
});

test("every method is dealt to those whose level it suits", async () => {
  const dealt = async (/** @type {number} */ strength) => (await new Player(seeded(1), strength).play(90)).results;
  const [weak, usual, strong] = await Promise.all([-12, -1, 12].map(dealt));
  assert.deepEqual(everyday.filter((method) => !usual.has(method)), []);
  assert.deepEqual([weak.has("add"), strong.has("divide-back")], [true, true]);
});

test("a drill deals neither its lesson's example, nor a game that has been played", async () => {
  const world = fakeWorld();
  const [example, played, fresh] = [0.85, 0.8, 0.01].map((chance, i) => ({ tiles: [1, 2], target: i, chance }));
  new Round(world, { ...played, attempt: 1 }, { seconds: 30, page: "train" }).stop([]);
  const drill = { ...drills[0], example };
  const dealer = { log: world.log, drills: [drill], deal: async () => [example, played, fresh], random: seeded(1) };
  assert.equal((await nextGame(dealer, drill)).target, fresh.target);
});
