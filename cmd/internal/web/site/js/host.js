/** Where the site is hosted: here, on "numbers serve". The static site has its own copy of this file. */

/** @typedef {{route: string, query: string, body: string}} Question */
/** @typedef {{status: number, body: string}} Reply */

/** @type {boolean} */
export const standalone = false;

/** Resolves once a question can be answered without a download. */
export const ready = async () => {};

/** A server gives up on its own work sooner than this. */
const patience = 12_000;

/** @type {(question: Question, signal?: AbortSignal) => Promise<Reply>} */
export async function ask({ route, query, body }, signal) {
  const timeout = AbortSignal.timeout(patience);
  // Safari has AbortSignal.any only from 17.4.
  const either = new AbortController();
  for (const one of [signal, timeout]) one?.addEventListener("abort", () => either.abort());
  try {
    signal?.throwIfAborted();
    const response = await fetch(`api/${route}?${query}`, {
      signal: either.signal,
      ...(body && { method: "POST", body }),
    });
    return { status: response.status, body: await response.text() };
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(timeout.aborted ? "the server did not answer in time" : "the server cannot be reached", { cause });
  }
}
