// The scripts' words, in English or through a catalogue that a test supplies.
import { rulesNamed } from "../../../static/js/engine/rules.js";
import { IDEAS } from "../../../static/js/solver/advice.js";
import { REASONS } from "../../../static/js/solver/reasons.js";
import { explainAdvice } from "../../../static/js/words/advice.js";
import { plainText } from "../../../static/js/words/cards.js";
import { untold } from "../../../static/js/words/doom.js";
import { explainHint, explainWhy } from "../../../static/js/words/hints.js";
import * as review from "../../../static/js/words/review.js";
import { message } from "../../../static/js/words/sharing.js";
import * as solutions from "../../../static/js/words/solution.js";

export const everyReason = (cards, moveNumber) =>
  Object.fromEntries(
    REASONS.map((reason) => [
      reason,
      plainText(explainWhy({ reason, cards, moveNumber, doom: { cards: ["As"] } })),
    ]),
  );

export function translated(catalogue, why) {
  const english = django.gettext;
  django.gettext = (message) => catalogue[message];
  try {
    return explainWhy(why);
  } finally {
    django.gettext = english;
  }
}

export const hint = (why, rules) => plainText(explainHint(why, rules));
export const hintUnder = (why, name) => hint(why, rulesNamed(name));
export const everyIdea = (cards, goal) =>
  Object.fromEntries(IDEAS.map((idea) => [idea, plainText(explainAdvice({ idea, cards, goal }))]));
export const tagged = (doom) => untold(doom).map(plainText);
export const onLoss = (...args) => review.onLoss(...args).map(plainText);
export const onAdvice = (move) => plainText(review.onAdvice(move));
export const onWin = (moves, step, win, par, hasPar = true) =>
  review.onWin({ moves, rules: { hasPar } }, step, win, par).map(plainText);
export const onSolution = (solution, step) => plainText(solutions.onSolution(solution, step));
export const shared = (result) => message(result, "https://example.com");
