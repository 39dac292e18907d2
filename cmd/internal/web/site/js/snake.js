import { html, onClicks, part, put, styled } from "./dom.js";
import { openPage } from "./masthead.js";
import { say } from "./messages.js";
import { goal, nearestSolution, value } from "./snake-rules.js";
import { keep, recall } from "./storage.js";

const letters = "abcdefghi";
const cells = `a + 13 × b ÷ c + d + 12 × e − f − 11 + g × h ÷ i − 10 = ${goal}`.split(" ");

/**
 * The snake runs down, up, down and up six rows, with one cell at each turn.
 * @param {number} i
 */
function gridArea(i) {
  const [leg, along] = [Math.floor(i / 7), i % 7];
  const down = Math.min(along, 5);
  return { gridRow: String(leg % 2 ? 6 - down : 1 + down), gridColumn: String(2 * leg + (along === 6 ? 2 : 1)) };
}

const blanks = [...letters].map((letter) =>
  html("input", {
    class: "blank", inputmode: "numeric", autocomplete: "off", placeholder: letter, "aria-label": `Blank ${letter}`,
  }),
);

/** @type {number[]} What is on the board, with 0 for an empty blank. The address holds it too. */
let digits = [];
let revealed = false;

function draw() {
  const repeats = digits.filter((digit, i) => digit && digits.indexOf(digit) < i);
  const unused = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !digits.includes(digit));
  const solved = unused.length === 0 && value(digits) === String(goal);
  blanks.forEach((blank, i) => {
    blank.value = String(digits[i] || "");
    blank.setAttribute("aria-invalid", String(repeats.includes(digits[i] ?? 0)));
  });
  part("board").classList.toggle("solved", solved);
  const sum = cells.slice(0, -2).map((cell) => digits[letters.indexOf(cell)] || cell);
  put("equation", `${sum.join(" ")} = ${digits.includes(0) ? "?" : value(digits)}`);
  const soFar = `With the − 11 and the − 10, the terms filled in so far come to ${value(digits)}.`;
  if (repeats.length > 0) say(`Used more than once: ${[...new Set(repeats)].join(", ")}.`, "bad");
  else if (unused.length === 9) say("Still to place: 1 to 9.");
  else if (unused.length > 0) say(`${soFar} Still to place: ${unused.join(", ")}.`);
  else if (solved && revealed) say(`Here is one way to make ${goal}.`);
  else if (solved) say(`It comes to ${goal}. Solved!`, "good");
  else say(`It comes to ${value(digits)}, not ${goal}.`, "bad");
}

/**
 * Shows the board in the address. One of the player's own gives way to the saved board, unless
 * it is of the visit that saved last: so Back undoes a sweep, but never a later visit.
 */
function open() {
  const { own, visit } = history.state ?? {};
  const saved = recall("snake", "");
  if (own && visit === recall("snake-visit", 0)) {
    keep("snake", location.search);
  } else if (own && saved !== location.search) {
    history.replaceState({ ...history.state, visit: undefined, swept: undefined }, "", location.pathname + saved);
  }
  const query = new URLSearchParams(location.search);
  digits = [...letters].map((_, i) => Number(query.get("digits")?.[i]) || 0);
  revealed = query.has("revealed");
  part("borrowed").hidden = own || !saved;
  part("undo").hidden = !history.state?.swept?.before;
  draw();
}

/**
 * Changes the board. Only a sweep can be undone, since that loses the player's own digits.
 * @param {number[]} next
 * @param {"" | "erase" | "reveal"} sweep
 */
function fill(next, sweep = "") {
  const search = next.some(Boolean) ? `?digits=${next.join("")}${sweep === "reveal" ? "&revealed" : ""}` : "";
  if (search === location.search) return open();
  const own = history.state?.own || !recall("snake", "");
  const state = { ...history.state, own, visit: history.state?.visit ?? Date.now() };
  if (own) keep("snake-visit", state.visit);
  history.replaceState(state, "", location.pathname + (sweep ? location.search : search));
  if (sweep) history.pushState({ ...state, swept: { before: digits, after: next } }, "", location.pathname + search);
  open();
}

