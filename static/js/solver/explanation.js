/** Why a move loses and what to play instead: the one account that the guide and the review both give. */

import { cardValue, KING } from "../engine/cards.js";
import { cardsOf } from "../engine/moves.js";
import { betterLine } from "./better-line.js";
import { causeOf } from "./causes.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */
/** @import { Case, Cause } from "./causes.js" */
/** @import { Judgement } from "./odds.js" */

/**
 * @typedef {object} Advice
 * @property {Move} played
 * @property {Move} instead It keeps the win.
 * @property {Record<Card, "stock" | "waste">} piles Where each card that it names lies, if out of reach there.
 */
/** @typedef {Cause & Advice & Judgement} Explanation */

const QUEEN = KING - 1;
const [STOCK, WASTE] = /** @type {const} */ (["stock", "waste"]);

/**
 * @param {Analyst} analyst
 * @param {Pick<Case, "position" | "played" | "doom" | "unseen">} move
 * @param {Budget} budget
 * @returns {Work<{ told: Cause & Advice, opening: Move[], line: Move[] } | null>} With the win that it is set against.
 *   Null if the budget ran out.
 */
export function* explain(analyst, move, budget) {
  const { position, played, doom } = move;
  const better = yield* betterLine(analyst, position, played, doom?.cards ?? [], budget);
  if (!better) return null;
  const byStock = !analyst.lostInAnyOrder(position.after(played));
  return { told: tell({ ...move, ...better, byStock }), ...better };
}

/**
 * @param {Case} known
 * @returns {Cause & Advice}
 */
function tell(known) {
  const { position, played, doom, opening, line, unseen } = known;
  // Where only the aces must go, a queen's needs would only puzzle.
  const aside = doom?.strandsAnAce && doom.cards.some((card) => cardValue(card) === QUEEN);
  const inSight = opening.flatMap(cardsOf).every((card) => !unseen.includes(card));
  const toTell = { doom: aside ? null : doom, opening: inSight ? opening : opening.slice(0, 1) };
  const cause = causeOf({ ...known, ...toTell });
  const named = [...cause.atRisk, ...(cause.savedFor ? [cause.savedFor.partner] : [])];
  const hidden = named.filter(
    (card) => !position.pyramid.includes(card) && !position.atHand().includes(card),
  );
  const piles = Object.fromEntries(
    hidden.map((card) => [card, position.stock.includes(card) ? STOCK : WASTE]),
  );
  return { ...cause, played, instead: line[0], piles };
}
