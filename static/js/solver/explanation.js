/** Why a move loses and what to play instead: the one account that the guide and the review both give. */

import { cardValue, KING } from "../engine/cards.js";
import { cardsOf, RECYCLE } from "../engine/moves.js";
import { waitsFor } from "./partners.js";
import { hiddenIn, nextPass } from "./threes.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Doom } from "./doom.js" */
/** @import { Regrouping } from "./threes.js" */

/** Every cause, in the order in which they are tried. Beside each is its `card`, if it has one. */
export const CAUSES = /** @type {const} */ ([
  "needed", // The partner that the move took or covered, which a win gives to the card at risk.
  "shifted", // The card that the move took from the waste, which regroups the stock.
  "unshifted", // It is the better way that regroups the stock.
  "in-the-way", // A card that the better way takes, which helps to uncover the one at risk.
  "last-pass",
  "left-in-stock",
  "stuck",
]);

/**
 * @typedef {object} Cause
 * @property {(typeof CAUSES)[number]} cause
 * @property {Card | null} card
 * @property {Card[]} atRisk The cards that suffer by the move, if they can be named.
 * @property {Regrouping} [threes]
 */
/**
 * @typedef {object} Advice
 * @property {Move} played
 * @property {Move} instead It keeps the win.
 * @property {Pairing & { inStock: boolean } | null} savedFor A card that was taken, and a better partner.
 * @property {boolean} foreseeable Whether the cards that the player had seen showed that it loses.
 */
/** @typedef {Cause & Advice} Explanation */

/**
 * @typedef {object} Case What is known of a losing move.
 * @property {Position} position
 * @property {Move} played
 * @property {Doom | null} doom Of the position after it.
 * @property {boolean} byStock That position could be won if every card of the stock were at hand.
 * @property {Move[]} opening The first moves of `line`.
 * @property {Move[]} line It wins from `position`.
 * @property {readonly Card[]} unseen None of these is named.
 */
/** @typedef {{ card: Card, partner: Card }} Pairing A card, and what the line pairs it with. */

/** One sentence has no room for more. */
const MOST_NAMED = 2;
const QUEEN = KING - 1;

/**
 * @param {Case} whole
 * @returns {Omit<Explanation, "foreseeable">}
 */
export function explain(whole) {
  const { position, played, opening, line, unseen } = whole;
  // Where only the aces must go, a queen's needs would only puzzle.
  const aside =
    whole.doom?.strandsAnAce && whole.doom.cards.some((card) => cardValue(card) === QUEEN);
  const doom = aside ? null : whole.doom;
  const inSight = opening.flatMap(cardsOf).every((card) => !unseen.includes(card));
  const known = { ...whole, doom, opening: inSight ? opening : opening.slice(0, 1) };
  const rescues = pairingsOf(doom?.cards ?? [], known);
  const cause =
    needed(known, rescues) ??
    regrouped(known, rescues) ??
    inTheWay(known, rescues) ??
    leftOver(known, rescues);

  // Where the threes are the cause, only a partner whose taking shifts them is worth another name.
  const reached = known.opening.flatMap(cardsOf);
  const others = otherUses(known).filter(
    ({ card }) =>
      cause.cause !== "shifted" && (cause.cause !== "unshifted" || reached.includes(card)),
  );
  const saved = others.find(({ partner }) => partner === cause.card) ?? others[0];
  const savedFor = saved ? { ...saved, inStock: !position.pyramid.includes(saved.partner) } : null;
  return { ...cause, played, instead: line[0], savedFor };
}

/**
 * The cards of the stock and the waste that some moves take.
 * @param {Position} position
 * @param {readonly Move[]} moves
 */
const talonCards = ({ pyramid }, moves) =>
  moves.flatMap(cardsOf).filter((card) => !pyramid.includes(card));

/**
 * @param {Doom | null} doom
 * @param {readonly Card[]} unseen
 * @returns {Card[]} Its cards, if a sentence can say that one of them is always left.
 */
export function nameable(doom, unseen = []) {
  const cards = doom?.cards ?? [];
  return cards.length <= MOST_NAMED && !cards.some((card) => unseen.includes(card)) ? cards : [];
}

