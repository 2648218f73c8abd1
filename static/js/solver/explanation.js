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

/** Every cause, in the order in which they are tried. Beside each are its `card` and its `atRisk`. */
export const CAUSES = /** @type {const} */ ([
  "needed", // The partner that the move took or covered, and the card that a win gives it to.
  "shifted", // A card that the stock then hides, if one can be named, and any card that needs it.
  "unshifted", // The same, where it is the better move that takes a card from the stock.
  "in-the-way", // The card that the better move takes, and one further up that it helps to uncover.
  "last-pass", // A partner that the passes do not reach in time, and the card that needs it.
  "stuck", // None, and the cards of which one is always left, if they can be named.
]);

/**
 * @typedef {object} Cause
 * @property {(typeof CAUSES)[number]} cause
 * @property {Card | null} card
 * @property {Card[]} atRisk
 * @property {Card} [shifts] The card of the stock or waste whose going shifts the others.
 * @property {Regrouping} [threes]
 */
/**
 * @typedef {object} Advice
 * @property {Move} played
 * @property {Move[]} instead One move that keeps the win, or else draws and then a pair.
 * @property {Card | null} awaited The card of that pair which the draws bring up.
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
/** @typedef {{ card: Card, partner: Card }} Rescue A doomed card, and what the line pairs it with. */

/** One sentence has no room for more. */
const MOST_NAMED = 2;

/**
 * @param {Case} whole
 * @returns {Omit<Explanation, "foreseeable">}
 */
export function explain(whole) {
  const { position, played, doom, opening, line, unseen } = whole;
  const seen = (/** @type {Card} */ card) => !unseen.includes(card);
  // Draws to a card that has not been seen are advised one at a time.
  const instead = opening.flatMap(cardsOf).every(seen) ? opening : opening.slice(0, 1);
  const known = { ...whole, opening: instead };
  const rescues = rescuesIn(line, doom?.cards ?? []).filter(
    ({ card, partner }) => seen(card) && seen(partner),
  );
  const cause = needed(known, rescues) ??
    regrouped(known, rescues) ??
    inTheWay(known, rescues) ??
    lastPass(known, rescues) ?? { cause: "stuck", card: null, atRisk: nameable(doom, unseen) };
  const drawnTo = instead.length > 1 ? talonCards(position, instead) : [];
  const awaited = drawnTo.find((card) => !position.atHand().includes(card)) ?? drawnTo[0] ?? null;
  return { ...cause, played, instead, awaited };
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
 * @param {readonly Move[]} line
 * @param {readonly Card[]} doomed
 * @returns {Rescue[]}
 */
const rescuesIn = (line, doomed) =>
  line.map(cardsOf).flatMap((cards) => {
    const card = cards.find((each) => doomed.includes(each));
    const partner = cards.find((each) => each !== card);
    return card && partner ? [{ card, partner }] : [];
  });

/**
 * @param {Case} known
 * @param {Rescue[]} rescues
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
 * @param {Rescue[]} rescues
 * @returns {Cause | undefined}
 */
function regrouped(known, rescues) {
  const { position, played, byStock, opening, line, unseen } = known;
  if (!byStock || position.rules.draw === 1 || position.rules.passes) return undefined;
  const [[taken], [better]] = [talonCards(position, [played]), talonCards(position, opening)];
  if (taken === better) return undefined;

  const [thisPass, nextOne = []] = passesOf(line);
  const after = position.after(played);
  const before = opening.slice(0, thisPass.length).reduce((now, move) => now.after(move), position);
  const hidden = hiddenIn(before, after).filter((card) => !unseen.includes(card));
  const used = talonCards(position, nextOne).filter((card) => hidden.includes(card));
  const shown = used.includes(better) ? [better] : used;
  const rescue = rescues.find(
    ({ partner }) => neverComesUp(known, partner) && (!shown.length || shown.includes(partner)),
  );
  const card = rescue?.partner ?? shown[0] ?? null;
  const threes = { card, withMove: nextPass(after), without: nextPass(before) };
  return {
    cause: taken ? "shifted" : "unshifted",
    shifts: taken ?? better,
    card,
    atRisk: rescue ? [rescue.card] : [],
    threes: shown.length && !unseen.length ? threes : undefined,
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
 * @param {Rescue[]} rescues
 * @returns {Cause | undefined}
 */
function inTheWay({ position, played, opening }, rescues) {
  const cleared = opening
    .flatMap(cardsOf)
    .filter((card) => position.pyramid.includes(card) && !cardsOf(played).includes(card));
  const wanted = rescues.flatMap(({ card, partner }) => [card, partner]);
  // Best is a card that the losing move did nothing to uncover.
  const neglected = wanted.filter((upper) =>
    cardsOf(played).every((lower) => !waitsFor(position, upper, lower)),
  );
  for (const upper of [...neglected, ...wanted]) {
    const card = cleared.find((lower) => waitsFor(position, upper, lower));
    if (card && cardValue(card) !== KING) return { cause: "in-the-way", card, atRisk: [upper] };
  }
  return undefined;
}

/**
 * @param {Case} known
 * @param {Rescue[]} rescues
 * @returns {Cause | undefined}
 */
function lastPass(known, rescues) {
  if (!known.position.rules.passes) return undefined;
  const rescue = rescues.find(({ partner }) => neverComesUp(known, partner));
  return rescue && { cause: "last-pass", card: rescue.partner, atRisk: [rescue.card] };
}

/**
 * Whether it is proved that a partner never comes to the top while the doomed card is free.
 * @param {Case} known
 * @param {Card} partner
 */
const neverComesUp = ({ doom }, partner) =>
  Boolean(
    doom?.partners.some(({ card, fate }) => card === partner && ["buried", "late"].includes(fate)),
  );
