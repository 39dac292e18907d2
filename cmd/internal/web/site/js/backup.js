/** Guards the log against a browser that clears its storage, as Safari does after a week away. */

import { html, part } from "./dom.js";
import * as logFile from "./log/file.js";
import { log } from "./log/index.js";
import { keep, recall } from "./storage.js";

/** How many rounds would be missed. */
const worthKeeping = 3;

/** @type {Promise<boolean> | undefined} Some browsers put the question to the player, so it is asked once. */
let persisted;

/** Asks the browser to keep the log, and offers the export if it will not. */
export async function guardLog() {
  const rounds = log.finished.length;
  if (rounds < worthKeeping) return;
  persisted ??= navigator.storage?.persist().catch(() => false); // a plain http page has no navigator.storage
  part("backup").hidden = (await persisted) || rounds - recall("exported", 0) < worthKeeping;
}

export function exportLog() {
  const href = URL.createObjectURL(new Blob([logFile.write(log)], { type: "application/json" }));
  html("a", { href, download: "numbers-history.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  keep("exported", log.finished.length);
  part("backup").hidden = true;
}
