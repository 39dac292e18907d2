/** What outlasts the page. Where the browser blocks site data, it outlasts a reload at least. */

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`numbers.${name}`) ?? "null") ?? history.state?.[name] ?? otherwise;
  } catch {
    return history.state?.[name] ?? otherwise;
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`numbers.${name}`, JSON.stringify(value));
  } catch {
    history.replaceState({ ...history.state, [name]: value }, "");
  }
}
