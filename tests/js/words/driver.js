// The scripts' words, in English or through a catalogue that a test supplies.
import { parseDeal } from "../../../static/js/engine/deals.js";
import { History, parseLog } from "../../../static/js/engine/history.js";
import { rulesNamed } from "../../../static/js/engine/rules.js";
import { inWords } from "../../../static/js/features/daily/share.js";
import { REASONS } from "../../../static/js/solver/reasons.js";
import { plainText } from "../../../static/js/words/cards.js";
import { explainWhy } from "../../../static/js/words/hints.js";
import * as review from "../../../static/js/words/review.js";

const replay = (rules, deal, log) =>
  History.replay(rulesNamed(rules), parseDeal(deal), parseLog(log));

export const everyReason = (cards, moveNumber) =>
  Object.fromEntries(
    REASONS.map((reason) => [reason, plainText(explainWhy({ reason, cards, moveNumber }))]),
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

export const onGame = (game, ...rest) => plainText(review.onGame(replay(...game), ...rest));
export const onSolution = (solution, step) => plainText(review.onSolution(solution, step));
export const shared = (result) => inWords(result, "https://example.com");
