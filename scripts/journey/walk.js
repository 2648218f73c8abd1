/** One way through a deal that keeps it winnable. Chambers are taken from along it. */

import { isPyramidPair } from "../../benchmarks/tips/policies.js";
import { cardValue, KING } from "../../static/js/engine/cards.js";
import { History } from "../../static/js/engine/history.js";
import { cardsOf } from "../../static/js/engine/moves.js";
import { MOST_MOVES } from "../../static/js/game/puzzle-codes.js";
import { oneOf } from "./chance.js";

/** @import { Card } from "../../static/js/engine/cards.js" */
/** @import { Position } from "../../static/js/engine/position.js" */
/** @import { Chance } from "./chance.js" */
/** @import { Guide } from "./guide.js" */

/** How often it takes a pair within the layout when it could draw. Waiting keeps the stock short. */
const HASTE = { limitedPasses: 0.3, unlimited: 0.1 };

/** @type {(card: Card) => number} The same for a card and its partners. */
const family = (card) => Math.min(cardValue(card), KING - cardValue(card));

/**
 * The two ranks that have most cards among the last of the layout to be freed. Traps come of a choice
 * between partners, so these are left in play. With unlimited passes that would only lengthen the stock.
 * @param {Position} opening
 */
function crowdedFamily({ pyramid, rules }) {
  const last = pyramid.filter((_, slot) => rules.layout.slots[slot].row < 4);
  const families = last.flatMap((card) => (card && family(card)) || []);
  const count = (/** @type {number} */ one) => families.filter((each) => each === one).length;
  return families.reduce((a, b) => (count(b) > count(a) ? b : a));
}

/**
 * @param {Guide} guide
 * @param {Chance} chance
 * @returns {History[]} The game after each move. Empty if the deal cannot be won.
 */
export function walk(guide, chance) {
  const games = [];
  let game = History.replay(guide.rules, guide.deal);
  const haste = guide.rules.passes ? HASTE.limitedPasses : HASTE.unlimited;
  const crowded = guide.rules.passes ? crowdedFamily(game.position) : null;
  while (!game.position.won && games.length < MOST_MOVES) {
    const { position } = game;
    const safe = guide.winningMove(position);
    if (!safe) break;
    games.push(game);
    const removals = position.removals().filter((move) => family(cardsOf(move)[0]) !== crowded);
    const thrifty = removals.filter((move) => !isPyramidPair(move, position));
    const stockMove = position.stockMove();
    const waits = stockMove && chance() > haste;
    const move = oneOf(thrifty.length ? thrifty : waits ? [stockMove] : removals, chance) ?? safe;
    game = game.after(guide.loses(position, move) ? safe : move);
  }
  return games;
}
