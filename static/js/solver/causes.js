/**
 * The link between a losing move and its loss, as a player can follow it. Each is found by setting the
 * move against one win. A new cause needs its sentence in `words/explanation.js`.
 */

import { cardValue, KING } from "../engine/cards.js";
import { cardsOf, RECYCLE } from "../engine/moves.js";
import { waitsFor, withinReach } from "./partners.js";
import { hiddenIn, nextPass } from "./threes.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Doom } from "./doom.js" */
/** @import { Regrouping } from "./threes.js" */

/** In the order in which they are tried. Beside each is its `card`, if it has one. */
export const CAUSES = /** @type {const} */ ([
  "needed", // The partner that the move took or covered, which is the doomed card's last.
  "short", // None: the move took a partner, and left too few for the doomed cards, which are of a rank.
  "shifted", // The card that the move took from the waste, which regroups the stock.
  "unshifted", // The one that the win takes from there, where the move took none.
  "in-the-way", // A card that the win takes, which helps to uncover the one at risk.
  "spared", // A card that the move took, which the win gives to another.
  "stuck",
]);

/**
 * @typedef {object} Cause
 * @property {(typeof CAUSES)[number]} cause
 * @property {Card | null} card
 * @property {Card[]} atRisk The cards that suffer by the move, if they can be named.
 * @property {Card} [missed] The partner that the next pass would have brought up for one of those.
 * @property {Regrouping} [threes]
 * @property {Pairing} [savedFor] A card that the move took, and the partner to wait for.
 */
/**
 * @typedef {object} Case What is known of a losing move.
 * @property {Position} position
 * @property {Move} played
 * @property {Doom | null} doom Of the position after it.
 * @property {boolean} byStock That position could be won if every card of the stock were at hand.
 * @property {Move[]} opening The first moves of `line`: one, or else draws and then a pair.
 * @property {Move[]} line It wins from `position`.
 * @property {readonly Card[]} unseen None of these is named.
 */
/** @typedef {{ card: Card, partner: Card }} Pairing A card, and what the win pairs it with. */

/** One sentence has no room for more. */
const MOST_NAMED = 2;

/**
 * @param {Case} known
 * @returns {Cause}
 */
export function causeOf(known) {
  const found = needed(known) ?? regrouped(known) ?? inTheWay(known) ?? spared(known);
  return found ?? { cause: "stuck", card: null, atRisk: nameable(known.doom, known.unseen) };
}

/**
 * @param {Doom | null} doom
 * @param {readonly Card[]} unseen
 * @returns {Card[]} Its cards, if a sentence can say that one of them is always left.
 */
export function nameable(doom, unseen = []) {
  const cards = doom?.cards ?? [];
  // A king needs no partner, so to hear that one is left would only puzzle.
  const plain = cards.every((card) => !unseen.includes(card) && cardValue(card) !== KING);
  return plain && cards.length <= MOST_NAMED ? cards : [];
}

/** @type {(known: Case) => Cause | undefined} */
function needed(known) {
  const taken = cardsOf(known.played);
  // A draw takes nothing, but it can pass a pair that is there to be taken.
  const spoilt = taken.length ? taken : cardsOf(known.opening[0]);
  const rescue = rescues(known).find(({ partner }) => spoilt.includes(partner));
  if (!rescue) return undefined;
  const doomed = known.doom?.cards ?? [];
  // With another partner in reach, some other win might do without this one.
  const only = doomed.length === 1 && withinReach(known.position, rescue.card).length === 1;
  if (only) return { cause: "needed", card: rescue.partner, atRisk: doomed };
  const atRisk = nameable(known.doom, known.unseen);
  const savedFor = { card: rescue.partner, partner: rescue.card };
  const rivals = new Set(atRisk.map(cardValue)).size === 1;
  return rivals ? { cause: "short", card: null, atRisk, savedFor } : undefined;
}

/**
 * Where three are drawn, and the losing move and the win leave the stock in different threes.
 * @type {(known: Case) => Cause | undefined}
 */
