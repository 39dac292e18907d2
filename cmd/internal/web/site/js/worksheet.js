import { chips, equation, prettyStep } from "./answers.js";
import * as api from "./api.js";
import { byId, html, part, say, sayError } from "./dom.js";
import { address, fillFromAddress, offerRanges, onSubmit, readForm } from "./forms.js";
import { drawMasthead } from "./masthead.js";

/** @import { GradedAnswer } from "./api.js" */

const form = byId("options", HTMLFormElement);
const nextSignal = api.latestOnly();
const newSeed = () => String(Math.floor(Math.random() * 1e6));

/** @type {(game: GradedAnswer, i: number) => HTMLElement} */
const question = ({ tiles, target }, i) =>
  html("li", {}, html("p", {}, `${i + 1}.`, chips(tiles), html("strong", {}, String(target))));

/** @type {(game: GradedAnswer, i: number) => HTMLElement} */
const answer = (game, i) =>
  html("li", {}, `${i + 1}.`, html("strong", {}, equation(game)),
    html("span", { class: "note" }, [...game.steps.map(prettyStep), `difficulty ${game.difficulty}`].join(" · ")));

/** @param {string} seed The address keeps it, so a bookmark brings the same sheet back. */
async function deal(seed) {
  const query = { ...readForm(form), seed };
  history.replaceState(null, "", address(location.pathname, query));
  say("Dealing…");
  try {
    /** @type {GradedAnswer[]} */
    const games = await api.get("deal", { ...query, solvable: "true", answers: "true", grade: "true" }, nextSignal());
    part("questions").replaceChildren(...games.map(question));
    part("answers").replaceChildren(...games.map(answer));
    part("sheet-title").textContent = `The Numbers game, sheet ${seed}`;
    part("key-note").textContent = `Sheet ${seed}. Each is a shortest solution; most games have others.`;
    say("");
  } catch (error) {
    sayError(error);
  }
}

onSubmit(form, () => deal(newSeed()));
form.addEventListener("change", () => form.requestSubmit());
part("print").addEventListener("click", () => print());
drawMasthead("/worksheet");
offerRanges(form);
fillFromAddress(form);
deal(new URLSearchParams(location.search).get("seed") ?? newSeed());
