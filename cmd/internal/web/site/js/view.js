/**
 * A page whose state is its address. The form and the view both follow the address,
 * so the three cannot drift apart, and Back undoes the last change.
 */

import { addressQuery, searchOf } from "./address.js";
import { isFinal, Refusal } from "./api.js";
import { button, html, say, sayError } from "./dom.js";
import { fillForm, onSubmit, readForm } from "./forms.js";

/** @import { Query } from "./api.js" */
/** @typedef {(query: Query, signal: AbortSignal) => Promise<void>} Draw */
/**
 * @typedef {object} Parts
 * @property {HTMLFormElement} form
 * @property {HTMLElement} results What is stale while a query loads, and hidden if that fails.
 * @property {Draw} draw
 * @property {() => Query} [more] What a submitted form adds to its own fields.
 */

/** @type {Parts} */
let parts;
let stop = new AbortController();
const bar = html("progress", { "aria-label": "Progress" });
const label = html("span");
const sign = html("p", { id: "loading", class: "loading", hidden: "" }, label, bar, button("Cancel", cancel));
/** Resolves, once the view is no longer loading, to whether it shows what the address names. */
export let settled = Promise.resolve(false);

/**
 * Shows the page.
 * @param {Parts} given
 * @param {Query} query The address, with what it lacks filled in.
 */
export function start(given, query) {
  parts = given;
  document.body.append(sign);
  onSubmit(parts.form, () => go({ ...readForm(parts.form), ...parts.more?.() }));
  addEventListener("popstate", show);
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !target.closest("a")) return;
    const scroll = { page: scrollY, dialog: document.querySelector("dialog[open]")?.scrollTop ?? 0 };
    history.replaceState({ ...history.state, scroll }, "");
  });
  addEventListener("solving", (event) => {
    label.textContent = "Solving every game…";
    bar.value = /** @type {CustomEvent<number>} */ (event).detail;
  });
  history.replaceState(history.state, "", location.pathname + searchOf(query));
  show();
}

/**
 * Changes the address, as a step that Back undoes.
 * @param {Query} query
 */
export function go(query) {
  if (searchOf(query) !== location.search) history.pushState(null, "", location.pathname + searchOf(query));
  show();
}

export function show() {
  stop.abort();
  stop = new AbortController();
  const query = addressQuery();
  fillForm(parts.form, query);
  settled = run(query, stop.signal);
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 */
async function run(query, signal) {
  say("");
  setLoading(true);
  try {
    await parts.draw(query, signal);
    return !signal.aborted;
  } catch (error) {
    if (!signal.aborted) fail(error);
    return false;
  } finally {
    if (!signal.aborted) setLoading(false);
  }
}

function cancel() {
  stop.abort();
  setLoading(false);
  fail("cancelled");
}

/** @param {unknown} error */
function fail(error) {
  parts.results.hidden = true;
  const refusal = error instanceof Refusal ? error : null;
  // The form has its own name for a parameter.
  const field = refusal?.option && parts.form.elements.namedItem(refusal.option);
  const name = field instanceof Element && field.closest("label")?.firstChild?.textContent?.trim();
  const retry = isFinal(error) || refusal?.limit ? undefined : show;
  sayError(name ? `${name}${refusal?.fault}` : error, retry);
}

/** Goes back to where the page was when a link was followed, which the browser cannot do before it is drawn. */
export function restoreScroll() {
  const { scroll, ...rest } = history.state ?? {};
  if (!scroll) return;
  history.replaceState(rest, "");
  scrollTo(0, scroll.page);
  document.querySelector("dialog[open]")?.scrollTo(0, scroll.dialog);
}

/** @param {boolean} loading */
function setLoading(loading) {
  sign.hidden = !loading;
  label.textContent = "Working…";
  bar.removeAttribute("value");
  parts.results.classList.toggle("stale", loading);
  parts.results.setAttribute("aria-busy", String(loading));
}

/** Says that what is shown is of the new query, though more may be on its way. */
export function reveal() {
  parts.results.hidden = false;
  parts.results.classList.remove("stale");
}
