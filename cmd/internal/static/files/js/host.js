/** Where the site is hosted: here, on a host that only serves files. The engine is the JavaScript package's. */

import { Engine, loadEngine } from "../solver/engine.js";

/** @import { Question, Reply } from "../solver/engine.js" */

export const standalone = true;

const patience = 12_000;
const searches = new Engine();
// Questions about all games have a worker of their own, which holds the solved pool.
const surveys = new Engine({ lasting: true, onProgress: (share) => dispatchEvent(new CustomEvent("solving", { detail: share })) });

/** Resolves once a question can be answered without a download. */
export const ready = () => loadEngine().then(keepOffline);

/** @type {Promise<Record<string, string>> | undefined} The replies that were worked out when the site was made. */
let opening;

/** @type {(question: Question, signal?: AbortSignal) => Promise<Reply>} */
export async function ask(question, signal) {
  const isSurvey = ["stats", "find"].includes(question.route);
  if (isSurvey) {
    opening ??= fetch("opening.json").then((response) => response.json()).catch(() => ({}));
    const query = new URLSearchParams(question.query);
    query.sort();
    const body = (await opening)[`${question.route}?${query}`];
    if (body) return { status: 200, body };
  }
  await ready();
  return (isSurvey ? surveys : searches).ask({ ...question, limited: true }, isSurvey ? 0 : patience, signal);
}

/** @type {Promise<void> | null} */
let keeping = null;

/** Without this the site still works, while there is a network. If it fails, it is tried again. */
function keepOffline() {
  if (!("serviceWorker" in navigator)) return;
  keeping ??= navigator.serviceWorker.register("offline.js").then(watch).catch(() => {}).finally(() => (keeping = null));
}

/**
 * A page must not mix two versions, so taking a new one means a reload. That is done only
 * as a page opens, before anybody has touched it, and only if no other page is open.
 * @param {ServiceWorkerRegistration} registration
 */
async function watch({ waiting, scope }) {
  if (!waiting || !navigator.serviceWorker.controller || touched) return;
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === `numbers page ${scope}`).length > 1) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

let touched = false;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = true), { once: true, capture: true });
// Each open page holds this lock for as long as it lasts, so that they can be counted.
navigator.locks?.request(`numbers page ${new URL("..", import.meta.url)}`, { mode: "shared" }, () => new Promise((release) => addEventListener("pagehide", release)));
keepOffline();
