/** Draws the stock's threes with a losing move and without it, around the card that is needed. */

import { element } from "../../site/dom.js";
import { chip, illustrate, span } from "../../table/chips.js";
import { sentence, theCard } from "../../words/cards.js";
import { gettext } from "../../words/gettext.js";

/** @import { Card } from "../../engine/cards.js" */
/** @import { Regrouping } from "../../solver/threes.js" */

/** As many as a small phone has room for. */
const SHOWN = 3;

/** @param {Regrouping} regrouping */
export function captions({ card }) {
  // Translators: each is one line on a small phone, above some cards of the stock in threes.
  const under = gettext("Next pass, your way: %(card)s is covered.");
  const up = gettext("Next pass, the better way: %(card)s is on top.");
  return [under, up].map((message) => sentence(message, { card: theCard(card) }));
}

/** @param {Regrouping} regrouping */
export function drawThrees(regrouping) {
  const { card, withMove, without } = regrouping;
  const at = without.findIndex((cards) => cards.includes(card));
  const first = Math.max(0, Math.min(at - 1, without.length - SHOWN));
  const shown = [withMove, without].map((threes) => threes.slice(first, first + SHOWN));
  return captions(regrouping).map((words, row) => {
    const caption = element("figcaption");
    illustrate(caption, words);
    return element("figure", {}, caption, strip(shown[row], card));
  });
}

/**
 * @param {Card[][]} threes
 * @param {Card} wanted
 */
function strip(threes, wanted) {
  const piles = threes.map((cards) => {
    const chips = cards.map((card) => {
      const drawn = chip(card);
      drawn.classList.toggle("wanted", card === wanted);
      return drawn;
    });
    return span("three", ...chips);
  });
  const drawing = span("threes", ...piles);
  drawing.setAttribute("aria-hidden", "true");
  return drawing;
}
