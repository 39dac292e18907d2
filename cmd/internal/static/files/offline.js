/** The service worker, which keeps one whole version of the site for use offline. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{version: string, files: Record<string, string>}} Packing fills this in. Each file but a page has a hash. */
const site = { version: "", files: {} };

// Another copy of the site may be in another folder of the same host.
const { scope } = worker.registration;
const family = `numbers ${scope} `;
const current = family + site.version;

/**
 * Fetches a file of this very version. During an upload, a host has files of two.
 * @param {[string, string]} file
 */
async function fetchOwn([name, integrity]) {
  const response = await fetch(name, { cache: "no-cache", integrity });
  const isOwn = response.ok && (integrity || (await response.clone().text()).includes(site.version));
  if (!isOwn) throw new Error(`${name} is not of this version`);
  return { name, response };
}

/** Keeps nothing unless every file arrives. */
async function fill() {
  const files = await Promise.all(Object.entries(site.files).map(fetchOwn));
  const cache = await caches.open(current);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
}

/** @param {string} [spared] */
const copiesBut = async (spared) => (await caches.keys()).filter((name) => name.startsWith(family) && name !== spared);

/** @param {string} [spared] */
const dropCaches = async (spared) => Promise.all((await copiesBut(spared)).map((name) => caches.delete(name)));

/**
 * Follows the host: the copy goes if the site has been taken off it, and is made again if it has been cleared.
 * @param {string} opened The id of the page that is being opened.
 */
async function upkeep(opened) {
  const hadCopy = await caches.has(current);
  const { status } = await fetch("offline.js", { method: "HEAD", cache: "no-store" });
  if (status === 404 || status === 410) {
    const [page] = await Promise.all([worker.clients.get(opened), dropCaches(), worker.registration.unregister()]);
    // The page reloads itself. Chromium may drop a navigate() from here, as the page has only just opened.
    return hadCopy && page?.postMessage("gone");
  }
  const kept = await (await caches.open(current)).keys();
  return kept.length < Object.keys(site.files).length && fill();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const isPage = request.mode === "navigate" && url.href.startsWith(scope);
  const tidy = scope + url.href.slice(scope.length).replace(/^\/*([^/?#]*)\/*(?=[?#]|$)/, "$1");
  // Relative links would go astray by a spare slash.
  if (isPage && tidy !== url.href) return Response.redirect(tidy);
  const path = (url.origin + url.pathname).replace(/\/(play)?$/, "/index");
  const inCopy = { cacheName: current };
  const kept = (await caches.match(path, inCopy)) ?? (await caches.match(`${path}.html`, inCopy));
  // Some hosts redirect a page to its short name, and a redirected reply may not be shown as a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

/**
 * A new version waits, until a page says that nothing would be lost or none is open. But it cannot
 * wait if it has a new page, which would come from the host and be given the old copy's scripts.
 */
async function install() {
  await fill();
  const pages = Object.keys(site.files).filter((name) => name.endsWith(".html"));
  for (const cacheName of await copiesBut(current)) {
    const kept = await Promise.all(pages.map((page) => caches.match(page, { cacheName })));
    if (!kept.every(Boolean)) return worker.skipWaiting();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(dropCaches(current).then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  // Upkeep fails with no network. It starts first, so that it sees any copy that the page comes from.
  if (event.request.mode === "navigate") event.waitUntil(upkeep(event.resultingClientId).catch(() => {}));
  event.respondWith(respond(event.request));
});
