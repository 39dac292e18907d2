import { html, part } from "./dom.js";

const pages = { "/": "Play", "/solve": "Solve", "/explore": "Explore", "/worksheet": "Worksheet", "/snake": "Snake" };

/**
 * Draws the header. A page that is not at its own path has been copied to
 * another host, where the other pages are not, so it gets no links.
 * @param {keyof pages} path
 */
export function drawMasthead(path) {
  const logo = html("img", { src: "icon.svg", alt: "", width: "30", height: "30" });
  part("masthead").append(html("span", { class: "brand" }, logo, html("span", {}, "Numbers")));
  if (location.pathname !== path) return;
  const links = Object.entries(pages).map(([href, name]) =>
    html("a", href === path ? { href, "aria-current": "page" } : { href }, name),
  );
  part("masthead").append(html("nav", { "aria-label": "Pages" }, ...links));
}
