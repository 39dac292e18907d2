import { html, ignoreSlips, part } from "./dom.js";
import { standalone } from "./host.js";

const pages = { play: "Play", train: "Train", solve: "Solve", explore: "Explore", worksheet: "Worksheet", snake: "Snake" };

/**
 * Returns the address of a page, relative to any other.
 * @param {keyof pages | string} page
 * @param {Record<string, string>} query
 */
export function linkTo(page, query = {}) {
  const path = page === "play" ? "./" : page + (standalone ? ".html" : "");
  return `${path}?${new URLSearchParams(query)}`.replace(/\?$/, "");
}

/**
 * Sets up what every page has. One that has been copied by itself into a folder of
 * another host gets no links, as the other pages are not there.
 * @param {keyof pages} current
 */
export function openPage(current) {
  ignoreSlips();
  const logo = html("img", { src: "icon.svg", alt: "", width: "30", height: "30" });
  part("masthead").append(html("span", { class: "brand" }, logo, html("span", {}, "Numbers")));
  if (!standalone && location.pathname.lastIndexOf("/") > 0) return;
  const links = Object.entries(pages).map(([page, name]) =>
    html("a", { href: linkTo(page), ...(page === current && { "aria-current": "page" }) }, name),
  );
  part("masthead").append(html("nav", { "aria-label": "Pages" }, ...links));
}