/**
 * Those that the line makes of some cards, as far as the player has seen both.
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

/**
 * The other partners that the line finds for the cards that the losing move took.
 * @param {Case} known
 */
function otherUses(known) {
  const taken = cardsOf(known.played);
  return pairingsOf(taken, known).filter(({ partner }) => !taken.includes(partner));
}

/**
 * @param {Case} known
 * @param {Pairing[]} rescues
 * @returns {Cause | undefined}
 */
function needed({ played, opening }, rescues) {
  const taken = cardsOf(played);
  // A draw takes nothing, but it can pass a pair that is there to be taken.
  const spoilt = taken.length ? taken : cardsOf(opening[0]);
  const rescue = rescues.find(({ partner }) => spoilt.includes(partner));
  return rescue && { cause: "needed", card: rescue.partner, atRisk: [rescue.card] };
}

/**
 * Where three are drawn, and the losing move and the better one leave the stock in different threes.
 * @param {Case} known
 * @param {Pairing[]} rescues
 * @returns {Cause | undefined}
 */
function regrouped(known, rescues) {
  const { position, played, doom, byStock, opening, line, unseen } = known;
  if (!byStock || position.rules.draw === 1 || position.rules.passes) return undefined;
  const [[taken], [better]] = [talonCards(position, [played]), talonCards(position, opening)];
  if (taken === better) return undefined;

  const [thisPass, nextOne = []] = passesOf(line);
  const after = position.after(played);
  const before = opening.slice(0, thisPass.length).reduce((now, move) => now.after(move), position);
  // A card is not missed if another of its rank comes up in its place.
  const ranksUp = nextPass(after).flatMap((cards) => cards.slice(-1).map(cardValue));
  const hidden = hiddenIn(before, after).filter((card) => !ranksUp.includes(cardValue(card)));
  const used = talonCards(position, nextOne).filter((card) => hidden.includes(card));
  const missed = pairingsOf(used, known);
  const shown =
    missed.find(({ card }) => card === better) ??
    missed.find(({ card }) => rescues.some(({ partner }) => partner === card)) ??
    missed[0];
  const threes = { card: shown?.card, withMove: nextPass(after), without: nextPass(before) };
  return {
    cause: taken ? "shifted" : "unshifted",
    card: taken ?? null,
    atRisk: shown ? [shown.partner] : nameable(doom, unseen),
    threes: shown && !unseen.length ? threes : undefined,
  };
}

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

/**
 * @param {Case} known
 * @param {Pairing[]} rescues
 * @returns {Cause | undefined}
 */
function inTheWay(known, rescues) {
  const { position, played, opening } = known;
  const atOnce = cardsOf(opening[0]);
  const cleared = atOnce.length ? atOnce : otherUses(known).map(({ partner }) => partner);
  const wanted = rescues.flatMap(({ card, partner }) => [card, partner]);
  // Best is a card that the losing move did nothing to uncover.
  const neglected = wanted.filter((upper) =>
    cardsOf(played).every((lower) => !waitsFor(position, upper, lower)),
  );
  for (const upper of [...neglected, ...wanted]) {
    const card = cleared.find(
      (lower) => !cardsOf(played).includes(lower) && waitsFor(position, upper, lower),
    );
    if (card && cardValue(card) !== KING) return { cause: "in-the-way", card, atRisk: [upper] };
  }
  return undefined;
}

/**
 * @param {Case} known
 * @param {Pairing[]} rescues
 * @returns {Cause}
 */
function leftOver({ position: { rules, pyramid }, doom, unseen }, rescues) {
  const atRisk = nameable(doom, unseen);
  const tooLate = (doom?.partners ?? []).filter(({ fate }) => fate === "late" || fate === "buried");
  const late = rescues.find(({ partner }) => tooLate.some(({ card }) => card === partner));
  if (late && rules.passes) return { cause: "last-pass", card: null, atRisk: [late.card] };
  const inStock = atRisk.length > 0 && !atRisk.some((card) => pyramid.includes(card));
  return { cause: inStock && rules.clearAll ? "left-in-stock" : "stuck", card: null, atRisk };
}
