/** The Play page: ways to choose a game for the board, and the running score. */

import { addressQuery, linkTo } from "./address.js";
import * as api from "./api.js";
import { Board, whenReady } from "./board.js";
import { scoreOf } from "./coach.js";
import { drawDaily, gameOf, today } from "./daily.js";
import { byId, count, onClicks, part, put } from "./dom.js";
import { choose, offerChoices, readForm } from "./forms.js";
import { log } from "./log/index.js";
import { openPage } from "./masthead.js";
import { attempt, say } from "./messages.js";
import { pressing } from "./presses.js";
import { keep, recall } from "./storage.js";

/** @import { Query, Value } from "./api.js" */
/** @import { Round } from "./round.js" */

const seconds = byId("seconds", HTMLSelectElement);
const dealForm = byId("deal", HTMLFormElement);

/** @type {{large: Value[], small: Value[], chosen: Value[], target: Value} | null} Null until they are dealt. */
let piles = recall("piles", null);

/** @type {Board} */
const board = new Board({
  name: "play",
  seconds: () => Number(linkedSeconds() ?? ownSeconds()),
  gameAt: ({ day }) => (day === undefined ? undefined : gameOf(day)),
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
  const clock = linkedSeconds();
  if (round) link.href = linkTo("play", { ...api.queryOf(round.game), ...(clock && { seconds: clock }) });
  if (link.href !== before) put("copy", "Copy");
  // A link's clock is for its own game. If it names none, that is the next to be dealt.
  const next = (round ? undefined : clock) ?? ownSeconds();
  choose(seconds, next, `${next} s`);
  drawScore();
  drawDaily(round?.state);
}

function drawScore() {
  const { totals } = log;
  const { compared, solved, expected } = totals;
  put("score", scoreOf(totals));
  const yours = `You solved ${solved} of ${count(compared, "solvable game")} against the clock, with no hint.`;
  const theirs = `At least one of two contestants would be expected to get ${expected.toFixed(1)}.`;
  put("comparison", compared ? `${yours} ${theirs}` : "");
}

const usualSeconds = "30";
const ownSeconds = () => recall("seconds", usualSeconds);
const linkedSeconds = () => addressQuery().seconds?.match(/^\d{1,4}$/)?.[0];

/** @returns {Query} */
const clockQuery = () =>
  (seconds.value === usualSeconds && ownSeconds() === usualSeconds ? {} : { seconds: seconds.value });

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
    await board.start({ tiles: chosen, target }, clockQuery());
  } else if (pile === "large" && large.length === 0) {
    say(`${chosen.at(-1)}. That was the last large tile; choose ${wanted} more.`);
    board.draw(part("small"));
  } else {
    say(`${chosen.at(-1)}. Choose ${wanted} more.`);
  }
}

/**
 * @param {string} text
 * @param {string} id Of the button.
 * @param {string} otherwise Where to find the text.
 */
const copy = (text, id, otherwise) =>
  attempt(async () => {
    // Browsers withhold the clipboard from a plain http page on another machine.
    if (!isSecureContext) return say(`Copy ${otherwise}.`);
    await navigator.clipboard.writeText(text);
    put(id, "Copied");
  });

onClicks({
  large: () => board.act(() => chooseTile("large"), true),
  small: () => board.act(() => chooseTile("small"), true),
  "deal-now": pressing(() => board.deal(async () => (await api.deal(readForm(dealForm)))[0], clockQuery())),
  daily: pressing(() => board.deal(() => gameOf(today()), linkedSeconds() && !board.round ? clockQuery() : {})),
  calendar: (event) => {
    const leaves = event.target instanceof Element && event.target.closest("a") && !event.ctrlKey && !event.metaKey;
    if (leaves && !board.mayLeave()) event.preventDefault();
  },
  copy: () => copy(byId("link", HTMLAnchorElement).href, "copy", "the link from the address bar"),
  share: () => copy(part("shared").textContent ?? "", "share", "the lines beside the button"),
  reset: () => confirm("Set your score back to 0?") && board.act(() => log.resetScore(Date.now())),
});
seconds.addEventListener("change", () => {
  keep("seconds", seconds.value);
  if (!board.round) history.replaceState(history.state, "", linkTo("play"));
  board.draw();
});

openPage("play");
offerChoices(dealForm);
part("review").before(part("day-result"));
board.begin();
