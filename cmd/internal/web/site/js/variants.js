/** Solve's choice of game, which stands for some of the rules in its form. */

import * as api from "./api.js";
import { byId } from "./dom.js";

/** @import { Query } from "./api.js" */

const form = byId("game", HTMLFormElement);
export const variantList = byId("variant", HTMLSelectElement);

/**
 * Resolves to the fields that a named variant fills in.
 * @param {string} name
 * @returns {Promise<Query>}
 */
async function fieldsOf(name) {
  const options = (await api.variants())[name];
  if (!options) throw new api.Refusal(400, { error: `there is no game called "${name}"` });
  return Object.fromEntries(Object.entries(options).filter(([field]) => form.elements.namedItem(field)));
}

/**
 * Resolves to an address with its variant spelt out as rules, and an example if it has no game.
 * @param {Query} address
 * @returns {Promise<Query>}
 */
export async function spelledOut({ variant = "", ...address }) {
  const fields = await fieldsOf(variant);
  const example = [...variantList.options].find((option) => option.value === variant)?.dataset;
  const tiles = example?.tiles ?? String(new Date().getFullYear());
  return { tiles, target: example?.target ?? String(parseInt(fields.targets ?? "100")), ...fields, ...address };
}

/**
 * Shows the game that some rules are, and resolves to its name, or to "".
 * @param {Query} rules
 */
export async function showVariant(rules) {
  /** @type {(query: Query) => string} */
  const key = (query) => JSON.stringify(Object.entries(query).sort());
  const chosen = variantList.value; // two games may have the same rules
  let name = Object.keys(rules).length === 0 ? "standard" : "";
  for (const value of name ? [] : [chosen, ...[...variantList.options].map((option) => option.value).reverse()]) {
    if (!name && value && key(await fieldsOf(value)) === key(rules)) name = value;
  }
  variantList.value = name;
  return name;
}
