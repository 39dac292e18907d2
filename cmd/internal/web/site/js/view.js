/**
 * A page whose state is its address. The form and the view both follow the address,
 * so the three cannot drift apart, and Back undoes the last change.
 */

import { addressQuery, searchOf } from "./address.js";
import { Refusal } from "./api.js";
import { button, html } from "./dom.js";
import { fillForm, onSubmit, readForm } from "./forms.js";
import { attempt, say } from "./messages.js";

/** @import { Query } from "./api.js" */
/** @typedef {(query: Query, signal: AbortSignal) => Promise<void>} Draw */
/**
 * @typedef {object} Parts
 * @property {HTMLFormElement} form
 * @property {HTMLElement} results What is stale while a query loads, and hidden if that fails before any are shown.
 * @property {Draw} draw
 * @property {() => Query} [more] What a submitted form adds to its own fields.
 */

/** @type {Parts} */
let parts;
let stop = new AbortController();
/** Whether the results are of the address. They then stand, even if the rest of the work fails or is cancelled. */
let revealed = false;
/** @type {{scroll?: {page: number, dialog: number}, focus?: string}} Where the page was when it was last left. */
let place = {};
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
    const focus = selectorOf(target.closest("a"));
    history.replaceState({ ...history.state, scroll, focus }, "");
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
  const isHere = searchOf(query) === location.search;
  // Enter both changes a field and submits its form, and starting again would waste the work under way.
  if (isHere && !sign.hidden) return;
  if (!isHere) {
    history.replaceState({ ...history.state, focus: selectorOf(document.activeElement) }, "");
    history.pushState(null, "", location.pathname + searchOf(query));
  }
  show();
}

/** @param {Element | null} element It may be drawn afresh before it is looked for. */
function selectorOf(element) {
  const name = ["data-focus", "id", "href"].find((attribute) => element?.hasAttribute(attribute));
  return name && `[${name}="${CSS.escape(element?.getAttribute(name) ?? "")}"]`;
}

export function show() {
  revealed = false;
  // It is taken now, since a link that is followed while the page is still being drawn stores a new one.
  const { scroll, focus, ...rest } = history.state ?? {};
  place = { scroll, focus };
  if (scroll || focus) history.replaceState(rest, "");
  const query = addressQuery();
  fillForm(parts.form, query);
  replaceWork((signal) => parts.draw(query, signal));
}

function cancel() {
  replaceWork(() => Promise.reject(new Error("cancelled")));
}

/** @param {(signal: AbortSignal) => Promise<void>} work */
function replaceWork(work) {
  stop.abort();
  stop = new AbortController();
  const { signal } = stop;
  say("");
  setLoading(true);
  settled = attempt(() => work(signal).catch(rephrase), { retry: show, signal }).then((shown) => {
    if (signal.aborted) return false;
    setLoading(false);
    if (!shown && !revealed) parts.results.hidden = true;
    return shown;
  });
}

/**
 * The form has its own name for a parameter. And a query that ran into a limit would do so again.
 * @param {unknown} error
 */
function rephrase(error) {
  if (!(error instanceof Refusal)) throw error;
  const field = error.option && parts.form.elements.namedItem(error.option);
  const name = field instanceof Element && field.closest("label")?.firstChild?.textContent?.trim();
  throw new Refusal(error.limit ? 422 : error.status, { error: name ? name + error.fault : error.message });
}

/** Puts the focus and the scroll back as the page was left, which the browser cannot do before it is drawn. */
export function restorePlace() {
  const { scroll, focus } = place;
  const dialog = document.querySelector("dialog[open]");
  const focused = focus && (dialog ?? document).querySelector(focus);
  const isLost = dialog || document.activeElement === document.body || document.activeElement?.closest("dialog");
  if (focused instanceof HTMLElement && isLost) focused.focus({ preventScroll: true });
  if (!scroll) return;
  scrollTo(0, scroll.page);
  dialog?.scrollTo(0, scroll.dialog);
}

/** Marks the page as slow, which dims stale results. A delayed animation would have them repainted meanwhile. */
let slowTimer = 0;

/** @param {boolean} loading */
function setLoading(loading) {
  if (!loading) {
    clearTimeout(slowTimer);
    document.body.classList.remove("slow");
  } else if (sign.hidden) {
    slowTimer = window.setTimeout(() => document.body.classList.add("slow"), 250);
  }
  sign.hidden = !loading;
  label.textContent = "Working…";
  bar.removeAttribute("value");
  parts.results.classList.toggle("stale", loading);
  parts.results.setAttribute("aria-busy", String(loading));
}

/** Says that what is shown is of the new query, though more may be on its way. */
export function reveal() {
  revealed = true;
  parts.results.hidden = false;
  parts.results.classList.remove("stale");
}