function regrouped(known) {
  const { position, played, doom, byStock, opening, line, unseen } = known;
  if (!byStock || position.rules.draw === 1 || position.rules.passes) return undefined;
  const [thisPass, nextOne = []] = passesOf(line);
  const after = position.after(played);
  const before = opening.slice(0, thisPass.length).reduce((now, move) => now.after(move), position);
  const [[taken], [better]] = [talonCards(position, [played]), talonCards(position, opening)];
  if (taken ? !hiddenIn(before, after).length : !better) return undefined;

  const hidden = outOfReach(before, after);
  const missed = pairingsOf(talonCards(position, nextOne), known).filter(
    ({ card, partner }) => hidden.includes(card) && !cardsOf(played).includes(partner),
  );
  const shown = missed.find(({ partner }) => doom?.cards.includes(partner)) ?? missed[0];
  const sole = doom?.cards.length === 1 ? nameable(doom, unseen) : [];
  const threes = { card: shown?.card, withMove: nextPass(after), without: nextPass(before) };
  return {
    cause: taken ? "shifted" : "unshifted",
    card: taken ?? better,
    atRisk: shown ? [shown.partner] : sole,
    missed: shown?.card,
    threes: shown && !unseen.length ? threes : undefined,
    savedFor: taken ? undefined : otherUses(known).find(({ partner }) => partner === better),
  };
}

/**
 * The cards that the next pass plainly loses: no other of their rank comes up instead, and what covers
 * them is no king, which could simply be taken.
 * @param {Position} before
 * @param {Position} after
 */
function outOfReach(before, after) {
  const inReach = nextPass(after).flatMap((cards) => {
    const others = cards.filter((card) => cardValue(card) !== KING);
    return others.slice(-1).map(cardValue);
  });
  return hiddenIn(before, after).filter((card) => !inReach.includes(cardValue(card)));
}

/**
 * It speaks only of a card that the losing move did nothing to uncover.
 * @type {(known: Case) => Cause | undefined}
 */
function inTheWay(known) {
  const { position, played, opening } = known;
  const neglected = rescues(known)
    .flatMap(({ card, partner }) => [card, partner])
    .filter((upper) => cardsOf(played).every((lower) => !waitsFor(position, upper, lower)));
  const atOnce = cardsOf(opening[0]);
  const cleared = atOnce.length ? atOnce : otherUses(known).map(({ partner }) => partner);
  for (const upper of neglected) {
    const card = cleared.find((lower) => waitsFor(position, upper, lower));
    if (!card || cardValue(card) === KING) continue;
    const savedFor = otherUses(known).find(({ partner }) => partner === card);
    return { cause: "in-the-way", card, atRisk: [upper], savedFor };
  }
  return undefined;
}

/** @type {(known: Case) => Cause | undefined} */
function spared(known) {
  const atOnce = cardsOf(known.opening[0]);
  const later = otherUses({ ...known, unseen: [] }).find(({ card }) => !atOnce.includes(card));
  const atRisk = later && !known.unseen.includes(later.partner) ? [later.partner] : [];
  return later && { cause: "spared", card: later.card, atRisk };
}

/**
 * Those that the win makes of some cards, as far as the player has seen both.
 * @param {readonly Card[]} wanted
 * @param {Case} known
 * @returns {Pairing[]}
 */
const pairingsOf = (wanted, { line, unseen }) =>
  line.map(cardsOf).flatMap((cards) => {
    const card = cards.find((each) => wanted.includes(each));
    const partner = cards.find((each) => each !== card);
    const seen = !cards.some((each) => unseen.includes(each));
    return card && partner && seen ? [{ card, partner }] : [];
  });

/** @param {Case} known */
const rescues = (known) => pairingsOf(known.doom?.cards ?? [], known);

/**
 * The other partners that the win finds for the cards that the losing move took.
 * @param {Case} known
 */
function otherUses(known) {
  const taken = cardsOf(known.played);
  return pairingsOf(taken, known).filter(({ partner }) => !taken.includes(partner));
}

/**
 * The cards of the stock and the waste that some moves take.
 * @param {Position} position
 * @param {readonly Move[]} moves
 */
const talonCards = ({ pyramid }, moves) =>
  moves.flatMap(cardsOf).filter((card) => !pyramid.includes(card));

/**
 * A line's moves, a pass at a time.
 * @param {readonly Move[]} line
 */
function passesOf(line) {
  /** @type {Move[][]} */
  const passes = [[]];
  for (const move of line) {
    if (move === RECYCLE) passes.push([]);
    else passes[passes.length - 1].push(move);
  }
  return passes;
}
