import { addressQuery } from "./address.js";
import { chips, equation, prettyStep, stepsInLine, targetItems } from "./answers.js";
import * as api from "./api.js";
import { byId, html, onClicks, part, put } from "./dom.js";
import { offerChoices, readForm, withhold } from "./forms.js";
import { openPage } from "./masthead.js";
import { pressing } from "./presses.js";
import * as view from "./view.js";

/** @import { Answer, Game, Grade, Query, TargetOutcome } from "./api.js" */
/** @typedef {{questions: HTMLElement[], answers: HTMLElement[], kind: string}} Sheet The kind is of its solutions. */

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
  make10: { variant: "make10" },
  "all-ten": { variant: "all-ten" },
  "four-fours": { variant: "four-fours", tiles: "4444" },
  year: { variant: "year", tiles: String(new Date().getFullYear()) },
};
const mapFields = ["variant", "targets", "operators", "use-all", "max-result"];
const shapeFields = [...mapFields, "size", "values", "least-steps"];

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

/**
 * Deals games of one target each.
 * @type {(query: Query, signal: AbortSignal) => Promise<Sheet>}
 */
async function dealGames({ order, "least-steps": leastSteps, ...query }, signal) {
  const explainable = Math.max(...(query.size?.match(/\d+/g) ?? ["6"]).map(Number)) <= 6;
  const request = {
    ...query, solvable: "true", answers: "true",
    ...(explainable && { grade: "true", easiest: "true" }),
    ...(leastSteps && { steps: `${leastSteps}-` }),
  };
  /** @type {(Answer & Partial<Grade>)[]} */
  const games = await api.get("deal", request, signal).catch(explainShortage);
  if (order) games.sort((a, b) => (a.effort ?? a.steps.length) - (b.effort ?? b.steps.length));
  const kind = explainable ? "the easiest" : "a shortest";
  return { questions: games.map(question), answers: games.map(answer), kind };
}

/**
 * Sets each hand all of a game's targets. The hand is the digits given, or else some are dealt.
 * @type {(query: Query, signal: AbortSignal) => Promise<Sheet>}
 */
async function dealHands({ tiles: digits, count = "", seed = "", size, values, ...query }, signal) {
  const rules = Object.fromEntries(Object.entries(query).filter(([name]) => mapFields.includes(name)));
  const request = { ...rules, count, seed, ...(size && { size }), ...(values && { values }) };
  /** @type {Game[]} */
  const games = digits ? [] : await api.get("deal", request, signal).catch(explainShortage);
  const hands = digits ? [digits.match(/\d/g) ?? []] : games.map((game) => game.tiles);
  /** @type {Sheet} */
  const sheet = { questions: [], answers: [], kind: "a shortest" };
  for (const [i, hand] of hands.entries()) {
    /** @type {TargetOutcome[]} */
    const outcomes = await api.get("map", { ...rules, tiles: digits ?? hand.join(" "), answers: "true" }, signal);
    const blanks = outcomes.map(({ target }) => html("li", {}, html("strong", {}, String(target)), " ="));
    /** @param {HTMLElement[]} items */
    const list = (items) => html("ul", { class: "targets" }, ...items);
    sheet.questions.push(html("li", { class: "hand" }, html("p", {}, `${i + 1}.`, chips(hand)), list(blanks)));
    sheet.answers.push(html("li", {}, `${i + 1}.`, chips(hand), list(targetItems(outcomes))));
  }
  return sheet;
}

/**
 * Shows the kind of sheet that the form asks for, and offers only the fields that can serve it.
 * @param {Query} fields
 */
function showKind(fields) {
  const fits = (/** @type {string} */ id) => shapeFields.every((name) => presets[id]?.[name] === fields[name]);
  presetList.value = Object.keys(presets).find(fits) ?? "other";
  const hasChances = shapeFields.every((name) => !fields[name] || ["values", "targets", "least-steps"].includes(name));
  withhold(form, ["large"], Boolean(fields.values ?? fields.variant));
  withhold(form, ["difficulty"], !hasChances);
  withhold(form, ["tiles"], presetList.value !== "year");
  withhold(form, ["order"], hasHands(fields));
  form.querySelector("[name=count]")?.closest("label")?.toggleAttribute("hidden", Boolean(fields.tiles));
}

/** @param {Query} fields */
const hasHands = ({ variant }) => ["all-ten", "four-fours", "year"].includes(variant ?? "");

/** @param {Query} rules */
function usageOf(rules) {
  return [
    rules["use-all"] ? "Use every number, once each." : "Use each number at most once; you need not use them all.",
    rules.join && "You may write them side by side, as 2 and 3 make 23.",
    rules.decimals && "You may use a decimal point, and digits may recur.",
    rules.fractions ?? rules.decimals ? "Fractions are allowed on the way." : "No fractions and no negatives.",
    rules["max-result"] && `No step may give more than ${rules["max-result"]}.`,
    hasHands(rules) && "Some targets may be impossible.",
  ].filter(Boolean).join(" ");
}

/** @type {import("./view.js").Draw} */
async function deal({ seed = "" }, signal) {
  const fields = readForm(form);
  showKind(fields);
  const rules = { ...(fields.variant && (await api.variants())[fields.variant]), ...fields };
  const sheet = await (hasHands(fields) ? dealHands : dealGames)({ ...fields, seed }, signal);
  const title = [...presetList.options].find((option) => option.value === fields.variant)?.text ?? "The Numbers game";
  put("usage", usageOf(rules));
  put("questions", ...sheet.questions);
  put("answers", ...sheet.answers);
  put("sheet-title", `${title}, sheet ${seed}`);
  put("key-title", `Answer key, sheet ${seed}`);
  put("key-note", `Each is ${sheet.kind} solution, and there may be others.`);
  const signs = (rules.operators ?? "+-×÷").replace("*", "×").replace("/", "÷").replace("^!", " powers ! ");
  put("signs", prettyStep(signs).replace(/\s+/g, " ").trim());
  view.reveal();
}

// Leaving a field to click Print deals again, so Print waits for that.
async function printSheet() {
  if (!(await view.settled)) view.show(); // whatever stopped the last deal may be over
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
