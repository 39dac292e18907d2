/** Forms whose values are a query. */

/** @import { Query } from "./api.js" */

/**
 * Returns the fields that are filled in.
 * @param {HTMLFormElement} form
 * @returns {Query}
 */
export function readForm(form) {
  const fields = [...new FormData(form)].map(([name, value]) => [name, value === "on" ? "true" : `${value}`.trim()]);
  return Object.fromEntries(fields.filter(([, value]) => value));
}

/**
 * @param {HTMLFormElement} form
 * @param {Query} query
 */
export function fillForm(form, query) {
  for (const field of form.querySelectorAll("[name]")) {
    const value = query[field.getAttribute("name") ?? ""];
    if (field instanceof HTMLSelectElement) {
      choose(field, value ?? "");
    } else if (field instanceof HTMLInputElement && field.type === "checkbox") {
      field.checked = value !== undefined && !/^(0|f|false)$/i.test(value);
    } else if (field instanceof HTMLInputElement) {
      field.value = value ?? field.defaultValue;
    }
    // Whatever the address holds is shown, even in a field that is folded away or withheld.
    if (value) field.closest("details")?.setAttribute("open", "");
    field.closest("label")?.classList.toggle("filled", value !== undefined);
  }
}

/** @type {(form: HTMLFormElement, names: string[], withheld: boolean) => void} For fields that would mean nothing. */
export function withhold(form, names, withheld) {
  const labels = names.map((name) => form.querySelector(`[name=${name}]`)?.closest("label"));
  for (const label of labels) label?.classList.toggle("withheld", withheld);
}

/**
 * Chooses a value even if it is not on offer, so that the form says what the address does.
 * @param {HTMLSelectElement} select
 * @param {string} value
 * @param {string} label
 */
export function choose(select, value, label = value) {
  offer(select, value, label);
  select.value = value;
}

/** @type {(select: HTMLSelectElement, value: string, label?: string) => void} */
export function offer(select, value, label = value) {
  if (![...select.options].some((option) => option.value === value)) select.append(new Option(label, value));
}

/**
 * Fills in each select of large tiles or difficulty.
 * @param {HTMLFormElement} form
 */
export function offerChoices(form) {
  /** @type {Record<string, string[]>} */
  const choices = { large: ["0", "1", "2", "3", "4"], difficulty: ["1 (easiest)", "2", "3", "4", "5 (hardest)"] };
  for (const select of form.querySelectorAll("select")) {
    const labels = choices[select.name];
    if (!labels) continue;
    select.replaceChildren(new Option("Any", ""), ...labels.map((label) => new Option(label, label.charAt(0))));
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
