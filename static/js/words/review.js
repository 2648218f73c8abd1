/** What a review says at each step. */

import { cardsOf, DRAW, RECYCLE } from "../engine/moves.js";
import { whenLost } from "../solver/turning-point.js";
import { paragraph, sentence, theCards } from "./cards.js";
import { gettext, ngettext } from "./gettext.js";
import { explainWhy } from "./hints.js";

/** @import { History } from "../engine/history.js" */
/** @import { Move } from "../engine/moves.js" */
/** @import { Mistake, Review } from "../solver/review.js" */
/** @import { Words } from "./cards.js" */

/**
 * @typedef {object} Solution
 * @property {readonly Move[]} moves From the start of the game.
 * @property {number} from How many of them are the player's own.
 * @property {boolean} shortest
 */

/**
 * @param {History} game
 * @param {number} step The moves played so far.
 * @param {Review | null} analysis Null while the search is at work.
 * @param {number | null} par
 * @returns {Words}
 */
export function onGame({ moves, position }, step, analysis, par) {
  if (position.won && (step === 0 || step === moves.length)) return onWin(moves.length, par);
  if (!analysis)
    return paragraph([lastMove(moves, step), gettext("Looking for the turning point…")]);
  if (analysis.mistake && step === analysis.lastWinnable)
    return onMistake(analysis.mistake, step + 1);
  return paragraph([lastMove(moves, step), outlook(analysis, step)]);
}

/**
 * @param {Solution} solution
 * @param {number} step
 * @returns {Words}
 */
export function onSolution(solution, step) {
  if (step === solution.from) return solutionBegins(solution);
  if (step === solution.moves.length) return solutionEnds(solution);
  return lastMove(solution.moves, step);
}

/**
 * @param {readonly Move[]} moves
 * @param {number} step
 */
function lastMove(moves, step) {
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
 * @param {Review} analysis
 * @param {number} step
 */
function outlook(analysis, step) {
  const { lastWinnable, firstLost } = analysis;
  if (firstLost !== null && step >= firstLost) return explainWhy(whenLost(analysis));
  if (lastWinnable !== null && step <= lastWinnable) return gettext("It can still be won.");
  return gettext("The search cannot tell whether a win is left.");
}

/**
 * @param {Mistake} mistake
 * @param {number} number Of the move, counting from 1.
 */
function onMistake({ played, why, better }, number) {
  const sentences = [losingMove(played, number)];
  if (why) sentences.push(explainWhy(why));
  sentences.push(betterMove(better));
  return paragraph(sentences);
}

/**
 * @param {Move} move
 * @param {number} number
 */
function losingMove(move, number) {
  if (move === DRAW) return gettext("Move %(number)d lost the game: drawing.", { number });
  if (move === RECYCLE)
    return gettext("Move %(number)d lost the game: turning the waste over.", { number });
  const cards = theCards(cardsOf(move));
  return sentence(gettext("Move %(number)d lost the game: taking %(cards)s."), { number, cards });
}

/** @param {Move} move */
function betterMove(move) {
  if (move === DRAW) return gettext("Drawing would have worked.");
  if (move === RECYCLE) return gettext("Turning the waste over would have worked.");
  const cards = theCards(cardsOf(move));
  return sentence(gettext("Taking %(cards)s would have worked."), { cards });
}

/**
 * @param {number} moves
 * @param {number | null} par
 */
function onWin(moves, par) {
  const result = ngettext("You won in %(moves)d move.", "You won in %(moves)d moves.", moves, {
    moves,
  });
  return paragraph([result, againstPar(moves, par)]);
}

/**
 * @param {number} moves
 * @param {number | null} par
 */
function againstPar(moves, par) {
  if (!par) return gettext("Par is not known.");
  if (moves === par) return gettext("That is par.");
  const fewer = moves - par;
  // Translators: par is the fewest moves in which a deal can be won.
  return ngettext("Par is %(par)d: %(fewer)d fewer.", "Par is %(par)d: %(fewer)d fewer.", fewer, {
    par,
    fewer,
  });
}

/** @param {Solution} solution */
function solutionBegins({ moves: line, from, shortest }) {
  const moves = line.length - from;
  const values = { moves, number: from };
  if (from && shortest) {
    return ngettext(
      "A win from after your move %(number)d, in %(moves)d move, the fewest possible.",
      "A win from after your move %(number)d, in %(moves)d moves, the fewest possible.",
      moves,
      values,
    );
  }
  if (from) {
    return ngettext(
      "A win from after your move %(number)d, in %(moves)d move.",
      "A win from after your move %(number)d, in %(moves)d moves.",
      moves,
      values,
    );
  }
  if (shortest) {
    return ngettext(
      "A win from the start, in %(moves)d move, the fewest possible.",
      "A win from the start, in %(moves)d moves, the fewest possible.",
      moves,
      values,
    );
  }
  return ngettext(
    "A win from the start, in %(moves)d move.",
    "A win from the start, in %(moves)d moves.",
    moves,
    values,
  );
}

/** @param {Solution} solution */
function solutionEnds({ moves: line, from, shortest }) {
  const moves = line.length - from;
  const values = { moves, number: from };
  if (from && shortest) {
    return ngettext(
      "Won from after your move %(number)d, in %(moves)d move, the fewest possible.",
      "Won from after your move %(number)d, in %(moves)d moves, the fewest possible.",
      moves,
      values,
    );
  }
  if (from) {
    return ngettext(
      "Won from after your move %(number)d, in %(moves)d move.",
      "Won from after your move %(number)d, in %(moves)d moves.",
      moves,
      values,
    );
  }
  if (shortest) {
    return ngettext(
      "Won from the start, in %(moves)d move, the fewest possible.",
      "Won from the start, in %(moves)d moves, the fewest possible.",
      moves,
      values,
    );
  }
  return ngettext(
    "Won from the start, in %(moves)d move.",
    "Won from the start, in %(moves)d moves.",
    moves,
    values,
  );
}
