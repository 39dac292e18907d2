/**
 * Named values in the browser's storage: the log's entries, and settings. If it is full or
 * blocked, a value is kept for this tab alone, so that it outlasts a reload at least.
 */

const prefix = "numbers.";

/** @type {<T>(work: () => T) => T | undefined} */
function quietly(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** @type {Record<string, string>} As JSON. These are newer than what storage has under the same names. */
const unsaved =
  quietly(() => JSON.parse(sessionStorage.getItem(`${prefix}unsaved`) ?? "")) ?? history.state?.unsaved ?? {};

/** @type {<T>(name: string, otherwise: T) => T} */
export const recall = (name, otherwise) =>
  quietly(() => JSON.parse(unsaved[name] ?? localStorage.getItem(prefix + name) ?? "")) ?? otherwise;

/**
 * Reports whether the value will outlast the tab.
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  const text = JSON.stringify(value);
  const saved = quietly(() => (localStorage.setItem(prefix + name, text), true)) ?? false;
  if (saved && !(name in unsaved)) return true;
  if (saved) delete unsaved[name];
  else unsaved[name] = text;
  quietly(() => sessionStorage.setItem(`${prefix}unsaved`, JSON.stringify(unsaved)));
  quietly(() => history.replaceState({ ...history.state, unsaved }, ""));
  return saved;
}

/** @param {string} name */
export function forget(name) {
  delete unsaved[name];
  quietly(() => localStorage.removeItem(prefix + name));
}

export function names() {
  const stored = (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
  return [...new Set([...stored.map((key) => key.slice(prefix.length)), ...Object.keys(unsaved)])];
}

export const isAllSaved = () => Object.keys(unsaved).length === 0;

/** @param {(name: string) => void} handle Is told of what another page keeps. */
export function onChange(handle) {
  // A page that Back restores has heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && names().forEach((name) => handle(name)));
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && handle(key.slice(prefix.length)));
}
