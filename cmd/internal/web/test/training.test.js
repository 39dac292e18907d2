/** Simulated players train, through the page's own dealing, rounds and log. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { nextGame } from "../site/js/dealing.js";
import { drilled, progressOf } from "../site/js/progress.js";
import { expectation, points } from "../site/js/rating.js";
import { Round } from "../site/js/round.js";
import { fakeWorld, seeded } from "./fakes.js";

/** @type {Record<string, number[]>} By method. deals.sh makes it. */
const chances = JSON.parse(readFileSync(new URL("../testdata/deals.json", import.meta.url), "utf8"));
const drills = Object.keys(chances).map((name) => ({ name, title: "", when: "", deal: { method: name } }));

/** @param {(number | boolean)[]} values */
const mean = (values) => values.map(Number).reduce((sum, n) => sum + n) / values.length;

/** A player of a true strength, who is weaker by some log-odds at one method, or at none. */
class Player {
  world = fakeWorld();
  /** @type {{method: string, chance: number, trick: null}[]} Of each game that has been dealt, by its first tile. */
  kinds = [];
  handicap = 1.5;
  /** Every method that the page has ever named. */
  told = new Set();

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

  /** Plays some new games, and the misses that come back among them. Returns what the page then says. */
  async play(/** @type {number} */ games, drill = "") {
    const { world, deal, random } = this;
    for (let left = games; left > 0; ) {
      const game = await nextGame({ log: world.log, drills, deal, random }, drills.find(({ name }) => name === drill));
      const kind = this.kinds[game.target - 2];
      const strength = this.strength - (kind.method === this.weak ? this.handicap : 0);
      const round = new Round(world, { ...game, drill }, { seconds: 30, page: "train" });
      round.stop(random() < expectation(strength, kind.chance) ? [game.tiles.join("+")] : []);
      await round.finish();
      round.describe(kind);
      world.time += 1000;
      if (game.attempt === 1) left--;
      this.told.add(progressOf(world.log.entries).weakest).delete(undefined);
    }
    return progressOf(world.log.entries);
  }

  /** Whether each new game was solved. */
  get solved() {
    return this.world.log.entries.filter(({ attempt }) => attempt === 1).map(({ nearest }) => Boolean(nearest));
  }
}

const everyday = ["adjust", "split", "factorise", "divide-larges", "steps"];

/** The figures in docs/site.md are of more. */
const players = Number(process.env.PLAYERS ?? 300);

/** Trains players who are rated from 1150 to 1675 for 60 games, and returns the means of how they fare. */
async function trial(/** @type {string[]} */ weaknesses, handicap = 1.5) {
  const random = seeded(1);
  const runs = [];
  for (let i = 0; i < players; i++) {
    const player = new Player(random, 3 * random() - 2, weaknesses[i % weaknesses.length]);
    player.handicap = handicap;
    const error = points((await player.play(60)).strengths.at(-1)) - points(player.strength);
    runs.push({
      told: player.weak ? player.told.has(player.weak) : player.told.size > 0,
      solved: mean(player.solved),
      error,
      off: Math.abs(error),
      within150: Math.abs(error) <= 150,
      share: mean(player.world.log.entries.map(({ kind }) => kind.method === player.weak)),
    });
  }
  return Object.fromEntries(Object.keys(runs[0]).map((name) => [name, mean(runs.map((run) => run[name]))]));
}

test("a weak method is named", async (t) => {
  const figures = await trial(everyday);
  t.diagnostic(JSON.stringify(figures));
  assert.ok(figures.told >= 0.45 && Math.abs(figures.solved - 2 / 3) < 0.07);
});

test("with no weakness, few are ever told of one", async (t) => {
  const figures = await trial([""]);
  t.diagnostic(JSON.stringify(figures));
  assert.ok(figures.told <= 0.1 && Math.abs(figures.solved - 2 / 3) < 0.05);
});

test("a method that is never solved is named, and neither sinks the rating nor takes over", async (t) => {
  const figures = await trial(everyday, Infinity);
  t.diagnostic(JSON.stringify(figures));
  assert.ok(figures.told >= 0.95 && figures.off <= 100 && figures.within150 >= 0.9 && figures.share < 0.5);
});

test("a weakness that is cleared, and never missed again, does not come back", async () => {
  const random = seeded(1);
  for (let i = 0; i < players / 10; i++) {
    const player = Object.assign(new Player(random, 3 * random() - 2, "split"), { handicap: Infinity });
    await player.play(60);
    player.handicap = -Infinity;
    assert.notEqual((await player.play(40, "split")).weakest, "split");
    player.told.clear();
    await player.play(120);
    assert.ok(!player.told.has("split"));
  }
});

test("within 30 games a rating is near the truth, and two games in three are solved", async (t) => {
  const random = seeded(1);
  for (const truth of [-4, -3, -2, -1, 0, 1, 2]) {
    const runs = [];
    while (runs.length < players / 2) {
      const player = new Player(random, truth);
      runs.push({ error: (await player.play(30)).strengths.at(-1) - truth, solved: mean(player.solved.slice(-10)) });
    }
    const bias = mean(runs.map((run) => run.error));
    const miss = mean(runs.map((run) => Math.abs(run.error)));
    const solved = mean(runs.map((run) => run.solved));
    const figures = `at ${truth}: off by ${miss.toFixed(2)}, bias ${bias.toFixed(2)}, solved ${solved.toFixed(2)}`;
    t.diagnostic(figures);
    assert.ok(miss < 0.5 && Math.abs(bias) < 0.35 && Math.abs(solved - 2 / 3) < 0.1, figures);
  }
});

test("a drill moves no rating, and a weakness stops being named if it is mended", async (t) => {
  const random = seeded(1);
  /** Returns the share for whom it is named after 20 games of its drill, and 20 others. */
  async function stillNamed(/** @type {string} */ weakAfterwards) {
    const runs = [];
    while (runs.length < players / 5) {
      const player = new Player(random, -1, "split");
      const before = await player.play(50);
      if (before.weakest !== "split") continue;
      player.weak = weakAfterwards;
      assert.deepEqual((await player.play(20, "split")).strengths, before.strengths);
      assert.equal(drilled(player.world.log.entries, "split").length, 20);
      runs.push((await player.play(20)).weakest === "split");
    }
    return mean(runs);
  }
  const [mended, unmended] = [await stillNamed(""), await stillNamed("split")];
  t.diagnostic(`still named for ${mended.toFixed(2)} if mended, and ${unmended.toFixed(2)} if not`);
  assert.ok(mended < 0.25 && unmended > 0.5);
});

test("every method is dealt to those whose level it suits", async () => {
  const dealt = async (/** @type {number} */ strength) => (await new Player(seeded(1), strength).play(60)).results;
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
