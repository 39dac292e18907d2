import { chips, equation, prettyStep } from "./answers.js";
import * as api from "./api.js";
import { byId, html, part } from "./dom.js";
import { offerChoices, readForm } from "./forms.js";
import { openPage } from "./masthead.js";
import { addressQuery, View } from "./view.js";

/** @import { Answer, Grade, Query } from "./api.js" */

const form = byId("options", HTMLFormElement);
/** The address keeps the seed, so a bookmark brings the same sheet back. */
const newSeed = () => ({ seed: String(Math.floor(Math.random() * 1e6)) });
const view = new View(form, part("sheets"), deal, newSeed);

/** @type {(game: Answer, i: number) => HTMLElement} */
const question = ({ tiles, target }, i) =>
  html("li", {}, html("p", {}, `${i + 1}.`, chips(tiles), html("strong", {}, String(target))));

/** @type {(game: Answer & Partial<Grade>, i: number) => HTMLElement} */
const answer = (game, i) =>
  html("li", {}, `${i + 1}.`, html("strong", {}, equation(game)),
    html("span", { class: "note" }, game.steps.map(prettyStep).join("; ") + (game.difficulty ? ` (difficulty ${game.difficulty} of 5)` : "")));

/**
 * @param {Query} address
 * @param {AbortSignal} signal
 */
async function deal({ seed = "" }, signal) {
  const query = readForm(form);
  const likeTheShow = !query.size && !query.values && !query.targets && !query.operators;
  /** @type {Query} With few tiles and small targets, the target would often be a tile. */
  const more = likeTheShow ? { grade: "true", easiest: "true" } : { steps: "1-" };
  /** @type {(Answer & Partial<Grade>)[]} */
  const games = await api.get("deal", { ...query, seed, solvable: "true", answers: "true", ...more }, signal);
  part("questions").replaceChildren(...games.map(question));
  part("answers").replaceChildren(...games.map(answer));
  part("sheet-title").textContent = `The Numbers game, sheet ${seed}`;
  part("key-title").textContent = `Answer key, sheet ${seed}`;
  part("key-note").textContent = `Each is ${likeTheShow ? "the easiest" : "a shortest"} solution; most games have others.`;
  part("signs").textContent = prettyStep((query.operators ?? "+-×÷").replace("*", "×").replace("/", "÷")).replace(/\s+/g, " ").trim();
  view.reveal();
}

// Leaving a field to click Print deals again, so Print waits for that.
async function printSheet() {
  let waitedFor;
  while (waitedFor !== view.settled) await (waitedFor = view.settled);
  if ((await waitedFor) && form.reportValidity()) print();
}

form.addEventListener("change", () => form.requestSubmit());
// Enter would both change the field and submit the form, and so deal twice.
form.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement) || field.value === (addressQuery()[field.name] ?? field.defaultValue)) return;
  event.preventDefault();
  field.blur();
  field.focus();
});
part("print").addEventListener("click", printSheet);
openPage("worksheet");
offerChoices(form);
view.start({ ...newSeed(), ...addressQuery() });
