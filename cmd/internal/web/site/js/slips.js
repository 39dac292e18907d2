/** Ignores clicks that were aimed at what has just gone. */

import { part } from "./dom.js";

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
