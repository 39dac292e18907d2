/**
 * What outlasts the page. Where the browser's storage is full or blocked, a value is kept
 * for this tab alone, so that it outlasts a reload at least.
 */

const prefix = "numbers.";

/** @type {<T>(work: () => T) => T | undefined} */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @type {Record<string, string>} As JSON. These are newer than what storage has under the same names. */
const unsaved = attempt(() => JSON.parse(sessionStorage.getItem(`${prefix}unsaved`) ?? "")) ?? history.state?.unsaved ?? {};

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export const recall = (name, otherwise) => attempt(() => JSON.parse(unsaved[name] ?? localStorage.getItem(prefix + name) ?? "")) ?? otherwise;

/**
 * Reports whether the value will outlast the tab.
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  const text = JSON.stringify(value);
  const saved = attempt(() => (localStorage.setItem(prefix + name, text), true)) ?? false;
  if (saved && !(name in unsaved)) return true;
  if (saved) delete unsaved[name];
  else unsaved[name] = text;
  attempt(() => sessionStorage.setItem(`${prefix}unsaved`, JSON.stringify(unsaved)));
  attempt(() => history.replaceState({ ...history.state, unsaved }, ""));
  return saved;
}

/** @param {string} name */
export function forget(name) {
  delete unsaved[name];
  attempt(() => localStorage.removeItem(prefix + name));
}

export function names() {
  const stored = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
  return [...new Set([...stored.map((key) => key.slice(prefix.length)), ...Object.keys(unsaved)])];
}

export const isAllSaved = () => Object.keys(unsaved).length === 0;

/** @param {(name: string) => void} handle Is told of what another tab keeps. */
export function onChange(handle) {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && handle(key.slice(prefix.length)));
}
