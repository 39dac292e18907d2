/** Small helpers for building pages. Text only ever goes in as text. */

/** @type {<T extends Element>(id: string, type: new () => T) => T} It throws if there is no such element. */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** @type {(id: string, ...children: (Node | string)[]) => void} Replaces what an element holds. */
export const put = (id, ...children) => part(id).replaceChildren(...children);

/** @type {(id: string, items: Node[], ifEmpty: string) => void} */
export const putList = (id, items, ifEmpty) =>
  put(id, ...(items.length > 0 ? items : [html("li", { class: "note" }, ifEmpty)]));

/** @param {Record<string, (event: MouseEvent) => unknown>} handlers By the id of what is clicked. */
export function onClicks(handlers) {
  for (const [id, handle] of Object.entries(handlers)) part(id).addEventListener("click", handle);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = setAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} attributes
 */
export const svg = (tag, attributes) =>
  setAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Styles through the object model, since the security policy bars inline styles.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Partial<CSSStyleDeclaration>} style
 */
export function styled(element, style) {
  Object.assign(element.style, style);
  return element;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} act
 */
export function button(label, act) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * Redraws, and gives the focus back to whatever then has the same data-focus.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const place = document.activeElement?.getAttribute("data-focus");
  draw();
  const successor = place && document.querySelector(`[data-focus="${place}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @param {string} text */
export const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** Writes a number with commas. */
export const grouped = new Intl.NumberFormat("en").format;

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;
