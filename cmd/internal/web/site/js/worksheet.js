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

/** @type {Record<string, Query>} The ready choices. */
const kinds = {
  show: {},
  24: { size: "4", values: "1-13", targets: "24", "use-all": "true" },
  young: { size: "3", values: "1-9", targets: "5-20", operators: "+-", "least-steps": "2", "max-result": "20" },
};
const shapeFields = ["size", "values", "targets", "operators", "use-all", "least-steps", "max-result"];

/**
 * A deal that runs out of games or of time has been asked for what is too rare, and would do so again.
 * @param {unknown} error
 * @returns {never}
 */
function explainShortage(error) {
  if (!(error instanceof api.Refusal) || (error.status !== 422 && !error.limit)) throw error;
  throw new api.Refusal(422, { error: "too few such games turn up: choose other targets or tile values, or fewer games" });
}

/** @param {Event} event */
function change({ target }) {
  const kind = target === part("kind") && kinds[byId("kind", HTMLSelectElement).value];
  const { count = "", order } = readForm(form);
  if (kind) view.go({ count, ...(order && { order }), ...kind, ...newSeed() });
  else form.requestSubmit();
}

/**
 * @param {Query} address
 * @param {AbortSignal} signal
 */
async function deal({ seed = "" }, signal) {
  const { order, "least-steps": leastSteps = "1", ...query } = readForm(form);
  const likeTheShow = ["size", "values", "targets", "operators", "use-all", "max-result"].every((name) => !query[name]);
  const explainable = Math.max(...(query.size?.match(/\d+/g) ?? ["6"]).map(Number)) <= 6;
  /** @type {Query} With few tiles and small targets, the target would often be a tile. */
  const more = { ...(explainable && { grade: "true", easiest: "true" }), ...((!likeTheShow || leastSteps !== "1") && { steps: `${leastSteps}-` }) };
  /** @type {(Answer & Partial<Grade>)[]} */
  const games = await api.get("deal", { ...query, seed, solvable: "true", answers: "true", ...more }, signal).catch(explainShortage);
  if (order) games.sort((a, b) => (a.effort ?? a.steps.length) - (b.effort ?? b.steps.length));
  byId("kind", HTMLSelectElement).value = Object.keys(kinds).find((kind) => shapeFields.every((name) => (kinds[kind]?.[name] ?? "") === (readForm(form)[name] ?? ""))) ?? "other";
  // Neither means anything for the other ready choices.
  const otherGame = ["24", "young"].includes(byId("kind", HTMLSelectElement).value) && !query.large && !query.difficulty;
  for (const label of form.querySelectorAll("[data-show-only]")) label.toggleAttribute("hidden", otherGame);
  part("usage").textContent = query["use-all"] ? "Use every number, once each." : "Use each number at most once; you need not use them all.";
  part("ceiling").textContent = query["max-result"] ? ` No step may give more than ${query["max-result"]}.` : "";
  part("questions").replaceChildren(...games.map(question));
  part("answers").replaceChildren(...games.map(answer));
  part("sheet-title").textContent = `The Numbers game, sheet ${seed}`;
  part("key-title").textContent = `Answer key, sheet ${seed}`;
  part("key-note").textContent = `Each is ${explainable ? "the easiest" : "a shortest"} solution, and there may be others.`;
  part("signs").textContent = prettyStep((query.operators ?? "+-×÷").replace("*", "×").replace("/", "÷")).replace(/\s+/g, " ").trim();
  view.reveal();
}

// Leaving a field to click Print deals again, so Print waits for that.
async function printSheet() {
  let waitedFor;
  while (waitedFor !== view.settled) await (waitedFor = view.settled);
  if ((await waitedFor) && form.reportValidity()) print();
}

form.addEventListener("change", change);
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
