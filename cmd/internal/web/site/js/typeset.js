/** Sets powers, roots and recurring digits as a book would. What is copied from the page still reads as an answer. */

import { html } from "./dom.js";

/**
 * Returns the length of the bracket, root or number that text starts with.
 * @param {string} text
 * @returns {number}
 */
function operandLength(text) {
  const root = /^(sqrt|√)/.exec(text)?.[0].length ?? 0;
  if (root > 0) return root + operandLength(text.slice(root));
  if (!text.startsWith("(")) return /^\d*(\.\d*\(\d+\)|\.\d+)?/.exec(text)?.[0].length ?? 0;
  let depth = 0;
  return 1 + text.split("").findIndex((c) => (depth += Number(c === "(") - Number(c === ")")) === 0);
}

/** @param {string} text It is there to be copied and read aloud, but the setting makes it needless to see. */
const unset = (text) => html("span", { class: "unset" }, text);

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function typeset(text) {
  const found = /sqrt|√|\^|(\.\d*)(?=\(\d+\))/.exec(text);
  if (!found) return [text];
  const [mark, decimals] = found;
  const after = text.slice(found.index + mark.length);
  let length = operandLength(after);
  if (mark === "^" && after[length] === "!") length++;
  const operand = after.slice(0, length);
  const isBracket = operand.startsWith("(") && operand.endsWith(")");
  const inside = isBracket ? [unset("("), ...typeset(operand.slice(1, -1)), unset(")")] : typeset(operand);
  const barred = () => [decimals ?? "√", html("span", { class: "barred" }, ...inside)];
  const set = mark === "^" ? [unset("^"), html("sup", {}, ...inside)] : barred();
  return [text.slice(0, found.index), ...set, ...typeset(after.slice(length))];
}
