/** Has TypeScript compare real results with their declarations. It refuses a field that is not declared. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import * as numbers from "countdown-numbers";

const everything = { extract: true, best: true, review: true, grade: true };
const columns = ["tiles", "target", "method", "trick", "step_count", "peak", "score", "large", "deals", "split"];
const calls = [
  ["lookup", [3, 4, 9], 21, { grade: true }],
  ["lookup", [3, 4], 999, { grade: true }],
  ["solutions", [2, 2, 4], 8],
  ["explain", [25, 50, 75, 100, 3, 6], 952, { grade: true }],
  ["explain", [3, 4], 999],
  ["moves", [3, 8, "8/3"], 24, { variant: "24" }],
  ["hint", [24, 1, 7, 6, 3], 250, { easiest: true }],
  ["hint", [3, 4], 999],
  ["check", [3, 4, 9], 21, "<answer>3+4+9</answer>", everything],
  ["check", [3, 4], 999, "<answer>no solution</answer>", everything],
  ["check", [3, 4, 9], 21, ["Hm", "#### 3*4+9"], { ...everything, samples: true }],
  ["deal", { seed: 1, answers: true, grade: true }],
  ["deal", { seed: 1, columns }],
];

test("the types are those of the results", async () => {
  const lines = [`import * as numbers from "countdown-numbers";`];
  for (const [i, [name, ...args]] of calls.entries()) {
    lines.push(`let result${i} = await numbers.${name}(${JSON.stringify(args).slice(1, -1)});`);
    lines.push(`result${i} = ${JSON.stringify(await numbers[name](...args))};`);
  }
  writeFileSync("results.ts", lines.join("\n"));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "results.ts"];
  const { status, stdout } = spawnSync("node_modules/.bin/tsc", flags, { encoding: "utf8" });
  assert.equal(status, 0, stdout);
});
