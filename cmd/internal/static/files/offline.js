/** The service worker, which keeps one whole version of the site for use offline. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Packing the site fills this in. */
const site = { version: "", engine: "", files: [""] };

// Another copy of the site may be in another folder of the same host.
const family = `numbers ${worker.registration.scope} `;
const current = family + site.version;

async function install() {
  const cache = await caches.open(current);
  // What is kept is never fetched again, so the engine is checked. Hosts may alter the other files, harmlessly.
  await cache.addAll(site.files.map((file) => new Request(file, { cache: "no-cache", integrity: file === "engine.wasm" ? site.engine : "" })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.replace(/[?#].*/, "").replace(/\/(play)?$/, "/index");
  const cache = await caches.open(current);
  const kept = (await cache.match(path)) ?? (await cache.match(`${path}.html`));
  // Some hosts redirect a page to its short name, and a redirected reply may not be shown as a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
