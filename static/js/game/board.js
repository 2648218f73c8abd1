/** A position, as the board shows it. The twin of `games/table/board.py`. */

import { DRAW, RECYCLE } from "../engine/moves.js";
import { bareCard, theCard } from "../words/cards.js";
import { gettext, ngettext } from "../words/gettext.js";
import { isSame, placesIn } from "./places.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { History } from "../engine/history.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { Place } from "./places.js" */
/** @typedef {ReturnType<typeof buttonOf>} Button */
/** @typedef {ReturnType<typeof boardOf>} Board */

/**
 * @param {History} history
 * @param {string} game
 * @param {Position} [since] Leaves out the cards that were the same there, and the stock if that was.
 */
export function boardOf({ position, rules, deal, log }, game = "", since = undefined) {
  const places = placesIn(position);
  const earlier = since && placesIn(since);
  const cards = [];
  for (const card of deal.cards) {
    const place = places.get(card);
    if (place && !isSame(place, earlier?.get(card))) cards.push(buttonOf(card, place));
  }
  return {
    game,
    log: log.join(" "),
    rules: rules.name,
    deal: deal.code,
    status: /** @type {string} */ (position.status),
    score: String(position.score),
    cards,
    stock: since && stockState(since) === stockState(position) ? null : stockOf(position),
  };
}

/**
 * A card's attributes.
 * @param {Card} card
 * @param {Place} place
 */
const buttonOf = (card, place) => ({
  card,
  pile: place.pile,
  area: place.area,
  row: String(place.row),
  col: String(place.col),
  across: String(place.across),
  face: place.face,
  label: labelOf(card, place),
  tabindex: String(place.playable ? 0 : -1),
});

/**
 * @param {Card} card
 * @param {Place} place
 */
function labelOf(card, place) {
  const { pile, face } = place;
  if (face === "down") return "";
  const values = { card: bareCard(card).name };
  if (pile === "pyramid") return layoutLabel(values.card, place);
  if (pile === "stock") return gettext("%(card)s, top of the stock", values);
  if (pile === "removed") return gettext("%(card)s, removed", values);
  if (face === "live") return gettext("%(card)s, top of the waste", values);
  return gettext("%(card)s, lower in the waste", values);
}

/**
 * @param {string} card Its name.
 * @param {Place} place
 */
function layoutLabel(card, place) {
  const [row, column] = [place.row + 1, place.col + 1];
  const [left, right] = place.covers.map((cover) => theCard(cover).name);
  if (place.area === "columns") {
    if (!left) return gettext("%(card)s, column %(column)d, free", { card, column });
    const values = { card, column, cover: left };
    return gettext("%(card)s, column %(column)d, covered by %(cover)s", values);
  }
  // Translators: what a screen reader calls a card, as in "9 of clubs, row 7, free".
  if (!left) return gettext("%(card)s, row %(row)d, free", { card, row });
  if (!right)
    return gettext("%(card)s, row %(row)d, covered by %(cover)s", { card, row, cover: left });
  return gettext("%(card)s, row %(row)d, covered by %(left)s and %(right)s", {
    card,
    row,
    left,
    right,
  });
}

/** @param {Position} position */
const stockState = (position) =>
  [position.stockMove(), position.stock.length, position.passNumber].join();

/** @param {Position} position */
function stockOf(position) {
  const move = position.stockMove();
  const count = position.stock.length;
  // Translators: how many cards the stock holds.
  const left = ngettext("%(count)d left", "%(count)d left", count, { count });
  const passes = passesLabel(position);
  return { does: move ?? "spent", label: stockLabel(move, { left, passes }), left, passes };
}

/** @param {Position} position */
function passesLabel({ passNumber, rules }) {
  const values = { number: passNumber, limit: rules.passes };
  // Translators: a pass is one time through the stock.
  if (rules.passes) return gettext("Pass %(number)d of %(limit)d", values);
  return gettext("Pass %(number)d", values);
}

/**
 * @param {string | null} move
 * @param {{ left: string, passes: string }} counters
 */
function stockLabel(move, counters) {
  // Translators: as in "Draw. 24 left. Pass 1 of 3".
  if (move === DRAW) return gettext("Draw. %(left)s. %(passes)s", counters);
  if (move === RECYCLE) return gettext("Turn the waste over. %(left)s. %(passes)s", counters);
  return gettext("No more cards to draw. %(left)s. %(passes)s", counters);
}
