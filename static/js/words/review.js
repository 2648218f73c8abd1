/** What a review says at each step. */

import { cardsOf, DRAW, RECYCLE } from "../engine/moves.js";
import { whenLost } from "../solver/turning-point.js";
import { explainAdvice } from "./advice.js";
import { paragraph, sentence, theCard, theCards } from "./cards.js";
import { explainDoom } from "./doom.js";
import { gettext, LANGUAGE, ngettext } from "./gettext.js";
import { explainWhy, instruction } from "./hints.js";

/** @import { History } from "../engine/history.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { LosingMove, Loss, Rescue } from "../solver/loss.js" */
/** @import { Detour, Escape, Win } from "../solver/win.js" */
/** @import { Words } from "./cards.js" */

/** @param {number} points */
const percent = (points) => (points / 100).toLocaleString(LANGUAGE, { style: "percent" });

/** @type {Record<LosingMove["judgement"], (withOdds: boolean) => string>} */
const JUDGEMENTS = {
  mistake: (withOdds) =>
    withOdds
      ? // Translators: the move is its cards, "a draw" or "turning the waste". Odds are percentages.
        gettext("Move %(number)d, %(move)s, was a mistake: odds fell from %(best)s to %(odds)s.")
      : gettext("Move %(number)d, %(move)s, was a mistake."),
  gamble: () =>
    gettext(
      "Move %(number)d, %(move)s, was a gamble on unseen cards: odds fell from %(best)s to %(odds)s.",
    ),
  luck: (withOdds) =>
    withOdds
      ? gettext(
          "Move %(number)d, %(move)s, was bad luck: at %(odds)s to win, it was a fair choice.",
        )
      : gettext("Move %(number)d, %(move)s, lost. The search cannot tell if you could have known."),
};

/**
 * @param {readonly Move[]} moves
 * @param {number} step The moves played so far.
 * @param {Loss | null} loss Null while the search is at work.
 * @returns {Words[]} A line each.
 */
export function onLoss(moves, step, loss) {
  if (!loss) return [lastMove(moves, step), gettext("Looking for the turning point…")];
  const { losingMove, doom, lastWinnable, firstLost } = loss;
  if (losingMove && step === lastWinnable) {
    const reason = doom
      ? explainDoom(doom, losingMove.judgement === "mistake")
      : [gettext("After it, no line of play could win.")];
    return [judgement(losingMove, step + 1), ...reason];
  }
  if (doom && !losingMove && step === firstLost) {
    return [explainWhy(whenLost(loss)), ...explainDoom(doom, false)];
  }
  return [lastMove(moves, step), outlook(loss, step)];
}

/**
 * @param {History} game
 * @param {number} step
 * @param {Win | null} win Null while the search is at work.
 * @param {number | null} par
 * @returns {Words[]} A line each.
 */
export function onWin({ moves, rules }, step, win, par) {
  const detour = win?.detours.find((each) => each.step === step);
  const escaped = win?.escapes.find((each) => each.step === step);
  const lines = [
    ...(escaped ? takenBack(escaped, !detour) : []),
    ...(detour ? [cost(detour, moves[step]), explainAdvice(detour.advice)] : []),
  ];
  if (step !== 0 && step !== moves.length) return lines.length ? lines : [lastMove(moves, step)];
  if (!rules.hasPar) return [wonIn(moves.length), ...(lines.length || !win ? lines : marks(win))];
  const result = paragraph([wonIn(moves.length), againstPar(moves.length, par)]);
  return [result, ...(lines.length ? lines : marks(win))];
}

/** @param {LosingMove} losingMove After bad luck, the advice is for a player who now knows the stock. */
export function onAdvice({ advice, rescue, judgement: verdict }) {
  const sentences = [explainAdvice(advice)];
  // Translators: comes before a sentence of advice.
  if (verdict === "luck") sentences.unshift([gettext("With hindsight:")]);
  if (!rescue || [...advice.cards, ...advice.goal].includes(rescue.card))
    return paragraph(sentences);
  const cards = { card: theCard(rescue.card), partner: theCard(rescue.partner) };
  // Translators: follows a sentence of advice. The first card is the one that was trapped.
  return paragraph([...sentences, sentence(gettext("That way %(card)s gets %(partner)s."), cards)]);
}

