/** What the engine will not do, in words. The twin of `games/engine/refusals.py`. */

import { cardValue } from "../engine/cards.js";
import { LAST_NUMBER } from "../engine/deals.js";
import { plainText, sentence, theCard, theCards } from "./cards.js";
import { gettext } from "./gettext.js";

/** @import { Problem } from "../engine/errors.js" */
/** @import { Words } from "./cards.js" */

/**
 * @param {Problem} problem
 * @returns {Words} A sentence without its full stop.
 */
export function explain(problem) {
  switch (problem.reason) {
    case "already-won":
      return gettext("The game is already won");
    case "covered": {
      const [card, ...covers] = problem.cards;
      const values = { card: theCard(card), covers: theCards(covers) };
      // Translators: a card is "the 9 of clubs". One that opens a sentence is given a capital.
      return sentence(gettext("%(card)s is still covered by %(covers)s"), values);
    }
    case "lower-in-waste":
      return gettext("Only the top card of the waste can be played");
    case "in-stock":
      return sentence(gettext("%(card)s is still in the stock"), {
        card: theCard(problem.cards[0]),
      });
    case "removed":
      return sentence(gettext("%(card)s has already been removed"), {
        card: theCard(problem.cards[0]),
      });
    case "no-stock":
      return gettext("This game has no stock");
    case "stock-empty":
      return gettext("The stock is empty");
    case "stock-not-empty":
      return gettext("The stock still has cards to draw");
    case "last-pass":
      return gettext("That was the last pass");
    case "no-cards":
      return gettext("The stock and the waste are empty");
    case "not-a-king":
      return gettext("Only a king leaves alone");
    case "not-thirteen": {
      const [first, second] = problem.cards.map(cardValue);
      const values = { first, second, total: first + second };
      return gettext("%(first)d and %(second)d make %(total)d, not 13", values);
    }
    case "nothing-to-undo":
      return gettext("There is nothing to undo");
    case "nothing-to-redo":
      return gettext("There is nothing to redo");
    case "not-a-move":
      return gettext("“%(text)s” is not a move", { text: problem.text });
    case "not-a-deal":
      return gettext("A deal is a number from 1 to %(last)d, or 52 cards run together", {
        last: LAST_NUMBER,
      });
    case "not-a-rule-set":
      return gettext("“%(text)s” is not a rule set", { text: problem.text });
    case "game-not-here":
      return gettext("That game is not on this device");
    case "daily-not-here":
      return gettext("That daily is not on this device yet");
  }
}

/** @param {Problem} problem */
export function explainWithFullStop(problem) {
  // Translators: adds the full stop to a whole sentence, such as "That game is not on this device".
  return gettext("%(sentence)s.", { sentence: plainText(explain(problem)) });
}

/**
 * Why the table holds another game than the one that the address names.
 * @param {Problem} problem
 */
export function explainAnotherGame(problem) {
  switch (problem.reason) {
    case "not-a-deal":
      return gettext(
        "A deal is a number from 1 to %(last)d, or 52 cards run together, so here is another game.",
        { last: LAST_NUMBER },
      );
    case "not-a-rule-set":
      return gettext("“%(text)s” is not a rule set, so here is another game.", {
        text: problem.text,
      });
    case "daily-not-here":
      return gettext("That daily is not on this device yet, so here is another game.");
    default:
      return gettext("That game is not on this device, so here is another game.");
  }
}
