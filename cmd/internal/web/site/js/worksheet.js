import { addressQuery } from "./address.js";
import { chips, equation, prettyStep, stepsInLine } from "./answers.js";
import * as api from "./api.js";
import { byId, html, onClicks, part, put } from "./dom.js";
import { offerChoices, readForm, withhold } from "./forms.js";
import { openPage } from "./masthead.js";
import { pressing } from "./presses.js";
import * as view from "./view.js";

/** @import { Answer, Grade, Query } from "./api.js" */

const form = byId("options", HTMLFormElement);
/** The address keeps the seed, so a bookmark brings the same sheet back. */
const newSeed = () => ({ seed: String(Math.floor(Math.random() * 1e6)) });
const presetList = byId("kind", HTMLSelectElement);

/** @type {(game: Answer, i: number) => HTMLElement} */
const question = ({ tiles, target }, i) =>
  html("li", {}, html("p", {}, `${i + 1}.`, chips(tiles), html("strong", {}, String(target))));

/** @type {(game: Answer & Partial<Grade>, i: number) => HTMLElement} */
function answer(game, i) {
  const note = stepsInLine(game) + (game.difficulty ? ` (difficulty ${game.difficulty} of 5)` : "");
  return html("li", {}, `${i + 1}.`, html("strong", {}, equation(game)), html("span", { class: "note" }, note));
}

/** @type {Record<string, Query>} The ready choices. */
const presets = {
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
  const advice = "choose other targets or tile values, or fewer games";
  throw new api.Refusal(422, { error: `too few such games turn up: ${advice}` });
}

/** @param {Event} event Only a ready choice, or "Deal again", takes a new seed. */
function change({ target }) {
  const preset = target === presetList && presets[presetList.value];
  const { count = "", order } = readForm(form);
  if (preset) view.go({ count, ...(order && { order }), ...preset, ...newSeed() });
  else if (form.reportValidity()) view.go({ ...readForm(form), seed: addressQuery().seed ?? "" });
}

/** @type {import("./view.js").Draw} */
async function deal({ seed = "" }, signal) {
  const { order, "least-steps": leastSteps = "1", ...query } = readForm(form);
  const likeTheShow = leastSteps === "1" && shapeFields.every((name) => !query[name]);
  const explainable = Math.max(...(query.size?.match(/\d+/g) ?? ["6"]).map(Number)) <= 6;
  const request = {
    ...query, seed, solvable: "true", answers: "true",
    ...(explainable && { grade: "true", easiest: "true" }),
    // With few tiles and small targets, the target would often be a tile.
    ...(!likeTheShow && { steps: `${leastSteps}-` }),
  };
  /** @type {(Answer & Partial<Grade>)[]} */
  const games = await api.get("deal", request, signal).catch(explainShortage);
  if (order) games.sort((a, b) => (a.effort ?? a.steps.length) - (b.effort ?? b.steps.length));
  const fields = readForm(form);
  const fits = (/** @type {string} */ id) => shapeFields.every((name) => presets[id]?.[name] === fields[name]);
  presetList.value = Object.keys(presets).find(fits) ?? "other";
  // Large tiles and difficulty mean nothing for these presets.
  withhold(form, ["large", "difficulty"], ["24", "young"].includes(presetList.value));
  put("usage", query["use-all"]
    ? "Use every number, once each."
    : "Use each number at most once; you need not use them all.");
  put("ceiling", query["max-result"] ? ` No step may give more than ${query["max-result"]}.` : "");
  put("questions", ...games.map(question));
  put("answers", ...games.map(answer));
  put("sheet-title", `The Numbers game, sheet ${seed}`);
  put("key-title", `Answer key, sheet ${seed}`);
  put("key-note", `Each is ${explainable ? "the easiest" : "a shortest"} solution, and there may be others.`);
  const signs = (query.operators ?? "+-×÷").replace("*", "×").replace("/", "÷");
  put("signs", prettyStep(signs).replace(/\s+/g, " ").trim());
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
  if (event.key !== "Enter" || !(field instanceof HTMLInputElement)) return;
  if (field.value === (addressQuery()[field.name] ?? field.defaultValue)) return;
  event.preventDefault();
  field.blur();
  field.focus();
});
onClicks({ print: pressing(printSheet) });
openPage("worksheet");
offerChoices(form);
view.start({ form, results: part("sheets"), draw: deal, more: newSeed }, { ...newSeed(), ...addressQuery() });
