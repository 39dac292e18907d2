/**
 * What a page tells its reader. A line has a standing message. Some work may cover that with news
 * of its own, such as a wait or a failure, which goes when the work succeeds or is replaced.
 */

import { isFinal } from "./api.js";
import { button, part, put, sentence } from "./dom.js";

/** @typedef {"" | "good" | "bad"} Tone */

/** @type {Map<string, {text: string, tone: Tone}>} By the id of the line. */
const standing = new Map();
/** @type {Map<string, unknown>} The work that is covering each line. */
const owners = new Map();

/** @type {(id: string, owner: unknown, tone: Tone, ...content: (Node | string)[]) => void} */
function show(id, owner, tone, ...content) {
  owners.set(id, owner);
  put(id, ...content);
  part(id).dataset.tone = tone;
}

/** @type {(id: string, owner: unknown) => void} */
function withdraw(id, owner) {
  const { text = "", tone = "" } = standing.get(id) ?? {};
  if (owners.get(id) === owner) show(id, null, tone, text);
}

/** @type {(text: string, tone?: Tone, id?: string) => void} Sets a line's standing message. */
export function say(text, tone = "", id = "message") {
  standing.set(id, { text, tone });
  show(id, null, tone, text);
}

/** @param {unknown} error */
export const reasonFor = (error) => sentence(error instanceof Error ? error.message : String(error));

/** @type {<T>(text: string, work: Promise<T>, id?: string) => Promise<T>} Says what is awaited, if that is slow. */
export function meanwhile(text, work, id = "message") {
  const timer = setTimeout(() => show(id, work, "", text), 100);
  return work.finally(() => {
    clearTimeout(timer);
    withdraw(id, work);
  });
}

/**
 * Runs some work, and reports whether it succeeded. If not, it says why.
 * @param {() => unknown} work
 * @param {{id?: string, lead?: string, retry?: () => void, signal?: AbortSignal}} options
 *   The retry is offered only if it may help. The signal says that the work has been replaced.
 */
export async function attempt(work, { id = "message", lead = "", retry, signal } = {}) {
  withdraw(id, work);
  signal?.addEventListener("abort", () => withdraw(id, work));
  try {
    await work();
    return !signal?.aborted;
  } catch (error) {
    if (signal?.aborted) return false;
    const offer = retry && !isFinal(error) ? [" ", button("Try again", retry)] : [];
    show(id, work, "bad", lead + reasonFor(error), ...offer);
    if (id === "message") part(id).scrollIntoView({ block: "nearest" });
    return false;
  }
}
