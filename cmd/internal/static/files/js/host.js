/** Where the site is hosted: here, on a host that only serves files. The engine is the JavaScript package's. */

import { Engine, loadEngine } from "../solver/engine.js";
import { keepOffline } from "./install.js";

/** @import { Question, Reply } from "../solver/engine.js" */

export const standalone = true;

const patience = 12_000;
const searches = new Engine();
// Questions about all games have a worker of their own, which holds the solved pool.
const surveys = new Engine({
  lasting: true,
  onProgress: (share) => dispatchEvent(new CustomEvent("solving", { detail: share })),
});

/** Resolves once a question can be answered without a download. */
export const ready = () => loadEngine().then(keepOffline);

/** @type {Promise<Record<string, string>> | undefined} The replies that were worked out when the site was made. */
let opening;

/** @type {(question: Question, signal?: AbortSignal) => Promise<Reply>} */
export async function ask(question, signal) {
  const isSurvey = ["stats", "find"].includes(question.route);
  if (isSurvey) {
    const address = new URL("../opening.json", import.meta.url);
    opening ??= fetch(address).then((response) => response.json()).catch(() => ({}));
    const query = new URLSearchParams(question.query);
    query.sort();
    const body = (await opening)[`${question.route}?${query}`];
    if (body) return { status: 200, body };
  }
  await ready();
  return (isSurvey ? surveys : searches).ask({ ...question, limited: true }, isSurvey ? 0 : patience, signal);
}
