/**
 * Installs the service worker, and takes up its new versions. Each page loads this by itself,
 * so that it runs even if the page's other scripts are of another version.
 */

/** Each open page holds this lock, so that they can be counted. */
const pageLock = `numbers page ${new URL("..", import.meta.url)}`;
let touched = false;
/** In milliseconds. After that, a page carries on with the version that it has. */
const longestChangeover = 3000;

/** @type {Promise<unknown> | null} */
let keeping = null;

/** Without this the site still works, while there is a network. If it fails, it is tried again. */
export function keepOffline() {
  if (!("serviceWorker" in navigator)) return;
  keeping ??= navigator.serviceWorker.register("offline.js").catch(() => {}).finally(() => (keeping = null));
}

/**
 * A page must not mix two versions, so taking a new one means a reload. That is done only
 * as a page opens, before anybody has touched it, and only if no other page is open.
 *
 * Chromium changes over when the old worker stops. A fetch at that moment starts it again, and puts the change
 * off until the page is in use. So this lets the page finish loading, and what else it fetches waits for this.
 */
async function takeNewVersion() {
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  const waiting = navigator.serviceWorker?.controller && (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  await loaded;
  const { held = [] } = await navigator.locks.query();
  if (touched || held.filter(({ name }) => name === pageLock).length > 1) return;
  waiting.postMessage("take over");
  await new Promise((resolve) => setTimeout(resolve, longestChangeover));
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), true);
const untilClosed = () => new Promise((release) => addEventListener("pagehide", release));
navigator.locks?.request(pageLock, { mode: "shared" }, untilClosed);
let hasVersion = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (hasVersion) location.reload();
  hasVersion = true;
});
// The worker says when the site has left its host. The browser holds the message until the page has started.
navigator.serviceWorker?.addEventListener("message", () => location.reload());
keepOffline();

/** Resolves unless the page is about to reload as a new version. */
export const staying = takeNewVersion().catch(() => {});
