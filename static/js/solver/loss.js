/** A game that was not won, looked back on. */

import { cardsOf } from "../engine/moves.js";
import { asChosen } from "./choosing.js";
import { causedBy } from "./doom.js";
import { explain } from "./explanation.js";
import { judgeMove, THOROUGH } from "./odds.js";
import { losingMoveAt, turningPoint } from "./turning-point.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { History } from "../engine/history.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Analyst, Budget, Work } from "./analyst.js" */
/** @import { Doom } from "./doom.js" */
/** @import { Explanation } from "./explanation.js" */
/** @import { TurningPoint } from "./turning-point.js" */

/**
 * `rescue` is the better line, until the doomed cards have gone.
 * @typedef {Explanation & { rescue: Move[] }} LosingMove
 */
/**
 * @typedef {object} Findings
 * @property {Doom | null} doom Of the first position that is known to be lost.
 * @property {LosingMove | null} losingMove Played from the last winnable position.
 */
/** @typedef {TurningPoint & Findings} Loss */

/** This keeps a review quick on a slow phone. What it leaves unproved is not said. */
export const DOOM_SEARCH = 1_000_000;

/**
 * @param {Analyst} analyst
 * @param {History} game
 * @param {number} seenEarlier How many cards of the stock earlier tries had shown.
 * @param {Budget} budget
 * @returns {Work<Loss>}
 */
export function* reviewLoss(analyst, game, seenEarlier, budget) {
  const { moves, positions } = game;
  const point = yield* turningPoint(analyst, positions, budget);
  const { firstLost } = point;
  if (firstLost === null) return { ...point, doom: null, losingMove: null };
  const doom = yield* analyst.doom(positions[firstLost], { positions: DOOM_SEARCH });
  const at = losingMoveAt(point);
  if (at === null) return { ...point, doom, losingMove: null };

  const [position, played, doomed] = [positions[at], moves[at], doom?.cards ?? []];
  const explained = yield* explain(analyst, { position, played, doom, unseen: [] }, budget);
  if (!explained) return { ...point, doom, losingMove: null };
  const { told, opening, line } = explained;
  const before = asChosen(game, at);
  const seen = Math.max(before.seen, seenEarlier);
  const judged = yield* judgeMove(before, played, seen, THOROUGH);
  const losingMove = {
    ...told,
    ...judged,
    rescue: untilGone(line, doomed, opening.length),
  };
  return { ...point, doom: causedBy(played, doom), losingMove };
}

/**
 * @param {Move[]} line
 * @param {readonly Card[]} cards With none, the whole line is kept.
 * @param {number} fewest
 */
function untilGone(line, cards, fewest) {
  const takesOne = line.map((move) => cardsOf(move).some((card) => cards.includes(card)));
  return line.slice(0, cards.length ? Math.max(fewest, takesOne.lastIndexOf(true) + 1) : undefined);
}
