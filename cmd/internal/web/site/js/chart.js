/** A column chart that can be read by pointer, touch or keyboard. */

import { html, setAttributes, styled, svg } from "./dom.js";

/**
 * @typedef {object} Column
 * @property {string} label Its place on the axis.
 * @property {number[]} figures One for each series, stacked from the bottom.
 * @property {() => string} tip
 * @property {() => void} open Shows the games behind it.
 */
/** @typedef {{name: string, colour: string}} Series */
/**
 * @typedef {{title: string, axis: string, series: Series[], columns: Column[], most?: number}} Chart
 * Its figures are percentages, unless `most` gives the top of another scale.
 */

/** Past this many, columns touch and only some are labelled. */
const few = 12;

/** @type {Record<string, number>} In columns, by key. */
const moves = { ArrowLeft: -1, ArrowRight: 1, PageUp: -50, PageDown: 50, Home: -Infinity, End: Infinity };

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Column} column */
const total = (column) => sum(column.figures);

/**
 * @param {HTMLElement} frame
 * @param {Chart} chart
 */
export function drawChart(frame, { title, axis, series, columns, most }) {
  if (columns.every((column) => total(column) === 0) && !most) {
    frame.className = "note";
    return frame.replaceChildren("None of these games can be solved, so there is nothing to chart.");
  }
  const top = most ?? Math.min(100, 20 * Math.ceil(Math.max(1, ...columns.map(total)) / 20));
  const ticks = [0, 1, 2, 3, 4].map((i) => (top * i) / 4);
  /** @type {(i: number) => string} */
  const across = (i) => `${(100 * (i + 0.5)) / columns.length}%`;
  /** @type {(percent: number) => string} */
  const up = (percent) => `${(100 * percent) / top}%`;

  const viewBox = `0 ${-top} ${columns.length} ${top}`;
  const picture = svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" });
  picture.append(
    ...ticks.map((tick) => svg("path", { class: "gridline", d: `M0 ${-tick}H${columns.length}` })),
    ...series.map(({ colour }, layer) => svg("path", { class: colour, d: outline(columns, layer) })),
  );
  const plot = html("div", { class: "plot", tabindex: "0", role: "application", "data-focus": frame.id }, picture);
  plot.setAttribute("aria-label", `${title}. Arrow keys read each column, and Enter lists its games.`);
  if (columns.length <= few) {
    const decimals = decimalsFor(columns.map(({ figures }) => figures[0] ?? 0));
    plot.append(...columns.map((column, i) => {
      const figure = html("span", { class: "figure", "aria-hidden": "true" }, brief(column.figures[0] ?? 0, decimals));
      return styled(figure, { left: across(i), bottom: up(total(column)) });
    }));
  }
  follow(plot, picture, columns, top);

  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((n) => columns.length / n <= few) ?? 1000;
  // Consecutive targets are labelled at round numbers. Any other list is labelled at even spaces.
  const inARow = Number(columns.at(-1)?.label) - Number(columns[0]?.label) === columns.length - 1;
  const labels = columns.flatMap(({ label }, i) =>
    (inARow ? Number(label) : i) % every === 0 ? styled(html("span", {}, label), { left: across(i) }) : [],
  );
  const scale = ticks.map((tick) => styled(html("span", {}, `${tick}${most ? "" : "%"}`), { bottom: up(tick) }));
  const keys = series.map(({ name, colour }) => html("li", {}, html("span", { class: `swatch ${colour}` }), name));
  frame.className = "chart";
  frame.replaceChildren(
    html("div", { class: "y-axis", "aria-hidden": "true" }, ...scale),
    plot,
    html("div", { class: "x-axis", "aria-hidden": "true" }, ...labels),
    html("p", { class: "axis-title" }, axis),
    html("ul", { class: "legend" }, ...keys),
  );
}

/**
 * Returns 2 decimal places where 1 would make a few different figures look alike.
 * @param {number[]} figures
 */
function decimalsFor(figures) {
  const alike = new Set(figures.map((figure) => figure.toFixed(1))).size < new Set(figures).size;
  return figures.length <= few / 2 && alike ? 2 : 1;
}

/** @type {(figure: number, decimals: number) => string} It shows 0 and 100 only when they are exact. */
function brief(figure, decimals) {
  const text = figure.toFixed(decimals);
  if (figure > 0 && Number(text) === 0) return "<.1";
  return figure < 100 && Number(text) === 100 ? Math.min(figure, 99.99).toFixed(2) : text;
}

/**
 * Traces one series as a single path, so that 900 columns draw at once.
 * @param {Column[]} columns
 * @param {number} layer
 */
function outline(columns, layer) {
  const gap = columns.length <= 5 * few ? 0.14 : 0;
  const boxes = columns.map(({ figures }, i) => {
    const base = sum(figures.slice(0, layer));
    return `M${i + gap} ${-base}v${-(figures[layer] ?? 0)}h${1 - 2 * gap}V${-base}z`;
  });
  return boxes.join("");
}

/**
 * Makes a cursor and a tip follow the pointer and the arrow keys.
 * @param {HTMLElement} plot
 * @param {SVGSVGElement} picture
 * @param {Column[]} columns
 * @param {number} top
 */
function follow(plot, picture, columns, top) {
  const cursor = svg("rect", { class: "cursor", y: -top, width: 0, height: top });
  const tip = html("div", { class: "tip", "aria-live": "polite" });
  picture.append(cursor);
  plot.append(tip);
  let at = 0;
  /** @param {number} i */
  const point = (i) => {
    at = Math.max(0, Math.min(columns.length - 1, i));
    const share = (100 * (at + 0.5)) / columns.length;
    setAttributes(cursor, { x: at, width: 1 });
    styled(tip, { left: `${share}%`, translate: `${-share}% 0` }).textContent = columns[at]?.tip() ?? "";
    // It slides back in where it would be off the screen.
    const box = tip.getBoundingClientRect();
    const across = Math.max(0, -box.left) - Math.max(0, box.right - document.documentElement.clientWidth);
    tip.style.translate = `calc(${-share}% + ${across}px) ${Math.max(0, -box.top)}px`;
  };
  /** @param {MouseEvent} event */
  const pointAt = (event) => {
    const { left, width } = plot.getBoundingClientRect();
    point(Math.floor(((event.clientX - left) / width) * columns.length));
  };
  const leave = () => {
    setAttributes(cursor, { width: 0 });
    tip.textContent = "";
  };
  plot.addEventListener("pointermove", pointAt);
  plot.addEventListener("pointerleave", leave);
  // It waits a frame, for the plot to scroll into view.
  plot.addEventListener("focus", () => requestAnimationFrame(() => plot.matches(":focus") && point(at)));
  plot.addEventListener("blur", leave);
  plot.addEventListener("click", (event) => {
    pointAt(event);
    columns[at]?.open();
  });
  plot.addEventListener("keydown", (event) => {
    const move = moves[event.key];
    if (move) point(at + move);
    else if (event.key === "Enter" || event.key === " ") columns[at]?.open();
    else return;
    event.preventDefault();
  });
}
