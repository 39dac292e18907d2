/** Installs the service worker. Each page loads this by itself, so that it runs even if its other scripts fail. */

/** @type {Promise<unknown> | null} */
let keeping = null;

/** Without this the site still works, while there is a network. If it fails, it is tried again. */
export function keepOffline() {
  if (!("serviceWorker" in navigator)) return;
  keeping ??= navigator.serviceWorker.register("offline.js").catch(() => {}).finally(() => (keeping = null));
}

// The worker says when the site has left its host. The browser holds the message until the page has started.
navigator.serviceWorker?.addEventListener("message", () => location.reload());
keepOffline();
