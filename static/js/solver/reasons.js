/** One true sentence on why the first move of a winning line is right. The most telling one wins. */

import { cardName } from "../engine/cards.js";
import { cardsOf } from "../engine/moves.js";
import { the } from "../words/hints.js";
import { onlyPartner, stranded } from "./partners.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Analyst, Work } from "./analyst.js" */

/** For proving that other moves lose. What is not proved within it is not said. */
const SIDE_SEARCH = 5_000;

/**
 * @param {Analyst} analyst
 * @param {Position} position
 * @param {readonly Move[]} line
 * @returns {Work<string>}
 */
export function* reason(analyst, position, line) {
  const budget = { positions: SIDE_SEARCH };
  /** @param {Move} move */
  function* loses(move) {
    return (yield* analyst.verdict(position.after(move), budget)) === "unwinnable";
  }
  return yield* (cardsOf(line[0]).length ? whyTake : whyDraw)(position, line, loses);
}

/**
 * @param {Position} position
 * @param {readonly Move[]} line
 * @param {(move: Move) => Work<boolean>} loses
 */
function* whyDraw(position, line, loses) {
  const removals = position.removals();
  const goal = the(nextFromTalon(position, line)[0]);
  if (!removals.length) return `Nothing can be taken yet, so draw until ${goal} comes up.`;
  const warning = needed(position, line[0]);
  if (warning) return warning;
  for (const removal of removals) {
    if (yield* loses(removal))
      return `Keep drawing: taking ${the(...cardsOf(removal))} now would lose.`;
  }
  return `Pass up ${the(...cardsOf(removals[0]))} for now, and draw until ${goal} comes up.`;
}

/**
 * @param {Position} position
 * @param {readonly Move[]} line
 * @param {(move: Move) => Work<boolean>} loses
 */
function* whyTake(position, [move, ...rest], loses) {
  const after = position.after(move);
  const taken = cardsOf(move);
  if (after.won) return "This wins the game.";
  if (taken.length === 1 && position.pyramid.includes(taken[0])) {
    return "A free king in the pyramid is always safe to take.";
  }
  const telling =
    needed(position, move) ?? fromWaste(position, move, rest) ?? lastChance(position, taken);
  if (telling) return telling;

  const others = position.legalMoves().filter((other) => other !== move);
  let only = others.length > 0;
  for (const other of others) only &&= yield* loses(other);
  if (only) return "Every other move loses.";

  const free = position.freeCards();
  const freed = after.freeCards().filter((card) => !free.includes(card));
  return freed.length ? `This frees ${the(...freed)}.` : "This keeps the game winnable.";
}

/**
 * A warning against a tempting removal that would strand a card.
 * @param {Position} position
 * @param {Move} hinted
 */
function needed(position, hinted) {
  for (const removal of position.removals()) {
    const victim = stranded(position, removal);
    if (victim && !cardsOf(hinted).includes(victim.partner)) {
      const lead = cardsOf(hinted).length ? "Take this" : "Keep drawing";
      return `${lead}, and leave ${the(victim.partner)}: ${the(victim.card)} needs it.`;
    }
  }
  return null;
}

/**
 * @param {Position} position
 * @param {Card[]} taken
 */
function lastChance(position, taken) {
  for (const card of taken) {
    const partner = position.pyramid.includes(card) && onlyPartner(position, card);
    if (partner) return `The ${cardName(partner)} is the only partner left for ${the(card)}.`;
  }
  return null;
}

/**
 * What taking the waste's top card does for the next talon card that the line uses.
 * @param {Position} position
 * @param {Move} move
 * @param {readonly Move[]} rest
 */
function fromWaste(position, move, rest) {
  if (!cardsOf(move).includes(position.waste.at(-1) ?? "")) return null;
  const after = position.after(move);
  const [wanted] = nextFromTalon(after, rest);
  if (!wanted) return null;
  if (wanted === after.waste.at(-1)) return `This uncovers ${the(wanted)} in the waste.`;
  if (position.rules.draw === 1 || comesUp(position, wanted)) return null;
  return `Taking this regroups the stock and brings up ${the(wanted)}.`;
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
