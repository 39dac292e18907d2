/** Ignores presses that were not meant: repeats, and those aimed at what has just gone. */

import { part } from "./dom.js";

let pending = false;

/**
 * Returns the handler of a press that starts work. Its control shows that it was taken, and until
 * the work is done no other such press counts. Nor does the second half of a double click.
 * @param {() => unknown} work
 * @returns {(event: MouseEvent) => Promise<void>}
 */
export const pressing = (work) => async (event) => {
  const control = /** @type {Element} */ (event.currentTarget);
  event.preventDefault();
  if (pending || event.detail > 1) return;
  pending = true;
  control.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    pending = false;
    control.removeAttribute("aria-busy");
  }
};

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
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
      swallow(event);
    } else {
      last = { time, x, y, control };
    }
  };
  addEventListener("click", judge, true);
}

/**
 * When time runs out, a finger that is on its way to a tile must not land on what appears there.
 * @param {() => boolean} ranOut
 */
export function ignoreLateTaps(ranOut) {
  let lastTap = -Infinity;
  for (const id of ["hand", "playing"]) {
    part(id).addEventListener("pointerdown", ({ timeStamp, target }) => {
      lastTap = target === part("declare") ? -Infinity : timeStamp;
    });
  }
  part("over").addEventListener("click", (event) => {
    if (event.detail > 0 && event.timeStamp - lastTap <= 1500 && ranOut()) swallow(event);
  }, true);
}
