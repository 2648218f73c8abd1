/**
 * Why the first move of a winning line is right, as a code with its cards.
 *
 * A new reason needs its code in `REASONS`, a function here that finds it, its sentence in
 * `words/hints.js`, and its proof in `tests/js/solver/test_reasons.py`.
 */

import { cardsOf } from "../engine/moves.js";
import { onlyPartner, stranded } from "./partners.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Analyst, Work } from "./analyst.js" */

/** Every reason that the solver gives, and beside it the cards that it comes with. */
export const REASONS = /** @type {const} */ ([
  // For drawing.
  "nothing-to-take", // The card to draw to.
  "draw-and-leave", // The card to leave, and the one that needs it.
  "taking-loses", // Those of the tempting removal.
  "pass-up", // The card to draw to, then those of the tempting removal.
  // For taking.
  "wins",
  "free-king",
  "take-and-leave", // The card to leave, and the one that needs it.
  "uncovers", // The card of the waste that the line takes next.
  "regroups", // The card that it brings up.
  "only-partner", // The partner, and the card that has no other.
  "only-move",
  "frees", // The cards that it frees.
  "keeps-the-win",
  // For having no move to advise.
  "won",
  "cannot-tell",
  "never-winnable",
  "perhaps-never-winnable",
  "lost-at-move",
  "lost-at-move-or-later",
  // Against the move that lost a game.
  "left-without-partner", // The card that was left.
]);

/**
 * @typedef {object} Why
 * @property {(typeof REASONS)[number]} reason
 * @property {readonly Card[]} cards
 * @property {number} [moveNumber] The move that it speaks of, counting from 1.
 */

/** @typedef {(move: Move) => Work<boolean>} Loses Whether a move can be proved to lose. */

/** For proving that other moves lose. What is not proved within it is not said. */
const SIDE_SEARCH = 5_000;

/**
 * Reasons are tried from the most telling to the least, and the first that holds is given.
 * @param {Analyst} analyst
 * @param {Position} position
 * @param {readonly Move[]} line
 * @returns {Work<Why>}
 */
export function* whyPlay(analyst, position, line) {
  const budget = { positions: SIDE_SEARCH };
  /** @param {Move} move */
  function* loses(move) {
    return (yield* analyst.verdict(position.after(move), budget)) === "unwinnable";
  }
  if (cardsOf(line[0]).length) return yield* whyTake(position, line, loses);
  return yield* whyDraw(position, line, loses);
}

/**
 * @param {Position} position
 * @param {readonly Move[]} line
 * @param {Loses} loses
 * @returns {Work<Why>}
 */
function* whyDraw(position, line, loses) {
  const removals = position.removals();
  const [goal] = nextFromTalon(position, line);
  if (!removals.length) return { reason: "nothing-to-take", cards: [goal] };
  return (
    partnerToLeave(position, line[0]) ??
    (yield* losingRemoval(position, loses)) ?? {
      reason: "pass-up",
      cards: [goal, ...cardsOf(removals[0])],
    }
  );
}

/**
 * @param {Position} position
 * @param {readonly Move[]} line
 * @param {Loses} loses
 * @returns {Work<Why>}
 */
function* whyTake(position, [move, ...rest], loses) {
  if (position.after(move).won) return { reason: "wins", cards: [] };
  return (
    freeKing(position, move) ??
    partnerToLeave(position, move) ??
    fromWaste(position, move, rest) ??
    lastPartner(position, move) ??
    (yield* onlyMove(position, move, loses)) ??
    freedCards(position, move) ?? { reason: "keeps-the-win", cards: [] }
  );
}

/**
 * @param {Position} position
 * @param {Move} move
 * @returns {Why | null}
 */
function freeKing(position, move) {
  const taken = cardsOf(move);
  const isFreeKing = taken.length === 1 && position.pyramid.includes(taken[0]);
  return isFreeKing ? { reason: "free-king", cards: [] } : null;
}

/**
 * A warning against a tempting removal that would strand a card.
 * @param {Position} position
 * @param {Move} hinted
 * @returns {Why | null}
 */
function partnerToLeave(position, hinted) {
  const taken = cardsOf(hinted);
  for (const removal of position.removals()) {
    const victim = stranded(position, removal);
    if (victim && !taken.includes(victim.partner)) {
      const reason = taken.length ? "take-and-leave" : "draw-and-leave";
      return { reason, cards: [victim.partner, victim.card] };
    }
  }
  return null;
}

/**
 * @param {Position} position
 * @param {Loses} loses
 * @returns {Work<Why | null>}
 */
function* losingRemoval(position, loses) {
  for (const removal of position.removals()) {
    if (yield* loses(removal)) return { reason: "taking-loses", cards: cardsOf(removal) };
  }
  return null;
}

/**
 * What taking the waste's top card does for the next talon card that the line uses.
 * @param {Position} position
 * @param {Move} move
 * @param {readonly Move[]} rest
 * @returns {Why | null}
 */
function fromWaste(position, move, rest) {
  if (!cardsOf(move).includes(position.waste.at(-1) ?? "")) return null;
  const after = position.after(move);
  const [wanted] = nextFromTalon(after, rest);
  if (!wanted) return null;
  if (wanted === after.waste.at(-1)) return { reason: "uncovers", cards: [wanted] };
  if (position.rules.draw === 1 || comesUp(position, wanted)) return null;
  return { reason: "regroups", cards: [wanted] };
}

/**
 * @param {Position} position
 * @param {Move} move
 * @returns {Why | null}
 */
function lastPartner(position, move) {
  for (const card of cardsOf(move)) {
    if (!position.pyramid.includes(card)) continue;
    const partner = onlyPartner(position, card);
    if (partner) return { reason: "only-partner", cards: [partner, card] };
  }
  return null;
}

/**
 * @param {Position} position
 * @param {Move} move
 * @param {Loses} loses
 * @returns {Work<Why | null>}
 */
function* onlyMove(position, move, loses) {
  const others = position.legalMoves().filter((other) => other !== move);
  if (!others.length) return null;
  for (const other of others) {
    if (!(yield* loses(other))) return null;
  }
  return { reason: "only-move", cards: [] };
}

/**
 * @param {Position} position
 * @param {Move} move
 * @returns {Why | null}
 */
function freedCards(position, move) {
  const cards = position.after(move).freedSince(position);
  return cards.length ? { reason: "frees", cards } : null;
}

/**
 * The stock and waste cards that a line takes, in turn.
 * @param {Position} position
 * @param {readonly Move[]} line
 */
const nextFromTalon = (position, line) =>
  line.flatMap(cardsOf).filter((card) => !position.pyramid.includes(card));

/**
 * Whether drawing, and nothing else, ever brings a card to hand.
 * @param {Position} start
 * @param {Card} card
 */
function comesUp(start, card) {
  let position = start;
  while (position.passNumber <= start.passNumber + 1) {
    if (position.atHand().includes(card)) return true;
    const move = position.stockMove();
    if (!move) break;
    position = position.after(move);
  }
  return false;
}
