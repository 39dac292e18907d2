import { setAttributes, svg } from "./dom.js";

const radius = 43;

/** @typedef {{started: number, deadline: number}} Times */

/**
 * A dial whose hand sweeps half a turn, as on the show. It only shows a round's
 * times, and counts nothing, so it stays true while a background tab is throttled.
 */
export class Clock {
  #swept = svg("path", { class: "swept" });
  #pointer = svg("line", { class: "pointer", y2: 4 - radius });
  #digits = svg("text", {});
  #timer = 0;
  #frame = 0;
  #onEnd;

  /**
   * @param {SVGSVGElement} dial
   * @param {() => void} onEnd
   */
  constructor(dial, onEnd) {
    this.#onEnd = onEnd;
    const marks = Array.from({ length: 12 }, (_, i) =>
      svg("line", { class: "mark", y1: 2 - radius, y2: (i % 3 ? 6 : 10) - radius, transform: `rotate(${30 * i})` }),
    );
    const face = svg("circle", { class: "face", r: radius + 2 });
    dial.append(face, this.#swept, ...marks, this.#pointer, svg("circle", { class: "hub", r: 16 }), this.#digits);
  }

  /** @param {number} seconds 0 for no clock. */
  wait(seconds) {
    this.#draw(0, seconds ? String(seconds) : "off");
  }

  /** Shows that a round is over. */
  rest() {
    this.#draw(0, "");
  }

  /**
   * @param {Times} times
   * @param {number} now
   */
  hold({ started, deadline }, now) {
    const left = Math.max(0, deadline - now);
    this.#draw(1 - left / (deadline - started), String(Math.ceil(left / 1000)));
    return left;
  }

  /** @param {Times} times */
  run(times) {
    const left = this.hold(times, Date.now());
    const next = left === 0 ? this.#onEnd : () => this.run(times);
    // A hidden tab gets no frames, but its timers still fire.
    this.#frame = requestAnimationFrame(next);
    this.#timer = setTimeout(next, Math.min(left, 1000));
  }

  /**
   * @param {number} share How much of the time has gone.
   * @param {string} label
   */
  #draw(share, label) {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    const x = radius * Math.sin(share * Math.PI);
    const y = -radius * Math.cos(share * Math.PI);
    setAttributes(this.#swept, { d: `M0 0V${-radius}A${radius} ${radius} 0 0 1 ${x} ${y}z` });
    setAttributes(this.#pointer, { transform: `rotate(${180 * share})` });
    if (this.#digits.textContent === label) return;
    this.#digits.textContent = label;
    this.#digits.style.fontSize = `${Math.min(17, 38 / Math.max(label.length, 1))}px`;
  }
}
