import { setAttributes, svg } from "./dom.js";

const radius = 43;

/**
 * A dial whose hand sweeps half a turn, as on the show. It keeps a deadline
 * and counts nothing, so it stays true while a background tab is throttled.
 */
export class Clock {
  #swept = svg("path", { class: "swept" });
  #pointer = svg("line", { class: "pointer", y2: 4 - radius });
  #digits = svg("text", {});
  #started = 0;
  #deadline = Infinity;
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
    document.addEventListener("visibilitychange", () => this.#tick());
  }

  get running() {
    return this.#deadline !== Infinity;
  }

  get expired() {
    return Date.now() >= this.#deadline;
  }

  /** @param {number} seconds 0 for no clock. */
  reset(seconds) {
    this.stop();
    this.#draw(0, seconds ? String(seconds) : "off");
  }

  /** @param {number} seconds 0 for no clock. */
  start(seconds) {
    this.reset(seconds);
    if (!seconds) return;
    this.#started = this.#deadline = Date.now();
    this.lengthen(seconds);
  }

  /** @param {number} seconds */
  lengthen(seconds) {
    this.#deadline += 1000 * seconds;
    this.#tick();
  }

  stop() {
    this.#deadline = Infinity;
  }

  #tick() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    if (!this.running) return;
    const left = Math.max(0, this.#deadline - Date.now());
    this.#draw(1 - left / (this.#deadline - this.#started), String(Math.ceil(left / 1000)));
    if (left === 0) {
      this.stop();
      this.#onEnd();
      return;
    }
    // A hidden tab gets no frames, but its timers still fire.
    this.#frame = requestAnimationFrame(() => this.#tick());
    this.#timer = setTimeout(() => this.#tick(), left);
  }

  /**
   * @param {number} share How much of the time has gone.
   * @param {string} label
   */
  #draw(share, label) {
    const [x, y] = [radius * Math.sin(share * Math.PI), -radius * Math.cos(share * Math.PI)];
    setAttributes(this.#swept, { d: `M0 0V${-radius}A${radius} ${radius} 0 0 1 ${x} ${y}z` });
    setAttributes(this.#pointer, { transform: `rotate(${180 * share})` });
    if (this.#digits.textContent !== label) this.#digits.textContent = label;
  }
}
