/** What the Play page says about a round: hints during it, and a review after. */

import { explanation, hardness, prettyStep, working } from "./answers.js";
import * as api from "./api.js";
import { count, part } from "./dom.js";
import { rules } from "./round.js";

/** @import { Round } from "./round.js" */

/** The position for which the idea has been given, so that the next hint gives the step. */
let nudged = "";

/** @param {Round} round */
export async function hintFor(round) {
  const [{ step, steps_left: left, value, away, idea }, best] = await Promise.all([round.hint(), api.lookup({ ...api.queryOf(round.game), ...rules })]);
  const position = [round.state.key, ...round.position.steps].join();
  if (best.value === null) return "Nothing comes within 10 with these tiles.";
  const worse = value === null || Number(away) > Number(best.away);
  const undo = worse ? " Undo opens a better way." : "";
  if (value === null) return `Nothing from here comes within 10.${undo}`;
  if (step === null) return worse ? `${value} is the nearest you can get from here.${undo}` : `${value} is the best there is. Stop and score it.`;
  if (idea && !worse && nudged !== position) {
    nudged = position;
    return `${away ? `The best is ${value}. ` : ""}${prettyStep(idea)} Ask again for a step.`;
  }
  const reach = away ? `${value}, ${away} away, is the nearest from here.${undo}` : `${value} is ${count(left, "step")} from here.`;
  return `Try ${prettyStep(step)}. ${reach}`;
}

/** @param {Round} round */
export function verdictOn({ state: { nearest }, timedOut }) {
  const result = !nearest ? "No answer" : nearest.exact ? `${nearest.value} exactly` : `${nearest.value} is ${nearest.away} away`;
  return `${timedOut ? "Time’s up. " : ""}${result}: ${nearest?.score ?? 0} points`;
}

/**
 * Shows the easiest way, or for a game unlike the show's, the shortest.
 * @param {Round} round
 */
export async function review(round) {
  const query = { ...api.queryOf(round.game), ...rules };
  const easiest = api.isLikeTheShow(round.game) ? await api.explain(query) : null;
  const best = easiest ?? (await api.lookup(query));
  const exact = easiest ? "The easiest way" : "The best solution";
  part("best-title").textContent = best.away === 0 ? exact : `${best.target} cannot be made${best.away ? ". The nearest is" : ""}`;
  part("best").replaceChildren(...working(best), easiest ? explanation(easiest.explanation) : "");
  part("chance").replaceChildren(...(easiest ? hardness(easiest) : []));
  part("review").hidden = false;
  if (easiest?.chance) round.compare(easiest.chance);
}
