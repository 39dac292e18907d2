/** The Play page: ways to choose a game for the board, and the running score. */

import { addressQuery, linkTo } from "./address.js";
import * as api from "./api.js";
import { Board, whenReady } from "./board.js";
import { byId, count, onClicks, part, put, say } from "./dom.js";
import { choose, offerChoices, onSubmit, readForm } from "./forms.js";
import { log } from "./log/index.js";
import { openPage } from "./masthead.js";
import { keep, recall } from "./storage.js";

/** @import { Query, Value } from "./api.js" */
/** @import { Round } from "./round.js" */

const seconds = byId("seconds", HTMLSelectElement);
const dealForm = byId("deal", HTMLFormElement);

/** @type {{large: Value[], small: Value[], chosen: Value[], target: Value} | null} Null until they are dealt. */
let piles = recall("piles", null);

const board = new Board({
  name: "play",
  seconds: () => Number(seconds.value),
  chosen: () => piles?.chosen ?? [],
  greet: () => say(piles ? `Choose ${6 - piles.chosen.length} more.` : "Choose six tiles, large or small."),
  next: () => board.leave(part("large")),
  draw,
});

/** @param {Round | null} round */
function draw(round) {
  part("large").toggleAttribute("disabled", piles?.large.length === 0);
  part("sharing").hidden = !round;
  const link = byId("link", HTMLAnchorElement);
  const before = link.href;
  if (round) link.href = linkTo("play", { ...api.queryOf(round.game), ...clockQuery() });
  if (link.href !== before) put("copy", "Copy");
  drawScore();
}

function drawScore() {
  const { points, games, compared, solved, expected } = log.totals;
  put("score", `${count(points, "point")} in ${count(games, "game")}`);
  const yours = `You solved ${solved} of ${count(compared, "solvable game")} against the clock, with no hint.`;
  put("comparison", compared ? `${yours} Two contestants between them would expect ${expected.toFixed(1)}.` : "");
}

/** @returns {Query} */
const clockQuery = () => (seconds.selectedIndex > 0 ? { seconds: seconds.value } : {});

/** @param {"large" | "small"} pile */
async function chooseTile(pile) {
  if (board.round) return;
  await whenReady();
  if (!piles) {
    // Two deals stand for the two shuffled piles.
    const [[withLarge], [allSmall]] = await Promise.all([api.deal({ large: "4" }), api.deal({ large: "0" })]);
    if (!withLarge || !allSmall) return;
    const large = withLarge.tiles.filter((tile) => Number(tile) > 10);
    piles = { large, small: allSmall.tiles, chosen: [], target: allSmall.target };
  }
  const { chosen, large, target } = piles;
  chosen.push(...piles[pile].splice(0, 1));
  const wanted = 6 - chosen.length;
  if (wanted === 0) piles = null;
  keep("piles", piles);
  if (wanted === 0) {
    board.start({ tiles: chosen, target }, clockQuery());
  } else if (pile === "large" && large.length === 0) {
    say(`${chosen.at(-1)}. That was the last large tile; choose ${wanted} more.`);
    board.draw(part("small"));
  } else {
    say(`${chosen.at(-1)}. Choose ${wanted} more.`);
  }
}

/** @param {Query} query */
const deal = (query) => board.deal(async () => (await api.deal(query))[0], clockQuery());

function today() {
  const now = new Date();
  return String(now.getFullYear() * 10000 + (now.getMonth() + 1) * 100 + now.getDate());
}

async function copyLink() {
  // Browsers withhold the clipboard from a plain http page on another machine.
  if (!isSecureContext) return say("Copy the link from the address bar.");
  await navigator.clipboard.writeText(byId("link", HTMLAnchorElement).href);
  put("copy", "Copied");
}

/** A link's clock is for its own game, and the player's choice is kept for the rest. */
function setClock() {
  const { seconds: asked = "" } = addressQuery();
  const value = /^\d{1,4}$/.test(asked) ? asked : recall("seconds", "30");
  choose(seconds, value, `${value} s`);
}

onClicks({
  large: () => board.act(() => chooseTile("large"), true),
  small: () => board.act(() => chooseTile("small"), true),
  daily: () => deal({ seed: today(), solvable: "true" }),
  copy: () => board.act(copyLink),
  reset: () => confirm("Set your score back to 0?") && board.act(() => log.resetScore(Date.now())),
});
onSubmit(dealForm, () => deal(readForm(dealForm)));
seconds.addEventListener("change", () => {
  keep("seconds", seconds.value);
  board.draw();
});
addEventListener("popstate", setClock);

openPage("play");
offerChoices(dealForm);
setClock();
board.begin();
