/** Run this from a folder in which the tarball is installed. .ci/run does. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { check, deal, explain, hint, lookup, map, moves, solutions } from "countdown-numbers";

const manyTiles = [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151];
/** @type {(options: import("countdown-numbers").Options) => Promise<unknown>} It would take minutes. */
const longSearch = (options) => lookup(manyTiles, 10n ** 15n + 37n, { fractions: true, ...options });

test("each function", async () => {
  assert.equal((await lookup([3, 3, 8, 8], 24, { useAll: true, fractions: true })).expression, "8/(3-8/3)");
  assert.equal((await check([3, 4, 9], 21, "3*4+9")).exact, true);
  assert.equal((await solutions([2, 2, 4], 8)).length, 3);
  assert.equal((await explain([25, 50, 75, 100, 3, 6], 952)).trick, "shared-division");
  assert.deepEqual((await moves([3, 8, "8/3"], 24, { variant: "24" }))[0]?.left, [8, "1/3"]);
  assert.equal((await hint([24, 1, 7, 6, 3], 250)).step, "24+1=25");
  assert.deepEqual((await map([1, 2, 3], { targets: "9-10" })).map(({ away }) => away), [0, 1]);
  assert.equal((await deal({ count: 150, seed: 1 })).length, 150);
});

test("questions at once get their own answers", async () => {
  const targets = Array.from({ length: 50 }, (_, i) => i + 8);
  const answers = await Promise.all(targets.map((target) => lookup([target - 7, 7], target)));
  assert.deepEqual(answers.map(({ value }) => value), targets);
});

test("samples are marked one by one, and only if asked", async () => {
  const replies = ["<answer>3*4+9</answer>", "<answer>3+4+9</answer>"];
  const verdicts = await check([3, 4, 9], 21, replies, { extract: true, samples: true });
  assert.deepEqual(verdicts.map(({ sample, exact }) => [sample, exact]), [[0, true], [1, false]]);
  await assert.rejects(check([3, 4, 9], 21, replies, { extract: true }), /samples/);
});

test("a chat is marked by the assistant's last message", async () => {
  const parts = [{ type: "thinking", text: "<answer>3+4+9</answer>" }, { type: "text", text: "Answer: 3*4+9" }];
  const chat = ["1", parts, "2"].map((content, i) => ({ role: i < 2 ? "assistant" : "user", content }));
  assert.equal((await check([3, 4, 9], 21, chat, { extract: true })).exact, true);
  assert.equal((await check([3, 4, 9], 21, [chat, "1"], { extract: true, samples: true })).length, 2);
});

test("bad input rejects", async () => {
  const mistyped = { useAl: true, count: 1 };
  await assert.rejects(deal(mistyped), /^Error: deal has no option "useAl"$/);
  await assert.rejects(lookup([1, "seven"], 8), /seven/);
  await assert.rejects(deal({ large: 9 }), /large tiles/);
});

test("a signal or the time ends a search, and the next goes on", async () => {
  await assert.rejects(longSearch({ signal: AbortSignal.abort() }), { name: "AbortError" });
  const [ended, next] = [longSearch({ signal: AbortSignal.timeout(300) }), lookup([3, 4], 7)];
  await assert.rejects(ended, { name: "TimeoutError" });
  assert.equal((await next).value, 7);
  await assert.rejects(longSearch({ timeout: 0.3 }), /time limit/);
});

test("a slow call does not hold up the others", async () => {
  const stop = new AbortController();
  const slow = longSearch({ signal: stop.signal, timeout: 30 });
  const answers = await Promise.all([5, 6, 7, 8, 9].map((target) => lookup([target - 1, 1], target)));
  assert.deepEqual(answers.map(({ value }) => value), [5, 6, 7, 8, 9]);
  stop.abort();
  await assert.rejects(slow, { name: "AbortError" });
});

test("with every worker busy, a call waits its turn or is withdrawn", async () => {
  const slow = Array.from({ length: 4 }, () => assert.rejects(longSearch({ timeout: 0.5 }), /time limit/));
  const next = lookup([3, 4], 7);
  await assert.rejects(longSearch({ signal: AbortSignal.timeout(50) }), { name: "TimeoutError" });
  assert.equal((await next).value, 7);
  await Promise.all(slow);
});

test("a script that has its answers exits", () => {
  const script = `import { lookup } from "countdown-numbers"; console.log((await lookup([3, 4], 7)).expression)`;
  const flags = ["--input-type=module", "--eval", script];
  assert.equal(execFileSync(process.execPath, flags, { encoding: "utf8", timeout: 30_000 }), "4+3\n");
});
