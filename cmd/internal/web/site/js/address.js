/** The addresses of pages. */

import { standalone } from "./host.js";

/** @import { Query } from "./api.js" */

/** @returns {Query} */
export const addressQuery = () => Object.fromEntries(new URLSearchParams(location.search));

/** @param {Query} query */
export const searchOf = (query) => `?${new URLSearchParams(query)}`.replace(/\?$/, "");

/** @type {(page: string, query?: Query) => string} Relative to any other page. */
export function linkTo(page, query = {}) {
  const path = page === "play" ? "./" : page + (standalone ? ".html" : "");
  return path + searchOf(query);
}