/** Brings back what was swept away, but for the blanks that have been filled in since. */
function undo() {
  /** @type {{swept: {before: number[], after: number[]}}} */
  const { swept: { before, after }, ...state } = history.state;
  const isTyped = digits.map((digit, i) => digit !== (after[i] ?? 0));
  if (!isTyped.includes(true)) return history.back();
  history.replaceState(state, "");
  fill(digits.map((digit, i) => (isTyped[i] ? digit : (before[i] ?? 0))));
}

function hint() {
  const solution = nearestSolution(digits);
  const wrong = [...letters].filter((_, i) => digits[i] && digits[i] !== solution[i]);
  const empty = digits.indexOf(0);
  if (wrong.length > 0) {
    fill(digits.map((digit, i) => (digit === solution[i] ? digit : 0)), "erase");
    say(`No solution had all those digits. With ${wrong.join(", ")} cleared, the rest can stay.`);
  } else if (empty >= 0) {
    fill(digits.with(empty, solution[empty] ?? 0));
    if (digits.includes(0)) say(`Blank ${letters[empty]} can be ${solution[empty]}.`);
  }
}

/**
 * Puts what was typed or pasted in the blanks from one on. Nine digits are a whole board.
 * @param {number} at
 * @param {string} text
 */
function enter(at, text) {
  const entered = [...text.replace(/[\s,]/g, "")].map(Number);
  if (entered.length === 0 || entered.length > 9 || !entered.every(Boolean)) {
    draw();
    return say("A blank takes one digit, from 1 to 9.", "bad");
  }
  const first = entered.length === 9 ? 0 : at;
  const overwrites = entered.length > 1 && digits.some(Boolean);
  fill(digits.map((digit, i) => entered[i - first] ?? digit), overwrites ? "erase" : "");
  blanks[first + entered.length]?.focus();
}

/**
 * Returns the nearest blank in the direction of an arrow key.
 * @param {HTMLElement} from
 * @param {string} key
 */
function blankTowards(from, key) {
  const [dx = 0, dy = 0] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [];
  /** @param {HTMLElement} to */
  const distance = (to) => {
    const [x, y] = [to.offsetLeft - from.offsetLeft, to.offsetTop - from.offsetTop];
    return x * dx + y * dy > 1 ? x * dx + y * dy + 1.5 * Math.abs(x * dy + y * dx) : Infinity;
  };
  return blanks.filter((to) => distance(to) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

blanks.forEach((blank, i) => {
  blank.addEventListener("focus", () => blank.select());
  blank.addEventListener("paste", (event) => {
    event.preventDefault();
    enter(i, event.clipboardData?.getData("text") ?? "");
  });
  blank.addEventListener("input", (event) => {
    const entered = (event instanceof InputEvent && event.data) || blank.value;
    if (entered) enter(i, entered);
    else fill(digits.with(i, 0));
  });
  blank.addEventListener("keydown", (event) => {
    if (event.key === "Backspace" && !blank.value) blanks[i - 1]?.focus();
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    blankTowards(blank, event.key)?.focus();
  });
});
cells.forEach((cell, i) => {
  const element = blanks[letters.indexOf(cell)] ?? html("span", { class: Number(cell) ? "fixed" : "sign" }, cell);
  part("board").append(styled(element, gridArea(i)));
});
onClicks({
  hint,
  reveal: () => part("board").classList.contains("solved") || fill(nearestSolution(digits), "reveal"),
  clear: () => fill([], "erase"),
  undo,
});
addEventListener("popstate", open);
addEventListener("pageshow", ({ persisted }) => persisted && open());
openPage("snake");
// A board that came in a link is not saved over the player's own.
const saved = recall("snake", "");
const own = history.state?.own ?? [saved, ""].includes(location.search);
const search = history.state ? location.search : location.search || saved;
history.replaceState({ ...history.state, own }, "", location.pathname + search);
open();
