import { linkTo } from "./address.js";
import { html, part } from "./dom.js";
import { standalone } from "./host.js";
import { ignoreSlips } from "./presses.js";

const pages = ["Play", "Train", "Solve", "Explore", "Worksheet", "Snake"];

/**
 * Sets up what every page has. One that has been copied by itself into a folder of
 * another host gets no links, as the other pages are not there.
 * @param {string} current
 */
export function openPage(current) {
  ignoreSlips();
  const logo = html("img", { src: "icon.svg", alt: "", width: "30", height: "30" });
  part("masthead").append(html("span", { class: "brand" }, logo, html("span", {}, "Numbers")));
  if (!standalone && location.pathname.lastIndexOf("/") > 0) return;
  const links = pages.map((name) => {
    const page = name.toLowerCase();
    return html("a", { href: linkTo(page), ...(page === current && { "aria-current": "page" }) }, name);
  });
  part("masthead").append(html("nav", { "aria-label": "Pages" }, ...links));
}
