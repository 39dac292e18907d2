/** Opens index.html in Chromium, through Vite with nothing configured. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { text } from "node:stream/consumers";
import { test } from "node:test";

/** @import { Connect, InlineConfig, PreviewServer, ViteDevServer } from "vite" */

/**
 * Returns what the page reports.
 * @param {(config: InlineConfig) => Promise<ViteDevServer | PreviewServer>} serve
 * @param {AbortSignal} signal
 */
async function visit(serve, signal) {
  const reports = new EventTarget();
  /** @param {{middlewares: Connect.Server}} server */
  function listen({ middlewares }) {
    middlewares.use("/report", async (request, response) => {
      reports.dispatchEvent(new MessageEvent("report", { data: await text(request) }));
      response.end();
    });
  }
  const plugins = [{ name: "report", configureServer: listen, configurePreviewServer: listen }];
  const server = await serve({ plugins, logLevel: "error" });
  const flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--remote-debugging-port=0"];
  const profile = `--user-data-dir=${mkdtempSync("node_modules/.chromium")}`;
  const browser = spawn("chromium", [...flags, profile, server.resolvedUrls.local[0]], { stdio: "ignore" });
  try {
    const [report] = await once(reports, "report", { signal });
    return report.data;
  } finally {
    browser.kill();
    await server.close();
  }
}

for (const version of ["vite", "vite7"]) {
  const vite = await import(version);

  test(`${version} serves the package`, { timeout: 120_000 }, async ({ signal }) => {
    assert.equal(await visit(async (config) => (await vite.createServer(config)).listen(), signal), "4+3");
  });

  test(`${version} builds the package`, { timeout: 120_000 }, async ({ signal }) => {
    await vite.build({ logLevel: "error" });
    assert.equal(await visit(vite.preview, signal), "4+3");
  });
}
