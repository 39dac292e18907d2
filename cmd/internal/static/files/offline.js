/**
 * The service worker, which keeps a whole version of the site for use offline.
 *
 * Scripts and styles have their version in their path, so no page can mix two. A new version therefore takes
 * over at once, and reloads nothing: a page that is open goes on with its own files, from the copy before.
 */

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

/** The oldest first. */
const copies = async () => (await caches.keys()).filter((name) => name.startsWith(family));
const earlierCopies = async () => (await copies()).filter((name) => name !== current);

/** @param {string[]} names */
const drop = (names) => Promise.all(names.map((name) => caches.delete(name)));

/**
 * Follows the host: the copy goes if the site has been taken off it, and is made again if it has been cleared.
 * @param {string} opened The id of the page that is being opened.
 */
async function upkeep(opened) {
  const hadCopy = await caches.has(current);
  const { status } = await fetch("offline.js", { method: "HEAD", cache: "no-store" });
  if (status === 404 || status === 410) {
    const leaving = [copies().then(drop), worker.registration.unregister()];
    const [page] = await Promise.all([worker.clients.get(opened), ...leaving]);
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
  const own = (await caches.match(path, inCopy)) ?? (await caches.match(`${path}.html`, inCopy));
  const kept = own ?? (path.startsWith(`${scope}v/`) ? await caches.match(path) : undefined);
  // Some hosts redirect a page to its short name, and a redirected reply may not be shown as a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

/**
 * A page from before 0.5.0 reloads when it loses its worker. So after one of those, this waits until
 * no page is open, or until one sends word that nothing would be lost.
 */
async function install() {
  await fill();
  const [cacheName] = (await earlierCopies()).slice(-1);
  if (!cacheName || !(await caches.match("js/host.js", { cacheName }))) await worker.skipWaiting();
}

async function activate() {
  await drop((await earlierCopies()).slice(0, -1));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  // Upkeep fails with no network. It starts first, so that it sees any copy that the page comes from.
  if (event.request.mode === "navigate") event.waitUntil(upkeep(event.resultingClientId).catch(() => {}));
  event.respondWith(respond(event.request));
});
