/** What the board says about a round: hints during it, and a review after. */

import { explanation, hardness, prettyStep, stepsInLine, working } from "./answers.js";
import * as api from "./api.js";
import { button, count, html, part, put } from "./dom.js";
import { idOf, stepsOf } from "./log/entry.js";
import { placeOf, playOut, positionsOf, valuesOf } from "./position.js";
import { pressing } from "./presses.js";
import { study } from "./scoring.js";

/** @import { Answer, Review, Verdict } from "./api.js" */
/** @import { Entry } from "./log/entry.js" */
/** @import { Position } from "./position.js" */
/** @import { Round } from "./round.js" */

/** The position for which the idea has been given, so that the next hint gives the step. */
let nudged = "";

/** @param {Round} round */
export async function hintFor(round) {
  const { position, game } = round;
  const [{ step, steps_left: left, value, away, idea }, best] = await Promise.all([
    api.hint({ ...game, tiles: valuesOf(position) }),
    api.lookup(api.queryOf(game)),
  ]);
  round.help();
  if (best.value === null) return `Nothing comes within ${api.within} with these tiles.`;
  const worse = value === null || Number(away) > Number(best.away);
  const undo = worse ? " Undo opens a better way." : "";
  if (value === null) return `Nothing from here comes within ${api.within}.${undo}`;
  if (step === null) {
    // The best may be a bare tile, which scores only once it is declared.
    await round.declare([...(position.hand[placeOf(position, value)]?.steps ?? []), value].join("; "));
    if (worse) return `${value} is the nearest you can get from here.${undo}`;
    return `${value} is the best there is. Stop and score it.`;
  }
  const here = [idOf(round.state), ...position.steps].join();
  if (idea && !worse && nudged !== here) {
    nudged = here;
    return `${prettyStep(idea)} Ask again for a step.`;
  }
  const reach = away ? `, ${away} away, is the nearest` : ` is ${count(left, "step")}`;
  return `Try ${prettyStep(step)}. ${value}${reach} from here.${away ? undo : ""}`;
}

/** @param {Entry} entry */
export function resultOf({ nearest }) {
  if (!nearest) return "No answer";
  return nearest.exact ? `${nearest.value} exactly` : `${nearest.value} is ${nearest.away} away`;
}

/** @param {import("./log/log.js").Totals} totals */
export const scoreOf = ({ points, games }) => `${count(points, "point")} in ${count(games, "game")}`;

/** @param {Entry} entry */
export function verdictOn(entry) {
  const points = entry.attempt > 1 ? ", in practice" : `: ${entry.nearest?.score ?? 0}\u00a0points`;
  return (entry.timedOut ? "Time’s up. " : "") + resultOf(entry) + points;
}

/**
 * Shows what the player's own steps did, and then the easiest way.
 * @param {Round} round
 * @param {(positions: Position[]) => unknown} tryAgain
 */
export async function review(round, tryAgain) {
  const easiest = await study(round);
  const best = easiest ?? (await api.lookup(api.queryOf(round.game)));
  put("own", ...(await ownWorking(round, best, tryAgain)));
  const exact = easiest ? "The easiest way" : "The best solution";
  const missed = `${best.target} cannot be made${best.away ? ". The nearest is" : ""}`;
  put("best-title", best.away === 0 ? exact : missed);
  put("best", ...working(best), explanation(easiest));
  put("chance", ...hardness(easiest));
  part("review").hidden = false;
}

/**
 * @param {Round} round
 * @param {Answer} best
 * @param {(positions: Position[]) => unknown} tryAgain
 */
async function ownWorking(round, best, tryAgain) {
  const { nearest } = round.state;
  const steps = stepsOf(round.state);
  if (best.value === null || nearest?.away === best.away) return [];
  if (steps.length === 0) return [html("p", {}, button("Try it again", pressing(() => tryAgain([]))))];
  const own = await api.review(round.game, steps);
  const good = own.lost_at === null ? own.review.length : own.lost_at - 1;
  const kept = positionsOf(round.start, own).slice(0, good);
  const rest = api.queryOf({ ...round.game, tiles: valuesOf(kept.at(-1) ?? round.start) });
  const [onward, beganWell] = await Promise.all([
    api.lookup({ ...rest, ...(api.isExplainable(round.game) && { easiest: "true" }) }),
    good > 0 && best.away === 0 && api.isExplainable(round.game) && beginsASolution(round, own),
  ]);
  const aim = best.away === 0 ? String(best.target) : "the best";
  const marks = own.review.map(({ step }, i) => {
    const [style, mark] = i < good ? ["kept", `kept ${aim}`] : i === good ? ["lost", "lost it"] : ["", ""];
    return html("li", { class: style }, prettyStep(step), mark && html("small", {}, ` ${mark}`));
  });
  const after = own.review[good]?.away;
  const left = after === null ? `nothing within ${api.within} was left` : `the best was then ${after} away`;
  const loss = own.lost_at === null ? "No step lost anything." : `Step ${own.lost_at} lost it: ${left}.`;
  const lead = good ? `From step ${good}, go on` : "Start instead";
  const way = onward.steps.length > 0 ? `${lead} with ${stepsInLine(onward)}.` : `${onward.value} was in hand.`;
  return [
    html("h3", {}, "Your working"),
    html("ol", { class: "steps" }, ...marks),
    html("p", {}, `${beganWell ? "You began as a solution does. " : ""}${loss} ${way}`),
    html("p", {}, button("Try again from here", pressing(() => tryAgain(kept)))),
  ];
}

/**
 * A first step may keep the target only because the other tiles make it, so some solution must need its result.
 * @param {Round} round
 * @param {Verdict & Review} own
 */
async function beginsASolution({ start, game }, own) {
  const { left, right, result } = own.operands[0] ?? {};
  if ([0, left, right].includes(result)) return false;
  const tiles = valuesOf(playOut(start, own, 0, 1));
  /** @type {Answer[]} */
  const solutions = await api.get("solutions", { ...api.queryOf({ ...game, tiles }), limit: "500" });
  /** @param {unknown[]} numbers */
  const copiesIn = (numbers) => numbers.filter((number) => String(number) === String(result)).length;
  return solutions.some(({ expression }) => copiesIn(expression?.match(/\d+/g) ?? []) === copiesIn(tiles));
}
