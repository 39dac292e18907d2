/** Forms whose values are a query, and live in the page's address. */

/** @import { Query } from "./api.js" */

/**
 * Returns the fields that are filled in.
 * @param {HTMLFormElement} form
 * @returns {Query}
 */
export function readForm(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, value === "on" ? "true" : String(value).trim()]);
  return Object.fromEntries(fields.filter(([, value]) => value !== ""));
}

/** @param {HTMLFormElement} form */
export function fillFromAddress(form) {
  form.reset();
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value !== "false";
    else if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value;
  }
}

/**
 * @param {string} path
 * @param {Query} query
 */
export const address = (path, query) => `${path}?${new URLSearchParams(query)}`.replace(/\?$/, "");

/**
 * Puts a query in the address, as a step that Back undoes.
 * @param {Query} query
 */
export function remember(query) {
  const next = address(location.pathname, query);
  if (next !== location.pathname + location.search) history.pushState(null, "", next);
}

/**
 * Offers "Any" and each number of a range.
 * @param {HTMLSelectElement} select
 * @param {number} low
 * @param {number} high
 */
export function offerRange(select, low, high) {
  select.replaceChildren(new Option("Any", ""));
  for (let n = low; n <= high; n++) select.append(new Option(String(n)));
}

/**
 * Fills in each select that has a range such as data-range="0-4".
 * @param {HTMLFormElement} form
 */
export function offerRanges(form) {
  for (const select of form.querySelectorAll("select")) {
    const [low, high] = select.dataset.range?.split("-") ?? [];
    if (low && high) offerRange(select, Number(low), Number(high));
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} handle
 */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}
