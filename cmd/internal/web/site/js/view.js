/**
 * A page whose state is its address. The form and the view both follow the address,
 * so the three cannot drift apart, and Back undoes the last change.
 */

import { isFinal, Refusal } from "./api.js";
import { button, html, say, sayError } from "./dom.js";
import { fillForm, onSubmit, readForm } from "./forms.js";

/** @import { Query } from "./api.js" */

/** @returns {Query} */
export const addressQuery = () => Object.fromEntries(new URLSearchParams(location.search));

/** @param {Query} query */
const searchOf = (query) => `?${new URLSearchParams(query)}`.replace(/\?$/, "");

export class View {
  #form;
  #results;
  #load;
  #stop = new AbortController();
  #bar = html("progress", { "aria-label": "Progress" });
  #label = html("span");
  #sign = html("p", { id: "loading", class: "loading", hidden: "" }, this.#label, this.#bar, button("Cancel", () => this.#cancel()));
  /** Resolves, once the view is no longer loading, to whether it shows what the address names. */
  settled = Promise.resolve(false);

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement} results What is stale while a query loads, and hidden if that fails.
   * @param {(query: Query, signal: AbortSignal) => Promise<void>} load Draws the results.
   * @param {() => Query} more What a submitted form adds to its own fields.
   */
  constructor(form, results, load, more = () => ({})) {
    this.#form = form;
    this.#results = results;
    this.#load = load;
    document.body.append(this.#sign);
    onSubmit(form, () => this.go({ ...readForm(form), ...more() }));
    addEventListener("popstate", () => this.show());
    addEventListener("click", ({ target }) => {
      if (!(target instanceof Element) || !target.closest("a")) return;
      history.replaceState({ ...history.state, place: { page: scrollY, dialog: document.querySelector("dialog[open]")?.scrollTop ?? 0 } }, "");
    });
    addEventListener("solving", (event) => {
      if (event instanceof CustomEvent) [this.#label.textContent, this.#bar.value] = ["Solving every game…", event.detail];
    });
  }

  /**
   * Changes the address, as a step that Back undoes.
   * @param {Query} query
   */
  go(query) {
    if (searchOf(query) !== location.search) history.pushState(null, "", location.pathname + searchOf(query));
    this.show();
  }

  /**
   * Shows the address, after filling in what it lacks.
   * @param {Query} query
   */
  start(query) {
    history.replaceState(history.state, "", location.pathname + searchOf(query));
    this.show();
  }

  show() {
    this.#stop.abort();
    this.#stop = new AbortController();
    const query = addressQuery();
    fillForm(this.#form, query);
    this.settled = this.#run(query, this.#stop.signal);
  }

  /**
   * @param {Query} query
   * @param {AbortSignal} signal
   */
  async #run(query, signal) {
    say("");
    this.#setLoading(true);
    try {
      await this.#load(query, signal);
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
      return false;
    } finally {
      if (!signal.aborted) this.#setLoading(false);
    }
  }

  #cancel() {
    this.#stop.abort();
    this.#setLoading(false);
    this.#fail("cancelled");
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#results.hidden = true;
    const refusal = error instanceof Refusal ? error : null;
    // The form has its own name for a parameter.
    const field = refusal?.option && this.#form.elements.namedItem(refusal.option);
    const label = field instanceof Element && field.closest("label")?.firstChild?.textContent?.trim();
    sayError(label ? `${label}${refusal?.fault}` : error, isFinal(error) || refusal?.limit ? undefined : () => this.show());
  }

  /** Goes back to where the page was when a link was followed, which the browser cannot do before it is drawn. */
  restorePlace() {
    const { place, ...rest } = history.state ?? {};
    if (!place) return;
    history.replaceState(rest, "");
    scrollTo(0, place.page);
    document.querySelector("dialog[open]")?.scrollTo(0, place.dialog);
  }

  /** @param {boolean} loading */
  #setLoading(loading) {
    this.#sign.hidden = !loading;
    this.#label.textContent = "Working…";
    this.#bar.removeAttribute("value");
    this.#results.classList.toggle("stale", loading);
    this.#results.setAttribute("aria-busy", String(loading));
  }

  /** Says that what is shown is of the new query, though more may be on its way. */
  reveal() {
    this.#results.hidden = false;
    this.#results.classList.remove("stale");
  }
}