/**
 * @param {readonly Move[]} moves From the start of the game to the end of some advice.
 * @param {number} from How many of them are the player's own.
 * @param {number} step
 * @param {Rescue | null} rescue
 */
export function onStretch(moves, from, step, rescue) {
  if (step < from) return lastMove(moves, step);
  if (step === moves.length && !rescue) return gettext("That was the way to a win.");
  if (step === moves.length && rescue) {
    return sentence(gettext("That saves %(card)s, and the game."), { card: theCard(rescue.card) });
  }
  const move = moves[step];
  return paragraph([gettext("Move %(number)d.", { number: step + 1 }), instruction(move)]);
}

/**
 * @param {readonly Move[]} moves
 * @param {number} step
 */
export function lastMove(moves, step) {
  if (step === 0) return gettext("The cards as dealt.");
  const move = moves[step - 1];
  const values = { number: step, total: moves.length };
  if (move === DRAW) return gettext("Move %(number)d of %(total)d: drawing.", values);
  if (move === RECYCLE)
    return gettext("Move %(number)d of %(total)d: turning the waste over.", values);
  const cards = theCards(cardsOf(move));
  return sentence(gettext("Move %(number)d of %(total)d: taking %(cards)s."), { ...values, cards });
}

/**
 * @param {Loss} loss
 * @param {number} step
 */
function outlook(loss, step) {
  const { lastWinnable, firstLost } = loss;
  if (firstLost !== null && step >= firstLost) return explainWhy(whenLost(loss));
  if (lastWinnable !== null && step <= lastWinnable) return gettext("It can still be won.");
  return gettext("The search cannot tell whether a win is left.");
}

/** @param {Move} move */
function named(move) {
  // Translators: names a move, as in "Move 8, a draw, was a mistake."
  if (move === DRAW) return gettext("a draw");
  return move === RECYCLE ? gettext("turning the waste") : theCards(cardsOf(move));
}

/**
 * @param {LosingMove} losingMove
 * @param {number} number Of the move, counting from 1.
 */
function judgement({ played, judgement: verdict, odds }, number) {
  const values = {
    number,
    move: named(played),
    // The real order was lost, however many of the others were won.
    odds: percent(Math.min(odds?.played ?? 0, 99)),
    best: percent(odds?.best ?? 0),
  };
  return sentence(JUDGEMENTS[verdict](Boolean(odds)), values);
}

/**
 * @param {Detour} detour
 * @param {Move} played
 */
function cost({ step, cost: count }, played) {
  const message = ngettext(
    "Move %(number)d, %(move)s, cost %(count)d extra move.",
    "Move %(number)d, %(move)s, cost %(count)d extra moves.",
    count,
  );
  return sentence(message, { number: step + 1, move: named(played), count });
}

/**
 * @param {Escape} escaped
 * @param {boolean} withReason
 */
function takenBack({ step, earlier, played, doom }, withReason) {
  const message =
    earlier === step
      ? gettext("Here you tried %(move)s, which lost, and undid it.")
      : gettext("From here you tried a line that lost at %(move)s, and undid it.");
  const tried = sentence(message, { move: named(played) });
  return doom && withReason ? [tried, ...explainDoom(doom, true)] : [tried];
}

/** @param {Win | null} win */
function marks(win) {
  if (!win) return [gettext("Looking for moves to save…")];
  return [
    ...(win.detours.length ? [gettext("Dots mark the moves that cost the difference.")] : []),
    ...(win.escapes.length ? [gettext("Crosses mark losing moves that you undid.")] : []),
  ];
}

/** @param {number} moves */
const wonIn = (moves) =>
  ngettext("You won in %(moves)d move.", "You won in %(moves)d moves.", moves, { moves });

/**
 * @param {number} moves
 * @param {number | null} par
 */
function againstPar(moves, par) {
  if (!par) return gettext("Par is not known.");
  if (moves === par) return gettext("That is par.");
  // Translators: par is the fewest moves in which a deal can be won.
  return gettext("Par is %(par)d.", { par });
}
