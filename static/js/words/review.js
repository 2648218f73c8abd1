/** What a review says at each step of its timeline, and while it plays the better way. */

import { cardsOf, DRAW, RECYCLE } from "../engine/moves.js";
import { whenLost } from "../solver/turning-point.js";
import { paragraph, sentence, theCards } from "./cards.js";
import { explainDoom } from "./doom.js";
import { gettext, LANGUAGE, ngettext } from "./gettext.js";
import { explainWhy, instruction } from "./hints.js";
import { shortestWin } from "./table.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { LosingMove, Loss } from "../solver/loss.js" */
/** @import { Detour } from "../solver/win.js" */
/** @import { Words } from "./cards.js" */

/** @param {number} points */
const percent = (points) => (points / 100).toLocaleString(LANGUAGE, { style: "percent" });

/**
 * @param {readonly Move[]} moves
 * @param {number} step The moves played so far.
 * @param {Loss} loss
 * @returns {Words[]} A line each.
 */
export function onLoss(moves, step, loss) {
  const { losingMove, doom, lastWinnable, firstLost } = loss;
  if (losingMove && step === lastWinnable) {
    const reason = doom
      ? paragraph([gettext("Where it led:"), explainDoom(doom)])
      : gettext("After it, the game could not be won.");
    return [judgement(losingMove, step + 1), reason, ...odds(losingMove)];
  }
  if (doom && !losingMove && step === firstLost) {
    return [explainWhy(whenLost(loss)), explainDoom(doom)];
  }
  return [lastMove(moves, step), outlook(loss, step)];
}

/**
 * @param {readonly Move[]} moves
 * @param {number} step
 * @param {Detour[] | null} detours Null while the search is at work.
 * @param {number | null} par
 * @returns {Words[]} A line each.
 */
export function onWin(moves, step, detours, par) {
  const detour = detours?.find((each) => each.step === step);
  const lines = detour ? [saving(detour), instruction(detour.instead)] : [];
  if (step !== 0 && step !== moves.length) return detour ? lines : [lastMove(moves, step)];
  const total = moves.length;
  const result = ngettext("You won in %(moves)d move.", "You won in %(moves)d moves.", total, {
    moves: total,
  });
  if (detour) return [result, paragraph(lines)];
  return [result, ...(par ? [shortestWin(total, par)] : []), ...dots(detours)];
}

/**
 * @param {readonly Move[]} moves From the start of the game to the end of the better way.
 * @param {number} from How many of them are the player's own.
 * @param {number} step
 * @param {readonly Card[]} doomed The cards that it saves.
 */
export function onRescue(moves, from, step, doomed) {
  if (step < from) return lastMove(moves, step);
  if (step < moves.length) {
    return paragraph([gettext("Move %(number)d.", { number: step + 1 }), instruction(moves[step])]);
  }
  if (!doomed.length) return gettext("That keeps the win within reach.");
  return sentence(gettext("That saves %(cards)s, and the game."), { cards: theCards(doomed) });
}

/**
 * @param {readonly Move[]} moves
 * @param {number} step
 */
export function lastMove(moves, step) {
  if (step === 0) return gettext("The cards as dealt.");
  const move = moves[step - 1];
  const values = { number: step, total: moves.length };
  if (move === DRAW) return gettext("Move %(number)d of %(total)d: drawing.", values);
  if (move === RECYCLE)
    return gettext("Move %(number)d of %(total)d: turning the waste over.", values);
  const cards = theCards(cardsOf(move));
  return sentence(gettext("Move %(number)d of %(total)d: taking %(cards)s."), { ...values, cards });
}

/**
 * @param {Loss} loss
 * @param {number} step
 */
function outlook(loss, step) {
  const { lastWinnable, firstLost } = loss;
  if (firstLost !== null && step >= firstLost) return explainWhy(whenLost(loss));
  if (lastWinnable !== null && step <= lastWinnable) return gettext("It can still be won.");
  return gettext("The search cannot tell whether a win is left.");
}

/**
 * @param {LosingMove} losingMove
 * @param {number} number Of the move, counting from 1.
 */
function judgement({ judgement: verdict, odds: known }, number) {
  if (verdict === "gamble") {
    return gettext("Move %(number)d took a risk, and the unseen cards lay badly.", { number });
  }
  if (verdict === "luck" && known) {
    return gettext("Move %(number)d was a fair choice, but the unseen cards lay badly.", {
      number,
    });
  }
  return gettext("The game turned on move %(number)d.", { number });
}

/** @param {LosingMove} losingMove A move that loses in any order has no odds worth telling. */
function odds({ judgement: verdict, odds: known }) {
  if (!known || verdict === "mistake") return [];
  // The real order was lost, however many of the others were won.
  const values = { odds: percent(Math.min(known.played, 99)), best: percent(known.best) };
  const chances = gettext(
    // Translators: both are percentages, of the orders that the unseen cards might have been in.
    "With perfect play it wins %(odds)s of the time, and the safest move %(best)s.",
    values,
  );
  return [chances];
}

/** @param {Detour} detour */
const saving = ({ step, cost: count }) =>
  ngettext(
    // Translators: an instruction follows, such as "Draw."
    "At move %(number)d there was a way that is %(count)d move shorter.",
    "At move %(number)d there was a way that is %(count)d moves shorter.",
    count,
    { number: step + 1, count },
  );

/** @param {Detour[] | null} detours */
function dots(detours) {
  if (!detours) return [gettext("Looking for shorter ways…")];
  return detours.length ? [gettext("Dots mark where there was a shorter way.")] : [];
}
