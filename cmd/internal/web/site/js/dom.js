/** Small helpers for building pages. Text only ever goes in as text. */

/**
 * Returns the element with this id, which must be of this type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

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
 * Puts a message where screen readers announce it.
 * @param {string} text
 * @param {"" | "good" | "bad"} tone
 */
export function say(text, tone = "") {
  const message = part("message");
  message.textContent = text;
  message.className = `message ${tone}`;
}

/** @param {unknown} error */
export const reasonFor = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * Shows an error, and a button to try again if that may help.
 * @param {unknown} error
 * @param {() => void} [retry]
 */
export function sayError(error, retry) {
  say(reasonFor(error), "bad");
  if (retry) part("message").append(" ", button("Try again", retry));
  part("message").scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} label
 * @param {() => void} act
 */
export function button(label, act) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * Redraws, and gives the focus back to whatever then has the same data-place.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const place = document.activeElement?.getAttribute("data-place");
  draw();
  const successor = place && document.querySelector(`[data-place="${place}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** Ignores the second half of a double click, if the first has moved its control from under the pointer. */
export function ignoreSlips() {
  let last = { time: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null) };
  /** @param {MouseEvent} event */
  const judge = (event) => {
    const { timeStamp: time, clientX: x, clientY: y, target } = event;
    if (event.detail === 0 || !(target instanceof Element)) return; // from the keyboard
    const control = target.closest("button, a");
    const moved = last.control && !last.control.contains(document.elementFromPoint(last.x, last.y));
    if (moved && control !== last.control && time - last.time < 500 && Math.hypot(x - last.x, y - last.y) < 24) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { time, x, y, control };
    }
  };
  addEventListener("click", judge, true);
}

/** @param {string} text */
export const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/**
 * @param {number} n
 * @param {string} noun
 */
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
