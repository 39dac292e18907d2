import { html, part, say, styled } from "./dom.js";
import { drawMasthead } from "./masthead.js";
import { goal, nearestSolution, value } from "./snake-rules.js";

const letters = "abcdefghi";
const cells = `a + 13 × b ÷ c + d + 12 × e − f − 11 + g × h ÷ i − 10 = ${goal}`.split(" ");

/**
 * The snake runs down, up, down and up six rows, with one cell at each turn.
 * @param {number} i
 */
function place(i) {
  const [leg, along] = [Math.floor(i / 7), i % 7];
  const down = Math.min(along, 5);
  return { gridRow: String(leg % 2 ? 6 - down : 1 + down), gridColumn: String(2 * leg + (along === 6 ? 2 : 1)) };
}

const blanks = [...letters].map((letter) =>
  html("input", { class: "blank", inputmode: "numeric", autocomplete: "off", placeholder: letter, "aria-label": `Blank ${letter}` }),
);

const readDigits = () => blanks.map((blank) => Number(blank.value));

function draw() {
  const digits = readDigits();
  const repeats = digits.filter((digit, i) => digit && digits.indexOf(digit) < i);
  const unused = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !digits.includes(digit));
  for (const blank of blanks) blank.ariaInvalid = String(repeats.includes(Number(blank.value)));
  part("equation").textContent = cells.map((cell) => digits[letters.indexOf(cell)] || cell).join(" ");
  if (repeats.length > 0) say(`Used more than once: ${[...new Set(repeats)].join(", ")}.`, "bad");
  else if (unused.length > 0) say(`Still to place: ${unused.join(", ")}.`);
  else if (value(digits) === String(goal)) say(`It comes to ${goal}. Solved!`, "good");
  else say(`It comes to ${value(digits)}, not ${goal}.`, "bad");
}

/** @param {number[]} digits */
function fill(digits) {
  blanks.forEach((blank, i) => (blank.value = String(digits[i] || "")));
  draw();
}

function hint() {
  const digits = readDigits();
  const solution = nearestSolution(digits);
  const wrong = digits.findIndex((digit, i) => digit && digit !== solution[i]);
  const empty = digits.indexOf(0);
  if (wrong >= 0) {
    say(`No solution has all these digits. Try ${solution[wrong]} in blank ${letters[wrong]}.`);
    blanks[wrong]?.focus();
  } else if (empty >= 0) {
    fill(digits.with(empty, solution[empty] ?? 0));
    if (readDigits().includes(0)) say(`Blank ${letters[empty]} can be ${solution[empty]}.`);
  }
}

blanks.forEach((blank, i) => {
  blank.addEventListener("focus", () => blank.select());
  blank.addEventListener("input", (event) => {
    const entered = (event instanceof InputEvent && event.data) || blank.value;
    blank.value = (entered.match(/[1-9]/) ?? blank.value.match(/[1-9]/))?.[0] ?? "";
    draw();
    if (/[1-9]/.test(entered)) blanks[i + 1]?.focus();
    else if (entered) say("A blank takes one digit, from 1 to 9.", "bad");
  });
  blank.addEventListener("keydown", (event) => {
    if (event.key === "Backspace" && !blank.value) blanks[i - 1]?.focus();
  });
});
part("board").append(
  ...cells.map((cell, i) =>
    styled(blanks[letters.indexOf(cell)] ?? html("span", { class: Number(cell) ? "fixed" : "sign" }, cell), place(i)),
  ),
);
part("hint").addEventListener("click", hint);
part("reveal").addEventListener("click", () => fill(nearestSolution(readDigits())));
part("clear").addEventListener("click", () => fill([]));
drawMasthead("/snake");
draw();
